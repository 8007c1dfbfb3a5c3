//! `UIWindowScene`, of which an app has one, and the objects that describe it.

use cydios_core::ui::Rect;
use cydios_runtime::objc::{Id, Library, Result, Runtime};

use super::window::{key_window, windows};
use crate::declare::Cosmetic;
use crate::screen::{display, main_screen, traits};

pub const ROLE: &str = "UIWindowSceneSessionRoleApplication";

pub fn scene(rt: &mut Runtime) -> Result<Id> {
    rt.singleton("UIWindowScene", |rt| Ok(rt.make("UIWindowScene")))
}

pub fn status_bar_frame(rt: &mut Runtime, _: Id, (): ()) -> Result<Rect> {
    Ok(Rect { height: display(rt).safe_area.top, ..display(rt).bounds })
}

pub(super) fn define(library: &mut Library) {
    library.class("UIWindow", "UIView").method("windowScene", |rt, _, ()| scene(rt));
    let class = library.class("UIScene", "UIResponder");
    class.objects("delegate title");
    class.integers("activationState");
    class.method("session", |rt, _, ()| {
        rt.singleton("UISceneSession", |rt| Ok(rt.make("UISceneSession")))
    });

    let class = library.class("UIWindowScene", "UIScene");
    class.method("windows", |rt, _, ()| Ok(windows(rt)));
    class.method("keyWindow", |rt, _, ()| Ok(key_window(rt)));
    class.methods(&["screen", "coordinateSpace"], main_screen);
    class.method("traitCollection", traits);
    class.method("interfaceOrientation", |_, _, ()| Ok(1_i64));
    class.method("statusBarManager", |rt, _, ()| Ok(rt.make("UIStatusBarManager")));
    let class = library.class("UIStatusBarManager", "NSObject");
    class.method("statusBarFrame", status_bar_frame);
    class.ignore(&["isStatusBarHidden"]);

    let class = library.class("UISceneSession", "NSObject");
    class.method("role", |_, _, ()| Ok(ROLE));
    class.method("scene", |rt, _, ()| scene(rt));
    class.objects("configuration stateRestorationActivity");
    let class = library.class("UISceneConfiguration", "NSObject");
    class.initializer(
        "initWithName:sessionRole:",
        "configurationWithName:sessionRole:",
        |rt, this, name: Id| rt.tell(this, "setName:", name).map(|()| this),
    );
    class.objects("name delegateClass sceneClass storyboard");
    let class = library.class("UISceneConnectionOptions", "NSObject");
    class.methods(&["URLContexts", "userActivities"], |rt, _, ()| rt.new_set(&[]));
    class.ignore(&["shortcutItem", "notificationResponse"]);
    library.class("UIOpenURLContext", "NSObject").objects("URL");
}
