//! `cydios replay`.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::time::Instant;

use cydios_app::binary::Program;
use cydios_app::bundle::Bundle;
use cydios_device::BackEnd;
use cydios_plan::check;
use cydios_plan::plan::Document;
use cydios_report::run as report;
use cydios_run::driver::{Interrupt, RunOptions};
use cydios_run::events::{Cause, Event, Outcome, Problem, Run, Verdict};
use cydios_run::explore::{Guide, Search};
use cydios_run::replay::{
    Artifacts, Changes, Options, Replay, Selection, Shard, Snapshots, coverage,
};

use super::analysis::{AnalysisArguments, CatalogueArguments};
use super::devices::DeviceArguments;
use super::exit::{Exit, Failure};
use super::libraries::LibraryArguments;
use super::plan_inputs::{check_app, environment};
use super::report_files::{self, ReportFiles};
use super::{interrupt, output};

/// Runs a plan's tests against a build of the app
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// A .yaml or .cyd plan
    plan: PathBuf,
    /// An .ipa, .zip, .app or .xcarchive
    #[arg(long)]
    app: PathBuf,
    /// Record snapshots, mark what works as proven, and accept the detours of compiled tests
    #[arg(long)]
    update: bool,
    /// With --update: skip, on this kind of device, the generated tests that have never arrived
    #[arg(long, requires = "update")]
    skip_unreached: bool,
    /// Exit with 0 when a test arrives only by another path
    #[arg(long)]
    allow_detours: bool,
    /// Ignore the plan's `harmless`, so that every call that is not modelled counts
    #[arg(long)]
    strict: bool,
    /// Do not search for another route when no listed path arrives
    #[arg(long)]
    no_explore: bool,
    /// The most actions that such a search takes, for each test
    #[arg(long, value_name = "N", default_value_t = 500, conflicts_with = "no_explore")]
    explore_steps: u64,
    /// On a real device, let that search run, and press the controls that tests list
    #[arg(long)]
    allow_exploring: bool,
    /// Also let it tap what seems to delete, pay or sign out, there and on a Simulator
    #[arg(long, conflicts_with = "no_explore")]
    allow_destructive: bool,
    /// Run a test that does not pass up to N more times. A later pass is flagged as flaky
    #[arg(long, value_name = "N", default_value_t = 0)]
    retries: u8,
    /// Stop at the first test that fails
    #[arg(long)]
    fail_fast: bool,
    /// Keep the reports, and what --update would write, for `cydios accept`
    #[arg(long, value_name = "DIR")]
    artifacts: Option<PathBuf>,
    /// Do not analyse the app to count the screens and transitions that the run covered
    #[arg(long)]
    no_coverage: bool,
    /// Exit with 1 if less than this percentage of the app's screens showed
    #[arg(long, value_name = "PERCENT", value_parser = percentage)]
    #[arg(conflicts_with_all = ["no_coverage", "shard"])]
    min_screens: Option<f64>,
    #[command(flatten)]
    libraries: LibraryArguments,
    #[command(flatten)]
    catalogue: CatalogueArguments,
    #[command(flatten)]
    analysis: AnalysisArguments,
    /// Run the tests with this name, or that match this glob
    #[arg(
        long = "test",
        short = 't',
        value_name = "NAME",
        help_heading = "Filters",
        allow_hyphen_values = true
    )]
    names: Vec<String>,
    /// Run the tests with this tag
    #[arg(long = "tag", value_name = "TAG", help_heading = "Filters")]
    tags: Vec<String>,
    /// Leave out the tests with this tag
    #[arg(long = "exclude-tag", value_name = "TAG", help_heading = "Filters")]
    excluded_tags: Vec<String>,
    /// Run part I of N, from 1
    #[arg(long, value_name = "I/N", help_heading = "Filters")]
    shard: Option<Shard>,
    /// Tests at once on each device [default: the number of cores for headless, else 1]
    #[arg(long, short = 'j', value_name = "N", help_heading = "Devices")]
    jobs: Option<NonZeroUsize>,
    #[command(flatten)]
    devices: DeviceArguments,
    #[command(flatten)]
    reports: ReportFiles,
}

const EXAMPLES: &str = "\
Examples:
  cydios replay plan.yaml --app Shop.ipa --update --skip-unreached
  cydios replay plan.yaml --app Shop.ipa --junit results.xml --artifacts ui-artifacts";

pub fn run(arguments: &Arguments) -> Result<Exit, Failure> {
    let started = Instant::now();
    let reports = arguments.prepare_reports()?;
    arguments.catalogue.read()?.put_in_use();
    let document = Document::open(&arguments.plan)?;
    let app = Bundle::open(&arguments.app)?;
    check_app(&document, &app)?;
    let tests = arguments.selection().apply(document.plan()).map_err(Failure::bad_input)?;
    for finding in check::lint(&document, &[], true) {
        let (plan, line) = (document.name(), document.line(finding.span));
        output::warn(&format!("{plan}:{line}: {}", finding.message));
    }
    let lightened = arguments.libraries.lighten(&app, &document)?;
    let slots = arguments.devices.slots(&app, &lightened.app, arguments.jobs)?;
    let may_explore = arguments.allow_exploring || arguments.allow_destructive;
    let options = Options {
        update: arguments.update,
        strict: arguments.strict,
        skip_unreached: arguments.skip_unreached,
        retries: arguments.retries.into(),
        search: (!arguments.no_explore).then(|| Search {
            steps: arguments.explore_steps,
            allow_destructive: arguments.allow_destructive,
            ..Search::default()
        }),
        spares_real_devices: !may_explore && arguments.devices.has_real_device(&app),
        run_options: RunOptions {
            pictures: reports.iter().any(|files| files.html.is_some()),
            interrupt: interrupt::listen()?,
        },
    };
    let (snapshots, environment) = (Snapshots::of(&arguments.plan), environment(&document, &app));
    let folder = arguments.plan.parent().unwrap_or(Path::new(""));
    let replay =
        Replay::new(&document, folder, &snapshots, &tests, &environment, &slots, &options)?;

    let mut run = Run::new(document.name().to_owned(), app.info().identifier.clone());
    run.min_screens = arguments.min_screens;
    if slots.iter().any(|slot| slot.back_end == BackEnd::Headless) {
        run.stand_ins = lightened.stand_ins;
    }
    // The model guides and counts, and decides nothing, so a run can do without it.
    let analysed = OnceLock::new();
    let model = || analysed.get_or_init(|| arguments.analysis.model_of(&app).ok()).as_ref();
    let guide = || {
        model().map_or_else(Guide::default, |model| {
            Guide::new(model, Program::load(&app).ok().as_ref())
        })
    };
    let (obstacle, printed) =
        arguments.watch(&replay, tests.len(), &guide, &options.run_options.interrupt, &mut run);
    replay.add_patches(&mut run);
    run.interrupted = options.run_options.interrupt.is_raised();
    if !arguments.no_coverage && !run.interrupted && run.actions() > 0 {
        run.coverage = model().map(|model| coverage(model, &run.visited()));
    }
    run.duration = started.elapsed();

    let allow_detours = arguments.allow_detours;
    let has_run = obstacle.is_none() || run.tests.iter().any(|test| test.device.is_some());
    // The files are written whatever became of the terminal.
    let printed =
        printed.and_then(|()| if has_run { output::print(&report::summary(&run)) } else { Ok(()) });
    let junit = || report::junit(&run, allow_detours);
    let write =
        |files: &ReportFiles| files.write(&|| report::json(&run), &junit, &|| report::html(&run));
    let written = reports.iter().map(write).fold(Ok(()), Result::and);
    arguments.keep_changes(&run, &document).and(written).and(printed)?;
    exit(run.verdict(allow_detours), obstacle)
}

impl Arguments {
    fn selection(&self) -> Selection {
        Selection {
            names: self.names.clone(),
            tags: self.tags.clone(),
            excluded_tags: self.excluded_tags.clone(),
            shard: self.shard,
        }
    }

    /// Those that were asked for, and those among the artifacts, with nothing left of an earlier
    /// run's. This comes before all that can fail.
    fn prepare_reports(&self) -> Result<Vec<ReportFiles>, Failure> {
        let inputs = [&*self.plan, &self.app];
        self.reports.prepare(&inputs)?;
        let stem = Artifacts::stem(&self.plan, self.shard);
        let mut reports = vec![self.reports.clone()];
        if let Some(folder) = &self.artifacts {
            Artifacts::check_room(folder, &self.plan, self.shard)?;
            let file = |extension| Some(folder.join(format!("{stem}.report.{extension}")));
            let kept = ReportFiles { json: file("json"), junit: file("xml"), html: file("html") };
            kept.prepare(&inputs)?;
            Artifacts::paths(folder, &stem)
                .iter()
                .try_for_each(|path| report_files::clear(path))?;
            reports.push(kept);
        }
        Ok(reports)
    }

    /// Prints each test as it ends. Returns what kept any test from running, and how printing went.
    fn watch(
        &self,
        replay: &Replay,
        count: usize,
        guide: &(dyn Fn() -> Guide + Sync),
        interrupt: &Interrupt,
        run: &mut Run,
    ) -> (Option<Box<Problem>>, Result<(), Failure>) {
        let progress = report::Progress::new(count as u64);
        let mut printed = Ok(());
        let obstacle = replay.run(guide, &mut |mut event| {
            progress.hear(&event);
            if let Event::TestFinished { record, .. } = &mut event {
                if self.fail_fast && record.fails_the_run(self.allow_detours) {
                    interrupt.raise();
                }
                if record.flaky || !matches!(record.outcome, Outcome::Passed | Outcome::Skipped) {
                    record.rerun = self.rerun(&record.name);
                }
                if printed.is_ok()
                    && (record.device.is_some() || record.outcome == Outcome::Skipped)
                {
                    printed = progress.beside(|| output::print(&report::test_line(record)));
                }
            }
            run.record(event);
        });
        (obstacle, printed)
    }

    fn rerun(&self, test: &str) -> Option<String> {
        let (plan, app) = (self.plan.to_string_lossy(), self.app.to_string_lossy());
        let devices = self.devices.words();
        let words = ["cydios", "replay", &plan, "--app", &app, "--test", test].into_iter();
        let words = words.chain(devices.iter().map(String::as_str));
        let catalogues = self.catalogue.words();
        let words = words.chain(catalogues.iter().map(String::as_str));
        let flags = [
            self.no_explore.then_some("--no-explore"),
            self.strict.then_some("--strict"),
            self.allow_exploring.then_some("--allow-exploring"),
            self.libraries.allow_missing_libraries.then_some("--allow-missing-libraries"),
        ];
        shlex::try_join(words.chain(flags.into_iter().flatten())).ok()
    }

    fn keep_changes(&self, run: &Run, document: &Document) -> Result<(), Failure> {
        let changes = Changes::of(run);
        if let Some(folder) = &self.artifacts {
            let artifacts = Artifacts::new(run.plan.clone(), run.app.clone(), changes.clone());
            artifacts.write(folder, &Artifacts::stem(&self.plan, self.shard), document)?;
        }
        if self.update && run.tests.iter().any(|test| test.device.is_some()) {
            output::print(&report::written(&changes.write(&self.plan)?, &self.plan))?;
        }
        Ok(())
    }
}

fn percentage(text: &str) -> Result<f64, &'static str> {
    let number = text.trim_end_matches('%').parse().ok();
    number.filter(|number| (0.0..=100.0).contains(number)).ok_or("expected a number from 0 to 100")
}

fn exit(verdict: Verdict, obstacle: Option<Box<Problem>>) -> Result<Exit, Failure> {
    match (verdict, obstacle) {
        (_, Some(problem)) if problem.cause == Cause::Misconfigured => {
            Err(Failure::bad_input(problem.message))
        }
        (Verdict::Red, obstacle) => {
            obstacle.iter().for_each(|problem| output::warn(&problem.message));
            Ok(Exit::Failed)
        }
        (_, Some(problem)) => Err(Failure::inconclusive(problem.message)),
        (Verdict::Open, None) => Ok(Exit::Inconclusive),
        (Verdict::Green, None) => Ok(Exit::Success),
    }
}
