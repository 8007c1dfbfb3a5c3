// Apps have the initialisers compiled in, so the fields and the boxes are as Apple's interface has them.

@frozen public struct AnySubscriber<Input, Failure: Error>: Subscriber, CustomStringConvertible {
  @usableFromInline let box: AnySubscriberBase<Input, Failure>
  @usableFromInline let descriptionThunk: () -> String
  @usableFromInline let customMirrorThunk: () -> Mirror
  @usableFromInline let playgroundDescriptionThunk: () -> Any
  public let combineIdentifier: CombineIdentifier

  private init(_ box: AnySubscriberBase<Input, Failure>, _ identifier: CombineIdentifier) {
    self.box = box
    combineIdentifier = identifier
    descriptionThunk = { "Anonymous AnySubscriber" }
    customMirrorThunk = { Mirror(reflecting: box) }
    playgroundDescriptionThunk = descriptionThunk
  }

  public init<S: Subscriber>(_ subscriber: S) where Input == S.Input, Failure == S.Failure {
    self.init(AnySubscriberBox(subscriber), subscriber.combineIdentifier)
  }

  public init<S: Subject>(_ subject: S) where Input == S.Output, Failure == S.Failure {
    self.init(
      receiveSubscription: subject.send(subscription:),
      receiveValue: {
        subject.send($0)
        return .none
      }, receiveCompletion: subject.send(completion:))
  }

  public init(
    receiveSubscription: ((Subscription) -> Void)? = nil, receiveValue: ((Input) -> Subscribers.Demand)? = nil,
    receiveCompletion: ((Subscribers.Completion<Failure>) -> Void)? = nil
  ) {
    let box = ClosureBasedAnySubscriber(
      receiveSubscription ?? { _ in }, receiveValue ?? { _ in .none }, receiveCompletion ?? { _ in })
    self.init(box, CombineIdentifier())
  }

  public var description: String { descriptionThunk() }
  public func receive(subscription: Subscription) { box.receive(subscription: subscription) }
  public func receive(_ value: Input) -> Subscribers.Demand { box.receive(value) }
  public func receive(completion: Subscribers.Completion<Failure>) { box.receive(completion: completion) }
}

@_fixed_layout @usableFromInline class AnySubscriberBase<Input, Failure: Error>: Subscriber {
  @usableFromInline init() {}
  @usableFromInline func receive(subscription: Subscription) {}
  @usableFromInline func receive(_ input: Input) -> Subscribers.Demand { .none }
  @usableFromInline func receive(completion: Subscribers.Completion<Failure>) {}
}

@_fixed_layout @usableFromInline
final class AnySubscriberBox<Base: Subscriber>: AnySubscriberBase<Base.Input, Base.Failure> {
  @usableFromInline let base: Base

  @usableFromInline init(_ base: Base) { self.base = base }
  @usableFromInline override func receive(subscription: Subscription) { base.receive(subscription: subscription) }
  @usableFromInline override func receive(_ input: Base.Input) -> Subscribers.Demand { base.receive(input) }
  @usableFromInline override func receive(completion: Subscribers.Completion<Base.Failure>) {
    base.receive(completion: completion)
  }
}

@_fixed_layout @usableFromInline
final class ClosureBasedAnySubscriber<Input, Failure: Error>: AnySubscriberBase<Input, Failure> {
  @usableFromInline let receiveSubscriptionThunk: (Subscription) -> Void
  @usableFromInline let receiveValueThunk: (Input) -> Subscribers.Demand
  @usableFromInline let receiveCompletionThunk: (Subscribers.Completion<Failure>) -> Void

  @usableFromInline init(
    _ subscription: @escaping (Subscription) -> Void, _ value: @escaping (Input) -> Subscribers.Demand,
    _ completion: @escaping (Subscribers.Completion<Failure>) -> Void
  ) {
    receiveSubscriptionThunk = subscription
    receiveValueThunk = value
    receiveCompletionThunk = completion
  }

  @usableFromInline override func receive(subscription: Subscription) { receiveSubscriptionThunk(subscription) }
  @usableFromInline override func receive(_ input: Input) -> Subscribers.Demand { receiveValueThunk(input) }
  @usableFromInline override func receive(completion: Subscribers.Completion<Failure>) {
    receiveCompletionThunk(completion)
  }
}
