//! Where an app may touch private data.
//!
//! The [`Watcher`] sees the calls that value flow reaches from launch and from widgets. Every other
//! function that mentions an API is then run by itself, and followed back through its callers.

mod callers;
mod declarations;
mod references;
mod sweep;
mod watcher;

use std::collections::BTreeMap;
use std::rc::Rc;

pub use callers::Callers;
pub use watcher::{Sighting, Watcher};

use super::code::code_site;
use super::flow::{Engine, Resolver};
use super::objc::ObjectiveC;
use super::swift::Swift;
use cydios_app::binary::{Address, Program};
use cydios_app::bundle::Bundle;
use cydios_core::model::{
    Cause, Evidence, Model, Privacy, PrivacyUse, Reach, Trigger, TriggerKind, UseKind,
};
use cydios_core::sdk::privacy::{Api, Catalogue, Subject, Unconfirmed};
use cydios_core::ui::ScreenId;
use declarations::Need;

/// A sighting, with its screen and its trigger. It has no screen at launch.
pub type Traced = ((Option<ScreenId>, Trigger), Sighting);

pub fn add_to<'p>(
    model: &mut Model,
    bundle: &Bundle,
    (program, callers): (&'p Program, &Callers<'p>),
    catalogue: &'p Catalogue,
    traced: Vec<Traced>,
) {
    let apis = catalogue.apis();
    let on_the_way = traced.iter().flat_map(|(_, Sighting { api, trail })| {
        trail.frames.iter().map(|frame| (apis[*api].subject.name(), frame.function))
    });
    let on_the_way = on_the_way.collect();
    let watcher = Rc::new(Watcher::new(catalogue));
    let resolvers: Vec<Rc<dyn Resolver>> =
        vec![watcher.clone(), Rc::new(Swift::default()), Rc::new(ObjectiveC::new(bundle))];
    let strays =
        sweep::strays(&mut Engine::new(program, resolvers), &watcher, callers, apis, &on_the_way);

    let mut uses = Uses { program, callers, apis, found: BTreeMap::new(), needs: Vec::new() };
    for ((screen, trigger), Sighting { api, trail }) in traced {
        let calls: Vec<_> = trail.frames.iter().map(|frame| (frame.function, frame.site)).collect();
        uses.add(api, &calls, Reach::Traced, Some((screen, Some(trigger))));
    }
    for stray in strays {
        let call = (stray.function, stray.site);
        if callers.is_dead(stray.function) {
            uses.add(stray.api, &[call], Reach::Dead, None);
            continue;
        }
        uses.add(stray.api, &[call], Reach::Untraced, None);
        for chain in callers.chains(stray.function, &model.screens) {
            let outer = chain.functions.iter().take(chain.functions.len() - 1).map(|it| (*it, *it));
            let calls: Vec<_> = outer.chain([call]).collect();
            uses.add(stray.api, &calls, Reach::Traced, Some((chain.screen, None)));
        }
    }

    let findings = declarations::findings(bundle, &uses.needs, &mut model.blind_spots);
    let uses = uses.found.into_values().map(finished).collect();
    model.privacy = Some(Privacy { uses, findings, is_whole: program.is_whole() });
}

struct Uses<'a, 'p> {
    program: &'a Program,
    callers: &'a Callers<'p>,
    apis: &'a [Api],
    /// By category, API and image.
    found: BTreeMap<[String; 3], PrivacyUse>,
    /// One for each call, as an argument may change what must be declared.
    needs: Vec<Need<'a>>,
}

impl Uses<'_, '_> {
    /// `calls` are functions with the calls that they make, outermost first.
    fn add(
        &mut self,
        index: usize,
        calls: &[(Address, Address)],
        reach: Reach,
        cause: Option<(Option<ScreenId>, Option<Trigger>)>,
    ) -> Option<()> {
        let (api, site) = (&self.apis[index], calls.last()?.1);
        let image = self.program.image_at(site)?;
        self.needs.push(Need { api, image, reach });
        let evidence = self.evidence(api, calls);
        let key = [api.category.clone(), api.subject.to_string(), image.path.clone()];
        let used = self.found.entry(key).or_insert_with(|| unused(api, &image.path));
        used.reach = used.reach.min(reach);
        used.evidence.extend(evidence.last().cloned());
        let (screen, trigger) = cause?;
        let is_same = |known: &Cause| {
            known.screen == screen
                && (screen.is_none() || identity(&known.trigger) == identity(&trigger))
        };
        if !used.causes.iter().any(is_same) {
            used.causes.push(Cause { screen, trigger, evidence });
        }
        Some(())
    }

    /// A function with no name counts as part of the method that led to it.
    fn evidence(&self, api: &Api, calls: &[(Address, Address)]) -> Vec<Evidence> {
        let mut steps: Vec<(String, Address)> = Vec::new();
        for &(function, site) in calls {
            match (self.callers.methods_at(function).first(), steps.last_mut()) {
                (None, Some((_, last))) => *last = site,
                (method, _) => {
                    steps.push((method.map_or("a function".to_owned(), ToString::to_string), site))
                }
            }
        }
        let verb = if matches!(api.subject, Subject::Constant(_)) { "reads" } else { "calls" };
        let step = |(index, (name, site)): (usize, &(String, Address))| Evidence {
            what: match steps.get(index + 1) {
                Some((next, _)) => format!("{name} leads to {next}"),
                None => format!("{name} {verb} {}", api.subject),
            },
            file: None,
            code: code_site(self.program, *site),
        };
        steps.iter().enumerate().map(step).collect()
    }
}

/// All that happens with no tap on one screen is one cause.
fn identity(trigger: &Option<Trigger>) -> Option<(TriggerKind, Option<&Trigger>)> {
    trigger.as_ref().map(|it| (it.kind, Some(it).filter(|it| it.kind != TriggerKind::Auto)))
}

fn unused(api: &Api, image: &str) -> PrivacyUse {
    PrivacyUse {
        category: api.category.clone(),
        api: api.subject.to_string(),
        kind: match (&api.sdk, &api.reason) {
            (Some(_), _) => UseKind::TrackingSdk,
            (_, Some(_)) => UseKind::RequiredReason,
            _ => UseKind::Data,
        },
        sdk: api.sdk.clone(),
        image: image.to_owned(),
        reach: Reach::Dead,
        screens: Vec::new(),
        causes: Vec::new(),
        evidence: Vec::new(),
        unconfirmed: api.unconfirmed == Some(Unconfirmed::Api),
    }
}

fn finished(mut used: PrivacyUse) -> PrivacyUse {
    // A cause with no trigger adds nothing beside one that has.
    used.causes
        .sort_by(|a, b| (&a.screen, a.trigger.is_none()).cmp(&(&b.screen, b.trigger.is_none())));
    used.causes
        .dedup_by(|later, earlier| later.screen == earlier.screen && later.trigger.is_none());
    used.screens = used.causes.iter().filter_map(|cause| cause.screen.clone()).collect();
    used.screens.dedup();
    used.evidence.sort();
    used.evidence.dedup();
    used
}
