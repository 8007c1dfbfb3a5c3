//! `UISlider`.

use cydios_core::ui::Role;
use cydios_runtime::objc::{Id, Library, Result, Runtime};

use super::control::{PRIMARY_ACTION, TOUCH_UP_INSIDE, VALUE_CHANGED, control_face, fire};
use crate::coder::decode_as;
use crate::declare::Cosmetic;
use crate::geometry::{size, within};
use crate::view::state::NO_METRIC;
use crate::view_description::ViewDescription;

struct Slider {
    value: f32,
    least: f32,
    most: f32,
}

impl Default for Slider {
    fn default() -> Self {
        Self { value: 0.0, least: 0.0, most: 1.0 }
    }
}

impl Slider {
    fn value(&self) -> f32 {
        self.value.min(self.most).max(self.least)
    }
}

pub(super) fn define(library: &mut Library) {
    let class = library.class("UISlider", "UIControl");
    class.method("_hostDecode:", |rt, this, coder: Id| {
        decode_as(rt, this, coder, "UISlider", |rt, this, saved| {
            let keys = [("UIValue", 0.0), ("UIMinValue", 0.0), ("UIMaxValue", 1.0)];
            let [value, least, most] =
                keys.map(|(key, otherwise)| saved.real(key, otherwise) as f32);
            *rt.state(this) = Slider { value, least, most };
            Ok(())
        })
    });
    class.method("_hostDescribe", |rt, this, ()| {
        let slider = rt.state::<Slider>(this);
        let share = within(
            ((slider.value() - slider.least) / (slider.most - slider.least)).into(),
            0.0,
            1.0,
        );
        let value = Some(((share * 100.0).round() / 100.0).to_string());
        ViewDescription { value, ..control_face(rt, this, Role::Slider) }.report(rt)
    });
    class.method("_hostAdjustTo:at:", adjust);
    class.method("value", |rt, this, ()| Ok(rt.state::<Slider>(this).value()));
    for name in ["setValue:", "setValue:animated:"] {
        class.method(name, |rt, this, value: f32| {
            let slider = rt.state::<Slider>(this);
            slider.value = value;
            slider.value = slider.value();
            Ok(())
        });
    }
    class.property("minimumValue", |slider: &mut Slider| &mut slider.least);
    class.property("maximumValue", |slider: &mut Slider| &mut slider.most);
    class.method("intrinsicContentSize", |_, _, ()| Ok(size(NO_METRIC, 31.0)));
    class.flags(true, "isContinuous");
    class.objects("minimumTrackTintColor maximumTrackTintColor thumbTintColor minimumValueImage maximumValueImage");
    class.ignore(&[
        "setThumbImage:forState:",
        "setMinimumTrackImage:forState:",
        "setMaximumTrackImage:forState:",
    ]);
}

fn adjust(rt: &mut Runtime, this: Id, share: String) -> Result<bool> {
    let Some(share) = share.parse::<f32>().ok().filter(|it| (0.0..=1.0).contains(it)) else {
        return Ok(false);
    };
    let slider = rt.state::<Slider>(this);
    slider.value = slider.least + share * (slider.most - slider.least);
    fire(rt, this, VALUE_CHANGED | PRIMARY_ACTION, Id::NIL)?;
    fire(rt, this, TOUCH_UP_INSIDE, Id::NIL).map(|()| true)
}
