#import "prelude.h"

static NSMutableURLRequest *request(NSString *address) {
    return [NSMutableURLRequest requestWithURL:[NSURL URLWithString:address]];
}

/// The reply's text, or the error's code.
static NSString *outcome(NSURLSessionConfiguration *configuration, NSURLRequest *request) {
    __block NSString *result;
    NSURLSession *session = configuration ? [NSURLSession sessionWithConfiguration:configuration] : NSURLSession.sharedSession;
    [[session dataTaskWithRequest:request completionHandler:^(NSData *data, id response, NSError *error) {
        result = error ? @(error.code).stringValue : TEXT(data);
    }] resume];
    SPIN(10);
    return result;
}

int main(void) {
    IS(@"-1022", @"%@", outcome(nil, request(@"http://example.com/")));
    IS(@"late", @"%@", outcome(nil, request(@"http://images.excepted.com/")));
    IS(@"late", @"%@", outcome(nil, request(@"http://localhost/")));
    IS(@"-1002", @"%@", outcome(nil, request(@"shop://cart")));

    NSMutableURLRequest *get = request(@"https://example.com/");
    NSURLSessionConfiguration *hasty = NSURLSessionConfiguration.defaultSessionConfiguration;
    hasty.timeoutIntervalForRequest = 2;
    IS(@"-1001", @"%@", outcome(hasty, get));
    get.timeoutInterval = 8;
    IS(@"late", @"%@", outcome(hasty, get));
    get.timeoutInterval = 3;
    IS(@"-1001", @"%@", outcome(nil, get));
    get.HTTPBody = DATA(@"{}");
    IS(@"-1103", @"%@", outcome(nil, get));

    NSURLResponse *response = [[NSHTTPURLResponse alloc] initWithURL:get.URL statusCode:200 HTTPVersion:nil headerFields:nil];
    [NSURLCache.sharedURLCache storeCachedResponse:[[NSCachedURLResponse alloc] initWithResponse:response data:DATA(@"kept")] forRequest:get];
    get.HTTPBody = nil, get.cachePolicy = NSURLRequestReturnCacheDataElseLoad;
    IS(@"kept", @"%@", outcome(nil, get));
}
