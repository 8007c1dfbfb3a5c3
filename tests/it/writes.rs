//! A write that fails or is cut short leaves the old plan and snapshots whole.

use std::collections::BTreeMap;
use std::fs::{self, Permissions};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::json;
use tempfile::{TempDir, tempdir};

use crate::support::{Cydios, cydios, shop_ipa};

const SNAPSHOT: &str = "snapshots/plan/phone/help.txt";
/// Each writes over 1 kB, which is more than a block of `ulimit -f` in any shell.
const WRITERS: [&str; 6] = [
    "compile Shop.ipa -o plan.yaml --no-simulation",
    "compile Shop.ipa -o new.yaml --no-simulation",
    "fmt plan.yaml",
    "convert plan.yaml -o plan.cyd --force",
    "accept snapshot",
    "accept skip",
];

fn project() -> TempDir {
    let folder = tempdir().unwrap();
    let plan =
        format!("# {}\ntests:\n-  {{ name: Mine, steps: [see: Help] }}\n", "Ours. ".repeat(300));
    let skip = json!([{ "test": "Mine", "kind": "skip", "on": "headless", "reason": "no camera" }]);
    for (file, text) in [
        ("plan.yaml", plan),
        ("plan.cyd", "version 1\n".into()),
        (SNAPSHOT, "old\n".into()),
        ("snapshot/plan.changes.json", artifacts(json!([]), &[("phone", "help")])),
        ("skip/plan.changes.json", artifacts(skip, &[])),
    ] {
        let path = folder.path().join(file);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    fs::copy(shop_ipa(), folder.path().join("Shop.ipa")).unwrap();
    folder
}

fn artifacts(tests: serde_json::Value, snapshots: &[(&str, &str)]) -> String {
    let text = "new\n".repeat(1000);
    let snapshot = |(variant, name): &_| json!({ "variant": variant, "name": name, "text": text });
    let snapshots: Vec<_> = snapshots.iter().map(snapshot).collect();
    json!({ "version": 1, "plan": "plan.yaml", "app": "a", "tests": tests, "snapshots": snapshots })
        .to_string()
}

/// `path`, and all that lies under it.
fn tree(path: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(path).into_iter().flatten();
    entries.flat_map(|entry| tree(&entry.unwrap().path())).chain([path.into()]).collect()
}

fn files(folder: &TempDir) -> BTreeMap<PathBuf, Vec<u8>> {
    let files = tree(folder.path()).into_iter().filter(|path| path.is_file());
    files.map(|path| (path.clone(), fs::read(path).unwrap())).collect()
}

#[test]
fn a_full_disk() {
    for words in WRITERS {
        let folder = project();
        let before = files(&folder);
        let full = cydios(words).within(&folder).after("trap '' XFSZ; ulimit -f 1");
        full.run().exits(2).complains("cannot write").complains("File too large");
        assert!(files(&folder) == before, "{words}");
    }
}

/// Past the limit on a file's size, the kernel kills the process in the middle of its write.
#[test]
fn a_kill_in_mid_write() {
    for words in WRITERS {
        let folder = project();
        let before = files(&folder);
        let killed = cydios(words).within(&folder).after("ulimit -c 0; ulimit -f 1").run();
        assert_eq!(killed.code, None, "{killed:?}");
        let mut after = files(&folder);
        after.retain(|path, _| !path.to_string_lossy().contains("/.cydios-"));
        assert!(after == before, "{words}");
        cydios(words).within(&folder).run().exits(0);
    }
}

#[cfg(feature = "emulator")]
#[test]
fn a_replay_that_cannot_write() {
    let folder = project();
    let plan = "tests: [{ name: Help, steps: [tap: Help, snapshot: help] }]";
    let replay = || cydios("replay plan.yaml --app Shop.ipa --update").within(&folder);
    fs::write(folder.path().join("plan.yaml"), plan.replace("tap: Help", "tap: Cart")).unwrap();
    replay().run().exits(0);
    fs::write(folder.path().join("plan.yaml"), plan).unwrap();
    let before = files(&folder);
    replay().after("trap '' XFSZ; ulimit -f 0").run().exits(2).complains("cannot write");
    assert!(files(&folder) == before);
}

/// The files themselves can be written, so only the folders stand in the way.
#[test]
fn a_read_only_folder() {
    const NOBODY: u32 = 65534;
    let (folder, programs) = (project(), tempdir().unwrap());
    // The build's own folder may be closed to other users.
    let program = programs.path().join("cydios");
    let copied = Command::new("cp").arg(env!("CARGO_BIN_EXE_cydios")).arg(&program).status();
    assert!(copied.unwrap().success());
    let set_modes = |root: &TempDir, of_folders, of_files| {
        for path in tree(root.path()) {
            let mode = if path.is_dir() { of_folders } else { of_files };
            fs::set_permissions(path, Permissions::from_mode(mode)).unwrap();
        }
    };
    set_modes(&programs, 0o755, 0o755);
    set_modes(&folder, 0o555, 0o666);
    let is_root = tempfile::tempfile_in(&folder).is_ok();
    let before = files(&folder);
    let in_closed_folder = WRITERS.map(|words| (words, 0o555, 0o666));
    for (words, of_folders, of_files) in
        in_closed_folder.into_iter().chain([("fmt plan.yaml", 0o777, 0o444)])
    {
        set_modes(&folder, of_folders, of_files);
        let mut command = Command::new(&program);
        command.args(words.split(' '));
        if is_root {
            command.uid(NOBODY).gid(NOBODY);
        }
        let output = Cydios { command }.within(&folder).run();
        output.exits(2).complains("cannot write").complains("Permission denied");
        assert!(files(&folder) == before, "{words}");
    }
    set_modes(&folder, 0o755, 0o644);
}

#[test]
fn a_closed_pipe() {
    let readers = ["compile Shop.ipa", "model Shop.ipa", "fmt --check plan.yaml", "fmt none.yaml"];
    for words in WRITERS.iter().chain(&readers) {
        let (heard, unheard) = (project(), project());
        let mut closed = cydios(words).within(&unheard);
        let (_, pipe) = std::io::pipe().unwrap();
        closed.command.stdout(pipe.try_clone().unwrap()).stderr(pipe);
        closed.run().exits(cydios(words).within(&heard).run().code.unwrap());
        assert!(files(&heard).values().eq(files(&unheard).values()), "{words}");
    }
}

#[test]
fn a_snapshots_name_stays_in_its_folder() {
    let folder = project();
    let outside = folder.path().join("outside").display().to_string();
    let names = [("..", "../../plan"), (".", ".."), ("", ""), (&outside, &outside), ("a", "..\\b")];
    let changes = folder.path().join("snapshot/plan.changes.json");
    fs::write(changes, artifacts(json!([]), &names)).unwrap();
    fs::copy(folder.path().join("plan.yaml"), folder.path().join("...yaml")).unwrap();
    for (plan, own) in [("plan.yaml", "snapshots/plan"), ("...yaml", "snapshots/...yaml")] {
        let before = files(&folder);
        cydios("accept snapshot --plan").arg(plan).within(&folder).run().exits(0);
        let mut written = files(&folder);
        written.retain(|path, bytes| before.get(path) != Some(bytes));
        assert_eq!(written.len(), names.len());
        assert!(written.keys().all(|path| path.starts_with(folder.path().join(own))));
    }
}

#[test]
fn a_link_among_the_snapshots_is_not_followed_out() {
    for (link, target) in [(SNAPSHOT, "plan.cyd"), ("snapshots/plan/phone", "skip")] {
        let folder = project();
        let link = folder.path().join(link);
        fs::rename(&link, folder.path().join("moved")).unwrap();
        symlink(folder.path().join(target), link).unwrap();
        let before = files(&folder);
        cydios("accept snapshot").within(&folder).run().exits(2).complains("a link leads out");
        assert!(files(&folder) == before);
    }
}
