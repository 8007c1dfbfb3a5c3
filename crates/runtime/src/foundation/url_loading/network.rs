//! What answers a request: a stub of the launch's, a file, or the data in its own URL.

use std::time::Duration;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use cydios_core::network::{Fault, Request, Stub};
use percent_encoding::percent_decode_str;

use super::request::Message;
use super::transport_security::allows_plain_http;
use crate::foundation::launch::Settings;
use crate::foundation::url::sdk_of;
use crate::objc::{Id, Runtime, Strong};

/// So that a reply comes after the turn that asked for it, and a retry loop lets time pass.
pub(super) const LATENCY: Duration = Duration::from_millis(20);

/// Codes in `NSURLErrorDomain`, and their descriptions.
pub(super) type Failure = (i64, &'static str);
pub(super) const CANCELLED: Failure = (-999, "cancelled");
pub(super) const UNSUPPORTED_URL: Failure = (-1002, "unsupported URL");
pub(super) const TOO_MANY_REDIRECTS: Failure = (-1007, "too many HTTP redirects");
pub(super) const OFFLINE: Failure = (-1009, "The Internet connection appears to be offline.");
pub(super) const TIMED_OUT: Failure = (-1001, "The request timed out.");
pub(super) const NOT_CACHED: Failure = (-1008, "resource unavailable");
const INSECURE: Failure = (
    -1022,
    "The resource could not be loaded because the App Transport Security policy requires the use of a secure connection.",
);
const BODY_IN_GET: Failure = (-1103, "resource exceeds maximum size");
/// A stream task's address is written with the last.
const NETWORK_SCHEMES: [&str; 6] = ["http", "https", "ws", "wss", "ftp", "tcp"];
const NO_SUCH_FILE: Failure = (-1100, "The requested URL was not found on this server.");

/// Either data and a response, or an error.
#[derive(Clone, Default)]
pub(super) struct Reply {
    pub data: Strong,
    pub response: Strong,
    pub error: Strong,
    /// How much later than usual it comes.
    pub delay: Duration,
}

impl Runtime {
    /// Keeps what `request` carries.
    pub fn note_request(&mut self, request: Id) {
        let Message { url, mut headers, method, body, .. } = self.state::<Message>(request).clone();
        // A method may be any word. It has this name in HTTP/2.
        headers.extend(method.map(|method| (":method".to_owned(), method)));
        let body = self.data(body.id()).unwrap_or_default().to_vec();
        self.note_sent(&self.url(url.id()).unwrap_or_default(), &headers, &body);
    }
}

impl Reply {
    pub fn failed(rt: &mut Runtime, (code, description): Failure, url: Id) -> Self {
        let texts =
            (rt.new_string(description), rt.url(url).map_or(Id::NIL, |text| rt.new_string(&text)));
        let info = rt.new_dictionary(&[
            ("NSLocalizedDescription", texts.0),
            ("NSErrorFailingURLKey", url),
            ("NSErrorFailingURLStringKey", texts.1),
        ]);
        let error = rt.new_error_with("NSURLErrorDomain", code, info);
        Self { error: rt.strong(error), ..Self::default() }
    }

    fn with(rt: &mut Runtime, class: &str, response: Message, body: Vec<u8>) -> Self {
        let response = rt.make_with(class, Message { length: body.len() as i64, ..response });
        let data = rt.new_data(body);
        Self { data: rt.strong(data), response: rt.strong(response), ..Self::default() }
    }
}

pub(super) fn reply(rt: &mut Runtime, request: Id) -> Reply {
    let is_web_content = rt.stored(request, "isWebContent") == Some(true);
    let request = rt.state::<Message>(request).clone();
    let url = rt.url(request.url.id()).unwrap_or_default();
    let method = request.method();
    let response = Message { url: request.url.clone(), ..Message::default() };
    let failure = match url.split_once(':').map(|(scheme, rest)| (scheme.to_lowercase(), rest)) {
        Some((scheme, _)) if scheme == "file" => {
            match rt.file_path(request.url.id()).and_then(|path| rt.read_file(&path)) {
                Some(contents) => return Reply::with(rt, "NSURLResponse", response, contents),
                None => NO_SUCH_FILE,
            }
        }
        Some((scheme, rest)) if scheme == "data" => {
            let (kind, text) = rest.split_once(',').unwrap_or_default();
            let bytes: Vec<u8> = percent_decode_str(text).collect();
            let bytes = if kind.ends_with(";base64") {
                STANDARD.decode(bytes).unwrap_or_default()
            } else {
                bytes
            };
            let headers = vec![("Content-Type".to_owned(), kind.to_owned())];
            return Reply::with(rt, "NSURLResponse", Message { headers, ..response }, bytes);
        }
        Some((scheme, _)) if !NETWORK_SCHEMES.contains(&scheme.as_str()) => UNSUPPORTED_URL,
        Some((scheme, _)) if scheme == "http" && !allows_plain_http(rt, &url, is_web_content) => {
            rt.print(b"App Transport Security has blocked a cleartext HTTP connection.\n");
            INSECURE
        }
        // Since iOS 13.
        Some(_)
            if method == "GET"
                && rt.data_length(request.body.id()) > 0
                && sdk_of(rt).is_none_or(|sdk| sdk >= 13) =>
        {
            rt.print(b"GET method must not have a body\n");
            BODY_IN_GET
        }
        Some(_) => {
            let body = rt.data(request.body.id()).unwrap_or_default().into();
            let is_head = method == "HEAD";
            match stub_for(rt, Request { method, url: url.clone(), body, stub: None }) {
                Some(Stub { fault: Some(fault), delay, .. }) => {
                    return Reply {
                        delay,
                        ..Reply::failed(rt, failure_of(fault), request.url.id())
                    };
                }
                Some(stub) => {
                    let headers = with_content_type(&stub);
                    let status = stub.status.into();
                    let response = Message { headers, status, ..response };
                    let body = if is_head { Vec::new() } else { stub.body.to_vec() };
                    let reply = Reply::with(rt, "NSHTTPURLResponse", response, body);
                    rt.note_reply(reply.data.id(), &url);
                    rt.note_reply(reply.response.id(), &url);
                    return Reply { delay: stub.delay, ..reply };
                }
                None => OFFLINE,
            }
        }
        None => UNSUPPORTED_URL,
    };
    Reply::failed(rt, failure, request.url.id())
}

/// Notes the request, and uses up one of its stub's answers.
fn stub_for(rt: &mut Runtime, mut request: Request) -> Option<Stub> {
    let settings = rt.global::<Settings>();
    let answers = |stub: &Stub| stub.times != Some(0) && stub.wants.fits(&request);
    request.stub = settings.stubs.iter().position(answers).filter(|_| !settings.is_offline);
    let stub = request.stub.map(|at| {
        let stub = &mut settings.stubs[at];
        stub.times = stub.times.map(|times| times - 1);
        stub.clone()
    });
    tracing::debug!(request.method, request.url, request.stub, "request");
    if stub.is_none() {
        rt.note_no_answer(&request.method, &request.url);
    }
    rt.note_exchange(request);
    stub
}

fn failure_of(fault: Fault) -> Failure {
    match fault {
        Fault::Offline => OFFLINE,
        Fault::Timeout => TIMED_OUT,
        Fault::Lost => (-1005, "The network connection was lost."),
        Fault::Host => (-1003, "A server with the specified hostname could not be found."),
        Fault::Certificate => (-1202, "The certificate for this server is invalid."),
    }
}

/// Libraries refuse a reply whose type is not what they expect, and a server would give it one.
fn with_content_type(stub: &Stub) -> Vec<(String, String)> {
    let mut headers: Vec<_> = stub.headers.clone().into_iter().collect();
    let kind = match stub.body.trim_ascii_start() {
        [b'{' | b'[', ..] => Some("application/json"),
        [0x89, b'P', b'N', b'G', ..] => Some("image/png"),
        [0xff, 0xd8, ..] => Some("image/jpeg"),
        [b'G', b'I', b'F', b'8', ..] => Some("image/gif"),
        [b'<', b'?', b'x', b'm', b'l', ..] => Some("application/xml"),
        [b'<', ..] => Some("text/html"),
        _ => None,
    };
    if !headers.iter().any(|(name, _)| name.eq_ignore_ascii_case("Content-Type")) {
        headers.extend(kind.map(|kind| ("Content-Type".to_owned(), kind.to_owned())));
    }
    headers
}
