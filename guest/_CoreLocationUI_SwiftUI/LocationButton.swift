import SwiftUI

/// On iOS a tap also grants the location for once. Here it does not, which is a gap.
public struct LocationButton: _ErasedView {
  public struct Title {
    fileprivate let text: String

    public static let currentLocation = Title(text: "Current Location")
    public static let sendCurrentLocation = Title(text: "Send Current Location")
    public static let sendMyCurrentLocation = Title(text: "Send My Current Location")
    public static let shareCurrentLocation = Title(text: "Share Current Location")
    public static let shareMyCurrentLocation = Title(text: "Share My Current Location")
  }

  public var _content: AnyView?

  public init(_ title: Title? = .currentLocation, action: @escaping () -> Void) {
    let tap = {
      _noteGap("CoreLocationUI LocationButton's permission")
      action()
    }
    _content = AnyView(Button(action: tap) { Label((title ?? .currentLocation).text, systemImage: "location") })
  }
}
