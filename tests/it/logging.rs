//! `-v` and `CYDIOS_LOG`.

use crate::support::*;

#[test]
fn the_log_is_quiet_until_asked_and_then_shows_only_what_was_asked_for() {
    let inspect = || cydios("inspect").arg(shop_ipa());
    assert_eq!(inspect().run().exits(0).stderr, "");
    inspect()
        .arg("-vv")
        .run()
        .exits(0)
        .complains("UIApplicationMain")
        .complains("UIButton setTitle:forState:");

    let model = || cydios("model").arg(shop_ipa());
    let only_analysis = model().env("CYDIOS_LOG", "cydios_analysis=debug").run();
    only_analysis.exits(0).complains("HelpViewController");
    assert!(!only_analysis.stderr.contains("cydios_runtime"));
    model().env("CYDIOS_LOG", "cydios=loud").run().exits(2).complains("--log");
}
