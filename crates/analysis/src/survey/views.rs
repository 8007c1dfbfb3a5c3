//! Showing one SwiftUI screen: its widgets, their actions, and the screens that it names.
//!
//! Every screen that a view's types name is visited. What a tap shows through state is worked out
//! once all have been, in `view_links`, since a sheet may be declared far from its button.

use cydios_app::binary::swift::Type;
use cydios_core::model::{Caveat, TransitionKind, TriggerKind};
use cydios_core::ui::Role;
use rustc_hash::FxHashMap;

use super::record::{ActivityId, Cause, Edge, Job, ScreenIndex, Survey, Target, VisitId, caveats};
use super::view_items::{cause_of, widget};
use super::view_record::{Container, Recipe, ShownPage};
use crate::flow::{Atom, Trail};
use crate::limits;
use crate::swiftui::{
    Change, Closure, Cover, Effect, Hosted, Item, Page, Showing, StateChange, Swap, Write,
};
use crate::uikit::{IS_SHARED_HOST, Source};

impl Survey<'_> {
    /// Makes the app's `App`, if it has one, and shows what its windows start with.
    pub(super) fn launch_views(&mut self, activity: ActivityId) -> Option<()> {
        let recorder = self.recorder.clone()?;
        let app = recorder.views.app()?;
        let body = recorder.views.body_type(app);
        let mut roots = body.as_ref().map(|body| recorder.views.roots_in(body)).unwrap_or_default();
        let has_tabs = body.is_some_and(|body| !recorder.views.outline(&body).tabs.is_empty());
        let arms = roots.clone();
        let page = self.run(activity, |engine, _| recorder.build_app(engine, app, &roots));
        let is_screen = roots.is_empty() || has_tabs;
        roots.extend(is_screen.then(|| app.clone()));
        roots.sort_by_key(|root| !page.shows_at_first(root));
        for root in &roots {
            let Some(to) = self.arrive_at_view(root) else { continue };
            let is_alternative = roots.len() > 1 && page.likely_among(&roots) != [root.clone()];
            let source = Source::stated("the app's window shows it");
            let kind = TransitionKind::Launch;
            let api = "WindowGroup".into();
            self.edges.push(Edge { from: None, to, kind, activity, is_alternative, api, source });
        }
        // Its modifiers belong to whichever root shows first.
        let visit = *self.visit_of.get(self.views.controllers.get(roots.first()?)?)?;
        let this = page.bodies.first()?.1.clone();
        let built = self.add_activity(Some(visit), Cause::default());
        let kept = if is_screen { page.branches() } else { page };
        let page = self.operate_page(visit, built, kept);
        let recipe = Recipe { view: app.clone(), value: None, withheld: arms.clone() };
        self.views.pages[page].recipe = Some(recipe);
        let swap = Swap { owner: app.clone(), arms, is_whole: true, is_indexed: false };
        self.views.containers.push(Container { screen: None, swap, this, page, tabs: Vec::new() });
        Some(())
    }

    pub(super) fn visit_view(&mut self, visit: VisitId, hosted: &Hosted) -> Option<()> {
        let recorder = self.recorder.clone()?;
        let view = std::slice::from_ref(&hosted.view);
        let is_app = recorder.views.app() == Some(&hosted.view);
        let swaps = if is_app { Vec::new() } else { recorder.views.swaps(&hosted.view) };
        let mut withheld: Vec<_> = swaps.iter().flat_map(|swap| swap.arms.clone()).collect();
        if is_app {
            withheld = recorder.views.roots_in(&recorder.views.body_type(&hosted.view)?);
        }
        let activity = self.add_activity(Some(visit), Cause::default());
        let mut recipe = Recipe {
            view: hosted.view.clone(),
            value: hosted.value.clone(),
            withheld: withheld.clone(),
        };
        let page = self.run(activity, |engine, _| {
            recorder.build_screen(engine, view, hosted.value.as_ref(), withheld)
        });
        let record = &mut self.visits[visit];
        record.title = page.title.as_deref().map(String::from).or(record.title.take());
        record.has_more = true;
        let first_change = self.views.changes.len();
        let page = self.operate_page(visit, activity, page);
        for mut swap in swaps {
            // A coordinator builds its first screen by the `switch` that builds all of them.
            let built = &self.views.pages[page].page;
            if let [only] =
                &swap.arms.iter().filter(|arm| built.builds_in_arm(arm)).collect::<Vec<_>>()[..]
                && built
                    .presenters
                    .iter()
                    .any(|presenter| swap.arms.iter().all(|arm| presenter.screens.contains(arm)))
            {
                swap.arms = vec![(*only).clone()];
            }
            let bodies = &self.views.pages[page].page.bodies;
            let Some((_, this)) = bodies.iter().find(|(ty, _)| *ty == swap.owner).cloned() else {
                continue;
            };
            let screen = self.visits[visit].screen;
            let mut container = Container { screen, swap, this, page, tabs: Vec::new() };
            container.tabs = match container.swap.is_indexed {
                true => self.indexed_tabs(&container.swap.arms, first_change),
                false => self.chosen_tabs(&container, first_change),
            };
            if container.swap.is_whole || !container.tabs.is_empty() {
                container.swap.arms.iter().for_each(|arm| _ = self.arrive_at_view(arm));
                self.views.containers.push(container);
                continue;
            }
            // No tab bar chooses among them, so they are parts of this screen after all.
            recipe.withheld.retain(|view| !container.swap.arms.contains(view));
            for arm in &container.swap.arms {
                let mut parts = self.run(activity, |engine, _| {
                    recorder.build_screen(engine, std::slice::from_ref(arm), None, Vec::new())
                });
                let shown = &self.views.pages[page].page;
                let is_first = container.swap.is_indexed || shown.shows_at_first(arm);
                for item in &mut parts.items {
                    item.place.is_on_branch = true;
                    item.place.is_conditional |= !is_first;
                }
                parts
                    .appearances
                    .iter_mut()
                    .for_each(|appearance| appearance.place.is_conditional |= !is_first);
                self.operate_page(visit, activity, parts);
            }
        }
        self.views.pages[page].recipe = Some(recipe);
        Some(())
    }

    /// The screen that `view` is, whose visit is then waiting.
    pub(super) fn arrive_at_view(&mut self, view: &Type) -> Option<ScreenIndex> {
        let recorder = self.recorder.as_ref()?;
        let engine = &mut self.engine;
        let controller = self.views.controllers.entry(view.clone());
        let controller = *controller.or_insert_with(|| recorder.host(engine, view));
        self.engine.fix_property(controller, IS_SHARED_HOST, true.into());
        if let Some(visit) = self.visit_of.get(&controller) {
            return self.visits[*visit].screen;
        }
        Some(self.arrive(&controller.into(), None).screens.first()?.0)
    }

    /// Lists the page's widgets, runs their actions, and gives its place among the pages.
    fn operate_page(&mut self, visit: VisitId, activity: ActivityId, page: Page) -> usize {
        let first_change = self.views.changes.len();
        let targets = self.list_items(visit, &page);
        let (in_alerts, direct): (Vec<_>, Vec<_>) = (0..page.items.len())
            .filter(|&at| page.items[at].takes_taps())
            .partition(|&at| matches!(page.items[at].cover, Some(Cover::Alert(_))));
        for at in direct {
            let cause = cause_of(&page.items, at, &|at| targets[at].clone());
            self.take_effect(visit, &page.items[at], cause);
        }
        for appearance in &page.appearances {
            let caveat = appearance.place.is_conditional.then_some(Caveat::Condition);
            self.act(visit, Cause::default().with(caveat), &appearance.action);
        }
        for handler in page.handlers.iter().chain(&page.loose) {
            self.act(visit, Cause::default().with([Caveat::Condition]), handler);
        }
        for item in in_alerts.into_iter().map(|at| &page.items[at]) {
            for mut cause in self.openers_of(activity, item, first_change) {
                cause.after.push(widget(item));
                cause.text = cause.text.or(item.text.as_deref().map(String::from));
                self.take_effect(visit, item, cause);
            }
        }
        for (controller, place) in &page.controllers {
            let caveat = place.is_conditional.then_some(Caveat::Condition);
            let embedding = self.add_activity(Some(visit), Cause::default().with(caveat));
            // A controller with no class and no scene is only there to be presented from.
            let made = controller.filter(|atom| {
                let class = self.engine.class_of(atom);
                let is_blank = |class| {
                    self.engine.classes.definition(class).is_none() && atom.object().is_none()
                };
                !class.is_some_and(is_blank)
                    && !atom.object().is_some_and(|object| self.is_blank(object))
            });
            if made.has_pointer() {
                let source = Source::stated("a UIViewControllerRepresentable makes it");
                self.show(embedding, TransitionKind::Embed, made, source);
            }
        }
        let recorder = self.recorder.clone();
        let named = page.exits.iter().flat_map(|exit| {
            recorder.iter().flat_map(|recorder| recorder.views.screens_in(&exit.content))
        });
        let presented = page.presenters.iter().flat_map(|presenter| presenter.screens.clone());
        named.chain(presented).for_each(|view| _ = self.arrive_at_view(&view));
        self.views.pages.push(ShownPage { visit, activity, page, recipe: None });
        self.views.pages.len() - 1
    }

    /// Gives each item its widget, unless it has none of its own.
    fn list_items(&mut self, visit: VisitId, page: &Page) -> Vec<Option<Target>> {
        let items = &page.items;
        let record = &mut self.visits[visit];
        let mut listed: Vec<(usize, &Item)> = Vec::new();
        let mut is_first_tab = true;
        let mut target = |index: usize| {
            let item = &items[index];
            let Item { role, place, cover, .. } = item;
            let is_transient =
                place.is_on_branch || place.is_conditional || place.is_repeated || cover.is_some();
            let is_named = item.text.is_some() || item.id.is_some();
            if matches!(role, Role::Label | Role::Image)
                && (is_transient || item.is_part || !is_named)
            {
                return None;
            }
            let mut widget = widget(item);
            if matches!(cover, Some(Cover::Alert(_))) {
                return Some(Target::Passing(Box::new(widget)));
            }
            if *role == Role::Tab {
                widget.selected =
                    (!page.starts_elsewhere).then(|| std::mem::take(&mut is_first_tab));
            }
            // Two that look alike are one, unless both surely show and do different things.
            let is_same = |(at, other): &&(usize, &Item)| {
                let may_replace = is_transient || other.place.is_on_branch || !item.takes_taps();
                record.widgets[*at] == widget
                    && (may_replace || other.trail.frames == item.trail.frames)
            };
            let same: Vec<_> = listed.iter().filter(is_same).map(|(at, _)| *at).collect();
            // A button that each row has is listed twice, so that no locator takes it for the only one.
            let is_on_each_row = place.is_repeated && item.takes_taps() && item.text.is_some();
            if let Some(&first) = same.first().filter(|_| same.len() > 1 || !is_on_each_row) {
                return Some(Target::Listed(first));
            }
            listed.push((record.widgets.len(), item));
            record.transient.extend(is_transient.then_some(record.widgets.len()));
            record.widgets.push(widget);
            Some(Target::Listed(same.first().copied().unwrap_or(record.widgets.len() - 1)))
        };
        (0..items.len()).map(&mut target).collect()
    }

    pub(super) fn take_effect(&mut self, visit: VisitId, item: &Item, cause: Cause) {
        let trail = Trail { branch: None, ..item.trail.clone() };
        match &item.effect {
            // A control shows another part of the same screen, which a walk finds.
            Effect::None | Effect::Set(_) => {}
            Effect::Run(action) => self.act(visit, cause, action),
            Effect::Push(ty, value) => {
                let activity = self.add_activity(Some(visit), cause);
                let change = Change::Push(ty.clone(), value.clone());
                self.views.changes.push((activity, StateChange { change, trail }));
            }
            Effect::Open(kind, content) => {
                let activity = self.add_activity(Some(visit), cause);
                let screens =
                    self.recorder.iter().flat_map(|recorder| recorder.views.screens_in(content));
                let screens: Vec<_> = screens.collect();
                let api = if *kind == TransitionKind::Tab { "tabItem" } else { "NavigationLink" };
                self.link(activity, &screens, *kind, api.into(), &trail);
            }
        }
    }

    fn act(&mut self, visit: VisitId, cause: Cause, action: &Closure) {
        let key = (action.code, action.context.sole(), &cause.text, cause.after.len(), cause.kind);
        let place = if let Some(Target::Listed(at)) = cause.widget { Some(at) } else { None };
        if self.is_first_firing(Some(visit), (key, place)) {
            let (callee, arguments) = action.call(&mut self.engine);
            self.fire_once(Some(visit), cause, Job::call(callee, arguments));
        }
    }

    /// The ways to open the alert that has `button`, among the changes from `first` on.
    fn openers_of(&mut self, activity: ActivityId, button: &Item, first: usize) -> Vec<Cause> {
        let (Some(Cover::Alert(opener)), Some(recorder)) = (&button.cover, self.recorder.clone())
        else {
            return Vec::new();
        };
        let mut causes = Vec::new();
        // A copy, since running an activity adds to them.
        let changes = self.views.changes[first..].to_vec();
        for (by, change) in changes {
            let cause = self.activities[by].cause.clone();
            let write = change
                .change
                .write()
                .filter(|write| opener.binding().is_some_and(|own| own.depends_on(write.state)));
            let Some(write) = write
                .filter(|_| cause.kind != TriggerKind::Auto && cause.after.len() < limits::TAPS)
            else {
                continue;
            };
            let showing = self.run(activity, |engine, _| recorder.showing(engine, opener, write));
            if showing.is_some_and(|showing| showing != Showing::Closes) {
                causes.push(cause.with(caveats(&change.trail)));
            }
        }
        causes.sort_by_key(|cause| cause.caveats.len());
        causes.truncate(limits::TAPS);
        if causes.is_empty() {
            causes.push(Cause::callback(None));
        }
        causes
    }

    /// The arms, if one state is given a different constant by a button for each. A number counts
    /// them, and any other constants are taken to be in their order.
    fn indexed_tabs(&mut self, arms: &[Type], first_change: usize) -> Vec<(Type, ActivityId)> {
        let mut choices = indexmap::IndexMap::<_, Vec<_>>::new();
        for (activity, change) in &self.views.changes[first_change..] {
            let cause = &self.activities[*activity].cause;
            let is_named = matches!(cause.widget, Some(Target::Listed(at)) if {
                let widgets = self.activities[*activity].visit.map(|visit| &self.visits[visit].widgets);
                widgets.is_some_and(|widgets| widgets[at].text.value().or(widgets[at].image.value()).is_some())
            });
            let Some(write) = change.change.write().filter(|_| is_named) else { continue };
            let value = self.engine.load(&write.value, 0, 8).expected();
            let value = value.or_else(|| self.engine.load(&write.value, 0, 1).expected());
            let known = choices.entry(write.state).or_default();
            if value.is_some() && known.iter().all(|(other, _)| *other != value) {
                known.push((value, *activity));
            }
        }
        let mut chosen =
            choices.into_values().find(|choice| choice.len() == arms.len()).unwrap_or_default();
        chosen.sort_by_key(|(value, _)| {
            value.and_then(Atom::integer).filter(|number| *number <= arms.len() as u64)
        });
        arms.iter().cloned().zip(chosen.into_iter().map(|(_, activity)| activity)).collect()
    }

    /// The arms that the container's own buttons choose, if they choose several. A button that
    /// counts up, as a wizard's Next does, chooses none.
    fn chosen_tabs(
        &mut self,
        container: &Container,
        first_change: usize,
    ) -> Vec<(Type, ActivityId)> {
        let mut tabs: Vec<(Type, ActivityId, Write)> = Vec::new();
        let changes = self.views.changes[first_change..].to_vec();
        let mut shown_after = FxHashMap::default();
        for (activity, change) in changes {
            let reads = &self.views.pages[container.page].page.reads;
            let is_tap = self.activities[activity].cause.kind != TriggerKind::Auto;
            let Some(write) =
                change.change.write().filter(|write| is_tap && reads.contains(&write.state))
            else {
                continue;
            };
            let same = shown_after.entry((write.state, write.offset, self.words_of(write)));
            if let [arm] =
                &same.or_insert_with(|| self.swapped_in(container, std::slice::from_ref(write)))[..]
            {
                tabs.push((arm.clone(), activity, write.clone()));
            }
        }
        // A write to some other state leaves the first arm showing.
        let page = &self.views.pages[container.page].page;
        let moving = tabs.iter().filter(|(arm, ..)| !page.shows_at_first(arm));
        let selections: Vec<_> = moving.map(|(.., write)| write.state).collect();
        let choosers: Vec<_> =
            tabs.iter().filter(|(.., write)| selections.contains(&write.state)).collect();

        let count = |is_counted: fn(bool) -> bool| {
            let is_chosen = |arm: &&Type| {
                choosers
                    .iter()
                    .any(|(chosen, _, write)| chosen == *arm && is_counted(write.follows_read))
            };
            container.swap.arms.iter().filter(is_chosen).count()
        };
        if count(|follows_read| !follows_read) < 2 && count(|_| true) < 3 {
            return Vec::new();
        }
        choosers.into_iter().map(|(arm, activity, _)| (arm.clone(), *activity)).collect()
    }

    pub(super) fn swapped_in(&mut self, container: &Container, writes: &[Write]) -> Vec<Type> {
        let Some(recorder) = self.recorder.clone() else { return Vec::new() };
        let activity = self.views.pages[container.page].activity;
        let (arms, _) = self.run_quietly(activity, |engine, _| {
            recorder.swapped_in(engine, &container.swap, &container.this, writes)
        });
        arms
    }

    /// Adds the edges by which `activity` shows one of `screens`.
    pub(super) fn link(
        &mut self,
        activity: ActivityId,
        screens: &[Type],
        kind: TransitionKind,
        api: std::rc::Rc<str>,
        trail: &Trail,
    ) {
        let from = self.screen_of(activity);
        let is_alternative = screens.len() > 1;
        for screen in screens {
            if let Some(to) = self.arrive_at_view(screen) {
                let api = api.clone();
                let source = Source { trail: trail.clone(), ..Source::default() };
                self.edges.push(Edge { from, to, kind, activity, is_alternative, api, source });
            }
        }
    }
}
