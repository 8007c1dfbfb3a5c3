// Task { await MainActor.run { ... } }: an async closure that moves to another executor.
#include "swift.h"

    .const
    .p2align 2
body_pointer: .long body - ., 32

    .text
body:
    str x20, [x22, #16]
    address x0, resumed
    b _swift_task_switch

function resumed
    ldr x8, [x22, #16]
    ldr x0, [x8, #16]
    bl _show_class
    return

function _tapped
    capture Right
    mov x4, x0
    address x3, body_pointer
    bl _swift_task_create
    return
