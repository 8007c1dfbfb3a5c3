// The app around each idiom. Its one button calls `tapped`, which the idiom's assembly defines.
#import <UIKit/UIKit.h>

void tapped(void);

static UIViewController *root;

@interface Right : UIViewController
@end
@implementation Right
@end

@interface Wrong : UIViewController
@end
@implementation Wrong
@end

@interface Root : UIViewController
@end
@implementation Root
- (void)viewDidLoad {
    root = self;
    UIButton *button = [UIButton new];
    [button setTitle:@"Go" forState:UIControlStateNormal];
    [button addTarget:self action:@selector(go) forControlEvents:UIControlEventTouchUpInside];
    [self.view addSubview:button];
}
- (void)go {
    tapped();
}
@end

void show(UIViewController *controller) {
    [root.navigationController pushViewController:controller animated:YES];
}

void show_class(Class kind) {
    show([kind new]);
}

void show_named(NSString *name) {
    show_class(NSClassFromString(name));
}

void add_item(UIBarButtonItem *item) {
    root.navigationItem.rightBarButtonItem = item;
}
