//! Mistakes that lie between the parts of a plan, and would stop it from running.

use rustc_hash::{FxHashMap, FxHashSet};

use super::diagnostic::Diagnostic;
use super::limits;
use super::span::Spanned;
use super::step::{Action, Step};
use super::tree::{Flow, Plan};

/// Each unknown name is compared with this many flows.
const MAX_SUGGESTED: usize = 500;

pub fn validate(plan: &Plan) -> Vec<Diagnostic> {
    let mut flows = Flows {
        by_name: plan.flows.iter().map(|flow| (flow.name.as_str(), flow)).collect(),
        lengths: FxHashMap::default(),
        running: Vec::new(),
        mistakes: Vec::new(),
    };
    for flow in &plan.flows {
        flows.measure(&flow.name);
    }
    let unknown = plan.flow_uses().filter(|name| !flows.by_name.contains_key(name.as_str()));
    let unknown = unknown.map(|name| {
        Diagnostic::error(name.span, format!("unknown flow `{}`", name.value))
            .suggest(name, plan.flows.iter().take(MAX_SUGGESTED).map(|flow| flow.name.as_str()))
            .help("define it as one of the plan's flows")
    });
    let mut mistakes: Vec<_> = unknown.take(limits::MISTAKES).collect();
    mistakes.append(&mut flows.mistakes);

    let mut names = FxHashSet::default();
    for test in &plan.tests {
        if !names.insert(test.name.as_str()) {
            let message = format!("two tests are named `{}`", test.name.value);
            let mistake = Diagnostic::error(test.name.span, message);
            mistakes.push(mistake.help("reports and filters go by name, so rename one"));
        }
        if let Some(second) = test.paths.iter().filter(|path| path.proven).nth(1) {
            let mistake = Diagnostic::error(second.span, "a test has only one proven path");
            mistakes.push(mistake.help("remove `proven` from the others"));
        }
    }
    mistakes
}

impl Plan {
    /// Every place that names a flow to run it.
    pub fn flow_uses(&self) -> impl Iterator<Item = &Spanned<String>> {
        let settings = self.tests.iter().map(|test| &test.settings).chain([&self.settings]);
        let required = self.screens.iter().flat_map(|rule| &rule.requires);
        let run = self.steps().filter_map(flow_of);
        settings.flat_map(|settings| &settings.setup).chain(required).chain(run)
    }
}

struct Flows<'a> {
    by_name: FxHashMap<&'a str, &'a Flow>,
    lengths: FxHashMap<&'a str, Length>,
    running: Vec<&'a str>,
    mistakes: Vec<Diagnostic>,
}

/// Of a flow with all that it runs. One that is in error has none, so it is reported once.
#[derive(Clone, Copy, Default)]
struct Length {
    steps: usize,
    depth: usize,
}

impl<'a> Flows<'a> {
    fn measure(&mut self, name: &'a Spanned<String>) -> Length {
        if let Some(length) = self.lengths.get(name.as_str()) {
            return *length;
        }
        let flow = self.by_name.get(name.as_str()).copied();
        let Some(flow) = flow.filter(|_| self.mistakes.len() < limits::MISTAKES) else {
            return Length::default();
        };
        if let Some(first) = self.running.iter().position(|running| *running == name.value) {
            let circle = [&self.running[first..], &[name.as_str()]].concat().join(" -> ");
            return self.fail(name, format!("flows run each other for ever: {circle}"));
        }
        let too_deep = || format!("flows run one another more than {} deep", limits::FLOW_DEPTH);
        if self.running.len() >= limits::FLOW_DEPTH {
            return self.fail(name, too_deep());
        }
        self.running.push(name);
        let mut length = Length { steps: flow.steps.len(), depth: 1 };
        for step in &flow.steps {
            let Some(inner) = flow_of(step) else { continue };
            let inner = self.measure(inner);
            length.steps += inner.steps * step.repeat.unwrap_or(1);
            length.depth = length.depth.max(inner.depth + 1);
        }
        self.running.pop();
        if length.depth > limits::FLOW_DEPTH {
            length = self.fail(&flow.name, too_deep());
        } else if length.steps > limits::FLOW_STEPS {
            let message = format!("this flow runs more than {} steps", limits::FLOW_STEPS);
            length = self.fail(&flow.name, message);
        }
        self.lengths.insert(name, length);
        length
    }

    fn fail(&mut self, name: &Spanned<String>, message: String) -> Length {
        self.mistakes.push(Diagnostic::error(name.span, message).help("remove a `run` step"));
        Length::default()
    }
}

fn flow_of(step: &Step) -> Option<&Spanned<String>> {
    match &step.action {
        Action::Run(flow) => Some(flow),
        _ => None,
    }
}
