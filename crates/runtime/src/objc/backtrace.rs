//! Names for the app's code: the frames of a crash, and the methods that have run.

use cydios_app::binary::{self, Image};
use rustc_hash::FxHashSet;

use super::runtime::Runtime;
use super::unwind_tables::IS_ASYNC_FRAME;
use crate::machine::{Address, Register};
use crate::pack;

const FRAME_LIMIT: usize = 48;

#[derive(Default)]
struct MethodsSeen(FxHashSet<Address>);

impl Runtime {
    /// The guest's frames, innermost first. Swift's names are still mangled.
    pub fn backtrace(&self) -> Vec<String> {
        self.return_addresses().into_iter().filter_map(|link| self.code_name(link - 4)).collect()
    }

    /// Where each of the guest's frames returns to, innermost first.
    pub fn return_addresses(&self) -> Vec<Address> {
        // A return to the host hides the app's frame that called the host, so those are kept apart.
        let mut callers = self.calls.callers.iter().rev().copied();
        let mut returns: Vec<Address> = callers.next().into_iter().collect();
        let mut record = Address(self.cpu.get(Register::FRAME) & !IS_ASYNC_FRAME);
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
            record = Address(outer.0 & !IS_ASYNC_FRAME);
        }
        returns
    }

    /// The innermost call that Swift's own libraries did not make, and those that led to it. Where
    /// there is none, they all are.
    pub(super) fn calls_outside_swift(&self) -> Vec<Address> {
        let is_swifts = |image: &Image| pack::AS_ON_IOS.contains(&&*image.path);
        let mut calls: Vec<_> = self.return_addresses().into_iter().map(|link| link - 4).collect();
        let first = calls
            .iter()
            .position(|call| self.image_at(*call).is_some_and(|image| !is_swifts(image)));
        calls.split_off(first.unwrap_or(0))
    }

    /// As [`Runtime::backtrace`], without the frames in which Swift reports a failure.
    pub(super) fn frames_outside_swift(&self) -> Vec<String> {
        self.calls_outside_swift().into_iter().filter_map(|call| self.code_name(call)).collect()
    }

    /// `, in -[Class selector]`, or nothing.
    pub(super) fn innermost_frame(&self) -> String {
        self.frames_outside_swift().first().map(|frame| format!(", in {frame}")).unwrap_or_default()
    }

    pub(super) fn note_method_run(&mut self, implementation: Address) {
        if let Some(name) = self.classes.method_names.get(implementation).cloned()
            && self.global::<MethodsSeen>().0.insert(implementation)
        {
            self.methods_run.insert(name.to_string());
        }
    }

    /// The method or the symbol that `address` is in, or else its file and offset.
    pub fn code_name(&self, address: Address) -> Option<String> {
        let program = self.program();
        let image = self.image_at(address)?;
        let start = program
            .function_at(binary::Address(address.0))
            .map_or(address.0, |range| range.start.0);
        let method = self.classes.method_names.get(Address(start)).map(|name| name.to_string());
        let symbol = || program.symbol(binary::Address(start)).map(str::to_owned);
        let file = image.path.rsplit('/').next().unwrap_or_default();
        Some(
            method
                .or_else(symbol)
                .unwrap_or_else(|| format!("{file}+{:#x}", start - image.header.0)),
        )
    }
}
