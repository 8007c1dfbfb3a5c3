// The classes that the overlay extends or names.
#import <UIKit/UIKit.h>

@interface PHPhotoLibrary : NSObject
@end

@interface PHPickerViewController : UIViewController
@property (nonatomic, weak, nullable) NSObject *delegate SWIFT_PRIVATE;
- (nonnull instancetype)initWithConfiguration:(nullable NSObject *)configuration SWIFT_PRIVATE;
@end
