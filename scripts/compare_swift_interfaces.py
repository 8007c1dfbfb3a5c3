#!/usr/bin/env python3
"""Lists where the runtime pack's Swift declarations are called in another way than an iOS SDK's.

A symbol spells out a function's labels and types, so a mistake in those shows as a missing import. What is compared
here is in no symbol: a mistake links, runs, and corrupts memory. Exits 1 if there is any.
"""

import argparse
import re
import subprocess
import sys
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

GUEST = Path(__file__).resolve().parent.parent / "guest"
# Apple builds one of our modules as several.
PARTS = {"SwiftUI": ["SwiftUI", "SwiftUICore"]}
# These have no witness table, so no call passes anything for them.
MARKERS = {"Sendable", "SendableMetatype", "Copyable", "Escapable", "BitwiseCopyable", "Any"}

TOKEN = re.compile(r'"""[\s\S]*?"""|"(?:\\.|[^"\\\n])*"|//[^\n]*|[{}\n]|[^{}\n"/]+|.')
ATTRIBUTE = re.compile(r"@[\w.]+(\((?:[^()]|\([^()]*\))*\))? ?")
TYPE = re.compile(r"(?:\w+ )*?(struct|enum|class|actor|protocol|extension) (?!func |var |let |final |subscript)([\w.`]+)")
MEMBER = re.compile(r"\b(func|var|let|case|associatedtype) ([^\s(<:]+)|\b(subscript|init)\b")


@dataclass
class Declaration:
    text: str
    members: list["Declaration"] = field(default_factory=list)
    has_body: bool = False


@dataclass
class Type:
    kind: str = ""
    is_frozen: bool = False
    parameters: list[str] = field(default_factory=list)
    bounds: list[tuple[str, str]] = field(default_factory=list)
    parents: list[str] = field(default_factory=list)
    cases: list[str] = field(default_factory=list)
    # For each member's name and labels, how its overloads take `self`.
    receivers: defaultdict[str, set[str]] = field(default_factory=lambda: defaultdict(set))


def parse(text: str) -> list[Declaration]:
    """A line is a declaration, and what stands between its braces are its members."""
    stack, line = [Declaration("")], ""
    for token in TOKEN.findall(text):
        if token not in "{}\n":
            line += "" if token.startswith("//") else token
            continue
        if token == "\n" and not ATTRIBUTE.sub("", line).strip():
            line += " "
            continue
        if line.strip() or token == "{":
            stack[-1].members.append(Declaration(line.strip(), has_body=token == "{"))
        line = ""
        if token == "{":
            stack.append(stack[-1].members[-1])
        elif token == "}":
            stack.pop()
    return stack[0].members


def split(text: str) -> list[str]:
    """At the commas that are in no brackets."""
    while (plainer := re.sub(r"<[^<>]*>|\([^()]*\)", "", text.replace("->", ""))) != text:
        text = plainer
    return [part.strip() for part in text.split(",") if part.strip()]


def protocols(text: str) -> list[str]:
    names = [name.strip() for part in split(text) for name in part.split("&")]
    return [name.rsplit(".")[-1] for name in names if "~" not in name and name.rsplit(".")[-1] not in MARKERS]


def bounds_in(clause: str) -> list[tuple[str, str]]:
    pairs = [part.split(" : ") for part in split(clause) if " : " in part]
    return [(subject.removeprefix("Self."), name) for subject, names in pairs for name in protocols(names)]


def read_header(found: Type, kind: str, rest: str, attributes: str) -> None:
    head, _, clause = rest.partition(" where ")
    generics = re.match(r"<([^<>]*)>", head)
    found.kind, found.is_frozen = kind, bool(re.search(r"@frozen|@_fixed_layout", attributes))
    found.parameters = split(generics[1]) if generics and kind != "protocol" else []
    found.parents = protocols(head.partition(" : ")[2])
    found.bounds += bounds_in(clause)


def read_member(found: Type, member: Declaration) -> None:
    plain = ATTRIBUTE.sub("", member.text)
    named = MEMBER.search(plain)
    if not named:
        return
    keyword, name, words = named[1] or named[3], named[2] or named[3], plain[: named.start()].split()
    if keyword == "case":
        found.cases += [part.split(" = ")[0].strip("`") for part in split(plain[named.start() + 5 :])]
    elif keyword == "associatedtype":
        head, _, clause = plain[named.end() :].partition(" where ")
        found.bounds += [(name, bound) for bound in protocols(head.split(" = ")[0].partition(":")[2])]
        found.bounds += bounds_in(clause)
    elif keyword != "init" and not {"static", "class"} & set(words):
        labels = re.findall(r"[(,] ?(\w+)(?: \w+)?: ", plain) if keyword == "func" else []
        accessors = " ".join(ATTRIBUTE.sub("", accessor.text) for accessor in member.members)
        unusual = re.findall(r"\b(mutating get|nonmutating set)\b", accessors) if keyword != "func" else []
        ways = [word.strip("_") for word in words if word.strip("_") in ("mutating", "consuming")]
        found.receivers[f"{name}({':'.join(labels)})"].add(" ".join(ways + unusual) or "borrowing")


def collect(declarations: list[Declaration], outer: str, types: defaultdict[str, Type]) -> None:
    for declaration in declarations:
        plain = ATTRIBUTE.sub("", declaration.text)
        if (header := TYPE.match(plain)) and declaration.has_body:
            kind, name = header[1], header[2].replace("`", "")
            path = name.partition(".")[2] or name if kind == "extension" else f"{outer}.{name}".lstrip(".")
            if kind != "extension":
                read_header(types[path], kind, plain[header.end() :], declaration.text)
            collect(declaration.members, path, types)
        elif outer:
            read_member(types[outer], declaration)


def types_in(text: str) -> dict[str, Type]:
    types: defaultdict[str, Type] = defaultdict(Type)
    collect(parse(re.sub(r"(?m)^ *#(if|else|endif).*\n", "", text)), "", types)
    return types


def numbered_bounds(found: Type) -> set[str]:
    """The names of generic parameters are free, and only their places count."""
    places = {name.removeprefix("each "): f"#{place}" for place, name in enumerate(found.parameters)}
    subjects = [(subject.removeprefix("repeat each ").partition("."), name) for subject, name in found.bounds]
    return {f"{places.get(first, first)}{dot}{rest}: {name}" for (first, dot, rest), name in subjects}


def differences(ours: Type, theirs: Type) -> Iterator[str]:
    # A value whose layout is hidden is passed by its address, whether or not it is changed.
    alike = {"mutating", "borrowing"} if theirs.kind in ("struct", "enum") and not theirs.is_frozen else set()
    for member in sorted(ours.receivers.keys() & theirs.receivers.keys()):
        ways, allowed = ours.receivers[member], theirs.receivers[member]
        if not ways <= allowed and not ways | allowed <= alike:
            yield f"{member} is {sorted(ways)}, not {sorted(allowed)}"
    if not ours.kind or not theirs.kind:
        return
    if ours.kind != theirs.kind:
        yield f"is a {ours.kind}, not a {theirs.kind}"
    if ours.is_frozen != theirs.is_frozen:
        yield "is frozen" if ours.is_frozen else "is not frozen"
    elif ours.is_frozen and ours.cases != theirs.cases:
        yield f"has the cases {ours.cases}, not {theirs.cases}"
    if len(ours.parameters) != len(theirs.parameters):
        yield f"has {len(ours.parameters)} generic parameters, not {len(theirs.parameters)}"
    mine, wanted = numbered_bounds(ours), numbered_bounds(theirs)
    if ours.kind == "protocol":
        # An app's conformance may supply more than is asked for, but not less.
        if asked := (mine | set(ours.parents)) - wanted - set(theirs.parents):
            yield f"also requires {sorted(asked)}"
        if "AnyObject" in set(theirs.parents) - set(ours.parents):
            yield "is not for classes alone"
    elif mine != wanted:
        yield f"has the constraints {sorted(mine)}, not {sorted(wanted)}"


def our_interface(cache: Path, module: str) -> str:
    folder = cache / "build" / module
    with tempfile.TemporaryDirectory() as scratch:
        output = Path(scratch) / "interface"
        command: list[str | Path] = ["recipe/tool", cache / "toolchain", "swift-frontend", "-frontend", "-typecheck"]
        command += [f"@{folder}/arguments", f"@{folder}/sources", "-emit-module-interface-path", output]
        command += ["-experimental-skip-non-inlinable-function-bodies", "-suppress-warnings"]
        subprocess.run(command, check=True, cwd=GUEST)
        return output.read_text(encoding="utf-8")


def their_interface(sdk: Path, module: str) -> str:
    folders = [sdk / "usr/lib/swift", *sdk.glob("System/Library/Frameworks/*.framework/Modules")]
    modules = [folder / f"{part}.swiftmodule" for part in PARTS.get(module, [module]) for folder in folders]
    paths = [path for folder in modules for path in sorted(folder.glob("*-ios.swiftinterface"))[:1]]
    return "".join(path.read_text(encoding="utf-8") for path in paths)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cache", type=Path, required=True, help="the folder in which the pack was built")
    parser.add_argument("--sdk", type=Path, required=True, help="an iPhoneOS.sdk folder")
    parser.add_argument("modules", nargs="+")
    options = parser.parse_args()
    found = 0
    for module in options.modules:
        theirs = types_in(their_interface(options.sdk, module))
        ours = types_in(our_interface(options.cache, module)) if theirs else {}
        print(f"{module}: {len(ours.keys() & theirs.keys())} types compared", file=sys.stderr)
        for name in sorted(ours.keys() & theirs.keys()):
            for difference in differences(ours[name], theirs[name]):
                print(f"{module}.{name} {difference}")
                found += 1
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
