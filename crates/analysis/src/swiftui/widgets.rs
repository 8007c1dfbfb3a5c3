//! The calls that make widgets, and the modifiers that name them.

use std::rc::Rc;

use cydios_app::binary::swift::Type;
use cydios_core::model::{Gesture, TransitionKind};
use cydios_core::ui::Role;

use super::apis::Meaning;
use super::arguments::Closure;
use super::page::{Cover, Effect, Item};
use super::recorder::{Call, Recorder};
use super::views::Place;
use crate::flow::{Engine, Value};
use crate::swift;

impl Recorder<'_> {
    /// Gives the call's direct results, if they matter.
    pub(super) fn widget(
        &self,
        engine: &mut Engine,
        meaning: Meaning,
        call: &Call,
    ) -> Option<Vec<Value>> {
        let Call { symbol, arguments } = call;
        let (first, last) = (arguments.closures.first(), arguments.closures.last());
        match meaning {
            Meaning::Text if first.is_some() => {
                arguments.closures.iter().for_each(|part| _ = self.run(engine, part, Value::INPUT));
            }
            Meaning::Text => {
                let item = self.titled(engine, Role::Label, call);
                let text = item.text.clone();
                self.add(Item { has_text: true, ..item });
                return Some(swift::new_string(engine, &text?).into());
            }
            Meaning::Image => {
                let image = arguments.string(engine, symbol);
                self.notes().shown.extend(image.clone());
                self.add(Item { image, ..self.item(engine, Role::Image) });
            }
            Meaning::Button => {
                let effect = first.cloned().map_or(Effect::None, Effect::Run);
                self.add(Item { effect, ..self.labelled(engine, Role::Button, call) });
            }
            Meaning::AlertButton => {
                let item = self.titled(engine, Role::Button, call);
                self.add(Item { effect: Effect::Run(first?.clone()), ..item });
            }
            Meaning::Menu => {
                let menu = self.add(self.labelled(engine, Role::Button, call));
                self.covered(engine, Cover::Menu(menu), first?, call);
            }
            Meaning::Control(role) => {
                self.notes().markers.take_binding(engine, &arguments.words);
                self.add(self.labelled(engine, role, call));
            }
            Meaning::Gesture(gesture) => self.gesture(engine, call, gesture),
            Meaning::TabItem => {
                let item = self.label(engine, Role::Tab, last?, arguments.ty(1));
                self.add_tab(item, arguments.ty(0));
            }
            Meaning::Tab => {
                let item = self.labelled(engine, Role::Tab, call);
                let mut types = arguments.types.iter().flatten();
                let content = types.find(|ty| !self.views.screens_in(ty).is_empty());
                self.add_tab(item, content);
                let made = self.run(engine, first?, Value::INPUT);
                self.sight(engine, content?, &made);
            }
            Meaning::Title => {
                let title = self.titled(engine, Role::Label, call).text;
                self.take_text_argument(call);
                if !self.place(engine).is_on_branch {
                    self.notes().page.title.get_or_insert(title?);
                }
            }
            Meaning::Identifier | Meaning::SpokenLabel => {
                self.name_last_item(engine, meaning, call)?
            }
            Meaning::Alert => {
                let opener = self.opener(engine, call);
                self.take_text_argument(call);
                self.covered(engine, Cover::Alert(opener), first?, call);
            }
            Meaning::SwipeActions => self.covered(engine, Cover::SwipedRow, first?, call),
            Meaning::ContextMenu => self.covered(engine, Cover::ContextMenu, first?, call),
            _ => {}
        }
        None
    }

    /// A widget that is named by its first argument, or by its `label` closure.
    pub(super) fn labelled(&self, engine: &mut Engine, role: Role, call: &Call) -> Item {
        let Call { symbol, arguments } = call;
        let label = match symbol.labels.iter().position(|label| label == "label") {
            Some(at) if at + 1 == symbol.labels.len() => arguments.closures.last(),
            Some(_) => arguments.closures.first(),
            None => None,
        };
        match label {
            Some(label) => self.label(engine, role, label, arguments.ty(0)),
            None => self.titled(engine, role, call),
        }
    }

    pub(super) fn add(&self, item: Item) -> usize {
        let items = &mut self.notes().page.items;
        items.push(item);
        items.len() - 1
    }

    /// Where whatever is made at this point of the code will be.
    pub(super) fn place(&self, engine: &Engine) -> Place {
        let (is_conditional, is_on_branch) = (engine.is_conditional(), engine.is_on_branch());
        self.notes().place.and(Place { is_conditional, is_on_branch, ..Place::default() })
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
            let before = self.notes().page.items.len();
            self.build_front(engine, ty);
            let notes = self.notes();
            let (earlier, own) = notes.page.items.split_at(before);
            let is_label = |item: &&Item| item.role == Role::Label && !item.is_part;
            let mut parts: Vec<_> =
                earlier.iter().rev().filter(is_label).take(self.views.text_count(ty)).collect();
            parts.reverse();
            parts.splice(..0, own.iter().filter(is_label));
            if self.views.core(ty).name() == Some("Image") {
                parts.extend(earlier.last().filter(|item| item.role == Role::Image));
            }
            item = named_by(item, &parts);
            // A gesture's view is no element of its own, so any of its texts will do.
            item.text = item.text.or(item.caption.clone());
        }
        self.add(Item { gesture, effect: Effect::Run(action), ..item });
    }

    fn name_last_item(&self, engine: &mut Engine, meaning: Meaning, call: &Call) -> Option<()> {
        let name = self.titled(engine, Role::Label, call).text;
        self.take_text_argument(call);
        let subject = call.arguments.ty(0)?;
        let core = self.views.core(subject);
        let is_component = self.views.descriptor(&core).is_some();
        if is_component && self.views.is_one_button(&core) {
            self.build_front(engine, subject);
        }
        let mut notes = self.notes();
        // A menu's own item comes before its buttons.
        let is_menu = core.name() == Some("Menu");
        let mut items = notes.page.items.iter_mut().rev().filter(|item| !item.is_part);
        let item = items.find(|item| !is_menu || !matches!(item.cover, Some(Cover::Menu(_))))?;
        // On a container, it names no one widget.
        let is_its = match core.name()? {
            _ if item.role == Role::View => true,
            _ if is_component => item.role == Role::Button && self.views.is_one_button(&core),
            "Button" | "NavigationLink" | "Menu" => item.role == Role::Button,
            "Text" | "Label" => item.role == Role::Label,
            "Image" => item.role == Role::Image,
            "TextField" | "SecureField" => item.role.is_field(),
            "Toggle" | "Slider" | "Stepper" | "Picker" | "DatePicker" => item.role.is_adjustable(),
            _ => false,
        };
        let field = if meaning == Meaning::Identifier { &mut item.id } else { &mut item.spoken };
        is_its.then(|| *field = name)
    }

    /// A `Text` that was made to be an argument does not show where it was made.
    fn take_text_argument(&self, call: &Call) {
        if call.symbol.parameters().first().and_then(Type::name) == Some("Text") {
            let mut notes = self.notes();
            let last = notes.page.items.last_mut().filter(|item| item.role == Role::Label);
            last.into_iter().for_each(|item| item.is_part = true);
        }
    }

    fn label(&self, engine: &mut Engine, role: Role, builder: &Closure, ty: Option<&Type>) -> Item {
        let first = self.notes().page.items.len();
        let outer = self.notes().place;
        self.notes().place.is_one_button = false;
        self.build_nested(engine, builder, Value::INPUT, ty);
        self.notes().place = outer;
        let item = self.item(engine, role);
        let mut notes = self.notes();
        let mut parts = Vec::new();
        for part in &mut notes.page.items[first..] {
            if matches!(part.role, Role::Label | Role::Image) && !part.is_part {
                part.is_part = true;
                parts.push(&*part);
            }
        }
        named_by(item, &parts)
    }

    fn covered(&self, engine: &mut Engine, cover: Cover, builder: &Closure, call: &Call) {
        let is_modifier = call.symbol.owner.as_ref().and_then(Type::name) == Some("View");
        let skipped =
            usize::from(is_modifier || call.symbol.labels.last().is_some_and(|it| it == "label"));
        let types = call.arguments.types.iter().skip(skipped).map_while(Option::as_ref);
        let content = Type::Tuple(types.cloned().collect());
        let item = Value::from(engine.allocate(None));
        let outer = self.notes().cover.replace(cover);
        self.build_nested(engine, builder, item, Some(&content));
        self.notes().cover = outer;
    }

    fn titled(&self, engine: &mut Engine, role: Role, call: &Call) -> Item {
        let Call { symbol, arguments } = call;
        let texts = arguments.strings(engine, symbol, 0);
        let kind = symbol.parameters().first().and_then(Type::name);
        let is_key = matches!(kind, Some("LocalizedStringKey" | "LocalizedStringResource"));
        let shown = |text: Option<Rc<str>>| {
            let text = text.filter(|text| !text.trim().is_empty())?;
            self.notes().shown.insert(text.clone());
            let translated = is_key.then(|| self.strings.string("Localizable", &text)).flatten();
            Some(translated.map_or(text, Rc::from))
        };
        let fixed = texts.as_ref().filter(|texts| !texts.expects_anything());
        let text = shown(fixed.and_then(|texts| engine.text(texts)));
        let any = texts.iter().flat_map(Value::atoms).find_map(|atom| engine.text_of(*atom));
        let symbol_name = symbol.labels.iter().position(|it| it == "systemImage" || it == "image");
        let image = symbol_name.and_then(|at| arguments.strings(engine, symbol, at));
        let image = image.and_then(|names| engine.text(&names));
        Item {
            text,
            caption: shown(any),
            image,
            has_text: texts.is_some(),
            ..self.item(engine, role)
        }
    }

    fn item(&self, engine: &mut Engine, role: Role) -> Item {
        let place = self.place(engine);
        Item {
            role,
            text: None,
            has_text: false,
            caption: None,
            spoken: None,
            image: None,
            id: None,
            place,
            cover: self.notes().cover.clone(),
            is_part: false,
            gesture: Gesture::Tap,
            effect: Effect::None,
            trail: engine.trail(),
        }
    }

    fn add_tab(&self, item: Item, content: Option<&Type>) {
        let screens = content.map(|ty| self.views.screens_in(ty));
        self.notes().page.withheld.extend(screens.into_iter().flatten());
        let effect =
            content.map_or(Effect::None, |ty| Effect::Open(TransitionKind::Tab, ty.clone()));
        self.add(Item { effect, ..item });
    }
}

/// A widget is known by the first text that a fresh install shows in it, even if that is not fixed.
/// An emoji or a lone sign in front is its icon.
fn named_by(item: Item, parts: &[&Item]) -> Item {
    let mut labels: Vec<_> = parts.iter().filter(|part| part.role == Role::Label).collect();
    let is_icon = |text: &str| !text.contains(char::is_alphanumeric);
    let is_conditional = |label: &Item| label.place.is_conditional && !item.place.is_conditional;
    labels.sort_by_key(|label| (label.text.as_deref().is_some_and(is_icon), is_conditional(label)));
    Item {
        text: labels.first().and_then(|label| label.text.clone()),
        has_text: !labels.is_empty(),
        caption: labels.iter().find_map(|label| label.text.clone().or(label.caption.clone())),
        image: parts.iter().find_map(|part| part.image.clone()),
        spoken: parts.iter().find_map(|part| part.spoken.clone()).filter(|_| labels.is_empty()),
        ..item
    }
}
