//! Throwing and catching. An exception is a value on the host, and is unwound through the app's
//! frames by their tables.

use super::ids::{Id, Strong};
use super::library::Library;
use super::runtime::Runtime;
use super::stop::{Crash, Result, Stop, Thrown};
use super::unwind_tables::{Landing, Unwinder};
use crate::machine::{Address, Register};

#[derive(Default)]
struct InFlight {
    /// Those whose landing pad is running.
    landed: Vec<Thrown>,
    /// Those whose `@catch` block is running.
    caught: Vec<Thrown>,
}

pub(super) fn define(library: &mut Library) {
    library.function("objc_exception_throw", |rt, object: Id| Err::<(), _>(rt.throw(object)));
    library.function("objc_begin_catch", |rt, object: Id| {
        let thrown = take_landed(rt, object)?;
        rt.global::<InFlight>().caught.push(thrown);
        Ok(object)
    });
    library.function("objc_end_catch", |rt, ()| {
        rt.global::<InFlight>().caught.pop();
        Ok(())
    });
    library.alias("objc_begin_catch", &["__cxa_begin_catch"]);
    library.alias("objc_end_catch", &["__cxa_end_catch"]);
    library.function("objc_exception_rethrow", |rt, ()| {
        let thrown = rt.global::<InFlight>().caught.last().cloned();
        Err::<(), _>(thrown.map_or_else(terminate, |thrown| Stop::Exception(Box::new(thrown))))
    });
    library.function("_Unwind_Resume", |rt, object: Id| {
        Err::<(), _>(Stop::Exception(Box::new(take_landed(rt, object)?)))
    });
    library.function("objc_terminate", |rt, ()| {
        let in_flight = rt.global::<InFlight>();
        let thrown = in_flight.landed.pop().or_else(|| in_flight.caught.pop());
        Err::<(), _>(thrown.map_or_else(terminate, fatal))
    });
    library.alias("objc_terminate", &["_ZSt9terminatev"]);
    library.function("__cxa_allocate_exception", |_, ()| {
        Err::<(), _>(Stop::Unsupported(
            "the app threw a C++ exception, which is not modelled".into(),
        ))
    });
    library.constant("OBJC_EHTYPE_id", || [0.0; 3]);
}

impl Runtime {
    /// An `NSException` for a host function to return as its error.
    pub fn raise(&mut self, name: &str, reason: impl Into<String>) -> Stop {
        let crash =
            Crash { kind: name.to_owned(), message: reason.into(), frames: self.backtrace() };
        Stop::Exception(Box::new(Thrown { crash, object: Strong::default(), is_doubtful: false }))
    }

    /// `@throw object`
    pub fn throw(&mut self, object: Id) -> Stop {
        let is_exception = self.is_kind_of(object, "NSException");
        let mut text = |selector| self.send::<String>(object, selector, ()).unwrap_or_default();
        let (kind, message) = match is_exception {
            true => (text("name"), text("reason")),
            false => ("SIGABRT".to_owned(), format!("uncaught exception {}", text("description"))),
        };
        let crash = Crash { kind, message, frames: self.backtrace() };
        Stop::Exception(Box::new(Thrown { crash, object: self.strong(object), is_doubtful: false }))
    }

    /// Finds the landing pad among the frames that the host last called, and returns its address.
    /// With none, their saved registers are restored and the exception goes on to the host.
    pub(super) fn unwind(&mut self, mut thrown: Box<Thrown>) -> Result<Address> {
        let class = match thrown.object.id().non_nil() {
            Some(object) => self.class_of(object),
            None => self.class("NSException"),
        };
        let mut unwinder = Unwinder::new(self);
        let landing = unwinder.find_landing(self, class);
        unwinder.install(self);
        let (pad, selector) = match landing {
            Some(Landing::Pad { address, selector }) => (address, selector),
            Some(Landing::Host) => return Err(Stop::Exception(thrown)),
            Some(Landing::Terminate) => return Err(fatal(*thrown)),
            None => {
                return Err(Stop::Unsupported(format!(
                    "{} could not be unwound",
                    Stop::Exception(thrown)
                )));
            }
        };
        if thrown.object.is_nil() {
            self.calls.stack = Address(self.cpu.get(Register::Stack));
            let parts = (thrown.crash.kind.as_str(), thrown.crash.message.as_str(), Id::NIL);
            thrown.object =
                self.send_class("NSException", "exceptionWithName:reason:userInfo:", parts)?;
            unwinder.install(self);
        }
        self.cpu.set(Register::X(0), thrown.object.id().0);
        self.cpu.set(Register::X(1), selector);
        self.global::<InFlight>().landed.push(*thrown);
        Ok(pad)
    }
}

fn take_landed(rt: &mut Runtime, object: Id) -> Result<Thrown> {
    let landed = &mut rt.global::<InFlight>().landed;
    let index =
        landed.iter().rposition(|thrown| thrown.object.id() == object).ok_or_else(terminate)?;
    Ok(landed.remove(index))
}

fn fatal(thrown: Thrown) -> Stop {
    if thrown.is_doubtful {
        Stop::Unsupported(thrown.crash.message)
    } else {
        Stop::Crash(Box::new(thrown.crash))
    }
}

fn terminate() -> Stop {
    Stop::signal("SIGABRT", "terminate was called with no exception")
}
