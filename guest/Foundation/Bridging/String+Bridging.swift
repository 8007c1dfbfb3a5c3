extension String: _ObjectiveCBridgeable {
  public init(_ string: NSString) {
    let count = string.lengthOfBytes(using: Encoding.utf8.rawValue)
    if count > 0, let bytes = string.utf8String {
      self.init(decoding: UnsafeRawBufferPointer(start: bytes, count: count), as: UTF8.self)
    } else {
      // It is empty, or has half of a surrogate pair, which UTF-8 cannot hold.
      self.init(decoding: (0..<string.length).map(string.character(at:)), as: UTF16.self)
    }
  }

  public func _bridgeToObjectiveC() -> NSString {
    var text = self
    return text.withUTF8 { bytes in
      bytes.baseAddress.flatMap { NSString(bytes: $0, length: bytes.count, encoding: Encoding.utf8.rawValue) }
        ?? NSString()
    }
  }
  public static func _forceBridgeFromObjectiveC(_ source: NSString, result: inout String?) {
    result = _unconditionallyBridgeFromObjectiveC(source)
  }
  @discardableResult public static func _conditionallyBridgeFromObjectiveC(_ source: NSString, result: inout String?)
    -> Bool
  {
    result = String(source)
    return true
  }
  public static func _unconditionallyBridgeFromObjectiveC(_ source: NSString?) -> String {
    guard let source else { return String() }
    return String(source)
  }
}

extension NSString: _HasCustomAnyHashableRepresentation {
  @nonobjc public func _toCustomAnyHashable() -> AnyHashable? { AnyHashable(self as String) }
}

extension Substring: _ObjectiveCBridgeable {
  public func _bridgeToObjectiveC() -> NSString { String(self)._bridgeToObjectiveC() }
  public static func _forceBridgeFromObjectiveC(_ source: NSString, result: inout Substring?) {
    result = _unconditionallyBridgeFromObjectiveC(source)
  }
  @discardableResult public static func _conditionallyBridgeFromObjectiveC(_ source: NSString, result: inout Substring?)
    -> Bool
  {
    result = Substring(String(source))
    return true
  }
  public static func _unconditionallyBridgeFromObjectiveC(_ source: NSString?) -> Substring {
    guard let source else { return Substring() }
    return Substring(String(source))
  }
}

extension String: CVarArg {
  public var _cVarArgEncoding: [Int] { _bridgeToObjectiveC()._cVarArgEncoding }
}

extension NSString: ExpressibleByStringLiteral {
  @nonobjc public required convenience init(stringLiteral value: StaticString) { self.init(string: value.description) }
  @nonobjc public convenience init(format: __shared NSString, _ arguments: CVarArg...) {
    self.init(string: String(format: String(format), arguments: arguments))
  }
  @nonobjc public convenience init(format: __shared NSString, locale: Locale?, _ arguments: CVarArg...) {
    self.init(string: String(format: String(format), locale: locale, arguments: arguments))
  }
  public class func localizedStringWithFormat(_ format: NSString, _ arguments: CVarArg...) -> Self {
    unsafeDowncast(String(format: String(format), locale: .current, arguments: arguments) as NSString, to: Self.self)
  }
  public func appendingFormat(_ format: NSString, _ arguments: CVarArg...) -> NSString {
    appending(String(format: String(format), arguments: arguments)) as NSString
  }
}

extension NSString {
  @_disfavoredOverload @nonobjc public convenience init(string other: __shared NSString) {
    self.init(string: String(other))
  }
}

extension NSMutableString {
  public func appendFormat(_ format: NSString, _ arguments: CVarArg...) {
    append(String(format: String(format), arguments: arguments))
  }
}
