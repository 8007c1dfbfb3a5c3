// Launch, the tabs and the shop://product/NUMBER link.
#import "Screens.h"

@implementation ShopTabBarController

- (void)viewDidLoad {
    [super viewDidLoad];
    self.viewControllers = @[
        [self tabWithRoot:[CatalogViewController new] title:@"Shop"],
        [self tabWithRoot:[CartViewController new] title:@"Cart"],
        [self tabWithRoot:[AccountViewController new] title:@"Account"],
    ];
}

- (UINavigationController *)tabWithRoot:(UIViewController *)root title:(NSString *)title {
    UINavigationController *navigation = [[UINavigationController alloc] initWithRootViewController:root];
    navigation.tabBarItem = [[UITabBarItem alloc] initWithTitle:title image:nil tag:0];
    return navigation;
}

@end

@interface AppDelegate : UIResponder <UIApplicationDelegate>
@property(nonatomic, strong) UIWindow *window;
@end

@implementation AppDelegate

- (BOOL)application:(UIApplication *)application didFinishLaunchingWithOptions:(NSDictionary *)options {
    self.window = [[UIWindow alloc] initWithFrame:UIScreen.mainScreen.bounds];
    self.window.rootViewController = [ShopTabBarController new];
    [self.window makeKeyAndVisible];
    return YES;
}

- (BOOL)application:(UIApplication *)application openURL:(NSURL *)URL options:(NSDictionary *)options {
    NSUInteger number = URL.lastPathComponent.integerValue;
    if (![URL.host isEqualToString:@"product"] || number >= Product.all.count) {
        return NO;
    }
    UITabBarController *tabs = (UITabBarController *)self.window.rootViewController;
    UINavigationController *navigation = tabs.selectedViewController;
    [navigation pushViewController:[[ProductViewController alloc] initWithProduct:Product.all[number]] animated:YES];
    return YES;
}

@end

int main(int argc, char *argv[]) {
    @autoreleasepool {
        return UIApplicationMain(argc, argv, nil, NSStringFromClass(AppDelegate.class));
    }
}
