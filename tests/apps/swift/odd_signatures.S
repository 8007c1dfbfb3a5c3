// Imports with the names of functions that are modelled, and other parameters.
#include "swift.h"

function _tapped
    // String.init(localized: Int, table: Int)
    bl _$sSS10FoundationE9localized5tableSSSi_SitcfC
    string x0, x1, "Right"
    show_string
    return
