extension CGAffineTransform {
  public static var identity: CGAffineTransform { CGAffineTransform(scaleX: 1, y: 1) }

  public init(_ a: CGFloat, _ b: CGFloat, _ c: CGFloat, _ d: CGFloat, _ tx: CGFloat, _ ty: CGFloat) {
    self.init(a: a, b: b, c: c, d: d, tx: tx, ty: ty)
  }
  public init(translationX x: CGFloat, y: CGFloat) { self.init(1, 0, 0, 1, x, y) }
  public init(scaleX x: CGFloat, y: CGFloat) { self.init(x, 0, 0, y, 0, 0) }
  public init(rotationAngle angle: CGFloat) { self.init(cos(angle), sin(angle), -sin(angle), cos(angle), 0, 0) }

  public var isIdentity: Bool { self == .identity }
  public func translatedBy(x: CGFloat, y: CGFloat) -> Self { Self(translationX: x, y: y).concatenating(self) }
  public func scaledBy(x: CGFloat, y: CGFloat) -> Self { Self(scaleX: x, y: y).concatenating(self) }
  public func rotated(by angle: CGFloat) -> Self { Self(rotationAngle: angle).concatenating(self) }
  public func inverted() -> Self { CGAffineTransformInvert(self) }

  public func concatenating(_ next: Self) -> Self {
    let first = CGSize(width: a, height: b).applying(next)
    let second = CGSize(width: c, height: d).applying(next)
    let shift = CGPoint(x: tx, y: ty).applying(next)
    return Self(first.width, first.height, second.width, second.height, shift.x, shift.y)
  }
}
