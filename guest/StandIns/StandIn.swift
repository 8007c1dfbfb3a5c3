// What the loader binds an import to when the pack lacks it and a rule says that this is safe. The
// rules are in the host's objc/swift/long_tail.rs, which finds these by name and notes each gap.

import HeadlessDevice

/// Stands for every struct and enum that we have not written. An app knows nothing of such a type's
/// layout, and this one has no size, so a function that returns it need write nothing.
public enum _StandIn {
  case value
}

/// Stands for every class.
open class _StandInClass {
  public init() {}
}

/// Stands for every protocol. Swift ignores an app's witnesses for the requirements that it lacks.
public protocol _StandInProtocol {}

extension _StandIn: _StandInProtocol, Error, Hashable, Comparable, OptionSet, Identifiable, CaseIterable {
  public init(rawValue: Int) { self = .value }

  public var rawValue: Int { 0 }

  public var id: Int { 0 }

  public static func == (_: Self, _: Self) -> Bool {
    cydios_gap("comparing values of a type that the runtime pack lacks")
    return true
  }

  public static func < (one: Self, other: Self) -> Bool { one != other }

  public func hash(into _: inout Hasher) {}
}

extension _StandIn: ExpressibleByStringInterpolation, ExpressibleByIntegerLiteral, CustomStringConvertible {
  public init(stringLiteral _: String) { self = .value }

  public init(integerLiteral _: Int) { self = .value }

  public var description: String {
    cydios_gap("describing a value of a type that the runtime pack lacks")
    return ""
  }
}

extension _StandInClass: _StandInProtocol {}
