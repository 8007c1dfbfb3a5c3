// A literal that is too long for its two words, and a switch over strings.
#include "swift.h"

    .cstring
route: .asciz "a route with a long name"

function _tapped
    address x0, route
    mov w1, #24
    bl _$sSS21_builtinStringLiteral17utf8CodeUnitCount7isASCIISSBp_BwBi1_tcfC
    mov x2, #24
    movk x2, #0xd000, lsl #48
    address x3, route
    sub x3, x3, #32
    orr x3, x3, #0x8000000000000000
    mov w4, #0
    bl _$ss27_stringCompareWithSmolCheck__9expectingSbs11_StringGutsV_ADs01_G16ComparisonResultOtF
    class x8, Right
    class x9, Wrong
    tst w0, #1
    csel x0, x8, x9, ne
    bl _show_class
    return
