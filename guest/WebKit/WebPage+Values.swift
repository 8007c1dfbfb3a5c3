import UIKit

extension WebPage {
  /// The device's web view has none of these options, so they are only kept.
  public struct Configuration {
    public enum MediaPlaybackBehavior: Sendable {
      case automatic, allowsInlinePlayback, alwaysFullscreen
    }

    public var websiteDataStore = WKWebsiteDataStore.default()
    public var userContentController = WKUserContentController()
    public var defaultNavigationPreferences = NavigationPreferences()
    public var applicationNameForUserAgent: String?
    public var limitsNavigationsToAppBoundDomains = false
    public var upgradeKnownHostsToHTTPS = true
    public var suppressesIncrementalRendering = false
    public var allowsAirPlayForMediaPlayback = true
    public var loadsSubresources = true
    public var allowsInlinePredictions = false
    public var ignoresViewportScaleLimits = false
    public var mediaPlaybackBehavior = MediaPlaybackBehavior.automatic

    public init() {}
  }

  public struct NavigationPreferences: Sendable {
    public enum ContentMode: Sendable {
      case recommended, mobile, desktop
    }

    public enum UpgradeToHTTPSPolicy: Sendable {
      case keepAsRequested, automaticFallbackToHTTP, userMediatedFallbackToHTTP, errorOnFailure
    }

    public var preferredContentMode = ContentMode.recommended
    public var allowsContentJavaScript = true
    public var preferredHTTPSNavigationPolicy = UpgradeToHTTPSPolicy.keepAsRequested
    public var isLockdownModeEnabled = false

    public init() {}
  }

  public enum NavigationEvent: Hashable, Sendable {
    case startedProvisionalNavigation, receivedServerRedirect, committed, finished
  }

  public enum NavigationError: Error {
    case failedProvisionalNavigation(any Error)
    case pageClosed, webContentProcessTerminated, invalidURL
  }

  /// A page here has only its main frame.
  public struct FrameInfo {
    public var isMainFrame: Bool { true }
    public let request: URLRequest
  }

  public struct NavigationAction {
    public let navigationType: WKNavigationType
    public let request: URLRequest

    public var source: FrameInfo { FrameInfo(request: request) }
    public var target: FrameInfo? { source }
    public var shouldPerformDownload: Bool { false }
  }

  public struct NavigationResponse {
    public let response: URLResponse
    public var canShowMimeType: Bool { true }
  }

  public protocol NavigationDeciding {
    @MainActor mutating func decidePolicy(for action: NavigationAction, preferences: inout NavigationPreferences) async
      -> WKNavigationActionPolicy
    @MainActor mutating func decidePolicy(for response: NavigationResponse) async -> WKNavigationResponsePolicy
  }

  public protocol DialogPresenting {}

  public struct BackForwardList: Equatable {
    public struct Item: Equatable, Identifiable {
      public struct ID: Hashable, Sendable {
        fileprivate let place: Int
        fileprivate let url: URL
      }

      public let id: ID
      let item: WKBackForwardListItem

      public var url: URL { id.url }
      public var initialURL: URL { id.url }
      public static func == (lhs: Self, rhs: Self) -> Bool { lhs.id == rhs.id }
    }

    private let items: [Item]
    private let current: Int

    init(_ list: WKBackForwardList) {
      let back = list.backList
      let all = back + (list.currentItem.map { [$0] } ?? []) + list.forwardList
      items = all.enumerated().map { place, item in Item(id: Item.ID(place: place, url: item.url), item: item) }
      current = back.count
    }

    public var backList: [Item] { Array(items.prefix(current)) }
    public var currentItem: Item? { self[0] }
    public var forwardList: [Item] { Array(items.dropFirst(current + 1)) }
    public subscript(index: Int) -> Item? { items.first { $0.id.place - current == index } }
  }
}

extension WebPage.NavigationDeciding {
  @MainActor public func decidePolicy(
    for action: WebPage.NavigationAction, preferences: inout WebPage.NavigationPreferences
  ) async -> WKNavigationActionPolicy { .allow }

  @MainActor public func decidePolicy(for response: WebPage.NavigationResponse) async -> WKNavigationResponsePolicy {
    .allow
  }
}
