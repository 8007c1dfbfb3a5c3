// Views, layout and gestures.
#pragma once

#import <Foundation/Foundation.h>

typedef struct UIEdgeInsets { CGFloat top, left, bottom, right; } UIEdgeInsets;
typedef NS_ENUM(NSInteger, UILayoutConstraintAxis) { UILayoutConstraintAxisHorizontal, UILayoutConstraintAxisVertical };
typedef NS_ENUM(NSInteger, NSTextAlignment) { NSTextAlignmentLeft, NSTextAlignmentCenter, NSTextAlignmentRight };
enum { UIViewAutoresizingFlexibleWidth = 1 << 1, UIViewAutoresizingFlexibleHeight = 1 << 4 };
enum {
    UISwipeGestureRecognizerDirectionRight = 1 << 0,
    UISwipeGestureRecognizerDirectionLeft = 1 << 1,
    UISwipeGestureRecognizerDirectionUp = 1 << 2,
    UISwipeGestureRecognizerDirectionDown = 1 << 3,
};

@class UIEvent, UIView, UIViewController, UIWindow;

@interface NSObject (UIAccessibility)
@property(nonatomic, copy) NSString *accessibilityLabel;
@end

@interface UIColor : NSObject <NSCopying>
@property(class, nonatomic, readonly) UIColor *whiteColor;
@property(class, nonatomic, readonly) UIColor *systemBackgroundColor;
@property(class, nonatomic, readonly) UIColor *systemYellowColor;
@end

@interface UIFont : NSObject <NSCopying>
+ (UIFont *)systemFontOfSize:(CGFloat)size;
+ (UIFont *)boldSystemFontOfSize:(CGFloat)size;
@end

@interface UIImage : NSObject
+ (UIImage *)imageNamed:(NSString *)name;
+ (UIImage *)systemImageNamed:(NSString *)name;
@end

@interface NSLayoutConstraint : NSObject
@property(getter=isActive) BOOL active;
@property CGFloat constant;
+ (void)activateConstraints:(NSArray<NSLayoutConstraint *> *)constraints;
@property float priority;
+ (NSArray<NSLayoutConstraint *> *)constraintsWithVisualFormat:(NSString *)format
                                                       options:(NSUInteger)options
                                                       metrics:(NSDictionary *)metrics
                                                         views:(NSDictionary *)views;
@end

@interface NSLayoutAnchor : NSObject
- (NSLayoutConstraint *)constraintEqualToAnchor:(NSLayoutAnchor *)anchor;
- (NSLayoutConstraint *)constraintEqualToAnchor:(NSLayoutAnchor *)anchor constant:(CGFloat)constant;
@end

@interface NSLayoutXAxisAnchor : NSLayoutAnchor
@end

@interface NSLayoutYAxisAnchor : NSLayoutAnchor
@end

@interface NSLayoutDimension : NSLayoutAnchor
- (NSLayoutConstraint *)constraintEqualToConstant:(CGFloat)constant;
@end

@interface UILayoutGuide : NSObject
@property(nonatomic, readonly, strong) NSLayoutXAxisAnchor *leadingAnchor, *trailingAnchor;
@property(nonatomic, readonly, strong) NSLayoutYAxisAnchor *topAnchor, *bottomAnchor;
@end

@interface UIGestureRecognizer : NSObject
@property(nonatomic, readonly) NSInteger state;
@property(nonatomic, readonly) UIView *view;
- (instancetype)initWithTarget:(id)target action:(SEL)action;
- (void)addTarget:(id)target action:(SEL)action;
@property(nonatomic) BOOL cancelsTouchesInView;
@end

@interface UITapGestureRecognizer : UIGestureRecognizer
@end

@interface UILongPressGestureRecognizer : UIGestureRecognizer
@end

@interface UISwipeGestureRecognizer : UIGestureRecognizer
@property(nonatomic) NSUInteger direction;
@end

@interface UIResponder : NSObject
@property(nonatomic, readonly) UIResponder *nextResponder;
- (BOOL)becomeFirstResponder;
- (BOOL)resignFirstResponder;
@end

@interface UIView : UIResponder
@property(nonatomic) CGRect frame, bounds;
@property(nonatomic) CGPoint center;
@property(nonatomic) NSInteger tag;
@property(nonatomic) CGFloat alpha;
@property(nonatomic) NSUInteger autoresizingMask;
@property(nonatomic) BOOL clipsToBounds, translatesAutoresizingMaskIntoConstraints;
@property(nonatomic, getter=isHidden) BOOL hidden;
@property(nonatomic, getter=isUserInteractionEnabled) BOOL userInteractionEnabled;
@property(nonatomic, copy) UIColor *backgroundColor;
@property(nonatomic, copy) NSString *accessibilityIdentifier;
@property(nonatomic, readonly) UIView *superview;
@property(nonatomic, readonly) UIWindow *window;
@property(nonatomic, readonly, copy) NSArray<__kindof UIView *> *subviews;
@property(nonatomic, readonly, strong) UILayoutGuide *safeAreaLayoutGuide;
@property(nonatomic, readonly, strong) NSLayoutXAxisAnchor *leadingAnchor, *trailingAnchor, *centerXAnchor;
@property(nonatomic, readonly, strong) NSLayoutYAxisAnchor *topAnchor, *bottomAnchor, *centerYAnchor;
@property(nonatomic, readonly, strong) NSLayoutDimension *widthAnchor, *heightAnchor;
+ (void)animateWithDuration:(NSTimeInterval)duration
                 animations:(void (^)(void))animations
                 completion:(void (^)(BOOL finished))completion;
- (instancetype)initWithFrame:(CGRect)frame;
- (void)addSubview:(UIView *)view;
- (void)removeFromSuperview;
- (__kindof UIView *)viewWithTag:(NSInteger)tag;
- (void)addGestureRecognizer:(UIGestureRecognizer *)recognizer;
- (void)layoutSubviews;
- (void)layoutIfNeeded;
- (BOOL)endEditing:(BOOL)force;
- (UIView *)hitTest:(CGPoint)point withEvent:(UIEvent *)event;
- (void)addConstraints:(NSArray<NSLayoutConstraint *> *)constraints;
@end

@interface UIWindow : UIView
@property(nonatomic, strong) UIViewController *rootViewController;
- (void)makeKeyAndVisible;
@end

@interface UILabel : UIView
@property(nonatomic, copy) NSString *text;
@property(nonatomic, strong) UIFont *font;
@property(nonatomic) NSInteger numberOfLines;
@property(nonatomic) NSTextAlignment textAlignment;
@end

@interface UIImageView : UIView
@property(nonatomic, strong) UIImage *image;
- (instancetype)initWithImage:(UIImage *)image;
@end

@interface UIStackView : UIView
@property(nonatomic) UILayoutConstraintAxis axis;
@property(nonatomic) CGFloat spacing;
- (instancetype)initWithArrangedSubviews:(NSArray<__kindof UIView *> *)views;
- (void)addArrangedSubview:(UIView *)view;
@property(nonatomic) NSInteger distribution;
@end
