//! The resolver for SwiftUI: follows the closures that build a screen, and notes what they make.

use std::cell::{RefCell, RefMut};
use std::rc::Rc;

use cydios_app::binary::Address;
use cydios_app::binary::swift::{Kind, Role as Use, Symbol, Type};
use cydios_app::bundle::Resources;
use cydios_core::model::{Gesture, TransitionKind};
use cydios_core::ui::{Role, plain_class_name};
use rustc_hash::{FxHashMap, FxHashSet};

use super::apis::{Meaning, meaning};
use super::arguments::{Arguments, Closure};
use super::page::{Change, Cover, Effect, Item, Page, Presenter, StateChange};
use super::state::{Markers, State};
use super::views::{Place, Views};
use crate::code::Register;
use crate::flow::{Atom, Engine, Label, Message, Resolver, Value};
use crate::swift::{self, Swift};

/// A result of unknown contents is forgotten up to this many bytes.
const MAX_FORGOTTEN: u64 = 256;

type KnownImport = (Rc<Symbol>, Meaning);

pub struct Recorder<'p> {
    pub views: Views<'p>,
    pub swift: Rc<Swift>,
    strings: Resources,
    meanings: RefCell<FxHashMap<String, Option<KnownImport>>>,
    notes: RefCell<Notes>,
}

#[derive(Default)]
pub struct Notes {
    pub page: Page,
    pub state_changes: Vec<StateChange>,
    pub markers: Markers,
    /// The code that has run, or that SwiftUI was handed, since this was last cleared.
    pub claimed: FxHashSet<Address>,
    /// Where the widgets that are now being made will be.
    pub place: Place,
    cover: Option<Cover>,
    /// The root of the newest navigation controller.
    stacked: Option<Value>,
    last_read: Option<State>,
    models: FxHashMap<Type, Value>,
}

struct Call<'a> {
    symbol: &'a Symbol,
    arguments: Arguments,
}

impl Resolver for Recorder<'_> {
    fn function(&self, engine: &mut Engine, name: &str) -> bool {
        if name == "swift_getKeyPath"
            && let Some(Atom::Static(pattern)) = engine.register(0).exact()
        {
            let key_path = self.notes().markers.key_path(engine, pattern);
            engine.give([key_path]);
            return true;
        }
        let Some((symbol, meaning)) = self.meaning(name) else { return false };
        let mut results = [Value::COMPUTED, Value::COMPUTED];
        if meaning != Meaning::Nothing {
            let call =
                Call { arguments: Arguments::read(engine, &self.swift, &symbol), symbol: &symbol };
            self.notes().claimed.extend(call.arguments.closures.iter().map(|it| it.code));
            engine.note_finding();
            results = self.perform(engine, meaning, &call).unwrap_or(results);
        } else if symbol.role == Use::Getter
            && matches!(symbol.signature, Some(Type::Parameter { .. }))
        {
            let result = engine.register(Register::INDIRECT_RESULT.0);
            engine.store(&result, 0, 1, Value::INPUT);
        }
        engine.give(results);
        true
    }

    fn observe(&self, _engine: &mut Engine, message: &Message) {
        if &*message.name == "initWithRootViewController:" {
            self.notes().stacked = Some(message.argument(0).clone());
        }
    }

    fn own_function(&self, _engine: &mut Engine, address: Address) -> bool {
        self.notes().claimed.insert(address);
        false
    }
}

impl<'p> Recorder<'p> {
    pub fn new(views: Views<'p>, swift: Rc<Swift>, strings: Resources) -> Self {
        Self { views, swift, strings, meanings: RefCell::default(), notes: RefCell::default() }
    }

    /// Must not be held across a call to the engine that runs code.
    pub fn notes(&self) -> RefMut<'_, Notes> {
        self.notes.borrow_mut()
    }

    /// Runs a closure or a `body`, and gives the place that holds its result.
    pub fn run(&self, engine: &mut Engine, closure: &Closure, argument: Value) -> Value {
        let (result, outer) =
            (Value::from(engine.allocate(None)), engine.register(Register::CONTEXT.0));
        engine.give([argument.clone(), argument]);
        engine.set_register(Register::INDIRECT_RESULT.0, result.clone());
        engine.set_register(Register::CONTEXT.0, closure.context.clone());
        engine.call(&Atom::Static(closure.code).into(), Label::Closure);
        engine.set_register(Register::CONTEXT.0, outer);
        result
    }

    pub fn run_body(&self, engine: &mut Engine, ty: &Type, this: &Value) {
        if let Some(code) = self.views.body_code(ty) {
            let metadata = self.swift.metadata(engine, ty);
            self.run(engine, &Closure { code, context: this.clone() }, metadata);
        }
    }

    /// The classes of what `maker` gives: of its root, for a navigation controller.
    pub fn controllers_of(&self, engine: &mut Engine, maker: &Closure) -> Vec<String> {
        self.notes().stacked = None;
        self.run(engine, maker, Value::INPUT);
        let made = self.notes().stacked.take().unwrap_or(engine.register(0));
        let classes: Vec<_> =
            made.atoms().iter().filter_map(|atom| engine.class_of(*atom)).collect();
        classes
            .into_iter()
            .map(|class| plain_class_name(engine.classes.name(class)).to_owned())
            .collect()
    }

    /// The one object that stands for all of a class, or for an optional one.
    pub fn model(&self, engine: &mut Engine, ty: &Type) -> Option<Value> {
        if ty.is("Swift", "Optional") {
            return Some(self.model(engine, ty.arguments().first()?)?.or(&Value::NIL));
        }
        if let Some(class) =
            ty.nominal().filter(|it| it.kind == Kind::Class && &*it.module == "__C")
        {
            return Some(Atom::Instance(engine.classes.external(&class.name)).into());
        }
        self.views.program.swift().descriptor_of(ty).filter(|it| it.kind == Kind::Class)?;
        if let Some(model) = self.notes().models.get(ty) {
            return Some(model.clone());
        }
        let metadata = self.swift.metadata(engine, ty);
        let class = engine.as_class(metadata.sole()?)?;
        let model = Value::from(engine.allocate(Some(class)));
        self.notes().models.insert(ty.clone(), model.clone());
        Some(model)
    }

    fn meaning(&self, name: &str) -> Option<(Rc<Symbol>, Meaning)> {
        let mut meanings = self.meanings.borrow_mut();
        if !meanings.contains_key(name) {
            let known =
                Symbol::parse(name).and_then(|it| meaning(&it).map(|meaning| (it.into(), meaning)));
            meanings.insert(name.to_owned(), known);
        }
        meanings[name].clone()
    }

    /// Gives the call's direct results, if they matter.
    fn perform(&self, engine: &mut Engine, meaning: Meaning, call: &Call) -> Option<[Value; 2]> {
        let Call { symbol, arguments } = call;
        let (first, last) = (arguments.closures.first(), arguments.closures.last());
        match meaning {
            Meaning::Key => {
                let text = arguments.string(engine, symbol)?;
                return Some(swift::new_string(engine, &text));
            }
            Meaning::Text if first.is_some() => _ = self.run(engine, first?, Value::INPUT),
            Meaning::Text => {
                let text = self.title(engine, call);
                let item = Item { text: text.clone(), ..self.item(engine, Role::Label) };
                self.add(item);
                return Some(swift::new_string(engine, &text?));
            }
            Meaning::Image => {
                let item = Item {
                    image: arguments.string(engine, symbol),
                    ..self.item(engine, Role::Image)
                };
                self.add(item);
            }
            Meaning::Button => {
                let effect = first.cloned().map_or(Effect::None, Effect::Run);
                let item = Item { effect, ..self.labelled(engine, Role::Button, call) };
                self.add(item);
            }
            Meaning::Link => self.link(engine, call),
            Meaning::Menu => {
                let item = self.labelled(engine, Role::Button, call);
                let menu = self.add(item);
                self.covered(engine, Cover::Menu(menu), first?);
            }
            Meaning::Control(role) => {
                self.notes().markers.take_binding(engine, &arguments.words);
                let item = self.labelled(engine, role, call);
                self.add(item);
            }
            Meaning::Gesture(gesture) => self.gesture(engine, call, gesture),
            Meaning::TabItem => {
                let item = self.label(engine, Role::Tab, last?, arguments.ty(1));
                self.add_tab(item, arguments.ty(0));
            }
            Meaning::Tab => {
                let item = self.labelled(engine, Role::Tab, call);
                let mut types = arguments.types.iter().flatten();
                self.add_tab(item, types.find(|ty| !self.views.screens_in(ty).is_empty()));
                self.run(engine, first?, Value::INPUT);
            }
            Meaning::Title => {
                let title = self.title(engine, call)?;
                self.notes().page.title.get_or_insert(title);
            }
            Meaning::Identifier | Meaning::SpokenLabel => {
                self.name_last_item(engine, meaning, call)?
            }
            Meaning::Presenter(kind) => self.presenter(engine, kind, call),
            Meaning::Alert => {
                let state = self.notes().markers.take_binding(engine, &arguments.words);
                self.covered(engine, Cover::Alert(state), first?);
            }
            Meaning::SwipeActions => self.covered(engine, Cover::SwipedRow, first?),
            Meaning::ContextMenu => self.covered(engine, Cover::ContextMenu, first?),
            Meaning::Erasure => self.notes().page.erased.push(arguments.ty(0)?.clone()),
            Meaning::Container { is_list, repeats } => {
                self.notes().markers.take_binding(engine, &arguments.words);
                let outer = self.notes().place;
                let repeats = repeats || symbol.labels.iter().any(|label| label == "rowContent");
                self.notes().place = Place {
                    is_in_list: outer.is_in_list || is_list,
                    is_repeated: outer.is_repeated || repeats,
                    ..outer
                };
                arguments.closures.iter().for_each(|it| _ = self.run(engine, it, Value::INPUT));
                self.notes().place = outer;
            }
            Meaning::Immediate => _ = self.run(engine, first?, Value::INPUT),
            Meaning::Handler => self.notes().page.handlers.extend_from_slice(&arguments.closures),
            Meaning::Dismiss => self.note(engine, Change::Dismiss),
            Meaning::Append => self.note(engine, Change::PushValue(arguments.ty(0)?.clone())),
            _ => return self.access(engine, meaning, call),
        }
        None
    }

    /// The calls that read, write and pass on state.
    fn access(&self, engine: &mut Engine, meaning: Meaning, call: &Call) -> Option<[Value; 2]> {
        let Call { symbol, arguments } = call;
        let size = arguments.ty(0).map_or(0, |wrapper| self.swift.sure_size(engine, wrapper));
        let own = self.notes().markers.behind(engine, &arguments.this, size);
        let members = arguments.words.iter().filter_map(|word| self.notes().markers.in_word(word));
        let member = { members }.find(|state| matches!(state, State::Member(_)));
        let wrapped = arguments.ty(0).and_then(|wrapper| wrapper.arguments().first());
        match meaning {
            Meaning::Read => {
                self.notes().last_read = own;
                self.forget(engine, &arguments.result, wrapped);
                let model = self.model(engine, wrapped?)?;
                engine.store(&arguments.result, 0, 8, model);
            }
            // Optimised code merges the writes in two arms of a branch into one.
            Meaning::Write => {
                engine.either(arguments.this.alternatives().collect(), |engine, this| {
                    let state = self.notes().markers.behind(engine, &this.into(), size);
                    state
                        .into_iter()
                        .for_each(|it| self.write(engine, it, arguments.word(0), wrapped));
                })
            }
            Meaning::WriteMember if symbol.role == Use::Setter => {
                self.write(engine, member?, arguments.word(0), arguments.ty(0));
            }
            Meaning::WriteMember => {
                self.note(engine, Change::Set { state: member?, is_sure: false })
            }
            Meaning::Project => self.notes().markers.write_binding(engine, &arguments.result, own),
            Meaning::ProjectMember => {
                self.notes().markers.write_binding(engine, &arguments.result, member)
            }
            Meaning::ComputedBinding => {
                self.notes().last_read = None;
                arguments
                    .closures
                    .iter()
                    .take(1)
                    .for_each(|getter| _ = self.run(engine, getter, Value::INPUT));
                let state = self.notes().last_read;
                self.notes().markers.write_binding(engine, &arguments.result, state);
            }
            Meaning::Model => {
                return Some([self.model(engine, arguments.ty(0)?)?, Value::COMPUTED]);
            }
            _ => {}
        }
        None
    }

    fn write(&self, engine: &mut Engine, state: State, value: &Value, ty: Option<&Type>) {
        // An optional enum's first case is zero too, so only these two tell.
        let is_flag = ty.is_some_and(|ty| ty.is("Swift", "Bool"));
        let payload = ty.and_then(|ty| ty.arguments().first()).and_then(Type::nominal);
        let is_reference = payload.is_some_and(|it| it.kind != Kind::Enum);
        let first = engine.load(value, 0, if is_flag { 1 } else { 8 }).exact();
        if first != Some(Atom::NIL) || !(is_flag || is_reference) {
            self.note(engine, Change::Set { state, is_sure: !is_flag || first.is_some() });
        }
    }

    /// What was on the stack before must not decide a branch.
    fn forget(&self, engine: &mut Engine, place: &Value, ty: Option<&Type>) {
        let size = ty.map_or(1, |ty| self.swift.sure_size(engine, ty).max(1));
        let size = size.min(MAX_FORGOTTEN) as i32;
        for offset in (0..size).step_by(8) {
            engine.store(place, offset, (size - offset).min(8) as u8, Value::INPUT);
        }
    }

    fn link(&self, engine: &mut Engine, call: &Call) {
        let Call { symbol, arguments } = call;
        let has = |label: &str| symbol.labels.iter().any(|it| it == label);
        // With a title, `Label` is `Text` and is not passed.
        let own = &arguments.types[usize::from(has("label")).min(arguments.types.len())..];
        let mut item = self.labelled(engine, Role::Button, call);
        if has("value") {
            let value = own.iter().take(2).flatten().last();
            item.effect = value.cloned().map_or(Effect::None, Effect::PushValue);
        } else if let Some(Some(destination)) = own.first() {
            item.effect = Effect::Open(TransitionKind::Push, destination.clone());
            if has("isActive") || has("selection") {
                let state = self.notes().markers.take_binding(engine, &arguments.words);
                let (content, api, trail) =
                    (vec![destination.clone()], symbol.key(), engine.trail());
                let presenter = Presenter {
                    kind: TransitionKind::Push,
                    state,
                    value: None,
                    content,
                    api,
                    trail,
                };
                self.notes().page.presenters.push(presenter);
                // Such a link often has an empty label, and is there only to be set off.
                if item.text.is_none() && item.image.is_none() {
                    return;
                }
            }
        }
        self.add(item);
    }

    fn presenter(&self, engine: &mut Engine, kind: TransitionKind, call: &Call) {
        let Call { symbol, arguments } = call;
        let by_value = symbol.labels.first().is_some_and(|label| label == "for");
        let is_flag = symbol.labels.first().is_some_and(|label| label == "isPresented");
        let state =
            self.notes().markers.take_binding(engine, &arguments.words).filter(|_| !by_value);
        let content = arguments.ty(if is_flag { 1 } else { 2 });
        let value = arguments.ty(1).filter(|_| by_value).cloned();
        let mut content: Vec<_> = content.cloned().into_iter().collect();
        if let Some(builder) = arguments.closures.last()
            && content.iter().all(|ty| self.views.screens_in(ty).is_empty())
        {
            content.extend(self.aside(|| _ = self.run(engine, builder, Value::INPUT)).erased);
        }
        let presenter =
            Presenter { kind, state, value, content, api: symbol.key(), trail: engine.trail() };
        self.notes().page.presenters.push(presenter);
    }

    /// The view that it is attached to was built just before, so its texts are the newest.
    fn gesture(&self, engine: &mut Engine, call: &Call, gesture: Gesture) {
        let Call { symbol, arguments } = call;
        let counts = symbol.labels.first().is_some_and(|label| label == "count");
        let is_single =
            !counts || arguments.word(0).expected_integer().is_none_or(|count| count == 1);
        let perform = match symbol.labels.last().is_some_and(|label| label == "perform") {
            true => arguments.closures.last(),
            false => arguments.closures.first(),
        };
        let Some(action) = perform.cloned() else { return };
        if !is_single {
            return self.notes().page.handlers.push(action);
        }
        let mut item = self.item(engine, Role::View);
        if let Some(ty) = arguments.ty(0) {
            let own = self.aside(|| self.run_component(engine, ty, &arguments.this)).items;
            let count = self.views.text_count(ty);
            let notes = self.notes();
            let labels = notes.page.items.iter().rev().filter(|it| it.role == Role::Label);
            let labels: Vec<_> = labels.take(count).collect();
            let mut labels = own.iter().chain(labels.into_iter().rev());
            item.text = labels.find_map(|label| label.text.clone());
        }
        self.add(Item { gesture, effect: Effect::Run(action), ..item });
    }

    fn name_last_item(&self, engine: &mut Engine, meaning: Meaning, call: &Call) -> Option<()> {
        let name = self.title(engine, call)?;
        let core = self.views.core(call.arguments.ty(0)?);
        let mut notes = self.notes();
        let items = &mut notes.page.items;
        if call.symbol.parameters().first().and_then(Type::name) == Some("Text") {
            items.pop();
        }
        let item = items.last_mut()?;
        // On a container, it names no one widget.
        let is_its = match core.name()? {
            _ if item.role == Role::View => true,
            "Button" | "NavigationLink" | "Menu" => item.role == Role::Button,
            "Text" | "Label" => item.role == Role::Label,
            "Image" => item.role == Role::Image,
            "TextField" | "SecureField" => item.role.is_field(),
            "Toggle" | "Slider" | "Stepper" | "Picker" | "DatePicker" => item.role.is_adjustable(),
            _ => false,
        };
        let field = if meaning == Meaning::Identifier { &mut item.id } else { &mut item.text };
        is_its.then(|| *field = Some(name))
    }

    /// A widget that is named by its first argument, or by its `label` closure.
    fn labelled(&self, engine: &mut Engine, role: Role, call: &Call) -> Item {
        let Call { symbol, arguments } = call;
        match arguments
            .closures
            .last()
            .filter(|_| symbol.labels.last().is_some_and(|it| it == "label"))
        {
            Some(label) => self.label(engine, role, label, arguments.ty(0)),
            None => Item { text: self.title(engine, call), ..self.item(engine, role) },
        }
    }

    fn label(&self, engine: &mut Engine, role: Role, builder: &Closure, ty: Option<&Type>) -> Item {
        let parts = self.aside(|| {
            let label = self.run(engine, builder, Value::INPUT);
            ty.into_iter().for_each(|ty| self.run_component(engine, ty, &label));
        });
        // A widget is known by its first text, even where that one is not fixed.
        let text =
            parts.items.iter().find(|it| it.role == Role::Label).and_then(|it| it.text.clone());
        let image = parts.items.iter().find_map(|it| it.image.clone());
        Item { text, image, ..self.item(engine, role) }
    }

    fn run_component(&self, engine: &mut Engine, ty: &Type, value: &Value) {
        self.run_body(engine, &self.views.core(ty), value);
    }

    /// Keeps what `work` makes off the page.
    fn aside(&self, work: impl FnOnce()) -> Page {
        let outer = std::mem::take(&mut self.notes().page);
        work();
        std::mem::replace(&mut self.notes().page, outer)
    }

    fn covered(&self, engine: &mut Engine, cover: Cover, builder: &Closure) {
        let outer = self.notes().cover.replace(cover);
        self.run(engine, builder, Value::INPUT);
        self.notes().cover = outer;
    }

    fn title(&self, engine: &mut Engine, call: &Call) -> Option<Rc<str>> {
        let text = call.arguments.string(engine, call.symbol).filter(|it| !it.trim().is_empty())?;
        let is_key = call.symbol.parameters().first()?.name() == Some("LocalizedStringKey");
        let translated = is_key.then(|| self.strings.string("Localizable", &text)).flatten();
        Some(translated.map_or(text, Rc::from))
    }

    fn item(&self, engine: &mut Engine, role: Role) -> Item {
        let notes = self.notes();
        let is_conditional = notes.place.is_conditional || engine.is_conditional();
        Item {
            role,
            text: None,
            image: None,
            id: None,
            place: Place { is_conditional, ..notes.place },
            cover: notes.cover,
            gesture: Gesture::Tap,
            effect: Effect::None,
            trail: engine.trail(),
        }
    }

    fn add(&self, item: Item) -> usize {
        let items = &mut self.notes().page.items;
        items.push(item);
        items.len() - 1
    }

    fn add_tab(&self, item: Item, content: Option<&Type>) {
        let effect =
            content.map_or(Effect::None, |ty| Effect::Open(TransitionKind::Tab, ty.clone()));
        self.add(Item { effect, ..item });
    }

    fn note(&self, engine: &mut Engine, change: Change) {
        let trail = engine.trail();
        self.notes().state_changes.push(StateChange { change, trail });
    }
}
