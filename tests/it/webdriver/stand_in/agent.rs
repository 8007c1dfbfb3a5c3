//! WebDriverAgent's routes.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;
use std::sync::mpsc::{Sender, channel};
use std::sync::{Arc, Mutex};

use cydios_core::ui::Rect;
use cydios_device::{Dump, Input, Screen};
use serde_json::{Value, json};

use super::http::{Reply, Request, Server};
use super::mac::Mac;
use super::phone::Phone;
use super::{accessibility, actions};

pub struct Agent {
    server: Server,
    shared: Arc<Mutex<Shared>>,
    jobs: Sender<Job>,
}

/// Each with this Mac, or with one that is out of reach.
pub enum Kind {
    Simulator(Option<Mac>),
    Device(Option<Mac>),
}

pub enum Fault {
    /// The request is not carried out.
    Instead(Reply),
    /// It is carried out, and its own reply is lost.
    After(Reply),
}

/// Given a request, and how many with its command there have been, itself included.
type Faults = Box<dyn FnMut(&Request, usize) -> Option<Fault> + Send>;

/// A device stays on the thread that made it.
type Job = Box<dyn FnOnce(&mut Routes) + Send>;

#[derive(Default)]
struct Shared {
    requests: Vec<Request>,
    faults: Option<Faults>,
}

const SYSTEM_APP: &str = "com.apple.springboard";
const SCREEN: Rect = Rect::new(0.0, 0.0, 393.0, 852.0);
const PNG: &str =
    "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGNgAAAAAgABSK+kcQAAAABJRU5ErkJggg==";

impl Agent {
    pub fn start(kind: Kind, phone: impl FnOnce() -> Phone + Send + 'static) -> Self {
        let (jobs, queue) = channel::<Job>();
        let thread = std::thread::Builder::new().stack_size(256 << 20);
        let serve = move || {
            let mut phone = phone();
            let (Kind::Simulator(mac) | Kind::Device(mac)) = &kind;
            phone.mac = mac.clone();
            let mut routes = Routes { kind, phone, session: None, sessions: 0, elements: vec![] };
            queue.into_iter().for_each(|job| job(&mut routes));
        };
        thread.spawn(serve).unwrap();
        let shared = Arc::<Mutex<Shared>>::default();
        let (noted, sender) = (shared.clone(), jobs.clone());
        let server = Server::start(move |request| {
            let fault = noted.lock().unwrap().note(&request);
            let answer = move |routes: &mut Routes| {
                routes.answer(&request).map_or_else(|it| it, Reply::value)
            };
            let carry_out = || on_its_thread(&sender, answer);
            match fault {
                None => carry_out(),
                Some(Fault::Instead(reply)) => reply,
                Some(Fault::After(reply)) => (carry_out(), reply).1,
            }
        });
        Self { server, shared, jobs }
    }

    pub fn url(&self) -> String {
        self.server.url()
    }

    /// A real port that leads to the app's in-memory one of the same number.
    pub fn forward_port(&self) -> u16 {
        let (listener, jobs) = (TcpListener::bind("127.0.0.1:0").unwrap(), self.jobs.clone());
        let port = listener.local_addr().unwrap().port();
        std::thread::spawn(move || {
            for mut stream in listener.incoming().flatten() {
                let mut line = String::new();
                BufReader::new(&stream).read_line(&mut line).unwrap();
                let reply = on_its_thread(&jobs, move |routes| routes.phone.converse(port, &line));
                let _ = stream.write_all(&reply.unwrap_or_default());
            }
        });
        port
    }

    pub fn fail(&self, faults: impl FnMut(&Request, usize) -> Option<Fault> + Send + 'static) {
        self.shared.lock().unwrap().faults = Some(Box::new(faults));
    }

    pub fn requests(&self) -> Vec<Request> {
        self.shared.lock().unwrap().requests.clone()
    }

    pub fn commands(&self) -> Vec<String> {
        self.requests().iter().map(Request::command).collect()
    }

    pub fn count(&self, command: &str) -> usize {
        self.commands().iter().filter(|it| *it == command).count()
    }
}

impl Shared {
    fn note(&mut self, request: &Request) -> Option<Fault> {
        self.requests.push(request.clone());
        let command = request.command();
        let count = self.requests.iter().filter(|it| it.command() == command).count();
        self.faults.as_mut()?(request, count)
    }
}

struct Routes {
    kind: Kind,
    phone: Phone,
    session: Option<Session>,
    sessions: usize,
    /// Those that have been found, by their ids.
    elements: Vec<Value>,
}

struct Session {
    id: String,
    /// Whether it was made with a `bundleId`.
    has_app: bool,
    expects_app: bool,
    respects_system_alerts: bool,
}

/// The error is a reply too.
type Answer<T = Value> = Result<T, Reply>;

impl Routes {
    fn answer(&mut self, request: &Request) -> Answer {
        let is_simulator = matches!(self.kind, Kind::Simulator(_));
        let wanted = request.path.strip_prefix("/session/").and_then(|it| it.split('/').next());
        if wanted.is_some() && wanted != self.session.as_ref().map(|it| it.id.as_str()) {
            return Err(Reply::error(404, "invalid session id", "Session does not exist"));
        }
        match request.command().as_str() {
            "GET /status" => Ok(json!({
                "ready": true,
                "state": "success",
                "message": "WebDriverAgent is ready to accept commands",
                "os": { "name": "iOS", "version": "18.5", "sdkVersion": "18.5" },
                "ios": if is_simulator { json!({ "simulatorVersion": "18.5" }) } else { json!({}) },
                "build": { "version": "16.12.9", "productBundleIdentifier": "com.facebook.WebDriverAgentRunner" },
            })),
            "GET /wda/device/info" => Ok(
                json!({ "name": Mac::SIMULATOR, "model": "iPhone", "isSimulator": is_simulator }),
            ),
            "POST /session" => self.create_session(&request.body["capabilities"]),
            command if wanted.is_some() => self.in_session(command, request),
            command => Err(unknown(command)),
        }
    }

    fn create_session(&mut self, asked: &Value) -> Answer {
        let refuse = |message| Reply::error(500, "session not created", message);
        self.end_session();
        asked
            .as_object()
            .ok_or_else(|| refuse("'capabilities' is mandatory to create a new session"))?;
        let capability = |name: &str| {
            let names = [name.to_owned(), format!("appium:{name}")];
            let places = [&asked["alwaysMatch"], &asked["firstMatch"][0]];
            let mut values =
                places.into_iter().flat_map(|it| names.iter().map(move |name| &it[name]));
            values.find(|value| !value.is_null()).cloned().unwrap_or_default()
        };
        let bundle_id = capability("bundleId");
        if bundle_id == self.phone.bundle_id {
            self.phone.launch(&capability("arguments"), &capability("environment"));
        }
        let has_app = !bundle_id.is_null();
        if has_app && self.phone.pid.is_none() {
            return Err(refuse(&format!("Cannot launch {bundle_id} application")));
        }
        self.sessions += 1;
        // Grid keeps the sessions of all its nodes in one table.
        let id = format!("{:016X}-{}", fastrand::u64(..), self.sessions);
        let created = json!({ "sessionId": id, "capabilities": { "device": "iphone", "sdkVersion": "18.5" } });
        self.session =
            Some(Session { id, has_app, expects_app: has_app, respects_system_alerts: false });
        Ok(created)
    }

    fn end_session(&mut self) {
        if self.session.take().is_some_and(|session| session.has_app) {
            self.phone.pid = None;
        }
    }

    fn in_session(&mut self, command: &str, request: &Request) -> Answer {
        let (body, session) = (&request.body, self.session.as_mut().unwrap());
        let text = |name: &str| {
            let missing = || Reply::error(400, "invalid argument", &format!("{name} is required"));
            body[name].as_str().map(str::to_owned).ok_or_else(missing)
        };
        match command {
            "DELETE /session" => self.end_session(),
            "POST /appium/settings" => {
                session.respects_system_alerts |= body["settings"]["respectSystemAlerts"] == true;
            }
            // An app that is running is only brought forward.
            "POST /wda/apps/launch" if self.phone.pid.is_none() => {
                session.expects_app = session.has_app;
                self.phone.launch(&body["arguments"], &body["environment"]);
            }
            "POST /wda/apps/launch" | "POST /wda/apps/activate" => self.send(Input::Activate)?,
            "POST /wda/apps/terminate" => {
                session.expects_app = false;
                return Ok(self.phone.pid.take().is_some().into());
            }
            "POST /wda/apps/state" => {
                let dump = self.phone.dump().map_err(failed)?;
                return Ok(dump.map_or(1, |it| if it.left_for.is_some() { 3 } else { 4 }).into());
            }
            "GET /wda/activeAppInfo" => {
                return Ok(
                    json!({ "bundleId": self.front()?.0, "pid": self.phone.pid.unwrap_or(1) }),
                );
            }
            "GET /source" if request.query.get("format").is_some_and(|it| it == "json") => {
                return Ok(self.front()?.1);
            }
            "GET /source" => return Ok("<XCUIElementTypeApplication/>".into()),
            "GET /window/rect" => return Ok(self.front()?.1["rect"].take()),
            "GET /screenshot" => return Ok(PNG.into()),
            "POST /actions" => self.send(actions::read(body).map_err(failed)?)?,
            "POST /url" => self.send(Input::OpenUrl(text("url")?))?,
            "POST /alert/accept" => self.answer_prompt(text("name")?)?,
            "POST /wda/keys" => {
                let keys: Vec<String> =
                    serde_json::from_value(body["value"].clone()).map_err(failed)?;
                self.send(Input::Keys(keys.concat()))?;
            }
            _ => return self.element_route(command, body),
        }
        Ok(Value::Null)
    }

    fn element_route(&mut self, command: &str, body: &Value) -> Answer {
        if command == "POST /elements" && body["using"] == "class name" {
            let source = self.front()?.1;
            let is_wanted = |it: &&Value| {
                body["value"] == format!("XCUIElementType{}", it["type"].as_str().unwrap())
            };
            return Ok(accessibility::all(&source)
                .into_iter()
                .filter(is_wanted)
                .map(|it| self.refer(it))
                .collect());
        }
        if command == "GET /element/active" {
            let screen = Screen::read(&self.dump()?.unwrap_or_default());
            let focused = screen.places.iter().position(|place| place.focused);
            let frame = focused.and_then(|at| screen.widgets[at].frame);
            let frame = frame
                .ok_or_else(|| Reply::error(404, "no such element", "unable to find an element"))?;
            return Ok(self.refer(&json!({ "rect": accessibility::rounded(frame) })));
        }
        let [method, "element", id, what] = command.split('/').collect::<Vec<_>>()[..] else {
            return Err(unknown(command));
        };
        let element = id.parse().ok().and_then(|id: usize| self.elements.get(id));
        let element = element.ok_or_else(|| Reply::error(404, "stale element reference", id))?;
        match (method.trim(), what) {
            ("GET", "rect") => Ok(element["rect"].clone()),
            ("POST", "value") => {
                let keys: Option<Vec<String>> = serde_json::from_value(body["value"].clone()).ok();
                let value =
                    keys.map(|keys| keys.concat()).or(body["text"].as_str().map(str::to_owned));
                let (at, value) =
                    (accessibility::frame(element).center(), value.unwrap_or_default());
                self.send(Input::Adjust { at, value }).map(|()| Value::Null)
            }
            _ => Err(unknown(command)),
        }
    }

    fn refer(&mut self, element: &Value) -> Value {
        self.elements.push(element.clone());
        let id = (self.elements.len() - 1).to_string();
        json!({ "ELEMENT": id, "element-6066-11e4-a52e-4f735466cecf": id })
    }

    /// Only a session that has an app of its own is told of a crash.
    fn dump(&mut self) -> Answer<Option<Dump>> {
        let dump = self.phone.dump().map_err(failed)?;
        if dump.is_none() && self.session.as_ref().is_some_and(|session| session.expects_app) {
            let id = &self.phone.bundle_id;
            let message = format!(
                "The application under test with bundle id '{id}' is not running, possibly crashed"
            );
            return Err(Reply::error(400, "invalid element state", &message));
        }
        Ok(dump)
    }

    /// The active app's bundle identifier and source.
    fn front(&mut self) -> Answer<(String, Value)> {
        let shows_prompts =
            self.session.as_ref().is_some_and(|it| it.respects_system_alerts || !it.has_app);
        let other = |id: &str, name, prompt| {
            Ok((id.to_owned(), accessibility::other_app(name, SCREEN, prompt)))
        };
        let Some(dump) = self.dump()? else { return other(SYSTEM_APP, " ", None) };
        if dump.system_alert.is_some() && shows_prompts {
            return other(SYSTEM_APP, " ", dump.system_alert.as_ref());
        }
        if dump.left_for.is_some() {
            return other("com.apple.mobilesafari", "Safari", None);
        }
        let phone = &mut self.phone;
        Ok((phone.bundle_id.clone(), accessibility::app(&phone.name, &dump, &mut phone.cells)))
    }

    fn answer_prompt(&mut self, button: String) -> Answer<()> {
        match self.dump()?.and_then(|dump| dump.system_alert) {
            None => Err(Reply::error(404, "no such alert", "No alert is open")),
            Some(prompt) if prompt.buttons.contains(&button) => {
                self.send(Input::AnswerSystemAlert(button))
            }
            Some(_) => Err(Reply::error(400, "invalid element state", "Failed to find button")),
        }
    }

    fn send(&mut self, input: Input) -> Answer<()> {
        self.dump()?;
        self.phone.send(&input).map_err(failed)
    }
}

fn on_its_thread<T: Send + 'static>(
    jobs: &Sender<Job>,
    work: impl FnOnce(&mut Routes) -> T + Send + 'static,
) -> T {
    let (results, result) = channel();
    jobs.send(Box::new(move |routes| drop(results.send(work(routes))))).unwrap();
    result.recv().unwrap()
}

fn failed(cause: impl ToString) -> Reply {
    Reply::error(500, "unknown error", &cause.to_string())
}

fn unknown(command: &str) -> Reply {
    Reply::error(404, "unknown command", &format!("Unhandled endpoint: {command}"))
}
