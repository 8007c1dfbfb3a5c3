#import "prelude.h"

@interface Evictions : NSObject <NSCacheDelegate>
@property NSMutableArray *objects;
@end
@implementation Evictions
- (void)cache:(NSCache *)cache willEvictObject:(id)object {
    [self.objects addObject:object];
}
@end

int main(void) {
    // Posting waits for an observer on another queue.
    NSMutableArray *events = [NSMutableArray new];
    NSNotificationCenter *center = NSNotificationCenter.defaultCenter;
    [center addObserverForName:@"n" object:nil queue:NSOperationQueue.mainQueue usingBlock:^(id note) { [events addObject:@"main"]; }];
    [center addObserverForName:@"n" object:nil queue:[NSOperationQueue new] usingBlock:^(id note) { [events addObject:@"other"]; }];
    void (^post)(void) = ^{ [center postNotificationName:@"n" object:nil], [events addObject:@"posted"]; };
    post(), [NSThread detachNewThreadWithBlock:post], SPIN(1);
    IS(@"main|other|posted|main|other|posted", @"%@", JOINED(events));

    // A loop that waits without blocking lets time pass, and other threads run.
    NSDate *end = [NSDate dateWithTimeIntervalSinceNow:0.05];
    while (end.timeIntervalSinceNow > 0) {}
    NSLock *lock = [NSLock new];
    __block BOOL isDone = NO;
    [NSThread detachNewThreadWithBlock:^{ isDone = YES; }];
    for (BOOL seen = NO; !seen; [lock unlock]) [lock lock], seen = isDone;

    NSCache *cache = [NSCache new];
    Evictions *evictions = [Evictions new];
    evictions.objects = [NSMutableArray new];
    cache.delegate = evictions, cache.countLimit = 2;
    [cache setObject:@"a" forKey:@1], [cache setObject:@"b" forKey:@2], [cache objectForKey:@1];
    [cache setObject:@"c" forKey:@3 cost:6];
    IS(@"b a", @"%@ %@", JOINED(evictions.objects), [cache objectForKey:@1]);
    cache.totalCostLimit = 5;
    IS(@"b|c a", @"%@ %@", JOINED(evictions.objects), [cache objectForKey:@1]);
}
