public enum RoundedCornerStyle: Sendable { case circular, continuous }

@frozen public struct RectangleCornerRadii: Equatable {
  var topLeft: CGFloat
  var topRight: CGFloat
  var bottomRight: CGFloat
  var bottomLeft: CGFloat

  public init(topLeft: CGFloat, topRight: CGFloat, bottomRight: CGFloat, bottomLeft: CGFloat) {
    self.topLeft = topLeft
    self.topRight = topRight
    self.bottomRight = bottomRight
    self.bottomLeft = bottomLeft
  }
}

/// A shape of ours whose outline is taken to be its frame.
public protocol _FrameShape: Shape where AnimatableData == EmptyAnimatableData {}

extension _FrameShape {
  public func path(in rect: CGRect) -> Path { Path(rect) }
}

@frozen public struct Rectangle: InsettableShape {
  @frozen public struct _Inset: InsettableShape, _FrameShape {
    var amount: CGFloat

    public func inset(by amount: CGFloat) -> _Inset { self }
  }

  public init() {}

  public func path(in rect: CGRect) -> Path { Path(rect) }
  public func inset(by amount: CGFloat) -> some InsettableShape { _Inset(amount: amount) }
  public var _coverage: _Coverage { .all }
}

@frozen public struct RoundedRectangle: InsettableShape {
  @frozen public struct _Inset: InsettableShape, _FrameShape {
    var base: RoundedRectangle
    var amount: CGFloat

    public func inset(by amount: CGFloat) -> _Inset { self }
  }

  public var cornerSize: CGSize
  public var style: RoundedCornerStyle

  public init(cornerSize: CGSize, style: RoundedCornerStyle = .continuous) {
    self.cornerSize = cornerSize
    self.style = style
  }

  public init(cornerRadius: CGFloat, style: RoundedCornerStyle = .continuous) {
    self.init(cornerSize: CGSize(width: cornerRadius, height: cornerRadius), style: style)
  }

  public func path(in rect: CGRect) -> Path { Path(rect) }
  public func inset(by amount: CGFloat) -> some InsettableShape { _Inset(base: self, amount: amount) }
  public var _coverage: _Coverage { .all }
}

@frozen public struct UnevenRoundedRectangle: InsettableShape {
  @frozen public struct _Inset: InsettableShape, _FrameShape {
    var base: UnevenRoundedRectangle
    var amount: CGFloat

    public func inset(by amount: CGFloat) -> _Inset { self }
  }

  public var cornerRadii: RectangleCornerRadii
  public var style: RoundedCornerStyle

  public init(cornerRadii: RectangleCornerRadii, style: RoundedCornerStyle = .continuous) {
    self.cornerRadii = cornerRadii
    self.style = style
  }

  public func path(in rect: CGRect) -> Path { Path(rect) }
  public func inset(by amount: CGFloat) -> some InsettableShape { _Inset(base: self, amount: amount) }
  public var _coverage: _Coverage { .all }
}

@frozen public struct Capsule: InsettableShape {
  @frozen public struct _Inset: InsettableShape, _FrameShape {
    var amount: CGFloat

    public static func _makeInset(_ inset: CGFloat, style: RoundedCornerStyle) -> CGFloat { inset }
    public func inset(by amount: CGFloat) -> _Inset { self }
  }

  public var style: RoundedCornerStyle

  public init(style: RoundedCornerStyle = .continuous) {
    self.style = style
  }

  public func path(in rect: CGRect) -> Path { Path(rect) }
  public func inset(by amount: CGFloat) -> some InsettableShape { _Inset(amount: amount) }
  public var _coverage: _Coverage { .most }
}

@frozen public struct Ellipse: InsettableShape {
  @frozen public struct _Inset: InsettableShape, _FrameShape {
    var amount: CGFloat

    public func inset(by amount: CGFloat) -> _Inset { self }
  }

  public init() {}

  public func path(in rect: CGRect) -> Path { Path(ellipseIn: rect) }
  public func inset(by amount: CGFloat) -> some InsettableShape { _Inset(amount: amount) }
  public var _coverage: _Coverage { .most }
}

@frozen public struct Circle: InsettableShape {
  @frozen public struct _Inset: InsettableShape, _FrameShape {
    var amount: CGFloat

    public func inset(by amount: CGFloat) -> _Inset { self }
  }

  public init() {}

  public func path(in rect: CGRect) -> Path { Path(ellipseIn: rect) }
  public func inset(by amount: CGFloat) -> some InsettableShape { _Inset(amount: amount) }
  public var _coverage: _Coverage { .most }

  public func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize {
    let side = min(proposal.width ?? proposal.height ?? 10, proposal.height ?? proposal.width ?? 10)
    return CGSize(width: side, height: side)
  }
}

@frozen public struct ContainerRelativeShape: InsettableShape {
  @frozen public struct _Inset: InsettableShape, _FrameShape {
    var amount: CGFloat

    public func inset(by amount: CGFloat) -> _Inset { self }
  }

  public init() {}

  public func path(in rect: CGRect) -> Path { Path(rect) }
  public func inset(by amount: CGFloat) -> some InsettableShape { _Inset(amount: amount) }
  public var _coverage: _Coverage { .all }
}

public struct ButtonBorderShape: Equatable, _FrameShape {
  public static let automatic = Self()
  public static let capsule = Self()
  public static let circle = Self()
  public static let roundedRectangle = Self()
  public static func roundedRectangle(radius: CGFloat) -> ButtonBorderShape { Self() }
}

@usableFromInline final class AnyShapeBox: Sendable {
  let shape: any Shape

  init(_ shape: any Shape) {
    self.shape = shape
  }
}

@frozen public struct AnyShape: Shape {
  var storage: AnyShapeBox

  public init<S: Shape>(_ shape: S) {
    storage = AnyShapeBox(shape)
  }

  public func path(in rect: CGRect) -> Path { storage.shape.path(in: rect) }
  public func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize { storage.shape.sizeThatFits(proposal) }
  public var _coverage: _Coverage { storage.shape._coverage }
}

// Shapes made from others. Each is laid out as the shape in it.

@frozen public struct _StrokedShape<S: Shape>: Shape {
  public var shape: S
  public var style: StrokeStyle

  public init(shape: S, style: StrokeStyle) {
    self.shape = shape
    self.style = style
  }

  public func path(in rect: CGRect) -> Path { shape.path(in: rect) }
  public func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize { shape.sizeThatFits(proposal) }
}

@frozen public struct _TrimmedShape<S: Shape>: Shape {
  public var shape: S
  public var startFraction: CGFloat
  public var endFraction: CGFloat

  public init(shape: S, startFraction: CGFloat, endFraction: CGFloat) {
    self.shape = shape
    self.startFraction = startFraction
    self.endFraction = endFraction
  }

  public func path(in rect: CGRect) -> Path { shape.path(in: rect) }
  public func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize { shape.sizeThatFits(proposal) }
}

@frozen public struct _SizedShape<S: Shape>: Shape {
  public var shape: S
  public var size: CGSize

  public init(shape: S, size: CGSize) {
    self.shape = shape
    self.size = size
  }

  public func path(in rect: CGRect) -> Path { shape.path(in: rect) }
  public func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize { shape.sizeThatFits(proposal) }
}

@frozen public struct OffsetShape<Content: Shape>: Shape {
  public var shape: Content
  public var offset: CGSize

  public init(shape: Content, offset: CGSize) {
    self.shape = shape
    self.offset = offset
  }

  public func path(in rect: CGRect) -> Path { shape.path(in: rect) }
  public func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize { shape.sizeThatFits(proposal) }
}

@frozen public struct ScaledShape<Content: Shape>: Shape {
  public var shape: Content
  public var scale: CGSize
  public var anchor: UnitPoint

  public init(shape: Content, scale: CGSize, anchor: UnitPoint) {
    self.shape = shape
    self.scale = scale
    self.anchor = anchor
  }

  public func path(in rect: CGRect) -> Path { shape.path(in: rect) }
  public func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize { shape.sizeThatFits(proposal) }
}

@frozen public struct RotatedShape<Content: Shape>: Shape {
  public var shape: Content
  public var angle: Angle
  public var anchor: UnitPoint

  public init(shape: Content, angle: Angle, anchor: UnitPoint) {
    self.shape = shape
    self.angle = angle
    self.anchor = anchor
  }

  public func path(in rect: CGRect) -> Path { shape.path(in: rect) }
  public func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize { shape.sizeThatFits(proposal) }
}

@frozen public struct TransformedShape<Content: Shape>: Shape {
  public var shape: Content
  public var transform: CGAffineTransform

  public init(shape: Content, transform: CGAffineTransform) {
    self.shape = shape
    self.transform = transform
  }

  public func path(in rect: CGRect) -> Path { shape.path(in: rect) }
  public func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize { shape.sizeThatFits(proposal) }
}
