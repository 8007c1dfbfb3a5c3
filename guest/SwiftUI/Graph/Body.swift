/// What a node keeps of a view that has a body.
private final class BodyState {
  var input: Stored?
  /// The input with its dynamic properties filled in, as the body last saw it.
  var installed: Stored?
  var body: Stored?
  var environment: EnvironmentValues?
  var isForced = false
}

extension Node {
  /// Runs a body, unless the value and all that the body read are as they were.
  ///
  /// `isForced` is for a body that takes an argument, which may have changed.
  func evaluate<Value, Body: View>(_ value: Value, isForced: Bool = false, body: @escaping (Value) -> Body) {
    let state = state { BodyState() }
    let isSame = !isForced && state.input?.matches(value) == true
    if isSame && !isDirty && state.environment?.isSame(as: environment) == true { return }
    if !isSame { state.input = Stored(value) }
    state.environment = environment
    state.isForced = !isSame
    if let gate = environment.gate, !gate.isOpen {
      return gate.hold(self) { [unowned(unsafe) self] in run(state, body) }
    }
    run(state, body)
  }

  private func run<Value, Body: View>(_ state: BodyState, _ body: @escaping (Value) -> Body) {
    track { [unowned(unsafe) self] in
      var value = state.input![Value.self]
      install(&value)
      if isDirty || state.isForced || state.installed?.matches(value) != true {
        state.isForced = false
        state.body = Stored(body(value))
        state.installed = Stored(value)
      }
      child(0, state.body![Body.self])
    }
  }

  /// Connects a value's `@State` and its kin to this node.
  func install<Value>(_ value: inout Value) {
    let properties = TypeInfo.of(Value.self).dynamicProperties
    if properties.isEmpty { return }
    withUnsafeMutablePointer(to: &value) { pointer in
      for property in properties { property.type.install(at: UnsafeMutableRawPointer(pointer) + property.offset, self) }
    }
  }
}

/// Holds back the bodies in a tab until it is first shown, since they may start work or make objects.
final class Gate {
  private(set) var isOpen = false
  /// The page of a navigation stack that its tab view is on.
  weak var page: Page?
  /// The tab's tag and badge, which last while its content is several views or none.
  var traits = Traits.none
  private var held: [(node: Node, run: () -> Void)] = []

  func hold(_ node: Node, _ run: @escaping () -> Void) {
    held.removeAll { $0.node === node }
    held.append((node, run))
    node.isHeld = true
  }

  func open() {
    isOpen = true
    let waiting = held
    held = []
    for (node, run) in waiting where !node.isRemoved {
      node.isHeld = false
      run()
    }
  }
}

public protocol DynamicProperty {
  mutating func update()
  mutating func _install(in node: _Node)
}

extension DynamicProperty {
  public mutating func update() {}

  /// The app's own property wrappers are made of ours.
  public mutating func _install(in node: _Node) {
    node.install(&self)
    update()
  }

  fileprivate static func install(at pointer: UnsafeMutableRawPointer, _ node: Node) {
    pointer.assumingMemoryBound(to: Self.self).pointee._install(in: node)
  }
}
