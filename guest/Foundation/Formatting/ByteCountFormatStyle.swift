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
    public static var eb: Self { Self(rawValue: 1 << 6) }
    public static var zb: Self { Self(rawValue: 1 << 7) }
    public static var ybOrHigher: Self { Self(rawValue: 0xff << 8) }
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
    if includesActualByteCount { formatter.includesActualByteCount = true }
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

extension ByteCountFormatStyle {
  /// The text, with no attributes.
  public struct Attributed: Foundation.FormatStyle, Sendable {
    fileprivate let base: ByteCountFormatStyle

    public func format(_ value: Int64) -> AttributedString { AttributedString(base.format(value)) }
    public func locale(_ locale: Locale) -> Self { Self(base: base.locale(locale)) }
  }

  public var attributed: Attributed { Attributed(base: self) }
}
