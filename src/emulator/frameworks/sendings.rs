//! The marked values that leave the app, and the private data that could leave it unseen.

use std::collections::BTreeSet;

use rustc_hash::FxHashSet;

use super::marks;
use crate::emulator::objc::{Id, Result, Runtime};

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
    /// Those that it waits for in vain, because the user has not been asked.
    pub withheld: BTreeSet<String>,
    has_sent: bool,
}

/// That are searched in one argument of a tracking SDK.
const MAX_OBJECTS: usize = 10_000;

impl Runtime {
    pub(crate) fn take_sendings(&mut self) -> Vec<Sending> {
        search_requests(self);
        std::mem::take(&mut self.global::<Sendings>().0).into_iter().collect()
    }

    /// Each category that could be sent with no sending seen, and why.
    pub(crate) fn unfollowed(&mut self) -> Vec<(String, &'static str)> {
        search_requests(self);
        let Unfollowed { unmarked, withheld, has_sent } = self.kept();
        let unmarked = unmarked.iter().filter(|_| *has_sent).map(|category| {
            (category.clone(), "was accessed, and has no mark to be known by in what was sent")
        });
        let withheld = withheld.iter().map(|category| {
            (category.clone(), "was not given to the app, since nothing had asked the user")
        });
        unmarked.chain(withheld).collect()
    }
}

/// Searches all that an SDK is handed with `argument`, such as the parameters inside an event.
pub(super) fn search_argument(rt: &mut Runtime, sdk: &str, argument: Id) -> Result<()> {
    let (mut waiting, mut met) = (vec![argument], FxHashSet::default());
    let mut contents = Vec::new();
    while let Some(object) = waiting.pop() {
        // A screen holds whatever it has shown, and an SDK takes only its name.
        if !is_object(rt, object) || rt.is_kind_of(object, "UIResponder") || !met.insert(object) {
            continue;
        }
        if met.len() > MAX_OBJECTS {
            rt.note_gap(&format!("an argument of over {MAX_OBJECTS} objects, for {sdk}"));
            break;
        }
        let text = if let Some(bytes) = rt.data(object) {
            bytes.to_vec()
        } else if let Some(parts) = parts(rt, object)? {
            waiting.extend(parts);
            continue;
        } else {
            rt.describe(object)?.into_bytes()
        };
        rt.spend(text.len() as u64)?;
        contents.extend(text.into_iter().chain([b'\n']));
    }
    search(rt, sdk, &contents);
    Ok(())
}

pub(super) fn is_object(rt: &Runtime, word: Id) -> bool {
    !rt.is_freed(word) && rt.is_kind_of(word, "NSObject")
}

/// What a collection or one of the app's own objects holds.
fn parts(rt: &mut Runtime, object: Id) -> Result<Option<Vec<Id>>> {
    if rt.is_kind_of(object, "NSDictionary") {
        return Ok(Some(rt.dictionary(object)?.into_iter().flat_map(<[Id; 2]>::from).collect()));
    }
    if ["NSArray", "NSSet", "NSOrderedSet"].iter().any(|class| rt.is_kind_of(object, class)) {
        return rt.array(object).map(Some);
    }
    let class = rt.class_of(object);
    if rt.is_class(object) || !rt.is_app_class(class) {
        return Ok(None);
    }
    let slots = rt.ivars(class).filter(|ivar| ivar.types.starts_with('@'));
    let words = slots.filter_map(|ivar| rt.memory.word(object.address() + ivar.offset).ok());
    Ok(Some(words.map(Id).collect()))
}

fn search_requests(rt: &mut Runtime) {
    for request in rt.take_requests() {
        search(rt, &request.host, &request.bytes);
    }
}

fn search(rt: &mut Runtime, to: &str, bytes: &[u8]) {
    let sendings = marks::found_in(bytes).into_iter().map(|(category, encoding)| Sending {
        category: category.to_owned(),
        to: to.to_owned(),
        encoding: encoding.to_owned(),
    });
    rt.global::<Sendings>().0.extend(sendings);
    rt.kept::<Unfollowed>().has_sent = true;
}
