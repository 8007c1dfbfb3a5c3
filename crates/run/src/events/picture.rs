//! A screen as a report shows it.

use std::collections::BTreeMap;

use cydios_core::ui::{Rect, Role};
use cydios_device::Look;

use super::outline::Outline;

/// PNG and JPEG files, by the names that an app loads them by.
pub type Images = BTreeMap<String, Vec<u8>>;

/// What a step saw.
#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    /// As its input was sent, which may be after scrolling. A device with pixels has none: the
    /// picture after the step before serves.
    pub before: Option<Picture>,
    pub after: Picture,
    pub outline: Outline,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Picture {
    Png(Vec<u8>),
    /// Back to front.
    Wireframe {
        screen: Rect,
        shapes: Vec<Shape>,
    },
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Shape {
    pub role: Role,
    pub frame: Rect,
    pub text: String,
    pub enabled: bool,
    pub look: Look,
    /// The name that its image was loaded by.
    pub image: Option<String>,
}

impl Scene {
    pub fn pictures(&self) -> impl Iterator<Item = &Picture> {
        self.before.iter().chain([&self.after])
    }

    /// Every text that may hold what the app or the environment said.
    pub fn texts_mut(&mut self) -> impl Iterator<Item = &mut String> {
        let pictures = self.before.iter_mut().chain([&mut self.after]);
        pictures.flat_map(Picture::texts_mut).chain(self.outline.texts_mut())
    }
}

impl Picture {
    /// The names of those that it shows.
    pub fn images(&self) -> impl Iterator<Item = &String> {
        let shapes = match self {
            Picture::Wireframe { shapes, .. } => &shapes[..],
            Picture::Png(_) => &[],
        };
        shapes.iter().filter_map(|shape| shape.image.as_ref())
    }

    pub fn texts_mut(&mut self) -> impl Iterator<Item = &mut String> {
        let shapes = match self {
            Picture::Wireframe { shapes, .. } => &mut shapes[..],
            Picture::Png(_) => &mut [],
        };
        shapes.iter_mut().map(|shape| &mut shape.text)
    }
}
