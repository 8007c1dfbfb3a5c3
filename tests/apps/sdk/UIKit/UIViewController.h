// View controllers, their containers and alerts.
#pragma once

#import <UIKit/UIControl.h>
#import <UIKit/UIScrollView.h>

typedef NS_ENUM(NSInteger, UIModalPresentationStyle) { UIModalPresentationFullScreen, UIModalPresentationPageSheet };
typedef NS_ENUM(NSInteger, UIAlertControllerStyle) { UIAlertControllerStyleActionSheet, UIAlertControllerStyleAlert };
typedef NS_ENUM(NSInteger, UIAlertActionStyle) {
    UIAlertActionStyleDefault,
    UIAlertActionStyleCancel,
    UIAlertActionStyleDestructive,
};
typedef NS_ENUM(NSInteger, UIImagePickerControllerSourceType) {
    UIImagePickerControllerSourceTypePhotoLibrary,
    UIImagePickerControllerSourceTypeCamera,
};

@class UINavigationController, UITabBarController;

@interface UINavigationItem : NSObject
@property(nonatomic, copy) NSString *title;
@property(nonatomic, strong) UIBarButtonItem *leftBarButtonItem, *rightBarButtonItem;
@property(nonatomic) BOOL hidesBackButton;
@end

@interface UIStoryboard : NSObject
+ (UIStoryboard *)storyboardWithName:(NSString *)name bundle:(NSBundle *)bundle;
- (__kindof UIViewController *)instantiateViewControllerWithIdentifier:(NSString *)identifier;
@end

@interface UIViewController : UIResponder
@property(nonatomic, strong) UIView *view;
@property(nonatomic, copy) NSString *title;
@property(nonatomic, strong) UITabBarItem *tabBarItem;
@property(nonatomic) UIModalPresentationStyle modalPresentationStyle;
@property(nonatomic, readonly, strong) UINavigationItem *navigationItem;
@property(nonatomic, readonly, strong) UINavigationController *navigationController;
@property(nonatomic, readonly, strong) UITabBarController *tabBarController;
@property(nonatomic, readonly, weak) UIViewController *parentViewController;
@property(nonatomic, readonly) UIViewController *presentedViewController, *presentingViewController;
- (instancetype)initWithNibName:(NSString *)name bundle:(NSBundle *)bundle;
- (void)loadView;
- (void)viewDidLoad;
- (void)viewWillAppear:(BOOL)animated;
- (void)viewDidAppear:(BOOL)animated;
- (void)viewWillDisappear:(BOOL)animated;
- (void)viewDidDisappear:(BOOL)animated;
- (void)presentViewController:(UIViewController *)controller animated:(BOOL)animated completion:(void (^)(void))completion;
- (void)dismissViewControllerAnimated:(BOOL)animated completion:(void (^)(void))completion;
- (void)showViewController:(UIViewController *)controller sender:(id)sender;
- (void)performSegueWithIdentifier:(NSString *)identifier sender:(id)sender;
- (void)addChildViewController:(UIViewController *)child;
- (void)didMoveToParentViewController:(UIViewController *)parent;
- (void)removeFromParentViewController;
@end

@interface UINavigationController : UIViewController
@property(nonatomic, copy) NSArray<__kindof UIViewController *> *viewControllers;
@property(nonatomic, readonly, strong) UIViewController *topViewController, *visibleViewController;
- (instancetype)initWithRootViewController:(UIViewController *)controller;
- (void)pushViewController:(UIViewController *)controller animated:(BOOL)animated;
- (UIViewController *)popViewControllerAnimated:(BOOL)animated;
- (NSArray<__kindof UIViewController *> *)popToRootViewControllerAnimated:(BOOL)animated;
@end

@interface UITabBarController : UIViewController
@property(nonatomic, copy) NSArray<__kindof UIViewController *> *viewControllers;
@property(nonatomic, assign) __kindof UIViewController *selectedViewController;
@property(nonatomic) NSUInteger selectedIndex;
@end

@interface UITableViewController : UIViewController <UITableViewDelegate, UITableViewDataSource>
@property(nonatomic, strong) UITableView *tableView;
- (instancetype)initWithStyle:(UITableViewStyle)style;
@end

@interface UIImagePickerController : UINavigationController
@property(nonatomic) UIImagePickerControllerSourceType sourceType;
@end

@interface UIAlertAction : NSObject <NSCopying>
+ (instancetype)actionWithTitle:(NSString *)title
                          style:(UIAlertActionStyle)style
                        handler:(void (^)(UIAlertAction *action))handler;
@end

@interface UIAlertController : UIViewController
+ (instancetype)alertControllerWithTitle:(NSString *)title
                                 message:(NSString *)message
                          preferredStyle:(UIAlertControllerStyle)style;
- (void)addAction:(UIAlertAction *)action;
@end
