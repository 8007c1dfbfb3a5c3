@frozen public struct _SafeAreaRegionsIgnoringLayout: _BoxModifier {
  public var regions: SafeAreaRegions
  public var edges: Edge.Set

  public init(regions: SafeAreaRegions, edges: Edge.Set) {
    self.regions = regions
    self.edges = edges
  }

  public func _wrap(_ box: _Box) -> _Box { ExtendedBox(box, edges, regions) }
}

@frozen public struct _SafeAreaIgnoringLayout: _BoxModifier {
  public var edges: Edge.Set

  public init(edges: Edge.Set = .all) {
    self.edges = edges
  }

  public func _wrap(_ box: _Box) -> _Box { ExtendedBox(box, edges, .all) }
}

/// Is laid out like its content, and then offers it the unsafe parts that it touches too.
final class ExtendedBox: WrapperBox {
  private let edges: Edge.Set
  private let regions: SafeAreaRegions

  init(_ content: Box, _ edges: Edge.Set = .all, _ regions: SafeAreaRegions = .all) {
    self.edges = edges
    self.regions = regions
    super.init(content)
  }

  override func place(_ rect: CGRect, _ proposal: ProposedViewSize, _ context: Placement) {
    var context = context
    guard let extended = context.safeArea?.extend(rect, edges, regions), !extended.isSame(as: rect) else {
      return content.place(rect, proposal, context)
    }
    // Content of a fixed height moves to the edge that grew.
    let (growsUp, growsDown) = (extended.origin.y < rect.origin.y, extended.bottom > rect.bottom)
    content.place(in: extended, growsUp == growsDown ? .center : growsUp ? .top : .bottom, context)
  }
}

@frozen public struct _InsetViewModifier<Content: View>: ViewModifier {
  public typealias Body = Never
  var content: Content
  var properties: (regions: SafeAreaRegions, spacing: CGFloat?, edge: Edge, alignmentKey: AlignmentKey)

  @usableFromInline
  init(content: Content, edge: Edge, regions: SafeAreaRegions, spacing: CGFloat?, alignmentKey: AlignmentKey) {
    self.content = content
    properties = (regions, spacing, edge, alignmentKey)
  }

  public func body(content: _ViewModifier_Content<Self>) -> Never { fatalError("\(Self.self) has no body") }

  /// The content gives way to the inset, and does not scroll under it.
  public func _update<Modified: View>(_ node: _Node, _ modified: Modified) {
    node.child(0, modified)
    let inset = node.aside(1, content)
    let (_, spacing, edge, key) = properties
    node.wrapFirst { main in
      guard !inset.boxes.isEmpty else { return main }
      let bar = TraitBox(Box.column(inset.boxes)) { $0.priority = .infinity }
      let boxes = edge == .top || edge == .leading ? [bar, main] : [main, bar]
      let stack = StackBox(boxes, edge == .top || edge == .bottom ? .vertical : .horizontal, key, spacing: spacing)
      stack.traits = main.traits
      return stack
    }
  }
}

public struct SafeAreaPaddingModifier: _BoxModifier {
  private let padding: _PaddingLayout

  public init(edges: Edge.Set, insets: EdgeInsets?) {
    padding = _PaddingLayout(edges: edges, insets: insets)
  }

  public func _wrap(_ box: _Box) -> _Box { padding._wrap(box) }
}

// An unoptimised app calls these, but knows what type each returns, so each must return the type that Apple's does.
extension View {
  public func ignoresSafeArea(_ regions: SafeAreaRegions = .all, edges: Edge.Set = .all) -> some View {
    modifier(_SafeAreaRegionsIgnoringLayout(regions: regions, edges: edges))
  }

  public func edgesIgnoringSafeArea(_ edges: Edge.Set) -> some View { modifier(_SafeAreaIgnoringLayout(edges: edges)) }

  public func safeAreaInset<V: View>(
    edge: VerticalEdge, alignment: HorizontalAlignment = .center, spacing: CGFloat? = nil, @ViewBuilder content: () -> V
  ) -> some View {
    modifier(
      _InsetViewModifier(
        content: content(), edge: Edge(vertical: edge), regions: .container, spacing: spacing,
        alignmentKey: alignment.key))
  }

  public func safeAreaInset<V: View>(
    edge: HorizontalEdge, alignment: VerticalAlignment = .center, spacing: CGFloat? = nil, @ViewBuilder content: () -> V
  ) -> some View {
    modifier(
      _InsetViewModifier(
        content: content(), edge: Edge(horizontal: edge), regions: .container, spacing: spacing,
        alignmentKey: alignment.key))
  }

  public func safeAreaBar<V: View>(
    edge: VerticalEdge, alignment: HorizontalAlignment = .center, spacing: CGFloat? = nil, @ViewBuilder content: () -> V
  ) -> some View {
    safeAreaInset(edge: edge, alignment: alignment, spacing: spacing, content: content)
  }

  public func safeAreaBar<V: View>(
    edge: HorizontalEdge, alignment: VerticalAlignment = .center, spacing: CGFloat? = nil, @ViewBuilder content: () -> V
  ) -> some View {
    safeAreaInset(edge: edge, alignment: alignment, spacing: spacing, content: content)
  }
}
