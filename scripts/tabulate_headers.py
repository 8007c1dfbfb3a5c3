#!/usr/bin/env python3
"""Writes the frameworks' headers in guest/include, for the Swift compiler to import.

Usage: tabulate_headers.py FOLDER, into which `cargo vendor` put the objc2 framework crates (0.3.2)

The SDK table (tabulate_sdk.py) comes from the same crates, but keeps only what a method returns. Here each Rust
declaration is turned back into the Objective-C one that it was made from. One that names a type of a framework
that we leave out is dropped. What the crates lack is written by hand, in a framework's Base.h (read before the
generated declarations) and Additions.h (read after them). Swift's names for things follow the rules in
`swift_name`, and swift-names.tsv has the exceptions. They are only for our convenience: a symbol's mangled name
always has the C name.
"""

import re
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

INCLUDE = Path(__file__).parent.parent / "guest/include"
# A framework, its crate, and the frameworks that its header imports.
FRAMEWORKS = [
    ("CoreFoundation", "core-foundation", []),
    ("CoreGraphics", "core-graphics", ["CoreFoundation"]),
    ("Foundation", "foundation", ["CoreGraphics"]),
    ("QuartzCore", "quartz-core", ["Foundation"]),
    ("UniformTypeIdentifiers", "uniform-type-identifiers", ["Foundation"]),
    ("UIKit", "ui-kit", ["QuartzCore"]),
    ("CoreData", "core-data", ["Foundation"]),
    ("CoreLocation", "core-location", ["Foundation"]),
]
# Rust's names for C's types; then the types that keep their names, and are declared by hand.
RENAMED_SCALARS = """bool=BOOL Bool=BOOL c_void=void c_char=char c_schar=signed+char c_uchar=unsigned+char c_short=short
    c_ushort=unsigned+short c_int=int c_uint=unsigned+int c_long=long c_ulong=unsigned+long c_longlong=long+long
    c_ulonglong=unsigned+long+long c_float=float c_double=double f32=float f64=double i8=int8_t u8=uint8_t i16=int16_t
    u16=uint16_t i32=int32_t u32=uint32_t i64=int64_t u64=uint64_t usize=size_t isize=intptr_t UTF32Char=uint32_t
    UniChar=uint16_t"""
GIVEN_SCALARS = """Boolean OSStatus NSInteger NSUInteger NSZone CFIndex CFTypeID CFRange CFOptionFlags CFHashCode
    CFComparisonResult CGFloat CGPoint CGSize CGRect CGRectEdge NSRange NSComparisonResult NSDecimal
    NSFastEnumerationState UIAxis"""
SCALARS = dict(pair.replace("+", " ").split("=") for pair in RENAMED_SCALARS.split())
SCALARS |= {name: name for name in GIVEN_SCALARS.split()}
# Types that are pointers in C, though Rust names what they point to.
REFERENCES = {
    "AnyObject": "id",
    "AnyClass": "Class",
    "AnyProtocol": "Protocol *",
    "Self": "instancetype",
    "NSObject": "NSObject *",
    "CFType": "CFTypeRef",
    "DispatchQueue": "dispatch_queue_t",
}
TOLL_FREE_BRIDGED = {"String", "Array", "Dictionary", "Set", "Data", "Date", "URL", "Number", "Error", "Locale"}
# The crates do not say what is a read-only property. It is taken to be whatever has a result and no arguments,
# unless its name starts so.
ACTIONS = re.compile(
    r"(become|resign|synchronize|read[A-Z]|seekTo|try|start(?!Date|Point|Index|Time)[A-Z]|stop|nextObject$|load$"
    r"|(object|key|reverseObject)Enumerator|make|create|pop|dequeue|presentationLayer|modelLayer|alloc|fetchRequest$"
    r"|new[A-Z](?!line|Value)|entity$|constraints?With|resolve|perform|encode|finish|retain|autorelease|copy|mutableCopy)"
)
# Properties that give a default once set to nil, and so are never nil.
NULL_RESETTABLE = re.compile(
    r"UILabel\.(font|textColor)|UIViewController\.view|UI\w+Controller\.(tableView|collectionView|tabBarItem)"
    r"|UIView\.tintColor|NS\w+Formatter\.(locale|calendar|timeZone|dateFormat|\w+Symbols?|\w+Separator|currencyCode)"
)
DESIGNATED = {"UIView": "initWithFrame: initWithCoder:", "UIViewController": "initWithNibName:bundle: initWithCoder:"}
# The crates write these by hand, as their values differ on macOS.
OMITTED_CASES = {"NSTextAlignment": {"Center": 1, "Right": 2}, "UIImageResizingMode": {"Tile": 0, "Stretch": 1}}
SWIFT_KEYWORDS = {"init", "self", "Type", "Protocol"}
NESTING_FRAMEWORKS = ("Foundation", "UIKit")


class UnknownTypeError(Exception):
    """A declaration names a type that the framework's header cannot see."""


@dataclass
class Method:
    selector: str
    parameters: list[tuple[str, str]]
    result: str
    is_static: bool
    is_optional: bool


@dataclass
class Interface:
    """A class or a protocol, or the categories that a framework adds to another's class."""

    superclass: str = ""
    parameters: list[str] = field(default_factory=list)
    protocols: list[str] = field(default_factory=list)
    methods: dict[tuple[bool, str], Method] = field(default_factory=dict)


def split(text: str) -> list[str]:
    """Splits at the commas that no bracket encloses."""
    parts, depth = [""], 0
    for character in text.replace("->", "→"):
        depth += (character in "<([") - (character in ">)]")
        if character == "," and depth == 0:
            parts.append("")
        else:
            parts[-1] += character
    return [part.strip().replace("→", "->") for part in parts if part.strip()]


def split_signature(text: str) -> tuple[list[str], str]:
    """The parameters and the result of `(…) -> …`."""
    depth = 0
    for index, character in enumerate(text):
        depth += (character == "(") - (character == ")")
        if depth == 0:
            result = re.split(r"\bwhere\b", text[index + 1 :])[0]
            return split(text[1:index]), result.strip().removeprefix("->").strip(" ,")
    raise UnknownTypeError(text)


def named(parameters: list[str]) -> list[tuple[str, str]]:
    pairs = [parameter.partition(": ") for parameter in parameters if "MainThreadMarker" not in parameter]
    return [(camel_case(name), kind) for name, _, kind in pairs if kind and name != "this"]


def camel_case(name: str) -> str:
    name = re.sub(r"_(.)", lambda match: match[1].upper(), name.removeprefix("r#").strip("_"))
    return name + "_" if name in ("id", "self", "super", "default", "inline", "template", "restrict") else name


def lower_first_word(name: str) -> str:
    return re.sub(r"^[A-Z]+?(?=[A-Z][a-z]|[^A-Z]|$)", lambda match: match[0].lower(), name)


class Header:
    """One framework's declarations. Its tables of types start as copies of its imports'."""

    def __init__(self, name: str, imports: list["Header"], swift_names: dict[str, str]) -> None:
        self.name, self.imports, self.swift_names = name, imports, swift_names
        self.scalars, self.references = dict(SCALARS), dict(REFERENCES)
        self.blocks: set[str] = set()
        self.classes: dict[str, Interface] = {"NSObject": Interface(protocols=["NSObject"])}
        self.protocols = {name: Interface() for name in ("NSObject", "NSCopying", "NSMutableCopying")}
        self.values = {"NSIntegerMax": 2**63 - 1, "NSIntegerMin": -(2**63), "NSUIntegerMax": 2**64 - 1}
        for other in imports:
            self.scalars |= other.scalars
            self.references |= other.references
            self.blocks |= other.blocks
            self.classes |= other.classes
            self.protocols |= other.protocols
            self.values |= other.values
        self.own_classes: dict[str, Interface] = {}
        self.own_protocols: dict[str, Interface] = {}
        self.categories: dict[str, Interface] = {}
        self.lines: list[str] = []

    def declare(self, kind: str, name: str = "", owner: Interface | None = None) -> str:
        """The C declaration of `name`, or with no name the C type, for the Rust type `kind`."""
        kind = re.sub(r"\b\w+::(?=\w)|'static ", "", kind).strip()
        if kind in ("", "()"):
            return f"void {name}".strip()
        is_nullable = kind.startswith(("Option<", "*"))
        kind = kind[7:-1].strip(" ,") if kind.startswith("Option<") else kind
        nullability = "_Nullable" if is_nullable else "_Nonnull"
        if kind == "Sel":
            return f"SEL {nullability} {name}".strip()
        if kind.startswith("unsafe extern"):
            return self.declare_callable(kind, f"(* {nullability} {name})", owner)
        if kind in self.blocks:
            return f"{kind} _Null_unspecified {name}".strip()
        pointer = re.fullmatch(r"(?:&mut |&|\*mut |\*const )(.*)|(?:NonNull|Retained|CFRetained)<(.*)>", kind)
        if not pointer:
            if kind not in self.scalars:
                raise UnknownTypeError(kind)
            return f"{self.scalars[kind]} {name}".strip()
        pointee = (pointer[1] or pointer[2]).strip(" ,")
        if pointee.startswith("DynBlock<"):
            block = re.sub(r"\+ '_ *$", "", pointee[9:-1].strip(" ,"))
            return self.declare_callable(block, f"(^ {nullability} {name})", owner)
        with suppress(UnknownTypeError):
            return f"{self.reference(pointee, owner)} {nullability} {name}".strip()
        # Rust's NonNull hides `const`, which Swift needs in order to pass a string or an array.
        is_constant = kind.startswith("*const") or kind == "NonNull<c_char>"
        return f"{self.declare(pointee, '', owner)} {'const ' * is_constant}* {nullability} {name}".strip()

    def declare_callable(self, kind: str, declarator: str, owner: Interface | None) -> str:
        parameters, result = split_signature(kind[kind.index("(") :])
        listed = ", ".join(self.declare(parameter, "", owner) for parameter in parameters) or "void"
        return self.declare(result, f"{declarator}({listed})", owner)

    def reference(self, kind: str, owner: Interface | None) -> str:
        """The C type of a pointer to the object `kind`."""
        name, _, rest = kind.partition("<")
        arguments = split(rest[:-1])
        if name == "ProtocolObject":
            protocol = arguments[0].removeprefix("dyn ").replace("NSObjectProtocol", "NSObject")
            return f"id<{protocol}>" if protocol in self.protocols else "id"
        if owner and name in owner.parameters:
            return name
        if name in self.references:
            return self.references[name]
        if name not in self.classes:
            raise UnknownTypeError(kind)
        with suppress(UnknownTypeError):
            listed = [self.reference(argument, owner) for argument in arguments]
            if listed and not any(item == "instancetype" or item.endswith("Ref") for item in listed):
                return f"{name}<{', '.join(listed)}> *"
        return f"{name} *"

    def swift_name(self, name: str, nests: bool = False) -> str:
        """The attribute that renames `name`. A type that `nests` goes inside the class that its name starts with."""
        renamed = self.swift_names.get(name, "")
        if not renamed and nests and (outer := self.outer_class(name)):
            inner = name.removeprefix(outer)
            if inner == "Type":
                inner = re.findall(r"[A-Z][a-z]*", outer)[-1] + inner
            renamed = f"{outer}.{inner}"
        return f" SWIFT_NAME({renamed})" if renamed and renamed != name else ""

    def outer_class(self, name: str) -> str | None:
        candidates = (other for other, row in self.own_classes.items() if not row.parameters)
        outers = [other for other in candidates if name.startswith(other) and name[len(other) :][:1].isupper()]
        return max(outers, key=len) if outers and self.name in NESTING_FRAMEWORKS else None

    def evaluate(self, expression: str, enumeration: str = "") -> int:
        expression = re.sub(r" as \w+|\.0\b", "", expression.replace("Self::", f"{enumeration}::")).replace("!", "~")
        expression = re.sub(r"\b[A-Z]\w*\(", "(", expression)
        try:
            expression = re.sub(r"\b[A-Za-z][\w:]*", lambda match: str(self.values[match[0]]), expression)
            # Only digits and operators are left.
            return int(eval(expression, {"__builtins__": {}}))
        except (KeyError, SyntaxError) as error:
            raise UnknownTypeError(expression) from error

    def read_interfaces(self, text: str) -> None:
        classes = r"super\( ?(\w+)[^;]*?pub struct (\w+)(?:<([^;]*)>)?;"
        for superclass, name, parameters in re.findall(classes, text):
            superclass = {"NSView": "UIView", "NSViewController": "UIViewController"}.get(superclass, superclass)
            self.own_classes[name] = Interface(superclass, re.findall(r"(\w+): \?Sized", parameters))
        for name, parents in re.findall(r"extern_protocol!\( (?:#\[[^]]*\] )*pub unsafe trait (\w+)([^{]*)", text):
            self.own_protocols[name] = Interface(protocols=re.findall(r"\b[A-Z]{2}\w+", parents))
        while orphans := [
            name
            for name, row in self.own_classes.items()
            if row.superclass not in self.classes | self.own_classes and name != "NSProxy"
        ]:
            for name in orphans:
                del self.own_classes[name]
        self.classes |= self.own_classes
        self.protocols |= self.own_protocols
        conformances = r"extern_conformance!\( unsafe impl(?:<[^{]*?>)? (\w+) for (\w+)"
        for protocol, name in re.findall(conformances, text):
            if name in self.own_classes:
                self.own_classes[name].protocols.append(protocol)
        owners = r"¶impl(?:<[^{]*?>)? (\w+)|¶pub unsafe trait (\w+)|extern_protocol!\( (?:#\[[^]]*\] )*pub unsafe trait (\w+)"
        starts = list(re.finditer(owners, text))
        for start, following in zip(starts, [*starts[1:], None]):
            category = re.search(rf"{start[2]} for (\w+)", text) if start[2] else None
            name = category[1] if category else start[1]
            if start[3]:
                row = self.own_protocols[start[3]]
            elif name in self.classes:
                row = self.own_classes.get(name) or self.categories.setdefault(name, Interface())
            else:
                continue
            for method in methods_in(text[start.end() : following.start() if following else None]):
                row.methods.setdefault((method.is_static, method.selector), method)

    def write_types(self, text: str) -> None:
        for name, parent in re.findall(r"cf_type!\( unsafe impl(?:<[^{]*?>)? (\w+)(?:<[^:{]*>)?(?:: (\w+))?", text):
            self.write_opaque_type(name, parent, is_constant=f"Mutable{name[2:]}" in text)
        pending: list[tuple[Callable[..., None], tuple[str, ...]]] = []
        enumerations = r"§(\w+) (?:#\[[^]]*\] )*pub struct (\w+)\(pub ([\w:]+)\);(.*?)(?:unsafe impl Encode|(?=§))"
        pending += [(self.write_enumeration, match) for match in re.findall(enumerations, text)]
        aliases = r"(?:§(\w+) )?(?:#\[[^]]*\] )*¶pub type (\w+) = ([^;]*);"
        pending += [(self.write_alias, match) for match in re.findall(aliases, text)]
        structs = r"pub struct (\w+) \{((?: pub [^{}]*)+)\}(?=.{0,200}?Encoding::Struct\( ?\"(.))"
        pending += [(self.write_struct, match) for match in re.findall(structs, text)]
        # A type can name a later one, so what failed is tried again until nothing more can be written.
        while True:
            failed = []
            for write, arguments in pending:
                try:
                    write(*arguments)
                except UnknownTypeError:
                    failed.append((write, arguments))
            if len(failed) == len(pending):
                return
            pending = failed

    def write_opaque_type(self, name: str, parent: str, is_constant: bool) -> None:
        if name in self.references:
            return
        self.references[name] = f"{name}Ref"
        tag = parent if "Mutable" in name and parent else name
        bridged = f"NS{tag[2:]}" if tag.startswith("CF") and tag[2:] in TOLL_FREE_BRIDGED else "id"
        const = "const " * (is_constant and tag == name)
        self.lines.append(f"typedef {const}struct CF_BRIDGED({bridged}) {'__' * tag.startswith('CF')}{tag} *{name}Ref;")

    def write_enumeration(self, style: str, name: str, base: str, body: str) -> None:
        if name in self.scalars:
            return
        base = self.declare(base)
        cases = []
        members = r"(?:alias = \"(\w+)\"\)\] (?:#\[[^]]*\] )*)?(?:pub )?const (\w+)(?:: Self)? = ([^;]*);"
        for alias, case, expression in re.findall(members, body):
            with suppress(UnknownTypeError):
                value = self.values[f"{name}::{case}"] = self.evaluate(expression, name)
                # Swift drops the prefix that all cases share, which one deprecated name would shorten.
                own_name = self.swift_names.get(alias, lower_first_word(case) if case[0].isalpha() else "")
                renamed = f" SWIFT_NAME({own_name})" if alias and own_name and own_name not in SWIFT_KEYWORDS else ""
                renamed = renamed if value or style != "NS_OPTIONS" or case != "None" else ""
                cases.append(f"  {alias or case}{renamed} = ({base}){value}{'U' * (value >= 2**63)},")
        cases += [f"  {name}{case} = {value}," for case, value in OMITTED_CASES.get(name, {}).items()]
        self.scalars[name] = name
        macro = style if style in ("NS_OPTIONS", "NS_CLOSED_ENUM") else "NS_ENUM"
        self.lines += [f"typedef {macro}({base}, {name}) {{", *cases, f"}}{self.swift_name(name, nests=True)};"]

    def write_alias(self, style: str, name: str, kind: str) -> None:
        if name in self.scalars or name in self.references:
            return
        attributes = f" {style}{self.swift_name(name, nests=True)}" if "TYPED" in style else self.swift_name(name)
        try:
            declaration = f"{self.reference(kind, None)} {name}"
            self.references[name] = name
        except UnknownTypeError:
            declaration = self.declare(kind, name)
            if "DynBlock" in kind or "extern" in kind:
                declaration = re.sub(rf"_\w+ {name}\)", f"{name})", declaration)
                self.blocks.add(name)
            else:
                self.scalars[name] = name
        self.lines.append(f"typedef {declaration}{attributes};")

    def write_struct(self, name: str, body: str, tag: str) -> None:
        if name in self.scalars:
            return
        fields = [item.removeprefix("pub ").partition(": ") for item in split(body)]
        members = " ".join(f"{self.declare(kind, member.removeprefix('r#'))};" for member, _, kind in fields)
        # Whether a struct has a tag shows in its mangled name.
        tag = {"?": "", "_": f"_{name} "}.get(tag, f"{name} ")
        self.scalars[name] = name
        self.lines.append(f"typedef struct {tag}{{ {members} }} {name}{self.swift_name(name)};")

    def adopted(self, row: Interface) -> str:
        inherited = self.classes[row.superclass].protocols if row.superclass in self.classes else []
        names = [name.replace("NSObjectProtocol", "NSObject") for name in row.protocols if name not in inherited]
        names = [name for name in names if name in self.protocols and not (row.superclass and name == "NSObject")]
        return f" <{', '.join(dict.fromkeys(names))}>" if names else ""

    def write_interfaces(self) -> None:
        for name in in_order(self.own_protocols, lambda row: row.protocols):
            row = self.own_protocols[name]
            self.lines.append(f"{self.swift_name(name)} @protocol {name}{self.adopted(row)}".strip())
            self.write_members(name, row, row)
        for name in in_order(self.own_classes, lambda row: [row.superclass]):
            row = self.own_classes[name]
            parent = self.classes.get(row.superclass) if name != "NSProxy" else None
            arguments = ""
            if parent and parent.parameters:
                own = row.parameters[: len(parent.parameters)] or [f"{name} *"] * (row.superclass == "NSLayoutAnchor")
                arguments = f"<{', '.join(own)}>" if len(own) == len(parent.parameters) else ""
            inherits = f" : {row.superclass}{arguments}" if parent else ""
            prefix = self.swift_name(name) + " __attribute__((objc_root_class))" * (not parent)
            self.lines.append(f"{prefix} @interface {name}{generics(row)}{inherits}{self.adopted(row)}".strip())
            self.write_members(name, row, row)
        for name, row in self.categories.items():
            if row.methods:
                self.lines.append(f"@interface {name}{generics(self.classes[name])} ({self.name})")
                self.write_members(name, row, self.classes[name])

    def write_members(self, name: str, row: Interface, owner: Interface) -> None:
        properties = {key: method for key, method in row.methods.items() if is_getter(method, row)}
        setters = {(key[0], setter_of(method, row)) for key, method in properties.items()}
        is_optional = False
        for key, method in row.methods.items():
            if key in setters or method.selector == "new":
                continue
            with suppress(UnknownTypeError):
                if key in properties:
                    line = self.property(name, method, setter_of(method, row), owner)
                else:
                    line = self.method(name, method, owner)
                if method.is_optional != is_optional:
                    is_optional = method.is_optional
                    self.lines.append("@optional" if is_optional else "@required")
                self.lines.append(line)
        self.lines += ["@end", ""]

    def property(self, class_name: str, getter: Method, setter: str | None, owner: Interface) -> str:
        name = getter.selector
        attributes = ["nonatomic"] + ["class"] * getter.is_static + ["readonly"] * (not setter)
        if re.match(r"is[A-Z]", name) and setter == f"set{name[2:]}:":
            attributes.append(f"getter={name}")
            name = lower_first_word(name[2:])
        if setter and setter != f"set{name[0].upper()}{name[1:]}:":
            attributes.append(f"setter={setter}")
        declaration = self.declare(getter.result.replace("<Self>", f"<{class_name}>"), name, owner)
        if NULL_RESETTABLE.fullmatch(f"{class_name}.{name}"):
            declaration = re.sub(r"_Nullable|_Nonnull", "_Null_unspecified", declaration)
        renamed = self.swift_name(f"{class_name}.{getter.selector}")
        return f"@property ({', '.join(attributes)}) {declaration}{renamed};"

    def method(self, class_name: str, method: Method, owner: Interface) -> str:
        result, parameters = method.result, method.parameters
        if result.startswith("Result<"):
            success = split(result[7:-1])[0]
            result = "bool" if success == "()" else f"Option<{success}>"
            parameters = [*parameters, ("error", "*mut *mut NSError")]
        labels = method.selector.split(":")[:-1]
        if len(labels) != len(parameters):
            raise UnknownTypeError(method.selector)
        parts = []
        for label, (name, kind) in zip(labels, parameters):
            noescape = "NS_NOESCAPE " if "+ '_" in kind else ""
            declared = self.declare(kind, "", owner)
            if re.fullmatch(r"(with|init)\w*(Bytes|Characters)|appendBytes", label.replace("dataW", "w")):
                declared = re.sub(r"(?<!const) \*", " const *", declared, count=1)
            parts.append(f"{label}:({noescape}{declared}){name}")
        attributes = self.swift_name(f"{class_name}.{method.selector}")
        attributes += " NS_DESIGNATED_INITIALIZER" * (method.selector in DESIGNATED.get(class_name, "").split())
        returned = self.declare(result, "", owner)
        attributes += " CF_RETURNS_NOT_RETAINED" * bool(re.fullmatch(r"C\w+Ref _\w+", returned))
        return f"{'+' if method.is_static else '-'} ({returned}){' '.join(parts) or method.selector}{attributes};"

    def constant_name(self, name: str, kind: str) -> str:
        if name in self.swift_names:
            return self.swift_name(name)
        if kind.endswith("NSAttributedStringKey") and name.endswith("AttributeName"):
            return f" SWIFT_NAME({lower_first_word(name[2:].removesuffix('AttributeName'))})"
        if self.name == "UIKit" and name.startswith("UIKeyboard"):
            return f" SWIFT_NAME(UIResponder.{lower_first_word(name[2:])})"
        if self.name == "UIKit" and name.endswith("Notification") and (outer := self.outer_class(name)):
            return f" SWIFT_NAME({outer}.{lower_first_word(name.removeprefix(outer))})"
        return ""

    def write_globals(self, text: str) -> None:
        for name, kind, value in re.findall(r"pub (?:static|const) (?!fn)(\w+): ([^;=]*)(?:= ([^;]*))?;", text):
            with suppress(UnknownTypeError):
                declaration = self.declare(kind, f"const {name}") + self.constant_name(name, kind)
                if not value:
                    self.lines.append(f"extern {declaration};")
                elif "VersionNumber" not in name and name != "NSNotFound":
                    if not re.fullmatch(r"-?\d+\.\d+", value := value.removesuffix(" as _")):
                        self.values[name] = self.evaluate(value)
                        value = str(self.values[name]) + "U" * (self.values[name] >= 2**63)
                    self.lines.append(f"static {declaration} = {value};")
        functions = dict(re.findall(r"extern \"C-unwind\" \{ (?:#\[[^]]*\] )*(?:pub )?fn (\w+)(\([^;]*);", text))
        self.lines.append("#pragma clang arc_cf_code_audited begin")
        for name, signature in functions.items():
            with suppress(UnknownTypeError):
                parameters, result = split_signature(signature)
                listed = ", ".join(self.declare(kind, label) for label, kind in named(parameters)) or "void"
                self.lines.append(f"{self.declare(result, f'{name}({listed})')}{self.swift_name(name)};")
        self.lines.append("#pragma clang arc_cf_code_audited end")

    def write(self, text: str) -> None:
        folder = INCLUDE / self.name
        self.lines.append("// Written by scripts/tabulate_headers.py. Do not edit.")
        self.lines += [f"#import <{other.name}/{other.name}.h>" for other in self.imports]
        self.lines += [f"#import <{self.name}/Base.h>"] * (folder / "Base.h").exists()
        self.read_interfaces(text)
        self.lines += [f"@class {name}{generics(row)};" for name, row in self.own_classes.items()]
        self.lines += [f"@protocol {name};" for name in self.own_protocols]
        self.write_types(text)
        self.write_interfaces()
        self.write_globals(text)
        self.lines += [f"#import <{self.name}/Additions.h>"] * (folder / "Additions.h").exists()
        folder.mkdir(exist_ok=True)
        # Most pointers are never null, and saying so once halves the file.
        start = next(index for index, line in enumerate(self.lines[1:], 1) if not line.startswith("#import"))
        end = len(self.lines) - self.lines[-1].startswith("#import")
        body = [without_nonnull(line) for line in self.lines[start:end]]
        pragma = "#pragma clang assume_nonnull"
        lines = [*self.lines[:start], f"{pragma} begin", *body, f"{pragma} end", *self.lines[end:]]
        (folder / f"{self.name}.h").write_text("\n".join(lines) + "\n", encoding="utf-8")


def without_nonnull(line: str) -> str:
    is_plain = not line.startswith("typedef") and not re.search(r"_N\w+ (const )?\*|\^|\(\*|\w\w\w\wType _", line)
    return line.replace(" _Nonnull", "") if is_plain else line


def generics(row: Interface) -> str:
    return f"<{', '.join(row.parameters)}>" if row.parameters else ""


def in_order(rows: dict[str, Interface], parents: Callable[[Interface], list[str]]) -> list[str]:
    """The names of `rows`, each after its parents."""

    def lineage(name: str) -> Iterator[str]:
        for parent in parents(rows[name]):
            if parent in rows:
                yield from lineage(parent)
        yield name

    return list(dict.fromkeys(ancestor for name in rows for ancestor in lineage(name)))


def methods_in(text: str) -> Iterator[Method]:
    pattern = r"(#\[optional\] )?#\[unsafe\(method\(([\w:]+)\)\)\].*?fn [\w#]+(\([^;]*);"
    for optional, selector, signature in re.findall(pattern, text):
        parameters, result = split_signature(signature)
        is_static = not (parameters and re.match(r"&self|this:", parameters[0]))
        # A trailing underscore stands for an NSError out-parameter.
        yield Method(selector.replace(":_", ":"), named(parameters), result, is_static, bool(optional))


def setter_of(getter: Method, row: Interface) -> str | None:
    names = (getter.selector, re.sub(r"^is(?=[A-Z])", "", getter.selector))
    candidates = (row.methods.get((getter.is_static, f"set{name[0].upper()}{name[1:]}:")) for name in names)
    return next((setter.selector for setter in candidates if setter and not setter.result), None)


def is_getter(method: Method, row: Interface) -> bool:
    if ":" in method.selector or not method.result or method.result.startswith("Result<"):
        return False
    return bool(setter_of(method, row)) or not (ACTIONS.match(method.selector) or "<Self>" in method.result)


def read_crate(folder: Path) -> str:
    """The crate's declarations on one line. § marks an enumeration's style, and ¶ an item that began a line."""
    text = "\n".join(path.read_text(encoding="utf-8") for path in sorted(folder.glob("src/generated/*.rs")))
    text = re.sub(r"^/// Methods declared on superclass.*?^\}", "", text, flags=re.MULTILINE | re.DOTALL)
    text = re.sub(r"^// (NS_\w+)", r"§\1", text, flags=re.MULTILINE)
    text = re.sub(r"^\s*//.*\n|#\[deprecated = \".*\"\]", "", text, flags=re.MULTILINE)
    text = re.sub(r"^(impl|pub type|pub unsafe trait)", r"¶\1", text, flags=re.MULTILINE)
    return re.sub(r"< ", "<", re.sub(r"\s+", " ", text))


def main() -> None:
    rows = (Path(__file__).parent / "swift-names.tsv").read_text(encoding="utf-8").splitlines()
    swift_names = dict(row.split("\t") for row in rows if not row.startswith("#"))
    headers: dict[str, Header] = {}
    for name, crate, imports in FRAMEWORKS:
        headers[name] = Header(name, [headers[other] for other in imports], swift_names)
        headers[name].write(read_crate(Path(sys.argv[1], f"objc2-{crate}")))


if __name__ == "__main__":
    main()
