#pragma once

#include "swift/Demangling/Demangle.h"
#include "swift/Runtime/Metadata.h"
#include "llvm/ADT/SmallVector.h"

namespace cydios {

using Conformances = llvm::SmallVector<const swift::ProtocolConformanceDescriptor *, 2>;

/// The conformances to a protocol that may be this type's or a superclass's, in load order.
const Conformances &conformancesFor(const swift::Metadata *type, const swift::ProtocolDescriptor *protocol);

/// The first type or protocol that a demangled name stands for, or null.
const swift::ContextDescriptor *descriptorNamed(swift::Demangle::NodePointer node);

} // namespace cydios
