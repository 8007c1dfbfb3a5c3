// swift-foundation's AttributedString is a rope, from another package. Apps keep titles and captions in these, so
// here it is an array of characters, each with its attributes.

public protocol AttributedStringAttributeMutation {
  mutating func setAttributes(_ attributes: AttributeContainer)
  mutating func mergeAttributes(_ attributes: AttributeContainer, mergePolicy: AttributedString.AttributeMergePolicy)
}

public protocol AttributedStringProtocol: AttributedStringAttributeMutation, Hashable, CustomStringConvertible, Sendable
{
  var startIndex: AttributedString.Index { get }
  var endIndex: AttributedString.Index { get }
  var runs: AttributedString.Runs { get }
  var characters: AttributedString.CharacterView { get }
}

extension AttributedStringProtocol {
  var cells: ArraySlice<AttributedString.Cell> { characters.cells }
  public var description: String { String(characters) }
  public func hash(into hasher: inout Hasher) { hasher.combine(cells) }
  public static func == <Other: AttributedStringProtocol>(lhs: Self, rhs: Other) -> Bool { lhs.cells == rhs.cells }
  public func index(afterCharacter index: AttributedString.Index) -> AttributedString.Index {
    self.index(index, offsetByCharacters: 1)
  }
  public func index(beforeCharacter index: AttributedString.Index) -> AttributedString.Index {
    self.index(index, offsetByCharacters: -1)
  }
  public func index(_ index: AttributedString.Index, offsetByCharacters distance: Int) -> AttributedString.Index {
    .init(offset: index.offset + distance)
  }

  public func range<T: StringProtocol>(of wanted: T, options: String.CompareOptions = [], locale: Locale? = nil)
    -> Range<AttributedString.Index>?
  {
    let text = description
    return text.range(of: wanted, options: options).map {
      index(
        startIndex, offsetByCharacters: text[..<$0.lowerBound].count)..<index(
          startIndex, offsetByCharacters: text[..<$0.upperBound].count)
    }
  }

  public func settingAttributes(_ attributes: AttributeContainer) -> AttributedString {
    AttributedString(description, attributes: attributes)
  }
  public func mergingAttributes(
    _ attributes: AttributeContainer, mergePolicy: AttributedString.AttributeMergePolicy = .keepNew
  ) -> AttributedString {
    var result = AttributedString(cells: cells)
    result.mergeAttributes(attributes, mergePolicy: mergePolicy)
    return result
  }
}

@dynamicMemberLookup public struct AttributedString: AttributedStringProtocol, ExpressibleByStringLiteral {
  struct Cell: Hashable {
    let character: Character
    var attributes: AttributeContainer
  }

  public struct Index: Comparable, Hashable, Sendable {
    let offset: Int

    public static func < (lhs: Index, rhs: Index) -> Bool { lhs.offset < rhs.offset }
  }

  public enum AttributeMergePolicy: Sendable {
    case keepNew, keepCurrent
  }

  var storage: [Cell]
  private var offsets: Range<Int> { storage.indices }
  private var whole: AttributedString {
    get { self }
    set { self = newValue }
  }

  init(cells: some Sequence<Cell>) { storage = Array(cells) }
  public init() { storage = [] }
  public init(stringLiteral value: String) { self.init(value) }
  public init(_ substring: AttributedSubstring) { self.init(cells: substring.cells) }
  public init(_ string: String, attributes: AttributeContainer = .init()) {
    storage = string.map { Cell(character: $0, attributes: attributes) }
  }
  public init(_ substring: Substring, attributes: AttributeContainer = .init()) {
    self.init(String(substring), attributes: attributes)
  }
  public init<S: Sequence>(_ elements: S, attributes: AttributeContainer = .init()) where S.Element == Character {
    self.init(String(elements), attributes: attributes)
  }

  fileprivate func commonValue<K: AttributedStringKey>(of key: K.Type, in offsets: Range<Int>) -> K.Value? {
    let values = Set(storage[offsets].map { $0.attributes[key] })
    return values.count == 1 ? values.first ?? nil : nil
  }
  fileprivate mutating func edit(_ offsets: Range<Int>, _ change: (inout AttributeContainer) -> Void) {
    for offset in offsets { change(&storage[offset].attributes) }
  }
  fileprivate func offsets(of bounds: some RangeExpression<Index>) -> Range<Int> {
    let range = bounds.relative(to: characters)
    return range.lowerBound.offset..<range.upperBound.offset
  }

  public subscript<K: AttributedStringKey>(_: K.Type) -> K.Value? {
    get { whole.commonValue(of: K.self, in: offsets) }
    set { whole.edit(offsets) { $0[K.self] = newValue } }
  }
  public subscript<K: AttributedStringKey>(dynamicMember keyPath: KeyPath<AttributeDynamicLookup, K>) -> K.Value? {
    get { whole.commonValue(of: K.self, in: offsets) }
    set { whole.edit(offsets) { $0[K.self] = newValue } }
  }

  public var startIndex: AttributedString.Index { .init(offset: offsets.lowerBound) }
  public var endIndex: AttributedString.Index { .init(offset: offsets.upperBound) }
  public var runs: AttributedString.Runs { .init(whole, offsets) }

  public mutating func setAttributes(_ attributes: AttributeContainer) { whole.edit(offsets) { $0 = attributes } }
  public mutating func mergeAttributes(
    _ attributes: AttributeContainer, mergePolicy: AttributedString.AttributeMergePolicy = .keepNew
  ) {
    whole.edit(offsets) { $0.merge(attributes, mergePolicy: mergePolicy) }
  }

  public var characters: CharacterView {
    get { CharacterView(cells: storage[...]) }
    set { storage = Array(newValue.cells) }
  }
  public subscript<R: RangeExpression>(bounds: R) -> AttributedSubstring where R.Bound == Index {
    get { AttributedSubstring(whole: self, offsets: offsets(of: bounds)) }
    set { replaceSubrange(bounds, with: newValue) }
  }

  public mutating func append<S: AttributedStringProtocol>(_ other: S) { storage += other.cells }
  public mutating func insert<S: AttributedStringProtocol>(_ other: S, at index: Index) {
    storage.insert(contentsOf: other.cells, at: index.offset)
  }
  public mutating func removeSubrange<R: RangeExpression>(_ range: R) where R.Bound == Index {
    storage.removeSubrange(offsets(of: range))
  }
  public mutating func replaceSubrange<R: RangeExpression, S: AttributedStringProtocol>(_ range: R, with other: S)
  where R.Bound == Index {
    storage.replaceSubrange(offsets(of: range), with: other.cells)
  }

  public static func == (lhs: Self, rhs: Self) -> Bool { lhs.storage == rhs.storage }
  public static func + (lhs: Self, rhs: Self) -> Self { Self(cells: lhs.storage + rhs.storage) }
  public static func + <T: AttributedStringProtocol>(lhs: Self, rhs: T) -> Self { Self(cells: lhs.storage + rhs.cells) }
  public static func += (lhs: inout Self, rhs: Self) { lhs.append(rhs) }
  public static func += <T: AttributedStringProtocol>(lhs: inout Self, rhs: T) { lhs.append(rhs) }
}

@dynamicMemberLookup public struct AttributedSubstring: AttributedStringProtocol {
  fileprivate var whole: AttributedString
  fileprivate let offsets: Range<Int>

  public var base: AttributedString { whole }
  public var characters: AttributedString.CharacterView { .init(cells: whole.storage[offsets]) }
  public subscript<R: RangeExpression>(bounds: R) -> AttributedSubstring where R.Bound == AttributedString.Index {
    whole[bounds.relative(to: characters)]
  }
  public static func == (lhs: Self, rhs: Self) -> Bool { lhs.cells == rhs.cells }

  public subscript<K: AttributedStringKey>(_: K.Type) -> K.Value? {
    get { whole.commonValue(of: K.self, in: offsets) }
    set { whole.edit(offsets) { $0[K.self] = newValue } }
  }
  public subscript<K: AttributedStringKey>(dynamicMember keyPath: KeyPath<AttributeDynamicLookup, K>) -> K.Value? {
    get { whole.commonValue(of: K.self, in: offsets) }
    set { whole.edit(offsets) { $0[K.self] = newValue } }
  }

  public var startIndex: AttributedString.Index { .init(offset: offsets.lowerBound) }
  public var endIndex: AttributedString.Index { .init(offset: offsets.upperBound) }
  public var runs: AttributedString.Runs { .init(whole, offsets) }

  public mutating func setAttributes(_ attributes: AttributeContainer) { whole.edit(offsets) { $0 = attributes } }
  public mutating func mergeAttributes(
    _ attributes: AttributeContainer, mergePolicy: AttributedString.AttributeMergePolicy = .keepNew
  ) {
    whole.edit(offsets) { $0.merge(attributes, mergePolicy: mergePolicy) }
  }
}
