//! `UIPasteboard`, which holds one item. The general one starts with a marked text that another app
//! copied.

use std::collections::BTreeMap;

use indexmap::IndexMap;

use super::marks::PASTED;
use crate::objc::{Id, Library, Result, Runtime, Strong};

const GENERAL: &str = "com.apple.UIKit.pboard.general";
const TEXT: &str = "public.utf8-plain-text";
/// What the selectors call each kind of value, and its type.
const KINDS: [(&str, &str); 4] = [
    ("string", TEXT),
    ("url", "public.url"),
    ("image", "public.png"),
    ("color", "com.apple.uikit.color"),
];

#[derive(Default)]
struct Named(BTreeMap<String, Strong>);

#[derive(Default)]
struct Board {
    /// By type.
    values: IndexMap<String, Strong>,
    changes: i64,
}

pub(super) fn define(library: &mut Library) {
    library.string_constant("UIPasteboardNameGeneral", GENERAL);
    let class = library.class("UIPasteboard", "NSObject");
    class.class_method("generalPasteboard", |rt, _, ()| Ok(named(rt, GENERAL, true)));
    class.class_method("pasteboardWithName:create:", |rt, _, (name, creates): (String, bool)| {
        Ok(named(rt, &name, creates || name == GENERAL))
    });
    class.class_method("pasteboardWithUniqueName", |rt, _, ()| {
        let name = rt.random().u128(..);
        Ok(named(rt, &format!("{name:X}"), true))
    });
    class.class_method("removePasteboardWithName:", |rt, _, name: String| {
        Ok(rt.global::<Named>().0.remove(&name).is_some())
    });
    class.stored_strings(&["name"]);
    class.ignore(&["setPersistent:", "isPersistent"]);
    class.getter("changeCount", |board: &mut Board| &mut board.changes);

    class.methods(&["string", "URL", "image", "color"], |rt, this, ()| Ok(asked_for(rt, this)));
    class.methods(&["strings", "URLs", "images", "colors"], |rt, this, ()| {
        Ok(Vec::from_iter(asked_for(rt, this).non_nil()))
    });
    class.methods(&["hasStrings", "hasURLs", "hasImages", "hasColors"], |rt, this, ()| {
        Ok(!asked_for(rt, this).is_nil())
    });
    class.methods(&["setString:", "setURL:", "setImage:", "setColor:"], |rt, this, value: Id| {
        replace(rt, this, vec![(kind(rt).to_owned(), value)])
    });
    class.methods(
        &["setStrings:", "setURLs:", "setImages:", "setColors:"],
        |rt, this, values: Vec<Id>| {
            let first = first(rt, &values);
            replace(rt, this, vec![(kind(rt).to_owned(), first)])
        },
    );
    class.methods(
        &["setData:forPasteboardType:", "setValue:forPasteboardType:"],
        |rt, this, (value, kind): (Id, String)| replace(rt, this, vec![(kind, value)]),
    );
    class.method("valueForPasteboardType:", |rt, this, kind: String| Ok(value(rt, this, &kind)));
    class.method("dataForPasteboardType:", |rt, this, kind: String| {
        let value = value(rt, this, &kind);
        Ok(rt.string(value).map_or(value, |text| rt.new_data(text.into_bytes())))
    });
    class.method("pasteboardTypes", |rt, this, ()| {
        Ok(rt.state::<Board>(this).values.keys().cloned().collect::<Vec<_>>())
    });
    class.method("containsPasteboardTypes:", |rt, this, kinds: Vec<String>| {
        Ok(kinds.iter().any(|kind| !value(rt, this, kind).is_nil()))
    });
    class.method("numberOfItems", |rt, this, ()| Ok(rt.state::<Board>(this).values.len().min(1)));
    class.method("items", |rt, this, ()| {
        let values = rt.state::<Board>(this).values.clone();
        let entries: Vec<_> =
            values.iter().map(|(kind, value)| (kind.as_str(), value.id())).collect();
        Ok(Vec::from_iter((!entries.is_empty()).then(|| rt.new_dictionary(&entries))))
    });
    class.methods(&["setItems:", "setItems:options:"], |rt, this, items: Vec<Id>| {
        let item = first(rt, &items);
        let entries = rt.dictionary(item)?.into_iter();
        let entries =
            entries.map(|(kind, value)| (rt.string(kind).unwrap_or_default(), value)).collect();
        replace(rt, this, entries)
    });
}

fn named(rt: &mut Runtime, name: &str, creates: bool) -> Id {
    let existing = rt.global::<Named>().0.get(name).map(Strong::id);
    if existing.is_some() || !creates {
        return existing.unwrap_or_default();
    }
    let title = rt.new_string(name);
    let board = rt.make_storing("UIPasteboard", &[("name", title)]);
    if name == GENERAL {
        let text = PASTED.value(rt).to_owned();
        let text = rt.new_string(&text);
        let text = rt.strong(text);
        rt.state::<Board>(board).values.insert(TEXT.to_owned(), text);
    }
    let owner = rt.strong(board);
    rt.global::<Named>().0.insert(name.to_owned(), owner);
    board
}

/// The type of value that the current selector names.
fn kind(rt: &Runtime) -> &'static str {
    let selector = rt.current_selector().to_lowercase();
    KINDS.iter().find(|(word, _)| selector.contains(word)).map_or(TEXT, |(_, kind)| kind)
}

fn value(rt: &mut Runtime, board: Id, kind: &str) -> Id {
    rt.state::<Board>(board).values.get(kind).map_or(Id::NIL, Strong::id)
}

fn asked_for(rt: &mut Runtime, board: Id) -> Id {
    value(rt, board, kind(rt))
}

fn first(rt: &mut Runtime, items: &[Id]) -> Id {
    if items.len() > 1 {
        rt.note_gap("several items on a pasteboard");
    }
    items.first().copied().unwrap_or_default()
}

fn replace(rt: &mut Runtime, board: Id, entries: Vec<(String, Id)>) -> Result<()> {
    let mut values = IndexMap::new();
    for (kind, value) in entries.into_iter().filter(|(_, value)| !value.is_nil()) {
        // A URL can be pasted as text.
        if let Some(text) = rt.string(value).filter(|_| kind.ends_with("text")).or(rt.url(value)) {
            let text = rt.new_string(&text);
            values.insert(TEXT.to_owned(), rt.strong(text));
        }
        values.entry(kind).or_insert(rt.strong(value));
    }
    let state = rt.state::<Board>(board);
    *state = Board { values, changes: state.changes + 1 };
    rt.post_notification("UIPasteboardChangedNotification", board, Id::NIL)
}
