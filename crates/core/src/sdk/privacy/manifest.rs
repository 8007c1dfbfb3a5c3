//! The values that App Store Connect accepts in a `PrivacyInfo.xcprivacy`.
//!
//! They are those of Apple's "Privacy manifest files" and TN3181. Each is written here without the
//! prefix that all of its kind share.

pub const FILE: &str = "PrivacyInfo.xcprivacy";

pub const API_CATEGORY: &str = "NSPrivacyAccessedAPICategory";
pub const DATA_TYPE: &str = "NSPrivacyCollectedDataType";
pub const PURPOSE: &str = "NSPrivacyCollectedDataTypePurpose";

const REASONS: [(&str, &[&str]); 5] = [
    ("FileTimestamp", &["DDA9.1", "C617.1", "3B52.1", "0A2A.1"]),
    ("SystemBootTime", &["35F9.1", "8FFB.1", "3D61.1"]),
    ("DiskSpace", &["85F4.1", "E174.1", "7D9E.1", "B728.1"]),
    ("ActiveKeyboards", &["3EC4.1", "54BD.1"]),
    ("UserDefaults", &["CA92.1", "1C8F.1", "C56D.1", "AC6B.1"]),
];

const DATA_TYPES: &str = "Name EmailAddress PhoneNumber PhysicalAddress OtherUserContactInfo Health \
    Fitness PaymentInfo CreditInfo OtherFinancialInfo PreciseLocation CoarseLocation SensitiveInfo \
    Contacts EmailsOrTextMessages PhotosorVideos AudioData GameplayContent CustomerSupport \
    OtherUserContent BrowsingHistory SearchHistory UserID DeviceID PurchaseHistory \
    ProductInteraction AdvertisingData OtherUsageData CrashData PerformanceData OtherDiagnosticData \
    EnvironmentScanning Hands Head OtherDataTypes";

const PURPOSES: &str = "ThirdPartyAdvertising DeveloperAdvertising Analytics \
    ProductPersonalization AppFunctionality Other";

/// The data types of which any one declares that a category is collected. Apple has none for a
/// password.
const COLLECTED_AS: [(&str, &[&str]); 9] = [
    ("location", &["PreciseLocation", "CoarseLocation"]),
    ("ad-id", &["DeviceID"]),
    ("device-id", &["DeviceID"]),
    ("contacts", &["Contacts"]),
    ("pasteboard", &["OtherUserContent", "OtherDataTypes"]),
    ("email", &["EmailAddress"]),
    ("phone", &["PhoneNumber"]),
    ("name", &["Name", "UserID"]),
    ("card", &["PaymentInfo"]),
];

/// The reason codes of an API category, or `None` if Apple has no such category.
pub fn reasons(category: &str) -> Option<&'static [&'static str]> {
    let name = category.strip_prefix(API_CATEGORY)?;
    REASONS.iter().find(|(known, _)| *known == name).map(|(_, codes)| *codes)
}

pub fn is_data_type(value: &str) -> bool {
    value
        .strip_prefix(DATA_TYPE)
        .is_some_and(|name| DATA_TYPES.split(' ').any(|known| known == name))
}

pub fn is_purpose(value: &str) -> bool {
    value.strip_prefix(PURPOSE).is_some_and(|name| PURPOSES.split(' ').any(|known| known == name))
}

pub fn data_types_for(category: &str) -> Vec<String> {
    let names = COLLECTED_AS.iter().filter(|(known, _)| *known == category);
    names.flat_map(|(_, names)| *names).map(|name| format!("{DATA_TYPE}{name}")).collect()
}
