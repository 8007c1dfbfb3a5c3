//! Answers value flow's questions by running the app's code in the emulator.

use std::sync::{Arc, LazyLock};

use cydios_analysis::{Question, Sample, Simulator};
use cydios_app::binary::Program;
use cydios_app::bundle::Bundle;
use cydios_runtime::foundation::Settings;
use cydios_runtime::frameworks;
use cydios_runtime::objc::{Frame, Id, Library, Result, Runtime};

/// For one message.
const MAX_INSTRUCTIONS: u64 = 200_000;

const MAX_LIST: usize = 256;

static LIBRARY: LazyLock<Library> = LazyLock::new(frameworks::library);

struct Emulator {
    bundle: Bundle,
    program: Arc<Program>,
    /// Started at the first question. The inner `None` is an app that cannot be loaded.
    runtime: Option<Option<Runtime>>,
    /// Whether the last message ran to its end, and so left the runtime fit for another.
    is_ready: bool,
}

pub fn make(bundle: &Bundle, program: Arc<Program>) -> Box<dyn Simulator> {
    Box::new(Emulator { bundle: bundle.clone(), program, runtime: None, is_ready: false })
}

impl Simulator for Emulator {
    fn answer(&mut self, question: &Question) -> Option<Sample> {
        let Question { receiver, selector, arguments } = question;
        let load = || {
            Runtime::with_program(Arc::new(self.bundle.clone()), self.program.clone(), &LIBRARY)
                .ok()
        };
        let rt = self.runtime.get_or_insert_with(load).as_mut()?;
        if !self.is_ready {
            rt.prepare(Settings::default()).ok()?;
            rt.set_instruction_limit(MAX_INSTRUCTIONS);
        }
        let answer = rt.turn(|rt| {
            let mut frame = Frame::message(build(rt, receiver), rt.selector(selector));
            arguments.iter().for_each(|argument| frame.put_integer(build(rt, argument).0, 8));
            rt.send_frame(&mut frame)?;
            read(rt, frame.receiver(), true)
        });
        self.is_ready = answer.is_ok();
        // UIKit is left out. Its classes serve only to be made, and value flow sets them up again.
        let is_sound = rt.take_gaps().iter().all(|gap| gap.inert || gap.api.contains("[UI"));
        answer.ok()?.filter(|_| is_sound)
    }
}

fn build(rt: &mut Runtime, sample: &Sample) -> Id {
    match sample {
        Sample::Integer(integer) => Id(*integer),
        Sample::Text(text) => rt.new_string(text),
        Sample::Number(number) => rt.new_number(*number),
        Sample::List(samples) => {
            let elements: Vec<_> = samples.iter().map(|sample| build(rt, sample)).collect();
            rt.new_array(&elements)
        }
        Sample::Class(name) => rt.class(name),
        Sample::Instance(name) => rt.make(name),
    }
}

/// Only what cannot change afterwards, or whose state value flow makes again, is an answer.
fn read(rt: &mut Runtime, object: Id, is_outermost: bool) -> Result<Option<Sample>> {
    Ok(if object.is_nil() {
        None
    } else if rt.is_class(object) {
        Some(Sample::Class(rt.class_name(object).to_string()))
    } else if rt.is_kind_of(object, "UIViewController") {
        rt.is_app_class(rt.class_of(object))
            .then(|| Sample::Instance(rt.class_name_of(object).to_string()))
    } else if rt.is_kind_of(object, "NSArray") && is_outermost {
        let elements = rt.array(object)?;
        let samples = elements.iter().take(MAX_LIST).map(|element| read(rt, *element, false));
        let samples: Option<Vec<_>> = samples.collect::<Result<_>>()?;
        samples.filter(|samples| samples.len() == elements.len()).map(Sample::List)
    } else {
        rt.string(object).map(Sample::Text)
    })
}
