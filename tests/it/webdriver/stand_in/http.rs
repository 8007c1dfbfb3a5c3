//! An HTTP server that can also answer badly.

use std::collections::BTreeMap;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use serde_json::{Value, json};

#[derive(Clone, Debug)]
pub struct Request {
    pub method: String,
    pub path: String,
    pub query: BTreeMap<String, String>,
    /// By names in lower case.
    pub headers: BTreeMap<String, String>,
    /// As in WebDriverAgent, a body that is not JSON is an empty object.
    pub body: Value,
}

#[derive(Clone, Debug)]
pub enum Reply {
    Json(u16, Value),
    /// These bytes and no more: the connection is then closed.
    Raw(String),
    /// These bytes, and then the second part for as long as the client listens.
    Endless(String, Vec<u8>, Duration),
    Silence,
}

pub struct Server {
    pub port: u16,
    stopped: Arc<AtomicBool>,
}

type Handler = dyn Fn(Request) -> Reply + Send + Sync;

impl Reply {
    pub fn value(value: impl Into<Value>) -> Self {
        Self::Json(200, json!({ "value": value.into() }))
    }

    pub fn error(status: u16, code: &str, message: &str) -> Self {
        Self::Json(
            status,
            json!({ "value": { "error": code, "message": message, "traceback": "" } }),
        )
    }
}

impl Request {
    /// Such as `POST /actions`, with no session.
    pub fn command(&self) -> String {
        let in_session = self.path.strip_prefix("/session/");
        let route = in_session.map(|rest| rest.find('/').map_or("/session", |at| &rest[at..]));
        format!("{} {}", self.method, route.unwrap_or(&self.path))
    }
}

impl Server {
    pub fn start(handler: impl Fn(Request) -> Reply + Send + Sync + 'static) -> Self {
        Self::listen(Arc::new(handler), None)
    }

    pub fn start_with_tls(
        tls: rustls::ServerConfig,
        handler: impl Fn(Request) -> Reply + Send + Sync + 'static,
    ) -> Self {
        Self::listen(Arc::new(handler), Some(Arc::new(tls)))
    }

    pub fn url(&self) -> String {
        format!("http://127.0.0.1:{}", self.port)
    }

    fn listen(handler: Arc<Handler>, tls: Option<Arc<rustls::ServerConfig>>) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let server = Self { port: listener.local_addr().unwrap().port(), stopped: Arc::default() };
        let stopped = server.stopped.clone();
        std::thread::spawn(move || {
            for stream in
                listener.incoming().flatten().take_while(|_| !stopped.load(Ordering::SeqCst))
            {
                let (handler, tls) = (handler.clone(), tls.clone());
                std::thread::spawn(move || match tls {
                    None => serve(stream, &*handler),
                    Some(tls) => {
                        let connection = rustls::ServerConnection::new(tls).unwrap();
                        serve(rustls::StreamOwned::new(connection, stream), &*handler)
                    }
                });
            }
        });
        server
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.stopped.store(true, Ordering::SeqCst);
        // Wakes the thread that is accepting.
        let _ = TcpStream::connect(("127.0.0.1", self.port));
    }
}

fn serve(stream: impl Read + Write, handler: &Handler) -> io::Result<()> {
    let mut reader = BufReader::new(stream);
    while let Some(request) = read_request(&mut reader)? {
        let stream = reader.get_mut();
        if request.headers.contains_key("transfer-encoding") {
            return stream.write_all(b"HTTP/1.1 400 Bad Request\r\nContent-Length: 0\r\n\r\n");
        }
        match handler(request) {
            Reply::Json(status, body) => {
                let body = body.to_string();
                let head = "Content-Type: application/json;charset=UTF-8\r\nContent-Length";
                let reply = format!("HTTP/1.1 {status} \r\n{head}: {}\r\n\r\n{body}", body.len());
                stream.write_all(reply.as_bytes())?;
            }
            Reply::Raw(bytes) => return stream.write_all(bytes.as_bytes()),
            Reply::Endless(start, more, pause) => {
                stream.write_all(start.as_bytes())?;
                loop {
                    stream.write_all(&more)?;
                    std::thread::sleep(pause);
                }
            }
            Reply::Silence => return io::copy(stream, &mut io::sink()).map(drop),
        }
    }
    Ok(())
}

fn read_request(reader: &mut impl BufRead) -> io::Result<Option<Request>> {
    let head =
        reader.by_ref().lines().take_while(|line| !line.as_ref().is_ok_and(String::is_empty));
    let head = head.collect::<io::Result<Vec<String>>>()?;
    let Some((first, fields)) = head.split_first() else { return Ok(None) };
    let fields = fields.iter().filter_map(|line| line.split_once(':'));
    let headers: BTreeMap<_, _> =
        fields.map(|(name, value)| (name.to_lowercase(), value.trim().to_owned())).collect();
    let mut body =
        vec![0; headers.get("content-length").map_or(0, |length| length.parse().unwrap())];
    reader.read_exact(&mut body)?;
    let words: Vec<_> = first.split(' ').collect();
    let (path, query) = words[1].split_once('?').unwrap_or((words[1], ""));
    Ok(Some(Request {
        method: words[0].to_owned(),
        path: path.to_owned(),
        query: url::form_urlencoded::parse(query.as_bytes()).into_owned().collect(),
        headers,
        body: serde_json::from_slice(&body).unwrap_or_else(|_| json!({})),
    }))
}
