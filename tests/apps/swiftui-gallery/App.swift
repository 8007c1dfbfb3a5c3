// A screen for each part of SwiftUI. `plan.yaml` says what each must do.

import SwiftData
import SwiftUI
import _SwiftData_SwiftUI

final class SceneDelegate: NSObject, UIWindowSceneDelegate, ObservableObject {
  var state = "made"

  func scene(_ scene: UIScene, willConnectTo session: UISceneSession, options: UIScene.ConnectionOptions) {
    state = "connected"
  }
}

final class AppDelegate: NSObject, UIApplicationDelegate {
  func application(
    _ application: UIApplication, configurationForConnecting session: UISceneSession, options: UIScene.ConnectionOptions
  ) -> UISceneConfiguration {
    let configuration = UISceneConfiguration(name: nil, sessionRole: session.role)
    configuration.delegateClass = SceneDelegate.self
    return configuration
  }
}

@main
struct GalleryApp: App {
  @UIApplicationDelegateAdaptor(AppDelegate.self) private var delegate

  var body: some Scene {
    WindowGroup { Index() }.modelContainer(for: [Shelf.self])
  }
}

enum Topic: String, CaseIterable {
  case state, observing, layout, layouts, touches, controls, lists, modals, tabs, hosting, models, fetching, values
  case scrolling, editing, searching, gestures, bars, sheets, styles, contexts, map, doubts, columns
  case drawing, charts, clocks, extras, queries, ticking, web, presses, forms, chat, unseen, photos, page, german,
    limits
}

struct Index: View {
  @State private var path: [Topic] = []

  var body: some View {
    NavigationStack(path: $path) {
      List {
        ForEach(Topic.allCases, id: \.self) { NavigationLink($0.rawValue, value: $0) }
        Button("Two deep") { path = [.layout, .state] }
      }
      .navigationTitle("Gallery")
      .navigationDestination(for: Topic.self) { screen(for: $0).navigationTitle($0.rawValue) }
    }
  }

  private func screen(for topic: Topic) -> AnyView {
    switch topic {
    case .state: AnyView(StateScreen())
    case .observing: AnyView(ObservingScreen())
    case .layout: AnyView(LayoutScreen())
    case .layouts: AnyView(FrozenScreen())
    case .touches: AnyView(TouchScreen())
    case .controls: AnyView(ControlScreen())
    case .lists: AnyView(ListScreen())
    case .modals: AnyView(ModalScreen())
    case .tabs: AnyView(TabScreen())
    case .hosting: AnyView(HostingScreen())
    case .models: AnyView(ModelScreen())
    case .fetching: AnyView(FetchingScreen())
    case .values: AnyView(ValueScreen())
    case .scrolling: AnyView(ScrollingScreen())
    case .editing: AnyView(EditingScreen())
    case .searching: AnyView(SearchingScreen())
    case .gestures: AnyView(GestureScreen())
    case .bars: AnyView(BarScreen())
    case .sheets: AnyView(SheetScreen())
    case .styles: AnyView(StyleScreen())
    case .contexts: AnyView(ContextScreen())
    case .map: AnyView(MapScreen())
    case .columns: AnyView(ColumnScreen())
    case .drawing: AnyView(DrawingScreen())
    case .charts: AnyView(ChartScreen())
    case .clocks: AnyView(ClockScreen())
    case .extras: AnyView(ExtraScreen())
    case .queries: AnyView(QueryScreen())
    case .ticking: AnyView(TickingScreen())
    case .web: AnyView(WebScreen())
    case .presses: AnyView(PressScreen())
    case .forms: AnyView(FormScreen())
    case .chat: AnyView(ChatScreen())
    case .unseen: AnyView(UnseenScreen())
    case .photos: AnyView(PhotoScreen())
    case .page: AnyView(PageScreen())
    case .german: AnyView(GermanScreen())
    case .limits: AnyView(LimitScreen())
    case .doubts: AnyView(DoubtScreen())
    }
  }
}
