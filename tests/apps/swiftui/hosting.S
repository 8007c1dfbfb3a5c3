// A controller pushes UIHostingController(rootView: Hosted()), which wraps another controller.
#include "swiftui.h"

view Hosted, hosted_type
view Wrapper
conformance Wrapper, _$s7SwiftUI29UIViewControllerRepresentableMp, _$s7SwiftUI29UIViewControllerRepresentableP04makecD07context0cD4TypeQzAA0cdE7ContextVyxG_tFTq, make

    .const
hosted_type: .asciz "7SwiftUI6VStackVy3App7WrapperVG"

function make
    class x0, Wrapped
    bl _objc_alloc_init
    return

    .globl _new_host
function _new_host
    type "7SwiftUI19UIHostingControllerCy3App6HostedVG"
    bl _objc_allocWithZone
    mov x20, x0
    mov x0, sp
    bl _$s7SwiftUI19UIHostingControllerC8rootViewACyxGx_tcfc
    return
