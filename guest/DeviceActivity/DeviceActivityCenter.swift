// Screen Time has not been granted, so nothing can be monitored.

import Foundation
import ManagedSettings

public struct DeviceActivityName: RawRepresentable, Hashable {
  public var rawValue: String

  public init(_ rawValue: String) { self.rawValue = rawValue }
  public init(rawValue: String) { self.rawValue = rawValue }
}

public struct DeviceActivitySchedule: Equatable {
  public var intervalStart: DateComponents
  public var intervalEnd: DateComponents
  public var repeats: Bool
  public var warningTime: DateComponents?

  public init(
    intervalStart: DateComponents, intervalEnd: DateComponents, repeats: Bool, warningTime: DateComponents? = nil
  ) {
    self.intervalStart = intervalStart
    self.intervalEnd = intervalEnd
    self.repeats = repeats
    self.warningTime = warningTime
  }
}

public struct DeviceActivityEvent: Equatable {
  public struct Name: RawRepresentable, Hashable {
    public var rawValue: String

    public init(_ rawValue: String) { self.rawValue = rawValue }
    public init(rawValue: String) { self.rawValue = rawValue }
  }

  public var applications: Set<ApplicationToken>
  public var categories: Set<ActivityCategoryToken>
  public var webDomains: Set<WebDomainToken>
  public var threshold: DateComponents
  public var includesPastActivity: Bool

  public var includesAllActivity: Bool { applications.isEmpty && categories.isEmpty && webDomains.isEmpty }

  public init(
    applications: Set<ApplicationToken>, categories: Set<ActivityCategoryToken>, webDomains: Set<WebDomainToken>,
    threshold: DateComponents
  ) {
    self.init(
      applications: applications, categories: categories, webDomains: webDomains, threshold: threshold,
      includesPastActivity: false)
  }

  public init(
    applications: Set<ApplicationToken>, categories: Set<ActivityCategoryToken>, webDomains: Set<WebDomainToken>,
    threshold: DateComponents, includesPastActivity: Bool
  ) {
    self.applications = applications
    self.categories = categories
    self.webDomains = webDomains
    self.threshold = threshold
    self.includesPastActivity = includesPastActivity
  }
}

public struct DeviceActivityCenter {
  public enum MonitoringError: LocalizedError, Hashable {
    case excessiveActivities, intervalTooLong, intervalTooShort, invalidDateComponents, unauthorized
  }

  public init() {}

  public var activities: [DeviceActivityName] { [] }
  public func schedule(for activity: DeviceActivityName) -> DeviceActivitySchedule? { nil }
  public func events(for activity: DeviceActivityName) -> [DeviceActivityEvent.Name: DeviceActivityEvent] { [:] }
  public func stopMonitoring(_ activities: [DeviceActivityName] = []) {}

  public func startMonitoring(
    _ activity: DeviceActivityName, during schedule: DeviceActivitySchedule,
    events: [DeviceActivityEvent.Name: DeviceActivityEvent] = [:]
  ) throws {
    throw MonitoringError.unauthorized
  }
}
