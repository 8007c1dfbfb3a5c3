//! The readers that we wrote, each as a function of bytes, for the mutation tests and for `fuzz/`.
//!
//! Each asks for all that can be read, and gives a count of it, or `None` if the input is refused.

use cydios_app::binary::objc::{BlockDescriptor, Constant, constant, qualified_name};
use cydios_app::binary::swift::{OpaqueDeclaration, Symbol, Type, underlying_type};
use cydios_app::binary::{Program, Section};
use cydios_app::bundle::Bundle;
use cydios_app::nib::Catalog;
use cydios_device::observer::Reply;
use cydios_device::webdriver::{open_envelope, source};
use cydios_device::{Dump, Screen};
use cydios_plan::plan::{Action, Document, Notation, PlanError, Step};

/// An image: its load commands, pointers and stubs, and its Objective-C metadata.
pub fn objc(bytes: &[u8]) -> Option<usize> {
    let program = Program::load(&bundle("App", bytes)).ok()?;
    let (image, metadata) = (program.images().first()?, program.objc());
    let mut count = program.stubs(image).len() + program.initializers(image).len();
    count += program.limits().len() + program.export("main").iter().len();
    for &start in image.function_starts() {
        count += program.function_at(start).and(program.symbol(start)).iter().len();
    }
    for (at, _) in program.fixups(image) {
        count += match constant(&program, at) {
            Some(Constant::Block(block)) => {
                BlockDescriptor::parse(&program, block.descriptor, block.flags).iter().len()
            }
            other => other.iter().len(),
        };
    }
    for class in &metadata.classes {
        count += qualified_name(&class.name).len() + class.methods.len();
        count += metadata.external_ancestor(class).iter().len();
        count += metadata.find_method(class, "pay", false).iter().len();
        count += class.ivars.iter().filter_map(|ivar| ivar.class_name()).count();
        count += class
            .properties
            .iter()
            .filter_map(|property| property.class_name().and(property.setter()))
            .count();
    }
    Some(count + metadata.categories.len() + metadata.protocols.len())
}

/// An image's Swift metadata, or else a mangled symbol.
pub fn swift(bytes: &[u8]) -> Option<usize> {
    if !is_image(bytes) {
        let symbol = Symbol::parse(str::from_utf8(bytes).ok()?)?;
        let types = symbol.owner.iter().chain(&symbol.signature);
        return Some(symbol.key().len() + types.map(|ty| ty.to_string().len()).sum::<usize>());
    }
    let program = Program::load(&bundle("App", bytes)).ok()?;
    let metadata = program.swift();
    let spelled = |ty: Type| match ty {
        Type::Opaque { declaration: OpaqueDeclaration::Descriptor(at), ordinal, arguments } => {
            let underlying = underlying_type(&program, at, ordinal);
            underlying.map_or(0, |ty| ty.substituted(&arguments).to_string().len())
        }
        _ => ty.to_string().len() + ty.all_arguments().len(),
    };
    let mut count = program.objc().classes.len();
    for ty in &metadata.types {
        let fields = ty.fields.iter().filter_map(|field| field.ty(&program));
        let body = metadata.associated_type(&program, ty.address, "Body");
        count += fields.chain(body).chain(ty.superclass(&program)).map(spelled).sum::<usize>();
        count += ty.virtual_methods(&program).len() + ty.parameter_count(&program);
        count += ty.generic_arguments(&program).and(ty.field_offset_vector(&program)).iter().len();
    }
    for conformance in &metadata.conformances {
        count += conformance.witnesses(&program).len();
        count += conformance.instance_methods(&program).len();
    }
    // Code names types by address, anywhere in this section.
    let names = program.images().first()?.section("__swift5_typeref");
    let places = |section: &Section| program.slots(section, 2).take(200);
    let named = names.into_iter().flat_map(places).map(|at| Type::at(&program, at));
    Some(count + named.map(spelled).sum::<usize>())
}

/// A nib in either encoding, as a storyboard's scene that may load itself as its view.
pub fn nib(bytes: &[u8]) -> Option<usize> {
    let scenes = b"{ UIViewControllerIdentifiersToNibNames = { scene = Scene; }; }";
    let files = [("A.storyboardc/Info.plist", &scenes[..]), ("A.storyboardc/Scene.nib", bytes)];
    let catalog = Catalog::new(&bundle_of(&files), "", None);
    let interface = catalog.scene(&catalog.storyboard("A").unwrap(), "scene").ok()?.interface;
    let related =
        |(id, _)| interface.ancestry(id).count() + interface.controller_of(id).iter().len();
    Some(interface.iter().take(1000).map(related).sum())
}

/// A plan in either notation. One that is read can be formatted, converted and changed.
pub fn plan(bytes: &[u8]) -> Option<usize> {
    const NOTATIONS: [Notation; 2] = [Notation::Dsl, Notation::Yaml];
    let text = str::from_utf8(bytes).ok()?;
    let read = |notation| match Document::parse("plan", text.to_owned(), notation) {
        Ok(document) => Some(document),
        Err(error) => {
            let message = error.to_string();
            assert!(message.contains("plan:"), "no place in: {message}");
            assert!(
                !message.contains(|letter: char| letter.is_control() && letter != '\n'),
                "{message:?}"
            );
            None
        }
    };
    let document = NOTATIONS.into_iter().find_map(read)?;
    for notation in NOTATIONS {
        let formatted =
            document.formatted("plan", notation).unwrap_or_else(|error| panic!("{error}"));
        assert!(formatted.plan() == document.plan(), "it changed, to:\n{}", formatted.text());
        assert_eq!(formatted.comments().len(), document.comments().len(), "{}", formatted.text());
    }
    let mut plan = document.plan().clone();
    plan.tests.iter_mut().for_each(|test| test.then.push(Step::new(Action::Back)));
    match document.with(&plan) {
        Ok(changed) => assert_eq!(changed.comments().len(), document.comments().len()),
        Err(error) => assert!(matches!(error, PlanError::Unspliceable(_)), "{error}"),
    }
    Some(format!("{plan:?}").len())
}

/// WebDriver's reply with a page source, or the observer's with a dump.
pub fn reply(bytes: &[u8]) -> Option<usize> {
    let outside = || {
        let value = open_envelope(200.try_into().unwrap(), bytes).ok()?;
        let app = serde_json::from_value(value).ok()?;
        Some(Dump { system_alert: source::system_alert(&app), ..source::dump(&app, None) })
    };
    let dump = outside().or_else(|| Reply::parse(bytes).ok()?.dump)?;
    let screen = Screen::read(&dump);
    let is_usable =
        |&at: &usize| screen.touch_point(at).is_ok() || screen.scroll_toward(at).is_some();
    Some((0..screen.widgets.len()).filter(is_usable).count() + screen.scrollers().len())
}

pub fn is_image(bytes: &[u8]) -> bool {
    bytes.starts_with(&[0xcf, 0xfa, 0xed, 0xfe])
}

/// A random place in `bytes` that is not deep in padding, unless nearly all of them are.
pub fn place_in(bytes: &[u8], random: &mut fastrand::Rng) -> usize {
    let mut places = std::iter::repeat_with(|| random.usize(..bytes.len())).take(1000);
    places.find(|&at| bytes[at.saturating_sub(7)..=at].iter().any(|&byte| byte != 0)).unwrap_or(0)
}

fn bundle(name: &str, bytes: &[u8]) -> Bundle {
    bundle_of(&[(name, bytes)])
}

fn bundle_of(files: &[(&str, &[u8])]) -> Bundle {
    let info = ("Info.plist", &b"{ CFBundleExecutable = App; }"[..]);
    let files = files.iter().chain([&info]);
    Bundle::from_files(files.map(|(name, bytes)| (name.to_string(), bytes.to_vec().into())))
        .unwrap()
}
