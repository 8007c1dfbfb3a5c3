//! Building the observer's dylib. Its source is carried in this program, so no checkout is needed.

use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use object::macho::PLATFORM_IOSSIMULATOR;
use object::read::macho::MachOFile64;
use object::{LittleEndian, Object};

use crate::error::DeviceError;
use crate::tool::{self, ToolError};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Platform {
    Simulator,
    Device,
}

macro_rules! sources {
    ($($name:literal)*) => { &[$(($name, include_str!(concat!("../../agent/", $name)))),*] };
}

const SOURCES: &[(&str, &str)] = sources![
    "Calls.m" "Controllers.m" "Frameworks.h" "Images.m" "Objects.m" "Observer.h" "Server.m"
    "Stubs.S" "Stubs.h" "System.h" "Views.m" "Widgets.m"
];

/// They must be ready before the observer's initialiser runs, so it names them.
const LIBRARIES: &[&str] = &[
    "/usr/lib/libSystem.B.dylib",
    "/usr/lib/libobjc.A.dylib",
    "/System/Library/Frameworks/Foundation.framework/Foundation",
    "/System/Library/Frameworks/UIKit.framework/UIKit",
];

const OLDEST_IOS: &str = "15.0";
const NAME: &str = "CydiosObserver.dylib";
const TIME_LIMIT: Duration = Duration::from_secs(300);
/// Debian and Ubuntu put the version in each tool's name.
const LLVM_VERSIONS: std::ops::Range<u32> = 16..30;

/// The dylib, with the linker's ad-hoc signature: by Xcode on a Mac, and by clang and lld elsewhere.
pub fn build_library(platform: Platform) -> Result<Vec<u8>, DeviceError> {
    let build = || -> Result<Vec<u8>, Box<dyn std::error::Error>> {
        let folder = tempfile::tempdir()?;
        for (name, text) in SOURCES {
            fs::write(folder.path().join(name), text)?;
        }
        if cfg!(target_os = "macos") {
            build_with_xcode(folder.path(), platform)?;
        } else {
            build_with_llvm(folder.path(), platform)?;
        }
        Ok(fs::read(folder.path().join(NAME))?)
    };
    build().map_err(|error| {
        let advice = match error.downcast_ref() {
            Some(ToolError::Missing(_)) => "; install Xcode, or clang and lld 16 or later",
            _ => "",
        };
        DeviceError::Misconfigured(format!("cannot build the observer: {error}{advice}"))
    })
}

/// Refuses a file that a Simulator could not load, since dyld would then stop the app.
pub fn check_library(path: &Path) -> Result<(), DeviceError> {
    let refuse = |cause: &str| {
        let advice = format!("make it with `cydios observer -o {NAME}`");
        DeviceError::Misconfigured(format!("{} {cause}; {advice}", path.display()))
    };
    let bytes = fs::read(path).map_err(|error| refuse(&format!("cannot be read ({error})")))?;
    let file = MachOFile64::<LittleEndian>::parse(&bytes[..]).ok();
    let file = file.filter(|file| file.kind() == object::ObjectKind::Dynamic);
    match file.and_then(|file| file.build_version().ok().flatten()) {
        Some((version, _)) if version.platform.get(LittleEndian) == PLATFORM_IOSSIMULATOR => Ok(()),
        _ => Err(refuse("is not a dylib for the Simulator")),
    }
}

fn compiler_arguments(platform: Platform) -> Vec<String> {
    let suffix = if platform == Platform::Simulator { "-simulator" } else { "" };
    let flags = format!(
        "-target arm64-apple-ios{OLDEST_IOS}{suffix} -Os -fobjc-arc -fblocks -nostdinc \
         -fvisibility=hidden -Qunused-arguments"
    );
    let units = SOURCES.iter().map(|(name, _)| *name).filter(|name| !name.ends_with(".h"));
    flags.split(' ').chain(units).map(str::to_owned).collect()
}

fn build_with_xcode(folder: &Path, platform: Platform) -> Result<(), ToolError> {
    let sdk = if platform == Platform::Simulator { "iphonesimulator" } else { "iphoneos" };
    let mut clang = Command::new("xcrun");
    clang.current_dir(folder).args(["--sdk", sdk, "clang"]).args(compiler_arguments(platform));
    clang.args(["-dynamiclib", "-framework", "Foundation", "-framework", "UIKit", "-o", NAME]);
    clang.args(["-Wl,-adhoc_codesign", "-install_name", &format!("@rpath/{NAME}")]);
    tool::run(&mut clang, TIME_LIMIT).map(drop)
}

fn build_with_llvm(folder: &Path, platform: Platform) -> Result<(), Box<dyn std::error::Error>> {
    let mut arguments = compiler_arguments(platform);
    arguments.push("-c".into());
    run_llvm("clang", &arguments, folder)?;

    let system = if platform == Platform::Simulator { "ios-simulator" } else { "ios" };
    // With no SDK there is no list of symbols, so dyld finds each by name.
    let flags = format!(
        "-dylib -arch arm64 -platform_version {system} {OLDEST_IOS} {OLDEST_IOS} \
         -undefined dynamic_lookup -adhoc_codesign -install_name @rpath/{NAME} -o {NAME}"
    );
    let mut arguments: Vec<String> = flags.split(' ').map(str::to_owned).collect();
    for (name, _) in SOURCES.iter().filter(|(name, _)| !name.ends_with(".h")) {
        arguments.push(Path::new(name).with_extension("o").display().to_string());
    }
    for (number, library) in LIBRARIES.iter().enumerate() {
        let stub = format!(
            "--- !tapi-tbd\ntbd-version: 4\ntargets: [ arm64-{system} ]\ninstall-name: {library}\n...\n"
        );
        fs::write(folder.join(format!("{number}.tbd")), stub)?;
        arguments.push(format!("{number}.tbd"));
    }
    Ok(run_llvm("ld64.lld", &arguments, folder)?)
}

/// Runs the newest version of the tool that is installed.
fn run_llvm(name: &str, arguments: &[String], folder: &Path) -> Result<(), ToolError> {
    let run = |program: &str| {
        tool::run(Command::new(program).current_dir(folder).args(arguments), TIME_LIMIT).map(drop)
    };
    let mut versioned = LLVM_VERSIONS.rev().map(|version| run(&format!("{name}-{version}")));
    versioned.find(|ran| !matches!(ran, Err(ToolError::Missing(_)))).unwrap_or_else(|| run(name))
}
