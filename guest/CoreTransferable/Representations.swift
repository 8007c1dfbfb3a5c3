import Combine

/// A representation with no body.
public protocol _PrimitiveRepresentation: TransferRepresentation where Body == Never {}

extension _PrimitiveRepresentation {
  public var body: Never { fatalError("\(Self.self) has no body") }
}

public struct DataRepresentation<Item: Transferable>: _PrimitiveRepresentation {
  public let _conversions: [_Conversion]

  init(_ contentType: UTType, _ exporting: ((Item) async throws -> Data)?, _ importing: ((Data) async throws -> Item)?)
  {
    var conversion = _Conversion(contentType: contentType)
    if let exporting { conversion.exporting = { try await exporting($0 as! Item) } }
    if let importing { conversion.importing = { try await importing($0) } }
    _conversions = [conversion]
  }

  public init(
    contentType: UTType, exporting: @escaping @Sendable (Item) async throws -> Data,
    importing: @escaping @Sendable (Data) async throws -> Item
  ) {
    self.init(contentType, exporting, importing)
  }

  public init(exportedContentType: UTType, exporting: @escaping @Sendable (Item) async throws -> Data) {
    self.init(exportedContentType, exporting, nil)
  }

  public init(importedContentType: UTType, importing: @escaping @Sendable (Data) async throws -> Item) {
    self.init(importedContentType, nil, importing)
  }
}

public struct SentTransferredFile: Sendable {
  public let file: URL
  public let allowAccessingOriginalFile: Bool

  public init(_ file: URL, allowAccessingOriginalFile: Bool = false) {
    self.file = file
    self.allowAccessingOriginalFile = allowAccessingOriginalFile
  }
}

public struct ReceivedTransferredFile: Sendable {
  public let file: URL
  public let isOriginalFile: Bool
}

public struct FileRepresentation<Item: Transferable>: _PrimitiveRepresentation {
  public let _conversions: [_Conversion]

  private init(
    _ contentType: UTType, _ exporting: ((Item) async throws -> SentTransferredFile)?,
    _ importing: ((ReceivedTransferredFile) async throws -> Item)?
  ) {
    var conversion = _Conversion(contentType: contentType)
    if let exporting { conversion.exporting = { try await Data(contentsOf: exporting($0 as! Item).file) } }
    if let importing {
      // As on iOS, the file is gone once the closure has returned.
      conversion.importing = { data in
        let name = "\(UUID().uuidString).\(contentType.preferredFilenameExtension ?? "data")"
        let file = FileManager.default.temporaryDirectory.appendingPathComponent(name)
        try data.write(to: file)
        defer { try? FileManager.default.removeItem(at: file) }
        return try await importing(ReceivedTransferredFile(file: file, isOriginalFile: false))
      }
    }
    _conversions = [conversion]
  }

  public init(
    contentType: UTType, shouldAttemptToOpenInPlace: Bool = false,
    exporting: @escaping @Sendable (Item) async throws -> SentTransferredFile,
    importing: @escaping @Sendable (ReceivedTransferredFile) async throws -> Item
  ) {
    self.init(contentType, exporting, importing)
  }

  public init(
    exportedContentType: UTType, shouldAllowToOpenInPlace: Bool = false,
    exporting: @escaping @Sendable (Item) async throws -> SentTransferredFile
  ) {
    self.init(exportedContentType, exporting, nil)
  }

  public init(
    importedContentType: UTType, shouldAttemptToOpenInPlace: Bool = false,
    importing: @escaping @Sendable (ReceivedTransferredFile) async throws -> Item
  ) {
    self.init(importedContentType, nil, importing)
  }
}

public struct ProxyRepresentation<Item: Transferable, ProxyRepresentation: Transferable>: _PrimitiveRepresentation {
  public let _conversions: [_Conversion]

  private init(
    to proxy: ((Item) async throws -> ProxyRepresentation)?, from item: ((ProxyRepresentation) async throws -> Item)?
  ) {
    _conversions = ProxyRepresentation.conversions.map { inner in
      var conversion = _Conversion(contentType: inner.contentType)
      if let proxy, let exporting = inner.exporting {
        conversion.exporting = { try await exporting(proxy($0 as! Item)) }
      }
      if let item, let importing = inner.importing {
        conversion.importing = { try await item(importing($0) as! ProxyRepresentation) }
      }
      return conversion
    }
  }

  public init(exporting: @escaping @Sendable (Item) throws -> ProxyRepresentation) {
    self.init(to: exporting, from: nil)
  }

  public init(exporting: @escaping @Sendable (Item) async throws -> ProxyRepresentation) {
    self.init(to: exporting, from: nil)
  }

  public init(importing: @escaping @Sendable (ProxyRepresentation) throws -> Item) {
    self.init(to: nil, from: importing)
  }

  public init(importing: @escaping @Sendable (ProxyRepresentation) async throws -> Item) {
    self.init(to: nil, from: importing)
  }

  public init(
    exporting: @escaping @Sendable (Item) throws -> ProxyRepresentation,
    importing: @escaping @Sendable (ProxyRepresentation) async throws -> Item
  ) {
    self.init(to: exporting, from: importing)
  }

  public init(
    exporting: @escaping @Sendable (Item) async throws -> ProxyRepresentation,
    importing: @escaping @Sendable (ProxyRepresentation) async throws -> Item
  ) {
    self.init(to: exporting, from: importing)
  }

  public init(
    exporting: @escaping @Sendable (Item) throws -> ProxyRepresentation,
    importing: @escaping @Sendable (ProxyRepresentation) throws -> Item
  ) {
    self.init(to: exporting, from: importing)
  }
}

public struct CodableRepresentation<Item: Transferable & Codable, Encoder: TopLevelEncoder, Decoder: TopLevelDecoder>:
  _PrimitiveRepresentation
where Encoder.Output == Data, Decoder.Input == Data {
  public let _conversions: [_Conversion]

  public init(for itemType: Item.Type = Item.self, contentType: UTType, encoder: Encoder, decoder: Decoder) {
    let data = DataRepresentation(contentType, { try encoder.encode($0) }, { try decoder.decode(itemType, from: $0) })
    _conversions = data._conversions
  }

  public init(for itemType: Item.Type = Item.self, contentType: UTType)
  where Encoder == JSONEncoder, Decoder == JSONDecoder {
    self.init(contentType: contentType, encoder: JSONEncoder(), decoder: JSONDecoder())
  }
}

public struct TupleTransferRepresentation<Item: Transferable, Value: Sendable>: _PrimitiveRepresentation {
  public let _conversions: [_Conversion]

  public init(_ value: Value) {
    let parts = Mirror(reflecting: value).children.compactMap { $0.value as? any TransferRepresentation }
    _conversions = parts.flatMap { $0._conversions }
  }
}

/// An app has its other methods compiled in.
@resultBuilder public struct TransferRepresentationBuilder<Item: Transferable> {
  public static func buildExpression<Encoder, Decoder>(_ content: CodableRepresentation<Item, Encoder, Decoder>)
    -> CodableRepresentation<Item, Encoder, Decoder>
  { content }

  @_alwaysEmitIntoClient public static func buildBlock<Content: TransferRepresentation>(_ content: Content) -> Content
  where Content.Item == Item { content }
}

/// Every receiver here is in the app's own process, and so sees all representations.
public struct TransferRepresentationVisibility: Equatable, Sendable {
  private let name: String

  public static let all = Self(name: "all"), team = Self(name: "team"), ownProcess = Self(name: "ownProcess")
}

public struct _ConditionalTransferRepresentation<Base: TransferRepresentation>: _PrimitiveRepresentation {
  public typealias Item = Base.Item

  public private(set) var _conversions: [_Conversion]

  fileprivate init(_ base: Base, change: (inout _Conversion) -> Void) {
    _conversions = base._conversions
    for index in _conversions.indices { change(&_conversions[index]) }
  }
}

extension TransferRepresentation {
  public func visibility(_ visibility: TransferRepresentationVisibility) -> some TransferRepresentation<Item> { self }

  public func suggestedFileName(_ name: @escaping @Sendable (Item) -> String?) -> some TransferRepresentation<Item> {
    _ConditionalTransferRepresentation(self) { conversion in conversion.fileName = { name($0 as! Item) } }
  }

  public func suggestedFileName(_ name: String) -> some TransferRepresentation<Item> { suggestedFileName { _ in name } }

  public func exportingCondition(_ condition: @escaping @Sendable (Item) -> Bool)
    -> _ConditionalTransferRepresentation<Self>
  {
    _ConditionalTransferRepresentation(self) { conversion in conversion.allowsExport = { condition($0 as! Item) } }
  }
}
