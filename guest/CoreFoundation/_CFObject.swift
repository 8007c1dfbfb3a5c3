@_exported import CoreFoundation
@_exported import Dispatch

/// The compiler makes every Core Foundation type conform.
public protocol _CFObject: AnyObject, Hashable {}

extension _CFObject {
  public static func == (lhs: Self, rhs: Self) -> Bool { CFEqual(lhs, rhs) }
  public var hashValue: Int { Int(bitPattern: CFHash(self)) }
  public func hash(into hasher: inout Hasher) { hasher.combine(hashValue) }
}
