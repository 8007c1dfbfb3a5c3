import CoreData

extension EnvironmentValues {
  public var managedObjectContext: NSManagedObjectContext {
    get { self[.managedObjectContext] ?? NSManagedObjectContext(concurrencyType: .mainQueueConcurrencyType) }
    set { self.set(.managedObjectContext, newValue) }
  }
}

/// A view's fetch request, and its results until the context changes.
private final class Fetch: Resource {
  private(set) var request: NSFetchRequest<any NSFetchRequestResult>?
  private var context: NSManagedObjectContext?
  private var cached: [AnyObject]?
  private var observers: [any NSObjectProtocol] = []
  private let changes = _Dependency()
  /// Whether the view has changed the request, which then stays as it made it.
  private var isAdjusted = false

  func connect(_ request: NSFetchRequest<any NSFetchRequestResult>, to new: NSManagedObjectContext) {
    if !isAdjusted, request !== self.request { (self.request, cached) = (request, nil) }
    guard new !== context else { return }
    release()
    context = new
    observers = ["NSObjectsChangedInManagingContextNotification", "NSManagingContextDidSaveChangesNotification"].map {
      name in
      NotificationCenter.default.addObserver(forName: Notification.Name(name), object: nil, queue: nil) {
        [weak self] _ in self?.refresh()
      }
    }
  }

  var results: [AnyObject] {
    changes.read()
    if cached == nil, let request { cached = (try? context?.fetch(request))?.map { $0 as AnyObject } }
    return cached ?? []
  }

  func adjust(_ change: (NSFetchRequest<any NSFetchRequestResult>) -> Void) {
    if let request { change(request) }
    isAdjusted = true
    refresh()
  }

  private func refresh() {
    cached = nil
    changes.changed()
  }

  override func release() {
    for observer in observers { NotificationCenter.default.removeObserver(observer) }
    observers = []
  }
}

public struct FetchedResults<Result: NSFetchRequestResult>: RandomAccessCollection {
  fileprivate let fetch: Fetch?
  fileprivate let objects: [AnyObject]

  public var startIndex: Int { 0 }
  public var endIndex: Int { objects.count }
  public subscript(position: Int) -> Result { unsafeBitCast(objects[position], to: Result.self) }

  public var nsSortDescriptors: [NSSortDescriptor] {
    get { fetch?.request?.sortDescriptors ?? [] }
    nonmutating set { fetch?.adjust { $0.sortDescriptors = newValue } }
  }

  public var nsPredicate: NSPredicate? {
    get { fetch?.request?.predicate }
    nonmutating set { fetch?.adjust { $0.predicate = newValue } }
  }
}

@propertyWrapper public struct FetchRequest<Result: NSFetchRequestResult> {
  private let request: NSFetchRequest<any NSFetchRequestResult>
  private var fetch: Fetch?
  /// Asked late, since a view may be made before its model is loaded.
  private var entity: (() -> NSEntityDescription)?
  /// The order that Swift's sort descriptors give, which the store does not know.
  private var isBefore: ((AnyObject, AnyObject) -> Bool)?

  public var wrappedValue: FetchedResults<Result> {
    let objects = fetch?.results ?? []
    return FetchedResults(fetch: fetch, objects: isBefore.map { objects.sorted(by: $0) } ?? objects)
  }
}

extension FetchRequest: DynamicProperty {
  public mutating func _install(in node: _Node) {
    if let entity { request.entity = entity() }
    fetch = node.state { Fetch() }
    fetch?.connect(request, to: node.environment.managedObjectContext)
  }
}

extension FetchRequest {
  public init(fetchRequest: NSFetchRequest<Result>, animation: Animation? = nil) {
    request = unsafeDowncast(fetchRequest, to: NSFetchRequest<any NSFetchRequestResult>.self)
  }

  public init(fetchRequest: NSFetchRequest<Result>, transaction: Transaction) { self.init(fetchRequest: fetchRequest) }

  public init(
    entity: NSEntityDescription, sortDescriptors: [NSSortDescriptor], predicate: NSPredicate? = nil,
    animation: Animation? = nil
  ) {
    request = NSFetchRequest()
    request.entity = entity
    request.sortDescriptors = sortDescriptors
    request.predicate = predicate
  }
}

extension FetchRequest where Result: NSManagedObject {
  public init(sortDescriptors: [NSSortDescriptor], predicate: NSPredicate? = nil, animation: Animation? = nil) {
    request = NSFetchRequest()
    request.sortDescriptors = sortDescriptors
    request.predicate = predicate
    entity = { Result.entity() }
  }

  public init(sortDescriptors: [SortDescriptor<Result>], predicate: NSPredicate? = nil, animation: Animation? = nil) {
    self.init(sortDescriptors: [NSSortDescriptor](), predicate: predicate)
    isBefore = { one, other in
      let (one, other) = (unsafeDowncast(one, to: Result.self), unsafeDowncast(other, to: Result.self))
      return sortDescriptors.lazy.map { $0.compare(one, other) }.first { $0 != .orderedSame } == .orderedAscending
    }
  }
}
