// A static property that is made once, and whose lazy property makes the controller.
#include "swift.h"

fixed_class Factory
    .data
    .p2align 3
token: .quad 0
shared: .quad 0

function initialise
    address x0, Factory
    bl _swift_allocObject
    str xzr, [x0, #16]
    address x8, shared
    str x0, [x8]
    return

function getter
    ldr x0, [x20, #16]
    cbnz x0, 1f
    class x0, Right
    bl _objc_alloc_init
    str x0, [x20, #16]
1:  return

function _tapped
    address x0, token
    address x1, initialise
    bl _swift_once
    address x8, shared
    ldr x20, [x8]
    bl getter
    bl _show
    return
