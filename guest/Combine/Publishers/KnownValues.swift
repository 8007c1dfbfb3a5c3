// Apple has a form of many operators for a publisher whose values are all known, and apps call those by preference.

extension Just {
  public func removeDuplicates(by predicate: (Output, Output) -> Bool) -> Just<Output> { self }
  public func ignoreOutput() -> Empty<Output, Never> { Empty() }
  public func count() -> Just<Int> { Just<Int>(1) }
  public func prefix(_ maxLength: Int) -> Optional<Output>.Publisher { .init(maxLength > 0 ? output : nil) }
  public func dropFirst(_ count: Int = 1) -> Optional<Output>.Publisher { .init(count > 0 ? nil : output) }
  public func append(_ elements: Output...) -> Publishers.Sequence<[Output], Never> {
    .init(sequence: [output] + elements)
  }
  public func prepend(_ elements: Output...) -> Publishers.Sequence<[Output], Never> {
    .init(sequence: elements + [output])
  }
}

extension Just where Output: Equatable {
  public func removeDuplicates() -> Just<Output> { self }
}

extension Result.Publisher {
  public func first() -> Result<Success, Failure>.Publisher { self }
  public func last() -> Result<Success, Failure>.Publisher { self }
  public func retry(_ times: Int) -> Result<Success, Failure>.Publisher { self }
  public func collect() -> Result<[Success], Failure>.Publisher { map { [$0] } }
  public func replaceError(with output: Success) -> Result<Success, Never>.Publisher {
    .init((try? result.get()) ?? output)
  }
}

extension Result.Publisher where Failure == Never {
  public func setFailureType<E: Error>(to failureType: E.Type) -> Result<Success, E>.Publisher {
    mapError { never -> E in }
  }
}

extension Publishers.Sequence {
  public func count() -> Result<Int, Failure>.Publisher { .init(Array(sequence).count) }
  public func ignoreOutput() -> Empty<Output, Failure> { Empty() }
  public func dropFirst(_ count: Int = 1) -> Publishers.Sequence<DropFirstSequence<Elements>, Failure> {
    .init(sequence: sequence.dropFirst(count))
  }
  public func prefix(_ maxLength: Int) -> Publishers.Sequence<PrefixSequence<Elements>, Failure> {
    .init(sequence: sequence.prefix(maxLength))
  }
  public func reduce<T>(_ initialResult: T, _ nextPartialResult: @escaping (T, Output) -> T)
    -> Result<T, Failure>.Publisher
  {
    .init(sequence.reduce(initialResult, nextPartialResult))
  }
  public func scan<T>(_ initialResult: T, _ nextPartialResult: @escaping (T, Output) -> T)
    -> Publishers.Sequence<[T], Failure>
  {
    .init(sequence: sequence.reduce(into: []) { $0.append(nextPartialResult($0.last ?? initialResult, $1)) })
  }
}

extension Publishers.Sequence where Failure == Never {
  public func first(where predicate: (Output) -> Bool) -> Optional<Output>.Publisher {
    .init(sequence.first(where: predicate))
  }
}

extension Publishers.Sequence where Elements: Collection, Failure == Never {
  public func first() -> Optional<Output>.Publisher { .init(sequence.first) }
}

extension Publishers.Sequence where Elements.Element: Equatable {
  public func removeDuplicates() -> Publishers.Sequence<[Output], Failure> {
    .init(sequence: sequence.reduce(into: []) { if $0.last != $1 { $0.append($1) } })
  }
}
