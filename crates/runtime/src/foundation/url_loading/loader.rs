//! One exchange of a request for a reply, and `NSURLProtocol`, by which an app makes its own replies.

use std::time::Duration;

use super::network::{LATENCY, NOT_CACHED, Reply, TIMED_OUT, reply};
use super::request::{self, Message, url_of};
use super::{cache, cookies};
use crate::foundation::stream::read_to_end;
use crate::objc::{Id, Library, Result, Runtime, Strong};
use crate::system::{ThreadId, seconds};

/// In seconds. A request that has any other has been given its own, which wins over its session's.
const DEFAULT_TIMEOUT: f64 = 60.0;
// `NSURLRequestCachePolicy`
const CACHE_ELSE_LOAD: u64 = 2;
const CACHE_ONLY: u64 = 3;

const CLIENT: &str = "__NSURLProtocolClient";

/// Takes a reply, and must only hand it to a queue or a thread.
pub(super) type Receiver = Box<dyn FnOnce(&mut Runtime, Reply) -> Result<()>>;

/// What a session, or the lack of one, adds to a request.
#[derive(Default)]
pub(super) struct Options {
    pub protocols: Vec<Id>,
    pub cookies: Id,
    pub task: Id,
    /// Nil for the shared session, and for connections.
    pub configuration: Id,
}

#[derive(Default)]
struct Protocols {
    /// The latest first.
    registered: Vec<Id>,
    /// As on iOS, they all run on one thread, which has a run loop.
    thread: Option<ThreadId>,
}

/// Gathers what a protocol reports.
#[derive(Default)]
struct Client {
    /// It and the client keep each other until it is done.
    protocol: Strong,
    response: Strong,
    bytes: Vec<u8>,
    receiver: Option<Receiver>,
}

pub(super) fn define(library: &mut Library) {
    let class = library.class("NSURLProtocol", "NSObject");
    class.class_method("registerClass:", |rt, _, class: Id| {
        rt.global::<Protocols>().registered.insert(0, class);
        Ok(true)
    });
    class.class_method("unregisterClass:", |rt, _, class: Id| {
        rt.global::<Protocols>().registered.retain(|other| *other != class);
        Ok(())
    });
    class.class_method("propertyForKey:inRequest:", |rt, _, (key, request): (String, Id)| {
        Ok(rt
            .state::<Message>(request)
            .properties
            .iter()
            .find(|(name, _)| *name == key)
            .map_or(Id::NIL, |(_, value)| value.id()))
    });
    class.class_method("setProperty:forKey:inRequest:", set_property);
    class.class_method(
        "removePropertyForKey:inRequest:",
        |rt, class, (key, request): (String, Id)| {
            set_property(rt, class, (Strong::default(), key, request))
        },
    );
    class.ignore_class_methods(&["canInitWithRequest:"]);
    class.class_method("canInitWithTask:", |rt, class, task: Id| {
        let request = rt.get(task, "currentRequest")?;
        rt.send::<bool>(class, "canInitWithRequest:", request)
    });
    class.class_method("canonicalRequestForRequest:", |_, _, request: Id| Ok(request));
    class.class_method("requestIsCacheEquivalent:toRequest:", |rt, _, (one, other): (Id, Id)| {
        rt.is_equal(one, other)
    });
    class.method(
        "initWithRequest:cachedResponse:client:",
        |rt, this, (request, cached, client): (Id, Id, Id)| {
            Ok(rt.store_objects(
                this,
                &[("request", request), ("cachedResponse", cached), ("client", client)],
            ))
        },
    );
    class.stored_objects(&["request", "cachedResponse", "client", "task"]);
    class.ignore(&["startLoading", "stopLoading"]);

    let class = library.class(CLIENT, "NSObject");
    class.method(
        "URLProtocol:didReceiveResponse:cacheStoragePolicy:",
        |rt, this, (_, response): (Id, Strong)| {
            rt.state::<Client>(this).response = response;
            Ok(())
        },
    );
    class.method("URLProtocol:didLoadData:", |rt, this, (_, data): (Id, Id)| {
        rt.reserve_copy_of(data)?;
        let bytes = rt.data(data).unwrap_or_default().to_vec();
        rt.state::<Client>(this).bytes.extend(bytes);
        Ok(())
    });
    class
        .method("URLProtocolDidFinishLoading:", |rt, this, ()| finish(rt, this, Strong::default()));
    class.method("URLProtocol:didFailWithError:", |rt, this, (_, error): (Id, Strong)| {
        finish(rt, this, error)
    });
    class.method(
        "URLProtocol:wasRedirectedToRequest:redirectResponse:",
        |rt, this, (_, request, response): (Id, Id, Strong)| {
            let target = url_of(rt, request);
            let target = rt.url(target);
            rt.state::<Message>(response.id()).set_header("Location".into(), target);
            rt.state::<Client>(this).response = response;
            finish(rt, this, Strong::default())
        },
    );
    class.ignore(&[
        "URLProtocol:cachedResponseIsValid:",
        "URLProtocol:didCancelAuthenticationChallenge:",
    ]);
}

impl Options {
    /// Those of the shared session, and of `NSURLConnection`.
    pub fn shared(rt: &mut Runtime) -> Result<Self> {
        Ok(Self {
            protocols: rt.global::<Protocols>().registered.clone(),
            cookies: cookies::shared(rt)?,
            ..Self::default()
        })
    }
}

/// Gives `receiver` the reply to `request`, in a later turn.
pub(super) fn load(
    rt: &mut Runtime,
    request: Id,
    options: &Options,
    receiver: Receiver,
) -> Result<()> {
    if let Some(class) = protocol_for(rt, request, options)? {
        return start_protocol(rt, class, request, options.task, receiver);
    }
    let reply = exchange(rt, request, options)?;
    rt.schedule_in_system(LATENCY + reply.delay, move |rt| receiver(rt, reply));
    Ok(())
}

/// Asks the network at once.
pub(super) fn exchange(rt: &mut Runtime, request: Id, options: &Options) -> Result<Reply> {
    if let Some(reply) = from_cache(rt, request, options)? {
        return Ok(reply);
    }
    let url = url_of(rt, request);
    let request = request::copy(rt, request, "NSURLRequest");
    let stream = rt.state::<Message>(request).body_stream.id();
    if !stream.is_nil() {
        let body = read_to_end(rt, stream).map(|bytes| rt.new_data(bytes))?;
        rt.state::<Message>(request).body = rt.strong(body);
    }
    let storage =
        if rt.send(request, "HTTPShouldHandleCookies", ())? { options.cookies } else { Id::NIL };
    if let Some(header) = cookies::header_for(rt, storage, url)? {
        let message = rt.state::<Message>(request);
        message.set_header("Cookie".into(), message.header("Cookie").or(Some(header)));
    }
    rt.note_request(request);
    let reply = reply(rt, request);
    let timeout = timeout_of(rt, request, options);
    if reply.delay > timeout {
        return Ok(Reply { delay: timeout, ..Reply::failed(rt, TIMED_OUT, url) });
    }
    if let Some(header) = rt.state::<Message>(reply.response.id()).header("Set-Cookie") {
        cookies::receive(rt, storage, &header, url)?;
    }
    Ok(reply)
}

/// Only a policy that prefers the cache consults it, and finds what the app has stored there.
fn from_cache(rt: &mut Runtime, request: Id, options: &Options) -> Result<Option<Reply>> {
    let own = rt.stored::<u64>(request, "cachePolicy").filter(|policy| *policy != 0);
    let policy = own.or_else(|| rt.stored(options.configuration, "requestCachePolicy"));
    if !matches!(policy, Some(CACHE_ELSE_LOAD | CACHE_ONLY)) {
        return Ok(None);
    }
    let cache = match options.configuration {
        Id::NIL => cache::shared(rt),
        configuration => rt.stored_object(configuration, "URLCache"),
    };
    let cached: Id = rt.send(cache, "cachedResponseForRequest:", request)?;
    if !cached.is_nil() {
        let data = rt.send(cached, "data", ())?;
        let response = rt.send(cached, "response", ())?;
        return Ok(Some(Reply { data, response, ..Reply::default() }));
    } else if policy == Some(CACHE_ELSE_LOAD) {
        return Ok(None);
    }
    rt.note_gap("replies that iOS would have cached");
    let url = url_of(rt, request);
    Ok(Some(Reply::failed(rt, NOT_CACHED, url)))
}

fn timeout_of(rt: &Runtime, request: Id, options: &Options) -> Duration {
    let of_session =
        |name| rt.stored::<f64>(options.configuration, name).filter(|time| *time > 0.0);
    let own = rt.stored::<f64>(request, "timeoutInterval");
    let own = own.filter(|time| *time > 0.0 && *time != DEFAULT_TIMEOUT);
    let idle = own.or_else(|| of_session("timeoutIntervalForRequest")).unwrap_or(DEFAULT_TIMEOUT);
    seconds(of_session("timeoutIntervalForResource").map_or(idle, |whole| whole.min(idle)))
}

pub(super) fn protocol_for(rt: &mut Runtime, request: Id, options: &Options) -> Result<Option<Id>> {
    for &class in &options.protocols {
        let wants_it = match options.task.non_nil() {
            Some(task) => rt.send(class, "canInitWithTask:", task)?,
            None => rt.send(class, "canInitWithRequest:", request)?,
        };
        if wants_it {
            return Ok(Some(class));
        }
    }
    Ok(None)
}

/// The request that a reply sends the client on to, if it does.
pub(super) fn redirection(rt: &mut Runtime, request: Id, response: Id) -> Result<Option<Id>> {
    let answer = rt.state::<Message>(response);
    let status = answer.status;
    let location = answer.header("Location");
    let Some(location) = location.filter(|_| matches!(status, 301..=303 | 307 | 308)) else {
        return Ok(None);
    };
    let base = url_of(rt, request);
    let target = rt.send_class("NSURL", "URLWithString:relativeToURL:", (location, base))?;
    let target = rt.send(target, "absoluteURL", ())?;
    let next = request::copy(rt, request, "NSURLRequest");
    let message = rt.state::<Message>(next);
    message.url = target;
    message.set_header("Authorization".into(), None);
    if status == 303 || (status < 303 && message.method() == "POST") {
        (message.method, message.body, message.body_stream) = Default::default();
    }
    Ok(Some(next))
}

fn set_property(
    rt: &mut Runtime,
    _: Id,
    (value, key, request): (Strong, String, Id),
) -> Result<()> {
    let properties = &mut rt.state::<Message>(request).properties;
    properties.retain(|(name, _)| *name != key);
    properties.push((key, value));
    Ok(())
}

fn start_protocol(
    rt: &mut Runtime,
    class: Id,
    request: Id,
    task: Id,
    receiver: Receiver,
) -> Result<()> {
    let request: Id = rt.send(class, "canonicalRequestForRequest:", request)?;
    let client = rt.make(CLIENT);
    let protocol = rt.alloc(class)?;
    let protocol: Strong =
        rt.send(protocol, "initWithRequest:cachedResponse:client:", (request, Id::NIL, client))?;
    rt.store_object(protocol.id(), "task", task);
    *rt.state(client) =
        Client { protocol: protocol.clone(), receiver: Some(receiver), ..Client::default() };
    let thread = protocol_thread(rt);
    rt.schedule_on(thread, Duration::ZERO, move |rt| rt.tell(protocol.id(), "startLoading", ()));
    Ok(())
}

fn protocol_thread(rt: &mut Runtime) -> ThreadId {
    let thread = rt.global::<Protocols>().thread.unwrap_or_else(|| {
        rt.spawn(|rt| {
            while rt.run_once(seconds(f64::INFINITY))? {}
            Ok(())
        })
    });
    *rt.global::<Protocols>().thread.insert(thread)
}

fn finish(rt: &mut Runtime, client: Id, error: Strong) -> Result<()> {
    let Client { protocol, response, bytes, receiver } = std::mem::take(rt.state(client));
    let Some(receiver) = receiver else { return Ok(()) };
    let data = if error.is_nil() { rt.new_data(bytes) } else { Id::NIL };
    let data = rt.strong(data);
    let thread = protocol_thread(rt);
    rt.schedule_on(thread, Duration::ZERO, move |rt| {
        rt.tell(protocol.id(), "stopLoading", ())?;
        receiver(rt, Reply { data, response, error, ..Reply::default() })
    });
    Ok(())
}
