#pragma once

#include <mach-o/loader.h>
#include <sys/cdefs.h>

__BEGIN_DECLS
uint8_t *getsectiondata(const struct mach_header_64 *image, const char *segment, const char *section,
                        unsigned long *size);
__END_DECLS
