// String(describing: Right.self), with the metatype's type named through the compiler's helper.
#include "swift.h"

    .const
name: .asciz "So5RightCm"
    .data
    .p2align 3
cache: .long name - ., -10

function instantiate
    mov x19, x0
    ldr x0, [x0]
    tbz x0, #63, 1f
    add x0, x19, w0, sxtw
    mov x2, #0
    bl _swift_getTypeByMangledNameInContext
    str x0, [x19]
1:  return

function _tapped
    class x0, Right
    bl _swift_getObjCClassMetadata
    str x0, [sp]
    address x0, cache
    bl instantiate
    mov x1, x0
    mov x0, sp
    bl _$sSS10describingSSx_tclufC
    show_string
    return
