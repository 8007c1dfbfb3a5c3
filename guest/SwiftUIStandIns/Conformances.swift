// A view, a shape or a style that we have not written shows nothing.

import CoreGraphics
import StandIns
import SwiftUI

extension _StandIn: View, Shape, ShapeStyle, DynamicProperty {
  public var body: EmptyView { EmptyView() }

  public func path(in _: CGRect) -> Path { Path() }
}
