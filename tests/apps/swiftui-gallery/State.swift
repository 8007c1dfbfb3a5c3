import SwiftUI

struct Counter: View {
  let name: String
  @State private var count = 0

  var body: some View { Button("\(name) \(count)") { count += 1 } }
}

struct StateScreen: View {
  @State private var isShown = true
  @State private var generation = 0
  @State private var order = ["a", "b"]
  @State private var log: [String] = []

  var body: some View {
    VStack {
      Counter(name: "kept")
      if isShown {
        Counter(name: "branch").onAppear { log.append("in") }.onDisappear { log.append("out") }
      }
      Counter(name: "keyed").id(generation)
      ForEach(order, id: \.self) { Counter(name: $0) }
      Button("Flip") { isShown.toggle() }
      Button("Rekey") { generation += 1 }
      Button("Reverse") { order.reverse() }
      Text(log.joined(separator: " ")).accessibilityIdentifier("log")
    }
    .onChange(of: generation) { old, new in log.append("\(old)>\(new)") }
    .task {
      try? await Task.sleep(nanoseconds: 100_000_000)
      log.append("task")
    }
  }
}

/// Written out as `@Observable` expands.
final class Pair: Observable {
  private let registrar = ObservationRegistrar()
  private var values = (left: 0, right: 0)

  var left: Int {
    get {
      registrar.access(self, keyPath: \.left)
      return values.left
    }
    set { registrar.withMutation(of: self, keyPath: \.left) { values.left = newValue } }
  }

  var right: Int {
    get {
      registrar.access(self, keyPath: \.right)
      return values.right
    }
    set { registrar.withMutation(of: self, keyPath: \.right) { values.right = newValue } }
  }
}

private var leftRuns = 0

struct LeftReader: View {
  @Environment(Pair.self) private var pair

  var body: some View {
    leftRuns += 1
    return Text("left \(pair.left), run \(leftRuns)")
  }
}

struct Total: PreferenceKey {
  static let defaultValue = 0
  static func reduce(value: inout Int, nextValue: () -> Int) { value += nextValue() }
}

struct ObservingScreen: View {
  @State private var pair = Pair()
  @State private var total = 0

  var body: some View {
    VStack {
      LeftReader().preference(key: Total.self, value: 1000)
      Text("right \(pair.right)").preference(key: Total.self, value: pair.right)
      Text("total \(total)")
      Button("Left") { pair.left += 1 }
      Button("Right") { pair.right += 1 }
    }
    .environment(pair)
    .onPreferenceChange(Total.self) { total = $0 }
  }
}
