//! What a running task does, in the order of its delegate's methods: a body stream, the server's
//! trust, redirections, passwords, the response, the data, the metrics and the end.
//!
//! Each step runs on the session's delegate queue. Where a delegate answers through a block, the
//! next step is what that block does.

use std::cell::Cell;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;

use super::loader::{load, redirection};
use super::network::{CANCELLED, Reply, TOO_MANY_REDIRECTS};
use super::request::{self, Message, url_of};
use super::task_state::{self, CANCELING, COMPLETED, Kind, RUNNING, SUSPENDED, Task, change};
use super::{credentials, response, session};
use crate::objc::{Block, FromGuest, Id, Result, Runtime, Strong, ToGuest};
use crate::system::HOME_PATH;

pub(super) const MOST_REDIRECTS: u32 = 20;
/// A stub gives the same answer to every password.
const MOST_CHALLENGES: i64 = 3;
// `NSURLSessionAuthChallengeDisposition`
const USE_CREDENTIAL: i64 = 0;
const CANCEL_CHALLENGE: i64 = 2;
// `NSURLSessionResponseDisposition`
const CANCEL: i64 = 0;
const ALLOW: i64 = 1;
const TASK_CHALLENGE: &str = "URLSession:task:didReceiveChallenge:completionHandler:";

/// Runs `step` on the delegate queue, unless the task has completed by then.
pub(super) fn later(
    rt: &mut Runtime,
    task: Id,
    step: impl FnOnce(&mut Runtime) -> Result<()> + 'static,
) -> Result<()> {
    let owner = rt.strong(task);
    let session = session_of(rt, task);
    session::on_delegate_queue(rt, session, move |rt| {
        if rt.state::<Task>(owner.id()).state == COMPLETED { Ok(()) } else { step(rt) }
    })
}

/// Calls a method that starts with the session and the task. Returns whether anyone has it.
pub(super) fn tell(rt: &mut Runtime, task: Id, selector: &str, rest: impl ToGuest) -> Result<bool> {
    let Some(delegate) = delegate_for(rt, task, selector)? else { return Ok(false) };
    let session = session_of(rt, task);
    rt.tell(delegate, selector, (session, task, rest)).map(|()| true)
}

pub(super) fn cancel(rt: &mut Runtime, this: Id, (): ()) -> Result<()> {
    let task = rt.state::<Task>(this);
    let request = task.current.id();
    if task.state >= CANCELING {
        return Ok(());
    }
    change(rt, this, "state", |task| task.state = CANCELING)?;
    let url = url_of(rt, request);
    let reply = Reply::failed(rt, CANCELLED, url);
    later(rt, this, move |rt| complete(rt, this, reply))
}

pub(super) fn begin(rt: &mut Runtime, task: Id) -> Result<()> {
    let selector = "URLSession:task:needNewBodyStream:";
    if !rt.state::<Task>(task).needs_body_stream || delegate_for(rt, task, selector)?.is_none() {
        return send(rt, task);
    }
    later(rt, task, move |rt| {
        let answer = answering(rt, task, move |rt, stream: Strong| {
            let request = rt.state::<Task>(task).current.id();
            rt.state::<Message>(request).body_stream = stream;
            send(rt, task)
        });
        tell(rt, task, selector, answer).map(drop)
    })
}

pub(super) fn receive(rt: &mut Runtime, task: Id, reply: Reply) -> Result<()> {
    let state = rt.state::<Task>(task);
    match state.state {
        RUNNING if reply.error.is_nil() => check_trust(rt, task, reply),
        RUNNING => complete(rt, task, reply),
        SUSPENDED => {
            state.held = Some(reply);
            Ok(())
        }
        _ => Ok(()),
    }
}

pub(super) fn complete(rt: &mut Runtime, task: Id, reply: Reply) -> Result<()> {
    let Reply { data, response, error, .. } = reply;
    let state = rt.state::<Task>(task);
    state.error = error.clone();
    let handler = std::mem::take(&mut state.handler);
    let session = state.session.id();
    change(rt, task, "state", |task| task.state = COMPLETED)?;
    if matches!(rt.state::<Task>(task).kind, Kind::WebSocket | Kind::Stream) {
        rt.tell(task, "_hostFailReaders", ())?;
    }
    let selector = "URLSession:task:didFinishCollectingMetrics:";
    if delegate_for(rt, task, selector)?.is_some() {
        let metrics = task_state::metrics(rt, task)?;
        tell(rt, task, selector, metrics)?;
    }
    if handler.is_nil() {
        tell(rt, task, "URLSession:task:didCompleteWithError:", error)?;
    } else {
        handler.call::<()>(rt, (data, response, error))?;
    }
    rt.store_object(task, "delegate", Id::NIL);
    session::remove_task(rt, session, task)
}

fn session_of(rt: &mut Runtime, task: Id) -> Id {
    rt.state::<Task>(task).session.id()
}

/// The task's own delegate comes before the session's.
fn delegate_for(rt: &mut Runtime, task: Id, selector: &str) -> Result<Option<Id>> {
    let session = session_of(rt, task);
    for delegate in [rt.stored_object(task, "delegate"), session::delegate_of(rt, session)] {
        if rt.responds(delegate, selector)? {
            return Ok(Some(delegate));
        }
    }
    Ok(None)
}

/// A completion handler for a delegate to call, once and from any thread.
fn answering<A: FromGuest + 'static>(
    rt: &mut Runtime,
    task: Id,
    step: impl FnOnce(&mut Runtime, A) -> Result<()> + 'static,
) -> Block {
    let owner = rt.strong(task);
    let step = Cell::new(Some(step));
    rt.new_block(move |rt, answer: A| {
        let Some(step) = step.take() else { return Ok(()) };
        later(rt, owner.id(), move |rt| {
            if rt.state::<Task>(task).state > SUSPENDED { Ok(()) } else { step(rt, answer) }
        })
    })
}

fn send(rt: &mut Runtime, task: Id) -> Result<()> {
    let session = session_of(rt, task);
    let request = rt.state::<Task>(task).current.id();
    let owner = rt.strong(task);
    let options = session::options(rt, session, task)?;
    load(
        rt,
        request,
        &options,
        Box::new(move |rt, reply| later(rt, owner.id(), move |rt| receive(rt, task, reply))),
    )
}

fn send_instead(rt: &mut Runtime, task: Id, request: Id) -> Result<()> {
    rt.state::<Task>(task).current = rt.strong(request);
    send(rt, task)
}

fn check_trust(rt: &mut Runtime, task: Id, reply: Reply) -> Result<()> {
    let url = url_of(rt, reply.response.id());
    let session = session_of(rt, task);
    let selector = "URLSession:didReceiveChallenge:completionHandler:";
    let of_session = delegate_for(rt, task, selector)?;
    let is_secure =
        rt.url(url).is_some_and(|url| url.starts_with("https:") || url.starts_with("wss:"));
    if !is_secure || of_session.or(delegate_for(rt, task, TASK_CHALLENGE)?).is_none() {
        return follow_redirection(rt, task, reply);
    }
    let challenge = credentials::challenge(rt, url, credentials::SERVER_TRUST, None, (0, Id::NIL))?;
    let answer = answering(rt, task, move |rt, disposition: i64| {
        // The real server would have the certificate that the app expects, so its stub answers.
        if disposition == CANCEL_CHALLENGE {
            rt.note_gap("a check of a stub's certificate");
        }
        follow_redirection(rt, task, reply)
    });
    match of_session {
        Some(delegate) => rt.tell(delegate, selector, (session, challenge, answer)),
        None => tell(rt, task, TASK_CHALLENGE, (challenge, answer)).map(drop),
    }
}

fn follow_redirection(rt: &mut Runtime, task: Id, reply: Reply) -> Result<()> {
    let request = rt.state::<Task>(task).current.id();
    let response = reply.response.clone();
    let Some(next) = redirection(rt, request, response.id())? else {
        return authenticate(rt, task, reply);
    };
    rt.state::<Task>(task).redirects += 1;
    if rt.state::<Task>(task).redirects > MOST_REDIRECTS {
        let url = url_of(rt, request);
        let failure = Reply::failed(rt, TOO_MANY_REDIRECTS, url);
        return complete(rt, task, failure);
    }
    let answer = answering(rt, task, move |rt, chosen: Strong| {
        if chosen.is_nil() {
            deliver_response(rt, task, reply)
        } else {
            send_instead(rt, task, chosen.id())
        }
    });
    let selector = "URLSession:task:willPerformHTTPRedirection:newRequest:completionHandler:";
    if tell(rt, task, selector, (response, next, answer))? {
        Ok(())
    } else {
        send_instead(rt, task, next)
    }
}

fn authenticate(rt: &mut Runtime, task: Id, reply: Reply) -> Result<()> {
    let response = reply.response.id();
    let failures = rt.state::<Task>(task).challenges;
    let message = rt.state::<Message>(response);
    let is_asked = message.status == 401
        && message.header("WWW-Authenticate").is_some_and(|scheme| scheme.starts_with("Basic"));
    if !is_asked || failures >= MOST_CHALLENGES || delegate_for(rt, task, TASK_CHALLENGE)?.is_none()
    {
        return deliver_response(rt, task, reply);
    }
    rt.state::<Task>(task).challenges += 1;
    let url = url_of(rt, response);
    let realm = response::parameter(rt, response, "WWW-Authenticate", "realm");
    let challenge =
        credentials::challenge(rt, url, credentials::BASIC, realm, (failures, response))?;
    let answer =
        answering(
            rt,
            task,
            move |rt, (disposition, credential): (i64, Strong)| match disposition {
                CANCEL_CHALLENGE => cancel(rt, task, ()),
                USE_CREDENTIAL if !credential.is_nil() => {
                    let (user, password): (String, String) = (
                        rt.send(credential.id(), "user", ())?,
                        rt.send(credential.id(), "password", ())?,
                    );
                    let request = rt.state::<Task>(task).current.id();
                    let request = request::copy(rt, request, "NSURLRequest");
                    let header = format!("Basic {}", STANDARD.encode(format!("{user}:{password}")));
                    rt.state::<Message>(request).set_header("Authorization".into(), Some(header));
                    send_instead(rt, task, request)
                }
                _ => deliver_response(rt, task, reply),
            },
        );
    tell(rt, task, TASK_CHALLENGE, (challenge, answer)).map(drop)
}

fn deliver_response(rt: &mut Runtime, task: Id, reply: Reply) -> Result<()> {
    let request = rt.state::<Task>(task).current.id();
    let response = reply.response.clone();
    let body = rt.state::<Message>(request).body.id();
    let sent = length_of(rt, body);
    let expected = rt.state::<Message>(response.id()).length;
    if sent > 0 {
        change(rt, task, "countOfBytesSent", |task| task.sent = sent)?;
        tell(
            rt,
            task,
            "URLSession:task:didSendBodyData:totalBytesSent:totalBytesExpectedToSend:",
            (sent, sent, sent),
        )?;
    }
    change(rt, task, "response", |task| task.response = response.clone())?;
    change(rt, task, "countOfBytesExpectedToReceive", |task| task.expected = expected)?;
    let state = rt.state::<Task>(task);
    let selector = "URLSession:dataTask:didReceiveResponse:completionHandler:";
    match state.kind {
        Kind::WebSocket | Kind::Stream => return rt.tell(task, "_hostOpenWith:", reply.data),
        Kind::Data | Kind::Upload if state.handler.is_nil() => {}
        _ => return deliver_data(rt, task, reply),
    }
    if delegate_for(rt, task, selector)?.is_none() {
        return deliver_data(rt, task, reply);
    }
    let answer = answering(rt, task, move |rt, disposition: i64| {
        if disposition > ALLOW {
            rt.note_gap("a data task that becomes a download or a stream");
        }
        if disposition == CANCEL { cancel(rt, task, ()) } else { deliver_data(rt, task, reply) }
    });
    tell(rt, task, selector, (response, answer)).map(drop)
}

fn deliver_data(rt: &mut Runtime, task: Id, reply: Reply) -> Result<()> {
    let length = length_of(rt, reply.data.id());
    let progress = rt.stored_object(task, "progress");
    change(rt, task, "countOfBytesReceived", |task| task.received = length)?;
    rt.tell(progress, "setTotalUnitCount:", length.max(1))?;
    rt.tell(progress, "setCompletedUnitCount:", length.max(1))?;
    let state = rt.state::<Task>(task);
    let uses_delegate = state.handler.is_nil();
    if state.kind != Kind::Download {
        if uses_delegate && length > 0 {
            tell(rt, task, "URLSession:dataTask:didReceiveData:", reply.data.id())?;
        }
        return if rt.state::<Task>(task).state > SUSPENDED {
            Ok(())
        } else {
            complete(rt, task, reply)
        };
    }
    // The file is there only until the app has been told of it.
    let path = format!("{HOME_PATH}/tmp/CFNetworkDownload_{:06x}.tmp", rt.random().u32(..1 << 24));
    let bytes = rt.data(reply.data.id()).unwrap_or_default().to_vec();
    rt.write_file(&path, &bytes);
    let file = rt.new_file_url(&path);
    if uses_delegate {
        tell(
            rt,
            task,
            "URLSession:downloadTask:didWriteData:totalBytesWritten:totalBytesExpectedToWrite:",
            (length, length, length),
        )?;
        tell(rt, task, "URLSession:downloadTask:didFinishDownloadingToURL:", file)?;
    }
    let data = rt.strong(file);
    complete(rt, task, Reply { data, ..reply })?;
    rt.remove_path(&path);
    Ok(())
}

fn length_of(rt: &Runtime, data: Id) -> i64 {
    rt.data_length(data) as i64
}
