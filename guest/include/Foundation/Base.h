// What the objc2 crates write by hand, and so cannot be tabulated from them.
typedef struct _NSRange { NSUInteger location; NSUInteger length; } NSRange;

typedef NS_CLOSED_ENUM(NSInteger, NSComparisonResult) {
  NSOrderedAscending SWIFT_NAME(orderedAscending) = -1,
  NSOrderedSame SWIFT_NAME(orderedSame),
  NSOrderedDescending SWIFT_NAME(orderedDescending),
} SWIFT_NAME(ComparisonResult);

typedef struct {
  signed int _exponent : 8;
  unsigned int _length : 4;
  unsigned int _isNegative : 1;
  unsigned int _isCompact : 1;
  unsigned int _reserved : 18;
  unsigned short _mantissa[8];
} NSDecimal SWIFT_NAME(Decimal);

typedef struct {
  unsigned long state;
  id __unsafe_unretained _Nullable *_Nullable itemsPtr;
  unsigned long *_Nullable mutationsPtr;
  unsigned long extra[5];
} NSFastEnumerationState;

#pragma clang assume_nonnull begin
@protocol NSCopying
- (id)copyWithZone:(nullable NSZone *)zone;
@end

@protocol NSMutableCopying
- (id)mutableCopyWithZone:(nullable NSZone *)zone;
@end
#pragma clang assume_nonnull end
