// A router is cast to a protocol, held weakly, and called through its witness table.
#include "swift.h"

fixed_class Router

    .const
protocol_name: .asciz "Routing"
existential: .byte 1
    .long protocol - .
    .asciz "_p"
    .p2align 2
protocol: .long 0x43, module - ., protocol_name - ., 0, 1, 0
conformance: .long protocol - ., Router_descriptor - ., table - ., 0
    .section __TEXT,__swift5_proto
    .p2align 2
    .long conformance - .
    .data
    .p2align 3
table: .quad conformance, route

closure route

function _tapped
    address x0, Router
    bl _swift_allocObject
    class x8, Right
    str x8, [x0, #16]
    str x0, [sp]
    address x0, existential
    mov x2, #0
    bl _swift_getTypeByMangledNameInContext
    mov x3, x0
    add x0, sp, #16
    mov x1, sp
    address x2, Router
    bl _swift_dynamicCast
    tbz w0, #0, 1f
    add x0, sp, #32
    ldp x1, x19, [sp, #16]
    bl _swift_unknownObjectWeakInit
    add x0, sp, #32
    bl _swift_unknownObjectWeakLoadStrong
    mov x20, x0
    ldr x8, [x19, #8]
    blr x8
    return
1:  class x0, Wrong
    bl _show_class
    return
