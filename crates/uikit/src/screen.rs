//! `UIScreen` and `UITraitCollection`: the iPhone that an app runs on, upright and in light mode.

use cydios_core::ui::Rect;
use cydios_runtime::objc::{Id, Insets, Library, Result, Runtime, Size};
use cydios_runtime::system::IOS_MAJOR;

/// What iOS shows an app, which depends on how the app was built.
#[derive(Clone, Copy, Debug)]
pub struct Display {
    pub bounds: Rect,
    pub safe_area: Insets,
    pub scale: f64,
    pub keyboard_height: f64,
    /// The major version of the SDK that the app was linked against. UIKit keeps old defaults for
    /// old apps.
    pub sdk: u32,
}

/// The usual size of Dynamic Type.
pub(super) const TEXT_SIZE: &str = "UICTContentSizeCategoryL";

const NOTCHED: Display = Display {
    bounds: Rect::new(0.0, 0.0, 390.0, 844.0),
    safe_area: Insets { top: 47.0, left: 0.0, bottom: 34.0, right: 0.0 },
    scale: 3.0,
    keyboard_height: 336.0,
    sdk: IOS_MAJOR,
};

/// For an app from before safe areas, which iOS shows as on an iPhone with a Home button.
const LETTERBOXED: Display = Display {
    bounds: Rect::new(0.0, 0.0, 375.0, 667.0),
    safe_area: Insets { top: 20.0, left: 0.0, bottom: 0.0, right: 0.0 },
    scale: 2.0,
    keyboard_height: 260.0,
    sdk: IOS_MAJOR,
};

#[derive(Default)]
struct Screen {
    display: Option<Display>,
}

pub fn display(rt: &mut Runtime) -> Display {
    if let Some(display) = rt.global::<Screen>().display {
        return display;
    }
    let sdk = rt.linked_sdk().unwrap_or(IOS_MAJOR);
    let display = Display { sdk, ..if sdk < 11 { LETTERBOXED } else { NOTCHED } };
    rt.global::<Screen>().display = Some(display);
    display
}

pub(super) fn main_screen(rt: &mut Runtime, _: Id, (): ()) -> Result<Id> {
    rt.singleton("UIScreen", |rt| Ok(rt.make("UIScreen")))
}

pub(super) fn traits(rt: &mut Runtime, _: Id, (): ()) -> Result<Id> {
    rt.singleton("UITraitCollection", |rt| Ok(rt.make("UITraitCollection")))
}

pub(super) fn define(library: &mut Library) {
    let class = library.class("UIScreen", "NSObject");
    class.class_method("mainScreen", main_screen);
    class.class_method("screens", |rt, class, ()| Ok(vec![main_screen(rt, class, ())?]));
    class.method("bounds", |rt, _, ()| Ok(display(rt).bounds));
    class.method("applicationFrame", |rt, _, ()| {
        let Display { bounds, safe_area, .. } = display(rt);
        Ok(Rect { y: safe_area.top, height: bounds.height - safe_area.top, ..bounds })
    });
    class.method("nativeBounds", |rt, _, ()| {
        let Size { width, height } = pixels(rt);
        Ok(Rect::new(0.0, 0.0, width, height))
    });
    class.method("scale", |rt, _, ()| Ok(display(rt).scale));
    class.method("nativeScale", |rt, _, ()| Ok(display(rt).scale));
    class.method("maximumFramesPerSecond", |_, _, ()| Ok(60_i64));
    class.method("currentMode", |rt, _, ()| Ok(rt.make("UIScreenMode")));
    class.method("traitCollection", traits);
    class.stored("brightness", 0.5);
    class.ignore(&["mirroredScreen", "isCaptured"]);

    library.class("UIScreenMode", "NSObject").method("size", |rt, _, ()| Ok(pixels(rt)));

    library.string_constant("UIContentSizeCategoryLarge", TEXT_SIZE);
    let class = library.class("UITraitCollection", "NSObject");
    class.class_method("currentTraitCollection", traits);
    class.method("userInterfaceStyle", |_, _, ()| Ok(1_i64));
    class.method("horizontalSizeClass", |_, _, ()| Ok(COMPACT));
    class.method("verticalSizeClass", |_, _, ()| Ok(REGULAR));
    class.method("forceTouchCapability", |_, _, ()| Ok(1_i64));
    class.method("displayScale", |rt, _, ()| Ok(display(rt).scale));
    class.method("preferredContentSizeCategory", |_, _, ()| Ok(TEXT_SIZE));
    class.ignore(&[
        "userInterfaceIdiom",
        "layoutDirection",
        "hasDifferentColorAppearanceComparedToTraitCollection:",
    ]);
}

/// `UIUserInterfaceSizeClass`.
pub(super) const COMPACT: i64 = 1;
pub(super) const REGULAR: i64 = 2;

fn pixels(rt: &mut Runtime) -> Size {
    let Display { bounds, scale, .. } = display(rt);
    Size { width: bounds.width * scale, height: bounds.height * scale }
}
