@_spi(Overlays) import Foundation

extension UIEdgeInsets: Equatable, Codable {
  public static var zero: UIEdgeInsets { UIEdgeInsets() }
  public static func == (lhs: UIEdgeInsets, rhs: UIEdgeInsets) -> Bool {
    lhs.top == rhs.top && lhs.left == rhs.left && lhs.bottom == rhs.bottom && lhs.right == rhs.right
  }
  public func encode(to encoder: Encoder) throws { try [top, left, bottom, right].encode(to: encoder) }
  public init(from decoder: Decoder) throws {
    var fields = try decoder.unkeyedContainer()
    try self.init(
      top: fields.decode(CGFloat.self), left: fields.decode(CGFloat.self), bottom: fields.decode(CGFloat.self),
      right: fields.decode(CGFloat.self))
  }
}

extension UIEdgeInsets: _ObjectiveCBridgeable {
  public func _bridgeToObjectiveC() -> NSValue { .holding(self, encoding: "{UIEdgeInsets=dddd}") }
  public static func _forceBridgeFromObjectiveC(_ source: NSValue, result: inout UIEdgeInsets?) {
    result = _unconditionallyBridgeFromObjectiveC(source)
  }
  @discardableResult public static func _conditionallyBridgeFromObjectiveC(
    _ source: NSValue, result: inout UIEdgeInsets?
  ) -> Bool {
    result = source.held(encoding: "{UIEdgeInsets=dddd}")
    return result != nil
  }
  public static func _unconditionallyBridgeFromObjectiveC(_ source: NSValue?) -> UIEdgeInsets {
    guard let source else { return UIEdgeInsets() }
    return source.held(encoding: "{UIEdgeInsets=dddd}") ?? UIEdgeInsets()
  }
}

extension NSDirectionalEdgeInsets: Equatable, Codable {
  public static var zero: NSDirectionalEdgeInsets { NSDirectionalEdgeInsets() }
  public static func == (lhs: NSDirectionalEdgeInsets, rhs: NSDirectionalEdgeInsets) -> Bool {
    lhs.top == rhs.top && lhs.leading == rhs.leading && lhs.bottom == rhs.bottom && lhs.trailing == rhs.trailing
  }
  public func encode(to encoder: Encoder) throws { try [top, leading, bottom, trailing].encode(to: encoder) }
  public init(from decoder: Decoder) throws {
    var fields = try decoder.unkeyedContainer()
    try self.init(
      top: fields.decode(CGFloat.self), leading: fields.decode(CGFloat.self), bottom: fields.decode(CGFloat.self),
      trailing: fields.decode(CGFloat.self))
  }
}

extension NSDirectionalEdgeInsets: _ObjectiveCBridgeable {
  public func _bridgeToObjectiveC() -> NSValue { .holding(self, encoding: "{NSDirectionalEdgeInsets=dddd}") }
  public static func _forceBridgeFromObjectiveC(_ source: NSValue, result: inout NSDirectionalEdgeInsets?) {
    result = _unconditionallyBridgeFromObjectiveC(source)
  }
  @discardableResult public static func _conditionallyBridgeFromObjectiveC(
    _ source: NSValue, result: inout NSDirectionalEdgeInsets?
  ) -> Bool {
    result = source.held(encoding: "{NSDirectionalEdgeInsets=dddd}")
    return result != nil
  }
  public static func _unconditionallyBridgeFromObjectiveC(_ source: NSValue?) -> NSDirectionalEdgeInsets {
    guard let source else { return NSDirectionalEdgeInsets() }
    return source.held(encoding: "{NSDirectionalEdgeInsets=dddd}") ?? NSDirectionalEdgeInsets()
  }
}

extension UIOffset: Equatable, Codable {
  public static var zero: UIOffset { UIOffset() }
  public static func == (lhs: UIOffset, rhs: UIOffset) -> Bool {
    lhs.horizontal == rhs.horizontal && lhs.vertical == rhs.vertical
  }
  public func encode(to encoder: Encoder) throws { try [horizontal, vertical].encode(to: encoder) }
  public init(from decoder: Decoder) throws {
    var fields = try decoder.unkeyedContainer()
    try self.init(horizontal: fields.decode(CGFloat.self), vertical: fields.decode(CGFloat.self))
  }
}

extension UIOffset: _ObjectiveCBridgeable {
  public func _bridgeToObjectiveC() -> NSValue { .holding(self, encoding: "{UIOffset=dd}") }
  public static func _forceBridgeFromObjectiveC(_ source: NSValue, result: inout UIOffset?) {
    result = _unconditionallyBridgeFromObjectiveC(source)
  }
  @discardableResult public static func _conditionallyBridgeFromObjectiveC(_ source: NSValue, result: inout UIOffset?)
    -> Bool
  {
    result = source.held(encoding: "{UIOffset=dd}")
    return result != nil
  }
  public static func _unconditionallyBridgeFromObjectiveC(_ source: NSValue?) -> UIOffset {
    guard let source else { return UIOffset() }
    return source.held(encoding: "{UIOffset=dd}") ?? UIOffset()
  }
}

extension UIFloatRange: Equatable, Codable {
  public static func == (lhs: UIFloatRange, rhs: UIFloatRange) -> Bool {
    lhs.minimum == rhs.minimum && lhs.maximum == rhs.maximum
  }
  public func encode(to encoder: Encoder) throws { try [minimum, maximum].encode(to: encoder) }
  public init(from decoder: Decoder) throws {
    var fields = try decoder.unkeyedContainer()
    try self.init(minimum: fields.decode(CGFloat.self), maximum: fields.decode(CGFloat.self))
  }
}

extension CGRect {
  public func inset(by insets: UIEdgeInsets) -> CGRect {
    CGRect(
      x: minX + insets.left, y: minY + insets.top, width: width - insets.left - insets.right,
      height: height - insets.top - insets.bottom)
  }
}
