public protocol ObservableObject: AnyObject {
  associatedtype ObjectWillChangePublisher: Publisher = ObservableObjectPublisher
  where ObjectWillChangePublisher.Failure == Never

  var objectWillChange: ObjectWillChangePublisher { get }
}

public final class ObservableObjectPublisher: Publisher {
  public typealias Output = Void
  public typealias Failure = Never

  private let audience = Audience<Void, Never>()

  public init() {}
  public func send() { audience.send(()) }
  public func receive<S: Subscriber>(subscriber: S) where S.Failure == Never, S.Input == Void {
    audience.add(subscriber)
  }
}

extension ObservableObject where ObjectWillChangePublisher == ObservableObjectPublisher {
  public var objectWillChange: ObservableObjectPublisher { SynthesizedPublishers.publisher(of: self) }
}

/// The publishers of the objects that declare none, which have no field to keep one in.
private enum SynthesizedPublishers {
  private struct Entry {
    /// Tells the object from a later one at the same address.
    weak var object: AnyObject?
    let publisher = ObservableObjectPublisher()
  }

  private static var entries: [ObjectIdentifier: Entry] = [:]
  private static var countAfterSweep = 16

  static func publisher(of object: AnyObject) -> ObservableObjectPublisher {
    if let entry = entries[ObjectIdentifier(object)], entry.object != nil { return entry.publisher }
    if entries.count > 2 * countAfterSweep {
      entries = entries.filter { $0.value.object != nil }
      countAfterSweep = max(entries.count, 16)
    }
    let entry = Entry(object: object)
    entries[ObjectIdentifier(object)] = entry
    for mirror in sequence(first: Mirror(reflecting: object), next: \.superclassMirror) {
      // A wrapped property's field has its name after an underscore.
      for field in mirror.children where field.label?.utf8.first == UInt8(ascii: "_") {
        (field.value as? PublishedProperty)?.announceChanges(to: entry.publisher)
      }
    }
    return entry.publisher
  }
}
