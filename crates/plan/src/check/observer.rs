//! The parts of a plan that WebDriver alone cannot run.

use cydios_core::ui::{Locator, ScreenId};
use rustc_hash::FxHashSet;

use crate::plan::{Action, Diagnostic, Plan, Severity, Span};

/// One note for each step, mask or target that needs code inside the app, in the plan's order.
pub fn needs_observer(plan: &Plan) -> Vec<Diagnostic> {
    let signed = plan.screens.iter().filter(|rule| rule.signature.is_some());
    let signed: FxHashSet<&ScreenId> = signed.map(|rule| &rule.id.value).collect();
    let unsigned = |id: &ScreenId| (!signed.contains(id)).then(|| format!("{id} has no signature"));
    let mut notes = Vec::new();
    let mut note = |span: Span, subject: &dyn Fn() -> String, reasons: Vec<String>| {
        if !reasons.is_empty() {
            let message = format!("{}: {}", subject(), reasons.join("; "));
            notes.push(Diagnostic::new(Severity::Note, span, message));
        }
    };
    for step in plan.steps() {
        let masks = match &step.action {
            Action::Snapshot { masks, .. } => &masks[..],
            _ => &[],
        };
        let keys =
            unseen(step.action.locator().into_iter().chain(step.when.as_deref()).chain(masks));
        let screen = step.destination().and_then(|id| unsigned(id));
        note(step.span, &|| step.to_string(), keys.into_iter().chain(screen).collect());
    }
    for test in &plan.tests {
        let settings = plan.settings.overlaid(&test.settings);
        let is_explored = test.paths.is_empty();
        let target = test.target.as_ref().filter(|_| is_explored).and_then(|id| unsigned(id));
        let masks = unseen(&settings.masks).map(|reason| format!("in a mask, {reason}"));
        let policy = (settings.privacy != Default::default())
            .then(|| "its privacy policy watches what the app calls".to_owned());
        let reasons = [target, masks, policy].into_iter().flatten().collect();
        note(test.name.span, &|| format!("the test \"{}\"", *test.name), reasons);
    }
    notes.sort_by_key(|note| note.span.start);
    notes
}

fn unseen<'a>(locators: impl IntoIterator<Item = &'a Locator>) -> Option<String> {
    let keys = locators.into_iter().flat_map(Locator::entries).map(|(key, _)| key);
    let names: Vec<_> = keys.filter(|key| key.needs_observer()).map(|key| key.name()).collect();
    (!names.is_empty()).then(|| format!("WebDriver cannot see `{}`", names.join("` or `")))
}
