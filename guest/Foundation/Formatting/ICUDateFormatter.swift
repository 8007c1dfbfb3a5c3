// The classes through which swift-foundation's date styles reach ICU, made of DateFormatter instead.

import HeadlessDevice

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
  /// The text, and no attributes. To ask a character for its field is a gap.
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

struct ICURelativeDateFormatter {
  static let sortedAllowedComponents: [Calendar.Component] = [
    .year, .month, .weekOfMonth, .day, .hour, .minute, .second,
  ]

  let style: Date.RelativeFormatStyle

  static func formatter(for style: Date.RelativeFormatStyle) -> Self { Self(style: style) }

  func format(value: Int, component: Calendar.Component, presentation: Date.RelativeFormatStyle.Presentation) -> String?
  {
    let formatter = RelativeDateTimeFormatter()
    formatter.locale = style.locale
    formatter.dateTimeStyle = presentation == .named ? .named : .numeric
    formatter.unitsStyle = .init(rawValue: style.unitsStyle.option.rawValue) ?? .full
    var amount = DateComponents()
    amount.setValue(value, for: component)
    let text = formatter.localizedString(from: amount)
    let startsSentence = style.capitalizationContext == .beginningOfSentence
    return startsSentence ? text.prefix(1).uppercased() + text.dropFirst() : text
  }
}

/// Writes both ends in full, where iOS writes what they share only once.
struct ICUDateIntervalFormatter {
  let ends: Date.FormatStyle

  static func formatter(for style: Date.IntervalFormatStyle) -> Self? {
    var ends = Date.FormatStyle(locale: style.locale, calendar: style.calendar, timeZone: style.timeZone)
    ends._symbols = style.symbols
    if style.symbols.empty { ends = ends.year().month(.defaultDigits).day().hour().minute() }
    return Self(ends: ends)
  }

  func string(from range: Range<Date>) -> String? {
    cydios_screen_gap("Date.IntervalFormatStyle")
    return ends.format(range.lowerBound) + "\u{2009}–\u{2009}" + ends.format(range.upperBound)
  }
}

extension Date {
  public struct VerbatimFormatStyle: ParseableFormatStyle, Sendable {
    public var timeZone: TimeZone
    public var calendar: Calendar
    public var locale: Locale?
    fileprivate let pattern: String

    public init(format: FormatString, locale: Locale? = nil, timeZone: TimeZone, calendar: Calendar) {
      (pattern, self.locale, self.timeZone, self.calendar) = (format.rawFormat, locale, timeZone, calendar)
    }

    public func format(_ value: Date) -> String { ICUDateFormatter.cachedFormatter(for: self)?.format(value) ?? "" }
    public func locale(_ locale: Locale) -> Self { changing(\.locale, to: locale) }
    public var parseStrategy: Date.ParseStrategy {
      .init(
        format: pattern, locale: locale, timeZone: timeZone, calendar: calendar, isLenient: true,
        twoDigitStartDate: Date(timeIntervalSince1970: 0))
    }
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

extension Date.VerbatimFormatStyle {
  public var attributed: Date.AttributedStyle { Date.AttributedStyle(style: .verbatimFormatStyle(self)) }
}
