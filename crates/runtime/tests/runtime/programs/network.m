#import "prelude.h"

#define URL(path) [NSURL URLWithString:@"https://example.com/" path]
static NSMutableArray *events;

@interface Listener : NSObject <NSURLSessionDataDelegate>
@end
@implementation Listener
- (void)URLSession:(id)session task:(id)task willPerformHTTPRedirection:(NSHTTPURLResponse *)response newRequest:(NSURLRequest *)request completionHandler:(void (^)(NSURLRequest *))follow {
    [events addObject:request.URL.path], follow(request);
}
- (void)URLSession:(id)session dataTask:(id)task didReceiveResponse:(NSHTTPURLResponse *)response completionHandler:(void (^)(NSURLSessionResponseDisposition))proceed {
    [events addObject:@(response.statusCode)], proceed(NSURLSessionResponseAllow);
}
- (void)URLSession:(id)session dataTask:(id)task didReceiveData:(NSData *)data {
    [events addObject:TEXT(data)];
}
- (void)URLSession:(id)session task:(NSURLSessionTask *)task didCompleteWithError:(NSError *)error {
    [events addObject:@(error.code)], [events addObject:@(NSThread.isMainThread)];
}
@end

@interface Local : NSURLProtocol
@end
@implementation Local
+ (BOOL)canInitWithRequest:(NSURLRequest *)request {
    return [request.URL.path isEqual:@"/local"];
}
+ (NSURLRequest *)canonicalRequestForRequest:(NSURLRequest *)request {
    return request;
}
- (void)startLoading {
    [self.client URLProtocol:self didReceiveResponse:[[NSHTTPURLResponse alloc] initWithURL:self.request.URL statusCode:201 HTTPVersion:nil headerFields:nil] cacheStoragePolicy:0];
    [self.client URLProtocol:self didLoadData:DATA(@"mine")];
    [self.client URLProtocolDidFinishLoading:self];
}
- (void)stopLoading {
}
@end

static NSString *eventsOf(NSURLSessionTask *task) {
    events = [NSMutableArray new];
    [task resume];
    SPIN(1);
    return JOINED(events);
}

int main(void) {
    NSURLSessionConfiguration *configuration = NSURLSessionConfiguration.defaultSessionConfiguration;
    configuration.protocolClasses = @[ Local.class ];
    NSURLSession *session = [NSURLSession sessionWithConfiguration:configuration delegate:[Listener new] delegateQueue:nil];
    IS(@"/new|200|hello|0|0", @"%@", eventsOf([session dataTaskWithURL:URL("old")]));
    IS(@"7", @"%@", [NSHTTPCookieStorage.sharedHTTPCookieStorage cookiesForURL:URL("")].firstObject.value);
    IS(@"201|mine|0|0", @"%@", eventsOf([session dataTaskWithURL:URL("local")]));
    IS(@"-1009|0", @"%@", eventsOf([session dataTaskWithURL:URL("absent")]));
    IS(@"hello", @"%@", eventsOf([NSURLSession.sharedSession downloadTaskWithURL:URL("new") completionHandler:^(NSURL *file, id response, id error) {
        [events addObject:TEXT([NSData dataWithContentsOfURL:file])];
    }]));

    NSURLSessionTask *task = [session dataTaskWithURL:URL("new")];
    [task cancel];
    IS(@"-999|0", @"%@", eventsOf(task));
}
