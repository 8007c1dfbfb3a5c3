//! What answers a request: a stub of the launch's, a file, or the data in its own URL.

use std::time::Duration;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use percent_encoding::percent_decode_str;

use super::request::Message;
use crate::foundation::launch::{Settings, Stub};
use crate::objc::{Id, Runtime, Strong};

/// So that a reply comes after the turn that asked for it, and a retry loop lets time pass.
pub(super) const LATENCY: Duration = Duration::from_millis(20);

/// Codes in `NSURLErrorDomain`, and their descriptions.
pub(super) type Failure = (i64, &'static str);
pub(super) const CANCELLED: Failure = (-999, "cancelled");
pub(super) const UNSUPPORTED_URL: Failure = (-1002, "unsupported URL");
pub(super) const TOO_MANY_REDIRECTS: Failure = (-1007, "too many HTTP redirects");
pub(super) const OFFLINE: Failure = (-1009, "The Internet connection appears to be offline.");
const NO_SUCH_FILE: Failure = (-1100, "The requested URL was not found on this server.");

/// Either data and a response, or an error.
#[derive(Clone, Default)]
pub(super) struct Reply {
    pub data: Strong,
    pub response: Strong,
    pub error: Strong,
}

impl Runtime {
    /// Keeps what `request` carries.
    pub fn note_request(&mut self, request: Id) {
        let Message { url, headers, body, .. } = self.state::<Message>(request).clone();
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
        Self { data: rt.strong(data), response: rt.strong(response), error: Strong::default() }
    }
}

pub(super) fn reply(rt: &mut Runtime, request: Id) -> Reply {
    let request = rt.state::<Message>(request).clone();
    let (url, method) = (rt.url(request.url.id()).unwrap_or_default(), request.method());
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
        Some(_) => match stub_for(rt, &url, &method) {
            Some(stub) => {
                let response = Message {
                    headers: with_content_type(&stub),
                    status: stub.status.into(),
                    ..response
                };
                return Reply::with(
                    rt,
                    "NSHTTPURLResponse",
                    response,
                    if method == "HEAD" { Vec::new() } else { stub.body },
                );
            }
            None => OFFLINE,
        },
        None => UNSUPPORTED_URL,
    };
    Reply::failed(rt, failure, request.url.id())
}

/// A request that has none is listed.
fn stub_for(rt: &mut Runtime, url: &str, method: &str) -> Option<Stub> {
    let settings = rt.global::<Settings>();
    let answers = |stub: &&Stub| {
        fits(&stub.url, url)
            && stub.method.as_ref().is_none_or(|only| only.eq_ignore_ascii_case(method))
    };
    let stub = settings.stubs.iter().find(answers).cloned();
    tracing::debug!(method, url, is_stubbed = stub.is_some(), "request");
    if stub.is_none() {
        rt.note_no_answer(method, url);
    }
    stub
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

/// In `pattern`, `*` is any run of characters, and all else is itself.
fn fits(pattern: &str, url: &str) -> bool {
    let mut parts = pattern.split('*');
    let Some(rest) = url.strip_prefix(parts.next().unwrap_or_default()) else { return false };
    let Some(last) = parts.next_back() else { return rest.is_empty() };
    let rest = parts.try_fold(rest, |rest, part| Some(rest.split_once(part)?.1));
    rest.is_some_and(|rest| rest.ends_with(last))
}

#[cfg(test)]
mod tests {
    use super::fits;

    #[test]
    fn only_a_star_is_special_in_a_stub() {
        assert!(fits("https://a.test/x?y=[1]", "https://a.test/x?y=[1]"));
        assert!(fits("https://*/reviews/*", "https://a.test/reviews/3"));
        assert!(!fits("https://a.test/x", "https://a.test/xy"));
        assert!(!fits("https://a.test/*/x", "https://a.test/x"));
    }
}
