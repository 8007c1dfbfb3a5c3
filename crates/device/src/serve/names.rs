//! What accessibility calls a view: its type, identifier, label and value.

use cydios_core::ui::Role;

use crate::RawView;
use crate::wire::type_of;

pub fn kind(view: &RawView) -> &'static str {
    match view.role {
        // Only a bar has a share to show.
        Role::Progress if view.value.is_none() => "ActivityIndicator",
        // An alert floats in the middle at 270 points, and a sheet fills the width.
        Role::Alert if view.frame.width > 340.0 => "Sheet",
        role => type_of(role),
    }
}

pub fn identifier(view: &RawView) -> Option<String> {
    let by_default = match view.role {
        Role::NavigationBar => view.text.as_ref(),
        Role::Image | Role::Tab => {
            view.image.as_ref().filter(|_| view.role == Role::Image || view.text.is_none())
        }
        _ => None,
    };
    written(view.identifier.as_ref()).or_else(|| written(by_default))
}

/// An accessibility label hides the title under it.
pub fn label(view: &RawView) -> Option<String> {
    let by_default = match view.role {
        Role::NavigationBar | Role::Cell => None,
        Role::TabBar => Some("Tab Bar".to_owned()),
        Role::Toolbar => Some("Toolbar".to_owned()),
        Role::Button => written(view.text.as_ref())
            .or_else(|| view.image.as_ref().map(|name| name.replace(['_', '-'], " "))),
        role if role.is_field() => None,
        _ => view.text.clone(),
    };
    written(view.accessibility_label.as_ref()).or_else(|| written(by_default.as_ref()))
}

pub fn value(view: &RawView) -> Option<String> {
    let own = written(view.value.as_ref());
    let number = || own.as_deref()?.parse::<f64>().ok();
    match view.role {
        Role::Label => written(view.text.as_ref()).or_else(|| label(view)),
        Role::Button | Role::Tab => own.or_else(|| view.selected.then(|| "1".to_owned())),
        Role::Switch => Some(if own.as_deref() == Some("on") { "1" } else { "0" }.to_owned()),
        Role::Slider | Role::Progress => number().map(|share| format!("{:.0}%", share * 100.0)),
        Role::PageControl => number().map(|page| match view.options.first() {
            Some(pages) => format!("page {} of {}", page + 1.0, pages.len()),
            None => format!("page {}", page + 1.0),
        }),
        // Their parts hold their values.
        Role::Stepper | Role::Segments | Role::Picker => None,
        Role::SecureField if own.is_some() => own.map(|text| "•".repeat(text.chars().count())),
        role if role.is_field() => own
            .or_else(|| written(view.text.as_ref()))
            .or_else(|| written(view.placeholder.as_ref())),
        _ => own,
    }
}

/// The title that each of a picker's wheels shows. Commas part them, but a title may have its own.
pub fn wheel_titles(picker: &RawView) -> Vec<String> {
    let mut rest = picker.value.as_deref().unwrap_or_default();
    let next_title = |titles: &Vec<String>| {
        let starts = |title: &&String| {
            rest.strip_prefix(*title)
                .is_some_and(|after| after.is_empty() || after.starts_with(", "))
        };
        let longest = titles.iter().filter(starts).map(String::len).max();
        let (title, after) =
            rest.split_at(longest.or_else(|| rest.find(", ")).unwrap_or(rest.len()));
        rest = after.strip_prefix(", ").unwrap_or(after);
        title.to_owned()
    };
    picker.options.iter().map(next_title).collect()
}

fn written(text: Option<&String>) -> Option<String> {
    text.filter(|text| !text.is_empty()).cloned()
}
