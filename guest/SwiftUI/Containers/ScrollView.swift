/// A `UIScrollView`, and what layout has learnt of its content.
final class Scroller: NSObject, UIScrollViewDelegate {
  let view = UIScrollView()
  lazy var element = Element(view)
  /// The views that have ids, in the content's coordinates.
  var targets: [(id: () -> AnyHashable, rect: CGRect)] = []
  /// The lazy containers that have more to make.
  var growers: [(_ wantsAll: Bool) -> Void] = []
  private(set) var frameInWindow = CGRect.zero

  private weak var host: Host?
  private var reader: ScrollReader?
  private var refresh: RefreshAction?
  private var isEnabled = true
  private var contentSize = CGSize.zero

  override init() {
    super.init()
    view.delegate = self
    view.contentInsetAdjustmentBehavior = .never
  }

  func update(_ environment: EnvironmentValues) {
    reader = environment[.scrollReader]
    reader?.add(self)
    if environment.isScrollEnabled != isEnabled { view.isScrollEnabled = environment.isScrollEnabled }
    isEnabled = environment.isScrollEnabled
    refresh = environment.refresh
    guard refresh != nil, view.refreshControl == nil else { return }
    view.refreshControl = UIRefreshControl()
    view.refreshControl?.addTarget(self, action: #selector(pulled), for: .valueChanged)
  }

  @objc(_hostPulled) private func pulled() {
    Task { @MainActor in
      await refresh?()
      view.refreshControl?.endRefreshing()
    }
  }

  func relayOut() { host?.relayOut() }

  func scrollViewDidScroll(_ scrollView: UIScrollView) {
    if host?.watchesScrolling == true { relayOut() }
  }

  /// Shows the scroll view, and has `content` place what scrolls, from (0, 0).
  func place(
    _ rect: CGRect, _ context: Placement, role: Element.Role?, contentSize size: CGSize, content: (Placement) -> Void
  ) {
    host = context.pass.host
    element.describe(context.describe(Element.Description(role: role)))
    (targets, growers, frameInWindow) = ([], [], context.inWindow(rect))
    context.show(element, rect, takesTouches: true, keepsSize: true) { inner in
      if size != contentSize, size.width.isFinite, size.height.isFinite {
        contentSize = size
        view.contentSize = size
        scroll(to: view.contentOffset, in: rect.size)
      }
      let offset = view.contentOffset
      inner.consumeAccessibility()
      (inner.origin, inner.shift, inner.scale) = (.zero, .zero, CGSize(width: 1, height: 1))
      (inner.clip, inner.safeArea, inner.scroller, inner.row) = (nil, nil, self, nil)
      inner.viewport = CGRect(origin: offset, size: rect.size)
      inner.windowOffset = frameInWindow.moved(against: offset).origin
      content(inner)
    }
    obeyReader(in: rect.size)
  }

  private func obeyReader(in size: CGSize) {
    guard let request = reader?.request else { return }
    guard let target = targets.first(where: { $0.id() == request.id })?.rect else {
      for grow in growers { grow(true) }
      if growers.isEmpty { Scheduler.after { [reader] in reader?.request = nil } }
      return
    }
    reader?.request = nil
    var offset = view.contentOffset
    if let anchor = request.anchor {
      offset = target.moved(against: CGRect(origin: .zero, size: size).point(at: anchor)).point(at: anchor)
    } else {
      offset.x = min(max(offset.x, target.right - size.width), target.origin.x)
      offset.y = min(max(offset.y, target.bottom - size.height), target.origin.y)
    }
    scroll(to: offset, in: size)
  }

  private func scroll(to wanted: CGPoint, in size: CGSize) {
    let offset = CGPoint(
      x: max(0, min(wanted.x, contentSize.width - size.width)),
      y: max(0, min(wanted.y, contentSize.height - size.height)))
    if offset != view.contentOffset { view.contentOffset = offset }
  }
}

/// A scroll view stays inside the safe area, so nothing scrolls under a bar.
public struct ScrollView<Content: View>: _ErasedView {
  public var _content: AnyView?

  public init(_ axes: Axis.Set = .vertical, showsIndicators: Bool = true, @ViewBuilder content: () -> Content) {
    _content = scrollView(axes, AnyView(content()))
  }
}

private func scrollView(_ axes: Axis.Set, _ content: AnyView) -> AnyView {
  AnyView { node in
    let scroller = node.state { Scroller() }
    scroller.update(node.environment)
    var environment = node.environment.within(.plain)
    environment.isInScrollView = true
    node.child(0, content, in: environment.stacked(.vertical))
    node.box { ScrollBox(Box.column($0), axes, scroller) }
  }
}

private final class ScrollBox: Box {
  private let content: Box
  private let axes: Axis.Set
  private let scroller: Scroller

  init(_ content: Box, _ axes: Axis.Set, _ scroller: Scroller) {
    self.content = content
    self.axes = axes
    self.scroller = scroller
    super.init(children: [content])
  }

  private func inner(_ proposal: ProposedViewSize) -> ProposedViewSize {
    ProposedViewSize(
      width: axes.has(.horizontal) ? nil : proposal.width, height: axes.has(.vertical) ? nil : proposal.height)
  }

  override func measure(_ proposal: ProposedViewSize) -> CGSize {
    var size = content.size(inner(proposal))
    for axis in [Axis.horizontal, .vertical] where axes.has(axis) { size[axis] = proposal[axis] ?? size[axis] }
    return size
  }

  override func place(_ rect: CGRect, _ proposal: ProposedViewSize, _ context: Placement) {
    let inner = inner(proposal)
    let size = content.size(inner)
    // Content that is too broad sticks out on both sides, and does not scroll that way.
    let reach = CGSize(
      width: axes.has(.horizontal) ? size.width : min(size.width, rect.size.width),
      height: axes.has(.vertical) ? size.height : min(size.height, rect.size.height))
    scroller.place(rect, context, role: nil, contentSize: reach) {
      content.place(CGRect(origin: .zero, size: size), inner, $0)
    }
  }
}

final class ScrollReader: Resource {
  var request: (id: AnyHashable, anchor: UnitPoint?)?
  private var scrollers: [Scroller] = []

  fileprivate func add(_ scroller: Scroller) {
    if !scrollers.contains(where: { $0 === scroller }) { scrollers.append(scroller) }
  }

  /// It is done at the next layout, which takes in the changes that were made with it.
  fileprivate func scroll(to id: AnyHashable, anchor: UnitPoint?) {
    request = (id, anchor)
    for scroller in scrollers { scroller.relayOut() }
  }

  override func release() { scrollers = [] }
}

public struct ScrollViewProxy {
  fileprivate let reader: ScrollReader

  public func scrollTo<ID: Hashable>(_ id: ID, anchor: UnitPoint? = nil) { reader.scroll(to: id, anchor: anchor) }
}

@frozen public struct ScrollViewReader<Content: View>: _PrimitiveView {
  public var content: (ScrollViewProxy) -> Content

  public init(@ViewBuilder content: @escaping (ScrollViewProxy) -> Content) {
    self.content = content
  }

  public func _update(_ node: _Node) {
    let reader = node.state { ScrollReader() }
    let environment = node.environment(setting: .scrollReader, to: reader)
    node.track { [unowned(unsafe) node] in node.child(0, content(ScrollViewProxy(reader: reader)), in: environment) }
  }
}

public struct RefreshAction: @unchecked Sendable {
  fileprivate final class Handler {
    var action: (@Sendable () async -> Void)?
  }

  fileprivate let handler: Handler

  public func callAsFunction() async { await handler.action?() }
}

extension EnvironmentValues {
  public var refresh: RefreshAction? { self[.refresh] }
}

extension View {
  public func scrollDisabled(_ disabled: Bool) -> some View { setting(.isScrollEnabled, !disabled) }

  public func refreshable(@_inheritActorContext action: @escaping @Sendable () async -> Void) -> some View {
    modified { node, content in
      let handler = node.state { RefreshAction.Handler() }
      handler.action = action
      node.child(0, content, in: node.environment(setting: .refresh, to: RefreshAction(handler: handler)))
    }
  }

  /// Setting the binding scrolls. Scrolling does not set the binding, which is a gap.
  public func scrollPosition(id: Binding<(some Hashable)?>, anchor: UnitPoint? = nil) -> some View {
    Gap.noteOnScreen("SwiftUI View.scrollPosition")
    return ScrollViewReader { proxy in
      onChange(of: id.wrappedValue, initial: true) {
        if let id = id.wrappedValue { proxy.scrollTo(id, anchor: anchor) }
      }
    }
  }

  public func defaultScrollAnchor(_ anchor: UnitPoint?) -> some View {
    if let anchor, anchor.y > 0 || anchor.x > 0.5 { Gap.noteOnScreen("SwiftUI View.defaultScrollAnchor") }
    return self
  }
}
