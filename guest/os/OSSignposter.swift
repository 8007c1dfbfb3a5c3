// Signposts are for a profiler, and none is attached to the headless device.

extension OSSignpostType {
  public static let event = OSSignpostType(0)
  public static let begin = OSSignpostType(1)
  public static let end = OSSignpostType(2)
}

public struct OSSignpostID: Comparable, Sendable {
  public let rawValue: UInt64

  public static let null = OSSignpostID(0)
  public static let invalid = OSSignpostID(.max)
  public static let exclusive = OSSignpostID(0xEEEE_B0B5_B2B2_EEEE)

  public init(_ value: UInt64) { rawValue = value }
  public init(log: OSLog) { self = .null }
  public init(log: OSLog, object: AnyObject) { self = .null }
  public static func < (lhs: Self, rhs: Self) -> Bool { lhs.rawValue < rhs.rawValue }
}

public struct OSSignposter: Sendable {
  public let logHandle: OSLog

  public static var disabled: OSSignposter { OSSignposter(logHandle: .disabled) }
  public var isEnabled: Bool { false }
  public func makeSignpostID() -> OSSignpostID { OSSignpostID(log: logHandle) }
  public func makeSignpostID(from object: AnyObject) -> OSSignpostID { OSSignpostID(log: logHandle, object: object) }

  public init() { logHandle = .default }
  public init(logHandle: OSLog) { self.logHandle = logHandle }
  public init(logger: Logger) { logHandle = logger.logObject }
  public init(subsystem: String, category: String) { logHandle = OSLog(subsystem: subsystem, category: category) }
  public init(subsystem: String, category: OSLog.Category) {
    logHandle = OSLog(subsystem: subsystem, category: category)
  }
}

public class OSSignpostIntervalState {
  public final let signpostID: OSSignpostID
  fileprivate final var isOpen: Bool

  public static func beginState(id: OSSignpostID) -> OSSignpostIntervalState { .init(id: id, isOpen: true) }

  public init(id: OSSignpostID, isOpen: Bool) {
    signpostID = id
    self.isOpen = isOpen
  }
}

public enum OSSignpostError {
  case doubleEnd, none
}

public func checkForErrorAndConsumeState(state: OSSignpostIntervalState) -> OSSignpostError {
  defer { state.isOpen = false }
  return state.isOpen ? .none : .doubleEnd
}

public func os_signpost(
  _ type: OSSignpostType, dso: UnsafeRawPointer = #dsohandle, log: OSLog, name: StaticString,
  signpostID: OSSignpostID = .exclusive
) {}
public func os_signpost(
  _ type: OSSignpostType, dso: UnsafeRawPointer = #dsohandle, log: OSLog, name: StaticString,
  signpostID: OSSignpostID = .exclusive, _ format: StaticString, _ arguments: CVarArg...
) {}
