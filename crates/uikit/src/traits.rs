//! `UITraitCollection`. The device is in light mode, with the usual size of text. A window, a view
//! or a controller may override the style, which changes what it reports and no colour.

use std::collections::BTreeMap;

use cydios_runtime::objc::{Block, Id, Library, Result, Runtime};

use crate::controllers::state::loaded_view;
use crate::declare::Cosmetic;
use crate::screen::display;
use crate::view::state::{View, lineage};

/// `UIUserInterfaceSizeClass`.
pub const COMPACT: i64 = 1;
pub const REGULAR: i64 = 2;
/// The usual size of Dynamic Type.
pub const TEXT_SIZE: &str = "UICTContentSizeCategoryL";

const STYLE: &str = "userInterfaceStyle";
const LIGHT: i64 = 1;
/// The traits that are numbers, with the device's value for each. Those of its model are filled in.
const NUMBERS: [(&str, i64); 11] = [
    (STYLE, LIGHT),
    ("userInterfaceIdiom", 0),
    ("horizontalSizeClass", COMPACT),
    ("verticalSizeClass", REGULAR),
    ("layoutDirection", 0),
    ("forceTouchCapability", 1),
    ("accessibilityContrast", 0),
    ("userInterfaceLevel", 0),
    ("legibilityWeight", 0),
    ("displayGamut", 1),
    ("activeAppearance", 1),
];
/// Each constant and its value, from the smallest.
const TEXT_SIZES: [(&str, &str); 12] = [
    ("UIContentSizeCategoryExtraSmall", "UICTContentSizeCategoryXS"),
    ("UIContentSizeCategorySmall", "UICTContentSizeCategoryS"),
    ("UIContentSizeCategoryMedium", "UICTContentSizeCategoryM"),
    ("UIContentSizeCategoryLarge", TEXT_SIZE),
    ("UIContentSizeCategoryExtraLarge", "UICTContentSizeCategoryXL"),
    ("UIContentSizeCategoryExtraExtraLarge", "UICTContentSizeCategoryXXL"),
    ("UIContentSizeCategoryExtraExtraExtraLarge", "UICTContentSizeCategoryXXXL"),
    ("UIContentSizeCategoryAccessibilityMedium", "UICTContentSizeCategoryAccessibilityM"),
    ("UIContentSizeCategoryAccessibilityLarge", "UICTContentSizeCategoryAccessibilityL"),
    ("UIContentSizeCategoryAccessibilityExtraLarge", "UICTContentSizeCategoryAccessibilityXL"),
    (
        "UIContentSizeCategoryAccessibilityExtraExtraLarge",
        "UICTContentSizeCategoryAccessibilityXXL",
    ),
    (
        "UIContentSizeCategoryAccessibilityExtraExtraExtraLarge",
        "UICTContentSizeCategoryAccessibilityXXXL",
    ),
];

/// Those that are specified.
#[derive(Clone, Default, PartialEq)]
struct Traits(BTreeMap<&'static str, i64>);

/// A view's or a controller's `overrideUserInterfaceStyle`.
#[derive(Default)]
struct Override(i64);

/// The traits of a view, a controller or anything else.
pub fn traits(rt: &mut Runtime, this: Id, (): ()) -> Result<Id> {
    let view = loaded_view(rt, this).non_nil().unwrap_or(this);
    let controller_of =
        |view: Id| rt.peek::<View>(view).map_or(Id::NIL, |it| rt.upgrade(it.controller));
    let style = std::iter::once(this)
        .chain(lineage(rt, view).flat_map(|it| [it, controller_of(it)]))
        .find_map(|it| rt.peek::<Override>(it).map(|it| it.0).filter(|it| *it != 0));
    let is_dark =
        rt.global::<cydios_runtime::foundation::Settings>().situation.is_dark == Some(true);
    match style.unwrap_or(LIGHT + i64::from(is_dark)) {
        LIGHT => rt.singleton("UITraitCollection", |rt| Ok(of_device(rt, LIGHT))),
        _ => rt.singleton("dark UITraitCollection", |rt| Ok(of_device(rt, LIGHT + 1))),
    }
}

pub fn horizontal_size_class(rt: &mut Runtime) -> i64 {
    if display(rt).is_wide { REGULAR } else { COMPACT }
}

pub(super) fn define(library: &mut Library) {
    for (name, value) in TEXT_SIZES {
        library.string_constant(name, value);
    }
    library.function("UIContentSizeCategoryIsAccessibilityCategory", |_, size: String| {
        Ok(size.contains("Accessibility"))
    });
    library.function("UIContentSizeCategoryCompareToCategory", |_, (a, b): (String, String)| {
        let [a, b] = [a, b].map(|size| TEXT_SIZES.iter().position(|(_, value)| *value == size));
        Ok(a.cmp(&b) as i64)
    });

    let class = library.class("UITraitCollection", "NSObject");
    class.class_method("currentTraitCollection", traits);
    for (name, _) in NUMBERS {
        class.method(name, |rt, this, ()| {
            let name = rt.current_selector();
            Ok(rt.state::<Traits>(this).0.get(name).copied().unwrap_or(0))
        });
        class.class_method(
            &format!("traitCollectionWith{}{}:", name[..1].to_uppercase(), &name[1..]),
            |rt, _, value: i64| {
                let wanted =
                    rt.current_selector()["traitCollectionWith".len()..].trim_end_matches(':');
                let named = NUMBERS.iter().filter(|(name, _)| name.eq_ignore_ascii_case(wanted));
                Ok(rt.make_with(
                    "UITraitCollection",
                    Traits(named.map(|(name, _)| (*name, value)).collect()),
                ))
            },
        );
    }
    class.class_methods(
        &["traitCollectionWithDisplayScale:", "traitCollectionWithPreferredContentSizeCategory:"],
        |rt, class, ()| Ok(rt.instantiate(class)),
    );
    class.class_method("traitCollectionWithTraitsFromCollections:", |rt, _, all: Vec<Id>| {
        let merged = all.into_iter().flat_map(|it| rt.state::<Traits>(it).0.clone()).collect();
        Ok(rt.make_with("UITraitCollection", Traits(merged)))
    });
    class.method("displayScale", |rt, _, ()| Ok(display(rt).scale));
    class.method("preferredContentSizeCategory", |_, _, ()| Ok(TEXT_SIZE));
    class.method("containsTraitsInCollection:", |rt, this, other: Id| {
        let (own, other) = (rt.state::<Traits>(this).clone(), rt.state::<Traits>(other));
        Ok(other.0.iter().all(|(name, value)| own.0.get(name) == Some(value)))
    });
    class.method("hasDifferentColorAppearanceComparedToTraitCollection:", |rt, this, other: Id| {
        let [own, other] =
            [this, other].map(|it| rt.peek::<Traits>(it).and_then(|it| it.0.get(STYLE)));
        Ok(own != other)
    });
    class.method("copyWithZone:", |_, this, ()| Ok(this));
    class.method("performAsCurrentTraitCollection:", |rt, _, work: Block| work.call::<()>(rt, ()));

    for name in ["UIView", "UIViewController"] {
        let class = library.extend(name);
        class.method("traitCollection", traits);
        class.property("overrideUserInterfaceStyle", |it: &mut Override| &mut it.0);
        class.ignore_all(
            "traitCollectionDidChange: updateTraitsIfNeeded unregisterForTraitChanges:",
        );
        // The system's traits never change, so nothing is ever told that they have.
        class.methods(
            &[
                "registerForTraitChanges:withHandler:",
                "registerForTraitChanges:withAction:",
                "registerForTraitChanges:withTarget:action:",
            ],
            |rt, _, ()| Ok(rt.make("NSObject")),
        );
    }
}

fn of_device(rt: &mut Runtime, style: i64) -> Id {
    let own = [
        (STYLE, style),
        ("userInterfaceIdiom", display(rt).is_wide.into()),
        ("horizontalSizeClass", horizontal_size_class(rt)),
    ];
    rt.make_with("UITraitCollection", Traits(NUMBERS.into_iter().chain(own).collect()))
}
