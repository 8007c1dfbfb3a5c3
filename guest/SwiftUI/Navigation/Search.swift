/// A search field, and what it edits.
final class Search: NSObject, UISearchBarDelegate {
  let controller = UISearchController(searchResultsController: nil)
  fileprivate let isActive = AnyLocation(storing: false)
  fileprivate var text: Binding<String>?
  fileprivate var isPresented: Binding<Bool>?
  fileprivate var submit: SubmitAction?

  override init() {
    super.init()
    controller.obscuresBackgroundDuringPresentation = false
    controller.searchBar.delegate = self
  }

  func searchBar(_ searchBar: UISearchBar, textDidChange new: String) { text?.wrappedValue = new }
  func searchBarTextDidBeginEditing(_ searchBar: UISearchBar) { setActive(true) }
  func searchBarSearchButtonClicked(_ searchBar: UISearchBar) { submit?.run(.search) }
  func searchBarCancelButtonClicked(_ searchBar: UISearchBar) { dismiss() }

  private func setActive(_ new: Bool) {
    isActive.set(new)
    isPresented?.wrappedValue = new
  }

  fileprivate func dismiss() {
    text?.wrappedValue = ""
    controller.isActive = false
    setActive(false)
  }
}

public struct DismissSearchAction {
  fileprivate let search: Search?

  public func callAsFunction() { search?.dismiss() }
}

extension EnvironmentValues {
  public var isSearching: Bool { (self[.search] as Search?)?.isActive.get() ?? false }
  public var dismissSearch: DismissSearchAction { DismissSearchAction(search: self[.search]) }
}

public struct SearchFieldPlacement: Sendable {
  public struct NavigationBarDrawerDisplayMode: Sendable {
    public static let automatic = Self()
    public static let always = Self()
  }

  public static let automatic = Self()
  public static let toolbar = Self()
  public static let sidebar = Self()
  public static let navigationBarDrawer = Self()
  public static func navigationBarDrawer(displayMode: NavigationBarDrawerDisplayMode) -> SearchFieldPlacement { Self() }
}

extension View {
  private func searching(_ text: Binding<String>, _ isPresented: Binding<Bool>?, _ prompt: Text?) -> AnyView {
    AnyView(type: Self.self) { node in
      let search = node.state { Search() }
      (search.text, search.isPresented, search.submit) = (text, isPresented, node.environment[.submit])
      search.controller.searchBar.placeholder = prompt?.resolved(in: node.environment) ?? "Search"
      node.child(0, self, in: node.environment(setting: .search, to: search))
      node.aside(
        1,
        AnyView(tracking: { _ in
          if search.controller.searchBar.text != text.wrappedValue {
            search.controller.searchBar.text = text.wrappedValue
          }
        }))
      node.setChrome { $0.search = $0.search ?? search }
    }
  }

  public func searchable(text: Binding<String>, placement: SearchFieldPlacement = .automatic, prompt: Text? = nil)
    -> some View
  {
    searching(text, nil, prompt)
  }

  public func searchable(
    text: Binding<String>, placement: SearchFieldPlacement = .automatic, prompt: LocalizedStringKey
  ) -> some View {
    searching(text, nil, Text(prompt))
  }

  @_disfavoredOverload public func searchable<S: StringProtocol>(
    text: Binding<String>, placement: SearchFieldPlacement = .automatic, prompt: S
  ) -> some View {
    searching(text, nil, Text(prompt))
  }

  public func searchable(
    text: Binding<String>, isPresented: Binding<Bool>, placement: SearchFieldPlacement = .automatic, prompt: Text? = nil
  ) -> some View {
    searching(text, isPresented, prompt)
  }

  public func searchable(
    text: Binding<String>, isPresented: Binding<Bool>, placement: SearchFieldPlacement = .automatic,
    prompt: LocalizedStringKey
  ) -> some View {
    searching(text, isPresented, Text(prompt))
  }

  @_disfavoredOverload public func searchable<S: StringProtocol>(
    text: Binding<String>, isPresented: Binding<Bool>, placement: SearchFieldPlacement = .automatic, prompt: S
  ) -> some View {
    searching(text, isPresented, Text(prompt))
  }

  public func searchable<V: View>(
    text: Binding<String>, placement: SearchFieldPlacement = .automatic, prompt: Text? = nil,
    @ViewBuilder suggestions: () -> V
  ) -> some View {
    searching(text, nil, prompt).searchSuggestions(suggestions)
  }

  public func searchable<V: View>(
    text: Binding<String>, placement: SearchFieldPlacement = .automatic, prompt: LocalizedStringKey,
    @ViewBuilder suggestions: () -> V
  ) -> some View {
    searching(text, nil, Text(prompt)).searchSuggestions(suggestions)
  }

  public func searchable<V: View, S: StringProtocol>(
    text: Binding<String>, placement: SearchFieldPlacement = .automatic, prompt: S, @ViewBuilder suggestions: () -> V
  ) -> some View {
    searching(text, nil, Text(prompt)).searchSuggestions(suggestions)
  }

  public func searchSuggestions<S: View>(@ViewBuilder _ suggestions: () -> S) -> some View {
    Gap.noteOnScreen("SwiftUI View.searchSuggestions")
    return self
  }
}
