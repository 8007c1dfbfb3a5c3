// Grand Central Dispatch.
#pragma once

#import <objc/runtime.h>

#define DISPATCH_TIME_NOW 0ull
#define NSEC_PER_SEC 1000000000ull
#define dispatch_get_main_queue() ((__bridge dispatch_queue_t)(void *)&_dispatch_main_q)

typedef id dispatch_queue_t;
typedef void (^dispatch_block_t)(void);
typedef long dispatch_once_t;
typedef uint64_t dispatch_time_t;

extern struct dispatch_queue_s _dispatch_main_q;

dispatch_queue_t dispatch_get_global_queue(long identifier, unsigned long flags);
__attribute__((ns_returns_retained)) dispatch_queue_t dispatch_queue_create(const char *label, id attributes);
dispatch_time_t dispatch_time(dispatch_time_t when, int64_t delta);
void dispatch_async(dispatch_queue_t queue, dispatch_block_t block);
void dispatch_sync(dispatch_queue_t queue, dispatch_block_t block);
void dispatch_after(dispatch_time_t when, dispatch_queue_t queue, dispatch_block_t block);
void dispatch_once(dispatch_once_t *predicate, dispatch_block_t block);
