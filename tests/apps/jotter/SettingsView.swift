import SwiftUI

struct SettingsView: View {
  @AppStorage("user") private var user = ""

  var body: some View {
    NavigationStack {
      Form {
        Text("Logged in as \(user)")
        NavigationLink("About", destination: AboutView())
        Button("Log out") { user = "" }
      }
      .navigationTitle("Settings")
      #if FAULT_COVERED_BUTTON
        .overlay(Color.black.opacity(0.3))
      #endif
    }
  }
}

struct AboutView: View {
  var body: some View {
    #if FAULT_CHANGED_LABEL
      Text("Your notes are kept on our servers.").navigationTitle("About")
    #else
      Text("Your notes stay on this phone.").navigationTitle("About")
    #endif
  }
}
