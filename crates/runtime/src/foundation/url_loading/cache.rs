//! `NSURLCache`. It keeps what the app stores in it. Loading adds nothing, so that a request which is
//! repeated reaches the stubs again.

use std::collections::BTreeMap;

use super::request::url_of;
use crate::objc::{Id, Library, Result, Runtime, Strong};

/// By URL.
#[derive(Default)]
struct Cache(BTreeMap<String, Strong>);

#[derive(Default)]
struct Shared(Strong);

pub(super) fn define(library: &mut Library) {
    let class = library.class("NSURLCache", "NSObject");
    class.class_method("sharedURLCache", |rt, _, ()| Ok(shared(rt)));
    class.class_method("setSharedURLCache:", |rt, _, cache: Strong| {
        rt.global::<Shared>().0 = cache;
        Ok(())
    });
    class.methods(
        &[
            "initWithMemoryCapacity:diskCapacity:diskPath:",
            "initWithMemoryCapacity:diskCapacity:directoryURL:",
        ],
        |rt, this, (memory, disk): (u64, u64)| {
            rt.store(this, "memoryCapacity", memory);
            rt.store(this, "diskCapacity", disk);
            Ok(this)
        },
    );
    class.stored("memoryCapacity", 512_000_u64);
    class.stored("diskCapacity", 10_000_000_u64);
    class.ignore(&["currentDiskUsage", "currentMemoryUsage"]);
    class.method("cachedResponseForRequest:", |rt, this, request: Id| {
        let key = key(rt, request);
        Ok(rt.state::<Cache>(this).0.get(&key).cloned().unwrap_or_default())
    });
    class.method("storeCachedResponse:forRequest:", store);
    class.method("removeCachedResponseForRequest:", |rt, this, request: Id| {
        store(rt, this, (Strong::default(), request))
    });
    class.methods(
        &["removeAllCachedResponses", "removeCachedResponsesSinceDate:"],
        |rt, this, ()| {
            rt.state::<Cache>(this).0.clear();
            Ok(())
        },
    );

    let class = library.class("NSCachedURLResponse", "NSObject");
    class.method("initWithResponse:data:", |rt, this, (response, data): (Id, Id)| {
        Ok(rt.store_objects(this, &[("response", response), ("data", data)]))
    });
    class.method(
        "initWithResponse:data:userInfo:storagePolicy:",
        |rt, this, (response, data, info, policy): (Id, Id, Id, u64)| {
            rt.store(this, "storagePolicy", policy);
            Ok(rt
                .store_objects(this, &[("response", response), ("data", data), ("userInfo", info)]))
        },
    );
    class.stored_objects(&["response", "data", "userInfo"]);
    class.stored("storagePolicy", 0_u64);
    class.method("copyWithZone:", |_, this, ()| Ok(this));
}

pub(super) fn shared(rt: &mut Runtime) -> Id {
    if rt.global::<Shared>().0.is_nil() {
        let cache = rt.make("NSURLCache");
        rt.global::<Shared>().0 = rt.strong(cache);
    }
    rt.global::<Shared>().0.id()
}

fn key(rt: &mut Runtime, request: Id) -> String {
    let url = url_of(rt, request);
    rt.url(url).unwrap_or_default()
}

fn store(rt: &mut Runtime, this: Id, (response, request): (Strong, Id)) -> Result<()> {
    let key = key(rt, request);
    rt.state::<Cache>(this).0.insert(key, response);
    Ok(())
}
