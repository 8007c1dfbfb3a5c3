public protocol PreferenceKey {
  associatedtype Value
  static var defaultValue: Value { get }
  static func reduce(value: inout Value, nextValue: () -> Value)
}

extension PreferenceKey where Value: ExpressibleByNilLiteral {
  public static var defaultValue: Value { nil }
}

/// What a node does to one preference on its way up.
struct PreferenceWriter {
  let key: Any.Type
  /// `(inout Key.Value) -> Void`.
  let transform: Stored
}

/// Works out the preferences that are being read, once after any round of updates in which a writer changed.
enum Preferences {
  final class Reader: Resource {
    var refresh: (() -> Void)?
    override func release() { refresh = nil }
  }

  private static var readers: [Reader] = []
  private static var isPending = false

  static func changed() {
    if isPending || readers.isEmpty { return }
    isPending = true
    Scheduler.after {
      isPending = false
      readers.removeAll { $0.refresh == nil }
      for reader in readers { reader.refresh?() }
    }
  }

  static func read<Key: PreferenceKey>(_ key: Key.Type, below node: Node, _ receive: @escaping (Key.Value) -> Void) {
    let reader = node.state { Reader() }
    let isNew = reader.refresh == nil
    reader.refresh = { [unowned(unsafe) node] in
      receive(node.children.first?.flatMap { value(of: key, at: $0) } ?? Key.defaultValue)
    }
    guard isNew else { return }
    readers.append(reader)
    changed()
  }

  /// `nil` if nothing in the subtree writes it.
  private static func value<Key: PreferenceKey>(of key: Key.Type, at node: Node) -> Key.Value? {
    var result: Key.Value?
    for case let child? in node.children {
      guard let next = value(of: key, at: child) else { continue }
      if result == nil { result = next } else { Key.reduce(value: &result!) { next } }
    }
    guard let writer = node.preference, writer.key == key else { return result }
    var written = result ?? Key.defaultValue
    writer.transform[((inout Key.Value) -> Void).self](&written)
    return written
  }
}

extension Node {
  func writePreference<Key: PreferenceKey>(_ key: Key.Type, _ transform: @escaping (inout Key.Value) -> Void) {
    preference = PreferenceWriter(key: key, transform: Stored(transform))
    Preferences.changed()
  }

  /// Shows a view made from a preference, over or under the content.
  fileprivate func decorate<Key: PreferenceKey, Decoration: View>(
    with key: Key.Type, _ alignment: Alignment, isInFront: Bool, _ transform: @escaping (Key.Value) -> Decoration
  ) {
    let last = state { Memory() }
    let show = { [unowned(unsafe) self] (value: Key.Value) in
      last.value = Stored(value)
      aside(1, AnyView(tracking: { $0.child(0, transform(value)) }))
    }
    Preferences.read(key, below: self, show)
    show(last.value.map { $0[Key.Value.self] } ?? Key.defaultValue)
    wrap { [unowned(unsafe) self] in DecoratedBox($0, children[1]?.boxes ?? [], alignment, isInFront: isInFront) }
  }
}

@frozen public struct _PreferenceWritingModifier<Key: PreferenceKey>: ViewModifier, _SceneModifier {
  public typealias Body = Never
  public var value: Key.Value

  public init(key: Key.Type = Key.self, value: Key.Value) {
    self.value = value
  }

  public func _update<Modified: View>(_ node: _Node, _ content: Modified) {
    let value = value
    // The scheme is the whole screen's, so the views in it read it too.
    if Key.self == PreferredColorSchemeKey.self, let scheme = unsafeBitCast(value, to: ColorScheme?.self) {
      return node.child(0, content, in: colored(node, scheme))
    }
    node.child(0, content, in: Key.self == PreferredColorSchemeKey.self ? colored(node, nil) : node.environment)
    node.writePreference(Key.self) { $0 = value }
  }

  private func colored(_ node: Node, _ scheme: ColorScheme?) -> EnvironmentValues {
    node.environment(given: scheme) { $0.colorScheme = scheme ?? $0.colorScheme }
  }
}

@frozen public struct _PreferenceTransformModifier<Key: PreferenceKey>: ViewModifier {
  public typealias Body = Never
  public var transform: (inout Key.Value) -> Void

  public init(key: Key.Type = Key.self, transform: @escaping (inout Key.Value) -> Void) {
    self.transform = transform
  }

  public func _update<Modified: View>(_ node: _Node, _ content: Modified) {
    node.child(0, content)
    node.writePreference(Key.self, transform)
  }
}

@frozen public struct _PreferenceActionModifier<Key: PreferenceKey>: ViewModifier where Key.Value: Equatable {
  public typealias Body = Never
  public var action: (Key.Value) -> Void

  public init(action: @escaping (Key.Value) -> Void) {
    self.action = action
  }

  public func _update<Modified: View>(_ node: _Node, _ content: Modified) {
    node.child(0, content)
    let last = node.state { Memory() }
    let action = action
    Preferences.read(Key.self, below: node) { value in
      if let old = last.value, old[Key.Value.self] == value { return }
      last.value = Stored(value)
      action(value)
    }
  }
}

@frozen public struct _OverlayPreferenceModifier<Key: PreferenceKey, Overlay: View>: ViewModifier {
  public typealias Body = Never
  public var transform: (Key.Value) -> Overlay
  public var alignment: Alignment

  public init(alignment: Alignment, transform: @escaping (Key.Value) -> Overlay) {
    self.transform = transform
    self.alignment = alignment
  }

  public func _update<Modified: View>(_ node: _Node, _ content: Modified) {
    node.child(0, content)
    node.decorate(with: Key.self, alignment, isInFront: true, transform)
  }
}

@frozen public struct _BackgroundPreferenceModifier<Key: PreferenceKey, Overlay: View>: ViewModifier {
  public typealias Body = Never
  public var transform: (Key.Value) -> Overlay
  public var alignment: Alignment

  public init(alignment: Alignment, transform: @escaping (Key.Value) -> Overlay) {
    self.transform = transform
    self.alignment = alignment
  }

  public func _update<Modified: View>(_ node: _Node, _ content: Modified) {
    node.child(0, content)
    node.decorate(with: Key.self, alignment, isInFront: false, transform)
  }
}

/// The older way to read a preference. The value is looked for among the siblings of the view that reads it.
public struct _PreferenceValue<Key: PreferenceKey> {
  fileprivate let value: Key.Value

  public func _force<T: View>(_ transform: @escaping (Key.Value) -> T) -> _PreferenceReadingView<Key, T> {
    _PreferenceReadingView(value: self, transform: transform)
  }
}

@frozen public struct _PreferenceReadingView<Key: PreferenceKey, Content: View>: _PrimitiveView {
  public var value: _PreferenceValue<Key>
  public var transform: (Key.Value) -> Content

  public init(value: _PreferenceValue<Key>, transform: @escaping (Key.Value) -> Content) {
    self.value = value
    self.transform = transform
  }

  public func _update(_ node: _Node) { node.child(0, transform(value.value)) }
}

@frozen public struct _DelayedPreferenceView<Key: PreferenceKey, Content: View>: _PrimitiveView {
  public var transform: (_PreferenceValue<Key>) -> Content

  public init(transform: @escaping (_PreferenceValue<Key>) -> Content) {
    self.transform = transform
  }

  public func _update(_ node: _Node) {
    let last = node.state { Memory() }
    // Its content holds the writers, so showing a new value updates them. One round for each update of this view
    // keeps that from going on for ever.
    var isDue = true
    Preferences.read(Key.self, below: node) { [unowned(unsafe) node] value in
      last.value = Stored(value)
      if isDue { node.markDirty() }
      isDue = false
    }
    node.track { [unowned(unsafe) node] in
      node.child(0, transform(_PreferenceValue(value: last.value.map { $0[Key.Value.self] } ?? Key.defaultValue)))
    }
  }
}

extension PreferenceKey {
  public static func _delay<T: View>(_ transform: @escaping (_PreferenceValue<Self>) -> T) -> some View {
    _DelayedPreferenceView(transform: transform)
  }
}

public struct PreferredColorSchemeKey: PreferenceKey {
  public typealias Value = ColorScheme?
  public static func reduce(value: inout Value, nextValue: () -> Value) { value = value ?? nextValue() }
}

extension View {
  public func preference<K: PreferenceKey>(key: K.Type = K.self, value: K.Value) -> some View {
    modifier(_PreferenceWritingModifier<K>(value: value))
  }

  public func transformPreference<K: PreferenceKey>(
    _ key: K.Type = K.self, _ callback: @escaping (inout K.Value) -> Void
  ) -> some View {
    modifier(_PreferenceTransformModifier<K>(transform: callback))
  }

  public func onPreferenceChange<K: PreferenceKey>(
    _ key: K.Type = K.self, perform action: @escaping (K.Value) -> Void
  ) -> some View where K.Value: Equatable {
    modifier(_PreferenceActionModifier<K>(action: action))
  }

  public func overlayPreferenceValue<K: PreferenceKey, V: View>(
    _ key: K.Type, alignment: Alignment, @ViewBuilder _ transform: @escaping (K.Value) -> V
  ) -> some View {
    modifier(_OverlayPreferenceModifier<K, V>(alignment: alignment, transform: transform))
  }

  public func backgroundPreferenceValue<K: PreferenceKey, V: View>(
    _ key: K.Type, alignment: Alignment, @ViewBuilder _ transform: @escaping (K.Value) -> V
  ) -> some View {
    modifier(_BackgroundPreferenceModifier<K, V>(alignment: alignment, transform: transform))
  }

  public func overlayPreferenceValue<Key: PreferenceKey, T: View>(
    _ key: Key.Type, @ViewBuilder _ transform: @escaping (Key.Value) -> T
  ) -> some View {
    Key._delay { overlay($0._force(transform)) }
  }

  public func backgroundPreferenceValue<Key: PreferenceKey, T: View>(
    _ key: Key.Type, @ViewBuilder _ transform: @escaping (Key.Value) -> T
  ) -> some View {
    Key._delay { background($0._force(transform)) }
  }

  public func preferredColorScheme(_ colorScheme: ColorScheme?) -> some View {
    preference(key: PreferredColorSchemeKey.self, value: colorScheme)
  }
}
