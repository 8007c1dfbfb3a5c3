// A for loop over an array that has been appended to, as a debug build has it.
#include "swift.h"

function _tapped
    bl _$sS2ayxGycfC
    str x0, [sp]
    type "SaySSG"
    mov x19, x0
    string x0, x1, "Right"
    stp x0, x1, [sp, #16]
    add x0, sp, #16
    mov x1, x19
    mov x20, sp
    bl _$sSa6appendyyxnF
    add x8, sp, #32
    mov x0, x19
    bl _$sSlss16IndexingIteratorVyxG0B0RtzrlE04makeB0ACyF
1:  type "s16IndexingIteratorVySaySSGG"
    add x8, sp, #48
    add x20, sp, #32
    bl _$ss16IndexingIteratorV4next7ElementQzSgyF
    ldp x0, x1, [sp, #48]
    cbz x1, 2f
    show_string
    b 1b
2:  return
