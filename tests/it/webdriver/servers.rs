//! Real Appium and Selenium Grid servers, on loopback, in front of the stand-in.
//!
//! `scripts/test-servers` installs them and sets the two variables that are read here.

use std::fs::File;
use std::io::{Read, Write};
use std::net::{TcpListener, TcpStream};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use tempfile::TempDir;

use super::stand_in::Agent;

/// Killed when it is dropped.
pub struct Process {
    child: Child,
    folder: TempDir,
}

pub struct Appium {
    /// With the capabilities that attach it to the agent.
    pub device: String,
    _process: Process,
}

pub struct Grid {
    pub url: String,
    pub nodes: Vec<Process>,
    port: u16,
    hub: Process,
}

const APPIUM_HOME: &str = "CYDIOS_TEST_APPIUM_HOME";
const SELENIUM_JAR: &str = "CYDIOS_TEST_SELENIUM_JAR";
const START_LIMIT: Duration = Duration::from_secs(300);

/// The folder with the servers and the clients.
pub fn installed() -> Option<PathBuf> {
    setting(SELENIUM_JAR).and(setting(APPIUM_HOME))
}

impl Appium {
    pub fn start(agent: &Agent) -> Option<Self> {
        let home = setting(APPIUM_HOME)?;
        // Appium asks the USB daemon about a real device, so it is given one that knows none.
        let usb = TcpListener::bind("127.0.0.1:0").unwrap();
        let usb_address = usb.local_addr().unwrap().to_string();
        std::thread::spawn(move || {
            for stream in usb.incoming().flatten() {
                std::thread::spawn(move || list_no_devices(stream));
            }
        });
        let port = free_port();
        let mut command = Command::new(home.join("node_modules/.bin/appium"));
        command.args(["--address", "127.0.0.1", "--port", &port.to_string()]);
        command.env("APPIUM_HOME", &home).env("USBMUXD_SOCKET_ADDRESS", usb_address);
        let mut process = Process::start(command, tempfile::tempdir().unwrap());
        process.wait_until(|| status(port).contains(r#""ready":true"#));
        // From iOS 18, Appium would also look for a tunnel to the device.
        let attach = "udid=stand-in&platformVersion=17.5&skipLogCapture=true&webDriverAgentUrl";
        let device = format!("http://127.0.0.1:{port}?{attach}={}", agent.url());
        Some(Self { device, _process: process })
    }
}

impl Grid {
    /// A hub, and a relay node for each server.
    pub fn start(servers: &[String]) -> Option<Self> {
        Self::with_capability(servers, r#""appium:platformVersion": "17.5""#)
    }

    /// For servers that are `cydios serve`.
    pub fn headless(servers: &[String]) -> Option<Self> {
        Self::with_capability(servers, r#""cydios:headless": true"#)
    }

    fn with_capability(servers: &[String], capability: &str) -> Option<Self> {
        let jar = setting(SELENIUM_JAR)?;
        let bus = format!(
            "[events]\npublish = \"tcp://127.0.0.1:{}\"\nsubscribe = \"tcp://127.0.0.1:{}\"\n",
            free_port(),
            free_port()
        );
        let start = |role: &str, port: u16, settings: &str| {
            let folder = tempfile::tempdir().unwrap();
            let server = format!("[server]\nhost = \"127.0.0.1\"\nport = {port}\n");
            std::fs::write(folder.path().join("grid.toml"), format!("{server}{bus}{settings}"))
                .unwrap();
            let mut java = Command::new("java");
            java.args(["-XX:TieredStopAtLevel=1", "-Djava.net.preferIPv4Stack=true", "-jar"])
                .arg(&jar);
            java.args([role, "--config", "grid.toml"]);
            Process::start(java, folder)
        };
        let port = free_port();
        let mut hub = start(
            "hub",
            port,
            "[sessionqueue]\nsession-request-timeout = 60\n[distributor]\nhealthcheck-interval = 10\n",
        );
        hub.wait_until(|| status(port).contains("nodes"));
        let node = |server: &String| {
            let relay = format!(
                "[node]\ndetect-drivers = false\n[relay]\nurl = \"{server}\"\nstatus-endpoint = \"/status\"\n\
                 configs = [\"1\", '{{\"platformName\": \"iOS\", {capability}}}']\n"
            );
            start("node", free_port(), &relay)
        };
        let nodes = servers.iter().map(node).collect();
        let mut grid = Self { url: format!("http://127.0.0.1:{port}"), nodes, port, hub };
        grid.wait_for_nodes();
        Some(grid)
    }

    /// Until the hub knows which nodes are up. It sends sessions to a dead one until its next check.
    pub fn wait_for_nodes(&mut self) {
        self.hub.wait_until(|| status(self.port).matches("\"UP\"").count() == self.nodes.len());
    }
}

impl Process {
    fn start(mut command: Command, folder: TempDir) -> Self {
        let log = File::create(folder.path().join("log")).unwrap();
        command.current_dir(folder.path()).stdin(Stdio::null());
        let child = command.stdout(log.try_clone().unwrap()).stderr(log).spawn().unwrap();
        Self { child, folder }
    }

    fn wait_until(&mut self, is_ready: impl Fn() -> bool) {
        let deadline = Instant::now() + START_LIMIT;
        while !is_ready() {
            let is_starting = self.child.try_wait().unwrap().is_none() && Instant::now() < deadline;
            assert!(is_starting, "the server did not start");
            std::thread::sleep(Duration::from_millis(200));
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = (self.child.kill(), self.child.wait());
        if std::thread::panicking() {
            let log = std::fs::read_to_string(self.folder.path().join("log")).unwrap_or_default();
            log.lines()
                .rev()
                .take(40)
                .collect::<Vec<_>>()
                .iter()
                .rev()
                .for_each(|line| println!("{line:.300}"));
        }
    }
}

/// Answers as usbmuxd does until Appium hangs up, since a reset connection would end Appium. A
/// message is its length, version, type and tag, in four bytes each, and then a plist.
fn list_no_devices(mut stream: TcpStream) -> std::io::Result<()> {
    let reply = b"<?xml version=\"1.0\"?><plist><dict><key>DeviceList</key><array/></dict></plist>";
    loop {
        let mut header = [0; 16];
        stream.read_exact(&mut header)?;
        let length = u32::from_le_bytes(header[..4].try_into().unwrap()) as usize;
        stream.read_exact(&mut vec![0; length - header.len()])?;
        let length = ((header.len() + reply.len()) as u32).to_le_bytes();
        stream.write_all(&[&length, &header[4..], reply].concat())?;
    }
}

fn setting(name: &str) -> Option<PathBuf> {
    let path = std::env::var_os(name).map(PathBuf::from);
    if path.is_none() {
        // The test harness hides what `eprintln!` writes in a test that passes.
        let _ = writeln!(
            std::io::stderr(),
            "skipped: {name} is not set; scripts/test-servers runs this"
        );
    }
    path
}

fn free_port() -> u16 {
    TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port()
}

fn status(port: u16) -> String {
    let mut reply = String::new();
    if let Ok(mut stream) = TcpStream::connect(("127.0.0.1", port)) {
        stream.set_read_timeout(Some(Duration::from_secs(10))).unwrap();
        let _ = stream
            .write_all(b"GET /status HTTP/1.1\r\nHost: 127.0.0.1\r\nConnection: close\r\n\r\n");
        let _ = stream.read_to_string(&mut reply);
    }
    reply
}
