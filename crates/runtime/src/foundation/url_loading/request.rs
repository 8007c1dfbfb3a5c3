//! `NSURLRequest` and `NSMutableURLRequest`.

use crate::objc::{Id, Library, Result, Runtime, Strong};

/// What an archive keeps of a request.
const CODED: [&str; 4] = ["URL", "HTTPMethod", "HTTPBody", "allHTTPHeaderFields"];

/// A request or a response.
#[derive(Clone, Default)]
pub(super) struct Message {
    pub url: Strong,
    pub headers: Vec<(String, String)>,
    pub method: Option<String>,
    pub body: Strong,
    pub body_stream: Strong,
    /// What `NSURLProtocol`s have attached to a request.
    pub properties: Vec<(String, Strong)>,
    pub status: i64,
    pub length: i64,
}

pub(super) fn define(library: &mut Library) {
    let class = library.class("NSURLRequest", "NSObject");
    class.initializer("initWithURL:", "requestWithURL:", |rt, this, url: Strong| {
        rt.state::<Message>(this).url = url;
        Ok(this)
    });
    class.initializer(
        "initWithURL:cachePolicy:timeoutInterval:",
        "requestWithURL:cachePolicy:timeoutInterval:",
        |rt, this, (url, policy, timeout): (Strong, u64, f64)| {
            rt.state::<Message>(this).url = url;
            rt.store(this, "cachePolicy", policy);
            rt.store(this, "timeoutInterval", timeout);
            Ok(this)
        },
    );
    class.property("URL", |request: &mut Message| &mut request.url);
    class.property("HTTPBody", |request: &mut Message| &mut request.body);
    class.property("HTTPBodyStream", |request: &mut Message| &mut request.body_stream);
    class.method("setHTTPMethod:", |rt, this, method: Option<String>| {
        /// Any other is sent in the case that it was given in.
        const CAPITALIZED: [&str; 6] = ["GET", "HEAD", "POST", "PUT", "DELETE", "CONNECT"];
        let fits =
            |known: &&str| method.as_ref().is_some_and(|given| given.eq_ignore_ascii_case(known));
        let known = CAPITALIZED.into_iter().find(fits).map(String::from);
        rt.state::<Message>(this).method = known.or(method);
        Ok(())
    });
    class.method("HTTPMethod", |rt, this, ()| Ok(rt.state::<Message>(this).method()));
    class.stored("timeoutInterval", 60.0);
    class.stored_object("mainDocumentURL");
    for name in ["cachePolicy", "networkServiceType", "attribution"] {
        class.stored(name, 0_u64);
    }
    for name in [
        "HTTPShouldHandleCookies",
        "allowsCellularAccess",
        "allowsExpensiveNetworkAccess",
        "allowsConstrainedNetworkAccess",
    ] {
        class.stored(name, true);
    }
    for name in ["HTTPShouldUsePipelining", "assumesHTTP3Capable", "requiresDNSSECValidation"] {
        class.stored(name, false);
    }
    class.method("valueForHTTPHeaderField:", header);
    class.method("allHTTPHeaderFields", headers);
    class.class_method("supportsSecureCoding", |_, _, ()| Ok(true));
    class.method("encodeWithCoder:", |rt, this, coder: Id| {
        CODED.iter().try_for_each(|key| {
            rt.get(this, key)
                .and_then(|value| rt.tell(coder, "encodeObject:forKey:", (value, *key)))
        })
    });
    class.method("initWithCoder:", |rt, this, coder: Id| {
        let [url, method, body, fields] =
            CODED.map(|key| rt.send::<Id>(coder, "decodeObjectForKey:", key));
        let url = rt.strong(url?);
        let method = rt.string(method?);
        let body = rt.strong(body?);
        *rt.state(this) = Message { url, method, body, ..Message::default() };
        set_headers(rt, this, fields?).map(|()| this)
    });
    class.method("copyWithZone:", |rt, this, ()| Ok(copy(rt, this, "NSURLRequest")));
    class.method("mutableCopyWithZone:", |rt, this, ()| Ok(copy(rt, this, "NSMutableURLRequest")));
    class.method("isEqual:", |rt, this, other: Id| Ok(contents(rt, this) == contents(rt, other)));
    class.method("hash", |rt, this, ()| {
        Ok(crate::foundation::collection::hash_of(&contents(rt, this)))
    });
    class.method("description", |rt, this, ()| {
        let url = rt.state::<Message>(this).url.id();
        Ok(format!("<NSURLRequest> {{ URL: {} }}", rt.describe(url)?))
    });

    let class = library.class("NSMutableURLRequest", "NSURLRequest");
    class.method(
        "setValue:forHTTPHeaderField:",
        |rt, this, (value, name): (Option<String>, String)| {
            rt.state::<Message>(this).set_header(name, value);
            Ok(())
        },
    );
    class.method("addValue:forHTTPHeaderField:", |rt, this, (value, name): (String, String)| {
        let request = rt.state::<Message>(this);
        let joined = request.header(&name).map_or(value.clone(), |old| format!("{old},{value}"));
        request.set_header(name, Some(joined));
        Ok(())
    });
    class.method("setAllHTTPHeaderFields:", set_headers);
}

impl Message {
    pub fn method(&self) -> String {
        self.method.clone().unwrap_or("GET".into())
    }

    pub fn header(&self, name: &str) -> Option<String> {
        self.headers
            .iter()
            .find(|(other, _)| other.eq_ignore_ascii_case(name))
            .map(|(_, value)| value.clone())
    }

    pub fn set_header(&mut self, name: String, value: Option<String>) {
        // A field keeps the spelling that it was first given.
        let old = self.headers.iter().position(|(old, _)| old.eq_ignore_ascii_case(&name));
        let name = old.map_or(name, |index| self.headers.remove(index).0);
        self.headers.extend(value.map(|value| (name, value)));
    }
}

/// `original` is a request, or just its URL.
pub(super) fn copy(rt: &mut Runtime, original: Id, class: &str) -> Id {
    let message = match rt.is_kind_of(original, "NSURLRequest") {
        true => rt.state::<Message>(original).clone(),
        false => Message { url: rt.strong(original), ..Message::default() },
    };
    let copy = rt.copy_stored(original, class);
    *rt.state(copy) = message;
    copy
}

pub(super) fn url_of(rt: &mut Runtime, message: Id) -> Id {
    rt.state::<Message>(message).url.id()
}

pub(super) fn header(rt: &mut Runtime, this: Id, name: String) -> Result<Option<String>> {
    rt.note_read(this);
    Ok(rt.state::<Message>(this).header(&name))
}

pub(super) fn headers(rt: &mut Runtime, this: Id, (): ()) -> Result<Id> {
    rt.note_read(this);
    let headers = rt.state::<Message>(this).headers.clone();
    let entries: Vec<_> =
        headers.iter().map(|(name, value)| (&name[..], rt.new_string(value))).collect();
    Ok(rt.new_dictionary(&entries))
}

pub(super) fn set_headers(rt: &mut Runtime, this: Id, fields: Id) -> Result<()> {
    for (name, value) in rt.dictionary(fields)? {
        let name = rt.string(name).unwrap_or_default();
        let value = rt.describe(value)?;
        rt.state::<Message>(this).set_header(name, Some(value));
    }
    Ok(())
}

/// What makes two requests equal.
fn contents(rt: &Runtime, request: Id) -> Option<impl Eq + std::hash::Hash> {
    let request = rt.peek::<Message>(request)?;
    Some((rt.url(request.url.id()), request.method(), request.headers.clone()))
}
