//! An app's text cannot send escape codes to the terminal, through any command.

use std::fs;
use std::path::Path;

use cydios_app::bundle::Bundle;
use tempfile::tempdir;

use crate::support::{cydios, shop_ipa};

/// A reset, a bell, a one-character CSI and a right-to-left override.
const CODES: [&str; 4] = ["\u{1b}c", "\u{7}", "\u{9b}", "\u{202e}"];

/// The sample app, with all the codes in each of a class, a title, a selector and more.
fn write_hostile_app(app: &Path) {
    let (shop, codes) = (Bundle::open(&shop_ipa()).unwrap(), CODES.concat());
    let texts = [
        "FilterViewController",
        "StoresViewController",
        "Find nearest store",
        "Invite friends",
        "Export data",
        "In stock only",
        "checkOut:",
    ];
    for file in shop.files() {
        let mut bytes = shop.read(file).unwrap().to_vec();
        for text in texts.iter().filter(|_| file == "Shop") {
            let places = bytes.windows(text.len()).enumerate();
            let places: Vec<_> = places
                .filter(|(_, bytes)| *bytes == text.as_bytes())
                .map(|place| place.0)
                .collect();
            assert!(!places.is_empty(), "{text}");
            for at in places {
                bytes[at..at + codes.len()].copy_from_slice(codes.as_bytes());
            }
        }
        fs::create_dir_all(app.join(file).parent().unwrap()).unwrap();
        fs::write(app.join(file), bytes).unwrap();
    }
    let mut info = shop.info().values.clone();
    for key in ["CFBundleDisplayName", "CFBundleIdentifier", "CFBundleShortVersionString"] {
        info.insert(key.into(), codes.as_str().into());
    }
    plist::to_file_binary(app.join("Info.plist"), &info).unwrap();
    std::os::unix::fs::symlink("nowhere", app.join(codes)).unwrap();
}

#[test]
fn no_command_prints_an_apps_escape_codes() {
    let folder = tempdir().unwrap();
    write_hostile_app(&folder.path().join("A.app"));
    fs::copy(shop_ipa(), folder.path().join("Shop.ipa")).unwrap();
    let reading = [
        ("model A.app", 0),
        ("model A.app --format json", 0),
        ("model A.app --format dot", 0),
        ("model A.app --format mermaid", 0),
        ("model A.app --format html", 0),
        ("explain A.app CheckoutViewController", 0),
        ("explain A.app InviteViewController", 0),
        ("explain A.app iewController", 2),
        ("privacy A.app --evidence", 0),
        ("privacy A.app --format json", 0),
        ("privacy A.app --format sarif", 0),
        ("diff Shop.ipa A.app", 1),
        ("diff Shop.ipa A.app --format markdown", 1),
        ("diff Shop.ipa A.app --format json", 1),
        ("compile A.app", 0),
        ("compile A.app -o plan.cyd --check", 1),
        ("compile A.app -o plan.cyd", 0),
        ("check plan.cyd --app Shop.ipa", 2),
        ("check mine.cyd --app A.app", 1),
    ];
    let running = [
        ("replay plan.cyd --app A.app --no-explore --artifacts out", 1),
        ("accept out", 0),
        ("replay mine.cyd --app A.app --no-explore", 1),
        ("explore A.app --steps 40", 0),
    ];
    let mine =
        "test T target CartViewController { tap 'Account'; tap 'friends' -> InviteViewController }";
    fs::write(folder.path().join("mine.cyd"), mine).unwrap();
    let running = running.iter().filter(|_| cfg!(feature = "emulator"));
    let mut leaks = Vec::new();
    for (words, exit) in reading.iter().chain(running) {
        let mut command = cydios(words).within(&folder).env("CLICOLOR_FORCE", "1");
        // Without colour, every escape code is stripped on the way out.
        command.command.env_remove("NO_COLOR");
        let output = command.run();
        let said = output.exits(*exit).stdout.clone() + &output.stderr;
        let leak = said.lines().find(|line| CODES.iter().any(|code| line.contains(code)));
        leaks.extend(leak.map(|line| format!("{words}: {:.200}", format!("{line:?}"))));
    }
    let page = fs::read_to_string(folder.path().join("out/plan.report.html")).unwrap_or_default();
    leaks.extend(
        CODES.iter().filter(|code| page.contains(**code)).map(|code| format!("HTML: {code:?}")),
    );
    assert!(leaks.is_empty(), "{}", leaks.join("\n"));
    let shown = cydios("model A.app").within(&folder).run();
    shown.prints("\\u{1b}c\\u{7}\\u{9b}\\u{202e}").complains("\\u{1b}c\\u{7}");
}
