#import "Headers/Analytics.h"

@implementation FIRAnalytics

+ (void)logEventWithName:(NSString *)name parameters:(NSDictionary<NSString *, id> *)parameters {
    NSLog(@"Event %@", name);
}

@end
