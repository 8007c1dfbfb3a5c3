// What an app gives a session. No model reads it, so prompts and instructions keep nothing. The protocols lack the
// requirements that only a model would call, and Swift ignores an app's witnesses for those.

public protocol Generable {}
public protocol Tool: Sendable {}
public protocol PromptRepresentable {}
public protocol InstructionsRepresentable {}

extension String: Generable, PromptRepresentable, InstructionsRepresentable {}
extension Bool: Generable {}
extension Int: Generable {}
extension Float: Generable {}
extension Double: Generable {}
extension Array: Generable where Element: Generable {}
extension Array: PromptRepresentable where Element: PromptRepresentable {}
extension Array: InstructionsRepresentable where Element: InstructionsRepresentable {}

public struct Prompt: PromptRepresentable, Sendable {
  public init(_ content: some PromptRepresentable) {}
  public init(_ content: () throws -> Prompt) rethrows { self = try content() }
  @usableFromInline init<each P: PromptRepresentable>(_ components: repeat each P) {}
}

public struct Instructions: InstructionsRepresentable, Sendable {
  public init(_ content: some InstructionsRepresentable) {}
  public init(_ content: () throws -> Instructions) rethrows { self = try content() }
  @usableFromInline init<each I: InstructionsRepresentable>(_ components: repeat each I) {}
}

public struct GenerationOptions: Equatable, Sendable {
  public struct SamplingMode: Equatable, Sendable {
    private var top: Int?
    private var probabilityThreshold: Double?
    private var seed: UInt64?

    public static var greedy: Self { Self() }
    public static func random(top: Int, seed: UInt64? = nil) -> Self { Self(top: top, seed: seed) }
    public static func random(probabilityThreshold: Double, seed: UInt64? = nil) -> Self {
      Self(probabilityThreshold: probabilityThreshold, seed: seed)
    }
  }

  public var sampling: SamplingMode?
  public var temperature: Double?
  public var maximumResponseTokens: Int?

  public init(sampling: SamplingMode? = nil, temperature: Double? = nil, maximumResponseTokens: Int? = nil) {
    self.sampling = sampling
    self.temperature = temperature
    self.maximumResponseTokens = maximumResponseTokens
  }
}
