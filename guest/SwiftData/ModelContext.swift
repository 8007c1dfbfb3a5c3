import Dispatch
import HeadlessDevice

public struct FetchDescriptor<T: PersistentModel> {
  public var predicate: Predicate<T>?
  public var sortBy: [SortDescriptor<T>]
  public var fetchLimit: Int?
  public var fetchOffset: Int?
  public var includePendingChanges = true
  public var propertiesToFetch: [PartialKeyPath<T>] = []
  public var relationshipKeyPathsForPrefetching: [PartialKeyPath<T>] = []

  public init(predicate: Predicate<T>? = nil, sortBy: [SortDescriptor<T>] = []) {
    (self.predicate, self.sortBy) = (predicate, sortBy)
  }
}

public class ModelContext: Equatable {
  public static let willSave = Notification.Name("_SwiftDataModelsWillSaveInContextNotificationPrivate")
  public static let didSave = Notification.Name("_SwiftDataModelsChangedInContextNotificationPrivate")

  public var container: ModelContainer
  public var autosaveEnabled = false
  public var undoManager: UndoManager? {
    didSet { if undoManager != nil { cydios_gap("SwiftData ModelContext.undoManager") } }
  }
  public private(set) var hasChanges = false
  private var isSaveDue = false
  private var store: Store { container.store }

  public init(_ container: ModelContainer) {
    self.container = container
  }

  public static func == (lhs: ModelContext, rhs: ModelContext) -> Bool { lhs === rhs }

  public func insert<T: PersistentModel>(_ model: T) { insert(model.record) }
  public func delete<T: PersistentModel>(_ model: T) { delete(model.record) }

  public func delete<T: PersistentModel>(
    model: T.Type, where predicate: Predicate<T>? = nil, includeSubclasses: Bool = true
  ) throws {
    for model in try fetch(FetchDescriptor(predicate: predicate)) { delete(model) }
  }

  final func insert(_ record: _Record) {
    guard record.context == nil, !store.records.contains(where: { $0 === record }) else { return }
    (record.context, record.isDeleted) = (self, false)
    store.records.append(record)
    for property in record.entity.properties {
      for related in record.targets(property) where !related.isDeleted { insert(related) }
    }
    didChange()
  }

  /// A deleted model keeps its own values, since a view may be updated once more before it goes.
  final func delete(_ record: _Record) {
    if record.isDeleted { return }
    (record.context, record.isDeleted) = (nil, true)
    store.records.removeAll { $0 === record }
    for property in record.entity.properties where property.relationship?.deleteRule == .cascade {
      for related in record.targets(property) { delete(related) }
    }
    for other in store.records {
      for property in other.entity.properties where property.target == record.entity.type {
        other.unlink(property, record)
      }
    }
    didChange()
  }

  final func didChange() {
    hasChanges = true
    store.changes.changed()
    guard autosaveEnabled, !isSaveDue else { return }
    isSaveDue = true
    DispatchQueue.main.async { [self] in
      isSaveDue = false
      try? save()
    }
  }

  public func save() throws {
    guard hasChanges || store.records.contains(where: \.hasChanges) else { return }
    mergeDuplicates()
    try store.write()
    hasChanges = false
    for record in store.records { record.hasChanges = false }
    NotificationCenter.default.post(name: Self.didSave, object: self)
  }

  /// A model whose unique attribute has the value of an older one's replaces it.
  private func mergeDuplicates() {
    var keys: Set<String> = []
    let newestFirst = store.records.reversed()
    for record in newestFirst.filter(\.hasChanges) + newestFirst.filter({ !$0.hasChanges }) where !record.isDeleted {
      for property in record.entity.properties where property.options.contains(.unique) {
        let key = "\(record.entity.name).\(property.name)=\(record.json(property) ?? "")"
        if !keys.insert(key).inserted { delete(record) }
      }
    }
  }

  public func transaction(block: () throws -> Void) throws {
    try block()
    try save()
  }

  public func rollback() {
    if hasChanges { cydios_gap("SwiftData ModelContext.rollback") }
  }

  public func processPendingChanges() {}

  public func fetch<T: PersistentModel>(_ descriptor: FetchDescriptor<T>) throws -> [T] {
    let entity = Entity.of(T.self)
    var models: [T] = []
    for record in store.records where record.entity === entity {
      record.context = record.context ?? self
      let model = record.model as! T
      if try descriptor.predicate?.evaluate(model) != false { models.append(model) }
    }
    if !descriptor.sortBy.isEmpty {
      models.sort { one, other in
        descriptor.sortBy.lazy.map { $0.compare(one, other) }.first { $0 != .orderedSame } == .orderedAscending
      }
    }
    let limit = descriptor.fetchLimit.flatMap { $0 > 0 ? $0 : nil }
    return Array(models.dropFirst(descriptor.fetchOffset ?? 0).prefix(limit ?? .max))
  }

  public func fetchCount<T: PersistentModel>(_ descriptor: FetchDescriptor<T>) throws -> Int {
    try fetch(descriptor).count
  }

  public func fetchIdentifiers<T: PersistentModel>(_ descriptor: FetchDescriptor<T>) throws -> [PersistentIdentifier] {
    try fetch(descriptor).map(\.persistentModelID)
  }

  public func enumerate<T: PersistentModel>(
    _ descriptor: FetchDescriptor<T>, batchSize: Int = 5000, allowEscapingMutations: Bool = false,
    block: (T) throws -> Void
  ) throws {
    for model in try fetch(descriptor) { try block(model) }
  }

  public func registeredModel<T: PersistentModel>(for identifier: PersistentIdentifier) -> T? {
    store.records.first { $0.number == identifier.number }?.model as? T
  }

  public func model(for identifier: PersistentIdentifier) -> any PersistentModel {
    guard let record = store.records.first(where: { $0.number == identifier.number }) else {
      cydios_unsupported("SwiftData ModelContext.model(for:) of a model that is not stored")
    }
    return record.model
  }

  /// Makes the running body depend on all that is stored, for `@Query`.
  public final func _observeStore() { store.changes.read() }
}
