// The advertising identifier.
#pragma once

#import <Foundation/Foundation.h>

@interface ASIdentifierManager : NSObject
@property(nonatomic, readonly) NSUUID *advertisingIdentifier;
+ (ASIdentifierManager *)sharedManager;
@end
