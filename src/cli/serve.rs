//! `cydios serve`.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::path::{Path, PathBuf};
use std::time::Duration;

use cydios_app::bundle::Bundle;
use cydios_device::Launch;
use cydios_device::serve::{App, Listener, Options};
use cydios_device::webdriver::AppBuild;
use cydios_plan::plan::Document;
use cydios_run::driver::Script;

use super::exit::{Exit, Failure};
use super::libraries::LibraryArguments;
use super::{devices, output, plan_inputs};

/// Runs Appium suites on the headless device, as a WebDriver server that speaks XCUITest's dialect
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// The only apps that sessions may open: each an .ipa, .zip, .app or .xcarchive
    #[arg(value_name = "APP", required = true)]
    apps: Vec<PathBuf>,
    /// 0 takes any free port
    #[arg(long, value_name = "N", default_value_t = 4723)]
    port: u16,
    /// The address to listen on. Any but loopback needs a token
    #[arg(long, value_name = "IP", default_value_t = Ipv4Addr::LOCALHOST.into())]
    address: IpAddr,
    /// What clients must give, as the password in the URL or as a bearer token
    #[arg(long, env = "CYDIOS_TOKEN", hide_env_values = true)]
    token: Option<String>,
    /// Launch with this plan's stubs, arguments and environment, and `without` its libraries
    #[arg(long, value_name = "PLAN")]
    plan: Option<PathBuf>,
    /// Sessions at once. Each has an emulator of its own
    #[arg(long, value_name = "N", default_value_t = 16, value_parser = clap::value_parser!(u16).range(1..=256))]
    max_sessions: u16,
    /// End a session that is silent for this long, even if its newCommandTimeout is longer
    #[arg(long, value_name = "SECONDS", default_value_t = 3600, value_parser = clap::value_parser!(u64).range(1..))]
    idle_timeout: u64,
    #[command(flatten)]
    libraries: LibraryArguments,
}

const EXAMPLES: &str = "\
Example:
  cydios serve Shop.ipa --port 4723";

/// Too many to guess over a network.
const SHORTEST_TOKEN: usize = 16;

pub fn run(arguments: &Arguments) -> Result<Exit, Failure> {
    if arguments.token.as_ref().is_some_and(|token| token.len() < SHORTEST_TOKEN) {
        return Err(Failure::bad_input(format!(
            "a token needs at least {SHORTEST_TOKEN} characters; make one with `openssl rand -hex 16`"
        )));
    }
    let plan = arguments.plan.as_deref().map(Document::open).transpose()?;
    let apps = arguments
        .apps
        .iter()
        .map(|path| open(path, arguments, plan.as_ref()))
        .collect::<Result<_, _>>()?;
    let address = SocketAddr::new(arguments.address, arguments.port);
    let options = Options {
        address,
        token: arguments.token.clone(),
        max_sessions: arguments.max_sessions.into(),
        longest_idle: Duration::from_secs(arguments.idle_timeout),
    };
    let listener = Listener::bind(options, apps)
        .map_err(|cause| Failure::bad_input(format!("cannot listen on {address}: {cause}")))?;
    output::print(&format!("Listening on http://{}\n", listener.address()?))?;
    listener.serve()?;
    Ok(Exit::Success)
}

fn open(path: &Path, arguments: &Arguments, plan: Option<&Document>) -> Result<App, Failure> {
    let bundle = Bundle::open(path)?;
    let (to_run, launch) = match (plan, &arguments.plan) {
        (Some(document), Some(file)) => {
            plan_inputs::check_app(document, &bundle)?;
            let environment = plan_inputs::environment(document, &bundle);
            let folder = file.parent().unwrap_or(Path::new(""));
            let script =
                Script::new(document, document.whole().settings.clone(), folder, &environment)?;
            (arguments.libraries.lighten(&bundle, document)?.app, script.launch().clone())
        }
        _ => {
            arguments.libraries.require(&bundle)?;
            (bundle.clone(), Launch::default())
        }
    };
    let open = devices::headless(&to_run).open;
    // An app that the device refuses is better heard of now than from a suite.
    open().map_err(|refusal| Failure::inconclusive(refusal.to_string()))?;
    Ok(App { path: path.canonicalize()?, build: AppBuild::new(bundle), launch, open })
}
