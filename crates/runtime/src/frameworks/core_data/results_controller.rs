//! `NSFetchedResultsController`. When its context changes, it fetches again and reports the difference.

use rustc_hash::{FxHashMap, FxHashSet};

use super::changes::OBJECTS_DID_CHANGE;
use super::{fetch, state};
use crate::objc::{Id, Library, Result, Runtime, Strong};

const SECTION: &str = "_NSDefaultSectionInfo";
const OBSERVER: &str = "_managedObjectContextDidChange:";
const SNAPSHOT: &str = "controller:didChangeContentWithSnapshot:";
// `NSFetchedResultsChangeType`
const INSERT: u64 = 1;
const DELETE: u64 = 2;
const MOVE: u64 = 3;
const UPDATE: u64 = 4;

/// Its sections, once it has fetched.
#[derive(Default)]
struct Controller(Option<Vec<Section>>);

#[derive(Clone, Default)]
struct Section {
    name: String,
    objects: Vec<Strong>,
}

/// A section and a row.
type Place = [u64; 2];

pub(super) fn define(library: &mut Library) {
    let class = library.class(SECTION, "NSObject");
    class.getter("name", |section: &mut Section| &mut section.name);
    class.getter("objects", |section: &mut Section| &mut section.objects);
    class.method("numberOfObjects", |rt, this, ()| Ok(rt.state::<Section>(this).objects.len()));
    class.method("indexTitle", |rt, this, ()| Ok(index_title(&rt.state::<Section>(this).name)));

    let class = library.class("NSFetchedResultsController", "NSObject");
    class.method("initWithFetchRequest:managedObjectContext:sectionNameKeyPath:cacheName:", |rt, this, (request, context, path, cache): (Id, Id, Id, Id)| {
        if rt.stored_object(request, "sortDescriptors").is_nil() {
            return Err(rt.raise("NSInvalidArgumentException", "An instance of NSFetchedResultsController requires a fetch request with sort descriptors"));
        }
        let center = rt.send_class("NSNotificationCenter", "defaultCenter", ())?;
        let selector = rt.selector(OBSERVER);
        rt.tell(center, "addObserver:selector:name:object:", (this, selector, OBJECTS_DID_CHANGE, context))?;
        Ok(rt.store_objects(this, &[("fetchRequest", request), ("managedObjectContext", context), ("sectionNameKeyPath", path), ("cacheName", cache)]))
    });
    class.stored_objects(&[
        "fetchRequest",
        "managedObjectContext",
        "sectionNameKeyPath",
        "cacheName",
    ]);
    class.stored_weak("delegate");
    class.ignore_class_methods(&["deleteCacheWithName:"]);
    class.method(OBSERVER, follow);
    class.method("performFetch:", |rt, this, ()| {
        let sections = fetch_sections(rt, this)?;
        rt.state::<Controller>(this).0 = Some(sections);
        give_snapshot(rt, this, &FxHashSet::default()).map(|_| true)
    });
    class.method("fetchedObjects", |rt, this, ()| {
        let objects: Option<Vec<Id>> =
            rt.state::<Controller>(this).0.as_ref().map(|all| {
                all.iter().flat_map(|section| &section.objects).map(Strong::id).collect()
            });
        Ok(objects.map_or(Id::NIL, |objects| rt.new_array(&objects)))
    });
    class.method("sections", |rt, this, ()| {
        let Some(sections) = rt.state::<Controller>(this).0.clone() else { return Ok(Id::NIL) };
        let infos: Vec<Id> =
            sections.into_iter().map(|section| rt.make_with(SECTION, section)).collect();
        Ok(rt.new_array(&infos))
    });
    class.method("objectAtIndexPath:", |rt, this, path: Id| {
        let place = rt.index_path(path);
        let found = (|| {
            Some(
                sections(rt, this)
                    .get(*place.first()? as usize)?
                    .objects
                    .get(*place.get(1)? as usize)?
                    .id(),
            )
        })();
        found.ok_or_else(|| {
            rt.raise("NSInvalidArgumentException", format!("no object at the index path {place:?}"))
        })
    });
    class.method("indexPathForObject:", |rt, this, object: Id| {
        let place = places(sections(rt, this)).find(|(other, _)| *other == object);
        Ok(place.map_or(Id::NIL, |(_, place)| rt.new_index_path(&place)))
    });
    class.method("sectionIndexTitleForSectionName:", |_, _, name: String| Ok(index_title(&name)));
    class.method("sectionIndexTitles", |rt, this, ()| {
        let mut titles: Vec<String> =
            sections(rt, this).iter().filter_map(|section| index_title(&section.name)).collect();
        titles.dedup();
        Ok(titles)
    });
    class.method("sectionForSectionIndexTitle:atIndex:", |rt, this, title: Option<String>| {
        Ok(sections(rt, this)
            .iter()
            .position(|section| index_title(&section.name) == title)
            .unwrap_or(0))
    });
}

fn index_title(name: &str) -> Option<String> {
    name.chars().next().map(|first| first.to_uppercase().collect())
}

fn sections(rt: &mut Runtime, this: Id) -> &[Section] {
    rt.state::<Controller>(this).0.as_deref().unwrap_or_default()
}

fn places(sections: &[Section]) -> impl Iterator<Item = (Id, Place)> {
    sections.iter().zip(0..).flat_map(|(section, index)| {
        section.objects.iter().zip(0..).map(move |(object, row)| (object.id(), [index, row]))
    })
}

fn fetch_sections(rt: &mut Runtime, this: Id) -> Result<Vec<Section>> {
    let [request, context, path] = ["fetchRequest", "managedObjectContext", "sectionNameKeyPath"]
        .map(|name| rt.stored_object(this, name));
    let mut sections = if path.is_nil() { vec![Section::default()] } else { Vec::new() };
    for object in fetch::objects(rt, context, request)? {
        let value: Id =
            if path.is_nil() { path } else { rt.send(object, "valueForKeyPath:", path)? };
        let name = if value.is_nil() { String::new() } else { rt.describe(value)? };
        let object = rt.strong(object);
        match sections.iter_mut().find(|section| section.name == name) {
            Some(section) => section.objects.push(object),
            None => sections.push(Section { name, objects: vec![object] }),
        }
    }
    Ok(sections)
}

/// Returns whether the delegate takes snapshots, in which case it is told nothing else.
fn give_snapshot(rt: &mut Runtime, this: Id, updated: &FxHashSet<Id>) -> Result<bool> {
    let delegate = rt.stored_weak(this, "delegate");
    if !rt.responds(delegate, SNAPSHOT)? {
        return Ok(false);
    }
    let snapshot = rt.new_object("NSDiffableDataSourceSnapshot")?;
    for Section { name, objects } in sections(rt, this).to_vec() {
        let ids: Vec<Id> = objects.iter().map(|object| state::id_of(rt, object.id())).collect();
        rt.tell(snapshot, "appendSectionsWithIdentifiers:", vec![name])?;
        let changed = objects.iter().zip(&ids).filter(|(object, _)| updated.contains(&object.id()));
        let changed: Vec<Id> = changed.map(|(_, id)| *id).collect();
        rt.tell(snapshot, "appendItemsWithIdentifiers:", ids)?;
        rt.tell(snapshot, "reloadItemsWithIdentifiers:", changed)?;
    }
    rt.tell(delegate, SNAPSHOT, (this, snapshot)).map(|()| true)
}

/// It follows changes only while it has a delegate.
fn follow(rt: &mut Runtime, this: Id, notification: Id) -> Result<()> {
    let delegate = rt.stored_weak(this, "delegate");
    let Some(old) = rt.state::<Controller>(this).0.clone().filter(|_| !delegate.is_nil()) else {
        return Ok(());
    };
    let mut updated = FxHashSet::default();
    for path in ["userInfo.updated", "userInfo.refreshed"] {
        updated.extend(rt.send::<Vec<Id>>(notification, "valueForKeyPath:", path)?);
    }
    let new = fetch_sections(rt, this)?;
    let changes = difference(&old, &new, &updated);
    if changes.is_empty() {
        return Ok(());
    }
    if !rt.responds(delegate, SNAPSHOT)? {
        rt.send_if_responds::<()>(delegate, "controllerWillChangeContent:", this)?;
    }
    rt.state::<Controller>(this).0 = Some(new.clone());
    if give_snapshot(rt, this, &updated)? {
        return Ok(());
    }
    if rt.responds(delegate, "controller:didChangeContentWithDifference:")? {
        rt.note_gap("controller:didChangeContentWithDifference:");
    }
    for (these, others, kind) in [(&old, &new, DELETE), (&new, &old, INSERT)] {
        for (index, section) in these
            .iter()
            .enumerate()
            .filter(|(_, section)| others.iter().all(|other| other.name != section.name))
        {
            let info = rt.make_with(SECTION, section.clone());
            rt.send_if_responds::<()>(
                delegate,
                "controller:didChangeSection:atIndex:forChangeType:",
                (this, info, index, kind),
            )?;
        }
    }
    for (object, kind, from, to) in changes {
        let [from, to] =
            [from, to].map(|place| place.map_or(Id::NIL, |place| rt.new_index_path(&place)));
        rt.send_if_responds::<()>(
            delegate,
            "controller:didChangeObject:atIndexPath:forChangeType:newIndexPath:",
            (this, object, from, kind, to),
        )?;
    }
    rt.send_if_responds::<()>(delegate, "controllerDidChangeContent:", this).map(drop)
}

/// Only an object that has been updated is said to move. The others make way for it.
fn difference(
    old: &[Section],
    new: &[Section],
    updated: &FxHashSet<Id>,
) -> Vec<(Id, u64, Option<Place>, Option<Place>)> {
    let [before, after] = [old, new].map(|sections| places(sections).collect::<FxHashMap<_, _>>());
    // Where an object is among those of its section that are in both lists.
    let rank = |sections: &[Section], [section, row]: Place| {
        let Section { name, objects } = &sections[section as usize];
        (
            name.clone(),
            objects[..row as usize]
                .iter()
                .filter(|earlier| {
                    before.contains_key(&earlier.id()) && after.contains_key(&earlier.id())
                })
                .count(),
        )
    };
    let deleted = places(old)
        .filter(|(object, _)| !after.contains_key(object))
        .map(|(object, place)| (object, DELETE, Some(place), None));
    let others = places(new).filter_map(|(object, to)| match before.get(&object) {
        None => Some((object, INSERT, None, Some(to))),
        Some(&from)
            if updated.contains(&object)
                || old[from[0] as usize].name != new[to[0] as usize].name =>
        {
            Some((
                object,
                if rank(old, from) == rank(new, to) { UPDATE } else { MOVE },
                Some(from),
                Some(to),
            ))
        }
        Some(_) => None,
    });
    deleted.chain(others).collect()
}
