//! The user's stores of health data, events and photos, all of which start empty. Events that the
//! app saves last for the launch.

use super::consents::{HEALTH, PHOTOS};
use super::replies::YES;
use crate::objc::{Block, Id, Library, Result, Runtime, Strong};

/// `HKErrorNoData`
const NO_DATA: i64 = 11;

#[derive(Default)]
struct Events {
    saved: Vec<Strong>,
    made: u64,
}

pub(super) fn define(library: &mut Library) {
    define_health(library);
    define_events(library);
    define_photos(library);
}

fn define_health(library: &mut Library) {
    let class = library.class("HKHealthStore", "NSObject");
    class.class_method("isHealthDataAvailable", |_, _, ()| Ok(true));
    // It succeeds whatever the user answers, since an app may not know.
    class.method(
        "requestAuthorizationToShareTypes:readTypes:completion:",
        |rt, _, (_, _, completion): (Id, Id, Block)| {
            HEALTH.ask(rt, move |rt, _| rt.call_back(completion, &[YES]))
        },
    );
    class.method("authorizationStatusForType:", |rt, _, ()| {
        Ok(HEALTH.answer(rt).map_or(0, |is_granted| 1 + i64::from(is_granted)))
    });
    class.method(
        "getRequestStatusForAuthorizationToShareTypes:readTypes:completion:",
        |rt, _, (_, _, completion): (Id, Id, Block)| {
            let status = 1 + u64::from(HEALTH.answer(rt).is_some());
            rt.call_back(completion, &[Id(status)])
        },
    );
    class.methods(
        &[
            "saveObject:withCompletion:",
            "saveObjects:withCompletion:",
            "deleteObject:withCompletion:",
        ],
        |rt, _, (_, completion): (Id, Block)| {
            rt.note_gap("a change to health data, which is not kept");
            rt.call_back(completion, &[YES])
        },
    );
    class.method(
        "enableBackgroundDeliveryForType:frequency:withCompletion:",
        |rt, _, (_, _, completion): (Id, i64, Block)| rt.call_back(completion, &[YES]),
    );
    class.ignore(&["stopQuery:"]);
    class.method("executeQuery:", |rt, _, query: Id| {
        let handler = rt.stored::<Block>(query, "resultsHandler").unwrap_or_default();
        let (none, error) = (
            rt.new_array(&[]),
            rt.new_error(
                "com.apple.healthkit",
                NO_DATA,
                "No data available for the specified predicate.",
            ),
        );
        match &*rt.class_name_of(query) {
            "HKSampleQuery" => rt.call_back(handler, &[query, none]),
            "HKAnchoredObjectQuery" => rt.call_back(handler, &[query, none, none]),
            "HKStatisticsQuery" => rt.call_back(handler, &[query, Id::NIL, error]),
            "HKObserverQuery" => Ok(()),
            other => {
                rt.note_gap(&format!("-[HKHealthStore executeQuery:] with {other}"));
                Ok(())
            }
        }
    });
    library.class("HKSampleQuery", "HKQuery").method(
        "initWithSampleType:predicate:limit:sortDescriptors:resultsHandler:",
        |rt, this, (_, handler): ((Id, Id, u64, Id), Block)| with_handler(rt, this, handler),
    );
    library.class("HKAnchoredObjectQuery", "HKQuery").method(
        "initWithType:predicate:anchor:limit:resultsHandler:",
        |rt, this, (_, handler): ((Id, Id, Id, u64), Block)| with_handler(rt, this, handler),
    );
    library.class("HKStatisticsQuery", "HKQuery").method(
        "initWithQuantityType:quantitySamplePredicate:options:completionHandler:",
        |rt, this, (_, handler): ((Id, Id, u64), Block)| with_handler(rt, this, handler),
    );
    library
        .class("HKObserverQuery", "HKQuery")
        .method("initWithSampleType:predicate:updateHandler:", |_, this, ()| Ok(this));
    library
        .class("HKQuery", "NSObject")
        .class_method("predicateForSamplesWithStartDate:endDate:options:", |rt, _, ()| {
            rt.send_class::<Id>("NSPredicate", "predicateWithValue:", true)
        });

    let class = library.class("HKObjectType", "NSObject");
    class.stored_object("identifier");
    class.class_methods(
        &[
            "quantityTypeForIdentifier:",
            "categoryTypeForIdentifier:",
            "characteristicTypeForIdentifier:",
            "correlationTypeForIdentifier:",
        ],
        |rt, _, identifier: Id| {
            let kind = rt.current_selector().trim_end_matches("ForIdentifier:");
            Ok(rt.make_storing(
                &format!("HK{}", crate::foundation::capitalized(kind)),
                &[("identifier", identifier)],
            ))
        },
    );
    class.class_method("workoutType", |rt, _, ()| Ok(rt.make("HKWorkoutType")));
    class.method("hash", |rt, this, ()| {
        rt.send::<u64>(rt.stored_object(this, "identifier"), "hash", ())
    });
    class.method("isEqual:", |rt, this, other: Id| {
        rt.is_equal(rt.stored_object(this, "identifier"), rt.stored_object(other, "identifier"))
    });
}

fn define_events(library: &mut Library) {
    let class = library.extend("EKEventStore");
    class.methods(
        &["defaultCalendarForNewEvents", "defaultCalendarForNewReminders"],
        |rt, _, ()| calendar(rt),
    );
    class.method("calendarsForEntityType:", |rt, _, ()| Ok(vec![calendar(rt)?]));
    class.methods(
        &["saveEvent:span:error:", "saveEvent:span:commit:error:", "saveReminder:commit:error:"],
        |rt, _, item: Strong| {
            let events = rt.global::<Events>();
            if !events.saved.contains(&item) {
                events.made += 1;
                let identifier = format!("event-{}", events.made);
                events.saved.push(item.clone());
                rt.store(item.id(), "calendarItemIdentifier", identifier);
            }
            Ok(true)
        },
    );
    class.methods(
        &[
            "removeEvent:span:error:",
            "removeEvent:span:commit:error:",
            "removeReminder:commit:error:",
        ],
        |rt, _, item: Strong| {
            rt.global::<Events>().saved.retain(|other| *other != item);
            Ok(true)
        },
    );
    class.method("commit:", |_, _, ()| Ok(true));
    class.methods(
        &["eventWithIdentifier:", "calendarItemWithIdentifier:"],
        |rt, _, identifier: Option<String>| {
            let saved = rt.global::<Events>().saved.clone();
            Ok(saved
                .into_iter()
                .find(|item| rt.stored(item.id(), "calendarItemIdentifier") == identifier)
                .unwrap_or_default())
        },
    );
    class.method(
        "predicateForEventsWithStartDate:endDate:calendars:",
        |rt, _, (start, end): (Id, Id)| {
            rt.send_class::<Id>(
                "NSPredicate",
                "predicateWithFormat:argumentArray:",
                ("endDate >= %@ AND startDate <= %@", vec![start, end]),
            )
        },
    );
    class.method("eventsMatchingPredicate:", |rt, _, predicate: Id| {
        let events = saved(rt, "EKEvent");
        rt.send::<Id>(events, "filteredArrayUsingPredicate:", predicate)
    });
    class.method("predicateForRemindersInCalendars:", |rt, _, ()| {
        rt.send_class::<Id>("NSPredicate", "predicateWithValue:", true)
    });
    class.method(
        "fetchRemindersMatchingPredicate:completion:",
        |rt, this, (_, completion): (Id, Block)| {
            let reminders = saved(rt, "EKReminder");
            rt.call_back(completion, &[reminders]).map(|()| this)
        },
    );
    let class = library.class("EKCalendarItem", "EKObject");
    class.stored_objects(&[
        "title",
        "notes",
        "location",
        "URL",
        "calendar",
        "timeZone",
        "alarms",
        "recurrenceRules",
    ]);
    class.stored_strings(&["calendarItemIdentifier"]);
    class.ignore(&["addAlarm:", "addRecurrenceRule:"]);
    let class = library.class("EKEvent", "EKCalendarItem");
    class.class_method("eventWithEventStore:", |rt, class, ()| Ok(rt.instantiate(class)));
    class.stored_objects(&["startDate", "endDate"]);
    class.stored("isAllDay", false);
    class.method("eventIdentifier", |rt, this, ()| {
        Ok(rt.stored::<String>(this, "calendarItemIdentifier"))
    });
    let class = library.class("EKReminder", "EKCalendarItem");
    class.class_method("reminderWithEventStore:", |rt, class, ()| Ok(rt.instantiate(class)));
    class.stored_objects(&["startDateComponents", "dueDateComponents", "completionDate"]);
    class.stored("isCompleted", false);
    class.stored("priority", 0_u64);
    let class = library.class("EKCalendar", "EKObject");
    class.methods(&["title", "calendarIdentifier"], |_, _, ()| Ok("Calendar"));
    class.method("allowsContentModifications", |_, _, ()| Ok(true));
}

fn define_photos(library: &mut Library) {
    let class = library.extend("PHPhotoLibrary");
    class.class_method("sharedPhotoLibrary", |rt, _, ()| {
        rt.singleton("PHPhotoLibrary", |rt| Ok(rt.make("PHPhotoLibrary")))
    });
    class.ignore(&["registerChangeObserver:", "unregisterChangeObserver:"]);
    class.method(
        "performChanges:completionHandler:",
        |rt, _, (changes, completion): (Block, Block)| {
            rt.note_gap("a change to the photo library, which is not kept");
            PHOTOS.ask(rt, move |rt, is_granted| {
                if is_granted {
                    changes.call::<()>(rt, ())?;
                }
                rt.call_back(completion, &[Id(is_granted.into())])
            })
        },
    );
    for name in ["PHAsset", "PHCollection"] {
        library.class(name, "PHObject").class_methods(
            &[
                "fetchAssetsWithOptions:",
                "fetchAssetsWithMediaType:options:",
                "fetchAssetsInAssetCollection:options:",
                "fetchAssetsWithLocalIdentifiers:options:",
                "fetchAssetCollectionsWithType:subtype:options:",
                "fetchTopLevelUserCollectionsWithOptions:",
            ],
            |rt, _, ()| Ok(rt.make("PHFetchResult")),
        );
    }
    library.class("PHFetchResult", "NSObject").ignore(&[
        "count",
        "firstObject",
        "lastObject",
        "countOfAssetsWithMediaType:",
        "enumerateObjectsUsingBlock:",
        "enumerateObjectsWithOptions:usingBlock:",
        "countByEnumeratingWithState:objects:count:",
    ]);
}

fn with_handler(rt: &mut Runtime, query: Id, handler: Block) -> Result<Id> {
    rt.store(query, "resultsHandler", handler);
    Ok(query)
}

fn calendar(rt: &mut Runtime) -> Result<Id> {
    rt.singleton("EKCalendar", |rt| Ok(rt.make("EKCalendar")))
}

fn saved(rt: &mut Runtime, class: &str) -> Id {
    let items: Vec<Id> = rt
        .global::<Events>()
        .saved
        .clone()
        .iter()
        .map(Strong::id)
        .filter(|item| rt.is_kind_of(*item, class))
        .collect();
    rt.new_array(&items)
}
