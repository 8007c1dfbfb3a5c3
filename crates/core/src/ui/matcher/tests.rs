//! One small form, and what each locator means on it.

use super::{Found, Purpose, find};
use crate::ui::{Fact, Key, Locator, Pattern, Rect, Role, Row, Widget};

fn widget(role: Role, text: Option<&str>, y: f64) -> Widget {
    Widget {
        role,
        text: Fact::seen(text.map(String::from)),
        id: Fact::Absent,
        placeholder: Fact::Absent,
        near: Fact::Absent,
        value: Fact::Absent,
        frame: Some(Rect::new(0.0, y, 100.0, 20.0)),
        ..Widget::default()
    }
}

fn form() -> Vec<Widget> {
    let is = |text: &str| Fact::Is(text.to_owned());
    let cell =
        |row, y| Widget { row: Fact::Is(Row { section: 0, row }), ..widget(Role::Cell, None, y) };
    let inside = |parent, widget| Widget { parent: Some(parent), ..widget };
    vec![
        /* 0 */ widget(Role::Label, Some("Login"), 0.0),
        /* 1 */ widget(Role::Label, Some("Email"), 30.0),
        /* 2 */
        Widget { near: is("Email"), value: is("a@b"), ..widget(Role::Field, None, 60.0) },
        /* 3 */ Widget { placeholder: is("Email"), ..widget(Role::Field, None, 90.0) },
        /* 4 */
        Widget { id: is("price[0] $"), ..widget(Role::Button, Some("Login"), 120.0) },
        /* 5 */ cell(0, 400.0),
        /* 6 */ inside(5, widget(Role::Label, Some("Tea"), 400.0)),
        /* 7 */ inside(5, widget(Role::Button, Some("Buy"), 400.0)),
        /* 8 */ cell(1, 300.0),
        /* 9 */ inside(8, widget(Role::Label, Some("Coffee"), 300.0)),
        /* 10 */ inside(8, widget(Role::Button, Some("Buy"), 300.0)),
    ]
}

#[track_caller]
fn check(locator: Locator, purpose: Purpose, expected: Found) {
    assert_eq!(find(&locator, &form(), purpose), expected, "{locator}");
}

#[test]
fn a_tap_prefers_a_control_and_falls_back_to_a_label() {
    check(Locator::named("Login"), Purpose::Tap, Found::One(4));
    check(Locator::named("Tea"), Purpose::Tap, Found::One(6));
    check(Locator::named("Log"), Purpose::Tap, Found::Nothing);
}

#[test]
fn a_field_goes_by_its_placeholder_before_a_label() {
    check(Locator::named("Email"), Purpose::Type, Found::One(3));
    check(
        Locator { near: Some("Email".into()), ..Locator::default() },
        Purpose::Type,
        Found::One(2),
    );
}

#[test]
fn a_fields_contents_can_be_seen_but_do_not_name_it() {
    check(Locator::named("a@b"), Purpose::See, Found::One(2));
    check(Locator::named("a@b"), Purpose::Type, Found::Nothing);
}

#[test]
fn names_are_literal_and_patterns_have_their_own_key() {
    check(Locator::named("price[0] $"), Purpose::Tap, Found::One(4));
    check(Locator::named("T.a"), Purpose::See, Found::Nothing);
    let matches = Pattern::new("^T.a$").ok();
    check(Locator { matches, ..Locator::default() }, Purpose::See, Found::One(6));
}

#[test]
fn alike_widgets_are_told_apart_by_their_place() {
    let buy = || Locator::named("Buy");
    check(buy(), Purpose::Tap, Found::Many(vec![7, 10]));
    check(Locator { within: Some("Tea".into()), ..buy() }, Purpose::Tap, Found::One(7));
    check(Locator { near: Some("Tea".into()), ..buy() }, Purpose::Tap, Found::One(7));
    check(Locator { below: Some("Email".into()), ..buy() }, Purpose::Tap, Found::One(10));
    check(Locator { row: Some(1), ..buy() }, Purpose::Tap, Found::One(10));
    check(Locator { index: Some(0), ..buy() }, Purpose::Tap, Found::One(10));
    check(Locator { index: Some(2), ..buy() }, Purpose::Tap, Found::Nothing);
    check(Locator { row: Some(1), ..Locator::default() }, Purpose::Tap, Found::One(8));
}

#[test]
fn a_key_that_cannot_be_seen_is_not_ignored() {
    let locator = Locator { outlet: Some("login".into()), ..Locator::named("Login") };
    check(locator, Purpose::Tap, Found::Unknown(vec![Key::Outlet]));
}
