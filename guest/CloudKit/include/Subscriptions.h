// The subscriptions and operations that the overlay gives initialisers.
#import <CloudKit/CloudKit.h>

#pragma clang assume_nonnull begin

typedef NS_OPTIONS(NSUInteger, CKQuerySubscriptionOptions) { CKQuerySubscriptionOptionsFiresOnRecordCreation = 1 };

@interface CKSubscription (Identity)
@property (readonly) NSString *subscriptionID SWIFT_PRIVATE;
@end

@interface CKQuerySubscription : CKSubscription
- (instancetype)initWithRecordType:(NSString *)type predicate:(NSPredicate *)predicate
  subscriptionID:(NSString *)identifier options:(CKQuerySubscriptionOptions)options SWIFT_PRIVATE;
@end

@interface CKDatabaseSubscription : CKSubscription
- (instancetype)initWithSubscriptionID:(NSString *)identifier SWIFT_PRIVATE;
@end

@interface CKRecordZoneSubscription : CKSubscription
- (instancetype)initWithZoneID:(CKRecordZoneID *)zone subscriptionID:(NSString *)identifier SWIFT_PRIVATE;
@end

@interface CKNotificationInfo : NSObject
@property BOOL shouldSendContentAvailable;
@end

@interface CKModifyRecordsOperation : NSOperation
@property (copy, nullable) NSArray<CKRecord *> *recordsToSave;
@property (copy, nullable) NSArray<CKRecordID *> *recordIDsToDelete;
@end

@interface CKModifyRecordZonesOperation : NSOperation
@property (copy, nullable) NSArray<CKRecordZone *> *recordZonesToSave;
@property (copy, nullable) NSArray<CKRecordZoneID *> *recordZoneIDsToDelete;
@end

@interface CKModifySubscriptionsOperation : NSOperation
@property (copy, nullable) NSArray<CKSubscription *> *subscriptionsToSave;
@end

#pragma clang assume_nonnull end
