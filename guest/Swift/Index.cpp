// Tables of every image's types, protocols and conformances, such as dyld keeps on iOS.
//
// They are built by an initialiser, and so before the state that each launch starts from is saved.

#include "cydios/Index.h"

#include "swift/ABI/TypeIdentity.h"
#include "Private.h"
#include "llvm/ADT/DenseMap.h"
#include <mach-o/dyld.h>
#include <mach-o/getsect.h>

using namespace swift;
using Demangle::Node;

namespace {

struct Index {
  /// By protocol and by `valueKey`.
  llvm::DenseMap<std::pair<const void *, const void *>, cydios::Conformances> conformances;
  /// By the hash of the last part of the name.
  llvm::DenseMap<uint32_t, llvm::SmallVector<const ContextDescriptor *, 2>> names;
  cydios::Conformances none;
};

Index *tables;

/// The loader binds what the pack lacks to addresses from 2^41, where any access ends the test.
bool isPresent(const void *descriptor) { return descriptor && !(uintptr_t(descriptor) >> 41); }

/// Null for a class, which may inherit a conformance, and for a C type, of which each image has
/// its own descriptor.
const void *valueKey(const ContextDescriptor *type) {
  return type && isa<ValueTypeDescriptor>(type) && type->isUnique() ? type : nullptr;
}

uint32_t hashOf(llvm::StringRef name) {
  uint32_t hash = 0;
  for (char letter : name)
    hash = hash * 31 + letter;
  // DenseMap keeps the two highest keys for itself.
  return hash >> 1;
}

void addName(const ContextDescriptor *descriptor) {
  if (!isPresent(descriptor))
    return;
  if (auto protocol = dyn_cast<ProtocolDescriptor>(descriptor))
    tables->names[hashOf(protocol->Name.get())].push_back(descriptor);
  else if (auto type = dyn_cast<TypeContextDescriptor>(descriptor))
    tables->names[hashOf(ParsedTypeIdentity::parse(type).getABIName())].push_back(descriptor);
}

template <class Record> llvm::ArrayRef<Record> records(const mach_header *image, const char *section) {
  unsigned long size;
  auto start = getsectiondata(reinterpret_cast<const mach_header_64 *>(image), "__TEXT", section, &size);
  return {reinterpret_cast<const Record *>(start), size / sizeof(Record)};
}

void addImage(const mach_header *image, intptr_t) {
  for (auto &record : records<TypeMetadataRecord>(image, "__swift5_types"))
    addName(record.getContextDescriptor());
  for (auto &record : records<ProtocolRecord>(image, "__swift5_protos"))
    addName(record.Protocol.getPointer());
  for (auto &record : records<ProtocolConformanceRecord>(image, "__swift5_proto")) {
    auto type = record->getTypeDescriptor();
    if (!isPresent(record->getProtocol()) || (type && !isPresent(type)))
      continue;
    tables->conformances[{record->getProtocol(), valueKey(type)}].push_back(record.get());
    if (type && !type->isUnique())
      addName(type);
  }
}

__attribute__((constructor)) void build() {
  tables = swift_cxx_newObject<Index>();
  _dyld_register_func_for_add_image(addImage);
}

} // namespace

const cydios::Conformances &cydios::conformancesFor(const Metadata *type, const ProtocolDescriptor *protocol) {
  auto value = dyn_cast<ValueMetadata>(type);
  auto found = tables->conformances.find({protocol, valueKey(value ? value->getDescription() : nullptr)});
  return found == tables->conformances.end() ? tables->none : found->second;
}

const ContextDescriptor *cydios::descriptorNamed(Demangle::NodePointer node) {
  auto named = node->getKind() == Node::Kind::Type ? node->getChild(0) : node;
  if (named->getNumChildren() < 2)
    return nullptr;
  auto name = named->getChild(1);
  if (name->getKind() == Node::Kind::RelatedEntityDeclName)
    name = name->getChild(1);
  if (!name->hasText())
    return nullptr;
  auto found = tables->names.find(hashOf(name->getText()));
  if (found != tables->names.end())
    for (auto descriptor : found->second)
      if (_contextDescriptorMatchesMangling(descriptor, node))
        return descriptor;
  return nullptr;
}
