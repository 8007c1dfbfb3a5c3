//! `UIAlertController` and `UIAlertAction`. Buttons stand one under another, in the order added.

use cydios_core::ui::{Rect, Role};
use cydios_runtime::objc::{Block, Id, Library, Result, Runtime, Size, Strong, Weak};

use super::appearance::is_showing;
use super::presentation::OVER_FULL_SCREEN;
use super::sheet::require_anchor;
use super::state::{controller, loaded_view};
use super::view_controller::make_view;
use crate::declare::{Cosmetic, ids, new_instance};
use crate::events::recognizer::keeps_taps;
use crate::events::responder::target_for;
use crate::geometry::{centered, point, size};
use crate::graphics::color;
use crate::graphics::font::Metrics;
use crate::screen::display;
use crate::text::label::add_label;
use crate::view::hierarchy;
use crate::view::state::{add_new, bounds, place, view};
use crate::view_description::ViewDescription;

/// `UIAlertControllerStyle`.
pub const ACTION_SHEET: i64 = 0;
pub const ALERT: i64 = 1;
/// `UIAlertActionStyleCancel`.
const CANCEL: i64 = 1;
const INCONSISTENCY: &str = "NSInternalInconsistencyException";
const ALERT_WIDTH: f64 = 270.0;
const WIDEST_SHEET: f64 = 414.0;
const BUTTON_HEIGHT: f64 = 44.0;
const MARGIN: f64 = 16.0;
/// The most of the screen's height that a title or a message takes.
const TEXT_SHARE: f64 = 0.2;

#[derive(Default)]
struct Alert {
    message: Option<String>,
    style: i64,
    actions: Vec<Strong>,
    fields: Vec<Strong>,
    /// Nil until it is first shown.
    panel: Strong,
}

#[derive(Default)]
struct Action {
    title: Option<String>,
    style: i64,
    disabled: bool,
    handler: Block,
}

#[derive(Default)]
struct ActionView(Strong);

pub(super) fn define(library: &mut Library) {
    let class = library.class("UIAlertController", "UIViewController");
    class.class_method(
        "alertControllerWithTitle:message:preferredStyle:",
        |rt, class, (title, message, style): (Id, Option<String>, i64)| {
            let alert = rt.get(class, "new")?;
            *rt.state(alert) = Alert { message, style, ..Alert::default() };
            rt.tell(alert, "setTitle:", title).map(|()| alert)
        },
    );
    class.getter("message", |alert: &mut Alert| &mut alert.message);
    class.method("setMessage:", |rt, this, message| {
        rt.state::<Alert>(this).message = message;
        if is_showing(rt, this) { build(rt, this, ()) } else { Ok(()) }
    });
    class.method("_hostWillBePresented", |rt, this, ()| {
        let has_title = !rt.get(this, "title")?.is_nil();
        let alert = rt.state::<Alert>(this);
        if alert.style == ACTION_SHEET {
            return require_anchor(rt, this);
        }
        if has_title || alert.message.is_some() || !alert.actions.is_empty() {
            return Ok(());
        }
        Err(rt.raise(
            INCONSISTENCY,
            "UIAlertController must have a title, a message or an action to display",
        ))
    });
    class.integers("severity");
    class.getter("preferredStyle", |alert: &mut Alert| &mut alert.style);
    class.method("modalPresentationStyle", |_, _, ()| Ok(OVER_FULL_SCREEN));
    class.method("actions", |rt, this, ()| Ok(ids(&rt.state::<Alert>(this).actions)));
    class.method("textFields", |rt, this, ()| Ok(ids(&rt.state::<Alert>(this).fields)));
    class.method("addAction:", |rt, this, action: Strong| {
        let all = ids(&rt.state::<Alert>(this).actions).into_iter().chain([action.id()]);
        if all
            .filter(|other| rt.peek::<Action>(*other).is_some_and(|action| action.style == CANCEL))
            .count()
            > 1
        {
            let reason = "UIAlertController can only have one action with a style of \
        UIAlertActionStyleCancel";
            return Err(rt.raise(INCONSISTENCY, reason));
        }
        rt.state::<Alert>(this).actions.push(action);
        Ok(())
    });
    class.method("addTextFieldWithConfigurationHandler:", |rt, this, configure: Block| {
        if rt.state::<Alert>(this).style != ALERT {
            let reason = "Text fields can only be added to an alert controller of style \
        UIAlertControllerStyleAlert";
            return Err(rt.raise(INCONSISTENCY, reason));
        }
        let field: Strong = rt.send_class("UITextField", "new", ())?;
        rt.state::<Alert>(this).fields.push(field.clone());
        configure.call::<()>(rt, field.id())
    });
    class.objects("preferredAction attributedTitle attributedMessage");
    class.method("loadView", |rt, this, ()| make_view(rt, this, "UIView").map(drop));
    class.method("viewWillAppear:", build);
    class.method(
        "viewWillTransitionToSize:withTransitionCoordinator:",
        |rt, this, (_, coordinator): (Size, Id)| {
            let kept = rt.strong(this);
            let rebuild = rt.new_block(move |rt, ()| build(rt, kept.id(), ()));
            rt.send::<bool>(
                coordinator,
                "animateAlongsideTransition:completion:",
                (rebuild, Id::NIL),
            )
            .map(drop)
        },
    );

    let class = library.class("UIAlertAction", "NSObject");
    class.class_method(
        "actionWithTitle:style:handler:",
        |rt, class, (title, style, handler): (_, _, _)| {
            let action = new_instance(rt, class)?;
            *rt.state(action) = Action { title, style, handler, disabled: false };
            Ok(action)
        },
    );
    class.property("title", |action: &mut Action| &mut action.title);
    class.getter("style", |action: &mut Action| &mut action.style);
    class.method("isEnabled", |rt, this, ()| Ok(!rt.state::<Action>(this).disabled));
    class.method("setEnabled:", |rt, this, enabled: bool| {
        rt.state::<Action>(this).disabled = !enabled;
        Ok(())
    });
    class.objects("titleTextColor image imageTintColor");
    class.integers("titleTextAlignment");
    class.flags(false, "checked");

    library.class("_UIAlertControllerView", "UIView").method("_hostDescribe", |rt, this, ()| {
        let alert = target_for(rt, this, "preferredStyle")?;
        ViewDescription::titled(Role::Alert, rt.send(alert, "title", ())?).report(rt)
    });
    let class = library.class("_UIAlertControllerActionView", "UIControl");
    class.method("gestureRecognizerShouldBegin:", keeps_taps);
    class.method("_hostDescribe", |rt, this, ()| {
        let action = rt.state::<ActionView>(this).0.id();
        let action = rt.state::<Action>(action);
        ViewDescription {
            disabled: action.disabled,
            cancels: action.style == CANCEL,
            ..ViewDescription::titled(Role::Button, action.title.clone())
        }
        .report(rt)
    });
    class.method("_hostTappedAt:", tap);
}

fn build(rt: &mut Runtime, this: Id, (): ()) -> Result<()> {
    let root = loaded_view(rt, this);
    let screen = display(rt);
    let old = std::mem::take(&mut rt.state::<Alert>(this).panel);
    hierarchy::remove(rt, old.id())?;
    let title: Option<String> = rt.send(this, "title", ())?;
    let state = rt.state::<Alert>(this);
    let message = state.message.clone();
    let style = state.style;
    let actions = state.actions.clone();
    let fields = ids(&state.fields);
    let width =
        if style == ALERT { ALERT_WIDTH } else { (screen.bounds.width - MARGIN).min(WIDEST_SHEET) };
    let panel = add_new(rt, root, "_UIAlertControllerView", Rect::default())?;
    let white = color::named(rt, "whiteColor");
    view(rt, panel).background = rt.strong(white);
    // Behind any view that the app has added to the alert's.
    hierarchy::insert(rt, root, panel, 0)?;
    rt.state::<Alert>(this).panel = rt.strong(panel);

    let inner = width - 2.0 * MARGIN;
    let mut y = MARGIN;
    for text in [title, message].into_iter().flatten().filter(|text| !text.is_empty()) {
        let height = Metrics::sized(15.0)
            .measure(&text, inner, 0)
            .height
            .min(screen.bounds.height * TEXT_SHARE);
        add_label(rt, panel, Some(text), Rect::new(MARGIN, y, inner, height))?;
        y += height + MARGIN / 2.0;
    }
    for field in &fields {
        place(rt, *field, Rect::new(MARGIN, y, inner, 30.0))?;
        hierarchy::insert(rt, panel, *field, usize::MAX)?;
        y += 30.0 + MARGIN / 2.0;
    }
    // An alert with fields stays above the keyboard. Buttons shrink where a real one would scroll.
    let floor = screen.bounds.height
        - if fields.is_empty() { screen.safe_area.bottom } else { screen.keyboard_height };
    let height = BUTTON_HEIGHT.min((floor - screen.safe_area.top - y) / actions.len() as f64);
    for action in actions {
        let button =
            add_new(rt, panel, "_UIAlertControllerActionView", Rect::new(0.0, y, width, height))?;
        let identifier = rt.get(action.id(), "accessibilityIdentifier")?;
        rt.tell(button, "setAccessibilityIdentifier:", identifier)?;
        let label = rt.get(action.id(), "accessibilityLabel")?;
        rt.tell(button, "setAccessibilityLabel:", label)?;
        rt.state::<ActionView>(button).0 = action;
        y += height;
    }
    let middle =
        if style == ALERT { f64::midpoint(screen.safe_area.top, floor) } else { floor - y / 2.0 };
    place(rt, panel, centered(size(width, y), point(bounds(rt, root).center().x, middle)))?;
    rt.send::<bool>(fields.first().copied().unwrap_or_default(), "becomeFirstResponder", ())
        .map(drop)
}

/// The handler runs once the alert has gone, so it can present another.
fn tap(rt: &mut Runtime, button: Id, (): ()) -> Result<()> {
    let action = rt.state::<ActionView>(button).0.clone();
    let alert = target_for(rt, button, "preferredStyle")?;
    let Action { disabled, handler, .. } = rt.state(action.id());
    let handler = handler.clone();
    if *disabled || controller(rt, alert).presenter == Weak::default() {
        return Ok(());
    }
    let kept = rt.strong(alert);
    let done = rt.new_block(move |rt, ()| {
        let _alive = &kept;
        handler.call::<()>(rt, action.id())
    });
    rt.tell(alert, "dismissViewControllerAnimated:completion:", (true, done))
}
