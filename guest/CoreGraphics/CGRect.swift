// On iOS most of these are C functions under Swift names, which apps call directly. Our own modules use
// these, and so stay inside the processor.

extension CGRect {
  @_transparent public static var zero: CGRect { CGRect() }
  public static var null: CGRect { CGRect(x: CGFloat.infinity, y: .infinity, width: 0, height: 0) }
  public static var infinite: CGRect {
    let most = CGFloat.greatestFiniteMagnitude
    return CGRect(x: -most / 2, y: -most / 2, width: most, height: most)
  }

  @_transparent public init(x: CGFloat, y: CGFloat, width: CGFloat, height: CGFloat) {
    self.init(origin: CGPoint(x: x, y: y), size: CGSize(width: width, height: height))
  }
  @_transparent public init(x: Double, y: Double, width: Double, height: Double) {
    self.init(origin: CGPoint(x: x, y: y), size: CGSize(width: width, height: height))
  }
  @_transparent public init(x: Int, y: Int, width: Int, height: Int) {
    self.init(origin: CGPoint(x: x, y: y), size: CGSize(width: width, height: height))
  }

  @inlinable public var width: CGFloat { size.width.magnitude }
  @inlinable public var height: CGFloat { size.height.magnitude }
  @inlinable public var minX: CGFloat { size.width < 0 ? origin.x + size.width : origin.x }
  @inlinable public var minY: CGFloat { size.height < 0 ? origin.y + size.height : origin.y }
  @inlinable public var midX: CGFloat { origin.x + size.width / 2 }
  @inlinable public var midY: CGFloat { origin.y + size.height / 2 }
  @inlinable public var maxX: CGFloat { minX + width }
  @inlinable public var maxY: CGFloat { minY + height }
  public var isNull: Bool { origin.x == .infinity || origin.y == .infinity }
  public var isEmpty: Bool { isNull || size.width == 0 || size.height == 0 }
  public var isInfinite: Bool { self == .infinite }
  public var standardized: CGRect { isNull ? .null : CGRect(x: minX, y: minY, width: width, height: height) }
  public var integral: CGRect { CGRectIntegral(self) }

  public func equalTo(_ other: CGRect) -> Bool {
    standardized.origin == other.standardized.origin && standardized.size == other.standardized.size
  }
  public func offsetBy(dx: CGFloat, dy: CGFloat) -> CGRect {
    CGRect(x: minX + dx, y: minY + dy, width: width, height: height)
  }
  public func insetBy(dx: CGFloat, dy: CGFloat) -> CGRect {
    between(minX + dx, minY + dy, maxX - dx, maxY - dy)
  }
  public func union(_ other: CGRect) -> CGRect {
    if isNull || other.isNull { return isNull ? other : self }
    return between(min(minX, other.minX), min(minY, other.minY), max(maxX, other.maxX), max(maxY, other.maxY))
  }
  public func intersection(_ other: CGRect) -> CGRect {
    between(max(minX, other.minX), max(minY, other.minY), min(maxX, other.maxX), min(maxY, other.maxY))
  }
  public func intersects(_ other: CGRect) -> Bool { CGRectIntersectsRect(self, other) }
  public func contains(_ other: CGRect) -> Bool { union(other) == self }
  public func contains(_ point: CGPoint) -> Bool {
    point.x >= minX && point.x < maxX && point.y >= minY && point.y < maxY
  }
  public func applying(_ transform: CGAffineTransform) -> CGRect { CGRectApplyAffineTransform(self, transform) }

  public func divided(atDistance distance: CGFloat, from edge: CGRectEdge) -> (slice: CGRect, remainder: CGRect) {
    var slice = CGRect.zero
    var remainder = CGRect.zero
    CGRectDivide(self, &slice, &remainder, distance, edge)
    return (slice, remainder)
  }

  private func between(_ left: CGFloat, _ top: CGFloat, _ right: CGFloat, _ bottom: CGFloat) -> CGRect {
    isNull || left > right || top > bottom ? .null : CGRect(x: left, y: top, width: right - left, height: bottom - top)
  }
}
