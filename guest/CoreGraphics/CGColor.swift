/// A Core Foundation type can have no initialiser of its own, but can inherit one from a protocol.
public protocol _CGColorInitTrampoline {}

extension _CGColorInitTrampoline {
  public init(_colorLiteralRed red: Float, green: Float, blue: Float, alpha: Float) {
    let color = CGColorCreateSRGB(CGFloat(red), CGFloat(green), CGFloat(blue), CGFloat(alpha))
    self = unsafeBitCast(color, to: Self.self)
  }
}

extension CGColor: _CGColorInitTrampoline, _ExpressibleByColorLiteral {
  public var alpha: CGFloat { CGColorGetAlpha(self) }
  public var components: [CGFloat]? {
    CGColorGetComponents(self).map { Array(UnsafeBufferPointer(start: $0, count: CGColorGetNumberOfComponents(self))) }
  }
}
