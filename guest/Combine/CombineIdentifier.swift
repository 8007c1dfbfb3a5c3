public struct CombineIdentifier: Hashable, CustomStringConvertible {
  private static var last: UInt = 0
  private let value: UInt

  public init() {
    Self.last += 1
    value = Self.last
  }
  public init(_ object: AnyObject) { value = UInt(bitPattern: ObjectIdentifier(object)) }
  public var description: String { "0x" + String(value, radix: 16) }
}

public protocol CustomCombineIdentifierConvertible {
  var combineIdentifier: CombineIdentifier { get }
}

extension CustomCombineIdentifierConvertible where Self: AnyObject {
  public var combineIdentifier: CombineIdentifier { CombineIdentifier(self) }
}
