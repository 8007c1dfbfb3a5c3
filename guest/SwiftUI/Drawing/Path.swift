/// A path is never drawn, so it keeps only its bounds and its current point.
@frozen public struct Path: Equatable, Shape, @unchecked Sendable {
  @usableFromInline final class PathBox {
    let bounds: CGRect
    let current: CGPoint

    init(bounds: CGRect, current: CGPoint) {
      self.bounds = bounds
      self.current = current
    }
  }

  /// Apple's cases, for their size and tags.
  @frozen @usableFromInline enum Storage {
    case empty
    case rect(CGRect)
    case ellipse(CGRect)
    indirect case roundedRect(CGRect)
    indirect case stroked(CGRect)
    indirect case trimmed(CGRect)
    case path(PathBox)
  }

  var storage: Storage

  public init() { storage = .empty }
  public init(_ rect: CGRect) { storage = .rect(rect) }
  public init(ellipseIn rect: CGRect) { storage = .ellipse(rect) }
  public init(_ path: CGPath) { storage = .rect(.zero) }
  public init(_ path: CGMutablePath) { storage = .rect(.zero) }
  public init(roundedRect rect: CGRect, cornerSize: CGSize, style: RoundedCornerStyle = .continuous) { self.init(rect) }
  public init(roundedRect rect: CGRect, cornerRadius: CGFloat, style: RoundedCornerStyle = .continuous) {
    self.init(rect)
  }
  public init(roundedRect rect: CGRect, cornerRadii: RectangleCornerRadii, style: RoundedCornerStyle) {
    self.init(rect)
  }

  public init(_ callback: (inout Path) -> Void) {
    self.init()
    callback(&self)
  }

  private var bounds: CGRect? {
    switch storage {
    case .empty: nil
    case .rect(let rect), .ellipse(let rect), .roundedRect(let rect), .stroked(let rect), .trimmed(let rect): rect
    case .path(let box): box.bounds
    }
  }

  public var isEmpty: Bool { bounds == nil }
  public var boundingRect: CGRect { bounds ?? .null }
  public var cgPath: CGPath { UIBezierPath(rect: bounds ?? .zero).cgPath }
  public var currentPoint: CGPoint? { if case .path(let box) = storage { box.current } else { bounds?.origin } }
  public func path(in _: CGRect) -> Path { self }
  public static func == (lhs: Path, rhs: Path) -> Bool { lhs.bounds == rhs.bounds }

  public func contains(_ point: CGPoint, eoFill: Bool = false) -> Bool {
    Gap.note("SwiftUI Path.contains")
    return boundingRect.contains(point)
  }

  private mutating func include(_ rect: CGRect, endingAt point: CGPoint) {
    let old = bounds ?? rect
    let all = CGRect(
      left: min(old.origin.x, rect.origin.x), top: min(old.origin.y, rect.origin.y), right: max(old.right, rect.right),
      bottom: max(old.bottom, rect.bottom))
    storage = .path(PathBox(bounds: all, current: point))
  }

  public mutating func move(to point: CGPoint) { include(CGRect(origin: point, size: .zero), endingAt: point) }
  public mutating func addLine(to point: CGPoint) { move(to: point) }
  public mutating func addLines(_ points: [CGPoint]) { for point in points { move(to: point) } }
  public mutating func addQuadCurve(to point: CGPoint, control: CGPoint) { move(to: point) }
  public mutating func addCurve(to point: CGPoint, control1: CGPoint, control2: CGPoint) { move(to: point) }
  public mutating func closeSubpath() {}
  public mutating func addRect(_ rect: CGRect, transform: CGAffineTransform = .identity) {
    include(rect, endingAt: rect.origin)
  }
  public mutating func addRects(_ rects: [CGRect], transform: CGAffineTransform = .identity) {
    for rect in rects { addRect(rect) }
  }
  public mutating func addEllipse(in rect: CGRect, transform: CGAffineTransform = .identity) { addRect(rect) }
  public mutating func addPath(_ path: Path, transform: CGAffineTransform = .identity) {
    if let rect = path.bounds { addRect(rect) }
  }

  public mutating func addRoundedRect(
    in rect: CGRect, cornerSize: CGSize, style: RoundedCornerStyle, transform: CGAffineTransform
  ) {
    addRect(rect)
  }

  public mutating func addRoundedRect(
    in rect: CGRect, cornerRadii: RectangleCornerRadii, style: RoundedCornerStyle, transform: CGAffineTransform
  ) {
    addRect(rect)
  }

  public mutating func addArc(
    center: CGPoint, radius: CGFloat, startAngle: Angle, endAngle: Angle, clockwise: Bool,
    transform: CGAffineTransform = .identity
  ) {
    addRect(
      CGRect(left: center.x - radius, top: center.y - radius, right: center.x + radius, bottom: center.y + radius))
  }

  public mutating func addRelativeArc(
    center: CGPoint, radius: CGFloat, startAngle: Angle, delta: Angle, transform: CGAffineTransform = .identity
  ) {
    addArc(center: center, radius: radius, startAngle: startAngle, endAngle: delta, clockwise: false)
  }

  public mutating func addArc(
    tangent1End: CGPoint, tangent2End: CGPoint, radius: CGFloat, transform: CGAffineTransform = .identity
  ) {
    move(to: tangent1End)
  }

  public func strokedPath(_ style: StrokeStyle) -> Path { self }
  public func trimmedPath(from: CGFloat, to: CGFloat) -> Path { self }
  public func applying(_ transform: CGAffineTransform) -> Path { bounds.map { Path($0.applying(transform)) } ?? self }
  public func offsetBy(dx: CGFloat, dy: CGFloat) -> Path {
    bounds.map { Path($0.moved(by: CGPoint(x: dx, y: dy))) } ?? self
  }
}

/// A canvas is never drawn, so its renderer is never called and no context is ever made.
@frozen public struct GraphicsContext {
  @usableFromInline final class Storage {}

  public struct Shading {}
  public struct Filter {}
  public struct ResolvedText {}
  public struct ResolvedImage {}
  public struct ResolvedSymbol {}

  var storage: Storage
}

public enum ColorRenderingMode: Sendable { case nonLinear, linear, extendedLinear }

public struct Canvas<Symbols: View>: _ErasedView {
  public var _content: AnyView?

  public init(
    opaque: Bool = false, colorMode: ColorRenderingMode = .nonLinear, rendersAsynchronously: Bool = false,
    renderer: @escaping (inout GraphicsContext, CGSize) -> Void, @ViewBuilder symbols: () -> Symbols
  ) {
    _content = AnyView(Color.clear)
  }
}

extension Canvas where Symbols == EmptyView {
  public init(
    opaque: Bool = false, colorMode: ColorRenderingMode = .nonLinear, rendersAsynchronously: Bool = false,
    renderer: @escaping (inout GraphicsContext, CGSize) -> Void
  ) {
    _content = AnyView(Color.clear)
  }
}
