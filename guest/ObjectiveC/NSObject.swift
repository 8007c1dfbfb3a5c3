extension NSObject: Equatable, Hashable {
  public static func == (lhs: NSObject, rhs: NSObject) -> Bool { lhs.isEqual(rhs) }
  @nonobjc public var hashValue: Int { hash }
  public func hash(into hasher: inout Hasher) { hasher.combine(hash) }
  public func _rawHashValue(seed: Int) -> Int { hash._rawHashValue(seed: seed) }
}

extension NSObject: CVarArg {
  public var _cVarArgEncoding: [Int] {
    _ = Unmanaged.passRetained(self).autorelease()
    return _encodeBitsAsWords(self)
  }
}

@frozen public struct NSZone {
  var pointer: OpaquePointer
}

public func autoreleasepool<Result>(invoking body: () throws -> Result) rethrows -> Result {
  let pool = __objc_autoreleasePoolPush()
  defer { __objc_autoreleasePoolPop(pool) }
  return try body()
}
