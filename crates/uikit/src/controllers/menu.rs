//! `UIMenu`, which a button or a bar item shows as an action sheet, submenus spelled out.

use cydios_runtime::objc::{Block, Id, Library, Result, Runtime, Weak};

use super::alert_controller::ACTION_SHEET;
use crate::declare::Cosmetic;
use crate::view::state::window_of;

/// `UIMenuElementAttributes`.
const DISABLED: u64 = 1;
const HIDDEN: u64 = 4;

pub(super) fn define(library: &mut Library) {
    let class = library.class("UIMenu", "NSObject");
    class.class_method("menuWithChildren:", |rt, _, children: Id| new(rt, Id::NIL, children));
    class.class_method("menuWithTitle:children:", |rt, _, (title, children): (Id, Id)| {
        new(rt, title, children)
    });
    class.class_method(
        "menuWithTitle:image:identifier:options:children:",
        |rt, _, (title, _, _, _, children): (Id, Id, Id, u64, Id)| new(rt, title, children),
    );
    class.objects("title children");
    class.method("_hostShowFrom:", show);
    class.method("_hostAddTo:", |rt, this, arguments: (Id, Id)| {
        let children: Vec<Id> = rt.send(this, "children", ())?;
        children.into_iter().try_for_each(|child| rt.tell(child, "_hostAddTo:", arguments))
    });

    let class = library.extend("UIAction");
    class.integers("attributes state");
    class.method("_hostAddTo:", add_action);
}

fn new(rt: &mut Runtime, title: Id, children: Id) -> Result<Id> {
    let menu = rt.make("UIMenu");
    rt.tell(menu, "setTitle:", title)?;
    rt.tell(menu, "setChildren:", children).map(|()| menu)
}

fn show(rt: &mut Runtime, this: Id, source: Id) -> Result<()> {
    let (title, factory) =
        (rt.get(this, "title")?, "alertControllerWithTitle:message:preferredStyle:");
    let sheet: Id = rt.send_class("UIAlertController", factory, (title, Id::NIL, ACTION_SHEET))?;
    rt.tell(this, "_hostAddTo:", (sheet, source))?;
    add_button(rt, sheet, "Dismiss context menu".into(), Block::default())?;
    let mut presenter = rt.get(window_of(rt, source), "rootViewController")?;
    while let Some(modal) = rt.get(presenter, "presentedViewController")?.non_nil() {
        presenter = modal;
    }
    let arguments = (sheet, true, Block::default());
    rt.tell(presenter, "presentViewController:animated:completion:", arguments)
}

fn add_action(rt: &mut Runtime, this: Id, (sheet, source): (Id, Weak)) -> Result<()> {
    let (attributes, title): (u64, String) =
        (rt.send(this, "attributes", ())?, rt.send(this, "title", ())?);
    if attributes & HIDDEN != 0 {
        return Ok(());
    }
    let action = rt.strong(this);
    let handler =
        rt.new_block(move |rt, ()| rt.tell(action.id(), "_hostPerform:", rt.upgrade(source)));
    let button = add_button(rt, sheet, title, handler)?;
    rt.tell(button, "setEnabled:", attributes & DISABLED == 0)
}

fn add_button(rt: &mut Runtime, sheet: Id, title: String, handler: Block) -> Result<Id> {
    let factory = "actionWithTitle:style:handler:";
    let button: Id = rt.send_class("UIAlertAction", factory, (title, 0_i64, handler))?;
    rt.tell(sheet, "addAction:", button).map(|()| button)
}
