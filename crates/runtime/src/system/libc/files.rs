//! `<stdio.h>`. A `FILE` is unbuffered: just a descriptor, and whether it has met the end.

use crate::objc::{Address, Library, Result, Runtime, Variadic};

const END_OF_FILE: i32 = -1;
/// Where Apple's `FILE` has its flags and its descriptor, which macros read.
const FLAGS: u64 = 16;
const DESCRIPTOR: u64 = 18;
const SIZE: u64 = 152;
/// `__SEOF`
const AT_END: u64 = 0x20;

pub(super) fn define(library: &mut Library) {
    // These three are just numbers, one more than their descriptors.
    library.constant("__stdinp", || 1_u64);
    library.constant("__stdoutp", || 2_u64);
    library.constant("__stderrp", || 3_u64);
    library.function("fopen", open);
    library.alias("fopen", &["fopen$DARWIN_EXTSN"]);
    library.function("fdopen", wrap);
    // It sends the standard streams to a log file, which no test reads.
    library.function("freopen", |_, (_, _, file): (Address, Address, Address)| Ok(file));
    library.function("fileno", |rt, file: Address| Ok(descriptor(rt, file)));
    library.function("fclose", |rt, file: Address| {
        if rt.close_file(descriptor(rt, file)) {
            rt.heap.free(file);
        }
        Ok(0)
    });
    library.function("fread", |rt, (to, size, count, file): (Address, usize, usize, Address)| {
        let bytes = read(rt, file, size.saturating_mul(count))?;
        Ok(rt.memory.write(to, &bytes).map(|()| bytes.len() / size.max(1))?)
    });
    library.function("fgetc", |rt, file: Address| {
        Ok(read(rt, file, 1)?.first().map_or(END_OF_FILE, |byte| (*byte).into()))
    });
    library.alias("fgetc", &["getc"]);
    library.function("ungetc", |rt, (byte, file): (i32, Address)| {
        if byte == END_OF_FILE { Ok(byte) } else { seek(rt, (file, -1, 1)).map(|_| byte) }
    });
    library.function("fgets", |rt, (to, room, file): (Address, i32, Address)| {
        let mut line = read(rt, file, room.max(1) as usize - 1)?;
        let unused = line.iter().position(|byte| *byte == b'\n').map(|end| line.split_off(end + 1));
        if let Some(unused) = unused {
            seek(rt, (file, -(unused.len() as i64), 1))?;
        }
        if line.is_empty() {
            Ok(Address::NULL)
        } else {
            Ok(rt.memory.write(to, &[line, vec![0]].concat()).map(|()| to)?)
        }
    });
    library.function("fwrite", |rt, (from, size, count, file): (Address, u64, u64, Address)| {
        let bytes = rt.memory.bytes(from, size.saturating_mul(count))?.to_vec();
        Ok(if write(rt, file, &bytes)? < 0 { 0 } else { count })
    });
    library.function("fputs", |rt, (text, file): (Address, Address)| {
        let bytes = rt.memory.c_bytes(text)?.to_vec();
        write(rt, file, &bytes)
    });
    library.function("fputc", |rt, (byte, file): (u8, Address)| {
        write(rt, file, &[byte]).map(|_| i32::from(byte))
    });
    library.alias("fputc", &["putc", "__swbuf"]);
    library.function("fprintf", print);
    library.function("vfprintf", |rt, (file, format, list): (Address, Address, Address)| {
        print(rt, (file, format, Variadic(list)))
    });
    library.function("fseek", seek);
    library.alias("fseek", &["fseeko"]);
    library.function("rewind", |rt, file: Address| seek(rt, (file, 0, 0)));
    library.function("ftell", |rt, file: Address| {
        Ok(rt.seek_descriptor(descriptor(rt, file), 0, 1).map_or(-1, |offset| offset as i64))
    });
    library.alias("ftell", &["ftello"]);
    library.function("feof", |rt, file: Address| {
        Ok(i32::from(rt.memory.integer(file + FLAGS, 2) == Ok(AT_END)))
    });
    library.ignore_functions(&["ferror", "clearerr", "fflush", "flockfile", "funlockfile"]);
}

fn descriptor(rt: &Runtime, file: Address) -> i32 {
    rt.memory.integer(file + DESCRIPTOR, 2).unwrap_or(file.0.wrapping_sub(1)) as i32
}

fn open(rt: &mut Runtime, (path, mode): (Address, Address)) -> Result<Address> {
    let (Ok(path), mode) = (rt.memory.c_string(path), rt.memory.c_string(mode)?) else {
        return Ok(Address::NULL);
    };
    // As for `open`: to read and write; and with that, to create and then to truncate or append.
    let flags = match mode.chars().next() {
        Some('w') => 0x602,
        Some('a') => 0x20a,
        _ if mode.contains('+') => 2,
        _ => 0,
    };
    let descriptor = rt.open_file(&path, flags)?;
    rt.seek_descriptor(descriptor, 0, if mode.starts_with('a') { 2 } else { 0 });
    wrap(rt, descriptor)
}

fn wrap(rt: &mut Runtime, descriptor: i32) -> Result<Address> {
    let Ok(descriptor) = u64::try_from(descriptor) else { return Ok(Address::NULL) };
    let file = rt.allocate(SIZE)?;
    Ok(rt.memory.set_integer(file + DESCRIPTOR, 2, descriptor).map(|()| file)?)
}

fn read(rt: &mut Runtime, file: Address, wanted: usize) -> Result<Vec<u8>> {
    let Some(bytes) = rt.read_descriptor(descriptor(rt, file), wanted) else {
        return Ok(Vec::new());
    };
    rt.memory.set_integer(file + FLAGS, 2, if bytes.len() < wanted { AT_END } else { 0 })?;
    rt.spend(bytes.len() as u64 / 16).map(|()| bytes)
}

fn write(rt: &mut Runtime, file: Address, bytes: &[u8]) -> Result<i32> {
    rt.spend(bytes.len() as u64 / 16)?;
    Ok(if rt.write_descriptor(descriptor(rt, file), bytes) {
        bytes.len() as i32
    } else {
        END_OF_FILE
    })
}

fn print(rt: &mut Runtime, (file, format, arguments): (Address, Address, Variadic)) -> Result<i32> {
    let text = rt.format(&rt.memory.c_string(format)?, arguments)?;
    write(rt, file, text.as_bytes())
}

fn seek(rt: &mut Runtime, (file, offset, whence): (Address, i64, i32)) -> Result<i32> {
    if rt.seek_descriptor(descriptor(rt, file), offset, whence).is_none() {
        return Ok(-1);
    }
    Ok(rt.memory.set_integer(file + FLAGS, 2, 0).map(|()| 0)?)
}
