/// The values of a closure: its present one, and then a new one each time that something which it read has changed.
public struct Observations<Element: Sendable, Failure: Error>: AsyncSequence, Sendable {
  public enum Iteration: Sendable {
    case next(Element)
    case finish
  }

  private let isolation: (any Actor)?
  private let emit: @Sendable () throws(Failure) -> Iteration

  public init(@_inheritActorContext _ emit: @escaping @isolated(any) @Sendable () throws(Failure) -> Element) {
    let element: @Sendable () throws(Failure) -> Element = emit
    self.init(on: emit.isolation) { () throws(Failure) in .next(try element()) }
  }

  private init(on isolation: (any Actor)?, emit: @escaping @Sendable () throws(Failure) -> Iteration) {
    self.isolation = isolation
    self.emit = emit
  }

  public static func untilFinished(
    @_inheritActorContext _ emit: @escaping @isolated(any) @Sendable () throws(Failure) -> Iteration
  ) -> Self {
    Self(on: emit.isolation, emit: emit)
  }

  public func makeAsyncIterator() -> Iterator { Iterator(source: self) }

  /// On the closure's own actor, so changes that are made together there give one value.
  private func read(on _: isolated (any Actor)?, onChange: AsyncStream<Void>.Continuation) -> Result<Iteration, Failure>
  {
    withObservationTracking {
      Result(catching: emit)
    } onChange: {
      onChange.finish()
    }
  }

  public struct Iterator: AsyncIteratorProtocol {
    /// `nil` once it has finished.
    fileprivate var source: Observations?
    /// Ends when the last value is out of date, or the task is cancelled.
    private var change: AsyncStream<Void>.Iterator?

    fileprivate init(source: Observations) { self.source = source }

    public mutating func next() async throws(Failure) -> Element? { try await next(isolation: nil) }

    public mutating func next(isolation: isolated (any Actor)? = #isolation) async throws(Failure) -> Element? {
      await change?.next(isolation: isolation)
      guard let current = source.take(), !Task.isCancelled else { return nil }
      let (stream, onChange) = AsyncStream<Void>.makeStream()
      guard case .next(let element) = try await current.read(on: current.isolation, onChange: onChange).get() else {
        return nil
      }
      source = current
      change = stream.makeAsyncIterator()
      return element
    }
  }
}
