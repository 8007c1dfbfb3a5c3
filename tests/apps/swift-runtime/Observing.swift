import Observation

/// As `@Observable` writes it.
@MainActor private final class Score: Observable {
  private let registrar = ObservationRegistrar()
  private var stored = 0

  var points: Int {
    get {
      registrar.access(self, keyPath: \.points)
      return stored
    }
    set { registrar.withMutation(of: self, keyPath: \.points) { stored = newValue } }
  }
}

@MainActor func checkObservations() async {
  let score = Score()
  let watcher = Task {
    var seen: [Int] = []
    for await points in Observations<Int, Never>.untilFinished({ score.points > 5 ? .finish : .next(score.points) }) {
      seen.append(points)
    }
    return seen
  }
  let endless = Task { await Observations<Int, Never> { score.points }.reduce(0) { count, _ in count + 1 } }
  for _ in 1...3 {
    try? await Task.sleep(for: .milliseconds(10))
    score.points += 1
    score.points += 1
  }
  expect(await watcher.value, "[0, 2, 4]")
  try? await Task.sleep(for: .milliseconds(10))
  endless.cancel()
  expect(await endless.value, "4")
}
