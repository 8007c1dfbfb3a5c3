//! `NSObject` and `NSProxy`, as far as they belong to the runtime.

use super::frame::Frame;
use super::ids::{Id, Selector};
use super::library::{ClassBuilder, Library};
use super::runtime::Runtime;
use super::stop::Result;
use crate::machine::Address;

pub(super) fn define(library: &mut Library) {
    define_shared(library.extend("NSProxy"));
    let class = library.extend("NSObject");
    define_shared(class);
    class.method("init", |_, this, ()| Ok(this));
    class.class_method("new", |rt, class, ()| {
        let object = rt.alloc(class)?;
        rt.get(object, "init")
    });
    class.method("copy", |rt, this, ()| rt.send::<Id>(this, "copyWithZone:", Address::NULL));
    class.method("mutableCopy", |rt, this, ()| {
        rt.send::<Id>(this, "mutableCopyWithZone:", Address::NULL)
    });
    class.class_methods(&["copy", "copyWithZone:"], |_, class, ()| Ok(class));
    class.method("methodForSelector:", |rt, this, selector: Selector| {
        Ok(rt.implementation_or_forwarder(rt.class_of(this), selector))
    });
    class.class_method("instanceMethodForSelector:", |rt, class, selector: Selector| {
        Ok(rt.implementation_or_forwarder(class, selector))
    });
    class.class_method("instancesRespondToSelector:", Runtime::class_responds);
    class.class_method("isSubclassOfClass:", |rt, class, other: Id| {
        Ok(rt.is_subclass(class, other))
    });
    class.methods(&["doesNotRecognizeSelector:"], |rt, this, selector: Selector| {
        let method = rt.method_name(rt.class_of(this), selector);
        Err::<(), _>(rt.raise(
            "NSInvalidArgumentException",
            format!("{method}: unrecognized selector sent to instance"),
        ))
    });
    class.ignore(&["forwardingTargetForSelector:", "zone", "finalize"]);
    class.ignore_class_methods(&[
        "load",
        "initialize",
        "resolveInstanceMethod:",
        "resolveClassMethod:",
    ]);
}

fn define_shared(class: &mut ClassBuilder) {
    class.class_method("alloc", |rt, class, ()| {
        if rt.is_app_class(class) {
            rt.send(class, "allocWithZone:", Address::NULL)
        } else {
            Ok(rt.instantiate(class))
        }
    });
    class.class_method("allocWithZone:", |rt, class, ()| Ok(rt.instantiate(class)));
    class.method("dealloc", |rt, this, ()| rt.dispose(this));
    class.method("retain", |rt, this, ()| Ok(rt.retain(this)));
    class.method("release", |rt, this, ()| rt.release(this));
    class.method("autorelease", |rt, this, ()| Ok(rt.autorelease(this)));
    class.method("retainCount", |rt, this, ()| Ok(rt.retain_count(this)));
    class.method("self", |_, this, ()| Ok(this));
    class.method("class", |rt, this, ()| Ok(rt.class_of(this)));
    class.class_method("class", |_, class, ()| Ok(class));
    class.method("superclass", |rt, this, ()| Ok(rt.superclass(rt.class_of(this))));
    class.class_method("superclass", |rt, class, ()| Ok(rt.superclass(class)));
    class.method("hash", |_, this, ()| Ok(this.0));
    class.method("isEqual:", |_, this, other: Id| Ok(this == other));
    class.method("isProxy", |rt, this, ()| Ok(rt.is_kind_of(this, "NSProxy")));
    class.method("isKindOfClass:", |rt, this, class: Id| {
        Ok(rt.is_subclass(rt.class_of(this), class))
    });
    class.method("isMemberOfClass:", |rt, this, class: Id| Ok(rt.class_of(this) == class));
    class.method("respondsToSelector:", |rt, this, selector: Selector| {
        rt.class_responds(rt.class_of(this), selector)
    });
    class.method("conformsToProtocol:", |rt, this, protocol: Id| {
        Ok(rt.conforms(rt.class_of(this), protocol))
    });
    class.class_method("conformsToProtocol:", |rt, class, protocol: Id| {
        Ok(rt.conforms(class, protocol))
    });
    // An address would differ between builds, and so between snapshots.
    class.method("description", |rt, this, ()| Ok(format!("<{}>", rt.class_name_of(this))));
    class.class_method("description", |rt, class, ()| Ok(rt.class_name(class).to_string()));
    class.method("debugDescription", |rt, this, ()| rt.get(this, "description"));
    for selector in [
        "performSelector:",
        "performSelector:withObject:",
        "performSelector:withObject:withObject:",
    ] {
        class.raw_method(selector, perform);
    }
}

fn perform(rt: &mut Runtime, frame: &mut Frame) -> Result<()> {
    frame.registers.x.copy_within(2..5, 1);
    rt.resend(frame)
}
