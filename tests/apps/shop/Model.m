#import "Model.h"

@implementation Product

+ (NSArray<Product *> *)all {
    static NSMutableArray<Product *> *products;
    static dispatch_once_t once;
    dispatch_once(&once, ^{
        products = [NSMutableArray array];
        for (NSString *colour in @[ @"Blue", @"Green", @"Red", @"White", @"Yellow" ]) {
            for (NSString *thing in @[ @"mug", @"bowl", @"plate", @"jug", @"vase", @"teapot", @"tray", @"lamp" ]) {
                Product *product = [Product new];
                product->_number = products.count;
                product->_name = [NSString stringWithFormat:@"%@ %@", colour, thing];
                product->_price = 5 + 2 * products.count;
                product->_inStock = products.count % 4 != 3;
                [products addObject:product];
            }
        }
    });
    return products;
}

@end

@implementation Cart

+ (instancetype)shared {
    static Cart *cart;
    static dispatch_once_t once;
    dispatch_once(&once, ^{
        cart = [Cart new];
        cart->_products = [NSMutableArray array];
    });
    return cart;
}

- (NSInteger)total {
    NSInteger total = 0;
    for (Product *product in self.products) {
        total += product.price;
    }
    return total;
}

@end

@implementation Store

+ (Store *)storeNamed:(NSString *)name at:(NSString *)location {
    Store *store = [Store new];
    store->_name = name;
    store->_location = location;
    return store;
}

+ (Store *)flagship {
    return [self storeNamed:@"North store" at:@"1 Kiln Lane"];
}

+ (Store *)nearestTo:(CLLocationCoordinate2D)coordinate {
    return coordinate.latitude >= 0 ? [self flagship] : [self storeNamed:@"South store" at:@"8 Clay Street"];
}

@end

@implementation Server

+ (NSMutableURLRequest *)requestFor:(NSString *)path {
    NSString *address = [@"https://api.example.com/" stringByAppendingString:path];
    return [NSMutableURLRequest requestWithURL:[NSURL URLWithString:address]];
}

+ (void)send:(NSURLRequest *)request then:(void (^)(id reply))completion {
    [[NSURLSession.sharedSession dataTaskWithRequest:request
                                   completionHandler:^(NSData *data, NSURLResponse *response, NSError *error) {
        BOOL succeeded = !error && ((NSHTTPURLResponse *)response).statusCode == 200;
        id reply = succeeded ? [NSJSONSerialization JSONObjectWithData:data options:0 error:NULL] : nil;
        dispatch_async(dispatch_get_main_queue(), ^{
            completion(reply);
        });
    }] resume];
}

+ (void)get:(NSString *)path then:(void (^)(id reply))completion {
    [self send:[self requestFor:path] then:completion];
}

+ (void)post:(NSDictionary *)body to:(NSString *)path then:(void (^)(id reply))completion {
    NSMutableURLRequest *request = [self requestFor:path];
    request.HTTPMethod = @"POST";
    request.HTTPBody = [NSJSONSerialization dataWithJSONObject:body options:0 error:NULL];
    [self send:request then:completion];
}

@end
