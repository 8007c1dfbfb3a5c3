//! `UINavigationBar`. Titles are never large.

use cydios_core::ui::{Rect, Role};
use cydios_runtime::objc::{Id, Library, Result, Runtime, Strong, Weak};

use super::bar_item::{BAR_HEIGHT, Item, Shown, declare_bar, own_size, show_in, shown};
use super::navigation_item::NavigationItem;
use crate::coder::decode_as;
use crate::declare::{Cosmetic, ids, lazily};
use crate::geometry::{centered, point, size, within};
use crate::text::label::add_label;
use crate::view::state::{NO_METRIC, add_new, bounds, set_needs_layout, superview};
use crate::view_description::ViewDescription;

const MARGIN: f64 = 8.0;
const BACK_WIDTH: f64 = 72.0;
const SEARCH_HEIGHT: f64 = 52.0;

#[derive(Default)]
struct Bar {
    items: Vec<Strong>,
    back: Strong,
    label: Strong,
}

pub fn set_items(rt: &mut Runtime, bar: Id, items: Vec<Strong>) -> Result<()> {
    if ids(&items) != ids(&rt.state::<Bar>(bar).items) {
        items.iter().for_each(|item| rt.state::<NavigationItem>(item.id()).bar = Weak::new(bar));
        rt.state::<Bar>(bar).items = items;
        set_needs_layout(rt, bar);
    }
    Ok(())
}

/// With a search bar under the title, it is taller.
pub fn height(rt: &mut Runtime, bar: Id) -> Result<f64> {
    let search = item(rt, bar, 0).map_or(Id::NIL, |it| it.search_controller.id());
    let search_bar = rt.get(search, "searchBar")?;
    let scopes = if rt.send(search_bar, "showsScopeBar", ())? { BAR_HEIGHT } else { 0.0 };
    Ok(BAR_HEIGHT + if search.is_nil() { 0.0 } else { SEARCH_HEIGHT + scopes })
}

pub(super) fn define(library: &mut Library) {
    let class = library.class("UINavigationBar", "UIView");
    declare_bar(class);
    class.method("_hostDecode:", |rt, this, coder: Id| {
        decode_as(rt, this, coder, "UINavigationBar", |rt, this, saved| {
            rt.tell(this, "setTranslucent:", saved.integer("UIBarTranslucence", 1) != 2)?;
            saved.list(rt, "UIItems").and_then(|items| set_items(rt, this, items))
        })
    });
    class.method("_hostDescribe", |rt, this, ()| {
        let title = item(rt, this, 0).filter(|it| it.title_view.is_nil()).and_then(|it| it.title);
        ViewDescription::titled(Role::NavigationBar, title).report(rt)
    });
    class.method("items", |rt, this, ()| Ok(ids(&rt.state::<Bar>(this).items)));
    class.method("topItem", |rt, this, ()| Ok(from_top(rt, this, 0)));
    class.method("backItem", |rt, this, ()| Ok(from_top(rt, this, 1)));
    class.methods(&["setItems:", "setItems:animated:"], set_items);
    class.method("pushNavigationItem:animated:", |rt, this, item: Strong| {
        let items = rt.state::<Bar>(this).items.iter().cloned().chain([item]).collect();
        set_items(rt, this, items)
    });
    class.method("popNavigationItemAnimated:", |rt, this, ()| Ok(pop(rt, this)));
    class.method("layoutSubviews", lay_out);
    class.method("intrinsicContentSize", |_, _, ()| Ok(size(NO_METRIC, BAR_HEIGHT)));
    class.method("sizeThatFits:", |rt, this, ()| Ok(size(bounds(rt, this).width, BAR_HEIGHT)));
    class.objects(
        "titleTextAttributes largeTitleTextAttributes backIndicatorImage
        backIndicatorTransitionMaskImage",
    );
    class.flags(false, "prefersLargeTitles");

    let class = library.class("_UIBackButton", "_UIButtonBarButton");
    class.method("_hostDescribe", |rt, this, ()| {
        let before = item(rt, superview(rt, this), 1).unwrap_or_default();
        let own = rt.peek::<Item>(before.back_item.id()).and_then(|it| it.title.clone());
        let title = own.or(before.back_title).or(before.title).filter(|it| !it.trim().is_empty());
        ViewDescription {
            is_back: true,
            ..ViewDescription::titled(Role::Button, title.or(Some("Back".into())))
        }
        .report(rt)
    });
    class.method("_hostTappedAt:", |rt, this, ()| {
        let bar = superview(rt, this);
        let (delegate, top) = (rt.get(bar, "delegate")?, from_top(rt, bar, 0));
        if let Some(own) = rt.get(top, "backAction")?.non_nil() {
            return rt.tell(own, "_hostPerform:", this);
        }
        let pops = rt.send_if_responds(delegate, "navigationBar:shouldPopItem:", (bar, top))?
            != Some(false);
        if pops && !rt.is_kind_of(delegate, "UINavigationController") {
            pop(rt, bar);
        }
        Ok(())
    });
}

fn from_top(rt: &mut Runtime, bar: Id, depth: usize) -> Id {
    rt.state::<Bar>(bar).items.iter().rev().nth(depth).map_or(Id::NIL, Strong::id)
}

fn item(rt: &mut Runtime, bar: Id, depth: usize) -> Option<NavigationItem> {
    from_top(rt, bar, depth).non_nil().map(|item| rt.state::<NavigationItem>(item).clone())
}

fn pop(rt: &mut Runtime, bar: Id) -> Id {
    set_needs_layout(rt, bar);
    rt.state::<Bar>(bar).items.pop().map_or(Id::NIL, |item| item.id())
}

fn lay_out(rt: &mut Runtime, this: Id, (): ()) -> Result<()> {
    let (top, width) = (item(rt, this, 0).unwrap_or_default(), bounds(rt, this).width);
    let mut placed = Vec::new();
    // How much each side has taken.
    let mut taken = [MARGIN; 2];
    if item(rt, this, 1).is_some()
        && !top.hides_back
        && (top.sides[0].is_empty() || top.supplements_back)
    {
        let make = |rt: &mut Runtime| add_new(rt, Id::NIL, "_UIBackButton", Rect::default());
        placed.push((
            lazily(rt, this, |bar: &mut Bar| &mut bar.back, make)?,
            Rect::new(0.0, 0.0, BACK_WIDTH, BAR_HEIGHT),
        ));
        taken[0] = BACK_WIDTH;
    }
    for (side, items) in top.sides.iter().enumerate() {
        for item in ids(items) {
            match shown(rt, this, item)? {
                Shown::View(view, own) => {
                    let x = if side == 0 { taken[0] } else { width - taken[1] - own.width };
                    placed.push((
                        view,
                        Rect::new(x, (BAR_HEIGHT - own.height) / 2.0, own.width, own.height),
                    ));
                    taken[side] += own.width + MARGIN;
                }
                Shown::Space(space) => taken[side] += space.max(0.0),
                Shown::FlexibleSpace => {}
            }
        }
    }
    let room = (width - taken[0] - taken[1]).max(0.0);
    let (title, wanted) = match top.title_view.id().non_nil() {
        Some(own) if rt.is_kind_of(own, "UISearchBar") => (own, size(room, BAR_HEIGHT)),
        Some(own) => (own, own_size(rt, own)?),
        None => {
            let label = lazily(
                rt,
                this,
                |bar: &mut Bar| &mut bar.label,
                |rt| add_label(rt, Id::NIL, None, Rect::default()),
            )?;
            rt.tell(label, "setText:", top.title)?;
            (label, rt.send(label, "sizeThatFits:", size(room, 0.0))?)
        }
    };
    let frame = centered(
        size(wanted.width.min(room), wanted.height.min(BAR_HEIGHT)),
        point(width / 2.0, BAR_HEIGHT / 2.0),
    );
    placed.push((
        title,
        Rect { x: within(frame.x, taken[0], width - taken[1] - frame.width), ..frame },
    ));
    if let Some(search_bar) = rt.get(top.search_controller.id(), "searchBar")?.non_nil() {
        placed
            .push((search_bar, Rect::new(0.0, BAR_HEIGHT, width, height(rt, this)? - BAR_HEIGHT)));
    }
    placed.sort_by(|a, b| a.1.x.total_cmp(&b.1.x));
    show_in(rt, this, &placed)
}
