//! A WebDriverAgent that notes each request, and can be told to fail.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;
use std::sync::mpsc::{Sender, channel};
use std::sync::{Arc, Mutex};

use super::http::{Reply, Request, Server};
use super::mac::Mac;
use super::phone::Phone;
use super::routes::Routes;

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

impl Agent {
    pub fn start(kind: Kind, phone: impl FnOnce() -> Phone + Send + 'static) -> Self {
        let (jobs, queue) = channel::<Job>();
        let thread = std::thread::Builder::new().stack_size(256 << 20);
        let serve = move || {
            let mut phone = phone();
            let (Kind::Simulator(mac) | Kind::Device(mac)) = &kind;
            phone.mac = mac.clone();
            let mut routes = Routes::new(phone, matches!(kind, Kind::Simulator(_)));
            queue.into_iter().for_each(|job| job(&mut routes));
        };
        thread.spawn(serve).unwrap();
        let shared = Arc::<Mutex<Shared>>::default();
        let (noted, sender) = (shared.clone(), jobs.clone());
        let server = Server::start(move |request| {
            let fault = noted.lock().unwrap().note(&request);
            let answer = move |routes: &mut Routes| {
                routes.answer(&request).map_or_else(|refusal| refusal, Reply::value)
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
        self.commands().iter().filter(|sent| *sent == command).count()
    }
}

impl Shared {
    fn note(&mut self, request: &Request) -> Option<Fault> {
        self.requests.push(request.clone());
        let command = request.command();
        let count = self.requests.iter().filter(|request| request.command() == command).count();
        self.faults.as_mut()?(request, count)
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
