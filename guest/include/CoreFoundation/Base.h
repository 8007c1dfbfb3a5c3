// What the objc2 crates write by hand, and so cannot be tabulated from them.
#import <Dispatch/Dispatch.h>

@class NSString, NSArray, NSDictionary, NSSet, NSData, NSDate, NSURL, NSNumber, NSError, NSLocale;

typedef const CF_BRIDGED(id) void *CFTypeRef;
typedef long CFIndex;
typedef unsigned long CFTypeID, CFOptionFlags, CFHashCode;
typedef struct { CFIndex location; CFIndex length; } CFRange;
typedef NS_ENUM(CFIndex, CFComparisonResult) { kCFCompareLessThan = -1, kCFCompareEqualTo, kCFCompareGreaterThan };

typedef double CGFloat;
typedef struct CGPoint { CGFloat x; CGFloat y; } CGPoint;
typedef struct CGSize { CGFloat width; CGFloat height; } CGSize;
typedef struct CGRect { CGPoint origin; CGSize size; } CGRect;
typedef NS_CLOSED_ENUM(uint32_t, CGRectEdge) { CGRectMinXEdge, CGRectMinYEdge, CGRectMaxXEdge, CGRectMaxYEdge };
