public protocol Observable {}

/// Keeps a dependency for each property of an object that has been read while something was tracking.
public struct ObservationRegistrar: @unchecked Sendable {
  private final class Properties {
    var keyPaths: [AnyKeyPath] = []
    var dependencies: [_Dependency] = []

    /// A constant key path is one object, so identity usually answers without the cost of comparing components.
    func find(_ keyPath: AnyKeyPath) -> _Dependency? {
      let index = keyPaths.firstIndex { $0 === keyPath } ?? keyPaths.firstIndex { $0 == keyPath }
      return index.map { dependencies[$0] }
    }
  }

  private let properties = Properties()

  public init() {}

  public func access<Subject: Observable, Member>(_ subject: Subject, keyPath: KeyPath<Subject, Member>) {
    guard _Tracker.current != nil else { return }
    if let known = properties.find(keyPath) { return known.read() }
    let dependency = _Dependency()
    properties.keyPaths.append(keyPath)
    properties.dependencies.append(dependency)
    dependency.read()
  }

  public func willSet<Subject: Observable, Member>(_ subject: Subject, keyPath: KeyPath<Subject, Member>) {
    properties.find(keyPath)?.changed()
  }

  public func didSet<Subject: Observable, Member>(_ subject: Subject, keyPath: KeyPath<Subject, Member>) {}

  public func withMutation<Subject: Observable, Member, Result>(
    of subject: Subject, keyPath: KeyPath<Subject, Member>, _ mutation: () throws -> Result
  ) rethrows -> Result {
    willSet(subject, keyPath: keyPath)
    return try mutation()
  }
}

/// A registrar is no part of its object's value, so it is equal to any other and encodes nothing.
extension ObservationRegistrar: Hashable, Codable {
  public static func == (lhs: ObservationRegistrar, rhs: ObservationRegistrar) -> Bool { true }
  public func hash(into hasher: inout Hasher) {}
  public init(from decoder: any Decoder) throws {}
  public func encode(to encoder: any Encoder) {}
}

public func withObservationTracking<Result>(
  _ apply: () -> Result, onChange: @autoclosure () -> @Sendable () -> Void
) -> Result {
  let outer = _Tracker.current
  let action = onChange()
  let tracker = _Tracker {}
  tracker.onChange = { [unowned tracker] in
    tracker.onChange = nil
    action()
  }
  _Tracker.current = tracker
  defer { _Tracker.current = outer }
  return apply()
}
