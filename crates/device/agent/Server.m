// The observer's port. It is on loopback alone, and answers only to this run's token.
//
// A connection carries one line, `TOKEN dump`, `TOKEN trace` or `TOKEN hit X Y`, and then one JSON
// object the other way. Without a port and a token in its environment, the observer does nothing.

#import "Observer.h"

static const NSInteger ProtocolVersion = 1;
static const size_t ShortestToken = 32;
/// So that a caller who says nothing holds up the next for no longer.
static const struct timeval Patience = {.tv_sec = 2};

static NSString *token;

static NSString *ReadLine(int connection) {
    char line[256] = {0};
    size_t length = 0;
    while (length < sizeof line - 1) {
        long count = recv(connection, line + length, sizeof line - 1 - length, 0);
        if (count <= 0) return nil;
        length += (size_t)count;
        if (line[length - 1] != '\n') continue;
        line[length - 1] = 0;
        return [NSString stringWithUTF8String:line];
    }
    return nil;
}

static BOOL IsToken(NSString *word) {
    const char *given = word.UTF8String, *ours = token.UTF8String;
    return given && strlen(given) == strlen(ours) && timingsafe_bcmp(given, ours, strlen(ours)) == 0;
}

static NSDictionary *Answer(NSArray<NSString *> *words) {
    CYDRecord *reply = [NSMutableDictionary new];
    reply[@"protocol"] = @(ProtocolVersion);
    CYDIsDescribing = YES;
    @try {
        CYDInstallHooks();
        if ([words[1] isEqual:@"dump"]) {
            reply[@"dump"] = CYDDump();
        } else if ([words[1] isEqual:@"hit"] && words.count == 4) {
            reply[@"hit"] = CYDHitTest((CGPoint){words[2].doubleValue, words[3].doubleValue});
        }
    } @catch (NSException *exception) {
        // Looking at an app must not be what crashes it.
        reply[@"error"] = CYDText(exception.reason) ?: @"an exception";
    }
    CYDIsDescribing = NO;
    reply[@"trace"] = CYDTakeTrace();
    return reply;
}

static void Serve(int connection) {
    int on = 1;
    setsockopt(connection, SOL_SOCKET, SO_NOSIGPIPE, &on, sizeof on);
    setsockopt(connection, SOL_SOCKET, SO_RCVTIMEO, &Patience, sizeof Patience);
    setsockopt(connection, SOL_SOCKET, SO_SNDTIMEO, &Patience, sizeof Patience);
    NSArray<NSString *> *words = [ReadLine(connection) componentsSeparatedByString:@" "];
    if (words.count < 2 || !IsToken(words[0])) return;
    __block NSDictionary *reply;
    dispatch_sync(&_dispatch_main_q, ^{
        reply = Answer(words);
    });
    // Its bytes are in use after the last mention of it.
    __attribute__((objc_precise_lifetime)) NSData *data = [NSJSONSerialization dataWithJSONObject:reply options:0 error:NULL];
    const char *bytes = data.bytes;
    for (size_t sent = 0, length = data.length; sent < length;) {
        long count = send(connection, bytes + sent, length - sent, 0);
        if (count <= 0) return;
        sent += (size_t)count;
    }
}

static int Listen(uint16_t port) {
    struct sockaddr_in address = {
        .sin_len = sizeof address,
        .sin_family = AF_INET,
        .sin_port = __builtin_bswap16(port),
        .sin_addr = __builtin_bswap32(INADDR_LOOPBACK),
    };
    int listener = socket(AF_INET, SOCK_STREAM, 0), on = 1;
    if (listener < 0) return -1;
    // Each launch of a run takes the port that the one before has just left.
    setsockopt(listener, SOL_SOCKET, SO_REUSEADDR, &on, sizeof on);
    if (bind(listener, &address, sizeof address) == 0 && listen(listener, 8) == 0) return listener;
    close(listener);
    return -1;
}

__attribute__((constructor)) static void Start(void) {
    const char *given = getenv("CYDIOS_OBSERVER_TOKEN");
    int port = atoi(getenv("CYDIOS_OBSERVER_PORT") ?: "0");
    if (!given || strlen(given) < ShortestToken || port <= 0 || port > 0xffff) return;
    @autoreleasepool {
        token = [NSString stringWithUTF8String:given];
        int listener = Listen((uint16_t)port);
        if (listener < 0) {
            NSLog(@"cydios observer: cannot listen on port %d", port);
            return;
        }
        CYDInstallHooks();
        dispatch_queue_t queue = dispatch_queue_create("cydios.observer", NULL);
        dispatch_source_t source = dispatch_source_create(&_dispatch_source_type_read, (uintptr_t)listener, 0, queue);
        dispatch_source_set_event_handler(source, ^{
            int connection = accept(listener, NULL, NULL);
            if (connection < 0) return;
            @autoreleasepool {
                Serve(connection);
            }
            close(connection);
        });
        dispatch_resume(source);
    }
}
