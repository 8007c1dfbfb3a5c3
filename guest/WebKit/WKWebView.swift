// Swift's forms of the calls that run a script. The device's web view says which scripts it answers.

@_exported import UIKit
@_exported import WebViews

private func result(_ value: Any?, _ error: Error?) -> Result<Any, Error> {
  error.map(Result.failure) ?? .success(value as Any)
}

extension WKWebView {
  public func evaluateJavaScript(
    _ script: String, in frame: WKFrameInfo?, in world: WKContentWorld,
    completionHandler: (@MainActor @Sendable (Result<Any, any Error>) -> Void)?
  ) {
    __evaluate(script) { value, error in MainActor.assumeIsolated { completionHandler?(result(value, error)) } }
  }

  public func callAsyncJavaScript(
    _ body: String, arguments: [String: Any], in frame: WKFrameInfo?, in world: WKContentWorld,
    completionHandler: (@MainActor @Sendable (Result<Any, any Error>) -> Void)?
  ) {
    __call(body, arguments: arguments, in: frame, world: world) { value, error in
      MainActor.assumeIsolated { completionHandler?(result(value, error)) }
    }
  }

  @MainActor public func evaluateJavaScript(_ script: String, in frame: WKFrameInfo?, contentWorld: WKContentWorld)
    async throws -> Any?
  {
    try await awaitReply { __evaluate(script, reply: $0) }
  }

  @MainActor public func callAsyncJavaScript(
    _ body: String, arguments: [String: Any], in frame: WKFrameInfo?, contentWorld: WKContentWorld
  ) async throws -> Any? {
    try await awaitReply { __call(body, arguments: arguments, in: frame, world: contentWorld, reply: $0) }
  }
}

@MainActor func awaitReply(_ ask: (@escaping WKScriptReply) -> Void) async throws -> Any? {
  try await withUnsafeThrowingContinuation { continuation in
    ask { value, error in continuation.resume(with: error.map(Result.failure) ?? .success(value)) }
  }
}
