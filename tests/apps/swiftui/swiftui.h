// Macros for writing by hand what the Swift compiler emits for SwiftUI.
#include "swift.h"

// An offset to a pointer to `symbol`. In a conformance, its low bit says that it is indirect.
.macro indirect symbol, low_bit=1
    .pushsection __DATA,__const
    .p2align 3
slot_\@: .quad \symbol
    .popsection
    .long slot_\@ - . + \low_bit
.endm

.macro offset_of_text text
    .pushsection __TEXT,__swift5_reflstr
text_\@: .asciz "\text"
    .popsection
    .long text_\@ - .
.endm

.macro fields name, count, first, second
    .const
    .p2align 2
\name: .long 0, 0, 12 << 16, \count
    .irp type, \first, \second
    .ifnb \type
    .long 0
    offset_of_text \type
    offset_of_text "field"
    .endif
    .endr
.endm

.macro conformance name, protocol, requirement, code
    .section __TEXT,__swift5_proto
    .p2align 2
    .long conformance_\@ - .
    .const
    .p2align 2
conformance_\@:
    indirect \protocol
    .long \name\()_descriptor - ., 0, 1 << 16, 1
    indirect \requirement
    .long \code - .
.endm

// `type` labels a mangled name.
.macro associated name, member, type
    .section __TEXT,__swift5_assocty
    .p2align 2
    .long \name\()_mangled - ., 0, 1, 8
    offset_of_text \member
    .long \type - .
.endm

.macro struct name, fields
    descriptor \name, 0x51, \fields
    .long 0, 0
\name\()_mangled:
    .byte 1
    .long \name\()_descriptor - .
    .byte 0
.endm

.macro view name, body_type=text_type, body=nothing, fields=0
    struct \name, \fields
    conformance \name, _$s7SwiftUI4ViewMp, _$s7SwiftUI4ViewP4body4BodyQzvgTq, \body
    associated \name, Body, \body_type
.endm

// An app whose window shows the view that `mangled` names.
.macro app mangled
    struct Main, 0
    conformance Main, _$s7SwiftUI3AppMp, _$s7SwiftUI3AppP4body4BodyQzvgTq, nothing
    associated Main, Body, window_type
    .const
window_type: .asciz "7SwiftUI11WindowGroupVy\mangled\()G"
    .globl _main
function _main
    return
.endm

// The type that `sheet(isPresented:)` gives.
.macro sheet_type name, self, content
    .const
\name:
    .byte 2
    indirect _$s7SwiftUI4ViewPAAE5sheet11isPresented9onDismiss7contentQrAA7BindingVySbG_yycSgqd__yctAaBRd__lFQOMQ, 0
    .asciz "y\self\()_\content\()Qo_"
.endm

// `.sheet(isPresented: $state) { Content() }`, for the state at x19.
.macro sheet content
    type "\content"
    str x0, [sp]
    type "7SwiftUI5StateVySbG"
    mov x20, x19
    add x8, sp, #64
    bl _$s7SwiftUI5StateV14projectedValueAA7BindingVyxGvg
    type "7SwiftUI4TextV"
    mov x7, x0
    ldp x0, x1, [sp, #64]
    ldrb w2, [sp, #80]
    mov x3, #0
    address x5, nothing
    mov x6, #0
    bl _$s7SwiftUI4ViewPAAE5sheet11isPresented9onDismiss7contentQrAA7BindingVySbG_yycSgqd__yctAaBRd__lF
.endm

// A closure that sets the `State<Bool>` that it has captured.
.macro setter name, value
function \name
    type "7SwiftUI5StateVySbG"
    mov x1, x0
    mov w8, #\value
    strb w8, [sp]
    mov x0, sp
    add x20, x20, #16
    bl _$s7SwiftUI5StateV12wrappedValuexvs
    return
.endm

// Puts in x21 a context with a copy of the state at x19, made as optimised code makes it.
.macro capture_state
    mov x0, #0
    bl _swift_allocObject
    mov x21, x0
    ldrb w8, [x19]
    ldr x9, [x19, #8]
    strb w8, [x21, #16]
    str x9, [x21, #24]
.endm

// `Button(title, action:)`, with the title in x0 and x1, and the action in x22 and x21.
.macro button
    bl _$s7SwiftUI18LocalizedStringKeyV13stringLiteralACSS_tcfC
    mov x4, x22
    mov x5, x21
    bl _$s7SwiftUI6ButtonVA2A4TextVRszrlE_6actionACyAEGAA18LocalizedStringKeyV_yyctcfC
.endm

    .const
text_type: .asciz "7SwiftUI4TextV"

function nothing
    return
