// Visual effects and shaders change only how a view is drawn, so what their closures return is not used.

public protocol VisualEffect: Sendable, Animatable {}

public struct EmptyVisualEffect: VisualEffect { public init() {} }

extension VisualEffect {
  public func offset(_: CGSize) -> some VisualEffect { self }
  public func offset(x: CGFloat, y: CGFloat) -> some VisualEffect { self }
  public func rotationEffect(_: Angle, anchor: UnitPoint) -> some VisualEffect { self }
  public func rotation3DEffect(
    _: Angle, axis: (x: CGFloat, y: CGFloat, z: CGFloat), anchor: UnitPoint, anchorZ: CGFloat, perspective: CGFloat
  ) -> some VisualEffect { self }
  public func scaleEffect(_: CGSize, anchor: UnitPoint) -> some VisualEffect { self }
  public func scaleEffect(_: CGFloat, anchor: UnitPoint) -> some VisualEffect { self }
  public func scaleEffect(x: CGFloat, y: CGFloat, anchor: UnitPoint) -> some VisualEffect { self }
  public func transformEffect(_: ProjectionTransform) -> some VisualEffect { self }
  public func transformEffect(_: CGAffineTransform) -> some VisualEffect { self }
  public func blendMode(_: BlendMode) -> some VisualEffect { self }
  public func blur(radius: CGFloat, opaque: Bool) -> some VisualEffect { self }
  public func brightness(_: Double) -> some VisualEffect { self }
  public func contrast(_: Double) -> some VisualEffect { self }
  public func grayscale(_: Double) -> some VisualEffect { self }
  public func hueRotation(_: Angle) -> some VisualEffect { self }
  public func opacity(_: Double) -> some VisualEffect { self }
  public func saturation(_: Double) -> some VisualEffect { self }
  public func colorEffect(_: Shader, isEnabled: Bool) -> some VisualEffect { self }
  public func distortionEffect(_: Shader, maxSampleOffset: CGSize, isEnabled: Bool) -> some VisualEffect { self }
  public func layerEffect(_: Shader, maxSampleOffset: CGSize, isEnabled: Bool) -> some VisualEffect { self }
}

extension View {
  public func visualEffect(_ effect: @escaping @Sendable (EmptyVisualEffect, GeometryProxy) -> some VisualEffect)
    -> some View
  {
    whenDrawn { _ = effect(EmptyVisualEffect(), GeometryProxy(geometry: $0)) }
  }

  public func colorEffect(_: Shader, isEnabled: Bool) -> some View { self }
  public func distortionEffect(_: Shader, maxSampleOffset: CGSize, isEnabled: Bool) -> some View { self }
  public func layerEffect(_: Shader, maxSampleOffset: CGSize, isEnabled: Bool) -> some View { self }
}

@dynamicMemberLookup public struct ShaderLibrary: Equatable, Sendable {
  private init() {}
  public init(data: Data) {}
  public init(url: URL) {}

  public static let `default` = Self()
  public static func bundle(_ bundle: Bundle) -> ShaderLibrary { .default }
  public static subscript(dynamicMember name: String) -> ShaderFunction {
    ShaderFunction(library: .default, name: name)
  }
  public subscript(dynamicMember name: String) -> ShaderFunction { ShaderFunction(library: self, name: name) }
}

@dynamicCallable public struct ShaderFunction: Equatable, Sendable {
  public init(library: ShaderLibrary, name: String) {}

  public func dynamicallyCall(withArguments arguments: [Shader.Argument]) -> Shader {
    Shader(function: self, arguments: arguments)
  }
}

public struct Shader: Equatable, ShapeStyle {
  public struct Argument: Equatable, Sendable {
    public static var boundingRect: Self { Self() }
    public static func _float(_: Float) -> Self { Self() }
    public static func _float2(_: Float, _: Float) -> Self { Self() }
    public static func _float3(_: Float, _: Float, _: Float) -> Self { Self() }
    public static func _float4(_: Float, _: Float, _: Float, _: Float) -> Self { Self() }
    public static func floatArray(_: [Float]) -> Self { Self() }
    public static func color(_: Color) -> Self { Self() }
    public static func colorArray(_: [Color]) -> Self { Self() }
    public static func image(_: Image) -> Self { Self() }
    public static func data(_: Data) -> Self { Self() }
  }

  public init(function: ShaderFunction, arguments: [Argument]) {}
}

public protocol TextRenderer: Animatable {}
public protocol TextAttribute: Hashable {}

@frozen public struct _TextRendererViewModifier<Renderer: TextRenderer>: _InertModifier {
  public var renderer: Renderer
}
