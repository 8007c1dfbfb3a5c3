// A string as Swift 4 had it: its address, its length and its owner.
#include "swift.h"

    .cstring
name: .asciz "Right"

function _tapped
    address x0, name
    mov w1, #5
    mov x2, #0
    bl __T0SS10FoundationE19_bridgeToObjectiveCSo8NSStringCyF
    bl _show_named
    return
