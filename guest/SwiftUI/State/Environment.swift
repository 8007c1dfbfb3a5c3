/// The keys of SwiftUI's own environment values. An app's keys are the addresses of their types.
enum EnvironmentSlot: UInt {
  case font = 1
  case foregroundColor, accentColor, tint, tintColor, backgroundStyle, backgroundMaterial, colorScheme
  case lineLimit, lineSpacing, minimumScaleFactor, allowsTightening, multilineTextAlignment, truncationMode, textCase
  case imageScale, symbolRenderingMode, symbolVariants, controlSize, buttonBorderShape, contentTransition
  case locale, calendar, timeZone, layoutDirection, dynamicTypeSize, sizeCategory, legibilityWeight, displayScale
  case horizontalSizeClass, verticalSizeClass, scenePhase, redactionReasons, headerProminence, badgeProminence
  case listRowSpacing, listSectionSpacing, minListRowHeight, minListHeaderHeight, menuIndicator, menuOrder
  case navigationIndicator, textContentType, disableAutocorrection, isScrollEnabled, editMode, managedObjectContext
  case openURL, dismiss, refresh, search, defaultAppStorage, focus, submit, keyboardType
  case buttonStyle, toggleStyle, labelStyle, pickerStyle, textFieldStyle, progressViewStyle, listStyle, tabViewStyle
  case datePickerStyle, hidesLabels, scrollReader
  case groupBoxStyle, labeledContentStyle, disclosureGroupStyle, menuStyle, formStyle, gaugeStyle, controlGroupStyle
  case scrollHook, searchExtras, searchAroundStack
  case symbolVariableValueMode, symbolColorRenderingMode, allowedDynamicRange, backgroundProminence, sidebarRowSize
  case scrollDismissesKeyboardMode, verticalScrollIndicatorVisibility, horizontalScrollIndicatorVisibility
  case verticalScrollBounceBehavior, horizontalScrollBounceBehavior, appearsActive, isFocusEffectEnabled
  case contentTransitionAddsDrawingGroup, isGroupedList, isGroupedHeader, isTextCaseChosen
  /// Marks where the values that a destination has inherited end.
  case inherited
  case presenter, page, selection, splitColumn
}

public protocol EnvironmentKey {
  associatedtype Value
  static var defaultValue: Value { get }
  static func _valuesEqual(_ lhs: Value, _ rhs: Value) -> Bool
}

extension EnvironmentKey {
  public static func _valuesEqual(_ lhs: Value, _ rhs: Value) -> Bool { false }
}

extension EnvironmentKey where Value: Equatable {
  public static func _valuesEqual(_ lhs: Value, _ rhs: Value) -> Bool { lhs == rhs }
}

struct ObjectKey<Object>: Hashable {}

/// A list that is only ever added to at its head, so that two are the same if their heads are.
public struct EnvironmentValues: CustomStringConvertible {
  final class Entry {
    let key: UInt
    let value: Stored
    let next: Entry?
    /// Whether a destination has it only from where it was declared, which iOS may not give it.
    let isDoubtful: Bool

    init(key: UInt, value: Stored, next: Entry?, isDoubtful: Bool = false) {
      self.isDoubtful = isDoubtful
      self.key = key
      self.value = value
      self.next = next
    }
  }

  /// Where a view stands, which decides the default look of controls.
  enum Setting: UInt8 { case plain, list, bar, menu }

  fileprivate(set) var head: Entry?
  var gate: Gate?
  /// How many rows a `ForEach` makes at a time, directly inside a lazy container. Elsewhere 0, for all.
  var lazyBatch: UInt8 = 0
  /// The axis of the stack that the view stands directly in.
  var stackAxis: Axis?
  var setting = Setting.plain
  var isInScrollView = false
  fileprivate var isDisabled = false

  public init() {}

  public var description: String { "EnvironmentValues" }

  public var isEnabled: Bool {
    get { !isDisabled }
    set { isDisabled = !newValue }
  }

  /// For the content of a container that is not lazy.
  var contained: EnvironmentValues {
    var inner = self
    inner.lazyBatch = 0
    inner.stackAxis = nil
    return inner
  }

  func stacked(_ axis: Axis?, lazyBatch: UInt8 = 0) -> EnvironmentValues {
    var inner = self
    inner.lazyBatch = isInScrollView ? lazyBatch : 0
    inner.stackAxis = axis
    return inner
  }

  func within(_ setting: Setting) -> EnvironmentValues {
    var inner = contained
    inner.setting = setting
    return inner
  }

  /// For a screen of its own.
  var detached: EnvironmentValues {
    var inner = within(.plain)
    inner.isInScrollView = false
    return inner
  }

  func isSame(as other: EnvironmentValues) -> Bool {
    head === other.head && gate === other.gate && lazyBatch == other.lazyBatch && setting == other.setting
      && isInScrollView == other.isInScrollView && isDisabled == other.isDisabled && stackAxis == other.stackAxis
  }

  private func find(_ key: UInt) -> Stored? { entry(key)?.value }

  private func entry(_ key: UInt) -> Entry? {
    var entry = head
    while let current = entry {
      if current.key == key { return current }
      entry = current.next
    }
    return nil
  }

  private mutating func add<Value>(_ key: UInt, _ value: Value) {
    head = Entry(key: key, value: Stored(value), next: head)
  }

  /// A slot holds one type, and `Value` must be that type.
  subscript<Value>(slot: EnvironmentSlot) -> Value? { find(slot.rawValue)?[Value?.self] }

  mutating func set<Value>(_ slot: EnvironmentSlot, _ value: Value?) { add(slot.rawValue, value) }

  public subscript<Key: EnvironmentKey>(key: Key.Type) -> Key.Value {
    get { find(address(of: key)).map { $0[Key.Value.self] } ?? Key.defaultValue }
    set { add(address(of: key), newValue) }
  }

  subscript<Object>(object _: ObjectKey<Object>) -> Object? {
    get {
      guard let found = entry(address(of: Object.self)) else { return nil }
      if found.isDoubtful { Gap.note(Self.doubt(Object.self)) }
      return found.value[Object?.self]
    }
    set { add(address(of: Object.self), newValue) }
  }

  /// Under its own class, which is not known until the app runs. Every optional object has the same layout.
  mutating func publish(_ object: AnyObject) { add(address(of: type(of: object)), Optional(object)) }

  func isDoubtful(_ type: Any.Type) -> Bool { entry(address(of: type))?.isDoubtful == true }

  static func doubt(_ type: Any.Type) -> String {
    "whether a destination gets the environment object \(type) from inside its navigation stack"
  }

  subscript<Object>(required key: ObjectKey<Object>) -> Object {
    if isDoubtful(Object.self) { endWithNoVerdict(Self.doubt(Object.self)) }
    guard let object = self[object: key] else {
      crashApp("No Observable object of type \(Object.self) found: an ancestor must call environment(_:)")
    }
    return object
  }

  public subscript<T: AnyObject & Observable>(objectType: T.Type) -> T? {
    get { self[object: ObjectKey<T>()] }
    set { self[object: ObjectKey<T>()] = newValue }
  }

  /// Adds the app's own values and objects that `inner` has on top of `outer`, for a navigation destination.
  ///
  /// On iOS a destination is a child of its stack. It is known to get what surrounds a link to it, but not to pass that on
  /// to a further destination, nor to get what surrounds a `navigationDestination`. An object that comes only in one of
  /// those ways may be missing there, which is a crash, so to use it ends the test with no verdict.
  mutating func addAppValues(of inner: EnvironmentValues, above outer: EnvironmentValues, isLink: Bool) {
    var entries: [(entry: Entry, isDoubtful: Bool)] = []
    var isPassedOn = false
    var entry = inner.head
    while let current = entry, current !== outer.head {
      if current.key == EnvironmentSlot.inherited.rawValue { isPassedOn = true }
      if current.key > EnvironmentSlot.splitColumn.rawValue { entries.append((current, isPassedOn || !isLink)) }
      entry = current.next
    }
    for (entry, isDoubtful) in entries.reversed() {
      let isAlsoOutside = outer.entry(entry.key)?.isDoubtful == false
      head = Entry(key: entry.key, value: entry.value, next: head, isDoubtful: isDoubtful && !isAlsoOutside)
    }
    set(.inherited, true)
  }
}

/// The environment that a node last made, kept so that its children can tell when nothing has changed.
private final class Derived {
  var base: EnvironmentValues?
  var input: Stored?
  var result = EnvironmentValues()
}

extension Stored {
  /// A body makes these types afresh each time, so their bytes always differ. Taking that for a change would update all
  /// that is under a `tint`, which is often the whole app.
  fileprivate func isEquivalent<Value>(to value: Value) -> Bool {
    if matches(value) { return true }
    return withUnsafePointer(to: value) { pointer in
      let new = UnsafeRawPointer(pointer)
      if Value.self == Color?.self { return self[Color?.self] == new.load(as: Color?.self) }
      if Value.self == Locale.self { return self[Locale.self] == new.load(as: Locale.self) }
      guard Value.self == AnyShapeStyle?.self else { return false }
      return self[AnyShapeStyle?.self]?._opacity == new.load(as: AnyShapeStyle?.self)?._opacity
    }
  }
}

extension Node {
  func environment<Input>(
    from base: EnvironmentValues? = nil, given input: Input, _ change: (inout EnvironmentValues) -> Void
  ) -> EnvironmentValues {
    let derived = state { Derived() }
    let base = base ?? environment
    if derived.base?.isSame(as: base) != true || derived.input?.isEquivalent(to: input) != true {
      derived.base = base
      derived.input = Stored(input)
      derived.result = base
      change(&derived.result)
    }
    return derived.result
  }

  func environment<Value>(setting slot: EnvironmentSlot, to value: Value) -> EnvironmentValues {
    environment(given: value) { $0.set(slot, value) }
  }

  /// For the modules that extend SwiftUI.
  public var _environment: EnvironmentValues { environment }
}

@frozen @propertyWrapper public struct Environment<Value>: DynamicProperty {
  @frozen @usableFromInline enum Content {
    case keyPath(KeyPath<EnvironmentValues, Value>)
    case value(Value)
  }

  var content: Content

  public init(_ keyPath: KeyPath<EnvironmentValues, Value>) {
    content = .keyPath(keyPath)
  }

  public var wrappedValue: Value {
    switch content {
    case .value(let value): value
    case .keyPath(let keyPath): EnvironmentValues()[keyPath: keyPath]
    }
  }

  public func error() -> Never { crashApp("Environment<\(Value.self)> was read outside a view") }

  public mutating func _install(in node: _Node) {
    if case .keyPath(let keyPath) = content { content = .value(node.environment[keyPath: keyPath]) }
  }
}

/// The key path to each type of object. One made afresh would make each view that holds it look changed.
private var objectPaths: [UInt: AnyKeyPath] = [:]

extension Environment {
  private init(objectPath make: () -> KeyPath<EnvironmentValues, Value>) {
    let path = objectPaths[address(of: Value.self)] ?? make()
    objectPaths[address(of: Value.self)] = path
    content = .keyPath(unsafeDowncast(path, to: KeyPath<EnvironmentValues, Value>.self))
  }

  public init(_ objectType: Value.Type) where Value: AnyObject, Value: Observable {
    self.init(objectPath: { \.[required: ObjectKey<Value>()] })
  }

  public init<T: AnyObject & Observable>(_ objectType: T.Type) where Value == T? {
    self.init(objectPath: { \.[object: ObjectKey<T>()] })
  }
}

@frozen public struct _EnvironmentKeyWritingModifier<Value>: ViewModifier, _SceneModifier {
  public typealias Body = Never
  public var keyPath: WritableKeyPath<EnvironmentValues, Value>
  public var value: Value

  public init(keyPath: WritableKeyPath<EnvironmentValues, Value>, value: Value) {
    self.keyPath = keyPath
    self.value = value
  }

  public func _update<Modified: View>(_ node: _Node, _ content: Modified) {
    node.child(0, content, in: node.environment(given: value) { $0[keyPath: keyPath] = value })
  }
}

@frozen public struct _EnvironmentKeyTransformModifier<Value>: ViewModifier, _SceneModifier {
  public typealias Body = Never
  public var keyPath: WritableKeyPath<EnvironmentValues, Value>
  public var transform: (inout Value) -> Void

  public init(keyPath: WritableKeyPath<EnvironmentValues, Value>, transform: @escaping (inout Value) -> Void) {
    self.keyPath = keyPath
    self.transform = transform
  }

  public func _update<Modified: View>(_ node: _Node, _ content: Modified) {
    var value = node.environment[keyPath: keyPath]
    transform(&value)
    node.child(0, content, in: node.environment(given: value) { $0[keyPath: keyPath] = value })
  }
}

extension View {
  public func environment<V>(_ keyPath: WritableKeyPath<EnvironmentValues, V>, _ value: V) -> some View {
    modifier(_EnvironmentKeyWritingModifier(keyPath: keyPath, value: value))
  }

  public func environment<T: AnyObject & Observable>(_ object: T?) -> some View {
    modified { node, content in node.child(0, content, in: node.environment(given: object) { $0[T.self] = object }) }
  }

  public func transformEnvironment<V>(
    _ keyPath: WritableKeyPath<EnvironmentValues, V>, transform: @escaping (inout V) -> Void
  ) -> some View {
    modifier(_EnvironmentKeyTransformModifier(keyPath: keyPath, transform: transform))
  }

  public func disabled(_ disabled: Bool) -> some View { transformEnvironment(\.isEnabled) { $0 = $0 && !disabled } }
}
