import CoreTransferable
import Foundation

public struct PhotosPickerItem: Hashable, @unchecked Sendable {
  public struct EncodingDisambiguationPolicy: Hashable, Sendable {
    public static let automatic = Self()
    public static let current = Self()
    public static let compatible = Self()
  }

  public let itemIdentifier: String?
  /// `nil` for an item that the app made, which has nothing to load on iOS either.
  private let provider: NSItemProvider?

  public init(itemIdentifier: String) {
    self.itemIdentifier = itemIdentifier
    provider = nil
  }

  init(_ provider: NSItemProvider, identifier: String?) {
    itemIdentifier = identifier
    self.provider = provider
  }

  public var supportedContentTypes: [UTType] { provider?.registeredTypeIdentifiers.compactMap { UTType($0) } ?? [] }

  public func loadTransferable<T: Transferable>(type: T.Type) async throws -> T? { try await provider?._load(type) }

  @discardableResult public func loadTransferable<T: Transferable>(
    type: T.Type, completionHandler: @escaping @Sendable (Result<T?, any Error>) -> Void
  ) -> Progress {
    Task.detached {
      do {
        completionHandler(.success(try await loadTransferable(type: type)))
      } catch {
        completionHandler(.failure(error))
      }
    }
    return Progress()
  }
}
