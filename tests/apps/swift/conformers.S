// An existential holds one of two classes. Each witness uses its own class's vtable slot.
#include "swift.h"

fixed_class Quiet
    .quad nothing, wrong
fixed_class Loud
    .quad wrong, right

.macro conformance name, slot
    .const
    .p2align 2
\name\()_conformance: .long protocol - ., \name\()_descriptor - ., \name\()_table - ., 0
    .section __TEXT,__swift5_proto
    .p2align 2
    .long \name\()_conformance - .
    .data
    .p2align 3
\name\()_table: .quad \name\()_conformance, \name\()_witness
function \name\()_witness
    ldr x8, [x20]
    ldr x8, [x8, #\slot]
    blr x8
    return
.endm

    .const
protocol_name: .asciz "Routing"
    .p2align 2
protocol: .long 0x43, module - ., protocol_name - ., 0, 1, 0, 0x11, 0
conformance Quiet, 80
conformance Loud, 88

function nothing
    return

function right
    class x0, Right
    bl _show_class
    return

function wrong
    class x0, Wrong
    bl _show_class
    return

function _tapped
    bl _arc4random
    cbz w0, 1f
    address x0, Quiet
    address x19, Quiet_table
    b 2f
1:  address x0, Loud
    address x19, Loud_table
2:  bl _swift_allocObject
    mov x20, x0
    ldr x8, [x19, #8]
    blr x8
    return
