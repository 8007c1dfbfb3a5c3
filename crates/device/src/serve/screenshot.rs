//! A picture of the tree: outlines and text, since the device itself draws nothing.

use std::convert::Infallible;

use base64::prelude::{BASE64_STANDARD, Engine};
use cydios_core::ui::Rect;
use embedded_graphics::mono_font::MonoTextStyle;
use embedded_graphics::mono_font::iso_8859_1::FONT_7X13;
use embedded_graphics::pixelcolor::Gray8;
use embedded_graphics::prelude::*;
use embedded_graphics::primitives::{PrimitiveStyleBuilder, Rectangle};
use embedded_graphics::text::{Baseline, Text};

use super::error::{Code, Result};
use super::tree::{Node, Tree};

/// Pixels to a point.
pub const SCALE: u32 = 1;

const WHITE: u8 = 255;

struct Canvas {
    size: Size,
    pixels: Vec<u8>,
}

/// What shows of `area`, as a PNG in base64.
pub fn take(tree: &Tree, area: Rect) -> Result {
    let screen = tree.nodes[0].rect;
    let area = area
        .intersection(&screen)
        .ok_or_else(|| Code::UnknownError.because("nothing of it is on the screen"))?;
    let size = Size::new(area.width.ceil() as u32, area.height.ceil() as u32);
    let mut canvas =
        Canvas { size, pixels: vec![WHITE; size.width as usize * size.height as usize] };
    // Bars are read first, but drawn over what scrolls under them.
    let is_in_bar =
        |at: &usize| tree.lineage(*at).any(|above| tree.nodes[above].kind == "NavigationBar");
    let (bars, content): (Vec<usize>, Vec<usize>) = (0..tree.nodes.len()).partition(is_in_bar);
    for at in content.into_iter().chain(bars).filter(|&at| tree.nodes[at].visible) {
        let node = &tree.nodes[at];
        let Some(shown) = node.rect.intersection(&screen) else { continue };
        let corner = Point::new((shown.x - area.x) as i32, (shown.y - area.y) as i32);
        let frame = Rectangle::new(corner, Size::new(shown.width as u32, shown.height as u32));
        let Ok(()) = draw(&mut canvas, node, frame);
    }
    let png = encode(&canvas).map_err(|error| Code::UnknownError.because(error.to_string()))?;
    Ok(BASE64_STANDARD.encode(png).into())
}

fn draw(canvas: &mut Canvas, node: &Node, frame: Rectangle) -> std::result::Result<(), Infallible> {
    let outline = PrimitiveStyleBuilder::new().stroke_color(Gray8::new(170)).stroke_width(1);
    let style = match node.kind {
        "Application" | "Window" | "Other" => return Ok(()),
        "StaticText" => PrimitiveStyleBuilder::new(),
        "NavigationBar" | "TabBar" | "Toolbar" | "Alert" | "Sheet" | "Keyboard" => {
            outline.fill_color(Gray8::new(240))
        }
        "Image" => outline.fill_color(Gray8::new(220)),
        _ => outline,
    };
    frame.into_styled(style.build()).draw(canvas)?;
    // An element with parts is spelt out by them.
    let text = node.value.as_ref().filter(|_| node.kind != "Button").or(node.label.as_ref());
    if let Some(text) = text.filter(|_| node.descendants.is_empty()) {
        let start = Point::new(frame.top_left.x + 3, frame.center().y);
        let style = MonoTextStyle::new(&FONT_7X13, Gray8::new(if node.disabled { 140 } else { 0 }));
        let line: String = text.chars().take(200).collect();
        Text::with_baseline(&line, start, style, Baseline::Middle)
            .draw(&mut canvas.clipped(&frame))?;
    }
    Ok(())
}

fn encode(canvas: &Canvas) -> std::result::Result<Vec<u8>, png::EncodingError> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, canvas.size.width, canvas.size.height);
    encoder.set_color(png::ColorType::Grayscale);
    encoder.set_compression(png::Compression::Fast);
    encoder.write_header()?.write_image_data(&canvas.pixels)?;
    Ok(bytes)
}

impl OriginDimensions for Canvas {
    fn size(&self) -> Size {
        self.size
    }
}

impl DrawTarget for Canvas {
    type Color = Gray8;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<Gray8>>>(
        &mut self,
        pixels: I,
    ) -> std::result::Result<(), Infallible> {
        for Pixel(at, colour) in pixels {
            if self.bounding_box().contains(at) {
                self.pixels[at.y as usize * self.size.width as usize + at.x as usize] =
                    colour.luma();
            }
        }
        Ok(())
    }
}
