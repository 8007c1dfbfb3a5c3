//! Services that this device does not have, which answer as they do on one that lacks them: no SIM,
//! no motion sensors, no iCloud account, no watch, and Bluetooth turned off.

use crate::objc::{Block, Id, Library, Result, Runtime};

/// `CKAccountStatusNoAccount`, and `CKErrorNotAuthenticated`.
const NO_ACCOUNT: u64 = 3;
const NOT_AUTHENTICATED: i64 = 9;
/// `CBManagerStatePoweredOff`
const POWERED_OFF: i64 = 4;

pub(super) fn define(library: &mut Library) {
    let class = library.class("CTTelephonyNetworkInfo", "NSObject");
    class.ignore(&[
        "subscriberCellularProvider",
        "serviceSubscriberCellularProviders",
        "currentRadioAccessTechnology",
        "serviceCurrentRadioAccessTechnology",
        "dataServiceIdentifier",
        "setSubscriberCellularProviderDidUpdateNotifier:",
        "setServiceSubscriberCellularProvidersDidUpdateNotifier:",
        "setDelegate:",
    ]);
    for name in ["WCSession", "DCDevice", "DCAppAttestService"] {
        let class = library.class(name, "NSObject");
        class.class_methods(&["defaultSession", "currentDevice", "sharedService"], shared);
        class.ignore_class_methods(&["isSupported"]);
        class.ignore(&[
            "isSupported",
            "isPaired",
            "isReachable",
            "isWatchAppInstalled",
            "activationState",
            "activateSession",
            "setDelegate:",
        ]);
    }
    for name in ["CBCentralManager", "CBPeripheralManager"] {
        let class = library.class(name, "CBManager");
        class.stored_weak("delegate");
        class.methods(
            &["initWithDelegate:queue:", "initWithDelegate:queue:options:"],
            |rt, this, delegate: Id| {
                let selector = if rt.is_kind_of(this, "CBCentralManager") {
                    "centralManagerDidUpdateState:"
                } else {
                    "peripheralManagerDidUpdateState:"
                };
                rt.tell(this, "setDelegate:", delegate)?;
                rt.tell_delegate_later(this, selector, &[]).map(|()| this)
            },
        );
        class.method("state", |_, _, ()| Ok(POWERED_OFF));
        class.ignore(&[
            "isScanning",
            "scanForPeripheralsWithServices:options:",
            "stopScan",
            "isAdvertising",
            "stopAdvertising",
        ]);
    }
    define_motion(library);
    define_cloud(library);

    // What is handed to these is kept for a time that no test lasts until.
    let class = library.class("CSSearchableIndex", "NSObject");
    class.class_method("defaultSearchableIndex", shared);
    class.methods(
        &[
            "indexSearchableItems:completionHandler:",
            "deleteSearchableItemsWithIdentifiers:completionHandler:",
            "deleteSearchableItemsWithDomainIdentifiers:completionHandler:",
        ],
        |rt, _, (_, handler): (Id, Block)| rt.call_back(handler, &[]),
    );
    class.method("deleteAllSearchableItemsWithCompletionHandler:", |rt, _, handler: Block| {
        rt.call_back(handler, &[])
    });
    let class = library.class("BGTaskScheduler", "NSObject");
    class.class_method("sharedScheduler", shared);
    class.methods(
        &["registerForTaskWithIdentifier:usingQueue:launchHandler:", "submitTaskRequest:error:"],
        |_, _, ()| Ok(true),
    );
    class.ignore(&["cancelTaskRequestWithIdentifier:", "cancelAllTaskRequests"]);
    let class = library.class("MXMetricManager", "NSObject");
    class.class_method("sharedManager", shared);
    class.ignore(&["addSubscriber:", "removeSubscriber:"]);
}

fn define_motion(library: &mut Library) {
    let class = library.class("CMMotionManager", "NSObject");
    for sensor in ["Accelerometer", "Gyro", "Magnetometer", "DeviceMotion"] {
        let selectors = [
            "is{}Available",
            "is{}Active",
            "start{}Updates",
            "start{}UpdatesToQueue:withHandler:",
            "stop{}Updates",
            "set{}UpdateInterval:",
        ]
        .map(|pattern| pattern.replace("{}", sensor));
        class.ignore(&selectors.each_ref().map(String::as_str));
    }
    class.ignore(&[
        "accelerometerData",
        "gyroData",
        "magnetometerData",
        "deviceMotion",
        "startDeviceMotionUpdatesUsingReferenceFrame:",
        "startDeviceMotionUpdatesUsingReferenceFrame:toQueue:withHandler:",
    ]);
    for name in ["CMPedometer", "CMMotionActivityManager", "CMAltimeter"] {
        let class = library.class(name, "NSObject");
        class.ignore_class_methods(&[
            "isStepCountingAvailable",
            "isDistanceAvailable",
            "isFloorCountingAvailable",
            "isPaceAvailable",
            "isCadenceAvailable",
            "isActivityAvailable",
            "isRelativeAltitudeAvailable",
            "authorizationStatus",
        ]);
        class.ignore(&[
            "startPedometerUpdatesFromDate:withHandler:",
            "stopPedometerUpdates",
            "startActivityUpdatesToQueue:withHandler:",
            "stopActivityUpdates",
            "startRelativeAltitudeUpdatesToQueue:withHandler:",
            "stopRelativeAltitudeUpdates",
        ]);
    }
    library.extend("CMPedometer").method(
        "queryPedometerDataFromDate:toDate:withHandler:",
        |rt, _, (_, _, handler): (Id, Id, Block)| {
            let error = rt.new_error("CMErrorDomain", 104, "Motion activity is not available.");
            rt.call_back(handler, &[Id::NIL, error])
        },
    );
}

fn define_cloud(library: &mut Library) {
    let class = library.class("CKContainer", "NSObject");
    class.class_methods(&["defaultContainer", "containerWithIdentifier:"], shared);
    class.methods(
        &[
            "privateCloudDatabase",
            "publicCloudDatabase",
            "sharedCloudDatabase",
            "databaseWithDatabaseScope:",
        ],
        |rt, _, ()| Ok(rt.make("CKDatabase")),
    );
    class.method("accountStatusWithCompletionHandler:", |rt, _, handler: Block| {
        rt.call_back(handler, &[Id(NO_ACCOUNT)])
    });
    class.method("fetchUserRecordIDWithCompletionHandler:", |rt, _, handler: Block| {
        not_signed_in(rt, handler)
    });
    let class = library.class("CKDatabase", "NSObject");
    class.methods(
        &[
            "saveRecord:completionHandler:",
            "fetchRecordWithID:completionHandler:",
            "deleteRecordWithID:completionHandler:",
            "saveRecordZone:completionHandler:",
            "saveSubscription:completionHandler:",
        ],
        |rt, _, (_, handler): (Id, Block)| not_signed_in(rt, handler),
    );
    class.method(
        "performQuery:inZoneWithID:completionHandler:",
        |rt, _, (_, _, handler): (Id, Id, Block)| not_signed_in(rt, handler),
    );
    library
        .extend("NSFileManager")
        .ignore(&["ubiquityIdentityToken", "URLForUbiquityContainerIdentifier:"]);
}

/// The one instance of a class.
fn shared(rt: &mut Runtime, class: Id, (): ()) -> Result<Id> {
    if rt.stored_object(class, "shared").is_nil() {
        let instance = rt.instantiate(class);
        rt.store_object(class, "shared", instance);
    }
    Ok(rt.stored_object(class, "shared"))
}

fn not_signed_in(rt: &mut Runtime, handler: Block) -> Result<()> {
    let error = rt.new_error(
        "CKErrorDomain",
        NOT_AUTHENTICATED,
        "This request requires an authenticated account",
    );
    rt.call_back(handler, &[Id::NIL, error])
}
