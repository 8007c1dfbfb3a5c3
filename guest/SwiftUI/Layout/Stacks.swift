public protocol _VariadicView_Root {
  func _update<Content: View>(_ node: _Node, _ content: Content)
}

extension _VariadicView_Root {
  /// A root of the app's own, which makes a body from its children.
  public func _update<Content: View>(_ node: _Node, _ content: Content) {
    guard let root = self as? any _VariadicView_ViewRoot else { return node.child(0, content) }
    root.updateBody(node, content)
  }
}

public protocol _VariadicView_ViewRoot: _VariadicView_Root {
  associatedtype Body: View
  @ViewBuilder func body(children: _VariadicView_Children) -> Body
}

extension _VariadicView_ViewRoot where Body == Never {
  public func body(children: _VariadicView_Children) -> Never { fatalError("\(Self.self) has no body") }
}

extension _VariadicView_ViewRoot {
  fileprivate func updateBody<Content: View>(_ node: Node, _ content: Content) {
    let source = node.aside(1, content)
    source.onInvalidate = { [unowned(unsafe) node] in node.markDirty() }
    node.track { [unowned(unsafe) node] in
      let children = _VariadicView_Children(boxes: source.boxes)
      node.child(0, AnyView(style: self) { $0.body(children: children) })
    }
  }
}

public protocol _VariadicView_UnaryViewRoot: _VariadicView_ViewRoot {}
public protocol _VariadicView_MultiViewRoot: _VariadicView_ViewRoot {}

public struct _VariadicView_Children: RandomAccessCollection, _PrimitiveView {
  public struct Element: Identifiable, _PrimitiveView {
    fileprivate let box: Box
    public let id: AnyHashable

    public func id<ID: Hashable>(as _: ID.Type = ID.self) -> ID? { box.traits.tag(ID.self) }

    public subscript<Trait: _ViewTraitKey>(key: Trait.Type) -> Trait.Value {
      box.traits.values.custom[address(of: key)] as? Trait.Value ?? Trait.defaultValue
    }

    public func _update(_ node: _Node) { node.box { _ in box } }
  }

  fileprivate let boxes: [Box]

  public var startIndex: Int { 0 }
  public var endIndex: Int { boxes.count }
  public subscript(index: Int) -> Element { Element(box: boxes[index], id: index) }
  public func _update(_ node: _Node) { node.boxes { _ in boxes } }
}

public enum _VariadicView {
  @frozen public struct Tree<Root: _VariadicView_Root, Content> {
    public var root: Root
    public var content: Content

    public init(root: Root, content: Content) {
      self.root = root
      self.content = content
    }

    public init(_ root: Root, @ViewBuilder content: () -> Content) {
      self.init(root: root, content: content())
    }
  }
}

extension _VariadicView.Tree: View, _PrimitiveView where Root: _VariadicView_ViewRoot, Content: View {
  public typealias Body = Never
  public func _update(_ node: _Node) { root._update(node, content) }
}

@frozen public struct _VStackLayout: _VariadicView_UnaryViewRoot {
  public typealias Body = Never
  public var alignment: HorizontalAlignment
  public var spacing: CGFloat?

  public init(alignment: HorizontalAlignment = .center, spacing: CGFloat? = nil) {
    self.alignment = alignment
    self.spacing = spacing
  }

  public func _update<Content: View>(_ node: _Node, _ content: Content) {
    node.child(0, content, in: node.environment.stacked(.vertical))
    node.box { StackBox($0, .vertical, alignment.key, spacing: spacing) }
  }
}

@frozen public struct _HStackLayout: _VariadicView_UnaryViewRoot {
  public typealias Body = Never
  public var alignment: VerticalAlignment
  public var spacing: CGFloat?

  public init(alignment: VerticalAlignment = .center, spacing: CGFloat? = nil) {
    self.alignment = alignment
    self.spacing = spacing
  }

  public func _update<Content: View>(_ node: _Node, _ content: Content) {
    node.child(0, content, in: node.environment.stacked(.horizontal))
    node.box { StackBox($0, .horizontal, alignment.key, spacing: spacing) }
  }
}

@frozen public struct _ZStackLayout: _VariadicView_UnaryViewRoot {
  public typealias Body = Never
  public var alignment: Alignment

  public init(alignment: Alignment = .center) {
    self.alignment = alignment
  }

  public func _update<Content: View>(_ node: _Node, _ content: Content) {
    node.child(0, content, in: node.environment.contained)
    node.box { ZStackBox($0, alignment) }
  }
}

@frozen public struct VStack<Content: View>: _PrimitiveView {
  var _tree: _VariadicView.Tree<_VStackLayout, Content>

  public init(alignment: HorizontalAlignment = .center, spacing: CGFloat? = nil, @ViewBuilder content: () -> Content) {
    _tree = .init(root: _VStackLayout(alignment: alignment, spacing: spacing), content: content())
  }

  public func _update(_ node: _Node) { _tree.root._update(node, _tree.content) }
}

@frozen public struct HStack<Content: View>: _PrimitiveView {
  var _tree: _VariadicView.Tree<_HStackLayout, Content>

  public init(alignment: VerticalAlignment = .center, spacing: CGFloat? = nil, @ViewBuilder content: () -> Content) {
    _tree = .init(root: _HStackLayout(alignment: alignment, spacing: spacing), content: content())
  }

  public func _update(_ node: _Node) { _tree.root._update(node, _tree.content) }
}

@frozen public struct ZStack<Content: View>: _PrimitiveView {
  var _tree: _VariadicView.Tree<_ZStackLayout, Content>

  public init(alignment: Alignment = .center, @ViewBuilder content: () -> Content) {
    _tree = .init(root: _ZStackLayout(alignment: alignment), content: content())
  }

  public func _update(_ node: _Node) { _tree.root._update(node, _tree.content) }
}

public struct PinnedScrollableViews: OptionSet, Sendable {
  public let rawValue: UInt32
  public init(rawValue: UInt32) { self.rawValue = rawValue }
  public static let sectionHeaders = Self(rawValue: 1)
  public static let sectionFooters = Self(rawValue: 2)
}

private func lazyStack(_ content: AnyView, _ axis: Axis, _ alignment: AlignmentKey, _ spacing: CGFloat?) -> AnyView {
  AnyView { node in
    node.child(0, content, in: node.environment.stacked(axis, lazyBatch: LazyContent.rowBatch))
    node.box { StackBox($0, axis, alignment, spacing: spacing, isLazy: true) }
  }
}

public struct LazyVStack<Content: View>: _ErasedView {
  public var _content: AnyView?

  public init(
    alignment: HorizontalAlignment = .center, spacing: CGFloat? = nil, pinnedViews: PinnedScrollableViews = [],
    @ViewBuilder content: () -> Content
  ) {
    _content = lazyStack(AnyView(content()), .vertical, alignment.key, spacing)
  }
}

public struct LazyHStack<Content: View>: _ErasedView {
  public var _content: AnyView?

  public init(
    alignment: VerticalAlignment = .center, spacing: CGFloat? = nil, pinnedViews: PinnedScrollableViews = [],
    @ViewBuilder content: () -> Content
  ) {
    _content = lazyStack(AnyView(content()), .horizontal, alignment.key, spacing)
  }
}

@frozen public struct Spacer: _PrimitiveView {
  public var minLength: CGFloat?

  public init(minLength: CGFloat? = nil) {
    self.minLength = minLength
  }

  public func _update(_ node: _Node) {
    let axis = node.environment.stackAxis
    node.box { _ in SpacerBox(axis, least: minLength ?? defaultSpacing) }
  }
}

public struct Divider: _PrimitiveView {
  private var unused = 0

  public init() {}

  public func _update(_ node: _Node) {
    let isUpright = node.environment.stackAxis == .horizontal
    node.box { _ in
      LeafBox(size: { isUpright ? CGSize(width: 1, height: $0.height ?? 10) : CGSize(width: $0.width ?? 10, height: 1) }
      )
    }
  }
}

@frozen public struct _SizeFittingRoot: _VariadicView_UnaryViewRoot {
  public typealias Body = Never
  var axes: Axis.Set

  public init(axes: Axis.Set) {
    self.axes = axes
  }

  public func _update<Content: View>(_ node: _Node, _ content: Content) {
    node.child(0, content, in: node.environment.contained)
    node.box { FittingBox($0, axes) }
  }
}

@frozen public struct ViewThatFits<Content: View>: _PrimitiveView {
  var _tree: _VariadicView.Tree<_SizeFittingRoot, Content>

  public init(in axes: Axis.Set = [.horizontal, .vertical], @ViewBuilder content: () -> Content) {
    _tree = .init(root: _SizeFittingRoot(axes: axes), content: content())
  }

  public func _update(_ node: _Node) { _tree.root._update(node, _tree.content) }
}

private final class FittingBox: Box {
  private let axes: Axis.Set

  init(_ boxes: [Box], _ axes: Axis.Set) {
    self.axes = axes
    super.init(children: boxes)
  }

  private func choice(_ proposal: ProposedViewSize) -> Box? {
    let ideal = ProposedViewSize(
      width: axes.has(.horizontal) ? nil : proposal.width, height: axes.has(.vertical) ? nil : proposal.height)
    let fitting = children.first { child in
      Axis.allCases.allSatisfy { !axes.has($0) || child.size(ideal)[$0] <= proposal[$0] ?? .infinity }
    }
    return fitting ?? children.last
  }

  override func measure(_ proposal: ProposedViewSize) -> CGSize { choice(proposal)?.size(proposal) ?? .zero }

  override func arrange(_ size: CGSize, _ proposal: ProposedViewSize) -> [Slot] {
    choice(proposal).map { [Slot(box: $0, rect: CGRect(origin: .zero, size: size), proposal: proposal)] } ?? []
  }

  override func summarize(_ summary: inout Summary) { children.first?.summarize(&summary) }
}
