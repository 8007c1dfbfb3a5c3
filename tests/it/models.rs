//! `cydios model` and `cydios explain` on the sample app and on real ones.

use serde_json::Value;

use crate::support::*;

/// Leaves out the addresses, which differ from build to build.
fn without_code(value: &mut Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(without_code),
        Value::Object(fields) => {
            fields.shift_remove("code");
            fields.values_mut().for_each(without_code);
        }
        _ => {}
    }
}

#[test]
fn the_shop_has_its_screens_and_the_ways_between_them() {
    let output = cydios("model").arg(shop_ipa()).run();
    output.exits(0).prints("18 screens, 19 transitions, 1 link");
    output.prints("CheckoutViewController  tap button \"Check out\" [checkOut:] (on a condition)");
    output.prints(
        "ConfirmationViewController  tap button \"Place order\", answer button \"Confirm\"",
    );
    output.prints("ProductViewController  tap cell \"Blue mug\" in row 0");
    output.prints("leave   https://example.com/shop");
}

#[test]
fn every_build_of_the_shop_gives_one_model() {
    let mut expected = model(&shop_ipa());
    without_code(&mut expected);
    for (flags, app) in App::shop().variants() {
        let mut found = model(&app.build());
        without_code(&mut found);
        let [expected, found] =
            [&expected, &found].map(|model| serde_json::to_string_pretty(model).unwrap());
        let difference = similar::TextDiff::from_lines(&expected, &found);
        assert!(expected == found, "{flags}:\n{}", difference.unified_diff());
    }
}

#[test]
fn an_app_with_no_screens_is_an_error() {
    let app = App::objc("int main(void) { return 0; }").build();
    cydios("model").arg(app).run().exits(2).complains("found no screens");
}

#[test]
fn explain_gives_the_chain_from_widget_to_call() {
    let output = cydios("explain").arg(shop_ipa()).arg("CheckoutViewController").run();
    output.exits(0).prints("tap tab \"Cart\" -> CartViewController");
    output
        .prints("connects it to checkOut:")
        .prints("-[CartViewController checkOut:] sends pushViewController:animated:");
    output.prints("; objc_msgSend");
    let mistyped = cydios("explain").arg(shop_ipa()).arg("Checkout").run();
    mistyped.exits(2).complains("Did you mean CheckoutViewController?");
}

/// `corpus/score` runs those that have labels.
#[test]
fn every_unlabelled_app_gives_a_model_or_a_cause() {
    let list = std::fs::read_to_string(repository("corpus/apps.tsv")).unwrap();
    let is_unlabelled =
        |name: &str| list.lines().any(|line| line.split('\t').take(5).step_by(4).eq([name, "-"]));
    for (name, app) in corpus_apps().into_iter().filter(|(name, _)| is_unlabelled(name)) {
        let output = cydios("model --format json").arg(app).run();
        match name {
            "uicatalog-2017" => _ = output.exits(2).complains("no arm64 code"),
            "bitbar-2023" => _ = output.exits(0).complains("React Native"),
            _ => assert_ne!(output.exits(0).json()["screens"], serde_json::json!([]), "{name}"),
        }
    }
}
