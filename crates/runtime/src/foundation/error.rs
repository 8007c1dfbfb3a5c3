//! `NSError`, `NSException` and failed assertions.

use super::collection::hash_of;
use crate::objc::{Address, Id, Library, Result, Runtime, Strong, Variadic};
use crate::system::libc;

const DESCRIPTION_KEY: &str = "NSLocalizedDescription";

/// A constant, its value, and the method that reads it from an error.
const KEYS: [(&str, &str, &str); 5] = [
    ("NSLocalizedDescriptionKey", DESCRIPTION_KEY, ""),
    ("NSUnderlyingErrorKey", "NSUnderlyingError", ""),
    ("NSLocalizedFailureReasonErrorKey", "NSLocalizedFailureReason", "localizedFailureReason"),
    (
        "NSLocalizedRecoverySuggestionErrorKey",
        "NSLocalizedRecoverySuggestion",
        "localizedRecoverySuggestion",
    ),
    (
        "NSLocalizedRecoveryOptionsErrorKey",
        "NSLocalizedRecoveryOptions",
        "localizedRecoveryOptions",
    ),
];

pub(super) const WRONG_FORMAT: &str =
    "The data couldn’t be read because it isn’t in the correct format.";
const UNWRITABLE_FORMAT: &str =
    "The data couldn’t be written because it isn’t in the correct format.";
const MISSING_DATA: &str = "The data couldn’t be read because it is missing.";
/// For an error of `NSCocoaErrorDomain` that was given no description, by its code.
const COCOA_DESCRIPTIONS: [(i64, &str); 13] = [
    (4, "The file doesn’t exist."),
    (256, "The file couldn’t be opened."),
    (257, "The file couldn’t be opened because you don’t have permission to view it."),
    (259, "The file couldn’t be opened because it isn’t in the correct format."),
    (260, "The file couldn’t be opened because it doesn’t exist."),
    (512, "The file couldn’t be saved."),
    (3072, "The operation was cancelled."),
    (3328, "The requested operation couldn’t be completed because the feature is not supported."),
    (3840, WRONG_FORMAT),
    (3851, UNWRITABLE_FORMAT),
    (4864, WRONG_FORMAT),
    (4865, MISSING_DATA),
    (4866, UNWRITABLE_FORMAT),
];

#[derive(Default)]
struct Error {
    domain: String,
    code: i64,
    user_info: Strong,
}

#[derive(Default)]
struct Exception {
    name: String,
    reason: Option<String>,
    user_info: Strong,
}

pub(super) fn define(library: &mut Library) {
    KEYS.iter().for_each(|(name, value, _)| library.string_constant(name, value));
    let class = library.class("NSError", "NSObject");
    class.initializer(
        "initWithDomain:code:userInfo:",
        "errorWithDomain:code:userInfo:",
        |rt, this, (domain, code, info): (String, i64, Id)| {
            *rt.state(this) = Error {
                domain,
                code,
                user_info: rt.send_class("NSDictionary", "dictionaryWithDictionary:", info)?,
            };
            Ok(this)
        },
    );
    class.getter("domain", |error: &mut Error| &mut error.domain);
    class.getter("code", |error: &mut Error| &mut error.code);
    class.getter("userInfo", |error: &mut Error| &mut error.user_info);
    class.method("localizedDescription", |rt, this, ()| {
        let given = detail(rt, this, DESCRIPTION_KEY)?;
        let reason = rt.get(this, "localizedFailureReason")?;
        let (domain, code) = identity(rt, this)?;
        let usual = COCOA_DESCRIPTIONS
            .iter()
            .find(|(known, _)| domain == "NSCocoaErrorDomain" && *known == code);
        let reason = rt.string(reason).unwrap_or_else(|| match domain.as_str() {
            "NSPOSIXErrorDomain" => libc::explain(code as i32),
            _ => format!("({domain} error {code}.)"),
        });
        Ok(rt
            .string(given)
            .or(usual.map(|(_, description)| (*description).to_owned()))
            .unwrap_or_else(|| format!("The operation couldn’t be completed. {reason}")))
    });
    class.method("isEqual:", |rt, this, other: Id| {
        if !rt.is_kind_of(other, "NSError") || identity(rt, this)? != identity(rt, other)? {
            return Ok(false);
        }
        let own = rt.get(this, "userInfo")?;
        let others = rt.get(other, "userInfo")?;
        rt.send(own, "isEqual:", others)
    });
    class.method("hash", |rt, this, ()| identity(rt, this).map(|identity| hash_of(&identity)));
    class.method("underlyingErrors", |rt, this, ()| {
        Ok(Vec::from_iter(detail(rt, this, "NSUnderlyingError")?.non_nil()))
    });
    class.ignore(&["helpAnchor", "recoveryAttempter"]);
    for (_, _, selector) in &KEYS[2..] {
        class.method(selector, |rt, this, ()| {
            let name = rt.current_selector();
            detail(rt, this, KEYS.iter().find(|key| *key.2 == *name).map_or("", |key| key.1))
        });
    }
    class.method("description", |rt, this, ()| {
        let text = rt.send::<String>(this, "localizedDescription", ())?;
        let (domain, code) = identity(rt, this)?;
        Ok(format!("Error Domain={domain} Code={code} \"{text}\""))
    });
    class.method("copyWithZone:", |_, this, ()| Ok(this));

    let class = library.class("NSException", "NSObject");
    class.initializer(
        "initWithName:reason:userInfo:",
        "exceptionWithName:reason:userInfo:",
        |rt, this, (name, reason, user_info): (String, Option<String>, Strong)| {
            *rt.state(this) = Exception { name, reason, user_info };
            Ok(this)
        },
    );
    class.getter("name", |exception: &mut Exception| &mut exception.name);
    class.getter("reason", |exception: &mut Exception| &mut exception.reason);
    class.getter("description", |exception: &mut Exception| &mut exception.reason);
    class.getter("userInfo", |exception: &mut Exception| &mut exception.user_info);
    class.method("callStackSymbols", |rt, _, ()| Ok(rt.backtrace()));
    class.method("raise", |rt, this, ()| Err::<(), _>(rt.throw(this)));
    class.class_method(
        "raise:format:",
        |rt, _, (name, format, arguments): (String, Id, Variadic)| {
            fail(rt, &name, format, arguments)
        },
    );
    class.class_method(
        "raise:format:arguments:",
        |rt, _, (name, format, list): (String, Id, Address)| {
            fail(rt, &name, format, Variadic(list))
        },
    );
    library.ignore_functions(&["NSSetUncaughtExceptionHandler", "NSGetUncaughtExceptionHandler"]);

    let class = library.class("NSAssertionHandler", "NSObject");
    class.class_method("currentHandler", |rt, class, ()| Ok(rt.instantiate(class)));
    class.method(
        "handleFailureInMethod:object:file:lineNumber:description:",
        |rt, _, (_, format, arguments): ((u64, u64, u64, u64), Id, Variadic)| {
            fail(rt, "NSInternalInconsistencyException", format, arguments)
        },
    );
    class.method(
        "handleFailureInFunction:file:lineNumber:description:",
        |rt, _, (_, format, arguments): ((u64, u64, u64), Id, Variadic)| {
            fail(rt, "NSInternalInconsistencyException", format, arguments)
        },
    );
}

impl Runtime {
    pub fn new_error(&mut self, domain: &str, code: i64, description: &str) -> Id {
        let description = self.new_string(description);
        let user_info = self.new_dictionary(&[(DESCRIPTION_KEY, description)]);
        self.new_error_with(domain, code, user_info)
    }

    pub fn new_error_with(&mut self, domain: &str, code: i64, user_info: Id) -> Id {
        let user_info = self.strong(user_info);
        self.make_with("NSError", Error { domain: domain.to_owned(), code, user_info })
    }

    /// Fills an `NSError **`, which may be null, and returns the zero that goes with it.
    pub fn fail_with<T: Default>(
        &mut self,
        slot: Address,
        code: i64,
        description: &str,
    ) -> Result<T> {
        let error = self.new_error("NSCocoaErrorDomain", code, description);
        self.write(slot, error).map(|()| T::default())
    }
}

/// By messages, since a subclass may keep its own domain and code.
fn identity(rt: &mut Runtime, error: Id) -> Result<(String, i64)> {
    Ok((rt.send(error, "domain", ())?, rt.send(error, "code", ())?))
}

fn detail(rt: &mut Runtime, error: Id, key: &str) -> Result<Id> {
    let user_info = rt.get(error, "userInfo")?;
    rt.lookup(user_info, key)
}

fn fail(rt: &mut Runtime, name: &str, format: Id, arguments: Variadic) -> Result<()> {
    let string: Id = rt.send_class("NSString", "alloc", ())?;
    let reason: String = rt.send(string, "initWithFormat:arguments:", (format, arguments.0))?;
    Err(rt.raise(name, reason))
}
