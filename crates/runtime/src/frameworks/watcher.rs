//! Records the app's calls to the catalogue's APIs.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use cydios_core::sdk::privacy::{Api, Catalogue, Subject};
use rustc_hash::FxHashMap;

use super::capture::media_of;
use super::marks;
use super::sendings::{Unfollowed, is_object, search_call};
use crate::objc::{Frame, Id, Library, Result, Runtime, Watcher};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Access {
    pub category: String,
    pub api: String,
    pub image: String,
    pub arguments: Vec<String>,
}

#[derive(Default)]
struct Accesses(Vec<Access>);

/// Calls with new arguments that are kept between two looks. The first of each API always is.
const MAX_ACCESSES: usize = 1000;
/// Of an argument's description, in a report.
const MAX_CHARACTERS: usize = 500;

/// By selector or function name. A required-reason API gives no private data, so it is left out.
static WATCHED: LazyLock<FxHashMap<&str, Vec<&Api>>> = LazyLock::new(|| {
    let mut watched: FxHashMap<&str, Vec<&Api>> = FxHashMap::default();
    for api in Catalogue::built_in().apis().iter().filter(|api| api.reason.is_none()) {
        let (Subject::Method { selector: name, .. }
        | Subject::Function(name)
        | Subject::Constant(name)) = &api.subject;
        watched.entry(name).or_default().push(api);
    }
    watched
});

/// The tracking SDK of each class.
static SDKS: LazyLock<BTreeMap<&str, &str>> = LazyLock::new(|| {
    let apis = Catalogue::built_in().apis().iter();
    apis.filter_map(|api| match &api.subject {
        Subject::Method { class, .. } => Some((class.as_str(), api.sdk.as_deref()?)),
        _ => None,
    })
    .collect()
});

pub(super) fn define(library: &mut Library) {
    library.watch(&Watcher {
        wants_selector: |name| WATCHED.contains_key(name),
        wants_class: |name| SDKS.contains_key(name),
        wants_function: |name| {
            WATCHED.get(name).is_some_and(|apis| apis.iter().any(|it| is_function(it)))
        },
        on_message,
        on_function: |rt, name, _| {
            let apis = WATCHED.get(name).into_iter().flatten().filter(|api| is_function(api));
            apis.for_each(|api| record(rt, api, Vec::new()));
            Ok(())
        },
    });
}

impl Runtime {
    pub fn take_accesses(&mut self) -> Vec<Access> {
        std::mem::take(&mut self.global::<Accesses>().0)
    }
}

fn is_function(api: &Api) -> bool {
    matches!(api.subject, Subject::Function(_))
}

fn on_message(rt: &mut Runtime, frame: &Frame) -> Result<()> {
    let (receiver, selector) = (frame.receiver(), rt.selector_name(frame.selector()));
    let words = frame.registers.x[2..8].iter().take(selector.matches(':').count());
    let arguments: Vec<Id> = words.map(|word| Id(*word)).collect();
    for api in WATCHED.get(&*selector).into_iter().flatten() {
        let Subject::Method { class, is_class_method, .. } = &api.subject else { continue };
        if !is_receiver(rt, receiver, class, *is_class_method) {
            continue;
        }
        if let Some(condition) = &api.when {
            let value = arguments.get(condition.argument).and_then(|word| constant(rt, *word));
            if !condition.holds(value.as_deref()) {
                continue;
            }
        }
        let mut described = Vec::new();
        if api.sdk.is_some() {
            // A number travels in the same registers, so only what is surely an object is read.
            for argument in
                arguments.clone().into_iter().filter(|it| is_object(rt, *it)).collect::<Vec<_>>()
            {
                let text = rt.describe(argument)?;
                let words: Vec<_> = text.split_whitespace().collect();
                described.push(words.join(" ").chars().take(MAX_CHARACTERS).collect());
            }
        }
        record(rt, api, described);
    }
    // Whatever an SDK is handed, it may send.
    let is_class = rt.is_class(receiver);
    let sdk = SDKS.iter().find(|(class, _)| is_receiver(rt, receiver, class, is_class));
    sdk.map_or(Ok(()), |(_, sdk)| search_call(rt, sdk, frame))
}

fn is_receiver(rt: &mut Runtime, receiver: Id, class: &str, is_class_method: bool) -> bool {
    match (rt.is_class(receiver), is_class_method) {
        (true, true) => {
            let class = rt.class(class);
            !class.is_nil() && rt.is_subclass(receiver, class)
        }
        (false, false) => {
            rt.is_kind_of(receiver, class) || rt.conforms_to(rt.class_of(receiver), class)
        }
        _ => false,
    }
}

/// An argument as the catalogue writes it: a string or a small integer.
fn constant(rt: &Runtime, word: Id) -> Option<String> {
    if is_object(rt, word) {
        rt.string(word).or_else(|| media_of(rt, word))
    } else {
        Some(word.0.to_string())
    }
}

fn record(rt: &mut Runtime, api: &Api, arguments: Vec<String>) {
    if gives_unmarked_data(api) {
        rt.kept::<Unfollowed>().unmarked.insert(api.category.clone());
    }
    let image = rt.calling_code().and_then(|address| Some(rt.image_at(address)?.path.to_string()));
    let access = Access {
        category: api.category.clone(),
        api: api.subject.to_string(),
        image: image.unwrap_or_default(),
        arguments,
    };
    let accesses = &mut rt.global::<Accesses>().0;
    let has_room = accesses.len() < MAX_ACCESSES || accesses.iter().all(|it| it.api != access.api);
    if has_room && !accesses.contains(&access) {
        accesses.push(access);
    }
}

/// Asking the user gives an app no data, and neither does telling an SDK.
fn gives_unmarked_data(api: &Api) -> bool {
    let name = api.subject.name();
    let only_asks = api.category == "tracking" || name.starts_with("request");
    !only_asks && api.sdk.is_none() && !marks::is_marked(&api.category, name)
}
