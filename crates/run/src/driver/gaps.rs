//! Which of the calls that a device did not model could have changed what a step saw.
//!
//! One that gave the app a value or swallowed a callback counts from then on. Any other counts only
//! on the screen that it was made on. A device says that once a step is over, so it is put down to
//! every screen that showed during the step.

use std::collections::{BTreeMap, BTreeSet};

use cydios_core::sdk::GapScope;
use cydios_core::ui::ScreenId;
use cydios_device::Gap;

/// Since the app was installed. `None` stands for any screen that has no name.
#[derive(Default)]
pub struct GapLedger {
    lasting: BTreeSet<String>,
    by_screen: BTreeMap<Option<ScreenId>, BTreeSet<String>>,
    /// Those that have shown during the current step.
    screens: BTreeSet<Option<ScreenId>>,
}

impl GapLedger {
    pub fn begin_step(&mut self, showing: Option<&ScreenId>) {
        self.screens = BTreeSet::from([showing.cloned()]);
    }

    pub fn note_screen(&mut self, showing: Option<&ScreenId>) {
        self.screens.insert(showing.cloned());
    }

    pub fn add(&mut self, gap: &Gap) {
        match gap.scope {
            GapScope::Inert | GapScope::StandIn => {}
            GapScope::Screen => {
                for screen in &self.screens {
                    self.by_screen.entry(screen.clone()).or_default().insert(gap.api.clone());
                }
            }
            GapScope::Test => drop(self.lasting.insert(gap.api.clone())),
        }
    }

    /// Those that bear on the current step.
    pub fn counting(&self) -> BTreeSet<String> {
        let here = self.screens.iter().filter_map(|screen| self.by_screen.get(screen));
        here.flatten().chain(&self.lasting).cloned().collect()
    }
}
