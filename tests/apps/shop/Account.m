// The Account tab: a menu, the login, and the settings with their crash.
#import "Screens.h"

typedef NS_ENUM(NSInteger, AccountRow) {
    AccountRowOrders,
    AccountRowStores,
    AccountRowInvite,
    AccountRowOffers,
    AccountRowSettings,
    AccountRowHelp,
};

@interface AccountViewController ()
@property(nonatomic, copy) NSArray<NSString *> *titles;
@end

@implementation AccountViewController

- (void)viewDidLoad {
    [super viewDidLoad];
    self.navigationItem.title = @"Your account";
    self.titles = @[ @"Orders", @"Stores", @"Invite friends", @"Offers", @"Settings", @"Get help" ];
    [self.tableView registerClass:UITableViewCell.class forCellReuseIdentifier:@"menu"];
}

- (NSInteger)tableView:(UITableView *)tableView numberOfRowsInSection:(NSInteger)section {
    return self.titles.count;
}

- (UITableViewCell *)tableView:(UITableView *)tableView cellForRowAtIndexPath:(NSIndexPath *)indexPath {
    UITableViewCell *cell = [tableView dequeueReusableCellWithIdentifier:@"menu" forIndexPath:indexPath];
    cell.textLabel.text = self.titles[indexPath.row];
    return cell;
}

- (void)tableView:(UITableView *)tableView didSelectRowAtIndexPath:(NSIndexPath *)indexPath {
    [tableView deselectRowAtIndexPath:indexPath animated:YES];
    UIViewController *next;
    switch ((AccountRow)indexPath.row) {
    case AccountRowOrders:
        next = [LoginViewController new];
        break;
    case AccountRowStores:
        next = [StoresViewController new];
        break;
    case AccountRowInvite:
        next = [InviteViewController new];
        break;
    case AccountRowOffers:
        next = [OffersViewController new];
        break;
    case AccountRowSettings:
        next = [SettingsViewController new];
        break;
    case AccountRowHelp:
        next = [HelpViewController new];
        break;
    }
    [self.navigationController pushViewController:next animated:YES];
}

@end

@implementation LoginViewController {
    UITextField *_email;
    UITextField *_password;
}

- (void)viewDidLoad {
    [super viewDidLoad];
    self.title = @"Welcome back";
    _email = [self addField:@"Email"];
    _email.keyboardType = UIKeyboardTypeEmailAddress;
    _password = [self addField:@"Password"];
    _password.secureTextEntry = YES;
    [self addButton:@"Log in" action:@selector(logIn:)];
}

- (void)logIn:(id)sender {
    [self.view endEditing:YES];
    if (![_email.text containsString:@"@"] || ![_password.text isEqualToString:@"opensesame"]) {
        [self showAlert:@"Wrong email or password"];
        return;
    }
    [NSUserDefaults.standardUserDefaults setObject:_email.text forKey:@"email"];
    [self.navigationController pushViewController:[OrdersViewController new] animated:YES];
}

@end

@implementation OrdersViewController

- (void)viewDidLoad {
    [super viewDidLoad];
    self.title = @"Your orders";
    NSString *email = [NSUserDefaults.standardUserDefaults stringForKey:@"email"];
    [self addLabel:[NSString stringWithFormat:@"Logged in as %@", email]];
    [self addLabel:@"No orders yet"];
}

@end

@implementation SettingsViewController

- (void)viewDidLoad {
    [super viewDidLoad];
    self.title = @"Your settings";
    UISwitch *newsletter = [self addSwitch:@"Newsletter" identifier:@"newsletter" action:@selector(newsletterChanged:)];
    newsletter.on = [NSUserDefaults.standardUserDefaults boolForKey:@"newsletter"];
    [self addButton:@"About" action:@selector(showAbout:)];
    [self addButton:@"Export data" action:@selector(exportData:)];
}

- (void)newsletterChanged:(UISwitch *)sender {
    [NSUserDefaults.standardUserDefaults setBool:sender.on forKey:@"newsletter"];
}

- (void)showAbout:(id)sender {
    [self.navigationController pushViewController:[AboutViewController new] animated:YES];
}

/// The shop's own crash: it reads one past the end.
- (void)exportData:(id)sender {
    NSArray<NSString *> *formats = @[ @"CSV", @"JSON" ];
    [self showAlert:[@"Exported as " stringByAppendingString:formats[formats.count]]];
}

@end
