@_exported @_spi(Overlays) import Foundation
@_exported import QuartzCore

extension CATransform3D: _ObjectiveCBridgeable {
  public func _bridgeToObjectiveC() -> NSValue { .holding(self, encoding: "{CATransform3D=dddddddddddddddd}") }
  public static func _forceBridgeFromObjectiveC(_ source: NSValue, result: inout CATransform3D?) {
    result = _unconditionallyBridgeFromObjectiveC(source)
  }
  @discardableResult public static func _conditionallyBridgeFromObjectiveC(
    _ source: NSValue, result: inout CATransform3D?
  ) -> Bool {
    result = source.held(encoding: "{CATransform3D=dddddddddddddddd}")
    return result != nil
  }
  public static func _unconditionallyBridgeFromObjectiveC(_ source: NSValue?) -> CATransform3D {
    guard let source else { return CATransform3D() }
    return source.held(encoding: "{CATransform3D=dddddddddddddddd}") ?? CATransform3D()
  }
}

extension CAFrameRateRange {
  public init(minimum: Float, maximum: Float, preferred: Float? = nil) {
    self.init()
    (self.minimum, self.maximum, self.preferred) = (minimum, maximum, preferred ?? 0)
  }
}
