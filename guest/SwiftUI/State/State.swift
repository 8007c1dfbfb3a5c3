/// Where a value lives that a binding can read and write.
@usableFromInline final class AnyLocation<Value> {
  let get: () -> Value
  let set: (Value) -> Void

  init(get: @escaping () -> Value, set: @escaping (Value) -> Void) {
    self.get = get
    self.set = set
  }

  /// A value of its own, whose readers are told when it changes.
  convenience init(storing initial: Value) {
    let stored = Stored(initial)
    let dependency = _Dependency()
    self.init(
      get: {
        dependency.read()
        return stored[Value.self]
      },
      set: { value in
        if stored.matches(value) || isSameText(stored[Value.self], value) { return }
        stored[Value.self] = value
        dependency.changed()
      })
  }
}

/// Apps filter a field's text by writing it back on every update, and count on equal text being no change.
private func isSameText<Value>(_ old: Value, _ new: Value) -> Bool {
  Value.self == String.self && unsafeBitCast(old, to: String.self) == unsafeBitCast(new, to: String.self)
}

@frozen @propertyWrapper public struct State<Value>: DynamicProperty {
  var _value: Value
  var _location: AnyLocation<Value>?

  public init(wrappedValue value: Value) {
    _value = value
  }

  public init(initialValue value: Value) {
    _value = value
  }

  public var wrappedValue: Value {
    get { _location.map { $0.get() } ?? _value }
    nonmutating set { _location?.set(newValue) }
  }

  public var projectedValue: Binding<Value> { _location.map(Binding.init(location:)) ?? .constant(_value) }

  public mutating func _install(in node: _Node) {
    let initial = _value
    _location = node.state { AnyLocation(storing: initial) }
  }
}

extension State where Value: ExpressibleByNilLiteral {
  public init() {
    _value = nil
  }
}

@frozen @propertyWrapper public struct Namespace: DynamicProperty {
  @frozen public struct ID: Hashable {
    var id: Int
  }

  var id: Int

  public init() {
    id = 0
  }

  public var wrappedValue: ID { ID(id: id) }

  public mutating func _install(in node: _Node) {
    id = Int(bitPattern: ObjectIdentifier(node))
  }
}

/// Text is always at its usual size, so nothing is scaled.
@propertyWrapper public struct ScaledMetric<Value: BinaryFloatingPoint>: DynamicProperty {
  private let value: Value

  public init(wrappedValue: Value, relativeTo textStyle: Font.TextStyle) {
    value = wrappedValue
  }

  public init(wrappedValue: Value) {
    value = wrappedValue
  }

  public var wrappedValue: Value { value }
  public mutating func _install(in node: _Node) {}
}
