// An optimised Task { ... }: the closure's forwarder jumps to the body by its relative address.
#include "swift.h"

    .const
    .p2align 2
forwarder_pointer: .long forwarder - ., 32
body_pointer: .long body - ., 32

    .text
    .p2align 2
forwarder:
    mov x1, x20
    address x8, body_pointer
    ldrsw x9, [x8]
    add x3, x9, x8
    br x3

function body
    ldr x0, [x1, #16]
    bl _show_class
    return

function _tapped
    capture Right
    mov x4, x0
    address x3, forwarder_pointer
    bl _swift_task_create
    return
