//! What the judge of a privacy policy does to the device, to make the app send all that it would.

use std::collections::{BTreeMap, BTreeSet};
use std::hash::{DefaultHasher, Hasher};
use std::time::Duration;

use cydios_app::binary::Program;
use cydios_core::sdk::privacy::{Api, Catalogue, Subject};
use cydios_core::traffic::{Holdings, Probe};

use super::core_location::travel;
use super::marks::{Trial, note_typed};
use crate::objc::{Id, Result, Runtime};
use crate::system::Container;

impl Runtime {
    pub fn probe(&mut self, probe: &Probe) {
        match probe {
            Probe::BeginTrial { varied } => {
                let earlier = self.kept::<Trial>().set_aside.take();
                let current = std::mem::take(self.global::<Container>());
                let set_aside = earlier.or(Some(current));
                *self.kept() = Trial { varied: varied.clone(), set_aside, ..Trial::default() };
                self.kept::<Holdings>().unwatched = unwatched(self.program());
            }
            Probe::EndTrials => {
                if let Some(container) = self.kept::<Trial>().set_aside.take() {
                    *self.global() = container;
                }
            }
            Probe::Typed { category, text } => {
                self.kept::<Holdings>().marked.insert(category.clone());
                note_typed(self, category, text);
            }
            Probe::Sleep(time) => self.skip_time(*time),
            Probe::Wake => _ = self.schedule(Duration::ZERO, wake),
            Probe::Travel => travel(self),
            Probe::PostponeLaunch(time) => self.kept::<Trial>().postponement = *time,
        }
    }

    /// A digest of what outlasts a launch, and may make the next one differ from this one.
    pub fn saved_data(&mut self) -> u64 {
        let mut hasher = DefaultHasher::new();
        self.hash_files(&mut hasher);
        self.hash_defaults(&mut hasher);
        self.hash_keychain(&mut hasher);
        self.hash_stores(&mut hasher);
        self.hash_permissions(&mut hasher);
        hasher.finish()
    }

    /// Lets the time pass by which this launch was postponed.
    pub fn await_postponed_launch(&mut self) {
        let time = std::mem::take(&mut self.kept::<Trial>().postponement);
        self.skip_time(time);
    }
}

fn wake(rt: &mut Runtime) -> Result<()> {
    let application = rt.send_class::<Id>("UIApplication", "sharedApplication", ())?;
    let delegate = rt.get(application, "delegate")?;
    let done = rt.new_block(|_, ()| Ok(()));
    let fetch = "application:performFetchWithCompletionHandler:";
    rt.send_if_responds::<()>(delegate, fetch, (application, done))?;
    rt.send_if_responds::<()>(delegate, "applicationDidReceiveMemoryWarning:", application)?;
    rt.post_notification("UIApplicationDidReceiveMemoryWarningNotification", application, Id::NIL)?;
    rt.send_if_responds::<()>(delegate, "applicationSignificantTimeChange:", application)?;
    rt.post_notification("UIApplicationSignificantTimeChangeNotification", application, Id::NIL)?;
    rt.post_notification("NSCalendarDayChangedNotification", Id::NIL, Id::NIL)
}

/// The app calls its own C and Swift functions directly, so the host never hears of it.
fn unwatched(program: &Program) -> BTreeMap<String, String> {
    let modules: BTreeSet<&str> = program.swift().types.iter().map(|ty| &*ty.module).collect();
    let is_its_own = |api: &&Api| match &api.subject {
        Subject::Function(name) if !Catalogue::built_in().apis().contains(api) => {
            let mut starts = program.images().iter().flat_map(|image| image.function_starts());
            program.export(name).is_some()
                || starts.any(|start| program.symbol(*start) == Some(name))
        }
        Subject::Swift(path)
            if api.sdk.is_some() || !Catalogue::built_in().apis().contains(api) =>
        {
            path.split('.').next().is_some_and(|module| modules.contains(module))
        }
        _ => false,
    };
    let apis = Catalogue::in_use().apis().iter().filter(|api| api.reason.is_none());
    apis.filter(is_its_own).map(|api| (api.category.clone(), api.subject.to_string())).collect()
}
