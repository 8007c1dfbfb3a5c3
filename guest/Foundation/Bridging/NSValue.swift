extension NSValue {
  @_spi(Overlays) public static func holding<Value>(_ value: Value, encoding: String) -> NSValue {
    var copy = value
    return withUnsafeMutablePointer(to: &copy) { NSValue(bytes: $0, objCType: encoding) }
  }

  @_spi(Overlays) public func held<Value>(encoding: String) -> Value? {
    guard String(cString: objCType) == encoding else { return nil }
    return withUnsafeTemporaryAllocation(of: Value.self, capacity: 1) { buffer in
      buffer.baseAddress.map {
        getValue($0, size: MemoryLayout<Value>.size)
        return $0.pointee
      }
    }
  }
}

extension CGPoint: _ObjectiveCBridgeable {
  public func _bridgeToObjectiveC() -> NSValue { .holding(self, encoding: "{CGPoint=dd}") }
  public static func _forceBridgeFromObjectiveC(_ source: NSValue, result: inout CGPoint?) {
    result = _unconditionallyBridgeFromObjectiveC(source)
  }
  @discardableResult public static func _conditionallyBridgeFromObjectiveC(_ source: NSValue, result: inout CGPoint?)
    -> Bool
  {
    result = source.held(encoding: "{CGPoint=dd}")
    return result != nil
  }
  public static func _unconditionallyBridgeFromObjectiveC(_ source: NSValue?) -> CGPoint {
    guard let source else { return CGPoint() }
    return required(source.held(encoding: "{CGPoint=dd}"), from: source)
  }
}

extension CGSize: _ObjectiveCBridgeable {
  public func _bridgeToObjectiveC() -> NSValue { .holding(self, encoding: "{CGSize=dd}") }
  public static func _forceBridgeFromObjectiveC(_ source: NSValue, result: inout CGSize?) {
    result = _unconditionallyBridgeFromObjectiveC(source)
  }
  @discardableResult public static func _conditionallyBridgeFromObjectiveC(_ source: NSValue, result: inout CGSize?)
    -> Bool
  {
    result = source.held(encoding: "{CGSize=dd}")
    return result != nil
  }
  public static func _unconditionallyBridgeFromObjectiveC(_ source: NSValue?) -> CGSize {
    guard let source else { return CGSize() }
    return required(source.held(encoding: "{CGSize=dd}"), from: source)
  }
}

extension CGVector: _ObjectiveCBridgeable {
  public func _bridgeToObjectiveC() -> NSValue { .holding(self, encoding: "{CGVector=dd}") }
  public static func _forceBridgeFromObjectiveC(_ source: NSValue, result: inout CGVector?) {
    result = _unconditionallyBridgeFromObjectiveC(source)
  }
  @discardableResult public static func _conditionallyBridgeFromObjectiveC(_ source: NSValue, result: inout CGVector?)
    -> Bool
  {
    result = source.held(encoding: "{CGVector=dd}")
    return result != nil
  }
  public static func _unconditionallyBridgeFromObjectiveC(_ source: NSValue?) -> CGVector {
    guard let source else { return CGVector() }
    return required(source.held(encoding: "{CGVector=dd}"), from: source)
  }
}

extension CGRect: _ObjectiveCBridgeable {
  public func _bridgeToObjectiveC() -> NSValue { .holding(self, encoding: "{CGRect={CGPoint=dd}{CGSize=dd}}") }
  public static func _forceBridgeFromObjectiveC(_ source: NSValue, result: inout CGRect?) {
    result = _unconditionallyBridgeFromObjectiveC(source)
  }
  @discardableResult public static func _conditionallyBridgeFromObjectiveC(_ source: NSValue, result: inout CGRect?)
    -> Bool
  {
    result = source.held(encoding: "{CGRect={CGPoint=dd}{CGSize=dd}}")
    return result != nil
  }
  public static func _unconditionallyBridgeFromObjectiveC(_ source: NSValue?) -> CGRect {
    guard let source else { return CGRect() }
    return required(source.held(encoding: "{CGRect={CGPoint=dd}{CGSize=dd}}"), from: source)
  }
}

extension CGAffineTransform: _ObjectiveCBridgeable {
  public func _bridgeToObjectiveC() -> NSValue { .holding(self, encoding: "{CGAffineTransform=dddddd}") }
  public static func _forceBridgeFromObjectiveC(_ source: NSValue, result: inout CGAffineTransform?) {
    result = _unconditionallyBridgeFromObjectiveC(source)
  }
  @discardableResult public static func _conditionallyBridgeFromObjectiveC(
    _ source: NSValue, result: inout CGAffineTransform?
  ) -> Bool {
    result = source.held(encoding: "{CGAffineTransform=dddddd}")
    return result != nil
  }
  public static func _unconditionallyBridgeFromObjectiveC(_ source: NSValue?) -> CGAffineTransform {
    guard let source else { return CGAffineTransform() }
    return required(source.held(encoding: "{CGAffineTransform=dddddd}"), from: source)
  }
}

extension NSRange: _ObjectiveCBridgeable {
  public func _bridgeToObjectiveC() -> NSValue { .holding(self, encoding: "{_NSRange=QQ}") }
  public static func _forceBridgeFromObjectiveC(_ source: NSValue, result: inout NSRange?) {
    result = _unconditionallyBridgeFromObjectiveC(source)
  }
  @discardableResult public static func _conditionallyBridgeFromObjectiveC(_ source: NSValue, result: inout NSRange?)
    -> Bool
  {
    result = source.held(encoding: "{_NSRange=QQ}")
    return result != nil
  }
  public static func _unconditionallyBridgeFromObjectiveC(_ source: NSValue?) -> NSRange {
    guard let source else { return NSRange() }
    return required(source.held(encoding: "{_NSRange=QQ}"), from: source)
  }
}
