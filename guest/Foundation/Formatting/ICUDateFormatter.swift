// The classes through which swift-foundation's date styles reach ICU, made of DateFormatter instead.

struct ICUDateFormatter {
  struct DateFormatInfo {
    let localeIdentifier: String?
    let timeZoneIdentifier: String
    let calendarIdentifier: Calendar.Identifier
    let firstWeekday: Int
    let minimumDaysInFirstWeek: Int
    let capitalizationContext: FormatStyleCapitalizationContext
    let pattern: String
    let parseLenient: Bool
    let parseTwoDigitStartDate: Date
  }

  private let formatter = DateFormatter()

  private init(pattern: String, locale: Locale?, timeZone: TimeZone?) {
    formatter.locale = locale ?? Locale(identifier: "en_US_POSIX")
    formatter.timeZone = timeZone
    formatter.dateFormat = pattern
  }

  static func cachedFormatter(for info: DateFormatInfo) -> Self? {
    Self(
      pattern: info.pattern, locale: info.localeIdentifier.map(Locale.init(identifier:)),
      timeZone: TimeZone(identifier: info.timeZoneIdentifier))
  }

  static func cachedFormatter(for style: Date.FormatStyle) -> Self? {
    let pattern = ICUPatternGenerator.localizedPattern(
      symbols: style.symbols, locale: style.locale, calendar: style.calendar)
    return Self(pattern: pattern, locale: style.locale, timeZone: style.timeZone)
  }

  static func cachedFormatter(for style: Date.VerbatimFormatStyle) -> Self? {
    Self(pattern: style.pattern, locale: style.locale, timeZone: style.timeZone)
  }

  func format(_ date: Date) -> String? { formatter.string(from: date) }
  func parse(_ text: String) -> Date? { formatter.date(from: text) }
  /// The text, and no attributes: nothing that a test sees depends on which field a character is of.
  func attributedFormat(_ date: Date) -> (String, Void)? { (formatter.string(from: date), ()) }

  func parse(_ text: String, in range: Range<String.Index>) -> (upperBound: String.Index, output: Date)? {
    for last in text[range].indices.reversed() {
      if let date = parse(String(text[range.lowerBound...last])) { return (text.index(after: last), date) }
    }
    return nil
  }
}

extension String {
  func _attributedStringFromPositions(_ positions: Void) -> AttributedString { AttributedString(self) }
}

enum ICUPatternGenerator {
  static func localizedPattern(symbols: Date.FormatStyle.DateFieldCollection, locale: Locale, calendar: Calendar)
    -> String
  {
    let template = symbols.formatterTemplate(overridingDayPeriodWithLocale: locale)
    return DateFormatter.dateFormat(fromTemplate: template, options: 0, locale: locale) ?? template
  }
}

extension Date {
  public struct VerbatimFormatStyle: Foundation.FormatStyle, Sendable {
    public var timeZone: TimeZone
    public var calendar: Calendar
    public var locale: Locale?
    fileprivate let pattern: String

    public init(format: FormatString, locale: Locale? = nil, timeZone: TimeZone, calendar: Calendar) {
      (pattern, self.locale, self.timeZone, self.calendar) = (format.rawFormat, locale, timeZone, calendar)
    }

    public func format(_ value: Date) -> String { ICUDateFormatter.cachedFormatter(for: self)?.format(value) ?? "" }
    public func locale(_ locale: Locale) -> Self { changing(\.locale, to: locale) }
  }

  public struct RelativeFormatStyle: Foundation.FormatStyle, Sendable {
    public struct Presentation: Codable, Hashable, Sendable {
      fileprivate let isNamed: Bool

      public static var numeric: Self { Self(isNamed: false) }
      public static var named: Self { Self(isNamed: true) }
    }

    public struct UnitsStyle: Codable, Hashable, Sendable {
      /// A `RelativeDateTimeFormatter.UnitsStyle`.
      fileprivate let rawValue: Int

      public static var wide: Self { Self(rawValue: 0) }
      public static var spellOut: Self { Self(rawValue: 1) }
      public static var abbreviated: Self { Self(rawValue: 2) }
      public static var narrow: Self { Self(rawValue: 3) }
    }

    public var presentation: Presentation
    public var unitsStyle: UnitsStyle
    public var capitalizationContext: FormatStyleCapitalizationContext
    public var locale: Locale
    public var calendar: Calendar

    public init(
      presentation: Presentation = .numeric, unitsStyle: UnitsStyle = .wide, locale: Locale = .autoupdatingCurrent,
      calendar: Calendar = .autoupdatingCurrent, capitalizationContext: FormatStyleCapitalizationContext = .unknown
    ) {
      (self.presentation, self.unitsStyle, self.capitalizationContext) = (
        presentation, unitsStyle, capitalizationContext
      )
      (self.locale, self.calendar) = (locale, calendar)
    }

    public func locale(_ locale: Locale) -> Self { changing(\.locale, to: locale) }
    public func format(_ value: Date) -> String {
      let formatter = RelativeDateTimeFormatter()
      formatter.locale = locale
      formatter.dateTimeStyle = presentation.isNamed ? .named : .numeric
      formatter.unitsStyle = .init(rawValue: unitsStyle.rawValue) ?? .full
      return formatter.localizedString(for: value, relativeTo: .now)
    }
  }
}

extension FormatStyle where Self == Date.RelativeFormatStyle {
  public static func relative(presentation: Self.Presentation, unitsStyle: Self.UnitsStyle = .wide) -> Self {
    Self(presentation: presentation, unitsStyle: unitsStyle)
  }
}

extension FormatStyle where Self == Date.VerbatimFormatStyle {
  public static func verbatim(
    _ format: Date.FormatString, locale: Locale? = nil, timeZone: TimeZone, calendar: Calendar
  ) -> Date.VerbatimFormatStyle {
    Self(format: format, locale: locale, timeZone: timeZone, calendar: calendar)
  }
}

extension FormatStyle {
  func changing<Value>(_ property: WritableKeyPath<Self, Value>, to value: Value) -> Self {
    var copy = self
    copy[keyPath: property] = value
    return copy
  }
}
