// What swift-foundation's sources need from its files that are not built here.

/// Guest code gives up the processor only when it waits, which none of these sections does. So none needs a lock.
package struct LockedState<State>: @unchecked Sendable {
  private final class Box {
    var state: State
    init(_ state: State) { self.state = state }
  }

  private let box: Box

  package init(initialState: State) { box = Box(initialState) }
  package func withLock<T>(_ body: (inout State) throws -> T) rethrows -> T { try body(&box.state) }
  package func withLockUnchecked<T>(_ body: (inout State) throws -> T) rethrows -> T { try withLock(body) }
  package func withLockExtendingLifetimeOfState<T>(_ body: (inout State) throws -> T) rethrows -> T {
    try withLock(body)
  }
}

extension LockedState where State == Void {
  package init() { self.init(initialState: ()) }
  package func withLock<T>(_ body: () throws -> T) rethrows -> T { try body() }
  package func lock() {}
  package func unlock() {}
}

enum Platform {
  static let pageSize = 16_384

  static func roundDownToMultipleOfPageSize(_ size: Int) -> Int { size & ~(pageSize - 1) }
  static func roundUpToMultipleOfPageSize(_ size: Int) -> Int { roundDownToMultipleOfPageSize(size + pageSize - 1) }
  static func copyMemoryPages(_ source: UnsafeRawPointer, _ destination: UnsafeMutableRawPointer, _ length: Int) {
    destination.copyMemory(from: source, byteCount: length)
  }
}

/// Nothing reads Foundation's own log.
struct Logger {
  init(subsystem: String, category: String) {}
  func error(_ message: @autoclosure () -> String) {}
}

extension DefaultStringInterpolation {
  enum Privacy {
    case `public`
  }

  mutating func appendInterpolation(_ value: some Any, privacy: Privacy) { appendInterpolation(value) }
}

struct BuiltInUnicodeScalarSet {
  let contains: (Unicode.Scalar) -> Bool

  static let uppercaseLetters = Self(contains: \.properties.isUppercase)
  static let lowercaseLetters = Self(contains: \.properties.isLowercase)
}

extension Substring {
  func _rangeOfCharacter(from set: BuiltInUnicodeScalarSet, options: String.CompareOptions) -> Range<Index>? {
    unicodeScalars.firstIndex(where: set.contains).map { $0..<unicodeScalars.index(after: $0) }
  }
}

extension String {
  func _trimmingWhitespace() -> String { String(_trimmingCharacters(while: \.isWhitespace)) }

  init?(_utf16 units: UnsafeBufferPointer<UInt16>) { self.init(validating: units, as: UTF16.self) }
  init?(_utf16 units: UnsafeMutableBufferPointer<UInt16>, count: Int) {
    self.init(validating: units.prefix(count), as: UTF16.self)
  }
  init?(_utf16 units: UnsafePointer<UInt16>, count: Int) {
    self.init(_utf16: UnsafeBufferPointer(start: units, count: count))
  }
}

func _specializingCast<Input, Output>(_ value: Input, to type: Output.Type) -> Output? {
  Input.self == Output.self ? _identityCast(value, to: type) : nil
}

extension UInt8 {
  var _lowercased: UInt8 { (0x41...0x5a).contains(self) ? self | 0x20 : self }
}

extension ComparisonResult {
  init<T: Comparable>(_ lhs: T, _ rhs: T) {
    self = lhs < rhs ? .orderedAscending : lhs == rhs ? .orderedSame : .orderedDescending
  }
}

extension Data {
  public func range(of wanted: Data, options: SearchOptions = [], in range: Range<Index>? = nil) -> Range<Index>? {
    let within = range ?? startIndex..<endIndex
    let found = options.contains(.backwards) ? lastRange(of: wanted, in: within) : firstRange(of: wanted, in: within)
    guard let found, !wanted.isEmpty else { return nil }
    let isAtEdge =
      options.contains(.backwards) ? found.upperBound == within.upperBound : found.lowerBound == within.lowerBound
    return isAtEdge || !options.contains(.anchored) ? found : nil
  }
}

func __NSDateComponentsIsLeapMonthSet(_ components: NSDateComponents) -> Bool { false }
func __NSDateComponentsWeek(_ components: NSDateComponents) -> Int { Int(NSDateComponentUndefined) }
func __NSDateComponentsSetWeek(_ components: NSDateComponents, _ week: Int) {}
