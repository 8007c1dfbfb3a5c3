//! Makes the objects of a nib or a storyboard scene, as UIKit does when it loads one.

use std::cell::RefCell;
use std::rc::Rc;

use super::containers::add_child;
use super::stage::{Binding, Board, Event, Layout, Loading, Source, Stage};
use crate::analysis::flow::{Atom, Callee, Engine, Message, ObjectId, Reason, Value};
use crate::analysis::objc::set_by_key;
use crate::nib::{Element, ElementId, Interface, Kind, NibError, Slot};

/// Layouts that load each other more deeply than this are taken for a cycle.
const MAX_LOADING_DEPTH: usize = 8;

pub fn message(stage: &Stage, engine: &mut Engine, message: &Message) -> Option<Value> {
    let argument = message.argument(0);
    let name_of = |engine: &mut Engine| {
        let name = message.object().and_then(|it| engine.property(it, "name"));
        name.and_then(|name| engine.text(&name))
    };
    let unknown = Value::unknown(Reason::Result(message.selector));
    Some(match &*message.name {
        "storyboardWithName:bundle:" | "nibWithNibName:bundle:" => argument.flat_map(|name| {
            let object = engine.allocate(message.class);
            engine.set_property(object, "name", name.into());
            object.into()
        }),
        "instantiateInitialViewController" => {
            let scene =
                name_of(engine).and_then(|name| instantiate_scene(stage, engine, &name, None));
            scene.map_or(unknown, Value::from)
        }
        "instantiateViewControllerWithIdentifier:" => {
            let storyboard = name_of(engine);
            argument.flat_map(|identifier| {
                let Some(identifier) = engine.text_of(identifier) else { return identifier.into() };
                let name = storyboard
                    .as_deref()
                    .map(str::to_owned)
                    .or_else(|| sole_holder(stage, &identifier));
                let scene = name
                    .and_then(|name| instantiate_scene(stage, engine, &name, Some(&identifier)));
                scene.map_or(unknown.clone(), Value::from)
            })
        }
        "loadNibNamed:owner:options:" | "instantiateWithOwner:options:" => {
            let is_named = message.name.starts_with("load");
            let name = if is_named { engine.text(argument) } else { name_of(engine) };
            let owner = message.argument(is_named.into()).objects().next();
            match name.and_then(|name| load_nib(stage, engine, &name, owner)) {
                Some(objects) => {
                    engine.new_array(objects.into_iter().map(Value::from).collect()).into()
                }
                None => {
                    stage.log().lost_views += 1;
                    unknown
                }
            }
        }
        _ => return None,
    })
}

/// The controller of a storyboard's scene, or of its first one.
pub fn instantiate_scene(
    stage: &Stage,
    engine: &mut Engine,
    storyboard: &str,
    scene: Option<&str>,
) -> Option<ObjectId> {
    let board = board(stage, storyboard)?;
    instantiate_in(stage, engine, &board, scene.or(board.storyboard.entry.as_deref())?)
}

pub fn instantiate_in(
    stage: &Stage,
    engine: &mut Engine,
    board: &Rc<Board>,
    scene: &str,
) -> Option<ObjectId> {
    nested(stage, || {
        if let Some(reference) = board.storyboard.references.get(scene) {
            return instantiate_scene(
                stage,
                engine,
                &reference.storyboard,
                reference.scene.as_deref(),
            );
        }
        board.storyboard.scenes.get(scene)?;
        let layout = cached(stage, &board.storyboard.name, scene, || {
            let found = stage.catalogs[board.catalog].0.scene(&board.storyboard, scene)?;
            let place = (board.clone(), scene.to_owned(), found.controller);
            Ok(layout(found.interface, board.file.clone(), Some(place)))
        })?;
        let loading = start(&layout);
        realise(stage, engine, &loading, None);
        loading.object(layout.scene.as_ref()?.2)
    })
}

/// The nib's top-level objects. `None` if there is no such nib.
pub fn load_nib(
    stage: &Stage,
    engine: &mut Engine,
    name: &str,
    owner: Option<ObjectId>,
) -> Option<Vec<ObjectId>> {
    let (catalog, file) = stage.catalogs.iter().find_map(|(catalog, resources)| {
        Some((catalog, resources.find(&format!("{name}.nib"))?))
    })?;
    let layout =
        cached(stage, "", name, || Ok(layout(catalog.interface(name)?, file.into(), None)))?;
    let loading = start(&layout);
    let elements = || layout.interface.iter();
    for (id, _) in elements().filter(|(_, element)| element.kind == Kind::FilesOwner) {
        loading.objects.borrow_mut()[id.0] = owner;
    }
    nested(stage, || {
        realise(stage, engine, &loading, None);
        Some(())
    })?;
    let is_top = |it: &Element| {
        it.parent.is_none() && !matches!(it.kind, Kind::FilesOwner | Kind::FirstResponder)
    };
    Some(elements().filter(|(_, it)| is_top(it)).filter_map(|(id, _)| loading.object(id)).collect())
}

/// A new cell or header from the prototype `id` of a list that `loading` made.
pub fn realise_prototype(
    stage: &Stage,
    engine: &mut Engine,
    loading: &Loading,
    id: ElementId,
) -> Option<ObjectId> {
    let copy =
        Rc::new(Loading { layout: loading.layout.clone(), objects: loading.objects.clone() });
    nested(stage, || {
        realise(stage, engine, &copy, Some(id));
        copy.object(id)
    })
}

/// Makes the elements of one group, and connects them to those that there are.
pub fn realise(
    stage: &Stage,
    engine: &mut Engine,
    loading: &Rc<Loading>,
    group: Option<ElementId>,
) {
    let layout = &loading.layout;
    let is_new = |id: ElementId| layout.groups[id.0] == group;
    let mut made = Vec::new();
    for (id, element) in layout.interface.iter().filter(|(id, _)| is_new(*id)) {
        let Some(object) = make(stage, engine, layout, element) else { continue };
        loading.objects.borrow_mut()[id.0] = Some(object);
        if element.kind != Kind::Reference {
            stage.log().origins.insert(object, (loading.clone(), id));
            made.push(object);
        }
    }
    for (id, element) in layout.interface.iter() {
        for &child in element.children.iter().filter(|child| is_new(**child)) {
            if let Some((parent, object)) = loading.object(id).zip(loading.object(child)) {
                place(stage, engine, parent, object, loading.element(child).slot);
            }
        }
    }
    for (id, _) in layout.interface.iter().filter(|(id, _)| is_new(*id)) {
        name_cell_label(engine, loading, id);
    }
    // Subviews are decoded before the views that hold them.
    for &object in made.iter().rev() {
        engine.send_if_implemented(&object.into(), "initWithCoder:", &[Value::INPUT]);
    }
    connect(stage, engine, loading, &is_new);
    for object in made {
        engine.send_if_implemented(&object.into(), "awakeFromNib", &[]);
    }
}

/// A cell of a standard style has its `textLabel`, and then its `detailTextLabel`, in the layout.
fn name_cell_label(engine: &mut Engine, loading: &Loading, id: ElementId) -> Option<()> {
    let label =
        loading.object(id).filter(|_| loading.element(id).base_class == "UITableViewLabel")?;
    let mut around = loading.layout.interface.ancestry(id).filter_map(|it| loading.object(it));
    let cell = around.find(|it| engine.is_kind_of(*it, "UITableViewCell"))?;
    let mut names = ["textLabel", "detailTextLabel"].into_iter();
    let name = names.find(|name| engine.property(cell, name).is_none())?;
    engine.fix_property(cell, name, label.into());
    Some(())
}

fn make(
    stage: &Stage,
    engine: &mut Engine,
    layout: &Layout,
    element: &Element,
) -> Option<ObjectId> {
    match element.kind {
        Kind::FilesOwner | Kind::FirstResponder => return None,
        Kind::Reference => {
            let (board, ..) = layout.scene.as_ref()?;
            return instantiate_in(stage, engine, board, element.storyboard_identifier.as_ref()?);
        }
        _ => {}
    }
    let class = engine
        .classes
        .find(&element.class)
        .unwrap_or_else(|| engine.classes.external(&element.base_class));
    // UIKit's private views, such as a cell's own label, are not in the SDK's table.
    let is_private = element.kind == Kind::View && !engine.classes.inherits(class, "UIView");
    let public = if element.base_class.ends_with("Label") { "UILabel" } else { "UIView" };
    let class = if is_private && engine.classes.definition(class).is_none() {
        engine.classes.external(public)
    } else {
        class
    };
    let object = engine.allocate(Some(class));
    let has_text =
        ["UILabel", "UITextField", "UITextView"].iter().any(|it| engine.is_kind_of(object, it));
    let texts = [
        (if has_text { "text" } else { "title" }, &element.title),
        ("placeholder", &element.placeholder),
        ("accessibilityLabel", &element.accessibility_label),
        ("accessibilityIdentifier", &element.accessibility_identifier),
        ("reuseIdentifier", &element.reuse_identifier),
        ("nibName", &element.nib_name),
    ];
    for (name, text) in texts {
        if let Some(text) = text {
            let text = engine.new_text(text);
            engine.fix_property(object, name, text);
        }
    }
    if let Some(name) = &element.image {
        let (image, name) = (engine.make("UIImage"), engine.new_text(name));
        engine.fix_property(image, "name", name);
        engine.fix_property(object, "image", image.into());
    }
    let flags = [
        ("hidden", element.hidden, true),
        ("enabled", !element.enabled, false),
        ("secureTextEntry", element.secure, true),
    ];
    for (name, _, value) in flags.into_iter().filter(|(_, is_set, _)| *is_set) {
        engine.fix_property(object, name, value.into());
    }
    if element.tag != 0 {
        engine.fix_property(object, "tag", Value::integer(element.tag as u64));
    }
    if let (Kind::Controller, Some((board, ..))) = (&element.kind, &layout.scene) {
        let (storyboard, name) =
            (engine.make("UIStoryboard"), engine.new_text(&board.storyboard.name));
        engine.fix_property(storyboard, "name", name);
        engine.fix_property(object, "storyboard", storyboard.into());
    }
    engine.fix_property(object, "initialised", true.into());
    Some(object)
}

fn place(stage: &Stage, engine: &mut Engine, parent: ObjectId, child: ObjectId, slot: Slot) {
    let property = match slot {
        Slot::ChildController => return add_child(engine, parent, &child.into()),
        Slot::TabItem => return engine.fix_property(parent, "tabBarItem", child.into()),
        Slot::TopLevel | Slot::Segue | Slot::Prototype | Slot::BackItem | Slot::StaticCell(_) => {
            return;
        }
        Slot::View => Some("view"),
        Slot::NavigationItem => Some("navigationItem"),
        Slot::LeftItem => Some("leftBarButtonItem"),
        Slot::RightItem => Some("rightBarButtonItem"),
        Slot::Subview | Slot::Item | Slot::CustomView | Slot::Segment(_) | Slot::Gesture => None,
    };
    property.into_iter().for_each(|name| engine.fix_property(parent, name, child.into()));
    stage.attach_as(parent, child, true);
}

fn connect(
    stage: &Stage,
    engine: &mut Engine,
    loading: &Loading,
    is_new: &dyn Fn(ElementId) -> bool,
) {
    let layout = &loading.layout;
    let mut collections: Vec<(ObjectId, &str, Vec<Value>)> = Vec::new();
    for outlet in layout.interface.outlets.iter().filter(|it| is_new(it.owner) || is_new(it.value))
    {
        let Some((owner, value)) = loading.object(outlet.owner).zip(loading.object(outlet.value))
        else {
            continue;
        };
        match collections.iter_mut().rfind(|it| it.0 == owner && it.1 == outlet.name) {
            Some((.., members)) => members.push(value.into()),
            None => collections.push((owner, &outlet.name, vec![value.into()])),
        }
        let is_own = engine
            .heap
            .object(owner)
            .class
            .and_then(|it| engine.classes.ivar_offset(it, &outlet.name));
        if is_own.is_some() {
            stage.log().outlets.entry(value).or_insert_with(|| outlet.name.clone());
        }
    }
    for (owner, name, mut members) in collections {
        let value =
            if members.len() == 1 { members.remove(0) } else { engine.new_array(members).into() };
        engine.permanently(|engine| set_by_key(engine, Atom::Object(owner, 0), name, value));
    }
    for action in
        layout.interface.actions.iter().filter(|it| is_new(it.sender) || is_new(it.target))
    {
        let Some(sender) = loading.object(action.sender) else { continue };
        let target = match (loading.object(action.target), &loading.element(action.target).kind) {
            (Some(target), _) => target.into(),
            (None, Kind::FirstResponder | Kind::FilesOwner) => Value::NIL,
            (None, _) => continue,
        };
        let event = match loading.element(action.sender).kind {
            Kind::Gesture => Event::of_gesture(engine, sender),
            _ => Event::of_control(engine, sender, action.events),
        };
        let is_segue = matches!(loading.element(action.target).kind, Kind::Segue(_));
        let what = format!(
            "the layout connects it to {}",
            if is_segue { "a segue" } else { &action.selector }
        );
        let source = Source { layout: Some((layout.file.clone(), what)), ..Source::default() };
        let callee = Callee::Method(target, engine.intern(&action.selector));
        stage.bind(sender, Binding { callee, event, source });
    }
}

fn start(layout: &Rc<Layout>) -> Rc<Loading> {
    let objects = RefCell::new(vec![None; layout.interface.elements.len()]);
    Rc::new(Loading { layout: layout.clone(), objects })
}

fn layout(
    interface: Interface,
    file: Rc<str>,
    scene: Option<(Rc<Board>, String, ElementId)>,
) -> Layout {
    let starts_group = |id: &ElementId| match interface.get(*id).slot {
        Slot::Prototype => true,
        Slot::View => scene.is_some(),
        _ => false,
    };
    let group = |(id, element): (ElementId, &Element)| match element.kind {
        Kind::Segue(_) => None,
        _ => interface.ancestry(id).find(starts_group),
    };
    let groups = interface.iter().map(group).collect();
    Layout { interface, file, scene, groups }
}

pub fn board(stage: &Stage, name: &str) -> Option<Rc<Board>> {
    if let Some(known) = stage.log().storyboards.get(name) {
        return known.clone();
    }
    let board = stage.catalogs.iter().enumerate().find_map(|(index, (catalog, resources))| {
        let file = resources.find(&format!("{name}.storyboardc"))?.into();
        let storyboard = noting_damage(stage, catalog.storyboard(name))?;
        Some(Rc::new(Board { storyboard, catalog: index, file }))
    });
    stage.log().storyboards.insert(name.to_owned(), board.clone());
    board
}

/// The only storyboard that has a scene of this identifier.
fn sole_holder(stage: &Stage, scene: &str) -> Option<String> {
    let names = stage.catalogs.iter().flat_map(|(catalog, _)| catalog.storyboard_names());
    let mut holders = names
        .filter(|it| board(stage, it).is_some_and(|it| it.storyboard.scenes.contains_key(scene)));
    holders.next().filter(|_| holders.next().is_none())
}

fn cached(
    stage: &Stage,
    storyboard: &str,
    name: &str,
    read: impl FnOnce() -> Result<Layout, NibError>,
) -> Option<Rc<Layout>> {
    let key = (storyboard.to_owned(), name.to_owned());
    if let Some(known) = stage.log().layouts.get(&key) {
        return known.clone();
    }
    let layout = noting_damage(stage, read()).map(Rc::new);
    let mut log = stage.log();
    log.damaged_layouts.extend(layout.iter().flat_map(|it| it.interface.problems.clone()));
    log.layouts.insert(key, layout.clone());
    layout
}

fn noting_damage<T>(stage: &Stage, result: Result<T, NibError>) -> Option<T> {
    result.map_err(|error| stage.log().damaged_layouts.insert(error.to_string())).ok()
}

fn nested<T>(stage: &Stage, load: impl FnOnce() -> Option<T>) -> Option<T> {
    if stage.log().loading_depth >= MAX_LOADING_DEPTH {
        return None;
    }
    stage.log().loading_depth += 1;
    let loaded = load();
    stage.log().loading_depth -= 1;
    loaded
}
