//! The sentences that the text, HTML and SARIF reports share.

use cydios_core::model::{
    Cause, Finding, FindingKind, Library, Linkage, Privacy, PrivacyUse, Reach, TriggerKind, UseKind,
};
use cydios_core::sdk::privacy::libraries::is_tracking;
use cydios_run::privacy::{Destination, Inventory, Origin, Transfer};

use crate::words::{counted, listed};

const UNCONFIRMED: &str = " (unconfirmed catalogue entry)";

pub const KINDS: [(UseKind, &str); 3] = [
    (UseKind::Data, "Private data"),
    (UseKind::TrackingSdk, "Calls to tracking SDKs"),
    (UseKind::RequiredReason, "Required-reason APIs"),
];

pub const NO_USES: &str = "no call to a catalogued API was found";
pub const NO_FINDINGS: &str = "nothing wrong in what was searched";
pub const NO_LIBRARIES: &str = "no trace of one was found";
pub const UNSEEN_LIBRARIES: &str =
    "A library in plain C or C++, or one whose source was copied in, may leave no trace.";
pub const NOT_WHOLE: &str =
    "Part of the app is not readable arm64 code and was not searched, so it may use more.";

/// A kind of result, for code scanning and for baselines.
#[derive(Clone, Copy)]
pub struct Rule {
    pub id: &'static str,
    pub summary: &'static str,
    pub description: &'static str,
    pub help: &'static str,
}

pub const FINDINGS: [FindingKind; 7] = [
    FindingKind::MissingUsageDescription,
    FindingKind::MissingRequiredReason,
    FindingKind::InvalidManifest,
    FindingKind::MissingManifest,
    FindingKind::UndeclaredDataType,
    FindingKind::UndeclaredTrackingDomain,
    FindingKind::PlainHttp,
];

pub fn rule_of(kind: FindingKind) -> Rule {
    match kind {
        FindingKind::MissingUsageDescription => Rule {
            id: "missing-usage-description",
            summary: "Info.plist lacks a usage description",
            description: "The code asks for protected data, and iOS ends or refuses an app that gives no reason for that (ITMS-90683).",
            help: "Add the key to Info.plist, with a sentence that tells the user why, or remove the call.",
        },
        FindingKind::MissingRequiredReason => Rule {
            id: "missing-required-reason",
            summary: "A privacy manifest lacks a reason for an API",
            description: "A binary names a required-reason API, and no manifest in its own bundle gives a reason for it (ITMS-91053).",
            help: "Add the category and one of its reason codes to NSPrivacyAccessedAPITypes. For a library, update it.",
        },
        FindingKind::InvalidManifest => Rule {
            id: "invalid-manifest",
            summary: "A privacy manifest is invalid",
            description: "App Store Connect refuses a build with an invalid key or value in any manifest (ITMS-91056).",
            help: "Correct the key or the value. If the manifest is a library's, update the library.",
        },
        FindingKind::MissingManifest => Rule {
            id: "missing-manifest",
            summary: "An SDK on Apple's list has no privacy manifest",
            description: "App Store Connect refuses a new app, or an update that adds the SDK, unless the SDK has a manifest (ITMS-91061).",
            help: "Update the SDK to a version that has a PrivacyInfo.xcprivacy, or remove it.",
        },
        FindingKind::UndeclaredDataType => Rule {
            id: "undeclared-data-type",
            summary: "Data is sent that no manifest declares as collected",
            description: "As the app ran, private data went to a host or an SDK, and no manifest in the app lists its type.",
            help: "If the data is kept for longer than the request, add its type to NSPrivacyCollectedDataTypes. Otherwise accept this in a baseline.",
        },
        FindingKind::UndeclaredTrackingDomain => Rule {
            id: "undeclared-tracking-domain",
            summary: "The advertising identifier goes to a host that is no declared tracking domain",
            description: "iOS blocks only the declared tracking domains when a user refuses to be tracked.",
            help: "Add the host to NSPrivacyTrackingDomains, or stop sending the identifier there.",
        },
        FindingKind::PlainHttp => Rule {
            id: "plain-http",
            summary: "Private data is sent without encryption",
            description: "As the app ran, it put private data in a request to an http: or ws: URL, which anyone on the way can read.",
            help: "Use https: or wss:, and remove the exception from NSAppTransportSecurity.",
        },
    }
}

/// The API, with its SDK.
pub fn api(used: &PrivacyUse) -> String {
    let sdk = used.sdk.as_ref().map(|sdk| format!(" of {sdk}")).unwrap_or_default();
    format!("{}{sdk}{}", used.api, if used.unconfirmed { UNCONFIRMED } else { "" })
}

/// What leads to it, a phrase each.
pub fn causes(used: &PrivacyUse) -> Vec<String> {
    let mut phrases: Vec<_> = match used.reach {
        Reach::Traced => used.causes.iter().map(cause).collect(),
        Reach::Untraced => vec!["not traced to a screen or to launch".to_owned()],
        Reach::Dead => vec!["dead code: nothing that runs refers to it".to_owned()],
    };
    phrases.dedup();
    phrases
}

pub fn cause(cause: &Cause) -> String {
    let library = cause.library.as_ref().map(|library| format!(", through {library}"));
    occasion(cause) + library.as_deref().unwrap_or_default()
}

fn occasion(cause: &Cause) -> String {
    let Some(screen) = &cause.screen else { return "at launch".to_owned() };
    let Some(trigger) = &cause.trigger else { return format!("{screen}, widget not known") };
    let noun = match trigger.kind {
        TriggerKind::Auto => return format!("{screen}, with no tap"),
        TriggerKind::Tap => "widget",
        TriggerKind::Row => "row",
        TriggerKind::Tab => "tab",
    };
    let answers = trigger.after.iter().map(|button| format!(", then {button}"));
    let first = match (&trigger.widget, &trigger.text, &trigger.handler) {
        (Some(widget), ..) => format!("{screen}, by {widget}"),
        (_, Some(text), _) => format!("{screen}, by {noun} \"{text}\""),
        (.., Some(handler)) => format!("{screen}, by the {noun} that sends {handler}"),
        _ => format!("{screen}, by a {noun}"),
    };
    first + &answers.collect::<String>()
}

pub fn finding(finding: &Finding) -> String {
    let Finding { category, key, file, .. } = finding;
    let apis = finding.apis.join(", ");
    let detail = finding.detail.as_deref().unwrap_or_default();
    let sentence = match finding.kind {
        FindingKind::MissingUsageDescription => {
            format!("{file} has no {key}, and the code uses {apis}")
        }
        FindingKind::MissingRequiredReason => {
            format!("{file} gives no reason for {key}, and the code uses {apis}")
        }
        FindingKind::InvalidManifest => format!("{file} is invalid: {detail}"),
        FindingKind::MissingManifest => {
            let doubt = if finding.unconfirmed {
                ", though Apple may not detect it, as it is linked statically"
            } else {
                ""
            };
            return format!(
                "{key} is on Apple's list of SDKs that need a privacy manifest, and has none{doubt}"
            );
        }
        FindingKind::UndeclaredDataType => {
            format!("{category} was sent to {detail}, and no manifest declares {key}")
        }
        FindingKind::UndeclaredTrackingDomain => {
            format!("{category} was sent to {key}, which no manifest lists as a tracking domain")
        }
        FindingKind::PlainHttp => format!("{category} was sent to {key} over plain HTTP"),
    };
    sentence + if finding.unconfirmed { UNCONFIRMED } else { "" }
}

/// Its name, with its version and the product that it is part of.
pub fn library_name(library: &Library) -> String {
    let product = library.product.as_ref().filter(|product| **product != library.name);
    let product = product.map(|product| format!("({product})"));
    let parts = [Some(library.name.clone()), library.version.clone(), product];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

pub fn library_facts(library: &Library) -> String {
    let Library { image, evidence, .. } = library;
    let linkage = match library.linkage {
        Linkage::Embedded => "embedded".to_owned(),
        Linkage::Static => format!("linked into {image}, going by {evidence}"),
        Linkage::Missing => "linked, but not in the bundle, so not searched".to_owned(),
    };
    let manifest = if library.manifest.is_some() { "; has a manifest" } else { "" };
    format!("{}; {linkage}{manifest}", library.purpose.as_deref().unwrap_or("purpose not known"))
}

/// Which libraries are known to track, and of how many that is not known either way.
pub fn trackers(privacy: &Privacy) -> String {
    let tracks = |library: &&Library| library.purpose.as_deref().is_some_and(is_tracking);
    let called = privacy.uses.iter().filter_map(|used| used.sdk.as_deref());
    let mut names: Vec<&str> =
        privacy.libraries.iter().filter(tracks).map(Library::title).chain(called).collect();
    names.sort_unstable();
    names.dedup();
    let known =
        if names.is_empty() { "none that the catalogue knows".into() } else { names.join(", ") };
    match privacy.libraries.iter().filter(|library| library.purpose.is_none()).count() {
        0 => known,
        1 => format!("{known}; 1 library is not known to it, and may track"),
        unknown => format!("{known}; {unknown} libraries are not known to it, and may track"),
    }
}

/// What sets a destination apart, a phrase each.
pub fn traits(destination: &Destination) -> Vec<&'static str> {
    let all = [
        (destination.plain_http, "plain HTTP"),
        (destination.tracking_domain, "a declared tracking domain"),
        (destination.data.is_empty(), "no marked data seen"),
    ];
    all.into_iter().filter(|(holds, _)| *holds).map(|(_, phrase)| phrase).collect()
}

pub fn transfer(data: &Transfer) -> String {
    format!("{} ({}): {}", data.category, data.encoding, origin(&data.origin))
}

pub fn origin(Origin { screen, step, library }: &Origin) -> String {
    let screen = screen.as_ref().map(|screen| format!("{screen}, ")).unwrap_or_default();
    format!("{screen}{step}, by {}", library.as_deref().unwrap_or("the app's own code"))
}

/// Why the app may send more than an inventory has, a sentence each.
pub fn unseen(inventory: &Inventory) -> Vec<String> {
    let unreached = inventory.unreached.iter();
    let unreached =
        unreached.map(|test| format!("\"{}\" did not get to its end: {}", test.test, test.reason));
    let gaps = Vec::from_iter(inventory.gaps.iter().cloned());
    let gaps = (!gaps.is_empty()).then(|| {
        format!(
            "the device does not model {}: {}",
            counted(gaps.len() as u64, "call"),
            listed(&gaps)
        )
    });
    let launches = inventory.launches_followed.map(|count| {
        format!("the app saves something new at each launch, and only {count} were followed after each test")
    });
    unreached.chain(inventory.doubts.iter().cloned()).chain(gaps).chain(launches).collect()
}
