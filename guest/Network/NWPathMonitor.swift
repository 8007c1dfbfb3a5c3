// The headless device has Wi-Fi or, when launched offline, no network. That does not change while an app runs.

import Dispatch
import SystemConfiguration

public struct NWInterface: Hashable, Sendable {
  public enum InterfaceType: Hashable, Sendable {
    case other, wifi, cellular, wiredEthernet, loopback
  }

  public let type: InterfaceType
  public let name: String
  public let index: Int
}

public struct NWPath: Equatable, Sendable {
  public enum Status: Hashable, Sendable {
    case satisfied, unsatisfied, requiresConnection

    public static func == (lhs: Status, rhs: Status) -> Bool {
      switch (lhs, rhs) {
      case (.satisfied, .satisfied), (.unsatisfied, .unsatisfied), (.requiresConnection, .requiresConnection): true
      default: false
      }
    }
  }

  public enum UnsatisfiedReason: Hashable, Sendable {
    case notAvailable, cellularDenied, wifiDenied, localNetworkDenied, vpnInactive
  }

  public let availableInterfaces: [NWInterface]
  public var status: Status { availableInterfaces.isEmpty ? .unsatisfied : .satisfied }
  public var unsatisfiedReason: UnsatisfiedReason { .notAvailable }
  public var isExpensive: Bool { false }
  public var isConstrained: Bool { false }
  public var supportsIPv4: Bool { status == .satisfied }
  public var supportsIPv6: Bool { status == .satisfied }
  public var supportsDNS: Bool { status == .satisfied }
  public func usesInterfaceType(_ type: NWInterface.InterfaceType) -> Bool {
    availableInterfaces.contains { $0.type == type }
  }
}

public final class NWPathMonitor: AsyncSequence, @unchecked Sendable {
  public typealias Element = NWPath

  public struct Iterator: AsyncIteratorProtocol {
    fileprivate var base: AsyncStream<NWPath>.Iterator

    public mutating func next() async -> NWPath? { await base.next() }
  }

  private let allowsWiFi: Bool
  private var isCancelled = false
  public private(set) var queue: DispatchQueue?
  public private(set) var currentPath = NWPath(availableInterfaces: [])
  public var pathUpdateHandler: ((NWPath) -> Void)?

  public init() { allowsWiFi = true }
  public init(requiredInterfaceType: NWInterface.InterfaceType) { allowsWiFi = requiredInterfaceType == .wifi }
  public init(prohibitedInterfaceTypes: [NWInterface.InterfaceType]) {
    allowsWiFi = !prohibitedInterfaceTypes.contains(.wifi)
  }

  private func readPath() {
    var flags: UInt32 = 0
    SCNetworkReachabilityGetFlags(SCNetworkReachabilityCreateWithName(nil, ""), &flags)
    let hasWiFi = allowsWiFi && flags & UInt32(kSCNetworkReachabilityFlagsReachable) != 0
    currentPath = NWPath(availableInterfaces: hasWiFi ? [NWInterface(type: .wifi, name: "en0", index: 1)] : [])
  }

  public func start(queue: DispatchQueue) {
    self.queue = queue
    readPath()
    queue.async { [self] in
      if !isCancelled { pathUpdateHandler?(currentPath) }
    }
  }

  public func cancel() { isCancelled = true }

  public func makeAsyncIterator() -> Iterator {
    readPath()
    return Iterator(base: AsyncStream { $0.yield(currentPath) }.makeAsyncIterator())
  }
}
