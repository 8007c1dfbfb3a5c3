// As much of Core Foundation as Swift's runtime names.
#pragma once

#include <MacTypes.h>
#include <assert.h>
#include <stdint.h>
#include <sys/cdefs.h>

__BEGIN_DECLS
typedef unsigned long CFTypeID, CFHashCode, CFOptionFlags;
typedef long CFIndex;
typedef const void *CFTypeRef;
typedef const struct __CFString *CFStringRef;
typedef const struct __CFNull *CFNullRef;
typedef const struct __CFDictionary *CFDictionaryRef;
typedef struct __CFError *CFErrorRef;
typedef UInt32 CFStringEncoding;
typedef struct {
  CFIndex location, length;
} CFRange;

extern const CFNullRef kCFNull;
CFTypeID CFGetTypeID(CFTypeRef object);
CFTypeID CFStringGetTypeID(void);
CFTypeRef CFRetain(CFTypeRef object);
void CFRelease(CFTypeRef object);
__END_DECLS
