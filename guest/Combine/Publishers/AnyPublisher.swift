// Apps have the initialiser compiled in, so the field and the boxes are as Apple's interface has them.

@frozen public struct AnyPublisher<Output, Failure: Error>: Publisher, CustomStringConvertible {
  @usableFromInline let box: PublisherBoxBase<Output, Failure>

  public init<P: Publisher>(_ publisher: P) where Output == P.Output, Failure == P.Failure {
    box = PublisherBox(publisher)
  }
  public var description: String { "AnyPublisher" }
  public func receive<S: Subscriber>(subscriber: S) where Output == S.Input, Failure == S.Failure {
    box.receive(subscriber: subscriber)
  }
}

@_fixed_layout @usableFromInline class PublisherBoxBase<Output, Failure: Error>: Publisher {
  @usableFromInline init() {}
  @usableFromInline func receive<S: Subscriber>(subscriber: S) where Output == S.Input, Failure == S.Failure {}
}

@_fixed_layout @usableFromInline final class PublisherBox<Base: Publisher>: PublisherBoxBase<Base.Output, Base.Failure>
{
  @usableFromInline let base: Base

  @usableFromInline init(_ base: Base) { self.base = base }
  @usableFromInline override func receive<S: Subscriber>(subscriber: S)
  where Base.Output == S.Input, Base.Failure == S.Failure {
    base.subscribe(subscriber)
  }
}

extension Publisher {
  public func eraseToAnyPublisher() -> AnyPublisher<Output, Failure> { AnyPublisher(self) }
}
