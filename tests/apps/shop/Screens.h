// Every screen of the shop.
#import <UIKit/UIKit.h>

#import "Model.h"

/// Lays its subclass's widgets out in one column.
@interface FormViewController : UIViewController
@property(nonatomic, readonly) UIStackView *column;
- (UILabel *)addLabel:(NSString *)text;
- (UIButton *)addButton:(NSString *)title action:(SEL)action;
- (UITextField *)addField:(NSString *)placeholder;
- (UISwitch *)addSwitch:(NSString *)title identifier:(NSString *)identifier action:(SEL)action;
@end

@interface UIViewController (Alerts)
- (void)showAlert:(NSString *)title;
@end

@interface ShopTabBarController : UITabBarController
@end

// Browsing.m

@interface CatalogViewController : UITableViewController
@end

@interface FilterViewController : FormViewController
@end

@interface ProductViewController : FormViewController
- (instancetype)initWithProduct:(Product *)product;
@end

@interface ReviewsViewController : FormViewController
@property(nonatomic, strong) Product *product;
@end

// Buying.m

@interface CartViewController : UIViewController
@end

@interface CheckoutViewController : FormViewController
@end

@interface ConfirmationViewController : FormViewController
@end

// Account.m

@interface AccountViewController : UITableViewController
@end

@interface LoginViewController : FormViewController
@end

@interface OrdersViewController : FormViewController
@end

@interface SettingsViewController : FormViewController
@end

// Personal.m

@interface StoresViewController : FormViewController
@end

@interface InviteViewController : FormViewController
@end

@interface OffersViewController : FormViewController
@end

// Information.m

@interface HelpViewController : UIViewController
@end

@interface TermsViewController : FormViewController
@end

@interface AboutViewController : FormViewController
@end
