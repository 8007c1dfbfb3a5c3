//! The marked values that leave the app, and the private data that could leave it unseen.

use std::collections::BTreeSet;

use rustc_hash::FxHashSet;

use super::marks;
use crate::objc::{Frame, Id, Result, Runtime, Type};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Sending {
    pub category: String,
    pub to: String,
    pub encoding: String,
}

#[derive(Default)]
struct Sendings(BTreeSet<Sending>);

/// Since the app was installed.
#[derive(Default)]
pub(super) struct Unfollowed {
    /// The categories of which the app has been given data with no mark.
    pub unmarked: BTreeSet<String>,
    /// Those that it waits for in vain, because the user has given no answer.
    pub withheld: BTreeSet<String>,
    has_sent: bool,
}

/// Whether the app has been told where it is. Until then, its coordinates are only numbers.
#[derive(Default)]
pub(super) struct HasLocation(pub bool);

/// That are searched in one call to a tracking SDK.
const MAX_OBJECTS: usize = 10_000;

impl Runtime {
    pub fn take_sendings(&mut self) -> Vec<Sending> {
        search_requests(self);
        std::mem::take(&mut self.global::<Sendings>().0).into_iter().collect()
    }

    /// Each category that could be sent with no sending seen, and why.
    pub fn unfollowed(&mut self) -> Vec<(String, &'static str)> {
        search_requests(self);
        let Unfollowed { unmarked, withheld, has_sent } = self.kept();
        let unmarked = unmarked.iter().filter(|_| *has_sent).map(|category| {
            (category.clone(), "was accessed, and has no mark to be known by in what was sent")
        });
        let withheld = withheld.iter().map(|category| {
            (category.clone(), "was not given to the app, as the user had not allowed it yet")
        });
        unmarked.chain(withheld).collect()
    }
}

/// Searches all that a message hands to an SDK, such as the parameters inside an event.
pub(super) fn search_call(rt: &mut Runtime, sdk: &str, call: &Frame) -> Result<()> {
    let types = rt.method_types(rt.class_of(call.receiver()), call.selector()).unwrap_or_default();
    let (mut frame, mut handed) = (call.clone(), Handed::default());
    frame.seek(2);
    let selector = rt.selector_name(call.selector()).to_lowercase();
    // The result, the receiver and the selector come first.
    for (kind, label) in Type::parse_all(&types).iter().skip(3).zip(selector.split(':')) {
        let value = kind.take(rt, &mut frame)?;
        // A delegate is only called back, whatever it holds.
        if !label.ends_with("delegate") {
            handed.add(kind, &value);
        }
    }
    let mut met = FxHashSet::default();
    while let Some(object) = handed.objects.pop() {
        // A screen holds whatever it has shown, and an SDK takes only its name.
        if !is_object(rt, object) || rt.is_kind_of(object, "UIResponder") || !met.insert(object) {
            continue;
        }
        if met.len() > MAX_OBJECTS {
            rt.note_gap(&format!("arguments of over {MAX_OBJECTS} objects, for {sdk}"));
            break;
        }
        let before = handed.bytes.len();
        handed.open(rt, object)?;
        rt.spend((handed.bytes.len() - before) as u64)?;
    }
    search(rt, sdk, &handed.bytes);
    Ok(())
}

pub(super) fn is_object(rt: &Runtime, word: Id) -> bool {
    !rt.is_freed(word) && rt.is_kind_of(word, "NSObject")
}

/// The objects that are still to be opened, and the contents of all the rest.
#[derive(Default)]
struct Handed {
    objects: Vec<Id>,
    bytes: Vec<u8>,
}

impl Handed {
    fn add(&mut self, kind: &Type, value: &[u8]) {
        match kind.is_object() {
            true => self.objects.push(Id(kind.widen(value))),
            false => self.add_bytes(value),
        }
    }

    fn add_bytes(&mut self, bytes: &[u8]) {
        self.bytes.extend(bytes.iter().chain(b"\n"));
    }

    fn open(&mut self, rt: &mut Runtime, object: Id) -> Result<()> {
        let class = rt.class_of(object);
        if let Some(bytes) = rt.data(object) {
            self.add_bytes(bytes);
        } else if rt.is_kind_of(object, "NSDictionary") {
            self.objects.extend(rt.dictionary(object)?.into_iter().flat_map(<[Id; 2]>::from));
        } else if ["NSArray", "NSSet", "NSOrderedSet"].iter().any(|it| rt.is_kind_of(object, it)) {
            self.objects.extend(rt.array(object)?);
        } else if rt.is_app_class(class) && !rt.is_class(object) {
            for ivar in rt.ivars(class) {
                let kind = Type::parse(&ivar.types);
                let value = rt.memory.bytes(object.address() + ivar.offset, kind.size);
                value.into_iter().for_each(|value| self.add(&kind, value));
            }
        } else {
            self.add_bytes(rt.describe(object)?.as_bytes());
        }
        Ok(())
    }
}

fn search_requests(rt: &mut Runtime) {
    for request in rt.take_requests() {
        search(rt, &request.host, &request.bytes);
    }
}

fn search(rt: &mut Runtime, to: &str, bytes: &[u8]) {
    let has_location = rt.kept::<HasLocation>().0;
    let found = marks::found_in(bytes).into_iter().filter(|it| has_location || it.0 != "location");
    let sendings = found.map(|(category, encoding)| Sending {
        category: category.to_owned(),
        to: to.to_owned(),
        encoding: encoding.to_owned(),
    });
    rt.global::<Sendings>().0.extend(sendings);
    rt.kept::<Unfollowed>().has_sent = true;
}
