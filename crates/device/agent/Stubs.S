// Entry points that stand in for methods and functions of any signature.
//
// They are assembled ahead, since a device allows no code to be written. Each saves the argument
// registers, asks CYDNoteCall where the call was going, and jumps there with the stack untouched.

#include "Stubs.h"

    .text
    .p2align 3
    .private_extern _CYDStubs
    .globl _CYDStubs
_CYDStubs:
    .rept CYD_STUB_COUNT
    adr x17, #0
    b Lforward
    .endr

Lforward:
    stp x29, x30, [sp, #-16]!
    mov x29, sp
    sub sp, sp, #208
    stp x0, x1, [sp]
    stp x2, x3, [sp, #16]
    stp x4, x5, [sp, #32]
    stp x6, x7, [sp, #48]
    str x8, [sp, #64]
    stp q0, q1, [sp, #80]
    stp q2, q3, [sp, #112]
    stp q4, q5, [sp, #144]
    stp q6, q7, [sp, #176]

    mov x0, x17
    mov x1, sp
    mov x2, x30
    bl _CYDNoteCall
    mov x16, x0

    ldp x0, x1, [sp]
    ldp x2, x3, [sp, #16]
    ldp x4, x5, [sp, #32]
    ldp x6, x7, [sp, #48]
    ldr x8, [sp, #64]
    ldp q0, q1, [sp, #80]
    ldp q2, q3, [sp, #112]
    ldp q4, q5, [sp, #144]
    ldp q6, q7, [sp, #176]
    mov sp, x29
    ldp x29, x30, [sp], #16
    br x16
