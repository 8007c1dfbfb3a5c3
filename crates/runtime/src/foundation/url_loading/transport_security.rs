//! App Transport Security, by which iOS refuses plain HTTP unless Info.plist makes an exception.

use std::net::IpAddr;

use plist::{Dictionary, Value};

use crate::foundation::url::{Url, sdk_of};
use crate::objc::Runtime;

/// Apps that were built with an earlier SDK are not held to it.
const FIRST_SDK: u32 = 9;
/// Where one of these is present, iOS ignores `NSAllowsArbitraryLoads`.
const NARROWER_KEYS: [&str; 3] = [
    "NSAllowsArbitraryLoadsInWebContent",
    "NSAllowsArbitraryLoadsForMedia",
    "NSAllowsLocalNetworking",
];
const DOMAIN_KEYS: [&str; 3] = [
    "NSExceptionAllowsInsecureHTTPLoads",
    "NSTemporaryExceptionAllowsInsecureHTTPLoads",
    "NSThirdPartyExceptionAllowsInsecureHTTPLoads",
];

/// Whether a request to an address that has no TLS is sent.
pub(super) fn allows_plain_http(rt: &mut Runtime, url: &str, is_web_content: bool) -> bool {
    let is_excepted = has_exception(rt, url, is_web_content);
    // iOS uses TLS anyway for the sites on its HSTS list, which are many of those that people browse.
    if !is_excepted && is_web_content {
        rt.note_gap("a page over plain HTTP, which App Transport Security may refuse");
    }
    is_excepted || is_web_content
}

fn has_exception(rt: &Runtime, url: &str, is_web_content: bool) -> bool {
    let bundle = rt.bundle();
    let info = &bundle.info().values;
    let host = Url::parse(url).host_and_port().0.unwrap_or_default().to_lowercase();
    // What iOS does with local hosts has changed from version to version, so they are let through.
    let is_local =
        !host.contains('.') || host.ends_with(".local") || host.parse::<IpAddr>().is_ok();
    if is_local || sdk_of(rt).is_none_or(|sdk| sdk < FIRST_SDK) {
        return true;
    }
    let Some(settings) = info.get("NSAppTransportSecurity").and_then(Value::as_dictionary) else {
        return false;
    };
    let domains = settings.get("NSExceptionDomains").and_then(Value::as_dictionary);
    let exceptions = domains.into_iter().flatten().filter_map(|(domain, exception)| {
        let exception = exception.as_dictionary()?;
        let prefix = host.strip_suffix(&domain.to_lowercase())?;
        let covers = prefix.is_empty()
            || (prefix.ends_with('.') && is_set(exception, "NSIncludesSubdomains"));
        covers.then_some((domain.len(), exception))
    });
    if let Some((_, exception)) = exceptions.max_by_key(|(length, _)| *length) {
        return DOMAIN_KEYS.iter().any(|key| is_set(exception, key));
    }
    let is_narrowed = NARROWER_KEYS.iter().any(|key| settings.contains_key(key));
    (is_web_content && is_set(settings, NARROWER_KEYS[0]))
        || (!is_narrowed && is_set(settings, "NSAllowsArbitraryLoads"))
}

fn is_set(settings: &Dictionary, key: &str) -> bool {
    match settings.get(key) {
        Some(Value::String(text)) => ["yes", "true", "1"].contains(&text.to_lowercase().as_str()),
        Some(value) => value.as_boolean().unwrap_or(value.as_signed_integer() == Some(1)),
        None => false,
    }
}
