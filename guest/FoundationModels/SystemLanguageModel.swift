// The headless device is not one that has Apple Intelligence.

import Foundation
import Observation

public final class SystemLanguageModel: Observable, Sendable {
  @frozen public enum Availability: Equatable, Sendable {
    public enum UnavailableReason: Hashable, Sendable {
      case deviceNotEligible, appleIntelligenceNotEnabled, modelNotReady
    }

    case available
    case unavailable(UnavailableReason)

    public static func == (lhs: Self, rhs: Self) -> Bool { lhs.reason == rhs.reason }
    private var reason: UnavailableReason? { if case .unavailable(let reason) = self { reason } else { nil } }
  }

  public struct UseCase: Equatable, Sendable {
    private let tagsContent: Bool

    public static let general = Self(tagsContent: false)
    public static let contentTagging = Self(tagsContent: true)
  }

  public struct Guardrails: Sendable {
    public static let `default` = Self()
    public static let permissiveContentTransformations = Self()
  }

  public static let `default` = SystemLanguageModel()

  public init(useCase: UseCase = .general, guardrails: Guardrails = .default) {}

  public var availability: Availability { .unavailable(.deviceNotEligible) }
  public var isAvailable: Bool { false }
  public var supportedLanguages: Set<Locale.Language> { [] }
  public func supportsLocale(_ locale: Locale = .current) -> Bool { false }
}
