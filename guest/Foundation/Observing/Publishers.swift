@_spi(Overlays) import Combine

extension NotificationCenter {
  public struct Publisher: Combine.Publisher {
    public typealias Output = Notification
    public typealias Failure = Never

    public let center: NotificationCenter
    public let name: Notification.Name
    public let object: AnyObject?

    public init(center: NotificationCenter, name: Notification.Name, object: AnyObject? = nil) {
      (self.center, self.name, self.object) = (center, name, object)
    }

    public func receive<S: Subscriber>(subscriber: S) where S.Failure == Never, S.Input == Notification {
      Outlet.open(to: subscriber, surplus: .dropped) { outlet in
        let observer = center.addObserver(forName: name, object: object, queue: nil, using: outlet.send(_:))
        outlet.onEnd { center.removeObserver(observer) }
      }
    }
  }

  public func publisher(for name: Notification.Name, object: AnyObject? = nil) -> Publisher {
    Publisher(center: self, name: name, object: object)
  }
}

extension NotificationCenter.Publisher: Equatable {
  public static func == (lhs: Self, rhs: Self) -> Bool {
    lhs.center === rhs.center && lhs.name == rhs.name && lhs.object === rhs.object
  }
}

extension Timer {
  public final class TimerPublisher: ConnectablePublisher {
    public typealias Output = Date
    public typealias Failure = Never

    public let interval: TimeInterval
    public let tolerance: TimeInterval?
    public let runLoop: RunLoop
    public let mode: RunLoop.Mode
    public let options: RunLoop.SchedulerOptions?
    private let ticks = PassthroughSubject<Date, Never>()
    private var timer: Timer?

    public init(
      interval: TimeInterval, tolerance: TimeInterval? = nil, runLoop: RunLoop, mode: RunLoop.Mode,
      options: RunLoop.SchedulerOptions? = nil
    ) {
      (self.interval, self.tolerance, self.runLoop, self.mode, self.options) = (
        interval, tolerance, runLoop, mode, options
      )
    }

    public func receive<S: Subscriber>(subscriber: S) where S.Failure == Never, S.Input == Date {
      ticks.subscribe(subscriber)
    }

    /// There is one timer for all connections. Apps stop it with `upstream.connect().cancel()`.
    public func connect() -> Cancellable {
      if let timer, timer.isValid { return timer.cancellable }
      let timer = Timer(timeInterval: interval, repeats: true) { [ticks] _ in ticks.send(Date()) }
      self.timer = timer
      runLoop.add(timer, forMode: mode)
      return timer.cancellable
    }
  }

  /// Unlike an `AnyCancellable`, it does not cancel when it goes.
  private struct Invalidation: Cancellable {
    let timer: Timer

    func cancel() { timer.invalidate() }
  }

  var cancellable: Cancellable { Invalidation(timer: self) }

  public static func publish(
    every interval: TimeInterval, tolerance: TimeInterval? = nil, on runLoop: RunLoop, in mode: RunLoop.Mode,
    options: RunLoop.SchedulerOptions? = nil
  ) -> TimerPublisher {
    TimerPublisher(interval: interval, tolerance: tolerance, runLoop: runLoop, mode: mode, options: options)
  }
}

extension URLSession {
  public struct DataTaskPublisher: Publisher, Sendable {
    public typealias Output = (data: Data, response: URLResponse)
    public typealias Failure = URLError

    public let request: URLRequest
    public let session: URLSession

    public init(request: URLRequest, session: URLSession) { (self.request, self.session) = (request, session) }

    public func receive<S: Subscriber>(subscriber: S) where S.Failure == URLError, S.Input == Output {
      Outlet.open(to: subscriber) { outlet in
        let task = session.dataTask(with: request) { data, response, error in
          guard let response, error == nil else {
            return outlet.finish(with: .failure(error as? URLError ?? URLError(.unknown)))
          }
          outlet.finish(with: .success((data ?? Data(), response)))
        }
        outlet.onEnd(task.cancel)
        task.resume()
      }
    }
  }

  public func dataTaskPublisher(for url: URL) -> DataTaskPublisher { dataTaskPublisher(for: URLRequest(url: url)) }
  public func dataTaskPublisher(for request: URLRequest) -> DataTaskPublisher {
    DataTaskPublisher(request: request, session: self)
  }
}
