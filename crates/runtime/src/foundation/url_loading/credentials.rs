//! `NSURLCredential`, its storage, protection spaces and challenges.

use crate::objc::{Id, Library, Result, Runtime, Strong};

pub(super) const SERVER_TRUST: &str = "NSURLAuthenticationMethodServerTrust";
pub(super) const BASIC: &str = "NSURLAuthenticationMethodHTTPBasic";
const SPACE_PARTS: [&str; 4] = ["host", "protocol", "realm", "authenticationMethod"];

/// Each protection space with one of its credentials, the default last.
#[derive(Default)]
struct Storage(Vec<(Strong, Strong)>);

pub(super) fn define(library: &mut Library) {
    for name in [
        SERVER_TRUST,
        BASIC,
        "NSURLAuthenticationMethodDefault",
        "NSURLAuthenticationMethodHTTPDigest",
        "NSURLAuthenticationMethodHTMLForm",
        "NSURLAuthenticationMethodNTLM",
        "NSURLAuthenticationMethodNegotiate",
        "NSURLAuthenticationMethodClientCertificate",
    ] {
        library.string_constant(name, name);
    }
    library.string_constant("NSURLProtectionSpaceHTTP", "http");
    library.string_constant("NSURLProtectionSpaceHTTPS", "https");

    let class = library.class("NSURLCredential", "NSObject");
    class.initializer(
        "initWithUser:password:persistence:",
        "credentialWithUser:password:persistence:",
        |rt, this, (user, password, persistence): (Id, Id, u64)| {
            rt.store(this, "persistence", persistence);
            Ok(rt.store_objects(this, &[("user", user), ("password", password)]))
        },
    );
    class.initializer("initWithTrust:", "credentialForTrust:", |_, this, ()| Ok(this));
    class.initializer(
        "initWithIdentity:certificates:persistence:",
        "credentialWithIdentity:certificates:persistence:",
        |rt, this, (identity, certificates): (Id, Id)| {
            Ok(rt.store_objects(this, &[("identity", identity), ("certificates", certificates)]))
        },
    );
    class.stored_objects(&["user", "password", "identity", "certificates"]);
    class.stored("persistence", 0_u64);
    class.method("hasPassword", |rt, this, ()| Ok(!rt.stored_object(this, "password").is_nil()));
    class.method("copyWithZone:", |_, this, ()| Ok(this));

    let class = library.class("NSURLProtectionSpace", "NSObject");
    class.method(
        "initWithHost:port:protocol:realm:authenticationMethod:",
        |rt, this, (host, port, protocol, realm, method): (Id, i64, Id, Id, Id)| {
            rt.store(this, "port", port);
            Ok(rt.store_objects(
                this,
                &[
                    ("host", host),
                    ("protocol", protocol),
                    ("realm", realm),
                    ("authenticationMethod", method),
                ],
            ))
        },
    );
    class.stored_objects(&SPACE_PARTS);
    class.stored_objects(&["serverTrust", "proxyType", "distinguishedNames"]);
    class.stored("port", 0_i64);
    class.ignore(&["isProxy"]);
    class.method("receivesCredentialSecurely", |rt, this, ()| {
        Ok(identity(rt, this)[1].as_deref() == Some("https"))
    });
    class.method("isEqual:", |rt, this, other: Id| Ok(identity(rt, this) == identity(rt, other)));
    class.method("hash", |rt, this, ()| {
        Ok(crate::foundation::collection::hash_of(&identity(rt, this)))
    });
    class.method("copyWithZone:", |_, this, ()| Ok(this));

    let class = library.class("NSURLAuthenticationChallenge", "NSObject");
    class.method("initWithProtectionSpace:proposedCredential:previousFailureCount:failureResponse:error:sender:", |rt, this, (space, credential, failures, response, error, sender): (Id, Id, i64, Id, Id, Id)| {
        rt.store(this, "previousFailureCount", failures);
        Ok(rt.store_objects(this, &[("protectionSpace", space), ("proposedCredential", credential), ("failureResponse", response), ("error", error), ("sender", sender)]))
    });
    class.method("initWithAuthenticationChallenge:sender:", |rt, _, (other, sender): (Id, Id)| {
        let copy = rt.copy_stored(other, "NSURLAuthenticationChallenge");
        Ok(rt.store_objects(copy, &[("sender", sender)]))
    });
    class.stored_objects(&[
        "protectionSpace",
        "proposedCredential",
        "failureResponse",
        "error",
        "sender",
    ]);
    class.stored("previousFailureCount", 0_i64);
    define_storage(library);
}

fn define_storage(library: &mut Library) {
    let class = library.class("NSURLCredentialStorage", "NSObject");
    class.class_method("sharedCredentialStorage", |rt, _, ()| shared(rt));
    class.methods(
        &["setCredential:forProtectionSpace:", "setDefaultCredential:forProtectionSpace:"],
        |rt, this, (credential, space): (Strong, Strong)| {
            rt.state::<Storage>(this).0.push((space, credential));
            Ok(())
        },
    );
    class.methods(
        &["removeCredential:forProtectionSpace:", "removeCredential:forProtectionSpace:options:"],
        |rt, this, credential: Strong| {
            rt.state::<Storage>(this).0.retain(|(_, other)| *other != credential);
            Ok(())
        },
    );
    class.method("defaultCredentialForProtectionSpace:", |rt, this, space: Id| {
        Ok(credentials_for(rt, this, space).pop().unwrap_or_default())
    });
    class.method("credentialsForProtectionSpace:", |rt, this, space: Id| {
        Ok(by_user(rt, this, space))
    });
    class.method("allCredentials", |rt, this, ()| {
        let all = rt.new_object("NSMutableDictionary")?;
        for (space, _) in rt.state::<Storage>(this).0.clone() {
            let credentials = by_user(rt, this, space.id());
            rt.tell(all, "setObject:forKey:", (credentials, space))?;
        }
        Ok(all)
    });
}

pub(super) fn shared(rt: &mut Runtime) -> Result<Id> {
    rt.singleton("NSURLCredentialStorage", |rt| Ok(rt.make("NSURLCredentialStorage")))
}

/// `failures` is how many attempts have failed, and the response that said so.
pub(super) fn challenge(
    rt: &mut Runtime,
    url: Id,
    method: &str,
    realm: Option<String>,
    failures: (i64, Id),
) -> Result<Id> {
    let (host, scheme, port): (Id, String, Id) =
        (rt.get(url, "host")?, rt.send(url, "scheme", ())?, rt.get(url, "port")?);
    let port =
        rt.number(port).map_or(if scheme == "http" { 80 } else { 443 }, |port| port.as_i64());
    let space = rt.make("NSURLProtectionSpace");
    rt.send::<Id>(
        space,
        "initWithHost:port:protocol:realm:authenticationMethod:",
        (host, port, scheme, realm, method),
    )?;
    if method == SERVER_TRUST {
        let trust = rt.make("SecTrust");
        rt.store_object(space, "serverTrust", trust);
    }
    let challenge = rt.make_storing(
        "NSURLAuthenticationChallenge",
        &[("protectionSpace", space), ("failureResponse", failures.1)],
    );
    rt.store(challenge, "previousFailureCount", failures.0);
    Ok(challenge)
}

fn identity(rt: &Runtime, space: Id) -> [Option<String>; 4] {
    SPACE_PARTS.map(|part| rt.string(rt.stored_object(space, part)))
}

fn credentials_for(rt: &mut Runtime, storage: Id, space: Id) -> Vec<Id> {
    let entries = rt.state::<Storage>(storage).0.clone().into_iter();
    entries
        .filter(|(other, _)| identity(rt, other.id()) == identity(rt, space))
        .map(|(_, credential)| credential.id())
        .collect()
}

fn by_user(rt: &mut Runtime, storage: Id, space: Id) -> Id {
    let credentials = credentials_for(rt, storage, space);
    let users: Vec<_> = credentials
        .iter()
        .map(|credential| rt.string(rt.stored_object(*credential, "user")).unwrap_or_default())
        .collect();
    let entries: Vec<_> = users.iter().map(String::as_str).zip(credentials).collect();
    if entries.is_empty() { Id::NIL } else { rt.new_dictionary(&entries) }
}
