//! `UICollectionView`, over any layout. Inserting, deleting and moving items reload it.

use std::collections::BTreeMap;

use cydios_core::ui::{Point, Rect, Role, Row};
use cydios_runtime::objc::{Block, Id, Insets, Library, Result, Runtime, Size, Strong, Weak};

use super::collection_layout::{Attributes, Layout, invalidate, prepare};
use super::reuse::{
    Reusable, claim, decode_prototypes, dequeue_or_raise, key_of, recycle, register,
};
use super::scroll_view::{ScrollView, delegate, reveal, scroll_face};
use super::selection::{self, Selection, set_selected, show_selection, tapped_cell};
use super::table_rows::{MAX_ROWS, too_many_rows};
use crate::activity::finish_after;
use crate::coder::decode_as;
use crate::declare::Cosmetic;
use crate::geometry::size_of;
use crate::index_path::{new_path, new_paths, row_of};
use crate::view::hierarchy;
use crate::view::state::{bounds, frame, place, set_needs_layout, view};

/// A cell's place, or with its kind a supplementary view's.
type Place = (Option<String>, Row);

#[derive(Default)]
struct Collection {
    source: Weak,
    layout: Strong,
    background: Strong,
    counts: Option<Vec<usize>>,
    shown: BTreeMap<Place, Strong>,
    /// The size and insets that the layout was prepared for.
    prepared_for: (Size, Insets),
    /// The frame of the view that the data source is being asked for.
    wanted: Rect,
    generation: u64,
    is_tiling: bool,
}

pub(super) fn define(library: &mut Library) {
    let class = library.class("UICollectionView", "UIScrollView");
    class.method(
        "initWithFrame:collectionViewLayout:",
        |rt, this, (frame, layout): (Rect, Strong)| {
            let this: Id = rt.send_super(this, "UICollectionView", "initWithFrame:", frame)?;
            set_layout(rt, this, layout).map(|()| this)
        },
    );
    class.method("_hostDecode:", |rt, this, coder: Id| {
        decode_as(rt, this, coder, "UICollectionView", |rt, this, saved| {
            saved
                .strong(rt, "UICollectionLayout")
                .and_then(|layout| set_layout(rt, this, layout))?;
            decode_prototypes(rt, this, saved)
        })
    });
    class
        .method("_hostDescribe", |rt, this, ()| scroll_face(rt, this, Role::Collection).report(rt));
    class.method("layoutSubviews", |rt, this, ()| tile(rt, this));
    class.ignore(&["_hostContentSizeSolved:"]);
    class.getter("dataSource", |it: &mut Collection| &mut it.source);
    class.method("setDataSource:", |rt, this, source: Weak| {
        state(rt, this).source = source;
        reload(rt, this, ())
    });
    class.getter("collectionViewLayout", |it: &mut Collection| &mut it.layout);
    for name in ["setCollectionViewLayout:", "setCollectionViewLayout:animated:"] {
        class.method(name, set_layout);
    }
    class.getter("backgroundView", |it: &mut Collection| &mut it.background);
    class.method("setBackgroundView:", |rt, this, background: Strong| {
        let new = background.id();
        let old = std::mem::replace(&mut state(rt, this).background, background);
        hierarchy::remove(rt, old.id())?;
        hierarchy::insert(rt, this, new, 0)
    });
    class.flags(true, "isPrefetchingEnabled");

    class.method("reloadData", |rt, this, ()| {
        rt.state::<Selection>(this).rows.clear();
        reload(rt, this, ())
    });
    for name in [
        "insertItemsAtIndexPaths:",
        "deleteItemsAtIndexPaths:",
        "reloadItemsAtIndexPaths:",
        "moveItemAtIndexPath:toIndexPath:",
        "insertSections:",
        "deleteSections:",
        "reloadSections:",
    ] {
        class.method(name, reload);
    }
    class.method("performBatchUpdates:completion:", |rt, this, (updates, done): (Block, Block)| {
        updates.call::<()>(rt, ())?;
        finish_after(rt, 0.0, move |rt| done.call::<()>(rt, true));
        reload(rt, this, ())
    });
    for name in
        ["registerClass:forCellWithReuseIdentifier:", "registerNib:forCellWithReuseIdentifier:"]
    {
        class.method(name, register);
    }
    for name in [
        "registerClass:forSupplementaryViewOfKind:withReuseIdentifier:",
        "registerNib:forSupplementaryViewOfKind:withReuseIdentifier:",
    ] {
        class.method(name, |rt, this, (maker, kind, name): (Strong, String, String)| {
            register(rt, this, (maker, key_of(&kind, &name)))
        });
    }
    class.method(
        "dequeueReusableCellWithReuseIdentifier:forIndexPath:",
        |rt, this, name: String| dequeue(rt, this, [&name, &name]),
    );
    class.method(
        "dequeueReusableSupplementaryViewOfKind:withReuseIdentifier:forIndexPath:",
        |rt, this, (kind, name): (String, String)| {
            dequeue(rt, this, [&key_of(&kind, &name), &name])
        },
    );
    define_queries(library);
}

fn define_queries(library: &mut Library) {
    let class = library.class("UICollectionView", "UIScrollView");
    class.method("numberOfSections", |rt, this, ()| Ok(counts(rt, this)?.len()));
    class.method("numberOfItemsInSection:", |rt, this, section: usize| {
        Ok(counts(rt, this)?.get(section).copied().unwrap_or(0))
    });
    for name in ["visibleCells", "_hostShownCells"] {
        class.method(name, |rt, this, ()| {
            Ok(cells(rt, this).into_iter().map(|it| it.1).collect::<Vec<_>>())
        });
    }
    class.method("indexPathsForVisibleItems", |rt, this, ()| {
        let rows = cells(rt, this).into_iter().map(|it| it.0);
        Ok(new_paths(rt, rows))
    });
    class.method("cellForItemAtIndexPath:", |rt, this, path: Id| {
        let row = row_of(rt, path);
        Ok(cells(rt, this).into_iter().find(|it| Some(it.0) == row).map_or(Id::NIL, |it| it.1))
    });
    class.method("indexPathForItemAtPoint:", |rt, this, at: Point| {
        let found = cells(rt, this).into_iter().find(|it| frame(rt, it.1).contains(at));
        Ok(found.map_or(Id::NIL, |it| new_path(rt, it.0)))
    });
    class.method("layoutAttributesForItemAtIndexPath:", attributes_of);
    class.method("scrollToItemAtIndexPath:atScrollPosition:animated:", scroll_to_item);

    selection::declare(class, "indexPathsForSelectedItems");
    class.method(
        "selectItemAtIndexPath:animated:scrollPosition:",
        |rt, this, (path, animated, position): (Id, bool, u64)| {
            let row = row_of(rt, path);
            set_selected(rt, this, row, true)?;
            if position == 0 {
                Ok(())
            } else {
                scroll_to_item(rt, this, (path, position, animated))
            }
        },
    );
    class.method("deselectItemAtIndexPath:animated:", |rt, this, path: Id| {
        let row = row_of(rt, path);
        set_selected(rt, this, row, false).map(drop)
    });
    class.method("touchesEnded:withEvent:", |rt, this, touches: Id| {
        tapped_cell(rt, this, touches)?.map_or(Ok(()), |(cell, row)| tap(rt, this, cell, row))
    });
}

fn state(rt: &mut Runtime, this: Id) -> &mut Collection {
    rt.state(this)
}

fn source(rt: &mut Runtime, this: Id) -> Id {
    let source = state(rt, this).source;
    rt.upgrade(source)
}

fn cells(rt: &mut Runtime, this: Id) -> Vec<(Row, Id)> {
    state(rt, this)
        .shown
        .iter()
        .filter(|it| it.0.0.is_none())
        .map(|(place, cell)| (place.1, cell.id()))
        .collect()
}

fn set_layout(rt: &mut Runtime, this: Id, layout: Strong) -> Result<()> {
    if !layout.is_nil() {
        rt.state::<Layout>(layout.id()).collection = Weak::new(this);
    }
    state(rt, this).layout = layout;
    reload(rt, this, ())
}

fn reload(rt: &mut Runtime, this: Id, (): ()) -> Result<()> {
    let collection = state(rt, this);
    (collection.counts, collection.generation) = (None, collection.generation + 1);
    let layout = collection.layout.id();
    for (place, view) in std::mem::take(&mut collection.shown).into_iter().rev() {
        hide(rt, this, &place, view)?;
    }
    rt.tell(layout, "_hostForgetSizes", ())?;
    set_needs_layout(rt, this);
    invalidate(rt, layout, ())
}

fn counts(rt: &mut Runtime, this: Id) -> Result<Vec<usize>> {
    if let Some(counts) = &state(rt, this).counts {
        return Ok(counts.clone());
    }
    let source = source(rt, this);
    let sections =
        rt.send_if_responds(source, "numberOfSectionsInCollectionView:", this)?.unwrap_or(1_i64);
    let (mut counts, mut total) = (Vec::new(), 0_usize);
    for section in 0..sections {
        let count = rt
            .send::<i64>(source, "collectionView:numberOfItemsInSection:", (this, section))?
            .max(0) as usize;
        total = total.saturating_add(count + 1);
        if total > MAX_ROWS {
            return Err(too_many_rows());
        }
        counts.push(count);
    }
    state(rt, this).counts = Some(counts.clone());
    Ok(counts)
}

fn dequeue(rt: &mut Runtime, this: Id, names: [&str; 2]) -> Result<Id> {
    let wanted = state(rt, this).wanted;
    let made =
        dequeue_or_raise(rt, this, names, &|rt, made, _| rt.send(made, "initWithFrame:", wanted))?;
    place(rt, made, wanted).map(|()| made)
}

/// The layout, ready for the view's present size.
fn prepared_layout(rt: &mut Runtime, this: Id) -> Result<Id> {
    let now = (size_of(bounds(rt, this)), rt.state::<ScrollView>(this).adjusted);
    let layout = state(rt, this).layout.id();
    if std::mem::replace(&mut state(rt, this).prepared_for, now) != now {
        invalidate(rt, layout, ())?;
    }
    prepare(rt, layout)?;
    let content: Size = rt.send(layout, "collectionViewContentSize", ())?;
    if content != rt.state::<ScrollView>(this).content {
        rt.tell(this, "setContentSize:", content)?;
    }
    Ok(layout)
}

fn attributes_of(rt: &mut Runtime, this: Id, path: Id) -> Result<Id> {
    let layout = prepared_layout(rt, this)?;
    rt.send(layout, "layoutAttributesForItemAtIndexPath:", path)
}

/// `position` has a bit each for top, middle and bottom, then for left, middle and right.
fn scroll_to_item(
    rt: &mut Runtime,
    this: Id,
    (path, position, animated): (Id, u64, bool),
) -> Result<()> {
    let attributes = attributes_of(rt, this, path)?;
    let Some(target) = rt.peek::<Attributes>(attributes).map(|it| it.frame) else { return Ok(()) };
    let positions =
        [position >> 3 & 7, position & 7].map(|bits| u64::from(bits.trailing_zeros() + 1));
    reveal(rt, this, target, positions, animated)
}

fn tile(rt: &mut Runtime, this: Id) -> Result<()> {
    if std::mem::replace(&mut state(rt, this).is_tiling, true) {
        return Ok(());
    }
    let result = show_visible(rt, this);
    state(rt, this).is_tiling = false;
    result
}

fn show_visible(rt: &mut Runtime, this: Id) -> Result<()> {
    let layout = prepared_layout(rt, this)?;
    let (sight, generation) = (bounds(rt, this), state(rt, this).generation);
    let mut visible: BTreeMap<Place, (Id, Attributes)> = BTreeMap::new();
    for object in rt.send::<Vec<Id>>(layout, "layoutAttributesForElementsInRect:", sight)? {
        let attributes = rt.state::<Attributes>(object).clone();
        let row = row_of(rt, attributes.path.id());
        if let Some(row) =
            row.filter(|_| !attributes.hidden && attributes.frame.intersection(&sight).is_some())
        {
            visible.insert((attributes.kind.clone(), row), (object, attributes));
        }
    }
    let gone: Vec<_> =
        state(rt, this).shown.extract_if(.., |place, _| !visible.contains_key(place)).collect();
    for (place, view) in gone {
        hide(rt, this, &place, view)?;
    }
    let background = state(rt, this).background.id();
    place(rt, background, sight)?;
    let mut visible: Vec<_> = visible.into_iter().collect();
    visible.sort_by_key(|(_, (_, attributes))| attributes.z_index);
    for (index, (place, (object, attributes))) in visible.into_iter().enumerate() {
        if state(rt, this).generation == generation {
            let shown = show(rt, this, place, &attributes)?;
            rt.tell(shown, "applyLayoutAttributes:", object)?;
            hierarchy::insert(rt, this, shown, index + usize::from(!background.is_nil()))?;
        }
    }
    Ok(())
}

fn show(rt: &mut Runtime, this: Id, at: Place, attributes: &Attributes) -> Result<Id> {
    if let Some(shown) = state(rt, this).shown.get(&at).map(Strong::id) {
        return place(rt, shown, attributes.frame).map(|()| shown);
    }
    state(rt, this).wanted = attributes.frame;
    let (source, path, generation) =
        (source(rt, this), attributes.path.id(), state(rt, this).generation);
    let supplementary = "collectionView:viewForSupplementaryElementOfKind:atIndexPath:";
    let made: Id = match &at.0 {
        None => rt.send(source, "collectionView:cellForItemAtIndexPath:", (this, path))?,
        Some(kind) => rt
            .send_if_responds(source, supplementary, (this, kind.as_str(), path))?
            .unwrap_or_default(),
    };
    if made.is_nil() || state(rt, this).generation != generation {
        return Ok(Id::NIL);
    }
    claim(rt, this, made);
    place(rt, made, attributes.frame)?;
    view(rt, made).alpha = attributes.alpha;
    let (kept, delegate) = (rt.strong(made), delegate(rt, this));
    state(rt, this).shown.insert(at.clone(), kept);
    if at.0.is_none() {
        rt.state::<Reusable>(made).row = Some(at.1);
        show_selection(rt, this, made)?;
        let layout = state(rt, this).layout.id();
        rt.tell(layout, "_hostMeasureCell:at:", (made, path))?;
        rt.send_if_responds::<()>(
            delegate,
            "collectionView:willDisplayCell:forItemAtIndexPath:",
            (this, made, path),
        )?;
    }
    Ok(made)
}

fn hide(rt: &mut Runtime, this: Id, (kind, row): &Place, view: Strong) -> Result<()> {
    let (delegate, arguments) = (delegate(rt, this), (this, view.id(), new_path(rt, *row)));
    recycle(rt, this, view)?;
    if kind.is_none() {
        rt.send_if_responds::<()>(
            delegate,
            "collectionView:didEndDisplayingCell:forItemAtIndexPath:",
            arguments,
        )?;
    }
    Ok(())
}

fn tap(rt: &mut Runtime, this: Id, cell: Id, row: Row) -> Result<()> {
    let (delegate, path) = (delegate(rt, this), new_path(rt, row));
    let selection = rt.state::<Selection>(this);
    let selects = !(selection.allows_many && selection.rows.contains(&row));
    let verb = if selects { "Select" } else { "Deselect" };
    for verb in ["Highlight", verb] {
        let question = format!("collectionView:should{verb}ItemAtIndexPath:");
        if rt.send_if_responds(delegate, &question, (this, path))? == Some(false) {
            return Ok(());
        }
    }
    let others = set_selected(rt, this, Some(row), selects)?;
    for other in new_paths(rt, others) {
        rt.send_if_responds::<()>(
            delegate,
            "collectionView:didDeselectItemAtIndexPath:",
            (this, other),
        )?;
    }
    let segue = rt.state::<Reusable>(cell).segues[0].id();
    rt.send_if_responds::<()>(
        delegate,
        &format!("collectionView:did{verb}ItemAtIndexPath:"),
        (this, path),
    )?;
    if selects { rt.tell(segue, "perform:", cell) } else { Ok(()) }
}
