//! Reading an app's code: images, pointers, stubs, and Objective-C's and Swift's metadata.

use std::path::Path;

use cydios_app::binary::objc::{ClassRef, Constant, constant};
use cydios_app::binary::swift::{OpaqueDeclaration, Symbol, Type, underlying_type};
use cydios_app::binary::{Address, Limit, Platform, Program, Role, Stub};
use cydios_app::bundle::Bundle;
use cydios_testkit::archives::{changed, replace};
use cydios_testkit::samples::{KIT, stubs_and_literals, till};
use cydios_testkit::*;

fn load(path: &Path) -> Program {
    Program::load(&Bundle::open(path).unwrap()).unwrap()
}

fn fat(slices: &[(u32, &[u8])]) -> Vec<u8> {
    let (mut header, mut body) = (vec![0xcafe_babe, slices.len() as u32], Vec::<u8>::new());
    for (processor, code) in slices {
        header.extend([*processor, 0, 64 + body.len() as u32, code.len() as u32, 0]);
        body.extend(*code);
    }
    header.resize(16, 0);
    header.into_iter().flat_map(u32::to_be_bytes).chain(body).collect()
}

fn constants(program: &Program) -> Vec<Constant<'_>> {
    program.fixups(&program.images()[0]).filter_map(|(at, _)| constant(program, at)).collect()
}

#[test]
fn every_way_of_linking_gives_the_same_metadata() {
    for (flags, app) in till().variants() {
        let program = load(&app.build());
        let metadata = program.objc();
        let till = metadata.class("Till").expect(flags);
        let lineage: Vec<_> = metadata.ancestors(till).map(|class| &*class.name).collect();
        assert_eq!(
            (lineage, metadata.external_ancestor(till)),
            (vec!["Till", "Base"], Some("UIViewController"))
        );
        assert!(till.has_load && till.protocols == ["Payable".into()], "{flags}");
        assert_eq!(till.ivars[0].class_name(), Some("UIButton"));
        let button = till.properties.iter().find(|property| &*property.name == "button").unwrap();
        assert_eq!(
            (button.setter().as_deref(), button.ivar()),
            (Some("setButton:"), Some("_button"))
        );

        let help = metadata.find_method(till, "help", false).expect(flags).implementation;
        assert_eq!(program.image_at(help).unwrap().folder, "Frameworks/Kit.framework");
        assert_eq!(program.function_at(help).unwrap().start, help);
        assert!(
            metadata
                .find_category_method(&ClassRef::External("UIView".into()), "dim", false)
                .is_some()
        );

        let constants = constants(&program);
        assert!(constants.contains(&Constant::String("Paid".into())), "{flags}");
        assert!(constants.contains(&Constant::String("Pay\u{e9} \u{1f600}".into())), "{flags}");
        assert!(constants.iter().any(
            |constant| matches!(constant, Constant::Block(block) if program.is_code(block.invoke))
        ));
        let is_log = |(_, stub): &(Address, Stub)| matches!(stub, Stub::Jump(to) if to.import_name() == Some("NSLog"));
        assert!(program.stubs(&program.images()[0]).iter().any(is_log), "{flags}");
    }
}

#[test]
fn selector_stubs_and_constant_literals_are_read_without_symbols() {
    let program = load(&stubs_and_literals().build());
    let stubs = program.stubs(&program.images()[0]);
    assert_eq!(
        stubs
            .iter()
            .filter(|(_, stub)| matches!(stub, Stub::Message { selector: "pay:", .. }))
            .count(),
        2
    );
    let [Constant::Integer(7), Constant::Array(elements), Constant::Dictionary(entries)] =
        &constants(&program)[..]
    else {
        panic!("{:?}", constants(&program));
    };
    assert_eq!(constant(&program, elements[0].address().unwrap()), Some(Constant::Integer(7)));
    assert_eq!(entries, &[(elements[0], elements[0])]);
}

#[test]
fn the_arm64_slice_is_found_or_its_lack_is_said() {
    const X86_64: u32 = 0x0100_0007;
    const ARM64: u32 = 0x0100_000c;
    let second =
        changed(&till().build(), "App", |code| *code = fat(&[(X86_64, b"other"), (ARM64, code)]));
    assert!(Program::load(&second).unwrap().objc().class("Till").is_some());

    let none = changed(&till().build(), "App", |code| *code = fat(&[(X86_64, b"other")]));
    let program = Program::load(&none).unwrap();
    assert_eq!(program.limits(), [Limit::NoArm64 { architectures: vec!["x86_64".into()] }]);
}

#[test]
fn arm64_code_may_be_for_the_simulator() {
    let platform = |app: App| load(&app.build()).images()[0].platform;
    assert_eq!(platform(till()), Platform::Device);
    assert_eq!(platform(till().flag("--simulator")), Platform::Simulator);
}

/// Xcode uses format 6, whose targets count from the header, where lld uses format 2.
#[test]
fn both_formats_of_chained_pointers_are_read_alike() {
    let original = load(&till().build());
    let image = &original.images()[0];
    let bundle = changed(&till().build(), "App", |code| {
        let word = |code: &[u8], at: usize| {
            u32::from_le_bytes(code[at..at + 4].try_into().unwrap()) as usize
        };
        let command =
            code.windows(8).position(|bytes| bytes == [0x34, 0, 0, 0x80, 16, 0, 0, 0]).unwrap();
        let starts = word(code, command + 8) + word(code, word(code, command + 8) + 4);
        for segment in 1..=word(code, starts) {
            if let offset @ 1.. = word(code, starts + 4 * segment) {
                assert_eq!(std::mem::replace(&mut code[starts + offset + 6], 6), 2);
            }
        }
        for (address, _) in original.fixups(image) {
            let at = (address - image.header) as usize;
            // A rebase has no top bit, and loses the header's address of 1 << 32.
            code[at + 4] -= u8::from(code[at + 7] & 0x80 == 0);
        }
    });
    let program = Program::load(&bundle).unwrap();
    assert!(program.fixups(&program.images()[0]).eq(original.fixups(image)));
}

#[test]
fn a_stub_executable_leads_to_its_debug_dylib() {
    let app = till().framework("Kit", &format!("{KIT} int main(void) {{ return 1; }}")).build();
    let stub = changed(&app, "App", |code| {
        replace(code, "@rpath/Kit.framework/Kit", "@rpath/App.debug.dylib\0\0");
    });
    assert!(Program::load(&stub).err().unwrap().to_string().contains("no file App.debug.dylib"));
    let files = stub.files().map(|name| {
        let moved = if name.ends_with("/Kit") { "App.debug.dylib" } else { name };
        (moved.to_owned(), stub.read(name).unwrap())
    });
    let program = Program::load(&Bundle::from_files(files).unwrap()).unwrap();
    assert_eq!(program.image_at(program.entry().unwrap()).unwrap().role, Role::DebugDylib);
    assert!(program.objc().class("Base").is_some());
}

#[test]
fn code_that_cannot_be_read_is_refused_with_its_cause() {
    let encrypt = |code: &mut Vec<u8>| {
        let command =
            code.windows(8).position(|bytes| bytes == [0x2c, 0, 0, 0, 24, 0, 0, 0]).unwrap();
        code[command + 16] = 1;
    };
    type Change = fn(&mut Vec<u8>);
    let changes: [(Change, _); 3] = [
        (encrypt, "App is encrypted, as the App Store delivers it"),
        (|code| code.truncate(5000), "App is damaged (it ends before"),
        (|code| code.fill(b'#'), "it is not a Mach-O file"),
    ];
    for (change, cause) in changes {
        let message =
            Program::load(&changed(&till().build(), "App", change)).err().unwrap().to_string();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn a_damaged_framework_is_a_warning() {
    let bundle =
        changed(&till().build(), "Frameworks/Kit.framework/Kit", |code| code.truncate(100));
    let program = Program::load(&bundle).unwrap();
    assert!(program.warnings()[0].contains("Kit.framework/Kit is damaged"));
    assert_eq!(
        program.objc().class("Till").unwrap().superclass,
        Some(ClassRef::External("Base".into()))
    );
}

#[test]
fn screens_in_another_language_are_said_to_be_unseen() {
    for (file, toolkit) in
        [("main.jsbundle", "React Native"), ("Frameworks/Flutter.framework/Flutter", "Flutter")]
    {
        let program = Program::load(&changed(&till().build(), file, |_| {})).unwrap();
        assert!(program.limits()[0].to_string().contains(toolkit));
    }
    assert_eq!(load(&till().build()).limits(), []);
}

#[test]
fn every_corpus_app_loads_with_all_its_types() {
    let mut unread = Vec::new();
    for (name, path) in corpus_apps() {
        let program = load(&path);
        let listed = |section, size| -> u64 {
            program
                .images()
                .iter()
                .filter_map(|image| image.section(section))
                .map(|section| section.size / size)
                .sum()
        };
        let swift = program.swift();
        assert!(program.objc().classes.len() as u64 >= listed("__objc_classlist", 8), "{name}");
        // A debug build lists its opaque types too, which are of kind 4.
        let sections = program.images().iter().filter_map(|image| image.section("__swift5_types"));
        let records = sections.flat_map(|section| program.slots(section, 4));
        // An odd record leads to a pointer, which may be to a type of the system's.
        let described = |record| match program.relative(record).unwrap() {
            target if target.0 % 2 == 1 => program.address_at(target.offset(-1)),
            target => Some(target),
        };
        for descriptor in records.filter_map(described) {
            let flags = program.u32(descriptor).unwrap();
            if flags & 0x1f != 4 && swift.type_at(descriptor).is_none() {
                unread.push(format!(
                    "{name}: the type at {:#x}, with flags {flags:#x}",
                    descriptor.0
                ));
            }
        }
        assert_eq!(swift.conformances.len() as u64, listed("__swift5_proto", 4), "{name}");
        for field in swift.types.iter().flat_map(|ty| &ty.fields) {
            if field.ty(&program) == Some(Type::Unknown) {
                let mangled = program.bytes(field.type_name.unwrap(), 64).unwrap().escape_ascii();
                unread.push(format!("{name}: the field {}, of type {mangled}", field.name));
            }
        }
        let getters = program
            .imports()
            .filter(|import| import.name.starts_with("$s") && import.name.ends_with("vg"));
        getters
            .for_each(|import| assert!(Symbol::parse(&import.name).is_some(), "{}", import.name));
    }
    assert!(unread.is_empty(), "{}", unread.join("\n"));
}

#[test]
fn a_debug_build_is_read_from_its_dylib() {
    let Some(app) = corpus_app("uikitcatalog-dylib") else { return };
    let program = load(&app);
    assert_eq!(program.image_at(program.entry().unwrap()).unwrap().role, Role::DebugDylib);
    assert!(program.objc().class("MasterViewController").is_some_and(|class| class.is_swift));
}

#[test]
fn a_stripped_view_still_names_its_body() {
    let Some(app) = corpus_app("futurealarm") else { return };
    let program = load(&app);
    let body = |ty: Address| match program.swift().associated_type(&program, ty, "Body")? {
        Type::Opaque { declaration: OpaqueDeclaration::Descriptor(at), ordinal, .. } => {
            Some(underlying_type(&program, at, ordinal)?.to_string())
        }
        concrete => Some(concrete.to_string()),
    };
    assert!(
        program
            .swift()
            .types
            .iter()
            .filter_map(|ty| body(ty.address))
            .any(|name| name.contains("View.sheet("))
    );
}
