/// On an upright iPhone the columns are one stack, in which choosing a row pushes the next column.
public struct NavigationSplitView<Sidebar: View, Content: View, Detail: View>: _ErasedView {
  public var _content: AnyView?

  fileprivate init(columns: [AnyView]) { _content = navigationStack(column(columns[...])) }

  public init(
    @ViewBuilder sidebar: () -> Sidebar, @ViewBuilder content: () -> Content, @ViewBuilder detail: () -> Detail
  ) {
    self.init(columns: [AnyView(sidebar()), AnyView(content()), AnyView(detail())])
  }

  public init(@ViewBuilder sidebar: () -> Sidebar, @ViewBuilder detail: () -> Detail) where Content == EmptyView {
    self.init(columns: [AnyView(sidebar()), AnyView(detail())])
  }

  public init(
    columnVisibility: Binding<NavigationSplitViewVisibility>, @ViewBuilder sidebar: () -> Sidebar,
    @ViewBuilder content: () -> Content, @ViewBuilder detail: () -> Detail
  ) {
    self.init(columns: [AnyView(sidebar()), AnyView(content()), AnyView(detail())])
  }

  public init(
    columnVisibility: Binding<NavigationSplitViewVisibility>, @ViewBuilder sidebar: () -> Sidebar,
    @ViewBuilder detail: () -> Detail
  ) where Content == EmptyView {
    self.init(columns: [AnyView(sidebar()), AnyView(detail())])
  }

  public init(
    preferredCompactColumn: Binding<NavigationSplitViewColumn>, @ViewBuilder sidebar: () -> Sidebar,
    @ViewBuilder content: () -> Content, @ViewBuilder detail: () -> Detail
  ) {
    Gap.note("SwiftUI NavigationSplitView.preferredCompactColumn")
    self.init(columns: [AnyView(sidebar()), AnyView(content()), AnyView(detail())])
  }

  public init(
    preferredCompactColumn: Binding<NavigationSplitViewColumn>, @ViewBuilder sidebar: () -> Sidebar,
    @ViewBuilder detail: () -> Detail
  ) where Content == EmptyView {
    Gap.note("SwiftUI NavigationSplitView.preferredCompactColumn")
    self.init(columns: [AnyView(sidebar()), AnyView(detail())])
  }

  public init(
    columnVisibility: Binding<NavigationSplitViewVisibility>,
    preferredCompactColumn: Binding<NavigationSplitViewColumn>, @ViewBuilder sidebar: () -> Sidebar,
    @ViewBuilder content: () -> Content, @ViewBuilder detail: () -> Detail
  ) {
    Gap.note("SwiftUI NavigationSplitView.preferredCompactColumn")
    self.init(columns: [AnyView(sidebar()), AnyView(content()), AnyView(detail())])
  }

  public init(
    columnVisibility: Binding<NavigationSplitViewVisibility>,
    preferredCompactColumn: Binding<NavigationSplitViewColumn>, @ViewBuilder sidebar: () -> Sidebar,
    @ViewBuilder detail: () -> Detail
  ) where Content == EmptyView {
    Gap.note("SwiftUI NavigationSplitView.preferredCompactColumn")
    self.init(columns: [AnyView(sidebar()), AnyView(detail())])
  }
}

private func column(_ columns: ArraySlice<AnyView>) -> AnyView {
  guard let first = columns.first, columns.count > 1 else { return columns.first ?? AnyView(EmptyView()) }
  return AnyView { node in
    let link = node.link(to: column(columns.dropFirst()))
    let page: Page? = node.environment[.page]
    let advance: () -> Void = { page?.stack.push(link) }
    node.child(0, first, in: node.environment(given: 0) { $0.set(.splitAdvance, advance) })
  }
}

public struct NavigationSplitViewVisibility: Equatable, Sendable {
  private let number: UInt8

  public static var automatic: Self { Self(number: 0) }
  public static var all: Self { Self(number: 1) }
  public static var doubleColumn: Self { Self(number: 2) }
  public static var detailOnly: Self { Self(number: 3) }
}

public struct NavigationSplitViewColumn: Hashable, Sendable {
  private let number: UInt8

  public static var sidebar: Self { Self(number: 0) }
  public static var content: Self { Self(number: 1) }
  public static var detail: Self { Self(number: 2) }
}
