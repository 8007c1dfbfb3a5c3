//! A dump as WebDriverAgent's JSON source would show it.
//!
//! Classes, controllers, actions, outlets, rows, scroll offsets, focus and a picker's options are
//! left out, and an accessibility label hides the text under it. The quirks are those of recorded
//! sources: bars come first, the parts of an unseen cell lie at the top of the table, and images
//! in cells are called invisible.

use std::collections::BTreeMap;

use cydios_core::ui::{Rect, Role, Row};
use cydios_device::{Dump, Instance, RawView, Screen, SystemAlert, Visibility};
use serde_json::{Value, json};

/// A real table lists every row. This one lists those that have been in sight, each with its top
/// in the table's content.
#[derive(Default)]
pub struct SeenCells(BTreeMap<Option<Instance>, BTreeMap<Row, (f64, Value)>>);

pub fn app(name: &str, dump: &Dump, cells: &mut SeenCells) -> Value {
    let mut windows: Vec<_> = dump.windows.iter().collect();
    windows.sort_by(|a, b| a.level.total_cmp(&b.level));
    let mut walk = Walk { screen: Screen::read(dump), next: 0, cells };
    let mut children: Vec<_> =
        windows.iter().filter_map(|it| walk.element(&it.view, false)).collect();
    children.extend(dump.keyboard.map(|frame| {
        let keys = vec![
            node("Key", Some("q"), frame, vec![]),
            node("Button", Some("return"), frame, vec![]),
        ];
        node("Window", None, dump.screen, vec![node("Keyboard", None, frame, keys)])
    }));
    node("Application", Some(name), dump.screen, children)
}

/// The home screen or another app, with the system's prompt if there is one.
pub fn other_app(name: &str, screen: Rect, prompt: Option<&SystemAlert>) -> Value {
    let alert = prompt.map(|prompt| {
        let lines = prompt.text.lines().map(|line| node("StaticText", Some(line), screen, vec![]));
        let buttons = prompt.buttons.iter().map(|it| node("Button", Some(it), screen, vec![]));
        node("Alert", prompt.text.lines().next(), screen, lines.chain(buttons).collect())
    });
    node(
        "Application",
        Some(name),
        screen,
        vec![node("Window", None, screen, Vec::from_iter(alert))],
    )
}

pub fn all(element: &Value) -> Vec<&Value> {
    let children = element["children"].as_array().into_iter().flatten();
    std::iter::once(element).chain(children.flat_map(all)).collect()
}

pub fn frame(element: &Value) -> Rect {
    serde_json::from_value(element["rect"].clone()).unwrap()
}

pub fn rounded(frame: Rect) -> Value {
    let (x, y) = (frame.x.floor(), frame.y.floor());
    let (width, height) = (frame.right().ceil() - x, frame.bottom().ceil() - y);
    json!({ "x": x as i64, "y": y as i64, "width": width as i64, "height": height as i64 })
}

struct Walk<'a> {
    screen: Screen,
    /// The place, among the screen's widgets, of the view that comes next.
    next: usize,
    cells: &'a mut SeenCells,
}

impl Walk<'_> {
    fn element(&mut self, view: &RawView, in_cell: bool) -> Option<Value> {
        let place = self.screen.places[self.next].clone();
        self.next += 1;
        let in_cell = in_cell || view.role == Role::Cell;
        let children = view.children.iter().filter_map(|it| Some((it, self.element(it, in_cell)?)));
        let mut children: Vec<_> = children.collect();
        if view.hidden || view.alpha <= 0.01 {
            return None;
        }
        children.sort_by_key(|(child, _)| child.role != Role::NavigationBar);
        let mut element =
            node(kind(view.role), label(view).as_deref(), view.frame, self.parts(view, children));
        let identifier = match view.role {
            Role::NavigationBar => view.identifier.as_ref().or(view.text.as_ref()),
            Role::Image => view.identifier.as_ref().or(view.image.as_ref()),
            _ => view.identifier.as_ref(),
        };
        let is_visible = place.visibility == Visibility::Visible && !place.behind_modal;
        element["rawIdentifier"] = json!(identifier);
        element["name"] = json!(identifier.cloned().or(label(view)));
        element["value"] = json!(value(view));
        element["isEnabled"] = flag(view.enabled);
        element["isVisible"] = flag(is_visible && !(in_cell && view.role == Role::Image));
        element["traits"] = json!(if view.selected { "Selected" } else { "" });
        if view.role.is_field() {
            element["placeholderValue"] = json!(view.placeholder);
        }
        Some(element)
    }

    fn parts(&mut self, view: &RawView, children: Vec<(&RawView, Value)>) -> Vec<Value> {
        let mut parts = match view.role {
            Role::Label | Role::Image | Role::Switch | Role::Slider | Role::Tab => Vec::new(),
            Role::Picker => wheels(view),
            Role::Table => self.rows(view, children),
            _ if view.role.is_field() => children
                .into_iter()
                .filter(|(it, _)| it.role.is_control())
                .map(|(_, it)| it)
                .collect(),
            _ => children.into_iter().map(|(_, child)| child).collect(),
        };
        if let Some(scroll) = view.scroll.filter(|it| it.most.y > it.least.y) {
            let share = (scroll.offset.y - scroll.least.y) / (scroll.most.y - scroll.least.y);
            let frame = Rect { x: view.frame.right() - 33.0, width: 30.0, ..view.frame };
            let mut bar = node("Other", Some("Vertical scroll bar, 2 pages"), frame, vec![]);
            bar["value"] = format!("{:.0}%", share * 100.0).into();
            parts.push(bar);
        }
        parts
    }

    fn rows(&mut self, table: &RawView, children: Vec<(&RawView, Value)>) -> Vec<Value> {
        let offset = table.scroll.map_or(0.0, |scroll| scroll.offset.y);
        let seen = self.cells.0.entry(table.instance).or_default();
        let mut parts: Vec<Value> = Vec::new();
        for (row, (top, cell)) in seen.iter() {
            let frame = Rect { y: top - offset, ..frame(cell) };
            let is_made = children.iter().any(|(child, _)| child.row == Some(*row));
            if !is_made && table.frame.intersection(&frame).is_none() {
                let mut cell = cell.clone();
                put_away(&mut cell, table.frame.y);
                cell["rect"] = rounded(frame);
                parts.push(cell);
            }
        }
        for (child, element) in children {
            seen.extend(child.row.map(|row| (row, (child.frame.y + offset, element.clone()))));
            parts.push(element);
        }
        parts.sort_by(|a, b| frame(a).y.total_cmp(&frame(b).y));
        parts
    }
}

fn put_away(element: &mut Value, top: f64) {
    element["isVisible"] = flag(false);
    element["rect"] = rounded(Rect { x: 0.0, y: top, ..frame(element) });
    let children = element.get_mut("children").and_then(Value::as_array_mut);
    children.into_iter().flatten().for_each(|child| put_away(child, top));
}

fn wheels(picker: &RawView) -> Vec<Value> {
    let width = picker.frame.width / picker.options.len().max(1) as f64;
    let chosen = picker.value.as_deref().unwrap_or_default().split(", ");
    let wheel = |(index, title): (usize, &str)| {
        let frame = Rect { x: picker.frame.x + width * index as f64, width, ..picker.frame };
        let mut wheel = node("PickerWheel", None, frame, vec![]);
        wheel["value"] = title.into();
        wheel
    };
    chosen.enumerate().map(wheel).collect()
}

fn label(view: &RawView) -> Option<String> {
    let own = match view.role {
        Role::NavigationBar | Role::Cell => None,
        Role::TabBar => Some("Tab Bar".to_owned()),
        Role::Button => {
            view.text.clone().or(view.image.as_ref().map(|it| it.replace(['_', '-'], " ")))
        }
        _ if view.role.is_field() => None,
        _ => view.text.clone(),
    };
    view.accessibility_label.clone().or(own).filter(|label| !label.is_empty())
}

fn value(view: &RawView) -> Option<String> {
    let own = view.value.clone().filter(|value| !value.is_empty());
    match view.role {
        Role::Label => label(view),
        Role::Button | Role::Tab => view.selected.then(|| "1".into()),
        Role::Switch => Some(if own.as_deref() == Some("on") { "1" } else { "0" }.into()),
        Role::Slider | Role::Progress => {
            own.map(|it| format!("{:.0}%", it.parse::<f64>().unwrap() * 100.0))
        }
        Role::PageControl => own.map(|it| format!("page {} of 9", it.parse::<i64>().unwrap() + 1)),
        _ if view.role.is_field() => own.or(view.text.clone()).or(view.placeholder.clone()),
        _ => None,
    }
}

fn kind(role: Role) -> &'static str {
    match role {
        Role::Button | Role::Tab => "Button",
        Role::Cell => "Cell",
        Role::Link => "Link",
        Role::Label => "StaticText",
        Role::Image => "Image",
        Role::Field => "TextField",
        Role::SecureField => "SecureTextField",
        Role::SearchField => "SearchField",
        Role::TextView => "TextView",
        Role::Switch => "Switch",
        Role::Slider => "Slider",
        Role::Stepper => "Stepper",
        Role::Segments => "SegmentedControl",
        Role::Picker => "Picker",
        Role::DatePicker => "DatePicker",
        Role::PageControl => "PageIndicator",
        Role::Progress => "ProgressIndicator",
        Role::Table => "Table",
        Role::Collection => "CollectionView",
        Role::Scroll => "ScrollView",
        Role::Web => "WebView",
        Role::Map => "Map",
        Role::NavigationBar => "NavigationBar",
        Role::TabBar => "TabBar",
        Role::Toolbar => "Toolbar",
        Role::Alert => "Alert",
        Role::Keyboard => "Keyboard",
        Role::Window => "Window",
        Role::View => "Other",
    }
}

fn node(kind: &str, label: Option<&str>, frame: Rect, children: Vec<Value>) -> Value {
    let mut node = json!({
        "type": kind,
        "rawIdentifier": null,
        "name": label,
        "label": label,
        "value": null,
        "rect": rounded(frame),
        "isEnabled": "1",
        "isVisible": "1",
        "isFocused": "0",
        "customActions": null,
    });
    if !children.is_empty() {
        node["children"] = children.into();
    }
    node
}

fn flag(is_set: bool) -> Value {
    if is_set { "1" } else { "0" }.into()
}
