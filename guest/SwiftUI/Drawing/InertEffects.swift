// The effects that only change how things are drawn, and so do nothing. Apps compile in their sizes, so their fields are
// Apple's.

import Symbols

@frozen public struct _Rotation3DEffect: _InertModifier {
  public var angle: Angle
  public var axis: (x: CGFloat, y: CGFloat, z: CGFloat)
  public var anchor: UnitPoint
  public var anchorZ: CGFloat
  public var perspective: CGFloat
}

@frozen public struct _ProjectionEffect: _InertModifier {
  public var transform: ProjectionTransform
}

@frozen public struct _ShadowEffect: _InertModifier {
  public var color: Color
  public var radius: CGFloat
  public var offset: CGSize
}

@frozen public struct _BrightnessEffect: _InertModifier {
  public var amount: Double
}

@frozen public struct _ContrastEffect: _InertModifier {
  public var amount: Double
}

@frozen public struct _GrayscaleEffect: _InertModifier {
  public var amount: Double
}

@frozen public struct _SaturationEffect: _InertModifier {
  public var amount: Double
}

@frozen public struct _HueRotationEffect: _InertModifier {
  public var angle: Angle
}

@frozen public struct _ColorMultiplyEffect: _InertModifier {
  public var color: Color
}

@frozen public struct _ColorInvertEffect: _InertModifier {
  public init() {}
}

@frozen public struct _LuminanceToAlphaEffect: _InertModifier {
  public init() {}
}

@frozen public struct _CompositingGroupEffect: _InertModifier {
  public init() {}
}

@frozen public struct _GeometryGroupEffect: _InertModifier {
  public init() {}
}

@frozen public struct _FlipForRTLEffect: _InertModifier {
  public var isEnabled: Bool
}

@frozen public struct _AccessibilityIgnoresInvertColorsViewModifier: _InertModifier {
  public var active: Bool
}

@frozen public struct _HoverRegionModifier: _InertModifier {
  public var callback: (Bool) -> Void
}

@frozen public struct _ForegroundColorModifier: _InertModifier {
  public var color: Color?
}

@frozen public struct _ForegroundStyleModifier<Style: ShapeStyle>: _InertModifier {
  public var style: Style
}

@frozen public struct _ForegroundStyleModifier2<S1: ShapeStyle, S2: ShapeStyle>: _InertModifier {
  public var primary: S1
  public var secondary: S2
}

@frozen public struct _ForegroundStyleModifier3<S1: ShapeStyle, S2: ShapeStyle, S3: ShapeStyle>: _InertModifier {
  public var primary: S1
  public var secondary: S2
  public var tertiary: S3
}

@frozen public struct _EnvironmentBackgroundStyleModifier<S: ShapeStyle>: _InertModifier {
  public var style: S
}

@frozen public struct _ContainerShapeModifier<Container: InsettableShape>: _InertModifier {
  public var shape: Container
}

@frozen public struct _MatchedGeometryEffect<ID: Hashable>: _InertModifier {
  public var id: ID
  public var namespace: Namespace.ID
  public var args: (properties: MatchedGeometryProperties, anchor: UnitPoint, isSource: Bool)
}

@frozen public struct _IndefiniteSymbolEffectModifier: _InertModifier {
  public var config: SymbolEffectConfiguration
  public var options: SymbolEffectOptions
  public var isActive: Bool
}

@frozen public struct _DiscreteSymbolEffectModifier<T: Equatable>: _InertModifier {
  public var config: SymbolEffectConfiguration
  public var options: SymbolEffectOptions
  public var value: T
}

@frozen public struct _ConditionalSymbolEffectModifier: _InertModifier {
  public var config: SymbolEffectConfiguration
  public var options: SymbolEffectOptions
  public var condition: Bool
}

public enum LayoutDirectionBehavior: Hashable, Sendable {
  case fixed
  case mirrors(in: LayoutDirection)

  public static var mirrors: Self { .mirrors(in: .rightToLeft) }
}

@frozen public struct _LayoutDirectionBehaviorEffect: _InertModifier {
  public var behavior: LayoutDirectionBehavior
}

public struct _ContainerRoundedRectangularShapeModifier<Container: RoundedRectangularShape>: _InertModifier {
  public init(shape: Container) {}
}

@frozen public struct _SymbolEffectsRemovedModifier: _InertModifier {
  public var isEnabled: Bool
}

// What is blurred, blended or masked may let anything behind it show, so it covers nothing.

@frozen public struct _BlurEffect: _BoxModifier {
  public var radius: CGFloat
  public var isOpaque: Bool

  public func _wrap(_ box: _Box) -> _Box {
    radius == 0 ? box : box.translucent
  }
}

@frozen public struct _BlendModeEffect: _BoxModifier {
  public var blendMode: BlendMode

  public func _wrap(_ box: _Box) -> _Box {
    box.translucent
  }
}

@frozen public struct _MaskEffect<Mask: View>: ViewModifier {
  public typealias Body = Never
  public var mask: Mask

  public func _update<Modified: View>(_ node: _Node, _ content: Modified) {
    _MaskAlignmentEffect(alignment: .center, mask: mask)._update(node, content)
  }
}

@frozen public struct _MaskAlignmentEffect<Mask: View>: ViewModifier {
  public typealias Body = Never
  public var alignment: Alignment
  public var mask: Mask

  public func _update<Modified: View>(_ node: _Node, _ content: Modified) {
    node.child(0, content)
    node.runUnseen(mask, alignment) { $0.translucent }
  }
}

extension Box {
  fileprivate var translucent: Box { EffectBox(self) { _, context in context.alpha *= Paint.translucent } }
}

public enum BlendMode: Sendable {
  case normal, multiply, screen, overlay, darken, lighten, colorDodge, colorBurn, softLight, hardLight, difference
  case exclusion, hue, saturation, color, luminosity, sourceAtop, destinationOver, destinationOut, plusDarker,
    plusLighter
}

@frozen public struct MatchedGeometryProperties: OptionSet {
  public let rawValue: UInt32
  public init(rawValue: UInt32) { self.rawValue = rawValue }
  public static let position = Self(rawValue: 1)
  public static let size = Self(rawValue: 2)
  public static let frame = Self(rawValue: 3)
}

public protocol GeometryEffect: Animatable, ViewModifier where Body == Never {
  func effectValue(size: CGSize) -> ProjectionTransform
}

extension GeometryEffect {
  public func ignoredByLayout() -> _IgnoredByLayoutEffect<Self> { _IgnoredByLayoutEffect(base: self) }
}

@frozen public struct _IgnoredByLayoutEffect<Base: GeometryEffect>: _InertModifier {
  public var base: Base
}

// An unoptimised app calls these, but knows what type each returns, so each must return the type that Apple's does.
extension View {
  public func rotationEffect(_ angle: Angle, anchor: UnitPoint = .center) -> some View {
    modifier(_RotationEffect(angle: angle, anchor: anchor))
  }
  public func rotation3DEffect(
    _ angle: Angle, axis: (x: CGFloat, y: CGFloat, z: CGFloat), anchor: UnitPoint = .center, anchorZ: CGFloat = 0,
    perspective: CGFloat = 1
  ) -> some View {
    modifier(_Rotation3DEffect(angle: angle, axis: axis, anchor: anchor, anchorZ: anchorZ, perspective: perspective))
  }
  public func projectionEffect(_ transform: ProjectionTransform) -> some View {
    modifier(_ProjectionEffect(transform: transform))
  }
  public func shadow(color: Color = .black, radius: CGFloat, x: CGFloat = 0, y: CGFloat = 0) -> some View {
    modifier(_ShadowEffect(color: color, radius: radius, offset: CGSize(width: x, height: y)))
  }
  public func blur(radius: CGFloat, opaque: Bool = false) -> some View {
    modifier(_BlurEffect(radius: radius, isOpaque: opaque))
  }
  public func brightness(_ amount: Double) -> some View { modifier(_BrightnessEffect(amount: amount)) }
  public func contrast(_ amount: Double) -> some View { modifier(_ContrastEffect(amount: amount)) }
  public func grayscale(_ amount: Double) -> some View { modifier(_GrayscaleEffect(amount: amount)) }
  public func saturation(_ amount: Double) -> some View { modifier(_SaturationEffect(amount: amount)) }
  public func hueRotation(_ angle: Angle) -> some View { modifier(_HueRotationEffect(angle: angle)) }
  public func colorMultiply(_ color: Color) -> some View { modifier(_ColorMultiplyEffect(color: color)) }
  public func colorInvert() -> some View { modifier(_ColorInvertEffect()) }
  public func luminanceToAlpha() -> some View { modifier(_LuminanceToAlphaEffect()) }
  public func compositingGroup() -> some View { modifier(_CompositingGroupEffect()) }
  public func blendMode(_ mode: BlendMode) -> some View { modifier(_BlendModeEffect(blendMode: mode)) }
  public func mask<Mask: View>(_ mask: Mask) -> some View { modifier(_MaskEffect(mask: mask)) }
  public func mask<Mask: View>(alignment: Alignment = .center, @ViewBuilder _ mask: () -> Mask) -> some View {
    modifier(_MaskAlignmentEffect(alignment: alignment, mask: mask()))
  }
  public func flipsForRightToLeftLayoutDirection(_ enabled: Bool) -> some View {
    modifier(_FlipForRTLEffect(isEnabled: enabled))
  }
  public func accessibilityIgnoresInvertColors(_ active: Bool = true) -> some View {
    modifier(_AccessibilityIgnoresInvertColorsViewModifier(active: active))
  }
  public func onHover(perform action: @escaping (Bool) -> Void) -> some View {
    modifier(_HoverRegionModifier(callback: action))
  }
  public func foregroundStyle<S: ShapeStyle>(_ style: S) -> some View {
    modifier(_ForegroundStyleModifier(style: style))
  }
  public func foregroundStyle<S1: ShapeStyle, S2: ShapeStyle>(_ primary: S1, _ secondary: S2) -> some View {
    modifier(_ForegroundStyleModifier2(primary: primary, secondary: secondary))
  }
  public func foregroundStyle<S1: ShapeStyle, S2: ShapeStyle, S3: ShapeStyle>(
    _ primary: S1, _ secondary: S2, _ tertiary: S3
  ) -> some View { modifier(_ForegroundStyleModifier3(primary: primary, secondary: secondary, tertiary: tertiary)) }
  public func backgroundStyle<S: ShapeStyle>(_ style: S) -> some View {
    modifier(_EnvironmentBackgroundStyleModifier(style: style))
  }
  public func containerShape<T: InsettableShape>(_ shape: T) -> some View {
    modifier(_ContainerShapeModifier(shape: shape))
  }
  public func containerShape(_ shape: some RoundedRectangularShape) -> some View {
    modifier(_ContainerRoundedRectangularShapeModifier(shape: shape))
  }

  public func layoutDirectionBehavior(_ behavior: LayoutDirectionBehavior) -> some View {
    modifier(_LayoutDirectionBehaviorEffect(behavior: behavior))
  }

  public func matchedGeometryEffect<ID: Hashable>(
    id: ID, in namespace: Namespace.ID, properties: MatchedGeometryProperties = .frame, anchor: UnitPoint = .center,
    isSource: Bool = true
  ) -> some View {
    modifier(_MatchedGeometryEffect(id: id, namespace: namespace, args: (properties, anchor, isSource)))
  }
}
