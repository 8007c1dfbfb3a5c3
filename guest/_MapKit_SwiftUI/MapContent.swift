// Maps are not modelled: the loader stands in for `Map` and its parts, and each call is a gap. It does
// not stand in for a name with an underscore, which is usually frozen. These two are not.

import SwiftUI

public struct _DefaultMapContent: View {
  public var body: some View { EmptyView() }
}

public struct _DefaultAnnotatedMapContent<Items: RandomAccessCollection>: View where Items.Element: Identifiable {
  public var body: some View { EmptyView() }
}
