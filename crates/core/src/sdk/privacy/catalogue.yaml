# Apple's sensitive and required-reason APIs. docs/privacy.md gives the format.
#
# Classes and selectors were checked against madsmtm/objc2-generated, unless an entry says
# `unconfirmed: api`. `unconfirmed: declaration` means that the tie between the API and what must be
# declared was not checked against Apple's own text: "Protected resources", and the keys' pages.
version: 1
apis:
  - category: ad-id
    class: ASIdentifierManager
    methods: [-advertisingIdentifier, -isAdvertisingTrackingEnabled]
    usage: [NSUserTrackingUsageDescription]
    unconfirmed: declaration
  - category: tracking
    class: ATTrackingManager
    methods: ["+requestTrackingAuthorizationWithCompletionHandler:", +trackingAuthorizationStatus]
    usage: [NSUserTrackingUsageDescription]
  - category: attribution
    class: AAAttribution
    methods: ["+attributionTokenWithError:"]
  - category: device-id
    class: UIDevice
    methods: [-identifierForVendor]
    common_methods: [-name, -batteryLevel]
  - category: device-id
    class: DCDevice
    methods: ["-generateTokenWithCompletionHandler:"]
  - category: fingerprint
    functions: [sysctl, sysctlbyname, uname, getifaddrs]
    unconfirmed: api

  - category: location
    class: CLLocationManager
    methods:
      - -requestWhenInUseAuthorization
      - -startUpdatingLocation
      - -requestLocation
      - "-requestTemporaryFullAccuracyAuthorizationWithPurposeKey:"
      - "-requestTemporaryFullAccuracyAuthorizationWithPurposeKey:completion:"
      - "-startRangingBeaconsInRegion:"
      - "-startRangingBeaconsSatisfyingConstraint:"
      # When In Use allows every location service while the app is in use.
      - -startMonitoringSignificantLocationChanges
      - -startMonitoringVisits
      - "-startMonitoringForRegion:"
    common_methods: [-location]
    swift: [CoreLocation.CLLocationUpdate.liveUpdates, CoreLocation.CLMonitor.init, CoreLocation.CLServiceSession.init]
    usage: [NSLocationWhenInUseUsageDescription]
  - category: location
    swift: [_CoreLocationUI_SwiftUI.LocationButton.init]
    unconfirmed: api
  - category: location
    swift: [_MapKit_SwiftUI.UserAnnotation.init, _MapKit_SwiftUI.MapUserLocationButton.init]
    usage: [NSLocationWhenInUseUsageDescription]
    unconfirmed: api
  - category: location
    class: MKMapView
    methods: ["-setShowsUserLocation:"]
    when: { argument: 0, is: ["1"], or_unknown: true }
    usage: [NSLocationWhenInUseUsageDescription]
  # Since iOS 11, NSLocationAlwaysUsageDescription no longer stands in for these two keys.
  - category: location
    class: CLLocationManager
    methods:
      - -requestAlwaysAuthorization
      - "-startMonitoringLocationPushesWithCompletion:"
    usage: [NSLocationAlwaysAndWhenInUseUsageDescription]
    further_usage: [NSLocationWhenInUseUsageDescription]

  - category: contacts
    class: CNContactStore
    methods:
      - "-requestAccessForEntityType:completionHandler:"
      - "-unifiedContactsMatchingPredicate:keysToFetch:error:"
      - "-unifiedContactWithIdentifier:keysToFetch:error:"
      - "-enumerateContactsWithFetchRequest:error:usingBlock:"
      - "-enumeratorForContactFetchRequest:error:"
      - "-enumeratorForChangeHistoryFetchRequest:error:"
      - "-groupsMatchingPredicate:error:"
      - "-containersMatchingPredicate:error:"
    common_methods: ["-executeSaveRequest:error:"]
    usage: [NSContactsUsageDescription]
  - category: contacts
    functions: [ABAddressBookCreateWithOptions, ABAddressBookCopyArrayOfAllPeople]
    usage: [NSContactsUsageDescription]
    unconfirmed: api

  - category: calendar
    class: EKEventStore
    methods: ["-requestFullAccessToEventsWithCompletion:"]
    usage: [NSCalendarsFullAccessUsageDescription]
  - category: calendar
    class: EKEventStore
    methods:
      - "-eventsMatchingPredicate:"
      - "-enumerateEventsMatchingPredicate:usingBlock:"
    common_methods: ["-eventWithIdentifier:"]
    usage: [NSCalendarsFullAccessUsageDescription, NSCalendarsUsageDescription]
    unconfirmed: declaration
  - category: calendar
    class: EKEventStore
    methods: ["-requestAccessToEntityType:completion:"]
    when: { argument: 0, is: ["0"], or_unknown: true }
    usage: [NSCalendarsFullAccessUsageDescription, NSCalendarsUsageDescription]
    unconfirmed: declaration
  - category: calendar
    class: EKEventStore
    methods: ["-requestWriteOnlyAccessToEventsWithCompletion:"]
    usage: [NSCalendarsWriteOnlyAccessUsageDescription]
  - category: calendar
    class: EKEventStore
    methods: ["-saveEvent:span:error:", "-saveEvent:span:commit:error:"]
    usage: [NSCalendarsWriteOnlyAccessUsageDescription, NSCalendarsFullAccessUsageDescription, NSCalendarsUsageDescription]
    unconfirmed: declaration
  - category: reminders
    class: EKEventStore
    methods: ["-requestFullAccessToRemindersWithCompletion:"]
    usage: [NSRemindersFullAccessUsageDescription]
  - category: reminders
    class: EKEventStore
    methods:
      - "-fetchRemindersMatchingPredicate:completion:"
      - "-saveReminder:commit:error:"
    usage: [NSRemindersFullAccessUsageDescription, NSRemindersUsageDescription]
    unconfirmed: declaration
  - category: reminders
    class: EKEventStore
    methods: ["-requestAccessToEntityType:completion:"]
    when: { argument: 0, is: ["1"] }
    usage: [NSRemindersFullAccessUsageDescription, NSRemindersUsageDescription]
    unconfirmed: declaration

  - category: photos
    class: PHPhotoLibrary
    common_methods: ["+requestAuthorization:"]
    usage: [NSPhotoLibraryUsageDescription]
  # PHAccessLevel: 1 is AddOnly, and 2 is ReadWrite.
  - category: photos
    class: PHPhotoLibrary
    methods: ["+requestAuthorizationForAccessLevel:handler:"]
    when: { argument: 0, is: ["2"], or_unknown: true }
    usage: [NSPhotoLibraryUsageDescription]
  - category: photos
    class: PHPhotoLibrary
    methods: ["+requestAuthorizationForAccessLevel:handler:"]
    when: { argument: 0, is: ["1"] }
    usage: [NSPhotoLibraryAddUsageDescription, NSPhotoLibraryUsageDescription]
  - category: photos
    class: PHAsset
    methods:
      - "+fetchAssetsWithOptions:"
      - "+fetchAssetsWithMediaType:options:"
      - "+fetchAssetsInAssetCollection:options:"
      - "+fetchKeyAssetsInAssetCollection:options:"
      - "+fetchAssetsWithLocalIdentifiers:options:"
      - "+fetchAssetsWithBurstIdentifier:options:"
      - "+fetchAssetsWithALAssetURLs:options:"
    usage: [NSPhotoLibraryUsageDescription]
  - category: photos
    class: PHAssetCollection
    methods: ["+fetchAssetCollectionsWithType:subtype:options:", "+fetchAssetCollectionsWithLocalIdentifiers:options:"]
    usage: [NSPhotoLibraryUsageDescription]
  - category: photos
    class: PHCollection
    methods: ["+fetchTopLevelUserCollectionsWithOptions:"]
    usage: [NSPhotoLibraryUsageDescription]
  - category: photos
    class: PHPhotoLibrary
    methods: ["-performChanges:completionHandler:", "-performChangesAndWait:error:"]
    functions: [UIImageWriteToSavedPhotosAlbum, UISaveVideoAtPathToSavedPhotosAlbum]
    usage: [NSPhotoLibraryAddUsageDescription, NSPhotoLibraryUsageDescription]
  # The system's pickers give only what a person chooses, and need no key.
  - category: photos
    class: PHPickerViewController
    common_methods: ["-initWithConfiguration:"]
    swift:
      - PhotosUI.PHPickerViewController.init
      - _PhotosUI_SwiftUI.PhotosPicker.init
      - _PhotosUI_SwiftUI.View.photosPicker

  - category: camera
    swift: [VisionKit.DataScannerViewController.startScanning]
    usage: [NSCameraUsageDescription]
    unconfirmed: api
  - category: camera
    class: AVCaptureDevice
    methods: ["+requestAccessForMediaType:completionHandler:"]
    when: &video { argument: 0, is: [AVMediaTypeVideo, vide], or_unknown: true }
    usage: [NSCameraUsageDescription]
  - category: camera
    class: AVCaptureDeviceInput
    methods: ["+deviceInputWithDevice:error:"]
    common_methods: ["-initWithDevice:error:"]
    when: *video
    usage: [NSCameraUsageDescription]
  - category: camera
    class: UIImagePickerController
    common_methods: ["-setSourceType:"]
    when: { argument: 0, is: ["1"], or_unknown: true }
    usage: [NSCameraUsageDescription]

  - category: microphone
    class: AVCaptureDevice
    methods: ["+requestAccessForMediaType:completionHandler:"]
    when: &audio { argument: 0, is: [AVMediaTypeAudio, soun] }
    usage: [NSMicrophoneUsageDescription]
  - category: microphone
    class: AVCaptureDeviceInput
    methods: ["+deviceInputWithDevice:error:"]
    common_methods: ["-initWithDevice:error:"]
    when: *audio
    usage: [NSMicrophoneUsageDescription]
  - category: microphone
    class: AVAudioSession
    methods: ["-requestRecordPermission:"]
    usage: [NSMicrophoneUsageDescription]
  - category: microphone
    class: AVAudioApplication
    methods: ["+requestRecordPermissionWithCompletionHandler:"]
    usage: [NSMicrophoneUsageDescription]
  - category: microphone
    class: AVAudioRecorder
    common_methods: [-record, "-recordForDuration:", "-recordAtTime:", "-recordAtTime:forDuration:"]
    usage: [NSMicrophoneUsageDescription]
  - category: microphone
    class: AVAudioEngine
    common_methods: [-inputNode]
    usage: [NSMicrophoneUsageDescription]
  - category: speech
    class: SFSpeechRecognizer
    methods: ["-recognitionTaskWithRequest:resultHandler:", "-recognitionTaskWithRequest:delegate:"]
    common_methods: ["+requestAuthorization:"]
    usage: [NSSpeechRecognitionUsageDescription]

  - category: motion
    class: CMMotionActivityManager
    methods: ["-startActivityUpdatesToQueue:withHandler:", "-queryActivityStartingFromDate:toDate:toQueue:withHandler:"]
    usage: [NSMotionUsageDescription]
  - category: motion
    class: CMPedometer
    methods:
      - "-startPedometerUpdatesFromDate:withHandler:"
      - "-startPedometerEventUpdatesWithHandler:"
      - "-queryPedometerDataFromDate:toDate:withHandler:"
    usage: [NSMotionUsageDescription]
  - category: motion
    class: CMAltimeter
    methods: ["-startRelativeAltitudeUpdatesToQueue:withHandler:", "-startAbsoluteAltitudeUpdatesToQueue:withHandler:"]
    usage: [NSMotionUsageDescription]
  - category: sensors
    class: CMMotionManager
    methods:
      - -startAccelerometerUpdates
      - "-startAccelerometerUpdatesToQueue:withHandler:"
      - -startGyroUpdates
      - "-startGyroUpdatesToQueue:withHandler:"
      - -startMagnetometerUpdates
      - "-startMagnetometerUpdatesToQueue:withHandler:"
      - -startDeviceMotionUpdates
      - "-startDeviceMotionUpdatesToQueue:withHandler:"
      - "-startDeviceMotionUpdatesUsingReferenceFrame:"
      - "-startDeviceMotionUpdatesUsingReferenceFrame:toQueue:withHandler:"
  - category: health
    class: HKHealthStore
    methods: &ask_health ["-requestAuthorizationToShareTypes:readTypes:completion:"]
    swift: [HealthKit.HKHealthStore.requestAuthorization]
    usage: [NSHealthShareUsageDescription, NSHealthUpdateUsageDescription]
  # To "share" types is to write them, though the key with that word is the one for reading.
  - category: health
    class: HKHealthStore
    methods: *ask_health
    when: { argument: 0, is: [not empty] }
    usage: [NSHealthUpdateUsageDescription]
  - category: health
    class: HKHealthStore
    methods: *ask_health
    when: { argument: 1, is: [not empty] }
    usage: [NSHealthShareUsageDescription]
  - category: health
    class: HKHealthStore
    methods: ["-dateOfBirthComponentsWithError:", "-biologicalSexWithError:", "-bloodTypeWithError:"]
    common_methods: ["-executeQuery:"]
    swift:
      - HealthKit.HKSampleQueryDescriptor.result
      - HealthKit.HKStatisticsQueryDescriptor.result
      - HealthKit.HKStatisticsCollectionQueryDescriptor.result
      - HealthKit.HKAnchoredObjectQueryDescriptor.result
    usage: [NSHealthShareUsageDescription]
  - category: health
    class: HKHealthStore
    common_methods: ["-saveObject:withCompletion:", "-saveObjects:withCompletion:"]
    usage: [NSHealthUpdateUsageDescription]
  - category: bluetooth
    class: CBCentralManager
    methods: ["-scanForPeripheralsWithServices:options:"]
    common_methods: ["-initWithDelegate:queue:", "-initWithDelegate:queue:options:"]
    usage: [NSBluetoothAlwaysUsageDescription]
  - category: bluetooth
    class: CBPeripheralManager
    common_methods: ["-initWithDelegate:queue:", "-initWithDelegate:queue:options:", "-startAdvertising:"]
    usage: [NSBluetoothAlwaysUsageDescription]
  - category: biometrics
    class: LAContext
    methods: ["-evaluatePolicy:localizedReason:reply:"]
    usage: [NSFaceIDUsageDescription]
  - category: media
    class: MPMediaLibrary
    common_methods: ["+requestAuthorization:"]
    usage: [NSAppleMusicUsageDescription]
  - category: media
    class: MPMediaQuery
    methods: [+songsQuery, +albumsQuery, +artistsQuery, +playlistsQuery]
    common_methods: [-items, -collections]
    usage: [NSAppleMusicUsageDescription]
  - category: home
    class: HMHomeManager
    common_methods: [-homes]
    usage: [NSHomeKitUsageDescription]
  - category: nfc
    class: NFCNDEFReaderSession
    methods: ["-initWithDelegate:queue:invalidateAfterFirstRead:"]
    usage: [NFCReaderUsageDescription]
  - category: nfc
    class: NFCTagReaderSession
    methods: ["-initWithPollingOption:delegate:queue:"]
    usage: [NFCReaderUsageDescription]
  - category: siri
    class: INPreferences
    methods: ["+requestSiriAuthorization:"]
    usage: [NSSiriUsageDescription]
  - category: nearby
    class: NISession
    common_methods: ["-runWithConfiguration:"]
    usage: [NSNearbyInteractionUsageDescription]
  - category: local-network
    class: NSNetServiceBrowser
    methods: ["-searchForServicesOfType:inDomain:"]
    usage: [NSLocalNetworkUsageDescription]
  - category: local-network
    swift: [Network.NWBrowser.init]
    usage: [NSLocalNetworkUsageDescription]
    unconfirmed: api
  - category: alarms
    swift: [AlarmKit.AlarmManager.requestAuthorization, AlarmKit.AlarmManager.schedule]
    usage: [NSAlarmKitUsageDescription]
    unconfirmed: declaration
  - category: media
    swift: [MusicKit.MusicAuthorization.request]
    usage: [NSAppleMusicUsageDescription]
    unconfirmed: api
  - category: screen-time
    swift: [FamilyControls.AuthorizationCenter.requestAuthorization]
  - category: wifi
    class: NEHotspotNetwork
    methods: ["+fetchCurrentWithCompletionHandler:"]
  - category: wifi
    functions: [CNCopyCurrentNetworkInfo]
  - category: carrier
    class: CTTelephonyNetworkInfo
    methods: [-subscriberCellularProvider, -serviceSubscriberCellularProviders]
  - category: pasteboard
    class: UIPasteboard
    methods:
      - "-dataForPasteboardType:"
      - "-valueForPasteboardType:"
      - "-dataForPasteboardType:inItemSet:"
      - "-valuesForPasteboardType:inItemSet:"
      - "-detectValuesForPatterns:completionHandler:"
    common_methods: [-string, -strings, -items, -itemProviders, -URL, -URLs, -image, -images]
  - category: keychain
    functions: [SecItemAdd, SecItemCopyMatching]
  # LSApplicationQueriesSchemes is needed only for some schemes, so it is not demanded.
  - category: installed-apps
    class: UIApplication
    methods: ["-canOpenURL:"]
  - category: push
    class: UIApplication
    methods: [-registerForRemoteNotifications]
  - category: push
    class: UNUserNotificationCenter
    methods: ["-requestAuthorizationWithOptions:completionHandler:"]

  # The lists of Apple's NSPrivacyAccessedAPIType, with the names that Swift has for the same keys.
  - category: file-timestamp
    reason: NSPrivacyAccessedAPICategoryFileTimestamp
    class: NSDictionary
    methods: [-fileModificationDate]
    functions: [stat, fstat, fstatat, lstat, getattrlist, fgetattrlist, getattrlistat, getattrlistbulk]
    constants: [NSFileCreationDate, NSFileModificationDate, NSURLContentModificationDateKey, NSURLCreationDateKey]
    swift: [Foundation.URLResourceValues.contentModificationDate, Foundation.URLResourceValues.creationDate]
  - category: file-timestamp
    reason: NSPrivacyAccessedAPICategoryFileTimestamp
    class: UIDocument
    methods: [-fileModificationDate]
  - category: boot-time
    reason: NSPrivacyAccessedAPICategorySystemBootTime
    class: NSProcessInfo
    methods: [-systemUptime]
    functions: [mach_absolute_time]
  - category: disk-space
    reason: NSPrivacyAccessedAPICategoryDiskSpace
    functions: [statfs, statvfs, fstatfs, fstatvfs, getattrlist, fgetattrlist, getattrlistat]
    constants:
      - NSFileSystemFreeSize
      - NSFileSystemSize
      - NSURLVolumeAvailableCapacityKey
      - NSURLVolumeAvailableCapacityForImportantUsageKey
      - NSURLVolumeAvailableCapacityForOpportunisticUsageKey
      - NSURLVolumeTotalCapacityKey
    swift:
      - Foundation.URLResourceValues.volumeAvailableCapacity
      - Foundation.URLResourceValues.volumeAvailableCapacityForImportantUsage
      - Foundation.URLResourceValues.volumeAvailableCapacityForOpportunisticUsage
      - Foundation.URLResourceValues.volumeTotalCapacity
  - category: keyboards
    reason: NSPrivacyAccessedAPICategoryActiveKeyboards
    class: UITextInputMode
    methods: [+activeInputModes]
  - category: user-defaults
    reason: NSPrivacyAccessedAPICategoryUserDefaults
    class: NSUserDefaults
    methods: [+standardUserDefaults, "-initWithSuiteName:"]
    common_methods: [-init]
  - category: user-defaults
    reason: NSPrivacyAccessedAPICategoryUserDefaults
    swift: [SwiftUI.AppStorage.init]
    unconfirmed: declaration
