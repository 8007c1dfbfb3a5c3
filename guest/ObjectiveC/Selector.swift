@frozen public struct Selector: ExpressibleByStringLiteral, @unchecked Sendable {
  var ptr: OpaquePointer

  public init(_ name: String) { self = sel_registerName(name) }
  public init(stringLiteral name: String) { self.init(name) }
}

extension Selector: Hashable, CustomStringConvertible, CustomReflectable {
  public static func == (lhs: Selector, rhs: Selector) -> Bool { lhs.ptr == rhs.ptr }
  public func hash(into hasher: inout Hasher) { hasher.combine(description) }
  public var description: String { String(cString: sel_getName(self)) }
  public var customMirror: Mirror { Mirror(reflecting: description) }
}

extension String {
  public init(_sel selector: Selector) { self = selector.description }
}
