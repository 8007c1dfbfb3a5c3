// UIBarButtonItem(title: "Next", primaryAction: UIAction { ... }), whose handler is passed on the stack.
#include "swift.h"

closure handler

function _tapped
    capture Right
    address x8, handler
    stp x8, x0, [sp]
    string x0, x1, ""
    .irp register, x2, x3, x4, x5, x6, x7
    mov \register, #0
    .endr
    bl _$sSo8UIActionC5UIKitE5title5image10identifier20discoverabilityTitle10attributes5state7handlerABSS_So7UIImageCSgSo0A10IdentifieraSgSSSgSo23UIMenuElementAttributesVSo0lM5StateVyABctcfC
    mov x3, x0
    string x0, x1, "Next"
    mov x2, #0
    mov x4, #0
    bl _$sSo15UIBarButtonItemC5UIKitE5title5image13primaryAction4menuABSSSg_So7UIImageCSgSo8UIActionCSgSo6UIMenuCSgtcfC
    bl _add_item
    return
