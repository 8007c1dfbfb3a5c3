import HeadlessDevice

public struct Measurement<UnitType: Unit>: Comparable, Hashable, CustomStringConvertible {
  public let unit: UnitType
  public var value: Double

  public init(value: Double, unit: UnitType) { (self.value, self.unit) = (value, unit) }
  public var description: String { "\(value) \(unit.symbol)" }

  private var baseValue: Double { (unit as? Dimension)?.converter.baseUnitValue(fromValue: value) ?? value }

  public func hash(into hasher: inout Hasher) { hasher.combine(baseValue) }
  public static func == <Left, Right>(lhs: Measurement<Left>, rhs: Measurement<Right>) -> Bool {
    lhs.baseValue == rhs.baseValue
  }
  public static func < <Left, Right>(lhs: Measurement<Left>, rhs: Measurement<Right>) -> Bool {
    lhs.baseValue < rhs.baseValue
  }
  public static func + (lhs: Self, rhs: Self) -> Self { Self(value: lhs.value + rhs.value, unit: lhs.unit) }
  public static func - (lhs: Self, rhs: Self) -> Self { Self(value: lhs.value - rhs.value, unit: lhs.unit) }
  public static func * (lhs: Self, rhs: Double) -> Self { Self(value: lhs.value * rhs, unit: lhs.unit) }
  public static func * (lhs: Double, rhs: Self) -> Self { rhs * lhs }
  public static func / (lhs: Self, rhs: Double) -> Self { Self(value: lhs.value / rhs, unit: lhs.unit) }
}

extension Measurement where UnitType: Dimension {
  public func converted(to other: UnitType) -> Self {
    unit == other ? self : Self(value: other.converter.value(fromBaseUnitValue: baseValue), unit: other)
  }
  public mutating func convert(to other: UnitType) { self = converted(to: other) }

  /// Different units meet in their base unit.
  public static func + (lhs: Self, rhs: Self) -> Self {
    lhs.unit == rhs.unit
      ? Self(value: lhs.value + rhs.value, unit: lhs.unit)
      : Self(value: lhs.baseValue + rhs.baseValue, unit: UnitType.baseUnit())
  }
  public static func - (lhs: Self, rhs: Self) -> Self {
    lhs.unit == rhs.unit
      ? Self(value: lhs.value - rhs.value, unit: lhs.unit)
      : Self(value: lhs.baseValue - rhs.baseValue, unit: UnitType.baseUnit())
  }
}

extension Measurement: _ObjectiveCBridgeable {
  public func _bridgeToObjectiveC() -> NSMeasurement { NSMeasurement(doubleValue: value, unit: unit) }
  public static func _forceBridgeFromObjectiveC(_ source: NSMeasurement, result: inout Measurement?) {
    result = _unconditionallyBridgeFromObjectiveC(source)
  }
  public static func _conditionallyBridgeFromObjectiveC(_ source: NSMeasurement, result: inout Measurement?) -> Bool {
    result = (source.unit as? UnitType).map { Measurement(value: source.doubleValue, unit: $0) }
    return result != nil
  }
  public static func _unconditionallyBridgeFromObjectiveC(_ source: NSMeasurement?) -> Measurement {
    Measurement(value: source?.doubleValue ?? 0, unit: required(source?.unit as? UnitType, from: source ?? NSNull()))
  }
}

extension MeasurementFormatter {
  public func string<UnitType>(from measurement: Measurement<UnitType>) -> String {
    string(from: measurement._bridgeToObjectiveC())
  }
}

extension Measurement: Codable {
  private enum Key: CodingKey {
    case value, unit, symbol, converter, coefficient, constant
  }

  public func encode(to encoder: Encoder) throws {
    var fields = encoder.container(keyedBy: Key.self)
    try fields.encode(value, forKey: .value)
    var unitFields = fields.nestedContainer(keyedBy: Key.self, forKey: .unit)
    try unitFields.encode(unit.symbol, forKey: .symbol)
    guard let line = (unit as? Dimension)?.converter as? UnitConverterLinear else { return }
    try unitFields.encode(["coefficient": line.coefficient, "constant": line.constant], forKey: .converter)
  }

  public init(from decoder: Decoder) throws {
    let fields = try decoder.container(keyedBy: Key.self)
    let unitFields = try fields.nestedContainer(keyedBy: Key.self, forKey: .unit)
    let symbol = try unitFields.decode(String.self, forKey: .symbol)
    let line = try unitFields.decodeIfPresent([String: Double].self, forKey: .converter)
    let converter = UnitConverterLinear(coefficient: line?["coefficient"] ?? 1, constant: line?["constant"] ?? 0)
    let unit = (UnitType.self as? Dimension.Type)?.make(symbol: symbol, converter: converter) ?? Unit(symbol: symbol)
    self.init(value: try fields.decode(Double.self, forKey: .value), unit: required(unit as? UnitType, from: unit))
  }
}

extension Dimension {
  /// Swift calls only a required initialiser on a class that it does not know.
  fileprivate static func make(symbol: String, converter: UnitConverter) -> Unit? {
    let blank = (self as AnyObject).perform(Selector("alloc")).takeUnretainedValue()
    let unit = blank.perform(Selector("initWithSymbol:converter:"), with: symbol, with: converter)
    return unit?.takeRetainedValue() as? Unit
  }
}

public struct MeasurementFormatUnitUsage<UnitType: Dimension>: Codable, Hashable, Sendable {
  fileprivate let isAsProvided: Bool

  public static var general: Self { Self(isAsProvided: false) }
  public static var asProvided: Self { Self(isAsProvided: true) }
}

extension MeasurementFormatUnitUsage where UnitType == UnitLength {
  public static var person: Self { .general }
  public static var personHeight: Self { .general }
  public static var road: Self { .general }
}

extension MeasurementFormatUnitUsage where UnitType == UnitMass {
  public static var personWeight: Self { .general }
}

extension MeasurementFormatUnitUsage where UnitType == UnitTemperature {
  public static var person: Self { .general }
  public static var weather: Self { .general }
}

extension MeasurementFormatUnitUsage where UnitType == UnitEnergy {
  public static var food: Self { .general }
  public static var workout: Self { .general }
}

extension Measurement where UnitType: Dimension {
  /// Writes the value and its unit's symbol. Choosing a unit for the locale, and naming it in full, are gaps.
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

    public init(
      width: UnitWidth, locale: Locale = .autoupdatingCurrent, usage: MeasurementFormatUnitUsage<UnitType> = .general,
      numberFormatStyle: FloatingPointFormatStyle<Double>? = nil
    ) {
      (self.width, self.locale, self.usage, self.numberFormatStyle) = (width, locale, usage, numberFormatStyle)
    }

    public func locale(_ locale: Locale) -> Self { changing(\.locale, to: locale) }

    public func format(_ measurement: Measurement<UnitType>) -> String {
      if usage?.isAsProvided != true || width == .wide {
        cydios_screen_gap("Measurement.FormatStyle's choice and naming of units")
      }
      let symbol = measurement.unit.symbol
      let number = (numberFormatStyle ?? .number).locale(locale).format(measurement.value)
      return number + (width == .narrow || symbol.hasPrefix("°") ? "" : " ") + symbol
    }
  }

  public func formatted() -> String { FormatStyle(width: .abbreviated).format(self) }
  public func formatted<S: Foundation.FormatStyle>(_ style: S) -> S.FormatOutput
  where S.FormatInput == Measurement<UnitType> { style.format(self) }
}

extension FormatStyle {
  public static func measurement<UnitType: Dimension>(
    width: Measurement<UnitType>.FormatStyle.UnitWidth, usage: MeasurementFormatUnitUsage<UnitType> = .general,
    numberFormatStyle: FloatingPointFormatStyle<Double>? = nil
  ) -> Self where Self == Measurement<UnitType>.FormatStyle {
    Self(width: width, usage: usage, numberFormatStyle: numberFormatStyle)
  }
}

extension FormatStyle where Self == Measurement<UnitTemperature>.FormatStyle {
  public static func measurement(
    width: Self.UnitWidth = .abbreviated, usage: MeasurementFormatUnitUsage<UnitTemperature> = .general,
    hidesScaleName: Bool = false, numberFormatStyle: FloatingPointFormatStyle<Double>? = nil
  ) -> Self {
    Self(width: width, usage: usage, numberFormatStyle: numberFormatStyle)
  }
}
