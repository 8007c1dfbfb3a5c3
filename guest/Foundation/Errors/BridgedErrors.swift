// The protocols by which an NSError of some domain is caught as a Swift type.

public protocol _ObjectiveCBridgeableError: Error {
  init?(_bridgedNSError: __shared NSError)
}

public func _bridgeNSErrorToError<T: _ObjectiveCBridgeableError>(_ error: NSError, out: UnsafeMutablePointer<T>) -> Bool
{
  guard let bridged = T(_bridgedNSError: error) else { return false }
  out.initialize(to: bridged)
  return true
}

/// The compiler makes an `@objc` enum that is an `Error` conform.
public protocol _BridgedNSError: _ObjectiveCBridgeableError, RawRepresentable, Hashable
where RawValue: FixedWidthInteger {
  static var _nsErrorDomain: String { get }
}

extension _BridgedNSError {
  public var _domain: String { Self._nsErrorDomain }
  public var _code: Int { Int(truncatingIfNeeded: rawValue) }
  public func hash(into hasher: inout Hasher) { hasher.combine(_code) }

  public init?(_bridgedNSError error: __shared NSError) {
    guard error.domain == Self._nsErrorDomain else { return nil }
    self.init(rawValue: RawValue(truncatingIfNeeded: error.code))
  }
}

/// A struct around an NSError, such as `URLError`. The compiler makes one for each `NS_ERROR_ENUM`.
public protocol _BridgedStoredNSError: _ObjectiveCBridgeableError, CustomNSError, Hashable {
  associatedtype Code: _ErrorCodeProtocol, RawRepresentable where Code.RawValue: FixedWidthInteger

  var _nsError: NSError { get }
  init(_nsError error: NSError)
}

extension _BridgedStoredNSError {
  public init(_ code: Code, userInfo: [String: Any] = [:]) {
    self.init(
      _nsError: NSError(domain: Self.errorDomain, code: Int(truncatingIfNeeded: code.rawValue), userInfo: userInfo))
  }

  public init?(_bridgedNSError error: NSError) {
    guard error.domain == Self.errorDomain else { return nil }
    self.init(_nsError: error)
  }

  public var code: Code { required(Code(rawValue: Code.RawValue(truncatingIfNeeded: _nsError.code)), from: _nsError) }
  public var userInfo: [String: Any] { _nsError.userInfo }
  public var errorCode: Int { _nsError.code }
  public var errorUserInfo: [String: Any] { _nsError.userInfo }
  public func _getEmbeddedNSError() -> AnyObject? { _nsError }
  public func hash(into hasher: inout Hasher) { hasher.combine(_nsError.code) }
  public static func == (lhs: Self, rhs: Self) -> Bool { lhs._nsError.isEqual(rhs._nsError) }
}
