// Every use of private data.
#import <AdSupport/AdSupport.h>
#import <Analytics/Analytics.h>
#import <Contacts/Contacts.h>

#import "Screens.h"

@interface StoresViewController () <CLLocationManagerDelegate>
@property(nonatomic, strong) CLLocationManager *locationManager;
@property(nonatomic, strong) UILabel *result;
@end

/// Reads the location, which never leaves the device.
@implementation StoresViewController

- (void)viewDidLoad {
    [super viewDidLoad];
    self.title = @"Our stores";
    self.locationManager = [CLLocationManager new];
    self.locationManager.delegate = self;
    [self addButton:@"Find nearest store" action:@selector(findNearest:)];
    self.result = [self addLabel:@"We have two stores"];
}

- (void)findNearest:(id)sender {
    [self.locationManager requestWhenInUseAuthorization];
    [self.locationManager startUpdatingLocation];
}

- (void)locationManager:(CLLocationManager *)manager didUpdateLocations:(NSArray<CLLocation *> *)locations {
    [manager stopUpdatingLocation];
    self.result.text = [Store nearestTo:locations.lastObject.coordinate].name;
}

- (void)locationManager:(CLLocationManager *)manager didFailWithError:(NSError *)error {
    self.result.text = @"Your location is unknown";
}

@end

/// Sends the names of the contacts to the shop's server.
@implementation InviteViewController {
    UILabel *_status;
}

- (void)viewDidLoad {
    [super viewDidLoad];
    self.title = @"Invite";
    [self addButton:@"Invite my contacts" action:@selector(invite:)];
    _status = [self addLabel:@"Friends get 10% off"];
}

- (void)invite:(id)sender {
    NSMutableArray<NSString *> *names = [NSMutableArray array];
#ifndef WITHOUT_CONTACTS
    CNContactFetchRequest *request = [[CNContactFetchRequest alloc] initWithKeysToFetch:@[ CNContactGivenNameKey ]];
    [[CNContactStore new] enumerateContactsWithFetchRequest:request
                                                      error:NULL
                                                 usingBlock:^(CNContact *contact, BOOL *stop) {
        [names addObject:contact.givenName];
    }];
#endif
    [Server post:@{@"names" : names} to:@"invitations" then:^(id reply) {
        self->_status.text = reply ? @"Invitations sent" : @"Invitations were not sent";
    }];
}

@end

/// Passes the advertising identifier to a tracking SDK.
@implementation OffersViewController {
    UILabel *_offer;
}

- (void)viewDidLoad {
    [super viewDidLoad];
    self.title = @"Your offers";
    _offer = [self addLabel:@"Free delivery over $50"];
    [self addButton:@"Personalise offers" action:@selector(personalise:)];
}

- (void)personalise:(id)sender {
    NSString *identifier = ASIdentifierManager.sharedManager.advertisingIdentifier.UUIDString;
    [FIRAnalytics logEventWithName:@"personalise_offers" parameters:@{@"advertising_id" : identifier ?: @""}];
    _offer.text = @"Two mugs for the price of one";
}

@end

/// Dead code: it would read the pasteboard, but nothing uses it.
@interface CouponImporter : NSObject
@end

@implementation CouponImporter

- (NSString *)pastedCoupon {
    return UIPasteboard.generalPasteboard.string;
}

@end
