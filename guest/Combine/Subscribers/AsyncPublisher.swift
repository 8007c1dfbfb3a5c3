// A publisher's values, as an asynchronous sequence.

extension Publisher where Failure == Never {
  public var values: AsyncPublisher<Self> { AsyncPublisher(self) }
}

extension Publisher {
  public var values: AsyncThrowingPublisher<Self> { AsyncThrowingPublisher(self) }
}

public struct AsyncPublisher<P: Publisher>: AsyncSequence where P.Failure == Never {
  public typealias Element = P.Output

  public struct Iterator: AsyncIteratorProtocol {
    fileprivate var base: AsyncThrowingPublisher<P>.Iterator

    public mutating func next() async -> P.Output? {
      do { return try await base.next() } catch { return nil }
    }
  }

  private let publisher: P

  public init(_ publisher: P) { self.publisher = publisher }
  public func makeAsyncIterator() -> Iterator { Iterator(base: AsyncThrowingPublisher(publisher).makeAsyncIterator()) }
}

public struct AsyncThrowingPublisher<P: Publisher>: AsyncSequence {
  public typealias Element = P.Output

  public struct Iterator: AsyncIteratorProtocol {
    fileprivate var values: AsyncThrowingStream<P.Output, Error>.Iterator
    fileprivate let sink: Subscribers.Sink<P.Output, P.Failure>
    /// Ends the subscription when the last copy of the iterator goes.
    fileprivate let cancellable: AnyCancellable

    public mutating func next() async throws -> P.Output? {
      sink.subscription?.request(.max(1))
      return try await values.next()
    }
  }

  private let publisher: P

  public init(_ publisher: P) { self.publisher = publisher }

  public func makeAsyncIterator() -> Iterator {
    let (stream, continuation) = AsyncThrowingStream.makeStream(of: P.Output.self)
    let sink = Subscribers.Sink<P.Output, P.Failure> {
      if case .failure(let error) = $0 { continuation.finish(throwing: error) } else { continuation.finish() }
    } receiveValue: {
      continuation.yield($0)
    }
    sink.initialDemand = .none
    publisher.subscribe(sink)
    return Iterator(values: stream.makeAsyncIterator(), sink: sink, cancellable: AnyCancellable(sink))
  }
}
