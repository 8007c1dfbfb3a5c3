public struct DispatchWorkItemFlags: OptionSet, Sendable {
  public let rawValue: UInt
  public init(rawValue: UInt) { self.rawValue = rawValue }

  public static let barrier = DispatchWorkItemFlags(rawValue: 0x1)
  public static let detached = DispatchWorkItemFlags(rawValue: 0x2)
  public static let assignCurrentContext = DispatchWorkItemFlags(rawValue: 0x4)
  public static let noQoS = DispatchWorkItemFlags(rawValue: 0x8)
  public static let inheritQoS = DispatchWorkItemFlags(rawValue: 0x10)
  public static let enforceQoS = DispatchWorkItemFlags(rawValue: 0x20)
}

public class DispatchWorkItem {
  let flags: DispatchWorkItemFlags
  private let block: @convention(block) () -> Void
  private var hasRun = false
  /// Entered until the item has first run. It is made only if something waits for that.
  private var completion: DispatchGroup?
  public private(set) var isCancelled = false

  public init(
    qos: DispatchQoS = .unspecified, flags: DispatchWorkItemFlags = [], block: @escaping @convention(block) () -> Void
  ) {
    self.flags = flags
    self.block = block
  }

  /// What the optimiser calls in place of the initialiser above, when it knows that no QoS is given.
  @usableFromInline init(flags: DispatchWorkItemFlags, block: @escaping @convention(block) () -> Void) {
    self.flags = flags
    self.block = block
  }

  private var group: DispatchGroup {
    if let completion { return completion }
    let group = DispatchGroup()
    if !hasRun { group.enter() }
    completion = group
    return group
  }

  public func perform() {
    if !isCancelled { block() }
    if !hasRun { completion?.leave() }
    hasRun = true
  }

  public func cancel() { isCancelled = true }
  public func wait() { group.wait() }
  public func wait(timeout: DispatchTime) -> DispatchTimeoutResult { group.wait(timeout: timeout) }
  public func wait(wallTimeout: DispatchWallTime) -> DispatchTimeoutResult { group.wait(wallTimeout: wallTimeout) }
  public func notify(queue: DispatchQueue, execute: DispatchWorkItem) { group.notify(queue: queue, work: execute) }
  public func notify(
    qos: DispatchQoS = .unspecified, flags: DispatchWorkItemFlags = [], queue: DispatchQueue,
    execute: @escaping @convention(block) () -> Void
  ) {
    group.notify(queue: queue, execute: execute)
  }
}
