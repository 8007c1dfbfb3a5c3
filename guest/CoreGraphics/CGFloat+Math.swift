// The C library's mathematics, for CGFloat.

@_transparent public func acos(_ x: CGFloat) -> CGFloat { CGFloat(acos(x.native)) }
@_transparent public func asin(_ x: CGFloat) -> CGFloat { CGFloat(asin(x.native)) }
@_transparent public func atan(_ x: CGFloat) -> CGFloat { CGFloat(atan(x.native)) }
@_transparent public func cos(_ x: CGFloat) -> CGFloat { CGFloat(cos(x.native)) }
@_transparent public func sin(_ x: CGFloat) -> CGFloat { CGFloat(sin(x.native)) }
@_transparent public func tan(_ x: CGFloat) -> CGFloat { CGFloat(tan(x.native)) }
@_transparent public func acosh(_ x: CGFloat) -> CGFloat { CGFloat(acosh(x.native)) }
@_transparent public func asinh(_ x: CGFloat) -> CGFloat { CGFloat(asinh(x.native)) }
@_transparent public func atanh(_ x: CGFloat) -> CGFloat { CGFloat(atanh(x.native)) }
@_transparent public func cosh(_ x: CGFloat) -> CGFloat { CGFloat(cosh(x.native)) }
@_transparent public func sinh(_ x: CGFloat) -> CGFloat { CGFloat(sinh(x.native)) }
@_transparent public func tanh(_ x: CGFloat) -> CGFloat { CGFloat(tanh(x.native)) }
@_transparent public func exp(_ x: CGFloat) -> CGFloat { CGFloat(exp(x.native)) }
@_transparent public func exp2(_ x: CGFloat) -> CGFloat { CGFloat(exp2(x.native)) }
@_transparent public func expm1(_ x: CGFloat) -> CGFloat { CGFloat(expm1(x.native)) }
@_transparent public func log(_ x: CGFloat) -> CGFloat { CGFloat(log(x.native)) }
@_transparent public func log10(_ x: CGFloat) -> CGFloat { CGFloat(log10(x.native)) }
@_transparent public func log2(_ x: CGFloat) -> CGFloat { CGFloat(log2(x.native)) }
@_transparent public func log1p(_ x: CGFloat) -> CGFloat { CGFloat(log1p(x.native)) }
@_transparent public func logb(_ x: CGFloat) -> CGFloat { CGFloat(logb(x.native)) }
@_transparent public func cbrt(_ x: CGFloat) -> CGFloat { CGFloat(cbrt(x.native)) }
@_transparent public func erf(_ x: CGFloat) -> CGFloat { CGFloat(erf(x.native)) }
@_transparent public func erfc(_ x: CGFloat) -> CGFloat { CGFloat(erfc(x.native)) }
@_transparent public func tgamma(_ x: CGFloat) -> CGFloat { CGFloat(tgamma(x.native)) }
@_transparent public func nearbyint(_ x: CGFloat) -> CGFloat { CGFloat(nearbyint(x.native)) }
@_transparent public func rint(_ x: CGFloat) -> CGFloat { CGFloat(rint(x.native)) }
@_transparent public func atan2(_ x: CGFloat, _ y: CGFloat) -> CGFloat { CGFloat(atan2(x.native, y.native)) }
@_transparent public func hypot(_ x: CGFloat, _ y: CGFloat) -> CGFloat { CGFloat(hypot(x.native, y.native)) }
@_transparent public func pow(_ x: CGFloat, _ y: CGFloat) -> CGFloat { CGFloat(pow(x.native, y.native)) }
@_transparent public func copysign(_ x: CGFloat, _ y: CGFloat) -> CGFloat { CGFloat(copysign(x.native, y.native)) }
@_transparent public func nextafter(_ x: CGFloat, _ y: CGFloat) -> CGFloat { CGFloat(nextafter(x.native, y.native)) }
@_transparent public func fdim(_ x: CGFloat, _ y: CGFloat) -> CGFloat { CGFloat(fdim(x.native, y.native)) }
@_transparent public func fmax(_ x: CGFloat, _ y: CGFloat) -> CGFloat { CGFloat(fmax(x.native, y.native)) }
@_transparent public func fmin(_ x: CGFloat, _ y: CGFloat) -> CGFloat { CGFloat(fmin(x.native, y.native)) }
