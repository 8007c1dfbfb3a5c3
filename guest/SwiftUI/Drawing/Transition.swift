// A view comes and goes at once, so transitions hold nothing and their bodies never run.

import Symbols

@usableFromInline final class AnyTransitionBox {}

@frozen public struct AnyTransition {
  let box: AnyTransitionBox

  private init() { box = AnyTransitionBox() }
  public init<T: Transition>(_ transition: T) { self = .identity }

  public static let identity = AnyTransition()
  public static var opacity: AnyTransition { identity }
  public static var slide: AnyTransition { identity }
  public static var scale: AnyTransition { identity }
  public static func scale(scale: CGFloat, anchor: UnitPoint = .center) -> AnyTransition { identity }
  public static func move(edge: Edge) -> AnyTransition { identity }
  public static func push(from edge: Edge) -> AnyTransition { identity }
  public static func offset(_ offset: CGSize) -> AnyTransition { identity }
  public static func offset(x: CGFloat = 0, y: CGFloat = 0) -> AnyTransition { identity }
  public static func asymmetric(insertion: AnyTransition, removal: AnyTransition) -> AnyTransition { identity }
  public static func modifier<E: ViewModifier>(active: E, identity: E) -> AnyTransition { .identity }
  public func combined(with other: AnyTransition) -> AnyTransition { self }
  public func animation(_ animation: Animation?) -> AnyTransition { self }
}

public protocol Transition {
  associatedtype Body: View = Never
}

extension Transition {
  public func combined<T: Transition>(with other: T) -> some Transition { self }
  public func animation(_ animation: Animation?) -> some Transition { self }
}

@frozen public enum TransitionPhase: Hashable { case willAppear, identity, didDisappear }
@frozen public enum ScrollTransitionPhase: Hashable { case topLeading, identity, bottomTrailing }

public struct IdentityTransition: Transition { public init() {} }
public struct OpacityTransition: Transition { public init() {} }
public struct SlideTransition: Transition { public init() {} }
public struct MoveTransition: Transition { public init(edge: Edge) {} }
public struct PushTransition: Transition { public init(edge: Edge) {} }
public struct OffsetTransition: Transition { public init(_ offset: CGSize) {} }
public struct ScaleTransition: Transition { public init(_ scale: Double, anchor: UnitPoint = .center) {} }

public struct AsymmetricTransition<Insertion: Transition, Removal: Transition>: Transition {
  public init(insertion: Insertion, removal: Removal) {}
}

public struct BlurReplaceTransition: Transition {
  public struct Configuration: Equatable {
    public static let downUp = Self()
    public static let upUp = Self()
  }

  public init(configuration: Configuration) {}
}

@frozen public struct SymbolEffectTransition: Transition {
  var config: SymbolEffectConfiguration
  var options: SymbolEffectOptions
}

public struct ContentTransition: Equatable, Sendable {
  public static let identity = Self()
  public static let opacity = Self()
  public static let interpolate = Self()
  public static func numericText(countsDown: Bool = false) -> ContentTransition { Self() }
  public static func numericText(value: Double) -> ContentTransition { Self() }

  public static func symbolEffect<T: ContentTransitionSymbolEffect & SymbolEffect>(
    _ effect: T, options: SymbolEffectOptions
  )
    -> ContentTransition
  { Self() }
}

extension TransitionPhase {
  public var isIdentity: Bool { self == .identity }
  public var value: Double { self == .willAppear ? -1 : self == .identity ? 0 : 1 }
}

extension ScrollTransitionPhase {
  public var isIdentity: Bool { self == .identity }
  public var value: Double { self == .topLeading ? -1 : self == .identity ? 0 : 1 }
}

public struct ScrollTransitionConfiguration {
  public struct Threshold {
    public static let visible = Self()
    public static let hidden = Self()
    public static var centered: Self { Self() }
    public static func visible(_ amount: Double) -> Self { Self() }

    public func interpolated(towards other: Self, amount: Double) -> Self { self }
    public func inset(by distance: Double) -> Self { self }
  }

  public static let animated = Self()
  public static let interactive = Self()
  public static let identity = Self()
  public static func animated(_ animation: Animation) -> Self { Self() }
  public static func interactive(timingCurve: UnitCurve) -> Self { Self() }

  public func animation(_ animation: Animation) -> Self { self }
  public func threshold(_ threshold: Threshold) -> Self { self }
}

extension View {
  public func scrollTransition(
    _: ScrollTransitionConfiguration, axis: Axis?,
    transition: @escaping @Sendable (EmptyVisualEffect, ScrollTransitionPhase) -> some VisualEffect
  ) -> some View {
    whenDrawn { _ in _ = transition(EmptyVisualEffect(), .identity) }
  }

  public func scrollTransition(
    topLeading: ScrollTransitionConfiguration, bottomTrailing: ScrollTransitionConfiguration, axis: Axis?,
    transition: @escaping @Sendable (EmptyVisualEffect, ScrollTransitionPhase) -> some VisualEffect
  ) -> some View {
    whenDrawn { _ in _ = transition(EmptyVisualEffect(), .identity) }
  }
}

public protocol NavigationTransition {}
public struct AutomaticNavigationTransition: NavigationTransition {}
public struct ZoomNavigationTransition: NavigationTransition {}

extension NavigationTransition where Self == AutomaticNavigationTransition {
  public static var automatic: AutomaticNavigationTransition { Self() }
}

extension NavigationTransition where Self == ZoomNavigationTransition {
  public static func zoom(sourceID: some Hashable, in namespace: Namespace.ID) -> ZoomNavigationTransition { Self() }
}

public protocol MatchedTransitionSourceConfiguration: Sendable {}
public struct EmptyMatchedTransitionSourceConfiguration: MatchedTransitionSourceConfiguration {}

extension MatchedTransitionSourceConfiguration {
  public func shadow(color: Color, radius: CGFloat, x: CGFloat, y: CGFloat) -> some MatchedTransitionSourceConfiguration
  { self }
  public func clipShape(_: RoundedRectangle) -> some MatchedTransitionSourceConfiguration { self }
  public func background(_: Color) -> some MatchedTransitionSourceConfiguration { self }
}
