// A completion handler is given to a library in the app, which is never seen to call it.
#include "swift.h"

closure handler

function request
    return

function _tapped
    capture Right
    mov x1, x0
    address x0, handler
    bl request
    return
