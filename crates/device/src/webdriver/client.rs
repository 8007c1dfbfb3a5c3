//! One WebDriver request and its reply, bounded in time and size.

use std::error::Error;
use std::time::Duration;

use reqwest::{Method, StatusCode, header};
use serde_json::Value;

use super::capabilities::Capabilities;
use super::endpoint::{Endpoint, Secrets};
use crate::error::DeviceError;
use crate::reply_size::{MAX_REPLY_BYTES, check_size, too_long};

/// Servers append stack traces and whole element trees to their messages.
const MAX_MESSAGE_CHARS: usize = 500;

/// Shorter than any server's own limit, so that no input goes down a connection that is closing.
const IDLE_CONNECTION: Duration = Duration::from_secs(2);

pub struct Client {
    endpoint: Endpoint,
    secrets: Secrets,
    timeout: Duration,
    http: reqwest::Client,
    runtime: tokio::runtime::Runtime,
}

/// A request that gave no value.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Failure {
    pub kind: FailureKind,
    /// It names the server and the request, and holds no secret.
    pub message: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FailureKind {
    /// The request was never sent.
    Unreachable,
    /// The request may or may not have been carried out.
    Slow,
    /// Cut, too long, or not WebDriver's. Again, it may have been carried out.
    Garbled,
    Unauthorized,
    /// The server's own error code, such as `no such alert`.
    Refused(String),
}

impl Client {
    pub fn new(
        endpoint: &Endpoint,
        capabilities: &Capabilities,
        timeout: Duration,
    ) -> Result<Self, DeviceError> {
        let mut secrets = endpoint.secrets();
        capabilities.secrets().into_iter().for_each(|secret| secrets.add(secret));
        // This fails only if it has been done already.
        #[expect(deprecated, reason = "it lacks only post-quantum key exchange: docs/devices.md")]
        let _ = rustls::crypto::ring::default_provider().install_default();
        let mut http = reqwest::Client::builder()
            .user_agent(concat!("cydios/", env!("CARGO_PKG_VERSION")))
            .redirect(reqwest::redirect::Policy::none())
            .retry(reqwest::retry::never())
            .pool_idle_timeout(IDLE_CONNECTION);
        if endpoint.is_loopback() {
            http = http.no_proxy();
        }
        if !endpoint.is_encrypted() {
            // A machine with no certificates can still speak plain HTTP.
            http = http.tls_certs_only([]);
        }
        let cannot_start = |error: &dyn Error| {
            DeviceError::Misconfigured(format!("cannot set up HTTP: {}", root_cause(error)))
        };
        let http = http.build().map_err(|error| cannot_start(&error))?;
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
        let runtime = runtime.map_err(|error| cannot_start(&error))?;
        Ok(Self { endpoint: endpoint.clone(), secrets, timeout, http, runtime })
    }

    pub fn timeout(&self) -> Duration {
        self.timeout
    }

    pub fn keep_secret(&mut self, secret: &str) {
        self.secrets.add(secret);
    }

    /// For a reply that is WebDriver's, but not what the command gives.
    pub fn garbled(&self, cause: &str) -> Failure {
        Failure { kind: FailureKind::Garbled, message: format!("{}: {cause}", self.endpoint) }
    }

    pub fn get(&self, route: &str) -> Result<Value, Failure> {
        self.request(Method::GET, route, None, self.timeout)
    }

    /// Sends it once, whatever happens, and gives the reply's `value`.
    pub fn request(
        &self,
        method: Method,
        route: &str,
        body: Option<&Value>,
        timeout: Duration,
    ) -> Result<Value, Failure> {
        let mut request = self.http.request(method.clone(), self.endpoint.url(route));
        if let Some((user, password)) = self.endpoint.credentials() {
            request = request.basic_auth(user, Some(password));
        }
        if let Some(body) = body {
            // Grid refuses a type with no charset.
            request = request.header(header::CONTENT_TYPE, "application/json; charset=utf-8");
            request = request.body(body.to_string());
        }
        let reply =
            self.runtime.block_on(async { tokio::time::timeout(timeout, exchange(request)).await });
        let late = || {
            let seconds = timeout.as_secs_f64();
            (FailureKind::Slow, format!("no whole reply in {seconds} s (see --device-timeout)"))
        };
        let value = reply.unwrap_or_else(|_| Err(late()));
        value.and_then(|(status, bytes)| open_envelope(status, &bytes)).map_err(|(kind, cause)| {
            let cause = shorten(&self.secrets.mask(&cause));
            let message = format!("{}: {method} {}: {cause}", self.endpoint, command_of(route));
            Failure { kind, message }
        })
    }
}

impl Failure {
    pub fn is(&self, code: &str) -> bool {
        matches!(&self.kind, FailureKind::Refused(own) if own == code)
    }

    pub fn is_unknown_command(&self) -> bool {
        self.is("unknown command") || self.is("unknown method")
    }
}

/// For a failure that says nothing about the app.
impl From<Failure> for DeviceError {
    fn from(failure: Failure) -> Self {
        match failure.kind {
            FailureKind::Unauthorized => DeviceError::Misconfigured(failure.message),
            _ => DeviceError::Lost(failure.message),
        }
    }
}

type Cause = (FailureKind, String);

async fn exchange(request: reqwest::RequestBuilder) -> Result<(StatusCode, Vec<u8>), Cause> {
    let broken = |error: reqwest::Error| {
        let is_unsent = error.is_connect() || error.is_builder();
        let cause = root_cause(&error.without_url());
        if is_unsent {
            (FailureKind::Unreachable, format!("cannot connect: {cause}"))
        } else {
            (FailureKind::Garbled, format!("the reply was cut off or is not HTTP: {cause}"))
        }
    };
    let mut response = request.send().await.map_err(broken)?;
    let announced = response.content_length().unwrap_or(0);
    let mut bytes = Vec::new();
    while announced.max(bytes.len() as u64) <= MAX_REPLY_BYTES as u64 {
        match response.chunk().await.map_err(broken)? {
            Some(chunk) => bytes.extend_from_slice(&chunk),
            None => return Ok((response.status(), bytes)),
        }
    }
    Err(oversized(too_long()))
}

fn oversized(size: String) -> Cause {
    (FailureKind::Garbled, format!("the reply is {size}"))
}

/// The `value` of a reply, or the error that it stands for.
pub fn open_envelope(status: StatusCode, bytes: &[u8]) -> Result<Value, Cause> {
    if matches!(status, StatusCode::UNAUTHORIZED | StatusCode::FORBIDDEN) {
        let advice = "give a valid user and key as https://USER:KEY@host";
        return Err((FailureKind::Unauthorized, format!("{status}: {advice}")));
    }
    if status.is_redirection() {
        let advice = "redirects are not followed, so give the server's own URL";
        return Err((FailureKind::Garbled, format!("{status}: {advice}")));
    }
    let foreign = |what: String| match status {
        StatusCode::NOT_FOUND => {
            (FailureKind::Refused("unknown command".into()), status.to_string())
        }
        _ => (FailureKind::Garbled, format!("{status}, with a reply that {what}")),
    };
    check_size(bytes).map_err(oversized)?;
    let mut envelope: Value =
        serde_json::from_slice(bytes).map_err(|error| match error.to_string() {
            cause if cause.starts_with("recursion limit") => {
                oversized("nested over 128 deep".into())
            }
            cause => foreign(format!("is not JSON: {cause}")),
        })?;
    let value = envelope.get_mut("value").map(Value::take);
    let value = value.ok_or_else(|| foreign("has no `value`, so is not WebDriver's".into()))?;
    match value.get("error").and_then(Value::as_str) {
        Some(code) => {
            let message = value["message"].as_str().unwrap_or_default();
            Err((FailureKind::Refused(code.to_owned()), format!("{code}: {message}")))
        }
        None if status.is_success() => Ok(value),
        None => Err(foreign("names no error".into())),
    }
}

/// The route without its session and query, which mean nothing to a reader.
fn command_of(route: &str) -> &str {
    let route = route.split('?').next().unwrap_or(route);
    match route.strip_prefix("/session/") {
        Some(rest) => rest.find('/').map_or("/session", |slash| &rest[slash..]),
        None => route,
    }
}

fn shorten(text: &str) -> String {
    let line = text.split_whitespace().collect::<Vec<_>>().join(" ");
    match line.char_indices().nth(MAX_MESSAGE_CHARS) {
        Some((end, _)) => format!("{}…", &line[..end]),
        None => line,
    }
}

fn root_cause(error: &dyn Error) -> String {
    error.source().map_or_else(|| error.to_string(), root_cause)
}
