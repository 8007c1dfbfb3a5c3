extension AttributedString {
  public struct CharacterView: BidirectionalCollection, RangeReplaceableCollection, Sendable {
    var cells: ArraySlice<Cell>

    init(cells: ArraySlice<Cell>) { self.cells = cells }
    public init() { cells = [] }
    public var startIndex: AttributedString.Index { .init(offset: cells.startIndex) }
    public var endIndex: AttributedString.Index { .init(offset: cells.endIndex) }
    public var count: Int { cells.count }
    public subscript(index: AttributedString.Index) -> Character { cells[index.offset].character }
    public subscript(bounds: Range<AttributedString.Index>) -> Slice<CharacterView> {
      Slice(base: self, bounds: bounds)
    }
    public func index(after index: AttributedString.Index) -> AttributedString.Index { .init(offset: index.offset + 1) }
    public func index(before index: AttributedString.Index) -> AttributedString.Index {
      .init(offset: index.offset - 1)
    }

    /// New characters take the attributes of the first that they replace, or else of the one before.
    public mutating func replaceSubrange<C: Collection>(_ range: Range<AttributedString.Index>, with characters: C)
    where C.Element == Character {
      let offsets = range.lowerBound.offset..<range.upperBound.offset
      let model = cells[offsets].first ?? cells[..<offsets.lowerBound].last ?? cells.first
      cells.replaceSubrange(
        offsets, with: characters.map { Cell(character: $0, attributes: model?.attributes ?? .init()) })
    }
  }

  public struct Runs: BidirectionalCollection, Equatable, Sendable {
    @dynamicMemberLookup public struct Run: Equatable, Sendable {
      public fileprivate(set) var range: Range<AttributedString.Index>
      public let attributes: AttributeContainer

      public subscript<K: AttributedStringKey>(_: K.Type) -> K.Value? { attributes[K.self] }
      public subscript<K: AttributedStringKey>(dynamicMember keyPath: KeyPath<AttributeDynamicLookup, K>) -> K.Value? {
        attributes[K.self]
      }
    }

    public struct Index: Comparable, Sendable {
      fileprivate let offset: Int

      public static func < (lhs: Index, rhs: Index) -> Bool { lhs.offset < rhs.offset }
    }

    private var runs: [Run] = []

    init(_ string: AttributedString, _ offsets: Range<Int>) {
      for offset in offsets {
        let attributes = string.storage[offset].attributes
        let start = runs.last?.attributes == attributes ? runs.removeLast().range.lowerBound : .init(offset: offset)
        runs.append(Run(range: start..<AttributedString.Index(offset: offset + 1), attributes: attributes))
      }
    }

    public var startIndex: Index { Index(offset: 0) }
    public var endIndex: Index { Index(offset: runs.count) }
    public subscript(position: Index) -> Run { runs[position.offset] }
    public func index(after index: Index) -> Index { Index(offset: index.offset + 1) }
    public func index(before index: Index) -> Index { Index(offset: index.offset - 1) }
  }

  public init(_ string: NSAttributedString) {
    self.init()
    string.enumerateAttributes(in: NSRange(0..<string.length), options: []) { attributes, range, _ in
      append(AttributedString(string.string.object.substring(with: range), attributes: AttributeContainer(attributes)))
    }
  }
}

extension String {
  public init(_characters characters: Slice<AttributedString.CharacterView>) { self.init(characters.map { $0 }) }
}

extension NSAttributedString {
  public convenience init(_ string: AttributedString) {
    let result = NSMutableAttributedString()
    for run in string.runs {
      result.append(NSAttributedString(string: string[run.range].description, attributes: Dictionary(run.attributes)))
    }
    self.init(attributedString: result)
  }
}

extension Range where Bound == AttributedString.Index {
  public init?<S: AttributedStringProtocol>(_ range: NSRange, in string: S) {
    let text = string.description
    guard let found = Range<String.Index>(range, in: text) else { return nil }
    self.init(found, in: string)
  }

  public init?<R: RangeExpression, S: AttributedStringProtocol>(_ region: R, in string: S)
  where R.Bound == String.Index {
    let text = string.description
    let range = region.relative(to: text)
    guard range.upperBound <= text.endIndex else { return nil }
    let start = string.index(string.startIndex, offsetByCharacters: text[..<range.lowerBound].count)
    self = start..<string.index(start, offsetByCharacters: text[range].count)
  }
}

// Attributes of every scope are kept, so naming one changes nothing.

extension AttributedString {
  public init<S: AttributeScope>(_ string: NSAttributedString, including scope: KeyPath<AttributeScopes, S.Type>) throws
  { self.init(string) }
  public init<S: AttributeScope>(_ string: NSAttributedString, including scope: S.Type) throws { self.init(string) }
}

extension NSAttributedString {
  public convenience init<S: AttributeScope>(
    _ string: AttributedString, including scope: KeyPath<AttributeScopes, S.Type>
  ) throws { self.init(string) }
  public convenience init<S: AttributeScope>(_ string: AttributedString, including scope: S.Type) throws {
    self.init(string)
  }
}

extension AttributedString.Index {
  public init?<S: AttributedStringProtocol>(_ position: String.Index, within target: S) {
    guard let range = Range<Self>(position..<position, in: target) else { return nil }
    self = range.lowerBound
  }
}
