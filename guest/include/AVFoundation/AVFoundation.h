// The classes that the overlay extends.
#import <CoreMedia/CoreMedia.h>
#import <Foundation/Foundation.h>

@protocol AVAsynchronousKeyValueLoading
@end

@interface AVAssetTrack : NSObject <AVAsynchronousKeyValueLoading>
@property (readonly) CGSize naturalSize;
@property (readonly) CGAffineTransform preferredTransform;
@property (readonly) float nominalFrameRate;
@end

@interface AVMetadataItem : NSObject <AVAsynchronousKeyValueLoading>
@end

@interface AVAsset : NSObject <AVAsynchronousKeyValueLoading>
@property (readonly) CMTime duration;
@property (readonly) BOOL isPlayable;
@property (readonly, nonnull) NSArray<AVAssetTrack *> *tracks;
@property (readonly, nonnull) NSArray<AVMetadataItem *> *metadata, *commonMetadata;
@end
