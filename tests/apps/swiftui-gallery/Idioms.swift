// Ways of writing a screen that many small apps share.

import FamilyControls
import SwiftUI
import WebKit
import _PhotosUI_SwiftUI
import _WebKit_SwiftUI

struct PressScreen: View {
  @State private var log = ""

  var body: some View {
    VStack(spacing: 30) {
      Text("log:\(log)")
      Text("Either").onTapGesture { log += " tap" }.onLongPressGesture { log += " press" }
      Text("Card").onTapGesture { log += " card" }.contextMenu { Button("Pin") { log += " pin" } }
      Button("Springy") { log += " button" }.onLongPressGesture(minimumDuration: 0, pressing: { _ in }, perform: {})
      Button(action: { log += " tile" }) { Text("Tile").contextMenu { Button("Hide") { log += " hide" } } }
      List {
        Text("Row").contextMenu { Button("Flag") { log += " flag" } }
        Button(action: { log += " plain" }) {
          HStack {
            Text("Plain")
            Spacer()
            Text("Detail")
          }
        }
        .buttonStyle(PlainButtonStyle())
      }
    }
  }
}

struct FormScreen: View {
  @State private var email = ""
  @State private var volume = 0.0
  @State private var pulls = 0

  var body: some View {
    List {
      Section("Account") {
        TextField("Email", text: $email, prompt: Text("name@example.com"))
        Slider(value: $volume) { Text("Volume") }
        Text("Inbox").badge(7)
      }
      Section("As written") { Text("\(email) \(Int(volume)), pulled \(pulls)") }.textCase(nil)
      Text(#"_Slanted_, __bold__, snake_case_key and \*starred\*"#)
      Text("^[\(3) fig](inflect: true)")
    }
    .refreshable { await MainActor.run { pulls += 1 } }
  }
}

struct GermanScreen: View {
  private let date = Date(timeIntervalSince1970: 1_700_000_000)

  var body: some View {
    VStack {
      Text(1234.5, format: .number)
      Text("\(1_234_567) and \(2.5, specifier: "%.1f") in \(date, format: .dateTime.month(.wide).year())")
      Text(date, style: .date)
    }
    .environment(\.locale, Locale(identifier: "de_DE"))
  }
}

struct ChatScreen: View {
  @State private var messages = (0..<60).map { "message \($0)" }

  var body: some View {
    ScrollViewReader { proxy in
      ScrollView { LazyVStack { ForEach(messages, id: \.self) { Text($0).padding() } } }
      Button("Latest") { proxy.scrollTo(messages.last, anchor: .bottom) }
    }
  }
}

private final class Calls: @unchecked Sendable {
  var names: Set<String> = []
  var rows = 0
}

private struct Noted: View {
  let name: String
  let calls: Calls

  var body: some View {
    calls.names.insert(name)
    return Text("inside \(name)")
  }
}

private struct CountedRows: View {
  let calls: Calls

  var body: some View {
    ForEach(0..<1, id: \.self) { _ in
      calls.rows += 1
      return Text("counted")
    }
  }
}

struct UnseenScreen: View {
  @State private var calls = Calls()
  @State private var report = ""
  @State private var tints = 0

  var body: some View {
    VStack {
      Text("masked").mask(Noted(name: "mask", calls: calls))
      Color.red.frame(width: 70, height: 10).visualEffect { [calls] effect, geometry in
        calls.names.insert("effect\(Int(geometry.size.width))")
        return effect
      }
      CountedRows(calls: calls).tint(Color(red: 1, green: 0, blue: 0))
      Button("Tint \(tints)") {
        calls.rows = 0
        tints += 1
      }
      Button("Report") { report = "\(calls.names.sorted().joined(separator: " ")), \(calls.rows) rows" }
      Text(report)
      List { Text("row").listRowBackground(Noted(name: "background", calls: calls)) }
    }
  }
}

private struct Avatar: Transferable {
  let hasBytes: Bool

  static var transferRepresentation: some TransferRepresentation {
    FileRepresentation<Self>(importedContentType: .image) { Avatar(hasBytes: try !Data(contentsOf: $0.file).isEmpty) }
  }
}

struct PhotoScreen: View {
  @State private var item: PhotosPickerItem?
  @State private var loaded = "nothing"

  var body: some View {
    VStack {
      PhotosPicker("Choose", selection: $item, matching: .images, preferredItemEncoding: .automatic)
      Text(loaded)
    }
    .onChange(of: item) { Task { loaded = (try? await describe()) ?? "failed" } }
  }

  private func describe() async throws -> String {
    let photo = try await item?.loadTransferable(type: Data.self).flatMap { UIImage(data: $0) }
    let image = try await item?.loadTransferable(type: Image.self)
    let avatar = try await item?.loadTransferable(type: Avatar.self)
    let url = try await item?.loadTransferable(type: URL.self)
    return [photo != nil, image != nil, avatar?.hasBytes == true, url != nil].description
  }
}

struct LimitScreen: View {
  @State private var selection = FamilyActivitySelection(includeEntireCategory: true)
  @State private var isPicking = false

  var body: some View {
    let copy = try? JSONDecoder().decode(FamilyActivitySelection.self, from: JSONEncoder().encode(selection))
    Button("\(selection.applications.count) apps, \(copy == selection ? "kept" : "lost")") { isPicking = true }
      .familyActivityPicker(isPresented: $isPicking, selection: $selection)
  }
}

private struct StayOnSite: WebPage.NavigationDeciding {
  func decidePolicy(for action: WebPage.NavigationAction, preferences: inout WebPage.NavigationPreferences) async
    -> WKNavigationActionPolicy
  { action.request.url?.host == "example.com" ? .allow : .cancel }
}

struct PageScreen: View {
  @State private var page = MainActor.assumeIsolated {
    WebPage(configuration: WebPage.Configuration(), navigationDecider: StayOnSite())
  }
  @State private var events = 0

  var body: some View {
    Text(MainActor.assumeIsolated { "\(page.title), \(events) events, \(page.backForwardList.backList.count) back" })
    WebView(page).task { @MainActor in
      var load = page.load(URL(string: "https://example.com/help")).makeAsyncIterator()
      while (try? await load.next()) != nil { events += 1 }
    }
  }
}
