// A table of routes, looked up by its key.
#include "swift.h"

function _tapped
    type "SS_SSt"
    mov x1, x0
    mov w0, #2
    bl _$ss27_allocateUninitializedArrayySayxG_BptBwlF
    .irp text, home, Wrong, shop, Right
    string x2, x3, "\text"
    stp x2, x3, [x1], #16
    .endr
    import x1, _$sSSN
    mov x2, x1
    bl _$sSD17dictionaryLiteralSDyxq_Gx_q_td_tcfC
    mov x1, x0
    string x2, x3, "shop"
    stp x2, x3, [sp]
    mov x0, sp
    import x2, _$sSSN
    mov x3, x2
    add x8, sp, #16
    bl _$sSDyq_Sgxcig
    ldp x0, x1, [sp, #16]
    show_string
    return
