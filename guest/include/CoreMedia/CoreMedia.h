// The types that the overlay extends.
#import <ObjectiveC/ObjectiveC.h>

typedef NS_OPTIONS(uint32_t, CMTimeFlags) {
  kCMTimeFlags_Valid = 1, kCMTimeFlags_HasBeenRounded = 2, kCMTimeFlags_PositiveInfinity = 4,
  kCMTimeFlags_NegativeInfinity = 8, kCMTimeFlags_Indefinite = 16,
};

#pragma pack(push, 4)
typedef struct { int64_t value; int32_t timescale; CMTimeFlags flags; int64_t epoch; } CMTime;
typedef struct { CMTime start; CMTime duration; } CMTimeRange;
#pragma pack(pop)
