// A controller inherits a method from a generic class, so the file's vtable is empty.
#include "swift.h"

    .const
controller: .asciz "So16UIViewControllerC"
base: .byte 1
    .long Base_descriptor - .
    .asciz "ySo5RightCG"

descriptor Base, 0x800000d0
    .long controller - ., 2, 12, 2, 0, 0
    .long 0, pattern - ., 1, 1, 0x80
    .long 11, 1, 0x10, open - .
pattern: .long 0, 0, 1, 0, 0, 0, 0, 0, extra - ., 0x90000
    .data
    .p2align 3
extra: .fill 9, 8, 0

descriptor Screen, 0x10050
    .long base - ., 2, 12, 0, 0, 0
    .long 0, Screen - ., 0
metadata Screen, 0
    .quad 0, 0

// Shows the class that is the generic argument.
function open
    ldr x8, [x20]
    ldr x0, [x8, #80]
    bl _show_class
    return

function _tapped
    address x1, Screen_descriptor
    bl _swift_getSingletonMetadata
    bl _objc_alloc_init
    class x1, UIViewController
    bl _swift_dynamicCastObjCClass
    cbz x0, 1f
    mov x20, x0
    ldr x8, [x20]
    ldr x8, [x8, #88]
    blr x8
1:  return
