// A class whose first field is a Date, so that the runtime places the second.
#include "swift.h"

    .const
date: .asciz "10Foundation4DateV"
any_class: .asciz "yXlXp"
    .p2align 2
fields: .long 0, 0, 0xc0001, 2, 0, date - ., 0, 0, any_class - ., 0

descriptor Model, 0x10050, fields
    .long 0, 2, 12, 2, 2, 10
    .long 0, Model - ., 0
metadata Model, _OBJC_CLASS_$_NSObject
    .quad 0, 0

function _tapped
    address x1, Model_descriptor
    bl _swift_getSingletonMetadata
    mov x19, x0
    bl _swift_allocObject
    ldp x10, x11, [x19, #80]
    class x8, Right
    str x8, [x0, x11]
    class x8, Wrong
    str x8, [x0, x10]
    ldr x0, [x0, x11]
    bl _show_class
    return
