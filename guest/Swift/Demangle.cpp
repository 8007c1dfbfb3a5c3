// For the host's messages.

#include "swift/Demangling/Demangle.h"
#include "swift/Runtime/Config.h"

#include <string.h>

using namespace swift::Demangle;

/// A symbol as Xcode shows it in a stack trace.
SWIFT_RUNTIME_EXPORT char *cydios_demangle(const char *symbol) {
  return strdup(demangleSymbolAsString(symbol, strlen(symbol), DemangleOptions::SimplifiedUIDemangleOptions()).c_str());
}
