//! An `NSString` as a path, and as part of a URL.

use percent_encoding::{percent_decode_str, percent_encode_byte};

use super::string_access::text;
use crate::objc::{Id, Library, Result, Runtime};
use crate::system::{HOME_PATH, normalize};

pub(super) fn define(library: &mut Library) {
    let class = library.extend("NSString");
    class.method("lastPathComponent", |rt, this, ()| Ok(split(&text(rt, this)).1.to_owned()));
    class.method("stringByDeletingLastPathComponent", |rt, this, ()| {
        Ok(split(&text(rt, this)).0.to_owned())
    });
    class.method("pathExtension", |rt, this, ()| {
        Ok(extension(&text(rt, this)).unwrap_or_default().to_owned())
    });
    class.method("stringByDeletingPathExtension", |rt, this, ()| {
        let path = text(rt, this);
        let path = trimmed(&path);
        Ok(path[..path.len() - extension(path).map_or(0, |ending| ending.len() + 1)].to_owned())
    });
    class.method("stringByAppendingPathComponent:", |rt, this, name: String| {
        Ok(joined(&[text(rt, this), name]))
    });
    class.method("stringByAppendingPathExtension:", |rt, this, extension: String| {
        Ok(format!("{}.{extension}", trimmed(&text(rt, this))))
    });
    class.class_method("pathWithComponents:", |rt, _, parts: Vec<Id>| {
        Ok(joined(&parts.iter().map(|part| text(rt, *part)).collect::<Vec<_>>()))
    });
    class.method("pathComponents", |rt, this, ()| {
        let path = text(rt, this);
        let parts = path
            .starts_with('/')
            .then_some("/")
            .into_iter()
            .chain(path.split('/').filter(|part| !part.is_empty()));
        Ok(parts.map(|part| rt.new_string(part)).collect::<Vec<_>>())
    });
    class.method("isAbsolutePath", |rt, this, ()| Ok(text(rt, this).starts_with(['/', '~'])));
    class.method("stringByExpandingTildeInPath", |rt, this, ()| {
        let path = text(rt, this);
        let rest = path.strip_prefix('~').filter(|rest| rest.is_empty() || rest.starts_with('/'));
        Ok(rest.map_or(path.clone(), |rest| format!("{HOME_PATH}{rest}")))
    });
    class.method("stringByAbbreviatingWithTildeInPath", |rt, this, ()| {
        let path = text(rt, this);
        Ok(path.strip_prefix(HOME_PATH).map_or(path.clone(), |rest| format!("~{rest}")))
    });
    class.method("stringByStandardizingPath", |rt, this, ()| {
        let path = text(rt, this);
        Ok(if path.starts_with('/') { normalize(&path) } else { path })
    });
    class.method("stringByResolvingSymlinksInPath", |rt, this, ()| {
        let path = text(rt, this);
        Ok(if path.starts_with('/') { rt.real_path(&path) } else { path })
    });

    class.method("stringByAddingPercentEncodingWithAllowedCharacters:", escaped);
    class.method("stringByAddingPercentEscapesUsingEncoding:", |rt, this, ()| {
        let allowed = rt.send_class("NSCharacterSet", "URLFragmentAllowedCharacterSet", ())?;
        escaped(rt, this, allowed)
    });
    class.methods(
        &["stringByRemovingPercentEncoding", "stringByReplacingPercentEscapesUsingEncoding:"],
        |rt, this, ()| Ok(percent_decode_str(&text(rt, this)).decode_utf8().ok().map(String::from)),
    );
}

fn trimmed(path: &str) -> &str {
    let trimmed = path.trim_end_matches('/');
    if trimmed.is_empty() { &path[..path.len().min(1)] } else { trimmed }
}

/// The folder and the name.
fn split(path: &str) -> (&str, &str) {
    match trimmed(path).rsplit_once('/') {
        Some(("", "")) => ("/", "/"),
        Some(("", name)) => ("/", name),
        Some(parts) => parts,
        None => ("", trimmed(path)),
    }
}

fn extension(path: &str) -> Option<&str> {
    split(path).1.rsplit_once('.').filter(|(stem, _)| !stem.is_empty()).map(|(_, ending)| ending)
}

fn joined(parts: &[String]) -> String {
    let root =
        if parts.iter().find(|part| !part.is_empty()).is_some_and(|part| part.starts_with('/')) {
            "/"
        } else {
            ""
        };
    let names: Vec<_> =
        parts.iter().flat_map(|part| part.split('/')).filter(|piece| !piece.is_empty()).collect();
    format!("{root}{}", names.join("/"))
}

fn escaped(rt: &mut Runtime, this: Id, allowed: Id) -> Result<String> {
    let mut escaped = String::new();
    for byte in text(rt, this).bytes() {
        if byte.is_ascii() && rt.send(allowed, "characterIsMember:", u16::from(byte))? {
            escaped.push(byte.into());
        } else {
            escaped.push_str(percent_encode_byte(byte));
        }
    }
    Ok(escaped)
}
