//! The transitions between the screens that were visited.

use cydios_app::binary::swift::Type;
use cydios_core::model::{
    Caveat, Evidence, Model, Screen, ScreenKind, Transition, TransitionKind, Trigger, TriggerKind,
    Unresolved,
};
use cydios_core::ui::ScreenId;

use super::page::{Change, Effect, Presenter};
use super::state::State;
use super::triggers::{self, Firing};
use super::views::{Exit, Views};
use super::visit::Visit;
use crate::code::code_site;
use crate::flow::Trail;

pub fn screen_id(ty: &Type) -> ScreenId {
    ScreenId::new(ty.nominal().map(|nominal| nominal.path()).unwrap_or_default())
}

/// Every type that shows as a screen because of something on this one.
pub fn destinations(views: &Views, visit: &Visit) -> Vec<Type> {
    let opened = visit.page.items.iter().filter_map(|item| match &item.effect {
        Effect::Open(_, content) => Some(content),
        _ => None,
    });
    let presented = visit.page.presenters.iter().flat_map(|presenter| &presenter.content);
    let contents = visit.exits.iter().map(|exit| &exit.content).chain(opened).chain(presented);
    contents.flat_map(|content| views.screens_in(content)).collect()
}

pub fn launches(roots: &[Type]) -> impl Iterator<Item = Transition> {
    roots.iter().map(|root| Transition {
        from: None,
        to: screen_id(root),
        kind: TransitionKind::Launch,
        trigger: Trigger::default(),
        caveats: (roots.len() > 1).then_some(Caveat::Condition).into_iter().collect(),
        evidence: vec![fact(format!("the app's Body type has {} in its window", screen_id(root)))],
    })
}

pub fn add_to(model: &mut Model, views: &Views, visits: &[Visit]) {
    let mut graph = Graph { views, visits, found: Vec::new() };
    for visit in visits {
        let id = screen_id(&visit.ty);
        model.screens.retain(|screen| screen.id != id);
        model.screens.push(Screen {
            class: id.class().to_owned(),
            id,
            kind: ScreenKind::SwiftUi,
            title: visit.page.title.as_deref().map(String::from),
            widgets: triggers::widgets(visit),
            complete: false,
        });
        graph.add_links(visit);
        visit.page.presenters.iter().for_each(|presenter| graph.add_presenter(visit, presenter));
    }
    for visit in visits {
        graph.add_controllers(visit, &model.screens);
        for exit in &visit.exits {
            graph.add_untraced(visit, exit, &mut model.unresolved);
        }
    }
    visits.iter().for_each(|visit| graph.add_ways_back(visit));
    model.transitions.extend(graph.finish());
}

struct Graph<'a> {
    views: &'a Views<'a>,
    visits: &'a [Visit],
    /// Each with whether it is a last resort.
    found: Vec<(Transition, bool)>,
}

impl Graph<'_> {
    fn add_links(&mut self, visit: &Visit) {
        for item in &visit.page.items {
            if let Effect::Open(kind, content) = &item.effect {
                let screens = self.views.screens_in(content);
                for firing in triggers::of_item(visit, item) {
                    self.add(visit, &screens, *kind, &firing);
                }
            }
        }
    }

    fn add_presenter(&mut self, owner: &Visit, presenter: &Presenter) {
        let screens: Vec<_> =
            presenter.content.iter().flat_map(|it| self.views.screens_in(it)).collect();
        let is_value = |ty: &Type| presenter.value.as_ref() == Some(ty);
        let shows = |change: &Change| match change {
            Change::Set { state, .. } => presenter.state == Some(*state),
            Change::PushValue(ty) => is_value(ty),
            Change::Dismiss => false,
        };
        // Where a value chooses among screens, which one it chooses is not worked out, so other
        // screens that set it are not credited with them all.
        let is_shared =
            presenter.value.is_some() || matches!(presenter.state, Some(State::Member(_)));
        let is_open_to_all = is_shared && screens.len() == 1;
        for visit in self.visits.iter().filter(|it| is_open_to_all || std::ptr::eq(*it, owner)) {
            let links = visit
                .page
                .items
                .iter()
                .filter(|it| matches!(&it.effect, Effect::PushValue(ty) if is_value(ty)));
            let mut firings: Vec<_> =
                links.flat_map(|link| triggers::of_item(visit, link)).collect();
            firings.extend(triggers::changing(visit, visit.runs.iter(), shows));
            for mut firing in firings {
                firing.steps.push((format!("{} shows it", presenter.api), &presenter.trail));
                if std::ptr::eq(visit, owner) || screens.iter().all(|it| *it != visit.ty) {
                    self.add(visit, &screens, presenter.kind, &firing);
                }
            }
        }
    }

    fn add_controllers(&mut self, visit: &Visit, screens: &[Screen]) {
        for (class, place) in &visit.controllers {
            let is_it = |it: &&Screen| it.class == *class && it.kind == ScreenKind::Controller;
            // The system's own classes name no screen by themselves.
            for screen in
                screens.iter().filter(is_it).filter(|_| !cydios_core::sdk::is_class(class))
            {
                let transition = Transition {
                    from: Some(screen_id(&visit.ty)),
                    to: screen.id.clone(),
                    kind: TransitionKind::Embed,
                    trigger: Trigger::default(),
                    caveats: place
                        .is_conditional
                        .then_some(Caveat::Condition)
                        .into_iter()
                        .collect(),
                    evidence: vec![fact(format!(
                        "a UIViewControllerRepresentable makes a {class}"
                    ))],
                };
                self.found.push((transition, false));
            }
        }
    }

    /// What a `Body` type names, and running the code did not explain.
    fn add_untraced(&mut self, visit: &Visit, exit: &Exit, unresolved: &mut Vec<Unresolved>) {
        let from = Some(screen_id(&visit.ty));
        let what =
            |to: &dyn std::fmt::Display| format!("a Body type has {} with {to} in it", exit.api);
        let screens = self.views.screens_in(&exit.content);
        let core = self.views.core(&exit.content);
        let is_traced = core.name() == Some("AnyView")
            && self.found.iter().any(|(it, _)| it.from == from && it.kind == exit.kind);
        // What a tab builds in place belongs to the screen that has the tabs.
        if screens.is_empty()
            && exit.kind != TransitionKind::Tab
            && !is_traced
            && core.name() != Some("Never")
        {
            let evidence = vec![fact(what(&core.name().unwrap_or("a view")))];
            let reason =
                "the destination is built in place, and has no view type of its own".to_owned();
            let entry = Unresolved { from: from.clone(), api: exit.api.clone(), reason, evidence };
            if !unresolved.contains(&entry) {
                unresolved.push(entry);
            }
        }
        for to in screens.iter().map(screen_id) {
            if self.found.iter().any(|(it, _)| it.from == from && it.to == to) {
                continue;
            }
            let kind = match &*exit.api {
                "TabView" => TriggerKind::Tab,
                "NavigationLink" if exit.place.is_repeated || exit.place.is_in_list => {
                    TriggerKind::Row
                }
                "NavigationLink" => TriggerKind::Tap,
                _ => TriggerKind::Auto,
            };
            let (trigger, evidence) =
                (Trigger { kind, ..Trigger::default() }, vec![fact(what(&to))]);
            let caveats = vec![Caveat::Condition];
            self.found.push((
                Transition { from: from.clone(), to, kind: exit.kind, trigger, caveats, evidence },
                true,
            ));
        }
    }

    fn add_ways_back(&mut self, visit: &Visit) {
        let id = screen_id(&visit.ty);
        let opens = |it: &Transition| {
            it.to == id && matches!(it.kind, TransitionKind::Push | TransitionKind::Present)
        };
        let is_opener = |other: &&Visit| {
            self.found.iter().any(|(it, _)| opens(it) && it.from == Some(screen_id(&other.ty)))
        };
        let openers: Vec<_> =
            self.visits.iter().filter(is_opener).map(|it| it.ty.clone()).collect();
        let by_widgets = visit.runs.iter().filter(|run| run.item.is_some());
        for firing in triggers::changing(visit, by_widgets, |change| *change == Change::Dismiss) {
            for opener in &openers {
                self.add(visit, std::slice::from_ref(opener), TransitionKind::Back, &firing);
            }
        }
    }

    fn add(&mut self, from: &Visit, screens: &[Type], kind: TransitionKind, firing: &Firing) {
        let mut caveats = firing.caveats.clone();
        caveats.extend((screens.len() > 1).then_some(Caveat::Condition));
        caveats.sort_unstable();
        caveats.dedup();
        let step = |(what, trail): &(String, &Trail)| Evidence {
            code: trail.site().and_then(|site| code_site(self.views.program, site)),
            ..fact(what.clone())
        };
        for to in screens {
            let transition = Transition {
                from: Some(screen_id(&from.ty)),
                to: screen_id(to),
                kind,
                trigger: firing.trigger.clone(),
                caveats: caveats.clone(),
                evidence: firing.steps.iter().map(step).collect(),
            };
            self.found.push((transition, firing.is_last_resort));
        }
    }

    /// Keeps the surest of those that are fired alike.
    fn finish(mut self) -> Vec<Transition> {
        self.found.sort_by_key(|(it, is_last_resort)| (*is_last_resort, it.caveats.len()));
        let mut kept: Vec<Transition> = Vec::new();
        for (new, is_last_resort) in self.found {
            let is_known = |old: &Transition| {
                (&old.from, &old.to, old.kind) == (&new.from, &new.to, new.kind)
                    && (is_last_resort || old.trigger == new.trigger)
            };
            if !kept.iter().any(is_known) {
                kept.push(new);
            }
        }
        kept
    }
}

fn fact(what: String) -> Evidence {
    Evidence { what, file: None, code: None }
}
