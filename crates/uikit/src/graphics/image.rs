//! `UIImage`: a name and a size, with no pixels.

use std::collections::BTreeMap;

use cydios_app::bundle::Resources;
use cydios_app::nib::image_name;
use cydios_core::ui::Rect;
use cydios_runtime::objc::{Block, Id, Insets, Library, Result, Runtime, Size};

use super::asset_catalog::image_sizes;
use crate::coder::Coder;
use crate::declare::Cosmetic;
use crate::geometry::{size, size_of};

/// For a symbol, and for an image whose size cannot be read.
const ICON: Size = size(22.0, 22.0);

#[derive(Clone, Default)]
struct Image {
    name: Option<String>,
    size: Size,
    /// What it was made from, which is also what it encodes to.
    data: Option<Vec<u8>>,
}

#[derive(Default)]
struct Images {
    catalog: Option<(BTreeMap<String, Size>, Resources)>,
    /// The sizes of the image contexts that are open.
    contexts: Vec<Size>,
    has_missed: bool,
}

/// Whether the app has asked for an image that its bundle lacks.
pub fn lacks_an_image(rt: &Runtime) -> bool {
    rt.peek_global::<Images>().is_some_and(|images| images.has_missed)
}

/// Whether the app's asset catalogue can be read, and has nothing of that name.
pub fn catalog_lacks(rt: &mut Runtime, name: &str) -> bool {
    let (assets, _) = catalog(rt);
    !assets.is_empty() && !assets.contains_key(name)
}

pub fn size_of_image(rt: &Runtime, image: Id) -> Size {
    rt.peek::<Image>(image).map(|image| image.size).unwrap_or_default()
}

pub fn blank_image(rt: &mut Runtime, size: Size) -> Id {
    new(rt, None, size)
}

pub fn name_of_image(rt: &Runtime, image: Id) -> Option<String> {
    rt.peek::<Image>(image)?.name.clone()
}

pub(super) fn define(library: &mut Library) {
    let class = library.class("UIImage", "NSObject");
    class.class_method("imageNamed:", |rt, _, name: String| {
        let size = find(rt, &name);
        rt.global::<Images>().has_missed |= size.is_none();
        // With no catalogue, the bundle is not whole, and Swift would trap on an image that is
        // there on iOS.
        let is_whole = rt.bundle().contains("Assets.car")
            || !rt.bundle().info().values.contains_key("CFBundleIcons");
        if size.is_none() && !is_whole {
            rt.note_screen_gap("the images of an app whose Assets.car is missing");
            return Ok(new(rt, Some(name), ICON));
        }
        Ok(size.map_or(Id::NIL, |size| new(rt, Some(name), size)))
    });
    for name in [
        "imageNamed:inBundle:compatibleWithTraitCollection:",
        "imageNamed:inBundle:withConfiguration:",
        "imageNamed:inBundle:variableValue:withConfiguration:",
    ] {
        class.class_method(name, |rt, _, name: String| Ok(named_or_icon(rt, &name)));
    }
    for name in [
        "systemImageNamed:",
        "systemImageNamed:withConfiguration:",
        "systemImageNamed:compatibleWithTraitCollection:",
        "systemImageNamed:variableValue:withConfiguration:",
    ] {
        class.class_method(name, |rt, _, name: Option<String>| Ok(new(rt, name, ICON)));
    }
    for name in ["imageWithData:", "imageWithData:scale:"] {
        class.class_method(name, from_data);
    }
    for name in ["initWithData:", "initWithData:scale:"] {
        class.method(name, from_data);
    }
    class.class_method("imageWithContentsOfFile:", from_file);
    class.method("initWithContentsOfFile:", from_file);
    for name in ["imageWithCGImage:", "imageWithCGImage:scale:orientation:"] {
        class.class_method(name, |rt, _, image: Id| Ok(new(rt, None, size_of_image(rt, image))));
    }
    class.methods(
        &[
            "initWithCGImage:",
            "initWithCGImage:scale:orientation:",
            "initWithCIImage:",
            "initWithCIImage:scale:orientation:",
        ],
        |rt, this, source: Id| {
            rt.state::<Image>(this).size =
                rt.peek::<Image>(source).map_or(ICON, |image| image.size);
            Ok(this)
        },
    );
    class.class_methods(
        &[
            "imageWithCIImage:",
            "imageWithCIImage:scale:orientation:",
            "addImage",
            "removeImage",
            "actionsImage",
            "checkmarkImage",
            "strokedCheckmarkImage",
        ],
        |rt, _, ()| Ok(new(rt, None, ICON)),
    );
    class.class_method("animatedImageWithImages:duration:", |_, _, frames: Vec<Id>| {
        Ok(frames.first().copied().unwrap_or_default())
    });
    class.class_method("animatedImageNamed:duration:", |rt, _, name: String| {
        Ok(named_or_icon(rt, &name))
    });
    class.method("imageByPreparingThumbnailOfSize:", |rt, _, size: Size| Ok(new(rt, None, size)));
    class.method("prepareForDisplayWithCompletionHandler:", |rt, this, done: Block| {
        done.call::<()>(rt, this)
    });
    class.method(
        "prepareThumbnailOfSize:completionHandler:",
        |rt, _, (size, done): (Size, Block)| {
            let thumbnail = new(rt, None, size);
            done.call::<()>(rt, thumbnail)
        },
    );
    class.methods(&["capInsets", "alignmentRectInsets"], |_, _, ()| Ok(Insets::default()));
    class.method("duration", |_, _, ()| Ok(0.0));
    class.ignore_all(
        "CIImage imageAsset symbolConfiguration configuration resizingMode leftCapWidth
        topCapHeight hasBaseline isSymbolImage flipsForRightToLeftLayoutDirection",
    );
    for name in [
        "imageByPreparingForDisplay",
        "imageWithHorizontallyFlippedOrientation",
        "imageWithoutBaseline",
        "imageWithBaselineOffsetFromBottom:",
        "CGImage",
        "copyWithZone:",
        "imageWithRenderingMode:",
        "imageWithTintColor:",
        "imageWithTintColor:renderingMode:",
        "imageWithConfiguration:",
        "imageWithAlignmentRectInsets:",
        "imageByApplyingSymbolConfiguration:",
        "imageFlippedForRightToLeftLayoutDirection",
        "resizableImageWithCapInsets:",
        "resizableImageWithCapInsets:resizingMode:",
        "stretchableImageWithLeftCapWidth:topCapHeight:",
    ] {
        class.method(name, |_, this, ()| Ok(this));
    }
    // Apps tell the state of a toggle by comparing its image with one that they ask for by name.
    class.method("isEqual:", |rt, this, other: Id| {
        let name = name_of_image(rt, this);
        Ok(this == other || (name.is_some() && name == name_of_image(rt, other)))
    });
    class.method("hash", |rt, this, ()| {
        Ok(name_of_image(rt, this).map_or(this.0, |name| name.len() as u64))
    });
    class.method("size", |rt, this, ()| Ok(size_of_image(rt, this)));
    class.method("accessibilityIdentifier", |rt, this, ()| Ok(name_of_image(rt, this)));
    class.method("scale", |_, _, ()| Ok(1.0));
    class.method("traitCollection", crate::traits::traits);
    class.method("imageRendererFormat", |rt, _, ()| Ok(rt.make("UIGraphicsImageRendererFormat")));
    class.ignore(&["imageOrientation", "images", "renderingMode", "drawInRect:", "drawAtPoint:"]);

    class.method("encodeWithCoder:", |rt, this, coder: Id| {
        encode(rt, this)
            .and_then(|data| rt.tell(coder, "encodeObject:forKey:", (data, "UIImageData")))
    });
    class.method("initWithCoder:", |rt, this, coder: Id| {
        let data: Id = rt.send(coder, "decodeObjectForKey:", "UIImageData")?;
        if data.is_nil() { Ok(this) } else { rt.send(this, "initWithData:", data) }
    });

    library.class("UIImageNibPlaceholder", "UIImage").method(
        "initWithCoder:",
        |rt, _, coder: Id| {
            let Some(saved) = Coder::current(rt, coder) else { return Ok(Id::NIL) };
            Ok(image_name(saved.node()).map_or(Id::NIL, |name| named_or_icon(rt, name)))
        },
    );
    for name in ["UIImagePNGRepresentation", "UIImageJPEGRepresentation"] {
        library.function(name, encode);
    }
    library.function("CGImageGetWidth", |rt, image: Id| Ok(size_of_image(rt, image).width as u64));
    library
        .function("CGImageGetHeight", |rt, image: Id| Ok(size_of_image(rt, image).height as u64));
    define_contexts(library);
}

fn define_contexts(library: &mut Library) {
    for name in ["UIGraphicsBeginImageContext", "UIGraphicsBeginImageContextWithOptions"] {
        library.function(name, |rt, size: Size| {
            rt.global::<Images>().contexts.push(size);
            Ok(())
        });
    }
    library.function("UIGraphicsEndImageContext", |rt, ()| {
        rt.global::<Images>().contexts.pop();
        Ok(())
    });
    library.function("UIGraphicsGetImageFromCurrentImageContext", |rt, ()| {
        let size = rt.global::<Images>().contexts.last().copied();
        Ok(size.map_or(Id::NIL, |size| new(rt, None, size)))
    });
    // Swift unwraps the context, and every function that takes one is inert.
    library.function("UIGraphicsGetCurrentContext", |rt, ()| {
        if rt.global::<Images>().contexts.is_empty() {
            Ok(Id::NIL)
        } else {
            context(rt, Id::NIL, ())
        }
    });
    library.ignore_functions(&[
        "UIGraphicsPushContext",
        "UIGraphicsPopContext",
        "UIRectFill",
        "UIRectFrame",
    ]);

    let class = library.class("UIGraphicsImageRenderer", "NSObject");
    for name in ["initWithSize:", "initWithSize:format:"] {
        class.method(name, |rt, this, size: Size| {
            rt.state::<Image>(this).size = size;
            Ok(this)
        });
    }
    class.methods(&["initWithBounds:", "initWithBounds:format:"], |rt, this, area: Rect| {
        rt.state::<Image>(this).size = size_of(area);
        Ok(this)
    });
    class.method("imageWithActions:", render);
    class.method("PNGDataWithActions:", |rt, this, actions| {
        render(rt, this, actions).and_then(|image| encode(rt, image))
    });
    class.method("JPEGDataWithCompressionQuality:actions:", |rt, this, actions| {
        render(rt, this, actions).and_then(|image| encode(rt, image))
    });
    let class = library.class("UIGraphicsImageRendererFormat", "UIGraphicsRendererFormat");
    class.class_methods(
        &["defaultFormat", "preferredFormat", "formatForTraitCollection:"],
        |rt, class, ()| Ok(rt.instantiate(class)),
    );
    class.stored("scale", 1.0);
    class.stored("bounds", Rect::default());
    class.flags(false, "opaque prefersExtendedRange");
    class.integers("preferredRange");
    library.class("UIGraphicsImageRendererContext", "UIGraphicsRendererContext");
    let class = library.class("UIGraphicsRendererContext", "NSObject");
    class.method("CGContext", context);
    class.stored_objects(&["format", "currentImage"]);
    class.ignore_all("fillRect: fillRect:blendMode: strokeRect: strokeRect:blendMode: clipToRect:");

    let class = library.class("UIBezierPath", "NSObject");
    class
        .methods(&["CGPath", "copyWithZone:", "bezierPathByReversingPath"], |_, this, ()| Ok(this));
    // Drawing a path changes nothing that a test sees, but a view may find its touches by one.
    class.method("containsPoint:", |rt, _, ()| contains_point(rt, ()));
    library.function("CGPathContainsPoint", contains_point);
}

fn contains_point(rt: &mut Runtime, (): ()) -> Result<bool> {
    rt.note_gap("whether a path contains a point");
    Ok(false)
}

fn context(rt: &mut Runtime, _: Id, (): ()) -> Result<Id> {
    rt.singleton("CGContext", |rt| Ok(rt.make("NSObject")))
}

fn render(rt: &mut Runtime, renderer: Id, actions: Block) -> Result<Id> {
    let size = size_of_image(rt, renderer);
    let format = rt.make("UIGraphicsImageRendererFormat");
    rt.store(format, "bounds", Rect::new(0.0, 0.0, size.width, size.height));
    let parts = [("format", format), ("currentImage", new(rt, None, size))];
    let context = rt.make_storing("UIGraphicsImageRendererContext", &parts);
    in_context(rt, size, |rt| actions.call::<()>(rt, context)).map(|()| new(rt, None, size))
}

/// Runs `draw` while there is a current graphics context.
pub fn in_context<T>(rt: &mut Runtime, size: Size, draw: impl FnOnce(&mut Runtime) -> T) -> T {
    let open = rt.global::<Images>().contexts.len();
    rt.global::<Images>().contexts.push(size);
    let outcome = draw(rt);
    rt.global::<Images>().contexts.truncate(open);
    outcome
}

fn new(rt: &mut Runtime, name: Option<String>, size: Size) -> Id {
    let image = rt.make("UIImage");
    *rt.state(image) = Image { name, size, data: None };
    image
}

fn named_or_icon(rt: &mut Runtime, name: &str) -> Id {
    let size = find(rt, name).unwrap_or(ICON);
    new(rt, Some(name.to_owned()), size)
}

/// The size of the app's image of that name, if it has one.
fn catalog(rt: &mut Runtime) -> &(BTreeMap<String, Size>, Resources) {
    let bundle = rt.bundle();
    rt.global::<Images>().catalog.get_or_insert_with(|| {
        let sizes = bundle.read("Assets.car").ok().and_then(|file| image_sizes(&file));
        (sizes.unwrap_or_default(), bundle.resources("", None))
    })
}

fn find(rt: &mut Runtime, name: &str) -> Option<Size> {
    let bundle = rt.bundle();
    let (sizes, resources) = catalog(rt);

    let (stem, extension) = name.rsplit_once('.').unwrap_or((name, "png"));
    if let Some(size) = sizes.get(name).or(sizes.get(stem)) {
        return Some(if size.width > 0.0 { *size } else { ICON });
    }
    let scales = [("@3x", 3.0), ("@2x", 2.0), ("", 1.0)];
    let (path, scale) = scales.into_iter().find_map(|(suffix, scale)| {
        let names = [format!("{stem}{suffix}.{extension}"), format!("{name}{suffix}.png")];
        Some((names.iter().find_map(|name| resources.find(name))?, scale))
    })?;
    let pixels = pixel_size(&bundle.read(&path).ok()?);
    Some(pixels.map_or(ICON, |pixels| size(pixels.width / scale, pixels.height / scale)))
}

fn from_data(rt: &mut Runtime, _: Id, data: Id) -> Result<Id> {
    let bytes = rt.data(data).map(<[u8]>::to_vec);
    Ok(from_bytes(rt, bytes))
}

fn from_file(rt: &mut Runtime, _: Id, path: String) -> Result<Id> {
    let bytes = rt.read_file(&path);
    Ok(from_bytes(rt, bytes))
}

fn from_bytes(rt: &mut Runtime, data: Option<Vec<u8>>) -> Id {
    // Text, such as a server's error page, is no image. Anything else may be in a format that iOS reads.
    let is_text = |data: &[u8]| {
        !data.contains(&0) && !data.starts_with(b"GIF8") && str::from_utf8(data).is_ok()
    };
    let Some(data) = data.filter(|data| !is_text(data)) else { return Id::NIL };
    let image = new(rt, None, pixel_size(&data).unwrap_or(ICON));
    rt.state::<Image>(image).data = Some(data);
    image
}

/// An image that was not made from data encodes to a PNG header, which keeps its size.
pub fn encode(rt: &mut Runtime, image: Id) -> Result<Id> {
    let Some(Image { size, data, .. }) = rt.peek::<Image>(image).cloned() else {
        return Ok(Id::NIL);
    };
    let sides = [size.width, size.height].map(|side| (side as u32).to_be_bytes());
    let header = || [&b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"[..], sides.as_flattened()].concat();
    Ok(rt.new_data(data.unwrap_or_else(header)))
}

/// From the header of a PNG or a JPEG.
fn pixel_size(file: &[u8]) -> Option<Size> {
    let number = |at: usize, length: usize| {
        Some(file.get(at..at + length)?.iter().fold(0, |sum, byte| sum << 8 | usize::from(*byte)))
    };
    let (width, height) = if file.starts_with(b"\x89PNG") {
        // Xcode puts a chunk of its own before the header chunk.
        let at = file.windows(4).take(64).position(|tag| tag == b"IHDR")? + 4;
        (number(at, 4)?, number(at + 4, 4)?)
    } else {
        file.strip_prefix(&[0xff, 0xd8])?;
        let mut segments = std::iter::successors(Some(2), |at| Some(at + 2 + number(at + 2, 2)?));
        let frame = segments.find(|at| matches!(number(*at, 2), Some(0xffc0..=0xffc3)))?;
        (number(frame + 7, 2)?, number(frame + 5, 2)?)
    };
    Some(size(width as f64, height as f64))
}
