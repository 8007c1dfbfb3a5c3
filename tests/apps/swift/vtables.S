// A coordinator's method is overridden, and called through the vtable.
#include "swift.h"

fixed_class Coordinator
    .quad start
fixed_class ShopCoordinator, Coordinator
    .quad start_shop

function start
    class x0, Wrong
    bl _show_class
    return

closure start_shop

function _tapped
    address x0, ShopCoordinator
    bl _swift_allocObject
    mov x20, x0
    class x8, Right
    str x8, [x20, #16]
    import x9, _swift_isaMask
    ldr x9, [x9]
    ldr x8, [x20]
    and x8, x8, x9
    ldr x8, [x8, #80]
    blr x8
    return
