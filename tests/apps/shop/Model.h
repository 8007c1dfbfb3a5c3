// What the shop sells, and what it remembers.
#import <CoreLocation/CoreLocation.h>

@interface Product : NSObject
@property(nonatomic, readonly) NSInteger number, price;
@property(nonatomic, readonly, copy) NSString *name;
@property(nonatomic, readonly) BOOL inStock;
+ (NSArray<Product *> *)all;
@end

@interface Cart : NSObject
@property(nonatomic, readonly) NSMutableArray<Product *> *products;
@property(nonatomic, readonly) NSInteger total;
+ (instancetype)shared;
@end

@interface Store : NSObject
@property(nonatomic, readonly, copy) NSString *name;
/// A street. It shares its selector with `CLLocationManager`, and is nobody's private data.
@property(nonatomic, readonly, copy) NSString *location;
+ (Store *)flagship;
+ (Store *)nearestTo:(CLLocationCoordinate2D)coordinate;
@end

@interface Server : NSObject
/// Both reply on the main queue, with nil on any failure.
+ (void)get:(NSString *)path then:(void (^)(id reply))completion;
+ (void)post:(NSDictionary *)body to:(NSString *)path then:(void (^)(id reply))completion;
@end
