// The parts of Foundation and UIKit that the observer uses. All are public, and a test holds each
// to the table made from Apple's headers, so a member is declared on the class that has it there.

#pragma once

#import "System.h"

typedef long NSInteger;
typedef unsigned long NSUInteger;
typedef struct CGPoint { double x, y; } CGPoint;
typedef struct CGSize { double width, height; } CGSize;
typedef struct CGRect { CGPoint origin; CGSize size; } CGRect;
typedef struct UIEdgeInsets { double top, left, bottom, right; } UIEdgeInsets;

typedef struct {
    unsigned long state;
    __unsafe_unretained id *itemsPtr;
    unsigned long *mutationsPtr;
    unsigned long extra[5];
} NSFastEnumerationState;

@class NSString, NSArray<T>, UIGestureRecognizer, UIViewController, UIWindow;

// Foundation

__attribute__((objc_root_class))
@interface NSObject
+ (Class)class;
+ (instancetype)new;
- (Class)class;
- (BOOL)isEqual:(id)other;
- (BOOL)isKindOfClass:(Class)class;
- (BOOL)respondsToSelector:(SEL)selector;
- (id)performSelector:(SEL)selector;
- (NSString *)description;
- (NSString *)accessibilityLabel;
- (uint64_t)accessibilityTraits;
@end

@interface NSString : NSObject
+ (instancetype)stringWithUTF8String:(const char *)text;
+ (instancetype)stringWithFormat:(NSString *)format, ... __attribute__((format(__NSString__, 1, 2)));
- (const char *)UTF8String;
- (NSUInteger)length;
- (double)doubleValue;
- (BOOL)hasPrefix:(NSString *)prefix;
- (NSString *)lastPathComponent;
- (NSString *)substringFromIndex:(NSUInteger)index;
- (NSString *)substringToIndex:(NSUInteger)index;
- (NSArray<NSString *> *)componentsSeparatedByString:(NSString *)separator;
- (NSString *)stringByPaddingToLength:(NSUInteger)length withString:(NSString *)padding startingAtIndex:(NSUInteger)index;
@end

@interface NSNumber : NSObject
+ (NSNumber *)numberWithBool:(BOOL)value;
+ (NSNumber *)numberWithDouble:(double)value;
+ (NSNumber *)numberWithInteger:(NSInteger)value;
+ (NSNumber *)numberWithUnsignedInteger:(NSUInteger)value;
@end

@interface NSArray<__covariant T> : NSObject
+ (instancetype)arrayWithObjects:(const T[])objects count:(NSUInteger)count;
- (NSUInteger)count;
- (T)objectAtIndexedSubscript:(NSUInteger)index;
- (BOOL)containsObject:(T)object;
- (NSString *)componentsJoinedByString:(NSString *)separator;
- (NSUInteger)countByEnumeratingWithState:(NSFastEnumerationState *)state objects:(__unsafe_unretained id[])buffer count:(NSUInteger)length;
@end

@interface NSMutableArray<T> : NSArray<T>
- (void)addObject:(T)object;
- (void)addObjectsFromArray:(NSArray<T> *)objects;
@end

@interface NSSet<T> : NSObject
- (NSArray<T> *)allObjects;
@end

@interface NSDictionary<K, V> : NSObject
+ (instancetype)dictionaryWithObjects:(const V[])objects forKeys:(const K[])keys count:(NSUInteger)count;
- (V)objectForKeyedSubscript:(K)key;
@end

@interface NSMutableDictionary<K, V> : NSDictionary<K, V>
- (void)setObject:(V)object forKeyedSubscript:(K)key;
@end

@interface NSData : NSObject
- (const void *)bytes;
- (NSUInteger)length;
@end

@interface NSJSONSerialization : NSObject
+ (NSData *)dataWithJSONObject:(id)object options:(NSUInteger)options error:(void *)error;
@end

@interface NSBundle : NSObject
+ (NSBundle *)mainBundle;
- (NSString *)bundlePath;
@end

@interface NSIndexPath : NSObject
- (NSUInteger)indexAtPosition:(NSUInteger)position;
@end

@interface NSException : NSObject
- (NSString *)reason;
@end

void NSLog(NSString *format, ...) __attribute__((format(__NSString__, 1, 2)));

// UIKit: views

@interface UIColor : NSObject
- (BOOL)getWhite:(double *)white alpha:(double *)alpha;
@end

@interface UIImage : NSObject
- (NSString *)accessibilityIdentifier;
@end

@interface UIResponder : NSObject
- (BOOL)isFirstResponder;
@end

@interface UIView : UIResponder
- (NSArray<UIView *> *)subviews;
- (UIView *)superview;
- (UIWindow *)window;
- (CGRect)bounds;
- (CGRect)convertRect:(CGRect)rect toView:(UIView *)view;
- (UIView *)hitTest:(CGPoint)point withEvent:(id)event;
- (BOOL)isHidden;
- (double)alpha;
- (BOOL)isUserInteractionEnabled;
- (BOOL)clipsToBounds;
- (UIColor *)backgroundColor;
- (NSArray<UIGestureRecognizer *> *)gestureRecognizers;
- (NSString *)accessibilityIdentifier;
@end

@interface UIGestureRecognizer : NSObject
- (BOOL)isEnabled;
@end

@interface UIWindow : UIView
- (double)windowLevel;
- (UIViewController *)rootViewController;
- (CGRect)convertRect:(CGRect)rect toWindow:(UIWindow *)window;
- (CGPoint)convertPoint:(CGPoint)point fromWindow:(UIWindow *)window;
@end

@interface UILabel : UIView
- (NSString *)text;
@end

@interface UIImageView : UIView
- (UIImage *)image;
@end

@interface UIControl : UIView
- (BOOL)isEnabled;
- (BOOL)isSelected;
- (NSSet *)allTargets;
- (NSArray<NSString *> *)actionsForTarget:(id)target forControlEvent:(NSUInteger)event;
- (NSUInteger)allControlEvents;
@end

@interface UIButton : UIControl
- (NSString *)currentTitle;
- (UIImage *)currentImage;
- (UIImage *)currentBackgroundImage;
@end

@interface UITextField : UIControl
- (NSString *)text;
- (NSString *)placeholder;
- (BOOL)isSecureTextEntry;
- (NSInteger)keyboardType;
@end

@interface UISwitch : UIControl
- (BOOL)isOn;
@end

@interface UISlider : UIControl
- (float)value;
- (float)minimumValue;
- (float)maximumValue;
@end

@interface UIStepper : UIControl
- (double)value;
@end

@interface UISegmentedControl : UIControl
- (NSInteger)selectedSegmentIndex;
- (NSString *)titleForSegmentAtIndex:(NSUInteger)index;
@end

@interface UIPageControl : UIControl
- (NSInteger)currentPage;
@end

@interface UIProgressView : UIView
- (float)progress;
@end

@interface UIPickerView : UIView
- (id)delegate;
- (NSInteger)numberOfComponents;
- (NSInteger)numberOfRowsInComponent:(NSInteger)component;
- (NSInteger)selectedRowInComponent:(NSInteger)component;
@end

@protocol UIPickerViewDelegate
- (NSString *)pickerView:(UIPickerView *)picker titleForRow:(NSInteger)row forComponent:(NSInteger)component;
@end

@interface UIScrollView : UIView
- (BOOL)isScrollEnabled;
- (BOOL)isDecelerating;
- (CGPoint)contentOffset;
- (CGSize)contentSize;
- (UIEdgeInsets)adjustedContentInset;
@end

@interface UITextView : UIScrollView
- (BOOL)isEditable;
- (NSString *)text;
@end

@interface UITableViewCell : UIView
- (BOOL)isSelected;
@end

@interface UITableView : UIScrollView
- (NSIndexPath *)indexPathForCell:(id)cell;
@end

@interface UICollectionViewCell : UIView
- (BOOL)isSelected;
@end

@interface UICollectionView : UIScrollView
- (NSIndexPath *)indexPathForCell:(id)cell;
@end

@interface UIBarItem : NSObject
- (NSString *)title;
- (UIImage *)image;
- (BOOL)isEnabled;
@end

@interface UIBarButtonItem : UIBarItem
- (SEL)action;
@end

@interface UINavigationItem : NSObject
- (NSString *)title;
- (NSArray<UIBarButtonItem *> *)leftBarButtonItems;
- (NSArray<UIBarButtonItem *> *)rightBarButtonItems;
@end

@interface UINavigationBar : UIView
- (UINavigationItem *)topItem;
@end

@interface UIToolbar : UIView
- (NSArray<UIBarButtonItem *> *)items;
@end

@interface UITabBar : UIView
- (NSArray<UIBarItem *> *)items;
- (UIBarItem *)selectedItem;
@end

// UIKit: controllers and the application

@interface UIViewController : UIResponder
- (UIView *)viewIfLoaded;
- (NSString *)title;
- (id)storyboard;
- (NSArray<UIViewController *> *)childViewControllers;
- (UIViewController *)parentViewController;
- (UIViewController *)presentedViewController;
- (BOOL)isBeingDismissed;
- (BOOL)isMovingFromParentViewController;
- (id)transitionCoordinator;
@end

@interface UIScreen : NSObject
+ (UIScreen *)mainScreen;
- (CGRect)bounds;
@end

@interface UIScene : UIResponder
- (NSInteger)activationState;
@end

@interface UIWindowScene : UIScene
- (NSArray<UIWindow *> *)windows;
@end

@interface UIApplication : UIResponder
+ (UIApplication *)sharedApplication;
- (NSSet<UIScene *> *)connectedScenes;
- (NSArray<UIWindow *> *)windows;
@end
