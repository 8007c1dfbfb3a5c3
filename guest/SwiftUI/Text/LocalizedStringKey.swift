@frozen public struct LocalizedStringKey: Equatable, ExpressibleByStringInterpolation {
  /// An interpolated value, already written out.
  @usableFromInline struct FormatArgument: Equatable {
    let text: String
    /// What tells the time, and so must be written out again.
    var live: Text?
    /// For plural rules to choose by.
    var number: (any CVarArg)?

    /// What is written otherwise in the environment's locale.
    var localized: ((Locale) -> String)?

    func written(in locale: Locale?) -> String {
      if number != nil { return (locale ?? unusualDeviceLocale).map { separated(text, as: $0) } ?? text }
      return live?.resolved() ?? locale.flatMap { localized?($0) } ?? text
    }

    @usableFromInline static func == (lhs: Self, rhs: Self) -> Bool { lhs.text == rhs.text }
  }

  public struct StringInterpolation: StringInterpolationProtocol {
    fileprivate var key = ""
    fileprivate var arguments: [FormatArgument] = []

    public init(literalCapacity: Int, interpolationCount: Int) {}

    public mutating func appendLiteral(_ literal: String) {
      key += literal.utf8.contains(UInt8(ascii: "%")) ? literal.replacingOccurrences(of: "%", with: "%%") : literal
    }

    private mutating func append(_ text: String, as specifier: String = "%@", number: (any CVarArg)? = nil) {
      key += specifier
      arguments.append(FormatArgument(text: text, number: number))
    }

    public mutating func appendInterpolation(_ string: String) { append(string) }
    public mutating func appendInterpolation(_ text: Text) {
      append(text.resolved())
      if text.isLive { arguments[arguments.count - 1].live = text }
      arguments[arguments.count - 1].localized = { text.resolved($0) }
    }

    public mutating func appendInterpolation(
      timerInterval: ClosedRange<Date>, pauseTime: Date? = nil, countsDown: Bool = true, showsHours: Bool = true
    ) {
      appendInterpolation(
        Text(timerInterval: timerInterval, pauseTime: pauseTime, countsDown: countsDown, showsHours: showsHours))
    }

    public mutating func appendInterpolation(_ image: Image) { append("") }
    public mutating func appendInterpolation(_ string: AttributedString) { append(String(string.characters)) }
    public mutating func appendInterpolation(_ resource: LocalizedStringResource) {
      append(String(localized: resource))
    }
    public mutating func appendInterpolation(_ date: Date, style: Text.DateStyle) {
      appendInterpolation(Text(date, style: style))
    }
    public mutating func appendInterpolation(_ dates: ClosedRange<Date>) { appendInterpolation(Text(dates)) }
    public mutating func appendInterpolation(_ interval: DateInterval) { appendInterpolation(Text(interval)) }

    public mutating func appendInterpolation<Subject: ReferenceConvertible>(
      _ subject: Subject, formatter: Formatter? = nil
    ) {
      append(formatter?.text(for: subject) ?? subject.description)
    }

    public mutating func appendInterpolation<Subject: NSObject>(_ subject: Subject, formatter: Formatter? = nil) {
      append(formatter?.string(for: subject) ?? subject.description)
    }

    public mutating func appendInterpolation<F: FormatStyle>(_ input: F.FormatInput, format: F)
    where F.FormatInput: Equatable, F.FormatOutput == String {
      append(format.format(input))
      arguments[arguments.count - 1].localized = { format.locale($0).format(input) }
    }

    public mutating func appendInterpolation<F: FormatStyle>(_ input: F.FormatInput, format: F)
    where F.FormatInput: Equatable, F.FormatOutput == AttributedString {
      appendInterpolation(format.format(input))
    }

    public mutating func appendInterpolation<T: _FormatSpecifiable>(_ value: T) {
      appendInterpolation(value, specifier: value._specifier)
    }

    public mutating func appendInterpolation<T: _FormatSpecifiable>(_ value: T, specifier: String) {
      // A specifier can have text around it, as "%.0f%%" has. The key holds all of it, and the argument only the number.
      let number = Specifier.first(in: Array(specifier.utf8))?.text ?? specifier
      let isPlainInteger = T.self == Int.self && number == "%lld"
      let digits = isPlainInteger ? String(unsafeBitCast(value, to: Int.self)) : String(format: number, value._arg)
      append(
        number.utf8.dropFirst().first == UInt8(ascii: "0") ? digits : grouped(digits), as: specifier, number: value._arg
      )
    }
  }

  var key: String
  var hasFormatting = false
  var arguments: [FormatArgument] = []

  public init(_ value: String) { key = value }
  public init(stringLiteral value: String) { key = value }

  public init(stringInterpolation: StringInterpolation) {
    key = stringInterpolation.key
    hasFormatting = true
    arguments = stringInterpolation.arguments
  }

  var isLive: Bool { arguments.contains { $0.live != nil } }

  /// Links that only its translations have are not looked for, since that would slow every text.
  var mayHaveLinks: Bool { key.utf8.contains(UInt8(ascii: "]")) }

  func links(table: String?, bundle: Bundle?, locale: Locale?) -> [TextLinks.Link] {
    let format = Bundle.chosen(bundle, for: locale).localizedString(forKey: key, value: nil, table: table)
    return Markdown.links(in: hasFormatting ? substituted(in: Array(format.utf8), locale) : format)
  }

  func resolved(table: String?, bundle: Bundle?, locale: Locale?) -> String {
    let bundle = Bundle.chosen(bundle, for: locale)
    let format = key.isEmpty ? key : bundle.localizedString(forKey: key, value: nil, table: table)
    if hasFormatting, format.utf8.contains(UInt8(ascii: "#")), format.contains("#@") {
      // Foundation holds the plural rules of each format that a bundle has given.
      return Markdown.strip(
        String(
          format: format, locale: locale ?? .current, arguments: arguments.map { $0.number ?? $0.written(in: locale) }))
    }
    if format.utf8.contains(UInt8(ascii: "^")), format.contains("](inflect") {
      return Markdown.strip(inflected(hasFormatting ? substituted(in: Array(format.utf8), locale) : format, in: bundle))
    }
    let plain = Markdown.strip(format)
    return hasFormatting ? substituted(in: Array(plain.utf8), locale) : plain
  }

  private func substituted(in format: [UInt8], _ locale: Locale?) -> String {
    var output: [UInt8] = []
    var (start, next) = (0, 0)
    while let specifier = Specifier.first(in: format, from: start, includingPercent: true) {
      output += format[start..<specifier.range.lowerBound]
      start = specifier.range.upperBound
      if specifier.text == "%%" {
        output.append(UInt8(ascii: "%"))
        continue
      }
      let index = specifier.position ?? next
      if arguments.indices.contains(index) { output += arguments[index].written(in: locale).utf8 }
      next += 1
    }
    return String(decoding: output + format[start...], as: UTF8.self)
  }
}

/// A conversion in a format, such as `%2$.1f`.
private struct Specifier {
  let range: Range<Int>
  let text: String
  let position: Int?

  private static let conversions = Array("@%diuoxXfFeEgGcsS".utf8)

  static func first(in format: [UInt8], from start: Int = 0, includingPercent: Bool = false) -> Specifier? {
    guard let percent = format[start...].firstIndex(of: UInt8(ascii: "%")),
      let last = format[(percent + 1)...].firstIndex(where: conversions.contains)
    else { return nil }
    if last == percent + 1, format[last] == UInt8(ascii: "%"), !includingPercent {
      return first(in: format, from: last + 1)
    }
    let dollar = format[percent..<last].firstIndex(of: UInt8(ascii: "$"))
    let position = dollar.flatMap { Int(String(decoding: format[(percent + 1)..<$0], as: UTF8.self)) }
    return Specifier(
      range: percent..<last + 1, text: String(decoding: format[percent...last], as: UTF8.self),
      position: position.map { $0 - 1 })
  }
}

/// `nil` if the device writes numbers as American English does.
private let unusualDeviceLocale = Locale.current.identifier == "en_US" ? nil : Locale.current

/// A number that was written for American English, with another locale's separators.
private func separated(_ number: String, as locale: Locale) -> String {
  number.reduce(into: "") { result, character in
    switch character {
    case ",": result += locale.groupingSeparator ?? ","
    case ".": result += locale.decimalSeparator ?? "."
    default: result.append(character)
    }
  }
}

/// As American English does.
private func grouped(_ number: String) -> String {
  var bytes = Array(number.utf8)
  let isDigit = { (byte: UInt8) in byte &- UInt8(ascii: "0") < 10 }
  guard let start = bytes.firstIndex(where: isDigit) else { return number }
  let end = bytes[start...].firstIndex { !isDigit($0) } ?? bytes.count
  for index in stride(from: end - 3, to: start, by: -3) { bytes.insert(UInt8(ascii: ","), at: index) }
  return String(decoding: bytes, as: UTF8.self)
}

extension Bundle {
  fileprivate static func chosen(_ given: Bundle?, for locale: Locale?) -> Bundle {
    let bundle = given ?? .main
    return locale.flatMap(bundle.localization(for:)) ?? bundle
  }

  private func localization(for locale: Locale) -> Bundle? {
    let identifier = locale.identifier.replacingOccurrences(of: "_", with: "-")
    let names = [identifier, String(identifier.prefix { $0 != "-" })]
    return names.lazy.compactMap { self.path(forResource: $0, ofType: "lproj") }.first.flatMap { Bundle(path: $0) }
  }
}
