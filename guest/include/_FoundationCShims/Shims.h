// swift-foundation's C helpers. The headless device's C library has one locale, which is C's.
#import <Darwin/Darwin.h>
#include <mach/mach.h>

static inline double _stringshims_strtod_l(const char *text, char **end, void *locale) { return strtod(text, end); }
static inline float _stringshims_strtof_l(const char *text, char **end, void *locale) { return strtof(text, end); }
static inline int _stringshims_strncasecmp_l(const char *a, const char *b, size_t count, void *locale) { return strncasecmp(a, b, count); }
static inline mach_port_t _platform_mach_task_self(void) { return mach_task_self(); }
static inline void _foundation_uuid_generate_random(unsigned char *out) { uuid_generate_random(out); }
static inline int _foundation_uuid_parse(const char *text, unsigned char *out) { return uuid_parse(text, out); }
static inline void _foundation_uuid_unparse_upper(const unsigned char *uuid, char *out) { uuid_unparse_upper(uuid, out); }

// The end of a binary property list.
typedef struct __attribute__((packed)) {
  uint8_t _unused[5], _sortVersion, _offsetIntSize, _objectRefSize;
  uint64_t _numObjects, _topObject, _offsetTableOffset;
} BPlistTrailer;
