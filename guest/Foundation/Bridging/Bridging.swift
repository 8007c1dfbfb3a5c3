// A value crosses to Objective-C as a copy, and back as a copy. Apple's Foundation shares storage instead, but the
// headless device keeps its strings and collections outside the app's memory.

@_exported import CoreFoundation
@_exported import CoreGraphics
@_exported import Darwin
@_exported import Dispatch
@_exported import Foundation
import HeadlessDevice
@_exported import ObjectiveC

public protocol ReferenceConvertible: _ObjectiveCBridgeable, CustomStringConvertible, CustomDebugStringConvertible,
  Hashable
{
  associatedtype ReferenceType: NSObject, NSCopying
}

/// The result of a bridge that may not fail. The object may be one that the headless device made up, so a failure
/// gives no verdict.
func required<Value>(_ value: Value?, from object: NSObject) -> Value {
  guard let value else { cydios_unsupported("bridging \(type(of: object)) to \(Value.self)") }
  return value
}

extension NSObject: CustomStringConvertible, CustomDebugStringConvertible {}

public let NSNotFound: Int = .max

extension AnyHashable: _ObjectiveCBridgeable {
  public func _bridgeToObjectiveC() -> NSObject { unsafeBitCast(_bridgeAnythingToObjectiveC(base), to: NSObject.self) }
  public static func _forceBridgeFromObjectiveC(_ source: NSObject, result: inout AnyHashable?) {
    result = _unconditionallyBridgeFromObjectiveC(source)
  }
  @discardableResult public static func _conditionallyBridgeFromObjectiveC(
    _ source: NSObject, result: inout AnyHashable?
  ) -> Bool {
    result = AnyHashable(source)
    return true
  }
  public static func _unconditionallyBridgeFromObjectiveC(_ source: NSObject?) -> AnyHashable {
    guard let source else { return AnyHashable(NSNull()) }
    return AnyHashable(source)
  }
}
