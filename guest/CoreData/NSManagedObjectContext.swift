import Combine
@_exported import CoreData
@_exported import Foundation
import HeadlessDevice

extension NSManagedObjectContext {
  public enum ScheduledTaskType: Hashable, Sendable {
    case immediate, enqueued
  }

  public struct ConcurrencyType: RawRepresentable, Hashable {
    public let rawValue: NSManagedObjectContextConcurrencyType

    public init(rawValue: NSManagedObjectContextConcurrencyType) { self.rawValue = rawValue }
    public static let mainQueue = Self(rawValue: .mainQueueConcurrencyType)
    public static let privateQueue = Self(rawValue: .privateQueueConcurrencyType)
  }

  public enum NotificationKey: String {
    case insertedObjects = "inserted", updatedObjects = "updated", deletedObjects = "deleted"
    case refreshedObjects = "refreshed", invalidatedObjects = "invalidated", invalidatedAllObjects = "invalidatedAll"
    case insertedObjectIDs = "inserted_objectIDs", updatedObjectIDs = "updated_objectIDs", deletedObjectIDs =
      "deleted_objectIDs"
  }

  @nonobjc public static let willSaveObjectsNotification = Notification.Name.NSManagedObjectContextWillSave
  @nonobjc public static let didSaveObjectsNotification = Notification.Name.NSManagedObjectContextDidSave
  @nonobjc public static let didChangeObjectsNotification = Notification.Name.NSManagedObjectContextObjectsDidChange

  public convenience init(_ type: ConcurrencyType) { self.init(concurrencyType: type.rawValue) }

  public func fetch<T: NSFetchRequestResult>(_ request: NSFetchRequest<T>) throws -> [T] {
    try __fetch(unsafeDowncast(request, to: NSFetchRequest<AnyObject>.self)).map {
      guard let result = $0 as? T else {
        cydios_crash("NSArray element failed to match the Swift Array Element type \(T.self)")
      }
      return result
    }
  }

  public func count<T: NSFetchRequestResult>(for request: NSFetchRequest<T>) throws -> Int {
    var error: NSError?
    let count = __count(for: unsafeDowncast(request, to: NSFetchRequest<AnyObject>.self), error: &error)
    if let error { throw error }
    return count
  }

  public func performAndWait<T>(_ block: () throws -> T) rethrows -> T {
    try waiting(on: __performAndWait, for: block) { throw $0 }
  }

  public func perform<T>(schedule: ScheduledTaskType = .immediate, _ block: @escaping () throws -> T) async rethrows
    -> T
  {
    try await awaiting(on: __perform, for: block) { throw $0 }
  }
}

extension NSPersistentContainer {
  public func performBackgroundTask<T>(_ block: @escaping (NSManagedObjectContext) throws -> T) async rethrows -> T {
    let context = newBackgroundContext()
    return try await awaiting(on: context.__perform, for: { try block(context) }) { throw $0 }
  }
}

extension NSManagedObject: ObservableObject {}

extension NSPersistentStore {
  public struct StoreType: RawRepresentable, Hashable {
    public let rawValue: String

    public init(rawValue: String) { self.rawValue = rawValue }
    public static let sqlite = Self(rawValue: "SQLite")
    public static let binary = Self(rawValue: "Binary")
    public static let inMemory = Self(rawValue: "InMemory")
  }
}

extension NSPersistentStoreCoordinator {
  public func addPersistentStore(
    type: NSPersistentStore.StoreType, configuration: String? = nil, at url: URL, options: [AnyHashable: Any]? = nil
  ) throws -> NSPersistentStore {
    try addPersistentStore(withType: type.rawValue, configuration: configuration, url: url, options: options)
  }

  public func destroyPersistentStore(at url: URL, type: NSPersistentStore.StoreType, options: [AnyHashable: Any]? = nil)
    throws
  {
    try destroyPersistentStore(at: url, withType: type.rawValue, options: options)
  }
}

// Only an error that comes out of a closure parameter can be rethrown, which is what `rescue` is for.

private func waiting<T>(on queue: (() -> Void) -> Void, for work: () throws -> T, rescue: (Error) throws -> T) rethrows
  -> T
{
  var outcome = Result<T, Error>.failure(CancellationError())
  withoutActuallyEscaping(work) { work in run(on: queue) { outcome = Result(catching: work) } }
  return try value(of: outcome, rescue: rescue)
}

private func run(on queue: (() -> Void) -> Void, _ work: @escaping () -> Void) { queue(work) }

private func awaiting<T>(
  on queue: (@escaping () -> Void) -> Void, for work: @escaping () throws -> T, rescue: (Error) throws -> T
) async rethrows -> T {
  let outcome = await withUnsafeContinuation { continuation in
    queue { continuation.resume(returning: Result(catching: work)) }
  }
  return try value(of: outcome, rescue: rescue)
}

private func value<T>(of outcome: Result<T, Error>, rescue: (Error) throws -> T) rethrows -> T {
  switch outcome {
  case .success(let value): value
  case .failure(let error): try rescue(error)
  }
}
