//! Third-party libraries by name: what each is for, and which of them Apple demands a manifest of.

use std::sync::LazyLock;

#[derive(Debug)]
pub struct KnownLibrary {
    pub name: &'static str,
    /// `analytics`, `advertising`, `networking` and the like.
    pub purpose: &'static str,
    /// The names of its frameworks, pods and Swift modules. A final `*` is any ending.
    modules: Vec<&'static str>,
    /// Objective-C classes that no app would have of its own.
    pub classes: Vec<&'static str>,
    /// How the names of its classes start.
    pub prefixes: Vec<&'static str>,
}

/// The purposes for which a library takes data about people to its maker.
const TRACKING: [&str; 6] = [
    "analytics",
    "advertising",
    "attribution",
    "session-recording",
    "crash-reporting",
    "marketing",
];

/// From <https://developer.apple.com/support/third-party-SDK-requirements/>. `absl` is the name that
/// Abseil's framework has.
const NEEDING_A_MANIFEST: &str = "Abseil absl AFNetworking Alamofire AppAuth BoringSSL openssl_grpc \
    Capacitor Charts connectivity_plus Cordova device_info_plus DKImagePickerController \
    DKPhotoGallery FBAEMKit FBLPromises FBSDKCoreKit FBSDKCoreKit_Basics FBSDKLoginKit FBSDKShareKit \
    file_picker FirebaseABTesting FirebaseAuth FirebaseCore FirebaseCoreDiagnostics \
    FirebaseCoreExtension FirebaseCoreInternal FirebaseCrashlytics FirebaseDynamicLinks \
    FirebaseFirestore FirebaseInstallations FirebaseMessaging FirebaseRemoteConfig Flutter \
    flutter_inappwebview flutter_local_notifications fluttertoast FMDB geolocator_apple \
    GoogleDataTransport GoogleSignIn GoogleToolboxForMac GoogleUtilities grpcpp GTMAppAuth \
    GTMSessionFetcher hermes image_picker_ios IQKeyboardManager IQKeyboardManagerSwift Kingfisher \
    leveldb Lottie MBProgressHUD nanopb OneSignal OneSignalCore OneSignalExtension OneSignalOutcomes \
    OpenSSL OrderedSet package_info package_info_plus path_provider path_provider_ios Promises \
    Protobuf Reachability RealmSwift RxCocoa RxRelay RxSwift SDWebImage share_plus \
    shared_preferences_ios SnapKit sqflite Starscream SVProgressHUD SwiftyGif SwiftyJSON Toast \
    UnityFramework url_launcher url_launcher_ios video_player_avfoundation wakelock \
    webview_flutter_wkwebview";

static KNOWN: LazyLock<Vec<KnownLibrary>> = LazyLock::new(|| {
    let rows = include_str!("libraries.tsv").lines().filter(|line| !line.starts_with('#'));
    let library = |row: &'static str| {
        let mut cells = row.split('\t');
        let [name, purpose, modules, classes, prefixes] =
            std::array::from_fn(|_| cells.next().unwrap_or_default());
        let [modules, classes, prefixes] = [modules, classes, prefixes]
            .map(|cell| cell.split_whitespace().filter(|word| *word != "-").collect());
        KnownLibrary { name, purpose, modules, classes, prefixes }
    };
    rows.map(library).collect()
});

impl KnownLibrary {
    pub fn all() -> &'static [Self] {
        &KNOWN
    }

    /// The one that a framework, a pod or a Swift module of this name is part of.
    pub fn with_module(name: &str) -> Option<&'static Self> {
        let fits = |module: &&str| match module.strip_suffix('*') {
            Some(start) => name.starts_with(start),
            None => *module == name,
        };
        KNOWN.iter().find(|library| library.name == name || library.modules.iter().any(fits))
    }
}

pub fn is_tracking(purpose: &str) -> bool {
    TRACKING.contains(&purpose)
}

/// Whether App Store Connect refuses an SDK of this name that has no manifest (ITMS-91061).
pub fn needs_manifest(name: &str) -> bool {
    NEEDING_A_MANIFEST.split(' ').any(|listed| listed.eq_ignore_ascii_case(name))
}
