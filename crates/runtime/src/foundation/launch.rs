//! Starting the app's process.

use std::collections::BTreeMap;

use cydios_core::network::Stub;

use super::{collection, number};
use crate::objc::{Address, Result, Runtime, Stop};
use crate::system::{BUNDLE_PATH, Container, libc};

#[derive(Clone, Debug, Default)]
pub struct Settings {
    /// Such as `en_US`. `None` is the app's development language.
    pub locale: Option<String>,
    pub model: cydios_core::ui::DeviceModel,
    pub situation: cydios_core::situation::Situation,
    pub arguments: Vec<String>,
    pub environment: BTreeMap<String, String>,
    /// The only URLs that answer.
    pub stubs: Vec<Stub>,
    /// Whether there is no connection, so that no stub answers.
    pub is_offline: bool,
    /// Whether files, defaults, the keychain and permissions are as the last launch left them.
    pub keep_data: bool,
}

impl Runtime {
    /// Starts afresh, and runs the app as far as `UIApplicationMain`, or to the end of `main`.
    pub fn launch(&mut self, settings: Settings) -> Result<()> {
        self.prepare(settings)?;
        let outcome = self.turn(|rt| {
            rt.run_initializers()?;
            let arguments = rt.process_arguments();
            let mut pointers: Vec<u64> = arguments.iter().map(|text| rt.c_name(text).0).collect();
            pointers.extend([0, 0]);
            let list = rt.static_words(&pointers);
            let count = arguments.len() as u64;
            let main = Address(rt.program().entry().map_or(0, |entry| entry.0));
            rt.call(main, (count, list, list + 8 * count, list + 8 * count))
        });
        match outcome {
            Err(Stop::Parked) => Ok(()),
            outcome => outcome,
        }
    }

    /// Starts afresh, and runs none of the app's code.
    pub fn prepare(&mut self, settings: Settings) -> Result<()> {
        self.save_mappings();
        let container = std::mem::take(self.global::<Container>());
        self.restart()?;
        if settings.keep_data {
            *self.global() = container;
        }
        *self.global() = libc::Environment::with(&settings.environment);
        let answering =
            settings.stubs.iter().filter(|stub| stub.fault.is_none() && !settings.is_offline);
        *self.global() =
            crate::system::Listeners(answering.map(|stub| stub.wants.clone()).collect());
        self.set_launch_time(settings.situation.clock.map(f64::from));
        *self.global() = settings;
        self.turn(|rt| {
            crate::system::link_cxx(rt)?;
            let literals = rt.literals();
            literals.iter().try_for_each(|literal| number::read_literal(rt, *literal))?;
            literals.iter().try_for_each(|literal| collection::read_literal(rt, *literal))
        })
    }

    pub(super) fn process_arguments(&mut self) -> Vec<String> {
        let executable = format!("{BUNDLE_PATH}/{}", self.bundle().info().executable);
        [vec![executable], self.global::<Settings>().arguments.clone()].concat()
    }
}
