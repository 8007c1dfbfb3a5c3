@_exported import Darwin
@_exported import ObjectiveC

/// Objective-C's `BOOL`, which on arm64 is C's `bool`.
@frozen public struct ObjCBool: ExpressibleByBooleanLiteral, Sendable {
  @usableFromInline var _value: Bool

  @_transparent public init(_ value: Bool) { _value = value }
  @_transparent public init(booleanLiteral value: Bool) { _value = value }
  @_transparent public var boolValue: Bool { _value }
}

extension ObjCBool: CustomStringConvertible, CustomReflectable {
  public var description: String { _value.description }
  public var customMirror: Mirror { Mirror(reflecting: _value) }
}

@_transparent public func _convertBoolToObjCBool(_ value: Bool) -> ObjCBool { ObjCBool(value) }
@_transparent public func _convertObjCBoolToBool(_ value: ObjCBool) -> Bool { value.boolValue }
