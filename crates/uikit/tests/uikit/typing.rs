//! Fields, the keyboard, pickers and links.

use cydios_core::ui::Role;
use cydios_device::Input;

use super::phone::Phone;

#[test]
fn keys_go_through_the_delegate_and_the_keyboard_covers_what_is_under_it() {
    let mut phone = Phone::running(
        r#"@implementation Root
        - (void)viewDidLoad {
            UITextField *field = [[UITextField alloc] initWithFrame:CGRectMake(20, 100, 200, 30)];
            field.accessibilityIdentifier = @"code";
            field.secureTextEntry = YES;
            field.delegate = (id)self;
            [self.view addSubview:field];
            button(self, @"Low", 700, @selector(press));
        }
        - (BOOL)textField:(id)field shouldChangeCharactersInRange:(NSRange)range replacementString:(NSString *)text { return ![text isEqual:@"x"]; }
        - (BOOL)textFieldShouldReturn:(UITextField *)field { say(field.text); return [field resignFirstResponder]; }
        - (void)press { say(@"pressed"); } @end"#,
    );
    phone.tap("code");
    phone.send(Input::Keys("1x23\u{8}".into()));
    phone.tap("Low");
    let screen = phone.screen();
    let field = screen.widgets.iter().find(|widget| widget.role == Role::SecureField).unwrap();
    assert_eq!(field.value.value().unwrap(), "••");
    assert!(screen.keyboard.is_some());
    phone.send(Input::Keys("\n".into()));
    phone.tap("Low");
    assert_eq!((phone.heard().as_str(), phone.screen().keyboard), ("12 pressed", None));
}

#[test]
fn a_picker_turns_to_a_title() {
    let mut phone = Phone::running(
        r#"@implementation Root
        - (void)viewDidLoad {
            UIPickerView *picker = [[UIPickerView alloc] initWithFrame:CGRectMake(0, 100, 390, 216)];
            picker.accessibilityIdentifier = @"size";
            picker.dataSource = (id)self;
            picker.delegate = (id)self;
            [self.view addSubview:picker];
        }
        - (NSInteger)numberOfComponentsInPickerView:(id)picker { return 1; }
        - (NSInteger)pickerView:(id)picker numberOfRowsInComponent:(NSInteger)wheel { return 2; }
        - (NSString *)pickerView:(id)picker titleForRow:(NSInteger)row forComponent:(NSInteger)wheel { return row ? @"Large" : @"Small"; }
        - (void)pickerView:(id)picker didSelectRow:(NSInteger)row inComponent:(NSInteger)wheel { say(row ? @"1" : @"0"); } @end"#,
    );
    let at = phone.frame("size").center();
    phone.send(Input::Adjust { at, value: "Large".into() });
    assert_eq!(phone.heard(), "1");
}

#[test]
fn a_link_in_text_asks_the_delegate_and_then_leaves_the_app() {
    let mut phone = Phone::running(
        r#"@interface NSObject (Attributed)
        - (id)initWithString:(NSString *)text;
        - (void)addAttribute:(NSString *)name value:(id)value range:(NSRange)range; @end
        extern NSString *const NSLinkAttributeName;
        @implementation Root
        - (void)viewDidLoad {
            id text = [(NSObject *)[NSClassFromString(@"NSMutableAttributedString") alloc] initWithString:@"Read the terms first"];
            [text addAttribute:NSLinkAttributeName value:@"https://example.com/terms" range:(NSRange){9, 5}];
            UITextView *view = [[UITextView alloc] initWithFrame:CGRectMake(0, 100, 390, 100)];
            view.attributedText = text;
            view.editable = NO;
            view.delegate = self;
            [self.view addSubview:view];
        }
        - (BOOL)textView:(id)view shouldInteractWithURL:(NSURL *)url inRange:(NSRange)range interaction:(NSInteger)how { say(@"asked"); return YES; }
        @end"#,
    );
    phone.tap("Read the terms first");
    assert_eq!(phone.heard(), "");
    phone.tap("terms");
    assert_eq!(phone.heard(), "asked");
    assert_eq!(phone.screen().left_for.as_deref(), Some("https://example.com/terms"));
    phone.send(Input::Activate);
    assert!(phone.sees("terms"));
}
