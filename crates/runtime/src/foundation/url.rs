//! `NSURL`, which keeps its text as given and splits it as RFC 3986 does.

use percent_encoding::{AsciiSet, CONTROLS, percent_decode_str, utf8_percent_encode};

use super::collection::hash_of;
use crate::objc::{Id, Library, Result, Runtime};

/// What no URL may hold. Since iOS 17 these are escaped, not refused.
const ILLEGAL: &AsciiSet = &CONTROLS
    .add(b' ')
    .add(b'"')
    .add(b'<')
    .add(b'>')
    .add(b'\\')
    .add(b'^')
    .add(b'`')
    .add(b'{')
    .add(b'|')
    .add(b'}');
const ILLEGAL_IN_PATHS: &AsciiSet = &ILLEGAL.add(b'%').add(b'?').add(b'#');

#[derive(Clone, Default)]
pub(super) struct Url {
    pub scheme: Option<String>,
    pub authority: Option<String>,
    pub path: String,
    pub query: Option<String>,
    pub fragment: Option<String>,
}

pub(super) fn define(library: &mut Library) {
    let class = library.class("NSURL", "NSObject");
    class.initializer("initWithString:", "URLWithString:", |rt, _, text: Option<String>| {
        Ok(text.map_or(Id::NIL, |text| rt.new_url(&text)))
    });
    class.initializer(
        "initWithString:relativeToURL:",
        "URLWithString:relativeToURL:",
        |rt, _, (text, base): (Option<String>, Id)| {
            let Some(text) = text else { return Ok(Id::NIL) };
            let joined =
                rt.url(base).and_then(|base| url::Url::parse(&base).ok()?.join(&text).ok());
            Ok(rt.new_url(joined.as_ref().map_or(&text, |joined| joined.as_str())))
        },
    );
    class.initializer("initFileURLWithPath:", "fileURLWithPath:", from_path);
    class.initializer(
        "initFileURLWithPath:isDirectory:",
        "fileURLWithPath:isDirectory:",
        from_path,
    );
    class.methods(&["absoluteString", "relativeString", "description"], |rt, this, ()| {
        Ok(rt.url(this))
    });
    class.methods(
        &[
            "absoluteURL",
            "standardizedURL",
            "URLByStandardizingPath",
            "URLByResolvingSymlinksInPath",
            "copyWithZone:",
        ],
        |_, this, ()| Ok(this),
    );
    class.getter("scheme", |url: &mut Url| &mut url.scheme);
    class.getter("query", |url: &mut Url| &mut url.query);
    class.getter("fragment", |url: &mut Url| &mut url.fragment);
    class.method("host", |rt, this, ()| Ok(rt.state::<Url>(this).host_and_port().0));
    class.method("port", |rt, this, ()| {
        Ok(rt.state::<Url>(this).host_and_port().1.map_or(Id::NIL, |port| rt.new_number(port)))
    });
    class.methods(&["path", "relativePath"], |rt, this, ()| Ok(rt.state::<Url>(this).plain_path()));
    class.method("fileSystemRepresentation", |rt, this, ()| {
        let path = rt.state::<Url>(this).plain_path();
        rt.buffer(this, path.as_bytes())
    });
    class.method("isFileURL", |rt, this, ()| Ok(rt.file_path(this).is_some()));
    class.method("resourceSpecifier", |rt, this, ()| {
        Ok(Url { scheme: None, ..rt.state::<Url>(this).clone() }.to_string())
    });
    class.methods(&["lastPathComponent", "pathExtension", "pathComponents"], |rt, this, ()| {
        let path = rt.get(this, "path")?;
        rt.get(path, rt.current_selector())
    });
    class.methods(
        &["URLByAppendingPathComponent:", "URLByAppendingPathComponent:isDirectory:"],
        |rt, this, part: String| {
            let mut url = rt.state::<Url>(this).clone();
            url.path = format!(
                "{}/{}",
                url.path.trim_end_matches('/'),
                escaped_path(part.trim_start_matches('/'))
            );
            Ok(rt.make_with("NSURL", url))
        },
    );
    class.methods(
        &[
            "URLByAppendingPathExtension:",
            "URLByDeletingLastPathComponent",
            "URLByDeletingPathExtension",
        ],
        |rt, this, argument: Id| {
            let (mut url, selector) =
                (rt.state::<Url>(this).clone(), rt.current_selector().replacen("URL", "string", 1));
            let path = rt.new_string(&url.path);
            url.path = rt.send(path, &selector, argument)?;
            Ok(rt.make_with("NSURL", url))
        },
    );
    class.method("isEqual:", |rt, this, other: Id| Ok(rt.url(this) == rt.url(other)));
    class.method("hash", |rt, this, ()| Ok(hash_of(&rt.url(this))));
    class.ignore(&["baseURL"]);
    class.method("setResourceValue:forKey:error:", |_, _, ()| Ok(true));
}

impl Runtime {
    pub fn new_url(&mut self, text: &str) -> Id {
        self.make_with("NSURL", Url::parse(text))
    }

    pub fn new_file_url(&mut self, path: &str) -> Id {
        let slash = if self.is_folder(path) && !path.ends_with('/') { "/" } else { "" };
        self.new_url(&format!("file:///{}{slash}", escaped_path(path.trim_start_matches('/'))))
    }

    pub fn url(&self, object: Id) -> Option<String> {
        self.peek::<Url>(object).map(Url::to_string)
    }

    /// The path in a string, or in a file URL.
    pub fn file_path(&self, object: Id) -> Option<String> {
        let url = self.peek::<Url>(object).filter(|url| url.scheme.as_deref() == Some("file"));
        url.map(Url::plain_path).or_else(|| self.string(object))
    }
}

impl Url {
    pub fn parse(text: &str) -> Self {
        let text = utf8_percent_encode(text, ILLEGAL).to_string();
        let (rest, fragment) =
            text.split_once('#').map_or((&*text, None), |(rest, part)| (rest, Some(part.into())));
        let (rest, query) =
            rest.split_once('?').map_or((rest, None), |(rest, part)| (rest, Some(part.into())));
        let scheme =
            rest.split_once(':').filter(|(scheme, _)| !scheme.is_empty() && !scheme.contains('/'));
        let (scheme, rest) =
            scheme.map_or((None, rest), |(scheme, rest)| (Some(scheme.into()), rest));
        let authority =
            rest.strip_prefix("//").map(|rest| rest.split_at(rest.find('/').unwrap_or(rest.len())));
        let (authority, path) =
            authority.map_or((None, rest), |(authority, path)| (Some(authority.into()), path));
        Self { scheme, authority, path: path.into(), query, fragment }
    }

    pub fn host_and_port(&self) -> (Option<String>, Option<u16>) {
        let place = self
            .authority
            .as_deref()
            .and_then(|authority| authority.rsplit('@').next())
            .unwrap_or("");
        let split =
            place.rsplit_once(':').and_then(|(host, port)| Some((host, Some(port.parse().ok()?))));
        let (host, port) = split.unwrap_or((place, None));
        ((!host.is_empty()).then(|| host.to_owned()), port)
    }

    fn plain_path(&self) -> String {
        let path =
            self.path.strip_suffix('/').filter(|path| !path.is_empty()).unwrap_or(&self.path);
        percent_decode_str(path).decode_utf8_lossy().into_owned()
    }
}

impl std::fmt::Display for Url {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        let path = Some(self.path.clone());
        let parts = [
            ("", &self.scheme, ":"),
            ("//", &self.authority, ""),
            ("", &path, ""),
            ("?", &self.query, ""),
            ("#", &self.fragment, ""),
        ];
        parts.into_iter().try_for_each(|(before, part, after)| {
            part.as_ref().map_or(Ok(()), |part| write!(formatter, "{before}{part}{after}"))
        })
    }
}

fn escaped_path(path: &str) -> String {
    utf8_percent_encode(path, ILLEGAL_IN_PATHS).to_string()
}

fn from_path(rt: &mut Runtime, _: Id, path: Option<String>) -> Result<Id> {
    match path {
        Some(path) => Ok(rt.new_file_url(&path)),
        None => Err(rt.raise(
            "NSInvalidArgumentException",
            "*** -[NSURL initFileURLWithPath:]: nil string parameter",
        )),
    }
}
