// The device's user has bought nothing.

/// Waits until the task is cancelled.
func never<Element>() async -> Element? {
  var iterator = AsyncStream<Element> { _ in }.makeAsyncIterator()
  return await iterator.next()
}

@frozen public enum VerificationResult<SignedType> {
  public enum VerificationError: Error, Hashable {
    case revokedCertificate, invalidCertificateChain, invalidDeviceVerification, invalidEncoding, invalidSignature,
      missingRequiredProperties
  }

  case unverified(SignedType, VerificationError)
  case verified(SignedType)

  public var unsafePayloadValue: SignedType {
    switch self {
    case .unverified(let value, _), .verified(let value): value
    }
  }

  public var payloadValue: SignedType {
    get throws {
      if case .unverified(_, let error) = self { throw error }
      return unsafePayloadValue
    }
  }
}

extension VerificationResult: Sendable where SignedType: Sendable {}

public struct Transaction: Identifiable, Hashable, Sendable {
  public struct Transactions: AsyncSequence, Sendable {
    public typealias Element = VerificationResult<Transaction>

    public struct AsyncIterator: AsyncIteratorProtocol {
      fileprivate let isEndless: Bool

      public mutating func next() async -> VerificationResult<Transaction>? { isEndless ? await never() : nil }
    }

    fileprivate var isEndless = false

    public func makeAsyncIterator() -> AsyncIterator { AsyncIterator(isEndless: isEndless) }
  }

  public let id: UInt64
  public let originalID: UInt64
  public let productID: String
  public let productType: Product.ProductType
  public let purchaseDate: Date
  public let originalPurchaseDate: Date
  public let expirationDate: Date?
  public let revocationDate: Date?
  public let isUpgraded: Bool

  public static var all: Transactions { Transactions() }
  public static var unfinished: Transactions { Transactions() }
  public static var currentEntitlements: Transactions { Transactions() }
  public static var updates: Transactions { Transactions(isEndless: true) }
  public static func latest(for productID: String) async -> VerificationResult<Transaction>? { nil }
  public static func currentEntitlement(for productID: String) async -> VerificationResult<Transaction>? { nil }
  public func finish() async {}
}
