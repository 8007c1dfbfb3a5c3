/// Gathers changes, and acts on them in the next turn of the main queue or before the next layout.
enum Scheduler {
  private static var dirty: [Node] = []
  private static var actions: [() -> Void] = []
  private static var isScheduled = false
  private static var isUpdating = false

  /// Rounds of one turn. Views that go on changing each other carry on in the next, so the device stays in control.
  private static let mostRounds = 32

  static func enqueue(_ node: Node) {
    dirty.append(node)
    schedule()
  }

  /// Runs `action` once the graph is up to date. All of the app's callbacks go through here.
  static func after(_ action: @escaping () -> Void) {
    actions.append(action)
    schedule()
  }

  /// Runs the bodies that are out of date, parents first, since they may update or remove their children.
  static func updateGraph() {
    if isUpdating { return }
    isUpdating = true
    for _ in 0..<mostRounds where !dirty.isEmpty {
      let nodes = dirty.sorted { $0.depth < $1.depth }
      dirty = []
      for node in nodes where node.isDirty && !node.isRemoved { node.rerun() }
    }
    isUpdating = false
  }

  private static func schedule() {
    if isScheduled { return }
    isScheduled = true
    DispatchQueue.main.async { flush() }
  }

  private static func flush() {
    for _ in 0..<mostRounds where !dirty.isEmpty || !actions.isEmpty {
      updateGraph()
      let due = actions
      actions = []
      for action in due { action() }
    }
    isScheduled = false
    if !dirty.isEmpty || !actions.isEmpty { schedule() }
  }
}

/// Reads without making the running body depend on what is read.
func untracked<Result>(_ work: () -> Result) -> Result {
  let outer = _Tracker.current
  _Tracker.current = nil
  defer { _Tracker.current = outer }
  return work()
}
