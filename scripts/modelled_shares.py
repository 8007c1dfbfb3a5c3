#!/usr/bin/env python3
"""Gives the share of each Apple class's methods that the emulator models, the most imported class first.

A line is a class, the number of apps that import it, its modelled or inert methods, all its methods, and
their share. Most of a class's methods are never called, so the same follows for those whose selectors
the apps hold, and then the selectors that are missing, the most wanted first.
"""

import argparse
import subprocess
import tempfile
import zipfile
from collections import Counter, defaultdict
from pathlib import Path

from missing_swift_imports import binaries_in

CLASS_PREFIX = "_OBJC_CLASS_$_"
SHOWN_MISSES = 8


def output_of(*command: str | Path) -> list[str]:
    # A bundle may hold a binary with no arm64 code, which LLVM's tools report and pass over.
    return subprocess.run(command, check=False, capture_output=True, text=True, errors="replace").stdout.splitlines()


def names_in(app: Path) -> tuple[set[str], set[str]]:
    """The classes that an app imports, and its selectors."""
    with tempfile.TemporaryDirectory() as scratch:
        if app.is_file():
            zipfile.ZipFile(app).extractall(scratch)
        binaries = binaries_in(Path(scratch) if app.is_file() else app)
        imports = output_of("llvm-nm-19", "--arch=arm64", "--undefined-only", "--just-symbol-name", *binaries)
        names = output_of("llvm-objdump-19", "--macho", "--arch=arm64", "--section=__TEXT,__objc_methname", *binaries)
    classes = {name.removeprefix(CLASS_PREFIX) for name in imports if name.startswith(CLASS_PREFIX)}
    return classes, {line.split()[-1] for line in names if line.strip()}


def share(methods: dict[str, bool]) -> str:
    answered = sum(methods.values())
    return f"{answered}\t{len(methods)}\t{answered / len(methods):.0%}" if methods else "0\t0\t-"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cydios", default="cydios", help="the command (default: %(default)s)")
    parser.add_argument("apps", type=Path, nargs="+", help=".app folders, or .ipa or .zip files")
    options = parser.parse_args()
    table = subprocess.run([options.cydios, "runtime", "methods"], check=True, capture_output=True, text=True)
    classes: dict[str, dict[str, bool]] = defaultdict(dict)
    for name, method, status in (line.split("\t") for line in table.stdout.splitlines()):
        classes[name][method] = status != "missing"

    importers: Counter[str] = Counter()
    holders: dict[str, Counter[str]] = defaultdict(Counter)
    for imported, selectors in map(names_in, options.apps):
        for name in sorted(imported & classes.keys()):
            importers[name] += 1
            holders[name].update(method for method in classes[name] if method[1:] in selectors)

    everything: dict[str, bool] = {}
    held: dict[str, bool] = {}
    for name, count in importers.most_common():
        methods = classes[name]
        used = {method: methods[method] for method, _ in holders[name].most_common()}
        misses = [method for method, is_answered in used.items() if not is_answered]
        print(name, count, share(methods), share(used), " ".join(misses[:SHOWN_MISSES]), sep="\t")
        everything |= {name + method: is_answered for method, is_answered in methods.items()}
        held |= {name + method: is_answered for method, is_answered in used.items()}
    print(f"all {len(importers)}", len(options.apps), share(everything), share(held), sep="\t")


if __name__ == "__main__":
    main()
