// iOS 18's tabs. An app's builder reaches each one's view through `_identifiedView`.

public protocol TabContent<TabValue> {
  associatedtype TabValue: Hashable
  associatedtype _IdentifiedView: View
  var _identifiedView: _IdentifiedView { get }
}

public struct TabContentBuilder<TabValue: Hashable> {
  public struct Content<C: TabContent>: _ErasedView {
    public var _content: AnyView?
  }
}

@frozen public struct _TupleTabContent<TabValue: Hashable, T>: TabContent {
  public var _identifiedView: TupleView<T>

  public init(_ value: T) { _identifiedView = TupleView(value) }
}

public struct DefaultTabLabel: _ErasedView {
  public var _content: AnyView?
}

public struct TabRole: Hashable, Sendable {
  public static var search: TabRole { TabRole() }
}

public struct Tab<Value, Content, Label> {
  private let view: AnyView
}

extension Tab: TabContent where Value: Hashable, Content: View, Label: View {
  public typealias TabValue = Value

  public var _identifiedView: some View { view }

  fileprivate init<L: View>(_ value: Value?, _ content: Content, _ label: L) {
    let tab = content.tabItem { label }
    view = value.map { AnyView(tab.tag($0)) } ?? AnyView(tab)
  }

  fileprivate init(_ value: Value?, _ content: Content, _ title: Text, _ image: Image) {
    self.init(value, content, SwiftUI.Label(title: { title }, icon: { image }))
  }
}

extension Tab where Value: Hashable, Content: View, Label: View {
  public init(_ key: LocalizedStringKey, systemImage: String, value: Value, @ViewBuilder content: () -> Content)
  where Label == DefaultTabLabel {
    self.init(value, content(), Text(key), Image(systemName: systemImage))
  }

  @_disfavoredOverload public init<S: StringProtocol>(
    _ title: S, systemImage: String, value: Value, @ViewBuilder content: () -> Content
  ) where Label == DefaultTabLabel {
    self.init(value, content(), Text(title), Image(systemName: systemImage))
  }

  public init(_ key: LocalizedStringKey, image: String, value: Value, @ViewBuilder content: () -> Content)
  where Label == DefaultTabLabel {
    self.init(value, content(), Text(key), Image(image))
  }

  @_disfavoredOverload public init<S: StringProtocol>(
    _ title: S, image: String, value: Value, @ViewBuilder content: () -> Content
  ) where Label == DefaultTabLabel {
    self.init(value, content(), Text(title), Image(image))
  }

  public init(value: Value, @ViewBuilder content: () -> Content, @ViewBuilder label: () -> Label) {
    self.init(value, content(), label())
  }

  public init(
    _ key: LocalizedStringKey, systemImage: String, value: Value, role: TabRole?, @ViewBuilder content: () -> Content
  ) where Label == DefaultTabLabel {
    self.init(value, content(), Text(key), Image(systemName: systemImage))
  }

  @_disfavoredOverload public init<S: StringProtocol>(
    _ title: S, systemImage: String, value: Value, role: TabRole?, @ViewBuilder content: () -> Content
  ) where Label == DefaultTabLabel {
    self.init(value, content(), Text(title), Image(systemName: systemImage))
  }

  public init(
    _ key: LocalizedStringKey, image: String, value: Value, role: TabRole?, @ViewBuilder content: () -> Content
  ) where Label == DefaultTabLabel {
    self.init(value, content(), Text(key), Image(image))
  }

  @_disfavoredOverload public init<S: StringProtocol>(
    _ title: S, image: String, value: Value, role: TabRole?, @ViewBuilder content: () -> Content
  ) where Label == DefaultTabLabel {
    self.init(value, content(), Text(title), Image(image))
  }

  public init(value: Value, role: TabRole?, @ViewBuilder content: () -> Content, @ViewBuilder label: () -> Label) {
    self.init(value, content(), label())
  }
}

extension Tab where Value == Never, Content: View, Label: View {
  public init(_ key: LocalizedStringKey, systemImage: String, @ViewBuilder content: () -> Content)
  where Label == DefaultTabLabel {
    self.init(nil, content(), Text(key), Image(systemName: systemImage))
  }

  @_disfavoredOverload public init<S: StringProtocol>(
    _ title: S, systemImage: String, @ViewBuilder content: () -> Content
  ) where Label == DefaultTabLabel {
    self.init(nil, content(), Text(title), Image(systemName: systemImage))
  }

  public init(_ key: LocalizedStringKey, image: String, @ViewBuilder content: () -> Content)
  where Label == DefaultTabLabel {
    self.init(nil, content(), Text(key), Image(image))
  }

  @_disfavoredOverload public init<S: StringProtocol>(_ title: S, image: String, @ViewBuilder content: () -> Content)
  where Label == DefaultTabLabel {
    self.init(nil, content(), Text(title), Image(image))
  }

  public init(@ViewBuilder content: () -> Content, @ViewBuilder label: () -> Label) {
    self.init(nil, content(), label())
  }

  public init(_ key: LocalizedStringKey, systemImage: String, role: TabRole?, @ViewBuilder content: () -> Content)
  where Label == DefaultTabLabel {
    self.init(nil, content(), Text(key), Image(systemName: systemImage))
  }

  @_disfavoredOverload public init<S: StringProtocol>(
    _ title: S, systemImage: String, role: TabRole?, @ViewBuilder content: () -> Content
  ) where Label == DefaultTabLabel {
    self.init(nil, content(), Text(title), Image(systemName: systemImage))
  }

  public init(_ key: LocalizedStringKey, image: String, role: TabRole?, @ViewBuilder content: () -> Content)
  where Label == DefaultTabLabel {
    self.init(nil, content(), Text(key), Image(image))
  }

  @_disfavoredOverload public init<S: StringProtocol>(
    _ title: S, image: String, role: TabRole?, @ViewBuilder content: () -> Content
  ) where Label == DefaultTabLabel {
    self.init(nil, content(), Text(title), Image(image))
  }

  public init(role: TabRole?, @ViewBuilder content: () -> Content, @ViewBuilder label: () -> Label) {
    self.init(nil, content(), label())
  }
}
