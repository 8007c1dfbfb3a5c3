// Decimal's C functions, which an app calls by these names whichever language it is in.

extension Decimal {
  public typealias RoundingMode = NSDecimalNumber.RoundingMode
  public typealias CalculationError = NSDecimalNumber.CalculationError
}

public func pow(_ base: Decimal, _ exponent: Int) -> Decimal {
  let power = (try? base._power(exponent: exponent.magnitude, roundingMode: .plain)) ?? .nan
  return exponent < 0 ? 1 / power : power
}

@_cdecl("NSDecimalRound")
public func roundDecimal(
  _ result: UnsafeMutablePointer<Decimal>, _ number: UnsafePointer<Decimal>, _ scale: Int, _ mode: Decimal.RoundingMode
) {
  result.pointee = (try? number.pointee._round(scale: scale, roundingMode: mode)) ?? .nan
}

extension Decimal {
  public mutating func add(_ other: Decimal) { self += other }
  public mutating func subtract(_ other: Decimal) { self -= other }
  public mutating func multiply(by other: Decimal) { self *= other }
  public mutating func divide(by other: Decimal) { self /= other }
}
