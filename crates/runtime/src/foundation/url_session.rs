//! `NSURLSession`, with data and upload tasks. Downloads and streams are left out.

use super::network::{LATENCY, Reply, reply};
use super::url_request::Message;
use crate::objc::{Block, Id, Library, Result, Runtime, Strong};

// `NSURLSessionTaskState`
const RUNNING: i64 = 0;
const SUSPENDED: i64 = 1;
const COMPLETED: i64 = 3;
/// `NSURLErrorCancelled`
const CANCELLED: i64 = -999;

#[derive(Default)]
struct Session {
    configuration: Strong,
    delegate: Strong,
    tasks_made: u64,
}

#[derive(Clone, Default)]
struct Task {
    session: Strong,
    request: Strong,
    handler: Block,
    number: u64,
    state: i64,
    response: Strong,
    error: Strong,
}

pub(super) fn define(library: &mut Library) {
    let class = library.class("NSURLSessionConfiguration", "NSObject");
    class.class_methods(
        &["defaultSessionConfiguration", "ephemeralSessionConfiguration"],
        |rt, _, ()| Ok(rt.make("NSURLSessionConfiguration")),
    );
    class.stored_object("HTTPAdditionalHeaders");
    class.stored_object("URLCache");
    class.stored("timeoutIntervalForRequest", 60.0);
    class.stored("timeoutIntervalForResource", 604_800.0);
    class.stored("requestCachePolicy", 0_u64);
    class.stored("HTTPMaximumConnectionsPerHost", 6_i64);

    // Nothing is cached, so every request reaches the network.
    let class = library.class("NSURLCache", "NSObject");
    class.class_method("sharedURLCache", |rt, _, ()| Ok(rt.make("NSURLCache")));
    class.method("initWithMemoryCapacity:diskCapacity:diskPath:", |_, this, ()| Ok(this));
    class.ignore(&["removeAllCachedResponses", "cachedResponseForRequest:", "currentDiskUsage"]);
    class.ignore_class_methods(&["setSharedURLCache:"]);

    let class = library.class("NSURLSession", "NSObject");
    class.class_method("sharedSession", |rt, _, ()| {
        rt.singleton("NSURLSession", |rt| Ok(rt.make("NSURLSession")))
    });
    class.class_method("sessionWithConfiguration:", |rt, _, configuration: Strong| {
        Ok(rt.make_with("NSURLSession", Session { configuration, ..Session::default() }))
    });
    class.class_method(
        "sessionWithConfiguration:delegate:delegateQueue:",
        |rt, _, (configuration, delegate): (Strong, Strong)| {
            Ok(rt.make_with("NSURLSession", Session { configuration, delegate, tasks_made: 0 }))
        },
    );
    class.getter("configuration", |it: &mut Session| &mut it.configuration);
    class.getter("delegate", |it: &mut Session| &mut it.delegate);
    class.methods(&["dataTaskWithRequest:", "dataTaskWithURL:"], |rt, this, what: Id| {
        task(rt, this, (what, Id::NIL, Block::default()))
    });
    class.methods(
        &["dataTaskWithRequest:completionHandler:", "dataTaskWithURL:completionHandler:"],
        |rt, this, (what, handler): (Id, Block)| task(rt, this, (what, Id::NIL, handler)),
    );
    class.method("uploadTaskWithRequest:fromData:completionHandler:", task);
    class.ignore(&["finishTasksAndInvalidate"]);

    let class = library.class("NSURLSessionTask", "NSObject");
    class.getter("originalRequest", |it: &mut Task| &mut it.request);
    class.getter("currentRequest", |it: &mut Task| &mut it.request);
    class.getter("taskIdentifier", |it: &mut Task| &mut it.number);
    class.getter("state", |it: &mut Task| &mut it.state);
    class.getter("response", |it: &mut Task| &mut it.response);
    class.getter("error", |it: &mut Task| &mut it.error);
    class.stored_object("taskDescription");
    class.method("resume", resume);
    class.method("cancel", |rt, this, ()| {
        let error = rt.new_error("NSURLErrorDomain", CANCELLED, "cancelled");
        rt.state::<Task>(this).error = rt.strong(error);
        resume(rt, this, ())
    });
}

/// `what` is a request or a URL.
fn task(rt: &mut Runtime, session: Id, (what, body, handler): (Id, Id, Block)) -> Result<Id> {
    let mut request = match rt.peek::<Message>(what) {
        Some(request) => request.clone(),
        None => Message { url: rt.strong(what), ..Message::default() },
    };
    if !body.is_nil() {
        request.body = rt.strong(body);
    }
    let state = rt.state::<Session>(session);
    state.tasks_made += 1;
    let (number, configuration) = (state.tasks_made, state.configuration.id());
    let headers = rt.get(configuration, "HTTPAdditionalHeaders")?;
    for (name, value) in rt.dictionary(headers)? {
        request.headers.extend(rt.string(name).zip(rt.string(value)));
    }
    let request = rt.make_with("NSURLRequest", request);
    let (session, request) = (rt.strong(session), rt.strong(request));
    Ok(rt.make_with(
        "NSURLSessionDataTask",
        Task { session, request, handler, number, state: SUSPENDED, ..Task::default() },
    ))
}

fn resume(rt: &mut Runtime, this: Id, (): ()) -> Result<()> {
    let task = rt.state::<Task>(this);
    if task.state == SUSPENDED {
        task.state = RUNNING;
        if let Some(request) = task.error.is_nil().then(|| task.request.id()) {
            rt.note_request(request);
        }
        let task = rt.strong(this);
        rt.schedule(LATENCY, move |rt| finish(rt, task.id()));
    }
    Ok(())
}

fn finish(rt: &mut Runtime, this: Id) -> Result<()> {
    let task = rt.state::<Task>(this).clone();
    let Reply { data, response, error } = match task.error.id().non_nil() {
        Some(error) => Reply { error, ..Reply::default() },
        None => reply(rt, task.request.id())?,
    };
    let (kept_response, kept_error) = (rt.strong(response), rt.strong(error));
    let done = Task {
        state: COMPLETED,
        response: kept_response,
        error: kept_error,
        handler: Block::default(),
        ..task.clone()
    };
    *rt.state(this) = done;
    if !task.handler.is_nil() {
        return task.handler.call(rt, (data, response, error));
    }
    let session = task.session.id();
    let delegate = rt.state::<Session>(session).delegate.id();
    if error.is_nil() {
        let go_on = rt.new_block(|_, ()| Ok(()));
        let selector = "URLSession:dataTask:didReceiveResponse:completionHandler:";
        rt.send_if_responds::<()>(delegate, selector, (session, this, response, go_on))?;
        rt.send_if_responds::<()>(
            delegate,
            "URLSession:dataTask:didReceiveData:",
            (session, this, data),
        )?;
    }
    rt.send_if_responds::<()>(
        delegate,
        "URLSession:task:didCompleteWithError:",
        (session, this, error),
    )
    .map(drop)
}
