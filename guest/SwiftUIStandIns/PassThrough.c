// The body of a modifier that we have not written: a copy of `self`.
//
// That takes `Self`'s type, which comes after arguments whose layout nothing tells us. But Swift
// ends the arguments with the n generic parameters' types, `Self` first, and then `Self`'s witness
// table for View or Scene. So that table is looked for, and the type is n words before it.

#include <stdbool.h>
#include <stdint.h>

/// More words of arguments than any modifier has.
enum { LONGEST = 48, INITIALIZE_WITH_COPY = 2 };

extern const char view[] __asm("_$s7SwiftUI4ViewMp"), scene[] __asm("_$s7SwiftUI5SceneMp");

/// Zero where there is no memory.
uintptr_t cydios_read_word(uintptr_t address);
void cydios_unsupported(const char *what);

/// A table starts with its conformance, and that with a relative pointer to the protocol, which is
/// indirect if it is odd.
static bool is_witness_table(uintptr_t table) {
  uintptr_t conformance = cydios_read_word(table);
  int32_t offset = cydios_read_word(conformance);
  uintptr_t protocol = conformance + (offset & ~1);
  protocol = offset & 1 ? cydios_read_word(protocol) : protocol;
  return protocol == (uintptr_t)view || protocol == (uintptr_t)scene;
}

__attribute__((used)) static void copy_self(uintptr_t *arguments, uintptr_t count, void *result, void *self) {
  for (uintptr_t index = count; index < LONGEST; index++) {
    if (is_witness_table(arguments[index])) {
      void **type = (void **)arguments[index - count];
      void (**witnesses)(void *, void *, void *) = type[-1];
      return witnesses[INITIALIZE_WITH_COPY](result, self, type);
    }
  }
  cydios_unsupported("a modifier whose arguments are not laid out as usual");
}

// Pushing x0 to x7 puts them just before the arguments that are on the stack.
__asm(".text\n"
      ".p2align 2\n"
      ".irp count, 1, 2, 3, 4, 5\n"
      "  .globl _cydios_pass_through_\\count\n"
      "  _cydios_pass_through_\\count:\n"
      "  mov x9, #\\count\n"
      "  b _pass_through\n"
      ".endr\n"
      "_pass_through:\n"
      "  stp x6, x7, [sp, #-16]!\n"
      "  stp x4, x5, [sp, #-16]!\n"
      "  stp x2, x3, [sp, #-16]!\n"
      "  stp x0, x1, [sp, #-16]!\n"
      "  mov x0, sp\n"
      "  stp x29, x30, [sp, #-16]!\n"
      "  mov x29, sp\n"
      "  mov x1, x9\n"
      "  mov x2, x8\n"
      "  mov x3, x20\n"
      "  bl _copy_self\n"
      "  ldp x29, x30, [sp], #80\n"
      "  ret\n");
