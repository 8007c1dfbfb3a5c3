#import "Gallery.h"

id action(NSString *title) {
    return [APPLE(UIAction) actionWithTitle:title image:nil identifier:nil handler:^(id action) { SAY(@"Chose %@", title); }];
}

UITableViewCell *row(UITableView *table, NSString *text) {
    UITableViewCell *cell = [table dequeueReusableCellWithIdentifier:@"row"]
        ?: [[UITableViewCell alloc] initWithStyle:UITableViewCellStyleDefault reuseIdentifier:@"row"];
    cell.textLabel.text = text;
    return cell;
}

NSIndexPath *path(NSInteger row) { return [NSIndexPath indexPathForRow:row inSection:0]; }

@implementation Screen {
    CGFloat _used;
}
+ (void)say:(NSString *)text {
    static UILabel *said;
    said = said ?: [[UILabel alloc] initWithFrame:CGRectMake(20, 20, 350, 26)];
    said.text = text;
    [UIApplication.sharedApplication.delegate.window addSubview:said];
}
- (void)loadView {
    [super loadView];
    self.view.backgroundColor = UIColor.whiteColor;
}
- (id)put:(UIView *)view height:(CGFloat)height {
    view.frame = CGRectMake(0, 100 + _used, self.view.bounds.size.width, height);
    _used += height;
    [self.view addSubview:view];
    return view;
}
- (UILabel *)label:(NSString *)text {
    UILabel *label = [self put:[UILabel new] height:44];
    label.text = text;
    return label;
}
- (UITextField *)field:(NSString *)placeholder {
    UITextField *field = [self put:[UITextField new] height:44];
    field.placeholder = placeholder;
    return field;
}
- (id)button:(NSString *)title does:(void (^)(void))action {
    UIButton *button = [self put:[UIButton buttonWithType:UIButtonTypeSystem] height:44];
    [button setTitle:title forState:UIControlStateNormal];
    if (action) {
        [button addAction:[UIAction actionWithHandler:^(UIAction *sender) { action(); }]
            forControlEvents:UIControlEventTouchUpInside];
    }
    return button;
}
- (id)fillWith:(UITableView *)list {
    list.dataSource = (id)self;
    list.delegate = (id)self;
    return [self put:list height:self.view.bounds.size.height - 134 - _used];
}
- (id)table:(UITableViewStyle)style {
    return [self fillWith:[[UITableView alloc] initWithFrame:CGRectZero style:style]];
}
- (id)collection:(id)layout {
    UICollectionView *list = [[UICollectionView alloc] initWithFrame:CGRectZero collectionViewLayout:layout];
    [list registerClass:APPLE(UICollectionViewListCell) forCellWithReuseIdentifier:@"item"];
    return [self fillWith:(id)list];
}
@end

@interface AppDelegate : UIResponder <UIApplicationDelegate>
@property(nonatomic, strong) UIWindow *window;
@end

@implementation AppDelegate
- (BOOL)application:(UIApplication *)application didFinishLaunchingWithOptions:(NSDictionary *)options {
    Class screen = NSClassFromString(NSProcessInfo.processInfo.environment[@"SCREEN"] ?: @"Screen");
    self.window = [[UIWindow alloc] initWithFrame:UIScreen.mainScreen.bounds];
    self.window.rootViewController = [[UINavigationController alloc] initWithRootViewController:[screen new]];
    [self.window makeKeyAndVisible];
    return YES;
}
- (BOOL)application:(UIApplication *)application continueUserActivity:(id)activity restorationHandler:(id)handler {
    SAY(@"Opened %@", [activity webpageURL].absoluteString);
    return YES;
}
@end

int main(int argc, char *argv[]) {
    return UIApplicationMain(argc, argv, nil, NSStringFromClass(AppDelegate.class));
}
