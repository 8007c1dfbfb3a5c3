#import <Foundation/Foundation.h>

/// A stand-in for a tracking SDK: it has the name of Firebase's entry point, and sends nothing.
@interface FIRAnalytics : NSObject
+ (void)logEventWithName:(NSString *)name parameters:(NSDictionary<NSString *, id> *)parameters;
@end
