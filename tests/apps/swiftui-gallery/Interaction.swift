import SwiftUI

struct TouchScreen: View {
  @State private var last = "nothing"

  private func button(_ name: String) -> some View { Button(name) { last = name } }

  var body: some View {
    VStack(spacing: 20) {
      Text("last: \(last)")
      button("Faded").opacity(0)
      button("Hidden").hidden()
      button("Moved away").offset(x: 1000)
      button("Disabled").disabled(true)
      button("Covered").padding().overlay(Color.red)
      button("Outlined").padding().overlay(Rectangle().stroke(Color.red))
      button("Seen through").padding().overlay(Color.red.opacity(0.5).allowsHitTesting(false))
      VStack {
        Text("Outer")
        button("Inner")
      }
      .onTapGesture { last = "Outer" }
      Text("Hold").onLongPressGesture { last = "held" }
      Text("Twice").onTapGesture(count: 2) { last = "twice" }
      Text("Drag me along").padding().background(Color.gray)
        .gesture(DragGesture().onEnded { last = $0.translation.width < 0 ? "left" : "right" })
      Button(action: { last = "joined" }) {
        Text("First")
        Text("Second")
      }
      Text("Secret").accessibilityHidden(true)
    }
  }
}

struct ControlScreen: View {
  @State private var name = ""
  @State private var isOn = false
  @State private var size = "S"
  @State private var colour = 0
  @State private var count = 0
  @State private var share = 0.0
  @State private var submitted = "no"
  @FocusState private var isFocused: Bool

  var body: some View {
    Form {
      Text(verbatim: "\(name)|\(isOn)|\(size)|\(colour)|\(count)|\(Int(share))|\(submitted)|\(isFocused)")
      TextField("Name", text: $name).focused($isFocused).onSubmit { submitted = "yes" }
      Toggle("Gift", isOn: $isOn)
      Picker("Size", selection: $size) { ForEach(["S", "M"], id: \.self) { Text($0) } }
        .pickerStyle(SegmentedPickerStyle())
      Picker("Colour", selection: $colour) {
        Text("Red").tag(0)
        Text("Green").tag(1)
      }
      Stepper("Count", value: $count, in: 0...1)
      Slider(value: $share, in: 0...10, step: 5).accessibilityIdentifier("share")
      Menu("More") { Button("Focus") { isFocused = true }.accessibilityLabel("Start typing") }
    }
  }
}

struct ListScreen: View {
  @State private var numbers = Array(0..<100)
  @State private var query = ""

  var body: some View {
    ScrollViewReader { proxy in
      List {
        Button("To the end") { proxy.scrollTo(99) }
        Section("Numbers") {
          ForEach(numbers.filter { query.isEmpty || String($0) == query }, id: \.self) { Text("Number \($0)") }
            .onDelete { numbers.remove(atOffsets: $0) }
        }
      }
    }
    .searchable(text: $query)
  }
}

struct Ticket: Identifiable {
  let id: Int
}

struct TicketSheet: View {
  let ticket: Ticket
  @Environment(\.dismiss) private var dismiss

  var body: some View { Button("Close \(ticket.id)") { dismiss() } }
}

struct ModalScreen: View {
  @State private var sheet: Ticket?
  @State private var cover: Ticket?
  @State private var isAsking = false
  @State private var isConfirming = false
  @State private var name = ""
  @State private var status = "idle"

  var body: some View {
    VStack {
      Text(status)
      Button("Sheet") { sheet = Ticket(id: 1) }
      Button("Ask") { isAsking = true }
      Button("Confirm") { isConfirming = true }
    }
    .sheet(item: $sheet, onDismiss: { cover = Ticket(id: 2) }) { TicketSheet(ticket: $0) }
    .fullScreenCover(item: $cover) { TicketSheet(ticket: $0) }
    .alert("Who?", isPresented: $isAsking) {
      TextField("Name", text: $name)
      Button("Greet") { status = "Hello \(name)" }
    }
    .confirmationDialog("Sure?", isPresented: $isConfirming) {
      Button("Erase", role: .destructive) { status = "erased" }
    }
  }
}

private var hasMadeSecondTab = false

struct SecondTab: View {
  var body: some View {
    hasMadeSecondTab = true
    return TabView {
      Text("Page one")
      Text("Page two")
    }
    .tabViewStyle(PageTabViewStyle())
  }
}

struct ThirdTab: View {
  var body: some View {
    Text("Upper half")
    Text("Lower half")
  }
}

struct SevenTabs: View {
  @State private var tab = 0

  var body: some View {
    TabView(selection: $tab) {
      ForEach(0..<7) { number in Text(verbatim: "at \(tab)").tabItem { Text(verbatim: "Tab \(number)") } }
    }
  }
}

struct TabScreen: View {
  @State private var tab = "first"
  @State private var showsSeven = false

  var body: some View {
    TabView(selection: $tab) {
      VStack {
        Text(verbatim: "second made: \(hasMadeSecondTab)")
        Button("Seven") { showsSeven = true }
        Button("Seven, with no bar") {
          UITabBar.appearance().isHidden = true
          showsSeven = true
        }
        Text("x").gesture(DragGesture().onEnded { _ in tab = "second" })
        Button(action: { tab = "second" }) { HStack { Text("Go on") }.accessibilityElement(children: .combine) }
      }
      .tabItem { Text("First") }.tag("first")
      SecondTab().tabItem { Text("Second") }.tag("second")
      ThirdTab().tag("third").tabItem { Text("Third") }
    }
    .fullScreenCover(isPresented: $showsSeven) { SevenTabs() }
  }
}

/// SwiftUI in UIKit in SwiftUI.
struct Nested: UIViewControllerRepresentable {
  let count: Int

  func makeUIViewController(context: Context) -> UIHostingController<Text> { UIHostingController(rootView: Text("")) }

  func updateUIViewController(_ controller: UIHostingController<Text>, context: Context) {
    controller.rootView = Text("nested \(count)")
  }
}

struct NativeLabel: UIViewRepresentable {
  @Binding var count: Int

  func makeUIView(context: Context) -> UILabel { UILabel() }
  func updateUIView(_ label: UILabel, context: Context) { label.text = "native \(count)" }
}

struct HostingScreen: View {
  @State private var count = 0

  var body: some View {
    VStack {
      NativeLabel(count: $count)
      Nested(count: count)
      Button("More") { count += 1 }
    }
  }
}
