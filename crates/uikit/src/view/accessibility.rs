//! The accessibility properties, which UIKit gives every object.

use cydios_runtime::objc::{Id, Library, Result, Runtime};

use crate::declare::Cosmetic;
use crate::view_description::ViewDescription;

#[derive(Default)]
struct Accessibility {
    label: Option<String>,
    identifier: Option<String>,
    traits: u64,
    is_element: bool,
}

/// An object's label and identifier, which an app may compute.
pub fn names(rt: &mut Runtime, object: Id) -> Result<[Option<String>; 2]> {
    let mut names = match rt.peek::<Accessibility>(object) {
        Some(state) => [state.label.clone(), state.identifier.clone()],
        None => [None, None],
    };
    if rt.is_app_class(rt.class_of(object)) {
        for (name, getter) in
            names.iter_mut().zip(["accessibilityLabel", "accessibilityIdentifier"])
        {
            *name = rt.send(object, getter, ())?;
        }
    }
    Ok(names)
}

pub(super) fn define(library: &mut Library) {
    let class = library.extend("NSObject");
    class.property("accessibilityLabel", |it: &mut Accessibility| &mut it.label);
    class.property("accessibilityIdentifier", |it: &mut Accessibility| &mut it.identifier);
    class.property("accessibilityTraits", |it: &mut Accessibility| &mut it.traits);
    class.objects(
        "accessibilityHint accessibilityValue accessibilityElements accessibilityCustomActions",
    );
    class.flags(
        false,
        "accessibilityElementsHidden accessibilityViewIsModal shouldGroupAccessibilityChildren",
    );
    class.property("isAccessibilityElement", |it: &mut Accessibility| &mut it.is_element);
    class.method("setIsAccessibilityElement:", |rt, this, is_element: bool| {
        rt.state::<Accessibility>(this).is_element = is_element;
        Ok(())
    });
    class.ignore(&["awakeFromNib", "prepareForInterfaceBuilder"]);

    // UIKit's own buttons have no public title, and are labelled with it.
    for class in ["_UIButtonBarButton", "_UIAlertControllerActionView", "UITabBarButton"] {
        library.extend(class).method("accessibilityLabel", |rt, this, ()| {
            rt.tell(this, "_hostDescribe", ())?;
            let title = std::mem::take(rt.global::<ViewDescription>()).text;
            Ok(rt.state::<Accessibility>(this).label.clone().or(title))
        });
    }

    library.constant("UIAccessibilityTraitNone", || 0_u64);
    library.constant("UIAccessibilityTraitButton", || 1_u64);
    library.constant("UIAccessibilityTraitLink", || 1_u64 << 1);
    library.constant("UIAccessibilityTraitImage", || 1_u64 << 2);
    library.constant("UIAccessibilityTraitSelected", || 1_u64 << 3);
    library.constant("UIAccessibilityTraitStaticText", || 1_u64 << 6);
    library.constant("UIAccessibilityTraitNotEnabled", || 1_u64 << 8);
    library.constant("UIAccessibilityTraitAdjustable", || 1_u64 << 12);
    library.constant("UIAccessibilityTraitHeader", || 1_u64 << 16);
    // No assistive technology is on.
    library.ignore_functions(&[
        "UIAccessibilityPostNotification",
        "UIAccessibilityIsVoiceOverRunning",
        "UIAccessibilityIsReduceMotionEnabled",
        "UIAccessibilityIsReduceTransparencyEnabled",
        "UIAccessibilityIsBoldTextEnabled",
    ]);
}
