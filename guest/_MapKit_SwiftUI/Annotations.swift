import Geography
import SwiftUI

/// One annotation: its content, with its title underneath. In a map with a selection, a tap selects its tag.
private struct Pin: View {
  let coordinate: CLLocationCoordinate2D
  var anchor = UnitPoint.bottom
  let content: AnyView
  let title: AnyView
  var item: MKMapItem?
  @Environment(\.annotationTag) private var tag
  @Environment(\.selectAnnotation) private var select
  @Environment(\.hidesAnnotationTitles) private var hidesTitle

  var body: some View {
    let face = content.overlay(alignment: .bottom) {
      if !hidesTitle { title.font(.caption2).fixedSize().alignmentGuide(.bottom) { $0[.top] } }
    }
    return ZStack {
      if let select, let value = tag ?? item.map(AnyHashable.init) { face.onTapGesture { select(value) } } else { face }
    }
    .layoutValue(key: Place.self, value: Place(coordinate: coordinate, anchor: anchor))
  }
}

private func balloon(at coordinate: CLLocationCoordinate2D, title: some View, item: MKMapItem? = nil) -> AnyView {
  let shape = AnyView(Circle().frame(width: 28, height: 28))
  return AnyView(
    Pin(coordinate: coordinate, content: shape, title: AnyView(title.labelStyle(TitleOnlyLabelStyle())), item: item))
}

public struct Marker<Label: View>: _PrimitiveMapContent {
  public let _annotations: AnyView

  public init(coordinate: CLLocationCoordinate2D, @ViewBuilder label: () -> Label) {
    _annotations = balloon(at: coordinate, title: label())
  }

  public init(item: MKMapItem) where Label == Text {
    _annotations = balloon(at: item.placemark.coordinate, title: Text(verbatim: item.name ?? ""), item: item)
  }

  public init(_ title: LocalizedStringKey, coordinate: CLLocationCoordinate2D) where Label == Text {
    _annotations = balloon(at: coordinate, title: Text(title))
  }

  @_disfavoredOverload public init<S: StringProtocol>(_ title: S, coordinate: CLLocationCoordinate2D)
  where Label == Text {
    _annotations = balloon(at: coordinate, title: Text(title))
  }

  public init(_ title: LocalizedStringKey, systemImage: String, coordinate: CLLocationCoordinate2D)
  where Label == SwiftUI.Label<Text, Image> {
    _annotations = balloon(at: coordinate, title: Text(title))
  }

  @_disfavoredOverload public init<S: StringProtocol>(
    _ title: S, systemImage: String, coordinate: CLLocationCoordinate2D
  ) where Label == SwiftUI.Label<Text, Image> {
    _annotations = balloon(at: coordinate, title: Text(title))
  }

  public init(_ title: LocalizedStringKey, image: String, coordinate: CLLocationCoordinate2D)
  where Label == SwiftUI.Label<Text, Image> {
    _annotations = balloon(at: coordinate, title: Text(title))
  }

  @_disfavoredOverload public init<S: StringProtocol>(_ title: S, image: String, coordinate: CLLocationCoordinate2D)
  where Label == SwiftUI.Label<Text, Image> {
    _annotations = balloon(at: coordinate, title: Text(title))
  }

  public init(_ title: LocalizedStringKey, monogram: Text, coordinate: CLLocationCoordinate2D)
  where Label == SwiftUI.Label<Text, Text> {
    _annotations = balloon(at: coordinate, title: Text(title))
  }

  @_disfavoredOverload public init<S: StringProtocol>(_ title: S, monogram: Text, coordinate: CLLocationCoordinate2D)
  where Label == SwiftUI.Label<Text, Text> {
    _annotations = balloon(at: coordinate, title: Text(title))
  }

}

public struct Annotation<Label: View, Content: View>: _PrimitiveMapContent {
  public let _annotations: AnyView

  public init(
    coordinate: CLLocationCoordinate2D, anchor: UnitPoint = .center, @ViewBuilder content: () -> Content,
    @ViewBuilder label: () -> Label
  ) {
    _annotations = AnyView(
      Pin(coordinate: coordinate, anchor: anchor, content: AnyView(VStack(content: content)), title: AnyView(label())))
  }

  public init(
    coordinate: CLLocationCoordinate2D, anchor: UnitPoint = .center, accessoryAnchor: UnitPoint,
    @ViewBuilder content: () -> Content, @ViewBuilder label: () -> Label
  ) {
    self.init(coordinate: coordinate, anchor: anchor, content: content, label: label)
  }

  public init(item: MKMapItem, anchor: UnitPoint, accessoryAnchor: UnitPoint, @ViewBuilder content: () -> Content)
  where Label == Text {
    self.init(coordinate: item.placemark.coordinate, anchor: anchor, content: content) { Text(item.name ?? "") }
  }

  public init(
    _ title: LocalizedStringKey, coordinate: CLLocationCoordinate2D, anchor: UnitPoint = .center,
    @ViewBuilder content: () -> Content
  ) where Label == Text {
    self.init(coordinate: coordinate, anchor: anchor, content: content) { Text(title) }
  }

  @_disfavoredOverload public init<S: StringProtocol>(
    _ title: S, coordinate: CLLocationCoordinate2D, anchor: UnitPoint = .center, @ViewBuilder content: () -> Content
  ) where Label == Text {
    self.init(coordinate: coordinate, anchor: anchor, content: content) { Text(title) }
  }

  public init(
    _ title: LocalizedStringKey, coordinate: CLLocationCoordinate2D, anchor: UnitPoint = .center,
    accessoryAnchor: UnitPoint, @ViewBuilder content: () -> Content
  ) where Label == Text {
    self.init(coordinate: coordinate, anchor: anchor, content: content) { Text(title) }
  }

  @_disfavoredOverload public init<S: StringProtocol>(
    _ title: S, coordinate: CLLocationCoordinate2D, anchor: UnitPoint = .center, accessoryAnchor: UnitPoint,
    @ViewBuilder content: () -> Content
  ) where Label == Text {
    self.init(coordinate: coordinate, anchor: anchor, content: content) { Text(title) }
  }

}

// The annotations of iOS 14's maps.

public struct _MapAnnotationData {
  let view: AnyView
}

public protocol MapAnnotationProtocol {
  var _annotationData: _MapAnnotationData { get }
}

public struct MapAnnotation<Content: View>: MapAnnotationProtocol {
  public let _annotationData: _MapAnnotationData

  public init(coordinate: CLLocationCoordinate2D, anchorPoint: CGPoint, @ViewBuilder content: () -> Content) {
    let annotation = Annotation(
      coordinate: coordinate, anchor: UnitPoint(x: anchorPoint.x, y: anchorPoint.y), content: content
    ) { EmptyView() }
    _annotationData = _MapAnnotationData(view: annotation._annotations)
  }
}

public struct MapMarker: MapAnnotationProtocol {
  public let _annotationData: _MapAnnotationData

  public init(coordinate: CLLocationCoordinate2D, tint: Color?) {
    _annotationData = _MapAnnotationData(view: balloon(at: coordinate, title: EmptyView()))
  }
}

public struct MapPin: MapAnnotationProtocol {
  public let _annotationData: _MapAnnotationData

  public init(coordinate: CLLocationCoordinate2D, tint: Color?) {
    _annotationData = _MapAnnotationData(view: balloon(at: coordinate, title: EmptyView()))
  }
}
