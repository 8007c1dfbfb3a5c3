// The Objective-C runtime, NSObject, and the macros that the frameworks' headers are written in.
#import <Darwin/Darwin.h>
#import <objc/NSObjCRuntime.h>
#import <objc/runtime.h>

#define SWIFT_NAME(name) __attribute__((swift_name(#name)))
#define SWIFT_PRIVATE __attribute__((swift_private))
#define NS_ENUM(type, name) enum __attribute__((enum_extensibility(open))) name : type name; enum name : type
#define NS_CLOSED_ENUM(type, name) enum __attribute__((enum_extensibility(closed))) name : type name; enum name : type
#define NS_OPTIONS(type, name) enum __attribute__((flag_enum, enum_extensibility(open))) name : type name; enum name : type
#define NS_TYPED_ENUM __attribute__((swift_newtype(enum)))
#define NS_TYPED_EXTENSIBLE_ENUM __attribute__((swift_newtype(struct)))
#define NS_NOESCAPE __attribute__((noescape))
#define NS_RETURNS_RETAINED __attribute__((ns_returns_retained))
#define CF_BRIDGED(name) __attribute__((objc_bridge(name)))
#define CF_RETURNS_NOT_RETAINED __attribute__((cf_returns_not_retained))

typedef struct _NSZone NSZone;
@class NSString;

#pragma clang assume_nonnull begin

SWIFT_NAME(NSObjectProtocol) @protocol NSObject
@property (readonly) NSUInteger hash;
@property (readonly, nullable) Class superclass;
@property (readonly) NSString *description;
- (BOOL)isEqual:(nullable id)object;
- (BOOL)isKindOfClass:(Class)aClass SWIFT_NAME(isKind(of:));
- (BOOL)isMemberOfClass:(Class)aClass SWIFT_NAME(isMember(of:));
- (BOOL)conformsToProtocol:(Protocol *)protocol;
- (BOOL)respondsToSelector:(null_unspecified SEL)selector;
- (null_unspecified id)performSelector:(null_unspecified SEL)selector;
- (null_unspecified id)performSelector:(null_unspecified SEL)selector withObject:(null_unspecified id)object;
- (null_unspecified id)performSelector:(null_unspecified SEL)selector withObject:(null_unspecified id)first
  withObject:(null_unspecified id)second;
@optional
@property (readonly) NSString *debugDescription;
@end

__attribute__((objc_root_class)) @interface NSObject <NSObject>
@property (readonly) NSUInteger hash;
@property (readonly) NSString *description;
@property (readonly) NSString *debugDescription;
+ (BOOL)instancesRespondToSelector:(SEL)selector;
+ (BOOL)isSubclassOfClass:(Class)aClass;
- (instancetype)init NS_DESIGNATED_INITIALIZER;
- (void)dealloc;
- (BOOL)isEqual:(nullable id)object;
- (id)copy;
- (id)mutableCopy;
- (nullable id)forwardingTargetForSelector:(SEL)selector;
@end

void *objc_autoreleasePoolPush(void) SWIFT_PRIVATE;
void objc_autoreleasePoolPop(void *pool) SWIFT_PRIVATE;
int objc_sync_enter(id object);
int objc_sync_exit(id object);

#pragma clang assume_nonnull end
