// The classes through which swift-foundation's number styles reach ICU, made of NumberFormatter instead.

import HeadlessDevice

class ICUNumberFormatterBase {
  enum Value {
    case integer(Int64), floatingPoint(Double), decimal(Decimal), numericStringRepresentation(String)
  }

  fileprivate let formatter = NumberFormatter()
  private var scale = 1.0
  private var isCompact = false

  required init(
    _ style: NumberFormatter.Style, _ options: NumberFormatStyleConfiguration.Collection, _ locale: Locale,
    currencyCode: String? = nil
  ) {
    formatter.locale = locale
    formatter.numberStyle = options.notation == .scientific ? .scientific : style
    if let currencyCode { formatter.currencyCode = currencyCode } else { formatter.maximumFractionDigits = 6 }
    // A percent style has its factor of 100 as its scale, if it has one.
    if style == .percent { formatter.multiplier = 1 }
    scale = options.scale ?? 1
    if options.group == .never { formatter.usesGroupingSeparator = false }
    if options.decimalSeparatorStrategy == .always { formatter.alwaysShowsDecimalSeparator = true }
    if options.signDisplayStrategy?.positive == .always { formatter.positivePrefix = "+" + formatter.positivePrefix }
    if options.signDisplayStrategy?.negative == .hidden { formatter.negativePrefix = formatter.positivePrefix }
    if let rule = options.rounding { formatter.roundingMode = Self.roundingMode(rule) }
    switch options.roundingIncrement {
    case .integer(let step): formatter.roundingIncrement = NSNumber(value: step)
    case .floatingPoint(let step): formatter.roundingIncrement = NSNumber(value: step)
    case nil: break
    }
    isCompact = options.notation == .compactName
    if isCompact && locale.languageCode != "en" { cydios_screen_gap("FormatStyle.notation(.compactName)") }
    hasPrecision = options.precision != nil
    if let precision = options.precision { apply(precision) }
  }

  private var hasPrecision = false

  private func apply(_ precision: NumberFormatStyleConfiguration.Precision) {
    switch precision.option {
    case .significantDigits(let least, let most):
      formatter.usesSignificantDigits = true
      formatter.minimumSignificantDigits = least
      formatter.maximumSignificantDigits = most ?? 17
    case .integerAndFractionalLength(let leastInteger, let mostInteger, let leastFraction, let mostFraction):
      if let leastInteger { formatter.minimumIntegerDigits = leastInteger }
      if let mostInteger { formatter.maximumIntegerDigits = mostInteger }
      guard leastFraction != nil || mostFraction != nil else { return }
      formatter.minimumFractionDigits = leastFraction ?? 0
      formatter.maximumFractionDigits = mostFraction ?? 15
    }
  }

  private static func roundingMode(_ rule: FloatingPointRoundingRule) -> NumberFormatter.RoundingMode {
    let modes: [FloatingPointRoundingRule: UInt] = [
      .up: 0, .down: 1, .towardZero: 2, .awayFromZero: 3, .toNearestOrAwayFromZero: 6,
    ]
    return modes[rule].flatMap(NumberFormatter.RoundingMode.init) ?? .roundHalfEven
  }

  func format(_ value: Int64) -> String? {
    scale == 1 && !isCompact ? formatter.string(from: NSNumber(value: value)) : format(Double(value))
  }
  func format(_ value: Decimal) -> String? { format(value.description) }
  func format(_ digits: String) -> String? { Double(digits).flatMap { format($0) } }

  func format(_ value: Double) -> String? {
    // NumberFormatter gives it a plus sign.
    if value == .infinity { return "∞" }
    var value = value * scale
    var suffixes = ["", "K", "M", "B", "T"][...]
    while isCompact && abs(value) >= 999.5 && suffixes.count > 1 {
      value /= 1000
      suffixes.removeFirst()
    }
    if isCompact && !hasPrecision { formatter.maximumFractionDigits = abs(value) < 10 ? 1 : 0 }
    return formatter.string(from: NSNumber(value: value)).map { $0 + suffixes[suffixes.startIndex] }
  }

  func attributedFormat(_ value: Value) -> AttributedString {
    let text =
      switch value {
      case .integer(let number): format(number)
      case .floatingPoint(let number): format(number)
      case .decimal(let number): format(number)
      case .numericStringRepresentation(let digits): format(digits)
      }
    return AttributedString(text ?? "")
  }

  /// The number that `text` starts with, and its length in UTF-16.
  fileprivate func parse(_ text: some StringProtocol, upperBound: inout Int) -> Double? {
    formatter.isLenient = true
    for end in text.indices.reversed() {
      guard let number = formatter.number(from: String(text[...end])) else { continue }
      upperBound = text[...end].utf16.count
      return number.doubleValue / scale
    }
    return nil
  }
}

final class ICUNumberFormatter: ICUNumberFormatterBase {
  static func create<T>(for style: IntegerFormatStyle<T>) -> Self? { Self(.decimal, style.collection, style.locale) }
  static func create<T>(for style: FloatingPointFormatStyle<T>) -> Self? {
    Self(.decimal, style.collection, style.locale)
  }
  static func create(for style: Decimal.FormatStyle) -> Self? { Self(.decimal, style.collection, style.locale) }
}

final class ICUPercentNumberFormatter: ICUNumberFormatterBase {
  static func create<T>(for style: IntegerFormatStyle<T>.Percent) -> Self? {
    Self(.percent, style.collection, style.locale)
  }
  static func create<T>(for style: FloatingPointFormatStyle<T>.Percent) -> Self? {
    Self(.percent, style.collection, style.locale)
  }
  static func create(for style: Decimal.FormatStyle.Percent) -> Self? { Self(.percent, style.collection, style.locale) }
}

final class ICUCurrencyNumberFormatter: ICUNumberFormatterBase {
  static func create<T>(for style: IntegerFormatStyle<T>.Currency) -> Self? {
    create(style.collection, style.locale, style.currencyCode)
  }
  static func create<T>(for style: FloatingPointFormatStyle<T>.Currency) -> Self? {
    create(style.collection, style.locale, style.currencyCode)
  }
  static func create(for style: Decimal.FormatStyle.Currency) -> Self? {
    create(style.collection, style.locale, style.currencyCode)
  }

  fileprivate static func create(_ given: CurrencyFormatStyleConfiguration.Collection, _ locale: Locale, _ code: String)
    -> Self
  {
    var options = NumberFormatStyleConfiguration.Collection()
    (options.scale, options.precision, options.group, options.notation) = (
      given.scale, given.precision, given.group, given.notation
    )
    (options.rounding, options.roundingIncrement) = (given.rounding, given.roundingIncrement)
    options.decimalSeparatorStrategy = given.decimalSeparatorStrategy
    if given.signDisplayStrategy?.positive == .always { options.signDisplayStrategy = .always() }
    if given.signDisplayStrategy?.negative == .hidden { options.signDisplayStrategy = .never }
    let style: NumberFormatter.Style =
      switch given.presentation {
      case .isoCode: .currencyISOCodeStyle
      case .fullName: .currencyPluralStyle
      default: given.signDisplayStrategy?.accounting == true ? .currencyAccountingStyle : .currency
      }
    if given.presentation == .fullName { cydios_screen_gap("the names of currencies") }
    let made = Self(style, options, locale, currencyCode: code.uppercased())
    if given.presentation == .narrow, let sign = made.formatter.currencySymbol {
      // It leaves out the country, as in `CA$`.
      let narrow = String(sign.drop { $0.isASCII && $0.isLetter })
      if narrow.isEmpty {
        cydios_screen_gap("the narrow sign of \(code)")
      } else {
        made.formatter.currencySymbol = narrow
      }
    }
    return made
  }
}

struct ICULegacyNumberFormatter {
  enum NumberFormatType: Hashable, Codable {
    case number(NumberFormatStyleConfiguration.Collection)
    case percent(NumberFormatStyleConfiguration.Collection)
    case currency(CurrencyFormatStyleConfiguration.Collection)
  }

  private let base: ICUNumberFormatterBase

  static func formatter(for type: NumberFormatType, locale: Locale, lenient: Bool) -> Self? {
    switch type {
    case .number(let options): Self(base: ICUNumberFormatter(.decimal, options, locale))
    case .percent(let options): Self(base: ICUNumberFormatter(.percent, options, locale))
    case .currency(let options):
      Self(base: ICUCurrencyNumberFormatter.create(options, locale, locale.currencyCode ?? "USD"))
    }
  }

  func parseAsDouble(_ text: some StringProtocol, upperBound: UnsafeMutablePointer<Int>? = nil) -> Double? {
    var length = 0
    defer { upperBound?.pointee = length }
    return base.parse(text, upperBound: &length)
  }
  func parseAsInt(_ text: some StringProtocol, upperBound: UnsafeMutablePointer<Int>? = nil) -> Int64? {
    parseAsDouble(text, upperBound: upperBound).flatMap { Int64(exactly: $0.rounded(.towardZero)) }
  }
  func parseAsDecimal(_ text: some StringProtocol, upperBound: UnsafeMutablePointer<Int>? = nil) -> Decimal? {
    parseAsDouble(text, upperBound: upperBound).flatMap { Decimal(string: $0.description) }
  }
}
