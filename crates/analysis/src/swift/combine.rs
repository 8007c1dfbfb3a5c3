//! Combine's subjects, `@Published` and sinks: how a view model tells a screen or a coordinator to
//! navigate. A publisher is one object, which lists what is subscribed to it.

use cydios_app::binary::swift::KeyPathComponent;
use cydios_app::binary::swift::{Role, Type};

use super::arguments::Call;
use super::closures::closure;
use super::key_paths;
use super::place::{
    at, done, registers, result_place, stand_in, store_words, temporary, this, word,
};
use super::sequences::apply;
use super::types::Types;
use crate::code::Register;
use crate::flow::{Atom, Engine, Label, Message, ObjectId, Slot, Timing, Value};

/// A publisher's properties. A subscriber has a closure, or a publisher to pass values on to, or both.
const SUBSCRIBERS: &str = "subscribers";
const CURRENT: &str = "current value";
const IS_OURS: &str = "is fed by the app";

/// The words of a subscriber.
const OPERATION: usize = 2;
const DOWNSTREAM: usize = 3;

/// The operation that passes on a pair of values, which is taken to be unknown.
const PAIR: &str = "pair";

/// The continuation of a change in place is named `(SETTER) is called`.
const END_OF_CHANGE: &str = ") is called";
/// The value, the object, and two key paths.
const SETTER_ARGUMENTS: u8 = 4;

/// The closure that `assign(to:on:)` subscribes, whose context is the key path and then the object.
const ASSIGNMENT: &str = "assignment through a key path";

const MAX_CHAIN: usize = 12;
/// Of a value whose type is not at hand.
const VALUE_SIZE: u64 = 64;

pub fn function(types: &Types, engine: &mut Engine, call: &Call) -> Option<()> {
    if call.key == "NSNotificationCenter.publisher(for:object:)" {
        let name = engine.canonical(&engine.register(0));
        let result = result_place(engine);
        let publisher = of_notification(engine, &this(engine), name.sole()?, true)?;
        store_words(engine, &result, &[publisher]);
        return done(engine, []);
    }
    (&*call.symbol.module == "Combine").then_some(())?;
    let [first, second] = registers(engine);
    let receiver = this(engine);
    let result = result_place(engine);
    let publisher = match (call.owner(), &*call.symbol.name, call.symbol.role) {
        ("PassthroughSubject", "init", _) => new(engine, None),
        ("CurrentValueSubject" | "Published", "init", _) => new(engine, Some(&first)),
        ("PassthroughSubject" | "CurrentValueSubject", "send", _)
        | ("CurrentValueSubject", "value", Role::Setter) => {
            (call.symbol.labels != ["completion"]).then(|| send(engine, &receiver, &first, 0))?;
            return done(engine, []);
        }
        ("Subject", "send", _) => {
            let subject = word(engine, &receiver, 0);
            send(engine, &if subject.has_pointer() { subject } else { receiver }, &first, 0);
            return done(engine, []);
        }
        ("Published", "subscript", role @ (Role::Getter | Role::Setter)) => {
            let arguments = call.arguments(types, engine);
            let storage = arguments.iter().find(|argument| argument.label == "storage")?;
            let object = if role == Role::Setter { second.clone() } else { first.clone() };
            let publisher = stored_at(engine, &object, storage.words.first()?)?;
            if role == Role::Setter {
                send(engine, &publisher, &first, 0);
            } else {
                let (_, ty) = types.key_path_ends(&second)?;
                let current = publisher.flat_map(|publisher| {
                    publisher
                        .object()
                        .and_then(|publisher| engine.property(publisher, CURRENT))
                        .unwrap_or(Value::COMPUTED)
                });
                // Code that is not followed may set it too, as a binding does.
                let copy = temporary(engine, &[]);
                types.copy(engine, &ty, &copy, &current);
                copy.objects().for_each(|object| engine.heap.set_volatile(object, true));
                types.copy(engine, &ty, &result, &copy);
            }
            return done(engine, []);
        }
        // Either side may bring the value that completes the result.
        (owner @ ("Zip" | "CombineLatest" | "Merge"), "init", _) => {
            let sides = [&first, &second].map(|place| word(engine, place, 0));
            sides.iter().all(|side| is_ours(engine, side)).then_some(())?;
            let downstream = new(engine, None);
            let operation = if owner == "Merge" { Value::NIL } else { engine.new_text(PAIR) };
            for side in &sides {
                let words = [Value::NIL, Value::NIL, operation.clone(), downstream.clone()];
                subscribe(engine, side, words);
            }
            downstream
        }
        ("Published", "projectedValue", Role::Getter) => word(engine, &receiver, 0),
        ("Publisher", "sink", _) => {
            let arguments = call.arguments(types, engine);
            let [function, context] = &arguments.last()?.words[..] else { return None };
            let upstream = word(engine, &receiver, 0);
            subscribe(
                engine,
                &upstream,
                [function.clone(), context.clone(), Value::NIL, Value::NIL],
            );
            return done(engine, []);
        }
        ("Publisher", "assign", _) if call.symbol.labels == ["to", "on"] => {
            // The object is passed by address, and that may be on the stack.
            let object = word(engine, &second, 0);
            let target = temporary(engine, &[first, object]);
            let setter = stand_in(engine, ASSIGNMENT);
            let upstream = word(engine, &receiver, 0);
            subscribe(engine, &upstream, [setter, target, Value::NIL, Value::NIL]);
            return done(engine, []);
        }
        ("Publisher", name, Role::Function)
            if !matches!(name, "assign" | "subscribe") || call.symbol.labels.len() > 1 =>
        {
            let upstream = word(engine, &receiver, 0);
            match name {
                "map" | "filter" | "compactMap"
                    if matches!(call.symbol.parameters(), [Type::Function { .. }]) =>
                {
                    let downstream = derived(engine, &upstream);
                    let operation = engine.new_text(name);
                    subscribe(engine, &upstream, [first, second, operation, downstream.clone()]);
                    downstream
                }
                "dropFirst" => {
                    let downstream = derived(engine, &upstream);
                    let subscriber = temporary(
                        engine,
                        &[Value::NIL, Value::NIL, Value::NIL, downstream.clone()],
                    );
                    upstream
                        .objects()
                        .for_each(|publisher| add_subscriber(engine, publisher, &subscriber));
                    downstream
                }
                _ => upstream,
            }
        }
        _ => return None,
    };
    // A subject is a class and `AnyPublisher` is one word. The others are returned by address.
    if !matches!(call.owner(), "PassthroughSubject" | "CurrentValueSubject")
        && &*call.symbol.name != "eraseToAnyPublisher"
    {
        store_words(engine, &result, std::slice::from_ref(&publisher));
    }
    done(engine, [publisher])
}

/// Runs the subscriber of `assign(to:on:)`, if `name` is that.
pub fn assign(engine: &mut Engine, name: &str) -> bool {
    if name != ASSIGNMENT {
        return false;
    }
    let target = this(engine);
    let arguments = [at(&target, 8), word(engine, &target, 0), engine.register(0)];
    (0..).zip(arguments).for_each(|(number, value)| engine.set_register(number, value));
    let setter = stand_in(engine, "swift_setAtReferenceWritableKeyPath");
    engine.call(&setter, Label::Function);
    true
}

/// A change in place to a `@Published` property, as by `toggle()` or `append`. It is a coroutine:
/// the getter fills a copy that the caller changes, and its continuation gives that to the setter.
pub fn modify_published(engine: &mut Engine, name: &str) -> bool {
    if let Some(setter) = name.strip_suffix(END_OF_CHANGE) {
        let record = word(engine, &engine.register(0), 0);
        for number in 0..SETTER_ARGUMENTS {
            let argument = word(engine, &record, number.into());
            engine.set_register(number, argument);
        }
        let setter = stand_in(engine, &setter[1..]);
        engine.call(&setter, Label::Function);
        return true;
    }
    let Some(stem) =
        name.strip_suffix("MZ").filter(|stem| stem.starts_with("$s7Combine9PublishedV"))
    else {
        return false;
    };
    let mut arguments: [Value; SETTER_ARGUMENTS as usize] = registers(engine);
    let copy = temporary(engine, &[]);
    let buffer = std::mem::replace(&mut arguments[0], copy.clone());
    let record = temporary(engine, &arguments);
    store_words(engine, &buffer, &[record]);
    (0..)
        .zip(&arguments[1..])
        .for_each(|(number, argument)| engine.set_register(number, argument.clone()));
    engine.set_register(Register::INDIRECT_RESULT.0, copy.clone());
    let getter = stand_in(engine, &format!("{stem}gZ"));
    engine.call(&getter, Label::Function);
    let end = stand_in(engine, &format!("({stem}sZ{END_OF_CHANGE}"));
    engine.give([end, copy]);
    true
}

/// Gives a notification that the app posts to its publisher, if it has one.
pub fn post(engine: &mut Engine, message: &Message) -> Option<()> {
    let name = engine.canonical(message.argument(0));
    let publisher = of_notification(engine, &message.this(), name.sole()?, false)?;
    let notification = engine.make("NSNotification");
    for (property, value) in ["name", "object", "userInfo"].into_iter().zip(&message.arguments) {
        engine.set_property(notification, property, value.clone());
    }
    let value = temporary(engine, &[notification.into()]);
    // The message itself is still to be sent.
    let saved: [Value; 8] = registers(engine);
    send(engine, &publisher, &value, 0);
    (0..).zip(saved).for_each(|(number, value)| engine.set_register(number, value));
    Some(())
}

/// `View.onReceive`. The closure is not called with the publisher's current value.
pub fn subscribe_to(engine: &mut Engine, publishers: &Value, function: Value, context: Value) {
    let subscriber = temporary(engine, &[function.clone(), context, Value::NIL, Value::NIL]);
    for publisher in publishers.objects() {
        // A view is built more than once.
        let known = engine.property(publisher, SUBSCRIBERS).unwrap_or(Value::NIL);
        if known.objects().all(|subscriber| word(engine, &subscriber.into(), 0) != function) {
            add_subscriber(engine, publisher, &subscriber);
        }
    }
}

/// The publisher of the notifications called `name`, which is made if it `may_be_new`. It does not
/// count as fed by the app, since the system or code that is not followed may post them too.
fn of_notification(
    engine: &mut Engine,
    centre: &Value,
    name: Atom,
    may_be_new: bool,
) -> Option<Value> {
    let centre = centre.sole()?.object()?;
    let key = format!("publisher of {}", engine.text_of(name)?);
    if may_be_new && engine.property(centre, &key).is_none() {
        let publisher = engine.heap.allocate_old(None);
        engine.fix_property(centre, &key, publisher.into());
    }
    engine.property(centre, &key)
}

fn new(engine: &mut Engine, initial: Option<&Value>) -> Value {
    let publisher = engine.allocate(None);
    engine.fix_property(publisher, IS_OURS, true.into());
    if let Some(initial) = initial {
        let copy = temporary(engine, &[]);
        engine.copy_bytes(&copy, initial, VALUE_SIZE);
        engine.fix_property(publisher, CURRENT, copy);
    }
    publisher.into()
}

/// The publisher after an operator is fed by whatever feeds `upstream`.
fn derived(engine: &mut Engine, upstream: &Value) -> Value {
    if is_ours(engine, upstream) { new(engine, None) } else { Value::COMPUTED }
}

fn is_ours(engine: &mut Engine, publisher: &Value) -> bool {
    publisher.objects().any(|object| engine.property(object, IS_OURS).is_some())
}

/// The `Published` in the stored property of `object` that a key path names.
fn stored_at(engine: &mut Engine, object: &Value, key_path: &Value) -> Option<Value> {
    let Atom::Static(pattern) = key_path.sole()? else { return None };
    let component = KeyPathComponent::first(engine.program, pattern)?;
    let place = key_paths::field(engine, object, component)?;
    Some(word(engine, &place, 0))
}

fn subscribe(engine: &mut Engine, upstream: &Value, words: [Value; 4]) {
    if !is_ours(engine, upstream) {
        // A request, a timer or a notification of the system's.
        let subscriber = temporary(engine, &words);
        let value = temporary(engine, &[]);
        upstream.objects().for_each(|publisher| add_subscriber(engine, publisher, &subscriber));
        return engine.defer(closure(&words[0], &words[1]), vec![value], Timing::Callback);
    }
    let subscriber = temporary(engine, &words);
    for publisher in upstream.objects() {
        add_subscriber(engine, publisher, &subscriber);
        // A value that is sent later reaches the subscriber from the code that sends it.
        let current = engine.property(publisher, CURRENT).and_then(|current| current.expected());
        if let Some(current) = current {
            deliver(engine, &subscriber, &current.into(), 0);
        }
    }
}

fn add_subscriber(engine: &mut Engine, publisher: ObjectId, subscriber: &Value) {
    let slot = Slot::Property(engine.intern(SUBSCRIBERS));
    let all = engine
        .heap
        .object(publisher)
        .get(slot)
        .map_or(subscriber.clone(), |known| known.or(subscriber));
    engine.heap.set(publisher, slot, all);
}

fn send(engine: &mut Engine, publishers: &Value, value: &Value, depth: usize) {
    for publisher in publishers.objects().filter(|_| depth < MAX_CHAIN) {
        if engine.property(publisher, CURRENT).is_some() {
            let copy = temporary(engine, &[]);
            engine.copy_bytes(&copy, value, VALUE_SIZE);
            engine.set_property(publisher, CURRENT, copy);
        }
        let subscribers = engine.property(publisher, SUBSCRIBERS).unwrap_or(Value::NIL);
        subscribers
            .objects()
            .for_each(|subscriber| deliver(engine, &subscriber.into(), value, depth));
    }
}

fn deliver(engine: &mut Engine, subscriber: &Value, value: &Value, depth: usize) {
    let [function, context, operation, downstream] =
        [0, 1, OPERATION, DOWNSTREAM].map(|index| word(engine, subscriber, index));
    let output = temporary(engine, &[]);
    let answer = function.has_pointer().then(|| apply(engine, &function, &context, value, &output));
    match engine.text(&operation).as_deref() {
        Some("filter") if answer.is_some_and(|answer| answer.can_be(true).is_none()) => {}
        Some("compactMap")
            if word(engine, &output, 0) == Value::NIL
                && word(engine, &output, 1).expects_anything() => {}
        Some("map" | "compactMap" | PAIR) => send(engine, &downstream, &output, depth + 1),
        _ => send(engine, &downstream, value, depth + 1),
    }
}
