// A closure with a capture becomes a block, for DispatchQueue.main.async.
#include "swift.h"

    .const
    .p2align 3
block_descriptor: .quad 0, 48

closure body

function thunk
    ldp x8, x20, [x0, #32]
    blr x8
    return

function _tapped
    capture Right
    address x8, body
    stp x8, x0, [sp, #32]
    import x8, __NSConcreteStackBlock
    stp x8, xzr, [sp]
    address x8, thunk
    address x9, block_descriptor
    stp x8, x9, [sp, #16]
    mov x0, sp
    bl __Block_copy
    mov x3, x0
    mov x0, #0
    bl _$sSo17OS_dispatch_queueC8DispatchE5async5group3qos5flags7executeySo0a1_b1_F0CSg_AC0D3QoSVAC0D13WorkItemFlagsVyyXBtF
    return
