import Foundation

/// Only the system's picker makes these, and it offers nothing here. An app may still decode one that it shipped.
public struct Token<T>: Codable, Hashable {
  private let data: Data
}

public typealias ApplicationToken = Token<Application>
public typealias ActivityCategoryToken = Token<ActivityCategory>
public typealias WebDomainToken = Token<WebDomain>

public struct Application: Hashable {
  public private(set) var bundleIdentifier: String?
  public private(set) var token: ApplicationToken?
  /// iOS gives it only to a shield's extension.
  public var localizedDisplayName: String? { nil }

  public init(bundleIdentifier: String) { self.bundleIdentifier = bundleIdentifier }
  public init(token: ApplicationToken) { self.token = token }
}

public struct ActivityCategory: Hashable {
  public let token: ActivityCategoryToken?
  public var localizedDisplayName: String? { nil }

  public init(token: ActivityCategoryToken) { self.token = token }
}

public struct WebDomain: Hashable {
  public private(set) var domain: String?
  public private(set) var token: WebDomainToken?

  public init(domain: String) { self.domain = domain }
  public init(token: WebDomainToken) { self.token = token }
}
