//! Getting through an onboarding.
//!
//! Its last button shows, or leads on, only on the last page, and is often retitled there. The model
//! has that transition on a condition, or with no name to tap, or knows only that the app shows
//! another screen once some flag is set. All of those become `go through`, which leaves the pages to
//! the driver.

use cydios_core::model::{Caveat, TransitionKind};
use cydios_core::ui::{Role, Widget};

use super::destructive::spaced_words;
use super::graph::{Edge, Graph, Place};
use crate::plan::{Action, Step};

/// Parts of the names of such screens, with a space around each word.
#[rustfmt::skip]
const NAMES: &[&str] = &[
    "boarding", " onboard", " intro", " welcome", " tutorial", " walkthrough", " walk through ",
    " guide", " slides", " setup ", " wizard ", " first run ", " first launch ", " getting started ",
    " get started ", " consent ", " disclaimer ",
];

/// Runs of whole words, on buttons that lead to an account, a document or the page before.
#[rustfmt::skip]
const ASIDES: &[&str] = &[
    "sign in", "sign up", "log in", "login", "register", "account", "with apple", "with google",
    "with facebook", "with email", "with phone", "restore", "terms", "policy", "learn more",
    "settings", "back", "previous", "backward", "chevron left", "arrow left",
];

/// Whether pressing `widget`, going by its English name, takes a person off an onboarding's course.
pub fn leads_aside(widget: &Widget) -> bool {
    let name = widget.text.value().or(widget.image.value()).map(|name| spaced_words(name));
    // As in "Continue without an account" and "I agree to the terms".
    let goes_on = |name: &str| {
        [" without ", " skip ", " agree ", " accept "].iter().any(|word| name.contains(word))
    };
    name.is_some_and(|name| {
        !goes_on(&name) && ASIDES.iter().any(|run| name.contains(&format!(" {run} ")))
    })
}

impl Graph<'_> {
    /// The step that takes `edge`, if that lies at the end of an onboarding.
    pub(super) fn going_through(&self, edge: Edge) -> Option<Step> {
        let onboarding = self.screen(self.onboarding_before(edge)?);
        Some(Step::new(Action::GoThrough(onboarding.id.clone().into())))
    }

    pub(super) fn onboarding_before(&self, edge: Edge) -> Option<Place> {
        match self.is_automatic(edge) {
            true => self.onboarding_in_place_of(edge),
            false => self.onboarding_left_by(edge),
        }
    }

    fn onboarding_left_by(&self, edge: Edge) -> Option<Place> {
        let transition = self.transition(edge);
        let from = self.from(edge).filter(|&from| self.may_be_onboarding(from))?;
        let widget = transition.trigger.widget.as_ref();
        let has = |caveat| transition.caveats.contains(&caveat);
        let is_nameless = widget.is_none_or(|widget| {
            [&widget.text, &widget.id, &widget.image, &widget.outlet]
                .iter()
                .all(|name| name.value().is_none())
                && transition.trigger.handler.is_none()
        });
        let is_final = matches!(transition.kind, TransitionKind::Root | TransitionKind::Back);
        // A home screen may have a carousel too, but it has other ways out, or a container.
        let is_the_way_out = || {
            self.forward_from(from).all(|other| self.to(other) == self.to(edge))
                && !self.incoming(from).iter().any(|&entrance| self.is_containment(entrance))
        };
        let is_paged = self.is_named_as_onboarding(from)
            || (self.has_widget(from, Role::PageControl) && (is_final || is_the_way_out()));
        let is_unsure =
            has(Caveat::Condition) || has(Caveat::Unavailable) || (is_nameless && is_final);
        // A storyboard may wire Back to the handler of Next as well as to its own.
        let is_its_own_errand = widget.is_some_and(leads_aside) && !self.shares_its_handler(edge);
        (is_paged && is_unsure && !is_its_own_errand).then_some(from)
    }

    /// For a screen that shows at launch only on a condition: the onboarding that a fresh install
    /// shows instead, or that gives way to it.
    fn onboarding_in_place_of(&self, edge: Edge) -> Option<Place> {
        let is_start = |edge: Edge| {
            self.is_automatic(edge)
                && matches!(
                    self.transition(edge).kind,
                    TransitionKind::Launch | TransitionKind::Root
                )
        };
        let is_onboarding =
            |place: &Place| self.may_be_onboarding(*place) && self.is_named_as_onboarding(*place);
        let is_conditional = self.transition(edge).caveats.contains(&Caveat::Condition);
        (is_start(edge) && is_conditional && !is_onboarding(&self.to(edge))).then_some(())?;
        let from = self.from(edge);
        let rivals = self.outgoing(from).iter().copied().filter(|&other| is_start(other));
        from.into_iter().chain(rivals.map(|rival| self.to(rival))).find(is_onboarding)
    }

    /// Whether it comes up by itself, and is no login.
    fn may_be_onboarding(&self, place: Place) -> bool {
        let comes_up = |&edge: &Edge| {
            self.is_automatic(edge) && self.transition(edge).kind != TransitionKind::Tab
        };
        self.incoming(place).iter().any(comes_up) && !self.has_widget(place, Role::SecureField)
    }

    fn is_named_as_onboarding(&self, place: Place) -> bool {
        let name = spaced_words(&self.screen(place).class);
        NAMES.iter().any(|part| name.contains(part))
    }

    fn has_widget(&self, place: Place, role: Role) -> bool {
        self.screen(place).widgets.iter().any(|widget| widget.role == role)
    }

    fn forward_from(&self, place: Place) -> impl Iterator<Item = Edge> {
        self.outgoing(Some(place)).iter().copied().filter(|&edge| self.is_forward(edge))
    }

    fn shares_its_handler(&self, edge: Edge) -> bool {
        let handler = |edge: Edge| self.transition(edge).trigger.handler.as_ref();
        let mut others = self.outgoing(self.from(edge)).iter().filter(|&&other| other != edge);
        handler(edge).is_some()
            && others
                .any(|&other| self.to(other) == self.to(edge) && handler(other) == handler(edge))
    }
}
