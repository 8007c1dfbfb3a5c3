// As much of Foundation as Swift's runtime names.
#pragma once

#include <CoreFoundation/CoreFoundation.h>
#include <objc/NSObject.h>
#include <objc/runtime.h>
#include <dispatch/dispatch.h>
#include <TargetConditionals.h>
#include <stdlib.h>
#include <string.h>
#include <assert.h>

#define NS_RETURNS_RETAINED __attribute__((ns_returns_retained))
#define NS_RELEASES_ARGUMENT __attribute__((ns_consumed))

typedef struct _NSZone NSZone;
typedef unsigned short unichar;
typedef NSUInteger NSStringEncoding;
enum { NSUTF8StringEncoding = 4 };
typedef struct { NSInteger majorVersion, minorVersion, patchVersion; } NSOperatingSystemVersion;

@class NSCoder;

@protocol NSCopying
- (id)copyWithZone:(NSZone *)zone;
@end

@interface NSString : NSObject
@property(readonly) const char *UTF8String;
@property(readonly) NSString *decomposedStringWithCanonicalMapping;
+ (instancetype)stringWithUTF8String:(const char *)s;
+ (instancetype)stringWithFormat:(NSString *)f, ...;
- (instancetype)initWithBytes:(const void *)b length:(NSUInteger)l encoding:(NSStringEncoding)e;
@end

@interface NSNumber : NSObject
@end

@interface NSArray : NSObject
@end

@interface NSMutableArray : NSArray
@end

@interface NSDictionary : NSObject
+ (instancetype)dictionary;
@end

@interface NSSet : NSObject
@end

@interface NSEnumerator : NSObject
@end

@interface NSNull : NSObject
+ (NSNull *)null;
@end

@interface NSError : NSObject
@property(readonly) NSString *domain;
@property(readonly) NSInteger code;
@property(readonly) NSDictionary *userInfo;
@end

@interface NSProcessInfo : NSObject
+ (NSProcessInfo *)processInfo;
@property(readonly) NSOperatingSystemVersion operatingSystemVersion;
@end
