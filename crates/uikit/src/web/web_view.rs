//! `WKWebView` and `UIWebView`, the objects that configure them, and text that is made from HTML.

use cydios_core::ui::{Rect, Role};
use cydios_runtime::objc::{Block, ClassBuilder, Id, Library, Result, Runtime, Size, Strong, Weak};

use super::document::Document;
use super::navigation::{BLANK, Browser, Cause, Visit, change, load, request_for, scroll_view};
use super::website_data::default_store;
use crate::activity::finish_after;
use crate::declare::Cosmetic;
use crate::view_description::ViewDescription;

pub(super) fn define(library: &mut Library) {
    let class = library.class("UIWebView", "UIView");
    declare(class);
    class.weak_objects("delegate");
    class.getter("request", |browser: &mut Browser| &mut browser.request);
    class.method("stringByEvaluatingJavaScriptFromString:", |rt, this, script: String| {
        let value = evaluate(rt, this, &script)?;
        if value.is_nil() { Ok(String::new()) } else { rt.describe(value) }
    });
    class.flags(
        false,
        "scalesPageToFit allowsInlineMediaPlayback suppressesIncrementalRendering
        mediaPlaybackRequiresUserAction mediaPlaybackAllowsAirPlay
        keyboardDisplayRequiresUserAction",
    );
    class.integers("dataDetectorTypes");

    let class = library.class("WKWebView", "UIView");
    declare(class);
    class.method("initWithFrame:", |rt, this, frame: Rect| {
        let configuration = rt.make("WKWebViewConfiguration");
        rt.send::<Id>(this, "initWithFrame:configuration:", (frame, configuration))
    });
    class.method("initWithFrame:configuration:", |rt, this, (frame, configuration): (Rect, Id)| {
        rt.tell(this, "setConfiguration:", configuration)?;
        rt.send_super::<Id>(this, "WKWebView", "initWithFrame:", frame)
    });
    class.objects("configuration customUserAgent underPageBackgroundColor");
    class.weak_objects("navigationDelegate UIDelegate");
    class
        .flags(false, "allowsBackForwardNavigationGestures isInspectable isFindInteractionEnabled");
    class.stored("pageZoom", 1.0);
    class.getter("title", |browser: &mut Browser| &mut browser.title);
    class.method("URL", |rt, this, ()| {
        let request = rt.state::<Browser>(this).request.id();
        rt.get(request, "URL")
    });
    class.method("estimatedProgress", |rt, this, ()| {
        let browser = rt.state::<Browser>(this);
        Ok(if browser.is_loading { 0.1 } else { f64::from(u8::from(browser.loads > 0)) })
    });
    class.method("loadFileURL:allowingReadAccessToURL:", |rt, this, url: Id| {
        let request = request_for(rt, url)?;
        load(rt, this, Visit { request, html: None }, Cause::Other)
    });
    class.method("loadFileRequest:allowingReadAccessToURL:", |rt, this, request| {
        load(rt, this, Visit { request, html: None }, Cause::Other)
    });
    class.methods(
        &[
            "loadSimulatedRequest:responseHTMLString:",
            "loadSimulatedRequest:withResponseHTMLString:",
        ],
        |rt, this, (request, html): (Strong, Option<String>)| {
            load(rt, this, Visit { request, html }, Cause::Other)
        },
    );
    class.method("evaluateJavaScript:completionHandler:", evaluate_later);
    class.method(
        "evaluateJavaScript:inFrame:inContentWorld:completionHandler:",
        |rt, this, (script, _, _, done): (String, Id, Id, Block)| {
            evaluate_later(rt, this, (script, done))
        },
    );
    class.method(
        "callAsyncJavaScript:arguments:inFrame:inContentWorld:completionHandler:",
        |rt, this, (script, _, _, _, done): (String, Id, Id, Id, Block)| {
            evaluate_later(rt, this, (script.trim().trim_start_matches("return ").to_owned(), done))
        },
    );
    class.method("hasOnlySecureContent", |rt, this, ()| {
        let url = rt.get(this, "URL")?;
        Ok(rt.url(url).is_some_and(|url| url.starts_with("https:")))
    });
    class.method("backForwardList", |rt, this, ()| {
        Ok(rt.make_with("WKBackForwardList", Weak::new(this)))
    });
    class.method("goToBackForwardListItem:", |rt, this, item: Id| {
        let place = rt.stored::<usize>(item, "place").unwrap_or(usize::MAX) as isize;
        let by = place.saturating_sub(rt.state::<Browser>(this).current as isize);
        go(rt, this, by)
    });
    define_history(library);
    define_configuration(library);
    define_navigation(library);

    library.string_constant("NSHTMLTextDocumentType", "NSHTML");
    library.string_constant("NSDocumentTypeDocumentAttribute", "DocumentType");
    library.string_constant("NSDocumentTypeDocumentOption", "DocumentType");
    library.string_constant("NSCharacterEncodingDocumentAttribute", "CharacterEncoding");
    library.string_constant("NSCharacterEncodingDocumentOption", "CharacterEncoding");
    library.extend("NSAttributedString").method(
        "initWithData:options:documentAttributes:error:",
        |rt, this, (data, options): (Id, Id)| {
            let source = text_of(rt, data);
            let kind = rt.lookup(options, "DocumentType")?;
            if source.starts_with("{\\rtf") {
                rt.note_gap(
                    "-[NSAttributedString initWithData:options:documentAttributes:error:] with RTF",
                );
            }
            let is_html = rt.string(kind).as_deref() == Some("NSHTML");
            let text = if is_html { Document::load(rt, &source, BLANK).text() } else { source };
            rt.send_super::<Id>(this, "NSMutableAttributedString", "initWithString:", text)
        },
    );
}

/// What the two classes share.
fn declare(class: &mut ClassBuilder) {
    class.method("_hostDescribe", |rt, _, ()| ViewDescription::new(Role::Web).report(rt));
    class.method("scrollView", scroll_view);
    class.method("loadRequest:", |rt, this, request| {
        load(rt, this, Visit { request, html: None }, Cause::Other)
    });
    class.method("loadHTMLString:baseURL:", load_html);
    class.methods(
        &[
            "loadData:MIMEType:textEncodingName:baseURL:",
            "loadData:MIMEType:characterEncodingName:baseURL:",
        ],
        |rt, this, (data, _, _, base): (Id, Id, Id, Id)| {
            load_html(rt, this, (text_of(rt, data), base))
        },
    );
    class.getter("isLoading", |browser: &mut Browser| &mut browser.is_loading);
    class.method("stopLoading", |rt, this, ()| {
        change(rt, this, |browser| (browser.is_loading, browser.loads) = (false, browser.loads + 1))
    });
    class.method("canGoBack", |rt, this, ()| Ok(place_in_history(rt, this, -1).is_some()));
    class.method("canGoForward", |rt, this, ()| Ok(place_in_history(rt, this, 1).is_some()));
    class.methods(&["goBack", "goBack:"], |rt, this, ()| go(rt, this, -1));
    class.methods(&["goForward", "goForward:"], |rt, this, ()| go(rt, this, 1));
    class.methods(&["reload", "reload:", "reloadFromOrigin"], |rt, this, ()| go(rt, this, 0));
    class.flags(true, "allowsLinkPreview");
}

fn define_configuration(library: &mut Library) {
    let class = library.class("WKWebViewConfiguration", "NSObject");
    class.methods(&["initWithCoder:", "copyWithZone:"], |_, this, ()| Ok(this));
    class.stored_object("websiteDataStore");
    class.method("websiteDataStore", |rt, this, ()| {
        rt.stored_object(this, "websiteDataStore").non_nil().map_or_else(|| default_store(rt), Ok)
    });
    class.objects(
        "preferences userContentController processPool applicationNameForUserAgent
        defaultWebpagePreferences",
    );
    class.flags(
        false,
        "allowsInlineMediaPlayback allowsAirPlayForMediaPlayback suppressesIncrementalRendering
        allowsPictureInPictureMediaPlayback ignoresViewportScaleLimits
        limitsNavigationsToAppBoundDomains",
    );
    class.integers(
        "mediaTypesRequiringUserActionForPlayback dataDetectorTypes selectionGranularity",
    );
    let class = library.class("WKPreferences", "NSObject");
    class.flags(
        true,
        "javaScriptEnabled isTextInteractionEnabled isFraudulentWebsiteWarningEnabled",
    );
    class.flags(false, "javaScriptCanOpenWindowsAutomatically isElementFullscreenEnabled");
    class.reals("minimumFontSize");
    class.integers("inactiveSchedulingPolicy");
    let class = library.class("WKWebpagePreferences", "NSObject");
    class.flags(true, "allowsContentJavaScript");
    class.integers("preferredContentMode");
    library.class("WKProcessPool", "NSObject");
    let class = library.class("WKContentWorld", "NSObject");
    class.class_methods(&["pageWorld", "defaultClientWorld", "worldWithName:"], |rt, class, ()| {
        Ok(rt.instantiate(class))
    });
    library.class("WKUserScript", "NSObject").methods(
        &[
            "initWithSource:injectionTime:forMainFrameOnly:",
            "initWithSource:injectionTime:forMainFrameOnly:inContentWorld:",
        ],
        |_, this, ()| Ok(this),
    );
    let class = library.class("WKUserContentController", "NSObject");
    class.method("addUserScript:", |rt, _, ()| {
        rt.note_gap("JavaScript in a web view");
        Ok(())
    });
    // Only a script sends a message, and a page that has one is a gap.
    class.ignore_all(
        "addScriptMessageHandler:name: removeScriptMessageHandlerForName: removeAllUserScripts
        removeAllScriptMessageHandlers addScriptMessageHandler:contentWorld:name:
         addScriptMessageHandlerWithReply:contentWorld:name: removeScriptMessageHandlerForName:contentWorld:",
    );
}

fn define_history(library: &mut Library) {
    fn web_view(rt: &mut Runtime, list: Id) -> Id {
        let web_view = *rt.state::<Weak>(list);
        rt.upgrade(web_view)
    }
    fn item(rt: &mut Runtime, list: Id, by: isize) -> Result<Id> {
        let web_view = web_view(rt, list);
        let Some(place) =
            web_view.non_nil().and_then(|web_view| place_in_history(rt, web_view, by))
        else {
            return Ok(Id::NIL);
        };
        let request = rt.state::<Browser>(web_view).history[place].request.id();
        let url = rt.get(request, "URL")?;
        let item = rt.make_storing("WKBackForwardListItem", &[("URL", url), ("initialURL", url)]);
        rt.store(item, "place", place);
        Ok(item)
    }
    /// From the nearest.
    fn items(rt: &mut Runtime, list: Id, step: isize) -> Result<Vec<Id>> {
        (1..).map_while(|count| item(rt, list, count * step).map(Id::non_nil).transpose()).collect()
    }
    let class = library.class("WKBackForwardList", "NSObject");
    class.method("currentItem", |rt, this, ()| item(rt, this, 0));
    class.method("backItem", |rt, this, ()| item(rt, this, -1));
    class.method("forwardItem", |rt, this, ()| item(rt, this, 1));
    class.method("itemAtIndex:", |rt, this, by: i64| item(rt, this, by as isize));
    class.method("backList", |rt, this, ()| {
        Ok(items(rt, this, -1)?.into_iter().rev().collect::<Vec<_>>())
    });
    class.method("forwardList", |rt, this, ()| items(rt, this, 1));
    library.class("WKBackForwardListItem", "NSObject").stored_objects(&["URL", "initialURL"]);
}

fn define_navigation(library: &mut Library) {
    library.class("WKNavigation", "NSObject");
    let class = library.class("WKNavigationAction", "NSObject");
    class.objects("request");
    class.integers("navigationType");
    class.methods(&["targetFrame", "sourceFrame"], |rt, _, ()| Ok(rt.make("WKFrameInfo")));
    class.ignore(&["shouldPerformDownload"]);
    library.class("WKFrameInfo", "NSObject").flags(true, "isMainFrame");
    let class = library.class("WKNavigationResponse", "NSObject");
    class.objects("response");
    class.flags(true, "isForMainFrame canShowMIMEType");
}

fn text_of(rt: &Runtime, data: Id) -> String {
    String::from_utf8_lossy(rt.data(data).unwrap_or_default()).into_owned()
}

fn load_html(rt: &mut Runtime, this: Id, (html, base): (String, Id)) -> Result<Id> {
    let request = request_for(rt, base)?;
    load(rt, this, Visit { request, html: Some(html) }, Cause::Other)
}

fn place_in_history(rt: &mut Runtime, this: Id, by: isize) -> Option<usize> {
    let browser = rt.state::<Browser>(this);
    browser.current.checked_add_signed(by).filter(|place| *place < browser.history.len())
}

fn go(rt: &mut Runtime, this: Id, by: isize) -> Result<Id> {
    let Some(place) = place_in_history(rt, this, by) else { return Ok(Id::NIL) };
    let visit = rt.state::<Browser>(this).history[place].clone();
    load(rt, this, visit, if by == 0 { Cause::Reload } else { Cause::History(place) })
}

fn evaluate_later(rt: &mut Runtime, this: Id, (script, done): (String, Block)) -> Result<()> {
    let value = evaluate(rt, this, &script)?;
    let value = rt.strong(value);
    finish_after(rt, 0.0, move |rt| done.call(rt, (value, Id::NIL)));
    Ok(())
}

/// The scripts that only read one fact are answered. Any other gives nil, and is a gap.
fn evaluate(rt: &mut Runtime, this: Id, script: &str) -> Result<Id> {
    Ok(match script.trim().trim_end_matches(';') {
        "document.title" => {
            let title = rt.state::<Browser>(this).title.clone();
            rt.new_string(&title)
        }
        "document.readyState" => rt.new_string("complete"),
        "navigator.userAgent" => rt.new_string(&format!(
            "Mozilla/5.0 (iPhone; CPU iPhone OS {} like Mac OS X) AppleWebKit/605.1.15 \
             (KHTML, like Gecko) Mobile/15E148",
            rt.ios_version_text().replace('.', "_")
        )),
        "document.body.scrollHeight"
        | "document.body.offsetHeight"
        | "document.documentElement.scrollHeight" => {
            let page = scroll_view(rt, this, ())?;
            let content: Size = rt.send(page, "contentSize", ())?;
            rt.new_number(content.height)
        }
        _ => {
            rt.note_gap("JavaScript in a web view");
            Id::NIL
        }
    })
}
