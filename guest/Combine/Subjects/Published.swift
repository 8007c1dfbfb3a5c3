protocol PublishedProperty {
  func announceChanges(to publisher: ObservableObjectPublisher)
}

@propertyWrapper public struct Published<Value> {
  fileprivate final class Storage {
    private(set) var value: Value
    lazy var audience = Audience<Value, Never>()
    var objectWillChange: ObservableObjectPublisher?
    /// The subscriptions of `assign(to:)`, which last as long as the property.
    var assignments: [AnyCancellable] = []

    init(_ value: Value) { self.value = value }

    /// Subscribers hear of a value before the property has it.
    func set(_ newValue: Value) {
      objectWillChange?.send()
      audience.send(newValue)
      value = newValue
    }
  }

  public struct Publisher: Combine.Publisher {
    public typealias Output = Value
    public typealias Failure = Never

    fileprivate let storage: Storage

    public func receive<S: Subscriber>(subscriber: S) where Value == S.Input, S.Failure == Never {
      storage.audience.add(subscriber) { storage.value }
    }
  }

  private let storage: Storage

  public init(wrappedValue: Value) { storage = Storage(wrappedValue) }
  public init(initialValue: Value) { storage = Storage(initialValue) }

  @available(*, unavailable, message: "@Published is only available on properties of classes")
  public var wrappedValue: Value {
    get { storage.value }
    set { storage.set(newValue) }
  }

  /// The setter is there so that the publisher can be passed `inout` to `assign(to:)`.
  public var projectedValue: Publisher {
    mutating get { Publisher(storage: storage) }
    set {}
  }

  public static subscript<EnclosingSelf: AnyObject>(_enclosingInstance object: EnclosingSelf,
    wrapped wrappedKeyPath: ReferenceWritableKeyPath<EnclosingSelf, Value>,
    storage storageKeyPath: ReferenceWritableKeyPath<EnclosingSelf, Published<Value>>
  ) -> Value {
    get { object[keyPath: storageKeyPath].storage.value }
    set { object[keyPath: storageKeyPath].storage.set(newValue) }
  }
}

extension Published: PublishedProperty {
  func announceChanges(to publisher: ObservableObjectPublisher) { storage.objectWillChange = publisher }
}

extension Publisher where Failure == Never {
  public func assign(to published: inout Published<Output>.Publisher) {
    let assignment = sink { [weak storage = published.storage] in storage?.set($0) }
    published.storage.assignments.append(assignment)
  }
}
