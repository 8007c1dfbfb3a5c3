// Two small strings meet at a join, and each keeps its own two words.
#include "swift.h"

function _tapped
    bl _arc4random
    cbz w0, 1f
    string x0, x1, "Right"
    b 2f
1:  string x0, x1, "NoSuchScreen"
2:  show_string
    return
