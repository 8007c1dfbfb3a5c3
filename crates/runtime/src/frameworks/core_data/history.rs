//! Persistent history, and the notification that a store has changed. Apps that import in batches, or
//! that share a store with a widget, merge changes into their view context by these.

use std::cmp::Ordering;
use std::time::Duration;

use super::state::{self, Changes};
use super::store::{self, Stores, Transaction};
use super::{changes, model};
use crate::objc::{Id, Library, Result, Runtime};

const TRACKING_OPTION: &str = "NSPersistentHistoryTrackingKey";
const NOTIFYING_OPTION: &str = "NSPersistentStoreRemoteChangeNotificationOptionKey";
const REMOTE_CHANGE: &str = "NSPersistentStoreRemoteChangeNotification";
const TOKEN: &str = "NSPersistentHistoryToken";
/// So that the save has ended by then, and an observer that saves again lets time pass.
const NOTIFICATION_DELAY: Duration = Duration::from_millis(20);
// `NSPersistentHistoryResultType`
const STATUS: i64 = 0;
const OBJECT_IDS: i64 = 1;
const COUNT: i64 = 2;
const CHANGES: i64 = 4;
const TRANSACTIONS_AND_CHANGES: i64 = 5;

/// The number of the last transaction that a token covers.
#[derive(Default)]
struct Token(u64);

pub(super) fn define(library: &mut Library) {
    library.string_constant("NSPersistentHistoryTrackingKey", TRACKING_OPTION);
    library.string_constant(
        "NSPersistentStoreRemoteChangeNotificationPostOptionKey",
        NOTIFYING_OPTION,
    );
    library.string_constant("NSPersistentStoreRemoteChangeNotification", REMOTE_CHANGE);
    library.string_constant("NSPersistentHistoryTokenKey", "historyToken");
    library.string_constant("NSPersistentStoreURLKey", "storeURL");
    library.string_constant("NSStoreUUIDKey", "NSStoreUUID");

    let class = library.class(TOKEN, "NSObject");
    class.method("copyWithZone:", |_, this, ()| Ok(this));
    class.method("hash", |rt, this, ()| Ok(rt.state::<Token>(this).0));
    class.method("isEqual:", |rt, this, other: Id| {
        Ok(rt.peek::<Token>(other).map(|token| token.0) == Some(rt.state::<Token>(this).0))
    });
    class.class_method("supportsSecureCoding", |_, _, ()| Ok(true));
    class.method("encodeWithCoder:", |rt, this, coder: Id| {
        let number = rt.state::<Token>(this).0;
        rt.tell(coder, "encodeInt64:forKey:", (number, "number"))
    });
    class.method("initWithCoder:", |rt, this, coder: Id| {
        *rt.state(this) = Token(rt.send(coder, "decodeInt64ForKey:", "number")?);
        Ok(this)
    });
    let class = library.extend("NSPersistentStoreCoordinator");
    class.method("currentPersistentHistoryTokenFromStores:", |rt, _, ()| Ok(latest_token(rt)));

    let class = library.class("NSPersistentHistoryChangeRequest", "NSPersistentStoreRequest");
    class.class_methods(
        &["fetchHistoryAfterDate:", "fetchHistoryAfterToken:", "fetchHistoryAfterTransaction:"],
        |rt, _, start: Id| {
            Ok(rt.make_storing("NSPersistentHistoryChangeRequest", &[("after", start)]))
        },
    );
    class.class_methods(
        &[
            "deleteHistoryBeforeDate:",
            "deleteHistoryBeforeToken:",
            "deleteHistoryBeforeTransaction:",
        ],
        |rt, _, end: Id| {
            let request = rt.make_storing("NSPersistentHistoryChangeRequest", &[("before", end)]);
            rt.store(request, "resultType", STATUS);
            rt.store(request, "deletes", true);
            Ok(request)
        },
    );
    class.class_method("fetchHistoryWithFetchRequest:", |rt, _, filter: Id| {
        Ok(rt.make_storing("NSPersistentHistoryChangeRequest", &[("fetchRequest", filter)]))
    });
    class.stored_objects(&["fetchRequest", "affectedStores"]);
    class.stored("resultType", TRANSACTIONS_AND_CHANGES);
    library.class("NSPersistentHistoryResult", "NSPersistentStoreResult").stored_object("result");

    let class = library.class("NSPersistentHistoryTransaction", "NSObject");
    class.class_method("fetchRequest", |rt, _, ()| Ok(rt.make("NSFetchRequest")));
    class.stored_objects(&[
        "token",
        "timestamp",
        "changes",
        "author",
        "contextName",
        "storeID",
        "bundleID",
        "processID",
        "objectIDNotification",
    ]);
    class.stored("transactionNumber", 0_u64);
    let class = library.class("NSPersistentHistoryChange", "NSObject");
    class.stored_object("changedObjectID");
    class.stored("changeType", 0_u64);
}

/// Notes what `context` is writing to its store. The objects are those of `holder`.
pub(super) fn record(rt: &mut Runtime, context: Id, holder: Id, changes: &Changes) -> Result<()> {
    let coordinator = state::coordinator_of(rt, context);
    let store = store::stores(rt, coordinator).first().copied().unwrap_or_default();
    if changes.is_empty() {
        return Ok(());
    }
    if has_option(rt, store, TRACKING_OPTION)? {
        let keys = changes.kinds().into_iter().flat_map(|(_, keys)| keys);
        let entities = state::objects_of(rt, holder, keys).into_iter().map(|object| {
            let entity = state::entity_of(rt, object);
            (state::key_of(rt, object), model::name(rt, entity))
        });
        let entities = entities.collect();
        rt.kept::<Stores>().transactions_made += 1;
        let transaction = Transaction {
            number: rt.kept::<Stores>().transactions_made,
            time: rt.current_date(),
            author: rt.string(rt.stored_object(context, "transactionAuthor")),
            context_name: rt.string(rt.stored_object(context, "name")),
            changes: changes.clone(),
            entities,
        };
        store::history(rt, coordinator).push(transaction);
    }
    if has_option(rt, store, NOTIFYING_OPTION)? {
        let entries = [
            ("historyToken", latest_token(rt)),
            ("storeURL", rt.stored_object(store, "URL")),
            ("NSStoreUUID", rt.stored_object(store, "identifier")),
        ];
        let info = rt.new_dictionary(&entries);
        let [coordinator, info] = [coordinator, info].map(|object| rt.strong(object));
        rt.schedule_in_system(NOTIFICATION_DELAY, move |rt| {
            rt.in_background(move |rt| {
                rt.post_notification(REMOTE_CHANGE, coordinator.id(), info.id())
            });
            Ok(())
        });
    }
    Ok(())
}

pub(super) fn execute(rt: &mut Runtime, context: Id, request: Id) -> Result<Id> {
    let coordinator = state::coordinator_of(rt, context);
    let mut all = store::history(rt, coordinator).clone();
    if rt.stored(request, "deletes") == Some(true) {
        let end = rt.stored_object(request, "before");
        all.retain(|transaction| order(rt, transaction, end).is_some_and(Ordering::is_ge));
        *store::history(rt, coordinator) = std::mem::take(&mut all);
    }
    let start = rt.stored_object(request, "after");
    all.retain(|transaction| order(rt, transaction, start).is_none_or(Ordering::is_gt));
    let model = store::model_of(rt, coordinator);
    let filter = rt.stored_object(rt.stored_object(request, "fetchRequest"), "predicate");
    let mut transactions = Vec::new();
    for transaction in &all {
        let object = object_for(rt, model, transaction)?;
        if filter.is_nil() || rt.send(filter, "evaluateWithObject:", object)? {
            transactions.push(object);
        }
    }
    let list = rt.new_array(&transactions);
    let result = match rt.stored(request, "resultType").unwrap_or(TRANSACTIONS_AND_CHANGES) {
        STATUS => rt.new_number(true),
        COUNT => rt.new_number(transactions.len()),
        kind @ (CHANGES | OBJECT_IDS) => {
            let lists = transactions
                .iter()
                .map(|transaction| rt.array(rt.stored_object(*transaction, "changes")));
            let changes = lists.collect::<Result<Vec<_>>>()?.concat();
            let changes = rt.new_array(&changes);
            if kind == CHANGES {
                changes
            } else {
                rt.send(changes, "valueForKey:", "changedObjectID")?
            }
        }
        _ => list,
    };
    Ok(rt.make_storing("NSPersistentHistoryResult", &[("result", result)]))
}

fn has_option(rt: &mut Runtime, store: Id, name: &str) -> Result<bool> {
    let value = rt.lookup(rt.stored_object(store, "options"), name)?;
    rt.send(value, "boolValue", ())
}

fn latest_token(rt: &mut Runtime) -> Id {
    let number = rt.kept::<Stores>().transactions_made;
    rt.make_with(TOKEN, Token(number))
}

/// How a transaction lies to a date, a token or another transaction. `None` for nil.
fn order(rt: &Runtime, transaction: &Transaction, mark: Id) -> Option<Ordering> {
    if let Some(time) = rt.date(mark) {
        return Some(transaction.time.total_cmp(&time));
    }
    let token = rt.peek::<Token>(mark).or_else(|| rt.peek(rt.stored_object(mark, "token")))?;
    Some(transaction.number.cmp(&token.0))
}

fn object_for(rt: &mut Runtime, model: Id, transaction: &Transaction) -> Result<Id> {
    let entity_of =
        |rt: &mut Runtime, key| model::entity_named(rt, model, transaction.entities.get(&key)?);
    let mut changes = Vec::new();
    // In the order of `NSPersistentHistoryChangeType`.
    for ((_, keys), kind) in transaction.changes.kinds().into_iter().zip(0_u64..) {
        for key in keys.iter().copied() {
            let Some(entity) = entity_of(rt, key) else { continue };
            let id = state::object_id(rt, key, entity);
            let change = rt.make_storing("NSPersistentHistoryChange", &[("changedObjectID", id)]);
            rt.store(change, "changeType", kind);
            changes.push(change);
        }
    }
    let info = changes::with_ids(rt, &transaction.changes, &entity_of)?;
    let arguments = (changes::DID_SAVE_IDS, Id::NIL, info);
    let notification =
        rt.send_class("NSNotification", "notificationWithName:object:userInfo:", arguments)?;
    let [author, context_name] = [&transaction.author, &transaction.context_name]
        .map(|text| text.as_ref().map_or(Id::NIL, |text| rt.new_string(text)));
    let bundle = rt.bundle();
    let parts = [
        ("token", rt.make_with(TOKEN, Token(transaction.number))),
        ("timestamp", rt.new_date(transaction.time)),
        ("changes", rt.new_array(&changes)),
        ("author", author),
        ("contextName", context_name),
        ("storeID", rt.new_string(store::IDENTIFIER)),
        ("bundleID", rt.new_string(&bundle.info().identifier)),
        ("processID", rt.new_string(&bundle.info().executable)),
        ("objectIDNotification", notification),
    ];
    let object = rt.make_storing("NSPersistentHistoryTransaction", &parts);
    rt.store(object, "transactionNumber", transaction.number);
    Ok(object)
}
