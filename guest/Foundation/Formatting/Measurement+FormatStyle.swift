import HeadlessDevice

public struct MeasurementFormatUnitUsage<UnitType: Dimension>: Codable, Hashable, Sendable {
  let name: String

  public static var general: Self { Self(name: "general") }
  public static var asProvided: Self { Self(name: "asProvided") }
}

extension MeasurementFormatUnitUsage where UnitType == UnitLength {
  public static var person: Self { Self(name: "person") }
  public static var personHeight: Self { Self(name: "personHeight") }
  public static var road: Self { Self(name: "road") }
  public static var focalLength: Self { Self(name: "focalLength") }
  public static var visibility: Self { Self(name: "visibility") }
  public static var rainfall: Self { Self(name: "rainfall") }
  public static var snowfall: Self { Self(name: "snowfall") }
}

extension MeasurementFormatUnitUsage where UnitType == UnitMass {
  public static var personWeight: Self { Self(name: "personWeight") }
}

extension MeasurementFormatUnitUsage where UnitType == UnitTemperature {
  public static var person: Self { Self(name: "person") }
  public static var weather: Self { Self(name: "weather") }
}

extension MeasurementFormatUnitUsage where UnitType == UnitEnergy {
  public static var food: Self { Self(name: "food") }
  public static var workout: Self { Self(name: "workout") }
}

extension MeasurementFormatUnitUsage where UnitType == UnitPressure {
  public static var barometric: Self { Self(name: "barometric") }
}

extension MeasurementFormatUnitUsage where UnitType == UnitSpeed {
  public static var wind: Self { Self(name: "wind") }
}

extension MeasurementFormatUnitUsage where UnitType == UnitVolume {
  public static var liquid: Self { Self(name: "liquid") }
}

extension Measurement where UnitType: Dimension {
  public struct FormatStyle: Foundation.FormatStyle, Sendable {
    public struct UnitWidth: Codable, Hashable, Sendable {
      fileprivate let rawValue: Int

      public static var wide: Self { Self(rawValue: 0) }
      public static var abbreviated: Self { Self(rawValue: 1) }
      public static var narrow: Self { Self(rawValue: 2) }
    }

    public var width: UnitWidth
    public var locale: Locale
    public var usage: MeasurementFormatUnitUsage<UnitType>?
    public var numberFormatStyle: FloatingPointFormatStyle<Double>?
    fileprivate var namesScale = true

    public init(
      width: UnitWidth, locale: Locale = .autoupdatingCurrent, usage: MeasurementFormatUnitUsage<UnitType> = .general,
      numberFormatStyle: FloatingPointFormatStyle<Double>? = nil
    ) {
      (self.width, self.locale, self.usage, self.numberFormatStyle) = (width, locale, usage, numberFormatStyle)
    }

    public func locale(_ locale: Locale) -> Self { changing(\.locale, to: locale) }

    public func format(_ measurement: Measurement<UnitType>) -> String {
      let usage = usage ?? .general
      let chosen =
        usage == .asProvided ? nil : MeasurementUnit.preferred(for: measurement, usage: usage.name, locale: locale)
      let value = chosen?.value(fromBase: measurement.baseValue) ?? measurement.value
      // A unit that ICU chose has a whole number, unless that would leave fewer than two digits.
      let rounded = FloatingPointFormatStyle<Double>().precision(
        abs(value) < 10 ? .significantDigits(1...2) : .fractionLength(0))
      let number = (numberFormatStyle ?? (chosen == nil ? .number : rounded)).locale(locale).format(value)
      let symbol = chosen?.symbol ?? measurement.unit.symbol
      // In America's narrow form, a bare degree is Fahrenheit's.
      if !namesScale || (width == .narrow && symbol == "°F" && locale.measurementSystem == .us) { return number + "°" }
      guard width == .wide else { return number + (width == .narrow || symbol.hasPrefix("°") ? "" : " ") + symbol }
      let named = chosen ?? MeasurementUnit.named(measurement.unit)
      if named == nil || locale.languageCode != "en" { cydios_screen_gap("the name of the unit \(symbol)") }
      return number + " " + (named?.name(isOne: number == "1") ?? symbol)
    }
  }

  public func formatted() -> String { FormatStyle(width: .abbreviated).format(self) }
  public func formatted<S: Foundation.FormatStyle>(_ style: S) -> S.FormatOutput
  where S.FormatInput == Measurement<UnitType> { style.format(self) }
}

extension Measurement.FormatStyle where UnitType == UnitTemperature {
  public var hidesScaleName: Bool {
    get { !namesScale }
    set { namesScale = !newValue }
  }

  public init(
    width: UnitWidth = .abbreviated, locale: Locale = .autoupdatingCurrent,
    usage: MeasurementFormatUnitUsage<UnitType> = .general,
    hidesScaleName: Bool, numberFormatStyle: FloatingPointFormatStyle<Double>? = nil
  ) {
    self.init(width: width, locale: locale, usage: usage, numberFormatStyle: numberFormatStyle)
    self.hidesScaleName = hidesScaleName
  }
}

extension Measurement.FormatStyle where UnitType == UnitInformationStorage {
  public struct ByteCount: Foundation.FormatStyle, Sendable {
    fileprivate var bytes: ByteCountFormatStyle

    public func locale(_ locale: Locale) -> Self { Self(bytes: bytes.locale(locale)) }
    public func format(_ value: Measurement<UnitInformationStorage>) -> String {
      bytes.format(Int64(value.converted(to: .bytes).value))
    }
  }
}

extension FormatStyle {
  public static func measurement<UnitType: Dimension>(
    width: Measurement<UnitType>.FormatStyle.UnitWidth, usage: MeasurementFormatUnitUsage<UnitType> = .general,
    numberFormatStyle: FloatingPointFormatStyle<Double>? = nil
  ) -> Self where Self == Measurement<UnitType>.FormatStyle {
    Self(width: width, usage: usage, numberFormatStyle: numberFormatStyle)
  }

  public static func measurement(
    width: Measurement<UnitTemperature>.FormatStyle.UnitWidth = .abbreviated,
    usage: MeasurementFormatUnitUsage<UnitTemperature> = .general,
    hidesScaleName: Bool = false, numberFormatStyle: FloatingPointFormatStyle<Double>? = nil
  ) -> Self where Self == Measurement<UnitTemperature>.FormatStyle {
    Self(width: width, usage: usage, hidesScaleName: hidesScaleName, numberFormatStyle: numberFormatStyle)
  }
}

extension FormatStyle where Self == Measurement<UnitInformationStorage>.FormatStyle.ByteCount {
  public static func byteCount(
    style: ByteCountFormatStyle.Style, allowedUnits: ByteCountFormatStyle.Units = .all, spellsOutZero: Bool = true,
    includesActualByteCount: Bool = false
  ) -> Self {
    Self(
      bytes: .init(
        style: style, allowedUnits: allowedUnits, spellsOutZero: spellsOutZero,
        includesActualByteCount: includesActualByteCount))
  }
}
