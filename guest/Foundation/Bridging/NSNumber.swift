// A number crosses back only as a type that holds it exactly, so `NSNumber(value: 1.5) as? Int` is nil.

extension NSNumber {
  fileprivate var typeCode: Unicode.Scalar { Unicode.Scalar(UInt8(bitPattern: objCType.pointee)) }
  fileprivate var isFloatingPoint: Bool { typeCode == "d" || typeCode == "f" }

  fileprivate func exactInteger<T: BinaryInteger>() -> T? {
    switch typeCode {
    case "d", "f": T(exactly: doubleValue)
    case "Q": T(exactly: uint64Value)
    default: T(exactly: int64Value)
    }
  }

  fileprivate func exactFloat<T: BinaryFloatingPoint>() -> T? {
    if isFloatingPoint { return doubleValue.isNaN ? .nan : T(exactly: doubleValue) }
    return typeCode == "Q" ? T(exactly: uint64Value) : T(exactly: int64Value)
  }
}

extension NSNumber: ExpressibleByFloatLiteral, ExpressibleByIntegerLiteral, ExpressibleByBooleanLiteral {
  @nonobjc public required convenience init(integerLiteral value: Int) { self.init(value: value) }
  @nonobjc public required convenience init(floatLiteral value: Double) { self.init(value: value) }
  @nonobjc public required convenience init(booleanLiteral value: Bool) { self.init(value: value) }
}

extension NSNumber: _HasCustomAnyHashableRepresentation {
  @nonobjc public func _toCustomAnyHashable() -> AnyHashable? {
    if self === NSNumber(value: boolValue) { return AnyHashable(boolValue) }
    return isFloatingPoint
      ? AnyHashable(doubleValue) : typeCode == "Q" ? AnyHashable(uint64Value) : AnyHashable(intValue)
  }
}

extension Int: _ObjectiveCBridgeable {
  public init(_ number: __shared NSNumber) { self.init(truncating: number) }
  public init(truncating number: __shared NSNumber) { self = number.intValue }
  public init?(exactly number: __shared NSNumber) {
    guard let value: Int = number.exactInteger() else { return nil }
    self = value
  }

  public func _bridgeToObjectiveC() -> NSNumber { NSNumber(value: self) }
  public static func _forceBridgeFromObjectiveC(_ source: NSNumber, result: inout Int?) {
    result = required(Int(exactly: source), from: source)
  }
  @discardableResult public static func _conditionallyBridgeFromObjectiveC(_ source: NSNumber, result: inout Int?)
    -> Bool
  {
    result = Int(exactly: source)
    return result != nil
  }
  public static func _unconditionallyBridgeFromObjectiveC(_ source: NSNumber?) -> Int {
    guard let source else { return Int() }
    return Int(truncating: source)
  }
}

extension Int8: _ObjectiveCBridgeable {
  public init(_ number: __shared NSNumber) { self.init(truncating: number) }
  public init(truncating number: __shared NSNumber) { self = number.int8Value }
  public init?(exactly number: __shared NSNumber) {
    guard let value: Int8 = number.exactInteger() else { return nil }
    self = value
  }

  public func _bridgeToObjectiveC() -> NSNumber { NSNumber(value: self) }
  public static func _forceBridgeFromObjectiveC(_ source: NSNumber, result: inout Int8?) {
    result = required(Int8(exactly: source), from: source)
  }
  @discardableResult public static func _conditionallyBridgeFromObjectiveC(_ source: NSNumber, result: inout Int8?)
    -> Bool
  {
    result = Int8(exactly: source)
    return result != nil
  }
  public static func _unconditionallyBridgeFromObjectiveC(_ source: NSNumber?) -> Int8 {
    guard let source else { return Int8() }
    return Int8(truncating: source)
  }
}

extension Int16: _ObjectiveCBridgeable {
  public init(_ number: __shared NSNumber) { self.init(truncating: number) }
  public init(truncating number: __shared NSNumber) { self = number.int16Value }
  public init?(exactly number: __shared NSNumber) {
    guard let value: Int16 = number.exactInteger() else { return nil }
    self = value
  }

  public func _bridgeToObjectiveC() -> NSNumber { NSNumber(value: self) }
  public static func _forceBridgeFromObjectiveC(_ source: NSNumber, result: inout Int16?) {
    result = required(Int16(exactly: source), from: source)
  }
  @discardableResult public static func _conditionallyBridgeFromObjectiveC(_ source: NSNumber, result: inout Int16?)
    -> Bool
  {
    result = Int16(exactly: source)
    return result != nil
  }
  public static func _unconditionallyBridgeFromObjectiveC(_ source: NSNumber?) -> Int16 {
    guard let source else { return Int16() }
    return Int16(truncating: source)
  }
}

extension Int32: _ObjectiveCBridgeable {
  public init(_ number: __shared NSNumber) { self.init(truncating: number) }
  public init(truncating number: __shared NSNumber) { self = number.int32Value }
  public init?(exactly number: __shared NSNumber) {
    guard let value: Int32 = number.exactInteger() else { return nil }
    self = value
  }

  public func _bridgeToObjectiveC() -> NSNumber { NSNumber(value: self) }
  public static func _forceBridgeFromObjectiveC(_ source: NSNumber, result: inout Int32?) {
    result = required(Int32(exactly: source), from: source)
  }
  @discardableResult public static func _conditionallyBridgeFromObjectiveC(_ source: NSNumber, result: inout Int32?)
    -> Bool
  {
    result = Int32(exactly: source)
    return result != nil
  }
  public static func _unconditionallyBridgeFromObjectiveC(_ source: NSNumber?) -> Int32 {
    guard let source else { return Int32() }
    return Int32(truncating: source)
  }
}

extension Int64: _ObjectiveCBridgeable {
  public init(_ number: __shared NSNumber) { self.init(truncating: number) }
  public init(truncating number: __shared NSNumber) { self = number.int64Value }
  public init?(exactly number: __shared NSNumber) {
    guard let value: Int64 = number.exactInteger() else { return nil }
    self = value
  }

  public func _bridgeToObjectiveC() -> NSNumber { NSNumber(value: self) }
  public static func _forceBridgeFromObjectiveC(_ source: NSNumber, result: inout Int64?) {
    result = required(Int64(exactly: source), from: source)
  }
  @discardableResult public static func _conditionallyBridgeFromObjectiveC(_ source: NSNumber, result: inout Int64?)
    -> Bool
  {
    result = Int64(exactly: source)
    return result != nil
  }
  public static func _unconditionallyBridgeFromObjectiveC(_ source: NSNumber?) -> Int64 {
    guard let source else { return Int64() }
    return Int64(truncating: source)
  }
}

extension UInt: _ObjectiveCBridgeable {
  public init(_ number: __shared NSNumber) { self.init(truncating: number) }
  public init(truncating number: __shared NSNumber) { self = number.uintValue }
  public init?(exactly number: __shared NSNumber) {
    guard let value: UInt = number.exactInteger() else { return nil }
    self = value
  }

  public func _bridgeToObjectiveC() -> NSNumber { NSNumber(value: self) }
  public static func _forceBridgeFromObjectiveC(_ source: NSNumber, result: inout UInt?) {
    result = required(UInt(exactly: source), from: source)
  }
  @discardableResult public static func _conditionallyBridgeFromObjectiveC(_ source: NSNumber, result: inout UInt?)
    -> Bool
  {
    result = UInt(exactly: source)
    return result != nil
  }
  public static func _unconditionallyBridgeFromObjectiveC(_ source: NSNumber?) -> UInt {
    guard let source else { return UInt() }
    return UInt(truncating: source)
  }
}

extension UInt8: _ObjectiveCBridgeable {
  public init(_ number: __shared NSNumber) { self.init(truncating: number) }
  public init(truncating number: __shared NSNumber) { self = number.uint8Value }
  public init?(exactly number: __shared NSNumber) {
    guard let value: UInt8 = number.exactInteger() else { return nil }
    self = value
  }

  public func _bridgeToObjectiveC() -> NSNumber { NSNumber(value: self) }
  public static func _forceBridgeFromObjectiveC(_ source: NSNumber, result: inout UInt8?) {
    result = required(UInt8(exactly: source), from: source)
  }
  @discardableResult public static func _conditionallyBridgeFromObjectiveC(_ source: NSNumber, result: inout UInt8?)
    -> Bool
  {
    result = UInt8(exactly: source)
    return result != nil
  }
  public static func _unconditionallyBridgeFromObjectiveC(_ source: NSNumber?) -> UInt8 {
    guard let source else { return UInt8() }
    return UInt8(truncating: source)
  }
}

extension UInt16: _ObjectiveCBridgeable {
  public init(_ number: __shared NSNumber) { self.init(truncating: number) }
  public init(truncating number: __shared NSNumber) { self = number.uint16Value }
  public init?(exactly number: __shared NSNumber) {
    guard let value: UInt16 = number.exactInteger() else { return nil }
    self = value
  }

  public func _bridgeToObjectiveC() -> NSNumber { NSNumber(value: self) }
  public static func _forceBridgeFromObjectiveC(_ source: NSNumber, result: inout UInt16?) {
    result = required(UInt16(exactly: source), from: source)
  }
  @discardableResult public static func _conditionallyBridgeFromObjectiveC(_ source: NSNumber, result: inout UInt16?)
    -> Bool
  {
    result = UInt16(exactly: source)
    return result != nil
  }
  public static func _unconditionallyBridgeFromObjectiveC(_ source: NSNumber?) -> UInt16 {
    guard let source else { return UInt16() }
    return UInt16(truncating: source)
  }
}

extension UInt32: _ObjectiveCBridgeable {
  public init(_ number: __shared NSNumber) { self.init(truncating: number) }
  public init(truncating number: __shared NSNumber) { self = number.uint32Value }
  public init?(exactly number: __shared NSNumber) {
    guard let value: UInt32 = number.exactInteger() else { return nil }
    self = value
  }

  public func _bridgeToObjectiveC() -> NSNumber { NSNumber(value: self) }
  public static func _forceBridgeFromObjectiveC(_ source: NSNumber, result: inout UInt32?) {
    result = required(UInt32(exactly: source), from: source)
  }
  @discardableResult public static func _conditionallyBridgeFromObjectiveC(_ source: NSNumber, result: inout UInt32?)
    -> Bool
  {
    result = UInt32(exactly: source)
    return result != nil
  }
  public static func _unconditionallyBridgeFromObjectiveC(_ source: NSNumber?) -> UInt32 {
    guard let source else { return UInt32() }
    return UInt32(truncating: source)
  }
}

extension UInt64: _ObjectiveCBridgeable {
  public init(_ number: __shared NSNumber) { self.init(truncating: number) }
  public init(truncating number: __shared NSNumber) { self = number.uint64Value }
  public init?(exactly number: __shared NSNumber) {
    guard let value: UInt64 = number.exactInteger() else { return nil }
    self = value
  }

  public func _bridgeToObjectiveC() -> NSNumber { NSNumber(value: self) }
  public static func _forceBridgeFromObjectiveC(_ source: NSNumber, result: inout UInt64?) {
    result = required(UInt64(exactly: source), from: source)
  }
  @discardableResult public static func _conditionallyBridgeFromObjectiveC(_ source: NSNumber, result: inout UInt64?)
    -> Bool
  {
    result = UInt64(exactly: source)
    return result != nil
  }
  public static func _unconditionallyBridgeFromObjectiveC(_ source: NSNumber?) -> UInt64 {
    guard let source else { return UInt64() }
    return UInt64(truncating: source)
  }
}

extension Float: _ObjectiveCBridgeable {
  public init(_ number: __shared NSNumber) { self.init(truncating: number) }
  public init(truncating number: __shared NSNumber) { self = number.floatValue }
  public init?(exactly number: __shared NSNumber) {
    guard let value: Float = number.exactFloat() else { return nil }
    self = value
  }

  public func _bridgeToObjectiveC() -> NSNumber { NSNumber(value: self) }
  public static func _forceBridgeFromObjectiveC(_ source: NSNumber, result: inout Float?) {
    result = required(Float(exactly: source), from: source)
  }
  @discardableResult public static func _conditionallyBridgeFromObjectiveC(_ source: NSNumber, result: inout Float?)
    -> Bool
  {
    result = Float(exactly: source)
    return result != nil
  }
  public static func _unconditionallyBridgeFromObjectiveC(_ source: NSNumber?) -> Float {
    guard let source else { return Float() }
    return Float(truncating: source)
  }
}

extension Double: _ObjectiveCBridgeable {
  public init(_ number: __shared NSNumber) { self.init(truncating: number) }
  public init(truncating number: __shared NSNumber) { self = number.doubleValue }
  public init?(exactly number: __shared NSNumber) {
    guard let value: Double = number.exactFloat() else { return nil }
    self = value
  }

  public func _bridgeToObjectiveC() -> NSNumber { NSNumber(value: self) }
  public static func _forceBridgeFromObjectiveC(_ source: NSNumber, result: inout Double?) {
    result = required(Double(exactly: source), from: source)
  }
  @discardableResult public static func _conditionallyBridgeFromObjectiveC(_ source: NSNumber, result: inout Double?)
    -> Bool
  {
    result = Double(exactly: source)
    return result != nil
  }
  public static func _unconditionallyBridgeFromObjectiveC(_ source: NSNumber?) -> Double {
    guard let source else { return Double() }
    return Double(truncating: source)
  }
}

extension CGFloat: _ObjectiveCBridgeable {
  public init(_ number: __shared NSNumber) { self.init(truncating: number) }
  public init(truncating number: __shared NSNumber) { self = CGFloat(number.doubleValue) }
  public init?(exactly number: __shared NSNumber) {
    guard let value: CGFloat = number.exactFloat() else { return nil }
    self = value
  }

  public func _bridgeToObjectiveC() -> NSNumber { NSNumber(value: native) }
  public static func _forceBridgeFromObjectiveC(_ source: NSNumber, result: inout CGFloat?) {
    result = required(CGFloat(exactly: source), from: source)
  }
  @discardableResult public static func _conditionallyBridgeFromObjectiveC(_ source: NSNumber, result: inout CGFloat?)
    -> Bool
  {
    result = CGFloat(exactly: source)
    return result != nil
  }
  public static func _unconditionallyBridgeFromObjectiveC(_ source: NSNumber?) -> CGFloat {
    guard let source else { return CGFloat() }
    return CGFloat(truncating: source)
  }
}

extension Bool: _ObjectiveCBridgeable {
  public init(_ number: __shared NSNumber) { self.init(truncating: number) }
  public init(truncating number: __shared NSNumber) { self = number.boolValue }
  public init?(exactly number: __shared NSNumber) {
    guard let value: Bool = [0: false, 1: true][number.doubleValue] else { return nil }
    self = value
  }

  public func _bridgeToObjectiveC() -> NSNumber { NSNumber(value: self) }
  public static func _forceBridgeFromObjectiveC(_ source: NSNumber, result: inout Bool?) {
    result = required(Bool(exactly: source), from: source)
  }
  @discardableResult public static func _conditionallyBridgeFromObjectiveC(_ source: NSNumber, result: inout Bool?)
    -> Bool
  {
    result = Bool(exactly: source)
    return result != nil
  }
  public static func _unconditionallyBridgeFromObjectiveC(_ source: NSNumber?) -> Bool {
    guard let source else { return Bool() }
    return Bool(truncating: source)
  }
}
