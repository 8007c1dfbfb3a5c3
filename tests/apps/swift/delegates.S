// A controller is a delegate, but nothing is seen to call its method.
#include "swift.h"

    .const
protocol_name: .asciz "CellDelegate"
class_name: .asciz "Root"
    .p2align 2
protocol: .long 0x43, module - ., protocol_name - ., 0, 1, 0, 0x11, 0
conformance: .long protocol - ., class_name - ., table - ., 0x10
    .section __TEXT,__swift5_proto
    .p2align 2
    .long conformance - .
    .data
    .p2align 3
table: .quad conformance, witness

function witness
    class x0, Right
    bl _show_class
    return

function _tapped
    bl _swift_retain
    return
