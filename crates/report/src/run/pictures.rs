//! Screens for a page. A run shows the same few many times, so each is kept once and numbered.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use cydios_core::ui::Role;
use cydios_run::events::{Images, Outline, Picture, Shape};
use indexmap::{IndexMap, IndexSet};
use serde_json::{Value, json};

use super::image_files::for_browsers;
use crate::outline;

pub(crate) struct Gallery<'a> {
    files: &'a Images,
    /// By their JSON.
    pictures: IndexMap<String, Value>,
    trees: IndexMap<String, Value>,
    /// The names of those that some picture shows.
    images: IndexSet<&'a str>,
}

impl<'a> Gallery<'a> {
    pub fn new(files: &'a Images) -> Self {
        Self { files, pictures: IndexMap::new(), trees: IndexMap::new(), images: IndexSet::new() }
    }

    /// Returns its number.
    pub fn picture(&mut self, picture: &Picture) -> usize {
        let drawn = match picture {
            Picture::Png(png) => json!({ "png": STANDARD.encode(png) }),
            Picture::Wireframe { screen, shapes } => {
                let shapes: Vec<Value> = shapes.iter().map(|shape| self.shape(shape)).collect();
                json!({ "screen": screen, "shapes": shapes })
            }
        };
        self.pictures.insert_full(drawn.to_string(), drawn).0
    }

    /// Returns its number.
    pub fn tree(&mut self, outline: &Outline) -> usize {
        let rows = outline.widgets.iter().map(|entry| {
            let frame = entry.frame.filter(|_| entry.visible);
            json!({ "depth": entry.depth, "words": outline::widget(entry), "step": entry.step, "frame": frame })
        });
        let tree: Value = rows.collect();
        self.trees.insert_full(tree.to_string(), tree).0
    }

    pub fn into_json(self) -> Value {
        let image = |name: &&str| {
            let (kind, bytes) = for_browsers(&self.files[*name]).unwrap_or(("png", Vec::new()));
            json!({ "kind": kind, "base64": STANDARD.encode(bytes) })
        };
        json!({
            "images": self.images.iter().map(image).collect::<Vec<_>>(),
            "pictures": self.pictures.into_values().collect::<Vec<_>>(),
            "trees": self.trees.into_values().collect::<Vec<_>>(),
        })
    }

    fn shape(&mut self, shape: &Shape) -> Value {
        let file = shape.image.as_ref().and_then(|name| self.files.get_key_value(name));
        let image = file.map(|(name, _)| self.images.insert_full(name).0);
        let colour = |rgba: [u8; 4]| format!("#{:08x}", u32::from_be_bytes(rgba));
        // A button's title has a colour that the device does not tell, and is made to be legible.
        let is_dark = |[red, green, blue, alpha]: [u8; 4]| {
            alpha > 128 && 3 * u32::from(red) + 6 * u32::from(green) + u32::from(blue) < 1700
        };
        let on_dark = shape.look.background.is_some_and(is_dark).then_some([255; 4]);
        json!({
            "role": shape.role,
            "frame": shape.frame,
            "text": shape.text,
            "enabled": shape.enabled,
            "is_on": shape.role == Role::Switch && shape.text == "on",
            "background": shape.look.background.map(colour),
            "ink": shape.look.ink.or(on_dark).map(colour),
            "size": shape.look.text_size.map(|size| size.clamp(4.0, 200.0)),
            "alignment": shape.look.alignment,
            "image": image,
        })
    }
}
