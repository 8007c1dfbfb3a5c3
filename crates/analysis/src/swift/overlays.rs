//! The Swift faces of UIKit, Foundation and Dispatch. Each call becomes the Objective-C message
//! that it stands for, so the other resolvers see Swift and Objective-C alike.

use cydios_app::binary::objc::qualified_name;
use cydios_app::binary::swift::{Kind, Role, Type};

use super::arguments::{Argument, Call};
use super::bridging::{ANY_OBJECT, from_array, from_object, is_object, opened, to_object};
use super::closures::{self, defer_all};
use super::layout::wrapped;
use super::place::{done, registers, result_place, stand_in, store_words, temporary, this, word};
use super::text::{from_bytes, strings};
use super::types::{Types, is_class};
use super::witnesses::NOTHING;
use crate::flow::{Atom, Callee, Engine, Label, ObjectId, Property, Slot, Timing, Value};
use crate::objc::{index_path, instantiate, url};

/// The arguments of an initialiser that say what a widget shows or does, and their names in a selector.
const WIDGET_PARTS: [(&str, &str); 8] = [
    ("title", "title"),
    ("image", "image"),
    ("systemItem", "barButtonSystemItem"),
    ("primaryAction", "primaryAction"),
    ("menu", "menu"),
    ("children", "children"),
    ("handler", "handler"),
    ("action", "action"),
];

const TEXT_CHANGES: [&str; 5] = ["+=", "append", "insert", "removeSubrange", "replaceSubrange"];

/// The property in which a configuration keeps the view that it was taken from.
const VIEW: &str = "configured view";

pub fn function(types: &Types, engine: &mut Engine, call: &Call) -> Option<()> {
    index_path_of_swift_4(engine, call)
        .or_else(|| bridge(types, engine, call))
        .or_else(|| dispatch(types, engine, call))
        .or_else(|| launch(engine, call))
        .or_else(|| on_class(types, engine, call))
        .or_else(|| on_struct(types, engine, call))
}

/// It was an enum that code read for itself: a section, a row, and the tag of the case with a pair.
fn index_path_of_swift_4(engine: &mut Engine, call: &Call) -> Option<()> {
    (call.is_swift_4 && call.owner() == "IndexPath").then_some(())?;
    let [first, second] = registers(engine);
    let [first, second] = match call.member() {
        "row" | "item" => [second, first],
        "section" => [first, second],
        "init(row:section:)" | "init(item:section:)" => [second, first],
        "_bridgeToObjectiveC()" => [index_path(engine, first, second).into(), Value::COMPUTED],
        "_unconditionallyBridgeFromObjectiveC(_:)" => {
            ["section", "row"].map(|part| engine.send(&first, part, &[]))
        }
        _ => return None,
    };
    done(engine, [first, second, Value::integer(1)])
}

fn bridge(types: &Types, engine: &mut Engine, call: &Call) -> Option<()> {
    let [first] = registers(engine);
    let result = result_place(engine);
    let owner = call.symbol.owner.as_ref().unwrap_or(const { &Type::Unknown });
    let object = match (call.owner(), &*call.symbol.name) {
        ("", "_bridgeAnythingToObjectiveC") => {
            let ty = types.argument(engine, 1)?;
            to_object(types, engine, &ty, &first)
        }
        ("", "_bridgeAnyObjectToAny") => {
            let words = from_object(types, engine, call.value_type(), &first);
            store_words(engine, &result, &words);
            Value::COMPUTED
        }
        ("Array", "_bridgeToObjectiveC") => {
            let element = types.argument(engine, 1).unwrap_or(ANY_OBJECT);
            let ty = Type::named(Kind::Struct, "Swift", "Array", vec![element]);
            let place = temporary(engine, &[first]);
            to_object(types, engine, &ty, &place)
        }
        ("Array", "_unconditionallyBridgeFromObjectiveC") => {
            let element = types.argument(engine, 1)?;
            from_array(types, engine, &element, &first)
        }
        ("Int" | "Bool", "_bridgeToObjectiveC") => {
            first.map(|atom| Some(Atom::Number(atom.integer()? as i64)))
        }
        (_, "_bridgeToObjectiveC") if is_object(engine, owner) && call.owner() != "Data" => {
            receiver(engine, call)
        }
        (_, "_unconditionallyBridgeFromObjectiveC")
            if is_object(engine, owner) && call.owner() != "Data" =>
        {
            return give_object(types, engine, call, &result, first);
        }
        _ => return None,
    };
    done(engine, [object])
}

fn dispatch(types: &Types, engine: &mut Engine, call: &Call) -> Option<()> {
    (&*call.symbol.module == "Dispatch" && call.symbol.role == Role::Function).then_some(())?;
    let timing = match &*call.symbol.name {
        "init" if call.owner() == "DispatchWorkItem" => {
            let block = call.arguments(types, engine).pop()?.words.pop()?;
            let block = engine.canonical(&block);
            return done(engine, [block]);
        }
        "sync" => {
            let arguments = call.arguments(types, engine);
            let result = result_place(engine);
            match &arguments.last()?.words[..] {
                [function, context] => {
                    engine.invoke_with_result(&closures::closure(function, context), &[], &result)
                }
                [block] => engine.invoke(&Callee::Block(block.clone()), &[]),
                _ => return None,
            };
            return done(engine, []);
        }
        "async" => Timing::Prompt,
        "asyncAfter" | "setEventHandler" => Timing::Delay,
        _ => return None,
    };
    // Swift 4 passed the other arguments in more registers, so the block is looked for in all.
    for number in 0..8 {
        let argument = engine.canonical(&engine.register(number));
        if argument.sole().is_some_and(|atom| engine.is_block(atom)) {
            engine.defer_blocks(&argument, timing);
            break;
        }
    }
    done(engine, [])
}

fn launch(engine: &mut Engine, call: &Call) -> Option<()> {
    let delegate = match &*call.key {
        "UIApplicationMain(_:_:_:_:)" => strings(engine, &engine.register(4), &engine.register(5)),
        "UIApplicationDelegate.main()" => {
            let class = engine.register(0).sole().and_then(|class| engine.as_class(class))?;
            engine.new_text(&qualified_name(&engine.classes.name(class).clone()))
        }
        _ => return None,
    };
    engine.set_register(3, delegate);
    let main = stand_in(engine, "UIApplicationMain");
    engine.call(&main, Label::Function);
    Some(())
}

/// What Swift adds to one of UIKit's classes.
fn on_class(types: &Types, engine: &mut Engine, call: &Call) -> Option<()> {
    call.symbol.owner.as_ref().filter(|owner| is_class(owner) && call.owner().starts_with("UI"))?;
    let receiver = this(engine);
    let arguments = call.arguments(types, engine);
    let result = match (call.member(), call.symbol.role) {
        ("init(imageLiteralResourceName:)", _) => {
            let [first, second] = registers(engine);
            let name = if call.is_swift_4 {
                from_bytes(engine, &first, &second)
            } else {
                strings(engine, &first, &second)
            };
            let class = types.metadata(engine, call.symbol.owner.as_ref()?);
            engine.send(&class, "imageNamed:", &[name])
        }
        (_, Role::Function) if &*call.symbol.name == "init" => {
            make_widget(types, engine, call, &arguments)?
        }
        ("configuration" | "contentConfiguration", Role::Setter) => {
            configure(types, engine, &receiver, arguments.first()?);
            Value::COMPUTED
        }
        // `button.configuration?.title = …` changes a configuration that knows its view.
        ("configuration", role @ (Role::Getter | Role::Modify)) => {
            let configuration = engine.make("NSObject");
            engine.fix_property(configuration, VIEW, receiver);
            let place =
                if role == Role::Getter { result_place(engine) } else { temporary(engine, &[]) };
            store_words(engine, &place, &[configuration.into()]);
            let end = stand_in(engine, NOTHING);
            return done(engine, [end, place]);
        }
        ("instantiateViewController(identifier:creator:)", _) => {
            let identifier = object(types, engine, arguments.first()?);
            let scene =
                engine.send(&receiver, "instantiateViewControllerWithIdentifier:", &[identifier]);
            create(engine, &scene, arguments.last()?);
            scene
        }
        ("instantiateInitialViewController(creator:)", _) => {
            let scene = engine.send(&receiver, "instantiateInitialViewController", &[]);
            create(engine, &scene, arguments.last()?);
            scene
        }
        _ => return None,
    };
    done(engine, [result])
}

/// Runs the closure that initialises a storyboard's controller. The scene has an object of its own,
/// with its outlets, so that takes over the properties which the initialiser set.
fn create(engine: &mut Engine, scene: &Value, creator: &Argument) -> Option<()> {
    let [function, context] = &creator.words[..] else { return None };
    let scene = scene.sole()?.object().filter(|_| function.has_pointer())?;
    let coder = engine.make("NSCoder").into();
    let made = engine.invoke(&closures::closure(function, context), &[coder]);
    let cells = engine.heap.object(made.objects().next()?).contents();
    let cells: Vec<_> = cells.map(|(slot, value)| (slot, value.clone())).collect();
    for (slot, value) in cells {
        let is_connected = engine.heap.object(scene).get(slot).is_some_and(|own| own.has_pointer());
        if matches!(slot, Slot::Bytes { .. }) && (value.has_pointer() || !is_connected) {
            engine.heap.preset(scene, slot, value);
        }
    }
    Some(())
}

fn make_widget(
    types: &Types,
    engine: &mut Engine,
    call: &Call,
    arguments: &[Argument],
) -> Option<Value> {
    let own = this(engine).filter(|atom| engine.as_class(atom).is_some());
    let class =
        if own.has_pointer() { own } else { types.metadata(engine, call.symbol.owner.as_ref()?) };
    let mut selector = String::new();
    let mut values = Vec::new();
    for argument in arguments {
        if let Some((_, part)) = WIDGET_PARTS.iter().find(|(label, _)| *label == argument.label) {
            selector += &format!("{part}:");
            values.push(match argument.label == "systemItem" {
                true => argument.words.first()?.clone(),
                false => object(types, engine, argument),
            });
        }
    }
    selector.get_mut(..1)?.make_ascii_uppercase();
    let widget = match call.owner() {
        "UIBarButtonItem" => {
            let item = engine.send(&class, "alloc", &[]);
            engine.send(&item, &format!("initWith{selector}"), &values)
        }
        "UIButton" => {
            let button = instantiate(engine, &class);
            arguments
                .iter()
                .filter(|argument| argument.label == "configuration")
                .for_each(|argument| configure(types, engine, &button, argument));
            engine.send(&button, "setPrimaryAction:", &values);
            button
        }
        "UIAction" | "UIMenu" => engine.send(&class, &format!("actionWith{selector}"), &values),
        _ => return None,
    };
    Some(widget)
}

/// Gives a button or a cell the title and the image of a configuration.
fn configure(types: &Types, engine: &mut Engine, views: &Value, configuration: &Argument) {
    let place = configuration.place(engine);
    let Some((_, place)) = opened(types, engine, &configuration.ty, &place) else { return };
    let Some(configuration) = word(engine, &place, 0).sole().and_then(Atom::object) else { return };
    apply_configuration(engine, views, configuration);
}

fn apply_configuration(engine: &mut Engine, views: &Value, configuration: ObjectId) {
    if let Some(text) = engine.property(configuration, Property::Text) {
        let label = engine.send(views, "textLabel", &[]);
        engine.send(&label, "setText:", &[text]);
    }
    for (name, selector) in [
        ("title", "setTitle:forState:"),
        ("attributedTitle", "setTitle:forState:"),
        ("image", "setImage:forState:"),
    ] {
        if let Some(value) = engine.property(configuration, name) {
            engine.send(views, selector, &[value, Value::NIL]);
        }
    }
}

/// A struct of UIKit or Foundation is one word: the object that it bridges to, or one that only
/// keeps its properties.
fn on_struct(types: &Types, engine: &mut Engine, call: &Call) -> Option<()> {
    let is_ours = |engine: &Engine, ty: &Type| {
        is_object(engine, ty) && ty.nominal().is_some_and(|nominal| nominal.kind == Kind::Struct)
    };
    let [first, second] = registers(engine);
    let result = result_place(engine);
    let name = &*call.symbol.name;
    let is_member = call.symbol.owner.as_ref().is_some_and(|owner| is_ours(engine, owner))
        && call.owner() != "Data";
    let value = match (&*call.key, call.symbol.role) {
        ("IndexPath.init(row:section:)" | "IndexPath.init(item:section:)", _) => {
            index_path(engine, second, first).into()
        }
        ("Notification.init(name:object:userInfo:)", _) => {
            let notification = engine.make("NSNotification");
            let name = engine.canonical(&first);
            engine.set_property(notification, Property::Name, name);
            notification.into()
        }
        ("AttributedString.init(_:attributes:)" | "AttributedString.init(stringLiteral:)", _)
            if call.symbol.parameters().first()?.is("Swift", "String") =>
        {
            strings(engine, &first, &second)
        }
        // Its text is then more, or less, than it was made with.
        _ if call.owner() == "AttributedString" && TEXT_CHANGES.contains(&name) => {
            let place = if call.symbol.is_static { first } else { this(engine) };
            store_words(engine, &place, &[Value::COMPUTED]);
            return done(engine, []);
        }
        ("URL.init(string:)", _) => {
            let text = if call.is_swift_4 {
                from_bytes(engine, &first, &second)
            } else {
                strings(engine, &first, &second)
            };
            url(engine, &text)
        }
        ("IndexPath.subscript(_:)", Role::Getter) => {
            let path = receiver(engine, call);
            engine.send(&path, if first.expected_integer()? == 0 { "section" } else { "row" }, &[])
        }
        (_, Role::Getter)
            if is_member && !call.symbol.is_static && call.symbol.labels.is_empty() =>
        {
            let object = receiver(engine, call);
            engine.send(&object, name, &[])
        }
        (_, Role::Setter) if is_member && !call.is_swift_4 => {
            let place = this(engine);
            let argument = call.arguments(types, engine).into_iter().next()?;
            let old = word(engine, &place, 0).sole().and_then(Atom::object)?;
            let copy = engine.make("NSObject");
            let held = engine
                .heap
                .object(old)
                .contents()
                .filter(|(slot, _)| matches!(slot, Slot::Property(_)));
            let held: Vec<_> = held.map(|(slot, value)| (slot, value.clone())).collect();
            held.into_iter().for_each(|(slot, value)| engine.heap.set(copy, slot, value));
            let value = object(types, engine, &argument);
            engine.fix_property(copy, name, value);
            store_words(engine, &place, &[copy.into()]);
            if let Some(view) = engine.property(copy, VIEW) {
                apply_configuration(engine, &view, copy);
            }
            return done(engine, []);
        }
        (_, Role::Function)
            if &*call.symbol.module == "UIKit" && is_ours(engine, call.value_type()) =>
        {
            let arguments = call.arguments(types, engine);
            defer_all(engine, &arguments, Timing::Callback);
            engine.make("NSObject").into()
        }
        _ => return None,
    };
    give_object(types, engine, call, &result, value)
}

/// The object that stands for a struct's `self`.
fn receiver(engine: &mut Engine, call: &Call) -> Value {
    if call.is_swift_4 { engine.register(0) } else { word(engine, &this(engine), 0) }
}

fn give_object(
    types: &Types,
    engine: &mut Engine,
    call: &Call,
    place: &Value,
    object: Value,
) -> Option<()> {
    let ty = call.value_type();
    let is_plain =
        wrapped(ty).is_none() || !matches!(ty.arguments()[0].name(), Some("Int" | "Bool"));
    let is_string_of_swift_4 = call.is_swift_4 && ty.to_string().contains("String");
    let words = if is_plain && !is_string_of_swift_4 {
        from_object(types, engine, ty, &object)
    } else {
        Vec::new()
    };
    call.give(types, engine, place, words);
    Some(())
}

fn object(types: &Types, engine: &mut Engine, argument: &Argument) -> Value {
    if let ([function, context], true) = (&argument.words[..], argument.is_closure()) {
        return closures::block(engine, function, context);
    }
    let place = argument.place(engine);
    to_object(types, engine, &argument.ty, &place)
}
