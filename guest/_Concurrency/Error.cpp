// Fatal errors, with their messages given to the host.

#include "Error.h"

#include <cstdio>

extern "C" void cydios_note_fatal_error(const char *message);

void swift::swift_Concurrency_fatalErrorv(uint32_t, const char *format, va_list arguments) {
  char message[1024];
  vsnprintf(message, sizeof message, format, arguments);
  cydios_note_fatal_error(message);
  abort();
}

void swift::swift_Concurrency_fatalError(uint32_t flags, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  swift_Concurrency_fatalErrorv(flags, format, arguments);
}
