//! `NSSortDescriptor`.

use crate::objc::{Block, Id, Library, Result, Runtime, Selector};

#[derive(Clone, Default)]
struct Descriptor {
    key: Option<String>,
    ascending: bool,
    selector: Selector,
    comparator: Block,
}

pub(super) fn define(library: &mut Library) {
    let class = library.class("NSSortDescriptor", "NSObject");
    class.initializer(
        "initWithKey:ascending:",
        "sortDescriptorWithKey:ascending:",
        |rt, this, (key, ascending): (Option<String>, bool)| {
            let selector = rt.selector("compare:");
            *rt.state(this) = Descriptor { key, ascending, selector, ..Descriptor::default() };
            Ok(this)
        },
    );
    class.initializer(
        "initWithKey:ascending:selector:",
        "sortDescriptorWithKey:ascending:selector:",
        |rt, this, (key, ascending, selector): (Option<String>, bool, Selector)| {
            *rt.state(this) = Descriptor { key, ascending, selector, ..Descriptor::default() };
            Ok(this)
        },
    );
    class.initializer(
        "initWithKey:ascending:comparator:",
        "sortDescriptorWithKey:ascending:comparator:",
        |rt, this, (key, ascending, comparator): (Option<String>, bool, Block)| {
            *rt.state(this) = Descriptor { key, ascending, comparator, ..Descriptor::default() };
            Ok(this)
        },
    );
    class.getter("key", |descriptor: &mut Descriptor| &mut descriptor.key);
    class.getter("ascending", |descriptor: &mut Descriptor| &mut descriptor.ascending);
    class.getter("selector", |descriptor: &mut Descriptor| &mut descriptor.selector);
    class.getter("comparator", |descriptor: &mut Descriptor| &mut descriptor.comparator);
    class.method("copyWithZone:", |_, this, ()| Ok(this));
    class.method("hash", |rt, this, ()| {
        Ok(rt.state::<Descriptor>(this).key.as_ref().map_or(0, String::len))
    });
    class.method("isEqual:", |rt, this, other: Id| {
        let parts = |object: Id| {
            let Descriptor { key, ascending, selector, comparator } = rt.peek(object)?;
            Some((key.clone(), *ascending, *selector, comparator.id()))
        };
        Ok(parts(this) == parts(other))
    });
    class.method("compareObject:toObject:", compare);
    class.method("reversedSortDescriptor", |rt, this, ()| {
        let descriptor = rt.state::<Descriptor>(this).clone();
        Ok(rt.make_with(
            "NSSortDescriptor",
            Descriptor { ascending: !descriptor.ascending, ..descriptor },
        ))
    });
}

/// Nil comes first.
fn compare(rt: &mut Runtime, this: Id, (one, other): (Id, Id)) -> Result<i64> {
    let Descriptor { key, ascending, selector, comparator } = rt.state::<Descriptor>(this).clone();
    let mut value =
        |object| key.as_deref().map_or(Ok(object), |key| rt.send(object, "valueForKeyPath:", key));
    let one = value(one)?;
    let other = value(other)?;
    let order: i64 = if !comparator.is_nil() {
        comparator.call(rt, (one, other))?
    } else if one.is_nil() || other.is_nil() {
        i64::from(other.is_nil()) - i64::from(one.is_nil())
    } else {
        rt.perform(one, selector, other)?
    };
    Ok(if ascending { order.signum() } else { -order.signum() })
}
