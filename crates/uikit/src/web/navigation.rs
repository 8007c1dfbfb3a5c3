//! Loading a page: asking the delegate, fetching it from a string, a file or the plan's stubs, and
//! saying how that went. `WKWebView` and `UIWebView` differ only in what their delegates are told.

use cydios_runtime::objc::{Id, Result, Runtime, Strong};
use url::Url;

use super::document::Document;
use super::page;
use crate::activity::finish_after;
use crate::declare::lazily;
use crate::geometry::{at_origin, size_of};
use crate::view::state::{FLEXIBLE_SIZE, add_new, bounds, view};

pub const BLANK: &str = "about:blank";
/// From asking for a page to showing it, in seconds.
const LOADING_TIME: f64 = 0.05;
/// `WKNavigationActionPolicyCancel`, and the same for a response.
const CANCEL: i64 = 0;
/// `NSURLErrorFileDoesNotExist`.
const NO_SUCH_FILE: i64 = -1100;
/// What observers of a `WKWebView` hear of when a load starts or ends.
const OBSERVED: [&str; 6] =
    ["loading", "estimatedProgress", "title", "URL", "canGoBack", "canGoForward"];

/// `UIWebViewNavigationType`. `WKNavigationType` differs only in `Other`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Cause {
    Link,
    Form,
    /// To this place in the history.
    History(usize),
    Reload,
    Other,
}

#[derive(Clone, Default)]
pub struct Visit {
    pub request: Strong,
    /// The page itself, where the app gave it.
    pub html: Option<String>,
}

#[derive(Default)]
pub struct Browser {
    pub history: Vec<Visit>,
    /// The place in `history` of the page that shows.
    pub current: usize,
    pub request: Strong,
    pub title: String,
    pub is_loading: bool,
    /// Counts loads, so that one which has been overtaken stops.
    pub loads: u64,
    page: Strong,
}

/// One load that is under way.
#[derive(Clone)]
struct Load {
    web_view: Strong,
    navigation: Strong,
    visit: Visit,
    cause: Cause,
    number: u64,
}

pub fn scroll_view(rt: &mut Runtime, this: Id, (): ()) -> Result<Id> {
    lazily(
        rt,
        this,
        |browser: &mut Browser| &mut browser.page,
        |rt| {
            let whole = at_origin(size_of(bounds(rt, this)));
            let page = add_new(rt, Id::NIL, "_UIWebScrollView", whole)?;
            view(rt, page).autoresizing = FLEXIBLE_SIZE;
            rt.tell(page, "setAlwaysBounceVertical:", true)?;
            crate::view::hierarchy::insert(rt, this, page, 0).map(|()| page)
        },
    )
}

pub fn request_for(rt: &mut Runtime, url: Id) -> Result<Strong> {
    let url = url.non_nil().unwrap_or_else(|| rt.new_url(BLANK));
    rt.send_class("NSMutableURLRequest", "requestWithURL:", url)
}

/// Goes to an address on the page that shows, posting `body` if there is one.
pub fn follow(
    rt: &mut Runtime,
    this: Id,
    address: &str,
    body: Option<String>,
    cause: Cause,
) -> Result<()> {
    if address.starts_with("javascript:") {
        rt.note_gap("JavaScript in a web view");
        return Ok(());
    }
    let request = rt.state::<Browser>(this).request.id();
    let base = address_of(rt, request)?;
    let joined = Url::parse(&base)
        .and_then(|base| base.join(address))
        .map_or(address.to_owned(), String::from);
    let url = rt.new_url(&joined);
    let request = request_for(rt, url)?;
    if let Some(body) = body {
        let body = rt.new_data(body.into_bytes());
        rt.tell(request.id(), "setHTTPMethod:", "POST")?;
        rt.tell(request.id(), "setHTTPBody:", body)?;
    }
    load(rt, this, Visit { request, html: None }, cause).map(drop)
}

/// Gives the `WKNavigation`.
pub fn load(rt: &mut Runtime, this: Id, visit: Visit, cause: Cause) -> Result<Id> {
    let navigation = rt.make("WKNavigation");
    if cause == Cause::Other {
        change(rt, this, |browser| {
            (browser.is_loading, browser.request) = (true, visit.request.clone())
        })?;
    }
    let load = Load {
        web_view: rt.strong(this),
        navigation: rt.strong(navigation),
        visit,
        cause,
        number: 0,
    };
    finish_after(rt, 0.0, move |rt| load.ask_to_start(rt));
    Ok(navigation)
}

/// Changes what a web view reports, and tells its observers.
pub fn change(rt: &mut Runtime, this: Id, change: impl FnOnce(&mut Browser)) -> Result<()> {
    OBSERVED.iter().try_for_each(|key| rt.tell(this, "willChangeValueForKey:", *key))?;
    change(rt.state(this));
    OBSERVED.iter().rev().try_for_each(|key| rt.tell(this, "didChangeValueForKey:", *key))
}

fn address_of(rt: &mut Runtime, request: Id) -> Result<String> {
    let url = rt.get(request, "URL")?;
    Ok(rt.url(url).unwrap_or_default())
}

impl Load {
    fn is_modern(&self, rt: &Runtime) -> bool {
        rt.is_kind_of(self.web_view.id(), "WKWebView")
    }

    fn delegate(&self, rt: &mut Runtime) -> Result<Id> {
        rt.get(
            self.web_view.id(),
            if self.is_modern(rt) { "navigationDelegate" } else { "delegate" },
        )
    }

    /// Sends the one of `news` that this class of web view sends.
    fn inform(&self, rt: &mut Runtime, [modern, older]: [&str; 2], error: Id) -> Result<()> {
        let this = self.web_view.id();
        let delegate = self.delegate(rt)?;
        if self.is_modern(rt) {
            rt.send_if_responds::<()>(delegate, modern, (this, self.navigation.id(), error))?;
        } else if !older.is_empty() {
            rt.send_if_responds::<()>(delegate, older, (this, error))?;
        }
        Ok(())
    }

    fn ask_to_start(self, rt: &mut Runtime) -> Result<()> {
        let this = self.web_view.id();
        let delegate = self.delegate(rt)?;
        let request = self.visit.request.id();
        let kind = match self.cause {
            Cause::Link => 0_i64,
            Cause::Form => 1,
            Cause::History(_) => 2,
            Cause::Reload => 3,
            Cause::Other if self.is_modern(rt) => -1,
            Cause::Other => 5,
        };
        if !self.is_modern(rt) {
            let question = "webView:shouldStartLoadWithRequest:navigationType:";
            let may =
                rt.send_if_responds(delegate, question, (this, request, kind))? != Some(false);
            return self.start(rt, may);
        }
        let action = rt.make("WKNavigationAction");
        rt.tell(action, "setRequest:", request)?;
        rt.tell(action, "setNavigationType:", kind)?;
        let load = self.clone();
        let decided = rt.new_block(move |rt, policy: i64| load.clone().start(rt, policy != CANCEL));
        let preferences = rt.make("WKWebpagePreferences");
        let newer = "webView:decidePolicyForNavigationAction:preferences:decisionHandler:";
        let older = "webView:decidePolicyForNavigationAction:decisionHandler:";
        let was_asked = rt
            .send_if_responds::<()>(delegate, newer, (this, action, preferences, decided.clone()))?
            .is_some()
            || rt.send_if_responds::<()>(delegate, older, (this, action, decided))?.is_some();
        if was_asked { Ok(()) } else { self.start(rt, true) }
    }

    fn start(mut self, rt: &mut Runtime, is_allowed: bool) -> Result<()> {
        let this = self.web_view.id();
        let request = self.visit.request.clone();
        let shown = rt.state::<Browser>(this).request.id();
        let new = address_of(rt, request.id())?;
        let old = address_of(rt, shown)?;
        let is_same_page = self.cause == Cause::Link
            && new
                .split_once('#')
                .is_some_and(|(page, _)| page.is_empty() || old.split('#').next() == Some(page));
        if !is_allowed || is_same_page {
            return change(rt, this, |browser| browser.is_loading = false);
        }
        change(rt, this, |browser| {
            (browser.is_loading, browser.request, browser.loads) =
                (true, request, browser.loads + 1)
        })?;
        self.number = rt.state::<Browser>(this).loads;
        finish_after(rt, 0.0, move |rt| {
            self.inform(
                rt,
                ["webView:didStartProvisionalNavigation:", "webViewDidStartLoad:"],
                Id::NIL,
            )?;
            finish_after(rt, LOADING_TIME, move |rt| self.fetch(rt));
            Ok(())
        });
        Ok(())
    }

    fn fetch(self, rt: &mut Runtime) -> Result<()> {
        let this = self.web_view.id();
        let request = self.visit.request.id();
        if rt.state::<Browser>(this).loads != self.number {
            return Ok(());
        }
        let url = rt.get(request, "URL")?;
        let address = address_of(rt, request)?;
        if self.visit.html.is_some() || address.starts_with("about:") {
            let html = self.visit.html.clone().unwrap_or_default();
            return self.show(rt, &html);
        }
        if address.starts_with("file:") {
            let path: String = rt.send(url, "path", ())?;
            return match rt.read_file(&path) {
                Some(bytes) => self.show_bytes(rt, &bytes),
                None => {
                    let error = rt.new_error(
                        "NSURLErrorDomain",
                        NO_SUCH_FILE,
                        "The requested URL was not found on this server.",
                    );
                    self.fail(rt, error)
                }
            };
        }
        let response = rt.temporary(&[0; 8])?;
        let error = rt.temporary(&[0; 8])?;
        let fetch = "sendSynchronousRequest:returningResponse:error:";
        // App Transport Security has a setting of its own for web views.
        rt.store(request, "isWebContent", true);
        let data: Id = rt.send_class("NSURLConnection", fetch, (request, response, error))?;
        let (response, error): (Id, Id) = (rt.read(response)?, rt.read(error)?);
        let Some(bytes) = rt.data(data).map(<[u8]>::to_vec).filter(|_| error.is_nil()) else {
            return self.fail(rt, error);
        };

        let delegate = self.delegate(rt)?;
        let question = "webView:decidePolicyForNavigationResponse:decisionHandler:";
        if !rt.responds(delegate, question)? {
            return self.show_bytes(rt, &bytes);
        }
        let asked = rt.make("WKNavigationResponse");
        rt.tell(asked, "setResponse:", response)?;
        let decided = rt.new_block(move |rt, policy: i64| match policy {
            CANCEL => change(rt, this, |browser| browser.is_loading = false),
            _ => self.show_bytes(rt, &bytes),
        });
        rt.tell(delegate, question, (this, asked, decided))
    }

    fn fail(&self, rt: &mut Runtime, error: Id) -> Result<()> {
        change(rt, self.web_view.id(), |browser| browser.is_loading = false)?;
        self.inform(
            rt,
            ["webView:didFailProvisionalNavigation:withError:", "webView:didFailLoadWithError:"],
            error,
        )
    }

    fn show_bytes(&self, rt: &mut Runtime, bytes: &[u8]) -> Result<()> {
        if bytes.starts_with(b"%PDF") || bytes.contains(&0) {
            rt.note_screen_gap("a document that is not HTML, in a web view");
            return self.show(rt, "");
        }
        self.show(rt, &String::from_utf8_lossy(bytes))
    }

    fn show(&self, rt: &mut Runtime, html: &str) -> Result<()> {
        let this = self.web_view.id();
        rt.reserve(html.len() as u64)?;
        let address = address_of(rt, self.visit.request.id())?;
        let document = Document::load(rt, html, &address);
        let page = scroll_view(rt, this, ())?;
        let title = document.title.clone();
        page::show(rt, page, document)?;
        self.inform(rt, ["webView:didCommitNavigation:", ""], Id::NIL)?;
        change(rt, this, |browser| {
            browser.is_loading = false;
            browser.title = title;
            match self.cause {
                Cause::History(place) => browser.current = place,
                Cause::Reload => {}
                _ => {
                    browser.history.truncate(browser.current + 1);
                    browser.current = browser.history.len();
                    browser.history.push(self.visit.clone());
                }
            }
        })?;
        self.inform(rt, ["webView:didFinishNavigation:", "webViewDidFinishLoad:"], Id::NIL)
    }
}
