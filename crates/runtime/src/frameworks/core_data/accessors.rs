//! The methods that Core Data supplies for `@dynamic` and `@NSManaged` properties, and the mutable
//! collections that write through to a relationship.

use std::rc::Rc;

use rustc_hash::FxHashSet;

use super::model;
use super::values::{change_value, related, set_value, value};
use crate::foundation::{boxed, capitalized, unbox};
use crate::objc::{Frame, Id, Library, Method, Result, Runtime, Strong, Type};

/// Each with its superclass.
const PROXIES: [(&str, &str); 2] = [
    ("_NSNotifyingWrapperMutableSet", "NSMutableSet"),
    ("_NSNotifyingWrapperMutableOrderedSet", "NSMutableOrderedSet"),
];
const MUTATORS: [&str; 14] = [
    "addObject:",
    "removeObject:",
    "addObjectsFromArray:",
    "removeAllObjects",
    "unionSet:",
    "minusSet:",
    "intersectSet:",
    "setSet:",
    "insertObject:atIndex:",
    "removeObjectAtIndex:",
    "replaceObjectAtIndex:withObject:",
    "exchangeObjectAtIndex:withObjectAtIndex:",
    "removeObjectsAtIndexes:",
    "moveObjectsAtIndexes:toIndex:",
];

/// Changes the members of a relationship, given a method's two arguments.
type Edit = fn(&mut Runtime, &mut Vec<Id>, Id, Id) -> Result<()>;

/// With `{}` for the relationship's name.
const EDITS: [(&str, Edit); 7] = [
    ("add{}Object:", |_, members, new, _| {
        members.push(new);
        Ok(())
    }),
    ("remove{}Object:", |_, members, old, _| {
        members.retain(|member| *member != old);
        Ok(())
    }),
    ("add{}:", |rt, members, new, _| rt.array(new).map(|new| members.extend(new))),
    ("remove{}:", |rt, members, old, _| {
        rt.array(old).map(|old| members.retain(|member| !old.contains(member)))
    }),
    ("insertObject:in{}AtIndex:", |rt, members, new, index| {
        splice(rt, members, index, 0, Some(new))
    }),
    ("removeObjectFrom{}AtIndex:", |rt, members, index, _| splice(rt, members, index, 1, None)),
    ("replaceObjectIn{}AtIndex:withObject:", |rt, members, index, new| {
        splice(rt, members, index, 1, Some(new))
    }),
];

#[derive(Default)]
struct Installed {
    classes: FxHashSet<(Id, Id)>,
}

#[derive(Clone, Default)]
struct Proxy {
    owner: Strong,
    name: String,
}

pub(super) fn define(library: &mut Library) {
    for (name, superclass) in PROXIES {
        library.class(name, superclass).methods(&MUTATORS, |rt, this, arguments: (u64, u64)| {
            let class = rt.class_name_of(this);
            let Proxy { owner, name } = rt.state::<Proxy>(this).clone();
            rt.send_super::<()>(this, &class, rt.current_selector(), arguments)?;
            change_value(rt, owner.id(), &name, this)
        });
    }
    let class = library.extend("NSManagedObject");
    class.method("mutableSetValueForKey:", |rt, this, name: String| {
        proxy(rt, this, name, PROXIES[0].0)
    });
    class.method("mutableOrderedSetValueForKey:", |rt, this, name: String| {
        proxy(rt, this, name, PROXIES[1].0)
    });
}

pub(super) fn setter(name: &str) -> String {
    format!("set{}:", capitalized(name))
}

/// Gives a class the accessors of an entity's properties that it lacks.
pub(super) fn install(rt: &mut Runtime, class: Id, entity: Id) {
    if !rt.is_app_class(class) || !rt.global::<Installed>().classes.insert((class, entity)) {
        return;
    }
    for property in model::properties(rt, entity) {
        let name: Rc<str> = model::name(rt, property).into();
        // A property's attributes start with `T` and its type, which may be a scalar.
        let declared = rt.properties(class).find(|declared| declared.name == name);
        let kind =
            Type::parse(declared.and_then(|declared| declared.attributes.get(1..)).unwrap_or("@"));
        let capital = capitalized(&name);
        let accessors = [
            (name.to_string(), setter(&name), kind, true),
            (
                format!("primitive{capital}"),
                format!("setPrimitive{capital}:"),
                Type::parse("@"),
                false,
            ),
        ];
        for (getter, setter, kind, announces) in accessors {
            let key = name.clone();
            let result = kind.clone();
            add(rt, class, &getter, &format!("{}@:", kind.text), move |rt, frame| {
                let bytes = value(rt, frame.receiver(), &key)
                    .and_then(|value| unbox(rt, value, &result))?;
                result.set_result(rt, frame, &bytes)
            });
            let key = name.clone();
            add(rt, class, &setter, &format!("v@:{}", kind.text), move |rt, frame| {
                frame.seek(2);
                let new = kind.take(rt, frame).map(|bytes| boxed(rt, &kind, bytes))?;
                if announces {
                    change_value(rt, frame.receiver(), &key, new)
                } else {
                    set_value(rt, frame.receiver(), &key, new)
                }
            });
        }
        for (pattern, edit) in if model::is_to_many(rt, property) { &EDITS[..] } else { &[] } {
            let key = name.clone();
            let edit = *edit;
            add(rt, class, &pattern.replace("{}", &capital), "v@:@@", move |rt, frame| {
                let mut members = related(rt, frame.receiver(), &key)?;
                edit(rt, &mut members, Id(frame.registers.x[2]), Id(frame.registers.x[3]))?;
                let members = rt.new_array(&members);
                change_value(rt, frame.receiver(), &key, members)
            });
        }
    }
}

fn add(
    rt: &mut Runtime,
    class: Id,
    selector: &str,
    types: &str,
    body: impl Fn(&mut Runtime, &mut Frame) -> Result<()> + 'static,
) {
    let selector = rt.selector(selector);
    if rt.implementation(class, selector).is_none() {
        let implementation = rt.new_function(body);
        rt.set_method(class, selector, Method { implementation, types: types.into() });
    }
}

/// `index` is an integer, in the register of an object.
fn splice(
    rt: &mut Runtime,
    members: &mut Vec<Id>,
    index: Id,
    count: u64,
    new: Option<Id>,
) -> Result<()> {
    let range = crate::objc::Range { location: index.0, length: count }.within(members.len());
    let range = range.ok_or_else(|| {
        rt.raise(
            "NSRangeException",
            format!("index {} beyond the bounds of a relationship", index.0),
        )
    })?;
    members.splice(range, new);
    Ok(())
}

fn proxy(rt: &mut Runtime, owner: Id, name: String, class: &str) -> Result<Id> {
    let members = related(rt, owner, &name)?;
    let owner = rt.strong(owner);
    let proxy = rt.make_with(class, Proxy { owner, name });
    rt.send(proxy, "initWithArray:", members)
}
