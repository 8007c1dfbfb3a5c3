//! `NSURLRequest` and `NSHTTPURLResponse`.

use crate::objc::{Id, Library, Result, Runtime, Strong};

/// A request or a response.
#[derive(Clone, Default)]
pub(super) struct Message {
    pub url: Strong,
    pub headers: Vec<(String, String)>,
    pub method: Option<String>,
    pub body: Strong,
    pub status: i64,
    pub length: i64,
}

pub(super) fn define(library: &mut Library) {
    let class = library.class("NSURLRequest", "NSObject");
    class.initializer("initWithURL:", "requestWithURL:", with_url);
    class.initializer(
        "initWithURL:cachePolicy:timeoutInterval:",
        "requestWithURL:cachePolicy:timeoutInterval:",
        with_url,
    );
    class.property("URL", |it: &mut Message| &mut it.url);
    class.property("HTTPBody", |it: &mut Message| &mut it.body);
    class.property("HTTPMethod", |it: &mut Message| &mut it.method);
    class.method("HTTPMethod", |rt, this, ()| Ok(rt.state::<Message>(this).method()));
    class.stored("timeoutInterval", 60.0);
    class.stored("cachePolicy", 0_u64);
    class.stored("networkServiceType", 0_u64);
    class.stored("HTTPShouldHandleCookies", true);
    class.stored("HTTPShouldUsePipelining", false);
    class.stored("allowsCellularAccess", true);
    class.method("valueForHTTPHeaderField:", header);
    class.method("allHTTPHeaderFields", headers);
    class.method("copyWithZone:", |rt, this, ()| Ok(copy(rt, this, "NSURLRequest")));
    class.method("mutableCopyWithZone:", |rt, this, ()| Ok(copy(rt, this, "NSMutableURLRequest")));

    let class = library.class("NSMutableURLRequest", "NSURLRequest");
    class.method(
        "setValue:forHTTPHeaderField:",
        |rt, this, (value, name): (Option<String>, String)| {
            rt.state::<Message>(this).set_header(name, value);
            Ok(())
        },
    );
    class.method("addValue:forHTTPHeaderField:", |rt, this, (value, name): (String, String)| {
        let joined =
            header(rt, this, name.clone())?.map_or(value.clone(), |old| format!("{old},{value}"));
        rt.state::<Message>(this).set_header(name, Some(joined));
        Ok(())
    });
    class.method("setAllHTTPHeaderFields:", |rt, this, fields: Id| {
        for (name, value) in rt.dictionary(fields)? {
            let (name, value) = (rt.string(name).unwrap_or_default(), rt.string(value));
            rt.state::<Message>(this).set_header(name, value);
        }
        Ok(())
    });

    let class = library.class("NSURLResponse", "NSObject");
    class.getter("URL", |it: &mut Message| &mut it.url);
    class.getter("expectedContentLength", |it: &mut Message| &mut it.length);
    class.method("MIMEType", |rt, this, ()| {
        let kind = header(rt, this, "Content-Type".into())?.unwrap_or("text/plain".into());
        Ok(kind.split(';').next().unwrap_or_default().trim().to_owned())
    });
    class.method("textEncodingName", |_, _, ()| Ok(Id::NIL));
    let class = library.class("NSHTTPURLResponse", "NSURLResponse");
    class.getter("statusCode", |it: &mut Message| &mut it.status);
    class.method("allHeaderFields", headers);
    class.method("valueForHTTPHeaderField:", header);
}

impl Message {
    pub fn method(&self) -> String {
        self.method.clone().unwrap_or("GET".into())
    }

    fn set_header(&mut self, name: String, value: Option<String>) {
        self.headers.retain(|(old, _)| !old.eq_ignore_ascii_case(&name));
        self.headers.extend(value.map(|value| (name, value)));
    }
}

fn with_url(rt: &mut Runtime, this: Id, url: Strong) -> Result<Id> {
    rt.state::<Message>(this).url = url;
    Ok(this)
}

fn copy(rt: &mut Runtime, this: Id, class: &str) -> Id {
    let message = rt.state::<Message>(this).clone();
    rt.make_with(class, message)
}

fn header(rt: &mut Runtime, this: Id, name: String) -> Result<Option<String>> {
    let mut headers = rt.state::<Message>(this).headers.iter();
    Ok(headers.find(|(it, _)| it.eq_ignore_ascii_case(&name)).map(|(_, value)| value.clone()))
}

fn headers(rt: &mut Runtime, this: Id, (): ()) -> Result<Id> {
    let headers = rt.state::<Message>(this).headers.clone();
    let entries: Vec<_> =
        headers.iter().map(|(name, value)| (&name[..], rt.new_string(value))).collect();
    Ok(rt.new_dictionary(&entries))
}
