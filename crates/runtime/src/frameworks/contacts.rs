//! `CNContactStore`, which holds one marked contact.

use super::consents::CONTACTS;
use super::marks::{EMAIL, FAMILY_NAME, GIVEN_NAME, PHONE};
use crate::objc::{Address, Block, Id, Library, Result, Runtime, Strong};

/// `CNErrorCodeAuthorizationDenied`
const DENIED: i64 = 100;

#[derive(Default)]
struct Labelled(Strong);

pub(super) fn define(library: &mut Library) {
    let class = library.class("CNContactStore", "NSObject");
    class.class_method("authorizationStatusForEntityType:", |rt, _, ()| Ok(CONTACTS.status(rt)));
    class.method(
        "requestAccessForEntityType:completionHandler:",
        |rt, _, (_, handler): (i64, Block)| CONTACTS.ask_granted(rt, handler),
    );
    class.method(
        "unifiedContactsMatchingPredicate:keysToFetch:error:",
        |rt, _, (_, _, error): (Id, Id, Address)| {
            Ok(fetch(rt, error)?.map_or(Id::NIL, |contact| rt.new_array(&[contact])))
        },
    );
    class.method(
        "enumerateContactsWithFetchRequest:error:usingBlock:",
        |rt, _, (_, error, visit): (Id, Address, Block)| {
            let Some(contact) = fetch(rt, error)? else { return Ok(false) };
            let stop = rt.temporary(&[0])?;
            visit.call::<()>(rt, (contact, stop)).map(|()| true)
        },
    );

    let class = library.class("CNContactFetchRequest", "NSObject");
    class.method("initWithKeysToFetch:", |_, this, ()| Ok(this));
    class.stored("sortOrder", 0_i64);

    let class = library.class("CNContact", "NSObject");
    class.method("identifier", |_, _, ()| Ok("contact-1"));
    class.method("givenName", |_, _, ()| Ok(GIVEN_NAME));
    class.method("familyName", |_, _, ()| Ok(FAMILY_NAME));
    class.methods(&["middleName", "nickname", "organizationName"], |_, _, ()| Ok(""));
    class.method("description", |_, _, ()| Ok(format!("<CNContact: {GIVEN_NAME} {FAMILY_NAME}>")));
    class.method("emailAddresses", |rt, _, ()| {
        let address = rt.new_string(EMAIL);
        Ok(labelled(rt, address))
    });
    class.method("phoneNumbers", |rt, _, ()| {
        let number = rt.make("CNPhoneNumber");
        Ok(labelled(rt, number))
    });
    library.class("CNLabeledValue", "NSObject").getter("value", |it: &mut Labelled| &mut it.0);
    library
        .class("CNPhoneNumber", "NSObject")
        .methods(&["stringValue", "description"], |_, _, ()| Ok(PHONE));
    library
        .class("CNContactFormatter", "NSFormatter")
        .class_method("stringFromContact:style:", |_, _, ()| {
            Ok(format!("{GIVEN_NAME} {FAMILY_NAME}"))
        });
}

/// iOS would prompt and hold the call until it is answered. Here it goes on as if allowed, since
/// a test that looks for leaks must see them.
fn fetch(rt: &mut Runtime, error: Address) -> Result<Option<Id>> {
    CONTACTS.require_reason(rt)?;
    if CONTACTS.answer(rt) != Some(false) {
        return Ok(Some(rt.make("CNContact")));
    }
    let denial = rt.new_error("CNErrorDomain", DENIED, "Access Denied");
    rt.write(error, denial).map(|()| None)
}

fn labelled(rt: &mut Runtime, value: Id) -> Vec<Id> {
    let value = rt.strong(value);
    vec![rt.make_with("CNLabeledValue", Labelled(value))]
}
