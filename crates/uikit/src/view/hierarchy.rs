//! `UIView`: subviews, and the messages that moving between superviews and windows sends.

use cydios_runtime::objc::{Id, Library, Result, Runtime, Stop};

use super::drawing;
use super::interruption::remove_repeating;
use super::state::{
    MAX_VIEW_DEPTH, descendants, is_within, lineage, set_needs_layout, set_needs_solving, subviews,
    superview, view, window_of,
};
use crate::traits;

pub(super) fn define(library: &mut Library) {
    let class = library.class("UIView", "UIResponder");
    class.method("superview", |rt, this, ()| Ok(superview(rt, this)));
    class.method("subviews", |rt, this, ()| Ok(subviews(rt, this)));
    for name in ["addSubview:", "_hostAddSubview:"] {
        class.method(name, |rt, this, child: Id| insert(rt, this, child, usize::MAX));
    }
    class.method("insertSubview:atIndex:", |rt, this, (child, at): (Id, usize)| {
        insert(rt, this, child, at)
    });
    class.method("insertSubview:aboveSubview:", |rt, this, (child, sibling): (Id, Id)| {
        let at = place_among_others(rt, this, child, sibling).map_or(usize::MAX, |at| at + 1);
        insert(rt, this, child, at)
    });
    class.method("insertSubview:belowSubview:", |rt, this, (child, sibling): (Id, Id)| {
        let at = place_among_others(rt, this, child, sibling).unwrap_or(usize::MAX);
        insert(rt, this, child, at)
    });
    class
        .method("bringSubviewToFront:", |rt, this, child: Id| reorder(rt, this, child, usize::MAX));
    class.method("sendSubviewToBack:", |rt, this, child: Id| reorder(rt, this, child, 0));
    class.method(
        "exchangeSubviewAtIndex:withSubviewAtIndex:",
        |rt, this, (a, b): (usize, usize)| {
            let subviews = &mut view(rt, this).subviews;
            if a.max(b) < subviews.len() {
                subviews.swap(a, b);
            }
            Ok(())
        },
    );
    class.method("removeFromSuperview", |rt, this, ()| remove(rt, this));
    class.method("isDescendantOfView:", |rt, this, other: Id| Ok(is_within(rt, this, other)));
    class.method("viewWithTag:", |rt, this, tag: i64| {
        Ok(descendants(rt, this)
            .into_iter()
            .find(|inner| view(rt, *inner).tag == tag)
            .unwrap_or_default())
    });
    class.ignore(&[
        "didAddSubview:",
        "willRemoveSubview:",
        "_hostWillRemoveSubview:",
        "willMoveToSuperview:",
        "didMoveToSuperview",
        "willMoveToWindow:",
        "didMoveToWindow",
    ]);
}

pub fn insert(rt: &mut Runtime, parent: Id, child: Id, at: usize) -> Result<()> {
    if child.is_nil() || parent.is_nil() {
        return Ok(());
    }
    if superview(rt, child) == parent {
        return reorder(rt, parent, child, at);
    }
    check_can_hold(rt, parent, child)?;
    let window = window_of(rt, parent);
    let changes_window = window != window_of(rt, child);
    if changes_window {
        will_move_to_window(rt, child, window)?;
    }
    rt.tell(child, "willMoveToSuperview:", parent)?;
    detach(rt, child)?;
    // Those messages ran the app's code, which may have moved views again.
    check_can_hold(rt, parent, child)?;
    let kept = rt.strong(child);
    let siblings = &mut view(rt, parent).subviews;
    siblings.insert(at.min(siblings.len()), kept);
    view(rt, child).superview = parent;
    set_needs_layout(rt, parent);
    if view(rt, child).is_open() {
        set_needs_solving(rt, child);
    }
    if changes_window {
        did_move_to_window(rt, child)?;
    }
    rt.tell(child, "didMoveToSuperview", ())?;
    rt.tell(parent, "didAddSubview:", child)
}

pub fn remove(rt: &mut Runtime, child: Id) -> Result<()> {
    if superview(rt, child).is_nil() {
        return Ok(());
    }
    let leaves_window = !window_of(rt, child).is_nil();
    rt.tell(child, "willMoveToSuperview:", Id::NIL)?;
    if leaves_window {
        will_move_to_window(rt, child, Id::NIL)?;
    }
    detach(rt, child)?;
    if leaves_window {
        did_move_to_window(rt, child)?;
    }
    rt.tell(child, "didMoveToSuperview", ())
}

fn check_can_hold(rt: &mut Runtime, parent: Id, child: Id) -> Result<()> {
    if !rt.is_kind_of(child, "UIView") {
        let class = rt.class_name_of(child);
        return Err(rt.raise("NSInvalidArgumentException", format!("{class} is not a view")));
    }
    if is_within(rt, parent, child) {
        return Err(rt.raise("NSInvalidArgumentException", "Can't add self as subview".to_owned()));
    }
    let mut level = vec![child];
    for _ in lineage(rt, parent).count()..MAX_VIEW_DEPTH {
        level = level.iter().flat_map(|parent| subviews(rt, *parent)).collect();
        if level.is_empty() {
            return Ok(());
        }
    }
    Err(Stop::Runaway(format!("it nested views more than {MAX_VIEW_DEPTH} deep")))
}

fn detach(rt: &mut Runtime, child: Id) -> Result<()> {
    rt.tell(superview(rt, child), "willRemoveSubview:", child)?;
    rt.tell(superview(rt, child), "_hostWillRemoveSubview:", child)?;
    let Some(parent) = superview(rt, child).non_nil() else { return Ok(()) };
    if view(rt, child).is_open() || view(rt, child).constrained {
        rt.tell(parent, "_hostDropConstraintsInto:", child)?;
    }
    view(rt, parent).subviews.retain(|subview| subview.id() != child);
    view(rt, child).superview = Id::NIL;
    set_needs_layout(rt, parent);
    Ok(())
}

fn will_move_to_window(rt: &mut Runtime, root: Id, window: Id) -> Result<()> {
    if window.is_nil() {
        rt.tell(root, "_hostResignWithin", ())?;
    }
    for moved in descendants(rt, root) {
        if window.is_nil() {
            remove_repeating(rt, moved);
        }
        let controller = view(rt, moved).controller;
        rt.tell(rt.upgrade(controller), "_hostViewWillMoveToWindow:", window)?;
        rt.tell(moved, "willMoveToWindow:", window)?;
    }
    Ok(())
}

fn did_move_to_window(rt: &mut Runtime, root: Id) -> Result<()> {
    let moved = descendants(rt, root);
    let is_shown = !window_of(rt, root).is_nil();
    for &id in moved.iter().filter(|_| is_shown) {
        drawing::request(rt, id);
        traits::catch_up_view(rt, id)?;
    }
    moved.into_iter().rev().try_for_each(|moved| rt.tell(moved, "didMoveToWindow", ()))
}

fn reorder(rt: &mut Runtime, parent: Id, child: Id, to: usize) -> Result<()> {
    let subviews = &mut view(rt, parent).subviews;
    if let Some(from) = subviews.iter().position(|subview| subview.id() == child) {
        let moved = subviews.remove(from);
        subviews.insert(to.min(subviews.len()), moved);
    }
    Ok(())
}

fn place_among_others(rt: &Runtime, parent: Id, child: Id, sibling: Id) -> Option<usize> {
    subviews(rt, parent)
        .into_iter()
        .filter(|subview| *subview != child)
        .position(|subview| subview == sibling)
}
