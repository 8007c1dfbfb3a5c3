#pragma once

#include "swift/Runtime/Metadata.h"
#include "llvm/ADT/ArrayRef.h"
#include <optional>

namespace cydios {

/// The generic arguments that a mangled name can refer to, or nothing if they cannot serve as a key.
using TypeArguments = std::optional<llvm::ArrayRef<const void *>>;

TypeArguments argumentsOf(const swift::ContextDescriptor *context, const void *const *arguments);
TypeArguments argumentsOf(const swift::GenericEnvironmentDescriptor *environment, const void *const *arguments);

/// Where to keep the complete type that a name stands for. It holds null at first, and never moves. There is no such
/// place for a name that is not a constant.
const swift::Metadata **cachedType(const char *name, const void *context, TypeArguments arguments);

/// The same for what an opaque type hides: a type, or one of its conformances.
const swift::Metadata **cachedOpaqueType(const swift::OpaqueTypeDescriptor *opaque, unsigned index,
                                         const void *const *arguments);

} // namespace cydios
