//! Web views and maps, as boxes with nothing in them. Loading a page is not modelled, and counts.

use cydios_core::ui::{Rect, Role};
use cydios_runtime::objc::{Id, Library, Result, Runtime, Strong};

use crate::declare::{Cosmetic, lazily};
use crate::view_description::ViewDescription;

#[derive(Default)]
struct WebView {
    scroll_view: Strong,
    configuration: Strong,
}

pub(super) fn define(library: &mut Library) {
    for name in ["UIWebView", "WKWebView"] {
        let class = library.class(name, "UIView");
        class.method("_hostDescribe", |rt, _, ()| ViewDescription::new(Role::Web).report(rt));
        class.method("scrollView", scroll_view);
        class.method("loadRequest:", |rt, this, request: Id| {
            rt.note_request(request);
            let class = if rt.is_kind_of(this, "WKWebView") { "WKWebView" } else { "UIWebView" };
            rt.note_gap(&format!("-[{class} loadRequest:]"));
            Ok(Id::NIL)
        });
        class.ignore(&["isLoading", "canGoBack", "canGoForward", "stopLoading"]);
    }
    let class = library.class("UIWebView", "UIView");
    class.stored_weak("delegate");
    class.flags(false, "scalesPageToFit allowsInlineMediaPlayback");
    class.integers("dataDetectorTypes");

    let class = library.class("WKWebView", "UIView");
    class.method(
        "initWithFrame:configuration:",
        |rt, this, (frame, configuration): (Rect, Strong)| {
            rt.state::<WebView>(this).configuration = configuration;
            rt.send_super::<Id>(this, "WKWebView", "initWithFrame:", frame)
        },
    );
    class.getter("configuration", |web: &mut WebView| &mut web.configuration);
    class.stored_weak("navigationDelegate");
    class.stored_weak("UIDelegate");
    class.flags(false, "allowsBackForwardNavigationGestures");

    let class = library.class("MKMapView", "UIView");
    class.method("_hostDescribe", |rt, _, ()| ViewDescription::new(Role::Map).report(rt));
    class.stored_weak("delegate");
    class.integers("mapType");
    class.flags(true, "isZoomEnabled isScrollEnabled isRotateEnabled isPitchEnabled");
}

fn scroll_view(rt: &mut Runtime, this: Id, (): ()) -> Result<Id> {
    lazily(rt, this, |web: &mut WebView| &mut web.scroll_view, |rt| rt.new_object("UIScrollView"))
}
