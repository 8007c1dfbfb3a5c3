@_exported import Dispatch
@_exported import ObjectiveC

public enum DispatchTimeInterval: Equatable, Sendable {
  case seconds(Int), milliseconds(Int), microseconds(Int), nanoseconds(Int), never

  /// Nanoseconds, clamped to what an `Int64` holds.
  var rawValue: Int64 {
    switch self {
    case .seconds(let count): clampedNanoseconds(Double(count))
    case .milliseconds(let count): clampedProduct(count, 1_000_000)
    case .microseconds(let count): clampedProduct(count, 1_000)
    case .nanoseconds(let count): Int64(count)
    case .never: .max
    }
  }

  public static func == (lhs: Self, rhs: Self) -> Bool { lhs.rawValue == rhs.rawValue }
}

private func clampedProduct(_ count: Int, _ unit: Int) -> Int64 {
  let (product, overflows) = count.multipliedReportingOverflow(by: unit)
  return overflows ? (count < 0 ? -.max : .max) : Int64(product)
}

func clampedNanoseconds(_ seconds: Double) -> Int64 {
  Int64(exactly: (seconds * 1e9).rounded()) ?? (seconds < 0 ? -.max : .max)
}

/// The headless device counts its uptime in nanoseconds.
public struct DispatchTime: Comparable, Sendable {
  public let rawValue: dispatch_time_t
  public static let distantFuture = DispatchTime(rawValue: .max)

  init(rawValue: dispatch_time_t) { self.rawValue = rawValue }
  /// A raw value of zero would mean "now".
  public init(uptimeNanoseconds: UInt64) { rawValue = max(uptimeNanoseconds, 1) }

  public static func now() -> DispatchTime { DispatchTime(rawValue: dispatch_time(0, 0)) }
  public var uptimeNanoseconds: UInt64 { rawValue }
  public static func < (lhs: Self, rhs: Self) -> Bool { lhs.rawValue < rhs.rawValue }
  public func advanced(by interval: DispatchTimeInterval) -> DispatchTime { self + interval }
  public func distance(to other: DispatchTime) -> DispatchTimeInterval {
    self == .distantFuture || other == .distantFuture ? .never : .nanoseconds(Int(other.rawValue) - Int(rawValue))
  }
}

public struct DispatchWallTime: Comparable, Sendable {
  public let rawValue: dispatch_time_t
  public static let distantFuture = DispatchWallTime(rawValue: .max)

  init(rawValue: dispatch_time_t) { self.rawValue = rawValue }
  public init(timespec: timespec) { rawValue = dispatch_walltime([timespec], 0) }

  public static func now() -> DispatchWallTime { DispatchWallTime(rawValue: dispatch_walltime(nil, 0)) }
  public static func < (lhs: Self, rhs: Self) -> Bool {
    // Dispatch tells a wall time from an uptime by negating it.
    if lhs == .distantFuture || rhs == .distantFuture { return lhs != .distantFuture }
    return Int64(bitPattern: lhs.rawValue).magnitude < Int64(bitPattern: rhs.rawValue).magnitude
  }
}

@frozen public enum DispatchTimeoutResult: Sendable {
  case success, timedOut
}

private func shifted(_ time: dispatch_time_t, by nanoseconds: Int64) -> dispatch_time_t {
  time == .max || nanoseconds == .max ? .max : dispatch_time(time, nanoseconds)
}

public func + (time: DispatchTime, interval: DispatchTimeInterval) -> DispatchTime {
  DispatchTime(rawValue: shifted(time.rawValue, by: interval.rawValue))
}
public func + (time: DispatchTime, seconds: Double) -> DispatchTime {
  DispatchTime(rawValue: shifted(time.rawValue, by: clampedNanoseconds(seconds)))
}

public func - (time: DispatchTime, interval: DispatchTimeInterval) -> DispatchTime {
  DispatchTime(rawValue: shifted(time.rawValue, by: -interval.rawValue))
}
public func - (time: DispatchTime, seconds: Double) -> DispatchTime {
  DispatchTime(rawValue: shifted(time.rawValue, by: -clampedNanoseconds(seconds)))
}

public func + (time: DispatchWallTime, interval: DispatchTimeInterval) -> DispatchWallTime {
  DispatchWallTime(rawValue: shifted(time.rawValue, by: interval.rawValue))
}
public func + (time: DispatchWallTime, seconds: Double) -> DispatchWallTime {
  DispatchWallTime(rawValue: shifted(time.rawValue, by: clampedNanoseconds(seconds)))
}

public func - (time: DispatchWallTime, interval: DispatchTimeInterval) -> DispatchWallTime {
  DispatchWallTime(rawValue: shifted(time.rawValue, by: -interval.rawValue))
}
public func - (time: DispatchWallTime, seconds: Double) -> DispatchWallTime {
  DispatchWallTime(rawValue: shifted(time.rawValue, by: -clampedNanoseconds(seconds)))
}
