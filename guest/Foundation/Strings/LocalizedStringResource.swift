// An interpolated string is looked up by a key in which each value is a format specifier.

public protocol _FormatSpecifiable: Equatable {
  associatedtype _Arg: CVarArg

  var _arg: _Arg { get }
  var _specifier: String { get }
}

extension String {
  public struct LocalizationValue: Equatable, ExpressibleByStringInterpolation, @unchecked Sendable {
    public struct StringInterpolation: StringInterpolationProtocol {
      fileprivate var key = ""
      fileprivate var arguments: [CVarArg] = []

      public init(literalCapacity: Int, interpolationCount: Int) {}

      private mutating func append(_ argument: CVarArg, as specifier: String) {
        key += specifier
        arguments.append(argument)
      }

      public mutating func appendLiteral(_ literal: String) { key += literal.replacing("%", with: "%%") }
      public mutating func appendInterpolation(_ string: String) { append(string, as: "%@") }
      public mutating func appendInterpolation(_ substring: Substring) { append(String(substring), as: "%@") }
      public mutating func appendInterpolation<Subject: NSObject>(_ subject: Subject) { append(subject, as: "%@") }
      public mutating func appendInterpolation<T: _FormatSpecifiable>(_ value: T) {
        append(value._arg, as: value._specifier)
      }
      public mutating func appendInterpolation<T: _FormatSpecifiable>(_ value: T, specifier: String) {
        append(value._arg, as: specifier)
      }
      public mutating func appendInterpolation<T: CustomLocalizedStringResourceConvertible>(_ value: T) {
        appendInterpolation(String(localized: value.localizedStringResource))
      }
      public mutating func appendInterpolation<T, F: FormatStyle>(_ value: T, format: F)
      where T == F.FormatInput, F.FormatOutput: StringProtocol {
        appendInterpolation(String(format.format(value)))
      }
      public mutating func appendInterpolation<T>(_ value: T) { appendInterpolation(String(describing: value)) }
    }

    let key: String
    /// Nil for a plain string, in which a percent sign is only that.
    let arguments: [CVarArg]?

    public init(_ value: String) { (key, arguments) = (value, nil) }
    public init(stringLiteral value: String) { self.init(value) }
    public init(stringInterpolation: StringInterpolation) {
      (key, arguments) = (stringInterpolation.key, stringInterpolation.arguments)
    }

    public static func == (lhs: Self, rhs: Self) -> Bool {
      lhs.filling(lhs.key, locale: nil) == rhs.filling(rhs.key, locale: nil)
    }

    fileprivate func filling(_ format: String, locale: Locale?) -> String {
      arguments.map { String(format: format, locale: locale, arguments: $0) } ?? format
    }

    fileprivate func localized(key: String, table: String?, bundle: Bundle?, locale: Locale) -> String {
      filling((bundle ?? .main).localizedString(forKey: key, value: self.key, table: table), locale: locale)
    }
  }

  public init(
    localized value: LocalizationValue, table: String? = nil, bundle: Bundle? = nil, locale: Locale = .current,
    comment: StaticString? = nil
  ) {
    self = value.localized(key: value.key, table: table, bundle: bundle, locale: locale)
  }

  public init(
    localized key: StaticString, defaultValue: LocalizationValue, table: String? = nil, bundle: Bundle? = nil,
    locale: Locale = .current, comment: StaticString? = nil
  ) {
    self = defaultValue.localized(key: key.description, table: table, bundle: bundle, locale: locale)
  }

  public init(localized resource: LocalizedStringResource) {
    self = resource.defaultValue.localized(
      key: resource.key, table: resource.table, bundle: resource.bundle.bundle, locale: resource.locale)
  }
}

public protocol CustomLocalizedStringResourceConvertible {
  var localizedStringResource: LocalizedStringResource { get }
}

public struct LocalizedStringResource: Equatable, ExpressibleByStringInterpolation,
  CustomLocalizedStringResourceConvertible, @unchecked Sendable
{
  public enum BundleDescription {
    case main
    case forClass(AnyClass)
    case atURL(URL)

    fileprivate var bundle: Bundle? {
      switch self {
      case .main: .main
      case .forClass(let member): Bundle(for: member)
      case .atURL(let url): Bundle(url: url)
      }
    }
  }

  public let key: String
  public let defaultValue: String.LocalizationValue
  public let table: String?
  public var locale: Locale
  public let bundle: BundleDescription

  public init(
    _ key: StaticString, defaultValue: String.LocalizationValue, table: String? = nil, locale: Locale = .current,
    bundle: BundleDescription = .main, comment: StaticString? = nil
  ) {
    (self.key, self.defaultValue, self.table, self.locale, self.bundle) = (
      key.description, defaultValue, table, locale, bundle
    )
  }
  public init(
    _ value: String.LocalizationValue, table: String? = nil, locale: Locale = .current,
    bundle: BundleDescription = .main, comment: StaticString? = nil
  ) {
    (key, defaultValue, self.table, self.locale, self.bundle) = (value.key, value, table, locale, bundle)
  }
  public init(stringLiteral value: String) { self.init(String.LocalizationValue(value)) }
  public init(stringInterpolation: String.LocalizationValue.StringInterpolation) {
    self.init(String.LocalizationValue(stringInterpolation: stringInterpolation))
  }

  public var localizedStringResource: LocalizedStringResource { self }
  public static func == (lhs: Self, rhs: Self) -> Bool {
    lhs.key == rhs.key && lhs.defaultValue == rhs.defaultValue && lhs.table == rhs.table
  }
}

extension Int: _FormatSpecifiable {
  public var _arg: Int64 { Int64(self) }
  public var _specifier: String { "%lld" }
}

extension Int8: _FormatSpecifiable {
  public var _arg: Int32 { Int32(self) }
  public var _specifier: String { "%d" }
}

extension Int16: _FormatSpecifiable {
  public var _arg: Int32 { Int32(self) }
  public var _specifier: String { "%d" }
}

extension Int32: _FormatSpecifiable {
  public var _arg: Int32 { self }
  public var _specifier: String { "%d" }
}

extension Int64: _FormatSpecifiable {
  public var _arg: Int64 { self }
  public var _specifier: String { "%lld" }
}

extension UInt: _FormatSpecifiable {
  public var _arg: UInt64 { UInt64(self) }
  public var _specifier: String { "%llu" }
}

extension UInt8: _FormatSpecifiable {
  public var _arg: UInt32 { UInt32(self) }
  public var _specifier: String { "%u" }
}

extension UInt16: _FormatSpecifiable {
  public var _arg: UInt32 { UInt32(self) }
  public var _specifier: String { "%u" }
}

extension UInt32: _FormatSpecifiable {
  public var _arg: UInt32 { self }
  public var _specifier: String { "%u" }
}

extension UInt64: _FormatSpecifiable {
  public var _arg: UInt64 { self }
  public var _specifier: String { "%llu" }
}

extension Float: _FormatSpecifiable {
  public var _arg: Float { self }
  public var _specifier: String { "%f" }
}

extension Double: _FormatSpecifiable {
  public var _arg: Double { self }
  public var _specifier: String { "%lf" }
}

extension CGFloat: _FormatSpecifiable {
  public var _arg: CGFloat { self }
  public var _specifier: String { "%lf" }
}
