//! The paths, locators and signatures that a model gives.

use cydios_core::model::{Gesture, Model, TriggerKind};
use cydios_core::ui::{Direction, Fact, Purpose, Role, Row, ScreenId, Widget};
use cydios_plan::plan::Plan;
use cydios_plan::planner::locate;

use super::models::{add, compiled, fresh, model, names, paths, screen};
use super::yaml;

#[track_caller]
fn check(model: &Model, target: &str, expected: &[&str]) {
    assert_eq!(paths(fresh(model).plan(), target), expected);
}

#[test]
fn a_new_plan_is_ordered_by_shortest_path_and_each_test_ends_with_a_snapshot() {
    let mut model =
        model("CartVC push CheckoutVC Check out; launch HomeVC; HomeVC push CartVC Cart");
    screen(&mut model, "CartVC").title = Some("Your cart".into());
    let hash = regex::Regex::new(r#"generated: "?[0-9a-f]{8}"?"#).unwrap();
    assert_eq!(
        hash.replace_all(fresh(&model).text(), "generated: X"),
        "version: 1
app: shop
screens:
  CartVC:
    signature: { title: Your cart, generated: X }
  HomeVC:
    signature: { texts: [Cart], generated: X }
tests:
  - name: Home
    target: HomeVC
    generated: X
    steps:
      - reach: HomeVC
    then:
      - snapshot: home
  - name: Cart
    target: CartVC
    generated: X
    steps:
      - tap: Cart
        reach: CartVC
    then:
      - snapshot: cart
  - name: Checkout
    target: CheckoutVC
    generated: X
    steps:
      - tap: Cart
        reach: CartVC
      - tap: Check out
        reach: CheckoutVC
    then:
      - snapshot: checkout
"
    );
}

#[test]
fn a_tie_goes_to_the_surer_path() {
    check(
        &model("launch A; A ?push T maybe; A push T sure"),
        "T",
        &["tap 'sure' -> T", "tap 'maybe' -> T"],
    );
}

#[test]
fn the_surest_path_comes_first_however_long_it_is() {
    let model = model("launch A; A ?push T 1; A ?push T 2; A ?push T 3; A push B b; B push T t");
    check(&model, "T", &["tap 'b' -> B; tap 't' -> T", "tap '1' -> T", "tap '2' -> T"]);
}

#[test]
fn each_screen_that_a_fresh_install_may_start_on_has_a_path() {
    let model = model(
        "launch Splash; Splash ?root Home; Splash ?root Gate; Gate ?root Home skip
         Home push T 1; Home push T 2; Home push T 3",
    );
    let found = paths(fresh(&model).plan(), "T");
    assert_eq!(found.len(), 3);
    assert_eq!(found[0], "reach Home; tap '1' -> T");
    assert_eq!(found[2], "reach Gate; tap 'skip' -> Home; tap '1' -> T");
}

#[test]
fn a_detour_to_the_same_last_step_is_no_alternative() {
    let detour = "launch A; A push M menu; A push B b; B push M menu; M push T t; T push A home";
    check(&model(detour), "T", &["tap 'menu' -> M; tap 't' -> T"]);
    let around_doubt = model("launch A; A ?push M menu; A push B b; B push M m; M push T t");
    check(
        &around_doubt,
        "T",
        &["tap 'b' -> B; tap 'm' -> M; tap 't' -> T", "tap 'menu' -> M; tap 't' -> T"],
    );
}

#[test]
fn the_rows_of_one_list_are_one_way() {
    let mut model = model("launch A; A push T Tea; A push T Coffee");
    model.transitions[1..].iter_mut().for_each(|it| it.trigger.kind = TriggerKind::Row);
    check(&model, "T", &["tap 'Tea' -> T"]);
}

#[test]
fn what_happens_by_itself_takes_no_step() {
    let model = model(
        "launch Splash; Splash ?root Tabs; Tabs tab Shop Shop; Tabs tab Cart Cart; Cart embed Total
         Total push Pay Pay",
    );
    check(&model, "Shop", &["reach Shop"]);
    check(&model, "Cart", &["reach Tabs; tap 'Cart' -> Cart"]);
    check(&model, "Pay", &["reach Tabs; tap 'Cart' -> Total; tap 'Pay' -> Pay"]);
}

#[test]
fn a_trigger_brings_its_gesture_and_the_taps_around_it() {
    let mut model = model("launch A; A push B Ninth; A push C Delete; A embed D; A push E ${x}");
    let more = add(&mut model, "A", Role::Tab, "More").clone();
    model.transitions[1].trigger.before = vec![more];
    model.transitions[2].trigger.gesture = Gesture::LongPress;
    model.transitions[2].trigger.after =
        vec![Widget { text: Fact::Is("OK".into()), ..Widget::default() }];
    model.transitions[3].trigger.gesture = Gesture::Swipe { direction: Direction::Left, times: 2 };
    check(&model, "B", &["tap 'More'; tap 'Ninth' -> B"]);
    check(&model, "C", &["long press 'Delete'; answer 'OK' -> C"]);
    check(&model, "D", &["swipe left times 2 -> D"]);
    check(&model, "E", &["tap '$${x}' -> E"]);
}

#[test]
fn a_widget_is_told_from_those_of_its_containers_and_from_the_back_button() {
    let mut model = model(
        "launch Tabs; Tabs tab Shop Shop; Tabs tab Cart Cart; Shop push Item Item; Item push T Cart",
    );
    check(&model, "T", &["tap 'Item' -> Item; tap 'Cart' role button -> T"]);
    screen(&mut model, "Shop").title = Some("Cart".into());
    let button = &mut screen(&mut model, "Item").widgets[0];
    button.id = Fact::Is("to-cart".into());
    model.transitions[4].trigger.widget = Some(button.clone());
    check(&model, "T", &["tap 'Item' -> Item; tap 'to-cart' -> T"]);
}

#[test]
fn a_locator_has_the_fewest_keys_and_prefers_those_that_webdriver_sees() {
    let is = |text: &str| Fact::Is(text.to_owned());
    let mut model = Model::default();
    let label = add(&mut model, "S", Role::Label, "Menu").frame;
    let over_label = add(&mut model, "S", Role::Button, "");
    (over_label.frame, over_label.near, over_label.outlet) = (label, is("Menu"), is("menu"));
    add(&mut model, "S", Role::Button, "").image = is("gear");
    add(&mut model, "S", Role::Field, "").placeholder = is("Email");
    for (row, name) in ["Tea", "Coffee"].into_iter().enumerate() {
        add(&mut model, "S", Role::Cell, "").row = Fact::Is(Row { section: 1, row });
        add(&mut model, "S", Role::Label, name).parent = Some(4 + 3 * row);
        add(&mut model, "S", Role::Button, "Buy").parent = Some(4 + 3 * row);
    }
    add(&mut model, "S", Role::Cell, "").row = Fact::Is(Row { section: 0, row: 2 });
    let locator = |at, purpose| locate(&model.screens[0].widgets, at, purpose).unwrap().to_string();
    assert_eq!(locator(1, Purpose::Tap), "\"Menu\"");
    assert_eq!(locator(2, Purpose::Tap), "image \"gear\"");
    assert_eq!(locator(3, Purpose::Type), "\"Email\"");
    assert_eq!(locator(4, Purpose::Tap), "\"Tea\"");
    assert_eq!(locator(9, Purpose::Tap), "\"Buy\" within \"Coffee\"");
    assert_eq!(locator(10, Purpose::Tap), "row 2");
}

#[test]
fn a_screen_with_no_path_is_reported_with_the_reason() {
    let mut model = model("launch A; B push C c; A push D x; A push E x");
    screen(&mut model, "A").widgets.iter_mut().for_each(|widget| widget.frame = None);
    model.transitions[2..]
        .iter_mut()
        .for_each(|it| it.trigger.widget.as_mut().unwrap().frame = None);
    let reasons = compiled(&model, &Plan::default()).unreachable;
    let reasons: Vec<_> = reasons.iter().map(|(id, why)| format!("{id}: {why}")).collect();
    assert_eq!(
        reasons[..3],
        [
            "B: no transition to it was found",
            "C: it is reached from B, which has no path",
            "D: the widget on A that leads to it cannot be singled out",
        ]
    );
}

#[test]
fn stored_options_choose_the_screens_and_the_number_of_paths() {
    let model = model(
        "launch Home; Home push Cart 1; Home push Cart 2; Home push Card 3; Home push Care 4",
    );
    let plan =
        compiled(&model, yaml("compile: { targets: Car*, exclude: Care, paths: 1 }").plan()).plan;
    assert_eq!(names(&plan), ["Cart", "Card"]);
    assert_eq!(paths(&plan, "Cart").len(), 1);
}

#[test]
fn covering_transitions_adds_only_those_that_no_test_takes() {
    let model = model("launch A; A push B b; A push C c; B push C c2; C push B b2; B back A done");
    let mine = "compile: { cover: transitions }
tests:
  - name: Mine
    steps: [{ tap: c, reach: C }, { tap: b2, reach: B }]
";
    let plan = compiled(&model, yaml(mine).plan()).plan;
    assert_eq!(names(&plan), ["Mine", "A", "B", "C", "B to A", "B to C"]);
    assert_eq!(paths(&plan, "B to A"), ["tap 'b' -> B; tap 'done' -> A"]);
    assert!(compiled(&model, &plan).plan == plan);
}

#[test]
fn a_signature_holds_on_no_other_screen() {
    let mut model =
        model("launch Home; Home push A a; Home push B b; Home present C c; Home present D d");
    for (name, texts) in [("A", ["Save", "Name"]), ("B", ["Save", "City"]), ("C", ["Save", "Save"])]
    {
        screen(&mut model, name).title = Some("Edit".into());
        texts.into_iter().for_each(|text| _ = add(&mut model, name, Role::Label, text));
    }
    add(&mut model, "D", Role::Label, "Placeholder").outlet = Fact::Is("total".into());
    let document = fresh(&model);
    let signature = |name: &str| {
        let signature = document.plan().screen(&ScreenId::new(name))?.signature.clone()?;
        Some((signature.title, signature.texts))
    };
    assert_eq!(signature("A"), Some((Some("Edit".into()), vec!["Name".into()])));
    assert_eq!(signature("B"), Some((Some("Edit".into()), vec!["City".into()])));
    assert_eq!(signature("C"), None);
    assert_eq!(signature("D"), None);
}

#[test]
fn a_screen_that_comes_up_by_itself_is_closed_first() {
    let model = model("launch A; A present Notice; Notice back A OK; A push T go");
    check(&model, "T", &["tap 'OK' -> A; tap 'go' -> T"]);
    check(&model, "Notice", &["reach Notice"]);
}

#[test]
fn one_that_may_come_up_at_launch_gives_a_second_path() {
    let model = model("launch A; A ?present Notice; Notice back A OK; A push T go");
    check(&model, "T", &["tap 'go' -> T", "reach Notice; tap 'OK' -> A; tap 'go' -> T"]);
}

#[test]
fn an_onboarding_of_unknown_length_is_paged_to_its_end() {
    let through = "go through Onboarding -> T";
    for lines in [
        "launch Onboarding; Onboarding ?root T Next; Onboarding ?root T Start",
        "launch Onboarding; ?launch T",
        "?launch Onboarding; ?launch T; Onboarding ?root T Next",
        "launch App; App root Onboarding; App ?root T",
        "launch Onboarding; Onboarding ?root T",
    ] {
        check(&model(lines), "T", &[through]);
    }
    let returning = model("launch Welcome; ?launch T; T root Welcome Leave");
    check(&returning, "Welcome", &["reach Welcome"]);
    let skipping = model("launch Onboarding; Onboarding ?root T Next; Onboarding root T Skip");
    check(&skipping, "T", &["tap 'Skip' -> T", through]);
    check(&model("launch Welcome; Welcome ?root T Sign in"), "T", &["tap 'Sign in' -> T"]);
    check(&model("launch Home; Home ?root T Next"), "T", &["tap 'Next' -> T"]);
}

#[test]
fn a_carousel_on_a_page_of_a_container_is_no_onboarding() {
    let mut model = model("launch A; A embed Wheel; Wheel ?present T Book");
    add(&mut model, "Wheel", Role::PageControl, "1 of 3");
    check(&model, "T", &["tap 'Book' -> T"]);
}

#[test]
fn a_back_button_that_shares_the_handler_of_next_is_no_way_on() {
    let mut model = model("launch Intro; Intro ?present T Back; Intro ?present T Next");
    for transition in &mut model.transitions[1..] {
        transition.trigger.handler = Some("next:".into());
    }
    check(&model, "T", &["go through Intro -> T"]);
}

#[test]
fn a_button_that_a_container_has_from_one_of_its_pages_gets_a_path_through_that_page() {
    let model = model("launch A; A tab B One; A tab C Two; A present T Add; C present T Add");
    assert!(
        paths(fresh(&model).plan(), "T").iter().any(|path| path.starts_with("tap 'Two' -> C; "))
    );
}

#[test]
fn a_screen_that_gives_way_at_once_gets_no_test() {
    let model = model("launch Splash; Splash root Home");
    let compiled = compiled(&model, &Plan::default());
    assert_eq!(names(&compiled.plan), ["Home"]);
    assert_eq!(compiled.unreachable[0].1, "it gives way to Home as soon as it shows");
    let choosing = self::model("launch Splash; Splash ?root Home; Splash ?root Login");
    assert_eq!(names(fresh(&choosing).plan()), ["Home", "Login"]);
}
