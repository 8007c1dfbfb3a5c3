//! `NSURLConnection`.

use super::network::{LATENCY, Reply, reply};
use crate::objc::{Address, Block, Id, Library, Result, Runtime, Strong};

#[derive(Clone, Default)]
struct Connection {
    request: Strong,
    /// Nil once it is cancelled or done.
    delegate: Strong,
    is_started: bool,
}

pub(super) fn define(library: &mut Library) {
    let class = library.class("NSURLConnection", "NSObject");
    class.initializer(
        "initWithRequest:delegate:",
        "connectionWithRequest:delegate:",
        |rt, this, (request, delegate): (Strong, Strong)| {
            initialise(rt, this, (request, delegate, true))
        },
    );
    class.method("initWithRequest:delegate:startImmediately:", initialise);
    class.method("start", start);
    class.method("cancel", |rt, this, ()| {
        rt.state::<Connection>(this).delegate = Strong::default();
        Ok(())
    });
    class.getter("originalRequest", |it: &mut Connection| &mut it.request);
    class.getter("currentRequest", |it: &mut Connection| &mut it.request);
    class.ignore(&["scheduleInRunLoop:forMode:", "setDelegateQueue:"]);
    class.class_method(
        "sendSynchronousRequest:returningResponse:error:",
        |rt, _, (request, response, error): (Id, Address, Address)| {
            rt.note_request(request);
            let reply = reply(rt, request)?;
            rt.write(response, reply.response)?;
            rt.write(error, reply.error)?;
            Ok(reply.data)
        },
    );
    class.class_method(
        "sendAsynchronousRequest:queue:completionHandler:",
        |rt, _, (request, _, handler): (Strong, Id, Block)| {
            rt.note_request(request.id());
            rt.schedule(LATENCY, move |rt| {
                let Reply { data, response, error } = reply(rt, request.id())?;
                handler.call(rt, (response, data, error))
            });
            Ok(())
        },
    );
}

fn initialise(
    rt: &mut Runtime,
    this: Id,
    (request, delegate, starts): (Strong, Strong, bool),
) -> Result<Id> {
    *rt.state(this) = Connection { request, delegate, is_started: false };
    if starts {
        start(rt, this, ())?;
    }
    Ok(this)
}

fn start(rt: &mut Runtime, this: Id, (): ()) -> Result<()> {
    let connection = rt.state::<Connection>(this);
    let request = connection.request.id();
    if !std::mem::replace(&mut connection.is_started, true) {
        rt.note_request(request);
        let connection = rt.strong(this);
        rt.schedule(LATENCY, move |rt| finish(rt, connection.id(), request));
    }
    Ok(())
}

fn finish(rt: &mut Runtime, this: Id, request: Id) -> Result<()> {
    let Reply { data, response, error } = reply(rt, request)?;
    let news: &[_] = if error.is_nil() {
        &[
            ("connection:didReceiveResponse:", response),
            ("connection:didReceiveData:", data),
            ("connectionDidFinishLoading:", Id::NIL),
        ]
    } else {
        &[("connection:didFailWithError:", error)]
    };
    for &(selector, argument) in news {
        let delegate = rt.state::<Connection>(this).delegate.id();
        rt.send_if_responds::<()>(delegate, selector, (this, argument))?;
    }
    rt.tell(this, "cancel", ())
}
