// Groups and semaphores: the two things that can be waited for.

extension DispatchGroup {
  public func notify(
    qos: DispatchQoS = .unspecified, flags: DispatchWorkItemFlags = [], queue: DispatchQueue,
    execute work: @escaping @convention(block) () -> Void
  ) {
    dispatch_group_notify(self, queue, work)
  }
  public func notify(queue: DispatchQueue, work: DispatchWorkItem) { dispatch_group_notify(self, queue, work.perform) }
  public func wait() { dispatch_group_wait(self, .max) }
  public func wait(timeout: DispatchTime) -> DispatchTimeoutResult {
    dispatch_group_wait(self, timeout.rawValue) == 0 ? .success : .timedOut
  }
  public func wait(wallTimeout: DispatchWallTime) -> DispatchTimeoutResult {
    dispatch_group_wait(self, wallTimeout.rawValue) == 0 ? .success : .timedOut
  }
}

extension DispatchSemaphore {
  @discardableResult public func signal() -> Int { dispatch_semaphore_signal(self) }
  public func wait() { dispatch_semaphore_wait(self, .max) }
  public func wait(timeout: DispatchTime) -> DispatchTimeoutResult {
    dispatch_semaphore_wait(self, timeout.rawValue) == 0 ? .success : .timedOut
  }
  public func wait(wallTimeout: DispatchWallTime) -> DispatchTimeoutResult {
    dispatch_semaphore_wait(self, wallTimeout.rawValue) == 0 ? .success : .timedOut
  }
}
