// Format styles for sizes, lists, and durations as a clock shows them.

public struct ByteCountFormatStyle: FormatStyle, Sendable {
  public enum Style: Int, Codable, Hashable, Sendable {
    case file, memory, decimal, binary
  }

  public struct Units: OptionSet, Codable, Hashable, Sendable {
    public var rawValue: UInt

    public init(rawValue: UInt) { self.rawValue = rawValue }
    public static var bytes: Self { Self(rawValue: 1 << 0) }
    public static var kb: Self { Self(rawValue: 1 << 1) }
    public static var mb: Self { Self(rawValue: 1 << 2) }
    public static var gb: Self { Self(rawValue: 1 << 3) }
    public static var tb: Self { Self(rawValue: 1 << 4) }
    public static var pb: Self { Self(rawValue: 1 << 5) }
    public static var all: Self { Self(rawValue: 0xffff) }
    public static var `default`: Self { .all }
  }

  public var style: Style
  public var allowedUnits: Units
  public var spellsOutZero: Bool
  public var includesActualByteCount: Bool
  public var locale: Locale

  public init(
    style: Style = .file, allowedUnits: Units = .all, spellsOutZero: Bool = true, includesActualByteCount: Bool = false,
    locale: Locale = .autoupdatingCurrent
  ) {
    (self.style, self.allowedUnits, self.spellsOutZero) = (style, allowedUnits, spellsOutZero)
    (self.includesActualByteCount, self.locale) = (includesActualByteCount, locale)
  }

  public func locale(_ locale: Locale) -> Self { changing(\.locale, to: locale) }
  public func format(_ value: Int64) -> String {
    let formatter = ByteCountFormatter()
    formatter.countStyle = .init(rawValue: style.rawValue) ?? .file
    formatter.allowedUnits = .init(rawValue: allowedUnits.rawValue)
    formatter.allowsNonnumericFormatting = spellsOutZero
    formatter.includesActualByteCount = includesActualByteCount
    // The style writes the prefix as SI does, and the formatter does not.
    return formatter.string(fromByteCount: value).replacing("KB", with: "kB")
  }
}

extension FormatStyle where Self == ByteCountFormatStyle {
  public static func byteCount(
    style: Self.Style, allowedUnits: Self.Units = .all, spellsOutZero: Bool = true,
    includesActualByteCount: Bool = false
  ) -> Self {
    Self(
      style: style, allowedUnits: allowedUnits, spellsOutZero: spellsOutZero,
      includesActualByteCount: includesActualByteCount)
  }
}

public struct StringStyle: FormatStyle, Sendable {
  public func format(_ value: String) -> String { value }
}

public struct ListFormatStyle<Style: FormatStyle, Base: Sequence>: FormatStyle
where Base.Element == Style.FormatInput, Style.FormatOutput == String {
  public enum Width: Int, Codable, Sendable {
    case standard, short, narrow
  }

  public enum ListType: Int, Codable, Sendable {
    case and, or
  }

  private let memberStyle: Style
  public var width = Width.standard
  public var listType = ListType.and
  public var locale = Locale.autoupdatingCurrent

  public init(memberStyle: Style) { self.memberStyle = memberStyle }
  public func locale(_ locale: Locale) -> Self { changing(\.locale, to: locale) }
  public func format(_ value: Base) -> String {
    let members = value.map(memberStyle.format)
    let last = listType == .or ? "or " : [Width.standard: "and ", .short: "& "][width] ?? ""
    guard members.count > 1 else { return members.joined() }
    return members.dropLast().joined(separator: ", ") + (members.count > 2 || last.isEmpty ? ", " : " ") + last
      + members[members.count - 1]
  }
}

extension FormatStyle {
  public static func list<Base: Sequence>(
    type: ListFormatStyle<StringStyle, Base>.ListType, width: ListFormatStyle<StringStyle, Base>.Width = .standard
  ) -> Self where Self == ListFormatStyle<StringStyle, Base>, Base.Element == String {
    Self(memberStyle: StringStyle()).changing(\.listType, to: type).changing(\.width, to: width)
  }
}

extension Sequence {
  public func formatted<S: FormatStyle>(_ style: S) -> S.FormatOutput where Self == S.FormatInput { style.format(self) }
}

extension Sequence where Element == String {
  public func formatted() -> String { ListFormatStyle<StringStyle, Self>(memberStyle: StringStyle()).format(self) }
}

extension Duration {
  public struct TimeFormatStyle: FormatStyle, Sendable {
    public struct Pattern: Hashable, Codable, Sendable {
      fileprivate var hasHours = true, hasSeconds = true
      fileprivate var leadingDigits = 1, fractionDigits = 0
      fileprivate var rounding = FloatingPointRoundingRule.toNearestOrEven

      public static var hourMinute: Pattern { Pattern(hasSeconds: false) }
      public static var hourMinuteSecond: Pattern { Pattern() }
      public static var minuteSecond: Pattern { Pattern(hasHours: false) }
      public static func hourMinute(padHourToLength: Int, roundSeconds: FloatingPointRoundingRule = .toNearestOrEven)
        -> Pattern
      {
        Pattern(hasSeconds: false, leadingDigits: padHourToLength, rounding: roundSeconds)
      }
      public static func hourMinuteSecond(
        padHourToLength: Int, fractionalSecondsLength: Int = 0,
        roundFractionalSeconds: FloatingPointRoundingRule = .toNearestOrEven
      ) -> Pattern {
        Pattern(
          leadingDigits: padHourToLength, fractionDigits: fractionalSecondsLength, rounding: roundFractionalSeconds)
      }
      public static func minuteSecond(
        padMinuteToLength: Int, fractionalSecondsLength: Int = 0,
        roundFractionalSeconds: FloatingPointRoundingRule = .toNearestOrEven
      ) -> Pattern {
        Pattern(
          hasHours: false, leadingDigits: padMinuteToLength, fractionDigits: fractionalSecondsLength,
          rounding: roundFractionalSeconds)
      }
    }

    public var pattern: Pattern
    public var locale: Locale

    public init(pattern: Pattern, locale: Locale = .autoupdatingCurrent) {
      (self.pattern, self.locale) = (pattern, locale)
    }
    public func locale(_ locale: Locale) -> Self { changing(\.locale, to: locale) }

    public func format(_ value: Duration) -> String {
      let ticksPerUnit = pow(10, Double(pattern.fractionDigits))
      let ticks = Int(abs(value / .seconds(pattern.hasSeconds ? 1 : 60) * ticksPerUnit).rounded(pattern.rounding))
      var (rest, fraction) = ticks.quotientAndRemainder(dividingBy: Int(ticksPerUnit))
      var text =
        pattern.fractionDigits == 0
        ? "" : (locale.decimalSeparator ?? ".") + String(format: "%0\(pattern.fractionDigits)ld", fraction)
      for _ in 0..<(pattern.hasHours && pattern.hasSeconds ? 2 : 1) {
        text = String(format: ":%02ld", rest % 60) + text
        rest /= 60
      }
      return (value < .zero && ticks > 0 ? "-" : "") + String(format: "%0\(pattern.leadingDigits)ld", rest) + text
    }
  }

  public func formatted<S: FormatStyle>(_ style: S) -> S.FormatOutput where S.FormatInput == Duration {
    style.format(self)
  }
  public func formatted() -> String { TimeFormatStyle(pattern: .hourMinuteSecond).format(self) }
}

extension FormatStyle where Self == Duration.TimeFormatStyle {
  public static func time(pattern: Self.Pattern) -> Self { Self(pattern: pattern) }
}

extension FormatStyle {
  public static func list<MemberStyle, Base>(
    memberStyle: MemberStyle, type: ListFormatStyle<MemberStyle, Base>.ListType,
    width: ListFormatStyle<MemberStyle, Base>.Width = .standard
  ) -> Self where Self == ListFormatStyle<MemberStyle, Base> {
    Self(memberStyle: memberStyle).changing(\.listType, to: type).changing(\.width, to: width)
  }
}
