//! Reading an app's files, in every packaging and with every fault that people meet.

use std::fs;
use std::io::{Seek, SeekFrom, Write};

use cydios_app::bundle::Bundle;
use cydios_testkit::archives::{INFO, archive, write, zipped};
use cydios_testkit::*;
use tempfile::TempDir;
use zip::write::SimpleFileOptions;

fn open(contents: &[u8]) -> Result<Bundle, String> {
    let folder = TempDir::new().unwrap();
    Bundle::open(&write(folder.path(), "App.IPA", contents)).map_err(|error| error.to_string())
}

fn in_memory(files: &[(&str, &str)]) -> Bundle {
    let files = files.iter().chain(&[("Info.plist", INFO)]);
    Bundle::from_files(
        files.map(|(name, text)| (name.to_string(), text.as_bytes().to_vec().into())),
    )
    .unwrap()
}

#[test]
fn every_packaging_gives_the_same_tree() {
    let folder = TempDir::new().unwrap();
    let root = folder.path();
    let files: [(&str, &[u8]); 3] =
        [("Info.plist", INFO.as_bytes()), ("Run", b"code"), ("Watch/W.app/Info.plist", b"")];
    let mut paths = vec![root.join("My App.app"), root.join("A.xcarchive"), root.join("Unzipped")];
    write(root, "A.xcarchive/Info.plist", b"<plist><dict/></plist>");
    for parent in ["", "A.xcarchive/Products/Applications/", "Unzipped/Payload/"] {
        files.iter().for_each(|(name, bytes)| {
            drop(write(root, &format!("{parent}My App.app/{name}"), bytes))
        });
    }
    let prefixes =
        ["Payload/My App.app/", "My App.app/", "", "./A.xcarchive/Products/Applications/A.app/"];
    for (index, prefix) in prefixes.into_iter().enumerate() {
        let names = files.map(|(name, _)| format!("{prefix}{name}"));
        let mut entries: Vec<_> =
            names.iter().zip(files).map(|(name, file)| (&**name, file.1)).collect();
        entries.push(("__MACOSX/Other.app/Info.plist", b""));
        let zip64 = SimpleFileOptions::default().large_file(index % 2 == 0);
        paths.push(write(root, &format!("{index}.zip"), &zipped(&entries, zip64)));
    }
    for path in paths {
        let bundle = Bundle::open(&path).unwrap();
        assert!(bundle.files().eq(files.map(|(name, _)| name)), "{}", path.display());
        assert_eq!(*bundle.read(&bundle.info().executable).unwrap(), *b"code");
        assert_eq!(bundle.children(""), ["Info.plist", "Run", "Watch"]);
    }
}

#[test]
fn a_name_is_the_same_composed_or_decomposed() {
    let (composed, decomposed) = ("\u{3ac} b", "\u{3b1}\u{301} b");
    for (stored, asked) in [(composed, decomposed), (decomposed, composed)] {
        let (info, file) =
            (format!("Payload/{stored}.app/Info.plist"), format!("Payload/{asked}.app/{stored}"));
        let bundle = open(&archive(&[(&info, INFO.as_bytes()), (&file, b"code")])).unwrap();
        assert_eq!(*bundle.read(asked).unwrap(), *b"code");
    }
}

#[test]
fn what_is_no_app_is_refused_with_its_cause() {
    let whole = archive(&[("A.app/Info.plist", INFO.as_bytes())]);
    let two =
        archive(&[("A.app/Info.plist", INFO.as_bytes()), ("B.app/Info.plist", INFO.as_bytes())]);
    for (contents, cause) in [
        (&whole[..whole.len() - 30], "truncated archive"),
        (b"", "the file is empty"),
        (b"Dear reader", "neither a zip archive nor a folder"),
        (b"version https://git-lfs.github.com/spec/v1", "git lfs pull"),
        (&archive(&[("notes.txt", b"")]), "holds no .app"),
        (&archive(&[("build/App.ipa", b"")]), "build/App.ipa is not an app: the file is empty"),
        (&archive(&[("A.app/Info.plist", b"<plist><dict/></plist>")]), "names no executable"),
        (&archive(&[("A.app/Info.plist", b"bplist00")]), "Info.plist is damaged"),
        (&two, "several apps (A.app, B.app)"),
    ] {
        let message = open(contents).unwrap_err();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn wrapped_offsets_are_named() {
    let (folder, zip) =
        (TempDir::new().unwrap(), archive(&[("A.app/Info.plist", INFO.as_bytes())]));
    let path = write(folder.path(), "big.ipa", &zip);
    let mut file = fs::File::options().write(true).open(&path).unwrap();
    // The gap takes no room on disk.
    file.seek(SeekFrom::Start(1 << 32)).unwrap();
    file.write_all(&zip).unwrap();
    assert!(Bundle::open(&path).unwrap_err().to_string().contains("zipped without zip64"));
}

#[test]
fn only_what_is_read_is_inflated_and_checked() {
    let stored = SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
    let mut zip =
        zipped(&[("A.app/Info.plist", INFO.as_bytes()), ("A.app/Film", b"pictures")], stored);
    let start = zip.windows(8).position(|window| window == b"pictures").unwrap();
    zip[start] ^= 1;
    let message = open(&zip).unwrap().read("Film").unwrap_err().to_string();
    assert!(message.contains("damaged archive (Film"), "{message}");
}

#[test]
fn paths_and_links_stay_inside_the_app() {
    let zip = archive(&[
        ("A.app/Info.plist", INFO.as_bytes()),
        ("A.app/inside", b"-> Info.plist"),
        ("A.app/outside", b"-> ../secret"),
        ("A.app/../../escape", b""),
        ("A.app\\..\\..\\escape", b""),
        ("A.app/absolute", b"-> /Info.plist"),
        ("secret", b"secret"),
    ]);
    let folder = TempDir::new().unwrap();
    let app = write(folder.path(), "A.app/Info.plist", INFO.as_bytes()).with_file_name("");
    write(folder.path(), "secret", b"secret");
    for (name, target) in [("inside", "Info.plist"), ("outside", "../secret"), ("loop", ".")] {
        std::os::unix::fs::symlink(target, app.join(name)).unwrap();
    }
    std::os::unix::fs::symlink(folder.path().join("secret"), app.join("absolute")).unwrap();
    std::os::unix::fs::symlink("..", app.join("above")).unwrap();
    for bundle in [open(&zip).unwrap(), Bundle::open(&app).unwrap()] {
        assert!(bundle.files().eq(["Info.plist", "inside"]));
        assert!(bundle.read("../secret").is_err());
        assert_eq!(bundle.warnings().len(), 4);
    }
}

#[test]
fn strings_are_in_the_development_language_unless_another_is_chosen() {
    let bundle = in_memory(&[
        ("French.lproj/Localizable.strings", "tea = \"Th\u{e9}\";"),
        ("en.lproj/Localizable.strings", "tea = Tea;"),
        ("pt.lproj/Localizable.strings", "tea = Cha;"),
        ("pt-BR.lproj/Main.strings", "title = Inicio;"),
        ("Base.lproj/Main~iphone.storyboardc/Info.plist", ""),
    ]);
    for (locale, tea) in [
        (None, "Th\u{e9}"),
        (Some("en_GB"), "Tea"),
        (Some("pt-BR"), "Cha"),
        (Some("ja"), "Th\u{e9}"),
    ] {
        let resources = bundle.resources("", locale);
        assert_eq!(resources.string("Localizable", "tea").as_deref(), Some(tea));
        assert_eq!(
            resources.find("Main.storyboardc").unwrap(),
            "Base.lproj/Main~iphone.storyboardc"
        );
        assert_eq!(resources.string("Main", "title").is_some(), locale == Some("pt-BR"));
    }
}

#[test]
fn no_mutation_of_an_archive_panics() {
    let zip = fs::read(shop_ipa()).unwrap();
    let (mut random, mut refused) = (fastrand::Rng::with_seed(1), 0);
    for _ in 0..200 {
        let mut mutated = zip.clone();
        // The index, at the end, is where a byte matters most.
        let index = zip.len() - random.usize(1..1000);
        mutated[index] = random.u8(..);
        let is_whole =
            open(&mutated).is_ok_and(|bundle| bundle.files().all(|file| bundle.read(file).is_ok()));
        refused += usize::from(!is_whole);
    }
    assert!((1..200).contains(&refused), "{refused}");
}

fn tarball(files: &[(&str, &[u8])]) -> Vec<u8> {
    let packer = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    let mut builder = tar::Builder::new(packer);
    for (name, contents) in files {
        let mut header = tar::Header::new_gnu();
        header.set_size(contents.len() as u64);
        builder.append_data(&mut header, name, *contents).unwrap();
    }
    builder.into_inner().unwrap().finish().unwrap()
}

#[test]
fn an_app_is_found_in_what_a_ci_job_makes_of_it() {
    let files: [(&str, &[u8]); 2] = [("A.app/Info.plist", INFO.as_bytes()), ("A.app/Run", b"code")];
    let (ipa, packed) = (archive(&files), tarball(&files));
    let runner = ("AUITests-Runner.app/Info.plist", INFO.as_bytes());
    let mut plain = Vec::new();
    std::io::copy(&mut flate2::read::GzDecoder::new(&packed[..]), &mut plain).unwrap();
    let artifacts = [
        archive(&[("A.tar", &plain), ("A.dSYM.tar.gz", b"")]),
        plain,
        archive(&[("A.tgz", &packed)]),
        archive(&[("build.zip", &ipa)]),
        archive(&[("A.ipa", &ipa), ("AUITests-Runner.ipa", b""), ("logs.tar.gz", b"")]),
        packed.clone(),
        archive(&[("out/A.ipa", &ipa), ("out/log.txt", b"")]),
        archive(&[("A.tar.gz", &packed)]),
        tarball(&[("A.ipa", &ipa)]),
        archive(&[files[0], files[1], runner]),
    ];
    for artifact in artifacts {
        assert_eq!(&*open(&artifact).unwrap().read("Run").unwrap(), b"code");
    }
    let folder = TempDir::new().unwrap();
    write(folder.path(), "A.ipa", &ipa);
    assert!(Bundle::open(folder.path()).unwrap().contains("Run"));

    let refusal = |contents: &[u8]| open(contents).err().unwrap();
    assert!(refusal(&archive(&[("A.ipa", &ipa), ("B.ipa", &ipa)])).contains("several apps"));
    assert!(refusal(&packed[..packed.len() - 9]).contains("damaged"));
    let deep = (0..3).fold(ipa, |inner, _| archive(&[("A.ipa", &inner)]));
    assert!(refusal(&deep).contains("archives inside archives"));
}

#[test]
fn a_catalyst_app_is_refused_for_what_it_is() {
    let (folder, info) =
        (TempDir::new().unwrap(), "Products/Applications/A.app/Contents/Info.plist");
    write(folder.path(), info, INFO.as_bytes());
    assert!(Bundle::open(folder.path()).err().unwrap().to_string().contains("Mac Catalyst"));
    assert!(open(&archive(&[(info, INFO.as_bytes())])).err().unwrap().contains("Mac Catalyst"));
}

#[test]
fn an_info_plist_in_utf32_or_in_the_encoding_that_it_declares_is_read() {
    let text = |encoding: &str| {
        let info = INFO.replace("<dict>", "<dict><key>Drink</key><string>Café</string>");
        format!("<?xml version='1.0' encoding = '{encoding}'?>\n{info}")
    };
    let utf32 = |mark: &str, unit: fn(u32) -> [u8; 4]| -> Vec<u8> {
        (mark.to_owned() + &text("UTF-32")).chars().map(u32::from).flat_map(unit).collect()
    };
    let one_byte = |encoding: &str, accented: u8| -> Vec<u8> {
        text(encoding)
            .chars()
            .map(|letter| if letter == 'é' { accented } else { letter as u8 })
            .collect()
    };
    for info in [
        utf32("", u32::to_le_bytes),
        utf32("", u32::to_be_bytes),
        utf32("\u{feff}", u32::to_le_bytes),
        utf32("\u{feff}", u32::to_be_bytes),
        one_byte("ISO-8859-1", 0xe9),
        one_byte("windows-1252", 0xe9),
        one_byte("macintosh", 0x8e),
        text("UTF-16").into_bytes(),
    ] {
        let bundle = open(&archive(&[("Info.plist", &info)])).unwrap();
        assert_eq!(bundle.info().values["Drink"].as_string(), Some("Café"));
    }
    assert!(open(&archive(&[("Info.plist", &one_byte("UTF-8", 0xe9))])).is_err());
}

#[test]
fn an_info_plist_in_utf16_is_read() {
    let text = format!("\u{feff}<?xml version=\"1.0\" encoding=\"UTF-16\"?>\n{INFO}");
    let expected = open(&archive(&[("Info.plist", INFO.as_bytes())])).unwrap();
    let units = [u16::to_le_bytes, u16::to_be_bytes];
    for (unit, mark) in units.into_iter().flat_map(|unit| [(unit, 0), (unit, 1)]) {
        let info: Vec<u8> = text.encode_utf16().skip(mark).flat_map(unit).collect();
        assert_eq!(
            open(&archive(&[("Info.plist", &info)])).unwrap().info().values,
            expected.info().values
        );
    }
}
