// BigButton(title: "Edit") { isEditing = true }, which its parent builds in place with no call.
#include "swiftui.h"

app "3App4HomeV"
fields home_fields, 1, "7SwiftUI5StateVySbG"
fields big_fields, 2, "SS", "yyc"
view Home, home_type, home_body, home_fields
view BigButton, text_type, big_body, big_fields
view Editor
sheet_type home_type, "3App9BigButtonV", "3App6EditorV"

setter set, 1

function big_body
    ldp x22, x21, [x20, #16]
    ldp x0, x1, [x20]
    button
    return

function home_body
    mov x19, x20
    capture_state
    string x0, x1, "Edit"
    address x2, set
    stp x0, x1, [sp, #96]
    stp x2, x21, [sp, #112]
    sheet "3App6EditorV"
    return
