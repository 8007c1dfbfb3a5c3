// A coordinator sinks `model.$route.dropFirst()`, and the model then sets its @Published route.
#include "swift.h"

    .const
    .p2align 2
// The key path to a stored property of a class, at offset 16.
storage: .long 0, 0, 0, 0, 0, 4, 0x03800010

function sink
    ldr x0, [x0]
    bl _show_class
    return

function _tapped
    bl _swift_allocObject
    mov x19, x0
    class x8, Wrong
    str x8, [sp]
    mov x0, sp
    add x8, x19, #16
    bl _$s7Combine9PublishedV12initialValueACyxGx_tcfC
    add x20, x19, #16
    add x8, sp, #8
    bl _$s7Combine9PublishedV14projectedValueAC9PublisherVyx_Gvg
    add x20, sp, #8
    add x8, sp, #16
    bl _$s7Combine9PublisherPAAE9dropFirstyAA10PublishersO4DropVy_xGSiF
    add x20, sp, #16
    address x0, sink
    mov x1, #0
    bl _$s7Combine9PublisherPAAs5NeverO7FailureRtzrlE4sink12receiveValueAA14AnyCancellableCy6OutputQzc_tF

    class x8, Right
    str x8, [sp]
    address x0, storage
    bl _swift_getKeyPath
    mov x3, x0
    mov x0, sp
    mov x1, x19
    bl _$s7Combine9PublishedV18_enclosingInstance7wrapped7storagexqd___s24ReferenceWritableKeyPathCyqd__xGAHyqd__ACyxGGtcRld__CluisZ
    return
