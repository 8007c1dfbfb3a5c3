//! Input past each limit in `docs/robustness.md` is refused, in little memory and time. The limits
//! on replies are in `webdriver/bad_replies.rs`.

use std::fs;

use cydios_app::bundle::Bundle;
use cydios_plan::plan::limits;
use tempfile::tempdir;

use crate::support::archives::{INFO, archive};
use crate::support::nib::{Field, NibArchive, label_nib, scene_nib};
use crate::support::{Output, cydios, shop_ipa};

const PLAN: &str = "version: 1\ntests: []\n";

#[track_caller]
fn refuses_app(contents: &[u8], cause: &str) {
    compile(contents).exits(2).complains(cause);
}

/// Unless it succeeds, the plan must be as it was.
fn compile(contents: &[u8]) -> Output {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("App.ipa"), contents).unwrap();
    fs::write(folder.path().join("plan.yaml"), PLAN).unwrap();
    let command = cydios("compile App.ipa -o plan.yaml --no-simulation");
    let output = command.within(&folder).capped().run();
    let plan = fs::read_to_string(folder.path().join("plan.yaml")).unwrap();
    assert_eq!(plan != PLAN, output.code == Some(0), "{output:?}");
    output
}

fn with_info(info: &[u8]) -> Vec<u8> {
    archive(&[("A.app/Info.plist", info)])
}

fn with_code(code: &[u8]) -> Vec<u8> {
    archive(&[("A.app/Info.plist", INFO.as_bytes()), ("A.app/Run", code)])
}

fn shops_code() -> Vec<u8> {
    Bundle::open(&shop_ipa()).unwrap().read("Shop").unwrap().to_vec()
}

#[track_caller]
fn refuses_plan(name: &str, text: &str, cause: &str) {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join(name), text).unwrap();
    let output = cydios("fmt").arg(name).within(&folder).capped().run();
    assert!(output.exits(2).complains(cause).stderr.len() < 200_000);
}

#[test]
fn what_is_no_readable_app() {
    let mut encrypted = shops_code();
    let command =
        encrypted.windows(8).position(|bytes| bytes == [0x2c, 0, 0, 0, 24, 0, 0, 0]).unwrap();
    encrypted[command + 16] = 1;
    refuses_app(&with_code(&encrypted), "Use a build from Xcode");
    refuses_app(&fs::read(shop_ipa()).unwrap()[..5000], "Download or export it again");
    refuses_app(b"Dear reader", "Pass an .ipa");
}

#[test]
fn inflated_size() {
    refuses_app(&with_code(&vec![0; 33 << 20]), "past the limit");
    // The index claims a size, and then a packed size to go with it.
    let mut zip = with_code(&[0; 1 << 20]);
    let entry = zip.windows(4).rposition(|window| window == b"PK\x01\x02").unwrap();
    for field in [entry + 24, entry + 20] {
        zip[field..field + 4].copy_from_slice(&2_000_000_000_u32.to_le_bytes());
        refuses_app(&zip, "past the limit");
    }
}

#[test]
fn inflated_size_of_all_files() {
    let padding = vec![b' '; 20 << 20];
    let info = [INFO.as_bytes(), &padding].concat();
    refuses_app(&archive(&[("Info.plist", &info), ("Run", &padding)]), "past the limit");
}

#[test]
fn entry_count() {
    let mut zip = with_code(b"");
    let mut records = [0; 76];
    records[..4].copy_from_slice(b"PK\x06\x06");
    records[32..40].copy_from_slice(&500_001_u64.to_le_bytes());
    zip.splice(zip.len() - 22..zip.len() - 22, records);
    refuses_app(&zip, "more than 500000 files");
}

#[test]
fn nesting_in_a_property_list() {
    for deep in [format!("<plist>{}", "<array>".repeat(1 << 20)), "(".repeat(50_000)] {
        refuses_app(&with_info(deep.as_bytes()), "128 levels");
    }
}

#[test]
fn size_of_a_property_list() {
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
    for list in [list, format!("({})", "a,".repeat(10_000_000)).into_bytes()] {
        refuses_app(&with_info(&list), "expands past the limit");
    }
}

/// An executable with nothing in it but a segment and `libraries`.
fn linking(libraries: impl Iterator<Item = String>) -> Vec<u8> {
    let words =
        |words: &[u32]| words.iter().flat_map(|word| word.to_le_bytes()).collect::<Vec<_>>();
    let mut commands = vec![words(&[0x19, 72, 0, 0, 0, 0, 0, 0, 32, 0, 0, 0, 32, 0, 5, 5, 0, 0])];
    for name in libraries {
        let size = (name.len() + 25).next_multiple_of(8);
        let mut command = [words(&[0xc, size as u32, 24, 0, 0, 0]), name.into_bytes()].concat();
        command.resize(size, 0);
        commands.push(command);
    }
    let sizes = words(&[commands.len() as u32, commands.concat().len() as u32, 0, 0]);
    [&shops_code()[..16], &sizes, &commands.concat()].concat()
}

#[test]
fn libraries() {
    let spellings = |count| (0..count).map(|at| format!("@rpath/{at}/../Run"));
    refuses_app(&with_code(&linking(spellings(4097))), "more than 4096 libraries");
    refuses_app(&with_code(&linking(spellings(4096))), "found no screens");
}

/// The nib is one scene of a storyboard, whose other scene must still get its test.
#[track_caller]
fn leaves_out_nib(nib: &[u8], cause: &str) {
    let info = "{ CFBundleExecutable = Run; UIMainStoryboardFile = Start; }";
    let scenes = "{ UIStoryboardDesignatedEntryPointIdentifier = home;
        UIViewControllerIdentifiersToNibNames = { home = Home; other = Other; }; }";
    let output = compile(&archive(&[
        ("Info.plist", info.as_bytes()),
        ("Run", &linking([].into_iter())),
        ("Start.storyboardc/Info.plist", scenes.as_bytes()),
        ("Start.storyboardc/Home.nib", &scene_nib("UIViewController", "other", label_nib("Hi"))),
        ("Start.storyboardc/Other.nib", nib),
    ]));
    let warning = format!("Start.storyboardc/Other.nib {cause}");
    output.exits(0).prints("1 test").complains("warning: ").complains(&warning);
}

#[track_caller]
fn leaves_out_layout(top: impl FnOnce(&mut NibArchive) -> Vec<Field>) {
    let mut nib = NibArchive::default();
    let top = top(&mut nib);
    let nib = nib.finish(&top.iter().collect::<Vec<_>>(), &[]);
    leaves_out_nib(&nib, "nests too deeply, or holds too much");
}

/// Each holds the one before it.
fn nested_views(nib: &mut NibArchive) -> Vec<Field> {
    let leaf = nib.add("UIView", &[]);
    let around = |inner: &Field| Some(nib.add("UIView", &[("UIContentView", inner)]));
    std::iter::successors(Some(leaf), around).take(5000).collect()
}

#[test]
fn a_damaged_nib_is_a_warning() {
    leaves_out_nib(&label_nib("Hello")[..99], "cannot be read");
}

#[test]
fn nesting_in_a_nib() {
    leaves_out_layout(|nib| nested_views(nib).split_off(4999));
    leaves_out_layout(nested_views);
    leaves_out_layout(|outermost| {
        let table_of = |nib: &mut NibArchive, cell| {
            let cell = nib.nested(cell);
            nib.table(&[&cell])
        };
        let cell = (0..200).fold(label_nib("Hello"), |cell, _| {
            let mut nib = NibArchive::default();
            let table = table_of(&mut nib, cell);
            nib.finish(&[&table], &[])
        });
        vec![table_of(outermost, cell)]
    });
}

#[test]
fn size_of_a_nib() {
    leaves_out_layout(|nib| vec![nib.string(vec![b'a'; 16 << 20])]);
    leaves_out_layout(|nib| (0..100_001).map(|_| nib.add("UIView", &[])).collect());
}

#[test]
fn what_a_nibs_objects_share() {
    for key in ["UIText", "NSKey"] {
        leaves_out_layout(|nib| {
            let text = nib.string(vec![b'a'; 1 << 20]);
            (0..5000).map(|_| nib.add("UILabel", &[(key, &text)])).collect()
        });
    }
    leaves_out_layout(|nib| {
        let cell = nib.nested(label_nib(&"a".repeat(1 << 20)));
        vec![nib.table(&[&cell; 5000])]
    });
}

#[test]
fn size_of_a_plan() {
    refuses_plan("a.yaml", &" ".repeat(limits::SIZE + 1), "over the limit of 32 MiB");
    refuses_plan("a.cyd", &"\n".repeat(limits::SIZE), "2000000 lines");
    refuses_plan("a.cyd", &" ".repeat(limits::LINE + 1), "line is longer than 1 MiB");
}

#[test]
fn steps_in_a_plan() {
    let cause = "more than 300000 steps";
    let steps = "      - tap: Cart\n        reach: Cart\n".repeat(800_000);
    refuses_plan("a.yaml", &format!("tests:\n  - name: T\n    steps:\n{steps}"), cause);
    refuses_plan("a.cyd", &format!("test T {{\n{}}}", "  back\n".repeat(300_001)), cause);
    let steps = format!("back;{}\n", "back;".repeat(1000)).repeat(300);
    refuses_plan("a.cyd", &format!("test T {{\n{steps}}}"), cause);
}

#[test]
fn values_in_a_plan() {
    let line = format!("tags{}\n", " a".repeat(1000));
    refuses_plan("a.cyd", &line.repeat(2000), "more than 2000000 values");
}

#[test]
fn nesting_in_a_plan() {
    for (name, opening) in [("a.yaml", "["), ("a.yaml", "- "), ("a.cyd", "a {")] {
        refuses_plan(name, &opening.repeat(100_000), "nested more than 32 deep");
    }
}

#[test]
fn aliases() {
    let level = |at: usize| format!("a{at}: &a{at} [{}]\n", format!("*a{}, ", at - 1).repeat(9));
    let laughs: String = (1..12).map(level).collect();
    refuses_plan("a.yaml", &format!("a0: &a0 x\n{laughs}"), "aliases stand for more than 8 MiB");
}

#[test]
fn patterns() {
    let masks: String = (0..1000).map(|at| format!("mask matches '{at}\\w{{90}}'\n")).collect();
    refuses_plan("a.cyd", &masks, "more than 128 MiB of compiled patterns");
}

#[test]
fn flows() {
    let flows = |count: usize, runs| {
        let flow = |at| format!("flow f{at} {{ {} }}\n", format!("run f{};", at + 1).repeat(runs));
        (0..count).map(flow).collect::<String>() + &format!("flow f{count} {{ back }}")
    };
    refuses_plan("a.cyd", &flows(40, 2), "runs more than 100000 steps");
    refuses_plan("a.cyd", &flows(5000, 1), "more than 64 deep");
}

#[test]
fn mistakes_by_the_thousand() {
    let repeated = "app a\n".repeat(50_000) + &"avoid id a\n".repeat(50_000);
    refuses_plan("a.cyd", &repeated, "duplicate key `app`");
    let one_line = format!("{{ app: {}, tests: [{}] }}", "a".repeat(1 << 20), "x, ".repeat(300));
    refuses_plan("a.yaml", &one_line, &format!("a.yaml:1:{}", (1 << 20) + 18));
}
