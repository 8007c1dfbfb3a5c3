//! `FILE`, over the bundle and the container. A file is saved when it is flushed or closed.

use rustc_hash::FxHashMap;

use crate::objc::{Address, Library, Result, Runtime, Variadic};

const END_OF_FILE: i32 = -1;

#[derive(Default)]
struct Streams(FxHashMap<Address, Stream>);

#[derive(Default)]
struct Stream {
    /// Where it is saved, if it is open for writing.
    path: Option<String>,
    bytes: Vec<u8>,
    position: usize,
    is_at_end: bool,
}

pub(super) fn define(library: &mut Library) {
    library.function("fopen", open);
    library.function("fflush", flush);
    library.function("fclose", |rt, file: Address| {
        let status = flush(rt, file)?;
        if rt.global::<Streams>().0.remove(&file).is_some() {
            rt.heap.free(file);
        }
        Ok(status)
    });
    library.function(
        "fread",
        |rt, (buffer, size, count, file): (Address, usize, usize, Address)| {
            let bytes = read(rt, file, size.saturating_mul(count), None)?;
            rt.memory.write(buffer, &bytes)?;
            Ok(bytes.len() / size.max(1))
        },
    );
    library.function("fgetc", |rt, file: Address| {
        Ok(read(rt, file, 1, None)?.first().map_or(END_OF_FILE, |byte| (*byte).into()))
    });
    library.alias("fgetc", &["getc"]);
    library.function("fgets", |rt, (buffer, room, file): (Address, i32, Address)| {
        let line = read(rt, file, room.max(1) as usize - 1, Some(b'\n'))?;
        if line.is_empty() {
            return Ok(Address::NULL);
        }
        rt.memory.write(buffer, &[line, vec![0]].concat())?;
        Ok(buffer)
    });
    library.function("fwrite", |rt, (buffer, size, count, file): (Address, u64, u64, Address)| {
        let bytes = rt.memory.bytes(buffer, size.saturating_mul(count))?.to_vec();
        write(rt, file, &bytes).map(|()| count)
    });
    library.function("fputs", |rt, (text, file): (Address, Address)| {
        let bytes = rt.memory.c_bytes(text)?.to_vec();
        write(rt, file, &bytes).map(|()| 0)
    });
    library.function("fprintf", |rt, (file, format, arguments): (Address, Address, Variadic)| {
        let format = rt.memory.c_string(format)?;
        let text = rt.format(&format, arguments)?;
        write(rt, file, text.as_bytes()).map(|()| text.len())
    });
    library.function("fseek", seek);
    library.alias("fseek", &["fseeko"]);
    library.function("rewind", |rt, file: Address| seek(rt, (file, 0, 0)));
    library.function("ftell", |rt, file: Address| {
        Ok(stream(rt, file).map_or(-1, |stream| stream.position as i64))
    });
    library.alias("ftell", &["ftello"]);
    library.function("feof", |rt, file: Address| {
        Ok(stream(rt, file).is_some_and(|stream| stream.is_at_end))
    });
    library.ignore_functions(&["ferror", "clearerr"]);
    library.function("access", |rt, path: Address| {
        Ok(status(rt.path_exists(&rt.memory.c_string(path)?)))
    });
    library.function("mkdir", |rt, path: Address| {
        Ok(status(rt.create_folder(&rt.memory.c_string(path)?, false)))
    });
    library.function("unlink", |rt, path: Address| {
        Ok(status(rt.remove_path(&rt.memory.c_string(path)?)))
    });
    library.alias("unlink", &["remove"]);
}

fn status(has_worked: bool) -> i32 {
    if has_worked { 0 } else { -1 }
}

/// `None` for standard output and error, which lead nowhere.
fn stream(rt: &mut Runtime, file: Address) -> Option<&mut Stream> {
    rt.global::<Streams>().0.get_mut(&file)
}

fn open(rt: &mut Runtime, (path, mode): (Address, Address)) -> Result<Address> {
    let (Ok(path), mode) = (rt.memory.c_string(path), rt.memory.c_string(mode)?) else {
        return Ok(Address::NULL);
    };
    let (kept, only_opens) =
        (rt.read_file(&path).filter(|_| !mode.starts_with('w')), mode.starts_with('r'));
    let Some(bytes) = kept.or_else(|| (!only_opens && rt.write_file(&path, &[])).then(Vec::new))
    else {
        return Ok(Address::NULL);
    };
    let position = if mode.starts_with('a') { bytes.len() } else { 0 };
    let (file, path) = (rt.allocate(256)?, (!only_opens || mode.contains('+')).then_some(path));
    rt.global::<Streams>().0.insert(file, Stream { path, bytes, position, is_at_end: false });
    Ok(file)
}

fn flush(rt: &mut Runtime, file: Address) -> Result<i32> {
    let unsaved =
        stream(rt, file).and_then(|stream| Some((stream.path.clone()?, stream.bytes.clone())));
    let Some((path, bytes)) = unsaved else { return Ok(0) };
    rt.spend(bytes.len() as u64 / 16)?;
    Ok(status(rt.write_file(&path, &bytes)))
}

fn read(rt: &mut Runtime, file: Address, limit: usize, last: Option<u8>) -> Result<Vec<u8>> {
    let Some(stream) = stream(rt, file) else { return Ok(Vec::new()) };
    let rest = &stream.bytes[stream.position..];
    let line = last.and_then(|last| rest.iter().take(limit).position(|byte| *byte == last));
    let wanted = line.map_or(limit, |index| index + 1);
    let bytes = rest[..wanted.min(rest.len())].to_vec();
    stream.is_at_end = bytes.len() < wanted;
    stream.position += bytes.len();
    rt.spend(bytes.len() as u64 / 16).map(|()| bytes)
}

fn write(rt: &mut Runtime, file: Address, bytes: &[u8]) -> Result<()> {
    rt.reserve(bytes.len() as u64)?;
    if let Some(stream) = stream(rt, file) {
        let end = stream.position + bytes.len();
        stream.bytes.splice(stream.position..end.min(stream.bytes.len()), bytes.iter().copied());
        stream.position = end;
    }
    Ok(())
}

fn seek(rt: &mut Runtime, (file, offset, whence): (Address, i64, i32)) -> Result<i32> {
    let Some(stream) = stream(rt, file) else { return Ok(-1) };
    let origins = [0, stream.position, stream.bytes.len()];
    let target =
        origins.get(whence as usize).and_then(|origin| origin.checked_add_signed(offset as isize));
    if let Some(target) = target {
        (stream.position, stream.is_at_end) = (target.min(stream.bytes.len()), false);
    }
    Ok(status(target.is_some()))
}
