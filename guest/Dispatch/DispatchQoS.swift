public struct DispatchQoS: Equatable, Sendable {
  public enum QoSClass: Hashable, Sendable {
    case background, utility, `default`, userInitiated, userInteractive, unspecified

    public init?(rawValue: qos_class_t) {
      let all: [QoSClass] = [.background, .utility, .default, .userInitiated, .userInteractive, .unspecified]
      guard let match = all.first(where: { $0.rawValue == rawValue }) else { return nil }
      self = match
    }

    public var rawValue: qos_class_t {
      switch self {
      case .background: QOS_CLASS_BACKGROUND
      case .utility: QOS_CLASS_UTILITY
      case .default: QOS_CLASS_DEFAULT
      case .userInitiated: QOS_CLASS_USER_INITIATED
      case .userInteractive: QOS_CLASS_USER_INTERACTIVE
      case .unspecified: QOS_CLASS_UNSPECIFIED
      }
    }
  }

  public let qosClass: QoSClass
  public let relativePriority: Int

  public init(qosClass: QoSClass, relativePriority: Int) {
    self.qosClass = qosClass
    self.relativePriority = relativePriority
  }

  public static let background = DispatchQoS(qosClass: .background, relativePriority: 0)
  public static let utility = DispatchQoS(qosClass: .utility, relativePriority: 0)
  public static let `default` = DispatchQoS(qosClass: .default, relativePriority: 0)
  public static let userInitiated = DispatchQoS(qosClass: .userInitiated, relativePriority: 0)
  public static let userInteractive = DispatchQoS(qosClass: .userInteractive, relativePriority: 0)
  public static let unspecified = DispatchQoS(qosClass: .unspecified, relativePriority: 0)
}
