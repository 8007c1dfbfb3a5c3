//! `UIView`: making one, its plain properties, and hit-testing.
//!
//! Both initialisers send `_hostSetUp`, and `initWithCoder:` then sends `_hostDecode:`, so a
//! subclass here overrides those two and no initialiser.

use std::collections::BTreeMap;

use cydios_app::nib;
use cydios_core::ui::{Point, Rect};
use cydios_runtime::objc::{Id, Library, Result, Runtime, Strong, Transform};

use super::presented::will_change;
use super::state::{
    View, add_new, bounds, convert, set_needs_layout, set_needs_solving, subviews, superview, view,
    window_of,
};
use crate::coder::Coder;
use crate::declare::{Cosmetic, ids};
use crate::geometry::point;

/// The methods of `UIAppearance`.
pub const APPEARANCE: [&str; 5] = [
    "appearance",
    "appearanceWhenContainedIn:",
    "appearanceWhenContainedInInstancesOfClasses:",
    "appearanceForTraitCollection:",
    "appearanceForTraitCollection:whenContainedInInstancesOfClasses:",
];
/// A view takes no touches at or under this alpha.
const LEAST_ALPHA: f64 = 0.01;

pub(super) fn define(library: &mut Library) {
    let class = library.class("UIView", "UIResponder");
    class.method("init", |rt, this, ()| rt.send::<Id>(this, "initWithFrame:", Rect::default()));
    class.method("initWithFrame:", |rt, this, frame: Rect| {
        view(rt, this);
        rt.tell(this, "_hostSetUp", ())?;
        rt.tell(this, "setFrame:", frame)?;
        Ok(this)
    });
    class.method("initWithCoder:", |rt, this, coder: Id| {
        view(rt, this);
        rt.tell(this, "_hostSetUp", ())?;
        rt.tell(this, "_hostDecode:", coder)?;
        Ok(this)
    });
    class.ignore(&["_hostSetUp", "_hostDescribe"]);
    class.method("_hostDecode:", |rt, this, coder: Id| {
        Coder::current(rt, coder).map_or(Ok(()), |saved| decode(rt, this, &saved))
    });
    class.method("dealloc", |rt, this, ()| {
        for subview in subviews(rt, this) {
            view(rt, subview).superview = Id::NIL;
        }
        rt.send_super::<()>(this, "UIView", "dealloc", ())
    });
    for name in APPEARANCE {
        class.class_method(name, appearance);
    }

    class.property("tag", |view: &mut View| &mut view.tag);
    class.getter("alpha", |view: &mut View| &mut view.alpha);
    class.method("setAlpha:", |rt, this, alpha: f64| {
        will_change(rt, this);
        view(rt, this).alpha = alpha;
        Ok(())
    });
    class.property("backgroundColor", |view: &mut View| &mut view.background);
    class.property("clipsToBounds", |view: &mut View| &mut view.clips);
    class.property("isUserInteractionEnabled", |view: &mut View| &mut view.interactive);
    for name in ["isHidden", "hidden"] {
        class.method(name, |rt, this, ()| Ok(view(rt, this).hidden));
    }
    class.method("setHidden:", set_hidden);
    class.methods(
        &[
            "snapshotViewAfterScreenUpdates:",
            "resizableSnapshotViewFromRect:afterScreenUpdates:withCapInsets:",
        ],
        |rt, this, ()| add_new(rt, Id::NIL, "UIView", bounds(rt, this)),
    );
    class.method("drawViewHierarchyInRect:afterScreenUpdates:", |_, _, ()| Ok(true));
    class.methods(
        &["viewForFirstBaselineLayout", "viewForLastBaselineLayout", "viewForBaselineLayout"],
        |_, this, ()| Ok(this),
    );
    class.method("alignmentRectInsets", |_, _, ()| Ok(cydios_runtime::objc::Insets::default()));
    class.objects(
        "largeContentImage largeContentTitle hoverStyle focusEffect focusGroupIdentifier
        minimumContentSizeCategory maximumContentSizeCategory cornerConfiguration",
    );
    class.flags(
        false,
        "accessibilityIgnoresInvertColors showsLargeContentViewer scalesLargeContentImage",
    );
    class.ignore_all(
        "isFocused canBecomeFocused hasAmbiguousLayout setNeedsFocusUpdate updateFocusIfNeeded
        encodeRestorableStateWithCoder: decodeRestorableStateWithCoder:",
    );
    class.method("nextResponder", |rt, this, ()| {
        let controller = view(rt, this).controller;
        Ok(rt.upgrade(controller).non_nil().unwrap_or(superview(rt, this)))
    });
    class.objects("tintColor maskView motionEffects restorationIdentifier");
    class.integers("contentMode semanticContentAttribute tintAdjustmentMode");
    class.flags(true, "isOpaque clearsContextBeforeDrawing");
    class.flags(false, "isMultipleTouchEnabled isExclusiveTouch preservesSuperviewLayoutMargins");
    class.stored("contentScaleFactor", 2.0);
    class.ignore(&[
        "setNeedsUpdateProperties",
        "tintColorDidChange",
        "addMotionEffect:",
        "removeMotionEffect:",
        "effectiveUserInterfaceLayoutDirection",
    ]);
    class.ignore_class_methods(&[
        "userInterfaceLayoutDirectionForSemanticContentAttribute:",
        "userInterfaceLayoutDirectionForSemanticContentAttribute:relativeToLayoutDirection:",
    ]);

    class.method("hitTest:withEvent:", hit_test);
    class.method("pointInside:withEvent:", |rt, this, at: Point| {
        Ok(view(rt, this).bounds.contains(at))
    });
    class.method("gestureRecognizerShouldBegin:", |_, _, ()| Ok(true));
    class.method("gestureRecognizers", |rt, this, ()| {
        let gestures = ids(&view(rt, this).gestures);
        Ok(if gestures.is_empty() { Id::NIL } else { rt.new_array(&gestures) })
    });
    class.method("setGestureRecognizers:", |rt, this, gestures: Vec<Id>| {
        for old in ids(&view(rt, this).gestures) {
            rt.tell(old, "_hostMoveToView:", Id::NIL)?;
        }
        gestures.into_iter().try_for_each(|gesture| rt.tell(this, "addGestureRecognizer:", gesture))
    });
    class.method("addGestureRecognizer:", |rt, this, gesture: Id| {
        rt.tell(gesture, "_hostMoveToView:", this)
    });
    class.method("removeGestureRecognizer:", |rt, this, gesture: Id| {
        let is_own = ids(&view(rt, this).gestures).contains(&gesture);
        if is_own { rt.tell(gesture, "_hostMoveToView:", Id::NIL) } else { Ok(()) }
    });
    class.method("window", |rt, this, ()| Ok(window_of(rt, this)));
}

/// The stand-in of each class that `+appearance` was sent to.
#[derive(Default)]
struct StandIns(BTreeMap<Id, Strong>);

/// A stand-in that takes the settings. Only those that move things reach a view, through
/// [`setting`], so the call counts as not modelled.
pub(crate) fn appearance(rt: &mut Runtime, class: Id, (): ()) -> Result<Id> {
    let is_for_all = rt.current_selector() == "appearance";
    rt.note_inert_gap(&format!("+[{} appearance]", rt.class_name(class)));
    if let Some(known) = rt.global::<StandIns>().0.get(&class).filter(|_| is_for_all) {
        return Ok(known.id());
    }
    let made = rt.instantiate(class);
    if is_for_all {
        let kept = rt.strong(made);
        rt.global::<StandIns>().0.insert(class, kept);
    }
    Ok(made)
}

/// The appearances of a view's class and of its superclasses.
pub(crate) fn appearances(rt: &Runtime, this: Id) -> impl Iterator<Item = Id> {
    let classes =
        std::iter::successors(Some(rt.class_of(this)), |class| rt.superclass(*class).non_nil());
    classes.filter_map(|class| Some(rt.peek_global::<StandIns>()?.0.get(&class)?.id()))
}

/// A stored flag of a view, or else of one of its appearances.
pub(crate) fn setting(rt: &Runtime, this: Id, getter: &str) -> Option<bool> {
    std::iter::once(this).chain(appearances(rt, this)).find_map(|object| rt.stored(object, getter))
}

fn set_hidden(rt: &mut Runtime, this: Id, hidden: bool) -> Result<()> {
    if std::mem::replace(&mut view(rt, this).hidden, hidden) != hidden {
        let parent = superview(rt, this);
        if rt.is_kind_of(parent, "UIStackView") {
            set_needs_solving(rt, parent);
        } else if rt.is_kind_of(this, "UITabBar") || rt.is_kind_of(this, "UINavigationBar") {
            set_needs_layout(rt, parent);
        }
    }
    Ok(())
}

fn hit_test(rt: &mut Runtime, this: Id, (at, event): (Point, Id)) -> Result<Id> {
    let state = view(rt, this);
    if state.hidden || state.alpha <= LEAST_ALPHA {
        return Ok(Id::NIL);
    }
    if !rt.send::<bool>(this, "isUserInteractionEnabled", ())?
        || !rt.send::<bool>(this, "pointInside:withEvent:", (at, event))?
    {
        return Ok(Id::NIL);
    }
    for subview in subviews(rt, this).into_iter().rev() {
        let inside = match superview(rt, subview) == this {
            true => view(rt, subview).to_inside(at),
            false => convert(rt, at, this, subview),
        };
        let hit: Id = rt.send(subview, "hitTest:withEvent:", (inside, event))?;
        if !hit.is_nil() {
            return Ok(hit);
        }
    }
    Ok(this)
}

fn decode(rt: &mut Runtime, this: Id, saved: &Coder) -> Result<()> {
    let node = saved.node();
    let priorities = |key| node.numbers::<2>(key).map(|pair| pair.map(|priority| priority as f32));
    let frame = nib::frame(node);
    let background = saved.strong(rt, "UIBackgroundColor")?;
    let state = view(rt, this);
    state.bounds = Rect::new(0.0, 0.0, frame.width, frame.height);
    state.center = point(frame.center().x, frame.center().y);
    state.background = background;
    state.hidden = saved.flag("UIHidden");
    state.alpha = saved.real("UIAlpha", 1.0);
    state.tag = saved.integer("UITag", 0);
    state.clips = saved.flag("UIClipsToBounds");
    state.interactive = !saved.flag("UIUserInteractionDisabled");
    state.autoresizing = saved.integer("UIAutoresizingMask", 0) as u64;
    state.autoresizes_subviews = saved.flag("UIAutoresizeSubviews");
    state.translates = !saved.flag("UIViewDoesNotTranslateAutoresizingMaskIntoConstraints");
    state.hugging = priorities("UIViewContentHuggingPriority").unwrap_or(state.hugging);
    state.resistance =
        priorities("UIViewContentCompressionResistancePriority").unwrap_or(state.resistance);
    state.margins = saved.insets("UIViewLayoutMargins").or(state.margins);
    state.margins_follow_safe_area = saved.flag_or_on("UIViewInsetsLayoutMarginsFromSafeArea");
    if let Some([a, b, c, d, tx, ty]) = node.numbers("UITransform") {
        state.transform = Transform { a, b, c, d, tx, ty };
    }
    for subview in saved.list(rt, "UISubviews")? {
        rt.tell(this, "_hostAddSubview:", subview.id())?;
    }
    for guide in saved.list(rt, "UIViewLayoutGuides")? {
        rt.tell(this, "addLayoutGuide:", guide.id())?;
    }
    // A constraint may name a view that is still being decoded, so the nib installs it afterwards.
    let constraints = saved.list(rt, "UIViewAutolayoutConstraints")?;
    rt.tell(saved.coder, "_hostInstallConstraints:inView:", (constraints, this))?;
    saved.set_objects(rt, this, &[("UIGestureRecognizers", "setGestureRecognizers:")])
}
