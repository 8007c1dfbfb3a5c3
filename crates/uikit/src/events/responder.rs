//! `UIResponder`: the first responder, and the chain along which touches and actions travel.

use cydios_runtime::objc::{Id, Library, Result, Runtime, Selector, Weak};

use crate::activity::finish_after;
use crate::declare::Cosmetic;
use crate::view::state::{is_within, window_of};

/// An app can make its chain loop.
const MAX_CHAIN: usize = 1000;

#[derive(Default)]
struct FirstResponder(Weak);

pub fn first_responder(rt: &Runtime) -> Id {
    rt.peek_global::<FirstResponder>().map_or(Id::NIL, |first| rt.upgrade(first.0))
}

/// The first of `start` and the responders after it that has `action`.
pub fn target_for(rt: &mut Runtime, start: Id, action: &str) -> Result<Id> {
    let mut responder = start;
    for _ in 0..MAX_CHAIN {
        if responder.is_nil() || rt.responds(responder, action)? {
            return Ok(responder);
        }
        responder = rt.send_if_responds(responder, "nextResponder", ())?.unwrap_or_default();
    }
    Ok(Id::NIL)
}

/// Sends an action through the application, as every control does. A nil target means the chain.
pub fn send_action(
    rt: &mut Runtime,
    action: Selector,
    target: Id,
    sender: Id,
    event: Id,
) -> Result<()> {
    let application: Id = rt.send_class("UIApplication", "sharedApplication", ())?;
    rt.send::<bool>(application, "sendAction:to:from:forEvent:", (action, target, sender, event))
        .map(drop)
}

pub(super) fn define(library: &mut Library) {
    let class = library.class("UIResponder", "NSObject");
    for name in [
        "touchesBegan:withEvent:",
        "touchesMoved:withEvent:",
        "touchesEnded:withEvent:",
        "touchesCancelled:withEvent:",
    ] {
        class.method(name, |rt, this, (touches, event): (Id, Id)| {
            let phase = rt.current_selector();
            let next = rt.get(this, "nextResponder")?;
            rt.send_if_responds::<()>(next, phase, (touches, event)).map(drop)
        });
    }
    class.method("isFirstResponder", |rt, this, ()| Ok(first_responder(rt) == this));
    class.method("canResignFirstResponder", |_, _, ()| Ok(true));
    class.method("becomeFirstResponder", become_first);
    class.method("resignFirstResponder", resign);
    class.method("canPerformAction:withSender:", |rt, this, action: Selector| {
        let action = rt.selector_name(action);
        rt.responds(this, &action)
    });
    class.method("reloadInputViews", |rt, _, ()| update_keyboard(rt));
    class.ignore(&[
        "nextResponder",
        "canBecomeFirstResponder",
        "inputView",
        "inputAccessoryView",
        "textInputMode",
        "undoManager",
        "motionBegan:withEvent:",
        "motionEnded:withEvent:",
        "_hostDidBeginEditing",
        "_hostDidEndEditing",
    ]);
    class.ignore_all(
        "keyCommands inputViewController inputAccessoryViewController buildMenuWithBuilder:
        validateCommand: motionCancelled:withEvent: pressesBegan:withEvent: pressesEnded:withEvent:
        pressesChanged:withEvent: pressesCancelled:withEvent: remoteControlReceivedWithEvent:
        updateUserActivityState: restoreUserActivityState: textInputContextIdentifier",
    );
    class.objects("userActivity activityItemsConfiguration inputAssistantItem");
    class.method("targetForAction:withSender:", |rt, this, action: Selector| {
        let action = rt.selector_name(action);
        target_for(rt, this, &action)
    });
    library
        .class("UITextInputAssistantItem", "NSObject")
        .objects("leadingBarButtonGroups trailingBarButtonGroups");

    let class = library.class("UIView", "UIResponder");
    class.method("endEditing:", |rt, this, ()| {
        let first = first_responder(rt);
        if is_within(rt, first, this) {
            rt.send(first, "resignFirstResponder", ())
        } else {
            Ok(true)
        }
    });
    class.method("_hostResignWithin", |rt, this, ()| {
        let first = first_responder(rt);
        if is_within(rt, first, this) && !rt.send::<bool>(first, "resignFirstResponder", ())? {
            give_up(rt, first)?;
        }
        Ok(())
    });
}

fn become_first(rt: &mut Runtime, this: Id, (): ()) -> Result<bool> {
    let current = first_responder(rt);
    if current == this {
        return Ok(true);
    }
    if !rt.send::<bool>(this, "canBecomeFirstResponder", ())? {
        return Ok(false);
    }
    // A field that is asked before it is on screen, as in `viewDidLoad`, takes the keyboard when
    // it gets there.
    if rt.is_kind_of(this, "UIView") && window_of(rt, this).is_nil() {
        let waiting = Weak::new(this);
        finish_after(rt, 0.1, move |rt| {
            let this = rt.upgrade(waiting);
            if window_of(rt, this).is_nil() { Ok(()) } else { become_first(rt, this, ()).map(drop) }
        });
        return Ok(false);
    }
    if !current.is_nil() && !rt.send::<bool>(current, "resignFirstResponder", ())? {
        return Ok(false);
    }
    rt.global::<FirstResponder>().0 = Weak::new(this);
    rt.tell(this, "_hostDidBeginEditing", ())?;
    update_keyboard(rt)?;
    Ok(true)
}

fn resign(rt: &mut Runtime, this: Id, (): ()) -> Result<bool> {
    if first_responder(rt) != this {
        return Ok(true);
    }
    let may = rt.send::<bool>(this, "canResignFirstResponder", ())?;
    if may {
        give_up(rt, this)?;
    }
    Ok(may)
}

fn give_up(rt: &mut Runtime, this: Id) -> Result<()> {
    rt.global::<FirstResponder>().0 = Weak::default();
    rt.tell(this, "_hostDidEndEditing", ())?;
    update_keyboard(rt)
}

fn update_keyboard(rt: &mut Runtime) -> Result<()> {
    rt.send_class("UIKeyboard", "_hostFirstResponderChanged", ())
}
