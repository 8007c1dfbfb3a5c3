// swift-foundation's `TimeZone` asks a cache for the object that holds its rules. Here that object asks NSTimeZone.

final class DeviceTimeZone: _TimeZoneProtocol, @unchecked Sendable {
  let object: NSTimeZone
  let identifier: String
  /// A calendar asks for the offset many times in each sum, and most apps stay in the device's zone, which is GMT.
  private let isGMT: Bool

  private init(_ object: NSTimeZone) {
    self.object = object
    identifier = object.name
    isGMT = identifier == "GMT" || identifier == "UTC"
  }
  convenience init?(secondsFromGMT: Int) {
    guard abs(secondsFromGMT) <= 18 * 3600 else { return nil }
    self.init(NSTimeZone(forSecondsFromGMT: secondsFromGMT))
  }
  convenience init?(identifier: String) {
    guard let zone = NSTimeZone(name: identifier) else { return nil }
    self.init(zone)
  }

  func secondsFromGMT(for date: Date) -> Int { isGMT ? 0 : object.secondsFromGMT(for: date) }
  func daylightSavingTimeOffset(for date: Date) -> TimeInterval {
    isGMT ? 0 : object.daylightSavingTimeOffset(for: date)
  }
  func isDaylightSavingTime(for date: Date) -> Bool { daylightSavingTimeOffset(for: date) != 0 }
  func abbreviation(for date: Date) -> String? { object.abbreviation(for: date) }
  func nextDaylightSavingTimeTransition(after date: Date) -> Date? {
    isGMT ? nil : object.nextDaylightSavingTimeTransition(after: date)
  }
  func localizedName(for style: TimeZone.NameStyle, locale: Locale?) -> String? {
    object.localizedName(style, locale: locale)
  }

  /// `date` is what a clock on the wall shows, which near a change of offset may be skipped or happen twice.
  func rawAndDaylightSavingTimeOffset(
    for date: Date, repeatedTimePolicy: TimeZone.DaylightSavingTimePolicy,
    skippedTimePolicy: TimeZone.DaylightSavingTimePolicy
  ) -> (rawOffset: Int, daylightSavingOffset: TimeInterval) {
    let (earlier, later) = (date - 86_400, date + 86_400)
    func fits(_ side: Date) -> Bool {
      secondsFromGMT(for: date - TimeInterval(secondsFromGMT(for: side))) == secondsFromGMT(for: side)
    }
    let takesEarlier =
      fits(earlier) == fits(later) ? (fits(earlier) ? repeatedTimePolicy : skippedTimePolicy) == .former : fits(earlier)
    let side = takesEarlier ? earlier : later
    let saving = daylightSavingTimeOffset(for: side)
    return (secondsFromGMT(for: side) - Int(saving), saving)
  }
}

final class TimeZoneCache {
  static let cache = TimeZoneCache()

  private var byIdentifier: [String: DeviceTimeZone] = [:]
  lazy var current = NSTimeZone.system
  var `default`: TimeZone { NSTimeZone.default }

  func fixed(_ identifier: String) -> (any _TimeZoneProtocol)? {
    byIdentifier[identifier] = byIdentifier[identifier] ?? DeviceTimeZone(identifier: identifier)
    return byIdentifier[identifier]
  }

  func offsetFixed(_ seconds: Int) -> (any _TimeZoneProtocol)? { DeviceTimeZone(secondsFromGMT: seconds) }
  func autoupdatingCurrent() -> any _TimeZoneProtocol { current._tz }
  func setDefault(_ zone: TimeZone?) { NSTimeZone.default = zone ?? current }
  func reset() -> TimeZone? { current }
  func timeZoneAbbreviations() -> [String: String] { NSTimeZone.abbreviationDictionary }
  func setTimeZoneAbbreviations(_ names: [String: String]) { NSTimeZone.abbreviationDictionary = names }
}

extension TimeZone {
  public static var knownTimeZoneIdentifiers: [String] { NSTimeZone.knownTimeZoneNames }
}
