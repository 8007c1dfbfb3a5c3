//! `UITabBarController`, with the More list that it shows for over five tabs.
//!
//! A tab that is opened from the More list moves onto the list's navigation stack. If it is a
//! navigation controller, its root does.

use cydios_core::ui::Rect;
use cydios_runtime::objc::{Id, Library, Range, Result, Runtime, Size, Strong, Weak};

use super::appearance::swap;
use super::navigation_controller::extends_under;
use super::state::{
    BOTTOM_EDGE, adopt, ancestor_of_class, check_can_hold, children, controller, disown,
    loaded_view, parent, set_children,
};
use super::view_controller::make_view;
use crate::bars::bar_item::manage;
use crate::bars::bar_item::tab_title;
use crate::bars::tab_bar::{self, TabBar};
use crate::coder::decode_as;
use crate::declare::{Cosmetic, alloc, ids, lazily};
use crate::geometry::{inset, insets, size_of};
use crate::index_path::row_of;
use crate::screen::display;
use crate::view::hierarchy;
use crate::view::lifecycle::appearances;
use crate::view::state::{add_new, bounds, place, set_needs_layout, view};

const MOST_TABS: usize = 5;
/// With more than that, these many keep their places in the bar.
const TABS_BESIDE_MORE: usize = 4;

#[derive(Default)]
struct Tabs {
    delegate: Weak,
    bar: Strong,
    holder: Id,
    all: Vec<Strong>,
    /// One of `all`, or the More controller.
    selected: Id,
    more: Strong,
    /// The navigation controllers under More whose roots are on its stack, with those roots.
    lent: Vec<(Id, Strong)>,
    /// Whether a pushed controller has hidden the bar.
    has_hidden_bar: bool,
    /// The bounds that the bar was last placed in. Until they change, it stays where the app moves
    /// it.
    placed_in: Option<Rect>,
}

pub(super) fn define(library: &mut Library) {
    let class = library.class("UITabBarController", "UIViewController");
    // Unlike any other controller, it loads its view as it is initialised.
    class.method("initWithNibName:bundle:", |rt, this, arguments: (Id, Id)| {
        let this: Id =
            rt.send_super(this, "UITabBarController", "initWithNibName:bundle:", arguments)?;
        rt.get(this, "view").map(|_| this)
    });
    class.method("_hostDecode:", |rt, this, coder: Id| {
        decode_as(rt, this, coder, "UITabBarController", |rt, this, saved| {
            saved.strong(rt, "UITabBar").and_then(|bar| set_bar(rt, this, bar))?;
            saved.list(rt, "UIViewControllers").and_then(|all| set_tabs(rt, this, all))
        })
    });
    class.method("loadView", |rt, this, ()| {
        let container = make_view(rt, this, "UILayoutContainerView")?;
        let bar = bar(rt, this)?;
        rt.state::<Tabs>(this).holder =
            add_new(rt, container, "UITransitionView", bounds(rt, container))?;
        hierarchy::insert(rt, container, bar, usize::MAX)
    });
    class.method("_hostLayOutChildren", lay_out);
    class.property("delegate", |tabs: &mut Tabs| &mut tabs.delegate);
    class.method("tabBar", |rt, this, ()| bar(rt, this));
    class.method("setTabBar:", set_bar);
    class.method("moreNavigationController", |rt, this, ()| more(rt, this));
    class.method("viewControllers", |rt, this, ()| Ok(all(rt, this)));
    class.methods(&["setViewControllers:", "setViewControllers:animated:"], set_tabs);
    class.method("addChildViewController:", |rt, this, added: Strong| {
        let all = rt.state::<Tabs>(this).all.iter().cloned().chain([added]).collect();
        set_tabs(rt, this, all)
    });
    class.getter("selectedViewController", |tabs: &mut Tabs| &mut tabs.selected);
    class.method("setSelectedViewController:", |rt, this, tab: Id| {
        if tab.is_nil() || all(rt, this).contains(&tab) || tab == rt.state::<Tabs>(this).more.id() {
            return select(rt, this, tab);
        }
        let reason = "only a view controller in the tab bar controller's list of view \
                      controllers can be selected";
        Err(rt.raise("NSInvalidArgumentException", reason))
    });
    class.method("selectedIndex", |rt, this, ()| {
        let selected = rt.state::<Tabs>(this).selected;
        Ok(all(rt, this)
            .iter()
            .position(|tab| *tab == selected)
            .map_or(Range::NOT_FOUND, |at| at as u64))
    });
    class.method("setSelectedIndex:", |rt, this, index: usize| {
        all(rt, this).get(index).map_or(Ok(()), |tab| select(rt, this, *tab))
    });
    class.method("_hostTabTapped:", tap);
    class.objects("customizableViewControllers");
    class.method("isTabBarHidden", |rt, this, ()| bar(rt, this).map(|bar| view(rt, bar).hidden));
    class.methods(&["setTabBarHidden:", "setTabBarHidden:animated:"], |rt, this, hidden: bool| {
        bar(rt, this).and_then(|bar| rt.tell(bar, "setHidden:", hidden))
    });
    class.ignore(&["tabBar:didSelectItem:"]);

    library.class("UIMoreNavigationController", "UINavigationController");
    let class = library.class("UIMoreListController", "UITableViewController");
    class.method("tableView:numberOfRowsInSection:", |rt, this, ()| Ok(listed(rt, this).1.len()));
    class.method("tableView:cellForRowAtIndexPath:", |rt, this, (_, path): (Id, Id)| {
        let tab = listed_at(rt, this, path).1;
        let cell = rt.new_object("UITableViewCell")?;
        let item = rt.get(tab, "tabBarItem")?;
        let label = rt.get(cell, "textLabel")?;
        let title = tab_title(rt, item);
        rt.tell(label, "setText:", title).map(|()| cell)
    });
    class.method("tableView:didSelectRowAtIndexPath:", |rt, this, (_, path): (Id, Id)| {
        let (tabs, tab) = listed_at(rt, this, path);
        select(rt, tabs, tab)
    });
}

fn all(rt: &mut Runtime, this: Id) -> Vec<Id> {
    ids(&rt.state::<Tabs>(this).all)
}

fn overflow(rt: &mut Runtime, this: Id) -> Vec<Id> {
    let mut all = all(rt, this);
    if all.len() > MOST_TABS { all.split_off(TABS_BESIDE_MORE) } else { Vec::new() }
}

/// The tab controller that a More list belongs to, and the tabs that it lists.
fn listed(rt: &mut Runtime, list: Id) -> (Id, Vec<Id>) {
    let tabs = ancestor_of_class(rt, list, "UITabBarController");
    (tabs, overflow(rt, tabs))
}

fn listed_at(rt: &mut Runtime, list: Id, path: Id) -> (Id, Id) {
    let (tabs, listed) = listed(rt, list);
    (tabs, row_of(rt, path).and_then(|row| listed.get(row.row).copied()).unwrap_or_default())
}

/// The controllers that have a button in the bar.
fn in_bar(rt: &mut Runtime, this: Id) -> Result<Vec<Id>> {
    let mut shown = all(rt, this);
    if shown.len() > MOST_TABS {
        shown.truncate(TABS_BESIDE_MORE);
        shown.push(more(rt, this)?);
    }
    Ok(shown)
}

fn bar(rt: &mut Runtime, this: Id) -> Result<Id> {
    if rt.state::<Tabs>(this).bar.is_nil() {
        let bar = rt.send_class("UITabBar", "new", ())?;
        set_bar(rt, this, bar)?;
    }
    Ok(rt.state::<Tabs>(this).bar.id())
}

fn set_bar(rt: &mut Runtime, this: Id, bar: Strong) -> Result<()> {
    let Some(new) = bar.id().non_nil() else { return Ok(()) };
    let old = std::mem::replace(&mut rt.state::<Tabs>(this).bar, bar);
    hierarchy::remove(rt, old.id())?;
    rt.state::<TabBar>(new).controller = Weak::new(this);
    manage(rt, new, this);
    // An app that draws its own tab bar often hides the system's through its appearance.
    let appearance = appearances(rt, new).next();
    if appearance.is_some_and(|appearance| view(rt, appearance).hidden) {
        view(rt, new).hidden = true;
    }
    let screen = display(rt).bounds;
    rt.state::<Tabs>(this).placed_in = None;
    place_bar(rt, this, new, screen)?;
    hierarchy::insert(rt, loaded_view(rt, this), new, usize::MAX)?;
    update_items(rt, this)
}

/// Gives its height.
fn place_bar(rt: &mut Runtime, this: Id, bar: Id, whole: Rect) -> Result<f64> {
    let Size { height, .. } = rt.send(bar, "sizeThatFits:", size_of(whole))?;
    if rt.state::<Tabs>(this).placed_in.replace(whole) != Some(whole) {
        place(rt, bar, Rect { y: whole.height - height, height, ..whole })?;
    }
    Ok(height)
}

fn more(rt: &mut Runtime, this: Id) -> Result<Id> {
    lazily(
        rt,
        this,
        |tabs: &mut Tabs| &mut tabs.more,
        |rt| {
            let list = rt.new_object("UIMoreListController")?;
            let more = alloc(rt, "UIMoreNavigationController")?;
            rt.tell(list, "setTitle:", "More")?;
            rt.send(more, "initWithRootViewController:", list)
        },
    )
}

fn set_tabs(rt: &mut Runtime, this: Id, tabs: Vec<Strong>) -> Result<()> {
    let dropped = std::mem::replace(&mut rt.state::<Tabs>(this).all, tabs);
    let shown = in_bar(rt, this)?;
    let overflow = overflow(rt, this);
    set_children(rt, this, &shown)?;
    // Those under More have it for their tab controller, though they are not among its children.
    for tab in &overflow {
        check_can_hold(rt, this, *tab)?;
        controller(rt, *tab).parent = Weak::new(this);
    }
    drop(dropped);
    let selected = rt.state::<Tabs>(this).selected;
    if !shown.contains(&selected) && !overflow.contains(&selected) {
        rt.state::<Tabs>(this).selected = shown.first().copied().unwrap_or_default();
    }
    set_needs_layout(rt, loaded_view(rt, this));
    update_items(rt, this)
}

/// The controller in the bar that is selected, which for a tab under More is More.
fn current(rt: &mut Runtime, this: Id) -> Result<Id> {
    let selected = rt.state::<Tabs>(this).selected;
    if overflow(rt, this).contains(&selected) { more(rt, this) } else { Ok(selected) }
}

fn update_items(rt: &mut Runtime, this: Id) -> Result<()> {
    let bar = bar(rt, this)?;
    let current = current(rt, this)?;
    let items = in_bar(rt, this)?
        .into_iter()
        .map(|tab| rt.send(tab, "tabBarItem", ()))
        .collect::<Result<_>>()?;
    tab_bar::set_items(rt, bar, items)?;
    rt.state::<TabBar>(bar).selected = rt.send(current, "tabBarItem", ())?;
    Ok(())
}

fn select(rt: &mut Runtime, this: Id, tab: Id) -> Result<()> {
    if overflow(rt, this).contains(&tab) {
        open_from_more(rt, this, tab)?;
    } else if !in_bar(rt, this)?.contains(&tab) {
        return Ok(());
    }
    rt.state::<Tabs>(this).selected = tab;
    set_needs_layout(rt, loaded_view(rt, this));
    update_items(rt, this)
}

fn open_from_more(rt: &mut Runtime, this: Id, tab: Id) -> Result<()> {
    let more = more(rt, this)?;
    let mut root = tab;
    if rt.is_kind_of(tab, "UINavigationController") {
        if let Some(own) = children(rt, tab).first().copied() {
            // Its item may be its root's, and must outlast the loan.
            let item = rt.get(tab, "tabBarItem")?;
            rt.tell(tab, "setTabBarItem:", item)?;
            let lent = (tab, rt.strong(own));
            rt.state::<Tabs>(this).lent.push(lent);
        }
        root = rt
            .state::<Tabs>(this)
            .lent
            .iter()
            .find(|loan| loan.0 == tab)
            .map_or(Id::NIL, |loan| loan.1.id());
    }
    if parent(rt, root) != more {
        disown(rt, root)?;
        adopt(rt, more, root)?;
    }
    let stack: Vec<Id> = children(rt, more).into_iter().take(1).chain(root.non_nil()).collect();
    rt.tell(more, "setViewControllers:animated:", (stack, true))
}

fn tap(rt: &mut Runtime, this: Id, item: Id) -> Result<()> {
    let bar = bar(rt, this)?;
    let delegate = rt.get(this, "delegate")?;
    let index = ids(&rt.state::<TabBar>(bar).items).iter().position(|known| *known == item);
    let shown = in_bar(rt, this)?;
    let Some(&tab) = index.and_then(|index| shown.get(index)) else { return Ok(()) };
    let previous = rt.get(this, "selectedTab")?;
    let described = rt.get(tab, "tab")?;
    let may_select_tab = described.is_nil()
        || rt.send_if_responds(delegate, "tabBarController:shouldSelectTab:", (this, described))?
            != Some(false);
    if !may_select_tab
        || rt.send_if_responds(
            delegate,
            "tabBarController:shouldSelectViewController:",
            (this, tab),
        )? == Some(false)
    {
        return update_items(rt, this);
    }
    if tab == current(rt, this)? && rt.is_kind_of(tab, "UINavigationController") {
        rt.send::<Id>(tab, "popToRootViewControllerAnimated:", true)?;
    }
    rt.tell(this, "setSelectedViewController:", tab)?;
    if !described.is_nil() {
        rt.send_if_responds::<()>(
            delegate,
            "tabBarController:didSelectTab:previousTab:",
            (this, described, previous),
        )?;
    }
    rt.send_if_responds::<()>(delegate, "tabBarController:didSelectViewController:", (this, tab))
        .map(drop)
}

fn lay_out(rt: &mut Runtime, this: Id, (): ()) -> Result<()> {
    let holder = rt.state::<Tabs>(this).holder;
    let whole = bounds(rt, loaded_view(rt, this));
    if holder.is_nil() {
        return Ok(());
    }
    let bar = bar(rt, this)?;
    let current = current(rt, this)?;
    place(rt, holder, whole)?;
    if current != controller(rt, this).shown_child.id() {
        swap(rt, this, holder, (current, whole), false, |_| Ok(()))?;
    }
    update_items(rt, this)?;

    let stack = if rt.is_kind_of(current, "UINavigationController") {
        children(rt, current)
    } else {
        vec![current]
    };
    let mut hides = false;
    for pushed in stack.iter().skip(1) {
        hides |= rt.send::<bool>(*pushed, "hidesBottomBarWhenPushed", ())?;
    }
    if std::mem::replace(&mut rt.state::<Tabs>(this).has_hidden_bar, hides) != hides {
        view(rt, bar).hidden = hides;
    }
    let height = place_bar(rt, this, bar, whole)?;
    let below = if view(rt, bar).hidden { 0.0 } else { height };
    view(rt, holder).bar_insets = insets([0.0, 0.0, below, 0.0]);
    let extends = extends_under(rt, stack.last().copied().unwrap_or_default(), bar, BOTTOM_EDGE)?;
    place(
        rt,
        loaded_view(rt, current),
        inset(whole, insets([0.0, 0.0, if extends { 0.0 } else { below }, 0.0])),
    )
}
