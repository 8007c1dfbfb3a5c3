// Text, fields, pickers and web pages.
#import "Gallery.h"

SCREEN(Texts)
- (void)viewDidLoad {
    for (NSString *text in @[ @"9:41\u202fAM", @"12,50\u00a0\u20ac", @"Start\nyour trial" ]) [self label:text];
    [[self button:@"Send" does:^{ SAY(@"Sent"); }] setAccessibilityLabel:@"Post the message"];
    [[self button:nil does:^{ SAY(@"Shared"); }] setImage:[UIImage systemImageNamed:@"paperplane"] forState:UIControlStateNormal];
}
@end

// Each box passes the focus on.
SCREEN(Code, NSMutableArray<UITextField *> *_boxes)
- (void)viewDidLoad {
    _boxes = [NSMutableArray array];
    for (int at = 1; at <= 4; at++) {
        [_boxes addObject:[self field:[NSString stringWithFormat:@"Digit %d", at]]];
        [_boxes.lastObject addTarget:self action:@selector(changed:) forControlEvents:UIControlEventEditingChanged];
    }
}
- (void)changed:(UITextField *)box {
    if (box == _boxes.lastObject) SAY(@"Code %@", [[_boxes valueForKey:@"text"] componentsJoinedByString:@""]);
    else [_boxes[[_boxes indexOfObject:box] + 1] becomeFirstResponder];
}
@end

@protocol UIKeyInput
@end

@interface Pad : UIView <UIKeyInput>
@property(copy) NSString *digits;
@end

@implementation Pad
- (BOOL)canBecomeFirstResponder { return YES; }
- (BOOL)hasText { return self.digits.length > 0; }
- (void)insertText:(NSString *)text { SAY(@"Got %@", self.digits = [self.digits ?: @"" stringByAppendingString:text]); }
- (void)deleteBackward { self.digits = nil; }
@end

SCREEN(Fields)
- (void)viewDidLoad {
    Pad *pad = [self put:[Pad new] height:44];
    [self button:@"Enter the PIN" does:^{ [pad becomeFirstResponder]; }];
    [(id)[self field:@"Search"] setClearButtonMode:1];
    [[self field:@"Card"] addTarget:self action:@selector(group:) forControlEvents:UIControlEventEditingChanged];
}
- (void)group:(UITextField *)card {
    if (card.text.length == 4) card.text = [card.text stringByAppendingString:@"-"];
}
@end

SCREEN(Pickers)
- (void)viewDidLoad {
    UIDatePicker *date = [self put:[UIDatePicker new] height:216];
    date.accessibilityIdentifier = @"when";
    [date addTarget:self action:@selector(changed:) forControlEvents:UIControlEventValueChanged];
    UIPickerView *expiry = [self put:[UIPickerView new] height:216];
    expiry.accessibilityIdentifier = @"expiry";
    expiry.dataSource = (id)self;
    expiry.delegate = (id)self;
}
- (void)changed:(UIDatePicker *)picker { SAY(@"At %.0f", picker.date.timeIntervalSince1970); }
- (NSInteger)numberOfComponentsInPickerView:(id)picker { return 2; }
- (NSInteger)pickerView:(id)picker numberOfRowsInComponent:(NSInteger)wheel { return 12; }
- (NSString *)pickerView:(id)picker titleForRow:(NSInteger)row forComponent:(NSInteger)wheel {
    return [NSString stringWithFormat:@"%ld", row + 1];
}
- (NSString *)pickerView:(id)picker accessibilityLabelForComponent:(NSInteger)wheel { return wheel ? @"Day" : @"Month"; }
- (void)pickerView:(id)picker didSelectRow:(NSInteger)row inComponent:(NSInteger)wheel { SAY(@"Wheel %ld at %ld", wheel, row); }
@end

SCREEN(Web)
- (void)viewDidLoad {
    id web = NEW(WKWebView);
    [self button:@"Previous" does:^{ [web goBack]; }];
    [[self put:web height:400] setNavigationDelegate:self];
    [web loadHTMLString:@"<h1>Fish &amp; chips</h1><p hidden>Secret</p>"
                         "<p><a href=terms>Terms</a></p><p><a href=app://close>Close</a></p>"
                         "<form action=find><input name=q placeholder=Query><input type=submit value=Find></form>"
                baseURL:[NSURL URLWithString:@"https://example.com/"]];
}
- (void)webView:(id)web decidePolicyForNavigationAction:(id)action decisionHandler:(void (^)(NSInteger))decide {
    NSString *address = [action valueForKeyPath:@"request.URL.absoluteString"];
    if ([address hasPrefix:@"app:"]) SAY(@"Caught %@", address);
    decide(![address hasPrefix:@"app:"]);
}
- (void)webView:(id)web didFailProvisionalNavigation:(id)navigation withError:(NSError *)error { SAY(@"Failed"); }
@end
