//! The page of `cydios record`, and what it is sent after each thing that a person does.

use cydios_run::events::{Images, Outline, Picture};
use serde_json::{Value, json};

use crate::run::Gallery;
use crate::{outline, page};

const SCRIPT: &str = include_str!("page.js");

pub fn page(app: &str, plan: &str) -> String {
    let data =
        json!({ "app": app, "plan": plan, "script": SCRIPT, "digest": page::digest(SCRIPT) });
    page::render(include_str!("page.html"), &data)
}

/// Only `picture` is markup, in which the app's own text is escaped.
pub fn screen(outline: &Outline, picture: &Picture, images: &Images) -> Value {
    let mut gallery = Gallery::new(images);
    gallery.picture(picture);
    let widgets = outline.widgets.iter().map(|entry| {
        let mut widget = json!(entry);
        widget["words"] = outline::widget(entry).into();
        widget
    });
    json!({
        "name": outline.screen,
        "widgets": widgets.collect::<Vec<_>>(),
        "picture": page::render(include_str!("screen.html"), &gallery.into_json()),
    })
}
