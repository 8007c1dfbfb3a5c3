private let mostTabsInBar = 5

private final class TabPage {
  let controller = TabHostingController()
  var box: Box?
  var chrome = Chrome()
}

final class TabHostingController: ScreenHostingController {}

/// A tab view's selection, whatever its type.
private struct TabSelection {
  let matches: (Traits) -> Bool
  let select: (Traits) -> Void

  init<Value: Hashable>(_ binding: Binding<Value>) {
    let selected = binding.wrappedValue
    matches = { $0.tag(Value.self) == selected }
    select = { if let tag = $0.tag(Value.self) { binding.wrappedValue = tag } }
  }
}

private final class Tabs: Resource {
  let embedded = Embedded()
  var selection: TabSelection?
  var boxes: [Box] = []
  /// The tab that the user chose, for when no binding says.
  var chosen = 0
  var onChange: (() -> Void)?
  private var pages: [TabPage] = []
  private var shownIndex: Int?
  private let delegate = TabDelegate()
  private weak var host: Host?

  var selectedIndex: Int {
    boxes.firstIndex { selection?.matches($0.traits) == true } ?? min(chosen, max(0, boxes.count - 1))
  }

  func choose(_ index: Int) {
    guard boxes.indices.contains(index) else { return }
    chosen = index
    selection?.select(boxes[index].traits)
    onChange?()
  }

  func barBox() -> Box {
    let controller = embedded.controller as? UITabBarController ?? makeController()
    let countChanged = pages.count != boxes.count
    while pages.count > boxes.count { pages.removeLast().controller.host.retire() }
    while pages.count < boxes.count { pages.append(makePage()) }
    for (page, box) in zip(pages, boxes) where page.box !== box { show(box, on: page) }
    if countChanged {
      controller.viewControllers = pages.map(\.controller)
      if pages.count > mostTabsInBar { controller.moreNavigationController.delegate = delegate }
    }
    let index = selectedIndex
    // The More list is no tab, so the selection stays as it was while that is open.
    let isAtMore = index == shownIndex && controller.selectedViewController is UINavigationController
    shownIndex = index
    if index < pages.count, !isAtMore, controller.selectedViewController !== pages[index].controller {
      controller.selectedIndex = index
    }
    return ExtendedBox(
      LeafBox(filling: { [self] rect, context in
        host = context.pass.host
        embedded.place(rect, context)
        if index < pages.count { context.pass.chrome.merge(pages[index].chrome) }
      }))
  }

  private func makeController() -> UITabBarController {
    let controller = UITabBarController()
    controller.delegate = delegate
    delegate.didSelect = { [weak self] selected in
      if let index = self?.pages.firstIndex(where: { $0.controller === selected }) { self?.choose(index) }
    }
    embedded.controller = controller
    return controller
  }

  private func makePage() -> TabPage {
    let page = TabPage()
    page.controller.host.onChrome = { [weak self, unowned page] chrome in
      if !chrome.isSame(as: page.chrome) { self?.host?.relayOut() }
      page.chrome = chrome
    }
    return page
  }

  private func show(_ box: Box, on page: TabPage) {
    page.box = box
    page.controller.host.content = { [box] }
    let label = Summary(box.traits.values.tabLabel ?? [])
    let item: UITabBarItem = page.controller.tabBarItem
    item.title = label.texts.first
    item.image = label.uiImage
    item.badgeValue = box.traits.values.badge
    item.accessibilityIdentifier = label.identifier
    item.isEnabled = !box.traits.values.isSelectionDisabled
  }

  /// Only the current page is there. A swipe moves to the next.
  func pagesBox(_ swipeArea: Element, dots: Control?) -> Box {
    let index = selectedIndex
    let page = boxes.isEmpty ? Box() : boxes[index]
    let turn = _GestureSink(ended: { [self] in
      choose(index + (($0 as! DragGesture.Value).translation.width < 0 ? 1 : -1))
    })
    for recognizer in swipeArea.gestureView.set(
      [_Recognition(kind: .drag(leastDistance: 10, isLocal: false), sink: turn)], .low)
    {
      recognizer.accepts = { abs($0.width) > abs($0.height) }
    }
    swipeArea.gestureView.fillsFrame = true
    let pageControl = dots?.view(UIPageControl.self, in: EnvironmentValues())
    pageControl?.numberOfPages = boxes.count
    pageControl?.currentPage = index
    dots?.target.action = { [self, unowned pageControl] in choose(pageControl?.currentPage ?? 0) }
    let dotsBox = boxes.count > 1 ? dots?.box(width: 40 + 18 * CGFloat(boxes.count), height: 26) : nil
    return LeafBox(filling: { rect, context in
      context.show(swipeArea, rect, takesTouches: true, keepsSize: true) { inner in
        page.place(in: rect, .center, inner)
        dotsBox?.place(in: rect, .bottom, inner)
      }
    })
  }

  override func release() {
    for page in pages { page.controller.host.retire() }
    (pages, boxes, onChange) = ([], [], nil)
    embedded.release()
  }
}

private final class TabDelegate: NSObject, UITabBarControllerDelegate, UINavigationControllerDelegate {
  var didSelect: ((UIViewController) -> Void)?

  /// A tab that is chosen from the More list is pushed there, and the tab controller's delegate is not told.
  func navigationController(_ more: UINavigationController, willShow shown: UIViewController, animated: Bool) {
    didSelect?(shown)
  }

  func tabBarController(_ controller: UITabBarController, didSelect selected: UIViewController) { didSelect?(selected) }
}

private func tabView(_ content: AnyView, selection: @escaping () -> TabSelection?) -> AnyView {
  AnyView { node in
    let tabs = node.state { Tabs() }
    let style: PageTabViewStyle? = node.environment[.tabViewStyle]
    let inner = node.environment(from: node.environment.detached, given: style == nil) {
      if style != nil { $0.set(.tabViewStyle, PageTabViewStyle?.none) }
    }
    node.child(0, content, in: inner)
    let parts = style.map { style in
      (node.state { Element.forGestures() }, style.showsDots ? node.state { Control(UIPageControl()) } : nil)
    }
    tabs.onChange = { [unowned(unsafe) node] in node.markDirty() }
    node.track { [unowned(unsafe) node] in
      tabs.selection = selection()
      node.box { boxes in
        tabs.boxes = boxes
        return parts.map { tabs.pagesBox($0, dots: $1) } ?? tabs.barBox()
      }
    }
  }
}

public struct TabView<SelectionValue: Hashable, Content: View>: _ErasedView {
  public var _content: AnyView?

  public init(selection: Binding<SelectionValue>?, @ViewBuilder content: () -> Content) {
    _content = tabView(AnyView(content())) { selection.map(TabSelection.init) }
  }

  public init<C: TabContent>(selection: Binding<SelectionValue>, @TabContentBuilder<SelectionValue> content: () -> C)
  where Content == TabContentBuilder<SelectionValue>.Content<C> {
    _content = tabView(AnyView(content()._identifiedView)) { TabSelection(selection) }
  }

  public init<C: TabContent>(@TabContentBuilder<Never> content: () -> C)
  where SelectionValue == Never, Content == TabContentBuilder<Never>.Content<C> {
    _content = tabView(AnyView(content()._identifiedView)) { nil }
  }
}

extension TabView where SelectionValue == Int {
  public init(@ViewBuilder content: () -> Content) { self.init(selection: nil, content: content) }
}

public protocol TabViewStyle {}

public struct DefaultTabViewStyle: TabViewStyle { public init() {} }
public struct SidebarAdaptableTabViewStyle: TabViewStyle { public init() {} }
public struct TabBarOnlyTabViewStyle: TabViewStyle { public init() {} }

extension TabViewStyle where Self == TabBarOnlyTabViewStyle {
  public static var _tabBarOnlyABI: TabBarOnlyTabViewStyle { Self() }
}

public struct PageTabViewStyle: TabViewStyle {
  public struct IndexDisplayMode: Sendable {
    fileprivate let showsDots: Bool

    public static let automatic = Self(showsDots: true)
    public static let always = Self(showsDots: true)
    public static let never = Self(showsDots: false)
  }

  fileprivate let showsDots: Bool

  public init(indexDisplayMode: IndexDisplayMode = .automatic) { showsDots = indexDisplayMode.showsDots }
}

extension View {
  public func tabViewStyle<S: TabViewStyle>(_ style: S) -> some View {
    let pages = style as? PageTabViewStyle
    return modified { node, content in
      node.child(0, content, in: node.environment(given: pages?.showsDots) { $0.set(.tabViewStyle, pages) })
    }
  }

  public func tabItem<V: View>(@ViewBuilder _ label: () -> V) -> some View {
    let label = AnyView(label())
    return modified { node, content in
      let gate = node.state { Gate() }
      gate.page = node.environment[.page]
      var environment = node.environment
      environment.gate = gate
      node.child(0, content, in: environment)
      let label = node.aside(1, label, in: node.environment.within(.menu))
      node.box { boxes in
        let content = Box.column(boxes)
        gate.traits = boxes.first?.traits ?? gate.traits
        let opener = HolderBox(content) { rect, proposal, context in
          if gate.isOpen { content.place(rect, proposal, context) } else { Scheduler.after(gate.open) }
          if !gate.isOpen { Scheduler.after { node.invalidate() } }
        }
        opener.traits = gate.traits
        return TraitBox(opener) { $0.tabLabel = label.boxes }
      }
    }
  }

  /// It stands under the tab bar, and not over it.
  public func tabViewBottomAccessory<Content: View>(@ViewBuilder content: () -> Content) -> some View {
    tabViewBottomAccessory(isEnabled: true, content: content)
  }

  public func tabViewBottomAccessory<Content: View>(isEnabled: Bool, @ViewBuilder content: () -> Content) -> some View {
    safeAreaInset(edge: .bottom, spacing: 0) { if isEnabled { HStack(content: content).frame(height: 48) } }
  }

  public func badge(_ label: Text?) -> some View { wrapped { box in TraitBox(box) { $0.badge = label?.resolved() } } }
  public func badge(_ count: Int) -> some View { badge(count == 0 ? nil : Text(String(count))) }
  public func badge(_ key: LocalizedStringKey?) -> some View { badge(key.map { Text($0) }) }
  @_disfavoredOverload public func badge<S: StringProtocol>(_ label: S?) -> some View { badge(label.map { Text($0) }) }
}
