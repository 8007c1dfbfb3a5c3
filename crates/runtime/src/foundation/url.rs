//! `NSURL`, which keeps its text as given and splits it as RFC 3986 does.

use percent_encoding::{AsciiSet, CONTROLS, percent_decode_str, utf8_percent_encode};

use super::collection::hash_of;
use crate::objc::{Id, Library, Result, Runtime};
use crate::system::normalize;

/// What no URL may hold.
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
        Ok(text.filter(|text| is_valid(rt, text)).map_or(Id::NIL, |text| rt.new_url(&text)))
    });
    class.initializer(
        "initWithString:relativeToURL:",
        "URLWithString:relativeToURL:",
        |rt, _, (text, base): (Option<String>, Id)| {
            let Some(text) = text.filter(|text| is_valid(rt, text)) else { return Ok(Id::NIL) };
            let joined =
                rt.url(base).and_then(|base| url::Url::parse(&base).ok()?.join(&text).ok());
            let Some(joined) = joined else { return Ok(rt.new_url(&text)) };
            let url = rt.new_url(joined.as_str());
            let text = rt.new_string(&text);
            Ok(rt.store_objects(url, &[("baseURL", base), ("relativeString", text)]))
        },
    );
    class.initializer("initFileURLWithPath:", "fileURLWithPath:", from_path);
    class.initializer(
        "initFileURLWithPath:isDirectory:",
        "fileURLWithPath:isDirectory:",
        |rt, this, (path, is_folder): (Option<String>, bool)| {
            let url = from_path(rt, this, path)?;
            rt.state::<Url>(url).mark_as_folder(is_folder);
            Ok(url)
        },
    );
    class.initializer(
        "initFileURLWithPath:relativeToURL:",
        "fileURLWithPath:relativeToURL:",
        |rt, _, (path, base): (String, Id)| {
            let base = rt
                .url(base)
                .filter(|_| !path.starts_with('/'))
                .map_or(String::new(), |base| Url::parse(&base).path);
            let folder = percent_decode_str(base.trim_end_matches(|c| c != '/'))
                .decode_utf8_lossy()
                .into_owned();
            Ok(rt.new_file_url(&(folder + &path)))
        },
    );
    class.class_method("fileURLWithPathComponents:", |rt, _, parts: Vec<String>| {
        Ok(rt.new_file_url(&parts.join("/")))
    });
    class.methods(&["absoluteString", "description"], |rt, this, ()| Ok(rt.url(this)));
    class.method("relativeString", |rt, this, ()| {
        Ok(rt.string(rt.stored_object(this, "relativeString")).or(rt.url(this)))
    });
    class.method("baseURL", |rt, this, ()| Ok(rt.stored_object(this, "baseURL")));
    class.method("hasDirectoryPath", |rt, this, ()| Ok(rt.state::<Url>(this).path.ends_with('/')));
    class.method("user", |rt, this, ()| Ok(rt.state::<Url>(this).user_and_password().0));
    class.method("password", |rt, this, ()| Ok(rt.state::<Url>(this).user_and_password().1));
    class.methods(&["standardizedURL", "URLByStandardizingPath"], |rt, this, ()| {
        let mut url = rt.state::<Url>(this).clone();
        if url.path.starts_with('/') {
            let is_folder = url.path.ends_with('/');
            url.path = normalize(&url.path);
            url.mark_as_folder(is_folder);
        }
        Ok(rt.make_with("NSURL", url))
    });
    class.method("URLByResolvingSymlinksInPath", |rt, this, ()| {
        let Some(path) = rt.file_path(this) else { return Ok(this) };
        Ok(rt.new_file_url(&rt.real_path(&path)))
    });
    class.methods(&["absoluteURL", "filePathURL", "copyWithZone:"], |_, this, ()| Ok(this));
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
        |rt, this, (part, is_folder): (String, bool)| {
            let mut url = rt.state::<Url>(this).clone();
            url.path = format!(
                "{}/{}",
                url.path.trim_end_matches('/'),
                escaped_path(part.trim_start_matches('/'))
            );
            if rt.current_selector().ends_with("isDirectory:") {
                url.mark_as_folder(is_folder);
            }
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
            let mut url = rt.state::<Url>(this).clone();
            let selector = rt.current_selector().replacen("URL", "string", 1);
            let path = rt.new_string(&url.path);
            url.path = rt.send(path, &selector, argument)?;
            if selector.ends_with("Component") && !url.path.is_empty() {
                url.mark_as_folder(true);
            }
            Ok(rt.make_with("NSURL", url))
        },
    );
    class.method("isEqual:", |rt, this, other: Id| Ok(rt.url(this) == rt.url(other)));
    class.method("hash", |rt, this, ()| Ok(hash_of(&rt.url(this))));
    class.ignore(&["parameterString", "isFileReferenceURL"]);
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

    pub fn user_and_password(&self) -> (Option<String>, Option<String>) {
        let login = self
            .authority
            .as_deref()
            .and_then(|authority| authority.rsplit_once('@'))
            .map(|halves| halves.0);
        let mut parts = login.into_iter().flat_map(|login| login.splitn(2, ':')).map(str::to_owned);
        (parts.next(), parts.next())
    }

    fn mark_as_folder(&mut self, is_folder: bool) {
        self.path.truncate(self.path.trim_end_matches('/').len());
        if is_folder || self.path.is_empty() {
            self.path.push('/');
        }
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

/// The major version of the SDK that the app was built with, if its Info.plist says.
pub(super) fn sdk_of(rt: &Runtime) -> Option<u32> {
    let bundle = rt.bundle();
    bundle.info().values.get("DTPlatformVersion")?.as_string()?.split('.').next()?.parse().ok()
}

/// A bad host or port makes no URL. Nor does any illegal character, in an app built before iOS 17.
pub(super) fn is_valid(rt: &Runtime, text: &str) -> bool {
    let is_plain = |part: &str| utf8_percent_encode(part, ILLEGAL).eq([part]) || part.is_empty();
    let authority = text
        .split_once("://")
        .filter(|(scheme, _)| !scheme.contains(['/', '?', '#']))
        .and_then(|(_, rest)| rest.split(['/', '?', '#']).next());
    let place = authority.and_then(|authority| authority.rsplit(['@', ']']).next()).unwrap_or("");
    let (host, port) = place.split_once(':').unwrap_or((place, ""));
    is_plain(&host.replace(|c: char| !c.is_ascii(), ""))
        && port.bytes().all(|byte| byte.is_ascii_digit())
        && (sdk_of(rt).is_none_or(|sdk| sdk >= 17) || is_plain(text))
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
