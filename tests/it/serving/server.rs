//! A running `cydios serve`, and the least client that can speak to it.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::Path;
use std::process::{Child, Stdio};

use cydios_device::wire::ELEMENT_KEY;
use serde_json::{Value, json};

use crate::support::cydios;

/// Killed when it is dropped.
pub struct Served {
    child: Child,
    pub port: u16,
}

pub struct Session<'a> {
    server: &'a Served,
    route: String,
}

/// The reply's value, or its error's name and message.
pub type Reply = Result<Value, (String, String)>;

impl Served {
    pub fn start(app: &Path, flags: &str) -> Self {
        let mut command = cydios(&format!("serve --port 0 {flags}")).arg(app).command;
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let mut line = String::new();
        BufReader::new(child.stdout.take().unwrap()).read_line(&mut line).unwrap();
        let port = line.trim().rsplit(':').next().unwrap().parse();
        Self { child, port: port.expect("the server says where it listens") }
    }

    pub fn url(&self) -> String {
        format!("http://127.0.0.1:{}", self.port)
    }

    /// `headers` are whole lines. Gives the status and the reply's value.
    pub fn raw(&self, command: &str, headers: &str, body: &str) -> (u16, Value) {
        let mut stream = TcpStream::connect(("127.0.0.1", self.port)).unwrap();
        let length = body.len();
        let request = format!(
            "{command} HTTP/1.1\r\n{headers}Connection: close\r\nContent-Length: {length}\r\n\r\n{body}"
        );
        // A server that refuses may hang up before it has read it all.
        let _ = stream.write_all(request.as_bytes());
        let mut reply = String::new();
        let _ = stream.read_to_string(&mut reply);
        let (head, body) = reply.split_once("\r\n\r\n").unwrap();
        (head[9..12].parse().unwrap(), serde_json::from_str::<Value>(body).unwrap()["value"].take())
    }

    pub fn send(&self, command: &str, body: Value) -> Reply {
        let (status, value) = self.raw(command, "Host: localhost\r\n", &body.to_string());
        let text = |key: &str| value[key].as_str().unwrap().to_owned();
        if status == 200 { Ok(value) } else { Err((text("error"), text("message"))) }
    }

    pub fn try_session(&self, capabilities: Value) -> Result<Session<'_>, (String, String)> {
        let created =
            self.send("POST /session", json!({ "capabilities": { "alwaysMatch": capabilities } }))?;
        Ok(Session {
            server: self,
            route: format!("/session/{}", created["sessionId"].as_str().unwrap()),
        })
    }

    pub fn session(&self) -> Session<'_> {
        self.try_session(json!({ "platformName": "iOS" })).unwrap()
    }
}

impl Drop for Served {
    fn drop(&mut self) {
        let _ = (self.child.kill(), self.child.wait());
    }
}

impl Session<'_> {
    pub fn get(&self, route: &str) -> Reply {
        self.server.send(&format!("GET {}{route}", self.route), Value::Null)
    }

    pub fn post(&self, route: &str, body: Value) -> Reply {
        self.server.send(&format!("POST {}{route}", self.route), body)
    }

    pub fn mobile(&self, name: &str, arguments: Value) -> Reply {
        self.post(
            "/execute/sync",
            json!({ "script": format!("mobile: {name}"), "args": [arguments] }),
        )
    }

    pub fn end(self) {
        self.server.send(&format!("DELETE {}", self.route), Value::Null).unwrap();
    }

    /// The id of each element that is found.
    #[track_caller]
    pub fn all(&self, using: &str, value: &str) -> Vec<String> {
        let found = self.post("/elements", json!({ "using": using, "value": value })).unwrap();
        found
            .as_array()
            .unwrap()
            .iter()
            .map(|element| element[ELEMENT_KEY].as_str().unwrap().to_owned())
            .collect()
    }

    #[track_caller]
    pub fn named(&self, name: &str) -> String {
        let first = self.all("accessibility id", name).into_iter().next();
        first.unwrap_or_else(|| {
            panic!("no {name} in {}", self.get("/source").unwrap().as_str().unwrap())
        })
    }

    #[track_caller]
    pub fn click(&self, name: &str) {
        self.post(&format!("/element/{}/click", self.named(name)), json!({})).unwrap();
    }

    #[track_caller]
    pub fn attribute(&self, element: &str, name: &str) -> Value {
        self.get(&format!("/element/{element}/attribute/{name}")).unwrap()
    }

    #[track_caller]
    pub fn title(&self) -> Value {
        self.attribute(
            self.all("class name", "XCUIElementTypeNavigationBar").last().unwrap(),
            "name",
        )
    }
}

/// The name of the error that a reply must be.
#[track_caller]
pub fn error_of<T>(reply: Result<T, (String, String)>) -> String {
    reply.err().expect("an error").0
}
