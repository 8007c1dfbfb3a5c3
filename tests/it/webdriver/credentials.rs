//! A device cloud: TLS, a base path, and credentials that are sent but never printed.

use std::process::Command;
use std::sync::{Arc, Mutex};

use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, PrivateKeyDer};
use serde_json::json;

use super::stand_in::{Reply, Request, Server};
use super::toy_run::ToyRun;

/// Refuses each session, quoting all that it was sent.
fn tattler(seen: Arc<Mutex<Vec<Request>>>) -> impl Fn(Request) -> Reply + Send + Sync {
    move |request| {
        seen.lock().unwrap().push(request.clone());
        if request.method == "GET" {
            return Reply::value(json!({ "ready": true }));
        }
        let options = &request.body["capabilities"]["alwaysMatch"]["cloud:options"];
        let all =
            format!("{} {options} {} p@ssw0rd", request.path, request.headers["authorization"]);
        Reply::error(500, "session not created", &all)
    }
}

#[test]
fn credentials_reach_the_server_and_no_output() {
    let (run, seen) = (ToyRun::new("iPhoneOS"), Arc::default());
    let cloud = Server::start(tattler(Arc::clone(&seen)));
    let url =
        format!("http://ann-user:p%40ssw0rd@127.0.0.1:{}/0123456789abcdef/wd/hub", cloud.port);
    let flags = r#"--artifacts kept --capability cloud:options={"accessKey":"k3y-k3y"} --capability app=cloud://shop"#;
    let output = run.replay(&url, flags).run();
    output.exits(3).complains("session not created");

    let session = seen.lock().unwrap().last().unwrap().clone();
    assert_eq!(session.path, "/0123456789abcdef/wd/hub/session");
    assert_eq!(session.headers["authorization"], "Basic YW5uLXVzZXI6cEBzc3cwcmQ=");
    let asked = &session.body["capabilities"]["alwaysMatch"];
    assert_eq!(
        (&asked["cloud:options"]["accessKey"], &asked["appium:app"]),
        (&json!("k3y-k3y"), &json!("cloud://shop"))
    );

    let doctor = run.command(&format!("doctor --app Toy.app --device {url}")).run();
    let files = std::fs::read_dir(run.path("kept")).unwrap();
    let files = files.map(|file| std::fs::read_to_string(file.unwrap().path()).unwrap());
    for text in files.chain([output.stdout, output.stderr, doctor.stdout, doctor.stderr]) {
        for secret in ["ann-user", "ssw0rd", "YW5u", "k3y-k3y", "0123456789abcdef"] {
            assert!(!text.contains(secret), "{secret} is in:\n{text}");
        }
    }
}

#[test]
fn wrong_credentials_are_bad_input() {
    let cloud = Server::start(|_| Reply::Raw("HTTP/1.1 401 Unauthorized\r\n\r\n".into()));
    ToyRun::new("iPhoneOS")
        .replay(&cloud.url(), "")
        .run()
        .exits(2)
        .complains("https://USER:KEY@host");
}

/// Elsewhere the trusted certificates are not a file that a test can name.
#[cfg(target_os = "linux")]
#[test]
fn tls_needs_a_trusted_certificate() {
    let run = ToyRun::new("iPhoneOS");
    let request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test -days 1 \
        -addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=critical,CA:FALSE";
    for name in ["ours", "theirs"] {
        let files = format!("-keyout {name}.key -out {name}.pem");
        let words = request.split_whitespace().chain(files.split(' '));
        let made = Command::new("openssl").args(words).current_dir(run.path("")).output();
        assert!(made.expect("openssl is installed").status.success());
    }
    let chain = vec![CertificateDer::from_pem_file(run.path("ours.pem")).unwrap()];
    let key = PrivateKeyDer::from_pem_file(run.path("ours.key")).unwrap();
    #[expect(deprecated, reason = "it takes the same provider as the client")]
    let tls = rustls::ServerConfig::builder().with_no_client_auth().with_single_cert(chain, key);
    let cloud = Server::start_with_tls(tls.unwrap(), |_| Reply::value(json!({ "nodes": [] })));
    let doctor = |trusted: &str| {
        let doctor = run.command(&format!("doctor --device https://127.0.0.1:{}", cloud.port));
        doctor.env("SSL_CERT_FILE", trusted).env("SSL_CERT_DIR", "").run()
    };
    doctor("ours.pem").exits(0).prints("Selenium Grid");
    doctor("theirs.pem").exits(1).prints("invalid peer certificate");
}
