//! `NSCache`. Memory is never short, so nothing is evicted.

use crate::objc::{Id, Library, Result, Runtime, Strong};

/// By the key's hash. Keys are kept, not copied.
#[derive(Default)]
struct Cache(rustc_hash::FxHashMap<u64, Vec<(Strong, Strong)>>);

pub(super) fn define(library: &mut Library) {
    let class = library.class("NSCache", "NSObject");
    class.method("objectForKey:", |rt, this, key: Id| {
        Ok(find(rt, this, key)?.1.map_or(Id::NIL, |(_, value)| value.id()))
    });
    class.methods(
        &["setObject:forKey:", "setObject:forKey:cost:"],
        |rt, this, (value, key): (Strong, Strong)| {
            let hash = remove(rt, this, key.id())?;
            rt.state::<Cache>(this).0.entry(hash).or_default().push((key, value));
            Ok(())
        },
    );
    class.method("removeObjectForKey:", |rt, this, key: Id| remove(rt, this, key).map(drop));
    class.method("removeAllObjects", |rt, this, ()| {
        rt.state::<Cache>(this).0.clear();
        Ok(())
    });
    class.stored("countLimit", 0_u64);
    class.stored("totalCostLimit", 0_u64);
    class.stored("evictsObjectsWithDiscardedContent", true);
    class.stored_object("name");
    class.stored_weak("delegate");
}

/// The key's hash, and its entry.
fn find(rt: &mut Runtime, this: Id, key: Id) -> Result<(u64, Option<(Strong, Strong)>)> {
    let hash = rt.send(key, "hash", ())?;
    for entry in rt.state::<Cache>(this).0.get(&hash).cloned().unwrap_or_default() {
        if rt.send(key, "isEqual:", entry.0.id())? {
            return Ok((hash, Some(entry)));
        }
    }
    Ok((hash, None))
}

fn remove(rt: &mut Runtime, this: Id, key: Id) -> Result<u64> {
    let (hash, entry) = find(rt, this, key)?;
    if let Some((key, _)) = entry {
        rt.state::<Cache>(this)
            .0
            .entry(hash)
            .or_default()
            .retain(|(other, _)| other.id() != key.id());
    }
    Ok(hash)
}
