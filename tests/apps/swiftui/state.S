// Of three buttons, one sets the sheet's state, one clears it and one sets another.
#include "swiftui.h"

app "3App4HomeV"
fields home_fields, 2, "7SwiftUI5StateVySbG", "7SwiftUI5StateVySbG"
view Home, home_type, home_body, home_fields
view Editor
sheet_type home_type, "7SwiftUI4TextV", "3App6EditorV"

setter set, 1
setter clear, 0

.macro setting title, action
    capture_state
    address x22, \action
    string x0, x1, "\title"
    button
.endm

function home_body
    mov x19, x20
    setting "Other", set
    add x19, x19, #16
    setting "Edit", set
    setting "Close", clear
    sheet "3App6EditorV"
    return
