//! A network that is offline, but for the URLs that the launch stubs. Every request is kept.

use std::time::Duration;

use super::launch::Settings;
use super::url_request::Message;
use crate::objc::{Id, Result, Runtime};

/// All that a request carried: its URL, headers and body, a line each.
pub struct Sent {
    pub host: String,
    pub bytes: Vec<u8>,
}

/// Either data and a response, or an error.
#[derive(Clone, Copy, Default)]
pub(super) struct Reply {
    pub data: Id,
    pub response: Id,
    pub error: Id,
}

/// So that a reply comes after the turn that asked for it, and a retry loop lets time pass.
pub(super) const LATENCY: Duration = Duration::from_millis(20);
/// `NSURLErrorNotConnectedToInternet`
const OFFLINE: i64 = -1009;

#[derive(Default)]
struct Log(Vec<Sent>);

impl Runtime {
    /// The requests since this was last called, answered or not.
    pub fn take_requests(&mut self) -> Vec<Sent> {
        std::mem::take(&mut self.global::<Log>().0)
    }

    /// Keeps what `request` carries.
    pub fn note_request(&mut self, request: Id) {
        let Message { url, headers, body, .. } = self.state::<Message>(request).clone();
        let body = self.data(body.id()).unwrap_or_default().to_vec();
        self.note_sent(&self.url(url.id()).unwrap_or_default(), &headers, &body);
    }

    /// Keeps what goes to `url`, which need not be fetched by the app itself.
    pub fn note_sent(&mut self, url: &str, headers: &[(String, String)], body: &[u8]) {
        let Some(host) = recipient(url) else { return };
        let lines = headers.iter().flat_map(|(name, value)| [name, ": ", value, "\n"]);
        let mut bytes = [url, "\n"].into_iter().chain(lines).collect::<String>().into_bytes();
        bytes.extend(body);
        self.charge(bytes.len() as u64);
        self.global::<Log>().0.push(Sent { host, bytes });
    }
}

pub(super) fn reply(rt: &mut Runtime, request: Id) -> Result<Reply> {
    let request = rt.state::<Message>(request).clone();
    let (url, method) = (rt.url(request.url.id()).unwrap_or_default(), request.method());
    let stub = rt.global::<Settings>().stubs.iter().find(|stub| {
        fits(&stub.url, &url)
            && stub.method.as_ref().is_none_or(|it| it.eq_ignore_ascii_case(&method))
    });
    let Some(stub) = stub.cloned() else {
        let error = rt.new_error(
            "NSURLErrorDomain",
            OFFLINE,
            "The Internet connection appears to be offline.",
        );
        return Ok(Reply { error, ..Reply::default() });
    };
    let response = Message {
        url: request.url,
        headers: stub.headers.into_iter().collect(),
        status: stub.status.into(),
        length: stub.body.len() as i64,
        ..Message::default()
    };
    Ok(Reply {
        data: rt.new_data(stub.body),
        response: rt.make_with("NSHTTPURLResponse", response),
        error: Id::NIL,
    })
}

/// The host; or, for a URL with none that another app is given, its scheme, as in `mailto:`.
fn recipient(url: &str) -> Option<String> {
    if let Some(host) = url::Url::parse(url).ok().as_ref().and_then(url::Url::host_str) {
        return Some(host.to_owned());
    }
    let scheme = url.split_once(':')?.0.to_lowercase();
    (!["file", "data", "about"].contains(&scheme.as_str())).then(|| scheme + ":")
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
