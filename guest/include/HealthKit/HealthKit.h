// The classes that the overlay extends.
#import <Foundation/Foundation.h>

#pragma clang assume_nonnull begin

typedef NSString *HKQuantityTypeIdentifier NS_TYPED_ENUM;
typedef NSString *HKCategoryTypeIdentifier NS_TYPED_ENUM;
typedef NSString *HKCharacteristicTypeIdentifier NS_TYPED_ENUM;
typedef NSString *HKCorrelationTypeIdentifier NS_TYPED_ENUM;

@interface HKObjectType : NSObject
@end

@interface HKSampleType : HKObjectType
@end

@interface HKQuantityType : HKSampleType
+ (instancetype)quantityTypeForIdentifier:(HKQuantityTypeIdentifier)identifier SWIFT_NAME(init(__identifier:));
@end

@interface HKCategoryType : HKSampleType
+ (instancetype)categoryTypeForIdentifier:(HKCategoryTypeIdentifier)identifier SWIFT_NAME(init(__identifier:));
@end

@interface HKCorrelationType : HKSampleType
+ (instancetype)correlationTypeForIdentifier:(HKCorrelationTypeIdentifier)identifier SWIFT_NAME(init(__identifier:));
@end

@interface HKCharacteristicType : HKObjectType
+ (instancetype)characteristicTypeForIdentifier:(HKCharacteristicTypeIdentifier)identifier SWIFT_NAME(init(__identifier:));
@end

@interface HKHealthStore : NSObject
- (void)requestAuthorizationToShareTypes:(nullable NSSet<HKSampleType *> *)shared readTypes:(nullable NSSet<HKObjectType *> *)read
  completion:(void (^)(BOOL, NSError *_Nullable))completion SWIFT_NAME(requestAuthorization(toShare:read:completion:))
  __attribute__((swift_async(none)));
@end

#pragma clang assume_nonnull end
