#import "prelude.h"

int pthread_create(void **thread, void *attributes, void *(*start)(void *), void *argument), pthread_join(void *thread, void **result);
static __thread long local = 5;
static NSMutableArray *events;

static void *count(void *step) {
    local += (long)step;
    [NSThread sleepForTimeInterval:1];
    return (void *)local;
}

@interface Worker : NSObject
@end
@implementation Worker
- (void)serve {
    [NSRunLoop.currentRunLoop addPort:[NSMachPort port] forMode:NSDefaultRunLoopMode];
    [NSRunLoop.currentRunLoop run];
}
- (void)note {
    [events addObject:NSThread.currentThread.name];
}
@end

int main(void) {
    events = [NSMutableArray new];
    dispatch_queue_t global = dispatch_get_global_queue(0, 0);

    // Each waits for the other, in an order that no nesting of calls could serve.
    OS_dispatch_semaphore *ping = dispatch_semaphore_create(0), *pong = dispatch_semaphore_create(0);
    OS_dispatch_group *group = dispatch_group_create();
    dispatch_group_async(group, global, ^{
        for (int turn = 0; turn < 2; turn++) dispatch_semaphore_wait(ping, FOREVER), [events addObject:@"a"], dispatch_semaphore_signal(pong);
    });
    dispatch_group_async(group, global, ^{
        for (int turn = 0; turn < 2; turn++) dispatch_semaphore_signal(ping), dispatch_semaphore_wait(pong, FOREVER), [events addObject:@"b"];
    });
    dispatch_group_wait(group, FOREVER);
    IS(@"a|b|a|b", @"%@", JOINED(events));

    NSDate *start = [NSDate date];
    IS(@"1", @"%d", dispatch_semaphore_wait(ping, dispatch_time(0, 2000000000)) != 0);
    IS(@"2.0", @"%.1f", -start.timeIntervalSinceNow);

    void *one, *other, *results[2];
    pthread_create(&one, NULL, count, (void *)1), pthread_create(&other, NULL, count, (void *)2);
    pthread_join(one, results), pthread_join(other, results + 1);
    IS(@"5 6 7", @"%ld %ld %ld", local, (long)results[0], (long)results[1]);

    [events removeAllObjects];
    dispatch_queue_t serial = dispatch_queue_create("serial", NULL);
    dispatch_async(serial, ^{ [NSThread sleepForTimeInterval:1], [events addObject:@(NSThread.isMainThread)]; });
    dispatch_sync(serial, ^{ [events addObject:@"after"]; });
    Worker *worker = [Worker new];
    NSThread *thread = [[NSThread alloc] initWithTarget:worker selector:@selector(serve) object:nil];
    thread.name = @"worker";
    [thread start];
    [worker performSelector:@selector(note) onThread:thread withObject:nil waitUntilDone:YES];
    IS(@"0|after|worker", @"%@", JOINED(events));

    NSCondition *condition = [NSCondition new];
    __block BOOL isReady = NO;
    dispatch_async(global, ^{ [condition lock], isReady = YES, [condition signal], [condition unlock]; });
    [condition lock];
    while (!isReady) [condition wait];
    [condition unlock];

    [events removeAllObjects];
    NSOperation *first = [NSBlockOperation blockOperationWithBlock:^{ [NSThread sleepForTimeInterval:1], [events addObject:@1]; }];
    NSOperation *second = [NSBlockOperation blockOperationWithBlock:^{ [events addObject:@2]; }];
    [second addDependency:first];
    [[NSOperationQueue new] addOperations:@[ second, first ] waitUntilFinished:YES];
    dispatch_async(global, ^{
        [events addObject:RAISED([NSThread sleepForTimeInterval:0.1], (void)@[][0])];
        dispatch_sync(dispatch_get_main_queue(), ^{ [events addObject:@(NSThread.isMainThread)]; });
    });
    SPIN(1);
    IS(@"1|2|NSRangeException|1", @"%@", JOINED(events));
}
