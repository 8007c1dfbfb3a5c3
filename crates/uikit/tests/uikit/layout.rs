//! Frames from autoresizing, constraints and stack views, on a screen of 390 by 844 points.

use cydios_core::ui::Rect;
use cydios_device::Device;

use super::phone::Phone;

/// `code` runs in `viewDidLoad`, where `a` and `b` are labels that constraints place.
fn laying_out(code: &str) -> Phone {
    Phone::running(&format!(
        r#"@implementation Root
        - (UILabel *)label:(NSString *)name {{
            UILabel *label = [UILabel new];
            label.accessibilityIdentifier = name;
            label.translatesAutoresizingMaskIntoConstraints = NO;
            [self.view addSubview:label];
            return label;
        }}
        - (void)viewDidLoad {{ UILabel *a = [self label:@"a"], *b = [self label:@"b"]; (void)b; {code} }} @end"#
    ))
}

#[test]
fn the_safe_area_lies_between_the_navigation_bar_and_the_home_indicator() {
    let mut phone = laying_out(
        "UILayoutGuide *safe = self.view.safeAreaLayoutGuide;
        [NSLayoutConstraint activateConstraints:@[
            [a.topAnchor constraintEqualToAnchor:safe.topAnchor], [a.bottomAnchor constraintEqualToAnchor:safe.bottomAnchor],
            [a.leadingAnchor constraintEqualToAnchor:safe.leadingAnchor constant:10], [a.widthAnchor constraintEqualToConstant:50]]];",
    );
    assert_eq!(phone.frame("a"), Rect::new(10.0, 91.0, 50.0, 719.0));
}

#[test]
fn visual_formats_take_metrics_relations_and_priorities() {
    let mut phone = laying_out(
        r#"NSDictionary *views = @{@"a": a, @"b": b};
        for (NSString *format in @[@"H:|-gap-[a(>=100,300@500)]-[b(>=172)]|", @"V:|-200-[a(30)]-(5)-[b(==a)]"])
            [self.view addConstraints:[NSLayoutConstraint constraintsWithVisualFormat:format options:0 metrics:@{@"gap": @10} views:views]];"#,
    );
    assert_eq!(phone.frame("a"), Rect::new(10.0, 200.0, 200.0, 30.0));
    assert_eq!(phone.frame("b"), Rect::new(218.0, 235.0, 172.0, 30.0));
}

#[test]
fn a_stack_wraps_text_and_leaves_out_what_is_hidden() {
    let mut phone = laying_out(
        r#"UILabel *gone = [self label:@"gone"];
        a.text = @"one two three four";
        a.numberOfLines = 0;
        b.text = gone.text = @"x";
        gone.hidden = YES;
        UIStackView *stack = [[UIStackView alloc] initWithArrangedSubviews:@[a, gone, b]];
        stack.axis = UILayoutConstraintAxisVertical;
        stack.spacing = 9;
        stack.translatesAutoresizingMaskIntoConstraints = NO;
        [self.view addSubview:stack];
        [NSLayoutConstraint activateConstraints:@[[stack.topAnchor constraintEqualToAnchor:self.view.topAnchor constant:100],
            [stack.centerXAnchor constraintEqualToAnchor:self.view.centerXAnchor], [stack.widthAnchor constraintEqualToConstant:90]]];"#,
    );
    assert_eq!(phone.frame("a"), Rect::new(150.0, 100.0, 90.0, 41.0));
    assert_eq!(phone.frame("b"), Rect::new(150.0, 150.0, 90.0, 21.0));
}

#[test]
fn constraints_inside_a_scroll_view_size_its_content() {
    let mut phone = laying_out(
        r#"UIScrollView *scroll = [[UIScrollView alloc] initWithFrame:CGRectMake(0, 100, 390, 400)];
        [self.view addSubview:scroll];
        [scroll addSubview:a];
        for (NSString *format in @[@"H:|[a(390)]|", @"V:|[a(1000)]|"])
            [scroll addConstraints:[NSLayoutConstraint constraintsWithVisualFormat:format options:0 metrics:nil views:@{@"a": a}]];"#,
    );
    let scroll = phone.screen().places.iter().find_map(|place| place.scroll).unwrap();
    assert_eq!((scroll.most.x, scroll.most.y), (0.0, 600.0));
}

#[test]
fn a_flexible_view_follows_its_superview() {
    let mut phone = laying_out(
        "UIView *box = [[UIView alloc] initWithFrame:CGRectMake(0, 100, 100, 100)];
        a.translatesAutoresizingMaskIntoConstraints = YES;
        a.frame = CGRectMake(10, 10, 80, 20);
        a.autoresizingMask = UIViewAutoresizingFlexibleWidth;
        [box addSubview:a];
        [self.view addSubview:box];
        box.frame = CGRectMake(0, 100, 300, 300);",
    );
    assert_eq!(phone.frame("a"), Rect::new(10.0, 110.0, 280.0, 20.0));
}

#[test]
fn a_control_that_an_ambiguous_layout_leaves_with_no_size_is_a_gap() {
    let mut phone = laying_out(
        r#"UIControl *control = [UIControl new];
        control.translatesAutoresizingMaskIntoConstraints = NO;
        [self.view addSubview:control];
        [control.topAnchor constraintEqualToAnchor:a.topAnchor].active = YES;"#,
    );
    phone.screen();
    let gaps = phone.device.take_trace().gaps;
    assert!(gaps.iter().any(|gap| gap.api.contains("ambiguous") && !gap.inert), "{gaps:?}");
}
