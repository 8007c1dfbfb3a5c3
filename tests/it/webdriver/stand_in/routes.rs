//! WebDriverAgent's routes, each as the command of `cydios serve` that does the same.

use cydios_device::serve::{self, Session};
use serde_json::{Value, json};

use super::http::{Reply, Request};
use super::mac::Mac;
use super::phone::Phone;

/// The agent's routes that Appium hides behind `mobile:` commands.
const MOBILE: [(&str, &str); 6] = [
    ("POST /wda/apps/launch", "launchApp"),
    ("POST /wda/apps/activate", "activateApp"),
    ("POST /wda/apps/terminate", "terminateApp"),
    ("POST /wda/apps/state", "queryAppState"),
    ("POST /wda/pressButton", "pressButton"),
    ("GET /source", "source"),
];

pub struct Routes {
    pub phone: Phone,
    is_simulator: bool,
    served: Session,
    /// The open session, and whether it was made with an app, which then ends with it.
    session: Option<(String, bool)>,
}

/// The error is a reply too.
type Answer = Result<Value, Reply>;

impl Routes {
    pub fn new(phone: Phone, is_simulator: bool) -> Self {
        Self { served: phone.session(), phone, is_simulator, session: None }
    }

    pub fn answer(&mut self, request: &Request) -> Answer {
        let wanted = request.path.strip_prefix("/session/").and_then(|rest| rest.split('/').next());
        if wanted.is_some() && wanted != self.session.as_ref().map(|(id, _)| id.as_str()) {
            return Err(Reply::error(404, "invalid session id", "Session does not exist"));
        }
        match request.command().as_str() {
            "GET /status" => Ok(json!({
                "ready": true,
                "state": "success",
                "message": "WebDriverAgent is ready to accept commands",
                "os": { "name": "iOS", "version": "18.5", "sdkVersion": "18.5" },
                "ios": if self.is_simulator { json!({ "simulatorVersion": "18.5" }) } else { json!({}) },
                "build": { "version": "16.12.9", "productBundleIdentifier": "com.facebook.WebDriverAgentRunner" },
            })),
            "GET /wda/device/info" => Ok(
                json!({ "name": Mac::SIMULATOR, "model": "iPhone", "isSimulator": self.is_simulator }),
            ),
            "POST /session" => self.create_session(&request.body["capabilities"]),
            command if wanted.is_some() => self.in_session(command, request),
            command => {
                Err(Reply::error(404, "unknown command", &format!("Unhandled endpoint: {command}")))
            }
        }
    }

    fn create_session(&mut self, asked: &Value) -> Answer {
        let refuse = |message: &str| Reply::error(500, "session not created", message);
        self.end_session()?;
        asked
            .as_object()
            .ok_or_else(|| refuse("'capabilities' is mandatory to create a new session"))?;
        let capability = |name: &str| {
            let names = [name.to_owned(), format!("appium:{name}")];
            let places = [&asked["alwaysMatch"], &asked["firstMatch"][0]];
            let mut values =
                places.into_iter().flat_map(|place| names.iter().map(move |name| &place[name]));
            values.find(|value| !value.is_null()).cloned().unwrap_or_default()
        };
        let bundle_id = capability("bundleId");
        if !bundle_id.is_null() {
            let app = json!({ "bundleId": bundle_id, "arguments": capability("arguments"), "environment": capability("environment") });
            self.mobile("launchApp", app)
                .map_err(|_| refuse(&format!("Cannot launch {bundle_id} application")))?;
        }
        // Grid keeps the sessions of all its nodes in one table.
        let id = format!("{:016X}", fastrand::u64(..));
        self.session = Some((id.clone(), !bundle_id.is_null()));
        Ok(json!({ "sessionId": id, "capabilities": { "device": "iphone", "sdkVersion": "18.5" } }))
    }

    fn end_session(&mut self) -> Answer {
        if self.session.take().is_some_and(|(_, has_app)| has_app) {
            self.mobile("terminateApp", json!({ "bundleId": self.phone.bundle_id }))?;
        }
        Ok(Value::Null)
    }

    fn in_session(&mut self, command: &str, request: &Request) -> Answer {
        if let Some((_, name)) = MOBILE.iter().find(|(route, _)| *route == command) {
            return self.mobile(
                name,
                if request.method == "GET" { json!(request.query) } else { request.body.clone() },
            );
        }
        match command {
            "DELETE /session" => self.end_session(),
            "GET /wda/activeAppInfo" => {
                let front = self.mobile("activeAppInfo", Value::Null)?;
                Ok(json!({ "bundleId": front["bundleId"], "pid": self.phone.pid() }))
            }
            "GET /wda/alert/buttons" => self.mobile("alert", json!({ "action": "getButtons" })),
            "POST /wda/keys" => self.serve("POST /keys", request.body.clone()),
            _ => self.serve(command, request.body.clone()),
        }
    }

    fn mobile(&mut self, name: &str, arguments: Value) -> Answer {
        self.serve(
            "POST /execute/sync",
            json!({ "script": format!("mobile: {name}"), "args": [arguments] }),
        )
    }

    fn serve(&mut self, command: &str, body: Value) -> Answer {
        let (method, path) = command.split_once(' ').unwrap();
        self.served.answer(&serve::Request::new(method, path, body)).map_err(|error| {
            let (status, code) = error.code.on_the_wire();
            Reply::error(status, code, &error.message)
        })
    }
}
