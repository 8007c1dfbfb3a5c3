//! The apps that the other tests rely on.

use std::fs;

use crate::support::App;

#[test]
fn each_macro_changes_the_shop() {
    let code = |app: App| fs::read(app.build().join("Shop")).unwrap();
    let plain = code(App::shop());
    for name in [
        "FAULT_RETITLED_BUTTON",
        "FAULT_UNWIRED_ACTION",
        "FAULT_WRONG_DESTINATION",
        "FAULT_DISABLED_BUTTON",
        "FAULT_COVERED_BUTTON",
        "FAULT_CHANGED_LABEL",
        "FAULT_CRASH",
        "WITH_CAREERS",
        "WITHOUT_CONTACTS",
    ] {
        assert!(code(App::shop().define(name)) != plain, "{name} changes nothing");
    }
}
