import HeadlessDevice

extension Calendar {
  private var formatter: DateFormatter {
    let formatter = DateFormatter()
    formatter.locale = locale ?? .current
    return formatter
  }

  public var eraSymbols: [String] { formatter.eraSymbols }
  public var longEraSymbols: [String] { formatter.longEraSymbols }
  public var monthSymbols: [String] { formatter.monthSymbols }
  public var shortMonthSymbols: [String] { formatter.shortMonthSymbols }
  public var veryShortMonthSymbols: [String] { formatter.veryShortMonthSymbols }
  public var standaloneMonthSymbols: [String] { formatter.standaloneMonthSymbols }
  public var shortStandaloneMonthSymbols: [String] { formatter.shortStandaloneMonthSymbols }
  public var veryShortStandaloneMonthSymbols: [String] { formatter.veryShortStandaloneMonthSymbols }
  public var weekdaySymbols: [String] { formatter.weekdaySymbols }
  public var shortWeekdaySymbols: [String] { formatter.shortWeekdaySymbols }
  public var veryShortWeekdaySymbols: [String] { formatter.veryShortWeekdaySymbols }
  public var standaloneWeekdaySymbols: [String] { formatter.standaloneWeekdaySymbols }
  public var shortStandaloneWeekdaySymbols: [String] { formatter.shortStandaloneWeekdaySymbols }
  public var veryShortStandaloneWeekdaySymbols: [String] { formatter.veryShortStandaloneWeekdaySymbols }
  public var quarterSymbols: [String] { formatter.quarterSymbols }
  public var shortQuarterSymbols: [String] { formatter.shortQuarterSymbols }
  public var standaloneQuarterSymbols: [String] { formatter.standaloneQuarterSymbols }
  public var shortStandaloneQuarterSymbols: [String] { formatter.shortStandaloneQuarterSymbols }
  public var amSymbol: String { formatter.amSymbol }
  public var pmSymbol: String { formatter.pmSymbol }
}

/// swift-foundation leaves every calendar but the Gregorian to ICU. Here that one stands in for them all.
func _calendarICUClass() -> _CalendarProtocol.Type? { _CalendarGregorian.self }

extension _CalendarGregorian {
  func adoptRulesOfIdentifier() {
    switch identifier {
    case .gregorian: break
    case .iso8601:
      _firstWeekday = _firstWeekday ?? 2
      _minimumDaysInFirstWeek = _minimumDaysInFirstWeek ?? 4
    default: cydios_gap("Calendar(identifier: .\(identifier))")
    }
  }
}

extension Date {
  public var description: String { (self as NSDate).description }
  public func description(with locale: Locale?) -> String { (self as NSDate).description(with: locale) }
}
