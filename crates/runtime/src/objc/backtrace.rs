//! Names for the app's code: the frames of a crash, and the methods that have run.

use cydios_app::binary;
use rustc_hash::FxHashSet;

use super::runtime::Runtime;
use crate::machine::{Address, Register};

const FRAME_LIMIT: usize = 32;

#[derive(Default)]
struct MethodsSeen(FxHashSet<Address>);

impl Runtime {
    /// The app's frames, innermost first.
    pub fn backtrace(&self) -> Vec<String> {
        // A return to the host hides the app's frame that called the host, so those are kept apart.
        let mut callers = self.calls.callers.iter().rev().copied();
        let mut returns: Vec<Address> = callers.next().into_iter().collect();
        let mut record = Address(self.cpu.get(Register::FRAME));
        while !returns.is_empty() && returns.len() < FRAME_LIMIT {
            let (Ok(outer), Ok(link)) =
                (self.memory.pointer(record), self.memory.pointer(record + 8))
            else {
                break;
            };
            returns.push(if self.is_app_code(link) {
                link
            } else {
                callers.next().unwrap_or_default()
            });
            record = outer;
        }
        returns.into_iter().filter_map(|link| self.code_name(link - 4)).collect()
    }

    /// `, in -[Class selector]`, or nothing.
    pub(super) fn innermost_frame(&self) -> String {
        self.backtrace().first().map(|frame| format!(", in {frame}")).unwrap_or_default()
    }

    pub(super) fn note_method_run(&mut self, implementation: Address) {
        if let Some(name) = self.loaded.method_names.get(&implementation).cloned()
            && self.global::<MethodsSeen>().0.insert(implementation)
        {
            self.methods_run.insert(name.to_string());
        }
    }

    fn code_name(&self, address: Address) -> Option<String> {
        let (program, image) = (self.program(), self.image_at(address)?);
        let start = program
            .function_at(binary::Address(address.0))
            .map_or(address.0, |range| range.start.0);
        let method = self.loaded.method_names.get(&Address(start)).map(|name| name.to_string());
        let symbol = || program.symbol(binary::Address(start)).map(str::to_owned);
        let file = image.path.rsplit('/').next().unwrap_or_default();
        Some(
            method
                .or_else(symbol)
                .unwrap_or_else(|| format!("{file}+{:#x}", start - image.header.0)),
        )
    }
}
