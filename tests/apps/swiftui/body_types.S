// Tabs, a link in a component and a sheet, with no code behind any of them.
#include "swiftui.h"

app "3App4TabsV"
view Tabs, tabs_type
view Home, home_type
view Row, row_type
view More, more_type
view Detail
view Editor
view Unused, row_type

    .const
tabs_type: .asciz "7SwiftUI7TabViewVySi7SwiftUI9TupleViewVy3App4HomeV_3App4MoreVtGG"
home_type: .asciz "7SwiftUI6VStackVy3App3RowVG"
row_type: .asciz "7SwiftUI14NavigationLinkVy7SwiftUI4TextV3App6DetailVG"
sheet_type more_type, "7SwiftUI4TextV", "7SwiftUI14NavigationViewVy3App6EditorVG"
