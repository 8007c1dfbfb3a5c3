//! The process: its environment, its ways of ending, and what it can learn of the machine.

use std::collections::BTreeMap;

use super::errno::{self, explain};
use super::strings::write_within;
use crate::objc::{Address, Library, Result, Runtime, Stop};
use crate::system::files::HOME_PATH;
use crate::system::platform::PROCESS_ID;

/// What `getenv` reads.
#[derive(Default)]
pub struct Environment(pub BTreeMap<String, String>);

const MACHINE: &str = "iPhone14,7";
/// Each with its size in bytes.
const SYSTEM_NUMBERS: [(&str, u128, usize); 15] = [
    ("sysctl.proc_translated", 0, 4),
    ("hw.cpu64bit_capable", 1, 4),
    ("hw.cachelinesize", 128, 8),
    ("hw.usermem", 1 << 30, 4),
    ("hw.logicalcpu_max", 1, 4),
    ("hw.physicalcpu_max", 1, 4),
    ("sysctl.proc_native", 1, 4),
    ("hw.ncpu", 1, 4),
    ("hw.activecpu", 1, 4),
    ("hw.logicalcpu", 1, 4),
    ("hw.physicalcpu", 1, 4),
    ("hw.cputype", 0x0100_000c, 4),
    ("hw.cpusubtype", 2, 4),
    ("hw.memsize", 4 << 30, 8),
    ("hw.pagesize", 0x4000, 8),
];
/// The size of each field of a `utsname`.
const NAME_SIZE: u64 = 256;

impl Environment {
    /// What iOS gives every app, and then the launch's own variables.
    pub fn with(variables: &BTreeMap<String, String>) -> Self {
        let temporary = format!("{HOME_PATH}/tmp/");
        let usual = [
            ("HOME", HOME_PATH),
            ("CFFIXED_USER_HOME", HOME_PATH),
            ("TMPDIR", &temporary),
            ("USER", "mobile"),
            ("LOGNAME", "mobile"),
            ("PATH", "/usr/bin:/bin:/usr/sbin:/sbin"),
        ];
        let usual = usual.into_iter().map(|(name, value)| (name.to_owned(), value.to_owned()));
        Self(usual.chain(variables.clone()).collect())
    }
}

pub(super) fn define(library: &mut Library) {
    library.function("getenv", |rt, name: Address| {
        let name = rt.memory.c_string(name)?;
        let value = rt.global::<Environment>().0.get(&name).cloned();
        Ok(value.map_or(Address::NULL, |value| rt.c_name(&value)))
    });
    library.function("setenv", |rt, (name, value, overwrites): (Address, Address, i32)| {
        let name = rt.memory.c_string(name)?;
        let value = rt.memory.c_string(value)?;
        rt.reserve((name.len() + value.len()) as u64)?;
        let environment = &mut rt.global::<Environment>().0;
        if overwrites != 0 || !environment.contains_key(&name) {
            environment.insert(name, value);
        }
        Ok(0)
    });
    library.function("__error", |rt, ()| errno::location(rt));
    library.function("unsetenv", |rt, name: Address| {
        let name = rt.memory.c_string(name)?;
        rt.global::<Environment>().0.remove(&name);
        Ok(0)
    });
    library.function("strerror", |rt, number: i32| Ok(rt.c_name(&explain(number))));
    library.function("strerror_r", |rt, (number, to, room): (i32, Address, u64)| {
        write_within(rt, to, room, explain(number).as_bytes()).map(|()| 0)
    });
    library.function("getpid", |_, ()| Ok(PROCESS_ID));
    library.alias("getpid", &["getuid", "geteuid"]);
    library.function("getpagesize", |_, ()| Ok(0x4000));
    library.constant("__stack_chk_guard", || 0x5ca1_ab1e_0ddb_a110_u64);
    library.constant("mach_task_self_", || 0x203_u32);
    // It touches a large frame's pages, and must leave every register as it was.
    library.raw_function("__chkstk_darwin", |_, _| Ok(()));
    // Handlers never run, since a test ends the app by killing it.
    library.ignore_functions(&[
        "atexit",
        "__cxa_atexit",
        "signal",
        "sigaction",
        "sigaltstack",
        "isatty",
    ]);
    define_endings(library);
    define_machine(library);
}

fn define_endings(library: &mut Library) {
    library.function("abort", |_, ()| end("SIGABRT", "the app called abort".into()));
    library.function("exit", |_, status: i32| end("exit", format!("the app exited with {status}")));
    library.alias("exit", &["_exit"]);
    library.function("__stack_chk_fail", |_, ()| {
        end("SIGABRT", "a buffer on the stack overflowed".into())
    });
    library.function(
        "__assert_rtn",
        |rt, (_, _, _, condition): (Address, Address, i32, Address)| {
            end("SIGABRT", format!("assertion failed: {}", rt.memory.c_string(condition)?))
        },
    );
}

fn define_machine(library: &mut Library) {
    library.function("_availability_version_check", |rt, (_, versions): (u32, Address)| {
        let [major, minor, patch] = rt.ios_version();
        Ok(rt.memory.integer(versions + 4, 4)? <= u64::from(major << 16 | minor << 8 | patch))
    });
    library.function("uname", |rt, names: Address| {
        let release = format!("{}.0.0", darwin_major(rt));
        for (index, name) in (0..).zip(["Darwin", "iPhone", &release, "Darwin", MACHINE]) {
            write_within(rt, names + index * NAME_SIZE, NAME_SIZE, name.as_bytes())?;
        }
        Ok(0)
    });
    library.function("sysctlbyname", |rt, (name, value, size): (Address, Address, Address)| {
        let name = rt.memory.c_string(name)?;
        system_value(rt, &name, value, size)
    });
}

/// iOS went from 18 to 26, and its kernel from 24 to 25.
fn darwin_major(rt: &Runtime) -> u32 {
    match rt.ios_version()[0] {
        major @ ..26 => major + 6,
        major => major - 1,
    }
}

fn system_name(rt: &Runtime, name: &str) -> Option<String> {
    let darwin = darwin_major(rt);
    Some(match name {
        "kern.hostname" => "localhost".into(),
        "kern.osproductversion" => rt.ios_version_text(),
        "hw.product" | "hw.machine" | "hw.model" => MACHINE.into(),
        "kern.ostype" => "Darwin".into(),
        "kern.osrelease" => format!("{darwin}.0.0"),
        "kern.osversion" => format!("{}A329", darwin - 2),
        "kern.version" => format!("Darwin Kernel Version {darwin}.0.0"),
        _ => return None,
    })
}

/// Answers `sysctl`, with only the size if `value` is null.
pub(super) fn system_value(
    rt: &mut Runtime,
    name: &str,
    value: Address,
    size: Address,
) -> Result<i32> {
    let booted = (rt.wall_clock() - rt.uptime().as_secs_f64()) as u128;
    let text = system_name(rt, name).map(|text| [text.as_bytes(), &[0]].concat());
    let number = SYSTEM_NUMBERS
        .into_iter()
        .chain([("kern.boottime", booted, 16)])
        .find(|entry| entry.0 == name);
    let Some(bytes) = text.or(number.map(|entry| entry.1.to_le_bytes()[..entry.2].to_vec())) else {
        rt.note_gap(&format!("sysctl {name}"));
        return Ok(-1);
    };
    if !value.is_null() {
        let room = rt.memory.word(size)? as usize;
        rt.memory.write(value, &bytes[..bytes.len().min(room)])?;
    }
    rt.write(size, bytes.len() as u64).map(|()| 0)
}

fn end(kind: &str, message: String) -> Result<()> {
    Err(Stop::signal(kind, message))
}
