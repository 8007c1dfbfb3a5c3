// Every change takes effect at once, so animations and transitions hold nothing.

import Symbols

@usableFromInline final class AnimationBoxBase: Sendable {}

@frozen public struct Animation: Hashable, Sendable {
  var box: AnimationBoxBase

  public static let `default` = Animation(box: AnimationBoxBase())
  public static var easeIn: Animation { .default }
  public static var easeOut: Animation { .default }
  public static var easeInOut: Animation { .default }
  public static var linear: Animation { .default }
  public static func easeIn(duration: TimeInterval) -> Animation { .default }
  public static func easeOut(duration: TimeInterval) -> Animation { .default }
  public static func easeInOut(duration: TimeInterval) -> Animation { .default }
  public static func linear(duration: TimeInterval) -> Animation { .default }
  public static func timingCurve(_: Double, _: Double, _: Double, _: Double, duration: TimeInterval) -> Animation {
    .default
  }
  public static func spring(response: Double, dampingFraction: Double, blendDuration: TimeInterval) -> Animation {
    .default
  }
  public static func interactiveSpring(response: Double, dampingFraction: Double, blendDuration: TimeInterval)
    -> Animation
  { .default }
  public static func interpolatingSpring(mass: Double, stiffness: Double, damping: Double, initialVelocity: Double)
    -> Animation
  { .default }
  public func repeatCount(_ count: Int, autoreverses: Bool = true) -> Animation { self }
  public func repeatForever(autoreverses: Bool = true) -> Animation { self }
  public func logicallyComplete(after duration: TimeInterval) -> Animation { self }
  public func delay(_ delay: TimeInterval) -> Animation { self }
  public func speed(_ speed: Double) -> Animation { self }
  public static func == (lhs: Animation, rhs: Animation) -> Bool { true }
  public func hash(into hasher: inout Hasher) {}
}

@frozen @usableFromInline struct PropertyList {
  @usableFromInline final class Element {}

  var elements: Element?
}

public struct AnimationCompletionCriteria: Hashable, Sendable {
  public static let logicallyComplete = Self()
  public static let removed = Self()
}

@frozen public struct Transaction {
  var plist: PropertyList

  public init() { plist = PropertyList() }
  public init(animation: Animation?) { self.init() }

  public var animation: Animation? {
    get { nil }
    set {}
  }

  public var disablesAnimations: Bool {
    get { false }
    set {}
  }

  public var isContinuous: Bool {
    get { false }
    set {}
  }

  public mutating func addAnimationCompletion(criteria: AnimationCompletionCriteria, _ completion: @escaping () -> Void)
  {
    afterAnimation(completion)
  }
}

/// Apps chain animations in their completions, for ever, so one must take time.
private func afterAnimation(_ completion: @escaping () -> Void) {
  DispatchQueue.main.asyncAfter(deadline: .now() + 0.35) { completion() }
}

public func withAnimation<Result>(_ animation: Animation? = .default, _ body: () throws -> Result) rethrows -> Result {
  try body()
}

public func withAnimation<Result>(
  _ animation: Animation? = .default, completionCriteria: AnimationCompletionCriteria = .logicallyComplete,
  _ body: () throws -> Result, completion: @escaping () -> Void
) rethrows -> Result {
  afterAnimation(completion)
  return try body()
}

public func withTransaction<Result>(_ transaction: Transaction, _ body: () throws -> Result) rethrows -> Result {
  try body()
}

@frozen public struct _AnimationModifier<Value: Equatable>: _InertModifier {
  public var animation: Animation?
  public var value: Value
}

@frozen public struct _AnimationView<Content: Equatable & View>: _PrimitiveView {
  public var content: Content
  public var animation: Animation?

  public func _update(_ node: _Node) { content._update(node) }
}

@frozen public struct _TransactionModifier: _InertModifier {
  public var transform: (inout Transaction) -> Void
}

@frozen public struct _ValueTransactionModifier<Value: Equatable>: _InertModifier {
  public var value: Value
  public var transform: (inout Transaction) -> Void
}

extension View {
  public func animation<V: Equatable>(_ animation: Animation?, value: V) -> some View {
    modifier(_AnimationModifier(animation: animation, value: value))
  }

  @_disfavoredOverload public func animation(_ animation: Animation?) -> some View { transaction { _ in } }

  public func transaction(_ transform: @escaping (inout Transaction) -> Void) -> some View {
    modifier(_TransactionModifier(transform: transform))
  }

  public func phaseAnimator<Phase: Equatable>(
    _ phases: some Sequence<Phase>, trigger: some Equatable,
    @ViewBuilder content: @escaping (PlaceholderContentView<Self>, Phase) -> some View,
    animation: @escaping (Phase) -> Animation?
  ) -> some View {
    phaseAnimator(phases, content: content, animation: animation)
  }

  public func phaseAnimator<Phase: Equatable>(
    _ phases: some Sequence<Phase>, @ViewBuilder content: @escaping (PlaceholderContentView<Self>, Phase) -> some View,
    animation: @escaping (Phase) -> Animation?
  ) -> some View {
    AnyView(phases.first { _ in true }.map { content(PlaceholderContentView(_content: AnyView(self)), $0) })
  }
}

extension View where Self: Equatable {
  public func animation(_ animation: Animation?) -> some View { _AnimationView(content: self, animation: animation) }
}

/// It rests in its first phase.
public struct PhaseAnimator<Phase: Equatable, Content: View>: _ErasedView {
  public var _content: AnyView?

  public init(
    _ phases: some Sequence<Phase>, @ViewBuilder content: @escaping (Phase) -> Content,
    animation: @escaping (Phase) -> Animation?
  ) {
    _content = AnyView(phases.first { _ in true }.map(content))
  }

  public init(
    _ phases: some Sequence<Phase>, trigger: some Equatable, @ViewBuilder content: @escaping (Phase) -> Content,
    animation: @escaping (Phase) -> Animation?
  ) {
    self.init(phases, content: content, animation: animation)
  }
}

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
