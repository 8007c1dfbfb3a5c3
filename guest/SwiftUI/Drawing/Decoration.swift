/// A view with others over or under it, which are offered its size.
final class DecoratedBox: WrapperBox {
  private let decoration: Box
  private let alignment: Alignment
  private let isInFront: Bool

  init(_ content: Box, _ decorations: [Box], _ alignment: Alignment, isInFront: Bool) {
    decoration = decorations.count == 1 ? decorations[0] : ZStackBox(decorations, .center)
    self.alignment = alignment
    self.isInFront = isInFront
    super.init(content)
  }

  override func place(_ rect: CGRect, _ proposal: ProposedViewSize, _ context: Placement) {
    if !isInFront { decoration.place(in: rect, alignment, context) }
    content.place(rect, proposal, context)
    if isInFront { decoration.place(in: rect, alignment, context) }
  }

  override func summarize(_ summary: inout Summary) {
    if !isInFront { decoration.summarize(&summary) }
    content.summarize(&summary)
    if isInFront { decoration.summarize(&summary) }
  }
}

extension Node {
  /// Puts `decoration` over or under the content, which is child 0.
  fileprivate func decorate<Decoration: View>(_ decoration: Decoration, _ alignment: Alignment, isInFront: Bool) {
    let aside = aside(1, decoration)
    wrapFirst { aside.boxes.isEmpty ? $0 : DecoratedBox($0, aside.boxes, alignment, isInFront: isInFront) }
  }

  fileprivate func decorate(_ paint: Paint, ignoring edges: Edge.Set = [], isInFront: Bool) {
    guard let fill = box(painted: paint) else { return boxes { $0 } }
    let decoration = edges.isEmpty ? fill : ExtendedBox(fill, edges)
    wrapFirst { DecoratedBox($0, [decoration], .center, isInFront: isInFront) }
  }
}

@frozen public struct _BackgroundModifier<Background: View>: ViewModifier {
  public typealias Body = Never
  public var background: Background
  public var alignment: Alignment

  public init(background: Background, alignment: Alignment = .center) {
    self.background = background
    self.alignment = alignment
  }

  public func _update<Modified: View>(_ node: _Node, _ content: Modified) {
    node.child(0, content)
    node.decorate(background, alignment, isInFront: false)
  }
}

@frozen public struct _OverlayModifier<Overlay: View>: ViewModifier {
  public typealias Body = Never
  public var overlay: Overlay
  public var alignment: Alignment

  public init(overlay: Overlay, alignment: Alignment = .center) {
    self.overlay = overlay
    self.alignment = alignment
  }

  public func _update<Modified: View>(_ node: _Node, _ content: Modified) {
    node.child(0, content)
    node.decorate(overlay, alignment, isInFront: true)
  }
}

@frozen public struct _BackgroundStyleModifier<Style: ShapeStyle>: ViewModifier {
  public typealias Body = Never
  public var style: Style
  public var ignoresSafeAreaEdges: Edge.Set

  public init(style: Style, ignoresSafeAreaEdges: Edge.Set) {
    self.style = style
    self.ignoresSafeAreaEdges = ignoresSafeAreaEdges
  }

  public func _update<Modified: View>(_ node: _Node, _ content: Modified) {
    node.child(0, content)
    node.decorate(Paint(opacity: style._opacity), ignoring: ignoresSafeAreaEdges, isInFront: false)
  }
}

@frozen public struct _OverlayStyleModifier<Style: ShapeStyle>: ViewModifier {
  public typealias Body = Never
  public var style: Style
  public var ignoresSafeAreaEdges: Edge.Set

  public init(style: Style, ignoresSafeAreaEdges: Edge.Set) {
    self.style = style
    self.ignoresSafeAreaEdges = ignoresSafeAreaEdges
  }

  public func _update<Modified: View>(_ node: _Node, _ content: Modified) {
    node.child(0, content)
    node.decorate(Paint(opacity: style._opacity), ignoring: ignoresSafeAreaEdges, isInFront: true)
  }
}

@frozen public struct _BackgroundShapeModifier<Style: ShapeStyle, Bounds: Shape>: ViewModifier {
  public typealias Body = Never
  public var style: Style
  public var shape: Bounds
  public var fillStyle: FillStyle

  public init(style: Style, shape: Bounds, fillStyle: FillStyle) {
    self.style = style
    self.shape = shape
    self.fillStyle = fillStyle
  }

  public func _update<Modified: View>(_ node: _Node, _ content: Modified) {
    node.child(0, content)
    node.decorate(Paint(opacity: style._opacity, coverage: shape._coverage), isInFront: false)
  }
}

@frozen public struct _InsettableBackgroundShapeModifier<Style: ShapeStyle, Bounds: InsettableShape>: ViewModifier {
  public typealias Body = Never
  public var style: Style
  public var shape: Bounds
  public var fillStyle: FillStyle

  public init(style: Style, shape: Bounds, fillStyle: FillStyle) {
    self.style = style
    self.shape = shape
    self.fillStyle = fillStyle
  }

  public func _update<Modified: View>(_ node: _Node, _ content: Modified) {
    node.child(0, content)
    node.decorate(Paint(opacity: style._opacity, coverage: shape._coverage), isInFront: false)
  }
}

@frozen public struct _OverlayShapeModifier<Style: ShapeStyle, Bounds: Shape>: ViewModifier {
  public typealias Body = Never
  public var style: Style
  public var shape: Bounds
  public var fillStyle: FillStyle

  public init(style: Style, shape: Bounds, fillStyle: FillStyle) {
    self.style = style
    self.shape = shape
    self.fillStyle = fillStyle
  }

  public func _update<Modified: View>(_ node: _Node, _ content: Modified) {
    node.child(0, content)
    node.decorate(Paint(opacity: style._opacity, coverage: shape._coverage), isInFront: true)
  }
}

// An unoptimised app calls these, but knows what type each returns, so each must return the type that Apple's does.
extension View {
  @_disfavoredOverload
  public func background<Background: View>(_ background: Background, alignment: Alignment = .center) -> some View {
    modifier(_BackgroundModifier(background: background, alignment: alignment))
  }

  public func background<V: View>(alignment: Alignment = .center, @ViewBuilder content: () -> V) -> some View {
    background(content(), alignment: alignment)
  }

  public func background<S: ShapeStyle>(_ style: S, ignoresSafeAreaEdges edges: Edge.Set = .all) -> some View {
    modifier(_BackgroundStyleModifier(style: style, ignoresSafeAreaEdges: edges))
  }

  public func background(ignoresSafeAreaEdges edges: Edge.Set = .all) -> some View {
    background(BackgroundStyle(), ignoresSafeAreaEdges: edges)
  }

  public func background<S: ShapeStyle, T: Shape>(_ style: S, in shape: T, fillStyle: FillStyle = FillStyle())
    -> some View
  {
    modifier(_BackgroundShapeModifier(style: style, shape: shape, fillStyle: fillStyle))
  }

  public func background<S: Shape>(in shape: S, fillStyle: FillStyle = FillStyle()) -> some View {
    background(BackgroundStyle(), in: shape, fillStyle: fillStyle)
  }

  public func background<S: ShapeStyle, T: InsettableShape>(_ style: S, in shape: T, fillStyle: FillStyle = FillStyle())
    -> some View
  {
    modifier(_InsettableBackgroundShapeModifier(style: style, shape: shape, fillStyle: fillStyle))
  }

  public func background<S: InsettableShape>(in shape: S, fillStyle: FillStyle = FillStyle()) -> some View {
    background(BackgroundStyle(), in: shape, fillStyle: fillStyle)
  }

  @_disfavoredOverload
  public func overlay<Overlay: View>(_ overlay: Overlay, alignment: Alignment = .center) -> some View {
    modifier(_OverlayModifier(overlay: overlay, alignment: alignment))
  }

  public func overlay<V: View>(alignment: Alignment = .center, @ViewBuilder content: () -> V) -> some View {
    overlay(content(), alignment: alignment)
  }

  public func overlay<S: ShapeStyle>(_ style: S, ignoresSafeAreaEdges edges: Edge.Set = .all) -> some View {
    modifier(_OverlayStyleModifier(style: style, ignoresSafeAreaEdges: edges))
  }

  public func overlay<S: ShapeStyle, T: Shape>(_ style: S, in shape: T, fillStyle: FillStyle = FillStyle()) -> some View
  {
    modifier(_OverlayShapeModifier(style: style, shape: shape, fillStyle: fillStyle))
  }

  public func border<S: ShapeStyle>(_ content: S, width: CGFloat = 1) -> some View {
    overlay(Rectangle().strokeBorder(content, lineWidth: width))
  }
}
