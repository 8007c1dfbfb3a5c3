// A conditional cast is decided by the object's class.
#include "swift.h"

function _tapped
    class x0, Right
    bl _objc_alloc_init
    mov x19, x0
    class x1, Wrong
    bl _swift_dynamicCastClass
    cbz x0, 1f
    class x0, Wrong
    bl _show_class
1:  mov x0, x19
    class x1, UIViewController
    bl _swift_dynamicCastObjCClassUnconditional
    bl _show
    return
