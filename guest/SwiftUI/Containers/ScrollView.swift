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
  private var hooks: [ScrollHook] = []
  private var isEnabled = true
  private var dismissesKeyboard = false
  private var phase = ScrollPhase.idle
  private var offsetBeforeDrag = CGPoint.zero
  private(set) var contentSize = CGSize.zero
  private(set) var size = CGSize.zero

  override init() {
    super.init()
    view.delegate = self
    view.contentInsetAdjustmentBehavior = .never
  }

  func update(_ environment: EnvironmentValues) {
    reader = environment[.scrollReader]
    reader?.add(self)
    hooks = (environment[.scrollHook] as ScrollHook?).map { Array(sequence(first: $0) { $0.outer }) } ?? []
    for hook in hooks { hook.scroller = self }
    if environment.isScrollEnabled != isEnabled { view.isScrollEnabled = environment.isScrollEnabled }
    isEnabled = environment.isScrollEnabled
    let dismissesKeyboard = (environment[.scrollDismissesKeyboardMode] as ScrollDismissesKeyboardMode?) == .immediately
    if dismissesKeyboard != self.dismissesKeyboard { view.keyboardDismissMode = dismissesKeyboard ? .onDrag : .none }
    self.dismissesKeyboard = dismissesKeyboard
    refresh = environment.refresh
    guard refresh != nil, view.refreshControl == nil else { return }
    // Otherwise content that fits could not be pulled.
    view.alwaysBounceVertical = true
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

  func scrollViewWillBeginDragging(_ scrollView: UIScrollView) {
    offsetBeforeDrag = view.contentOffset
    enter(.interacting)
  }

  func scrollViewWillEndDragging(
    _ scrollView: UIScrollView, withVelocity velocity: CGPoint,
    targetContentOffset offset: UnsafeMutablePointer<CGPoint>
  ) {
    guard let behavior = hooks.lazy.compactMap(\.behavior).first else { return }
    var target = ScrollTarget(rect: CGRect(origin: offset.pointee, size: size))
    let context = ScrollTargetBehaviorContext(
      originalTarget: ScrollTarget(rect: CGRect(origin: offsetBeforeDrag, size: size)),
      velocity: CGVector(dx: velocity.x, dy: velocity.y), contentSize: contentSize, containerSize: size,
      axes: axis == .horizontal ? .horizontal : .vertical, stops: targets.map(\.rect.origin))
    behavior.updateTarget(&target, context: context)
    offset.pointee = clamped(target.rect.origin)
  }

  func scrollViewDidEndDragging(_ scrollView: UIScrollView, willDecelerate: Bool) {
    enter(willDecelerate ? .decelerating : .idle)
  }
  func scrollViewDidEndDecelerating(_ scrollView: UIScrollView) { enter(.idle) }

  private func enter(_ new: ScrollPhase) {
    let (old, context) = (phase, ScrollPhaseChangeContext(geometry: geometry, velocity: nil))
    phase = new
    for hook in hooks where new != old { hook.phaseChanged?(old, new, context) }
  }

  /// The one that it scrolls along.
  var axis: Axis { contentSize.width > size.width + 0.5 ? .horizontal : .vertical }

  var geometry: ScrollGeometry {
    ScrollGeometry(
      contentOffset: view.contentOffset, contentSize: contentSize, contentInsets: EdgeInsets(), containerSize: size)
  }

  /// Shows the scroll view, and has `content` place what scrolls, from (0, 0).
  func place(
    _ rect: CGRect, _ context: Placement, role: Element.Role?, contentSize size: CGSize, content: (Placement) -> Void
  ) {
    host = context.pass.host
    self.size = rect.size
    element.describe(context.describe(Element.Description(role: role)))
    (targets, growers, frameInWindow) = ([], [], context.inWindow(rect))
    context.show(element, rect, takesTouches: true, keepsSize: true) { inner in
      if size != contentSize, size.width.isFinite, size.height.isFinite {
        contentSize = size
        view.contentSize = size
        scroll(to: view.contentOffset)
      }
      let offset = view.contentOffset
      inner.consumeAccessibility()
      (inner.origin, inner.shift, inner.scale) = (.zero, .zero, CGSize(width: 1, height: 1))
      (inner.rotation, inner.staysUpright) = (nil, inner.staysUpright || inner.rotation != nil)
      (inner.clip, inner.safeArea, inner.scroller, inner.row) = (nil, nil, self, nil)
      inner.viewport = CGRect(origin: offset, size: rect.size)
      inner.windowOffset = frameInWindow.moved(against: offset).origin
      content(inner)
    }
    obeyReader()
    if !hooks.isEmpty { context.pass.watchesScrolling = true }
    for hook in hooks { hook.didLayOut?(self) }
  }

  private func obeyReader() {
    guard let request = reader?.request else { return }
    if reveal(request.id, anchor: request.anchor) {
      reader?.request = nil
    } else if growers.isEmpty {
      // Another scroll view under the same reader may have it.
      Scheduler.after { [reader] in reader?.request = nil }
    }
  }

  /// Scrolls to the view with this id. If there is none yet, it has the lazy containers make all that they have.
  func reveal(_ id: AnyHashable, anchor: UnitPoint?) -> Bool {
    // Apps pass an optional, as in `scrollTo(messages.last?.id)`, and iOS finds the view with the id inside it.
    let ids = [id] + ((id.base as? any OptionalID)?.wrappedID.map { [$0] } ?? [])
    guard let target = targets.first(where: { ids.contains($0.id()) })?.rect else {
      growAll()
      return false
    }
    var offset = view.contentOffset
    if let anchor {
      offset = target.moved(against: CGRect(origin: .zero, size: size).point(at: anchor)).point(at: anchor)
    } else {
      offset.x = min(max(offset.x, target.right - size.width), target.origin.x)
      offset.y = min(max(offset.y, target.bottom - size.height), target.origin.y)
    }
    scroll(to: offset)
    return true
  }

  func growAll() {
    for grow in growers { grow(true) }
  }

  func scroll(to wanted: CGPoint) {
    let offset = clamped(wanted)
    if offset != view.contentOffset { view.contentOffset = offset }
  }

  private func clamped(_ offset: CGPoint) -> CGPoint {
    CGPoint(
      x: max(0, min(offset.x, contentSize.width - size.width)),
      y: max(0, min(offset.y, contentSize.height - size.height)))
  }
}

private protocol OptionalID {
  var wrappedID: AnyHashable? { get }
}

extension Optional: OptionalID where Wrapped: Hashable {
  fileprivate var wrappedID: AnyHashable? { map { AnyHashable($0) } }
}

/// A scroll view stays inside the safe area, so nothing scrolls under a bar.
public struct ScrollView<Content: View>: _ErasedView {
  public var _content: AnyView?

  public init(_ axes: Axis.Set = .vertical, showsIndicators: Bool = true, @ViewBuilder content: () -> Content) {
    _content = scrollView(axes, AnyView(content()))
  }

  public func scrollDisabled(_ disabled: Bool) -> Self {
    var view = self
    view._content = _content?.setting(.isScrollEnabled, !disabled)
    return view
  }
}

private func scrollView(_ axes: Axis.Set, _ content: AnyView) -> AnyView {
  AnyView { node in
    let scroller = node.state { Scroller() }
    scroller.update(node.environment)
    let environment = node.scrolledEnvironment(.plain)
    node.child(0, content, in: environment.stacked(.vertical))
    node.box { ScrollBox(Box.column($0), axes, scroller) }
  }
}

extension Node {
  /// For the content of a scroll view, whose modifiers are not those of the scroll views inside it.
  func scrolledEnvironment(_ setting: EnvironmentValues.Setting, selection: ListSelection? = nil) -> EnvironmentValues {
    var inner = environment(from: environment.within(setting), given: 0) {
      if ($0[.scrollHook] as ScrollHook?) != nil { $0.set(.scrollHook, ScrollHook?.none) }
    }
    inner.isInScrollView = true
    if selection != nil { inner.set(.selection, selection) }
    return inner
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

  public func scrollDismissesKeyboard(_ mode: ScrollDismissesKeyboardMode) -> some View {
    setting(.scrollDismissesKeyboardMode, mode)
  }

  public func refreshable(@_inheritActorContext action: @escaping @Sendable () async -> Void) -> some View {
    modified { node, content in
      let handler = node.state { RefreshAction.Handler() }
      handler.action = action
      node.child(0, content, in: node.environment(setting: .refresh, to: RefreshAction(handler: handler)))
    }
  }

}
