// A map's style and its own controls are only drawn, so they do nothing.

import Geography
import SwiftUI

extension View {
  public func onMapCameraChange(
    frequency: MapCameraUpdateFrequency = .onEnd, _ action: @escaping (MapCameraUpdateContext) -> Void
  ) -> some View {
    environment(\.cameraChanged, action)
  }

  public func onMapCameraChange(frequency: MapCameraUpdateFrequency = .onEnd, _ action: @escaping () -> Void)
    -> some View
  {
    onMapCameraChange { _ in action() }
  }

  public func mapStyle(_: MapStyle) -> some View { self }
  public func mapControls(_: () -> some View) -> some View { self }
  public func mapControlVisibility(_: Visibility) -> some View { self }
  public func mapScope(_: Namespace.ID) -> some View { self }
}

public struct MapStyle: Sendable {
  public struct Elevation: Sendable {
    public static var automatic: Self { Self() }
    public static var flat: Self { Self() }
    public static var realistic: Self { Self() }
  }

  public struct StandardEmphasis: Sendable {
    public static var automatic: Self { Self() }
    public static var muted: Self { Self() }
  }

  public static var standard: Self { Self() }
  public static var imagery: Self { Self() }
  public static var hybrid: Self { Self() }
  public static func imagery(elevation: Elevation) -> Self { Self() }
  public static func hybrid(elevation: Elevation, pointsOfInterest: PointOfInterestCategories, showsTraffic: Bool)
    -> Self
  { Self() }
  public static func standard(
    elevation: Elevation, emphasis: StandardEmphasis, pointsOfInterest: PointOfInterestCategories, showsTraffic: Bool
  ) -> Self { Self() }
}

public struct PointOfInterestCategories: ExpressibleByArrayLiteral, Sendable {
  public static var all: Self { Self() }
  public static var excludingAll: Self { Self() }
  public static func including(_ categories: [MKPointOfInterestCategory]) -> Self { Self() }
  public static func including(_ categories: MKPointOfInterestCategory...) -> Self { Self() }
  public static func excluding(_ categories: [MKPointOfInterestCategory]) -> Self { Self() }
  public static func excluding(_ categories: MKPointOfInterestCategory...) -> Self { Self() }

  public init(arrayLiteral categories: MKPointOfInterestCategory...) {}
}

public struct MapCompass: _ErasedView {
  public var _content: AnyView?

  public init(scope: Namespace.ID?) {}
}

public struct MapPitchToggle: _ErasedView {
  public var _content: AnyView?

  public init(scope: Namespace.ID?) {}
}

public struct MapUserLocationButton: _ErasedView {
  public var _content: AnyView?

  public init(scope: Namespace.ID?) {}
}

public struct MapScaleView: _ErasedView {
  public var _content: AnyView?

  public init(anchorEdge: HorizontalEdge, scope: Namespace.ID?) {}
  public init(alignment: HorizontalAlignment, scope: Namespace.ID?) {}
}

public struct MapReader<Content: View>: _ErasedView {
  public var _content: AnyView?

  public init(@ViewBuilder content: @escaping (MapProxy) -> Content) { _content = AnyView(content(MapProxy())) }
}

public struct MapProxy {
  public func convert(_ point: CGPoint, from space: some CoordinateSpaceProtocol) -> CLLocationCoordinate2D? {
    unknown()
  }
  public func convert(_ coordinate: CLLocationCoordinate2D, to space: some CoordinateSpaceProtocol) -> CGPoint? {
    unknown()
  }

  private func unknown<Value>() -> Value? {
    _noteGap("MapKit MapProxy.convert")
    return nil
  }
}
