/// Work that must be done again when something that it read has changed. SwiftUI keeps one for each body.
public final class _Tracker {
  /// The tracker that reads are credited to.
  public static var current: _Tracker?

  /// `nil` once its work is no longer wanted.
  public var onChange: (() -> Void)?

  public init(onChange: @escaping () -> Void) {
    self.onChange = onChange
  }
}

/// A value that can change, as its readers see it. A reader is told once, and must read again to be told again.
public final class _Dependency {
  private var readers: [_Tracker] = []

  public init() {}

  public func read() {
    guard let tracker = _Tracker.current, readers.last !== tracker else { return }
    if readers.contains(where: { $0 === tracker }) { return }
    // Readers that have gone are dropped when the list would grow, so a value that never changes does not leak them.
    if readers.count == readers.capacity { readers.removeAll { $0.onChange == nil } }
    readers.append(tracker)
  }

  public func changed() {
    if readers.isEmpty { return }
    let told = readers
    readers = []
    for reader in told { reader.onChange?() }
  }
}
