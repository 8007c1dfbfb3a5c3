// The part of SystemConfiguration that Network stands on.
#import <ObjectiveC/ObjectiveC.h>

enum { kSCNetworkReachabilityFlagsReachable = 2 };
NS_RETURNS_RETAINED NSObject *_Nonnull SCNetworkReachabilityCreateWithName(const void *_Nullable allocator, const char *_Nonnull name);
bool SCNetworkReachabilityGetFlags(NSObject *_Nonnull target, uint32_t *_Nonnull flags);
