//! Showing one SwiftUI screen: its widgets, their actions, and the screens that it names.
//!
//! Every screen that a view's types name is visited. What a tap shows through state is worked out
//! once all have been, in `view_links`, since a sheet may be declared far from its button.

use cydios_app::binary::swift::Type;
use cydios_core::model::{Caveat, TransitionKind, TriggerKind};
use cydios_core::ui::{Fact, Role, Widget};
use rustc_hash::FxHashMap;

use super::record::{ActivityId, Cause, Edge, Job, ScreenIndex, Survey, Target, VisitId, caveats};
use crate::flow::{ObjectId, Trail, Value};
use crate::limits;
use crate::swiftui::{
    Change, Closure, Cover, Effect, Hosted, Item, Page, Showing, StateChange, Swap, Write,
};
use crate::uikit::Source;

/// What the visits to SwiftUI's screens have left to be joined up.
#[derive(Default)]
pub struct ViewRecord {
    pub pages: Vec<ShownPage>,
    pub changes: Vec<(ActivityId, StateChange)>,
    pub containers: Vec<Container>,
    controllers: FxHashMap<Type, ObjectId>,
}

pub struct ShownPage {
    pub visit: VisitId,
    /// The activity that built it.
    pub activity: ActivityId,
    pub page: Page,
}

/// A screen, or the app itself, that shows one of several screens.
pub struct Container {
    /// `None` for the app.
    pub screen: Option<ScreenIndex>,
    pub swap: Swap,
    /// The `self` of the view whose body has the branch.
    pub this: Value,
    /// Its place among the pages.
    pub page: usize,
    /// The arms that its own buttons choose, each with the tap.
    pub tabs: Vec<(Type, ActivityId)>,
}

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
            let (kind, api) = (TransitionKind::Launch, "WindowGroup".into());
            self.edges.push(Edge { from: None, to, kind, activity, is_alternative, api, source });
        }
        // Its modifiers belong to whichever root shows first.
        let visit = *self.visit_of.get(self.views.controllers.get(roots.first()?)?)?;
        let this = page.bodies.first()?.1.clone();
        let built = self.add_activity(Some(visit), Cause::default());
        let kept = if is_screen {
            Page { arms: page.arms, reads: page.reads, ..Page::default() }
        } else {
            page
        };
        let page = self.operate_page(visit, built, kept);
        let swap = Swap { owner: app.clone(), arms, is_whole: true };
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
        let page = self.run(activity, |engine, _| {
            recorder.build_screen(engine, view, hosted.value.as_ref(), withheld)
        });
        let record = &mut self.visits[visit];
        record.title = page.title.as_deref().map(String::from).or(record.title.take());
        record.has_more = true;
        let first_change = self.views.changes.len();
        let page = self.operate_page(visit, activity, page);
        for swap in swaps {
            let bodies = &self.views.pages[page].page.bodies;
            let Some((_, this)) = bodies.iter().find(|(ty, _)| *ty == swap.owner).cloned() else {
                continue;
            };
            let screen = self.visits[visit].screen;
            let mut container = Container { screen, swap, this, page, tabs: Vec::new() };
            container.tabs = self.chosen_tabs(&container, first_change);
            if container.swap.is_whole || !container.tabs.is_empty() {
                container.swap.arms.iter().for_each(|arm| _ = self.arrive_at_view(arm));
                self.views.containers.push(container);
                continue;
            }
            // No tab bar chooses among them, so they are parts of this screen after all.
            let mut parts = self.run(activity, |engine, _| {
                recorder.build_screen(engine, &container.swap.arms, None, Vec::new())
            });
            let shown = &self.views.pages[page].page;
            let is_first = container.swap.arms.first().is_some_and(|arm| shown.shows_at_first(arm));
            for item in &mut parts.items {
                item.place.is_on_branch = true;
                item.place.is_conditional |= !is_first;
            }
            self.operate_page(visit, activity, parts);
        }
        Some(())
    }

    /// The screen that `view` is, whose visit is then waiting.
    pub(super) fn arrive_at_view(&mut self, view: &Type) -> Option<ScreenIndex> {
        let (recorder, engine) = (self.recorder.as_ref()?, &mut self.engine);
        let controller = self.views.controllers.entry(view.clone());
        let controller = *controller.or_insert_with(|| recorder.host(engine, view));
        if let Some(visit) = self.visit_of.get(&controller) {
            return self.visits[*visit].screen;
        }
        Some(self.arrive(&controller.into(), None).screens.first()?.0)
    }

    /// Lists the page's widgets, runs their actions, and gives its place among the pages.
    fn operate_page(&mut self, visit: VisitId, activity: ActivityId, page: Page) -> usize {
        let first_change = self.views.changes.len();
        let targets = self.list_items(visit, &page.items);
        let (in_alerts, direct): (Vec<_>, Vec<_>) = (0..page.items.len())
            .filter(|&at| page.items[at].takes_taps())
            .partition(|&at| matches!(page.items[at].cover, Some(Cover::Alert(_))));
        for at in direct {
            let cause = cause_of(&page.items[at], at, &targets);
            self.take_effect(visit, &page.items[at], cause);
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
                let is_blank =
                    |it| self.engine.classes.definition(it).is_none() && atom.object().is_none();
                !class.is_some_and(is_blank) && !atom.object().is_some_and(|it| self.is_blank(it))
            });
            if made.has_pointer() {
                let source = Source::stated("a UIViewControllerRepresentable makes it");
                self.show(embedding, TransitionKind::Embed, made, source);
            }
        }
        let recorder = self.recorder.clone();
        let named = page
            .exits
            .iter()
            .flat_map(|exit| recorder.iter().flat_map(|it| it.views.screens_in(&exit.content)));
        let presented = page.presenters.iter().flat_map(|presenter| presenter.screens.clone());
        named.chain(presented).for_each(|view| _ = self.arrive_at_view(&view));
        self.views.pages.push(ShownPage { visit, activity, page });
        self.views.pages.len() - 1
    }

    /// Gives each item its widget, unless it has none of its own.
    fn list_items(&mut self, visit: VisitId, items: &[Item]) -> Vec<Option<Target>> {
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
                widget.selected = Some(std::mem::take(&mut is_first_tab));
            }
            // Two that look alike are one, unless both surely show and do different things.
            let is_same = |(at, other): &&(usize, &Item)| {
                let may_replace = is_transient || other.place.is_on_branch || !item.takes_taps();
                record.widgets[*at] == widget
                    && (may_replace || other.trail.frames == item.trail.frames)
            };
            if let Some((at, _)) = listed.iter().find(is_same) {
                return Some(Target::Listed(*at));
            }
            listed.push((record.widgets.len(), item));
            record.transient.extend(is_transient.then_some(record.widgets.len()));
            record.widgets.push(widget);
            Some(Target::Listed(record.widgets.len() - 1))
        };
        (0..items.len()).map(&mut target).collect()
    }

    fn take_effect(&mut self, visit: VisitId, item: &Item, cause: Cause) {
        let trail = Trail { branch: None, ..item.trail.clone() };
        match &item.effect {
            Effect::None => {}
            Effect::Run(action) => self.act(visit, cause, action),
            Effect::Push(ty, value) => {
                let activity = self.add_activity(Some(visit), cause);
                let change = Change::Push(ty.clone(), value.clone());
                self.views.changes.push((activity, StateChange { change, trail }));
            }
            Effect::Open(kind, content) => {
                let activity = self.add_activity(Some(visit), cause);
                let screens = self.recorder.iter().flat_map(|it| it.views.screens_in(content));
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
                .filter(|it| opener.binding().is_some_and(|own| own.depends_on(it.state)));
            let Some(write) = write
                .filter(|_| cause.kind != TriggerKind::Auto && cause.after.len() < limits::TAPS)
            else {
                continue;
            };
            let showing = self.run(activity, |engine, _| recorder.showing(engine, opener, write));
            if showing.is_some_and(|it| it != Showing::Closes) {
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

    /// The arms that the container's own buttons choose, if they choose several. A button that
    /// counts up, as a wizard's Next does, chooses none.
    fn chosen_tabs(
        &mut self,
        container: &Container,
        first_change: usize,
    ) -> Vec<(Type, ActivityId)> {
        let mut tabs: Vec<(Type, ActivityId, bool)> = Vec::new();
        let changes = self.views.changes[first_change..].to_vec();
        for (activity, change) in changes {
            let reads = &self.views.pages[container.page].page.reads;
            let is_tap = self.activities[activity].cause.kind != TriggerKind::Auto;
            let Some(write) =
                change.change.write().filter(|it| is_tap && reads.contains(&it.state))
            else {
                continue;
            };
            if let [arm] = &self.swapped_in(container, std::slice::from_ref(write))[..] {
                tabs.push((arm.clone(), activity, write.follows_read));
            }
        }
        // A write to some other state leaves the first arm showing.
        let state = |activity: ActivityId| {
            let own =
                self.views.changes[first_change..].iter().filter(move |(by, _)| *by == activity);
            own.filter_map(|(_, change)| Some(change.change.write()?.state))
        };
        let page = &self.views.pages[container.page].page;
        let moving = tabs.iter().filter(|(arm, ..)| !page.shows_at_first(arm));
        let selections: Vec<_> = moving.flat_map(|(_, activity, _)| state(*activity)).collect();
        let choosers: Vec<_> = tabs
            .iter()
            .filter(|(_, by, _)| state(*by).any(|it| selections.contains(&it)))
            .collect();
        let count = |is_counted: fn(bool) -> bool| {
            let is_chosen =
                |arm: &&Type| choosers.iter().any(|(it, _, read)| it == *arm && is_counted(*read));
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
        let (from, is_alternative) = (self.screen_of(activity), screens.len() > 1);
        for screen in screens {
            if let Some(to) = self.arrive_at_view(screen) {
                let (api, source) =
                    (api.clone(), Source { trail: trail.clone(), ..Source::default() });
                self.edges.push(Edge { from, to, kind, activity, is_alternative, api, source });
            }
        }
    }
}

fn cause_of(item: &Item, at: usize, targets: &[Option<Target>]) -> Cause {
    let before = match item.cover {
        Some(Cover::Menu(menu)) => targets.get(menu).cloned().flatten(),
        Some(Cover::SwipedRow) => Some(Target::Passing(Box::new(any_row()))),
        _ => None,
    };
    let is_absent = item.place.is_conditional || matches!(item.cover, Some(Cover::ContextMenu));
    let names = [&item.text, &item.caption, &item.spoken];
    Cause {
        kind: match item.role {
            Role::Tab => TriggerKind::Tab,
            _ if item.is_row() => TriggerKind::Row,
            _ => TriggerKind::Tap,
        },
        widget: targets[at].clone(),
        text: names.into_iter().find_map(|name| name.as_deref().map(String::from)),
        gesture: item.gesture,
        before: before.into_iter().collect(),
        caveats: is_absent.then_some(Caveat::Unavailable).into_iter().collect(),
        ..Cause::default()
    }
}

fn widget(item: &Item) -> Widget {
    if item.is_row() && item.place.is_in_list && item.text.is_none() && item.id.is_none() {
        return any_row();
    }
    let fact = |text: &Option<std::rc::Rc<str>>| Fact::if_known(text.as_deref().map(String::from));
    // XCUITest knows a widget by its accessibility label alone, where it has one.
    let name = match fact(&item.spoken.clone().or(item.text.clone())) {
        Fact::Unknown if !item.has_text && item.image.is_some() => Fact::Absent,
        name => name,
    };
    let (text, placeholder) =
        if item.role.is_field() { (Fact::Unknown, name) } else { (name, Fact::Absent) };
    Widget {
        role: item.role,
        text,
        placeholder,
        id: fact(&item.id),
        image: fact(&item.image),
        ..Widget::default()
    }
}

fn any_row() -> Widget {
    Widget { role: Role::Cell, ..Widget::default() }
}
