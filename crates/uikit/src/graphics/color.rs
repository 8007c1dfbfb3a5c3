//! `UIColor`. One that does not depend on traits is its own `CGColor`.

use std::collections::BTreeMap;

use cydios_runtime::objc::{Address, Block, Id, Library, Result, Runtime, Strong};
use rustc_hash::FxHashMap;

use super::asset_catalog::{Shades, colors};
use super::image::catalog_lacks;
use crate::coder::Coder;

/// Red, green, blue and alpha. A dynamic colour has those with which a dump shows it.
struct Color([f64; 4]);

impl Default for Color {
    fn default() -> Self {
        Self([0.0, 0.0, 0.0, 1.0])
    }
}

/// How a colour that depends on traits is resolved.
#[derive(Clone, Default)]
struct Dynamic {
    /// The system's or a catalogue's name for it.
    name: String,
    /// Its components in dark mode, if they are others.
    dark: Option<[f64; 4]>,
    provider: Block,
    /// In place of what it resolves to.
    alpha: Option<f64>,
}

/// The colours of the app's asset catalogue, once one has been asked for.
#[derive(Default)]
struct Catalog(Option<BTreeMap<String, Shades>>);

#[derive(Default)]
struct Named(FxHashMap<&'static str, Strong>);

/// A line for each of UIKit's named colours, with its value as `RRGGBBAA`, and another if dark mode
/// has its own.
const NAMED: &str = include_str!("colors.txt");

/// `UIUserInterfaceStyleDark`
const DARK: i64 = 2;
/// A provider may give a colour that has a provider, but not for ever.
const MOST_PROVIDERS: usize = 16;

/// The keys of its components in an archive.
const CODED: [&str; 4] = ["UIRed", "UIGreen", "UIBlue", "UIAlpha"];

pub fn alpha(rt: &Runtime, color: Id) -> f64 {
    if color.is_nil() { 0.0 } else { components(rt, color)[3] }
}

/// One of UIKit's own, such as `whiteColor`.
pub fn named(rt: &mut Runtime, name: &str) -> Id {
    if let Some(color) = rt.global::<Named>().0.get(name) {
        return color.id();
    }
    let Some((name, value)) = table().find(|(known, _)| *known == name) else { return Id::NIL };
    let mut shades = value.split(' ').map(|digits| {
        let bytes = u32::from_str_radix(digits, 16).unwrap_or_default().to_be_bytes();
        bytes.map(|byte| f64::from(byte) / 255.0)
    });
    let color = new(rt, shades.next().unwrap_or_default());
    if let dark @ Some(_) = shades.next() {
        *rt.state(color) = Dynamic { name: name.to_owned(), dark, ..Dynamic::default() };
    }
    let kept = rt.strong(color);
    rt.global::<Named>().0.insert(name, kept);
    color
}

pub(super) fn define(library: &mut Library) {
    let class = library.class("UIColor", "NSObject");
    for (name, _) in table() {
        class.class_method(name, |rt, _, ()| Ok(named(rt, rt.current_selector())));
    }
    for name in ["colorWithRed:green:blue:alpha:", "colorWithDisplayP3Red:green:blue:alpha:"] {
        class.class_method(name, |rt, _, rgba: [f64; 4]| Ok(new(rt, rgba)));
    }
    class
        .class_method("colorWithWhite:alpha:", |rt, _, [w, a]: [f64; 2]| Ok(new(rt, [w, w, w, a])));
    class.class_method("colorWithHue:saturation:brightness:alpha:", |rt, _, hsba: [f64; 4]| {
        Ok(new(rt, from_hue(hsba)))
    });
    // Whether a pattern is solid is not known, so it hides nothing.
    class.class_method("colorWithPatternImage:", |rt, _, ()| Ok(new(rt, [0.5; 4])));
    class.class_method("colorNamed:inBundle:compatibleWithTraitCollection:", |rt, _, name| {
        Ok(from_catalog(rt, name))
    });
    class.class_method("colorNamed:", |rt, _, name: String| {
        Ok(if catalog_lacks(rt, &name) { Id::NIL } else { from_catalog(rt, name) })
    });
    class.class_method("colorWithCGColor:", |rt, _, color: Id| Ok(new(rt, components(rt, color))));
    class.initializer(
        "initWithDynamicProvider:",
        "colorWithDynamicProvider:",
        |rt, this, provider: Block| {
            *rt.state(this) = Dynamic { provider, ..Dynamic::default() };
            current(rt, this).map(|rgba| set(rt, this, rgba))
        },
    );
    class
        .method("initWithCGColor:", |rt, this, color: Id| Ok(set(rt, this, components(rt, color))));
    class.method("initWithPatternImage:", |rt, this, ()| Ok(set(rt, this, [0.5; 4])));
    class.method("initWithHue:saturation:brightness:alpha:", |rt, this, hsba: [f64; 4]| {
        Ok(set(rt, this, from_hue(hsba)))
    });
    class.method("getHue:saturation:brightness:alpha:", |rt, this, (h, s, b, a): (_, _, _, _)| {
        let rgba = current(rt, this)?;
        write(rt, &[h, s, b, a], &to_hue(rgba))
    });
    class.methods(
        &["initWithRed:green:blue:alpha:", "initWithDisplayP3Red:green:blue:alpha:"],
        |rt, this, rgba: [f64; 4]| Ok(set(rt, this, rgba)),
    );
    class.method("initWithWhite:alpha:", |rt, this, [w, a]: [f64; 2]| {
        Ok(set(rt, this, [w, w, w, a]))
    });
    class.method("initWithCoder:", decode);
    class.method("encodeWithCoder:", |rt, this, coder: Id| {
        let mut fields = components(rt, this).into_iter().zip(CODED);
        fields.try_for_each(|field| rt.tell(coder, "encodeDouble:forKey:", field))
    });
    class.method("colorWithAlphaComponent:", |rt, this, alpha: f64| {
        let [red, green, blue, _] = components(rt, this);
        let color = new(rt, [red, green, blue, alpha]);
        if let Some(dynamic) = rt.peek::<Dynamic>(this).cloned() {
            *rt.state(color) = Dynamic { alpha: Some(alpha), ..dynamic };
        }
        Ok(color)
    });
    class.method("copyWithZone:", |_, this, ()| Ok(this));
    class.method("CGColor", |rt, this, ()| fixed(rt, this, Id::NIL));
    class.method("resolvedColorWithTraitCollection:", fixed);
    class.method("isEqual:", |rt, this, other: Id| {
        let source = |color| {
            let dynamic = rt.peek::<Dynamic>(color)?;
            Some((&dynamic.name, dynamic.provider.id()))
        };
        Ok(rt.is_kind_of(other, "UIColor")
            && components(rt, this) == components(rt, other)
            && source(this) == source(other))
    });
    class.method("hash", |rt, this, ()| Ok(components(rt, this)[0].to_bits()));
    class.method("getRed:green:blue:alpha:", |rt, this, (r, g, b, a): (_, _, _, _)| {
        let rgba = current(rt, this)?;
        write(rt, &[r, g, b, a], &rgba)
    });
    class.method("getWhite:alpha:", |rt, this, (white, alpha): (_, _)| {
        let [r, g, b, a] = current(rt, this)?;
        write(rt, &[white, alpha], &[(r + g + b) / 3.0, a])
    });
    class.ignore(&["set", "setFill", "setStroke"]);

    // These take a `CGColor`, which is this class.
    library.function("CGColorGetAlpha", |rt, color: Id| Ok(alpha(rt, color)));
    library.function("CGColorGetNumberOfComponents", |_, ()| Ok(4_u64));
    library.function("CGColorGetComponents", |rt, color: Id| {
        let bytes = components(rt, color).map(f64::to_le_bytes);
        rt.temporary(bytes.as_flattened())
    });
    library.function("CGColorCreateCopyWithAlpha", |rt, (color, alpha): (Id, f64)| {
        let [red, green, blue, _] = components(rt, color);
        Ok(new(rt, [red, green, blue, alpha]))
    });
    // Every colour space is RGB here.
    library.function("CGColorCreate", |rt, (_, components): (Id, Address)| {
        rt.read(components).map(|rgba| new(rt, rgba))
    });
    library.function("CGColorCreateCopy", |_, color: Id| Ok(color));
    library
        .function("CGColorCreateCopyByMatchingToColorSpace", |_, (_, _, color): (Id, u64, Id)| {
            Ok(color)
        });
    library.function("CGColorCreateWithPattern", |rt, ()| Ok(new(rt, Color::default().0)));
    library.function("CGColorEqualToColor", |rt, (a, b): (Id, Id)| {
        Ok(components(rt, a) == components(rt, b))
    });
    for name in ["CGColorCreateGenericGray", "CGColorCreateGenericGrayGamma2_2"] {
        library.function(name, |rt, [white, alpha]: [f64; 2]| {
            Ok(new(rt, [white, white, white, alpha]))
        });
    }
    for name in ["CGColorCreateSRGB", "CGColorCreateGenericRGB"] {
        library.function(name, |rt, rgba: [f64; 4]| Ok(new(rt, rgba)));
    }
}

fn table() -> impl Iterator<Item = (&'static str, &'static str)> {
    NAMED.lines().filter_map(|line| line.split_once(' '))
}

pub fn components(rt: &Runtime, color: Id) -> [f64; 4] {
    rt.peek::<Color>(color).map_or(Color::default().0, |color| color.0)
}

fn new(rt: &mut Runtime, rgba: [f64; 4]) -> Id {
    let color = rt.make("UIColor");
    set(rt, color, rgba)
}

/// A colour that is in no catalogue that can be read is half transparent, so that it hides nothing.
fn from_catalog(rt: &mut Runtime, name: String) -> Id {
    let bundle = rt.bundle();
    let catalog = rt.global::<Catalog>().0.get_or_insert_with(|| {
        bundle.read("Assets.car").ok().and_then(|file| colors(&file)).unwrap_or_default()
    });
    let Shades { light, dark } = catalog.get(&name).copied().unwrap_or_default();
    let color = rt.make_with("UIColor", Dynamic { name, dark, ..Dynamic::default() });
    set(rt, color, light.or(dark).unwrap_or([0.5; 4]))
}

/// A colour's components under the current traits.
fn current(rt: &mut Runtime, color: Id) -> Result<[f64; 4]> {
    fixed(rt, color, Id::NIL).map(|color| components(rt, color))
}

/// What a colour resolves to under `traits`, or under the current ones if that is nil.
fn fixed(rt: &mut Runtime, mut color: Id, mut traits: Id) -> Result<Id> {
    let mut alpha = None;
    for _ in 0..MOST_PROVIDERS {
        let Some(dynamic) = rt.peek::<Dynamic>(color).cloned() else { break };
        if traits.is_nil() {
            traits = rt.send_class("UITraitCollection", "currentTraitCollection", ())?;
        }
        alpha = alpha.or(dynamic.alpha);
        color = if dynamic.provider.is_nil() {
            let is_dark = rt.send::<i64>(traits, "userInterfaceStyle", ())? == DARK;
            new(rt, dynamic.dark.filter(|_| is_dark).unwrap_or(components(rt, color)))
        } else {
            dynamic.provider.call(rt, traits)?
        };
    }
    let [red, green, blue, _] = components(rt, color);
    Ok(alpha.map_or(color, |alpha| new(rt, [red, green, blue, alpha])))
}

fn set(rt: &mut Runtime, color: Id, rgba: [f64; 4]) -> Id {
    rt.state::<Color>(color).0 = rgba;
    color
}

fn write(rt: &mut Runtime, places: &[Address], values: &[f64]) -> Result<bool> {
    for (place, value) in places.iter().zip(values) {
        rt.write(*place, *value)?;
    }
    Ok(true)
}

fn from_hue([hue, saturation, brightness, alpha]: [f64; 4]) -> [f64; 4] {
    let channel = |start: f64| {
        let sector = (start + hue * 6.0).rem_euclid(6.0);
        brightness * (1.0 - saturation * sector.min(4.0 - sector).clamp(0.0, 1.0))
    };
    [channel(5.0), channel(3.0), channel(1.0), alpha]
}

fn to_hue([red, green, blue, alpha]: [f64; 4]) -> [f64; 4] {
    let most = red.max(green).max(blue);
    let least = red.min(green).min(blue);
    let range = most - least;
    let sector = match most {
        _ if range == 0.0 => return [0.0, 0.0, most, alpha],
        _ if most == red => (green - blue) / range,
        _ if most == green => (blue - red) / range + 2.0,
        _ => (red - green) / range + 4.0,
    };
    [sector.rem_euclid(6.0) / 6.0, range / most, most, alpha]
}

fn decode(rt: &mut Runtime, this: Id, coder: Id) -> Result<Id> {
    let Some(saved) = Coder::current(rt, coder) else {
        let [red, green, blue, alpha] = CODED.map(|key| rt.send(coder, "decodeDoubleForKey:", key));
        return Ok(set(rt, this, [red?, green?, blue?, alpha?]));
    };
    let system = saved.text("UISystemColorName").map(|name| named(rt, &name)).and_then(Id::non_nil);
    if let Some(dynamic) = system.and_then(|color| rt.peek::<Dynamic>(color)).cloned() {
        *rt.state(this) = dynamic;
        return Ok(set(rt, this, components(rt, system.unwrap_or_default())));
    }
    let white = saved.real("UIWhite", 0.0);
    let [red, green, blue] = ["UIRed", "UIGreen", "UIBlue"].map(|key| saved.real(key, white));
    let alpha = saved.real("UIAlpha", saved.real("UIAlpha-Double", 1.0));
    Ok(set(rt, this, [red, green, blue, alpha]))
}
