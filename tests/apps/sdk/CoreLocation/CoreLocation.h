// The part of Core Location that the test apps use.
#pragma once

#import <Foundation/Foundation.h>

typedef struct CLLocationCoordinate2D { double latitude, longitude; } CLLocationCoordinate2D;

@class CLLocationManager;

@interface CLLocation : NSObject <NSCopying>
@property(readonly, nonatomic) CLLocationCoordinate2D coordinate;
@end

@protocol CLLocationManagerDelegate <NSObject>
@optional
- (void)locationManager:(CLLocationManager *)manager didUpdateLocations:(NSArray<CLLocation *> *)locations;
- (void)locationManager:(CLLocationManager *)manager didFailWithError:(NSError *)error;
@end

@interface CLLocationManager : NSObject
@property(weak, nonatomic) id<CLLocationManagerDelegate> delegate;
@property(readonly, nonatomic, copy) CLLocation *location;
- (void)requestWhenInUseAuthorization;
- (void)requestAlwaysAuthorization;
- (void)requestLocation;
- (void)startUpdatingLocation;
- (void)stopUpdatingLocation;
@end
