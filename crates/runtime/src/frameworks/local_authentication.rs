//! `LAContext`. The device has Face ID, and knows the user's face once the app may use it,
//! unless the plan says otherwise.

use super::consents::FACE_ID;
use super::replies::YES;
use crate::foundation::Settings;
use crate::objc::{Block, Id, Library, Result, Runtime};

/// `LABiometryTypeFaceID`
const FACE: i64 = 2;
const DOMAIN: &str = "com.apple.LocalAuthentication";
/// `LAErrorAuthenticationFailed`
const FAILED: i64 = -1;
/// `LAErrorBiometryNotAvailable`
const NOT_AVAILABLE: i64 = -6;

pub(super) fn define(library: &mut Library) {
    let class = library.class("LAContext", "NSObject");
    class.stored_objects(&[
        "localizedFallbackTitle",
        "localizedCancelTitle",
        "evaluatedPolicyDomainState",
    ]);
    class.stored_strings(&["localizedReason"]);
    class.stored("touchIDAuthenticationAllowableReuseDuration", 0.0);
    class.stored("interactionNotAllowed", false);
    class.method("biometryType", |_, _, ()| Ok(FACE));
    class.ignore(&["invalidate"]);
    class.method("canEvaluatePolicy:error:", |rt, _, (_, error): (i64, crate::objc::Address)| {
        if FACE_ID.answer(rt) != Some(false) {
            return Ok(true);
        }
        let refusal = refusal(rt);
        rt.write(error, refusal).map(|()| false)
    });
    class.method(
        "evaluatePolicy:localizedReason:reply:",
        |rt, _, (_, reason, reply): (i64, String, Block)| evaluate(rt, &reason, reply),
    );
    class.method(
        "evaluateAccessControl:operation:localizedReason:reply:",
        |rt, _, (_, _, reason, reply): (Id, i64, String, Block)| evaluate(rt, &reason, reply),
    );
    library.string_constant("LAErrorDomain", DOMAIN);
}

fn refusal(rt: &mut Runtime) -> Id {
    rt.new_error(DOMAIN, NOT_AVAILABLE, "User has denied the use of biometry for this app.")
}

fn evaluate(rt: &mut Runtime, reason: &str, reply: Block) -> Result<()> {
    if reason.is_empty() {
        return Err(
            rt.raise("NSInvalidArgumentException", "Non-empty localizedReason must be provided.")
        );
    }
    FACE_ID.ask(rt, move |rt, is_granted| {
        let arguments = match rt.global::<Settings>().situation.knows_face {
            _ if !is_granted => [Id::NIL, refusal(rt)],
            Some(false) => {
                [Id::NIL, rt.new_error(DOMAIN, FAILED, "Application retry limit exceeded.")]
            }
            _ => [YES, Id::NIL],
        };
        rt.call_back(reply, &arguments)
    })
}
