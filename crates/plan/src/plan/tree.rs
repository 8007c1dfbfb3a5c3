//! A plan's syntax tree, which both notations share.

use cydios_core::ui::{Locator, ScreenId, Signature};

use super::settings::Settings;
use super::span::{Span, Spanned};
use super::step::Step;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Plan {
    /// The bundle identifier of the app that it is for.
    pub app: Option<Spanned<String>>,
    /// Other plans, whose settings, flows and screens hold here too.
    pub include: Vec<Spanned<String>>,
    pub compile: CompileOptions,
    pub settings: Settings,
    /// The embedded libraries that the headless device replaces with inert stand-ins.
    pub without: Vec<Spanned<String>>,
    /// Widgets that exploration keeps off, and that `compile` lists under no test's `controls`.
    pub avoid: Vec<Locator>,
    pub flows: Vec<Flow>,
    pub screens: Vec<ScreenRule>,
    pub tests: Vec<Test>,
}

/// What `compile` was asked for, so that the next run does the same.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct CompileOptions {
    /// Screens, globs, `privacy` or `privacy:CATEGORY`. Every screen, if empty.
    pub targets: Vec<Spanned<String>>,
    /// Screens and globs that get no test.
    pub exclude: Vec<Spanned<String>>,
    /// The most paths for one test.
    pub paths: Option<usize>,
    pub cover: Cover,
    /// Whether each screen's test lists its controls.
    pub controls: bool,
    /// Whether the app was analysed with simulated execution.
    pub simulated: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Cover {
    #[default]
    Screens,
    Transitions,
}

/// Named steps. In a plan that was read, every flow that is named exists, and none runs itself.
#[derive(Clone, Debug, PartialEq)]
pub struct Flow {
    pub name: Spanned<String>,
    pub steps: Vec<Step>,
}

/// What holds for one screen, in every test and in exploration.
#[derive(Clone, Debug, PartialEq)]
pub struct ScreenRule {
    pub id: Spanned<ScreenId>,
    /// Done whenever the screen shows, before the next step that acts on it.
    pub inputs: Vec<Step>,
    /// Flows that run after launch, before any path through this screen.
    pub requires: Vec<Spanned<String>>,
    pub signature: Option<Signature>,
    /// It has no controller of its own, so every device knows it by its signature.
    pub swiftui: bool,
    /// The hash of the compiled signature. While it matches, the signature follows the app.
    pub generated: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Test {
    /// No other test in the plan has it.
    pub name: Spanned<String>,
    /// The screen that every path must end on.
    pub target: Option<Spanned<ScreenId>>,
    /// What a compiled test is for, where that is more than its target: a transition, or
    /// `privacy:CATEGORY`.
    pub covers: Option<String>,
    /// The hash of the compiled paths and controls. While it matches, they follow the app.
    pub generated: Option<String>,
    pub settings: Settings,
    /// A CSV file, for each of whose rows it runs.
    pub table: Option<Spanned<String>>,
    /// More such rows, as variables and their values.
    pub rows: Vec<Vec<(String, String)>>,
    /// The listed paths, shortest first, and then those that exploration found. With none, only
    /// exploration can reach the target.
    pub paths: Vec<Path>,
    /// Run after whichever path arrived.
    pub then: Vec<Step>,
    /// Taps, each made after an arrival of its own. One that is `optional` has yet to be seen
    /// working, and is held only to not crashing the app.
    pub controls: Vec<Step>,
    pub span: Span,
}

/// One way from launch to a test's target. With no steps, the target shows at launch.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Path {
    pub steps: Vec<Step>,
    /// It arrived in a run that was accepted. At most one path of a test is proven.
    pub proven: bool,
    /// Exploration found it.
    pub found: bool,
    pub span: Span,
}

impl Plan {
    pub fn screen(&self, id: &ScreenId) -> Option<&ScreenRule> {
        self.screens.iter().find(|rule| rule.id.value == *id)
    }

    /// Every step that is written, wherever it stands.
    pub fn steps(&self) -> impl Iterator<Item = &Step> {
        let flows = self.flows.iter().flat_map(|flow| &flow.steps);
        let inputs = self.screens.iter().flat_map(|rule| &rule.inputs);
        flows.chain(inputs).chain(self.tests.iter().flat_map(Test::steps))
    }

    pub fn steps_mut(&mut self) -> impl Iterator<Item = &mut Step> {
        let flows = self.flows.iter_mut().flat_map(|flow| &mut flow.steps);
        let inputs = self.screens.iter_mut().flat_map(|rule| &mut rule.inputs);
        flows.chain(inputs).chain(self.tests.iter_mut().flat_map(Test::steps_mut))
    }

    /// Every place that names a screen.
    pub fn screens_named(&self) -> impl Iterator<Item = &Spanned<ScreenId>> {
        let targets = self.tests.iter().filter_map(|test| test.target.as_ref());
        let ruled = self.screens.iter().map(|rule| &rule.id);
        ruled.chain(targets).chain(self.steps().flat_map(Step::screens))
    }
}

impl ScreenRule {
    pub fn new(id: ScreenId) -> Self {
        Self {
            id: id.into(),
            inputs: Vec::new(),
            requires: Vec::new(),
            signature: None,
            swiftui: false,
            generated: None,
        }
    }
}

impl Test {
    /// Says that the test is there to show that its steps do not crash the app.
    pub const CRASH_TAG: &str = "crash";

    /// Those that lead to its target and check it, which its controls do not.
    pub fn steps(&self) -> impl Iterator<Item = &Step> {
        self.paths.iter().flat_map(|path| &path.steps).chain(&self.then)
    }

    /// With its controls, which a change such as a screen's new name must reach too.
    pub fn steps_mut(&mut self) -> impl Iterator<Item = &mut Step> {
        let paths = self.paths.iter_mut().flat_map(|path| &mut path.steps);
        paths.chain(&mut self.then).chain(&mut self.controls)
    }

    /// The paths that the compiler or a person wrote.
    pub fn listed_paths(&self) -> impl Iterator<Item = &Path> {
        self.paths.iter().filter(|path| !path.found)
    }
}

impl Path {
    pub fn new(steps: Vec<Step>) -> Self {
        Self { steps, ..Self::default() }
    }
}
