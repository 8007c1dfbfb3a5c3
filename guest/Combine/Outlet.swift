/// The subscription that every publisher of ours gives to its subscriber.
///
/// A publisher says what to send, and the outlet holds the subscriber to its demand. So an operator is only a
/// few closures: it asks its upstream for everything, and the outlet queues what is not wanted yet. Apple's
/// operators pass demand upstream instead. That differs only for a subscriber that asks for little at a time,
/// which here is still given, later, the values that a subject would have dropped.
@_spi(Overlays) public final class Outlet<Output, Failure: Error>: Subscription {
  /// What becomes of a value for which there is no demand.
  public enum Surplus {
    case queued, dropped, latestKept
  }

  private var deliver: ((Output) -> Subscribers.Demand)?
  private var complete: ((Subscribers.Completion<Failure>) -> Void)?
  private let surplus: Surplus
  private var demand = Subscribers.Demand.none
  private var queue: ArraySlice<Output> = []
  /// Whether the publisher has finished, though the queue may not be empty yet.
  private var hasFinished = false
  private var cleanups: [() -> Void] = []
  /// Called when the subscriber asks for more.
  var onRequest: ((Subscribers.Demand) -> Void)?

  public var isOpen: Bool { deliver != nil && !hasFinished }
  var hasDemand: Bool { isOpen && demand > 0 }

  init<S: Subscriber>(_ subscriber: S, surplus: Surplus = .queued) where S.Input == Output, S.Failure == Failure {
    deliver = subscriber.receive(_:)
    complete = subscriber.receive(completion:)
    self.surplus = surplus
  }

  /// Gives `subscriber` a subscription, and then lets `start` feed it, unless it was cancelled at once.
  public static func open<S: Subscriber>(to subscriber: S, surplus: Surplus = .queued, _ start: (Outlet) -> Void)
  where S.Input == Output, S.Failure == Failure {
    let outlet = Outlet(subscriber, surplus: surplus)
    subscriber.receive(subscription: outlet)
    if outlet.isOpen { start(outlet) }
  }

  public func send(_ value: Output) {
    guard isOpen else { return }
    if demand > 0 && queue.isEmpty { return pass(value) }
    switch surplus {
    case .queued: queue.append(value)
    case .latestKept: queue = [value]
    case .dropped: break
    }
  }

  public func send(completion: Subscribers.Completion<Failure>) {
    guard isOpen else { return }
    if case .finished = completion, surplus == .queued, !queue.isEmpty {
      hasFinished = true
      return cleanUp()
    }
    end(completion)
  }

  public func finish(with result: Result<Output, Failure>) {
    switch result {
    case .success(let value):
      send(value)
      send(completion: .finished)
    case .failure(let error): send(completion: .failure(error))
    }
  }

  /// Runs `cleanup` when the subscription ends, in whichever way.
  public func onEnd(_ cleanup: @escaping () -> Void) {
    isOpen ? cleanups.append(cleanup) : cleanup()
  }

  public func request(_ more: Subscribers.Demand) {
    demand += more
    while demand > 0, let value = queue.popFirst() { pass(value) }
    if hasFinished && queue.isEmpty { end(.finished) }
    onRequest?(more)
  }

  public func cancel() {
    deliver = nil
    complete = nil
    onRequest = nil
    queue = []
    cleanUp()
  }

  private func pass(_ value: Output) {
    demand -= 1
    let more = deliver?(value) ?? .none
    if more > 0 { request(more) }
  }

  private func end(_ completion: Subscribers.Completion<Failure>) {
    let complete = complete
    cancel()
    complete?(completion)
  }

  private func cleanUp() {
    let pending = cleanups
    cleanups = []
    for cleanup in pending { cleanup() }
  }
}

extension Outlet {
  /// Subscribes to `upstream` until it or this outlet ends.
  @discardableResult
  func observe<P: Publisher>(
    _ upstream: P, demand: Subscribers.Demand = .unlimited, value: @escaping (P.Output) -> Void,
    completion: @escaping (Subscribers.Completion<P.Failure>) -> Void
  ) -> Subscribers.Sink<P.Output, P.Failure> {
    let sink = Subscribers.Sink(receiveCompletion: completion, receiveValue: value)
    sink.initialDemand = demand
    onEnd(sink.cancel)
    if isOpen { upstream.subscribe(sink) }
    return sink
  }

  /// Passes `upstream`'s failure on. When it finishes, so does this, unless `finished` is given.
  @discardableResult
  func observe<P: Publisher>(
    _ upstream: P, demand: Subscribers.Demand = .unlimited, finished: (() -> Void)? = nil,
    value: @escaping (P.Output) -> Void
  ) -> Subscribers.Sink<P.Output, P.Failure> where P.Failure == Failure {
    observe(upstream, demand: demand, value: value) { completion in
      if case .finished = completion, let finished { finished() } else { self.send(completion: completion) }
    }
  }

  func finish() { send(completion: .finished) }

  /// Finishes, after `value` if there is one.
  func finish(after value: Output?) {
    if let value { send(value) }
    finish()
  }
}

extension Outlet where Failure == Error {
  /// For the operators whose closures throw: an error from either source ends the stream.
  func observeTrying<P: Publisher>(
    _ upstream: P, finished: (() -> Void)? = nil, value: @escaping (P.Output) throws -> Void
  ) {
    observe(upstream.mapError { $0 as Error }, finished: finished) {
      do { try value($0) } catch { self.send(completion: .failure(error)) }
    }
  }
}
