// A type's representations come down to a list of conversions to and from data, in the app's order of preference.

@_exported import UniformTypeIdentifiers

public protocol Transferable {
  associatedtype Representation: TransferRepresentation

  static var transferRepresentation: Representation { get }
}

/// `_conversions` is ours. The Swift runtime fills in the default for an app's own representation.
public protocol TransferRepresentation<Item>: Sendable {
  associatedtype Item: Transferable
  associatedtype Body: TransferRepresentation

  var body: Body { get }
  var _conversions: [_Conversion] { get }
}

extension TransferRepresentation {
  public var _conversions: [_Conversion] { body._conversions }
}

/// Between an item and data of one type. A direction that is not offered is `nil`.
public struct _Conversion: @unchecked Sendable {
  let contentType: UTType
  var exporting: ((Any) async throws -> Data)?
  var importing: ((Data) async throws -> Any)?
  var allowsExport: (Any) -> Bool = { _ in true }
  var fileName: (Any) -> String? = { _ in nil }
}

struct UnsupportedContentType: Error {}

extension Transferable {
  static var conversions: [_Conversion] { transferRepresentation._conversions }

  private var exports: [_Conversion] { Self.conversions.filter { $0.exporting != nil && $0.allowsExport(self) } }

  public static func importedContentTypes() -> [UTType] {
    conversions.filter { $0.importing != nil }.map(\.contentType)
  }
  public func importedContentTypes() -> [UTType] { Self.importedContentTypes() }

  public static func exportedContentTypes(visibility: TransferRepresentationVisibility = .all) -> [UTType] {
    conversions.filter { $0.exporting != nil }.map(\.contentType)
  }

  public func exportedContentTypes(_ visibility: TransferRepresentationVisibility = .all) -> [UTType] {
    exports.map(\.contentType)
  }

  public var suggestedFilename: String? { exports.lazy.compactMap { $0.fileName(self) }.first }

  public init(importing data: Data, contentType: UTType?) async throws {
    let fitting = Self.conversions.filter { contentType?.conforms(to: $0.contentType) ?? true }
    guard let importing = fitting.compactMap(\.importing).first else { throw UnsupportedContentType() }
    self = try await importing(data) as! Self
  }

  public init(importing file: URL, contentType: UTType?) async throws {
    let contentType = contentType ?? UTType(filenameExtension: file.pathExtension, conformingTo: .data)
    try await self.init(importing: Data(contentsOf: file), contentType: contentType)
  }

  public func exported(as contentType: UTType?) async throws -> Data {
    let fitting = exports.first { conversion in contentType.map(conversion.contentType.conforms) ?? true }
    guard let exporting = fitting?.exporting else { throw UnsupportedContentType() }
    return try await exporting(self)
  }
}

extension NSItemProvider {
  /// `nil` if it holds nothing that the type imports.
  public func _load<T: Transferable>(_ type: T.Type) async throws -> T? {
    let offered = registeredTypeIdentifiers.compactMap { UTType($0) }
    for wanted in T.importedContentTypes() {
      guard let contentType = offered.first(where: { $0.conforms(to: wanted) }) else { continue }
      let data: Data = try await withUnsafeThrowingContinuation { continuation in
        _ = loadDataRepresentation(for: contentType) { data, error in
          continuation.resume(with: data.map(Result.success) ?? .failure(error ?? UnsupportedContentType()))
        }
      }
      return try await T(importing: data, contentType: contentType)
    }
    return nil
  }

  public func loadTransferable<T: Transferable>(
    type: T.Type, completionHandler: @escaping @Sendable (Result<T, any Error>) -> Void
  ) -> Progress {
    Task.detached {
      do {
        completionHandler(try await self._load(type).map(Result.success) ?? .failure(UnsupportedContentType()))
      } catch {
        completionHandler(.failure(error))
      }
    }
    return Progress()
  }
}

extension Data: Transferable {
  public static var transferRepresentation: some TransferRepresentation {
    DataRepresentation<Self>(contentType: .data, exporting: { $0 }, importing: { $0 })
  }
}

extension String: Transferable {
  public static var transferRepresentation: some TransferRepresentation {
    DataRepresentation<Self>(
      contentType: .utf8PlainText, exporting: { Data($0.utf8) }, importing: { String(decoding: $0, as: UTF8.self) })
  }
}

extension URL: Transferable {
  public static var transferRepresentation: some TransferRepresentation {
    DataRepresentation<Self>(contentType: .url, exporting: { Data($0.absoluteString.utf8) }) { data in
      guard let url = URL(string: String(decoding: data, as: UTF8.self)) else { throw UnsupportedContentType() }
      return url
    }
  }
}

/// As plain text. Apple's also has rich text.
extension AttributedString: Transferable {
  public static var transferRepresentation: some TransferRepresentation {
    DataRepresentation<Self>(
      contentType: .utf8PlainText, exporting: { Data(String($0.characters).utf8) },
      importing: { AttributedString(String(decoding: $0, as: UTF8.self)) })
  }
}

extension Never: Transferable, TransferRepresentation {
  public typealias Item = Never

  public static var transferRepresentation: Never { fatalError("Never has no representation") }
  public var body: Never { switch self {} }
}
