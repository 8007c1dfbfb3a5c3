//! The app's view types, and what their `Body` types say without running any code.

use cydios_app::binary::swift::{Conformance, OpaqueDeclaration, Type, underlying_type};
use cydios_app::binary::{Address, Program};
use cydios_core::model::TransitionKind;
use rustc_hash::FxHashMap;

/// Opaque types that lead deeper than this, or to more parts than this, are damaged.
const MAX_DEPTH: usize = 200;
const MAX_PARTS: usize = 1 << 14;
const MAX_ARGUMENT_PARTS: usize = 1 << 12;

/// The protocols whose `body` builds part of a screen.
const BUILDERS: &[&str] = &["View", "ViewModifier", "ToolbarContent", "Scene", "App"];

/// The protocols that wrap something of UIKit's, each with the method that makes it.
const REPRESENTABLES: &[(&str, &str)] = &[
    ("UIViewControllerRepresentable", "makeUIViewController"),
    ("UIViewRepresentable", "makeUIView"),
];

/// Modifiers whose last generic argument is another screen.
pub const PRESENTERS: &[(&str, TransitionKind)] = &[
    ("sheet", TransitionKind::Present),
    ("fullScreenCover", TransitionKind::Present),
    ("popover", TransitionKind::Present),
    ("inspector", TransitionKind::Present),
    ("navigationDestination", TransitionKind::Push),
];

/// Types that only hold a view, and which of their generic arguments it is.
const WRAPPERS: &[(&str, usize)] = &[
    ("ModifiedContent", 0),
    ("Optional", 0),
    ("Group", 0),
    ("TupleView", 0),
    ("IDView", 0),
    ("EquatableView", 0),
    ("SubscriptionView", 1),
    ("NavigationView", 0),
    ("NavigationStack", 1),
    ("GeometryReader", 0),
    ("ScrollView", 0),
    ("VStack", 0),
    ("HStack", 0),
    ("ZStack", 0),
    ("WindowGroup", 0),
    ("_TupleScene", 0),
];

/// What may stand beside a screen's view without making a screen of its own.
const DECORATIONS: &[&str] = &[
    "Button",
    "Color",
    "Divider",
    "EmptyView",
    "Image",
    "LinearGradient",
    "ProgressView",
    "Spacer",
    "Text",
];

pub struct Views<'p> {
    pub program: &'p Program,
    conformances: FxHashMap<Address, Vec<&'p Conformance>>,
}

/// What one `Body` type holds.
#[derive(Default)]
pub struct Outline {
    /// The app's own views and modifiers that are part of the same screen.
    pub components: Vec<Component>,
    pub exits: Vec<Exit>,
    parts: usize,
}

#[derive(Clone, PartialEq)]
pub struct Component {
    pub ty: Type,
    pub place: Place,
}

pub struct Exit {
    pub kind: TransitionKind,
    /// The type or modifier that leads there.
    pub api: String,
    pub content: Type,
    pub place: Place,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Place {
    pub is_in_list: bool,
    /// Made once for each element of a collection.
    pub is_repeated: bool,
    /// In one arm of an `if` or a `switch`.
    pub is_conditional: bool,
    /// Under a page style, where a tab view has pages of one screen and no tabs.
    pub is_paged: bool,
}

impl<'p> Views<'p> {
    pub fn new(program: &'p Program) -> Self {
        let mut conformances = FxHashMap::<_, Vec<_>>::default();
        for conformance in &program.swift().conformances {
            if let Some(subject) = program.swift().descriptor_of(&conformance.subject)
                && conformance.protocol.nominal().is_some_and(|it| it.module.starts_with("SwiftUI"))
            {
                conformances.entry(subject.address).or_default().push(conformance);
            }
        }
        Self { program, conformances }
    }

    /// The type that conforms to `App`.
    pub fn app(&self) -> Option<&'p Type> {
        let mut types = self.program.swift().types.iter().map(|it| &it.ty);
        types.find(|ty| self.conformance(ty, "App").is_some())
    }

    /// The descriptor of one of the app's views, modifiers or scenes.
    pub fn descriptor(&self, ty: &Type) -> Option<Address> {
        let address = self.program.swift().descriptor_of(ty)?.address;
        BUILDERS.iter().any(|it| self.conformance(ty, it).is_some()).then_some(address)
    }

    pub fn body_code(&self, ty: &Type) -> Option<Address> {
        BUILDERS.iter().find_map(|it| self.conformance(ty, it)?.witness(self.program, "body"))
    }

    pub fn initializer(&self, app: &Type) -> Option<Address> {
        self.conformance(app, "App")?.witness(self.program, "init")
    }

    pub fn body_type(&self, ty: &Type) -> Option<Type> {
        let body =
            self.program.swift().associated_type(self.program, self.descriptor(ty)?, "Body")?;
        filled_in(&body, &ty.all_arguments())
    }

    /// The code by which a representable makes its view or controller.
    pub fn maker(&self, ty: &Type) -> Option<Address> {
        let maker = |(protocol, method): &(&str, &str)| {
            self.conformance(ty, protocol)?.witness(self.program, method)
        };
        REPRESENTABLES.iter().find_map(maker)
    }

    /// The class that a representable declares that it makes.
    pub fn controller_type(&self, ty: &Type) -> Option<Type> {
        self.program.swift().associated_type(
            self.program,
            self.descriptor(ty)?,
            "UIViewControllerType",
        )
    }

    /// The view that modifiers were applied to. It lies at the start of the modified value.
    pub fn core(&self, ty: &Type) -> Type {
        let mut ty = ty.clone();
        for _ in 0..MAX_DEPTH {
            let is_modifier =
                matches!(ty, Type::Opaque { .. }) || ty.name() == Some("ModifiedContent");
            match self
                .underlying(&ty)
                .or_else(|| ty.arguments().first().filter(|_| is_modifier).cloned())
            {
                Some(inner) => ty = inner,
                None => break,
            }
        }
        ty
    }

    /// The app's views that `content` shows as a whole screen: several if a branch chooses.
    pub fn screens_in(&self, content: &Type) -> Vec<Type> {
        self.search(content, false, &mut Budget::default())
    }

    /// As [`Views::screens_in`], for a window, where one screen may lie over another.
    pub fn roots_in(&self, content: &Type) -> Vec<Type> {
        self.search(content, true, &mut Budget::default())
    }

    pub fn outline(&self, ty: &Type, place: Place) -> Outline {
        let mut outline = Outline::default();
        self.walk(ty, place, 0, &mut outline);
        let tabs = outline.exits.iter().filter(|exit| exit.kind == TransitionKind::Tab);
        let tabs: Vec<_> = tabs.flat_map(|tab| self.screens_in(&tab.content)).collect();
        outline.components.retain(|component| !tabs.contains(&component.ty));
        outline
    }

    /// How many texts were made to build a value of this type.
    pub fn text_count(&self, ty: &Type) -> usize {
        self.count_texts(ty, &mut Budget::default())
    }

    fn conformance(&self, ty: &Type, protocol: &str) -> Option<&'p Conformance> {
        let listed = self.conformances.get(&self.program.swift().descriptor_of(ty)?.address)?;
        listed.iter().copied().find(|it| it.protocol.name() == Some(protocol))
    }

    /// `None` too where it depends on the system's version; its arguments then stand for it.
    fn underlying(&self, ty: &Type) -> Option<Type> {
        let Type::Opaque { declaration: OpaqueDeclaration::Descriptor(at), ordinal, arguments } =
            ty
        else {
            return None;
        };
        let underlying = underlying_type(self.program, *at, *ordinal)?;
        (!matches!(underlying, Type::Accessor(_) | Type::Unknown))
            .then(|| filled_in(&underlying, arguments))?
    }

    fn search(&self, ty: &Type, takes_all: bool, budget: &mut Budget) -> Vec<Type> {
        budget.within(|budget| {
            let ty = self.core(ty);
            let inside = |ty: &Type| self.search(ty, takes_all, budget);
            if self.descriptor(&ty).is_some() {
                // A generic view around another is a wrapper, such as one that makes it lazily.
                let wrapped: Vec<_> = ty.arguments().iter().flat_map(inside).collect();
                return if wrapped.len() == 1 { wrapped } else { vec![ty] };
            }
            if let Type::Tuple(elements) = &ty {
                let is_decoration =
                    |ty: &&Type| self.core(ty).name().is_some_and(|it| DECORATIONS.contains(&it));
                let found: Vec<_> =
                    elements.iter().filter(|it| !is_decoration(it)).map(inside).collect();
                return if takes_all || found.len() == 1 { found.concat() } else { Vec::new() };
            }
            match WRAPPERS.iter().find(|(name, _)| ty.name() == Some(name)) {
                Some((_, index)) => ty.arguments().get(*index).map(inside).unwrap_or_default(),
                None if ty.name() == Some("_ConditionalContent") => {
                    ty.arguments().iter().flat_map(inside).collect()
                }
                None => Vec::new(),
            }
        })
    }

    fn walk(&self, ty: &Type, mut place: Place, depth: usize, outline: &mut Outline) {
        outline.parts += 1;
        if depth > MAX_DEPTH || outline.parts > MAX_PARTS {
            return;
        }
        if let Some(underlying) = self.underlying(ty) {
            return self.walk(&underlying, place, depth + 1, outline);
        }
        let mut parts = parts_of(ty);
        let name = system_name(ty).filter(|_| self.descriptor(ty).is_none()).unwrap_or_default();
        let mut exit = |kind, content: &Type| {
            outline.exits.push(Exit {
                kind,
                api: name.to_owned(),
                content: content.clone(),
                place,
            });
        };
        let presenter = PRESENTERS.iter().find(|(api, _)| *api == name).map(|(_, kind)| *kind);
        match (name, parts) {
            (_, [own, .., content]) if presenter.is_some() => {
                presenter.into_iter().for_each(|kind| exit(kind, content));
                parts = std::slice::from_ref(own);
            }
            ("NavigationLink", [label, content]) => {
                exit(TransitionKind::Push, content);
                parts = std::slice::from_ref(label);
            }
            ("TabView", [_, content]) => {
                let is_paged = std::mem::take(&mut place.is_paged);
                let tabs = (!is_paged).then(|| self.tabs_in(content, &mut Budget::default()));
                let tab = |content| Exit {
                    kind: TransitionKind::Tab,
                    api: name.to_owned(),
                    content,
                    place,
                };
                outline.exits.extend(tabs.into_iter().flatten().map(tab));
            }
            ("tabViewStyle", [_, style]) => {
                place.is_paged = style.name() == Some("PageTabViewStyle")
            }
            ("List" | "Form", _) => place.is_in_list = true,
            ("ForEach", _) => place.is_repeated = true,
            ("Optional" | "_ConditionalContent", _) => place.is_conditional = true,
            _ if self.descriptor(ty).is_some() => {
                let component = Component { ty: ty.clone(), place };
                if !outline.components.contains(&component) {
                    outline.components.push(component);
                }
            }
            _ => {}
        }
        parts.iter().for_each(|part| self.walk(part, place, depth + 1, outline));
    }

    fn tabs_in(&self, content: &Type, budget: &mut Budget) -> Vec<Type> {
        budget.within(|budget| {
            let core = self.core(content);
            match (core.name(), parts_of(&core)) {
                (Some("Tab"), [_, content, _]) => vec![content.clone()],
                (Some("ForEach"), [.., content]) => self.tabs_in(content, budget),
                (
                    Some(
                        "Content"
                        | "TupleView"
                        | "_TupleTabContent"
                        | "TabSection"
                        | "Group"
                        | "Optional"
                        | "_ConditionalContent",
                    )
                    | None,
                    parts,
                ) => parts.iter().flat_map(|part| self.tabs_in(part, budget)).collect(),
                _ => vec![core.clone()],
            }
        })
    }

    fn count_texts(&self, ty: &Type, budget: &mut Budget) -> usize {
        budget.within(|budget| match (self.underlying(ty), system_name(ty)) {
            (Some(underlying), _) => self.count_texts(&underlying, budget),
            (_, Some("Label")) | (_, Some("Text")) => 1,
            // These keep their labels to themselves, and the two modifiers below their menus.
            (
                _,
                Some("Button" | "NavigationLink" | "Menu" | "TextField" | "SecureField" | "Toggle"),
            ) => 0,
            (_, Some("contextMenu" | "swipeActions")) => {
                parts_of(ty).first().map_or(0, |own| self.count_texts(own, budget))
            }
            _ => parts_of(ty).iter().map(|part| self.count_texts(part, budget)).sum(),
        })
    }
}

/// `None` for the ever larger types of a generic view that holds itself.
fn filled_in(ty: &Type, arguments: &[Type]) -> Option<Type> {
    let mut pending: Vec<_> = arguments.iter().collect();
    for _ in 0..MAX_ARGUMENT_PARTS {
        let Some(part) = pending.pop() else { return Some(ty.substituted(arguments)) };
        pending.extend(parts_of(part));
    }
    None
}

/// The name of a type, or of the modifier that gives it.
fn system_name(ty: &Type) -> Option<&str> {
    match ty {
        Type::Opaque { declaration: OpaqueDeclaration::Symbol(symbol), .. } => Some(&symbol.name),
        _ => ty.name(),
    }
}

fn parts_of(ty: &Type) -> &[Type] {
    match ty {
        Type::Tuple(elements) => elements,
        _ => ty.arguments(),
    }
}

#[derive(Default)]
struct Budget {
    depth: usize,
    parts: usize,
}

impl Budget {
    fn within<T: Default>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        if self.depth > MAX_DEPTH || self.parts > MAX_PARTS {
            return T::default();
        }
        (self.depth, self.parts) = (self.depth + 1, self.parts + 1);
        let result = work(self);
        self.depth -= 1;
        result
    }
}
