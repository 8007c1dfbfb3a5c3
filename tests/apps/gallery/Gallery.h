// A screen for each part of UIKit that the plans beside this file try. $SCREEN names the one to show.
#import "Undeclared.h"

#define APPLE(name) ((id)NSClassFromString(@#name))
#define NEW(name) ((id)[NSClassFromString(@#name) new])
#define SAY(...) [Screen say:[NSString stringWithFormat:__VA_ARGS__]]
#define AFTER(seconds, ...) \
    dispatch_after(dispatch_time(DISPATCH_TIME_NOW, (seconds) * NSEC_PER_SEC), dispatch_get_main_queue(), ^{ __VA_ARGS__; })
// Declares a screen, and opens its implementation.
#define SCREEN(name, ...) @interface name : Screen { __VA_ARGS__; } @end @implementation name

@interface Screen : UIViewController
// Shows a text at the top of the window, in place of the last.
+ (void)say:(NSString *)text;
// Each of these adds a view below the last.
- (id)put:(UIView *)view height:(CGFloat)height;
- (UILabel *)label:(NSString *)text;
- (UITextField *)field:(NSString *)placeholder;
- (id)button:(NSString *)title does:(void (^)(void))action;
// These fill the rest of the screen, which is their data source and delegate.
- (id)table:(UITableViewStyle)style;
- (id)collection:(id)layout;
@end

// An action that says its title.
id action(NSString *title);
UITableViewCell *row(UITableView *table, NSString *text);
NSIndexPath *path(NSInteger row);
