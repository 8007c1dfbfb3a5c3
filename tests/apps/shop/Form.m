// What most screens are built from.
#import "Screens.h"

@implementation FormViewController

- (void)viewDidLoad {
    [super viewDidLoad];
    self.view.backgroundColor = UIColor.systemBackgroundColor;
    _column = [UIStackView new];
    _column.axis = UILayoutConstraintAxisVertical;
    _column.spacing = 12;
    _column.translatesAutoresizingMaskIntoConstraints = NO;
    [self.view addSubview:_column];
    UILayoutGuide *safeArea = self.view.safeAreaLayoutGuide;
    [NSLayoutConstraint activateConstraints:@[
        [_column.topAnchor constraintEqualToAnchor:safeArea.topAnchor constant:16],
        [_column.leadingAnchor constraintEqualToAnchor:safeArea.leadingAnchor constant:16],
        [_column.trailingAnchor constraintEqualToAnchor:safeArea.trailingAnchor constant:-16],
    ]];
}

- (UILabel *)addLabel:(NSString *)text {
    UILabel *label = [UILabel new];
    label.text = text;
    label.numberOfLines = 0;
    [self.column addArrangedSubview:label];
    return label;
}

- (UIButton *)addButton:(NSString *)title action:(SEL)action {
    UIButton *button = [UIButton buttonWithType:UIButtonTypeSystem];
    [button setTitle:title forState:UIControlStateNormal];
    [button addTarget:self action:action forControlEvents:UIControlEventTouchUpInside];
    [self.column addArrangedSubview:button];
    return button;
}

- (UITextField *)addField:(NSString *)placeholder {
    UITextField *field = [UITextField new];
    field.placeholder = placeholder;
    [field.heightAnchor constraintEqualToConstant:44].active = YES;
    [self.column addArrangedSubview:field];
    return field;
}

- (UISwitch *)addSwitch:(NSString *)title identifier:(NSString *)identifier action:(SEL)action {
    UILabel *label = [UILabel new];
    label.text = title;
    UISwitch *toggle = [UISwitch new];
    toggle.accessibilityIdentifier = identifier;
    [toggle addTarget:self action:action forControlEvents:UIControlEventValueChanged];
    [self.column addArrangedSubview:[[UIStackView alloc] initWithArrangedSubviews:@[ label, toggle ]]];
    return toggle;
}

@end

@implementation UIViewController (Alerts)

- (void)showAlert:(NSString *)title {
    UIAlertController *alert = [UIAlertController alertControllerWithTitle:title
                                                                   message:nil
                                                            preferredStyle:UIAlertControllerStyleAlert];
    [alert addAction:[UIAlertAction actionWithTitle:@"OK" style:UIAlertActionStyleDefault handler:nil]];
    [self presentViewController:alert animated:YES completion:nil];
}

@end
