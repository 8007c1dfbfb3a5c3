#!/usr/bin/env python3
"""Writes the emulator's table of locales from Unicode's CLDR.

Usage: tabulate_locales.py NODE_MODULES > crates/runtime/src/foundation/locales/cldr.tsv

NODE_MODULES holds version 43.1.0 of npm's cldr-core and of cldr-{dates,localenames,misc,numbers,units}-modern,
which is about what iOS 17 has. cldr.rs, beside the table, describes its format.
"""

import json
import re
import sys
from pathlib import Path
from typing import Any

Json = dict[str, Any]
Rows = dict[str, list[str] | dict[str, str]]

# Those that write Western digits, and that apps are commonly translated into.
LANGUAGES = "az bg ca cs da de el en es et fi fr he hi hr hu id it ja kk ko lt lv ms nb nl no pl pt ro ru sk sl sr sv"
LANGUAGES += " th tr uk uz vi zh"
STYLES = ["short", "medium", "long", "full"]
# By the width of the field in a pattern.
WIDTHS = {"abbreviated": 3, "wide": 4, "narrow": 5, "short": 6}
UNITS = ["year", "month", "week", "day", "hour", "minute", "second"]
WEEKDAYS = ["sun", "mon", "tue", "wed", "thu", "fri", "sat"]
PACKAGES = Path(sys.argv[1])


def read(path: str) -> Json:
    document: Json = json.loads((PACKAGES / path).read_text(encoding="utf-8"))
    return document


def local(package: str, locale: str, name: str) -> Json:
    part: Json = read(f"cldr-{package}-modern/main/{locale}/{name}.json")["main"][locale]
    return part


def supplemental(name: str) -> Json:
    part: Json = read(f"cldr-core/supplemental/{name}.json")["supplemental"]
    return part


def by_category(forms: Json, prefix: str) -> dict[str, str]:
    """The plural forms in the nominative that differ from `other`, and that one."""
    found = {match[1]: text for key, text in forms.items() if (match := re.fullmatch(r"\w+Pattern-count-(\w+)", key))}
    return {prefix + name: text for name, text in found.items() if name == "other" or text != found["other"]}


def calendar_rows(locale: str) -> Rows:
    calendar = local("dates", locale, "ca-gregorian")["dates"]["calendars"]["gregorian"]
    rows: Rows = {}
    for unit in ["months", "days", "quarters"]:
        for context, suffix in [("format", ""), ("stand-alone", ".alone")]:
            for width, names in calendar[unit][context].items():
                rows[f"{unit}.{WIDTHS[width]}{suffix}"] = list(names.values())
    for name, width in [("eraAbbr", 3), ("eraNames", 4), ("eraNarrow", 5)]:
        rows[f"eras.{width}"] = [calendar["eras"][name][era] for era in "01"]
    for width, names in calendar["dayPeriods"]["format"].items():
        rows[f"periods.{WIDTHS[width]}"] = [names["am"], names["pm"]]
    # Apple's Korean has its own words for these at the usual width too.
    if locale.startswith("ko"):
        rows["periods.3"] = rows["periods.4"]
    joints = [calendar["dateTimeFormats-atTime"]["standard"][style] for style in STYLES]
    # Apple's English has "at" after a medium date too.
    if locale.startswith("en"):
        joints[1] = joints[2]
    rows["joints"] = joints
    for name, key in [("dates", "dateFormats"), ("times", "timeFormats")]:
        patterns = [calendar[key][style] for style in STYLES]
        rows[name] = [pattern if isinstance(pattern, str) else pattern["_value"] for pattern in patterns]
    skeletons = calendar["dateTimeFormats"]["availableFormats"]
    rows["skeletons"] = {key: pattern for key, pattern in skeletons.items() if not re.search("[-Bv]", key)}
    # The periods of the day, such as "in the evening", are not tabulated.
    rows["times"] = [pattern.replace("B", "a") for pattern in rows["times"]]
    return rows


def duration_rows(locale: str) -> Rows:
    fields = local("dates", locale, "dateFields")["dates"]["fields"]
    units = local("units", locale, "units")["units"]
    rows: Rows = {}
    for width, suffix in [("long", ""), ("short", "-short"), ("narrow", "-narrow")]:
        relative: dict[str, str] = {}
        durations: dict[str, str] = {}
        for unit in UNITS:
            field = fields[unit + suffix]
            relative |= by_category(field["relativeTime-type-future"], f"{unit}+")
            relative |= by_category(field["relativeTime-type-past"], f"{unit}-")
            relative |= {f"{unit}:{n}": field[key] for n in (-1, 0, 1) if (key := f"relative-type-{n}") in field}
            durations |= by_category(units[width][f"duration-{unit}"], f"{unit}.")
        rows |= {f"relative.{width}": relative, f"durations.{width}": durations}
    return rows


def number_rows(locale: str) -> Rows:
    numbers = local("numbers", locale, "numbers")["numbers"]
    symbols = numbers["symbols-numberSystem-latn"]
    currencies = local("numbers", locale, "currencies")["numbers"]["currencies"]
    signs = {code: facts.get("symbol", code) for code, facts in currencies.items() if code in CURRENCIES}
    return {
        "numbers": {
            "decimal": symbols["decimal"],
            "group": symbols["group"],
            "minus": symbols["minusSign"],
            "money": numbers["currencyFormats-numberSystem-latn"]["standard"].split(";")[0],
            "percent": numbers["percentFormats-numberSystem-latn"]["standard"],
            "least": numbers["minimumGroupingDigits"],
        },
        # Apple writes the yen's sign at its usual width.
        "symbols": {code: sign.replace("\uffe5", "\u00a5") for code, sign in signs.items()},
    }


def list_rows(locale: str) -> Rows:
    patterns = local("misc", locale, "listPatterns")["listPatterns"]
    kinds = {"lists": "standard", "lists.long": "unit", "lists.short": "unit-short", "lists.narrow": "unit-narrow"}
    return {
        key: [patterns[f"listPattern-type-{kind}"][place] for place in ("2", "middle", "end")]
        for key, kind in kinds.items()
    }


def name_rows() -> Rows:
    territories = local("localenames", "en", "territories")["localeDisplayNames"]["territories"]
    languages = local("localenames", "en", "languages")["localeDisplayNames"]["languages"]
    currencies = local("numbers", "en", "currencies")["numbers"]["currencies"]
    names = {code: name for code, name in (territories | languages).items() if len(code) == 2}
    return {"names": names | {code: currencies[code]["displayName"] for code in sorted(CURRENCIES)}}


def current_currencies() -> dict[str, str]:
    """By region."""
    regions = supplemental("currencyData")["currencyData"]["region"]
    in_use = {
        region: [code for entry in entries for code, facts in entry.items() if not {"_to", "_tender"} & set(facts)]
        for region, entries in regions.items()
    }
    return {region: codes[0] for region, codes in in_use.items() if codes and region not in ("EU", "ZZ")}


def world_rows() -> Rows:
    week, likely = supplemental("weekData")["weekData"], supplemental("likelySubtags")["likelySubtags"]
    fractions = supplemental("currencyData")["currencyData"]["fractions"]
    plurals = supplemental("plurals")["plurals-type-cardinal"]
    rows: Rows = {
        "currency": current_currencies(),
        "cents": {code: facts["_digits"] for code, facts in fractions.items() if facts["_digits"] != "2"},
        "first weekday": {
            region: str(WEEKDAYS.index(day) + 1) for region, day in week["firstDay"].items() if len(region) == 2
        },
        "least days": {region: days for region, days in week["minDays"].items() if len(region) == 2},
        "language": {key[4:]: tag.split("-")[0] for key, tag in likely.items() if re.fullmatch("und-[A-Z]{2}", key)},
        "region": {key: tag.split("-")[-1] for key, tag in likely.items() if len(key) == 2},
    }
    for language, rules in plurals.items():
        if len(language) == 2 or language == "fil":
            tests = {key.split("-")[-1]: rule.split("@")[0].strip() for key, rule in rules.items()}
            rows[f"plurals.{language}"] = tests
    return rows


def write(locale: str, rows: Rows, inherited: Rows) -> None:
    for key, row in sorted(rows.items()):
        parents = inherited.get(key, {})
        if isinstance(row, dict) and isinstance(parents, dict):
            # A currency with no symbol goes by its code.
            values = [f"{name}={text}" for name, text in row.items() if text != parents.get(name, name)]
        else:
            values = list(row) if row != parents else []
        if values:
            print(locale.replace("-", "_"), key, "|".join(values), sep="\t")


def main() -> None:
    parents = supplemental("parentLocales")["parentLocales"]["parentLocale"]
    folders = (PACKAGES / "cldr-dates-modern/main").iterdir()
    locales = sorted(folder.name for folder in folders if folder.name.split("-")[0] in LANGUAGES.split())
    tables = {name: calendar_rows(name) | duration_rows(name) | number_rows(name) | list_rows(name) for name in locales}
    write("world", world_rows(), {})
    write("en", name_rows(), {})
    for locale, rows in tables.items():
        parent = parents.get(locale, locale.rpartition("-")[0])
        parent = parent if parent in tables else "root"
        write(locale, rows | {"parent": [parent.replace("-", "_")]}, tables.get(parent, {}))


CURRENCIES = set(current_currencies().values())

if __name__ == "__main__":
    main()
