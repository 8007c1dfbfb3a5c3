//! The observer's dylib: building it, and what it asks of Apple's SDK.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::OnceLock;

use cydios_core::sdk;
use object::{Object, ObjectSection};

use crate::support::{cydios, repository, shop_ipa};

/// For the Simulator, built away from the repository as an installed copy would build it.
pub fn library() -> PathBuf {
    static LIBRARY: OnceLock<PathBuf> = OnceLock::new();
    let build = || {
        let folder = PathBuf::from(env!("CARGO_TARGET_TMPDIR"));
        cydios("observer -o Observer.dylib").within(&folder).run().exits(0);
        folder.join("Observer.dylib")
    };
    LIBRARY.get_or_init(build).clone()
}

/// The class, the selector and whether it is a class method, for each that the observer declares.
fn declarations() -> Vec<(String, String, bool)> {
    let header = std::fs::read_to_string(repository("crates/device/agent/Frameworks.h")).unwrap();
    let opening = regex::Regex::new(r"^@(interface|protocol) (\w+)").unwrap();
    let part = regex::Regex::new(r"\w+:").unwrap();
    let (mut owner, mut declared) = (String::new(), Vec::new());
    for line in header.lines() {
        if let Some(found) = opening.captures(line) {
            owner =
                if &found[1] == "protocol" { format!("<{}>", &found[2]) } else { found[2].into() };
        } else if line.starts_with(['+', '-']) {
            let parts: String = part.find_iter(line).map(|found| found.as_str()).collect();
            let bare = line.rsplit(')').next().unwrap().trim_end_matches(';');
            let selector = if parts.is_empty() { bare.to_owned() } else { parts };
            declared.push((owner.clone(), selector, line.starts_with('+')));
        }
    }
    declared
}

#[test]
fn every_selector_that_it_sends_is_in_apples_headers() {
    let bytes = std::fs::read(library()).unwrap();
    let file = object::File::parse(&bytes[..]).unwrap();
    let names = file.section_by_name("__objc_methname").unwrap().data().unwrap();
    let sent: BTreeSet<_> = str::from_utf8(names).unwrap().split_terminator('\0').collect();
    let declared = declarations();
    let is_declared = |name: &&str| declared.iter().any(|(_, selector, _)| selector == name);
    assert!(sent.contains("subviews") && sent.iter().all(is_declared), "{sent:?}");
    let unknown: Vec<_> = (declared.iter())
        .filter(|(class, selector, is_class)| sdk::method(class, selector, *is_class).is_none())
        .collect();
    assert!(unknown.is_empty(), "not in the SDK table: {unknown:?}");
}

#[test]
fn one_that_the_app_could_not_load_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    cydios("observer --for device -o Device.dylib").within(&folder).run().exits(0);
    // The flags are checked before the server is asked for anything.
    let server = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let plan = "version: 1\ntests:\n  - { name: Launch, steps: [see: Shop] }\n";
    std::fs::write(folder.path().join("plan.yaml"), plan).unwrap();
    let replay = |app: PathBuf, observer: &str| {
        let url = format!("http://{}", server.local_addr().unwrap());
        let replay = cydios(&format!("replay plan.yaml --device {url} --observer {observer}"));
        replay.option("--app", app).within(&folder).run()
    };
    let for_simulator = crate::support::App::shop().flag("--simulator").build();
    replay(for_simulator, "Device.dylib").exits(2).complains("not a dylib for the Simulator");
    replay(shop_ipa(), "Device.dylib").exits(2).complains("@executable_path/Frameworks");
    replay(shop_ipa(), "@executable_path/Frameworks/Device.dylib")
        .exits(2)
        .complains("embed the observer");
}
