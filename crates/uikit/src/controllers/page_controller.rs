//! `UIPageViewController`, with one page showing. A drag turns the page when it ends.

use cydios_core::ui::Point;
use cydios_runtime::objc::{Block, Id, Library, Result, Runtime, Weak};

use super::appearance::swap;
use super::state::{children, controller, loaded_view, set_children};
use super::view_controller::make_view;
use crate::activity::finish_after;
use crate::coder::decode_as;
use crate::declare::{Cosmetic, ids, raise_doubtfully};
use crate::events::recognizer::{ENDED, Recognizer, attach, followed_touch};
use crate::view::state::{bounds, place, view};

/// A slow drag must cross this share of the page.
const LEAST_DRAG: f64 = 0.3;

#[derive(Default)]
struct Pages {
    source: Weak,
    delegate: Weak,
    /// `UIPageViewControllerNavigationOrientation`: 1 is down.
    orientation: i64,
}

pub(super) fn define(library: &mut Library) {
    let class = library.class("UIPageViewController", "UIViewController");
    class.method("init", |rt, this, ()| {
        let designated = "initWithTransitionStyle:navigationOrientation:options:";
        rt.send::<Id>(this, designated, (0_i64, 0_i64, Id::NIL))
    });
    class.method(
        "initWithTransitionStyle:navigationOrientation:options:",
        |rt, this, (_, orientation): (i64, i64)| {
            rt.state::<Pages>(this).orientation = orientation;
            rt.send_super::<Id>(
                this,
                "UIPageViewController",
                "initWithNibName:bundle:",
                (Id::NIL, Id::NIL),
            )
        },
    );
    class.method("_hostDecode:", |rt, this, coder: Id| {
        decode_as(rt, this, coder, "UIPageViewController", |rt, this, saved| {
            rt.state::<Pages>(this).orientation = saved.integer("UINavigationOrientation", 0);
            Ok(())
        })
    });
    class.method("loadView", |rt, this, ()| {
        let content = make_view(rt, this, "_UIPageViewControllerContentView")?;
        view(rt, content).clips = true;
        attach(rt, content, "UIPanGestureRecognizer", "_hostTurn:").map(drop)
    });
    class.method("_hostLayOutChildren", |rt, this, ()| {
        let shown = controller(rt, this).shown_child.id();
        place(rt, loaded_view(rt, shown), bounds(rt, loaded_view(rt, this)))
    });
    class.property("dataSource", |it: &mut Pages| &mut it.source);
    class.property("delegate", |it: &mut Pages| &mut it.delegate);
    class.getter("navigationOrientation", |it: &mut Pages| &mut it.orientation);
    class.method("viewControllers", |rt, this, ()| Ok(children(rt, this)));
    class.method("gestureRecognizers", |_, _, ()| Ok(Vec::<Id>::new()));
    class.method(
        "setViewControllers:direction:animated:completion:",
        |rt, this, (pages, _, animated, done): (Vec<Id>, i64, bool, Block)| {
            if pages.len() > 1 && !rt.send::<bool>(this, "isDoubleSided", ())? {
                let reason = format!(
                    "The number of view controllers provided ({}) doesn't match the number \
        required (1)",
                    pages.len()
                );
                return Err(raise_doubtfully(rt, "NSInvalidArgumentException", reason));
            }
            show(rt, this, pages.first().copied().unwrap_or_default(), animated, move |rt| {
                done.call(rt, true)
            })
        },
    );
    class.flags(false, "isDoubleSided");

    let class = library.class("_UIPageViewControllerContentView", "UIView");
    class.method("gestureRecognizerShouldBegin:", |rt, this, recognizer: Id| {
        let is_own = ids(&view(rt, this).gestures).first() == Some(&recognizer);
        let (travel, owner) =
            (followed_touch(rt, recognizer).travel(), rt.get(this, "nextResponder")?);
        Ok(!is_own || along(rt, owner, travel).abs() >= travel.x.abs().max(travel.y.abs()))
    });
    class.method("_hostTurn:", |rt, this, pan: Id| {
        rt.get(this, "nextResponder").and_then(|owner| turn(rt, owner, pan))
    });
}

fn along(rt: &mut Runtime, this: Id, vector: Point) -> f64 {
    if rt.state::<Pages>(this).orientation == 1 { vector.y } else { vector.x }
}

fn show(
    rt: &mut Runtime,
    this: Id,
    page: Id,
    animated: bool,
    done: impl FnOnce(&mut Runtime) -> Result<()> + 'static,
) -> Result<()> {
    let content = rt.get(this, "view")?;
    set_children(rt, this, &Vec::from_iter(page.non_nil()))?;
    if page == controller(rt, this).shown_child.id() {
        finish_after(rt, 0.0, done);
        return Ok(());
    }
    swap(rt, this, content, (page, bounds(rt, content)), animated, done)
}

fn turn(rt: &mut Runtime, this: Id, pan: Id) -> Result<()> {
    let (touch, whole) = (followed_touch(rt, pan), bounds(rt, loaded_view(rt, this)));
    let (travel, length) = (
        along(rt, this, touch.travel()),
        along(rt, this, Point { x: whole.width, y: whole.height }),
    );
    let is_enough = touch.velocity != Point::default() || travel.abs() > LEAST_DRAG * length;
    if rt.state::<Recognizer>(pan).state != ENDED || !is_enough {
        return Ok(());
    }
    let Pages { source, delegate, .. } = *rt.state(this);
    let old = controller(rt, this).shown_child.clone();
    let question = format!(
        "pageViewController:viewController{}ViewController:",
        if travel < 0.0 { "After" } else { "Before" }
    );
    let Some(page) = rt.send::<Id>(rt.upgrade(source), &question, (this, old.id()))?.non_nil()
    else {
        return Ok(());
    };
    rt.send_if_responds::<()>(
        rt.upgrade(delegate),
        "pageViewController:willTransitionToViewControllers:",
        (this, vec![page]),
    )?;
    show(rt, this, page, true, move |rt| {
        let news =
            "pageViewController:didFinishAnimating:previousViewControllers:transitionCompleted:";
        rt.send_if_responds::<()>(rt.upgrade(delegate), news, (this, true, vec![old.id()], true))
            .map(drop)
    })
}
