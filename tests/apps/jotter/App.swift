import SwiftUI

@main
struct JotterApp: App {
  @StateObject private var notebook = Notebook()

  var body: some Scene {
    WindowGroup {
      RootView().environmentObject(notebook)
    }
  }
}

struct RootView: View {
  @AppStorage("user") private var user = ""

  var body: some View {
    if user.isEmpty {
      LoginView(user: $user)
    } else {
      MainView()
    }
  }
}

struct MainView: View {
  var body: some View {
    TabView {
      NotesView().tabItem { Label("Notes", systemImage: "note.text") }
      SettingsView().tabItem { Label("Settings", systemImage: "gear") }
    }
  }
}
