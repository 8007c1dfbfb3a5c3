// A Swift controller in an embedded framework is made through that framework's metadata accessor.
#include "swift.h"

function _tapped
    bl _$s3Kit8CheckoutCMa
    bl _objc_allocWithZone
    bl _show
    return
