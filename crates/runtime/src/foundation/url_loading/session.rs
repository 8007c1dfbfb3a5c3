//! `NSURLSession` and its configuration.

use super::loader::Options;
use super::request::{self, Message};
use super::task_state::{self, Kind, Task};
use super::{cache, cookies, credentials};
use crate::foundation::operation::new_serial_queue;
use crate::objc::{Block, Id, Library, Result, Runtime, Strong};

#[derive(Default)]
struct Session {
    configuration: Strong,
    /// Kept until the session is invalidated.
    delegate: Strong,
    queue: Strong,
    is_shared: bool,
    is_invalid: bool,
    tasks_made: u64,
    /// Those that have not completed.
    tasks: Vec<Strong>,
}

pub(super) fn define(library: &mut Library) {
    define_configuration(library);
    let class = library.class("NSURLSession", "NSObject");
    class.class_method("sharedSession", |rt, _, ()| {
        rt.singleton("NSURLSession", |rt| {
            let configuration = default_configuration(rt)?;
            let session = new(rt, Id::NIL, (configuration, Strong::default(), Id::NIL))?;
            rt.state::<Session>(session).is_shared = true;
            Ok(session)
        })
    });
    class.class_method("sessionWithConfiguration:", |rt, class, configuration: Id| {
        new(rt, class, (configuration, Strong::default(), Id::NIL))
    });
    class.class_method("sessionWithConfiguration:delegate:delegateQueue:", new);
    class.getter("configuration", |session: &mut Session| &mut session.configuration);
    class.getter("delegate", |session: &mut Session| &mut session.delegate);
    class.getter("delegateQueue", |session: &mut Session| &mut session.queue);
    class.stored_object("sessionDescription");
    class.method("finishTasksAndInvalidate", invalidate);
    class.method("invalidateAndCancel", |rt, this, ()| {
        let session = rt.state::<Session>(this);
        let tasks = if session.is_shared { Vec::new() } else { session.tasks.clone() };
        tasks.iter().try_for_each(|task| rt.tell(task.id(), "cancel", ()))?;
        invalidate(rt, this, ())
    });
    class.methods(
        &["resetWithCompletionHandler:", "flushWithCompletionHandler:"],
        |rt, this, handler: Block| on_delegate_queue(rt, this, move |rt| handler.call(rt, ())),
    );
    class.method("getAllTasksWithCompletionHandler:", |rt, this, handler: Block| {
        let tasks = rt.state::<Session>(this).tasks.clone();
        on_delegate_queue(rt, this, move |rt| handler.call(rt, tasks))
    });
    class.method("getTasksWithCompletionHandler:", |rt, this, handler: Block| {
        let tasks = rt.state::<Session>(this).tasks.clone();
        let [data, uploads, downloads] = [Kind::Data, Kind::Upload, Kind::Download].map(|kind| {
            tasks
                .iter()
                .filter(|task| rt.state::<Task>(task.id()).kind == kind)
                .cloned()
                .collect::<Vec<_>>()
        });
        on_delegate_queue(rt, this, move |rt| handler.call(rt, (data, uploads, downloads)))
    });
    define_tasks(library);
}

fn define_tasks(library: &mut Library) {
    let class = library.extend("NSURLSession");
    class.methods(&["dataTaskWithRequest:", "dataTaskWithURL:"], |rt, this, what: Id| {
        add_task(rt, this, Kind::Data, what, Block::default())
    });
    class.methods(
        &["dataTaskWithRequest:completionHandler:", "dataTaskWithURL:completionHandler:"],
        |rt, this, (what, handler): (Id, Block)| add_task(rt, this, Kind::Data, what, handler),
    );
    class.methods(
        &["uploadTaskWithRequest:fromData:", "uploadTaskWithRequest:fromFile:"],
        |rt, this, (request, body): (Id, Id)| {
            add_upload(rt, this, (request, body, Block::default()))
        },
    );
    class.methods(
        &[
            "uploadTaskWithRequest:fromData:completionHandler:",
            "uploadTaskWithRequest:fromFile:completionHandler:",
        ],
        add_upload,
    );
    class.method("uploadTaskWithStreamedRequest:", |rt, this, request: Id| {
        let task = add_task(rt, this, Kind::Upload, request, Block::default())?;
        rt.state::<Task>(task).needs_body_stream = true;
        Ok(task)
    });
    class.methods(
        &["downloadTaskWithRequest:", "downloadTaskWithURL:", "downloadTaskWithResumeData:"],
        |rt, this, what: Id| add_download(rt, this, (what, Block::default())),
    );
    class.methods(
        &[
            "downloadTaskWithRequest:completionHandler:",
            "downloadTaskWithURL:completionHandler:",
            "downloadTaskWithResumeData:completionHandler:",
        ],
        add_download,
    );
    class.methods(&["webSocketTaskWithURL:", "webSocketTaskWithRequest:"], |rt, this, what: Id| {
        add_task(rt, this, Kind::WebSocket, what, Block::default())
    });
    class.method("webSocketTaskWithURL:protocols:", |rt, this, (url, protocols): (Id, Id)| {
        let request = request::copy(rt, url, "NSURLRequest");
        let names: Vec<_> =
            rt.array(protocols)?.into_iter().filter_map(|name| rt.string(name)).collect();
        let names = Some(names.join(", ")).filter(|names| !names.is_empty());
        rt.state::<Message>(request).set_header("Sec-WebSocket-Protocol".to_owned(), names);
        add_task(rt, this, Kind::WebSocket, request, Block::default())
    });
    class.method("streamTaskWithHostName:port:", |rt, this, (host, port): (String, i64)| {
        let url = rt.new_url(&format!("tcp://{host}:{port}"));
        add_task(rt, this, Kind::Stream, url, Block::default())
    });
}

fn define_configuration(library: &mut Library) {
    let class = library.class("NSURLSessionConfiguration", "NSObject");
    class.class_method("defaultSessionConfiguration", |rt, _, ()| default_configuration(rt));
    class.class_method("ephemeralSessionConfiguration", |rt, _, ()| {
        let stores = [
            ("HTTPCookieStorage", rt.make("NSHTTPCookieStorage")),
            ("URLCache", rt.make("NSURLCache")),
            ("URLCredentialStorage", rt.make("NSURLCredentialStorage")),
            ("protocolClasses", rt.new_array(&[])),
        ];
        Ok(rt.make_storing("NSURLSessionConfiguration", &stores))
    });
    class.class_methods(
        &["backgroundSessionConfigurationWithIdentifier:", "backgroundSessionConfiguration:"],
        |rt, _, identifier: Id| {
            let configuration = default_configuration(rt)?;
            Ok(rt.store_objects(configuration, &[("identifier", identifier)]))
        },
    );
    class.method("copyWithZone:", |rt, this, ()| {
        Ok(rt.copy_stored(this, "NSURLSessionConfiguration"))
    });
    class.stored_objects(&[
        "identifier",
        "HTTPAdditionalHeaders",
        "URLCache",
        "HTTPCookieStorage",
        "URLCredentialStorage",
        "protocolClasses",
        "connectionProxyDictionary",
        "sharedContainerIdentifier",
    ]);
    class.stored("timeoutIntervalForRequest", 60.0);
    class.stored("timeoutIntervalForResource", 604_800.0);
    class.stored("HTTPMaximumConnectionsPerHost", 6_i64);
    for name in [
        "requestCachePolicy",
        "networkServiceType",
        "HTTPCookieAcceptPolicy",
        "multipathServiceType",
        "TLSMinimumSupportedProtocol",
        "TLSMaximumSupportedProtocol",
        "TLSMinimumSupportedProtocolVersion",
        "TLSMaximumSupportedProtocolVersion",
    ] {
        class.stored(name, 0_u64);
    }
    for name in [
        "HTTPShouldSetCookies",
        "allowsCellularAccess",
        "allowsExpensiveNetworkAccess",
        "allowsConstrainedNetworkAccess",
        "sessionSendsLaunchEvents",
    ] {
        class.stored(name, true);
    }
    for name in [
        "waitsForConnectivity",
        "isDiscretionary",
        "HTTPShouldUsePipelining",
        "shouldUseExtendedBackgroundIdleMode",
        "requiresDNSSECValidation",
    ] {
        class.stored(name, false);
    }
}

pub(super) fn delegate_of(rt: &mut Runtime, session: Id) -> Id {
    rt.state::<Session>(session).delegate.id()
}

pub(super) fn on_delegate_queue(
    rt: &mut Runtime,
    session: Id,
    work: impl FnOnce(&mut Runtime) -> Result<()> + 'static,
) -> Result<()> {
    let queue = rt.state::<Session>(session).queue.id();
    rt.add_operation(queue, work)
}

/// The classes of protocols that are registered serve only the shared session.
pub(super) fn options(rt: &mut Runtime, session: Id, task: Id) -> Result<Options> {
    let state = rt.state::<Session>(session);
    let configuration = state.configuration.id();
    if state.is_shared {
        return Ok(Options { task, ..Options::shared(rt)? });
    }
    let cookies = if rt.send(configuration, "HTTPShouldSetCookies", ())? {
        rt.stored_object(configuration, "HTTPCookieStorage")
    } else {
        Id::NIL
    };
    Ok(Options {
        protocols: rt.send(configuration, "protocolClasses", ())?,
        cookies,
        task,
        configuration,
    })
}

/// A task has completed.
pub(super) fn remove_task(rt: &mut Runtime, session: Id, task: Id) -> Result<()> {
    let state = rt.state::<Session>(session);
    state.tasks.retain(|other| other.id() != task);
    if !state.is_invalid || !state.tasks.is_empty() {
        return Ok(());
    }
    let owner = rt.strong(session);
    on_delegate_queue(rt, session, move |rt| {
        let delegate = std::mem::take(&mut rt.state::<Session>(session).delegate);
        rt.send_if_responds::<()>(
            delegate.id(),
            "URLSession:didBecomeInvalidWithError:",
            (owner, Id::NIL),
        )
        .map(drop)
    })
}

fn default_configuration(rt: &mut Runtime) -> Result<Id> {
    let stores = [
        ("HTTPCookieStorage", cookies::shared(rt)?),
        ("URLCache", cache::shared(rt)),
        ("URLCredentialStorage", credentials::shared(rt)?),
        ("protocolClasses", rt.new_array(&[])),
    ];
    Ok(rt.make_storing("NSURLSessionConfiguration", &stores))
}

fn new(rt: &mut Runtime, _: Id, (configuration, delegate, queue): (Id, Strong, Id)) -> Result<Id> {
    let queue = if queue.is_nil() { new_serial_queue(rt) } else { queue };
    let session = Session {
        configuration: rt.send(configuration, "copy", ())?,
        delegate,
        queue: rt.strong(queue),
        ..Session::default()
    };
    Ok(rt.make_with("NSURLSession", session))
}

fn invalidate(rt: &mut Runtime, this: Id, (): ()) -> Result<()> {
    let session = rt.state::<Session>(this);
    if session.is_shared || std::mem::replace(&mut session.is_invalid, true) {
        Ok(())
    } else {
        remove_task(rt, this, Id::NIL)
    }
}

/// `what` is a request or a URL.
fn add_task(rt: &mut Runtime, session: Id, kind: Kind, what: Id, handler: Block) -> Result<Id> {
    let state = rt.state::<Session>(session);
    if state.is_invalid {
        return Err(
            rt.raise("NSGenericException", "Task created in a session that has been invalidated")
        );
    }
    state.tasks_made += 1;
    let number = state.tasks_made;
    let configuration = state.configuration.id();
    let [original, current] = [(); 2].map(|()| request::copy(rt, what, "NSURLRequest"));
    // A request's own headers win over the session's.
    let own = std::mem::take(&mut rt.state::<Message>(current).headers);
    request::set_headers(rt, current, rt.stored_object(configuration, "HTTPAdditionalHeaders"))?;
    own.into_iter()
        .for_each(|(name, value)| rt.state::<Message>(current).set_header(name, Some(value)));
    let state = Task {
        kind,
        session: rt.strong(session),
        original: rt.strong(original),
        current: rt.strong(current),
        handler,
        number,
        ..Task::default()
    };
    let task = task_state::new(rt, state);
    let owner = rt.strong(task);
    rt.state::<Session>(session).tasks.push(owner);
    let delegate = delegate_of(rt, session);
    rt.send_if_responds::<()>(delegate, "URLSession:didCreateTask:", (session, task)).map(|_| task)
}

/// `body` is data, or the URL of a file.
fn add_upload(
    rt: &mut Runtime,
    session: Id,
    (request, body, handler): (Id, Id, Block),
) -> Result<Id> {
    let body = if rt.url(body).is_some() {
        rt.send_class("NSData", "dataWithContentsOfURL:", body)?
    } else {
        body
    };
    let task = add_task(rt, session, Kind::Upload, request, handler)?;
    let current = rt.state::<Task>(task).current.id();
    rt.state::<Message>(current).body = rt.strong(body);
    Ok(task)
}

/// The data from which a download resumes is just its URL.
fn add_download(rt: &mut Runtime, session: Id, (what, handler): (Id, Block)) -> Result<Id> {
    let resumed = rt.data(what).map(|bytes| String::from_utf8_lossy(bytes).into_owned());
    let what = resumed.map_or(what, |url| rt.new_url(&url));
    add_task(rt, session, Kind::Download, what, handler)
}
