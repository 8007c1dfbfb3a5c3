public protocol DataStoreConfiguration {}

public struct ModelConfiguration: DataStoreConfiguration, Hashable, Identifiable, @unchecked Sendable {
  /// The device has no iCloud account, so nothing is ever synchronised.
  public struct CloudKitDatabase {
    public static var automatic: Self { Self() }
    public static var none: Self { Self() }
    public static func `private`(_ name: String) -> Self { Self() }
  }

  public struct GroupContainer {
    public static var automatic: Self { Self() }
    public static var none: Self { Self() }
    public static func identifier(_ name: String) -> Self { Self() }
  }

  public let name: String
  public let url: URL
  public let isStoredInMemoryOnly: Bool
  public var id: URL { url }

  public init(
    _ name: String? = nil, schema: Schema? = nil, isStoredInMemoryOnly: Bool = false, allowsSave: Bool = true,
    groupContainer: GroupContainer = .automatic, cloudKitDatabase: CloudKitDatabase = .automatic
  ) {
    self.name = name ?? "default"
    url = URL.applicationSupportDirectory.appendingPathComponent(self.name + ".store")
    self.isStoredInMemoryOnly = isStoredInMemoryOnly
  }

  public init(
    _ name: String? = nil, schema: Schema? = nil, url: URL, allowsSave: Bool = true,
    cloudKitDatabase: CloudKitDatabase = .automatic
  ) {
    (self.name, self.url, isStoredInMemoryOnly) = (name ?? "default", url, false)
  }

  public init(isStoredInMemoryOnly: Bool) { self.init(nil, isStoredInMemoryOnly: isStoredInMemoryOnly) }
  public init(for types: any PersistentModel.Type..., isStoredInMemoryOnly: Bool = false) {
    self.init(nil, isStoredInMemoryOnly: isStoredInMemoryOnly)
  }
}

public class ModelContainer: Equatable, @unchecked Sendable {
  public final let schema: Schema
  public var configurations: Set<ModelConfiguration>
  final let store: Store
  private lazy var main: ModelContext = {
    let context = ModelContext(self)
    context.autosaveEnabled = true
    return context
  }()

  public var mainContext: ModelContext { main }

  public init(
    for schema: Schema, migrationPlan: (any SchemaMigrationPlan.Type)? = nil, configurations: [ModelConfiguration]
  ) throws {
    (self.schema, self.configurations, store) = (
      schema, Set(configurations), try Store.open(configurations.first, schema)
    )
  }

  public convenience init(
    for schema: Schema, migrationPlan: (any SchemaMigrationPlan.Type)? = nil, configurations: ModelConfiguration...
  ) throws {
    try self.init(for: schema, migrationPlan: migrationPlan, configurations: configurations)
  }

  public convenience init(
    for types: any PersistentModel.Type..., migrationPlan: (any SchemaMigrationPlan.Type)? = nil,
    configurations: ModelConfiguration...
  ) throws {
    try self.init(for: Schema(types), migrationPlan: migrationPlan, configurations: configurations)
  }

  @_disfavoredOverload public init(for schema: Schema, configurations: [any DataStoreConfiguration]) throws {
    let configurations = configurations.compactMap { $0 as? ModelConfiguration }
    (self.schema, self.configurations, store) = (
      schema, Set(configurations), try Store.open(configurations.first, schema)
    )
  }

  @_disfavoredOverload public convenience init(
    for types: any PersistentModel.Type..., configurations: any DataStoreConfiguration...
  ) throws {
    try self.init(for: Schema(types), configurations: configurations)
  }

  public func deleteAllData() {
    for record in store.records { main.delete(record) }
    try? main.save()
  }

  public static func == (lhs: ModelContainer, rhs: ModelContainer) -> Bool { lhs === rhs }
}

/// The models of one file, which is JSON in the app's container. All contexts on it share the same objects.
final class Store {
  private struct Row: Codable {
    let entity: String
    let number: Int
    var values: [String: String] = [:]
    var links: [String: [Int]] = [:]
  }

  private static var opened: [URL: Store] = [:]

  private let url: URL?
  /// Each row as it was last written, by its number.
  private var encoded: [Int: Data] = [:]
  /// In the order of insertion.
  var records: [_Record] = []
  let changes = _Dependency()

  init(url: URL?) {
    self.url = url
  }

  static func open(_ configuration: ModelConfiguration?, _ schema: Schema) throws -> Store {
    let configuration = configuration ?? ModelConfiguration(isStoredInMemoryOnly: false)
    if configuration.isStoredInMemoryOnly { return Store(url: nil) }
    let url = configuration.url
    if let store = opened[url] { return store }
    let store = Store(url: url)
    if FileManager.default.fileExists(atPath: url.path) {
      store.load(try JSONDecoder().decode([Row].self, from: Data(contentsOf: url)), schema)
    }
    opened[url] = store
    return store
  }

  private func load(_ rows: [Row], _ schema: Schema) {
    // A schema takes in the types that its own are related to.
    var entities: [String: Entity] = [:]
    var pending = schema.types
    while let entity = pending.popLast().map(Entity.of) {
      if entities.updateValue(entity, forKey: entity.name) == nil { pending += entity.properties.compactMap(\.target) }
    }
    var byNumber: [Int: _Record] = [:]
    for row in rows { byNumber[row.number] = entities[row.entity].map { _Record($0, number: row.number) } }
    for row in rows {
      guard let record = byNumber[row.number] else { continue }
      for property in record.entity.properties {
        if let json = row.values[property.name] { record.slots[property.index] = .encoded(json) }
        if let links = row.links[property.name] {
          record.slots[property.index] = .related(links.compactMap { byNumber[$0] })
        }
      }
      records.append(record)
    }
  }

  func write() throws {
    guard let url else { return }
    var file = Data("[".utf8)
    for record in records {
      if file.count > 1 { file.append(UInt8(ascii: ",")) }
      if record.hasChanges || encoded[record.number] == nil { encoded[record.number] = try encode(record) }
      file.append(encoded[record.number] ?? Data())
    }
    file.append(UInt8(ascii: "]"))
    try FileManager.default.createDirectory(
      at: url.deletingLastPathComponent(), withIntermediateDirectories: true, attributes: nil)
    try file.write(to: url)
  }

  private func encode(_ record: _Record) throws -> Data {
    var row = Row(entity: record.entity.name, number: record.number)
    for property in record.entity.properties {
      if property.target == nil {
        row.values[property.name] = record.json(property)
      } else {
        row.links[property.name] = record.targets(property).map(\.number)
      }
    }
    return try JSONEncoder().encode(row)
  }
}
