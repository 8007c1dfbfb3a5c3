// Macros for writing by hand what the Swift compiler emits.

// Starts a function that keeps x19 to x22, and has 128 bytes of locals at sp.
.macro function name
    .text
    .p2align 2
\name:
    stp x22, x21, [sp, #-48]!
    stp x20, x19, [sp, #16]
    stp x29, x30, [sp, #32]
    add x29, sp, #32
    sub sp, sp, #128
.endm

.macro return
    sub sp, x29, #32
    ldp x29, x30, [sp, #32]
    ldp x20, x19, [sp, #16]
    ldp x22, x21, [sp], #48
    ret
.endm

.macro address register, symbol
    adrp \register, \symbol@PAGE
    add \register, \register, \symbol@PAGEOFF
.endm

.macro import register, symbol
    adrp \register, \symbol@GOTPAGE
    ldr \register, [\register, \symbol@GOTPAGEOFF]
.endm

.macro class register, name
    import \register, _OBJC_CLASS_$_\name
.endm

// A string of up to 15 bytes, which is held in its two words.
.macro string first, second, text
    .const
    .p2align 3
Lstring\@: .ascii "\text"
Lend\@: .fill 15 - (Lend\@ - Lstring\@)
    .byte 0xe0 + (Lend\@ - Lstring\@)
    .text
    address x9, Lstring\@
    ldp \first, \second, [x9]
.endm

// Puts the metadata for a mangled name in x0.
.macro type name
    .const
Ltype\@: .asciz "\name"
    .text
    address x0, Ltype\@
    mov x2, #0
    bl _swift_getTypeByMangledNameInContext
.endm

// Shows the class that the string in x0 and x1 names.
.macro show_string
    bl _$sSS10FoundationE19_bridgeToObjectiveCSo8NSStringCyF
    bl _show_named
.endm

// Puts in x0 a closure's context, which has captured the class `name`.
.macro capture name
    mov x0, #0
    bl _swift_allocObject
    class x8, \name
    str x8, [x0, #16]
.endm

// A closure that shows the class in its context.
.macro closure name
function \name
    ldr x0, [x20, #16]
    bl _show_class
    return
.endm

// The descriptor of a type in the module App. Its own fields are to follow.
.macro descriptor name, flags, fields=0
    .section __TEXT,__swift5_types
    .p2align 2
    .long \name\()_descriptor - .
    .const
\name\()_name: .asciz "\name"
    .p2align 2
\name\()_descriptor:
    .long \flags, module - ., \name\()_name - ., 0
    .ifc \fields, 0
    .long 0
    .else
    .long \fields - .
    .endif
.endm

// A class's metadata up to its members, which start at 80.
.macro metadata name, superclass
    .data
    .p2align 3
\name\()_data: .quad 0, 0, 0, \name\()_name, 0, 0, 0, 0, 0
\name\()_metaclass: .quad 0, 0, 0, 0, \name\()_data
\name:
    .quad \name\()_metaclass, \superclass, 0, 0, \name\()_data + 2, 0, 0, 0, \name\()_descriptor, 0
.endm

// A class with nothing left for the runtime to do.
.macro fixed_class name, superclass=_OBJC_CLASS_$_NSObject
    descriptor \name, 0x50
    .long 0, 0, 0, 0, 0, 0
    .section __DATA,__objc_classlist
    .p2align 3
    .quad \name
    metadata \name, \superclass
.endm

    .globl _tapped
    .const
module_name: .asciz "App"
    .p2align 2
module: .long 0, 0, module_name - .
