// The app's own Mach-O images: which they are, and the pointers by which they call C functions.

#import "Observer.h"

enum { ImageLimit = 1024 };

static CYDImage images[ImageLimit];
static _Atomic size_t imageCount;

static BOOL IsKnown(const struct mach_header_64 *header) {
    for (size_t index = 0; index < imageCount; index++) {
        if (images[index].header == header) return YES;
    }
    return NO;
}

void CYDVisitNewImages(void (*visit)(CYDImage)) {
    // Whole paths cannot be compared: one may start with /private and the other not.
    NSString *bundle = [NSString stringWithFormat:@"/%@/", NSBundle.mainBundle.bundlePath.lastPathComponent];
    const char *folder = bundle.UTF8String;
    for (uint32_t index = 0; index < _dyld_image_count() && imageCount < ImageLimit; index++) {
        CYDImage image = {_dyld_get_image_name(index), _dyld_get_image_header(index), _dyld_get_image_vmaddr_slide(index)};
        if (!image.path || !strstr(image.path, folder) || image.header == &__dso_handle || IsKnown(image.header)) continue;
        images[imageCount] = image;
        imageCount++;
        visit(image);
    }
}

static const struct segment_command_64 *NextSegment(CYDImage image, const struct segment_command_64 *last) {
    const char *first = (const char *)(image.header + 1), *end = first + image.header->sizeofcmds;
    for (const char *at = last ? (const char *)last + last->cmdsize : first; at < end;) {
        const struct segment_command_64 *command = (const void *)at;
        if (command->cmd == LC_SEGMENT_64) return command;
        at += command->cmdsize;
    }
    return NULL;
}

NSString *CYDImageName(uintptr_t code) {
    for (size_t index = 0; index < imageCount; index++) {
        CYDImage image = images[index];
        for (const struct segment_command_64 *segment = NULL; (segment = NextSegment(image, segment));) {
            BOOL holds = code - (segment->vmaddr + (uintptr_t)image.slide) < segment->vmsize;
            if (holds && segment->filesize) return [NSString stringWithUTF8String:image.path].lastPathComponent;
        }
    }
    return nil;
}

/// Since iOS 15 dyld binds lazy pointers at launch too, so every pointer can be known by its value.
void CYDRebind(CYDImage image, void *function, void *replacement) {
    for (const struct segment_command_64 *segment = NULL; (segment = NextSegment(image, segment));) {
        const struct section_64 *sections = (const void *)(segment + 1);
        for (const struct section_64 *section = sections; section < sections + segment->nsects; section++) {
            uint32_t type = section->flags & SECTION_TYPE;
            if (type != S_NON_LAZY_SYMBOL_POINTERS && type != S_LAZY_SYMBOL_POINTERS) continue;
            void **pointers = (void **)(section->addr + (uintptr_t)image.slide);
            for (void **pointer = pointers; pointer < pointers + section->size / sizeof *pointer; pointer++) {
                if (*pointer != function) continue;
                int writable = VM_PROT_READ | VM_PROT_WRITE | VM_PROT_COPY;
                if (vm_protect(mach_task_self_, (uintptr_t)pointer, sizeof *pointer, NO, writable) == 0) *pointer = replacement;
            }
        }
    }
}
