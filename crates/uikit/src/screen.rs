//! `UIScreen`, and the model of iPhone or iPad that an app runs on. It is upright.

use cydios_core::ui::{DeviceModel, Rect, ScreenMetrics};
use cydios_runtime::foundation::Settings;
use cydios_runtime::objc::{Id, Insets, Library, Result, Runtime, Size};
use cydios_runtime::system::IOS_MAJOR;

use crate::declare::Cosmetic;
use crate::geometry::{at_origin, size};
use crate::traits::traits;

/// Before it, an app knew nothing of safe areas.
const FIRST_SDK_FOR_NOTCHES: u32 = 11;
/// In Info.plist's `UIDeviceFamily`.
const IPAD_FAMILY: i64 = 2;

/// What iOS shows an app, which depends on the model and on how the app was built.
#[derive(Clone, Copy, Debug)]
pub struct Display {
    pub bounds: Rect,
    pub safe_area: Insets,
    pub scale: f64,
    pub keyboard_height: f64,
    /// Whether it is an iPad's, with a regular width.
    pub is_wide: bool,
    /// The major version of the SDK that the app was linked against. UIKit keeps old defaults for
    /// old apps.
    pub sdk: u32,
}

#[derive(Default)]
struct Screen {
    display: Option<Display>,
}

pub fn display(rt: &mut Runtime) -> Display {
    if let Some(display) = rt.global::<Screen>().display {
        return display;
    }
    let (sdk, model) = (rt.linked_sdk().unwrap_or(IOS_MAJOR), rt.global::<Settings>().model);
    let is_supported =
        if model == DeviceModel::IPad { is_for_ipad(rt) } else { sdk >= FIRST_SDK_FOR_NOTCHES };
    // iOS shows an app that was not made for this screen as on an iPhone with a Home button.
    let model = if is_supported { model } else { DeviceModel::IPhoneSe };
    let ScreenMetrics { width, height, scale, top, bottom, keyboard_height } = model.screen();
    let (bounds, safe_area) =
        (Rect::new(0.0, 0.0, width, height), Insets { top, bottom, ..Insets::default() });
    let display = Display {
        bounds,
        safe_area,
        scale,
        keyboard_height,
        is_wide: model == DeviceModel::IPad,
        sdk,
    };
    *rt.global::<Screen>().display.insert(display)
}

pub(super) fn main_screen(rt: &mut Runtime, _: Id, (): ()) -> Result<Id> {
    rt.singleton("UIScreen", |rt| Ok(rt.make("UIScreen")))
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
    class.method("nativeBounds", |rt, _, ()| Ok(at_origin(pixels(rt))));
    class.methods(&["scale", "nativeScale"], |rt, _, ()| Ok(display(rt).scale));
    class.methods(&["coordinateSpace", "fixedCoordinateSpace"], main_screen);
    class.method("maximumFramesPerSecond", |_, _, ()| Ok(60_i64));
    class.methods(&["currentMode", "preferredMode"], |rt, _, ()| Ok(rt.make("UIScreenMode")));
    class.method("traitCollection", traits);
    class.stored("brightness", 0.5);
    class.flags(false, "wantsSoftwareDimming");
    class.ignore(&["mirroredScreen", "isCaptured"]);
    library.class("UIScreenMode", "NSObject").method("size", |rt, _, ()| Ok(pixels(rt)));

    let class = library.extend("UIDevice");
    class.method("userInterfaceIdiom", |rt, _, ()| Ok(i64::from(display(rt).is_wide)));
    class.methods(&["model", "localizedModel"], |rt, _, ()| {
        Ok(if rt.global::<Settings>().model == DeviceModel::IPad { "iPad" } else { "iPhone" })
    });
}

fn is_for_ipad(rt: &Runtime) -> bool {
    let bundle = rt.bundle();
    let families = bundle.info().values.get("UIDeviceFamily").and_then(plist::Value::as_array);
    families.is_none_or(|all| all.iter().any(|it| it.as_signed_integer() == Some(IPAD_FAMILY)))
}

fn pixels(rt: &mut Runtime) -> Size {
    let Display { bounds, scale, .. } = display(rt);
    size(bounds.width * scale, bounds.height * scale)
}
