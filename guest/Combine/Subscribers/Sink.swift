extension Subscribers {
  public final class Sink<Input, Failure: Error>: Subscriber, Cancellable, CustomStringConvertible {
    public private(set) var receiveValue: (Input) -> Void
    public private(set) var receiveCompletion: (Completion<Failure>) -> Void
    var initialDemand = Demand.unlimited
    private(set) var subscription: Subscription?
    private var hasEnded = false

    public init(receiveCompletion: @escaping (Completion<Failure>) -> Void, receiveValue: @escaping (Input) -> Void) {
      self.receiveCompletion = receiveCompletion
      self.receiveValue = receiveValue
    }

    public var description: String { "Sink" }

    public func receive(subscription: Subscription) {
      guard self.subscription == nil && !hasEnded else { return subscription.cancel() }
      self.subscription = subscription
      subscription.request(initialDemand)
    }

    public func receive(_ value: Input) -> Demand {
      receiveValue(value)
      return .none
    }

    public func receive(completion: Completion<Failure>) {
      let receiveCompletion = receiveCompletion
      end()
      receiveCompletion(completion)
    }

    public func cancel() {
      let subscription = subscription
      end()
      subscription?.cancel()
    }

    /// Lets go of what the closures hold, which is often the owner of the subscription.
    private func end() {
      withExtendedLifetime((receiveValue, receiveCompletion)) {
        hasEnded = true
        subscription = nil
        receiveValue = { _ in }
        receiveCompletion = { _ in }
      }
    }
  }

  public final class Assign<Root, Input>: Subscriber, Cancellable {
    public typealias Failure = Never

    public private(set) var object: Root?
    public let keyPath: ReferenceWritableKeyPath<Root, Input>
    private var subscription: Subscription?

    public init(object: Root, keyPath: ReferenceWritableKeyPath<Root, Input>) {
      self.object = object
      self.keyPath = keyPath
    }

    public func receive(subscription: Subscription) {
      self.subscription = subscription
      subscription.request(.unlimited)
    }

    public func receive(_ value: Input) -> Demand {
      if let object { object[keyPath: keyPath] = value }
      return .none
    }

    public func receive(completion: Completion<Never>) { cancel() }

    public func cancel() {
      let subscription = subscription
      self.subscription = nil
      object = nil
      subscription?.cancel()
    }
  }
}

extension Publisher {
  public func sink(
    receiveCompletion: @escaping (Subscribers.Completion<Failure>) -> Void, receiveValue: @escaping (Output) -> Void
  ) -> AnyCancellable {
    let sink = Subscribers.Sink(receiveCompletion: receiveCompletion, receiveValue: receiveValue)
    subscribe(sink)
    return AnyCancellable(sink)
  }
}

extension Publisher where Failure == Never {
  public func sink(receiveValue: @escaping (Output) -> Void) -> AnyCancellable {
    sink(receiveCompletion: { _ in }, receiveValue: receiveValue)
  }

  public func assign<Root>(to keyPath: ReferenceWritableKeyPath<Root, Output>, on object: Root) -> AnyCancellable {
    let assign = Subscribers.Assign(object: object, keyPath: keyPath)
    subscribe(assign)
    return AnyCancellable(assign)
  }
}
