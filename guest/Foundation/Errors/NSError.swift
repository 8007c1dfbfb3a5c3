// Errors between Swift and Objective-C. The Swift runtime looks up by name `_getErrorDefaultUserInfo`,
// `_bridgeNSErrorToError`, `_ObjectiveCBridgeableError` and CFError's conformance, which it uses for NSError too.

extension NSError: Error {
  @nonobjc public var _domain: String { domain }
  @nonobjc public var _code: Int { code }
  @nonobjc public var _userInfo: AnyObject? { userInfo as NSDictionary }
  @nonobjc public func _getEmbeddedNSError() -> AnyObject? { self }
}

extension CFError: Error {
  private var object: NSError { unsafeBitCast(self, to: NSError.self) }
  public var _domain: String { object.domain }
  public var _code: Int { object.code }
  public var _userInfo: AnyObject? { object._userInfo }
  public func _getEmbeddedNSError() -> AnyObject? { self }
}

/// What is thrown for a method that failed and gave no error.
enum _GenericObjCError: Error {
  case nilError
}

public func _convertNSErrorToError(_ error: NSError?) -> Error { error ?? _GenericObjCError.nilError }

public func _convertErrorToNSError(_ error: Error) -> NSError {
  // The runtime tells a real NSError by a field that the headless device's does not have, so it is never given one.
  unsafeDowncast(error._getEmbeddedNSError() ?? _bridgeErrorToNSError(error), to: NSError.self)
}

public func _getErrorDefaultUserInfo<T: Error>(_ error: T) -> AnyObject? {
  var info = (error as? CustomNSError)?.errorUserInfo ?? [:]
  if let error = error as? LocalizedError {
    let texts = [
      NSLocalizedDescriptionKey: error.errorDescription, NSLocalizedFailureReasonErrorKey: error.failureReason,
      NSLocalizedRecoverySuggestionErrorKey: error.recoverySuggestion, NSHelpAnchorErrorKey: error.helpAnchor,
    ]
    info.merge(texts.compactMapValues { $0 }) { given, _ in given }
  }
  return info as NSDictionary
}

extension Error {
  public var localizedDescription: String {
    if let embedded = _getEmbeddedNSError() as? NSError { return embedded.localizedDescription }
    if let text = (self as? LocalizedError)?.errorDescription { return text }
    return NSError(domain: _domain, code: _code, userInfo: _userInfo as? [String: Any]).localizedDescription
  }
}

public protocol RecoverableError: Error {
  var recoveryOptions: [String] { get }
  func attemptRecovery(optionIndex: Int, resultHandler handler: @escaping (Bool) -> Void)
  func attemptRecovery(optionIndex: Int) -> Bool
}

extension RecoverableError {
  public func attemptRecovery(optionIndex: Int, resultHandler handler: @escaping (Bool) -> Void) {
    handler(attemptRecovery(optionIndex: optionIndex))
  }
}

extension CustomNSError where Self: RawRepresentable, RawValue: FixedWidthInteger {
  public var errorCode: Int { Int(truncatingIfNeeded: rawValue) }
}

extension EncodingError: CustomNSError {
  public static var errorDomain: String { NSCocoaErrorDomain }
  public var errorCode: Int { CocoaError.coderInvalidValue.rawValue }
  public var errorDescription: String? { "The data couldn’t be written because it isn’t in the correct format." }
}

extension DecodingError: CustomNSError {
  private var isMissingValue: Bool {
    switch self {
    case .keyNotFound, .valueNotFound: true
    default: false
    }
  }

  public static var errorDomain: String { NSCocoaErrorDomain }
  public var errorCode: Int { (isMissingValue ? CocoaError.coderValueNotFound : CocoaError.coderReadCorrupt).rawValue }
  public var errorDescription: String? {
    "The data couldn’t be read because it " + (isMissingValue ? "is missing." : "isn’t in the correct format.")
  }
}
