import SwiftUI
import WebKit

public struct WebView: _ErasedView {
  public var _content: AnyView?

  public init(url: URL?) { _content = AnyView(Address(url: url)) }
  public init(_ page: WebPage) { _content = AnyView(Page(page: page).id(ObjectIdentifier(page))) }
}

private struct Page: UIViewRepresentable {
  let page: WebPage

  func makeUIView(context: Context) -> WKWebView { MainActor.assumeIsolated { page._view } }
  func updateUIView(_ view: WKWebView, context: Context) {}
}

private struct Address: UIViewRepresentable {
  final class Coordinator {
    var loaded: URL?
  }

  let url: URL?

  func makeCoordinator() -> Coordinator { Coordinator() }
  func makeUIView(context: Context) -> WKWebView { WKWebView() }

  func updateUIView(_ view: WKWebView, context: Context) {
    guard let url, url != context.coordinator.loaded else { return }
    context.coordinator.loaded = url
    _ = view.load(URLRequest(url: url))
  }
}
