// An array of tuples is indexed by an index path, whose size is only known at run time.
#include "swift.h"

function _tapped
    type "Si_SSt"
    mov x19, x0
    mov x1, x0
    mov w0, #2
    bl _$ss27_allocateUninitializedArrayySayxG_BptBwlF
    mov x21, x0
    string x2, x3, "Wrong"
    stp x2, x3, [x1, #8]
    string x2, x3, "Right"
    stp x2, x3, [x1, #32]

    mov x0, #0
    bl _$s10Foundation9IndexPathVMa
    mov x22, x0
    ldur x8, [x0, #-8]
    ldr x8, [x8, #64]
    add x8, x8, #15
    and x8, x8, #-16
    mov x9, sp
    sub x20, x9, x8
    mov sp, x20
    sub x8, x29, #64
    mov w0, #1
    mov w1, #0
    bl _$s10Foundation9IndexPathV5UIKitE3row7sectionACSi_SitcfC
    ldur x8, [x22, #-8]
    ldr x8, [x8, #16]
    mov x0, x20
    sub x1, x29, #64
    mov x2, x22
    blr x8
    bl _$s10Foundation9IndexPathV5UIKitE3rowSivg

    mov x1, x21
    mov x2, x19
    sub x8, x29, #96
    bl _$sSayxSicig
    ldp x0, x1, [x29, #-88]
    show_string
    return
