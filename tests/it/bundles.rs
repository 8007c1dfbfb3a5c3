//! Reading an app's files, in every packaging and with every fault that people meet.

use std::fs;
use std::io::{Cursor, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use cydios::bundle::{Bundle, parse_plist};
use tempfile::TempDir;
use zip::write::SimpleFileOptions;

use crate::support::*;

const INFO: &str = "<plist><dict><key>CFBundleExecutable</key><string>Run</string>
    <key>CFBundleDevelopmentRegion</key><string>fr</string></dict></plist>";

fn zipped(files: &[(&str, &[u8])], options: SimpleFileOptions) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, contents) in files {
        match contents.strip_prefix(b"-> ") {
            Some(target) => {
                zip.add_symlink(*name, str::from_utf8(target).unwrap(), options).unwrap()
            }
            None => {
                zip.start_file(*name, options).unwrap();
                zip.write_all(contents).unwrap();
            }
        }
    }
    zip.finish().unwrap().into_inner()
}

fn archive(files: &[(&str, &[u8])]) -> Vec<u8> {
    zipped(files, SimpleFileOptions::default())
}

fn write(root: &Path, name: &str, contents: &[u8]) -> PathBuf {
    let path = root.join(name);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(&path, contents).unwrap();
    path
}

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
        files
            .iter()
            .for_each(|(name, it)| drop(write(root, &format!("{parent}My App.app/{name}"), it)));
    }
    let prefixes =
        ["Payload/My App.app/", "My App.app/", "", "./A.xcarchive/Products/Applications/A.app/"];
    for (index, prefix) in prefixes.into_iter().enumerate() {
        let names = files.map(|(name, _)| format!("{prefix}{name}"));
        let mut entries: Vec<_> =
            names.iter().zip(files).map(|(name, it)| (&**name, it.1)).collect();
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
        (&archive(&[("build/App.ipa", b"")]), "holds an .ipa"),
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
fn a_file_that_inflates_past_the_limit_is_refused() {
    let zip = archive(&[("A.app/Info.plist", INFO.as_bytes()), ("A.app/Run", &vec![0; 33 << 20])]);
    assert!(open(&zip).unwrap().read("Run").unwrap_err().to_string().contains("past the limit"));
}

#[test]
fn too_many_entries_are_refused_before_they_are_read() {
    let mut zip = archive(&[("A.app/Info.plist", INFO.as_bytes())]);
    let mut records = [0; 76];
    records[..4].copy_from_slice(b"PK\x06\x06");
    records[32..40].copy_from_slice(&500_001_u64.to_le_bytes());
    zip.splice(zip.len() - 22..zip.len() - 22, records);
    assert!(open(&zip).unwrap_err().contains("more than 500000 files"));
}

#[test]
fn paths_and_links_stay_inside_the_app() {
    let zip = archive(&[
        ("A.app/Info.plist", INFO.as_bytes()),
        ("A.app/inside", b"-> Info.plist"),
        ("A.app/outside", b"-> ../secret"),
        ("A.app/../../escape", b""),
        ("secret", b"secret"),
    ]);
    let folder = TempDir::new().unwrap();
    let app = write(folder.path(), "A.app/Info.plist", INFO.as_bytes()).with_file_name("");
    write(folder.path(), "secret", b"secret");
    for (name, target) in [("inside", "Info.plist"), ("outside", "../secret"), ("loop", ".")] {
        std::os::unix::fs::symlink(target, app.join(name)).unwrap();
    }
    for bundle in [open(&zip).unwrap(), Bundle::open(&app).unwrap()] {
        assert!(bundle.files().eq(["Info.plist", "inside"]));
        assert!(bundle.read("../secret").is_err());
        assert_eq!(bundle.warnings().len(), 2);
    }
}

#[test]
fn property_lists_are_bounded_in_depth_and_in_size() {
    let deep = format!("<plist>{}{}</plist>", "<array>".repeat(50_000), "</array>".repeat(50_000));
    assert!(parse_plist(deep.as_bytes()).unwrap_err().contains("128 levels"));

    // Each array names the next one twice, and the last object is a string of 60,000 bytes.
    let (mut list, mut offsets) = (b"bplist00".to_vec(), Vec::new());
    for next in 1..=40 {
        offsets.push(list.len() as u8);
        list.extend([0xa2, next, next]);
    }
    offsets.push(list.len() as u8);
    list.extend([0x5f, 0x11, 0xea, 0x60].into_iter().chain([b'a'; 60_000]));
    let table = list.len() as u64;
    list.extend(offsets.into_iter().chain([0, 0, 0, 0, 0, 0, 1, 1]));
    list.extend([41, 0, table].map(u64::to_be_bytes).concat());
    assert!(parse_plist(&list).unwrap_err().contains("expands past the limit"));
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
            open(&mutated).is_ok_and(|bundle| bundle.files().all(|it| bundle.read(it).is_ok()));
        refused += usize::from(!is_whole);
    }
    assert!((1..200).contains(&refused), "{refused}");
}

/// The memory cap is a tenth of what the first archive claims.
#[test]
fn bad_input_is_refused_in_little_memory_and_leaves_the_plan() {
    let mut bomb = archive(&[("A.app/Info.plist", INFO.as_bytes()), ("A.app/Run", &[0; 1 << 20])]);
    let entry = bomb.windows(4).rposition(|window| window == b"PK\x01\x02").unwrap();
    bomb[entry + 24..entry + 28].copy_from_slice(&2_000_000_000_u32.to_le_bytes());
    let deep = format!("<plist>{}", "<array>".repeat(1 << 20));
    let shop = Bundle::open(&shop_ipa()).unwrap();
    let mut encrypted = shop.read("Shop").unwrap().to_vec();
    let command = encrypted.windows(8).position(|it| it == [0x2c, 0, 0, 0, 24, 0, 0, 0]).unwrap();
    encrypted[command + 16] = 1;

    let folder = TempDir::new().unwrap();
    let plan = write(folder.path(), "plan.yaml", b"version: 1\ntests: []\n");
    for (contents, cause) in [
        (bomb, "past the limit"),
        (archive(&[("A.app/Info.plist", deep.as_bytes())]), "128 levels"),
        (
            archive(&[("A.app/Info.plist", INFO.as_bytes()), ("A.app/Run", &encrypted)]),
            "Use a build from Xcode",
        ),
        (fs::read(shop_ipa()).unwrap()[..5000].into(), "Download or export it again"),
        (b"Dear reader".into(), "Pass an .ipa"),
    ] {
        let mut command = std::process::Command::new("sh");
        command.args(["-c", "ulimit -d 200000; ulimit -t 10; exec \"$@\"", "sh"]);
        command.args([env!("CARGO_BIN_EXE_cydios"), "compile"]);
        let app = write(folder.path(), "App.ipa", &contents);
        Cydios { command }.arg(app).option("-o", &plan).run().exits(2).complains(cause);
        assert_eq!(fs::read(&plan).unwrap(), b"version: 1\ntests: []\n");
    }
}
