//! Everything that leaves the app, with the marked values that can be read in it.
//!
//! Requests, sockets and opened URLs come from the network's log. What is handed to a tracking SDK,
//! or to a part of the system that passes it on, is flattened into bytes here.

use cydios_app::binary::Role;
use cydios_core::traffic::{Caller, Holdings, Message, Traffic};
use rustc_hash::FxHashSet;

use super::marks;
use crate::objc::{Address, Frame, Id, Result, Runtime, Type};

#[derive(Default)]
struct Messages(Vec<Message>);

/// That are opened in one call.
const MAX_OBJECTS: usize = 10_000;

impl Runtime {
    pub fn take_traffic(&mut self) -> Traffic {
        collect_requests(self);
        Traffic {
            messages: std::mem::take(&mut self.global::<Messages>().0),
            requests: self.take_exchanges(),
            unanswered: self.take_unanswered(),
            replies_read: self.take_replies_read(),
            holdings: self.kept::<Holdings>().clone(),
        }
    }
}

/// Notes all that a message hands to an SDK, such as the parameters inside an event.
pub(super) fn note_call(rt: &mut Runtime, sdk: &str, call: &Frame) -> Result<()> {
    let types = rt.method_types(rt.class_of(call.receiver()), call.selector()).unwrap_or_default();
    let mut frame = call.clone();
    let mut handed = Handed::default();
    frame.seek(2);
    let selector = rt.selector_name(call.selector()).to_lowercase();
    // The result, the receiver and the selector come first.
    for (kind, label) in Type::parse_all(&types).iter().skip(3).zip(selector.split(':')) {
        let value = kind.take(rt, &mut frame)?;
        // A delegate is only called back, whatever it holds.
        if !label.ends_with("delegate") {
            handed.add(kind, &value);
        }
    }
    note_handed(rt, sdk, handed)
}

/// Notes that `objects`, and all that they hold, go to a part of the system that passes them on.
pub(super) fn note_objects(rt: &mut Runtime, to: &str, objects: Vec<Id>) -> Result<()> {
    note_handed(rt, to, Handed { objects, bytes: Vec::new() })
}

/// The app has been given data that cannot be followed, so whatever it sends from now on may hold it.
pub(super) fn note_unmarked(rt: &mut Runtime, category: &str) {
    collect_requests(rt);
    rt.kept::<Holdings>().unmarked.insert(category.to_owned());
}

fn note_handed(rt: &mut Runtime, to: &str, mut handed: Handed) -> Result<()> {
    let mut met = FxHashSet::default();
    while let Some(object) = handed.objects.pop() {
        // A screen holds whatever it has shown, and an SDK takes only its name.
        let is_readable = is_object(rt, object) || is_swift_object(rt, object);
        if !is_readable || rt.is_kind_of(object, "UIResponder") || !met.insert(object) {
            continue;
        }
        if met.len() > MAX_OBJECTS {
            rt.note_gap(&format!("arguments of over {MAX_OBJECTS} objects, for {to}"));
            break;
        }
        let before = handed.bytes.len();
        handed.open(rt, object)?;
        rt.spend((handed.bytes.len() - before) as u64)?;
    }
    collect_requests(rt);
    let callers = rt.return_addresses();
    note(rt, Message { to: to.to_owned(), bytes: handed.bytes, ..Message::default() }, callers);
    Ok(())
}

pub(super) fn is_object(rt: &Runtime, word: Id) -> bool {
    !rt.is_freed(word) && rt.is_kind_of(word, "NSObject")
}

/// Its class need not descend from `NSObject`.
fn is_swift_object(rt: &Runtime, word: Id) -> bool {
    let class = rt.class_of(word);
    !rt.is_freed(word) && !rt.is_class(word) && rt.is_class(class) && rt.is_swift_class(class)
}

/// The objects that are still to be opened, and the contents of all the rest.
#[derive(Default)]
struct Handed {
    objects: Vec<Id>,
    bytes: Vec<u8>,
}

impl Handed {
    fn add(&mut self, kind: &Type, value: &[u8]) {
        match kind.is_object() {
            true => self.objects.push(Id(kind.widen(value))),
            false => self.add_bytes(value),
        }
    }

    fn add_bytes(&mut self, bytes: &[u8]) {
        self.bytes.extend(bytes.iter().chain(b"\n"));
    }

    fn open(&mut self, rt: &mut Runtime, object: Id) -> Result<()> {
        let class = rt.class_of(object);
        if let Some(bytes) = rt.data(object).filter(|_| !is_swift_object(rt, object)) {
            self.add_bytes(bytes);
        } else if rt.is_kind_of(object, "NSDictionary") {
            self.objects.extend(rt.dictionary(object)?.into_iter().flat_map(<[Id; 2]>::from));
        } else if ["NSArray", "NSSet", "NSOrderedSet"]
            .iter()
            .any(|class| rt.is_kind_of(object, class))
        {
            self.objects.extend(rt.array(object)?);
        } else if is_swift_object(rt, object) || rt.is_kind_of(object, "__SwiftValue") {
            self.reflect(rt, object)?;
        } else if rt.is_app_class(class) && !rt.is_class(object) {
            for ivar in rt.ivars(class) {
                let kind = Type::parse(&ivar.types);
                let value = rt.memory.bytes(object.address() + ivar.offset, kind.size);
                value.into_iter().for_each(|value| self.add(&kind, value));
            }
        } else {
            self.add_bytes(rt.describe(object)?.as_bytes());
        }
        Ok(())
    }

    /// Swift gives its fields no Objective-C types, so they are read by its own reflection.
    fn reflect(&mut self, rt: &mut Runtime, object: Id) -> Result<()> {
        let Some(contents) = rt.program().export("cydios_contents") else {
            rt.note_gap("reading a Swift object that left the app");
            return Ok(());
        };
        let text: Address = rt.call(Address(contents.0), object)?;
        self.add_bytes(rt.memory.c_string(text)?.as_bytes());
        Ok(())
    }
}

fn collect_requests(rt: &mut Runtime) {
    for request in rt.take_requests() {
        let to = request.host;
        let url = Some(request.url);
        let bytes = request.bytes;
        note(rt, Message { to, url, bytes, ..Message::default() }, request.callers);
    }
}

fn note(rt: &mut Runtime, mut message: Message, callers: Vec<Address>) {
    let found = marks::found(rt, &message.bytes).into_iter();
    message.found = found.map(|(category, encoding)| (category, encoding.to_owned())).collect();
    message.unmarked = rt.kept::<Holdings>().unmarked.clone();
    message.callers = callers.into_iter().filter_map(|address| caller(rt, address)).collect();
    rt.global::<Messages>().0.push(message);
}

/// Swift's libraries act for whoever called them.
pub(super) fn caller(rt: &Runtime, link: Address) -> Option<Caller> {
    let image = rt.image_at(link).filter(|image| image.role != Role::System)?;
    Some(Caller { image: image.path.clone(), function: rt.code_name(link - 4)? })
}
