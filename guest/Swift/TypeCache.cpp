// The types that mangled names have stood for, by name and generic arguments.

#include "cydios/TypeCache.h"

#include "llvm/ADT/STLExtras.h"
#include <cstdlib>

using namespace swift;

namespace {

struct Entry {
  Entry *next;
  const char *name;
  const void *context;
  const Metadata *type;
  const void *arguments[];
};

constexpr unsigned bucketBits = 12;
Entry *buckets[1 << bucketBits];

/// The loader puts images below 2^40, and the heap and the stacks above.
bool isInImage(const void *address) { return !(uintptr_t(address) >> 40); }

/// A pack is passed as an address on the stack, which says nothing of what is in it.
bool hasPack(llvm::ArrayRef<GenericParamDescriptor> parameters) {
  return llvm::any_of(parameters, [](auto parameter) { return parameter.getKind() != GenericParamKind::Type; });
}

} // namespace

cydios::TypeArguments cydios::argumentsOf(const ContextDescriptor *context, const void *const *arguments) {
  if (!context)
    return std::nullopt;
  auto generics = context->getGenericContext();
  if (!generics)
    return llvm::ArrayRef<const void *>();
  if (!arguments || hasPack(generics->getGenericParams()))
    return std::nullopt;
  return llvm::ArrayRef(arguments, generics->getGenericContextHeader().NumKeyArguments);
}

cydios::TypeArguments cydios::argumentsOf(const GenericEnvironmentDescriptor *environment,
                                          const void *const *arguments) {
  if (!environment || !arguments || hasPack(environment->getGenericParameters()))
    return std::nullopt;
  size_t count = 0;
  for (auto &parameter : environment->getGenericParameters())
    count += parameter.hasKeyArgument();
  for (auto &requirement : environment->getGenericRequirements())
    count += requirement.getFlags().hasKeyArgument();
  return llvm::ArrayRef(arguments, count);
}

const Metadata **cydios::cachedType(const char *name, const void *context, TypeArguments arguments) {
  if (!arguments || !isInImage(name))
    return nullptr;
  constexpr uint64_t goldenRatio = 0x9e3779b97f4a7c15;
  uint64_t hash = (uintptr_t(name) + uintptr_t(context)) * goldenRatio;
  for (auto argument : *arguments)
    hash = (hash + uintptr_t(argument)) * goldenRatio;
  auto &first = buckets[hash >> (64 - bucketBits)];
  for (auto entry = first; entry; entry = entry->next)
    if (entry->name == name && entry->context == context &&
        std::equal(arguments->begin(), arguments->end(), entry->arguments))
      return &entry->type;
  auto entry = new (malloc(sizeof(Entry) + arguments->size() * sizeof(void *))) Entry{first, name, context, nullptr};
  std::copy(arguments->begin(), arguments->end(), entry->arguments);
  first = entry;
  return &entry->type;
}

const Metadata **cydios::cachedOpaqueType(const OpaqueTypeDescriptor *opaque, unsigned index,
                                          const void *const *arguments) {
  // A caller passes the arguments of the declaration that has the opaque type, which is its parent.
  auto outer = argumentsOf(opaque->Parent.get(), arguments);
  auto all = opaque->getGenericContextHeader().NumKeyArguments;
  if (!outer || outer->size() + opaque->getNumUnderlyingTypeArguments() != all)
    return nullptr;
  return cachedType(opaque->getUnderlyingTypeArgumentMangledName(index), opaque, outer);
}
