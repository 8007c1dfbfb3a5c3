//! All that leaves the app, by any means, and the requests that nothing answered.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};

use cydios_core::network::{Request, Wanted};

use crate::objc::{Address, Id, Library, Runtime};

/// That are listed between two looks. An app that polls makes no more, since they are a set.
const MOST_UNANSWERED: usize = 200;

/// All that a request carried: its URL, headers and body, a line each.
pub struct Sent {
    pub url: String,
    pub host: String,
    pub bytes: Vec<u8>,
    /// Where the guest's frames return to, innermost first.
    pub callers: Vec<Address>,
}

#[derive(Default)]
struct Outbox {
    sent: Vec<Sent>,
    exchanges: Vec<Request>,
    unanswered: BTreeSet<String>,
}

/// Only a reply that the app looks into can change what it does next.
#[derive(Default)]
struct Replies {
    /// The URL that each body and each response came from.
    unread: RefCell<BTreeMap<u64, String>>,
    read: RefCell<BTreeSet<String>>,
}

/// The addresses at which a connection is accepted: those of the launch's stubs.
#[derive(Default)]
pub struct Listeners(pub Vec<Wanted>);

/// For `NWConnection`, which is guest code.
pub(super) fn define(library: &mut Library) {
    library.function("cydios_connect", |rt, url: Address| {
        let url = rt.memory.c_string(url)?;
        Ok(rt.connect(&url))
    });
    library.function("cydios_send", |rt, (url, from, length): (Address, Address, u64)| {
        rt.reserve(length)?;
        let bytes = if length == 0 { Vec::new() } else { rt.memory.bytes(from, length)?.to_vec() };
        rt.note_sent(&rt.memory.c_string(url)?, &[], &bytes);
        Ok(())
    });
}

impl Runtime {
    /// Whether a socket can connect to `url`, such as `tcp://example.com:80`. A stub gives no bytes
    /// there, but lets the app go on to send its own.
    pub fn connect(&mut self, url: &str) -> bool {
        const METHOD: &str = "CONNECT";
        self.note_sent(url, &[], &[]);
        let method = METHOD.to_owned();
        let body = [].into();
        let request = Request { method, url: url.to_owned(), body, stub: None };
        let is_heard = self.global::<Listeners>().0.iter().any(|wanted| wanted.fits(&request));
        if !is_heard {
            self.note_no_answer(METHOD, url);
        }
        is_heard
    }

    /// The requests since this was last called, answered or not.
    pub fn take_requests(&mut self) -> Vec<Sent> {
        std::mem::take(&mut self.global::<Outbox>().sent)
    }

    /// As `GET https://…`, the requests since this was last called that no stub answered.
    pub fn take_unanswered(&mut self) -> Vec<String> {
        std::mem::take(&mut self.global::<Outbox>().unanswered).into_iter().collect()
    }

    /// Keeps what goes to `url`, which need not be fetched by the app itself.
    pub fn note_sent(&mut self, url: &str, headers: &[(String, String)], body: &[u8]) {
        let Some(host) = recipient(url) else { return };
        let lines = headers.iter().flat_map(|(name, value)| [name, ": ", value, "\n"]);
        let mut bytes = [url, "\n"].into_iter().chain(lines).collect::<String>().into_bytes();
        bytes.extend(body);
        self.charge(bytes.len() as u64);
        let sent = Sent { url: url.to_owned(), host, bytes, callers: self.return_addresses() };
        self.global::<Outbox>().sent.push(sent);
    }

    /// Keeps a request that was made of the network, with the stub that answered it.
    pub fn note_exchange(&mut self, request: Request) {
        self.charge(request.body.len() as u64);
        self.global::<Outbox>().exchanges.push(request);
    }

    pub fn take_exchanges(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.global::<Outbox>().exchanges)
    }

    /// `part` is the body or the response of a reply from `url`.
    pub fn note_reply(&mut self, part: Id, url: &str) {
        self.global::<Replies>().unread.get_mut().insert(part.0, url.to_owned());
    }

    /// Says that the contents of `object`, which may be part of a reply, are being read.
    pub fn note_read(&self, object: Id) {
        if let Some(replies) = self.peek_global::<Replies>() {
            replies.read.borrow_mut().extend(replies.unread.borrow_mut().remove(&object.0));
        }
    }

    /// The URLs of the replies that were looked into since this was last called.
    pub fn take_replies_read(&mut self) -> Vec<String> {
        self.global::<Replies>().read.take().into_iter().collect()
    }

    pub fn note_no_answer(&mut self, method: &str, url: &str) {
        let unanswered = &mut self.global::<Outbox>().unanswered;
        if unanswered.len() < MOST_UNANSWERED {
            unanswered.insert(format!("{method} {url}"));
        }
    }
}

/// The host; or, for a URL with none that another app is given, its scheme, as in `mailto:`.
fn recipient(url: &str) -> Option<String> {
    if let Some(host) = url::Url::parse(url).ok().as_ref().and_then(url::Url::host_str) {
        return Some(host.to_owned());
    }
    let scheme = url.split_once(':')?.0.to_lowercase();
    (!["file", "data", "about"].contains(&scheme.as_str())).then(|| scheme + ":")
}
