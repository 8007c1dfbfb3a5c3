// What the tabulated headers take from the C library and the Objective-C runtime, and the checks.
typedef __INT8_TYPE__ int8_t;
typedef __INT16_TYPE__ int16_t;
typedef __INT32_TYPE__ int32_t;
typedef __INT64_TYPE__ int64_t;
typedef __UINT8_TYPE__ uint8_t;
typedef __UINT16_TYPE__ uint16_t;
typedef __UINT32_TYPE__ uint32_t;
typedef __UINT64_TYPE__ uint64_t;
typedef long intptr_t, ssize_t, NSInteger;
typedef unsigned long uintptr_t, size_t, NSUInteger;
typedef unsigned char Boolean, uuid_t[16];
typedef int OSStatus;
typedef _Bool BOOL, bool;
typedef void (*IMP)(void);
typedef __builtin_va_list va_list;
struct timespec;
@class Protocol;
#define NULL ((void *)0)
#define nil NULL
#define YES __objc_yes
#define NO __objc_no
#define NS_DESIGNATED_INITIALIZER
#import <Apple/CoreData/CoreData.h>

@interface NSObject () {
    Class isa;
}
@end
@interface NSObject (Making)
+ (instancetype)alloc;
+ (instancetype)new;
+ (Class)class;
@end
@interface NSString (Variadic)
+ (instancetype)stringWithFormat:(NSString *)format, ...;
+ (instancetype)localizedStringWithFormat:(NSString *)format, ...;
@end
@interface NSPredicate (Variadic)
+ (instancetype)predicateWithFormat:(NSString *)format, ...;
@end

char *getenv(const char *);
void expect(int line, NSString *found, NSString *wanted);
#define IS(wanted, ...) expect(__LINE__, [NSString stringWithFormat:__VA_ARGS__], wanted)
#define JOINED(list) [list componentsJoinedByString:@"|"]
#define DATA(text) [text dataUsingEncoding:4]
#define TEXT(bytes) [[NSString alloc] initWithData:bytes encoding:4]
#define RAISED(...) ({ NSString *name; @try { __VA_ARGS__; } @catch (NSException *it) { name = it.name; } name; })
#define RELAUNCHED (getenv("RELAUNCHED") != NULL)
#define FOREVER (~0ull)
#define SPIN(seconds) [NSRunLoop.currentRunLoop runUntilDate:[NSDate dateWithTimeIntervalSinceNow:seconds]]
