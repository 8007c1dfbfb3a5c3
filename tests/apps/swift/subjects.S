// A view model sends a route to a Combine subject, and a coordinator's sink shows it.
#include "swift.h"

function sink
    ldr x0, [x0]
    bl _show_class
    return

function _tapped
    bl _$s7Combine18PassthroughSubjectCACyxq_Gycfc
    mov x19, x0
    str x0, [sp]
    mov x20, sp
    address x0, sink
    mov x1, #0
    bl _$s7Combine9PublisherPAAs5NeverO7FailureRtzrlE4sink12receiveValueAA14AnyCancellableCy6OutputQzc_tF
    class x8, Right
    str x8, [sp, #8]
    add x0, sp, #8
    mov x20, x19
    bl _$s7Combine18PassthroughSubjectC4sendyyxF
    return
