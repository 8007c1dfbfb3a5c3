// The methods that the gallery sends to an `id`, of classes that the SDK's headers leave out.
#import <UIKit/UIKit.h>

@protocol Undeclared
// Views
- (void)animateWithDuration:(NSTimeInterval)duration delay:(NSTimeInterval)delay options:(NSUInteger)options
                 animations:(void (^)(void))animations completion:(void (^)(BOOL finished))completion;
- (void)addInteraction:(id)interaction;
- (id)initWithDelegate:(id)delegate;
- (void)setConfiguration:(id)configuration;
- (id)filledButtonConfiguration;
- (void)setClearButtonMode:(NSInteger)mode;
- (id)traitCollection;
- (NSInteger)horizontalSizeClass;
- (NSURL *)webpageURL;
// Menus
- (id)actionWithTitle:(NSString *)title image:(id)image identifier:(id)identifier handler:(void (^)(id action))handler;
- (id)menuWithTitle:(NSString *)title children:(NSArray *)children;
- (id)elementWithUncachedProvider:(void (^)(void (^provide)(NSArray *elements)))provider;
- (id)configurationWithIdentifier:(id)identifier previewProvider:(id)preview actionProvider:(id (^)(NSArray *suggested))actions;
- (void)setAttributes:(NSUInteger)attributes;
- (void)setMenu:(id)menu;
- (void)setShowsMenuAsPrimaryAction:(BOOL)shows;
// Sheets
- (id)sheetPresentationController;
- (id)mediumDetent;
- (id)largeDetent;
- (void)setDetents:(NSArray *)detents;
- (NSString *)selectedDetentIdentifier;
- (void)setModalInPresentation:(BOOL)isModal;
// Lists
- (void)performBatchUpdates:(void (^)(void))updates completion:(void (^)(BOOL finished))completion;
- (void)insertRowsAtIndexPaths:(NSArray *)paths withRowAnimation:(NSInteger)animation;
- (void)deleteRowsAtIndexPaths:(NSArray *)paths withRowAnimation:(NSInteger)animation;
- (void)reloadRowsAtIndexPaths:(NSArray *)paths withRowAnimation:(NSInteger)animation;
- (void)deleteItemsAtIndexPaths:(NSArray *)paths;
- (id)contextualActionWithStyle:(NSInteger)style title:(NSString *)title
                        handler:(void (^)(id action, id view, void (^done)(BOOL)))handler;
- (id)configurationWithActions:(NSArray *)actions;
- (id)defaultContentConfiguration;
- (void)setSecondaryText:(NSString *)text;
- (void)setContentConfiguration:(id)configuration;
- (id)emptyConfiguration;
- (void)setContentUnavailableConfiguration:(id)configuration;
// Compositional layouts
- (id)fractionalWidthDimension:(CGFloat)fraction;
- (id)absoluteDimension:(CGFloat)points;
- (id)sizeWithWidthDimension:(id)width heightDimension:(id)height;
- (id)itemWithLayoutSize:(id)size;
- (id)horizontalGroupWithLayoutSize:(id)size subitems:(NSArray *)items;
- (id)sectionWithGroup:(id)group;
- (void)setOrthogonalScrollingBehavior:(NSInteger)behavior;
- (id)initWithSectionProvider:(id (^)(NSInteger section, id environment))provider;
- (id)initWithAppearance:(NSInteger)appearance;
- (id)layoutWithListConfiguration:(id)configuration;
- (void)setTrailingSwipeActionsConfigurationProvider:(id (^)(NSIndexPath *path))provider;
// Web views
- (id)loadHTMLString:(NSString *)html baseURL:(NSURL *)base;
- (void)setNavigationDelegate:(id)delegate;
- (id)goBack;
@end
