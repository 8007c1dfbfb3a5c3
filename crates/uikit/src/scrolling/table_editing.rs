//! `UITableView`: the controls that rows have while it is editing, and the buttons that a swipe to
//! the left uncovers.

use cydios_core::ui::Rect;
use cydios_runtime::objc::{Block, Id, Library, Result, Runtime, Strong};

use super::reuse::Reusable;
use super::scroll_view::delegate;
use super::table_rows::source;
use crate::controls::control::on_tap;
use crate::declare::Cosmetic;
use crate::events::recognizer::{attach, followed_touch};
use crate::graphics::color;
use crate::index_path::new_path;
use crate::view::hierarchy;
use crate::view::state::{add_new, frame, lineage, superview, view};

const BUTTON_WIDTH: f64 = 74.0;
const CONTROL_WIDTH: f64 = 38.0;
/// `UITableViewCellEditingStyle`.
const DELETE: i64 = 1;
const INSERT: i64 = 2;
const COMMIT: &str = "tableView:commitEditingStyle:forRowAtIndexPath:";

#[derive(Default)]
struct Editing {
    is_editing: bool,
    selects_while_editing: bool,
    swipe: Id,
    /// The swiped row's index path, and its buttons with their actions.
    path: Strong,
    buttons: Vec<(Strong, Strong)>,
}

#[derive(Default)]
struct Handler(Block);

/// The button at the start of a cell that is being edited.
#[derive(Default)]
struct EditingControl(Strong);

pub(super) fn define(library: &mut Library) {
    let class = library.class("UITableView", "UIScrollView");
    class.getter("isEditing", |it: &mut Editing| &mut it.is_editing);
    class
        .property("allowsSelectionDuringEditing", |it: &mut Editing| &mut it.selects_while_editing);
    class.method("setEditing:", |rt, this, editing: bool| {
        rt.tell(this, "setEditing:animated:", (editing, false))
    });
    class.method("setEditing:animated:", |rt, this, editing: bool| {
        let source = source(rt, this);
        if editing && rt.is_overridden(source, "tableView:moveRowAtIndexPath:toIndexPath:") {
            rt.note_gap("-[UITableView setEditing:animated:] with rows that can be moved");
        }
        rt.tell(this, "setNeedsLayout", ())?;
        rt.state::<Editing>(this).is_editing = editing;
        close(rt, this).map(drop)
    });
    class.method("_hostTakesSelection", |rt, this, ()| {
        let Editing { is_editing, selects_while_editing, .. } = *rt.state(this);
        Ok(!close(rt, this)? && (!is_editing || selects_while_editing))
    });
    class.method("_hostAddSwipe", |rt, this, ()| {
        let swipe = attach(rt, this, "UIPanGestureRecognizer", "_hostSwipe:")?;
        rt.state::<Editing>(this).swipe = swipe;
        Ok(())
    });
    class.method("gestureRecognizerShouldBegin:", |rt, this, recognizer: Id| {
        if recognizer != rt.state::<Editing>(this).swipe {
            return rt.send_super(this, "UITableView", "gestureRecognizerShouldBegin:", recognizer);
        }
        let touch = followed_touch(rt, recognizer);
        if -touch.travel().x > touch.travel().y.abs() {
            open(rt, this, touch.view.id())
        } else {
            Ok(false)
        }
    });
    class.method("_hostRowAction:", perform);
    class.method("_hostShowEditingControls", show_controls);
    class.method("_hostEditRow:", |rt, this, control: Id| {
        let path: Id = rt.send(this, "indexPathForCell:", superview(rt, control))?;
        if editing_style(rt, this, path)? == DELETE {
            return open(rt, this, control).map(drop);
        }
        let source = source(rt, this);
        rt.send_if_responds::<()>(source, COMMIT, (this, INSERT, path)).map(drop)
    });
    class.ignore(&["_hostSwipe:"]);

    for (name, factory) in [
        ("UITableViewRowAction", "rowActionWithStyle:title:handler:"),
        ("UIContextualAction", "contextualActionWithStyle:title:handler:"),
    ] {
        let class = library.class(name, "NSObject");
        class.class_method(factory, |rt, class, (_, title, handler): (i64, Id, Block)| {
            let action = rt.instantiate(class);
            rt.state::<Handler>(action).0 = handler;
            rt.tell(action, "setTitle:", title).map(|()| action)
        });
        class.objects("title backgroundColor image");
    }
    let class = library.class("UISwipeActionsConfiguration", "NSObject");
    class.class_method("configurationWithActions:", |rt, class, actions: Id| {
        let configuration = rt.instantiate(class);
        rt.tell(configuration, "setActions:", actions).map(|()| configuration)
    });
    class.objects("actions");
    class.flags(true, "performsFirstActionWithFullSwipe");
}

/// The row's actions, in which nil is the standard Delete.
fn actions(rt: &mut Runtime, this: Id, path: Id) -> Result<Vec<Id>> {
    let (source, delegate) = (source(rt, this), delegate(rt, this));
    if rt.send_if_responds(source, "tableView:canEditRowAtIndexPath:", (this, path))? == Some(false)
    {
        return Ok(Vec::new());
    }
    let modern = "tableView:trailingSwipeActionsConfigurationForRowAtIndexPath:";
    if let Some(configuration) =
        rt.send_if_responds(delegate, modern, (this, path))?.and_then(Id::non_nil)
    {
        return rt.send(configuration, "actions", ());
    }
    let older = "tableView:editActionsForRowAtIndexPath:";
    if let Some(actions) = rt.send_if_responds(delegate, older, (this, path))?.and_then(Id::non_nil)
    {
        return rt.array(actions);
    }
    let deletes = editing_style(rt, this, path)? == DELETE && rt.responds(source, COMMIT)?;
    Ok(Vec::from_iter(deletes.then_some(Id::NIL)))
}

/// 0 for a row that cannot be edited.
fn editing_style(rt: &mut Runtime, this: Id, path: Id) -> Result<i64> {
    let (source, delegate) = (source(rt, this), delegate(rt, this));
    if rt.send_if_responds(source, "tableView:canEditRowAtIndexPath:", (this, path))? == Some(false)
    {
        return Ok(0);
    }
    let question = "tableView:editingStyleForRowAtIndexPath:";
    Ok(rt.send_if_responds(delegate, question, (this, path))?.unwrap_or(DELETE))
}

fn show_controls(rt: &mut Runtime, this: Id, (): ()) -> Result<()> {
    let is_editing = rt.state::<Editing>(this).is_editing;
    for cell in rt.send::<Vec<Id>>(this, "_hostShownCells", ())? {
        let old = rt.state::<EditingControl>(cell).0.id();
        if !is_editing && old.is_nil() {
            continue;
        }
        let path = rt.send(this, "indexPathForCell:", cell)?;
        let title = match if is_editing { editing_style(rt, this, path)? } else { 0 } {
            DELETE => Some("Remove".to_owned()),
            INSERT => Some("Insert".to_owned()),
            _ => None,
        };
        let mut control = old;
        if old.is_nil() != title.is_none() {
            hierarchy::remove(rt, old)?;
            control = Id::NIL;
            if title.is_some() {
                let area = Rect::new(0.0, 0.0, CONTROL_WIDTH, frame(rt, cell).height);
                control = add_new(rt, cell, "UIButton", area)?;
                on_tap(rt, control, this, "_hostEditRow:")?;
            }
            let kept = rt.strong(control);
            rt.state::<EditingControl>(cell).0 = kept;
            rt.tell(cell, "setEditing:animated:", (title.is_some(), false))?;
        }
        rt.tell(control, "setTitle:forState:", (title, 0_u64))?;
    }
    Ok(())
}

/// Whether the touched row has any buttons.
fn open(rt: &mut Runtime, this: Id, touched: Id) -> Result<bool> {
    close(rt, this)?;
    let cell = lineage(rt, touched).find(|it| superview(rt, *it) == this).unwrap_or_default();
    let Some(row) = rt.peek::<Reusable>(cell).and_then(|it| it.row) else { return Ok(false) };
    let (path, whole, delegate) = (new_path(rt, row), frame(rt, cell), delegate(rt, this));
    let mut buttons = Vec::new();
    for action in actions(rt, this, path)? {
        let question = "tableView:titleForDeleteConfirmationButtonForRowAtIndexPath:";
        let title: String = match action.non_nil() {
            Some(action) => rt.send(action, "title", ())?,
            None => rt
                .send_if_responds(delegate, question, (this, path))?
                .unwrap_or_else(|| "Delete".into()),
        };
        let x = whole.right() - BUTTON_WIDTH * (buttons.len() + 1) as f64;
        let button = add_new(rt, this, "UIButton", Rect { x, width: BUTTON_WIDTH, ..whole })?;
        rt.tell(button, "setTitle:forState:", (title, 0_u64))?;
        on_tap(rt, button, this, "_hostRowAction:")?;
        let red = color::named(rt, "systemRedColor");
        view(rt, button).background = rt.strong(red);
        buttons.push((rt.strong(button), rt.strong(action)));
    }
    let path = rt.strong(path);
    let state = rt.state::<Editing>(this);
    (state.path, state.buttons) = (path, buttons);
    Ok(!state.buttons.is_empty())
}

/// Whether a row was open.
fn close(rt: &mut Runtime, this: Id) -> Result<bool> {
    let buttons = std::mem::take(&mut rt.state::<Editing>(this).buttons);
    buttons.iter().try_for_each(|(button, _)| hierarchy::remove(rt, button.id()))?;
    Ok(!buttons.is_empty())
}

fn perform(rt: &mut Runtime, this: Id, button: Id) -> Result<()> {
    let state = rt.state::<Editing>(this);
    let action =
        state.buttons.iter().find(|it| it.0.id() == button).map_or(Id::NIL, |it| it.1.id());
    let path = state.path.id();
    close(rt, this)?;
    if action.is_nil() {
        let source = source(rt, this);
        return rt.tell(source, COMMIT, (this, DELETE, path));
    }
    let handler = rt.state::<Handler>(action).0.clone();
    if rt.is_kind_of(action, "UITableViewRowAction") {
        return handler.call(rt, (action, path));
    }
    let done = rt.new_block(|_, _: bool| Ok(()));
    handler.call(rt, (action, button, done))
}
