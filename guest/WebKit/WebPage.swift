import Observation
import UIKit

/// The device's `WKWebView`, as an observable object.
@MainActor public final class WebPage: Observable {
  /// For `WebView`.
  public let _view = WKWebView()
  private let navigator: Navigator

  public init(configuration: Configuration = Configuration()) {
    navigator = Navigator(_view)
  }

  public convenience init(configuration: Configuration, navigationDecider: some NavigationDeciding) {
    self.init(configuration: configuration)
    navigator.decider = navigationDecider
  }

  /// Only a script shows a dialog, and a page that has one is a gap.
  public convenience init(configuration: Configuration, dialogPresenter: some DialogPresenting) {
    self.init(configuration: configuration)
  }

  public convenience init(
    configuration: Configuration, navigationDecider: some NavigationDeciding, dialogPresenter: some DialogPresenting
  ) {
    self.init(configuration: configuration, navigationDecider: navigationDecider)
  }

  private var observed: WKWebView {
    navigator.state.read()
    return _view
  }

  public var url: URL? { observed.url }
  public var title: String { observed.title ?? "" }
  public var estimatedProgress: Double { observed.estimatedProgress }
  public var isLoading: Bool { observed.isLoading }
  public var hasOnlySecureContent: Bool { observed.hasOnlySecureContent }
  public var backForwardList: BackForwardList { BackForwardList(observed.backForwardList) }
  public var isInspectable = false

  public var customUserAgent: String? {
    get { _view.customUserAgent }
    set { _view.customUserAgent = newValue }
  }

  public var navigations: some AsyncSequence<NavigationEvent, any Error> { navigator.events(isForOneLoad: false) }

  @discardableResult public func load(_ url: URL?) -> some AsyncSequence<NavigationEvent, any Error> {
    guard let url else { return Navigator.Events { $0.finish(throwing: NavigationError.invalidURL) } }
    return navigator.start { _view.load(URLRequest(url: url)) }
  }

  @discardableResult public func load(_ request: URLRequest) -> some AsyncSequence<NavigationEvent, any Error> {
    navigator.start { _view.load(request) }
  }

  @discardableResult public func load(html: String, baseURL: URL) -> some AsyncSequence<NavigationEvent, any Error> {
    navigator.start { _view.loadHTMLString(html, baseURL: baseURL) }
  }

  @discardableResult public func load(_ data: Data, mimeType: String, characterEncoding: String.Encoding, baseURL: URL)
    -> some AsyncSequence<NavigationEvent, any Error>
  {
    load(html: String(data: data, encoding: characterEncoding) ?? "", baseURL: baseURL)
  }

  @discardableResult public func load(simulatedRequest request: URLRequest, responseHTML html: String)
    -> some AsyncSequence<NavigationEvent, any Error>
  {
    navigator.start { _view.loadHTMLString(html, baseURL: request.url) }
  }

  @discardableResult public func load(_ item: BackForwardList.Item) -> some AsyncSequence<NavigationEvent, any Error> {
    navigator.start { _view.go(to: item.item) }
  }

  @discardableResult public func reload(fromOrigin: Bool = false) -> some AsyncSequence<NavigationEvent, any Error> {
    navigator.start { _view.reload() }
  }

  public func stopLoading() {
    _view.stopLoading()
    navigator.endLoad()
  }

  @discardableResult public func callJavaScript(
    _ body: String, arguments: [String: Any] = [:], in frame: FrameInfo? = nil, contentWorld: WKContentWorld? = nil
  ) async throws -> Any? {
    try await awaitReply { _view.__call(body, arguments: arguments, in: nil, world: contentWorld, reply: $0) }
  }
}

/// The web view's delegate, which asks the app's decider and reports each step of a load.
@MainActor private final class Navigator: NSObject {
  typealias Events = AsyncThrowingStream<WebPage.NavigationEvent, any Error>

  let state = _Dependency()
  var decider: (any WebPage.NavigationDeciding)?
  private var listeners: [Events.Continuation] = []
  private var loadListener: Events.Continuation?

  init(_ view: WKWebView) {
    super.init()
    view.navigationDelegate = self
  }

  func events(isForOneLoad: Bool) -> Events {
    Events { listener in
      if isForOneLoad { loadListener = listener } else { listeners.append(listener) }
    }
  }

  func start(_ load: () -> Any?) -> Events {
    endLoad()
    let events = events(isForOneLoad: true)
    if load() == nil { endLoad() }
    return events
  }

  func endLoad() {
    loadListener?.finish()
    loadListener = nil
    state.changed()
  }

  private func report(_ event: WebPage.NavigationEvent) {
    for listener in listeners { listener.yield(event) }
    loadListener?.yield(event)
    state.changed()
  }

  @objc(webView:didStartProvisionalNavigation:) func didStart(_: NSObject, _: NSObject) {
    report(.startedProvisionalNavigation)
  }

  @objc(webView:didCommitNavigation:) func didCommit(_: NSObject, _: NSObject) { report(.committed) }

  @objc(webView:didFinishNavigation:) func didFinish(_: NSObject, _: NSObject) {
    report(.finished)
    endLoad()
  }

  @objc(webView:didFailProvisionalNavigation:withError:) func didFail(_: NSObject, _: NSObject, _ error: NSError) {
    let failure = WebPage.NavigationError.failedProvisionalNavigation(error)
    for listener in listeners { listener.finish(throwing: failure) }
    listeners = []
    loadListener?.finish(throwing: failure)
    endLoad()
  }

  @objc(webView:decidePolicyForNavigationAction:decisionHandler:)
  func decide(_: NSObject, action: WKNavigationAction, reply: @escaping (WKNavigationActionPolicy) -> Void) {
    guard var decider else { return reply(.allow) }
    let action = WebPage.NavigationAction(navigationType: action.navigationType, request: action.request)
    Task {
      var preferences = WebPage.NavigationPreferences()
      let policy = await decider.decidePolicy(for: action, preferences: &preferences)
      self.decider = decider
      reply(policy)
      if policy == .cancel { endLoad() }
    }
  }

  @objc(webView:decidePolicyForNavigationResponse:decisionHandler:)
  func decide(_: NSObject, response: WKNavigationResponse, reply: @escaping (WKNavigationResponsePolicy) -> Void) {
    guard var decider else { return reply(.allow) }
    Task {
      let policy = await decider.decidePolicy(for: WebPage.NavigationResponse(response: response.response))
      self.decider = decider
      reply(policy)
      if policy == .cancel { endLoad() }
    }
  }
}
