//! Uniform type identifiers of the commonest kinds of file, for the C functions and for `UTType`.

use crate::objc::{Id, Library, Result, Runtime};

/// The name that its constants have, its identifier, what it conforms to, its extensions and its MIME type.
type Kind = (&'static str, &'static str, &'static str, &'static [&'static str], &'static str);

const KINDS: [Kind; 31] = [
    ("Item", "public.item", "", &[], ""),
    ("Content", "public.content", "public.item", &[], ""),
    ("Data", "public.data", "public.content", &[], "application/octet-stream"),
    ("Folder", "public.folder", "public.item", &[], ""),
    ("URL", "public.url", "public.data", &[], ""),
    ("FileURL", "public.file-url", "public.url", &[], ""),
    ("Text", "public.text", "public.data", &[], ""),
    ("PlainText", "public.plain-text", "public.text", &["txt"], "text/plain"),
    ("UTF8PlainText", "public.utf8-plain-text", "public.plain-text", &[], ""),
    (
        "CommaSeparatedText",
        "public.comma-separated-values-text",
        "public.text",
        &["csv"],
        "text/csv",
    ),
    ("HTML", "public.html", "public.text", &["html", "htm"], "text/html"),
    ("XML", "public.xml", "public.text", &["xml"], "application/xml"),
    ("JSON", "public.json", "public.text", &["json"], "application/json"),
    ("RTF", "public.rtf", "public.text", &["rtf"], "text/rtf"),
    ("PDF", "com.adobe.pdf", "public.data", &["pdf"], "application/pdf"),
    ("ZIP", "public.zip-archive", "public.data", &["zip"], "application/zip"),
    ("Image", "public.image", "public.data", &[], ""),
    ("JPEG", "public.jpeg", "public.image", &["jpeg", "jpg"], "image/jpeg"),
    ("PNG", "public.png", "public.image", &["png"], "image/png"),
    ("GIF", "com.compuserve.gif", "public.image", &["gif"], "image/gif"),
    ("TIFF", "public.tiff", "public.image", &["tiff", "tif"], "image/tiff"),
    ("HEIC", "public.heic", "public.image", &["heic"], "image/heic"),
    ("WebP", "org.webmproject.webp", "public.image", &["webp"], "image/webp"),
    ("Movie", "public.movie", "public.data", &[], ""),
    ("Video", "public.video", "public.movie", &[], ""),
    ("QuickTimeMovie", "com.apple.quicktime-movie", "public.movie", &["mov"], "video/quicktime"),
    ("MPEG4Movie", "public.mpeg-4", "public.movie", &["mp4"], "video/mp4"),
    ("Audio", "public.audio", "public.data", &[], ""),
    ("MP3", "public.mp3", "public.audio", &["mp3"], "audio/mpeg"),
    ("MPEG4Audio", "com.apple.m4a-audio", "public.audio", &["m4a"], "audio/x-m4a"),
    ("WAV", "com.microsoft.waveform-audio", "public.audio", &["wav"], "audio/vnd.wave"),
];
const MIME_TYPE: &str = "public.mime-type";

/// Declares the `UTType` constant of each kind, by its place.
macro_rules! constants {
    ($library:ident: $($place:literal)*) => {$(
        $library.object_constant(format!("UTType{}", KINDS[$place].0).leak(), |rt| Ok(make(rt, KINDS[$place].1)));
    )*};
}

pub(super) fn define(library: &mut Library) {
    for (name, identifier, ..) in KINDS {
        library.string_constant(format!("kUTType{name}").leak(), identifier);
    }
    constants!(library: 0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25 26 27 28 29 30);
    library.string_constant("kUTTagClassMIMEType", MIME_TYPE);
    library.string_constant("kUTTagClassFilenameExtension", "public.filename-extension");
    library.function("UTTypeCreatePreferredIdentifierForTag", |_, (_, tag): (Id, String)| {
        Ok(identifier_for(&tag))
    });
    library
        .function("UTTypeCopyPreferredTagWithClass", |_, (identifier, class): (String, String)| {
            Ok(tag_of(&identifier, class == MIME_TYPE))
        });
    library.function("UTTypeConformsTo", |_, (identifier, other): (String, String)| {
        Ok(conforms(&identifier, &other))
    });
    library.function("UTTypeEqual", |_, (one, other): (String, String)| Ok(one == other));

    let class = library.class("UTType", "NSObject");
    class.stored_strings(&["identifier"]);
    class.class_methods(
        &[
            "typeWithIdentifier:",
            "exportedTypeWithIdentifier:",
            "importedTypeWithIdentifier:",
            "exportedTypeWithIdentifier:conformingToType:",
            "importedTypeWithIdentifier:conformingToType:",
        ],
        |rt, _, identifier: String| Ok(make(rt, &identifier)),
    );
    class.class_methods(
        &[
            "typeWithFilenameExtension:",
            "typeWithMIMEType:",
            "typeWithFilenameExtension:conformingToType:",
            "typeWithMIMEType:conformingToType:",
        ],
        |rt, _, tag: String| Ok(make(rt, &identifier_for(&tag))),
    );
    class.method("preferredMIMEType", |rt, this, ()| Ok(tag_of(&identifier(rt, this), true)));
    class.method("preferredFilenameExtension", |rt, this, ()| {
        Ok(tag_of(&identifier(rt, this), false))
    });
    class.method("conformsToType:", |rt, this, other: Id| {
        Ok(conforms(&identifier(rt, this), &identifier(rt, other)))
    });
    class.method("isEqual:", |rt, this, other: Id| {
        Ok(identifier(rt, this) == identifier(rt, other))
    });
    class.method("hash", |rt, this, ()| -> Result<usize> { Ok(identifier(rt, this).len()) });
}

fn make(rt: &mut Runtime, identifier: &str) -> Id {
    let this = rt.make("UTType");
    rt.store(this, "identifier", identifier.to_owned());
    this
}

fn identifier(rt: &Runtime, this: Id) -> String {
    rt.stored(this, "identifier").unwrap_or_default()
}

fn find(identifier: &str) -> Option<&'static Kind> {
    KINDS.iter().find(|kind| kind.1 == identifier)
}

/// For an extension or a MIME type. One that is not known gets a dynamic identifier.
fn identifier_for(tag: &str) -> String {
    let tag = tag.to_lowercase();
    let known = KINDS.iter().find(|(.., extensions, mime)| {
        !tag.is_empty() && (extensions.contains(&tag.as_str()) || *mime == tag)
    });
    known.map_or(format!("dyn.{tag}"), |kind| kind.1.to_owned())
}

fn tag_of(identifier: &str, wants_mime_type: bool) -> Option<&'static str> {
    let (.., extensions, mime) = find(identifier)?;
    if wants_mime_type {
        Some(*mime).filter(|mime| !mime.is_empty())
    } else {
        extensions.first().copied()
    }
}

fn conforms(identifier: &str, other: &str) -> bool {
    std::iter::successors(Some(identifier), |identifier| Some(find(identifier)?.2))
        .any(|ancestor| ancestor == other)
}
