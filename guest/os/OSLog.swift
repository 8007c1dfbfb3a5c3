// The unified log. An app formats a `Logger`'s message in its own code, and hands it to the C interface.

@_exported import ObjectiveC
@_exported import os

@_silgen_name("disabled_log") private func disabledLog() -> Unmanaged<OSLog>

extension OSLogType {
  public static let `default` = OSLogType(0x00)
  public static let info = OSLogType(0x01)
  public static let debug = OSLogType(0x02)
  public static let error = OSLogType(0x10)
  public static let fault = OSLogType(0x11)
}

extension OSLog: @unchecked Sendable {
  public struct Category {
    public let rawValue: String

    public static let pointsOfInterest = Category(rawValue: "PointsOfInterest")
    public static let dynamicTracing = Category(rawValue: "DynamicTracing")
    public static let dynamicStackTracing = Category(rawValue: "DynamicStackTracing")
  }

  @nonobjc public static let `default` = OSLog(subsystem: "", category: "")
  @nonobjc public static let disabled = disabledLog().takeUnretainedValue()
  @nonobjc public var signpostsEnabled: Bool { false }

  @nonobjc public convenience init(subsystem: String, category: String) {
    self.init(__subsystem: subsystem, category: category)
  }
  @nonobjc public convenience init(subsystem: String, category: Category) {
    self.init(subsystem: subsystem, category: category.rawValue)
  }
}

public struct Logger: Sendable {
  public let logObject: OSLog

  public static var disabled: Logger { Logger(.disabled) }
  public init() { logObject = .default }
  public init(_ log: OSLog) { logObject = log }
  public init(subsystem: String, category: String) { logObject = OSLog(subsystem: subsystem, category: category) }
}

// Nothing on the headless device reads the log.

public func os_log(
  _ message: StaticString, dso: UnsafeRawPointer? = #dsohandle, log: OSLog = .default, type: OSLogType = .default,
  _ arguments: CVarArg...
) {}
public func os_log(
  _ type: OSLogType, dso: UnsafeRawPointer = #dsohandle, log: OSLog = .default, _ message: StaticString,
  _ arguments: CVarArg...
) {}
