//! An app's packaging does not change its plan.

use cydios_app::bundle::Bundle;
use tempfile::TempDir;

use crate::support::archives::{archive, write};
use crate::support::{cydios, shop_ipa};

#[test]
fn an_app_with_a_greek_name_and_a_binary_info_plist_gives_the_same_plan() {
    let (shop, folder) = (Bundle::open(&shop_ipa()).unwrap(), TempDir::new().unwrap());
    let (mut values, mut info) = (shop.info().values.clone(), Vec::new());
    values.insert("CFBundleExecutable".into(), "\u{3ac} b".into());
    plist::to_writer_binary(&mut info, &values).unwrap();
    let files = shop.files().map(|file| {
        let contents =
            if file == "Info.plist" { info.clone() } else { shop.read(file).unwrap().to_vec() };
        let file = if file == "Shop" { "\u{3b1}\u{301} b" } else { file };
        (format!("Payload/\u{3b1}\u{301} b.app/{file}"), contents)
    });
    let files: Vec<_> = files.collect();
    let zip = archive(&files.iter().map(|(name, bytes)| (&**name, &**bytes)).collect::<Vec<_>>());
    let plan = |app| cydios("compile").arg(app).run().exits(0).stdout.clone();
    assert_eq!(plan(write(folder.path(), "\u{3ac} b.IPA", &zip)), plan(shop_ipa()));
}

#[test]
fn a_damaged_framework_leaves_the_rest_to_be_analysed() {
    let (shop, folder) = (Bundle::open(&shop_ipa()).unwrap(), TempDir::new().unwrap());
    for file in shop.files() {
        let contents = shop.read(file).unwrap();
        let length = if file.ends_with("/Analytics") { 100 } else { contents.len() };
        write(folder.path(), file, &contents[..length]);
    }
    let output = cydios("compile").arg(folder.path()).run();
    output.exits(0).prints("name: Checkout").complains("warning: a framework was left out");
}

#[test]
fn a_mergeable_librarys_code_is_read_from_where_a_debug_build_keeps_it() {
    let (shop, folder) = (Bundle::open(&shop_ipa()).unwrap(), TempDir::new().unwrap());
    for file in shop.files() {
        let contents = shop.read(file).unwrap();
        if file.ends_with("/Analytics") {
            write(folder.path(), &file.replace("Frameworks/", "ReexportedBinaries/"), &contents);
            write(folder.path(), file, b"a stub");
        } else {
            write(folder.path(), file, &contents);
        }
    }
    let model = |app: &std::path::Path| cydios("model").arg(app).run();
    let output = model(folder.path());
    assert_eq!((&output.stdout, &*output.stderr), (&model(&shop_ipa()).stdout, ""));
}
