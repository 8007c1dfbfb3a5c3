//! `NSCache`. Memory is never short, so only its own limits evict, the least recently used first.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use crate::objc::{Id, Library, Result, Runtime, Strong};

#[derive(Default)]
struct Cache {
    /// By the number of their latest use.
    entries: BTreeMap<u64, Entry>,
    /// Those numbers, by the hash of the key.
    by_hash: FxHashMap<u64, Vec<u64>>,
    uses: u64,
    cost: u128,
}

struct Entry {
    /// It is kept, not copied.
    key: Strong,
    hash: u64,
    value: Strong,
    cost: u64,
}

pub(super) fn define(library: &mut Library) {
    let class = library.class("NSCache", "NSObject");
    class.method("objectForKey:", |rt, this, key: Id| {
        let entry = take(rt, this, key)?;
        let value = entry.as_ref().map_or(Id::NIL, |entry| entry.value.id());
        entry.into_iter().for_each(|entry| rt.state::<Cache>(this).insert(entry));
        Ok(value)
    });
    class.method("setObject:forKey:", |rt, this, (value, key)| set(rt, this, (value, key, 0)));
    class.method("setObject:forKey:cost:", set);
    class.method("removeObjectForKey:", |rt, this, key: Id| {
        take(rt, this, key)?.map_or(Ok(()), |entry| tell_delegate(rt, this, &entry))
    });
    class.method("removeAllObjects", |rt, this, ()| {
        let cache = std::mem::take(rt.state::<Cache>(this));
        cache.entries.values().try_for_each(|entry| tell_delegate(rt, this, entry))
    });
    class.stored("countLimit", 0_u64);
    class.stored("totalCostLimit", 0_u64);
    class.method("setCountLimit:", |rt, this, limit: u64| {
        rt.store(this, "countLimit", limit);
        evict(rt, this)
    });
    class.method("setTotalCostLimit:", |rt, this, limit: u64| {
        rt.store(this, "totalCostLimit", limit);
        evict(rt, this)
    });
    class.stored("evictsObjectsWithDiscardedContent", true);
    class.stored_strings(&["name"]);
    class.stored_weak("delegate");
}

impl Cache {
    fn insert(&mut self, entry: Entry) {
        self.uses += 1;
        self.cost += u128::from(entry.cost);
        self.by_hash.entry(entry.hash).or_default().push(self.uses);
        self.entries.insert(self.uses, entry);
    }

    fn remove(&mut self, number: u64) -> Option<Entry> {
        let entry = self.entries.remove(&number)?;
        self.cost -= u128::from(entry.cost);
        let mut others = self.by_hash.remove(&entry.hash).unwrap_or_default();
        others.retain(|other| *other != number);
        if !others.is_empty() {
            self.by_hash.insert(entry.hash, others);
        }
        Some(entry)
    }
}

fn take(rt: &mut Runtime, this: Id, key: Id) -> Result<Option<Entry>> {
    let hash: u64 = rt.send(key, "hash", ())?;
    for number in rt.state::<Cache>(this).by_hash.get(&hash).cloned().unwrap_or_default() {
        let Some(entry) = rt.state::<Cache>(this).entries.get(&number) else { continue };
        let known = entry.key.id();
        if rt.is_equal(key, known)? {
            return Ok(rt.state::<Cache>(this).remove(number));
        }
    }
    Ok(None)
}

fn set(rt: &mut Runtime, this: Id, (value, key, cost): (Strong, Strong, u64)) -> Result<()> {
    let replaced = take(rt, this, key.id())?.filter(|old| old.value != value);
    let hash = rt.send(key.id(), "hash", ())?;
    rt.state::<Cache>(this).insert(Entry { key, hash, value, cost });
    replaced.map_or(Ok(()), |old| tell_delegate(rt, this, &old))?;
    evict(rt, this)
}

fn evict(rt: &mut Runtime, this: Id) -> Result<()> {
    // Zero is no limit.
    let [most_entries, most_cost] = ["countLimit", "totalCostLimit"].map(|name| {
        rt.stored::<u64>(this, name).filter(|limit| *limit > 0).map_or(u128::MAX, u128::from)
    });
    loop {
        let cache = rt.state::<Cache>(this);
        let is_over = cache.entries.len() as u128 > most_entries || cache.cost > most_cost;
        let oldest = cache.entries.keys().next().copied().filter(|_| is_over);
        let Some(entry) = oldest.and_then(|number| cache.remove(number)) else { return Ok(()) };
        tell_delegate(rt, this, &entry)?;
    }
}

fn tell_delegate(rt: &mut Runtime, this: Id, entry: &Entry) -> Result<()> {
    let delegate = rt.stored_weak(this, "delegate");
    rt.send_if_responds::<()>(delegate, "cache:willEvictObject:", (this, entry.value.id()))
        .map(drop)
}
