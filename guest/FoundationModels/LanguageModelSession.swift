import Foundation
import Observation

/// It can be made, as on any device. With no model, each request fails.
public final class LanguageModelSession: Observable, Sendable {
  public enum GenerationError: LocalizedError {
    public struct Context: Sendable {
      public let debugDescription: String

      public init(debugDescription: String) { self.debugDescription = debugDescription }
    }

    public struct Refusal: Sendable {}

    case exceededContextWindowSize(Context), assetsUnavailable(Context), guardrailViolation(Context)
    case unsupportedGuide(Context), unsupportedLanguageOrLocale(Context), decodingFailure(Context)
    case rateLimited(Context), concurrentRequests(Context)
    case refusal(Refusal, Context)

    fileprivate static let noModel = assetsUnavailable(Context(debugDescription: "Model is unavailable"))

    public var errorDescription: String? { if case .assetsUnavailable = self { "Model is unavailable" } else { nil } }
  }

  public struct Response<Content: Generable> {
    public let content: Content
  }

  public struct ResponseStream<Content: Generable>: AsyncSequence {
    public struct Snapshot {}

    public struct AsyncIterator: AsyncIteratorProtocol {
      public mutating func next() async throws -> Snapshot? { throw GenerationError.noModel }
      public mutating func next(isolation actor: isolated (any Actor)?) async throws -> Snapshot? {
        throw GenerationError.noModel
      }
    }

    public func makeAsyncIterator() -> AsyncIterator { AsyncIterator() }
  }

  public init(model: SystemLanguageModel = .default, tools: [any Tool] = [], instructions: String? = nil) {}
  public init(model: SystemLanguageModel, tools: [any Tool], instructions: Instructions?) {}
  public init(model: SystemLanguageModel, tools: [any Tool], instructions: () throws -> Instructions) rethrows {
    _ = try instructions()
  }

  /// `init(model:tools:transcript:)`. A transcript is a stand-in, which has no type to name here.
  @_silgen_name(
    "$s16FoundationModels20LanguageModelSessionC5model5tools10transcriptAcA06SystemcD0C_SayAA4Tool_pGAA10TranscriptVtcfC"
  )
  public static func _resuming() -> LanguageModelSession { LanguageModelSession() }

  public var isResponding: Bool { false }
  public func prewarm(promptPrefix: Prompt? = nil) {}

  public func streamResponse(to prompt: String, options: GenerationOptions) -> ResponseStream<String> { .init() }
  public func streamResponse(to prompt: Prompt, options: GenerationOptions) -> ResponseStream<String> { .init() }

  public func streamResponse(options: GenerationOptions, prompt: () throws -> Prompt) rethrows -> ResponseStream<String>
  {
    streamResponse(to: try prompt(), options: options)
  }

  public func streamResponse<Content: Generable>(
    to prompt: String, generating type: Content.Type, includeSchemaInPrompt: Bool, options: GenerationOptions
  ) -> ResponseStream<Content> { .init() }

  public func streamResponse<Content: Generable>(
    to prompt: Prompt, generating type: Content.Type, includeSchemaInPrompt: Bool, options: GenerationOptions
  ) -> ResponseStream<Content> { .init() }

  public func streamResponse<Content: Generable>(
    generating type: Content.Type, includeSchemaInPrompt: Bool, options: GenerationOptions,
    prompt: () throws -> Prompt
  ) rethrows -> ResponseStream<Content> {
    streamResponse(to: try prompt(), generating: type, includeSchemaInPrompt: includeSchemaInPrompt, options: options)
  }
}

// Apple's `respond` is `nonisolated(nonsending)`, which our compiler cannot spell. Such a function takes its caller's
// actor as a first argument that its symbol does not show.
extension LanguageModelSession {
  @_silgen_name(
    "$s16FoundationModels20LanguageModelSessionC7respond2to7optionsAC8ResponseVy_SSGSS_AA17GenerationOptionsVtYaKF")
  public func _respond(_ actor: (any Actor)?, to prompt: String, options: GenerationOptions) async throws -> Response<
    String
  > { throw GenerationError.noModel }

  @_silgen_name(
    "$s16FoundationModels20LanguageModelSessionC7respond2to7optionsAC8ResponseVy_SSGAA6PromptV_AA17GenerationOptionsVtYaKF"
  )
  public func _respond(_ actor: (any Actor)?, to prompt: Prompt, options: GenerationOptions) async throws -> Response<
    String
  > { throw GenerationError.noModel }

  @_silgen_name(
    "$s16FoundationModels20LanguageModelSessionC7respond2to10generating21includeSchemaInPrompt7optionsAC8ResponseVy_xGSS_xmSbAA17GenerationOptionsVtYaKAA9GenerableRzlF"
  )
  public func _respond<Content: Generable>(
    _ actor: (any Actor)?, to prompt: String, generating type: Content.Type, includeSchemaInPrompt: Bool,
    options: GenerationOptions
  ) async throws -> Response<Content> { throw GenerationError.noModel }

  @_silgen_name(
    "$s16FoundationModels20LanguageModelSessionC7respond2to10generating21includeSchemaInPrompt7optionsAC8ResponseVy_xGAA0L0V_xmSbAA17GenerationOptionsVtYaKAA9GenerableRzlF"
  )
  public func _respond<Content: Generable>(
    _ actor: (any Actor)?, to prompt: Prompt, generating type: Content.Type, includeSchemaInPrompt: Bool,
    options: GenerationOptions
  ) async throws -> Response<Content> { throw GenerationError.noModel }
}
