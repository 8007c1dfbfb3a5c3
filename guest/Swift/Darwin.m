// What the runtime takes from Apple's libraries that is simplest to have in the guest.

#import <Foundation/Foundation.h>
#include <mach-o/dyld.h>
#include <mach-o/getsect.h>

uint8_t *getsectiondata(const struct mach_header_64 *image, const char *segment_name, const char *section_name,
                        unsigned long *size) {
  const struct load_command *command = (const void *)(image + 1);
  uintptr_t slide = 0;
  for (unsigned index = 0; index < image->ncmds; index++, command = (const void *)command + command->cmdsize) {
    if (command->cmd != LC_SEGMENT_64)
      continue;
    const struct segment_command_64 *segment = (const void *)command;
    if (!strcmp(segment->segname, "__TEXT"))
      slide = (uintptr_t)image - segment->vmaddr;
    if (strncmp(segment->segname, segment_name, sizeof segment->segname))
      continue;
    const struct section_64 *sections = (const void *)(segment + 1);
    for (const struct section_64 *section = sections; section < sections + segment->nsects; section++) {
      if (!strncmp(section->sectname, section_name, sizeof section->sectname)) {
        *size = section->size;
        return (uint8_t *)(section->addr + slide);
      }
    }
  }
  *size = 0;
  return NULL;
}

void objc_addLoadImageFunc(void (*callback)(const struct mach_header *)) {
  _dyld_register_func_for_add_image((void *)callback);
}

@implementation NSString (SwiftSmallStrings)

// How the standard library bridges a short string.
+ (id)newTaggedNSStringWithASCIIBytes_:(const char *)bytes length_:(long)length {
  return [[NSString alloc] initWithBytes:bytes length:length encoding:NSUTF8StringEncoding];
}

@end
