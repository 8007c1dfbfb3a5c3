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
    class.objects(
        "accessibilityAttributedLabel accessibilityAttributedHint accessibilityAttributedValue
        accessibilityLanguage accessibilityUserInputLabels accessibilityPath
        accessibilityCustomRotors accessibilityCustomContent accessibilityTextualContext
        automationElements",
    );
    class.integers("accessibilityNavigationStyle accessibilityContainerType");
    class.flags(false, "accessibilityRespondsToUserInteraction");
    class.sizes("accessibilityActivationPoint");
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
    library.constant("UIAccessibilityTraitPlaysSound", || 1_u64 << 4);
    library.constant("UIAccessibilityTraitKeyboardKey", || 1_u64 << 5);
    library.constant("UIAccessibilityTraitSummaryElement", || 1_u64 << 7);
    library.constant("UIAccessibilityTraitUpdatesFrequently", || 1_u64 << 9);
    library.constant("UIAccessibilityTraitSearchField", || 1_u64 << 10);
    library.constant("UIAccessibilityTraitStartsMediaSession", || 1_u64 << 11);
    library.constant("UIAccessibilityTraitAllowsDirectInteraction", || 1_u64 << 13);
    library.constant("UIAccessibilityTraitCausesPageTurn", || 1_u64 << 14);
    library.class("UIAccessibilityCustomAction", "NSObject").methods(
        &[
            "initWithName:target:selector:",
            "initWithName:actionHandler:",
            "initWithName:image:target:selector:",
            "initWithName:image:actionHandler:",
        ],
        |_, this, ()| Ok(this),
    );
    // No assistive technology is on.
    library.ignore_functions(&[
        "UIAccessibilityPostNotification",
        "UIAccessibilityIsVoiceOverRunning",
        "UIAccessibilityIsReduceMotionEnabled",
        "UIAccessibilityIsReduceTransparencyEnabled",
        "UIAccessibilityIsBoldTextEnabled",
        "UIAccessibilityIsGuidedAccessEnabled",
        "UIAccessibilityIsSwitchControlRunning",
        "UIAccessibilityIsInvertColorsEnabled",
        "UIAccessibilityIsGrayscaleEnabled",
        "UIAccessibilityIsClosedCaptioningEnabled",
        "UIAccessibilityIsMonoAudioEnabled",
        "UIAccessibilityIsSpeakScreenEnabled",
        "UIAccessibilityIsSpeakSelectionEnabled",
        "UIAccessibilityIsAssistiveTouchRunning",
        "UIAccessibilityDarkerSystemColorsEnabled",
        "UIAccessibilityButtonShapesEnabled",
        "UIAccessibilityShouldDifferentiateWithoutColor",
        "UIAccessibilityPrefersCrossFadeTransitions",
    ]);
}
