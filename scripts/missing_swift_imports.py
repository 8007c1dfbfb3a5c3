#!/usr/bin/env python3
"""Lists the Swift symbols that apps import and the runtime pack does not export, the most wanted first.

A line is the number of apps that import a symbol, and its demangled name. An overlay is right only if it
exports the very symbol that Apple's does, so this finds a wrong signature as surely as a missing member.
"""

import argparse
import re
import subprocess
import tempfile
import zipfile
from collections import Counter
from pathlib import Path

MACH_O_MAGIC = (b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe")
# The Swift runtime of an app's own bundle is for old systems, and is never loaded.
NOT_LOADED = re.compile(r"/(libswift[^/]*\.dylib$|PlugIns/|Watch/|Extensions/)|\.dSYM/")


def binaries_in(folder: Path) -> list[Path]:
    def is_mach_o(path: Path) -> bool:
        with path.open("rb") as file:
            return file.read(4) in MACH_O_MAGIC

    files = [path for path in sorted(folder.rglob("*")) if path.is_file()]
    return [path for path in files if not NOT_LOADED.search(path.as_posix()) and is_mach_o(path)]


def swift_symbols(binaries: list[Path], which: str) -> set[str]:
    command = ["llvm-nm-19", "--arch=arm64", "--extern-only", "--just-symbol-name", which, *map(str, binaries)]
    # A bundle may hold a binary with no arm64 code, which llvm-nm reports and passes over.
    lines = subprocess.run(command, check=False, capture_output=True, text=True).stdout.splitlines()
    return {line[1:] for line in lines if line.startswith("_$s")}


def imports_of(app: Path) -> set[str]:
    with tempfile.TemporaryDirectory() as scratch:
        if app.is_file():
            zipfile.ZipFile(app).extractall(scratch)
        binaries = binaries_in(Path(scratch) if app.is_file() else app)
        return swift_symbols(binaries, "--undefined-only") - swift_symbols(binaries, "--defined-only")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--libraries", type=Path, required=True, help="the folder of the pack's .dylib files")
    parser.add_argument("--demangler", default="swift-demangle", help="the command (default: %(default)s)")
    parser.add_argument("apps", type=Path, nargs="+", help=".app folders, or .ipa or .zip files")
    options = parser.parse_args()
    exported = swift_symbols(sorted(options.libraries.glob("*.dylib")), "--defined-only")
    wanted = Counter(symbol for app in options.apps for symbol in imports_of(app))
    missing = sorted(wanted.keys() - exported, key=lambda symbol: (-wanted[symbol], symbol))
    command = [options.demangler, "--compact"]
    names = subprocess.run(command, input="\n".join(missing), check=True, capture_output=True, text=True).stdout
    for symbol, name in zip(missing, names.splitlines()):
        print(wanted[symbol], name, symbol, sep="\t")
    print(f"{len(wanted) - len(missing)} of {len(wanted)} imported symbols are exported")


if __name__ == "__main__":
    main()
