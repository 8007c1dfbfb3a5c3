// A name that is built: "Ri\\(rest)".
#include "swift.h"

function _tapped
    string x0, x1, "ght"
    stp x0, x1, [sp, #16]
    bl _$ss26DefaultStringInterpolationV15literalCapacity18interpolationCountABSi_SitcfC
    stp x0, x1, [sp]
    mov x20, sp
    string x0, x1, "Ri"
    bl _$ss26DefaultStringInterpolationV13appendLiteralyySSF
    add x0, sp, #16
    import x1, _$sSSN
    bl _$ss26DefaultStringInterpolationV06appendC0yyxlF
    ldp x0, x1, [sp]
    show_string
    return
