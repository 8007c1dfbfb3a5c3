import Geography
import SwiftUI

/// A blank box with the app's annotations in their places. It cannot be moved, so to drag or pinch it is a gap.
public struct Map<Content: View>: _ErasedView {
  public var _content: AnyView?

  fileprivate init(
    _ position: Binding<MapCameraPosition>, isInitial: Bool = false, _ modes: MapInteractionModes,
    _ annotations: some View
  ) {
    _content = AnyView(
      MapView(
        position: position, first: position.wrappedValue, isInitial: isInitial, modes: modes,
        annotations: AnyView(annotations)))
  }

  public init(
    coordinateRegion: Binding<MKCoordinateRegion>, interactionModes: MapInteractionModes, showsUserLocation: Bool,
    userTrackingMode: Binding<MapUserTrackingMode>?
  ) where Content == _DefaultMapContent {
    self.init(.constant(.region(coordinateRegion.wrappedValue)), interactionModes, AnyView(EmptyView()))
  }

  public init<Items: RandomAccessCollection, Annotation: MapAnnotationProtocol>(
    coordinateRegion: Binding<MKCoordinateRegion>, interactionModes: MapInteractionModes, showsUserLocation: Bool,
    userTrackingMode: Binding<MapUserTrackingMode>?, annotationItems: Items,
    annotationContent: @escaping (Items.Element) -> Annotation
  ) where Content == _DefaultAnnotatedMapContent<Items>, Items.Element: Identifiable {
    self.init(
      .constant(.region(coordinateRegion.wrappedValue)), interactionModes,
      AnyView(ForEach(annotationItems) { annotationContent($0)._annotationData.view }))
  }

  public init(
    mapRect: Binding<MKMapRect>, interactionModes: MapInteractionModes, showsUserLocation: Bool,
    userTrackingMode: Binding<MapUserTrackingMode>?
  ) where Content == _DefaultMapContent {
    self.init(.constant(.rect(mapRect.wrappedValue)), interactionModes, AnyView(EmptyView()))
  }

  public init<Items: RandomAccessCollection, Annotation: MapAnnotationProtocol>(
    mapRect: Binding<MKMapRect>, interactionModes: MapInteractionModes, showsUserLocation: Bool,
    userTrackingMode: Binding<MapUserTrackingMode>?, annotationItems: Items,
    annotationContent: @escaping (Items.Element) -> Annotation
  ) where Content == _DefaultAnnotatedMapContent<Items>, Items.Element: Identifiable {
    self.init(
      .constant(.rect(mapRect.wrappedValue)), interactionModes,
      AnyView(ForEach(annotationItems) { annotationContent($0)._annotationData.view }))
  }

}

extension Map {
  public init(bounds: MapCameraBounds? = nil, interactionModes: MapInteractionModes = .all, scope: Namespace.ID? = nil)
  where Content == MapContentView<Never, EmptyMapContent> {
    self.init(.constant(.automatic), interactionModes, AnyView(EmptyView()))
  }

  public init<C: MapContent>(
    bounds: MapCameraBounds? = nil, interactionModes: MapInteractionModes = .all, scope: Namespace.ID? = nil,
    @MapContentBuilder content: () -> C
  ) where Content == MapContentView<Never, C> {
    self.init(.constant(.automatic), interactionModes, content()._annotations)
  }

  public init<SelectedValue: Hashable, C: MapContent>(
    bounds: MapCameraBounds? = nil, interactionModes: MapInteractionModes = .all, selection: Binding<SelectedValue?>,
    scope: Namespace.ID? = nil, @MapContentBuilder content: () -> C
  ) where Content == MapContentView<SelectedValue, C> {
    self.init(.constant(.automatic), interactionModes, content()._annotations.selecting(selection))
  }

  public init(
    initialPosition: MapCameraPosition, bounds: MapCameraBounds? = nil, interactionModes: MapInteractionModes = .all,
    scope: Namespace.ID? = nil
  ) where Content == MapContentView<Never, EmptyMapContent> {
    self.init(.constant(initialPosition), isInitial: true, interactionModes, AnyView(EmptyView()))
  }

  public init<C: MapContent>(
    initialPosition: MapCameraPosition, bounds: MapCameraBounds? = nil, interactionModes: MapInteractionModes = .all,
    scope: Namespace.ID? = nil, @MapContentBuilder content: () -> C
  ) where Content == MapContentView<Never, C> {
    self.init(.constant(initialPosition), isInitial: true, interactionModes, content()._annotations)
  }

  public init<SelectedValue: Hashable, C: MapContent>(
    initialPosition: MapCameraPosition, bounds: MapCameraBounds? = nil, interactionModes: MapInteractionModes = .all,
    selection: Binding<SelectedValue?>, scope: Namespace.ID? = nil, @MapContentBuilder content: () -> C
  ) where Content == MapContentView<SelectedValue, C> {
    self.init(
      .constant(initialPosition), isInitial: true, interactionModes, content()._annotations.selecting(selection))
  }

  public init(
    position: Binding<MapCameraPosition>, bounds: MapCameraBounds? = nil, interactionModes: MapInteractionModes = .all,
    scope: Namespace.ID? = nil
  ) where Content == MapContentView<Never, EmptyMapContent> {
    self.init(position, interactionModes, AnyView(EmptyView()))
  }

  public init<C: MapContent>(
    position: Binding<MapCameraPosition>, bounds: MapCameraBounds? = nil, interactionModes: MapInteractionModes = .all,
    scope: Namespace.ID? = nil, @MapContentBuilder content: () -> C
  ) where Content == MapContentView<Never, C> {
    self.init(position, interactionModes, content()._annotations)
  }

  public init<SelectedValue: Hashable, C: MapContent>(
    position: Binding<MapCameraPosition>, bounds: MapCameraBounds? = nil, interactionModes: MapInteractionModes = .all,
    selection: Binding<SelectedValue?>, scope: Namespace.ID? = nil, @MapContentBuilder content: () -> C
  ) where Content == MapContentView<SelectedValue, C> {
    self.init(position, interactionModes, content()._annotations.selecting(selection))
  }

}

// A blank map has no features of its own to select.
extension Map {
  public init<SelectedValue: MapSelectable, C: MapContent>(
    bounds: MapCameraBounds? = nil, interactionModes: MapInteractionModes = .all, selection: Binding<SelectedValue?>,
    scope: Namespace.ID? = nil, @MapContentBuilder content: () -> C
  ) where Content == MapSelectableContentView<SelectedValue, C> {
    self.init(.constant(.automatic), interactionModes, content()._annotations.selecting(selection))
  }

  public init<C: MapContent>(
    bounds: MapCameraBounds? = nil, interactionModes: MapInteractionModes = .all, selection: Binding<MapFeature?>,
    scope: Namespace.ID? = nil, @MapContentBuilder content: () -> C
  ) where Content == MapContentView<MapFeature, C> {
    self.init(.constant(.automatic), interactionModes, content()._annotations)
  }

  public init<SelectedValue: MapSelectable, C: MapContent>(
    initialPosition: MapCameraPosition, bounds: MapCameraBounds? = nil, interactionModes: MapInteractionModes = .all,
    selection: Binding<SelectedValue?>, scope: Namespace.ID? = nil, @MapContentBuilder content: () -> C
  ) where Content == MapSelectableContentView<SelectedValue, C> {
    self.init(
      .constant(initialPosition), isInitial: true, interactionModes, content()._annotations.selecting(selection))
  }

  public init<C: MapContent>(
    initialPosition: MapCameraPosition, bounds: MapCameraBounds? = nil, interactionModes: MapInteractionModes = .all,
    selection: Binding<MapFeature?>, scope: Namespace.ID? = nil, @MapContentBuilder content: () -> C
  ) where Content == MapContentView<MapFeature, C> {
    self.init(.constant(initialPosition), isInitial: true, interactionModes, content()._annotations)
  }

  public init<SelectedValue: MapSelectable, C: MapContent>(
    position: Binding<MapCameraPosition>, bounds: MapCameraBounds? = nil, interactionModes: MapInteractionModes = .all,
    selection: Binding<SelectedValue?>, scope: Namespace.ID? = nil, @MapContentBuilder content: () -> C
  ) where Content == MapSelectableContentView<SelectedValue, C> {
    self.init(position, interactionModes, content()._annotations.selecting(selection))
  }

  public init<C: MapContent>(
    position: Binding<MapCameraPosition>, bounds: MapCameraBounds? = nil, interactionModes: MapInteractionModes = .all,
    selection: Binding<MapFeature?>, scope: Namespace.ID? = nil, @MapContentBuilder content: () -> C
  ) where Content == MapContentView<MapFeature, C> {
    self.init(position, interactionModes, content()._annotations)
  }

  public init(
    bounds: MapCameraBounds?, interactionModes: MapInteractionModes, selection: Binding<MapFeature?>,
    scope: Namespace.ID?
  ) where Content == MapContentView<MapFeature, EmptyMapContent> {
    self.init(.constant(.automatic), interactionModes, EmptyView())
  }

  public init(
    initialPosition: MapCameraPosition, bounds: MapCameraBounds?, interactionModes: MapInteractionModes,
    selection: Binding<MapFeature?>, scope: Namespace.ID?
  ) where Content == MapContentView<MapFeature, EmptyMapContent> {
    self.init(.constant(initialPosition), isInitial: true, interactionModes, EmptyView())
  }

  public init(
    position: Binding<MapCameraPosition>, bounds: MapCameraBounds?, interactionModes: MapInteractionModes,
    selection: Binding<MapFeature?>, scope: Namespace.ID?
  ) where Content == MapContentView<MapFeature, EmptyMapContent> {
    self.init(position, interactionModes, EmptyView())
  }
}

public struct MapFeature: Hashable {}

public protocol MapSelectable: Hashable {}

public struct MapSelection<SelectionValue: Hashable>: MapSelectable {
  public var value: SelectionValue?

  public init(_ value: SelectionValue) { self.value = value }
  public init(_ feature: MapFeature?) {}
  public var feature: MapFeature? { nil }
}

public struct MapSelectableContentView<SelectionValue: MapSelectable, Content: MapContent>: _ErasedView {
  public var _content: AnyView?
}
public struct _DefaultMapContent: _ErasedView { public var _content: AnyView? }
public struct _DefaultAnnotatedMapContent<Items: RandomAccessCollection>: _ErasedView
where Items.Element: Identifiable { public var _content: AnyView? }
public struct MapContentView<SelectionValue: Hashable, Content: MapContent>: _ErasedView {
  public var _content: AnyView?
}

public enum MapUserTrackingMode { case none, follow, followWithHeading }

public struct MapInteractionModes: OptionSet, Sendable {
  public let rawValue: Int
  public init(rawValue: Int) { self.rawValue = rawValue }

  public static let pan = Self(rawValue: 1)
  public static let zoom = Self(rawValue: 2)
  public static let rotate = Self(rawValue: 4)
  public static let pitch = Self(rawValue: 8)
  public static let all = Self(rawValue: 15)
}

private struct MapView: View {
  @Binding var position: MapCameraPosition
  @State var first: MapCameraPosition
  let isInitial: Bool
  let modes: MapInteractionModes
  let annotations: AnyView
  @Environment(\.cameraChanged) private var cameraChanged

  var body: some View {
    let region = (isInitial ? first : position).shownRegion
    let move = DragGesture().onEnded { _ in _noteGap("MapKit Map that is dragged") }
    let zoom = MagnifyGesture().onEnded { _ in _noteGap("MapKit Map that is pinched") }
    return _placeholderView(role: "map", idealHeight: 200)
      .overlay { Projection(rect: region?.projected) { annotations } }
      .clipped()
      .gesture(move, including: modes.contains(.pan) ? .all : .subviews)
      .gesture(zoom, including: modes.contains(.zoom) ? .all : .subviews)
      .onChange(of: region?.numbers, initial: true) {
        guard let cameraChanged else { return }
        guard let region else { return _noteGap("MapKit camera of a Map that fits its content") }
        cameraChanged(MapCameraUpdateContext(region: region))
      }
  }
}

/// Where an annotation stands, and which point of it is there.
struct Place: LayoutValueKey {
  static var defaultValue: Place? { nil }

  let coordinate: CLLocationCoordinate2D
  let anchor: UnitPoint
}

private struct Projection: Layout {
  /// What must show, or `nil` for all of the annotations.
  let rect: MKMapRect?

  func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) -> CGSize {
    proposal.replacingUnspecifiedDimensions()
  }

  func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) {
    let placed = subviews.compactMap { subview in
      subview[Place.self].map { (subview, MKMapPoint(projecting: $0.coordinate), $0.anchor) }
    }
    let shown = rect ?? enclosing(placed.map(\.1))
    let scale = min(bounds.width / max(shown.size.width, 1), bounds.height / max(shown.size.height, 1))
    for (subview, point, anchor) in placed {
      let x = bounds.midX + (point.x - shown.origin.x - shown.size.width / 2) * scale
      let y = bounds.midY + (point.y - shown.origin.y - shown.size.height / 2) * scale
      subview.place(at: CGPoint(x: x, y: y), anchor: anchor, proposal: .unspecified)
    }
  }

  /// With a margin of a quarter on each side.
  private func enclosing(_ points: [MKMapPoint]) -> MKMapRect {
    let (left, top) = (points.map(\.x).min() ?? 0, points.map(\.y).min() ?? 0)
    let (width, height) = ((points.map(\.x).max() ?? 0) - left + 1, (points.map(\.y).max() ?? 0) - top + 1)
    return MKMapRect(
      origin: .init(x: left - 0.5 - width / 4, y: top - 0.5 - height / 4),
      size: .init(width: width * 1.5, height: height * 1.5))
  }
}

extension View {
  fileprivate func selecting<Value: Hashable>(_ selection: Binding<Value?>) -> some View {
    environment(\.selectAnnotation) {
      if let value = $0.base as? Value ?? ($0.base as? MKMapItem).map(MapSelection.init) as? Value {
        selection.wrappedValue = value
      }
    }
  }
}

private struct TagKey: EnvironmentKey { static var defaultValue: AnyHashable? { nil } }
private struct SelectKey: EnvironmentKey { static var defaultValue: ((AnyHashable) -> Void)? { nil } }
private struct TitlesKey: EnvironmentKey { static var defaultValue: Bool { false } }
private struct CameraKey: EnvironmentKey { static var defaultValue: ((MapCameraUpdateContext) -> Void)? { nil } }

extension EnvironmentValues {
  var annotationTag: AnyHashable? {
    get { self[TagKey.self] }
    set { self[TagKey.self] = newValue }
  }

  var selectAnnotation: ((AnyHashable) -> Void)? {
    get { self[SelectKey.self] }
    set { self[SelectKey.self] = newValue }
  }

  var hidesAnnotationTitles: Bool {
    get { self[TitlesKey.self] }
    set { self[TitlesKey.self] = newValue }
  }

  var cameraChanged: ((MapCameraUpdateContext) -> Void)? {
    get { self[CameraKey.self] }
    set { self[CameraKey.self] = newValue }
  }

}
