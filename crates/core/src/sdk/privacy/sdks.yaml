# The entry points of analytics, advertising and session-recording SDKs. docs/privacy.md gives the
# format. Each was checked against the SDK's own headers, or against a build of it, unless
# it says `unconfirmed: api`.
version: 1
apis:
  - category: tracking-sdk
    sdk: Firebase Analytics
    class: FIRAnalytics
    methods: ["+logEventWithName:parameters:", "+setUserPropertyString:forName:"]
    common_methods: ["+setUserID:"]
  - category: tracking-sdk
    sdk: Facebook
    class: FBSDKAppEvents
    # Older versions have class methods.
    methods:
      - -activateApp
      - "-logPurchase:currency:"
      - "-logPurchase:currency:parameters:"
      - "-setUserEmail:firstName:lastName:phone:dateOfBirth:gender:city:state:zip:country:"
      - +activateApp
      - "+logPurchase:currency:"
      - "+logPurchase:currency:parameters:"
      - "+setUserEmail:firstName:lastName:phone:dateOfBirth:gender:city:state:zip:country:"
    common_methods:
      - "-logEvent:"
      - "-logEvent:parameters:"
      - "-logEvent:valueToSum:"
      - "-logEvent:valueToSum:parameters:"
      - "-setUserID:"
      - "+logEvent:"
      - "+logEvent:parameters:"
      - "+logEvent:valueToSum:"
      - "+logEvent:valueToSum:parameters:"
      - "+setUserID:"
  - category: tracking-sdk
    sdk: Adjust
    class: Adjust
    common_methods: ["+initSdk:", "+trackEvent:", "+trackAdRevenue:"]
  - category: tracking-sdk
    sdk: AppsFlyer
    class: AppsFlyerLib
    methods:
      - "-logEventWithEventName:eventValues:completionHandler:"
      - "-logAdRevenue:additionalParameters:"
      - "-setCustomerUserID:"
    common_methods:
      - -start
      - "-startWithCompletionHandler:"
      - "-logEvent:withValues:"
      - "-logLocation:latitude:"
      - "-setCustomData:"
      - "-setUserEmail:"
  - category: tracking-sdk
    sdk: Mixpanel
    class: Mixpanel
    common_methods: ["-track:", "-track:properties:", "-identify:"]
  - category: tracking-sdk
    sdk: Amplitude
    class: Amplitude
    methods: ["-initializeApiKey:", "-logEvent:withEventProperties:"]
    common_methods: ["-logEvent:", "-setUserId:"]
  - category: tracking-sdk
    sdk: Segment
    class: SEGAnalytics
    methods: ["-track:properties:options:", "-identify:traits:options:", "-screen:properties:options:"]
    common_methods: ["+setupWithConfiguration:"]
  - category: tracking-sdk
    sdk: Google Analytics
    class: GAI
    methods: ["-trackerWithTrackingId:"]
    common_methods: [-defaultTracker]
    unconfirmed: api
  - category: tracking-sdk
    sdk: Google Analytics
    class: GAITracker
    common_methods: ["-send:", "-set:value:"]
  - category: tracking-sdk
    sdk: Umeng
    class: MobClick
    common_methods: ["+event:", "+event:label:", "+event:attributes:"]
    unconfirmed: api
  - category: tracking-sdk
    sdk: Flurry
    class: Flurry
    common_methods: ["+logEvent:", "+logEvent:withParameters:"]
    unconfirmed: api
  - category: tracking-sdk
    sdk: AppMetrica
    class: YMMYandexMetrica
    common_methods:
      - "+activateWithConfiguration:"
      - "+reportEvent:onFailure:"
      - "+reportEvent:parameters:onFailure:"
      - "+setUserProfileID:"
      - "+reportUserProfile:onFailure:"
      - "+setLocation:"
    unconfirmed: api
  - category: tracking-sdk
    sdk: AppMetrica
    class: AMAAppMetrica
    common_methods:
      - "+activateWithConfiguration:"
      - "+reportEvent:onFailure:"
      - "+reportEvent:parameters:onFailure:"
      - "+setUserProfileID:"
      - "+reportUserProfile:onFailure:"
    unconfirmed: api
  - category: tracking-sdk
    sdk: App Center
    class: MSACAnalytics
    common_methods: ["+trackEvent:", "+trackEvent:withProperties:"]
    unconfirmed: api
  - category: tracking-sdk
    sdk: App Center
    class: MSACAppCenter
    common_methods: ["+start:withServices:", "+setUserId:"]
    unconfirmed: api
  - category: tracking-sdk
    sdk: AppsFlyer
    class: AppsFlyerTracker
    methods: [-trackAppLaunch]
    common_methods: ["-trackEvent:withValues:"]
    unconfirmed: api
  - category: tracking-sdk
    sdk: Branch
    class: Branch
    methods: ["-initSessionWithLaunchOptions:andRegisterDeepLinkHandler:"]
    common_methods: ["-setIdentity:"]
    unconfirmed: api
  - category: tracking-sdk
    sdk: Branch
    class: BranchEvent
    common_methods: [-logEvent]
    unconfirmed: api
  - category: tracking-sdk
    sdk: Kochava
    class: KVATracker
    methods: ["-startWithAppGUIDString:"]
    unconfirmed: api
  - category: tracking-sdk
    sdk: Singular
    class: Singular
    common_methods: ["+start:", "+event:", "+event:withArgs:", "+setCustomUserId:"]
    unconfirmed: api
  - category: tracking-sdk
    sdk: TikTok Business
    class: TikTokBusiness
    common_methods: ["+initializeSdk:", "+trackEvent:", "+trackTTEvent:"]
    unconfirmed: api
  - category: tracking-sdk
    sdk: Countly
    class: Countly
    common_methods: ["-startWithConfig:", "-recordEvent:", "-recordEvent:segmentation:"]
    unconfirmed: api
  - category: tracking-sdk
    sdk: PostHog
    class: PHGPostHog
    common_methods: ["-capture:", "-capture:properties:", "-identify:"]
    swift: [PostHog.PostHogSDK.capture, PostHog.PostHogSDK.identify, PostHog.PostHogSDK.screen]
    unconfirmed: api
  - category: tracking-sdk
    sdk: RudderStack
    class: RSClient
    common_methods: ["-track:", "-track:properties:", "-identify:", "-identify:traits:"]
    unconfirmed: api
  - category: tracking-sdk
    sdk: mParticle
    class: MParticle
    common_methods: ["-startWithOptions:", "-logEvent:"]
    unconfirmed: api
  - category: tracking-sdk
    sdk: Adobe Experience Platform
    class: ADBMobile
    methods: [+collectLifecycleData]
    common_methods: ["+trackState:data:", "+trackAction:data:"]
    swift: [AEPCore.MobileCore.track]
    unconfirmed: api
  - category: tracking-sdk
    sdk: Sensors Analytics
    class: SensorsAnalyticsSDK
    common_methods: ["-track:", "-track:withProperties:", "-login:"]
    unconfirmed: api
  - category: tracking-sdk
    sdk: New Relic
    class: NewRelic
    methods: ["+startWithApplicationToken:"]
    common_methods: ["+recordCustomEvent:attributes:", "+setUserId:"]
    unconfirmed: api
  - category: tracking-sdk
    sdk: Mixpanel
    swift:
      - Mixpanel.Mixpanel.initialize
      - Mixpanel.MixpanelInstance.track
      - Mixpanel.MixpanelInstance.identify
    unconfirmed: api
  - category: tracking-sdk
    sdk: Amplitude
    swift:
      - AmplitudeSwift.Amplitude.track
      - AmplitudeSwift.Amplitude.identify
      - AmplitudeSwift.Amplitude.setUserId
    unconfirmed: api
  - category: tracking-sdk
    sdk: Segment
    swift: [Segment.Analytics.track, Segment.Analytics.identify, Segment.Analytics.screen]
    unconfirmed: api
  - category: tracking-sdk
    sdk: TelemetryDeck
    swift: [TelemetryDeck.TelemetryDeck.signal, TelemetryDeck.TelemetryDeck.initialize]
    unconfirmed: api
  - category: tracking-sdk
    sdk: Matomo
    swift: [MatomoTracker.MatomoTracker.track]
    unconfirmed: api
  - category: tracking-sdk
    sdk: Heap
    swift:
      - HeapSwiftCore.Heap.track
      - HeapSwiftCore.Heap.identify
      - HeapSwiftCore.Heap.startRecording
    unconfirmed: api
  - category: tracking-sdk
    sdk: Datadog
    swift:
      - DatadogCore.Datadog.initialize
      - DatadogCore.Datadog.setUserInfo
      - DatadogSessionReplay.SessionReplay.enable
    unconfirmed: api
  - category: tracking-sdk
    sdk: Google Mobile Ads
    class: GADMobileAds
    common_methods: ["-startWithCompletionHandler:"]
    unconfirmed: api
  - category: tracking-sdk
    sdk: Google Mobile Ads
    class: GADBannerView
    common_methods: ["-loadRequest:"]
    unconfirmed: api
  - category: tracking-sdk
    sdk: Google Mobile Ads
    class: GADAdLoader
    common_methods: ["-loadRequest:"]
    unconfirmed: api
  - category: tracking-sdk
    sdk: Google Mobile Ads
    class: GADInterstitialAd
    common_methods: ["+loadWithAdUnitID:request:completionHandler:"]
    unconfirmed: api
  - category: tracking-sdk
    sdk: Google Mobile Ads
    class: GADRewardedAd
    common_methods: ["+loadWithAdUnitID:request:completionHandler:"]
    unconfirmed: api
  - category: tracking-sdk
    sdk: Google Mobile Ads
    class: GADAppOpenAd
    common_methods: ["+loadWithAdUnitID:request:completionHandler:"]
    unconfirmed: api
  - category: tracking-sdk
    sdk: Meta Audience Network
    class: FBAdView
    common_methods: [-loadAd]
    unconfirmed: api
  - category: tracking-sdk
    sdk: Meta Audience Network
    class: FBInterstitialAd
    common_methods: [-loadAd]
    unconfirmed: api
  - category: tracking-sdk
    sdk: AppLovin
    class: ALSdk
    methods: ["-initializeSdkWithCompletionHandler:"]
    common_methods: ["-initializeWithConfiguration:completionHandler:"]
    unconfirmed: api
  - category: tracking-sdk
    sdk: Unity Ads
    class: UnityAds
    methods: ["+initialize:testMode:initializationDelegate:"]
    common_methods: ["+load:loadDelegate:"]
    unconfirmed: api
  - category: tracking-sdk
    sdk: ironSource
    class: IronSource
    common_methods: ["+initWithAppKey:", "+initWithAppKey:adUnits:", "+setUserId:"]
    unconfirmed: api
  - category: tracking-sdk
    sdk: InMobi
    class: IMSdk
    common_methods: ["+initWithAccountID:andCompletionHandler:", "+setLocation:"]
    unconfirmed: api
  - category: tracking-sdk
    sdk: Chartboost
    class: Chartboost
    methods: ["+startWithAppID:appSignature:completion:"]
    unconfirmed: api
  - category: tracking-sdk
    sdk: TestFairy
    class: TestFairy
    common_methods:
      - "+begin:"
      - "+begin:withOptions:"
      - "+setUserId:"
      - "+addEvent:"
      - "+log:"
      - "+setAttribute:withValue:"
      - +showFeedbackForm
      - "+showFeedbackForm:takeScreenshot:"
  - category: tracking-sdk
    sdk: UXCam
    class: UXCam
    common_methods:
      - "+startWithKey:"
      - "+startWithConfiguration:"
      - "+setUserIdentity:"
      - "+logEvent:"
      - "+logEvent:withProperties:"
    unconfirmed: api
  - category: tracking-sdk
    sdk: Smartlook
    class: Smartlook
    common_methods:
      - "+setupWithKey:"
      - "+setupAndStartRecordingWithConfiguration:"
      - "+setUserIdentifier:"
    swift: [SmartlookAnalytics.Smartlook.start]
    unconfirmed: api
  - category: tracking-sdk
    sdk: FullStory
    class: FS
    common_methods: ["+identify:", "+identify:userVars:", "+event:properties:"]
    unconfirmed: api
  - category: tracking-sdk
    sdk: LogRocket
    swift: [LogRocket.SDK.initialize, LogRocket.SDK.identify]
    unconfirmed: api
  - category: tracking-sdk
    sdk: Microsoft Clarity
    swift: [Clarity.ClaritySDK.initialize, Clarity.ClaritySDK.setCustomUserId]
    unconfirmed: api
  - category: tracking-sdk
    sdk: Instabug
    class: Instabug
    methods: ["+startWithToken:invocationEvents:"]
    common_methods: ["+identifyUserWithEmail:name:"]
    unconfirmed: api
  - category: tracking-sdk
    sdk: Firebase Crashlytics
    class: FIRCrashlytics
    common_methods: ["-setUserID:", "-setCustomValue:forKey:", "-log:", "-recordError:"]
    unconfirmed: api
  - category: tracking-sdk
    sdk: Sentry
    class: SentrySDK
    methods: ["+startWithConfigureOptions:"]
    common_methods: ["+setUser:", "+captureMessage:", "+captureError:", "+addBreadcrumb:"]
    unconfirmed: api
  - category: tracking-sdk
    sdk: Bugsnag
    class: Bugsnag
    common_methods: [+start, "+startWithApiKey:", "+setUser:withEmail:andName:"]
    unconfirmed: api
  - category: tracking-sdk
    sdk: Bugly
    class: Bugly
    common_methods: ["+startWithAppId:", "+setUserIdentifier:"]
    unconfirmed: api
  - category: tracking-sdk
    sdk: OneSignal
    class: OneSignal
    methods: ["+initialize:withLaunchOptions:"]
    common_methods: ["+initWithLaunchOptions:", "+login:", "+setExternalUserId:", "+setEmail:"]
    unconfirmed: api
  - category: tracking-sdk
    sdk: Braze
    class: Appboy
    common_methods: ["-changeUser:", "-logCustomEvent:", "-logCustomEvent:withProperties:"]
    swift: [BrazeKit.Braze.changeUser, BrazeKit.Braze.logCustomEvent]
    unconfirmed: api
  - category: tracking-sdk
    sdk: CleverTap
    class: CleverTap
    methods: ["-onUserLogin:"]
    common_methods: ["-recordEvent:", "-recordEvent:withProps:"]
    unconfirmed: api
