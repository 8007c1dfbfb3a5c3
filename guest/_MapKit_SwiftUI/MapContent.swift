// Each kind of content is a view that says where on the map it stands. Lines and areas are only drawn, so they have none.

import Geography
import SwiftUI

public protocol MapContent {
  associatedtype Body: MapContent

  @MapContentBuilder var body: Body { get }
  var _annotations: AnyView { get }
}

extension MapContent {
  public var _annotations: AnyView { body._annotations }
}

extension Never: MapContent {
  public var _annotations: AnyView { AnyView(EmptyView()) }
}

@resultBuilder public struct MapContentBuilder {
  public static func buildBlock<Content: MapContent>(_ content: Content) -> Content { content }
}

public protocol _PrimitiveMapContent: MapContent where Body == Never {}

extension _PrimitiveMapContent {
  public var body: Never { return noBody() }
}

public protocol _DrawnMapContent: _PrimitiveMapContent {}

extension _DrawnMapContent {
  public var _annotations: AnyView { AnyView(EmptyView()) }
}

private func noBody<Body>() -> Body { fatalError("this content has no body") }

public struct EmptyMapContent: _DrawnMapContent { public init() {} }

public struct AnyMapContent: _PrimitiveMapContent {
  public let _annotations: AnyView

  public init<Content: MapContent>(_ content: Content) { _annotations = content._annotations }
  fileprivate init(view: some View) { _annotations = AnyView(view) }
}

@frozen public struct TupleMapContent<T>: _PrimitiveMapContent {
  public var value: T

  public init(_ value: T) { self.value = value }

  public var _annotations: AnyView {
    let parts = Mirror(reflecting: value).children.compactMap { ($0.value as? any MapContent)?._annotations }
    return AnyView(ForEach(parts.indices, id: \.self) { parts[$0] })
  }
}

@frozen public struct _ConditionalMapContent<TrueContent, FalseContent> {
  @frozen @usableFromInline enum Storage {
    case trueContent(TrueContent)
    case falseContent(FalseContent)
  }

  let storage: Storage

  public init(trueContent: TrueContent, falseType: FalseContent.Type) { storage = .trueContent(trueContent) }
  public init(falseContent: FalseContent, trueType: TrueContent.Type) { storage = .falseContent(falseContent) }
}

extension _ConditionalMapContent: MapContent, _PrimitiveMapContent
where TrueContent: MapContent, FalseContent: MapContent {
  public typealias Body = Never

  public var _annotations: AnyView {
    switch storage {
    case .trueContent(let content): content._annotations
    case .falseContent(let content): content._annotations
    }
  }
}

extension Optional: MapContent where Wrapped: MapContent {
  public var body: Never { return noBody() }
  public var _annotations: AnyView { AnyView(self?._annotations) }
}

extension Group: MapContent where Content: MapContent {
  public init(@MapContentBuilder content: () -> Content) { self.init(_content: content()) }

  public var body: Never { return noBody() }
  public var _annotations: AnyView { _members._annotations }
}

extension ForEach: MapContent where Content: MapContent {
  public var body: Never { return noBody() }
  public var _annotations: AnyView { AnyView(_mapContent { $0._annotations }) }
}

extension ForEach where Content: MapContent {
  public init(_ data: Data, @MapContentBuilder content: @escaping (Data.Element) -> Content)
  where ID == Data.Element.ID, Data.Element: Identifiable {
    self.init(_data: data, identify: { $0.id }, content: content)
  }

  public init(
    _ data: Data, id: KeyPath<Data.Element, ID>, @MapContentBuilder content: @escaping (Data.Element) -> Content
  ) {
    self.init(_data: data, identify: { $0[keyPath: id] }, content: content)
  }

  public init(_ data: Range<Int>, @MapContentBuilder content: @escaping (Int) -> Content)
  where Data == Range<Int>, ID == Int {
    self.init(_data: data, identify: { $0 }, content: content)
  }
}

extension MapContent {
  public func tag<V: Hashable>(_ tag: V) -> some MapContent {
    AnyMapContent(view: _annotations.environment(\.annotationTag, tag))
  }

  public func annotationTitles(_ visibility: Visibility) -> some MapContent {
    AnyMapContent(view: _annotations.environment(\.hidesAnnotationTitles, visibility == .hidden))
  }

  public func annotationSubtitles(_: Visibility) -> some MapContent { self }
  public func tint<S: ShapeStyle>(_: S) -> some MapContent { self }
  public func foregroundStyle(_: some ShapeStyle) -> some MapContent { self }
  public func stroke(_: some ShapeStyle, lineWidth: CGFloat) -> some MapContent { self }
  public func stroke(_: some ShapeStyle, style: StrokeStyle) -> some MapContent { self }
  public func stroke(lineWidth: CGFloat) -> some MapContent { self }
  public func strokeStyle(style: StrokeStyle) -> some MapContent { self }
  public func mapOverlayLevel(level: MKOverlayLevel) -> some MapContent { self }
}

public struct MapPolyline: _DrawnMapContent {
  public struct ContourStyle: Sendable {
    public static var straight: Self { Self() }
    public static var geodesic: Self { Self() }
  }

  public init(coordinates: [CLLocationCoordinate2D], contourStyle: ContourStyle) {}
  public init(points: [MKMapPoint], contourStyle: ContourStyle) {}
  public init(_ polyline: MKPolyline) {}
  public init(_ route: MKRoute) {}
}

public struct MapPolygon: _DrawnMapContent {
  public init(coordinates: [CLLocationCoordinate2D]) {}
  public init(points: [MKMapPoint]) {}
  public init(_ polygon: MKPolygon) {}
}

public struct MapCircle: _DrawnMapContent {
  public init(center: CLLocationCoordinate2D, radius: Double) {}
  public init(mapRect: MKMapRect) {}
  public init(_ circle: MKCircle) {}
}

public struct DefaultUserAnnotationContent: _ErasedView { public var _content: AnyView? }

/// The dot at the user's place cannot be read or tapped.
public struct UserAnnotation<Content: View>: _DrawnMapContent {
  public init() where Content == DefaultUserAnnotationContent {}
  public init(anchor: UnitPoint) where Content == EmptyView {}
  public init(anchor: UnitPoint, @ViewBuilder content: @escaping () -> Content) {}
  public init(anchor: UnitPoint, @ViewBuilder content: @escaping (UserLocation) -> Content) {}
}

/// A map does not ask where the user is, so none is ever made.
public struct UserLocation {}
