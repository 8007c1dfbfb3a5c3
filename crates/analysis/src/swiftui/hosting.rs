//! The resolver that lets UIKit's navigation lead to a view: a hosting controller is that screen.

use std::cell::RefCell;
use std::rc::Rc;

use cydios_app::binary::Program;
use cydios_app::binary::swift::Type;
use rustc_hash::FxHashMap;

use super::graph::screen_id;
use super::views::Views;
use crate::code::Register;
use crate::flow::{Callee, Engine, ObjectId, Resolver, Value};
use crate::swift::Swift;
use crate::uikit::{Binding, Event, Source, UiKitModel};

const CONTROLLER: &str = "UIHostingController";

pub struct Hosting<'p> {
    views: Views<'p>,
    swift: Rc<Swift>,
    uikit_model: Rc<UiKitModel>,
    /// The root view of each controller that was made.
    roots: RefCell<FxHashMap<ObjectId, Type>>,
    screens: RefCell<Vec<Type>>,
}

impl<'p> Hosting<'p> {
    pub fn new(program: &'p Program, swift: Rc<Swift>, uikit_model: Rc<UiKitModel>) -> Self {
        Self {
            views: Views::new(program),
            swift,
            uikit_model,
            roots: RefCell::default(),
            screens: RefCell::default(),
        }
    }

    /// The views that controllers were made for.
    pub fn screens(&self) -> Vec<Type> {
        self.screens.take()
    }

    fn allocate(&self, engine: &mut Engine, metadata: &Value) -> Option<ObjectId> {
        let ty = self.swift.type_of(engine, metadata).filter(|ty| ty.name() == Some(CONTROLLER))?;
        let root = ty.arguments().first()?;
        let controller = engine.make("UIViewController");
        let screen = self.views.screens_in(root).into_iter().next();
        let name = screen.as_ref().map_or(CONTROLLER.to_owned(), |it| screen_id(it).to_string());
        self.uikit_model.log().hosted.insert(controller, name);
        self.screens.borrow_mut().extend(screen);
        self.roots.borrow_mut().insert(controller, root.clone());
        engine.note_finding();
        Some(controller)
    }

    /// A coordinator gives the view closures that navigate. The view may call them at any time.
    fn bind_closures(
        &self,
        engine: &mut Engine,
        controller: ObjectId,
        value: &Value,
    ) -> Option<()> {
        let root = self.views.core(self.roots.borrow().get(&controller)?);
        let fields = &engine.program.swift().descriptor_of(&root)?.fields;
        for (field, offset) in fields.iter().zip(self.swift.field_offsets(engine, &root)) {
            if field.ty(engine.program).is_some_and(|ty| super::apis::is_closure(&ty)) {
                let [function, context] =
                    [0, 8].map(|word| engine.load(value, offset as i32 + word, 8));
                let view =
                    self.uikit_model.part(engine, controller, "view", "UIView").objects().next()?;
                let (callee, source) = (Callee::Code { function, context }, Source::code(engine));
                self.uikit_model.bind(view, Binding { callee, event: Event::Other, source });
            }
        }
        Some(())
    }
}

impl Resolver for Hosting<'_> {
    fn function(&self, engine: &mut Engine, name: &str) -> bool {
        let controller = match name {
            "objc_allocWithZone" | "objc_alloc" => self.allocate(engine, &engine.register(0)),
            _ if name.contains(CONTROLLER)
                && self.swift.call(name).is_some_and(|it| it.member() == "init(rootView:)") =>
            {
                // `self` is the class, or else an object that was just allocated.
                let (value, this) = (engine.register(0), engine.register(Register::CONTEXT.0));
                let controller = self.allocate(engine, &this).or_else(|| this.objects().next());
                controller.inspect(|controller| _ = self.bind_closures(engine, *controller, &value))
            }
            _ => None,
        };
        controller.map(|controller| engine.give([controller.into()])).is_some()
    }
}
