// Since Swift 6.2, `enumerated()` of a collection is a collection, as in `ForEach(items.enumerated(), id: \.offset)`.

extension EnumeratedSequence: @retroactive Collection where Base: Collection {
  /// Apps have these fields compiled in.
  @frozen public struct Index: Comparable {
    public let base: Base.Index
    /// Means nothing in the end index, so that making that one need not count the base.
    @usableFromInline let _offset: Int

    public static func == (lhs: Self, rhs: Self) -> Bool { lhs.base == rhs.base }
    public static func < (lhs: Self, rhs: Self) -> Bool { lhs.base < rhs.base }
  }

  /// The sequence is frozen, and this is its only field.
  private var base: Base { unsafeBitCast(self, to: Base.self) }

  public var startIndex: Index { Index(base: base.startIndex, _offset: 0) }
  public var endIndex: Index { Index(base: base.endIndex, _offset: 0) }
  public var count: Int { base.count }
  public var isEmpty: Bool { base.isEmpty }

  public subscript(position: Index) -> Element { (position._offset, base[position.base]) }

  public func distance(from start: Index, to end: Index) -> Int { offset(of: end) - offset(of: start) }
  public func index(after index: Index) -> Index { self.index(index, offsetBy: 1) }

  public func index(_ index: Index, offsetBy distance: Int) -> Index {
    Index(base: base.index(index.base, offsetBy: distance), _offset: offset(of: index) + distance)
  }

  public func index(_ index: Index, offsetBy distance: Int, limitedBy limit: Index) -> Index? {
    base.index(index.base, offsetBy: distance, limitedBy: limit.base).map {
      Index(base: $0, _offset: offset(of: index) + distance)
    }
  }

  private func offset(of index: Index) -> Int { index.base == base.endIndex ? base.count : index._offset }
}

extension EnumeratedSequence: @retroactive BidirectionalCollection where Base: RandomAccessCollection {
  public func index(before index: Index) -> Index { self.index(index, offsetBy: -1) }
}

extension EnumeratedSequence: @retroactive RandomAccessCollection where Base: RandomAccessCollection {}
