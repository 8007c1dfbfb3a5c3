// The bridges of swift-foundation's types, where its own stand on parts of Apple's Foundation that are private.

extension Data: _ObjectiveCBridgeable, ReferenceConvertible {
  public typealias ReferenceType = NSData

  public init(referencing reference: __shared NSData) {
    self = reference.length == 0 ? Data() : Data(bytes: reference.bytes, count: reference.length)
  }

  public func _bridgeToObjectiveC() -> NSData { withUnsafeBytes { NSData(bytes: $0.baseAddress, length: $0.count) } }
  public static func _forceBridgeFromObjectiveC(_ source: NSData, result: inout Data?) {
    result = _unconditionallyBridgeFromObjectiveC(source)
  }
  @discardableResult public static func _conditionallyBridgeFromObjectiveC(_ source: NSData, result: inout Data?)
    -> Bool
  {
    result = Data(referencing: source)
    return true
  }
  public static func _unconditionallyBridgeFromObjectiveC(_ source: NSData?) -> Data {
    guard let source else { return Data() }
    return Data(referencing: source)
  }
}

extension NSData: _HasCustomAnyHashableRepresentation {
  @nonobjc public func _toCustomAnyHashable() -> AnyHashable? { AnyHashable(self as Data) }
}

extension UUID: _ObjectiveCBridgeable, ReferenceConvertible {
  public typealias ReferenceType = NSUUID

  public func _bridgeToObjectiveC() -> NSUUID { NSUUID(uuidString: uuidString) ?? NSUUID() }
  public static func _forceBridgeFromObjectiveC(_ source: NSUUID, result: inout UUID?) {
    result = _unconditionallyBridgeFromObjectiveC(source)
  }
  @discardableResult public static func _conditionallyBridgeFromObjectiveC(_ source: NSUUID, result: inout UUID?)
    -> Bool
  {
    result = UUID(uuidString: source.uuidString)
    return result != nil
  }
  public static func _unconditionallyBridgeFromObjectiveC(_ source: NSUUID?) -> UUID {
    guard let source else { return UUID() }
    return required(UUID(uuidString: source.uuidString), from: source)
  }
}

extension NSUUID: _HasCustomAnyHashableRepresentation {
  @nonobjc public func _toCustomAnyHashable() -> AnyHashable? { AnyHashable(self as UUID) }
}

extension URL: _ObjectiveCBridgeable, ReferenceConvertible {
  public typealias ReferenceType = NSURL

  public func _bridgeToObjectiveC() -> NSURL {
    required(NSURL(string: relativeString, relativeTo: baseURL), from: relativeString as NSString)
  }
  public static func _forceBridgeFromObjectiveC(_ source: NSURL, result: inout URL?) {
    result = _unconditionallyBridgeFromObjectiveC(source)
  }
  @discardableResult public static func _conditionallyBridgeFromObjectiveC(_ source: NSURL, result: inout URL?) -> Bool
  {
    result = URL(unchecked: source.relativeString, relativeTo: source.baseURL)
    return result != nil
  }
  public static func _unconditionallyBridgeFromObjectiveC(_ source: NSURL?) -> URL {
    guard let source else { return URL(fileURLWithPath: "/") }
    return required(URL(unchecked: source.relativeString, relativeTo: source.baseURL), from: source)
  }
}

extension NSURL: _HasCustomAnyHashableRepresentation {
  @nonobjc public func _toCustomAnyHashable() -> AnyHashable? { AnyHashable(self as URL) }
}

extension URLComponents: _ObjectiveCBridgeable, ReferenceConvertible {
  public typealias ReferenceType = NSURLComponents

  public func _bridgeToObjectiveC() -> NSURLComponents {
    string.flatMap(NSURLComponents.init(string:)) ?? NSURLComponents()
  }
  public static func _forceBridgeFromObjectiveC(_ source: NSURLComponents, result: inout URLComponents?) {
    result = _unconditionallyBridgeFromObjectiveC(source)
  }
  @discardableResult public static func _conditionallyBridgeFromObjectiveC(
    _ source: NSURLComponents, result: inout URLComponents?
  ) -> Bool {
    result = source.string.flatMap(URLComponents.init(string:)) ?? URLComponents()
    return true
  }
  public static func _unconditionallyBridgeFromObjectiveC(_ source: NSURLComponents?) -> URLComponents {
    guard let source else { return URLComponents() }
    return source.string.flatMap(URLComponents.init(string:)) ?? URLComponents()
  }
}

extension URLQueryItem: _ObjectiveCBridgeable, ReferenceConvertible {
  public typealias ReferenceType = NSURLQueryItem

  public func _bridgeToObjectiveC() -> NSURLQueryItem { NSURLQueryItem(name: name, value: value) }
  public static func _forceBridgeFromObjectiveC(_ source: NSURLQueryItem, result: inout URLQueryItem?) {
    result = _unconditionallyBridgeFromObjectiveC(source)
  }
  @discardableResult public static func _conditionallyBridgeFromObjectiveC(
    _ source: NSURLQueryItem, result: inout URLQueryItem?
  ) -> Bool {
    result = URLQueryItem(name: source.name, value: source.value)
    return true
  }
  public static func _unconditionallyBridgeFromObjectiveC(_ source: NSURLQueryItem?) -> URLQueryItem {
    guard let source else { return URLQueryItem(name: "", value: nil) }
    return URLQueryItem(name: source.name, value: source.value)
  }
}

extension IndexPath: _ObjectiveCBridgeable, ReferenceConvertible {
  public typealias ReferenceType = NSIndexPath

  public func _bridgeToObjectiveC() -> NSIndexPath {
    var indexes = Array(self)
    return NSIndexPath(indexes: &indexes, length: count)
  }
  public static func _forceBridgeFromObjectiveC(_ source: NSIndexPath, result: inout IndexPath?) {
    result = _unconditionallyBridgeFromObjectiveC(source)
  }
  @discardableResult public static func _conditionallyBridgeFromObjectiveC(
    _ source: NSIndexPath, result: inout IndexPath?
  ) -> Bool {
    result = IndexPath(indexes: (0..<source.length).map(source.index(atPosition:)))
    return true
  }
  public static func _unconditionallyBridgeFromObjectiveC(_ source: NSIndexPath?) -> IndexPath {
    guard let source else { return IndexPath() }
    return IndexPath(indexes: (0..<source.length).map(source.index(atPosition:)))
  }
}

extension NSIndexPath: _HasCustomAnyHashableRepresentation {
  @nonobjc public func _toCustomAnyHashable() -> AnyHashable? { AnyHashable(self as IndexPath) }
}

extension Locale: _ObjectiveCBridgeable, ReferenceConvertible {
  public typealias ReferenceType = NSLocale

  public func _bridgeToObjectiveC() -> NSLocale {
    (_locale as? DeviceLocale)?.object ?? NSLocale(localeIdentifier: identifier)
  }
  public static func _forceBridgeFromObjectiveC(_ source: NSLocale, result: inout Locale?) {
    result = _unconditionallyBridgeFromObjectiveC(source)
  }
  @discardableResult public static func _conditionallyBridgeFromObjectiveC(_ source: NSLocale, result: inout Locale?)
    -> Bool
  {
    result = Locale(identifier: source.localeIdentifier)
    return true
  }
  public static func _unconditionallyBridgeFromObjectiveC(_ source: NSLocale?) -> Locale {
    guard let source else { return .current }
    return Locale(identifier: source.localeIdentifier)
  }
}

extension TimeZone: _ObjectiveCBridgeable, ReferenceConvertible {
  public typealias ReferenceType = NSTimeZone

  public func _bridgeToObjectiveC() -> NSTimeZone {
    (_tz as? DeviceTimeZone)?.object ?? NSTimeZone(forSecondsFromGMT: secondsFromGMT())
  }
  public static func _forceBridgeFromObjectiveC(_ source: NSTimeZone, result: inout TimeZone?) {
    result = _unconditionallyBridgeFromObjectiveC(source)
  }
  @discardableResult public static func _conditionallyBridgeFromObjectiveC(
    _ source: NSTimeZone, result: inout TimeZone?
  ) -> Bool {
    result = TimeZone(identifier: source.name) ?? TimeZone(secondsFromGMT: source.secondsFromGMT) ?? .gmt
    return true
  }
  public static func _unconditionallyBridgeFromObjectiveC(_ source: NSTimeZone?) -> TimeZone {
    guard let source else { return .current }
    return TimeZone(identifier: source.name) ?? TimeZone(secondsFromGMT: source.secondsFromGMT) ?? .gmt
  }
}

extension Calendar: _ObjectiveCBridgeable, ReferenceConvertible {
  public typealias ReferenceType = NSCalendar

  private init(copying calendar: NSCalendar) {
    self.init(identifier: Identifier(identifierString: calendar.calendarIdentifier.rawValue) ?? .gregorian)
    locale = calendar.locale
    timeZone = calendar.timeZone
    firstWeekday = calendar.firstWeekday
    minimumDaysInFirstWeek = calendar.minimumDaysInFirstWeek
  }

  public func _bridgeToObjectiveC() -> NSCalendar {
    let calendar = required(
      NSCalendar(calendarIdentifier: NSCalendar.Identifier(identifier.cldrIdentifier)), from: description as NSString)
    calendar.locale = locale
    calendar.timeZone = timeZone
    calendar.firstWeekday = firstWeekday
    calendar.minimumDaysInFirstWeek = minimumDaysInFirstWeek
    return calendar
  }
  public static func _forceBridgeFromObjectiveC(_ source: NSCalendar, result: inout Calendar?) {
    result = _unconditionallyBridgeFromObjectiveC(source)
  }
  @discardableResult public static func _conditionallyBridgeFromObjectiveC(
    _ source: NSCalendar, result: inout Calendar?
  ) -> Bool {
    result = Calendar(copying: source)
    return true
  }
  public static func _unconditionallyBridgeFromObjectiveC(_ source: NSCalendar?) -> Calendar {
    guard let source else { return .current }
    return Calendar(copying: source)
  }
}

extension Decimal: _ObjectiveCBridgeable {
  public func _bridgeToObjectiveC() -> NSDecimalNumber { NSDecimalNumber(string: description) }
  public static func _forceBridgeFromObjectiveC(_ source: NSDecimalNumber, result: inout Decimal?) {
    result = _unconditionallyBridgeFromObjectiveC(source)
  }
  @discardableResult public static func _conditionallyBridgeFromObjectiveC(
    _ source: NSDecimalNumber, result: inout Decimal?
  ) -> Bool {
    result = Decimal(string: source.stringValue) ?? .nan
    return true
  }
  public static func _unconditionallyBridgeFromObjectiveC(_ source: NSDecimalNumber?) -> Decimal {
    guard let source else { return Decimal() }
    return Decimal(string: source.stringValue) ?? .nan
  }
}
