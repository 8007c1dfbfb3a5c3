use proptest::prelude::*;

use super::*;
use crate::bundle::Bundle;

/// An object as its class and fields. A field is `@index`, an integer, or else bytes.
type Object<'a> = (&'a str, Vec<(&'a str, String)>);

fn encode(objects: &[Object]) -> Vec<u8> {
    let varint = |value: usize| [value as u8 & 0x7f, (value >> 7) as u8 | 0x80];
    let mut tables: [(u32, Vec<u8>); 4] = Default::default();
    let mut add = |table: usize, parts: &[&[u8]]| {
        tables[table].0 += 1;
        tables[table].1.extend(parts.concat());
    };
    let mut field = 0;
    for (index, (class, fields)) in objects.iter().enumerate() {
        add(0, &[&varint(index), &varint(field), &varint(fields.len())]);
        add(3, &[&varint(class.len() + 1), &varint(0), class.as_bytes(), &[0]]);
        for (key, value) in fields {
            add(1, &[&varint(key.len()), key.as_bytes()]);
            let value = match (value.strip_prefix('@'), value.parse::<i8>()) {
                (Some(index), _) => {
                    [&[10], &index.parse::<u32>().unwrap().to_le_bytes()[..]].concat()
                }
                (_, Ok(integer)) => vec![0, integer as u8],
                _ => [&[8], &varint(value.len())[..], value.as_bytes()].concat(),
            };
            add(2, &[&varint(field), &value]);
            field += 1;
        }
    }
    let mut header = [&b"NIBArchive"[..], &[1, 0, 0, 0, 10, 0, 0, 0]].concat();
    let mut body = Vec::new();
    for (count, table) in tables {
        header.extend([count, 50 + body.len() as u32].map(u32::to_le_bytes).concat());
        body.extend(table);
    }
    [header, body].concat()
}

fn object<'a>(class: &'a str, fields: &[(&'a str, &str)]) -> Object<'a> {
    (class, fields.iter().map(|(key, value)| (*key, (*value).to_owned())).collect())
}

fn string(text: &str) -> Object<'static> {
    object("NSString", &[("NS.bytes", text)])
}

fn array(members: &[&str]) -> Object<'static> {
    ("NSArray", members.iter().map(|it| ("UINibEncoderEmptyKey", (*it).to_owned())).collect())
}

fn label_nib(text: &str) -> Vec<u8> {
    encode(&[
        object("NSObject", &[("UINibTopLevelObjectsKey", "@1")]),
        array(&["@2"]),
        object("UILabel", &[("UIText", "@3"), ("UIBounds", "@5"), ("UICenter", "@6")]),
        object("NSLocalizableString", &[("NS.bytes", text), ("NSKey", "@4")]),
        string("abc.text"),
        string("{{0, 0}, {100, 20}}"),
        string("{60, 30}"),
    ])
}

fn catalog(files: &[(&str, &[u8])], locale: Option<&str>) -> Catalog {
    let info = b"{ CFBundleIdentifier = app; CFBundleExecutable = App; }";
    let files = files.iter().copied().chain([("Info.plist", &info[..]), ("App", &[][..])]);
    let files = files.map(|(path, bytes)| (path.to_owned(), bytes.to_vec().into()));
    Catalog::new(&Bundle::from_files(files).unwrap(), "", locale)
}

fn read(nib: &[u8]) -> Result<Interface, NibError> {
    catalog(&[("View.nib", nib)], None).interface("View")
}

#[test]
fn both_encodings_give_the_same_interface() {
    let keyed = br#"<plist version="1.0"><dict>
        <key>$top</key><dict><key>UINibTopLevelObjectsKey</key>#1</dict>
        <key>$objects</key><array><string>$null</string>
        <dict><key>NS.objects</key><array>#2</array></dict>
        <dict><key>$class</key>#3<key>UIText</key>#4<key>UIFrame</key>#5</dict>
        <dict><key>$classname</key><string>UILabel</string></dict>
        <string>Hello</string><string>{{10, 20}, {100, 20}}</string></array></dict></plist>"#;
    let keyed = (1..=5).fold(String::from_utf8_lossy(keyed).into_owned(), |text, index| {
        let uid = format!("<dict><key>CF$UID</key><integer>{index}</integer></dict>");
        text.replace(&format!("#{index}"), &uid)
    });
    let interface = read(&label_nib("Hello")).unwrap();
    assert_eq!(interface.elements[0].frame, Some(crate::ui::Rect::new(10.0, 20.0, 100.0, 20.0)));
    assert_eq!(read(keyed.as_bytes()), Ok(interface));
}

#[test]
fn titles_are_translated() {
    let nib = label_nib("Hello");
    let files =
        [("Base.lproj/View.nib", &nib[..]), ("de.lproj/View.strings", br#""abc.text" = "Hallo";"#)];
    let title =
        |locale| catalog(&files, locale).interface("View").unwrap().elements.remove(0).title;
    assert_eq!(title(None).as_deref(), Some("Hello"));
    assert_eq!(title(Some("de_DE")).as_deref(), Some("Hallo"));
}

#[test]
fn a_folder_of_variants_is_one_layout() {
    let (old, new) = (label_nib("Old"), label_nib("New"));
    let files = [
        ("View.nib/runtime.nib", &old[..]),
        ("View.nib/objects-8.0+.nib", &old),
        ("View.nib/objects-14.0+.nib", &new),
        ("View~ipad.nib", &old),
    ];
    let catalog = catalog(&files, None);
    assert_eq!(Vec::from_iter(catalog.nib_names()), ["View"]);
    assert_eq!(catalog.interface("View").unwrap().elements[0].title.as_deref(), Some("New"));
}

#[test]
fn a_storyboard_lists_references_and_names_a_missing_nib() {
    let info = b"{ UIStoryboardDesignatedEntryPointIdentifier = a;
        UIViewControllerIdentifiersToNibNames = { a = Gone; };
        UIViewControllerIdentifiersToExternalStoryboardReferences =
            { b = { UIReferencedStoryboardName = Other; }; }; }";
    let catalog = catalog(&[("Main.storyboardc/Info-8.0+.plist", info)], None);
    let storyboard = catalog.storyboard("Main").unwrap();
    assert_eq!(storyboard.references["b"].storyboard, "Other");
    let error = catalog.scene(&storyboard, "a").unwrap_err();
    assert_eq!(error.to_string(), "the app has no Main.storyboardc/Gone.nib");
}

#[test]
fn a_view_that_contains_itself_is_read_once() {
    let view = object("UIView", &[("UISubviews", "@1")]);
    let nib =
        encode(&[object("NSObject", &[("UINibTopLevelObjectsKey", "@1")]), array(&["@2"]), view]);
    let elements = read(&nib).unwrap().elements;
    assert_eq!((elements.len(), elements[0].parent), (1, None));
}

#[test]
fn endless_nesting_is_refused() {
    let mut objects =
        vec![object("NSObject", &[("UINibTopLevelObjectsKey", "@1")]), array(&["@2"])];
    objects.extend((3..5000).map(|next| object("UIView", &[("UIView", &format!("@{next}"))])));
    objects.push(object("UIView", &[]));
    assert_eq!(read(&encode(&objects)), Err(NibError::TooLarge("View.nib".into())));
}

#[test]
fn every_truncation_is_an_error() {
    let nib = label_nib("Hello");
    for length in 0..nib.len() {
        assert!(matches!(read(&nib[..length]), Err(NibError::Damaged { .. })), "{length}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn damage_never_panics(edits: Vec<(prop::sample::Index, u8)>) {
        let mut nib = label_nib("Hello");
        for (at, byte) in edits.into_iter().take(4) {
            *at.get_mut(&mut nib) = byte;
        }
        if let Ok(interface) = read(&nib) {
            prop_assert!(interface.elements.len() <= 7);
        }
    }
}
