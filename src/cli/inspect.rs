//! `cydios inspect`.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::time::Duration;

use cydios_app::bundle::Bundle;
use cydios_core::ui::{ScreenId, nearest};
use cydios_plan::plan::{Document, Notation, Span, Spanned, Step, Test};
use cydios_report::outline;
use cydios_run::driver::{Driver, RunOptions, Script};
use cydios_run::events::Cause;

use super::devices::DeviceArguments;
use super::exit::{Exit, Failure};
use super::libraries::LibraryArguments;
use super::plan_inputs::{check_app, environment};
use super::{interrupt, output};

/// Prints the running app's screen, with a working locator for each widget
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// An .ipa, .zip, .app or .xcarchive
    app: PathBuf,
    /// Launch with this plan's settings, inputs and flows
    #[arg(long)]
    plan: Option<PathBuf>,
    /// Run this test of the plan first
    #[arg(long, short, value_name = "NAME", requires = "plan", allow_hyphen_values = true)]
    test: Option<String>,
    /// Stop before the step on this line of the plan
    #[arg(long, value_name = "LINE", requires = "plan")]
    until: Option<usize>,
    /// Then take this step, written as in the DSL. Give it several times for several steps
    #[arg(long = "step", value_name = "STEP")]
    steps: Vec<String>,
    /// How to write it
    #[arg(long, default_value = "text")]
    format: Format,
    #[command(flatten)]
    libraries: LibraryArguments,
    #[command(flatten)]
    devices: DeviceArguments,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Text,
    Json,
}

const EXAMPLES: &str = "\
Examples:
  cydios inspect Shop.ipa --step 'tap \"Cart\"'
  cydios inspect Shop.ipa --plan plan.yaml --test Checkout --until 42";

/// For the screen to stop changing.
const PATIENCE: Duration = Duration::from_secs(3);

/// As much of a test as is to be run.
#[derive(Default)]
struct Course<'a> {
    path: &'a [Step],
    /// If the whole path is taken.
    target: Option<&'a Spanned<ScreenId>>,
    then: Vec<Step>,
}

pub fn run(arguments: &Arguments) -> Result<Exit, Failure> {
    let document = match &arguments.plan {
        Some(path) => Document::open(path)?,
        None => Document::parse("plan.yaml", String::new(), Notation::Yaml)?,
    };
    let app = Bundle::open(&arguments.app)?;
    check_app(&document, &app)?;
    let test = arguments.test(&document)?;
    let mut course =
        test.map(|test| course(test, &document, arguments.until)).transpose()?.unwrap_or_default();
    course.then.extend(parse_steps(&arguments.steps, &document)?);

    let settings = &document.whole().settings;
    let settings = test.map_or_else(|| settings.clone(), |test| settings.overlaid(&test.settings));
    let folder = arguments.plan.as_deref().and_then(Path::parent).unwrap_or(Path::new(""));
    let environment = environment(&document, &app);
    let script = Script::new(&document, settings, folder, &environment)?;
    let lightened = arguments.libraries.lighten(&app, &document)?;
    let slots = arguments.devices.slots(&app, &lightened.app, Some(NonZeroUsize::MIN))?;
    let [slot] = &slots[..] else { return Err(Failure::bad_input("give one --device")) };
    let options = RunOptions { interrupt: interrupt::listen()?, ..RunOptions::default() };
    let looked = slot.with_device(|device| {
        let mut driver = Driver::new(device, &script, &options);
        let went =
            driver.follow(course.path, course.target).and_then(|()| driver.run(&course.then));
        (went.and_then(|()| driver.settle(PATIENCE)), driver.outline())
    });
    let (went, screen) = looked.unwrap_or_else(|error| (Err(error.into()), Default::default()));

    if went.is_ok() || !screen.widgets.is_empty() {
        output::print(&match arguments.format {
            Format::Text => outline::text(&screen),
            Format::Json => outline::json(&screen),
        })?;
    }
    let Err(problem) = went else { return Ok(Exit::Success) };
    let step = problem.step.as_ref().map(|step| format!("{step}: ")).unwrap_or_default();
    let message = format!("{step}{}", problem.message);
    Err(match problem.cause {
        Cause::Misconfigured => Failure::bad_input(message),
        _ if problem.is_conclusive() => Failure::failed(message),
        _ => Failure::inconclusive(message),
    })
}

impl Arguments {
    /// The one that is named, or else the one that has the line.
    fn test<'a>(&self, document: &'a Document) -> Result<Option<&'a Test>, Failure> {
        let tests = &document.whole().tests;
        let found = match (&self.test, self.until) {
            (None, None) => return Ok(None),
            (Some(name), _) => {
                tests.iter().find(|test| test.name.value == *name).ok_or_else(|| {
                    let meant = nearest(name, tests.iter().map(|test| test.name.as_str()));
                    let hint = meant
                        .map(|meant| format!("; did you mean \"{meant}\"?"))
                        .unwrap_or_default();
                    format!("{} has no test called \"{name}\"{hint}", document.name())
                })
            }
            (None, Some(line)) => (tests.iter().rfind(|test| document.line(test.span) <= line))
                .ok_or_else(|| format!("line {line} of {} is in no test", document.name())),
        };
        found.map(Some).map_err(Failure::bad_input)
    }
}

/// Along the path that has the line, or else the one that a replay would try first.
fn course<'a>(
    test: &'a Test,
    document: &Document,
    until: Option<usize>,
) -> Result<Course<'a>, Failure> {
    let usual =
        test.paths.iter().min_by_key(|path| !path.proven).map_or(&[][..], |path| &path.steps);
    let whole =
        |then: &[Step]| Course { path: usual, target: test.target.as_ref(), then: then.to_vec() };
    let Some(line) = until else { return Ok(whole(&test.then)) };
    let before = |steps: &'a [Step]| {
        steps.iter().position(|step| document.line(step.span) == line).map(|end| &steps[..end])
    };
    let on_a_path = test.paths.iter().find_map(|path| before(&path.steps));
    let course = on_a_path.map(|path| Course { path, ..Course::default() });
    course.or_else(|| before(&test.then).map(whole)).ok_or_else(|| {
        let lines: Vec<_> = test.steps().map(|step| document.line(step.span).to_string()).collect();
        Failure::bad_input(format!(
            "no step of \"{}\" starts on line {line}; its steps are on lines {}",
            *test.name,
            lines.join(", ")
        ))
    })
}

/// They are read as a test of the plan, so that they can run its flows.
fn parse_steps(written: &[String], document: &Document) -> Result<Vec<Step>, Failure> {
    if written.is_empty() {
        return Ok(Vec::new());
    }
    let flows = document
        .whole()
        .flows
        .iter()
        .map(|flow| format!("flow {:?} {{ back }}\n", flow.name.value));
    let text =
        format!("test \"steps\" {{\n{}\n}}\n{}", written.join("\n"), flows.collect::<String>());
    let parsed = Document::parse("--step", text, Notation::Dsl)?;
    let steps = parsed.plan().tests.iter().flat_map(Test::steps);
    Ok(steps.map(|step| Step { span: Span::default(), ..step.clone() }).collect())
}
