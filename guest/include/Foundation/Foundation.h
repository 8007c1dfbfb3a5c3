// Written by scripts/tabulate_headers.py. Do not edit.
#import <CoreGraphics/CoreGraphics.h>
#import <Foundation/Base.h>
#pragma clang assume_nonnull begin
@class NSAffineTransform;
@class NSAppleEventDescriptor;
@class NSAppleEventManager;
@class NSAppleScript;
@class NSArchiver;
@class NSUnarchiver;
@class NSArray<ObjectType>;
@class NSMutableArray<ObjectType>;
@class NSAttributedString;
@class NSMutableAttributedString;
@class NSAttributedStringMarkdownSourcePosition;
@class NSAttributedStringMarkdownParsingOptions;
@class NSPresentationIntent;
@class NSAutoreleasePool;
@class NSBackgroundActivityScheduler;
@class NSBundle;
@class NSBundleResourceRequest;
@class NSByteCountFormatter;
@class NSCache<KeyType, ObjectType>;
@class NSCalendar;
@class NSDateComponents;
@class NSCalendarDate;
@class NSCharacterSet;
@class NSMutableCharacterSet;
@class NSClassDescription;
@class NSCoder;
@class NSComparisonPredicate;
@class NSCompoundPredicate;
@class NSConnection;
@class NSDistantObjectRequest;
@class NSData;
@class NSMutableData;
@class NSPurgeableData;
@class NSDate;
@class NSDateComponentsFormatter;
@class NSDateFormatter;
@class NSDateInterval;
@class NSDateIntervalFormatter;
@class NSDecimalNumber;
@class NSDecimalNumberHandler;
@class NSDictionary<KeyType, ObjectType>;
@class NSMutableDictionary<KeyType, ObjectType>;
@class NSDistributedLock;
@class NSDistributedNotificationCenter;
@class NSEnergyFormatter;
@class NSEnumerator<ObjectType>;
@class NSError;
@class NSException;
@class NSAssertionHandler;
@class NSExpression;
@class NSExtensionContext;
@class NSExtensionItem;
@class NSFileAccessIntent;
@class NSFileCoordinator;
@class NSFileHandle;
@class NSPipe;
@class NSFileManager;
@class NSDirectoryEnumerator<ObjectType>;
@class NSFileProviderService;
@class NSFileVersion;
@class NSFileWrapper;
@class NSFormatter;
@class NSGarbageCollector;
@class NSHTTPCookie;
@class NSHTTPCookieStorage;
@class NSHashTable<ObjectType>;
@class NSHost;
@class NSISO8601DateFormatter;
@class NSIndexPath;
@class NSIndexSet;
@class NSMutableIndexSet;
@class NSInflectionRule;
@class NSInflectionRuleExplicit;
@class NSInvocation;
@class NSItemProvider;
@class NSJSONSerialization;
@class NSKeyValueSharedObserversSnapshot;
@class NSKeyValueSharedObservers;
@class NSKeyedArchiver;
@class NSKeyedUnarchiver;
@class NSLengthFormatter;
@class NSLinguisticTagger;
@class NSListFormatter;
@class NSLocale;
@class NSLocalizedNumberFormatRule;
@class NSLock;
@class NSConditionLock;
@class NSRecursiveLock;
@class NSCondition;
@class NSMapTable<KeyType, ObjectType>;
@class NSMassFormatter;
@class NSMeasurement<UnitType>;
@class NSMeasurementFormatter;
@class NSMetadataQuery;
@class NSMetadataItem;
@class NSMetadataQueryAttributeValueTuple;
@class NSMetadataQueryResultGroup;
@class NSMethodSignature;
@class NSMorphology;
@class NSMorphologyPronoun;
@class NSMorphologyCustomPronoun;
@class NSNetService;
@class NSNetServiceBrowser;
@class NSNotification;
@class NSNotificationCenter;
@class NSNotificationQueue;
@class NSNull;
@class NSNumberFormatter;
@class NSOperation;
@class NSBlockOperation;
@class NSInvocationOperation;
@class NSOperationQueue;
@class NSOrderedCollectionChange<ObjectType>;
@class NSOrderedCollectionDifference<ObjectType>;
@class NSOrderedSet<ObjectType>;
@class NSMutableOrderedSet<ObjectType>;
@class NSOrthography;
@class NSPersonNameComponents;
@class NSPersonNameComponentsFormatter;
@class NSPointerArray;
@class NSPointerFunctions;
@class NSPort;
@class NSMachPort;
@class NSMessagePort;
@class NSSocketPort;
@class NSPortCoder;
@class NSPortMessage;
@class NSPortNameServer;
@class NSMachBootstrapServer;
@class NSMessagePortNameServer;
@class NSSocketPortNameServer;
@class NSPredicate;
@class NSProcessInfo;
@class NSProgress;
@class NSPropertyListSerialization;
@class NSRegularExpression;
@class NSDataDetector;
@class NSRelativeDateTimeFormatter;
@class NSRunLoop;
@class NSScanner;
@class NSScriptClassDescription;
@class NSScriptCoercionHandler;
@class NSScriptCommand;
@class NSScriptCommandDescription;
@class NSScriptExecutionContext;
@class NSScriptObjectSpecifier;
@class NSIndexSpecifier;
@class NSMiddleSpecifier;
@class NSNameSpecifier;
@class NSPositionalSpecifier;
@class NSPropertySpecifier;
@class NSRandomSpecifier;
@class NSRangeSpecifier;
@class NSRelativeSpecifier;
@class NSUniqueIDSpecifier;
@class NSWhoseSpecifier;
@class NSCloneCommand;
@class NSCloseCommand;
@class NSCountCommand;
@class NSCreateCommand;
@class NSDeleteCommand;
@class NSExistsCommand;
@class NSGetCommand;
@class NSMoveCommand;
@class NSQuitCommand;
@class NSSetCommand;
@class NSScriptSuiteRegistry;
@class NSScriptWhoseTest;
@class NSLogicalTest;
@class NSSpecifierTest;
@class NSSet<ObjectType>;
@class NSMutableSet<ObjectType>;
@class NSCountedSet<ObjectType>;
@class NSSortDescriptor;
@class NSSpellServer;
@class NSStream;
@class NSInputStream;
@class NSOutputStream;
@class NSString;
@class NSMutableString;
@class NSSimpleCString;
@class NSConstantString;
@class NSTask;
@class NSTermOfAddress;
@class NSTextCheckingResult;
@class NSThread;
@class NSTimeZone;
@class NSTimer;
@class NSURL;
@class NSURLQueryItem;
@class NSURLComponents;
@class NSFileSecurity;
@class NSURLAuthenticationChallenge;
@class NSCachedURLResponse;
@class NSURLCache;
@class NSURLConnection;
@class NSURLCredential;
@class NSURLCredentialStorage;
@class NSURLDownload;
@class NSURLHandle;
@class NSURLProtectionSpace;
@class NSURLProtocol;
@class NSURLRequest;
@class NSMutableURLRequest;
@class NSURLResponse;
@class NSHTTPURLResponse;
@class NSURLSession;
@class NSURLSessionTask;
@class NSURLSessionDataTask;
@class NSURLSessionUploadTask;
@class NSURLSessionDownloadTask;
@class NSURLSessionStreamTask;
@class NSURLSessionWebSocketMessage;
@class NSURLSessionWebSocketTask;
@class NSURLSessionConfiguration;
@class NSURLSessionTaskTransactionMetrics;
@class NSURLSessionTaskMetrics;
@class NSUUID;
@class NSUbiquitousKeyValueStore;
@class NSUndoManager;
@class NSUnitConverter;
@class NSUnitConverterLinear;
@class NSUnit;
@class NSDimension;
@class NSUnitAcceleration;
@class NSUnitAngle;
@class NSUnitArea;
@class NSUnitConcentrationMass;
@class NSUnitDispersion;
@class NSUnitDuration;
@class NSUnitElectricCharge;
@class NSUnitElectricCurrent;
@class NSUnitElectricPotentialDifference;
@class NSUnitElectricResistance;
@class NSUnitEnergy;
@class NSUnitFrequency;
@class NSUnitFuelEfficiency;
@class NSUnitInformationStorage;
@class NSUnitLength;
@class NSUnitIlluminance;
@class NSUnitMass;
@class NSUnitPower;
@class NSUnitPressure;
@class NSUnitSpeed;
@class NSUnitTemperature;
@class NSUnitVolume;
@class NSUserActivity;
@class NSUserDefaults;
@class NSUserNotification;
@class NSUserNotificationAction;
@class NSUserNotificationCenter;
@class NSUserScriptTask;
@class NSUserUnixTask;
@class NSUserAppleScriptTask;
@class NSUserAutomatorTask;
@class NSValue;
@class NSNumber;
@class NSValueTransformer;
@class NSSecureUnarchiveFromDataTransformer;
@class NSXMLDTD;
@class NSXMLDTDNode;
@class NSXMLDocument;
@class NSXMLElement;
@class NSXMLNode;
@class NSXMLParser;
@class NSXPCConnection;
@class NSXPCListener;
@class NSXPCInterface;
@class NSXPCListenerEndpoint;
@class NSXPCCoder;
@protocol NSCacheDelegate;
@protocol NSConnectionDelegate;
@protocol NSDecimalNumberBehaviors;
@protocol NSFastEnumeration;
@protocol NSExtensionRequestHandling;
@protocol NSFileManagerDelegate;
@protocol NSFilePresenter;
@protocol NSItemProviderWriting;
@protocol NSItemProviderReading;
@protocol NSKeyedArchiverDelegate;
@protocol NSKeyedUnarchiverDelegate;
@protocol NSLocking;
@protocol NSMetadataQueryDelegate;
@protocol NSNetServiceDelegate;
@protocol NSNetServiceBrowserDelegate;
@protocol NSCoding;
@protocol NSSecureCoding;
@protocol NSDiscardableContent;
@protocol NSPortDelegate;
@protocol NSMachPortDelegate;
@protocol NSProgressReporting;
@protocol NSSpellServerDelegate;
@protocol NSStreamDelegate;
@protocol NSURLAuthenticationChallengeSender;
@protocol NSURLConnectionDelegate;
@protocol NSURLConnectionDataDelegate;
@protocol NSURLConnectionDownloadDelegate;
@protocol NSURLDownloadDelegate;
@protocol NSURLHandleClient;
@protocol NSURLProtocolClient;
@protocol NSURLSessionDelegate;
@protocol NSURLSessionTaskDelegate;
@protocol NSURLSessionDataDelegate;
@protocol NSURLSessionDownloadDelegate;
@protocol NSURLSessionStreamDelegate;
@protocol NSURLSessionWebSocketDelegate;
@protocol NSUserActivityDelegate;
@protocol NSUserNotificationCenterDelegate;
@protocol NSXMLParserDelegate;
@protocol NSXPCProxyCreating;
@protocol NSXPCListenerDelegate;
typedef NS_OPTIONS(NSUInteger, NSAppleEventSendOptions) {
  NSAppleEventSendNoReply SWIFT_NAME(noReply) = (NSUInteger)1,
  NSAppleEventSendQueueReply SWIFT_NAME(queueReply) = (NSUInteger)2,
  NSAppleEventSendWaitForReply SWIFT_NAME(waitForReply) = (NSUInteger)3,
  NSAppleEventSendNeverInteract SWIFT_NAME(neverInteract) = (NSUInteger)16,
  NSAppleEventSendCanInteract SWIFT_NAME(canInteract) = (NSUInteger)32,
  NSAppleEventSendAlwaysInteract SWIFT_NAME(alwaysInteract) = (NSUInteger)48,
  NSAppleEventSendCanSwitchLayer SWIFT_NAME(canSwitchLayer) = (NSUInteger)64,
  NSAppleEventSendDontRecord SWIFT_NAME(dontRecord) = (NSUInteger)4096,
  NSAppleEventSendDontExecute SWIFT_NAME(dontExecute) = (NSUInteger)8192,
  NSAppleEventSendDontAnnotate SWIFT_NAME(dontAnnotate) = (NSUInteger)65536,
  NSAppleEventSendDefaultOptions SWIFT_NAME(defaultOptions) = (NSUInteger)35,
};
typedef NS_OPTIONS(NSUInteger, NSBinarySearchingOptions) {
  NSBinarySearchingFirstEqual SWIFT_NAME(firstEqual) = (NSUInteger)256,
  NSBinarySearchingLastEqual SWIFT_NAME(lastEqual) = (NSUInteger)512,
  NSBinarySearchingInsertionIndex SWIFT_NAME(insertionIndex) = (NSUInteger)1024,
};
typedef NS_OPTIONS(NSUInteger, NSAttributedStringEnumerationOptions) {
  NSAttributedStringEnumerationReverse SWIFT_NAME(reverse) = (NSUInteger)2,
  NSAttributedStringEnumerationLongestEffectiveRangeNotRequired SWIFT_NAME(longestEffectiveRangeNotRequired) = (NSUInteger)1048576,
} SWIFT_NAME(NSAttributedString.EnumerationOptions);
typedef NS_OPTIONS(NSUInteger, NSInlinePresentationIntent) {
  NSInlinePresentationIntentEmphasized SWIFT_NAME(emphasized) = (NSUInteger)1,
  NSInlinePresentationIntentStronglyEmphasized SWIFT_NAME(stronglyEmphasized) = (NSUInteger)2,
  NSInlinePresentationIntentCode SWIFT_NAME(code) = (NSUInteger)4,
  NSInlinePresentationIntentStrikethrough SWIFT_NAME(strikethrough) = (NSUInteger)32,
  NSInlinePresentationIntentSoftBreak SWIFT_NAME(softBreak) = (NSUInteger)64,
  NSInlinePresentationIntentLineBreak SWIFT_NAME(lineBreak) = (NSUInteger)128,
  NSInlinePresentationIntentInlineHTML SWIFT_NAME(inlineHTML) = (NSUInteger)256,
  NSInlinePresentationIntentBlockHTML SWIFT_NAME(blockHTML) = (NSUInteger)512,
} SWIFT_NAME(InlinePresentationIntent);
typedef NS_ENUM(NSInteger, NSAttributedStringMarkdownParsingFailurePolicy) {
  NSAttributedStringMarkdownParsingFailureReturnError SWIFT_NAME(returnError) = (NSInteger)0,
  NSAttributedStringMarkdownParsingFailureReturnPartiallyParsedIfPossible SWIFT_NAME(returnPartiallyParsedIfPossible) = (NSInteger)1,
} SWIFT_NAME(NSAttributedString.MarkdownParsingFailurePolicy);
typedef NS_ENUM(NSInteger, NSAttributedStringMarkdownInterpretedSyntax) {
  NSAttributedStringMarkdownInterpretedSyntaxFull SWIFT_NAME(full) = (NSInteger)0,
  NSAttributedStringMarkdownInterpretedSyntaxInlineOnly SWIFT_NAME(inlineOnly) = (NSInteger)1,
  NSAttributedStringMarkdownInterpretedSyntaxInlineOnlyPreservingWhitespace SWIFT_NAME(inlineOnlyPreservingWhitespace) = (NSInteger)2,
} SWIFT_NAME(NSAttributedString.MarkdownInterpretedSyntax);
typedef NS_OPTIONS(NSUInteger, NSAttributedStringFormattingOptions) {
  NSAttributedStringFormattingInsertArgumentAttributesWithoutMerging SWIFT_NAME(insertArgumentAttributesWithoutMerging) = (NSUInteger)1,
  NSAttributedStringFormattingApplyReplacementIndexAttribute SWIFT_NAME(applyReplacementIndexAttribute) = (NSUInteger)2,
} SWIFT_NAME(NSAttributedString.FormattingOptions);
typedef NS_ENUM(NSInteger, NSPresentationIntentKind) {
  NSPresentationIntentKindParagraph SWIFT_NAME(paragraph) = (NSInteger)0,
  NSPresentationIntentKindHeader SWIFT_NAME(header) = (NSInteger)1,
  NSPresentationIntentKindOrderedList SWIFT_NAME(orderedList) = (NSInteger)2,
  NSPresentationIntentKindUnorderedList SWIFT_NAME(unorderedList) = (NSInteger)3,
  NSPresentationIntentKindListItem SWIFT_NAME(listItem) = (NSInteger)4,
  NSPresentationIntentKindCodeBlock SWIFT_NAME(codeBlock) = (NSInteger)5,
  NSPresentationIntentKindBlockQuote SWIFT_NAME(blockQuote) = (NSInteger)6,
  NSPresentationIntentKindThematicBreak SWIFT_NAME(thematicBreak) = (NSInteger)7,
  NSPresentationIntentKindTable SWIFT_NAME(table) = (NSInteger)8,
  NSPresentationIntentKindTableHeaderRow SWIFT_NAME(tableHeaderRow) = (NSInteger)9,
  NSPresentationIntentKindTableRow SWIFT_NAME(tableRow) = (NSInteger)10,
  NSPresentationIntentKindTableCell SWIFT_NAME(tableCell) = (NSInteger)11,
} SWIFT_NAME(NSPresentationIntent.Kind);
typedef NS_ENUM(NSInteger, NSPresentationIntentTableColumnAlignment) {
  NSPresentationIntentTableColumnAlignmentLeft SWIFT_NAME(left) = (NSInteger)0,
  NSPresentationIntentTableColumnAlignmentCenter SWIFT_NAME(center) = (NSInteger)1,
  NSPresentationIntentTableColumnAlignmentRight SWIFT_NAME(right) = (NSInteger)2,
} SWIFT_NAME(NSPresentationIntent.TableColumnAlignment);
typedef NS_ENUM(NSInteger, NSBackgroundActivityResult) {
  NSBackgroundActivityResultFinished SWIFT_NAME(finished) = (NSInteger)1,
  NSBackgroundActivityResultDeferred SWIFT_NAME(deferred) = (NSInteger)2,
};
typedef NS_OPTIONS(NSUInteger, NSByteCountFormatterUnits) {
  NSByteCountFormatterUseDefault SWIFT_NAME(useDefault) = (NSUInteger)0,
  NSByteCountFormatterUseBytes SWIFT_NAME(useBytes) = (NSUInteger)1,
  NSByteCountFormatterUseKB SWIFT_NAME(useKB) = (NSUInteger)2,
  NSByteCountFormatterUseMB SWIFT_NAME(useMB) = (NSUInteger)4,
  NSByteCountFormatterUseGB SWIFT_NAME(useGB) = (NSUInteger)8,
  NSByteCountFormatterUseTB SWIFT_NAME(useTB) = (NSUInteger)16,
  NSByteCountFormatterUsePB SWIFT_NAME(usePB) = (NSUInteger)32,
  NSByteCountFormatterUseEB SWIFT_NAME(useEB) = (NSUInteger)64,
  NSByteCountFormatterUseZB SWIFT_NAME(useZB) = (NSUInteger)128,
  NSByteCountFormatterUseYBOrHigher SWIFT_NAME(useYBOrHigher) = (NSUInteger)65280,
  NSByteCountFormatterUseAll SWIFT_NAME(useAll) = (NSUInteger)65535,
} SWIFT_NAME(NSByteCountFormatter.Units);
typedef NS_ENUM(NSInteger, NSByteCountFormatterCountStyle) {
  NSByteCountFormatterCountStyleFile SWIFT_NAME(file) = (NSInteger)0,
  NSByteCountFormatterCountStyleMemory SWIFT_NAME(memory) = (NSInteger)1,
  NSByteCountFormatterCountStyleDecimal SWIFT_NAME(decimal) = (NSInteger)2,
  NSByteCountFormatterCountStyleBinary SWIFT_NAME(binary) = (NSInteger)3,
} SWIFT_NAME(NSByteCountFormatter.CountStyle);
typedef NS_OPTIONS(NSUInteger, NSCalendarUnit) {
  NSCalendarUnitEra SWIFT_NAME(era) = (NSUInteger)2,
  NSCalendarUnitYear SWIFT_NAME(year) = (NSUInteger)4,
  NSCalendarUnitMonth SWIFT_NAME(month) = (NSUInteger)8,
  NSCalendarUnitDay SWIFT_NAME(day) = (NSUInteger)16,
  NSCalendarUnitHour SWIFT_NAME(hour) = (NSUInteger)32,
  NSCalendarUnitMinute SWIFT_NAME(minute) = (NSUInteger)64,
  NSCalendarUnitSecond SWIFT_NAME(second) = (NSUInteger)128,
  NSCalendarUnitWeekday SWIFT_NAME(weekday) = (NSUInteger)512,
  NSCalendarUnitWeekdayOrdinal SWIFT_NAME(weekdayOrdinal) = (NSUInteger)1024,
  NSCalendarUnitQuarter SWIFT_NAME(quarter) = (NSUInteger)2048,
  NSCalendarUnitWeekOfMonth SWIFT_NAME(weekOfMonth) = (NSUInteger)4096,
  NSCalendarUnitWeekOfYear SWIFT_NAME(weekOfYear) = (NSUInteger)8192,
  NSCalendarUnitYearForWeekOfYear SWIFT_NAME(yearForWeekOfYear) = (NSUInteger)16384,
  NSCalendarUnitNanosecond SWIFT_NAME(nanosecond) = (NSUInteger)32768,
  NSCalendarUnitDayOfYear SWIFT_NAME(dayOfYear) = (NSUInteger)65536,
  NSCalendarUnitCalendar SWIFT_NAME(calendar) = (NSUInteger)1048576,
  NSCalendarUnitTimeZone SWIFT_NAME(timeZone) = (NSUInteger)2097152,
  NSCalendarUnitIsLeapMonth SWIFT_NAME(isLeapMonth) = (NSUInteger)1073741824,
  NSCalendarUnitIsRepeatedDay SWIFT_NAME(isRepeatedDay) = (NSUInteger)2147483648,
  NSEraCalendarUnit = (NSUInteger)2,
  NSYearCalendarUnit = (NSUInteger)4,
  NSMonthCalendarUnit = (NSUInteger)8,
  NSDayCalendarUnit = (NSUInteger)16,
  NSHourCalendarUnit = (NSUInteger)32,
  NSMinuteCalendarUnit = (NSUInteger)64,
  NSSecondCalendarUnit = (NSUInteger)128,
  NSWeekCalendarUnit = (NSUInteger)256,
  NSWeekdayCalendarUnit = (NSUInteger)512,
  NSWeekdayOrdinalCalendarUnit = (NSUInteger)1024,
  NSQuarterCalendarUnit = (NSUInteger)2048,
  NSWeekOfMonthCalendarUnit = (NSUInteger)4096,
  NSWeekOfYearCalendarUnit = (NSUInteger)8192,
  NSYearForWeekOfYearCalendarUnit = (NSUInteger)16384,
  NSCalendarCalendarUnit = (NSUInteger)1048576,
  NSTimeZoneCalendarUnit = (NSUInteger)2097152,
} SWIFT_NAME(NSCalendar.Unit);
typedef NS_OPTIONS(NSUInteger, NSCalendarOptions) {
  NSCalendarWrapComponents SWIFT_NAME(wrapComponents) = (NSUInteger)1,
  NSCalendarMatchStrictly SWIFT_NAME(matchStrictly) = (NSUInteger)2,
  NSCalendarSearchBackwards SWIFT_NAME(searchBackwards) = (NSUInteger)4,
  NSCalendarMatchPreviousTimePreservingSmallerUnits SWIFT_NAME(matchPreviousTimePreservingSmallerUnits) = (NSUInteger)256,
  NSCalendarMatchNextTimePreservingSmallerUnits SWIFT_NAME(matchNextTimePreservingSmallerUnits) = (NSUInteger)512,
  NSCalendarMatchNextTime SWIFT_NAME(matchNextTime) = (NSUInteger)1024,
  NSCalendarMatchFirst SWIFT_NAME(matchFirst) = (NSUInteger)4096,
  NSCalendarMatchLast SWIFT_NAME(matchLast) = (NSUInteger)8192,
} SWIFT_NAME(NSCalendar.Options);
typedef NS_ENUM(NSInteger, NSDecodingFailurePolicy) {
  NSDecodingFailurePolicyRaiseException SWIFT_NAME(raiseException) = (NSInteger)0,
  NSDecodingFailurePolicySetErrorAndReturn SWIFT_NAME(setErrorAndReturn) = (NSInteger)1,
};
typedef NS_OPTIONS(NSUInteger, NSComparisonPredicateOptions) {
  NSCaseInsensitivePredicateOption SWIFT_NAME(caseInsensitivePredicateOption) = (NSUInteger)1,
  NSDiacriticInsensitivePredicateOption SWIFT_NAME(diacriticInsensitivePredicateOption) = (NSUInteger)2,
  NSNormalizedPredicateOption SWIFT_NAME(normalizedPredicateOption) = (NSUInteger)4,
} SWIFT_NAME(NSComparisonPredicate.Options);
typedef NS_ENUM(NSUInteger, NSComparisonPredicateModifier) {
  NSDirectPredicateModifier SWIFT_NAME(directPredicateModifier) = (NSUInteger)0,
  NSAllPredicateModifier SWIFT_NAME(allPredicateModifier) = (NSUInteger)1,
  NSAnyPredicateModifier SWIFT_NAME(anyPredicateModifier) = (NSUInteger)2,
} SWIFT_NAME(NSComparisonPredicate.Modifier);
typedef NS_ENUM(NSUInteger, NSPredicateOperatorType) {
  NSLessThanPredicateOperatorType SWIFT_NAME(lessThanPredicateOperatorType) = (NSUInteger)0,
  NSLessThanOrEqualToPredicateOperatorType SWIFT_NAME(lessThanOrEqualToPredicateOperatorType) = (NSUInteger)1,
  NSGreaterThanPredicateOperatorType SWIFT_NAME(greaterThanPredicateOperatorType) = (NSUInteger)2,
  NSGreaterThanOrEqualToPredicateOperatorType SWIFT_NAME(greaterThanOrEqualToPredicateOperatorType) = (NSUInteger)3,
  NSEqualToPredicateOperatorType SWIFT_NAME(equalToPredicateOperatorType) = (NSUInteger)4,
  NSNotEqualToPredicateOperatorType SWIFT_NAME(notEqualToPredicateOperatorType) = (NSUInteger)5,
  NSMatchesPredicateOperatorType SWIFT_NAME(matchesPredicateOperatorType) = (NSUInteger)6,
  NSLikePredicateOperatorType SWIFT_NAME(likePredicateOperatorType) = (NSUInteger)7,
  NSBeginsWithPredicateOperatorType SWIFT_NAME(beginsWithPredicateOperatorType) = (NSUInteger)8,
  NSEndsWithPredicateOperatorType SWIFT_NAME(endsWithPredicateOperatorType) = (NSUInteger)9,
  NSInPredicateOperatorType SWIFT_NAME(inPredicateOperatorType) = (NSUInteger)10,
  NSCustomSelectorPredicateOperatorType SWIFT_NAME(customSelectorPredicateOperatorType) = (NSUInteger)11,
  NSContainsPredicateOperatorType SWIFT_NAME(containsPredicateOperatorType) = (NSUInteger)99,
  NSBetweenPredicateOperatorType SWIFT_NAME(betweenPredicateOperatorType) = (NSUInteger)100,
} SWIFT_NAME(NSPredicate.OperatorType);
typedef NS_ENUM(NSUInteger, NSCompoundPredicateType) {
  NSNotPredicateType SWIFT_NAME(notPredicateType) = (NSUInteger)0,
  NSAndPredicateType SWIFT_NAME(andPredicateType) = (NSUInteger)1,
  NSOrPredicateType SWIFT_NAME(orPredicateType) = (NSUInteger)2,
} SWIFT_NAME(NSCompoundPredicate.PredicateType);
typedef NS_OPTIONS(NSUInteger, NSDataReadingOptions) {
  NSDataReadingMappedIfSafe SWIFT_NAME(mappedIfSafe) = (NSUInteger)1,
  NSDataReadingUncached SWIFT_NAME(uncached) = (NSUInteger)2,
  NSDataReadingMappedAlways SWIFT_NAME(mappedAlways) = (NSUInteger)8,
  NSDataReadingMapped SWIFT_NAME(mapped) = (NSUInteger)1,
  NSMappedRead = (NSUInteger)1,
  NSUncachedRead = (NSUInteger)2,
} SWIFT_NAME(NSData.ReadingOptions);
typedef NS_OPTIONS(NSUInteger, NSDataWritingOptions) {
  NSDataWritingAtomic SWIFT_NAME(atomic) = (NSUInteger)1,
  NSDataWritingWithoutOverwriting SWIFT_NAME(withoutOverwriting) = (NSUInteger)2,
  NSDataWritingFileProtectionNone SWIFT_NAME(fileProtectionNone) = (NSUInteger)268435456,
  NSDataWritingFileProtectionComplete SWIFT_NAME(fileProtectionComplete) = (NSUInteger)536870912,
  NSDataWritingFileProtectionCompleteUnlessOpen SWIFT_NAME(fileProtectionCompleteUnlessOpen) = (NSUInteger)805306368,
  NSDataWritingFileProtectionCompleteUntilFirstUserAuthentication SWIFT_NAME(fileProtectionCompleteUntilFirstUserAuthentication) = (NSUInteger)1073741824,
  NSDataWritingFileProtectionCompleteWhenUserInactive SWIFT_NAME(fileProtectionCompleteWhenUserInactive) = (NSUInteger)1342177280,
  NSDataWritingFileProtectionMask SWIFT_NAME(fileProtectionMask) = (NSUInteger)4026531840,
  NSAtomicWrite = (NSUInteger)1,
} SWIFT_NAME(NSData.WritingOptions);
typedef NS_OPTIONS(NSUInteger, NSDataSearchOptions) {
  NSDataSearchBackwards SWIFT_NAME(backwards) = (NSUInteger)1,
  NSDataSearchAnchored SWIFT_NAME(anchored) = (NSUInteger)2,
} SWIFT_NAME(NSData.SearchOptions);
typedef NS_OPTIONS(NSUInteger, NSDataBase64EncodingOptions) {
  NSDataBase64Encoding64CharacterLineLength SWIFT_NAME(lineLength64Characters) = (NSUInteger)1,
  NSDataBase64Encoding76CharacterLineLength SWIFT_NAME(lineLength76Characters) = (NSUInteger)2,
  NSDataBase64EncodingEndLineWithCarriageReturn SWIFT_NAME(endLineWithCarriageReturn) = (NSUInteger)16,
  NSDataBase64EncodingEndLineWithLineFeed SWIFT_NAME(endLineWithLineFeed) = (NSUInteger)32,
} SWIFT_NAME(NSData.Base64EncodingOptions);
typedef NS_OPTIONS(NSUInteger, NSDataBase64DecodingOptions) {
  NSDataBase64DecodingIgnoreUnknownCharacters SWIFT_NAME(ignoreUnknownCharacters) = (NSUInteger)1,
} SWIFT_NAME(NSData.Base64DecodingOptions);
typedef NS_ENUM(NSInteger, NSDataCompressionAlgorithm) {
  NSDataCompressionAlgorithmLZFSE SWIFT_NAME(lzfse) = (NSInteger)0,
  NSDataCompressionAlgorithmLZ4 SWIFT_NAME(lz4) = (NSInteger)1,
  NSDataCompressionAlgorithmLZMA SWIFT_NAME(lzma) = (NSInteger)2,
  NSDataCompressionAlgorithmZlib SWIFT_NAME(zlib) = (NSInteger)3,
} SWIFT_NAME(NSData.CompressionAlgorithm);
typedef NS_ENUM(NSInteger, NSDateComponentsFormatterUnitsStyle) {
  NSDateComponentsFormatterUnitsStylePositional SWIFT_NAME(positional) = (NSInteger)0,
  NSDateComponentsFormatterUnitsStyleAbbreviated SWIFT_NAME(abbreviated) = (NSInteger)1,
  NSDateComponentsFormatterUnitsStyleShort SWIFT_NAME(short) = (NSInteger)2,
  NSDateComponentsFormatterUnitsStyleFull SWIFT_NAME(full) = (NSInteger)3,
  NSDateComponentsFormatterUnitsStyleSpellOut SWIFT_NAME(spellOut) = (NSInteger)4,
  NSDateComponentsFormatterUnitsStyleBrief SWIFT_NAME(brief) = (NSInteger)5,
} SWIFT_NAME(NSDateComponentsFormatter.UnitsStyle);
typedef NS_OPTIONS(NSUInteger, NSDateComponentsFormatterZeroFormattingBehavior) {
  NSDateComponentsFormatterZeroFormattingBehaviorNone = (NSUInteger)0,
  NSDateComponentsFormatterZeroFormattingBehaviorDefault SWIFT_NAME(default) = (NSUInteger)1,
  NSDateComponentsFormatterZeroFormattingBehaviorDropLeading SWIFT_NAME(dropLeading) = (NSUInteger)2,
  NSDateComponentsFormatterZeroFormattingBehaviorDropMiddle SWIFT_NAME(dropMiddle) = (NSUInteger)4,
  NSDateComponentsFormatterZeroFormattingBehaviorDropTrailing SWIFT_NAME(dropTrailing) = (NSUInteger)8,
  NSDateComponentsFormatterZeroFormattingBehaviorDropAll SWIFT_NAME(dropAll) = (NSUInteger)14,
  NSDateComponentsFormatterZeroFormattingBehaviorPad SWIFT_NAME(pad) = (NSUInteger)65536,
} SWIFT_NAME(NSDateComponentsFormatter.ZeroFormattingBehavior);
typedef NS_ENUM(NSUInteger, NSDateFormatterStyle) {
  NSDateFormatterNoStyle SWIFT_NAME(none) = (NSUInteger)0,
  NSDateFormatterShortStyle SWIFT_NAME(short) = (NSUInteger)1,
  NSDateFormatterMediumStyle SWIFT_NAME(medium) = (NSUInteger)2,
  NSDateFormatterLongStyle SWIFT_NAME(long) = (NSUInteger)3,
  NSDateFormatterFullStyle SWIFT_NAME(full) = (NSUInteger)4,
} SWIFT_NAME(NSDateFormatter.Style);
typedef NS_ENUM(NSUInteger, NSDateFormatterBehavior) {
  NSDateFormatterBehaviorDefault SWIFT_NAME(behaviorDefault) = (NSUInteger)0,
  NSDateFormatterBehavior10_0 SWIFT_NAME(behavior10_0) = (NSUInteger)1000,
  NSDateFormatterBehavior10_4 SWIFT_NAME(behavior10_4) = (NSUInteger)1040,
} SWIFT_NAME(NSDateFormatter.Behavior);
typedef NS_ENUM(NSUInteger, NSDateIntervalFormatterStyle) {
  NSDateIntervalFormatterNoStyle SWIFT_NAME(noStyle) = (NSUInteger)0,
  NSDateIntervalFormatterShortStyle SWIFT_NAME(shortStyle) = (NSUInteger)1,
  NSDateIntervalFormatterMediumStyle SWIFT_NAME(mediumStyle) = (NSUInteger)2,
  NSDateIntervalFormatterLongStyle SWIFT_NAME(longStyle) = (NSUInteger)3,
  NSDateIntervalFormatterFullStyle SWIFT_NAME(fullStyle) = (NSUInteger)4,
} SWIFT_NAME(NSDateIntervalFormatter.Style);
typedef NS_ENUM(NSUInteger, NSRoundingMode) {
  NSRoundPlain SWIFT_NAME(plain) = (NSUInteger)0,
  NSRoundDown SWIFT_NAME(down) = (NSUInteger)1,
  NSRoundUp SWIFT_NAME(up) = (NSUInteger)2,
  NSRoundBankers SWIFT_NAME(bankers) = (NSUInteger)3,
} SWIFT_NAME(NSDecimalNumber.RoundingMode);
typedef NS_ENUM(NSUInteger, NSCalculationError) {
  NSCalculationNoError SWIFT_NAME(noError) = (NSUInteger)0,
  NSCalculationLossOfPrecision SWIFT_NAME(lossOfPrecision) = (NSUInteger)1,
  NSCalculationUnderflow SWIFT_NAME(underflow) = (NSUInteger)2,
  NSCalculationOverflow SWIFT_NAME(overflow) = (NSUInteger)3,
  NSCalculationDivideByZero SWIFT_NAME(divideByZero) = (NSUInteger)4,
} SWIFT_NAME(NSDecimalNumber.CalculationError);
typedef NS_ENUM(NSUInteger, NSNotificationSuspensionBehavior) {
  NSNotificationSuspensionBehaviorDrop SWIFT_NAME(drop) = (NSUInteger)1,
  NSNotificationSuspensionBehaviorCoalesce SWIFT_NAME(coalesce) = (NSUInteger)2,
  NSNotificationSuspensionBehaviorHold SWIFT_NAME(hold) = (NSUInteger)3,
  NSNotificationSuspensionBehaviorDeliverImmediately SWIFT_NAME(deliverImmediately) = (NSUInteger)4,
} SWIFT_NAME(NSNotification.SuspensionBehavior);
typedef NS_OPTIONS(NSUInteger, NSDistributedNotificationOptions) {
  NSDistributedNotificationDeliverImmediately SWIFT_NAME(deliverImmediately) = (NSUInteger)1,
  NSDistributedNotificationPostToAllSessions SWIFT_NAME(postToAllSessions) = (NSUInteger)2,
};
typedef NS_ENUM(NSInteger, NSEnergyFormatterUnit) {
  NSEnergyFormatterUnitJoule SWIFT_NAME(joule) = (NSInteger)11,
  NSEnergyFormatterUnitKilojoule SWIFT_NAME(kilojoule) = (NSInteger)14,
  NSEnergyFormatterUnitCalorie SWIFT_NAME(calorie) = (NSInteger)1793,
  NSEnergyFormatterUnitKilocalorie SWIFT_NAME(kilocalorie) = (NSInteger)1794,
} SWIFT_NAME(NSEnergyFormatter.Unit);
typedef NS_ENUM(NSUInteger, NSExpressionType) {
  NSConstantValueExpressionType SWIFT_NAME(constantValueExpressionType) = (NSUInteger)0,
  NSEvaluatedObjectExpressionType SWIFT_NAME(evaluatedObjectExpressionType) = (NSUInteger)1,
  NSVariableExpressionType SWIFT_NAME(variableExpressionType) = (NSUInteger)2,
  NSKeyPathExpressionType SWIFT_NAME(keyPathExpressionType) = (NSUInteger)3,
  NSFunctionExpressionType SWIFT_NAME(functionExpressionType) = (NSUInteger)4,
  NSUnionSetExpressionType SWIFT_NAME(unionSetExpressionType) = (NSUInteger)5,
  NSIntersectSetExpressionType SWIFT_NAME(intersectSetExpressionType) = (NSUInteger)6,
  NSMinusSetExpressionType SWIFT_NAME(minusSetExpressionType) = (NSUInteger)7,
  NSSubqueryExpressionType SWIFT_NAME(subqueryExpressionType) = (NSUInteger)13,
  NSAggregateExpressionType SWIFT_NAME(aggregateExpressionType) = (NSUInteger)14,
  NSAnyKeyExpressionType SWIFT_NAME(anyKeyExpressionType) = (NSUInteger)15,
  NSBlockExpressionType SWIFT_NAME(blockExpressionType) = (NSUInteger)19,
  NSConditionalExpressionType SWIFT_NAME(conditionalExpressionType) = (NSUInteger)20,
} SWIFT_NAME(NSExpression.ExpressionType);
typedef NS_OPTIONS(NSUInteger, NSFileCoordinatorReadingOptions) {
  NSFileCoordinatorReadingWithoutChanges SWIFT_NAME(withoutChanges) = (NSUInteger)1,
  NSFileCoordinatorReadingResolvesSymbolicLink SWIFT_NAME(resolvesSymbolicLink) = (NSUInteger)2,
  NSFileCoordinatorReadingImmediatelyAvailableMetadataOnly SWIFT_NAME(immediatelyAvailableMetadataOnly) = (NSUInteger)4,
  NSFileCoordinatorReadingForUploading SWIFT_NAME(forUploading) = (NSUInteger)8,
} SWIFT_NAME(NSFileCoordinator.ReadingOptions);
typedef NS_OPTIONS(NSUInteger, NSFileCoordinatorWritingOptions) {
  NSFileCoordinatorWritingForDeleting SWIFT_NAME(forDeleting) = (NSUInteger)1,
  NSFileCoordinatorWritingForMoving SWIFT_NAME(forMoving) = (NSUInteger)2,
  NSFileCoordinatorWritingForMerging SWIFT_NAME(forMerging) = (NSUInteger)4,
  NSFileCoordinatorWritingForReplacing SWIFT_NAME(forReplacing) = (NSUInteger)8,
  NSFileCoordinatorWritingContentIndependentMetadataOnly SWIFT_NAME(contentIndependentMetadataOnly) = (NSUInteger)16,
} SWIFT_NAME(NSFileCoordinator.WritingOptions);
typedef NS_OPTIONS(NSUInteger, NSVolumeEnumerationOptions) {
  NSVolumeEnumerationSkipHiddenVolumes SWIFT_NAME(skipHiddenVolumes) = (NSUInteger)2,
  NSVolumeEnumerationProduceFileReferenceURLs SWIFT_NAME(produceFileReferenceURLs) = (NSUInteger)4,
};
typedef NS_OPTIONS(NSUInteger, NSDirectoryEnumerationOptions) {
  NSDirectoryEnumerationSkipsSubdirectoryDescendants SWIFT_NAME(skipsSubdirectoryDescendants) = (NSUInteger)1,
  NSDirectoryEnumerationSkipsPackageDescendants SWIFT_NAME(skipsPackageDescendants) = (NSUInteger)2,
  NSDirectoryEnumerationSkipsHiddenFiles SWIFT_NAME(skipsHiddenFiles) = (NSUInteger)4,
  NSDirectoryEnumerationIncludesDirectoriesPostOrder SWIFT_NAME(includesDirectoriesPostOrder) = (NSUInteger)8,
  NSDirectoryEnumerationProducesRelativePathURLs SWIFT_NAME(producesRelativePathURLs) = (NSUInteger)16,
} SWIFT_NAME(NSFileManager.DirectoryEnumerationOptions);
typedef NS_OPTIONS(NSUInteger, NSFileManagerItemReplacementOptions) {
  NSFileManagerItemReplacementUsingNewMetadataOnly SWIFT_NAME(usingNewMetadataOnly) = (NSUInteger)1,
  NSFileManagerItemReplacementWithoutDeletingBackupItem SWIFT_NAME(withoutDeletingBackupItem) = (NSUInteger)2,
} SWIFT_NAME(NSFileManager.ItemReplacementOptions);
typedef NS_ENUM(NSInteger, NSURLRelationship) {
  NSURLRelationshipContains SWIFT_NAME(contains) = (NSInteger)0,
  NSURLRelationshipSame SWIFT_NAME(same) = (NSInteger)1,
  NSURLRelationshipOther SWIFT_NAME(other) = (NSInteger)2,
} SWIFT_NAME(NSURL.Relationship);
typedef NS_OPTIONS(NSUInteger, NSFileManagerUnmountOptions) {
  NSFileManagerUnmountAllPartitionsAndEjectDisk SWIFT_NAME(allPartitionsAndEjectDisk) = (NSUInteger)1,
  NSFileManagerUnmountWithoutUI SWIFT_NAME(withoutUI) = (NSUInteger)2,
} SWIFT_NAME(NSFileManager.UnmountOptions);
typedef NS_OPTIONS(NSUInteger, NSFileManagerSupportedSyncControls) {
  NSFileManagerSupportedSyncControlsPauseSync SWIFT_NAME(pauseSync) = (NSUInteger)1,
  NSFileManagerSupportedSyncControlsFailUploadOnConflict SWIFT_NAME(failUploadOnConflict) = (NSUInteger)2,
} SWIFT_NAME(NSFileManager.SupportedSyncControls);
typedef NS_ENUM(NSInteger, NSFileManagerResumeSyncBehavior) {
  NSFileManagerResumeSyncBehaviorPreserveLocalChanges SWIFT_NAME(preserveLocalChanges) = (NSInteger)0,
  NSFileManagerResumeSyncBehaviorAfterUploadWithFailOnConflict SWIFT_NAME(afterUploadWithFailOnConflict) = (NSInteger)1,
  NSFileManagerResumeSyncBehaviorDropLocalChanges SWIFT_NAME(dropLocalChanges) = (NSInteger)2,
} SWIFT_NAME(NSFileManager.ResumeSyncBehavior);
typedef NS_ENUM(NSInteger, NSFileManagerUploadLocalVersionConflictPolicy) {
  NSFileManagerUploadConflictPolicyDefault SWIFT_NAME(conflictPolicyDefault) = (NSInteger)0,
  NSFileManagerUploadConflictPolicyFailOnConflict SWIFT_NAME(conflictPolicyFailOnConflict) = (NSInteger)1,
} SWIFT_NAME(NSFileManager.UploadLocalVersionConflictPolicy);
typedef NS_OPTIONS(NSUInteger, NSFileVersionAddingOptions) {
  NSFileVersionAddingByMoving SWIFT_NAME(byMoving) = (NSUInteger)1,
} SWIFT_NAME(NSFileVersion.AddingOptions);
typedef NS_OPTIONS(NSUInteger, NSFileVersionReplacingOptions) {
  NSFileVersionReplacingByMoving SWIFT_NAME(byMoving) = (NSUInteger)1,
} SWIFT_NAME(NSFileVersion.ReplacingOptions);
typedef NS_OPTIONS(NSUInteger, NSFileWrapperReadingOptions) {
  NSFileWrapperReadingImmediate SWIFT_NAME(immediate) = (NSUInteger)1,
  NSFileWrapperReadingWithoutMapping SWIFT_NAME(withoutMapping) = (NSUInteger)2,
} SWIFT_NAME(NSFileWrapper.ReadingOptions);
typedef NS_OPTIONS(NSUInteger, NSFileWrapperWritingOptions) {
  NSFileWrapperWritingAtomic SWIFT_NAME(atomic) = (NSUInteger)1,
  NSFileWrapperWritingWithNameUpdating SWIFT_NAME(withNameUpdating) = (NSUInteger)2,
} SWIFT_NAME(NSFileWrapper.WritingOptions);
typedef NS_ENUM(NSInteger, NSFormattingContext) {
  NSFormattingContextUnknown SWIFT_NAME(unknown) = (NSInteger)0,
  NSFormattingContextDynamic SWIFT_NAME(dynamic) = (NSInteger)1,
  NSFormattingContextStandalone SWIFT_NAME(standalone) = (NSInteger)2,
  NSFormattingContextListItem SWIFT_NAME(listItem) = (NSInteger)3,
  NSFormattingContextBeginningOfSentence SWIFT_NAME(beginningOfSentence) = (NSInteger)4,
  NSFormattingContextMiddleOfSentence SWIFT_NAME(middleOfSentence) = (NSInteger)5,
};
typedef NS_ENUM(NSInteger, NSFormattingUnitStyle) {
  NSFormattingUnitStyleShort SWIFT_NAME(short) = (NSInteger)1,
  NSFormattingUnitStyleMedium SWIFT_NAME(medium) = (NSInteger)2,
  NSFormattingUnitStyleLong SWIFT_NAME(long) = (NSInteger)3,
};
typedef NS_OPTIONS(unsigned long long, NSAlignmentOptions) {
  NSAlignMinXInward SWIFT_NAME(alignMinXInward) = (unsigned long long)1,
  NSAlignMinYInward SWIFT_NAME(alignMinYInward) = (unsigned long long)2,
  NSAlignMaxXInward SWIFT_NAME(alignMaxXInward) = (unsigned long long)4,
  NSAlignMaxYInward SWIFT_NAME(alignMaxYInward) = (unsigned long long)8,
  NSAlignWidthInward SWIFT_NAME(alignWidthInward) = (unsigned long long)16,
  NSAlignHeightInward SWIFT_NAME(alignHeightInward) = (unsigned long long)32,
  NSAlignMinXOutward SWIFT_NAME(alignMinXOutward) = (unsigned long long)256,
  NSAlignMinYOutward SWIFT_NAME(alignMinYOutward) = (unsigned long long)512,
  NSAlignMaxXOutward SWIFT_NAME(alignMaxXOutward) = (unsigned long long)1024,
  NSAlignMaxYOutward SWIFT_NAME(alignMaxYOutward) = (unsigned long long)2048,
  NSAlignWidthOutward SWIFT_NAME(alignWidthOutward) = (unsigned long long)4096,
  NSAlignHeightOutward SWIFT_NAME(alignHeightOutward) = (unsigned long long)8192,
  NSAlignMinXNearest SWIFT_NAME(alignMinXNearest) = (unsigned long long)65536,
  NSAlignMinYNearest SWIFT_NAME(alignMinYNearest) = (unsigned long long)131072,
  NSAlignMaxXNearest SWIFT_NAME(alignMaxXNearest) = (unsigned long long)262144,
  NSAlignMaxYNearest SWIFT_NAME(alignMaxYNearest) = (unsigned long long)524288,
  NSAlignWidthNearest SWIFT_NAME(alignWidthNearest) = (unsigned long long)1048576,
  NSAlignHeightNearest SWIFT_NAME(alignHeightNearest) = (unsigned long long)2097152,
  NSAlignRectFlipped SWIFT_NAME(alignRectFlipped) = (unsigned long long)9223372036854775808U,
  NSAlignAllEdgesInward SWIFT_NAME(alignAllEdgesInward) = (unsigned long long)15,
  NSAlignAllEdgesOutward SWIFT_NAME(alignAllEdgesOutward) = (unsigned long long)3840,
  NSAlignAllEdgesNearest SWIFT_NAME(alignAllEdgesNearest) = (unsigned long long)983040,
};
typedef NS_ENUM(NSUInteger, NSHTTPCookieAcceptPolicy) {
  NSHTTPCookieAcceptPolicyAlways SWIFT_NAME(always) = (NSUInteger)0,
  NSHTTPCookieAcceptPolicyNever SWIFT_NAME(never) = (NSUInteger)1,
  NSHTTPCookieAcceptPolicyOnlyFromMainDocumentDomain SWIFT_NAME(onlyFromMainDocumentDomain) = (NSUInteger)2,
} SWIFT_NAME(NSHTTPCookie.AcceptPolicy);
typedef NS_OPTIONS(NSUInteger, NSISO8601DateFormatOptions) {
  NSISO8601DateFormatWithYear SWIFT_NAME(withYear) = (NSUInteger)1,
  NSISO8601DateFormatWithMonth SWIFT_NAME(withMonth) = (NSUInteger)2,
  NSISO8601DateFormatWithWeekOfYear SWIFT_NAME(withWeekOfYear) = (NSUInteger)4,
  NSISO8601DateFormatWithDay SWIFT_NAME(withDay) = (NSUInteger)16,
  NSISO8601DateFormatWithTime SWIFT_NAME(withTime) = (NSUInteger)32,
  NSISO8601DateFormatWithTimeZone SWIFT_NAME(withTimeZone) = (NSUInteger)64,
  NSISO8601DateFormatWithSpaceBetweenDateAndTime SWIFT_NAME(withSpaceBetweenDateAndTime) = (NSUInteger)128,
  NSISO8601DateFormatWithDashSeparatorInDate SWIFT_NAME(withDashSeparatorInDate) = (NSUInteger)256,
  NSISO8601DateFormatWithColonSeparatorInTime SWIFT_NAME(withColonSeparatorInTime) = (NSUInteger)512,
  NSISO8601DateFormatWithColonSeparatorInTimeZone SWIFT_NAME(withColonSeparatorInTimeZone) = (NSUInteger)1024,
  NSISO8601DateFormatWithFractionalSeconds SWIFT_NAME(withFractionalSeconds) = (NSUInteger)2048,
  NSISO8601DateFormatWithFullDate SWIFT_NAME(withFullDate) = (NSUInteger)275,
  NSISO8601DateFormatWithFullTime SWIFT_NAME(withFullTime) = (NSUInteger)1632,
  NSISO8601DateFormatWithInternetDateTime SWIFT_NAME(withInternetDateTime) = (NSUInteger)1907,
};
typedef NS_ENUM(NSInteger, NSItemProviderRepresentationVisibility) {
  NSItemProviderRepresentationVisibilityAll SWIFT_NAME(all) = (NSInteger)0,
  NSItemProviderRepresentationVisibilityTeam SWIFT_NAME(team) = (NSInteger)1,
  NSItemProviderRepresentationVisibilityGroup SWIFT_NAME(group) = (NSInteger)2,
  NSItemProviderRepresentationVisibilityOwnProcess SWIFT_NAME(ownProcess) = (NSInteger)3,
} SWIFT_NAME(NSItemProvider.RepresentationVisibility);
typedef NS_OPTIONS(NSInteger, NSItemProviderFileOptions) {
  NSItemProviderFileOptionOpenInPlace SWIFT_NAME(openInPlace) = (NSInteger)1,
} SWIFT_NAME(NSItemProvider.FileOptions);
typedef NS_ENUM(NSInteger, NSItemProviderErrorCode) {
  NSItemProviderUnknownError SWIFT_NAME(unknownError) = (NSInteger)-1,
  NSItemProviderItemUnavailableError SWIFT_NAME(itemUnavailableError) = (NSInteger)-1000,
  NSItemProviderUnexpectedValueClassError SWIFT_NAME(unexpectedValueClassError) = (NSInteger)-1100,
  NSItemProviderUnavailableCoercionError SWIFT_NAME(unavailableCoercionError) = (NSInteger)-1200,
} SWIFT_NAME(NSItemProvider.ErrorCode);
typedef NS_OPTIONS(NSUInteger, NSJSONReadingOptions) {
  NSJSONReadingMutableContainers SWIFT_NAME(mutableContainers) = (NSUInteger)1,
  NSJSONReadingMutableLeaves SWIFT_NAME(mutableLeaves) = (NSUInteger)2,
  NSJSONReadingFragmentsAllowed SWIFT_NAME(fragmentsAllowed) = (NSUInteger)4,
  NSJSONReadingJSON5Allowed SWIFT_NAME(json5Allowed) = (NSUInteger)8,
  NSJSONReadingTopLevelDictionaryAssumed SWIFT_NAME(topLevelDictionaryAssumed) = (NSUInteger)16,
  NSJSONReadingAllowFragments SWIFT_NAME(allowFragments) = (NSUInteger)4,
} SWIFT_NAME(NSJSONSerialization.ReadingOptions);
typedef NS_OPTIONS(NSUInteger, NSJSONWritingOptions) {
  NSJSONWritingPrettyPrinted SWIFT_NAME(prettyPrinted) = (NSUInteger)1,
  NSJSONWritingSortedKeys SWIFT_NAME(sortedKeys) = (NSUInteger)2,
  NSJSONWritingFragmentsAllowed SWIFT_NAME(fragmentsAllowed) = (NSUInteger)4,
  NSJSONWritingWithoutEscapingSlashes SWIFT_NAME(withoutEscapingSlashes) = (NSUInteger)8,
} SWIFT_NAME(NSJSONSerialization.WritingOptions);
typedef NS_OPTIONS(NSUInteger, NSKeyValueObservingOptions) {
  NSKeyValueObservingOptionNew SWIFT_NAME(new) = (NSUInteger)1,
  NSKeyValueObservingOptionOld SWIFT_NAME(old) = (NSUInteger)2,
  NSKeyValueObservingOptionInitial SWIFT_NAME(initial) = (NSUInteger)4,
  NSKeyValueObservingOptionPrior SWIFT_NAME(prior) = (NSUInteger)8,
};
typedef NS_ENUM(NSUInteger, NSKeyValueChange) {
  NSKeyValueChangeSetting SWIFT_NAME(setting) = (NSUInteger)1,
  NSKeyValueChangeInsertion SWIFT_NAME(insertion) = (NSUInteger)2,
  NSKeyValueChangeRemoval SWIFT_NAME(removal) = (NSUInteger)3,
  NSKeyValueChangeReplacement SWIFT_NAME(replacement) = (NSUInteger)4,
};
typedef NS_ENUM(NSUInteger, NSKeyValueSetMutationKind) {
  NSKeyValueUnionSetMutation SWIFT_NAME(unionSetMutation) = (NSUInteger)1,
  NSKeyValueMinusSetMutation SWIFT_NAME(minusSetMutation) = (NSUInteger)2,
  NSKeyValueIntersectSetMutation SWIFT_NAME(intersectSetMutation) = (NSUInteger)3,
  NSKeyValueSetSetMutation SWIFT_NAME(setSetMutation) = (NSUInteger)4,
};
typedef NS_ENUM(NSInteger, NSLengthFormatterUnit) {
  NSLengthFormatterUnitMillimeter SWIFT_NAME(millimeter) = (NSInteger)8,
  NSLengthFormatterUnitCentimeter SWIFT_NAME(centimeter) = (NSInteger)9,
  NSLengthFormatterUnitMeter SWIFT_NAME(meter) = (NSInteger)11,
  NSLengthFormatterUnitKilometer SWIFT_NAME(kilometer) = (NSInteger)14,
  NSLengthFormatterUnitInch SWIFT_NAME(inch) = (NSInteger)1281,
  NSLengthFormatterUnitFoot SWIFT_NAME(foot) = (NSInteger)1282,
  NSLengthFormatterUnitYard SWIFT_NAME(yard) = (NSInteger)1283,
  NSLengthFormatterUnitMile SWIFT_NAME(mile) = (NSInteger)1284,
} SWIFT_NAME(NSLengthFormatter.Unit);
typedef NS_ENUM(NSInteger, NSLinguisticTaggerUnit) {
  NSLinguisticTaggerUnitWord SWIFT_NAME(word) = (NSInteger)0,
  NSLinguisticTaggerUnitSentence SWIFT_NAME(sentence) = (NSInteger)1,
  NSLinguisticTaggerUnitParagraph SWIFT_NAME(paragraph) = (NSInteger)2,
  NSLinguisticTaggerUnitDocument SWIFT_NAME(document) = (NSInteger)3,
} SWIFT_NAME(NSLinguisticTagger.Unit);
typedef NS_OPTIONS(NSUInteger, NSLinguisticTaggerOptions) {
  NSLinguisticTaggerOmitWords SWIFT_NAME(omitWords) = (NSUInteger)1,
  NSLinguisticTaggerOmitPunctuation SWIFT_NAME(omitPunctuation) = (NSUInteger)2,
  NSLinguisticTaggerOmitWhitespace SWIFT_NAME(omitWhitespace) = (NSUInteger)4,
  NSLinguisticTaggerOmitOther SWIFT_NAME(omitOther) = (NSUInteger)8,
  NSLinguisticTaggerJoinNames SWIFT_NAME(joinNames) = (NSUInteger)16,
} SWIFT_NAME(NSLinguisticTagger.Options);
typedef NS_ENUM(NSUInteger, NSLocaleLanguageDirection) {
  NSLocaleLanguageDirectionUnknown SWIFT_NAME(unknown) = (NSUInteger)0,
  NSLocaleLanguageDirectionLeftToRight SWIFT_NAME(leftToRight) = (NSUInteger)1,
  NSLocaleLanguageDirectionRightToLeft SWIFT_NAME(rightToLeft) = (NSUInteger)2,
  NSLocaleLanguageDirectionTopToBottom SWIFT_NAME(topToBottom) = (NSUInteger)3,
  NSLocaleLanguageDirectionBottomToTop SWIFT_NAME(bottomToTop) = (NSUInteger)4,
} SWIFT_NAME(NSLocale.LanguageDirection);
typedef NS_ENUM(NSInteger, NSMassFormatterUnit) {
  NSMassFormatterUnitGram SWIFT_NAME(gram) = (NSInteger)11,
  NSMassFormatterUnitKilogram SWIFT_NAME(kilogram) = (NSInteger)14,
  NSMassFormatterUnitOunce SWIFT_NAME(ounce) = (NSInteger)1537,
  NSMassFormatterUnitPound SWIFT_NAME(pound) = (NSInteger)1538,
  NSMassFormatterUnitStone SWIFT_NAME(stone) = (NSInteger)1539,
} SWIFT_NAME(NSMassFormatter.Unit);
typedef NS_OPTIONS(NSUInteger, NSMeasurementFormatterUnitOptions) {
  NSMeasurementFormatterUnitOptionsProvidedUnit SWIFT_NAME(providedUnit) = (NSUInteger)1,
  NSMeasurementFormatterUnitOptionsNaturalScale SWIFT_NAME(naturalScale) = (NSUInteger)2,
  NSMeasurementFormatterUnitOptionsTemperatureWithoutUnit SWIFT_NAME(temperatureWithoutUnit) = (NSUInteger)4,
} SWIFT_NAME(NSMeasurementFormatter.UnitOptions);
typedef NS_ENUM(NSInteger, NSGrammaticalGender) {
  NSGrammaticalGenderNotSet SWIFT_NAME(notSet) = (NSInteger)0,
  NSGrammaticalGenderFeminine SWIFT_NAME(feminine) = (NSInteger)1,
  NSGrammaticalGenderMasculine SWIFT_NAME(masculine) = (NSInteger)2,
  NSGrammaticalGenderNeuter SWIFT_NAME(neuter) = (NSInteger)3,
};
typedef NS_ENUM(NSInteger, NSGrammaticalPartOfSpeech) {
  NSGrammaticalPartOfSpeechNotSet SWIFT_NAME(notSet) = (NSInteger)0,
  NSGrammaticalPartOfSpeechDeterminer SWIFT_NAME(determiner) = (NSInteger)1,
  NSGrammaticalPartOfSpeechPronoun SWIFT_NAME(pronoun) = (NSInteger)2,
  NSGrammaticalPartOfSpeechLetter SWIFT_NAME(letter) = (NSInteger)3,
  NSGrammaticalPartOfSpeechAdverb SWIFT_NAME(adverb) = (NSInteger)4,
  NSGrammaticalPartOfSpeechParticle SWIFT_NAME(particle) = (NSInteger)5,
  NSGrammaticalPartOfSpeechAdjective SWIFT_NAME(adjective) = (NSInteger)6,
  NSGrammaticalPartOfSpeechAdposition SWIFT_NAME(adposition) = (NSInteger)7,
  NSGrammaticalPartOfSpeechVerb SWIFT_NAME(verb) = (NSInteger)8,
  NSGrammaticalPartOfSpeechNoun SWIFT_NAME(noun) = (NSInteger)9,
  NSGrammaticalPartOfSpeechConjunction SWIFT_NAME(conjunction) = (NSInteger)10,
  NSGrammaticalPartOfSpeechNumeral SWIFT_NAME(numeral) = (NSInteger)11,
  NSGrammaticalPartOfSpeechInterjection SWIFT_NAME(interjection) = (NSInteger)12,
  NSGrammaticalPartOfSpeechPreposition SWIFT_NAME(preposition) = (NSInteger)13,
  NSGrammaticalPartOfSpeechAbbreviation SWIFT_NAME(abbreviation) = (NSInteger)14,
};
typedef NS_ENUM(NSInteger, NSGrammaticalNumber) {
  NSGrammaticalNumberNotSet SWIFT_NAME(notSet) = (NSInteger)0,
  NSGrammaticalNumberSingular SWIFT_NAME(singular) = (NSInteger)1,
  NSGrammaticalNumberZero SWIFT_NAME(zero) = (NSInteger)2,
  NSGrammaticalNumberPlural SWIFT_NAME(plural) = (NSInteger)3,
  NSGrammaticalNumberPluralTwo SWIFT_NAME(pluralTwo) = (NSInteger)4,
  NSGrammaticalNumberPluralFew SWIFT_NAME(pluralFew) = (NSInteger)5,
  NSGrammaticalNumberPluralMany SWIFT_NAME(pluralMany) = (NSInteger)6,
};
typedef NS_ENUM(NSInteger, NSGrammaticalCase) {
  NSGrammaticalCaseNotSet SWIFT_NAME(notSet) = (NSInteger)0,
  NSGrammaticalCaseNominative SWIFT_NAME(nominative) = (NSInteger)1,
  NSGrammaticalCaseAccusative SWIFT_NAME(accusative) = (NSInteger)2,
  NSGrammaticalCaseDative SWIFT_NAME(dative) = (NSInteger)3,
  NSGrammaticalCaseGenitive SWIFT_NAME(genitive) = (NSInteger)4,
  NSGrammaticalCasePrepositional SWIFT_NAME(prepositional) = (NSInteger)5,
  NSGrammaticalCaseAblative SWIFT_NAME(ablative) = (NSInteger)6,
  NSGrammaticalCaseAdessive SWIFT_NAME(adessive) = (NSInteger)7,
  NSGrammaticalCaseAllative SWIFT_NAME(allative) = (NSInteger)8,
  NSGrammaticalCaseElative SWIFT_NAME(elative) = (NSInteger)9,
  NSGrammaticalCaseIllative SWIFT_NAME(illative) = (NSInteger)10,
  NSGrammaticalCaseEssive SWIFT_NAME(essive) = (NSInteger)11,
  NSGrammaticalCaseInessive SWIFT_NAME(inessive) = (NSInteger)12,
  NSGrammaticalCaseLocative SWIFT_NAME(locative) = (NSInteger)13,
  NSGrammaticalCaseTranslative SWIFT_NAME(translative) = (NSInteger)14,
};
typedef NS_ENUM(NSInteger, NSGrammaticalPronounType) {
  NSGrammaticalPronounTypeNotSet SWIFT_NAME(notSet) = (NSInteger)0,
  NSGrammaticalPronounTypePersonal SWIFT_NAME(personal) = (NSInteger)1,
  NSGrammaticalPronounTypeReflexive SWIFT_NAME(reflexive) = (NSInteger)2,
  NSGrammaticalPronounTypePossessive SWIFT_NAME(possessive) = (NSInteger)3,
};
typedef NS_ENUM(NSInteger, NSGrammaticalPerson) {
  NSGrammaticalPersonNotSet SWIFT_NAME(notSet) = (NSInteger)0,
  NSGrammaticalPersonFirst SWIFT_NAME(first) = (NSInteger)1,
  NSGrammaticalPersonSecond SWIFT_NAME(second) = (NSInteger)2,
  NSGrammaticalPersonThird SWIFT_NAME(third) = (NSInteger)3,
};
typedef NS_ENUM(NSInteger, NSGrammaticalDetermination) {
  NSGrammaticalDeterminationNotSet SWIFT_NAME(notSet) = (NSInteger)0,
  NSGrammaticalDeterminationIndependent SWIFT_NAME(independent) = (NSInteger)1,
  NSGrammaticalDeterminationDependent SWIFT_NAME(dependent) = (NSInteger)2,
};
typedef NS_ENUM(NSInteger, NSGrammaticalDefiniteness) {
  NSGrammaticalDefinitenessNotSet SWIFT_NAME(notSet) = (NSInteger)0,
  NSGrammaticalDefinitenessIndefinite SWIFT_NAME(indefinite) = (NSInteger)1,
  NSGrammaticalDefinitenessDefinite SWIFT_NAME(definite) = (NSInteger)2,
};
typedef NS_ENUM(NSInteger, NSNetServicesError) {
  NSNetServicesUnknownError SWIFT_NAME(unknownError) = (NSInteger)-72000,
  NSNetServicesCollisionError SWIFT_NAME(collisionError) = (NSInteger)-72001,
  NSNetServicesNotFoundError SWIFT_NAME(notFoundError) = (NSInteger)-72002,
  NSNetServicesActivityInProgress SWIFT_NAME(activityInProgress) = (NSInteger)-72003,
  NSNetServicesBadArgumentError SWIFT_NAME(badArgumentError) = (NSInteger)-72004,
  NSNetServicesCancelledError SWIFT_NAME(cancelledError) = (NSInteger)-72005,
  NSNetServicesInvalidError SWIFT_NAME(invalidError) = (NSInteger)-72006,
  NSNetServicesTimeoutError SWIFT_NAME(timeoutError) = (NSInteger)-72007,
  NSNetServicesMissingRequiredConfigurationError SWIFT_NAME(missingRequiredConfigurationError) = (NSInteger)-72008,
};
typedef NS_OPTIONS(NSUInteger, NSNetServiceOptions) {
  NSNetServiceNoAutoRename SWIFT_NAME(noAutoRename) = (NSUInteger)1,
  NSNetServiceListenForConnections SWIFT_NAME(listenForConnections) = (NSUInteger)2,
} SWIFT_NAME(NSNetService.Options);
typedef NS_ENUM(NSUInteger, NSPostingStyle) {
  NSPostWhenIdle SWIFT_NAME(postWhenIdle) = (NSUInteger)1,
  NSPostASAP SWIFT_NAME(postASAP) = (NSUInteger)2,
  NSPostNow SWIFT_NAME(postNow) = (NSUInteger)3,
};
typedef NS_OPTIONS(NSUInteger, NSNotificationCoalescing) {
  NSNotificationNoCoalescing SWIFT_NAME(noCoalescing) = (NSUInteger)0,
  NSNotificationCoalescingOnName SWIFT_NAME(coalescingOnName) = (NSUInteger)1,
  NSNotificationCoalescingOnSender SWIFT_NAME(coalescingOnSender) = (NSUInteger)2,
} SWIFT_NAME(NSNotification.Coalescing);
typedef NS_ENUM(NSUInteger, NSNumberFormatterBehavior) {
  NSNumberFormatterBehaviorDefault SWIFT_NAME(behaviorDefault) = (NSUInteger)0,
  NSNumberFormatterBehavior10_0 SWIFT_NAME(behavior10_0) = (NSUInteger)1000,
  NSNumberFormatterBehavior10_4 SWIFT_NAME(behavior10_4) = (NSUInteger)1040,
} SWIFT_NAME(NSNumberFormatter.Behavior);
typedef NS_ENUM(NSUInteger, NSNumberFormatterStyle) {
  NSNumberFormatterNoStyle SWIFT_NAME(none) = (NSUInteger)0,
  NSNumberFormatterDecimalStyle SWIFT_NAME(decimal) = (NSUInteger)1,
  NSNumberFormatterCurrencyStyle SWIFT_NAME(currency) = (NSUInteger)2,
  NSNumberFormatterPercentStyle SWIFT_NAME(percent) = (NSUInteger)3,
  NSNumberFormatterScientificStyle SWIFT_NAME(scientific) = (NSUInteger)4,
  NSNumberFormatterSpellOutStyle SWIFT_NAME(spellOut) = (NSUInteger)5,
  NSNumberFormatterOrdinalStyle SWIFT_NAME(ordinal) = (NSUInteger)6,
  NSNumberFormatterCurrencyISOCodeStyle SWIFT_NAME(currencyISOCodeStyle) = (NSUInteger)8,
  NSNumberFormatterCurrencyPluralStyle SWIFT_NAME(currencyPluralStyle) = (NSUInteger)9,
  NSNumberFormatterCurrencyAccountingStyle SWIFT_NAME(currencyAccountingStyle) = (NSUInteger)10,
} SWIFT_NAME(NSNumberFormatter.Style);
typedef NS_ENUM(NSUInteger, NSNumberFormatterPadPosition) {
  NSNumberFormatterPadBeforePrefix SWIFT_NAME(beforePrefix) = (NSUInteger)0,
  NSNumberFormatterPadAfterPrefix SWIFT_NAME(afterPrefix) = (NSUInteger)1,
  NSNumberFormatterPadBeforeSuffix SWIFT_NAME(beforeSuffix) = (NSUInteger)2,
  NSNumberFormatterPadAfterSuffix SWIFT_NAME(afterSuffix) = (NSUInteger)3,
} SWIFT_NAME(NSNumberFormatter.PadPosition);
typedef NS_ENUM(NSUInteger, NSNumberFormatterRoundingMode) {
  NSNumberFormatterRoundCeiling SWIFT_NAME(roundCeiling) = (NSUInteger)0,
  NSNumberFormatterRoundFloor SWIFT_NAME(roundFloor) = (NSUInteger)1,
  NSNumberFormatterRoundDown SWIFT_NAME(roundDown) = (NSUInteger)2,
  NSNumberFormatterRoundUp SWIFT_NAME(roundUp) = (NSUInteger)3,
  NSNumberFormatterRoundHalfEven SWIFT_NAME(roundHalfEven) = (NSUInteger)4,
  NSNumberFormatterRoundHalfDown SWIFT_NAME(roundHalfDown) = (NSUInteger)5,
  NSNumberFormatterRoundHalfUp SWIFT_NAME(roundHalfUp) = (NSUInteger)6,
} SWIFT_NAME(NSNumberFormatter.RoundingMode);
typedef NS_OPTIONS(NSUInteger, NSEnumerationOptions) {
  NSEnumerationConcurrent SWIFT_NAME(concurrent) = (NSUInteger)1,
  NSEnumerationReverse SWIFT_NAME(reverse) = (NSUInteger)2,
};
typedef NS_OPTIONS(NSUInteger, NSSortOptions) {
  NSSortConcurrent SWIFT_NAME(concurrent) = (NSUInteger)1,
  NSSortStable SWIFT_NAME(stable) = (NSUInteger)16,
};
typedef NS_ENUM(NSInteger, NSQualityOfService) {
  NSQualityOfServiceUserInteractive SWIFT_NAME(userInteractive) = (NSInteger)33,
  NSQualityOfServiceUserInitiated SWIFT_NAME(userInitiated) = (NSInteger)25,
  NSQualityOfServiceUtility SWIFT_NAME(utility) = (NSInteger)17,
  NSQualityOfServiceBackground SWIFT_NAME(background) = (NSInteger)9,
  NSQualityOfServiceDefault SWIFT_NAME(default) = (NSInteger)-1,
} SWIFT_NAME(QualityOfService);
typedef NS_ENUM(NSInteger, NSOperationQueuePriority) {
  NSOperationQueuePriorityVeryLow SWIFT_NAME(veryLow) = (NSInteger)-8,
  NSOperationQueuePriorityLow SWIFT_NAME(low) = (NSInteger)-4,
  NSOperationQueuePriorityNormal SWIFT_NAME(normal) = (NSInteger)0,
  NSOperationQueuePriorityHigh SWIFT_NAME(high) = (NSInteger)4,
  NSOperationQueuePriorityVeryHigh SWIFT_NAME(veryHigh) = (NSInteger)8,
} SWIFT_NAME(NSOperationQueue.Priority);
typedef NS_ENUM(NSInteger, NSCollectionChangeType) {
  NSCollectionChangeInsert SWIFT_NAME(insert) = (NSInteger)0,
  NSCollectionChangeRemove SWIFT_NAME(remove) = (NSInteger)1,
};
typedef NS_OPTIONS(NSUInteger, NSOrderedCollectionDifferenceCalculationOptions) {
  NSOrderedCollectionDifferenceCalculationOmitInsertedObjects SWIFT_NAME(omitInsertedObjects) = (NSUInteger)1,
  NSOrderedCollectionDifferenceCalculationOmitRemovedObjects SWIFT_NAME(omitRemovedObjects) = (NSUInteger)2,
  NSOrderedCollectionDifferenceCalculationInferMoves SWIFT_NAME(inferMoves) = (NSUInteger)4,
};
typedef NS_ENUM(NSUInteger, NSSearchPathDirectory) {
  NSApplicationDirectory SWIFT_NAME(applicationDirectory) = (NSUInteger)1,
  NSDemoApplicationDirectory SWIFT_NAME(demoApplicationDirectory) = (NSUInteger)2,
  NSDeveloperApplicationDirectory SWIFT_NAME(developerApplicationDirectory) = (NSUInteger)3,
  NSAdminApplicationDirectory SWIFT_NAME(adminApplicationDirectory) = (NSUInteger)4,
  NSLibraryDirectory SWIFT_NAME(libraryDirectory) = (NSUInteger)5,
  NSDeveloperDirectory SWIFT_NAME(developerDirectory) = (NSUInteger)6,
  NSUserDirectory SWIFT_NAME(userDirectory) = (NSUInteger)7,
  NSDocumentationDirectory SWIFT_NAME(documentationDirectory) = (NSUInteger)8,
  NSDocumentDirectory SWIFT_NAME(documentDirectory) = (NSUInteger)9,
  NSCoreServiceDirectory SWIFT_NAME(coreServiceDirectory) = (NSUInteger)10,
  NSAutosavedInformationDirectory SWIFT_NAME(autosavedInformationDirectory) = (NSUInteger)11,
  NSDesktopDirectory SWIFT_NAME(desktopDirectory) = (NSUInteger)12,
  NSCachesDirectory SWIFT_NAME(cachesDirectory) = (NSUInteger)13,
  NSApplicationSupportDirectory SWIFT_NAME(applicationSupportDirectory) = (NSUInteger)14,
  NSDownloadsDirectory SWIFT_NAME(downloadsDirectory) = (NSUInteger)15,
  NSInputMethodsDirectory SWIFT_NAME(inputMethodsDirectory) = (NSUInteger)16,
  NSMoviesDirectory SWIFT_NAME(moviesDirectory) = (NSUInteger)17,
  NSMusicDirectory SWIFT_NAME(musicDirectory) = (NSUInteger)18,
  NSPicturesDirectory SWIFT_NAME(picturesDirectory) = (NSUInteger)19,
  NSPrinterDescriptionDirectory SWIFT_NAME(printerDescriptionDirectory) = (NSUInteger)20,
  NSSharedPublicDirectory SWIFT_NAME(sharedPublicDirectory) = (NSUInteger)21,
  NSPreferencePanesDirectory SWIFT_NAME(preferencePanesDirectory) = (NSUInteger)22,
  NSApplicationScriptsDirectory SWIFT_NAME(applicationScriptsDirectory) = (NSUInteger)23,
  NSItemReplacementDirectory SWIFT_NAME(itemReplacementDirectory) = (NSUInteger)99,
  NSAllApplicationsDirectory SWIFT_NAME(allApplicationsDirectory) = (NSUInteger)100,
  NSAllLibrariesDirectory SWIFT_NAME(allLibrariesDirectory) = (NSUInteger)101,
  NSTrashDirectory SWIFT_NAME(trashDirectory) = (NSUInteger)102,
} SWIFT_NAME(NSFileManager.SearchPathDirectory);
typedef NS_OPTIONS(NSUInteger, NSSearchPathDomainMask) {
  NSUserDomainMask SWIFT_NAME(userDomainMask) = (NSUInteger)1,
  NSLocalDomainMask SWIFT_NAME(localDomainMask) = (NSUInteger)2,
  NSNetworkDomainMask SWIFT_NAME(networkDomainMask) = (NSUInteger)4,
  NSSystemDomainMask SWIFT_NAME(systemDomainMask) = (NSUInteger)8,
  NSAllDomainsMask SWIFT_NAME(allDomainsMask) = (NSUInteger)65535,
} SWIFT_NAME(NSFileManager.SearchPathDomainMask);
typedef NS_ENUM(NSInteger, NSPersonNameComponentsFormatterStyle) {
  NSPersonNameComponentsFormatterStyleDefault SWIFT_NAME(default) = (NSInteger)0,
  NSPersonNameComponentsFormatterStyleShort SWIFT_NAME(short) = (NSInteger)1,
  NSPersonNameComponentsFormatterStyleMedium SWIFT_NAME(medium) = (NSInteger)2,
  NSPersonNameComponentsFormatterStyleLong SWIFT_NAME(long) = (NSInteger)3,
  NSPersonNameComponentsFormatterStyleAbbreviated SWIFT_NAME(abbreviated) = (NSInteger)4,
} SWIFT_NAME(NSPersonNameComponentsFormatter.Style);
typedef NS_OPTIONS(NSUInteger, NSPersonNameComponentsFormatterOptions) {
  NSPersonNameComponentsFormatterPhonetic SWIFT_NAME(phonetic) = (NSUInteger)2,
} SWIFT_NAME(NSPersonNameComponentsFormatter.Options);
typedef NS_OPTIONS(NSUInteger, NSPointerFunctionsOptions) {
  NSPointerFunctionsStrongMemory SWIFT_NAME(strongMemory) = (NSUInteger)0,
  NSPointerFunctionsZeroingWeakMemory SWIFT_NAME(zeroingWeakMemory) = (NSUInteger)1,
  NSPointerFunctionsOpaqueMemory SWIFT_NAME(opaqueMemory) = (NSUInteger)2,
  NSPointerFunctionsMallocMemory SWIFT_NAME(mallocMemory) = (NSUInteger)3,
  NSPointerFunctionsMachVirtualMemory SWIFT_NAME(machVirtualMemory) = (NSUInteger)4,
  NSPointerFunctionsWeakMemory SWIFT_NAME(weakMemory) = (NSUInteger)5,
  NSPointerFunctionsObjectPersonality SWIFT_NAME(objectPersonality) = (NSUInteger)0,
  NSPointerFunctionsOpaquePersonality SWIFT_NAME(opaquePersonality) = (NSUInteger)256,
  NSPointerFunctionsObjectPointerPersonality SWIFT_NAME(objectPointerPersonality) = (NSUInteger)512,
  NSPointerFunctionsCStringPersonality SWIFT_NAME(cStringPersonality) = (NSUInteger)768,
  NSPointerFunctionsStructPersonality SWIFT_NAME(structPersonality) = (NSUInteger)1024,
  NSPointerFunctionsIntegerPersonality SWIFT_NAME(integerPersonality) = (NSUInteger)1280,
  NSPointerFunctionsCopyIn SWIFT_NAME(copyIn) = (NSUInteger)65536,
} SWIFT_NAME(NSPointerFunctions.Options);
typedef NS_OPTIONS(NSUInteger, NSMachPortOptions) {
  NSMachPortDeallocateNone SWIFT_NAME(deallocateNone) = (NSUInteger)0,
  NSMachPortDeallocateSendRight SWIFT_NAME(deallocateSendRight) = (NSUInteger)1,
  NSMachPortDeallocateReceiveRight SWIFT_NAME(deallocateReceiveRight) = (NSUInteger)2,
} SWIFT_NAME(NSMachPort.Options);
typedef NS_OPTIONS(uint64_t, NSActivityOptions) {
  NSActivityIdleDisplaySleepDisabled SWIFT_NAME(idleDisplaySleepDisabled) = (uint64_t)1099511627776,
  NSActivityIdleSystemSleepDisabled SWIFT_NAME(idleSystemSleepDisabled) = (uint64_t)1048576,
  NSActivitySuddenTerminationDisabled SWIFT_NAME(suddenTerminationDisabled) = (uint64_t)16384,
  NSActivityAutomaticTerminationDisabled SWIFT_NAME(automaticTerminationDisabled) = (uint64_t)32768,
  NSActivityAnimationTrackingEnabled SWIFT_NAME(animationTrackingEnabled) = (uint64_t)35184372088832,
  NSActivityTrackingEnabled SWIFT_NAME(trackingEnabled) = (uint64_t)70368744177664,
  NSActivityUserInitiated SWIFT_NAME(userInitiated) = (uint64_t)16777215,
  NSActivityUserInitiatedAllowingIdleSystemSleep SWIFT_NAME(userInitiatedAllowingIdleSystemSleep) = (uint64_t)15728639,
  NSActivityBackground SWIFT_NAME(background) = (uint64_t)255,
  NSActivityLatencyCritical SWIFT_NAME(latencyCritical) = (uint64_t)1095216660480,
  NSActivityUserInteractive SWIFT_NAME(userInteractive) = (uint64_t)1095233437695,
};
typedef NS_ENUM(NSInteger, NSProcessInfoThermalState) {
  NSProcessInfoThermalStateNominal SWIFT_NAME(nominal) = (NSInteger)0,
  NSProcessInfoThermalStateFair SWIFT_NAME(fair) = (NSInteger)1,
  NSProcessInfoThermalStateSerious SWIFT_NAME(serious) = (NSInteger)2,
  NSProcessInfoThermalStateCritical SWIFT_NAME(critical) = (NSInteger)3,
} SWIFT_NAME(NSProcessInfo.ThermalState);
typedef NS_OPTIONS(NSUInteger, NSPropertyListMutabilityOptions) {
  NSPropertyListImmutable SWIFT_NAME(immutable) = (NSUInteger)0,
  NSPropertyListMutableContainers SWIFT_NAME(mutableContainers) = (NSUInteger)1,
  NSPropertyListMutableContainersAndLeaves SWIFT_NAME(mutableContainersAndLeaves) = (NSUInteger)2,
};
typedef NS_ENUM(NSUInteger, NSPropertyListFormat) {
  NSPropertyListOpenStepFormat SWIFT_NAME(openStep) = (NSUInteger)1,
  NSPropertyListXMLFormat_v1_0 SWIFT_NAME(xml) = (NSUInteger)100,
  NSPropertyListBinaryFormat_v1_0 SWIFT_NAME(binary) = (NSUInteger)200,
} SWIFT_NAME(NSPropertyListSerialization.PropertyListFormat);
typedef NS_OPTIONS(NSUInteger, NSRegularExpressionOptions) {
  NSRegularExpressionCaseInsensitive SWIFT_NAME(caseInsensitive) = (NSUInteger)1,
  NSRegularExpressionAllowCommentsAndWhitespace SWIFT_NAME(allowCommentsAndWhitespace) = (NSUInteger)2,
  NSRegularExpressionIgnoreMetacharacters SWIFT_NAME(ignoreMetacharacters) = (NSUInteger)4,
  NSRegularExpressionDotMatchesLineSeparators SWIFT_NAME(dotMatchesLineSeparators) = (NSUInteger)8,
  NSRegularExpressionAnchorsMatchLines SWIFT_NAME(anchorsMatchLines) = (NSUInteger)16,
  NSRegularExpressionUseUnixLineSeparators SWIFT_NAME(useUnixLineSeparators) = (NSUInteger)32,
  NSRegularExpressionUseUnicodeWordBoundaries SWIFT_NAME(useUnicodeWordBoundaries) = (NSUInteger)64,
} SWIFT_NAME(NSRegularExpression.Options);
typedef NS_OPTIONS(NSUInteger, NSMatchingOptions) {
  NSMatchingReportProgress SWIFT_NAME(reportProgress) = (NSUInteger)1,
  NSMatchingReportCompletion SWIFT_NAME(reportCompletion) = (NSUInteger)2,
  NSMatchingAnchored SWIFT_NAME(anchored) = (NSUInteger)4,
  NSMatchingWithTransparentBounds SWIFT_NAME(withTransparentBounds) = (NSUInteger)8,
  NSMatchingWithoutAnchoringBounds SWIFT_NAME(withoutAnchoringBounds) = (NSUInteger)16,
} SWIFT_NAME(NSRegularExpression.MatchingOptions);
typedef NS_OPTIONS(NSUInteger, NSMatchingFlags) {
  NSMatchingProgress SWIFT_NAME(progress) = (NSUInteger)1,
  NSMatchingCompleted SWIFT_NAME(completed) = (NSUInteger)2,
  NSMatchingHitEnd SWIFT_NAME(hitEnd) = (NSUInteger)4,
  NSMatchingRequiredEnd SWIFT_NAME(requiredEnd) = (NSUInteger)8,
  NSMatchingInternalError SWIFT_NAME(internalError) = (NSUInteger)16,
};
typedef NS_ENUM(NSInteger, NSRelativeDateTimeFormatterStyle) {
  NSRelativeDateTimeFormatterStyleNumeric SWIFT_NAME(numeric) = (NSInteger)0,
  NSRelativeDateTimeFormatterStyleNamed SWIFT_NAME(named) = (NSInteger)1,
} SWIFT_NAME(NSRelativeDateTimeFormatter.Style);
typedef NS_ENUM(NSInteger, NSRelativeDateTimeFormatterUnitsStyle) {
  NSRelativeDateTimeFormatterUnitsStyleFull SWIFT_NAME(full) = (NSInteger)0,
  NSRelativeDateTimeFormatterUnitsStyleSpellOut SWIFT_NAME(spellOut) = (NSInteger)1,
  NSRelativeDateTimeFormatterUnitsStyleShort SWIFT_NAME(short) = (NSInteger)2,
  NSRelativeDateTimeFormatterUnitsStyleAbbreviated SWIFT_NAME(abbreviated) = (NSInteger)3,
} SWIFT_NAME(NSRelativeDateTimeFormatter.UnitsStyle);
typedef NS_ENUM(NSUInteger, NSInsertionPosition) {
  NSPositionAfter SWIFT_NAME(positionAfter) = (NSUInteger)0,
  NSPositionBefore SWIFT_NAME(positionBefore) = (NSUInteger)1,
  NSPositionBeginning SWIFT_NAME(positionBeginning) = (NSUInteger)2,
  NSPositionEnd SWIFT_NAME(positionEnd) = (NSUInteger)3,
  NSPositionReplace SWIFT_NAME(positionReplace) = (NSUInteger)4,
};
typedef NS_ENUM(NSUInteger, NSRelativePosition) {
  NSRelativeAfter SWIFT_NAME(after) = (NSUInteger)0,
  NSRelativeBefore SWIFT_NAME(before) = (NSUInteger)1,
};
typedef NS_ENUM(NSUInteger, NSWhoseSubelementIdentifier) {
  NSIndexSubelement SWIFT_NAME(indexSubelement) = (NSUInteger)0,
  NSEverySubelement SWIFT_NAME(everySubelement) = (NSUInteger)1,
  NSMiddleSubelement SWIFT_NAME(middleSubelement) = (NSUInteger)2,
  NSRandomSubelement SWIFT_NAME(randomSubelement) = (NSUInteger)3,
  NSNoSubelement SWIFT_NAME(noSubelement) = (NSUInteger)4,
};
typedef NS_ENUM(NSUInteger, NSSaveOptions) {
  NSSaveOptionsYes SWIFT_NAME(yes) = (NSUInteger)0,
  NSSaveOptionsNo SWIFT_NAME(no) = (NSUInteger)1,
  NSSaveOptionsAsk SWIFT_NAME(ask) = (NSUInteger)2,
};
typedef NS_ENUM(NSUInteger, NSTestComparisonOperation) {
  NSEqualToComparison SWIFT_NAME(equalToComparison) = (NSUInteger)0,
  NSLessThanOrEqualToComparison SWIFT_NAME(lessThanOrEqualToComparison) = (NSUInteger)1,
  NSLessThanComparison SWIFT_NAME(lessThanComparison) = (NSUInteger)2,
  NSGreaterThanOrEqualToComparison SWIFT_NAME(greaterThanOrEqualToComparison) = (NSUInteger)3,
  NSGreaterThanComparison SWIFT_NAME(greaterThanComparison) = (NSUInteger)4,
  NSBeginsWithComparison SWIFT_NAME(beginsWithComparison) = (NSUInteger)5,
  NSEndsWithComparison SWIFT_NAME(endsWithComparison) = (NSUInteger)6,
  NSContainsComparison SWIFT_NAME(containsComparison) = (NSUInteger)7,
};
typedef NS_ENUM(NSUInteger, NSStreamStatus) {
  NSStreamStatusNotOpen SWIFT_NAME(notOpen) = (NSUInteger)0,
  NSStreamStatusOpening SWIFT_NAME(opening) = (NSUInteger)1,
  NSStreamStatusOpen SWIFT_NAME(open) = (NSUInteger)2,
  NSStreamStatusReading SWIFT_NAME(reading) = (NSUInteger)3,
  NSStreamStatusWriting SWIFT_NAME(writing) = (NSUInteger)4,
  NSStreamStatusAtEnd SWIFT_NAME(atEnd) = (NSUInteger)5,
  NSStreamStatusClosed SWIFT_NAME(closed) = (NSUInteger)6,
  NSStreamStatusError SWIFT_NAME(error) = (NSUInteger)7,
} SWIFT_NAME(NSStream.Status);
typedef NS_OPTIONS(NSUInteger, NSStreamEvent) {
  NSStreamEventNone = (NSUInteger)0,
  NSStreamEventOpenCompleted SWIFT_NAME(openCompleted) = (NSUInteger)1,
  NSStreamEventHasBytesAvailable SWIFT_NAME(hasBytesAvailable) = (NSUInteger)2,
  NSStreamEventHasSpaceAvailable SWIFT_NAME(hasSpaceAvailable) = (NSUInteger)4,
  NSStreamEventErrorOccurred SWIFT_NAME(errorOccurred) = (NSUInteger)8,
  NSStreamEventEndEncountered SWIFT_NAME(endEncountered) = (NSUInteger)16,
} SWIFT_NAME(NSStream.Event);
typedef NS_OPTIONS(NSUInteger, NSStringCompareOptions) {
  NSCaseInsensitiveSearch SWIFT_NAME(caseInsensitive) = (NSUInteger)1,
  NSLiteralSearch SWIFT_NAME(literal) = (NSUInteger)2,
  NSBackwardsSearch SWIFT_NAME(backwards) = (NSUInteger)4,
  NSAnchoredSearch SWIFT_NAME(anchored) = (NSUInteger)8,
  NSNumericSearch SWIFT_NAME(numeric) = (NSUInteger)64,
  NSDiacriticInsensitiveSearch SWIFT_NAME(diacriticInsensitive) = (NSUInteger)128,
  NSWidthInsensitiveSearch SWIFT_NAME(widthInsensitive) = (NSUInteger)256,
  NSForcedOrderingSearch SWIFT_NAME(forcedOrdering) = (NSUInteger)512,
  NSRegularExpressionSearch SWIFT_NAME(regularExpression) = (NSUInteger)1024,
} SWIFT_NAME(NSString.CompareOptions);
typedef NS_OPTIONS(NSUInteger, NSStringEncodingConversionOptions) {
  NSStringEncodingConversionAllowLossy SWIFT_NAME(allowLossy) = (NSUInteger)1,
  NSStringEncodingConversionExternalRepresentation SWIFT_NAME(externalRepresentation) = (NSUInteger)2,
} SWIFT_NAME(NSString.EncodingConversionOptions);
typedef NS_OPTIONS(NSUInteger, NSStringEnumerationOptions) {
  NSStringEnumerationByLines SWIFT_NAME(byLines) = (NSUInteger)0,
  NSStringEnumerationByParagraphs SWIFT_NAME(byParagraphs) = (NSUInteger)1,
  NSStringEnumerationByComposedCharacterSequences SWIFT_NAME(byComposedCharacterSequences) = (NSUInteger)2,
  NSStringEnumerationByWords SWIFT_NAME(byWords) = (NSUInteger)3,
  NSStringEnumerationBySentences SWIFT_NAME(bySentences) = (NSUInteger)4,
  NSStringEnumerationByCaretPositions SWIFT_NAME(byCaretPositions) = (NSUInteger)5,
  NSStringEnumerationByDeletionClusters SWIFT_NAME(byDeletionClusters) = (NSUInteger)6,
  NSStringEnumerationReverse SWIFT_NAME(reverse) = (NSUInteger)256,
  NSStringEnumerationSubstringNotRequired SWIFT_NAME(substringNotRequired) = (NSUInteger)512,
  NSStringEnumerationLocalized SWIFT_NAME(localized) = (NSUInteger)1024,
} SWIFT_NAME(NSString.EnumerationOptions);
typedef NS_ENUM(NSInteger, NSTaskTerminationReason) {
  NSTaskTerminationReasonExit SWIFT_NAME(exit) = (NSInteger)1,
  NSTaskTerminationReasonUncaughtSignal SWIFT_NAME(uncaughtSignal) = (NSInteger)2,
} SWIFT_NAME(NSTask.TerminationReason);
typedef NS_OPTIONS(uint64_t, NSTextCheckingType) {
  NSTextCheckingTypeOrthography SWIFT_NAME(orthography) = (uint64_t)1,
  NSTextCheckingTypeSpelling SWIFT_NAME(spelling) = (uint64_t)2,
  NSTextCheckingTypeGrammar SWIFT_NAME(grammar) = (uint64_t)4,
  NSTextCheckingTypeDate SWIFT_NAME(date) = (uint64_t)8,
  NSTextCheckingTypeAddress SWIFT_NAME(address) = (uint64_t)16,
  NSTextCheckingTypeLink SWIFT_NAME(link) = (uint64_t)32,
  NSTextCheckingTypeQuote SWIFT_NAME(quote) = (uint64_t)64,
  NSTextCheckingTypeDash SWIFT_NAME(dash) = (uint64_t)128,
  NSTextCheckingTypeReplacement SWIFT_NAME(replacement) = (uint64_t)256,
  NSTextCheckingTypeCorrection SWIFT_NAME(correction) = (uint64_t)512,
  NSTextCheckingTypeRegularExpression SWIFT_NAME(regularExpression) = (uint64_t)1024,
  NSTextCheckingTypePhoneNumber SWIFT_NAME(phoneNumber) = (uint64_t)2048,
  NSTextCheckingTypeTransitInformation SWIFT_NAME(transitInformation) = (uint64_t)4096,
};
typedef NS_ENUM(NSInteger, NSTimeZoneNameStyle) {
  NSTimeZoneNameStyleStandard SWIFT_NAME(standard) = (NSInteger)0,
  NSTimeZoneNameStyleShortStandard SWIFT_NAME(shortStandard) = (NSInteger)1,
  NSTimeZoneNameStyleDaylightSaving SWIFT_NAME(daylightSaving) = (NSInteger)2,
  NSTimeZoneNameStyleShortDaylightSaving SWIFT_NAME(shortDaylightSaving) = (NSInteger)3,
  NSTimeZoneNameStyleGeneric SWIFT_NAME(generic) = (NSInteger)4,
  NSTimeZoneNameStyleShortGeneric SWIFT_NAME(shortGeneric) = (NSInteger)5,
} SWIFT_NAME(NSTimeZone.NameStyle);
typedef NS_OPTIONS(NSUInteger, NSURLBookmarkCreationOptions) {
  NSURLBookmarkCreationPreferFileIDResolution SWIFT_NAME(preferFileIDResolution) = (NSUInteger)256,
  NSURLBookmarkCreationMinimalBookmark SWIFT_NAME(minimalBookmark) = (NSUInteger)512,
  NSURLBookmarkCreationSuitableForBookmarkFile SWIFT_NAME(suitableForBookmarkFile) = (NSUInteger)1024,
  NSURLBookmarkCreationWithSecurityScope SWIFT_NAME(withSecurityScope) = (NSUInteger)2048,
  NSURLBookmarkCreationSecurityScopeAllowOnlyReadAccess SWIFT_NAME(securityScopeAllowOnlyReadAccess) = (NSUInteger)4096,
  NSURLBookmarkCreationWithoutImplicitSecurityScope SWIFT_NAME(withoutImplicitSecurityScope) = (NSUInteger)536870912,
} SWIFT_NAME(NSURL.BookmarkCreationOptions);
typedef NS_OPTIONS(NSUInteger, NSURLBookmarkResolutionOptions) {
  NSURLBookmarkResolutionWithoutUI SWIFT_NAME(withoutUI) = (NSUInteger)256,
  NSURLBookmarkResolutionWithoutMounting SWIFT_NAME(withoutMounting) = (NSUInteger)512,
  NSURLBookmarkResolutionWithSecurityScope SWIFT_NAME(withSecurityScope) = (NSUInteger)1024,
  NSURLBookmarkResolutionWithoutImplicitStartAccessing SWIFT_NAME(withoutImplicitStartAccessing) = (NSUInteger)32768,
} SWIFT_NAME(NSURL.BookmarkResolutionOptions);
typedef NS_ENUM(NSUInteger, NSURLCacheStoragePolicy) {
  NSURLCacheStorageAllowed SWIFT_NAME(allowed) = (NSUInteger)0,
  NSURLCacheStorageAllowedInMemoryOnly SWIFT_NAME(allowedInMemoryOnly) = (NSUInteger)1,
  NSURLCacheStorageNotAllowed SWIFT_NAME(notAllowed) = (NSUInteger)2,
} SWIFT_NAME(NSURLCache.StoragePolicy);
typedef NS_ENUM(NSUInteger, NSURLCredentialPersistence) {
  NSURLCredentialPersistenceNone SWIFT_NAME(none) = (NSUInteger)0,
  NSURLCredentialPersistenceForSession SWIFT_NAME(forSession) = (NSUInteger)1,
  NSURLCredentialPersistencePermanent SWIFT_NAME(permanent) = (NSUInteger)2,
  NSURLCredentialPersistenceSynchronizable SWIFT_NAME(synchronizable) = (NSUInteger)3,
} SWIFT_NAME(NSURLCredential.Persistence);
typedef NS_ENUM(NSInteger, NSURLErrorNetworkUnavailableReason) {
  NSURLErrorNetworkUnavailableReasonCellular SWIFT_NAME(cellular) = (NSInteger)0,
  NSURLErrorNetworkUnavailableReasonExpensive SWIFT_NAME(expensive) = (NSInteger)1,
  NSURLErrorNetworkUnavailableReasonConstrained SWIFT_NAME(constrained) = (NSInteger)2,
};
typedef NS_ENUM(NSUInteger, NSURLHandleStatus) {
  NSURLHandleNotLoaded SWIFT_NAME(notLoaded) = (NSUInteger)0,
  NSURLHandleLoadSucceeded SWIFT_NAME(loadSucceeded) = (NSUInteger)1,
  NSURLHandleLoadInProgress SWIFT_NAME(loadInProgress) = (NSUInteger)2,
  NSURLHandleLoadFailed SWIFT_NAME(loadFailed) = (NSUInteger)3,
} SWIFT_NAME(NSURLHandle.Status);
typedef NS_ENUM(NSUInteger, NSURLRequestCachePolicy) {
  NSURLRequestUseProtocolCachePolicy SWIFT_NAME(useProtocolCachePolicy) = (NSUInteger)0,
  NSURLRequestReloadIgnoringLocalCacheData SWIFT_NAME(reloadIgnoringLocalCacheData) = (NSUInteger)1,
  NSURLRequestReloadIgnoringLocalAndRemoteCacheData SWIFT_NAME(reloadIgnoringLocalAndRemoteCacheData) = (NSUInteger)4,
  NSURLRequestReloadIgnoringCacheData SWIFT_NAME(reloadIgnoringCacheData) = (NSUInteger)1,
  NSURLRequestReturnCacheDataElseLoad SWIFT_NAME(returnCacheDataElseLoad) = (NSUInteger)2,
  NSURLRequestReturnCacheDataDontLoad SWIFT_NAME(returnCacheDataDontLoad) = (NSUInteger)3,
  NSURLRequestReloadRevalidatingCacheData SWIFT_NAME(reloadRevalidatingCacheData) = (NSUInteger)5,
} SWIFT_NAME(NSURLRequest.CachePolicy);
typedef NS_ENUM(NSUInteger, NSURLRequestNetworkServiceType) {
  NSURLNetworkServiceTypeDefault SWIFT_NAME(networkServiceTypeDefault) = (NSUInteger)0,
  NSURLNetworkServiceTypeVoIP SWIFT_NAME(networkServiceTypeVoIP) = (NSUInteger)1,
  NSURLNetworkServiceTypeVideo SWIFT_NAME(networkServiceTypeVideo) = (NSUInteger)2,
  NSURLNetworkServiceTypeBackground SWIFT_NAME(networkServiceTypeBackground) = (NSUInteger)3,
  NSURLNetworkServiceTypeVoice SWIFT_NAME(networkServiceTypeVoice) = (NSUInteger)4,
  NSURLNetworkServiceTypeResponsiveData SWIFT_NAME(networkServiceTypeResponsiveData) = (NSUInteger)6,
  NSURLNetworkServiceTypeAVStreaming SWIFT_NAME(networkServiceTypeAVStreaming) = (NSUInteger)8,
  NSURLNetworkServiceTypeResponsiveAV SWIFT_NAME(networkServiceTypeResponsiveAV) = (NSUInteger)9,
  NSURLNetworkServiceTypeCallSignaling SWIFT_NAME(networkServiceTypeCallSignaling) = (NSUInteger)11,
} SWIFT_NAME(NSURLRequest.NetworkServiceType);
typedef NS_ENUM(NSUInteger, NSURLRequestAttribution) {
  NSURLRequestAttributionDeveloper SWIFT_NAME(developer) = (NSUInteger)0,
  NSURLRequestAttributionUser SWIFT_NAME(user) = (NSUInteger)1,
} SWIFT_NAME(NSURLRequest.Attribution);
typedef NS_ENUM(NSInteger, NSURLSessionTaskState) {
  NSURLSessionTaskStateRunning SWIFT_NAME(running) = (NSInteger)0,
  NSURLSessionTaskStateSuspended SWIFT_NAME(suspended) = (NSInteger)1,
  NSURLSessionTaskStateCanceling SWIFT_NAME(canceling) = (NSInteger)2,
  NSURLSessionTaskStateCompleted SWIFT_NAME(completed) = (NSInteger)3,
} SWIFT_NAME(NSURLSessionTask.State);
typedef NS_ENUM(NSInteger, NSURLSessionWebSocketMessageType) {
  NSURLSessionWebSocketMessageTypeData SWIFT_NAME(data) = (NSInteger)0,
  NSURLSessionWebSocketMessageTypeString SWIFT_NAME(string) = (NSInteger)1,
} SWIFT_NAME(NSURLSessionWebSocketMessage.MessageType);
typedef NS_ENUM(NSInteger, NSURLSessionWebSocketCloseCode) {
  NSURLSessionWebSocketCloseCodeInvalid SWIFT_NAME(invalid) = (NSInteger)0,
  NSURLSessionWebSocketCloseCodeNormalClosure SWIFT_NAME(normalClosure) = (NSInteger)1000,
  NSURLSessionWebSocketCloseCodeGoingAway SWIFT_NAME(goingAway) = (NSInteger)1001,
  NSURLSessionWebSocketCloseCodeProtocolError SWIFT_NAME(protocolError) = (NSInteger)1002,
  NSURLSessionWebSocketCloseCodeUnsupportedData SWIFT_NAME(unsupportedData) = (NSInteger)1003,
  NSURLSessionWebSocketCloseCodeNoStatusReceived SWIFT_NAME(noStatusReceived) = (NSInteger)1005,
  NSURLSessionWebSocketCloseCodeAbnormalClosure SWIFT_NAME(abnormalClosure) = (NSInteger)1006,
  NSURLSessionWebSocketCloseCodeInvalidFramePayloadData SWIFT_NAME(invalidFramePayloadData) = (NSInteger)1007,
  NSURLSessionWebSocketCloseCodePolicyViolation SWIFT_NAME(policyViolation) = (NSInteger)1008,
  NSURLSessionWebSocketCloseCodeMessageTooBig SWIFT_NAME(messageTooBig) = (NSInteger)1009,
  NSURLSessionWebSocketCloseCodeMandatoryExtensionMissing SWIFT_NAME(mandatoryExtensionMissing) = (NSInteger)1010,
  NSURLSessionWebSocketCloseCodeInternalServerError SWIFT_NAME(internalServerError) = (NSInteger)1011,
  NSURLSessionWebSocketCloseCodeTLSHandshakeFailure SWIFT_NAME(tlsHandshakeFailure) = (NSInteger)1015,
} SWIFT_NAME(NSURLSession.WebSocketCloseCode);
typedef NS_ENUM(NSInteger, NSURLSessionMultipathServiceType) {
  NSURLSessionMultipathServiceTypeNone SWIFT_NAME(none) = (NSInteger)0,
  NSURLSessionMultipathServiceTypeHandover SWIFT_NAME(handover) = (NSInteger)1,
  NSURLSessionMultipathServiceTypeInteractive SWIFT_NAME(interactive) = (NSInteger)2,
  NSURLSessionMultipathServiceTypeAggregate SWIFT_NAME(aggregate) = (NSInteger)3,
} SWIFT_NAME(NSURLSession.MultipathServiceType);
typedef NS_ENUM(NSInteger, NSURLSessionDelayedRequestDisposition) {
  NSURLSessionDelayedRequestContinueLoading SWIFT_NAME(continueLoading) = (NSInteger)0,
  NSURLSessionDelayedRequestUseNewRequest SWIFT_NAME(useNewRequest) = (NSInteger)1,
  NSURLSessionDelayedRequestCancel SWIFT_NAME(cancel) = (NSInteger)2,
} SWIFT_NAME(NSURLSession.DelayedRequestDisposition);
typedef NS_ENUM(NSInteger, NSURLSessionAuthChallengeDisposition) {
  NSURLSessionAuthChallengeUseCredential SWIFT_NAME(useCredential) = (NSInteger)0,
  NSURLSessionAuthChallengePerformDefaultHandling SWIFT_NAME(performDefaultHandling) = (NSInteger)1,
  NSURLSessionAuthChallengeCancelAuthenticationChallenge SWIFT_NAME(cancelAuthenticationChallenge) = (NSInteger)2,
  NSURLSessionAuthChallengeRejectProtectionSpace SWIFT_NAME(rejectProtectionSpace) = (NSInteger)3,
} SWIFT_NAME(NSURLSession.AuthChallengeDisposition);
typedef NS_ENUM(NSInteger, NSURLSessionResponseDisposition) {
  NSURLSessionResponseCancel SWIFT_NAME(cancel) = (NSInteger)0,
  NSURLSessionResponseAllow SWIFT_NAME(allow) = (NSInteger)1,
  NSURLSessionResponseBecomeDownload SWIFT_NAME(becomeDownload) = (NSInteger)2,
  NSURLSessionResponseBecomeStream SWIFT_NAME(becomeStream) = (NSInteger)3,
} SWIFT_NAME(NSURLSession.ResponseDisposition);
typedef NS_ENUM(NSInteger, NSURLSessionTaskMetricsResourceFetchType) {
  NSURLSessionTaskMetricsResourceFetchTypeUnknown SWIFT_NAME(unknown) = (NSInteger)0,
  NSURLSessionTaskMetricsResourceFetchTypeNetworkLoad SWIFT_NAME(networkLoad) = (NSInteger)1,
  NSURLSessionTaskMetricsResourceFetchTypeServerPush SWIFT_NAME(serverPush) = (NSInteger)2,
  NSURLSessionTaskMetricsResourceFetchTypeLocalCache SWIFT_NAME(localCache) = (NSInteger)3,
} SWIFT_NAME(NSURLSessionTaskMetrics.ResourceFetchType);
typedef NS_ENUM(NSInteger, NSURLSessionTaskMetricsDomainResolutionProtocol) {
  NSURLSessionTaskMetricsDomainResolutionProtocolUnknown SWIFT_NAME(unknown) = (NSInteger)0,
  NSURLSessionTaskMetricsDomainResolutionProtocolUDP SWIFT_NAME(udp) = (NSInteger)1,
  NSURLSessionTaskMetricsDomainResolutionProtocolTCP SWIFT_NAME(tcp) = (NSInteger)2,
  NSURLSessionTaskMetricsDomainResolutionProtocolTLS SWIFT_NAME(tls) = (NSInteger)3,
  NSURLSessionTaskMetricsDomainResolutionProtocolHTTPS SWIFT_NAME(https) = (NSInteger)4,
} SWIFT_NAME(NSURLSessionTaskMetrics.DomainResolutionProtocol);
typedef NS_ENUM(NSInteger, NSUserNotificationActivationType) {
  NSUserNotificationActivationTypeNone SWIFT_NAME(none) = (NSInteger)0,
  NSUserNotificationActivationTypeContentsClicked SWIFT_NAME(contentsClicked) = (NSInteger)1,
  NSUserNotificationActivationTypeActionButtonClicked SWIFT_NAME(actionButtonClicked) = (NSInteger)2,
  NSUserNotificationActivationTypeReplied SWIFT_NAME(replied) = (NSInteger)3,
  NSUserNotificationActivationTypeAdditionalActionClicked SWIFT_NAME(additionalActionClicked) = (NSInteger)4,
} SWIFT_NAME(NSUserNotification.ActivationType);
typedef NS_ENUM(NSUInteger, NSXMLDTDNodeKind) {
  NSXMLEntityGeneralKind = (NSUInteger)1,
  NSXMLEntityParsedKind = (NSUInteger)2,
  NSXMLEntityUnparsedKind = (NSUInteger)3,
  NSXMLEntityParameterKind = (NSUInteger)4,
  NSXMLEntityPredefined = (NSUInteger)5,
  NSXMLAttributeCDATAKind = (NSUInteger)6,
  NSXMLAttributeIDKind = (NSUInteger)7,
  NSXMLAttributeIDRefKind = (NSUInteger)8,
  NSXMLAttributeIDRefsKind = (NSUInteger)9,
  NSXMLAttributeEntityKind = (NSUInteger)10,
  NSXMLAttributeEntitiesKind = (NSUInteger)11,
  NSXMLAttributeNMTokenKind = (NSUInteger)12,
  NSXMLAttributeNMTokensKind = (NSUInteger)13,
  NSXMLAttributeEnumerationKind = (NSUInteger)14,
  NSXMLAttributeNotationKind = (NSUInteger)15,
  NSXMLElementDeclarationUndefinedKind = (NSUInteger)16,
  NSXMLElementDeclarationEmptyKind = (NSUInteger)17,
  NSXMLElementDeclarationAnyKind = (NSUInteger)18,
  NSXMLElementDeclarationMixedKind = (NSUInteger)19,
  NSXMLElementDeclarationElementKind = (NSUInteger)20,
} SWIFT_NAME(NSXMLDTDNode.Kind);
typedef NS_ENUM(NSUInteger, NSXMLDocumentContentKind) {
  NSXMLDocumentXMLKind SWIFT_NAME(xmlKind) = (NSUInteger)0,
  NSXMLDocumentXHTMLKind SWIFT_NAME(xhtmlKind) = (NSUInteger)1,
  NSXMLDocumentHTMLKind SWIFT_NAME(htmlKind) = (NSUInteger)2,
  NSXMLDocumentTextKind SWIFT_NAME(textKind) = (NSUInteger)3,
} SWIFT_NAME(NSXMLDocument.ContentKind);
typedef NS_ENUM(NSUInteger, NSXMLNodeKind) {
  NSXMLInvalidKind SWIFT_NAME(invalidKind) = (NSUInteger)0,
  NSXMLDocumentKind SWIFT_NAME(documentKind) = (NSUInteger)1,
  NSXMLElementKind SWIFT_NAME(elementKind) = (NSUInteger)2,
  NSXMLAttributeKind SWIFT_NAME(attributeKind) = (NSUInteger)3,
  NSXMLNamespaceKind SWIFT_NAME(namespaceKind) = (NSUInteger)4,
  NSXMLProcessingInstructionKind SWIFT_NAME(processingInstructionKind) = (NSUInteger)5,
  NSXMLCommentKind SWIFT_NAME(commentKind) = (NSUInteger)6,
  NSXMLTextKind SWIFT_NAME(textKind) = (NSUInteger)7,
  NSXMLDTDKind SWIFT_NAME(dtdKind) = (NSUInteger)8,
  NSXMLEntityDeclarationKind SWIFT_NAME(entityDeclarationKind) = (NSUInteger)9,
  NSXMLAttributeDeclarationKind SWIFT_NAME(attributeDeclarationKind) = (NSUInteger)10,
  NSXMLElementDeclarationKind SWIFT_NAME(elementDeclarationKind) = (NSUInteger)11,
  NSXMLNotationDeclarationKind SWIFT_NAME(notationDeclarationKind) = (NSUInteger)12,
} SWIFT_NAME(NSXMLNode.Kind);
typedef NS_OPTIONS(NSUInteger, NSXMLNodeOptions) {
  NSXMLNodeOptionsNone SWIFT_NAME(nodeOptionsNone) = (NSUInteger)0,
  NSXMLNodeIsCDATA SWIFT_NAME(nodeIsCDATA) = (NSUInteger)1,
  NSXMLNodeExpandEmptyElement SWIFT_NAME(nodeExpandEmptyElement) = (NSUInteger)2,
  NSXMLNodeCompactEmptyElement SWIFT_NAME(nodeCompactEmptyElement) = (NSUInteger)4,
  NSXMLNodeUseSingleQuotes SWIFT_NAME(nodeUseSingleQuotes) = (NSUInteger)8,
  NSXMLNodeUseDoubleQuotes SWIFT_NAME(nodeUseDoubleQuotes) = (NSUInteger)16,
  NSXMLNodeNeverEscapeContents SWIFT_NAME(nodeNeverEscapeContents) = (NSUInteger)32,
  NSXMLDocumentTidyHTML SWIFT_NAME(documentTidyHTML) = (NSUInteger)512,
  NSXMLDocumentTidyXML SWIFT_NAME(documentTidyXML) = (NSUInteger)1024,
  NSXMLDocumentValidate SWIFT_NAME(documentValidate) = (NSUInteger)8192,
  NSXMLNodeLoadExternalEntitiesAlways SWIFT_NAME(nodeLoadExternalEntitiesAlways) = (NSUInteger)16384,
  NSXMLNodeLoadExternalEntitiesSameOriginOnly SWIFT_NAME(nodeLoadExternalEntitiesSameOriginOnly) = (NSUInteger)32768,
  NSXMLNodeLoadExternalEntitiesNever SWIFT_NAME(nodeLoadExternalEntitiesNever) = (NSUInteger)524288,
  NSXMLDocumentXInclude SWIFT_NAME(documentXInclude) = (NSUInteger)65536,
  NSXMLNodePrettyPrint SWIFT_NAME(nodePrettyPrint) = (NSUInteger)131072,
  NSXMLDocumentIncludeContentTypeDeclaration SWIFT_NAME(documentIncludeContentTypeDeclaration) = (NSUInteger)262144,
  NSXMLNodePreserveNamespaceOrder SWIFT_NAME(nodePreserveNamespaceOrder) = (NSUInteger)1048576,
  NSXMLNodePreserveAttributeOrder SWIFT_NAME(nodePreserveAttributeOrder) = (NSUInteger)2097152,
  NSXMLNodePreserveEntities SWIFT_NAME(nodePreserveEntities) = (NSUInteger)4194304,
  NSXMLNodePreservePrefixes SWIFT_NAME(nodePreservePrefixes) = (NSUInteger)8388608,
  NSXMLNodePreserveCDATA SWIFT_NAME(nodePreserveCDATA) = (NSUInteger)16777216,
  NSXMLNodePreserveWhitespace SWIFT_NAME(nodePreserveWhitespace) = (NSUInteger)33554432,
  NSXMLNodePreserveDTD SWIFT_NAME(nodePreserveDTD) = (NSUInteger)67108864,
  NSXMLNodePreserveCharacterReferences SWIFT_NAME(nodePreserveCharacterReferences) = (NSUInteger)134217728,
  NSXMLNodePromoteSignificantWhitespace SWIFT_NAME(nodePromoteSignificantWhitespace) = (NSUInteger)268435456,
  NSXMLNodePreserveEmptyElements SWIFT_NAME(nodePreserveEmptyElements) = (NSUInteger)6,
  NSXMLNodePreserveQuotes SWIFT_NAME(nodePreserveQuotes) = (NSUInteger)24,
  NSXMLNodePreserveAll SWIFT_NAME(nodePreserveAll) = (NSUInteger)4293918750,
} SWIFT_NAME(NSXMLNode.Options);
typedef NS_ENUM(NSUInteger, NSXMLParserExternalEntityResolvingPolicy) {
  NSXMLParserResolveExternalEntitiesNever SWIFT_NAME(resolveExternalEntitiesNever) = (NSUInteger)0,
  NSXMLParserResolveExternalEntitiesNoNetwork SWIFT_NAME(resolveExternalEntitiesNoNetwork) = (NSUInteger)1,
  NSXMLParserResolveExternalEntitiesSameOriginOnly SWIFT_NAME(resolveExternalEntitiesSameOriginOnly) = (NSUInteger)2,
  NSXMLParserResolveExternalEntitiesAlways SWIFT_NAME(resolveExternalEntitiesAlways) = (NSUInteger)3,
} SWIFT_NAME(NSXMLParser.ExternalEntityResolvingPolicy);
typedef NS_ENUM(NSInteger, NSXMLParserError) {
  NSXMLParserInternalError SWIFT_NAME(internalError) = (NSInteger)1,
  NSXMLParserOutOfMemoryError SWIFT_NAME(outOfMemoryError) = (NSInteger)2,
  NSXMLParserDocumentStartError SWIFT_NAME(documentStartError) = (NSInteger)3,
  NSXMLParserEmptyDocumentError SWIFT_NAME(emptyDocumentError) = (NSInteger)4,
  NSXMLParserPrematureDocumentEndError SWIFT_NAME(prematureDocumentEndError) = (NSInteger)5,
  NSXMLParserInvalidHexCharacterRefError SWIFT_NAME(invalidHexCharacterRefError) = (NSInteger)6,
  NSXMLParserInvalidDecimalCharacterRefError SWIFT_NAME(invalidDecimalCharacterRefError) = (NSInteger)7,
  NSXMLParserInvalidCharacterRefError SWIFT_NAME(invalidCharacterRefError) = (NSInteger)8,
  NSXMLParserInvalidCharacterError SWIFT_NAME(invalidCharacterError) = (NSInteger)9,
  NSXMLParserCharacterRefAtEOFError SWIFT_NAME(characterRefAtEOFError) = (NSInteger)10,
  NSXMLParserCharacterRefInPrologError SWIFT_NAME(characterRefInPrologError) = (NSInteger)11,
  NSXMLParserCharacterRefInEpilogError SWIFT_NAME(characterRefInEpilogError) = (NSInteger)12,
  NSXMLParserCharacterRefInDTDError SWIFT_NAME(characterRefInDTDError) = (NSInteger)13,
  NSXMLParserEntityRefAtEOFError SWIFT_NAME(entityRefAtEOFError) = (NSInteger)14,
  NSXMLParserEntityRefInPrologError SWIFT_NAME(entityRefInPrologError) = (NSInteger)15,
  NSXMLParserEntityRefInEpilogError SWIFT_NAME(entityRefInEpilogError) = (NSInteger)16,
  NSXMLParserEntityRefInDTDError SWIFT_NAME(entityRefInDTDError) = (NSInteger)17,
  NSXMLParserParsedEntityRefAtEOFError SWIFT_NAME(parsedEntityRefAtEOFError) = (NSInteger)18,
  NSXMLParserParsedEntityRefInPrologError SWIFT_NAME(parsedEntityRefInPrologError) = (NSInteger)19,
  NSXMLParserParsedEntityRefInEpilogError SWIFT_NAME(parsedEntityRefInEpilogError) = (NSInteger)20,
  NSXMLParserParsedEntityRefInInternalSubsetError SWIFT_NAME(parsedEntityRefInInternalSubsetError) = (NSInteger)21,
  NSXMLParserEntityReferenceWithoutNameError SWIFT_NAME(entityReferenceWithoutNameError) = (NSInteger)22,
  NSXMLParserEntityReferenceMissingSemiError SWIFT_NAME(entityReferenceMissingSemiError) = (NSInteger)23,
  NSXMLParserParsedEntityRefNoNameError SWIFT_NAME(parsedEntityRefNoNameError) = (NSInteger)24,
  NSXMLParserParsedEntityRefMissingSemiError SWIFT_NAME(parsedEntityRefMissingSemiError) = (NSInteger)25,
  NSXMLParserUndeclaredEntityError SWIFT_NAME(undeclaredEntityError) = (NSInteger)26,
  NSXMLParserUnparsedEntityError SWIFT_NAME(unparsedEntityError) = (NSInteger)28,
  NSXMLParserEntityIsExternalError SWIFT_NAME(entityIsExternalError) = (NSInteger)29,
  NSXMLParserEntityIsParameterError SWIFT_NAME(entityIsParameterError) = (NSInteger)30,
  NSXMLParserUnknownEncodingError SWIFT_NAME(unknownEncodingError) = (NSInteger)31,
  NSXMLParserEncodingNotSupportedError SWIFT_NAME(encodingNotSupportedError) = (NSInteger)32,
  NSXMLParserStringNotStartedError SWIFT_NAME(stringNotStartedError) = (NSInteger)33,
  NSXMLParserStringNotClosedError SWIFT_NAME(stringNotClosedError) = (NSInteger)34,
  NSXMLParserNamespaceDeclarationError SWIFT_NAME(namespaceDeclarationError) = (NSInteger)35,
  NSXMLParserEntityNotStartedError SWIFT_NAME(entityNotStartedError) = (NSInteger)36,
  NSXMLParserEntityNotFinishedError SWIFT_NAME(entityNotFinishedError) = (NSInteger)37,
  NSXMLParserLessThanSymbolInAttributeError SWIFT_NAME(lessThanSymbolInAttributeError) = (NSInteger)38,
  NSXMLParserAttributeNotStartedError SWIFT_NAME(attributeNotStartedError) = (NSInteger)39,
  NSXMLParserAttributeNotFinishedError SWIFT_NAME(attributeNotFinishedError) = (NSInteger)40,
  NSXMLParserAttributeHasNoValueError SWIFT_NAME(attributeHasNoValueError) = (NSInteger)41,
  NSXMLParserAttributeRedefinedError SWIFT_NAME(attributeRedefinedError) = (NSInteger)42,
  NSXMLParserLiteralNotStartedError SWIFT_NAME(literalNotStartedError) = (NSInteger)43,
  NSXMLParserLiteralNotFinishedError SWIFT_NAME(literalNotFinishedError) = (NSInteger)44,
  NSXMLParserCommentNotFinishedError SWIFT_NAME(commentNotFinishedError) = (NSInteger)45,
  NSXMLParserProcessingInstructionNotStartedError SWIFT_NAME(processingInstructionNotStartedError) = (NSInteger)46,
  NSXMLParserProcessingInstructionNotFinishedError SWIFT_NAME(processingInstructionNotFinishedError) = (NSInteger)47,
  NSXMLParserNotationNotStartedError SWIFT_NAME(notationNotStartedError) = (NSInteger)48,
  NSXMLParserNotationNotFinishedError SWIFT_NAME(notationNotFinishedError) = (NSInteger)49,
  NSXMLParserAttributeListNotStartedError SWIFT_NAME(attributeListNotStartedError) = (NSInteger)50,
  NSXMLParserAttributeListNotFinishedError SWIFT_NAME(attributeListNotFinishedError) = (NSInteger)51,
  NSXMLParserMixedContentDeclNotStartedError SWIFT_NAME(mixedContentDeclNotStartedError) = (NSInteger)52,
  NSXMLParserMixedContentDeclNotFinishedError SWIFT_NAME(mixedContentDeclNotFinishedError) = (NSInteger)53,
  NSXMLParserElementContentDeclNotStartedError SWIFT_NAME(elementContentDeclNotStartedError) = (NSInteger)54,
  NSXMLParserElementContentDeclNotFinishedError SWIFT_NAME(elementContentDeclNotFinishedError) = (NSInteger)55,
  NSXMLParserXMLDeclNotStartedError SWIFT_NAME(xmlDeclNotStartedError) = (NSInteger)56,
  NSXMLParserXMLDeclNotFinishedError SWIFT_NAME(xmlDeclNotFinishedError) = (NSInteger)57,
  NSXMLParserConditionalSectionNotStartedError SWIFT_NAME(conditionalSectionNotStartedError) = (NSInteger)58,
  NSXMLParserConditionalSectionNotFinishedError SWIFT_NAME(conditionalSectionNotFinishedError) = (NSInteger)59,
  NSXMLParserExternalSubsetNotFinishedError SWIFT_NAME(externalSubsetNotFinishedError) = (NSInteger)60,
  NSXMLParserDOCTYPEDeclNotFinishedError SWIFT_NAME(doctypeDeclNotFinishedError) = (NSInteger)61,
  NSXMLParserMisplacedCDATAEndStringError SWIFT_NAME(misplacedCDATAEndStringError) = (NSInteger)62,
  NSXMLParserCDATANotFinishedError SWIFT_NAME(cdataNotFinishedError) = (NSInteger)63,
  NSXMLParserMisplacedXMLDeclarationError SWIFT_NAME(misplacedXMLDeclarationError) = (NSInteger)64,
  NSXMLParserSpaceRequiredError SWIFT_NAME(spaceRequiredError) = (NSInteger)65,
  NSXMLParserSeparatorRequiredError SWIFT_NAME(separatorRequiredError) = (NSInteger)66,
  NSXMLParserNMTOKENRequiredError SWIFT_NAME(nmtokenRequiredError) = (NSInteger)67,
  NSXMLParserNAMERequiredError SWIFT_NAME(nameRequiredError) = (NSInteger)68,
  NSXMLParserPCDATARequiredError SWIFT_NAME(pcdataRequiredError) = (NSInteger)69,
  NSXMLParserURIRequiredError SWIFT_NAME(uriRequiredError) = (NSInteger)70,
  NSXMLParserPublicIdentifierRequiredError SWIFT_NAME(publicIdentifierRequiredError) = (NSInteger)71,
  NSXMLParserLTRequiredError SWIFT_NAME(ltRequiredError) = (NSInteger)72,
  NSXMLParserGTRequiredError SWIFT_NAME(gtRequiredError) = (NSInteger)73,
  NSXMLParserLTSlashRequiredError SWIFT_NAME(ltSlashRequiredError) = (NSInteger)74,
  NSXMLParserEqualExpectedError SWIFT_NAME(equalExpectedError) = (NSInteger)75,
  NSXMLParserTagNameMismatchError SWIFT_NAME(tagNameMismatchError) = (NSInteger)76,
  NSXMLParserUnfinishedTagError SWIFT_NAME(unfinishedTagError) = (NSInteger)77,
  NSXMLParserStandaloneValueError SWIFT_NAME(standaloneValueError) = (NSInteger)78,
  NSXMLParserInvalidEncodingNameError SWIFT_NAME(invalidEncodingNameError) = (NSInteger)79,
  NSXMLParserCommentContainsDoubleHyphenError SWIFT_NAME(commentContainsDoubleHyphenError) = (NSInteger)80,
  NSXMLParserInvalidEncodingError SWIFT_NAME(invalidEncodingError) = (NSInteger)81,
  NSXMLParserExternalStandaloneEntityError SWIFT_NAME(externalStandaloneEntityError) = (NSInteger)82,
  NSXMLParserInvalidConditionalSectionError SWIFT_NAME(invalidConditionalSectionError) = (NSInteger)83,
  NSXMLParserEntityValueRequiredError SWIFT_NAME(entityValueRequiredError) = (NSInteger)84,
  NSXMLParserNotWellBalancedError SWIFT_NAME(notWellBalancedError) = (NSInteger)85,
  NSXMLParserExtraContentError SWIFT_NAME(extraContentError) = (NSInteger)86,
  NSXMLParserInvalidCharacterInEntityError SWIFT_NAME(invalidCharacterInEntityError) = (NSInteger)87,
  NSXMLParserParsedEntityRefInInternalError SWIFT_NAME(parsedEntityRefInInternalError) = (NSInteger)88,
  NSXMLParserEntityRefLoopError SWIFT_NAME(entityRefLoopError) = (NSInteger)89,
  NSXMLParserEntityBoundaryError SWIFT_NAME(entityBoundaryError) = (NSInteger)90,
  NSXMLParserInvalidURIError SWIFT_NAME(invalidURIError) = (NSInteger)91,
  NSXMLParserURIFragmentError SWIFT_NAME(uriFragmentError) = (NSInteger)92,
  NSXMLParserNoDTDError SWIFT_NAME(noDTDError) = (NSInteger)94,
  NSXMLParserDelegateAbortedParseError SWIFT_NAME(delegateAbortedParseError) = (NSInteger)512,
} SWIFT_NAME(NSXMLParser.Error);
typedef NS_OPTIONS(NSUInteger, NSXPCConnectionOptions) {
  NSXPCConnectionPrivileged SWIFT_NAME(privileged) = (NSUInteger)4096,
} SWIFT_NAME(NSXPCConnection.Options);
typedef NSString * NSAttributedStringKey NS_TYPED_EXTENSIBLE_ENUM SWIFT_NAME(NSAttributedString.Key);
typedef NSString * NSAttributedStringFormattingContextKey NS_TYPED_EXTENSIBLE_ENUM SWIFT_NAME(NSAttributedString.FormattingContextKey);
typedef void (^ NSBackgroundActivityCompletionHandler)(NSBackgroundActivityResult);
typedef NSString * NSCalendarIdentifier NS_TYPED_EXTENSIBLE_ENUM SWIFT_NAME(NSCalendar.Identifier);
typedef double NSTimeInterval SWIFT_NAME(TimeInterval);
typedef NSString * NSDistributedNotificationCenterType NS_TYPED_EXTENSIBLE_ENUM SWIFT_NAME(NSDistributedNotificationCenter.CenterType);
typedef NSString * NSErrorDomain;
typedef NSString * NSErrorUserInfoKey;
typedef void NSUncaughtExceptionHandler;
typedef NSString * NSFileAttributeKey NS_TYPED_EXTENSIBLE_ENUM SWIFT_NAME(FileAttributeKey);
typedef NSString * NSFileAttributeType NS_TYPED_ENUM SWIFT_NAME(FileAttributeType);
typedef NSString * NSFileProtectionType NS_TYPED_ENUM SWIFT_NAME(FileProtectionType);
typedef NSString * NSFileProviderServiceName NS_TYPED_EXTENSIBLE_ENUM SWIFT_NAME(NSFileProviderService.Name);
typedef NSString * NSHTTPCookiePropertyKey NS_TYPED_EXTENSIBLE_ENUM SWIFT_NAME(HTTPCookiePropertyKey);
typedef NSString * NSHTTPCookieStringPolicy NS_TYPED_ENUM SWIFT_NAME(NSHTTPCookie.StringPolicy);
typedef NSUInteger NSHashTableOptions;
typedef void (^ NSItemProviderCompletionHandler)(id<NSSecureCoding> _Nullable, NSError * _Nullable);
typedef void (^ NSItemProviderLoadHandler)(NSItemProviderCompletionHandler _Null_unspecified, Class _Nullable, NSDictionary * _Nullable);
typedef NSString * NSKeyValueOperator NS_TYPED_ENUM;
typedef NSString * NSKeyValueChangeKey NS_TYPED_ENUM;
typedef NSString * NSLinguisticTagScheme NS_TYPED_EXTENSIBLE_ENUM;
typedef NSString * NSLinguisticTag NS_TYPED_EXTENSIBLE_ENUM;
typedef NSString * NSLocaleKey NS_TYPED_ENUM SWIFT_NAME(NSLocale.Key);
typedef NSUInteger NSMapTableOptions;
typedef NSString * NSNotificationName NS_TYPED_EXTENSIBLE_ENUM SWIFT_NAME(NSNotification.Name);
typedef NSString * NSExceptionName NS_TYPED_EXTENSIBLE_ENUM;
typedef NSString * NSRunLoopMode NS_TYPED_EXTENSIBLE_ENUM SWIFT_NAME(NSRunLoop.Mode);
typedef NSComparisonResult (^ NSComparator)(id _Nonnull, id _Nonnull);
typedef int NSSocketNativeHandle;
typedef NSString * NSProgressKind NS_TYPED_EXTENSIBLE_ENUM SWIFT_NAME(NSProgress.Kind);
typedef NSString * NSProgressUserInfoKey NS_TYPED_EXTENSIBLE_ENUM SWIFT_NAME(NSProgress.UserInfoKey);
typedef NSString * NSProgressFileOperationKind NS_TYPED_EXTENSIBLE_ENUM SWIFT_NAME(NSProgress.FileOperationKind);
typedef void (^ NSProgressUnpublishingHandler)(void);
typedef NSProgressUnpublishingHandler _Null_unspecified (^ NSProgressPublishingHandler)(NSProgress * _Nonnull);
typedef NSPropertyListMutabilityOptions NSPropertyListReadOptions;
typedef NSUInteger NSPropertyListWriteOptions;
typedef NSRange * _Nullable NSRangePointer;
typedef NSString * NSStreamPropertyKey NS_TYPED_EXTENSIBLE_ENUM SWIFT_NAME(NSStream.PropertyKey);
typedef NSString * NSStreamSocketSecurityLevel NS_TYPED_ENUM SWIFT_NAME(NSStream.SocketSecurityLevel);
typedef NSString * NSStreamSOCKSProxyConfiguration NS_TYPED_ENUM SWIFT_NAME(NSStream.SOCKSProxyConfiguration);
typedef NSString * NSStreamSOCKSProxyVersion NS_TYPED_ENUM SWIFT_NAME(NSStream.SOCKSProxyVersion);
typedef NSString * NSStreamNetworkServiceTypeValue NS_TYPED_ENUM SWIFT_NAME(NSStream.NetworkServiceTypeValue);
typedef unsigned short unichar;
typedef NSUInteger NSStringEncoding;
typedef NSString * NSStringTransform NS_TYPED_EXTENSIBLE_ENUM SWIFT_NAME(StringTransform);
typedef NSString * NSStringEncodingDetectionOptionsKey NS_TYPED_ENUM SWIFT_NAME(NSString.EncodingDetectionOptionsKey);
typedef uint64_t NSTextCheckingTypes;
typedef NSString * NSTextCheckingKey NS_TYPED_EXTENSIBLE_ENUM;
typedef NSString * NSURLResourceKey NS_TYPED_EXTENSIBLE_ENUM SWIFT_NAME(URLResourceKey);
typedef NSString * NSURLFileResourceType NS_TYPED_ENUM SWIFT_NAME(URLFileResourceType);
typedef NSString * NSURLThumbnailDictionaryItem NS_TYPED_EXTENSIBLE_ENUM SWIFT_NAME(NSURL.ThumbnailDictionaryItem);
typedef NSString * NSURLFileProtectionType NS_TYPED_ENUM SWIFT_NAME(URLFileProtection);
typedef NSString * NSURLUbiquitousItemDownloadingStatus NS_TYPED_ENUM SWIFT_NAME(URLUbiquitousItemDownloadingStatus);
typedef NSString * NSURLUbiquitousSharedItemRole NS_TYPED_ENUM SWIFT_NAME(URLUbiquitousSharedItemRole);
typedef NSString * NSURLUbiquitousSharedItemPermissions NS_TYPED_ENUM SWIFT_NAME(URLUbiquitousSharedItemPermissions);
typedef NSUInteger NSURLBookmarkFileCreationOptions;
typedef NSString * NSUndoManagerUserInfoKey NS_TYPED_EXTENSIBLE_ENUM SWIFT_NAME(NSUndoManager.UserInfoKey);
typedef NSString * NSUserActivityPersistentIdentifier;
typedef void (^ NSUserScriptTaskCompletionHandler)(NSError * _Nullable);
typedef void (^ NSUserUnixTaskCompletionHandler)(NSError * _Nullable);
typedef void (^ NSUserAppleScriptTaskCompletionHandler)(NSAppleEventDescriptor * _Nullable, NSError * _Nullable);
typedef void (^ NSUserAutomatorTaskCompletionHandler)(id _Nullable, NSError * _Nullable);
typedef NSString * NSValueTransformerName NS_TYPED_EXTENSIBLE_ENUM SWIFT_NAME(NSValueTransformer.Name);
typedef struct { CGFloat m11; CGFloat m12; CGFloat m21; CGFloat m22; CGFloat tX; CGFloat tY; } NSAffineTransformStruct;
typedef struct { unsigned int v; } NSSwappedFloat;
typedef struct { unsigned long long v; } NSSwappedDouble;
typedef struct NSEdgeInsets { CGFloat top; CGFloat left; CGFloat bottom; CGFloat right; } NSEdgeInsets;
typedef struct { NSUInteger (* _Nullable hash)(NSHashTable * _Nonnull, void * _Nonnull); BOOL (* _Nullable isEqual)(NSHashTable * _Nonnull, void * _Nonnull, void * _Nonnull); void (* _Nullable retain)(NSHashTable * _Nonnull, void * _Nonnull); void (* _Nullable release)(NSHashTable * _Nonnull, void * _Nonnull); NSString * _Nullable (* _Nullable describe)(NSHashTable * _Nonnull, void * _Nonnull); } NSHashTableCallBacks;
typedef struct { NSUInteger (* _Nullable hash)(NSMapTable * _Nonnull, void * _Nonnull); BOOL (* _Nullable isEqual)(NSMapTable * _Nonnull, void * _Nonnull, void * _Nonnull); void (* _Nullable retain)(NSMapTable * _Nonnull, void * _Nonnull); void (* _Nullable release)(NSMapTable * _Nonnull, void * _Nonnull); NSString * _Nullable (* _Nullable describe)(NSMapTable * _Nonnull, void * _Nonnull); void const * _Nullable notAKeyMarker; } NSMapTableKeyCallBacks;
typedef struct { void (* _Nullable retain)(NSMapTable * _Nonnull, void * _Nonnull); void (* _Nullable release)(NSMapTable * _Nonnull, void * _Nonnull); NSString * _Nullable (* _Nullable describe)(NSMapTable * _Nonnull, void * _Nonnull); } NSMapTableValueCallBacks;
typedef struct { NSInteger majorVersion; NSInteger minorVersion; NSInteger patchVersion; } NSOperatingSystemVersion SWIFT_NAME(OperatingSystemVersion);
@protocol NSCacheDelegate <NSObject>
@optional
- (void)cache:(NSCache *)cache willEvictObject:(id)obj;
@end

@protocol NSConnectionDelegate <NSObject>
@optional
- (BOOL)makeNewConnection:(NSConnection *)conn sender:(NSConnection *)ancestor;
- (BOOL)connection:(NSConnection *)ancestor shouldMakeNewConnection:(NSConnection *)conn;
- (NSData *)authenticationDataForComponents:(NSArray *)components;
- (BOOL)authenticateComponents:(NSArray *)components withData:(NSData *)signature;
- (id)createConversationForConnection:(NSConnection *)conn;
- (BOOL)connection:(NSConnection *)connection handleRequest:(NSDistantObjectRequest *)doreq;
@end

@protocol NSDecimalNumberBehaviors
@property (nonatomic, readonly) NSRoundingMode roundingMode;
@property (nonatomic, readonly) short scale;
- (NSDecimalNumber * _Nullable)exceptionDuringOperation:(SEL)operation error:(NSCalculationError)error leftOperand:(NSDecimalNumber *)leftOperand rightOperand:(NSDecimalNumber * _Nullable)rightOperand;
@end

@protocol NSFastEnumeration
- (NSUInteger)countByEnumeratingWithState:(NSFastEnumerationState * _Nonnull)state objects:(id _Nullable * _Nonnull)buffer count:(NSUInteger)len;
@end

@protocol NSExtensionRequestHandling <NSObject>
- (void)beginRequestWithExtensionContext:(NSExtensionContext *)context;
@end

SWIFT_NAME(FileManagerDelegate) @protocol NSFileManagerDelegate <NSObject>
@optional
- (BOOL)fileManager:(NSFileManager *)fileManager shouldCopyItemAtPath:(NSString *)srcPath toPath:(NSString *)dstPath;
- (BOOL)fileManager:(NSFileManager *)fileManager shouldCopyItemAtURL:(NSURL *)srcUrl toURL:(NSURL *)dstUrl;
- (BOOL)fileManager:(NSFileManager *)fileManager shouldProceedAfterError:(NSError *)error copyingItemAtPath:(NSString *)srcPath toPath:(NSString *)dstPath;
- (BOOL)fileManager:(NSFileManager *)fileManager shouldProceedAfterError:(NSError *)error copyingItemAtURL:(NSURL *)srcUrl toURL:(NSURL *)dstUrl;
- (BOOL)fileManager:(NSFileManager *)fileManager shouldMoveItemAtPath:(NSString *)srcPath toPath:(NSString *)dstPath;
- (BOOL)fileManager:(NSFileManager *)fileManager shouldMoveItemAtURL:(NSURL *)srcUrl toURL:(NSURL *)dstUrl;
- (BOOL)fileManager:(NSFileManager *)fileManager shouldProceedAfterError:(NSError *)error movingItemAtPath:(NSString *)srcPath toPath:(NSString *)dstPath;
- (BOOL)fileManager:(NSFileManager *)fileManager shouldProceedAfterError:(NSError *)error movingItemAtURL:(NSURL *)srcUrl toURL:(NSURL *)dstUrl;
- (BOOL)fileManager:(NSFileManager *)fileManager shouldLinkItemAtPath:(NSString *)srcPath toPath:(NSString *)dstPath;
- (BOOL)fileManager:(NSFileManager *)fileManager shouldLinkItemAtURL:(NSURL *)srcUrl toURL:(NSURL *)dstUrl;
- (BOOL)fileManager:(NSFileManager *)fileManager shouldProceedAfterError:(NSError *)error linkingItemAtPath:(NSString *)srcPath toPath:(NSString *)dstPath;
- (BOOL)fileManager:(NSFileManager *)fileManager shouldProceedAfterError:(NSError *)error linkingItemAtURL:(NSURL *)srcUrl toURL:(NSURL *)dstUrl;
- (BOOL)fileManager:(NSFileManager *)fileManager shouldRemoveItemAtPath:(NSString *)path;
- (BOOL)fileManager:(NSFileManager *)fileManager shouldRemoveItemAtURL:(NSURL *)url;
- (BOOL)fileManager:(NSFileManager *)fileManager shouldProceedAfterError:(NSError *)error removingItemAtPath:(NSString *)path;
- (BOOL)fileManager:(NSFileManager *)fileManager shouldProceedAfterError:(NSError *)error removingItemAtURL:(NSURL *)url;
@end

@protocol NSFilePresenter <NSObject>
@property (nonatomic, readonly) NSURL * _Nullable presentedItemURL;
@property (nonatomic, readonly) NSOperationQueue * presentedItemOperationQueue;
@optional
@property (nonatomic, readonly) NSURL * _Nullable primaryPresentedItemURL;
- (void)relinquishPresentedItemToReader:(void (^ _Nonnull )(void (^ _Nullable )(void)))reader;
- (void)relinquishPresentedItemToWriter:(void (^ _Nonnull )(void (^ _Nullable )(void)))writer;
- (void)savePresentedItemChangesWithCompletionHandler:(void (^ _Nonnull )(NSError * _Nullable))completionHandler;
- (void)accommodatePresentedItemDeletionWithCompletionHandler:(void (^ _Nonnull )(NSError * _Nullable))completionHandler;
- (void)accommodatePresentedItemEvictionWithCompletionHandler:(void (^ _Nonnull )(NSError * _Nullable))completionHandler;
- (void)presentedItemDidMoveToURL:(NSURL *)newUrl;
- (void)presentedItemDidChange;
- (void)presentedItemDidChangeUbiquityAttributes:(NSSet<NSURLResourceKey> *)attributes;
@property (nonatomic, readonly) NSSet<NSURLResourceKey> * observedPresentedItemUbiquityAttributes;
- (void)presentedItemDidGainVersion:(NSFileVersion *)version;
- (void)presentedItemDidLoseVersion:(NSFileVersion *)version;
- (void)presentedItemDidResolveConflictVersion:(NSFileVersion *)version;
- (void)accommodatePresentedSubitemDeletionAtURL:(NSURL * _Nonnull)url completionHandler:(void (^ _Nonnull )(NSError * _Nullable))completionHandler;
- (void)presentedSubitemDidAppearAtURL:(NSURL *)url;
- (void)presentedSubitemAtURL:(NSURL *)oldUrl didMoveToURL:(NSURL *)newUrl;
- (void)presentedSubitemDidChangeAtURL:(NSURL *)url;
- (void)presentedSubitemAtURL:(NSURL *)url didGainVersion:(NSFileVersion *)version;
- (void)presentedSubitemAtURL:(NSURL *)url didLoseVersion:(NSFileVersion *)version;
- (void)presentedSubitemAtURL:(NSURL *)url didResolveConflictVersion:(NSFileVersion *)version;
@end

@protocol NSItemProviderWriting <NSObject>
@property (nonatomic, class, readonly) NSArray<NSString *> * writableTypeIdentifiersForItemProvider;
@optional
@property (nonatomic, readonly) NSArray<NSString *> * writableTypeIdentifiersForItemProvider;
+ (NSItemProviderRepresentationVisibility)itemProviderVisibilityForRepresentationWithTypeIdentifier:(NSString *)typeIdentifier;
- (NSItemProviderRepresentationVisibility)itemProviderVisibilityForRepresentationWithTypeIdentifier:(NSString *)typeIdentifier;
@required
- (NSProgress * _Nullable)loadDataWithTypeIdentifier:(NSString * _Nonnull)typeIdentifier forItemProviderCompletionHandler:(void (^ _Nonnull )(NSData * _Nullable, NSError * _Nullable))completionHandler;
@end

@protocol NSItemProviderReading <NSObject>
@property (nonatomic, class, readonly) NSArray<NSString *> * readableTypeIdentifiersForItemProvider;
+ (instancetype _Nullable)objectWithItemProviderData:(NSData * _Nonnull)data typeIdentifier:(NSString * _Nonnull)typeIdentifier error:(NSError * _Nullable * _Nullable)error;
@end

@protocol NSKeyedArchiverDelegate <NSObject>
@optional
- (id _Nullable)archiver:(NSKeyedArchiver *)archiver willEncodeObject:(id)object;
- (void)archiver:(NSKeyedArchiver *)archiver didEncodeObject:(id _Nullable)object;
- (void)archiver:(NSKeyedArchiver *)archiver willReplaceObject:(id _Nullable)object withObject:(id _Nullable)newObject;
- (void)archiverWillFinish:(NSKeyedArchiver *)archiver;
- (void)archiverDidFinish:(NSKeyedArchiver *)archiver;
@end

@protocol NSKeyedUnarchiverDelegate <NSObject>
@optional
- (Class _Nullable)unarchiver:(NSKeyedUnarchiver *)unarchiver cannotDecodeObjectOfClassName:(NSString *)name originalClasses:(NSArray<NSString *> *)classNames;
- (void)unarchiver:(NSKeyedUnarchiver *)unarchiver willReplaceObject:(id)object withObject:(id)newObject;
- (void)unarchiverWillFinish:(NSKeyedUnarchiver *)unarchiver;
- (void)unarchiverDidFinish:(NSKeyedUnarchiver *)unarchiver;
@end

@protocol NSLocking
- (void)lock;
- (void)unlock;
@end

@protocol NSMetadataQueryDelegate <NSObject>
@optional
- (id)metadataQuery:(NSMetadataQuery *)query replacementObjectForResultObject:(NSMetadataItem *)result;
- (id)metadataQuery:(NSMetadataQuery *)query replacementValueForAttribute:(NSString *)attrName value:(id)attrValue;
@end

@protocol NSNetServiceDelegate <NSObject>
@optional
- (void)netServiceWillPublish:(NSNetService *)sender;
- (void)netServiceDidPublish:(NSNetService *)sender;
- (void)netService:(NSNetService *)sender didNotPublish:(NSDictionary<NSString *, NSNumber *> *)errorDict;
- (void)netServiceWillResolve:(NSNetService *)sender;
- (void)netServiceDidResolveAddress:(NSNetService *)sender;
- (void)netService:(NSNetService *)sender didNotResolve:(NSDictionary<NSString *, NSNumber *> *)errorDict;
- (void)netServiceDidStop:(NSNetService *)sender;
- (void)netService:(NSNetService *)sender didUpdateTXTRecordData:(NSData *)data;
- (void)netService:(NSNetService *)sender didAcceptConnectionWithInputStream:(NSInputStream *)inputStream outputStream:(NSOutputStream *)outputStream;
@end

@protocol NSNetServiceBrowserDelegate <NSObject>
@optional
- (void)netServiceBrowserWillSearch:(NSNetServiceBrowser *)browser;
- (void)netServiceBrowserDidStopSearch:(NSNetServiceBrowser *)browser;
- (void)netServiceBrowser:(NSNetServiceBrowser *)browser didNotSearch:(NSDictionary<NSString *, NSNumber *> *)errorDict;
- (void)netServiceBrowser:(NSNetServiceBrowser *)browser didFindDomain:(NSString *)domainString moreComing:(BOOL)moreComing;
- (void)netServiceBrowser:(NSNetServiceBrowser *)browser didFindService:(NSNetService *)service moreComing:(BOOL)moreComing;
- (void)netServiceBrowser:(NSNetServiceBrowser *)browser didRemoveDomain:(NSString *)domainString moreComing:(BOOL)moreComing;
- (void)netServiceBrowser:(NSNetServiceBrowser *)browser didRemoveService:(NSNetService *)service moreComing:(BOOL)moreComing;
@end

@protocol NSCoding
- (void)encodeWithCoder:(NSCoder *)coder;
- (instancetype _Nullable)initWithCoder:(NSCoder *)coder;
@end

@protocol NSSecureCoding <NSCoding>
@property (nonatomic, class, readonly) BOOL supportsSecureCoding;
@end

@protocol NSDiscardableContent
@property (nonatomic, readonly) BOOL beginContentAccess;
- (void)endContentAccess;
- (void)discardContentIfPossible;
@property (nonatomic, readonly) BOOL isContentDiscarded;
@end

@protocol NSPortDelegate <NSObject>
@optional
- (void)handlePortMessage:(NSPortMessage *)message;
@end

@protocol NSMachPortDelegate <NSPortDelegate>
@optional
- (void)handleMachMessage:(void *)msg;
@end

@protocol NSProgressReporting <NSObject>
@property (nonatomic, readonly) NSProgress * progress;
@end

@protocol NSSpellServerDelegate <NSObject>
@optional
- (NSRange)spellServer:(NSSpellServer *)sender findMisspelledWordInString:(NSString *)stringToCheck language:(NSString *)language wordCount:(NSInteger *)wordCount countOnly:(BOOL)countOnly;
- (NSArray<NSString *> * _Nullable)spellServer:(NSSpellServer *)sender suggestGuessesForWord:(NSString *)word inLanguage:(NSString *)language;
- (void)spellServer:(NSSpellServer *)sender didLearnWord:(NSString *)word inLanguage:(NSString *)language;
- (void)spellServer:(NSSpellServer *)sender didForgetWord:(NSString *)word inLanguage:(NSString *)language;
- (NSArray<NSString *> * _Nullable)spellServer:(NSSpellServer *)sender suggestCompletionsForPartialWordRange:(NSRange)range inString:(NSString *)string language:(NSString *)language;
- (NSRange)spellServer:(NSSpellServer * _Nonnull)sender checkGrammarInString:(NSString * _Nonnull)stringToCheck language:(NSString * _Nullable)language details:(NSArray<NSDictionary<NSString *, id> *> * _Nullable * _Nullable)details;
- (NSArray<NSTextCheckingResult *> * _Nullable)spellServer:(NSSpellServer *)sender checkString:(NSString *)stringToCheck offset:(NSUInteger)offset types:(NSTextCheckingTypes)checkingTypes options:(NSDictionary<NSString *, id> * _Nullable)options orthography:(NSOrthography * _Nullable)orthography wordCount:(NSInteger *)wordCount;
- (void)spellServer:(NSSpellServer *)sender recordResponse:(NSUInteger)response toCorrection:(NSString *)correction forWord:(NSString *)word language:(NSString *)language;
@end

SWIFT_NAME(StreamDelegate) @protocol NSStreamDelegate <NSObject>
@optional
- (void)stream:(NSStream *)aStream handleEvent:(NSStreamEvent)eventCode;
@end

@protocol NSURLAuthenticationChallengeSender <NSObject>
- (void)useCredential:(NSURLCredential *)credential forAuthenticationChallenge:(NSURLAuthenticationChallenge *)challenge;
- (void)continueWithoutCredentialForAuthenticationChallenge:(NSURLAuthenticationChallenge *)challenge;
- (void)cancelAuthenticationChallenge:(NSURLAuthenticationChallenge *)challenge;
@optional
- (void)performDefaultHandlingForAuthenticationChallenge:(NSURLAuthenticationChallenge *)challenge;
- (void)rejectProtectionSpaceAndContinueWithChallenge:(NSURLAuthenticationChallenge *)challenge;
@end

@protocol NSURLConnectionDelegate <NSObject>
@optional
- (void)connection:(NSURLConnection *)connection didFailWithError:(NSError *)error;
- (BOOL)connectionShouldUseCredentialStorage:(NSURLConnection *)connection;
- (void)connection:(NSURLConnection *)connection willSendRequestForAuthenticationChallenge:(NSURLAuthenticationChallenge *)challenge;
- (BOOL)connection:(NSURLConnection *)connection canAuthenticateAgainstProtectionSpace:(NSURLProtectionSpace *)protectionSpace;
- (void)connection:(NSURLConnection *)connection didReceiveAuthenticationChallenge:(NSURLAuthenticationChallenge *)challenge;
- (void)connection:(NSURLConnection *)connection didCancelAuthenticationChallenge:(NSURLAuthenticationChallenge *)challenge;
@end

@protocol NSURLConnectionDataDelegate <NSURLConnectionDelegate>
@optional
- (NSURLRequest * _Nullable)connection:(NSURLConnection *)connection willSendRequest:(NSURLRequest *)request redirectResponse:(NSURLResponse * _Nullable)response;
- (void)connection:(NSURLConnection *)connection didReceiveResponse:(NSURLResponse *)response;
- (void)connection:(NSURLConnection *)connection didReceiveData:(NSData *)data;
- (NSInputStream * _Nullable)connection:(NSURLConnection *)connection needNewBodyStream:(NSURLRequest *)request;
- (void)connection:(NSURLConnection *)connection didSendBodyData:(NSInteger)bytesWritten totalBytesWritten:(NSInteger)totalBytesWritten totalBytesExpectedToWrite:(NSInteger)totalBytesExpectedToWrite;
- (NSCachedURLResponse * _Nullable)connection:(NSURLConnection *)connection willCacheResponse:(NSCachedURLResponse *)cachedResponse;
- (void)connectionDidFinishLoading:(NSURLConnection *)connection;
@end

@protocol NSURLConnectionDownloadDelegate <NSURLConnectionDelegate>
@optional
- (void)connection:(NSURLConnection *)connection didWriteData:(long long)bytesWritten totalBytesWritten:(long long)totalBytesWritten expectedTotalBytes:(long long)expectedTotalBytes;
- (void)connectionDidResumeDownloading:(NSURLConnection *)connection totalBytesWritten:(long long)totalBytesWritten expectedTotalBytes:(long long)expectedTotalBytes;
@required
- (void)connectionDidFinishDownloading:(NSURLConnection *)connection destinationURL:(NSURL *)destinationUrl;
@end

@protocol NSURLDownloadDelegate <NSObject>
@optional
- (void)downloadDidBegin:(NSURLDownload *)download;
- (NSURLRequest * _Nullable)download:(NSURLDownload *)download willSendRequest:(NSURLRequest *)request redirectResponse:(NSURLResponse * _Nullable)redirectResponse;
- (BOOL)download:(NSURLDownload *)connection canAuthenticateAgainstProtectionSpace:(NSURLProtectionSpace *)protectionSpace;
- (void)download:(NSURLDownload *)download didReceiveAuthenticationChallenge:(NSURLAuthenticationChallenge *)challenge;
- (void)download:(NSURLDownload *)download didCancelAuthenticationChallenge:(NSURLAuthenticationChallenge *)challenge;
- (BOOL)downloadShouldUseCredentialStorage:(NSURLDownload *)download;
- (void)download:(NSURLDownload *)download didReceiveResponse:(NSURLResponse *)response;
- (void)download:(NSURLDownload *)download willResumeWithResponse:(NSURLResponse *)response fromByte:(long long)startingByte;
- (void)download:(NSURLDownload *)download didReceiveDataOfLength:(NSUInteger)length;
- (BOOL)download:(NSURLDownload *)download shouldDecodeSourceDataOfMIMEType:(NSString *)encodingType;
- (void)download:(NSURLDownload *)download decideDestinationWithSuggestedFilename:(NSString *)filename;
- (void)download:(NSURLDownload *)download didCreateDestination:(NSString *)path;
- (void)downloadDidFinish:(NSURLDownload *)download;
- (void)download:(NSURLDownload *)download didFailWithError:(NSError *)error;
@end

@protocol NSURLHandleClient
- (void)URLHandle:(NSURLHandle * _Nullable)sender resourceDataDidBecomeAvailable:(NSData * _Nullable)newBytes;
- (void)URLHandleResourceDidBeginLoading:(NSURLHandle * _Nullable)sender;
- (void)URLHandleResourceDidFinishLoading:(NSURLHandle * _Nullable)sender;
- (void)URLHandleResourceDidCancelLoading:(NSURLHandle * _Nullable)sender;
- (void)URLHandle:(NSURLHandle * _Nullable)sender resourceDidFailLoadingWithReason:(NSString * _Nullable)reason;
@end

@protocol NSURLProtocolClient <NSObject>
- (void)URLProtocol:(NSURLProtocol *)protocol wasRedirectedToRequest:(NSURLRequest *)request redirectResponse:(NSURLResponse *)redirectResponse;
- (void)URLProtocol:(NSURLProtocol *)protocol cachedResponseIsValid:(NSCachedURLResponse *)cachedResponse;
- (void)URLProtocol:(NSURLProtocol *)protocol didReceiveResponse:(NSURLResponse *)response cacheStoragePolicy:(NSURLCacheStoragePolicy)policy;
- (void)URLProtocol:(NSURLProtocol *)protocol didLoadData:(NSData *)data;
- (void)URLProtocolDidFinishLoading:(NSURLProtocol *)protocol;
- (void)URLProtocol:(NSURLProtocol *)protocol didFailWithError:(NSError *)error;
- (void)URLProtocol:(NSURLProtocol *)protocol didReceiveAuthenticationChallenge:(NSURLAuthenticationChallenge *)challenge;
- (void)URLProtocol:(NSURLProtocol *)protocol didCancelAuthenticationChallenge:(NSURLAuthenticationChallenge *)challenge;
@end

SWIFT_NAME(URLSessionDelegate) @protocol NSURLSessionDelegate <NSObject>
@optional
- (void)URLSession:(NSURLSession *)session didBecomeInvalidWithError:(NSError * _Nullable)error;
- (void)URLSession:(NSURLSession * _Nonnull)session didReceiveChallenge:(NSURLAuthenticationChallenge * _Nonnull)challenge completionHandler:(void (^ _Nonnull )(NSURLSessionAuthChallengeDisposition, NSURLCredential * _Nullable))completionHandler;
- (void)URLSessionDidFinishEventsForBackgroundURLSession:(NSURLSession *)session;
@end

SWIFT_NAME(URLSessionTaskDelegate) @protocol NSURLSessionTaskDelegate <NSURLSessionDelegate>
@optional
- (void)URLSession:(NSURLSession *)session didCreateTask:(NSURLSessionTask *)task;
- (void)URLSession:(NSURLSession * _Nonnull)session task:(NSURLSessionTask * _Nonnull)task willBeginDelayedRequest:(NSURLRequest * _Nonnull)request completionHandler:(void (^ _Nonnull )(NSURLSessionDelayedRequestDisposition, NSURLRequest * _Nullable))completionHandler;
- (void)URLSession:(NSURLSession *)session taskIsWaitingForConnectivity:(NSURLSessionTask *)task;
- (void)URLSession:(NSURLSession * _Nonnull)session task:(NSURLSessionTask * _Nonnull)task willPerformHTTPRedirection:(NSHTTPURLResponse * _Nonnull)response newRequest:(NSURLRequest * _Nonnull)request completionHandler:(void (^ _Nonnull )(NSURLRequest * _Nullable))completionHandler;
- (void)URLSession:(NSURLSession * _Nonnull)session task:(NSURLSessionTask * _Nonnull)task didReceiveChallenge:(NSURLAuthenticationChallenge * _Nonnull)challenge completionHandler:(void (^ _Nonnull )(NSURLSessionAuthChallengeDisposition, NSURLCredential * _Nullable))completionHandler;
- (void)URLSession:(NSURLSession * _Nonnull)session task:(NSURLSessionTask * _Nonnull)task needNewBodyStream:(void (^ _Nonnull )(NSInputStream * _Nullable))completionHandler;
- (void)URLSession:(NSURLSession * _Nonnull)session task:(NSURLSessionTask * _Nonnull)task needNewBodyStreamFromOffset:(int64_t)offset completionHandler:(void (^ _Nonnull )(NSInputStream * _Nullable))completionHandler;
- (void)URLSession:(NSURLSession *)session task:(NSURLSessionTask *)task didSendBodyData:(int64_t)bytesSent totalBytesSent:(int64_t)totalBytesSent totalBytesExpectedToSend:(int64_t)totalBytesExpectedToSend;
- (void)URLSession:(NSURLSession *)session task:(NSURLSessionTask *)task didReceiveInformationalResponse:(NSHTTPURLResponse *)response;
- (void)URLSession:(NSURLSession *)session task:(NSURLSessionTask *)task didFinishCollectingMetrics:(NSURLSessionTaskMetrics *)metrics;
- (void)URLSession:(NSURLSession *)session task:(NSURLSessionTask *)task didCompleteWithError:(NSError * _Nullable)error;
@end

SWIFT_NAME(URLSessionDataDelegate) @protocol NSURLSessionDataDelegate <NSURLSessionTaskDelegate>
@optional
- (void)URLSession:(NSURLSession * _Nonnull)session dataTask:(NSURLSessionDataTask * _Nonnull)dataTask didReceiveResponse:(NSURLResponse * _Nonnull)response completionHandler:(void (^ _Nonnull )(NSURLSessionResponseDisposition))completionHandler;
- (void)URLSession:(NSURLSession *)session dataTask:(NSURLSessionDataTask *)dataTask didBecomeDownloadTask:(NSURLSessionDownloadTask *)downloadTask;
- (void)URLSession:(NSURLSession *)session dataTask:(NSURLSessionDataTask *)dataTask didBecomeStreamTask:(NSURLSessionStreamTask *)streamTask;
- (void)URLSession:(NSURLSession *)session dataTask:(NSURLSessionDataTask *)dataTask didReceiveData:(NSData *)data;
- (void)URLSession:(NSURLSession * _Nonnull)session dataTask:(NSURLSessionDataTask * _Nonnull)dataTask willCacheResponse:(NSCachedURLResponse * _Nonnull)proposedResponse completionHandler:(void (^ _Nonnull )(NSCachedURLResponse * _Nullable))completionHandler;
@end

SWIFT_NAME(URLSessionDownloadDelegate) @protocol NSURLSessionDownloadDelegate <NSURLSessionTaskDelegate>
- (void)URLSession:(NSURLSession *)session downloadTask:(NSURLSessionDownloadTask *)downloadTask didFinishDownloadingToURL:(NSURL *)location;
@optional
- (void)URLSession:(NSURLSession *)session downloadTask:(NSURLSessionDownloadTask *)downloadTask didWriteData:(int64_t)bytesWritten totalBytesWritten:(int64_t)totalBytesWritten totalBytesExpectedToWrite:(int64_t)totalBytesExpectedToWrite;
- (void)URLSession:(NSURLSession *)session downloadTask:(NSURLSessionDownloadTask *)downloadTask didResumeAtOffset:(int64_t)fileOffset expectedTotalBytes:(int64_t)expectedTotalBytes;
@end

@protocol NSURLSessionStreamDelegate <NSURLSessionTaskDelegate>
@optional
- (void)URLSession:(NSURLSession *)session readClosedForStreamTask:(NSURLSessionStreamTask *)streamTask;
- (void)URLSession:(NSURLSession *)session writeClosedForStreamTask:(NSURLSessionStreamTask *)streamTask;
- (void)URLSession:(NSURLSession *)session betterRouteDiscoveredForStreamTask:(NSURLSessionStreamTask *)streamTask;
- (void)URLSession:(NSURLSession *)session streamTask:(NSURLSessionStreamTask *)streamTask didBecomeInputStream:(NSInputStream *)inputStream outputStream:(NSOutputStream *)outputStream;
@end

SWIFT_NAME(URLSessionWebSocketDelegate) @protocol NSURLSessionWebSocketDelegate <NSURLSessionTaskDelegate>
@optional
- (void)URLSession:(NSURLSession *)session webSocketTask:(NSURLSessionWebSocketTask *)webSocketTask didOpenWithProtocol:(NSString * _Nullable)protocol;
- (void)URLSession:(NSURLSession *)session webSocketTask:(NSURLSessionWebSocketTask *)webSocketTask didCloseWithCode:(NSURLSessionWebSocketCloseCode)closeCode reason:(NSData * _Nullable)reason;
@end

@protocol NSUserActivityDelegate <NSObject>
@optional
- (void)userActivityWillSave:(NSUserActivity *)userActivity;
- (void)userActivityWasContinued:(NSUserActivity *)userActivity;
- (void)userActivity:(NSUserActivity *)userActivity didReceiveInputStream:(NSInputStream *)inputStream outputStream:(NSOutputStream *)outputStream;
@end

@protocol NSUserNotificationCenterDelegate <NSObject>
@optional
- (void)userNotificationCenter:(NSUserNotificationCenter *)center didDeliverNotification:(NSUserNotification *)notification;
- (void)userNotificationCenter:(NSUserNotificationCenter *)center didActivateNotification:(NSUserNotification *)notification;
- (BOOL)userNotificationCenter:(NSUserNotificationCenter *)center shouldPresentNotification:(NSUserNotification *)notification;
@end

SWIFT_NAME(XMLParserDelegate) @protocol NSXMLParserDelegate <NSObject>
@optional
- (void)parserDidStartDocument:(NSXMLParser *)parser;
- (void)parserDidEndDocument:(NSXMLParser *)parser;
- (void)parser:(NSXMLParser *)parser foundNotationDeclarationWithName:(NSString *)name publicID:(NSString * _Nullable)publicId systemID:(NSString * _Nullable)systemId;
- (void)parser:(NSXMLParser *)parser foundUnparsedEntityDeclarationWithName:(NSString *)name publicID:(NSString * _Nullable)publicId systemID:(NSString * _Nullable)systemId notationName:(NSString * _Nullable)notationName;
- (void)parser:(NSXMLParser *)parser foundAttributeDeclarationWithName:(NSString *)attributeName forElement:(NSString *)elementName type:(NSString * _Nullable)type defaultValue:(NSString * _Nullable)defaultValue;
- (void)parser:(NSXMLParser *)parser foundElementDeclarationWithName:(NSString *)elementName model:(NSString *)model;
- (void)parser:(NSXMLParser *)parser foundInternalEntityDeclarationWithName:(NSString *)name value:(NSString * _Nullable)value;
- (void)parser:(NSXMLParser *)parser foundExternalEntityDeclarationWithName:(NSString *)name publicID:(NSString * _Nullable)publicId systemID:(NSString * _Nullable)systemId;
- (void)parser:(NSXMLParser *)parser didStartElement:(NSString *)elementName namespaceURI:(NSString * _Nullable)namespaceUri qualifiedName:(NSString * _Nullable)qName attributes:(NSDictionary<NSString *, NSString *> *)attributeDict;
- (void)parser:(NSXMLParser *)parser didEndElement:(NSString *)elementName namespaceURI:(NSString * _Nullable)namespaceUri qualifiedName:(NSString * _Nullable)qName;
- (void)parser:(NSXMLParser *)parser didStartMappingPrefix:(NSString *)prefix toURI:(NSString *)namespaceUri;
- (void)parser:(NSXMLParser *)parser didEndMappingPrefix:(NSString *)prefix;
- (void)parser:(NSXMLParser *)parser foundCharacters:(NSString *)string;
- (void)parser:(NSXMLParser *)parser foundIgnorableWhitespace:(NSString *)whitespaceString;
- (void)parser:(NSXMLParser *)parser foundProcessingInstructionWithTarget:(NSString *)target data:(NSString * _Nullable)data;
- (void)parser:(NSXMLParser *)parser foundComment:(NSString *)comment;
- (void)parser:(NSXMLParser *)parser foundCDATA:(NSData *)cdataBlock;
- (NSData * _Nullable)parser:(NSXMLParser *)parser resolveExternalEntityName:(NSString *)name systemID:(NSString * _Nullable)systemId;
- (void)parser:(NSXMLParser *)parser parseErrorOccurred:(NSError *)parseError;
- (void)parser:(NSXMLParser *)parser validationErrorOccurred:(NSError *)validationError;
@end

@protocol NSXPCProxyCreating
@property (nonatomic, readonly) id remoteObjectProxy;
- (id _Nonnull)remoteObjectProxyWithErrorHandler:(void (^ _Nonnull )(NSError * _Nonnull))handler;
@optional
- (id _Nonnull)synchronousRemoteObjectProxyWithErrorHandler:(void (^ _Nonnull )(NSError * _Nonnull))handler;
@end

@protocol NSXPCListenerDelegate <NSObject>
@optional
- (BOOL)listener:(NSXPCListener *)listener shouldAcceptNewConnection:(NSXPCConnection *)newConnection;
@end

@interface NSAffineTransform : NSObject <NSCoding, NSCopying, NSSecureCoding>
@property (nonatomic, class, readonly) NSAffineTransform * transform;
- (instancetype)initWithTransform:(NSAffineTransform *)transform;
- (instancetype)init;
- (void)translateXBy:(CGFloat)deltaX yBy:(CGFloat)deltaY;
- (void)rotateByDegrees:(CGFloat)angle;
- (void)rotateByRadians:(CGFloat)angle;
- (void)scaleBy:(CGFloat)scale;
- (void)scaleXBy:(CGFloat)scaleX yBy:(CGFloat)scaleY;
- (void)invert;
- (void)appendTransform:(NSAffineTransform *)transform;
- (void)prependTransform:(NSAffineTransform *)transform;
@property (nonatomic) NSAffineTransformStruct transformStruct;
@end

@interface NSAppleEventDescriptor : NSObject <NSCoding, NSCopying, NSSecureCoding>
@property (nonatomic, class, readonly) NSAppleEventDescriptor * nullDescriptor;
+ (NSAppleEventDescriptor *)descriptorWithBoolean:(Boolean)boolean;
+ (NSAppleEventDescriptor *)descriptorWithInt32:(int32_t)signedInt;
+ (NSAppleEventDescriptor *)descriptorWithDouble:(double)doubleValue;
+ (NSAppleEventDescriptor *)descriptorWithString:(NSString *)string;
+ (NSAppleEventDescriptor *)descriptorWithDate:(NSDate *)date;
+ (NSAppleEventDescriptor *)descriptorWithFileURL:(NSURL *)fileUrl;
@property (nonatomic, class, readonly) NSAppleEventDescriptor * listDescriptor;
@property (nonatomic, class, readonly) NSAppleEventDescriptor * recordDescriptor;
@property (nonatomic, class, readonly) NSAppleEventDescriptor * currentProcessDescriptor;
+ (NSAppleEventDescriptor *)descriptorWithBundleIdentifier:(NSString *)bundleIdentifier;
+ (NSAppleEventDescriptor *)descriptorWithApplicationURL:(NSURL *)applicationUrl;
- (instancetype)initListDescriptor;
- (instancetype)initRecordDescriptor;
@property (nonatomic, readonly) NSData * data;
@property (nonatomic, readonly) Boolean booleanValue;
@property (nonatomic, readonly) int32_t int32Value;
@property (nonatomic, readonly) double doubleValue;
@property (nonatomic, readonly) NSString * _Nullable stringValue;
@property (nonatomic, readonly) NSDate * _Nullable dateValue;
@property (nonatomic, readonly) NSURL * _Nullable fileURLValue;
- (NSAppleEventDescriptor * _Nullable)sendEventWithOptions:(NSAppleEventSendOptions)sendOptions timeout:(NSTimeInterval)timeoutInSeconds error:(NSError * _Nullable * _Nullable)error;
@property (nonatomic, readonly) BOOL isRecordDescriptor;
@property (nonatomic, readonly) NSInteger numberOfItems;
- (void)insertDescriptor:(NSAppleEventDescriptor *)descriptor atIndex:(NSInteger)index;
- (NSAppleEventDescriptor * _Nullable)descriptorAtIndex:(NSInteger)index;
- (void)removeDescriptorAtIndex:(NSInteger)index;
@end

@interface NSAppleEventManager : NSObject
@property (nonatomic, class, readonly) NSAppleEventManager * sharedAppleEventManager;
@property (nonatomic, readonly) NSAppleEventDescriptor * _Nullable currentAppleEvent;
@property (nonatomic, readonly) NSAppleEventDescriptor * _Nullable currentReplyAppleEvent;
@end

@interface NSAppleScript : NSObject <NSCopying>
- (instancetype _Nullable)initWithContentsOfURL:(NSURL * _Nonnull)url error:(NSDictionary<NSString *, id> * _Nullable * _Nullable)errorInfo;
- (instancetype _Nullable)initWithSource:(NSString *)source;
@property (nonatomic, readonly) NSString * _Nullable source;
@property (nonatomic, readonly) BOOL isCompiled;
- (BOOL)compileAndReturnError:(NSDictionary<NSString *, id> * _Nullable * _Nullable)errorInfo;
- (NSAppleEventDescriptor * _Nonnull)executeAndReturnError:(NSDictionary<NSString *, id> * _Nullable * _Nullable)errorInfo;
- (NSAppleEventDescriptor * _Nonnull)executeAppleEvent:(NSAppleEventDescriptor * _Nonnull)event error:(NSDictionary<NSString *, id> * _Nullable * _Nullable)errorInfo;
@end

@interface NSCoder : NSObject
- (void)encodeValueOfObjCType:(char const *)type at:(void *)addr;
- (void)encodeDataObject:(NSData *)data;
@property (nonatomic, readonly) NSData * _Nullable decodeDataObject;
- (void)decodeValueOfObjCType:(char const *)type at:(void *)data size:(NSUInteger)size;
- (NSInteger)versionForClassName:(NSString *)className;
- (void)encodeObject:(id _Nullable)object;
- (void)encodeRootObject:(id)rootObject;
- (void)encodeBycopyObject:(id _Nullable)anObject;
- (void)encodeByrefObject:(id _Nullable)anObject;
- (void)encodeConditionalObject:(id _Nullable)object;
- (void)encodeArrayOfObjCType:(char const *)type count:(NSUInteger)count at:(void *)array;
- (void)encodeBytes:(void const * _Nullable)byteaddr length:(NSUInteger)length;
@property (nonatomic, readonly) id _Nullable decodeObject;
- (id _Nullable)decodeTopLevelObjectAndReturnError:(NSError * _Nullable * _Nullable)error;
- (void)decodeArrayOfObjCType:(char const *)itemType count:(NSUInteger)count at:(void *)array;
- (void * _Nullable)decodeBytesWithReturnedLength:(NSUInteger *)lengthp;
- (void)encodePropertyList:(id)aPropertyList;
@property (nonatomic, readonly) id _Nullable decodePropertyList;
@property (nonatomic) NSZone * _Nullable objectZone;
@property (nonatomic, readonly) unsigned int systemVersion;
@property (nonatomic, readonly) BOOL allowsKeyedCoding;
- (void)encodeObject:(id _Nullable)object forKey:(NSString *)key;
- (void)encodeConditionalObject:(id _Nullable)object forKey:(NSString *)key;
- (void)encodeBool:(BOOL)value forKey:(NSString *)key;
- (void)encodeInt:(int)value forKey:(NSString *)key;
- (void)encodeInt32:(int32_t)value forKey:(NSString *)key;
- (void)encodeInt64:(int64_t)value forKey:(NSString *)key;
- (void)encodeFloat:(float)value forKey:(NSString *)key;
- (void)encodeDouble:(double)value forKey:(NSString *)key;
- (void)encodeBytes:(uint8_t const * _Nullable)bytes length:(NSUInteger)length forKey:(NSString *)key;
- (BOOL)containsValueForKey:(NSString *)key;
- (id _Nullable)decodeObjectForKey:(NSString *)key;
- (id _Nullable)decodeTopLevelObjectForKey:(NSString * _Nonnull)key error:(NSError * _Nullable * _Nullable)error;
- (BOOL)decodeBoolForKey:(NSString *)key;
- (int)decodeIntForKey:(NSString *)key;
- (int32_t)decodeInt32ForKey:(NSString *)key;
- (int64_t)decodeInt64ForKey:(NSString *)key;
- (float)decodeFloatForKey:(NSString *)key;
- (double)decodeDoubleForKey:(NSString *)key;
- (uint8_t const * _Nullable)decodeBytesForKey:(NSString *)key returnedLength:(NSUInteger * _Nullable)lengthp;
- (void * _Nullable)decodeBytesWithMinimumLength:(NSUInteger)length;
- (uint8_t const * _Nullable)decodeBytesForKey:(NSString *)key minimumLength:(NSUInteger)length;
- (void)encodeInteger:(NSInteger)value forKey:(NSString *)key;
- (NSInteger)decodeIntegerForKey:(NSString *)key;
@property (nonatomic, readonly) BOOL requiresSecureCoding;
- (id _Nullable)decodeObjectOfClass:(Class)aClass forKey:(NSString *)key;
- (id _Nullable)decodeTopLevelObjectOfClass:(Class _Nonnull)aClass forKey:(NSString * _Nonnull)key error:(NSError * _Nullable * _Nullable)error;
- (NSArray * _Nullable)decodeArrayOfObjectsOfClass:(Class)cls forKey:(NSString *)key;
- (NSDictionary * _Nullable)decodeDictionaryWithKeysOfClass:(Class)keyCls objectsOfClass:(Class)objectCls forKey:(NSString *)key;
- (id _Nullable)decodeObjectOfClasses:(NSSet<Class> * _Nullable)classes forKey:(NSString *)key;
- (id _Nullable)decodeTopLevelObjectOfClasses:(NSSet<Class> * _Nullable)classes forKey:(NSString * _Nonnull)key error:(NSError * _Nullable * _Nullable)error;
- (NSArray * _Nullable)decodeArrayOfObjectsOfClasses:(NSSet<Class> *)classes forKey:(NSString *)key;
- (NSDictionary * _Nullable)decodeDictionaryWithKeysOfClasses:(NSSet<Class> *)keyClasses objectsOfClasses:(NSSet<Class> *)objectClasses forKey:(NSString *)key;
- (id _Nullable)decodePropertyListForKey:(NSString *)key;
@property (nonatomic, readonly) NSSet<Class> * _Nullable allowedClasses;
- (void)failWithError:(NSError *)error;
@property (nonatomic, readonly) NSDecodingFailurePolicy decodingFailurePolicy;
@property (nonatomic, readonly) NSError * _Nullable error;
- (void)encodeNXObject:(id)object;
@property (nonatomic, readonly) id _Nullable decodeNXObject;
- (void)decodeValueOfObjCType:(char const *)type at:(void *)data;
@end

@interface NSArchiver : NSCoder
- (instancetype)initForWritingWithMutableData:(NSMutableData *)mdata;
@property (nonatomic, readonly) NSMutableData * archiverData;
- (void)encodeRootObject:(id)rootObject;
- (void)encodeConditionalObject:(id _Nullable)object;
+ (NSData *)archivedDataWithRootObject:(id)rootObject;
+ (BOOL)archiveRootObject:(id)rootObject toFile:(NSString *)path;
- (void)encodeClassName:(NSString *)trueName intoClassName:(NSString *)inArchiveName;
- (NSString * _Nullable)classNameEncodedForTrueClassName:(NSString *)trueName;
- (void)replaceObject:(id)object withObject:(id)newObject;
@end

@interface NSUnarchiver : NSCoder
- (instancetype _Nullable)initForReadingWithData:(NSData *)data;
@property (nonatomic) NSZone * _Nullable objectZone;
@property (nonatomic, readonly) BOOL isAtEnd;
@property (nonatomic, readonly) unsigned int systemVersion;
+ (id _Nullable)unarchiveObjectWithData:(NSData *)data;
+ (id _Nullable)unarchiveObjectWithFile:(NSString *)path;
+ (void)decodeClassName:(NSString *)inArchiveName asClassName:(NSString *)trueName;
- (void)decodeClassName:(NSString *)inArchiveName asClassName:(NSString *)trueName;
+ (NSString *)classNameDecodedForArchiveClassName:(NSString *)inArchiveName;
- (NSString *)classNameDecodedForArchiveClassName:(NSString *)inArchiveName;
- (void)replaceObject:(id)object withObject:(id)newObject;
@end

@interface NSArray<ObjectType> : NSObject <NSCoding, NSCopying, NSFastEnumeration, NSMutableCopying, NSSecureCoding>
@property (nonatomic, readonly) NSUInteger count;
- (ObjectType _Nonnull)objectAtIndex:(NSUInteger)index;
- (instancetype)init;
- (instancetype _Nonnull)initWithObjects:(ObjectType _Nonnull * _Nullable)objects count:(NSUInteger)cnt;
- (instancetype _Nullable)initWithCoder:(NSCoder *)coder;
- (NSArray<ObjectType> * _Nonnull)arrayByAddingObject:(ObjectType _Nonnull)anObject;
- (NSArray<ObjectType> *)arrayByAddingObjectsFromArray:(NSArray<ObjectType> *)otherArray;
- (NSString *)componentsJoinedByString:(NSString *)separator;
- (BOOL)containsObject:(ObjectType _Nonnull)anObject;
@property (nonatomic, readonly) NSString * description;
- (NSString *)descriptionWithLocale:(id _Nullable)locale;
- (NSString *)descriptionWithLocale:(id _Nullable)locale indent:(NSUInteger)level;
- (ObjectType _Nullable)firstObjectCommonWithArray:(NSArray<ObjectType> * _Nonnull)otherArray;
- (void)getObjects:(ObjectType _Nonnull * _Nonnull)objects range:(NSRange)range;
- (NSUInteger)indexOfObject:(ObjectType _Nonnull)anObject;
- (NSUInteger)indexOfObject:(ObjectType _Nonnull)anObject inRange:(NSRange)range;
- (NSUInteger)indexOfObjectIdenticalTo:(ObjectType _Nonnull)anObject;
- (NSUInteger)indexOfObjectIdenticalTo:(ObjectType _Nonnull)anObject inRange:(NSRange)range;
- (BOOL)isEqualToArray:(NSArray<ObjectType> *)otherArray;
@property (nonatomic, readonly) ObjectType _Nullable firstObject;
@property (nonatomic, readonly) ObjectType _Nullable lastObject;
- (NSEnumerator<ObjectType> *)objectEnumerator;
- (NSEnumerator<ObjectType> *)reverseObjectEnumerator;
@property (nonatomic, readonly) NSData * sortedArrayHint;
- (NSArray<ObjectType> * _Nonnull)sortedArrayUsingFunction:(NSInteger (* _Nonnull )(ObjectType _Nonnull, ObjectType _Nonnull, void * _Nullable))comparator context:(void * _Nullable)context;
- (NSArray<ObjectType> * _Nonnull)sortedArrayUsingFunction:(NSInteger (* _Nonnull )(ObjectType _Nonnull, ObjectType _Nonnull, void * _Nullable))comparator context:(void * _Nullable)context hint:(NSData * _Nullable)hint;
- (NSArray<ObjectType> *)sortedArrayUsingSelector:(SEL)comparator;
- (NSArray<ObjectType> *)subarrayWithRange:(NSRange)range;
- (BOOL)writeToURL:(NSURL * _Nonnull)url error:(NSError * _Nullable * _Nullable)error;
- (void)makeObjectsPerformSelector:(SEL)aSelector;
- (void)makeObjectsPerformSelector:(SEL)aSelector withObject:(id _Nullable)argument;
- (NSArray<ObjectType> *)objectsAtIndexes:(NSIndexSet *)indexes;
- (ObjectType _Nonnull)objectAtIndexedSubscript:(NSUInteger)idx;
- (void)enumerateObjectsUsingBlock:(NS_NOESCAPE void (^ _Nonnull )(ObjectType _Nonnull, NSUInteger, BOOL * _Nonnull))block;
- (void)enumerateObjectsWithOptions:(NSEnumerationOptions)opts usingBlock:(NS_NOESCAPE void (^ _Nonnull )(ObjectType _Nonnull, NSUInteger, BOOL * _Nonnull))block;
- (void)enumerateObjectsAtIndexes:(NSIndexSet * _Nonnull)s options:(NSEnumerationOptions)opts usingBlock:(NS_NOESCAPE void (^ _Nonnull )(ObjectType _Nonnull, NSUInteger, BOOL * _Nonnull))block;
- (NSUInteger)indexOfObjectPassingTest:(NS_NOESCAPE BOOL (^ _Nonnull )(ObjectType _Nonnull, NSUInteger, BOOL * _Nonnull))predicate;
- (NSUInteger)indexOfObjectWithOptions:(NSEnumerationOptions)opts passingTest:(NS_NOESCAPE BOOL (^ _Nonnull )(ObjectType _Nonnull, NSUInteger, BOOL * _Nonnull))predicate;
- (NSUInteger)indexOfObjectAtIndexes:(NSIndexSet * _Nonnull)s options:(NSEnumerationOptions)opts passingTest:(NS_NOESCAPE BOOL (^ _Nonnull )(ObjectType _Nonnull, NSUInteger, BOOL * _Nonnull))predicate;
- (NSIndexSet * _Nonnull)indexesOfObjectsPassingTest:(NS_NOESCAPE BOOL (^ _Nonnull )(ObjectType _Nonnull, NSUInteger, BOOL * _Nonnull))predicate;
- (NSIndexSet * _Nonnull)indexesOfObjectsWithOptions:(NSEnumerationOptions)opts passingTest:(NS_NOESCAPE BOOL (^ _Nonnull )(ObjectType _Nonnull, NSUInteger, BOOL * _Nonnull))predicate;
- (NSIndexSet * _Nonnull)indexesOfObjectsAtIndexes:(NSIndexSet * _Nonnull)s options:(NSEnumerationOptions)opts passingTest:(NS_NOESCAPE BOOL (^ _Nonnull )(ObjectType _Nonnull, NSUInteger, BOOL * _Nonnull))predicate;
- (NSArray<ObjectType> *)sortedArrayUsingComparator:(NSComparator _Null_unspecified)cmptr;
- (NSArray<ObjectType> *)sortedArrayWithOptions:(NSSortOptions)opts usingComparator:(NSComparator _Null_unspecified)cmptr;
- (NSUInteger)indexOfObject:(ObjectType _Nonnull)obj inSortedRange:(NSRange)r options:(NSBinarySearchingOptions)opts usingComparator:(NSComparator _Null_unspecified)cmp;
+ (instancetype)array;
+ (instancetype _Nonnull)arrayWithObject:(ObjectType _Nonnull)anObject;
+ (instancetype _Nonnull)arrayWithObjects:(ObjectType _Nonnull * _Nonnull)objects count:(NSUInteger)cnt;
+ (instancetype)arrayWithArray:(NSArray<ObjectType> *)array;
- (instancetype)initWithArray:(NSArray<ObjectType> *)array;
- (instancetype)initWithArray:(NSArray<ObjectType> *)array copyItems:(BOOL)flag;
- (NSArray<ObjectType> * _Nullable)initWithContentsOfURL:(NSURL * _Nonnull)url error:(NSError * _Nullable * _Nullable)error;
+ (NSArray<ObjectType> * _Nullable)arrayWithContentsOfURL:(NSURL * _Nonnull)url error:(NSError * _Nullable * _Nullable)error;
- (NSOrderedCollectionDifference<ObjectType> * _Nonnull)differenceFromArray:(NSArray<ObjectType> * _Nonnull)other withOptions:(NSOrderedCollectionDifferenceCalculationOptions)options usingEquivalenceTest:(NS_NOESCAPE BOOL (^ _Nonnull )(ObjectType _Nonnull, ObjectType _Nonnull))block;
- (NSOrderedCollectionDifference<ObjectType> *)differenceFromArray:(NSArray<ObjectType> *)other withOptions:(NSOrderedCollectionDifferenceCalculationOptions)options;
- (NSOrderedCollectionDifference<ObjectType> *)differenceFromArray:(NSArray<ObjectType> *)other;
- (NSArray<ObjectType> * _Nullable)arrayByApplyingDifference:(NSOrderedCollectionDifference<ObjectType> *)difference;
- (void)getObjects:(ObjectType _Nonnull * _Nonnull)objects;
+ (NSArray<ObjectType> * _Nullable)arrayWithContentsOfFile:(NSString *)path;
+ (NSArray<ObjectType> * _Nullable)arrayWithContentsOfURL:(NSURL *)url;
- (NSArray<ObjectType> * _Nullable)initWithContentsOfFile:(NSString *)path;
- (NSArray<ObjectType> * _Nullable)initWithContentsOfURL:(NSURL *)url;
- (BOOL)writeToFile:(NSString *)path atomically:(BOOL)useAuxiliaryFile;
- (BOOL)writeToURL:(NSURL *)url atomically:(BOOL)atomically;
- (id)valueForKey:(NSString *)key;
- (void)setValue:(id _Nullable)value forKey:(NSString *)key;
- (void)addObserver:(NSObject *)observer toObjectsAtIndexes:(NSIndexSet *)indexes forKeyPath:(NSString *)keyPath options:(NSKeyValueObservingOptions)options context:(void * _Nullable)context;
- (void)removeObserver:(NSObject *)observer fromObjectsAtIndexes:(NSIndexSet *)indexes forKeyPath:(NSString *)keyPath context:(void * _Nullable)context;
- (void)removeObserver:(NSObject *)observer fromObjectsAtIndexes:(NSIndexSet *)indexes forKeyPath:(NSString *)keyPath;
- (void)addObserver:(NSObject *)observer forKeyPath:(NSString *)keyPath options:(NSKeyValueObservingOptions)options context:(void * _Nullable)context;
- (void)removeObserver:(NSObject *)observer forKeyPath:(NSString *)keyPath context:(void * _Nullable)context;
- (void)removeObserver:(NSObject *)observer forKeyPath:(NSString *)keyPath;
- (NSArray<NSString *> *)pathsMatchingExtensions:(NSArray<NSString *> *)filterTypes;
- (NSArray<ObjectType> *)filteredArrayUsingPredicate:(NSPredicate *)predicate;
- (NSArray<ObjectType> *)sortedArrayUsingDescriptors:(NSArray<NSSortDescriptor *> *)sortDescriptors;
@end

@interface NSMutableArray<ObjectType> : NSArray<ObjectType>
- (void)addObject:(ObjectType _Nonnull)anObject;
- (void)insertObject:(ObjectType _Nonnull)anObject atIndex:(NSUInteger)index;
- (void)removeLastObject;
- (void)removeObjectAtIndex:(NSUInteger)index;
- (void)replaceObjectAtIndex:(NSUInteger)index withObject:(ObjectType _Nonnull)anObject;
- (instancetype)init;
- (instancetype)initWithCapacity:(NSUInteger)numItems;
- (instancetype _Nullable)initWithCoder:(NSCoder *)coder;
- (void)addObjectsFromArray:(NSArray<ObjectType> *)otherArray;
- (void)exchangeObjectAtIndex:(NSUInteger)idx1 withObjectAtIndex:(NSUInteger)idx2;
- (void)removeAllObjects;
- (void)removeObject:(ObjectType _Nonnull)anObject inRange:(NSRange)range;
- (void)removeObject:(ObjectType _Nonnull)anObject;
- (void)removeObjectIdenticalTo:(ObjectType _Nonnull)anObject inRange:(NSRange)range;
- (void)removeObjectIdenticalTo:(ObjectType _Nonnull)anObject;
- (void)removeObjectsFromIndices:(NSUInteger *)indices numIndices:(NSUInteger)cnt;
- (void)removeObjectsInArray:(NSArray<ObjectType> *)otherArray;
- (void)removeObjectsInRange:(NSRange)range;
- (void)replaceObjectsInRange:(NSRange)range withObjectsFromArray:(NSArray<ObjectType> *)otherArray range:(NSRange)otherRange;
- (void)replaceObjectsInRange:(NSRange)range withObjectsFromArray:(NSArray<ObjectType> *)otherArray;
- (void)setArray:(NSArray<ObjectType> *)otherArray;
- (void)sortUsingFunction:(NSInteger (* _Nonnull )(ObjectType _Nonnull, ObjectType _Nonnull, void * _Nullable))compare context:(void * _Nullable)context;
- (void)sortUsingSelector:(SEL)comparator;
- (void)insertObjects:(NSArray<ObjectType> *)objects atIndexes:(NSIndexSet *)indexes;
- (void)removeObjectsAtIndexes:(NSIndexSet *)indexes;
- (void)replaceObjectsAtIndexes:(NSIndexSet *)indexes withObjects:(NSArray<ObjectType> *)objects;
- (void)setObject:(ObjectType _Nonnull)obj atIndexedSubscript:(NSUInteger)idx;
- (void)sortUsingComparator:(NSComparator _Null_unspecified)cmptr;
- (void)sortWithOptions:(NSSortOptions)opts usingComparator:(NSComparator _Null_unspecified)cmptr;
+ (instancetype)arrayWithCapacity:(NSUInteger)numItems;
+ (NSMutableArray<ObjectType> * _Nullable)arrayWithContentsOfFile:(NSString *)path;
+ (NSMutableArray<ObjectType> * _Nullable)arrayWithContentsOfURL:(NSURL *)url;
- (NSMutableArray<ObjectType> * _Nullable)initWithContentsOfFile:(NSString *)path;
- (NSMutableArray<ObjectType> * _Nullable)initWithContentsOfURL:(NSURL *)url;
- (void)applyDifference:(NSOrderedCollectionDifference<ObjectType> *)difference;
- (void)filterUsingPredicate:(NSPredicate *)predicate;
- (void)sortUsingDescriptors:(NSArray<NSSortDescriptor *> *)sortDescriptors;
@end

@interface NSAttributedString : NSObject <NSCoding, NSCopying, NSMutableCopying, NSSecureCoding>
@property (nonatomic, readonly) NSString * string;
- (NSDictionary<NSAttributedStringKey, id> *)attributesAtIndex:(NSUInteger)location effectiveRange:(NSRangePointer)range;
@property (nonatomic, readonly) NSUInteger length;
- (id _Nullable)attribute:(NSAttributedStringKey)attrName atIndex:(NSUInteger)location effectiveRange:(NSRangePointer)range;
- (NSAttributedString *)attributedSubstringFromRange:(NSRange)range;
- (NSDictionary<NSAttributedStringKey, id> *)attributesAtIndex:(NSUInteger)location longestEffectiveRange:(NSRangePointer)range inRange:(NSRange)rangeLimit;
- (id _Nullable)attribute:(NSAttributedStringKey)attrName atIndex:(NSUInteger)location longestEffectiveRange:(NSRangePointer)range inRange:(NSRange)rangeLimit;
- (BOOL)isEqualToAttributedString:(NSAttributedString *)other;
- (instancetype)initWithString:(NSString *)str;
- (instancetype)initWithString:(NSString *)str attributes:(NSDictionary<NSAttributedStringKey, id> * _Nullable)attrs;
- (instancetype)initWithAttributedString:(NSAttributedString *)attrStr;
- (void)enumerateAttributesInRange:(NSRange)enumerationRange options:(NSAttributedStringEnumerationOptions)opts usingBlock:(NS_NOESCAPE void (^ _Nonnull )(NSDictionary<NSAttributedStringKey, id> * _Nonnull, NSRange, BOOL * _Nonnull))block;
- (void)enumerateAttribute:(NSAttributedStringKey _Nonnull)attrName inRange:(NSRange)enumerationRange options:(NSAttributedStringEnumerationOptions)opts usingBlock:(NS_NOESCAPE void (^ _Nonnull )(id _Nullable, NSRange, BOOL * _Nonnull))block;
- (instancetype _Nullable)initWithContentsOfMarkdownFileAtURL:(NSURL * _Nonnull)markdownFile options:(NSAttributedStringMarkdownParsingOptions * _Nullable)options baseURL:(NSURL * _Nullable)baseUrl error:(NSError * _Nullable * _Nullable)error;
- (instancetype _Nullable)initWithMarkdown:(NSData * _Nonnull)markdown options:(NSAttributedStringMarkdownParsingOptions * _Nullable)options baseURL:(NSURL * _Nullable)baseUrl error:(NSError * _Nullable * _Nullable)error;
- (instancetype _Nullable)initWithMarkdownString:(NSString * _Nonnull)markdownString options:(NSAttributedStringMarkdownParsingOptions * _Nullable)options baseURL:(NSURL * _Nullable)baseUrl error:(NSError * _Nullable * _Nullable)error;
@property (nonatomic, readonly) NSAttributedString * attributedStringByInflectingString;
@end

@interface NSMutableAttributedString : NSAttributedString
- (void)replaceCharactersInRange:(NSRange)range withString:(NSString *)str;
- (void)setAttributes:(NSDictionary<NSAttributedStringKey, id> * _Nullable)attrs range:(NSRange)range;
@property (nonatomic, readonly) NSMutableString * mutableString;
- (void)addAttribute:(NSAttributedStringKey)name value:(id)value range:(NSRange)range;
- (void)addAttributes:(NSDictionary<NSAttributedStringKey, id> *)attrs range:(NSRange)range;
- (void)removeAttribute:(NSAttributedStringKey)name range:(NSRange)range;
- (void)replaceCharactersInRange:(NSRange)range withAttributedString:(NSAttributedString *)attrString;
- (void)insertAttributedString:(NSAttributedString *)attrString atIndex:(NSUInteger)loc;
- (void)appendAttributedString:(NSAttributedString *)attrString;
- (void)deleteCharactersInRange:(NSRange)range;
- (void)setAttributedString:(NSAttributedString *)attrString;
- (void)beginEditing;
- (void)endEditing;
@end

@interface NSAttributedStringMarkdownSourcePosition : NSObject <NSCoding, NSCopying, NSSecureCoding>
- (NSInteger)startLine;
- (NSInteger)startColumn;
@property (nonatomic, readonly) NSInteger endLine;
@property (nonatomic, readonly) NSInteger endColumn;
- (instancetype)initWithStartLine:(NSInteger)startLine startColumn:(NSInteger)startColumn endLine:(NSInteger)endLine endColumn:(NSInteger)endColumn;
- (NSRange)rangeInString:(NSString *)string;
@end

@interface NSAttributedStringMarkdownParsingOptions : NSObject <NSCopying>
- (instancetype)init;
@property (nonatomic) BOOL allowsExtendedAttributes;
@property (nonatomic) NSAttributedStringMarkdownInterpretedSyntax interpretedSyntax;
@property (nonatomic) NSAttributedStringMarkdownParsingFailurePolicy failurePolicy;
@property (nonatomic) NSString * _Nullable languageCode;
@property (nonatomic) BOOL appliesSourcePositionAttributes;
@end

@interface NSPresentationIntent : NSObject <NSCoding, NSCopying, NSSecureCoding>
@property (nonatomic, readonly) NSPresentationIntentKind intentKind;
- (instancetype)init;
@property (nonatomic, readonly) NSPresentationIntent * _Nullable parentIntent;
+ (NSPresentationIntent *)paragraphIntentWithIdentity:(NSInteger)identity nestedInsideIntent:(NSPresentationIntent * _Nullable)parent;
+ (NSPresentationIntent *)headerIntentWithIdentity:(NSInteger)identity level:(NSInteger)level nestedInsideIntent:(NSPresentationIntent * _Nullable)parent;
+ (NSPresentationIntent *)codeBlockIntentWithIdentity:(NSInteger)identity languageHint:(NSString * _Nullable)languageHint nestedInsideIntent:(NSPresentationIntent * _Nullable)parent;
+ (NSPresentationIntent *)thematicBreakIntentWithIdentity:(NSInteger)identity nestedInsideIntent:(NSPresentationIntent * _Nullable)parent;
+ (NSPresentationIntent *)orderedListIntentWithIdentity:(NSInteger)identity nestedInsideIntent:(NSPresentationIntent * _Nullable)parent;
+ (NSPresentationIntent *)unorderedListIntentWithIdentity:(NSInteger)identity nestedInsideIntent:(NSPresentationIntent * _Nullable)parent;
+ (NSPresentationIntent *)listItemIntentWithIdentity:(NSInteger)identity ordinal:(NSInteger)ordinal nestedInsideIntent:(NSPresentationIntent * _Nullable)parent;
+ (NSPresentationIntent *)blockQuoteIntentWithIdentity:(NSInteger)identity nestedInsideIntent:(NSPresentationIntent * _Nullable)parent;
+ (NSPresentationIntent *)tableIntentWithIdentity:(NSInteger)identity columnCount:(NSInteger)columnCount alignments:(NSArray<NSNumber *> *)alignments nestedInsideIntent:(NSPresentationIntent * _Nullable)parent;
+ (NSPresentationIntent *)tableHeaderRowIntentWithIdentity:(NSInteger)identity nestedInsideIntent:(NSPresentationIntent * _Nullable)parent;
+ (NSPresentationIntent *)tableRowIntentWithIdentity:(NSInteger)identity row:(NSInteger)row nestedInsideIntent:(NSPresentationIntent * _Nullable)parent;
+ (NSPresentationIntent *)tableCellIntentWithIdentity:(NSInteger)identity column:(NSInteger)column nestedInsideIntent:(NSPresentationIntent * _Nullable)parent;
@property (nonatomic, readonly) NSInteger identity;
@property (nonatomic, readonly) NSInteger ordinal;
@property (nonatomic, readonly) NSArray<NSNumber *> * _Nullable columnAlignments;
@property (nonatomic, readonly) NSInteger columnCount;
@property (nonatomic, readonly) NSInteger headerLevel;
@property (nonatomic, readonly) NSString * _Nullable languageHint;
@property (nonatomic, readonly) NSInteger column;
@property (nonatomic, readonly) NSInteger row;
@property (nonatomic, readonly) NSInteger indentationLevel;
- (BOOL)isEquivalentToPresentationIntent:(NSPresentationIntent *)other;
@end

@interface NSAutoreleasePool : NSObject
+ (void)addObject:(id)anObject;
- (void)addObject:(id)anObject;
- (void)drain;
+ (void)showPools;
@end

@interface NSBackgroundActivityScheduler : NSObject
- (instancetype)initWithIdentifier:(NSString *)identifier;
@property (nonatomic, readonly) NSString * identifier;
@property (nonatomic) NSQualityOfService qualityOfService;
@property (nonatomic) BOOL repeats;
@property (nonatomic) NSTimeInterval interval;
@property (nonatomic) NSTimeInterval tolerance;
- (void)scheduleWithBlock:(void (^ _Nonnull )(NSBackgroundActivityCompletionHandler _Null_unspecified))block;
- (void)invalidate;
@property (nonatomic, readonly) BOOL shouldDefer;
@end

SWIFT_NAME(Bundle) @interface NSBundle : NSObject
@property (nonatomic, class, readonly) NSBundle * mainBundle;
+ (instancetype _Nullable)bundleWithPath:(NSString *)path;
- (instancetype _Nullable)initWithPath:(NSString *)path;
+ (instancetype _Nullable)bundleWithURL:(NSURL *)url;
- (instancetype _Nullable)initWithURL:(NSURL *)url;
+ (NSBundle *)bundleForClass:(Class)aClass;
+ (NSBundle * _Nullable)bundleWithIdentifier:(NSString *)identifier;
@property (nonatomic, class, readonly) NSArray<NSBundle *> * allBundles;
@property (nonatomic, class, readonly) NSArray<NSBundle *> * allFrameworks;
- (BOOL)load;
@property (nonatomic, readonly) BOOL isLoaded;
@property (nonatomic, readonly) BOOL unload;
- (BOOL)preflightAndReturnError:(NSError * _Nullable * _Nullable)error;
- (BOOL)loadAndReturnError:(NSError * _Nullable * _Nullable)error;
@property (nonatomic, readonly) NSURL * bundleURL;
@property (nonatomic, readonly) NSURL * _Nullable resourceURL;
@property (nonatomic, readonly) NSURL * _Nullable executableURL;
- (NSURL * _Nullable)URLForAuxiliaryExecutable:(NSString *)executableName;
@property (nonatomic, readonly) NSURL * _Nullable privateFrameworksURL;
@property (nonatomic, readonly) NSURL * _Nullable sharedFrameworksURL;
@property (nonatomic, readonly) NSURL * _Nullable sharedSupportURL;
@property (nonatomic, readonly) NSURL * _Nullable builtInPlugInsURL;
@property (nonatomic, readonly) NSURL * _Nullable appStoreReceiptURL;
@property (nonatomic, readonly) NSString * bundlePath;
@property (nonatomic, readonly) NSString * _Nullable resourcePath;
@property (nonatomic, readonly) NSString * _Nullable executablePath;
- (NSString * _Nullable)pathForAuxiliaryExecutable:(NSString *)executableName;
@property (nonatomic, readonly) NSString * _Nullable privateFrameworksPath;
@property (nonatomic, readonly) NSString * _Nullable sharedFrameworksPath;
@property (nonatomic, readonly) NSString * _Nullable sharedSupportPath;
@property (nonatomic, readonly) NSString * _Nullable builtInPlugInsPath;
+ (NSURL * _Nullable)URLForResource:(NSString * _Nullable)name withExtension:(NSString * _Nullable)ext subdirectory:(NSString * _Nullable)subpath inBundleWithURL:(NSURL *)bundleUrl;
+ (NSArray<NSURL *> * _Nullable)URLsForResourcesWithExtension:(NSString * _Nullable)ext subdirectory:(NSString * _Nullable)subpath inBundleWithURL:(NSURL *)bundleUrl;
- (NSURL * _Nullable)URLForResource:(NSString * _Nullable)name withExtension:(NSString * _Nullable)ext;
- (NSURL * _Nullable)URLForResource:(NSString * _Nullable)name withExtension:(NSString * _Nullable)ext subdirectory:(NSString * _Nullable)subpath;
- (NSURL * _Nullable)URLForResource:(NSString * _Nullable)name withExtension:(NSString * _Nullable)ext subdirectory:(NSString * _Nullable)subpath localization:(NSString * _Nullable)localizationName;
- (NSArray<NSURL *> * _Nullable)URLsForResourcesWithExtension:(NSString * _Nullable)ext subdirectory:(NSString * _Nullable)subpath;
- (NSArray<NSURL *> * _Nullable)URLsForResourcesWithExtension:(NSString * _Nullable)ext subdirectory:(NSString * _Nullable)subpath localization:(NSString * _Nullable)localizationName;
+ (NSString * _Nullable)pathForResource:(NSString * _Nullable)name ofType:(NSString * _Nullable)ext inDirectory:(NSString *)bundlePath;
+ (NSArray<NSString *> *)pathsForResourcesOfType:(NSString * _Nullable)ext inDirectory:(NSString *)bundlePath;
- (NSString * _Nullable)pathForResource:(NSString * _Nullable)name ofType:(NSString * _Nullable)ext;
- (NSString * _Nullable)pathForResource:(NSString * _Nullable)name ofType:(NSString * _Nullable)ext inDirectory:(NSString * _Nullable)subpath;
- (NSString * _Nullable)pathForResource:(NSString * _Nullable)name ofType:(NSString * _Nullable)ext inDirectory:(NSString * _Nullable)subpath forLocalization:(NSString * _Nullable)localizationName;
- (NSArray<NSString *> *)pathsForResourcesOfType:(NSString * _Nullable)ext inDirectory:(NSString * _Nullable)subpath;
- (NSArray<NSString *> *)pathsForResourcesOfType:(NSString * _Nullable)ext inDirectory:(NSString * _Nullable)subpath forLocalization:(NSString * _Nullable)localizationName;
- (NSString *)localizedStringForKey:(NSString *)key value:(NSString * _Nullable)value table:(NSString * _Nullable)tableName SWIFT_NAME(localizedString(forKey:value:table:));
- (NSString *)localizedStringForKey:(NSString *)key value:(NSString * _Nullable)value table:(NSString * _Nullable)tableName localizations:(NSArray<NSString *> *)localizations;
@property (nonatomic, readonly) NSString * _Nullable bundleIdentifier;
@property (nonatomic, readonly) NSDictionary<NSString *, id> * _Nullable infoDictionary;
@property (nonatomic, readonly) NSDictionary<NSString *, id> * _Nullable localizedInfoDictionary;
- (id _Nullable)objectForInfoDictionaryKey:(NSString *)key;
- (Class _Nullable)classNamed:(NSString *)className;
@property (nonatomic, readonly) Class _Nullable principalClass;
@property (nonatomic, readonly) NSArray<NSString *> * preferredLocalizations;
@property (nonatomic, readonly) NSArray<NSString *> * localizations;
@property (nonatomic, readonly) NSString * _Nullable developmentLocalization;
+ (NSArray<NSString *> *)preferredLocalizationsFromArray:(NSArray<NSString *> *)localizationsArray;
+ (NSArray<NSString *> *)preferredLocalizationsFromArray:(NSArray<NSString *> *)localizationsArray forPreferences:(NSArray<NSString *> * _Nullable)preferencesArray;
@property (nonatomic, readonly) NSArray<NSNumber *> * _Nullable executableArchitectures;
- (void)setPreservationPriority:(double)priority forTags:(NSSet<NSString *> *)tags;
- (double)preservationPriorityForTag:(NSString *)tag;
@end

@interface NSBundleResourceRequest : NSObject <NSProgressReporting>
- (instancetype)init;
- (instancetype)initWithTags:(NSSet<NSString *> *)tags;
- (instancetype)initWithTags:(NSSet<NSString *> *)tags bundle:(NSBundle *)bundle;
@property (nonatomic) double loadingPriority;
@property (nonatomic, readonly) NSSet<NSString *> * tags;
@property (nonatomic, readonly) NSBundle * bundle;
- (void)beginAccessingResourcesWithCompletionHandler:(void (^ _Nonnull )(NSError * _Nullable))completionHandler;
- (void)conditionallyBeginAccessingResourcesWithCompletionHandler:(void (^ _Nonnull )(BOOL))completionHandler;
- (void)endAccessingResources;
@property (nonatomic, readonly) NSProgress * progress;
@end

SWIFT_NAME(Formatter) @interface NSFormatter : NSObject <NSCoding, NSCopying>
- (NSString * _Nullable)stringForObjectValue:(id _Nullable)obj;
- (NSAttributedString * _Nullable)attributedStringForObjectValue:(id)obj withDefaultAttributes:(NSDictionary<NSAttributedStringKey, id> * _Nullable)attrs;
- (NSString * _Nullable)editingStringForObjectValue:(id)obj;
- (BOOL)getObjectValue:(id _Nullable * _Nullable)obj forString:(NSString * _Nonnull)string errorDescription:(NSString * _Nullable * _Nullable)error;
- (BOOL)isPartialStringValid:(NSString * _Nonnull)partialString newEditingString:(NSString * _Nullable * _Nullable)newString errorDescription:(NSString * _Nullable * _Nullable)error;
- (BOOL)isPartialStringValid:(NSString * _Nonnull * _Nonnull)partialStringPtr proposedSelectedRange:(NSRangePointer)proposedSelRangePtr originalString:(NSString * _Nonnull)origString originalSelectedRange:(NSRange)origSelRange errorDescription:(NSString * _Nullable * _Nullable)error;
@end

SWIFT_NAME(ByteCountFormatter) @interface NSByteCountFormatter : NSFormatter
+ (NSString *)stringFromByteCount:(long long)byteCount countStyle:(NSByteCountFormatterCountStyle)countStyle;
- (NSString *)stringFromByteCount:(long long)byteCount;
+ (NSString *)stringFromMeasurement:(NSMeasurement<NSUnitInformationStorage *> *)measurement countStyle:(NSByteCountFormatterCountStyle)countStyle;
- (NSString *)stringFromMeasurement:(NSMeasurement<NSUnitInformationStorage *> *)measurement;
- (NSString * _Nullable)stringForObjectValue:(id _Nullable)obj;
@property (nonatomic) NSByteCountFormatterUnits allowedUnits;
@property (nonatomic) NSByteCountFormatterCountStyle countStyle;
@property (nonatomic) BOOL allowsNonnumericFormatting;
@property (nonatomic) BOOL includesUnit;
@property (nonatomic) BOOL includesCount;
@property (nonatomic) BOOL includesActualByteCount;
@property (nonatomic, getter=isAdaptive) BOOL adaptive;
@property (nonatomic) BOOL zeroPadsFractionDigits;
@property (nonatomic) NSFormattingContext formattingContext;
@end

@interface NSCache<KeyType, ObjectType> : NSObject
@property (nonatomic) NSString * name;
@property (nonatomic) id<NSCacheDelegate> _Nullable delegate;
- (ObjectType _Nullable)objectForKey:(KeyType _Nonnull)key;
- (void)setObject:(ObjectType _Nonnull)obj forKey:(KeyType _Nonnull)key;
- (void)setObject:(ObjectType _Nonnull)obj forKey:(KeyType _Nonnull)key cost:(NSUInteger)g;
- (void)removeObjectForKey:(KeyType)key;
- (void)removeAllObjects;
@property (nonatomic) NSUInteger totalCostLimit;
@property (nonatomic) NSUInteger countLimit;
@property (nonatomic) BOOL evictsObjectsWithDiscardedContent;
@end

@interface NSCalendar : NSObject <NSCoding, NSCopying, NSSecureCoding>
@property (nonatomic, class, readonly) NSCalendar * currentCalendar SWIFT_NAME(current);
@property (nonatomic, class, readonly) NSCalendar * autoupdatingCurrentCalendar;
+ (NSCalendar * _Nullable)calendarWithIdentifier:(NSCalendarIdentifier)calendarIdentifierConstant;
- (instancetype)init;
- (instancetype _Nullable)initWithCalendarIdentifier:(NSCalendarIdentifier)ident;
@property (nonatomic, readonly) NSCalendarIdentifier calendarIdentifier;
@property (nonatomic) NSLocale * _Nullable locale;
@property (nonatomic) NSTimeZone * timeZone;
@property (nonatomic) NSUInteger firstWeekday;
@property (nonatomic) NSUInteger minimumDaysInFirstWeek;
@property (nonatomic, readonly) NSArray<NSString *> * eraSymbols;
@property (nonatomic, readonly) NSArray<NSString *> * longEraSymbols;
@property (nonatomic, readonly) NSArray<NSString *> * monthSymbols;
@property (nonatomic, readonly) NSArray<NSString *> * shortMonthSymbols;
@property (nonatomic, readonly) NSArray<NSString *> * veryShortMonthSymbols;
@property (nonatomic, readonly) NSArray<NSString *> * standaloneMonthSymbols;
@property (nonatomic, readonly) NSArray<NSString *> * shortStandaloneMonthSymbols;
@property (nonatomic, readonly) NSArray<NSString *> * veryShortStandaloneMonthSymbols;
@property (nonatomic, readonly) NSArray<NSString *> * weekdaySymbols;
@property (nonatomic, readonly) NSArray<NSString *> * shortWeekdaySymbols;
@property (nonatomic, readonly) NSArray<NSString *> * veryShortWeekdaySymbols;
@property (nonatomic, readonly) NSArray<NSString *> * standaloneWeekdaySymbols;
@property (nonatomic, readonly) NSArray<NSString *> * shortStandaloneWeekdaySymbols;
@property (nonatomic, readonly) NSArray<NSString *> * veryShortStandaloneWeekdaySymbols;
@property (nonatomic, readonly) NSArray<NSString *> * quarterSymbols;
@property (nonatomic, readonly) NSArray<NSString *> * shortQuarterSymbols;
@property (nonatomic, readonly) NSArray<NSString *> * standaloneQuarterSymbols;
@property (nonatomic, readonly) NSArray<NSString *> * shortStandaloneQuarterSymbols;
@property (nonatomic, readonly) NSString * AMSymbol;
@property (nonatomic, readonly) NSString * PMSymbol;
- (NSRange)minimumRangeOfUnit:(NSCalendarUnit)unit;
- (NSRange)maximumRangeOfUnit:(NSCalendarUnit)unit;
- (NSRange)rangeOfUnit:(NSCalendarUnit)smaller inUnit:(NSCalendarUnit)larger forDate:(NSDate *)date;
- (NSUInteger)ordinalityOfUnit:(NSCalendarUnit)smaller inUnit:(NSCalendarUnit)larger forDate:(NSDate *)date;
- (BOOL)rangeOfUnit:(NSCalendarUnit)unit startDate:(NSDate * _Nullable * _Nullable)datep interval:(NSTimeInterval * _Nullable)tip forDate:(NSDate * _Nonnull)date;
- (NSDate * _Nullable)dateFromComponents:(NSDateComponents *)comps;
- (NSDateComponents *)components:(NSCalendarUnit)unitFlags fromDate:(NSDate *)date;
- (NSDate * _Nullable)dateByAddingComponents:(NSDateComponents *)comps toDate:(NSDate *)date options:(NSCalendarOptions)opts;
- (NSDateComponents *)components:(NSCalendarUnit)unitFlags fromDate:(NSDate *)startingDate toDate:(NSDate *)resultDate options:(NSCalendarOptions)opts;
- (void)getEra:(NSInteger * _Nullable)eraValuePointer year:(NSInteger * _Nullable)yearValuePointer month:(NSInteger * _Nullable)monthValuePointer day:(NSInteger * _Nullable)dayValuePointer fromDate:(NSDate *)date;
- (void)getEra:(NSInteger * _Nullable)eraValuePointer yearForWeekOfYear:(NSInteger * _Nullable)yearValuePointer weekOfYear:(NSInteger * _Nullable)weekValuePointer weekday:(NSInteger * _Nullable)weekdayValuePointer fromDate:(NSDate *)date;
- (void)getHour:(NSInteger * _Nullable)hourValuePointer minute:(NSInteger * _Nullable)minuteValuePointer second:(NSInteger * _Nullable)secondValuePointer nanosecond:(NSInteger * _Nullable)nanosecondValuePointer fromDate:(NSDate *)date;
- (NSInteger)component:(NSCalendarUnit)unit fromDate:(NSDate *)date;
- (NSDate * _Nullable)dateWithEra:(NSInteger)eraValue year:(NSInteger)yearValue month:(NSInteger)monthValue day:(NSInteger)dayValue hour:(NSInteger)hourValue minute:(NSInteger)minuteValue second:(NSInteger)secondValue nanosecond:(NSInteger)nanosecondValue;
- (NSDate * _Nullable)dateWithEra:(NSInteger)eraValue yearForWeekOfYear:(NSInteger)yearValue weekOfYear:(NSInteger)weekValue weekday:(NSInteger)weekdayValue hour:(NSInteger)hourValue minute:(NSInteger)minuteValue second:(NSInteger)secondValue nanosecond:(NSInteger)nanosecondValue;
- (NSDate *)startOfDayForDate:(NSDate *)date;
- (NSDateComponents *)componentsInTimeZone:(NSTimeZone *)timezone fromDate:(NSDate *)date;
- (NSComparisonResult)compareDate:(NSDate *)date1 toDate:(NSDate *)date2 toUnitGranularity:(NSCalendarUnit)unit;
- (BOOL)isDate:(NSDate *)date1 equalToDate:(NSDate *)date2 toUnitGranularity:(NSCalendarUnit)unit;
- (BOOL)isDate:(NSDate *)date1 inSameDayAsDate:(NSDate *)date2;
- (BOOL)isDateInToday:(NSDate *)date;
- (BOOL)isDateInYesterday:(NSDate *)date;
- (BOOL)isDateInTomorrow:(NSDate *)date;
- (BOOL)isDateInWeekend:(NSDate *)date;
- (BOOL)rangeOfWeekendStartDate:(NSDate * _Nullable * _Nullable)datep interval:(NSTimeInterval * _Nullable)tip containingDate:(NSDate * _Nonnull)date;
- (BOOL)nextWeekendStartDate:(NSDate * _Nullable * _Nullable)datep interval:(NSTimeInterval * _Nullable)tip options:(NSCalendarOptions)options afterDate:(NSDate * _Nonnull)date;
- (NSDateComponents *)components:(NSCalendarUnit)unitFlags fromDateComponents:(NSDateComponents *)startingDateComp toDateComponents:(NSDateComponents *)resultDateComp options:(NSCalendarOptions)options;
- (NSDate * _Nullable)dateByAddingUnit:(NSCalendarUnit)unit value:(NSInteger)value toDate:(NSDate *)date options:(NSCalendarOptions)options;
- (void)enumerateDatesStartingAfterDate:(NSDate * _Nonnull)start matchingComponents:(NSDateComponents * _Nonnull)comps options:(NSCalendarOptions)opts usingBlock:(NS_NOESCAPE void (^ _Nonnull )(NSDate * _Nullable, BOOL, BOOL * _Nonnull))block;
- (NSDate * _Nullable)nextDateAfterDate:(NSDate *)date matchingComponents:(NSDateComponents *)comps options:(NSCalendarOptions)options;
- (NSDate * _Nullable)nextDateAfterDate:(NSDate *)date matchingUnit:(NSCalendarUnit)unit value:(NSInteger)value options:(NSCalendarOptions)options;
- (NSDate * _Nullable)nextDateAfterDate:(NSDate *)date matchingHour:(NSInteger)hourValue minute:(NSInteger)minuteValue second:(NSInteger)secondValue options:(NSCalendarOptions)options;
- (NSDate * _Nullable)dateBySettingUnit:(NSCalendarUnit)unit value:(NSInteger)v ofDate:(NSDate *)date options:(NSCalendarOptions)opts;
- (NSDate * _Nullable)dateBySettingHour:(NSInteger)h minute:(NSInteger)m second:(NSInteger)s ofDate:(NSDate *)date options:(NSCalendarOptions)opts;
- (BOOL)date:(NSDate *)date matchesComponents:(NSDateComponents *)components;
@end

@interface NSDateComponents : NSObject <NSCoding, NSCopying, NSSecureCoding>
@property (nonatomic) NSCalendar * _Nullable calendar;
@property (nonatomic) NSTimeZone * _Nullable timeZone;
@property (nonatomic) NSInteger era;
@property (nonatomic) NSInteger year;
@property (nonatomic) NSInteger month;
@property (nonatomic) NSInteger day;
@property (nonatomic) NSInteger hour;
@property (nonatomic) NSInteger minute;
@property (nonatomic) NSInteger second;
@property (nonatomic) NSInteger nanosecond;
@property (nonatomic) NSInteger weekday;
@property (nonatomic) NSInteger weekdayOrdinal;
@property (nonatomic) NSInteger quarter;
@property (nonatomic) NSInteger weekOfMonth;
@property (nonatomic) NSInteger weekOfYear;
@property (nonatomic) NSInteger yearForWeekOfYear;
@property (nonatomic) NSInteger dayOfYear;
@property (nonatomic, getter=isLeapMonth) BOOL leapMonth;
@property (nonatomic, getter=isRepeatedDay) BOOL repeatedDay;
@property (nonatomic, readonly) NSDate * _Nullable date;
@property (nonatomic) NSInteger week;
- (void)setValue:(NSInteger)value forComponent:(NSCalendarUnit)unit;
- (NSInteger)valueForComponent:(NSCalendarUnit)unit;
@property (nonatomic, readonly) BOOL isValidDate;
- (BOOL)isValidDateInCalendar:(NSCalendar *)calendar;
@end

@interface NSDate : NSObject <NSCoding, NSCopying, NSSecureCoding>
+ (id _Nullable)dateWithNaturalLanguageString:(NSString *)string locale:(id _Nullable)locale;
+ (id _Nullable)dateWithNaturalLanguageString:(NSString *)string;
+ (id)dateWithString:(NSString *)aString;
- (NSCalendarDate *)dateWithCalendarFormat:(NSString * _Nullable)format timeZone:(NSTimeZone * _Nullable)aTimeZone;
- (NSString * _Nullable)descriptionWithCalendarFormat:(NSString * _Nullable)format timeZone:(NSTimeZone * _Nullable)aTimeZone locale:(id _Nullable)locale;
- (instancetype _Nullable)initWithString:(NSString *)description;
@property (nonatomic, readonly) NSTimeInterval timeIntervalSinceReferenceDate;
- (instancetype)init;
- (instancetype)initWithTimeIntervalSinceReferenceDate:(NSTimeInterval)ti;
- (instancetype _Nullable)initWithCoder:(NSCoder *)coder;
- (NSTimeInterval)timeIntervalSinceDate:(NSDate *)anotherDate;
@property (nonatomic, readonly) NSTimeInterval timeIntervalSinceNow;
@property (nonatomic, readonly) NSTimeInterval timeIntervalSince1970;
- (id)addTimeInterval:(NSTimeInterval)seconds;
- (instancetype)dateByAddingTimeInterval:(NSTimeInterval)ti;
- (NSDate *)earlierDate:(NSDate *)anotherDate;
- (NSDate *)laterDate:(NSDate *)anotherDate;
- (NSComparisonResult)compare:(NSDate *)other;
- (BOOL)isEqualToDate:(NSDate *)otherDate;
@property (nonatomic, readonly) NSString * description;
- (NSString *)descriptionWithLocale:(id _Nullable)locale SWIFT_NAME(description(with:));
@property (nonatomic, class, readonly) NSTimeInterval timeIntervalSinceReferenceDate;
+ (instancetype)date;
+ (instancetype)dateWithTimeIntervalSinceNow:(NSTimeInterval)secs;
+ (instancetype)dateWithTimeIntervalSinceReferenceDate:(NSTimeInterval)ti;
+ (instancetype)dateWithTimeIntervalSince1970:(NSTimeInterval)secs;
+ (instancetype)dateWithTimeInterval:(NSTimeInterval)secsToBeAdded sinceDate:(NSDate *)date;
@property (nonatomic, class, readonly) NSDate * distantFuture;
@property (nonatomic, class, readonly) NSDate * distantPast;
@property (nonatomic, class, readonly) NSDate * now;
- (instancetype)initWithTimeIntervalSinceNow:(NSTimeInterval)secs;
- (instancetype)initWithTimeIntervalSince1970:(NSTimeInterval)secs;
- (instancetype)initWithTimeInterval:(NSTimeInterval)secsToBeAdded sinceDate:(NSDate *)date;
@end

@interface NSCalendarDate : NSDate
@property (nonatomic, class, readonly) id calendarDate;
+ (id _Nullable)dateWithString:(NSString *)description calendarFormat:(NSString *)format locale:(id _Nullable)locale;
+ (id _Nullable)dateWithString:(NSString *)description calendarFormat:(NSString *)format;
+ (id)dateWithYear:(NSInteger)year month:(NSUInteger)month day:(NSUInteger)day hour:(NSUInteger)hour minute:(NSUInteger)minute second:(NSUInteger)second timeZone:(NSTimeZone * _Nullable)aTimeZone;
- (NSCalendarDate *)dateByAddingYears:(NSInteger)year months:(NSInteger)month days:(NSInteger)day hours:(NSInteger)hour minutes:(NSInteger)minute seconds:(NSInteger)second;
@property (nonatomic, readonly) NSInteger dayOfCommonEra;
@property (nonatomic, readonly) NSInteger dayOfMonth;
@property (nonatomic, readonly) NSInteger dayOfWeek;
@property (nonatomic, readonly) NSInteger dayOfYear;
@property (nonatomic, readonly) NSInteger hourOfDay;
@property (nonatomic, readonly) NSInteger minuteOfHour;
@property (nonatomic, readonly) NSInteger monthOfYear;
@property (nonatomic, readonly) NSInteger secondOfMinute;
@property (nonatomic, readonly) NSInteger yearOfCommonEra;
@property (nonatomic) NSString * calendarFormat;
- (NSString *)descriptionWithCalendarFormat:(NSString *)format locale:(id _Nullable)locale;
- (NSString *)descriptionWithCalendarFormat:(NSString *)format;
- (NSString *)descriptionWithLocale:(id _Nullable)locale;
@property (nonatomic) NSTimeZone * timeZone;
- (instancetype _Nullable)initWithString:(NSString *)description calendarFormat:(NSString *)format locale:(id _Nullable)locale;
- (instancetype _Nullable)initWithString:(NSString *)description calendarFormat:(NSString *)format;
- (instancetype _Nullable)initWithString:(NSString *)description;
- (instancetype)initWithYear:(NSInteger)year month:(NSUInteger)month day:(NSUInteger)day hour:(NSUInteger)hour minute:(NSUInteger)minute second:(NSUInteger)second timeZone:(NSTimeZone * _Nullable)aTimeZone;
- (void)years:(NSInteger * _Nullable)yp months:(NSInteger * _Nullable)mop days:(NSInteger * _Nullable)dp hours:(NSInteger * _Nullable)hp minutes:(NSInteger * _Nullable)mip seconds:(NSInteger * _Nullable)sp sinceDate:(NSCalendarDate *)date;
+ (instancetype)distantFuture;
+ (instancetype)distantPast;
@end

@interface NSCharacterSet : NSObject <NSCoding, NSCopying, NSMutableCopying, NSSecureCoding>
@property (nonatomic, class, readonly) NSCharacterSet * controlCharacterSet SWIFT_NAME(controlCharacters);
@property (nonatomic, class, readonly) NSCharacterSet * whitespaceCharacterSet SWIFT_NAME(whitespaces);
@property (nonatomic, class, readonly) NSCharacterSet * whitespaceAndNewlineCharacterSet SWIFT_NAME(whitespacesAndNewlines);
@property (nonatomic, class, readonly) NSCharacterSet * decimalDigitCharacterSet SWIFT_NAME(decimalDigits);
@property (nonatomic, class, readonly) NSCharacterSet * letterCharacterSet SWIFT_NAME(letters);
@property (nonatomic, class, readonly) NSCharacterSet * lowercaseLetterCharacterSet SWIFT_NAME(lowercaseLetters);
@property (nonatomic, class, readonly) NSCharacterSet * uppercaseLetterCharacterSet SWIFT_NAME(uppercaseLetters);
@property (nonatomic, class, readonly) NSCharacterSet * nonBaseCharacterSet SWIFT_NAME(nonBaseCharacters);
@property (nonatomic, class, readonly) NSCharacterSet * alphanumericCharacterSet SWIFT_NAME(alphanumerics);
@property (nonatomic, class, readonly) NSCharacterSet * decomposableCharacterSet SWIFT_NAME(decomposables);
@property (nonatomic, class, readonly) NSCharacterSet * illegalCharacterSet SWIFT_NAME(illegalCharacters);
@property (nonatomic, class, readonly) NSCharacterSet * punctuationCharacterSet SWIFT_NAME(punctuationCharacters);
@property (nonatomic, class, readonly) NSCharacterSet * capitalizedLetterCharacterSet SWIFT_NAME(capitalizedLetters);
@property (nonatomic, class, readonly) NSCharacterSet * symbolCharacterSet SWIFT_NAME(symbols);
@property (nonatomic, class, readonly) NSCharacterSet * newlineCharacterSet SWIFT_NAME(newlines);
+ (NSCharacterSet *)characterSetWithRange:(NSRange)aRange;
+ (NSCharacterSet *)characterSetWithCharactersInString:(NSString *)aString SWIFT_NAME(init(charactersIn:));
+ (NSCharacterSet *)characterSetWithBitmapRepresentation:(NSData *)data;
+ (NSCharacterSet * _Nullable)characterSetWithContentsOfFile:(NSString *)fName;
- (instancetype)initWithCoder:(NSCoder *)coder;
- (BOOL)characterIsMember:(unichar)aCharacter;
@property (nonatomic, readonly) NSData * bitmapRepresentation;
@property (nonatomic, readonly) NSCharacterSet * invertedSet SWIFT_NAME(inverted);
- (BOOL)longCharacterIsMember:(uint32_t)theLongChar;
- (BOOL)isSupersetOfSet:(NSCharacterSet *)theOtherSet;
- (BOOL)hasMemberInPlane:(uint8_t)thePlane;
@property (nonatomic, class, readonly) NSCharacterSet * URLUserAllowedCharacterSet SWIFT_NAME(urlUserAllowed);
@property (nonatomic, class, readonly) NSCharacterSet * URLPasswordAllowedCharacterSet SWIFT_NAME(urlPasswordAllowed);
@property (nonatomic, class, readonly) NSCharacterSet * URLHostAllowedCharacterSet SWIFT_NAME(urlHostAllowed);
@property (nonatomic, class, readonly) NSCharacterSet * URLPathAllowedCharacterSet SWIFT_NAME(urlPathAllowed);
@property (nonatomic, class, readonly) NSCharacterSet * URLQueryAllowedCharacterSet SWIFT_NAME(urlQueryAllowed);
@property (nonatomic, class, readonly) NSCharacterSet * URLFragmentAllowedCharacterSet SWIFT_NAME(urlFragmentAllowed);
@end

@interface NSMutableCharacterSet : NSCharacterSet
- (void)addCharactersInRange:(NSRange)aRange;
- (void)removeCharactersInRange:(NSRange)aRange;
- (void)addCharactersInString:(NSString *)aString;
- (void)removeCharactersInString:(NSString *)aString;
- (void)formUnionWithCharacterSet:(NSCharacterSet *)otherSet;
- (void)formIntersectionWithCharacterSet:(NSCharacterSet *)otherSet;
- (void)invert;
@property (nonatomic, class, readonly) NSMutableCharacterSet * controlCharacterSet;
@property (nonatomic, class, readonly) NSMutableCharacterSet * whitespaceCharacterSet;
@property (nonatomic, class, readonly) NSMutableCharacterSet * whitespaceAndNewlineCharacterSet;
@property (nonatomic, class, readonly) NSMutableCharacterSet * decimalDigitCharacterSet;
@property (nonatomic, class, readonly) NSMutableCharacterSet * letterCharacterSet;
@property (nonatomic, class, readonly) NSMutableCharacterSet * lowercaseLetterCharacterSet;
@property (nonatomic, class, readonly) NSMutableCharacterSet * uppercaseLetterCharacterSet;
@property (nonatomic, class, readonly) NSMutableCharacterSet * nonBaseCharacterSet;
@property (nonatomic, class, readonly) NSMutableCharacterSet * alphanumericCharacterSet;
@property (nonatomic, class, readonly) NSMutableCharacterSet * decomposableCharacterSet;
@property (nonatomic, class, readonly) NSMutableCharacterSet * illegalCharacterSet;
@property (nonatomic, class, readonly) NSMutableCharacterSet * punctuationCharacterSet;
@property (nonatomic, class, readonly) NSMutableCharacterSet * capitalizedLetterCharacterSet;
@property (nonatomic, class, readonly) NSMutableCharacterSet * symbolCharacterSet;
@property (nonatomic, class, readonly) NSMutableCharacterSet * newlineCharacterSet;
+ (NSMutableCharacterSet *)characterSetWithRange:(NSRange)aRange;
+ (NSMutableCharacterSet *)characterSetWithCharactersInString:(NSString *)aString;
+ (NSMutableCharacterSet *)characterSetWithBitmapRepresentation:(NSData *)data;
+ (NSMutableCharacterSet * _Nullable)characterSetWithContentsOfFile:(NSString *)fName;
@end

@interface NSClassDescription : NSObject
+ (void)registerClassDescription:(NSClassDescription *)description forClass:(Class)aClass;
+ (void)invalidateClassDescriptionCache;
+ (NSClassDescription * _Nullable)classDescriptionForClass:(Class)aClass;
@property (nonatomic, readonly) NSArray<NSString *> * attributeKeys;
@property (nonatomic, readonly) NSArray<NSString *> * toOneRelationshipKeys;
@property (nonatomic, readonly) NSArray<NSString *> * toManyRelationshipKeys;
- (NSString * _Nullable)inverseForRelationshipKey:(NSString *)relationshipKey;
@end

@interface NSPredicate : NSObject <NSCoding, NSCopying, NSSecureCoding>
+ (NSPredicate *)predicateWithFormat:(NSString *)predicateFormat argumentArray:(NSArray * _Nullable)arguments;
+ (NSPredicate * _Nullable)predicateFromMetadataQueryString:(NSString *)queryString;
+ (NSPredicate *)predicateWithValue:(BOOL)value;
+ (NSPredicate * _Nonnull)predicateWithBlock:(BOOL (^ _Nonnull )(id _Nullable, NSDictionary<NSString *, id> * _Nullable))block;
@property (nonatomic, readonly) NSString * predicateFormat;
- (instancetype)predicateWithSubstitutionVariables:(NSDictionary<NSString *, id> *)variables;
- (BOOL)evaluateWithObject:(id _Nullable)object;
- (BOOL)evaluateWithObject:(id _Nullable)object substitutionVariables:(NSDictionary<NSString *, id> * _Nullable)bindings;
- (void)allowEvaluation;
@end

@interface NSComparisonPredicate : NSPredicate
+ (NSComparisonPredicate *)predicateWithLeftExpression:(NSExpression *)lhs rightExpression:(NSExpression *)rhs modifier:(NSComparisonPredicateModifier)modifier type:(NSPredicateOperatorType)type options:(NSComparisonPredicateOptions)options;
+ (NSComparisonPredicate *)predicateWithLeftExpression:(NSExpression *)lhs rightExpression:(NSExpression *)rhs customSelector:(SEL)selector;
- (instancetype)initWithLeftExpression:(NSExpression *)lhs rightExpression:(NSExpression *)rhs modifier:(NSComparisonPredicateModifier)modifier type:(NSPredicateOperatorType)type options:(NSComparisonPredicateOptions)options;
- (instancetype)initWithLeftExpression:(NSExpression *)lhs rightExpression:(NSExpression *)rhs customSelector:(SEL)selector;
- (instancetype _Nullable)initWithCoder:(NSCoder *)coder;
@property (nonatomic, readonly) NSPredicateOperatorType predicateOperatorType;
@property (nonatomic, readonly) NSComparisonPredicateModifier comparisonPredicateModifier;
@property (nonatomic, readonly) NSExpression * leftExpression;
@property (nonatomic, readonly) NSExpression * rightExpression;
@property (nonatomic, readonly) SEL _Nullable customSelector;
@property (nonatomic, readonly) NSComparisonPredicateOptions options;
@end

@interface NSCompoundPredicate : NSPredicate
- (instancetype)initWithType:(NSCompoundPredicateType)type subpredicates:(NSArray<NSPredicate *> *)subpredicates;
- (instancetype _Nullable)initWithCoder:(NSCoder *)coder;
@property (nonatomic, readonly) NSCompoundPredicateType compoundPredicateType;
@property (nonatomic, readonly) NSArray * subpredicates;
+ (NSCompoundPredicate *)andPredicateWithSubpredicates:(NSArray<NSPredicate *> *)subpredicates;
+ (NSCompoundPredicate *)orPredicateWithSubpredicates:(NSArray<NSPredicate *> *)subpredicates;
+ (NSCompoundPredicate *)notPredicateWithSubpredicate:(NSPredicate *)predicate;
@end

@interface NSConnection : NSObject
@property (nonatomic, readonly) NSDictionary<NSString *, NSNumber *> * statistics;
@property (nonatomic, class, readonly) NSArray<NSConnection *> * allConnections;
@property (nonatomic, class, readonly) NSConnection * defaultConnection;
+ (instancetype _Nullable)connectionWithRegisteredName:(NSString *)name host:(NSString * _Nullable)hostName;
+ (instancetype _Nullable)connectionWithRegisteredName:(NSString *)name host:(NSString * _Nullable)hostName usingNameServer:(NSPortNameServer *)server;
+ (instancetype _Nullable)serviceConnectionWithName:(NSString *)name rootObject:(id)root usingNameServer:(NSPortNameServer *)server;
+ (instancetype _Nullable)serviceConnectionWithName:(NSString *)name rootObject:(id)root;
@property (nonatomic) NSTimeInterval requestTimeout;
@property (nonatomic) NSTimeInterval replyTimeout;
@property (nonatomic) id _Nullable rootObject;
@property (nonatomic) id<NSConnectionDelegate> _Nullable delegate;
@property (nonatomic) BOOL independentConversationQueueing;
@property (nonatomic, readonly) BOOL isValid;
- (void)invalidate;
- (void)addRequestMode:(NSString *)rmode;
- (void)removeRequestMode:(NSString *)rmode;
@property (nonatomic, readonly) NSArray<NSString *> * requestModes;
- (BOOL)registerName:(NSString * _Nullable)name;
- (BOOL)registerName:(NSString * _Nullable)name withNameServer:(NSPortNameServer *)server;
+ (instancetype _Nullable)connectionWithReceivePort:(NSPort * _Nullable)receivePort sendPort:(NSPort * _Nullable)sendPort;
@property (nonatomic, class, readonly) id _Nullable currentConversation;
- (instancetype _Nullable)initWithReceivePort:(NSPort * _Nullable)receivePort sendPort:(NSPort * _Nullable)sendPort;
@property (nonatomic, readonly) NSPort * sendPort;
@property (nonatomic, readonly) NSPort * receivePort;
- (void)enableMultipleThreads;
@property (nonatomic, readonly) BOOL multipleThreadsEnabled;
- (void)addRunLoop:(NSRunLoop *)runloop;
- (void)removeRunLoop:(NSRunLoop *)runloop;
- (void)runInNewThread;
@property (nonatomic, readonly) NSArray * remoteObjects;
@property (nonatomic, readonly) NSArray * localObjects;
- (void)dispatchWithComponents:(NSArray *)components;
@end

@interface NSDistantObjectRequest : NSObject
@property (nonatomic, readonly) NSInvocation * invocation;
@property (nonatomic, readonly) NSConnection * connection;
@property (nonatomic, readonly) id conversation;
- (void)replyWithException:(NSException * _Nullable)exception;
@end

@interface NSData : NSObject <NSCoding, NSCopying, NSMutableCopying, NSSecureCoding>
@property (nonatomic, readonly) NSUInteger length;
@property (nonatomic, readonly) NSString * description;
- (void)getBytes:(void *)buffer length:(NSUInteger)length;
- (void)getBytes:(void *)buffer range:(NSRange)range;
- (BOOL)isEqualToData:(NSData *)other;
- (NSData *)subdataWithRange:(NSRange)range;
- (BOOL)writeToFile:(NSString *)path atomically:(BOOL)useAuxiliaryFile;
- (BOOL)writeToURL:(NSURL *)url atomically:(BOOL)atomically;
- (BOOL)writeToFile:(NSString * _Nonnull)path options:(NSDataWritingOptions)writeOptionsMask error:(NSError * _Nullable * _Nullable)error;
- (BOOL)writeToURL:(NSURL * _Nonnull)url options:(NSDataWritingOptions)writeOptionsMask error:(NSError * _Nullable * _Nullable)error;
- (NSRange)rangeOfData:(NSData *)dataToFind options:(NSDataSearchOptions)mask range:(NSRange)searchRange SWIFT_NAME(range(of:options:in:));
- (void)enumerateByteRangesUsingBlock:(NS_NOESCAPE void (^ _Nonnull )(void * _Nonnull, NSRange, BOOL * _Nonnull))block;
+ (instancetype)data;
+ (instancetype)dataWithBytes:(void const * _Nullable)bytes length:(NSUInteger)length;
+ (instancetype)dataWithBytesNoCopy:(void *)bytes length:(NSUInteger)length;
+ (instancetype)dataWithBytesNoCopy:(void *)bytes length:(NSUInteger)length freeWhenDone:(BOOL)b;
+ (instancetype _Nullable)dataWithContentsOfFile:(NSString * _Nonnull)path options:(NSDataReadingOptions)readOptionsMask error:(NSError * _Nullable * _Nullable)error;
+ (instancetype _Nullable)dataWithContentsOfURL:(NSURL * _Nonnull)url options:(NSDataReadingOptions)readOptionsMask error:(NSError * _Nullable * _Nullable)error;
+ (instancetype _Nullable)dataWithContentsOfFile:(NSString *)path;
+ (instancetype _Nullable)dataWithContentsOfURL:(NSURL *)url;
- (instancetype)initWithBytes:(void const * _Nullable)bytes length:(NSUInteger)length;
- (instancetype)initWithBytesNoCopy:(void *)bytes length:(NSUInteger)length;
- (instancetype)initWithBytesNoCopy:(void *)bytes length:(NSUInteger)length freeWhenDone:(BOOL)b;
- (instancetype _Nonnull)initWithBytesNoCopy:(void * _Nonnull)bytes length:(NSUInteger)length deallocator:(void (^ _Nullable )(void * _Nonnull, NSUInteger))deallocator;
- (instancetype _Nullable)initWithContentsOfFile:(NSString * _Nonnull)path options:(NSDataReadingOptions)readOptionsMask error:(NSError * _Nullable * _Nullable)error;
- (instancetype _Nullable)initWithContentsOfURL:(NSURL * _Nonnull)url options:(NSDataReadingOptions)readOptionsMask error:(NSError * _Nullable * _Nullable)error;
- (instancetype _Nullable)initWithContentsOfFile:(NSString *)path;
- (instancetype _Nullable)initWithContentsOfURL:(NSURL *)url;
- (instancetype)initWithData:(NSData *)data;
+ (instancetype)dataWithData:(NSData *)data;
- (instancetype _Nullable)initWithBase64EncodedString:(NSString *)base64String options:(NSDataBase64DecodingOptions)options;
- (NSString *)base64EncodedStringWithOptions:(NSDataBase64EncodingOptions)options;
- (instancetype _Nullable)initWithBase64EncodedData:(NSData *)base64Data options:(NSDataBase64DecodingOptions)options;
- (NSData *)base64EncodedDataWithOptions:(NSDataBase64EncodingOptions)options;
- (instancetype _Nullable)decompressedDataUsingAlgorithm:(NSDataCompressionAlgorithm)algorithm error:(NSError * _Nullable * _Nullable)error;
- (instancetype _Nullable)compressedDataUsingAlgorithm:(NSDataCompressionAlgorithm)algorithm error:(NSError * _Nullable * _Nullable)error;
- (void)getBytes:(void *)buffer;
+ (id _Nullable)dataWithContentsOfMappedFile:(NSString *)path;
- (instancetype _Nullable)initWithContentsOfMappedFile:(NSString *)path;
- (instancetype _Nullable)initWithBase64Encoding:(NSString *)base64String;
@property (nonatomic, readonly) NSString * base64Encoding;
@end

@interface NSMutableData : NSData
- (void)setLength:(NSUInteger)length;
- (void)appendBytes:(void const *)bytes length:(NSUInteger)length;
- (void)appendData:(NSData *)other;
- (void)increaseLengthBy:(NSUInteger)extraLength;
- (void)replaceBytesInRange:(NSRange)range withBytes:(void const *)bytes;
- (void)resetBytesInRange:(NSRange)range;
- (void)setData:(NSData *)data;
- (void)replaceBytesInRange:(NSRange)range withBytes:(void const * _Nullable)replacementBytes length:(NSUInteger)replacementLength;
+ (instancetype _Nullable)dataWithCapacity:(NSUInteger)aNumItems;
+ (instancetype _Nullable)dataWithLength:(NSUInteger)length;
- (instancetype _Nullable)initWithCapacity:(NSUInteger)capacity;
- (instancetype _Nullable)initWithLength:(NSUInteger)length;
- (BOOL)decompressUsingAlgorithm:(NSDataCompressionAlgorithm)algorithm error:(NSError * _Nullable * _Nullable)error;
- (BOOL)compressUsingAlgorithm:(NSDataCompressionAlgorithm)algorithm error:(NSError * _Nullable * _Nullable)error;
@end

@interface NSPurgeableData : NSMutableData <NSDiscardableContent>
@end

SWIFT_NAME(DateComponentsFormatter) @interface NSDateComponentsFormatter : NSFormatter
- (NSString * _Nullable)stringForObjectValue:(id _Nullable)obj;
- (NSString * _Nullable)stringFromDateComponents:(NSDateComponents *)components;
- (NSString * _Nullable)stringFromDate:(NSDate *)startDate toDate:(NSDate *)endDate;
- (NSString * _Nullable)stringFromTimeInterval:(NSTimeInterval)ti;
+ (NSString * _Nullable)localizedStringFromDateComponents:(NSDateComponents *)components unitsStyle:(NSDateComponentsFormatterUnitsStyle)unitsStyle;
@property (nonatomic) NSDateComponentsFormatterUnitsStyle unitsStyle;
@property (nonatomic) NSCalendarUnit allowedUnits;
@property (nonatomic) NSDateComponentsFormatterZeroFormattingBehavior zeroFormattingBehavior;
@property (nonatomic) NSCalendar * _Null_unspecified calendar;
@property (nonatomic) NSDate * _Nullable referenceDate;
@property (nonatomic) BOOL allowsFractionalUnits;
@property (nonatomic) NSInteger maximumUnitCount;
@property (nonatomic) BOOL collapsesLargestUnit;
@property (nonatomic) BOOL includesApproximationPhrase;
@property (nonatomic) BOOL includesTimeRemainingPhrase;
@property (nonatomic) NSFormattingContext formattingContext;
- (BOOL)getObjectValue:(id _Nullable * _Nullable)obj forString:(NSString * _Nonnull)string errorDescription:(NSString * _Nullable * _Nullable)error;
@end

SWIFT_NAME(DateFormatter) @interface NSDateFormatter : NSFormatter
@property (nonatomic) NSFormattingContext formattingContext;
- (BOOL)getObjectValue:(id _Nullable * _Nullable)obj forString:(NSString * _Nonnull)string range:(NSRange * _Nullable)rangep error:(NSError * _Nullable * _Nullable)error;
- (NSString *)stringFromDate:(NSDate *)date;
- (NSDate * _Nullable)dateFromString:(NSString *)string;
+ (NSString *)localizedStringFromDate:(NSDate *)date dateStyle:(NSDateFormatterStyle)dstyle timeStyle:(NSDateFormatterStyle)tstyle;
+ (NSString * _Nullable)dateFormatFromTemplate:(NSString *)tmplate options:(NSUInteger)opts locale:(NSLocale * _Nullable)locale;
@property (nonatomic, class) NSDateFormatterBehavior defaultFormatterBehavior;
- (void)setLocalizedDateFormatFromTemplate:(NSString *)dateFormatTemplate;
@property (nonatomic) NSString * _Null_unspecified dateFormat;
@property (nonatomic) NSDateFormatterStyle dateStyle;
@property (nonatomic) NSDateFormatterStyle timeStyle;
@property (nonatomic) NSLocale * _Null_unspecified locale;
@property (nonatomic) BOOL generatesCalendarDates;
@property (nonatomic) NSDateFormatterBehavior formatterBehavior;
@property (nonatomic) NSTimeZone * _Null_unspecified timeZone;
@property (nonatomic) NSCalendar * _Null_unspecified calendar;
@property (nonatomic, getter=isLenient) BOOL lenient;
@property (nonatomic) NSDate * _Nullable twoDigitStartDate;
@property (nonatomic) NSDate * _Nullable defaultDate;
@property (nonatomic) NSArray<NSString *> * _Null_unspecified eraSymbols;
@property (nonatomic) NSArray<NSString *> * _Null_unspecified monthSymbols;
@property (nonatomic) NSArray<NSString *> * _Null_unspecified shortMonthSymbols;
@property (nonatomic) NSArray<NSString *> * _Null_unspecified weekdaySymbols;
@property (nonatomic) NSArray<NSString *> * _Null_unspecified shortWeekdaySymbols;
@property (nonatomic) NSString * _Null_unspecified AMSymbol;
@property (nonatomic) NSString * _Null_unspecified PMSymbol;
@property (nonatomic) NSArray<NSString *> * _Null_unspecified longEraSymbols;
@property (nonatomic) NSArray<NSString *> * _Null_unspecified veryShortMonthSymbols;
@property (nonatomic) NSArray<NSString *> * _Null_unspecified standaloneMonthSymbols;
@property (nonatomic) NSArray<NSString *> * _Null_unspecified shortStandaloneMonthSymbols;
@property (nonatomic) NSArray<NSString *> * _Null_unspecified veryShortStandaloneMonthSymbols;
@property (nonatomic) NSArray<NSString *> * _Null_unspecified veryShortWeekdaySymbols;
@property (nonatomic) NSArray<NSString *> * _Null_unspecified standaloneWeekdaySymbols;
@property (nonatomic) NSArray<NSString *> * _Null_unspecified shortStandaloneWeekdaySymbols;
@property (nonatomic) NSArray<NSString *> * _Null_unspecified veryShortStandaloneWeekdaySymbols;
@property (nonatomic) NSArray<NSString *> * _Null_unspecified quarterSymbols;
@property (nonatomic) NSArray<NSString *> * _Null_unspecified shortQuarterSymbols;
@property (nonatomic) NSArray<NSString *> * _Null_unspecified standaloneQuarterSymbols;
@property (nonatomic) NSArray<NSString *> * _Null_unspecified shortStandaloneQuarterSymbols;
@property (nonatomic) NSDate * _Nullable gregorianStartDate;
@property (nonatomic) BOOL doesRelativeDateFormatting;
- (instancetype)initWithDateFormat:(NSString *)format allowNaturalLanguage:(BOOL)flag;
@property (nonatomic, readonly) BOOL allowsNaturalLanguage;
@end

@interface NSDateInterval : NSObject <NSCoding, NSCopying, NSSecureCoding>
@property (nonatomic, readonly) NSDate * startDate;
@property (nonatomic, readonly) NSDate * endDate;
@property (nonatomic, readonly) NSTimeInterval duration;
- (instancetype)init;
- (instancetype)initWithCoder:(NSCoder *)coder;
- (instancetype)initWithStartDate:(NSDate *)startDate duration:(NSTimeInterval)duration;
- (instancetype)initWithStartDate:(NSDate *)startDate endDate:(NSDate *)endDate;
- (NSComparisonResult)compare:(NSDateInterval *)dateInterval;
- (BOOL)isEqualToDateInterval:(NSDateInterval *)dateInterval;
- (BOOL)intersectsDateInterval:(NSDateInterval *)dateInterval;
- (NSDateInterval * _Nullable)intersectionWithDateInterval:(NSDateInterval *)dateInterval;
- (BOOL)containsDate:(NSDate *)date;
@end

SWIFT_NAME(DateIntervalFormatter) @interface NSDateIntervalFormatter : NSFormatter
@property (nonatomic) NSLocale * _Null_unspecified locale;
@property (nonatomic) NSCalendar * _Null_unspecified calendar;
@property (nonatomic) NSTimeZone * _Null_unspecified timeZone;
@property (nonatomic) NSString * dateTemplate;
@property (nonatomic) NSDateIntervalFormatterStyle dateStyle;
@property (nonatomic) NSDateIntervalFormatterStyle timeStyle;
- (NSString *)stringFromDate:(NSDate *)fromDate toDate:(NSDate *)toDate;
- (NSString * _Nullable)stringFromDateInterval:(NSDateInterval *)dateInterval;
@end

@interface NSValue : NSObject <NSCoding, NSCopying, NSSecureCoding>
+ (NSValue *)valueWithEdgeInsets:(NSEdgeInsets)insets;
@property (nonatomic, readonly) NSEdgeInsets edgeInsetsValue;
+ (NSValue *)valueWithRange:(NSRange)range;
@property (nonatomic, readonly) NSRange rangeValue;
- (void)getValue:(void *)value size:(NSUInteger)size;
@property (nonatomic, readonly) char const * objCType;
- (instancetype)initWithBytes:(void const *)value objCType:(char const *)type;
- (instancetype _Nullable)initWithCoder:(NSCoder *)coder;
+ (NSValue *)valueWithBytes:(void *)value objCType:(char const *)type;
+ (NSValue *)value:(void *)value withObjCType:(char const *)type;
+ (NSValue *)valueWithNonretainedObject:(id _Nullable)anObject;
@property (nonatomic, readonly) id _Nullable nonretainedObjectValue;
+ (NSValue *)valueWithPointer:(void const * _Nullable)pointer;
@property (nonatomic, readonly) void * _Nullable pointerValue;
- (BOOL)isEqualToValue:(NSValue *)value;
- (void)getValue:(void *)value;
@end

@interface NSNumber : NSValue
@property (nonatomic, readonly) NSDecimal decimalValue;
- (instancetype _Nullable)initWithCoder:(NSCoder *)coder;
- (NSNumber *)initWithChar:(char)value SWIFT_NAME(init(value:));
- (NSNumber *)initWithUnsignedChar:(unsigned char)value SWIFT_NAME(init(value:));
- (NSNumber *)initWithShort:(short)value SWIFT_NAME(init(value:));
- (NSNumber *)initWithUnsignedShort:(unsigned short)value SWIFT_NAME(init(value:));
- (NSNumber *)initWithInt:(int)value SWIFT_NAME(init(value:));
- (NSNumber *)initWithUnsignedInt:(unsigned int)value SWIFT_NAME(init(value:));
- (NSNumber *)initWithLong:(long)value;
- (NSNumber *)initWithUnsignedLong:(unsigned long)value;
- (NSNumber *)initWithLongLong:(long long)value SWIFT_NAME(init(value:));
- (NSNumber *)initWithUnsignedLongLong:(unsigned long long)value SWIFT_NAME(init(value:));
- (NSNumber *)initWithFloat:(float)value SWIFT_NAME(init(value:));
- (NSNumber *)initWithDouble:(double)value SWIFT_NAME(init(value:));
- (NSNumber *)initWithBool:(BOOL)value SWIFT_NAME(init(value:));
- (NSNumber *)initWithInteger:(NSInteger)value SWIFT_NAME(init(value:));
- (NSNumber *)initWithUnsignedInteger:(NSUInteger)value SWIFT_NAME(init(value:));
@property (nonatomic, readonly) char charValue SWIFT_NAME(int8Value);
@property (nonatomic, readonly) unsigned char unsignedCharValue SWIFT_NAME(uint8Value);
@property (nonatomic, readonly) short shortValue SWIFT_NAME(int16Value);
@property (nonatomic, readonly) unsigned short unsignedShortValue SWIFT_NAME(uint16Value);
@property (nonatomic, readonly) int intValue SWIFT_NAME(int32Value);
@property (nonatomic, readonly) unsigned int unsignedIntValue SWIFT_NAME(uint32Value);
@property (nonatomic, readonly) long longValue;
@property (nonatomic, readonly) unsigned long unsignedLongValue;
@property (nonatomic, readonly) long long longLongValue SWIFT_NAME(int64Value);
@property (nonatomic, readonly) unsigned long long unsignedLongLongValue SWIFT_NAME(uint64Value);
@property (nonatomic, readonly) float floatValue;
@property (nonatomic, readonly) double doubleValue;
@property (nonatomic, readonly) BOOL boolValue;
@property (nonatomic, readonly) NSInteger integerValue SWIFT_NAME(intValue);
@property (nonatomic, readonly) NSUInteger unsignedIntegerValue SWIFT_NAME(uintValue);
@property (nonatomic, readonly) NSString * stringValue;
- (NSComparisonResult)compare:(NSNumber *)otherNumber;
- (BOOL)isEqualToNumber:(NSNumber *)number;
- (NSString *)descriptionWithLocale:(id _Nullable)locale;
+ (NSNumber *)numberWithChar:(char)value;
+ (NSNumber *)numberWithUnsignedChar:(unsigned char)value;
+ (NSNumber *)numberWithShort:(short)value;
+ (NSNumber *)numberWithUnsignedShort:(unsigned short)value;
+ (NSNumber *)numberWithInt:(int)value;
+ (NSNumber *)numberWithUnsignedInt:(unsigned int)value;
+ (NSNumber *)numberWithLong:(long)value;
+ (NSNumber *)numberWithUnsignedLong:(unsigned long)value;
+ (NSNumber *)numberWithLongLong:(long long)value;
+ (NSNumber *)numberWithUnsignedLongLong:(unsigned long long)value;
+ (NSNumber *)numberWithFloat:(float)value;
+ (NSNumber *)numberWithDouble:(double)value;
+ (NSNumber *)numberWithBool:(BOOL)value;
+ (NSNumber *)numberWithInteger:(NSInteger)value;
+ (NSNumber *)numberWithUnsignedInteger:(NSUInteger)value;
@end

@interface NSDecimalNumber : NSNumber
- (instancetype)initWithMantissa:(unsigned long long)mantissa exponent:(short)exponent isNegative:(BOOL)flag;
- (instancetype)initWithDecimal:(NSDecimal)dcm;
- (instancetype)initWithString:(NSString * _Nullable)numberValue;
- (instancetype)initWithString:(NSString * _Nullable)numberValue locale:(id _Nullable)locale;
- (NSString *)descriptionWithLocale:(id _Nullable)locale;
@property (nonatomic, readonly) NSDecimal decimalValue;
+ (NSDecimalNumber *)decimalNumberWithMantissa:(unsigned long long)mantissa exponent:(short)exponent isNegative:(BOOL)flag;
+ (NSDecimalNumber *)decimalNumberWithDecimal:(NSDecimal)dcm;
+ (NSDecimalNumber *)decimalNumberWithString:(NSString * _Nullable)numberValue;
+ (NSDecimalNumber *)decimalNumberWithString:(NSString * _Nullable)numberValue locale:(id _Nullable)locale;
@property (nonatomic, class, readonly) NSDecimalNumber * zero;
@property (nonatomic, class, readonly) NSDecimalNumber * one;
@property (nonatomic, class, readonly) NSDecimalNumber * minimumDecimalNumber;
@property (nonatomic, class, readonly) NSDecimalNumber * maximumDecimalNumber;
@property (nonatomic, class, readonly) NSDecimalNumber * notANumber;
- (NSDecimalNumber *)decimalNumberByAdding:(NSDecimalNumber *)decimalNumber;
- (NSDecimalNumber *)decimalNumberByAdding:(NSDecimalNumber *)decimalNumber withBehavior:(id<NSDecimalNumberBehaviors> _Nullable)behavior;
- (NSDecimalNumber *)decimalNumberBySubtracting:(NSDecimalNumber *)decimalNumber;
- (NSDecimalNumber *)decimalNumberBySubtracting:(NSDecimalNumber *)decimalNumber withBehavior:(id<NSDecimalNumberBehaviors> _Nullable)behavior;
- (NSDecimalNumber *)decimalNumberByMultiplyingBy:(NSDecimalNumber *)decimalNumber;
- (NSDecimalNumber *)decimalNumberByMultiplyingBy:(NSDecimalNumber *)decimalNumber withBehavior:(id<NSDecimalNumberBehaviors> _Nullable)behavior;
- (NSDecimalNumber *)decimalNumberByDividingBy:(NSDecimalNumber *)decimalNumber;
- (NSDecimalNumber *)decimalNumberByDividingBy:(NSDecimalNumber *)decimalNumber withBehavior:(id<NSDecimalNumberBehaviors> _Nullable)behavior;
- (NSDecimalNumber *)decimalNumberByRaisingToPower:(NSUInteger)power;
- (NSDecimalNumber *)decimalNumberByRaisingToPower:(NSUInteger)power withBehavior:(id<NSDecimalNumberBehaviors> _Nullable)behavior;
- (NSDecimalNumber *)decimalNumberByMultiplyingByPowerOf10:(short)power;
- (NSDecimalNumber *)decimalNumberByMultiplyingByPowerOf10:(short)power withBehavior:(id<NSDecimalNumberBehaviors> _Nullable)behavior;
- (NSDecimalNumber *)decimalNumberByRoundingAccordingToBehavior:(id<NSDecimalNumberBehaviors> _Nullable)behavior;
- (NSComparisonResult)compare:(NSNumber *)decimalNumber;
@property (nonatomic, class) id<NSDecimalNumberBehaviors> defaultBehavior;
@property (nonatomic, readonly) char const * objCType;
@property (nonatomic, readonly) double doubleValue;
@end

@interface NSDecimalNumberHandler : NSObject <NSCoding, NSDecimalNumberBehaviors>
@property (nonatomic, class, readonly) NSDecimalNumberHandler * defaultDecimalNumberHandler;
- (instancetype)initWithRoundingMode:(NSRoundingMode)roundingMode scale:(short)scale raiseOnExactness:(BOOL)exact raiseOnOverflow:(BOOL)overflow raiseOnUnderflow:(BOOL)underflow raiseOnDivideByZero:(BOOL)divideByZero;
+ (instancetype)decimalNumberHandlerWithRoundingMode:(NSRoundingMode)roundingMode scale:(short)scale raiseOnExactness:(BOOL)exact raiseOnOverflow:(BOOL)overflow raiseOnUnderflow:(BOOL)underflow raiseOnDivideByZero:(BOOL)divideByZero;
@end

@interface NSDictionary<KeyType, ObjectType> : NSObject <NSCoding, NSCopying, NSFastEnumeration, NSMutableCopying, NSSecureCoding>
@property (nonatomic, readonly) NSUInteger count;
- (ObjectType _Nullable)objectForKey:(KeyType _Nonnull)aKey;
- (NSEnumerator<KeyType> *)keyEnumerator;
- (instancetype)init;
- (instancetype _Nonnull)initWithObjects:(ObjectType _Nonnull * _Nullable)objects forKeys:(id<NSCopying> _Nonnull * _Nullable)keys count:(NSUInteger)cnt;
- (instancetype _Nullable)initWithCoder:(NSCoder *)coder;
@property (nonatomic, readonly) NSArray<KeyType> * allKeys;
- (NSArray<KeyType> * _Nonnull)allKeysForObject:(ObjectType _Nonnull)anObject;
@property (nonatomic, readonly) NSArray<ObjectType> * allValues;
@property (nonatomic, readonly) NSString * description;
@property (nonatomic, readonly) NSString * descriptionInStringsFileFormat;
- (NSString *)descriptionWithLocale:(id _Nullable)locale;
- (NSString *)descriptionWithLocale:(id _Nullable)locale indent:(NSUInteger)level;
- (BOOL)isEqualToDictionary:(NSDictionary<KeyType, ObjectType> *)otherDictionary;
- (NSEnumerator<ObjectType> *)objectEnumerator;
- (NSArray<ObjectType> * _Nonnull)objectsForKeys:(NSArray<KeyType> * _Nonnull)keys notFoundMarker:(ObjectType _Nonnull)marker;
- (BOOL)writeToURL:(NSURL * _Nonnull)url error:(NSError * _Nullable * _Nullable)error;
- (NSArray<KeyType> *)keysSortedByValueUsingSelector:(SEL)comparator;
- (void)getObjects:(ObjectType _Nonnull * _Nullable)objects andKeys:(KeyType _Nonnull * _Nullable)keys count:(NSUInteger)count;
- (ObjectType _Nullable)objectForKeyedSubscript:(KeyType _Nonnull)key;
- (void)enumerateKeysAndObjectsUsingBlock:(NS_NOESCAPE void (^ _Nonnull )(KeyType _Nonnull, ObjectType _Nonnull, BOOL * _Nonnull))block;
- (void)enumerateKeysAndObjectsWithOptions:(NSEnumerationOptions)opts usingBlock:(NS_NOESCAPE void (^ _Nonnull )(KeyType _Nonnull, ObjectType _Nonnull, BOOL * _Nonnull))block;
- (NSArray<KeyType> *)keysSortedByValueUsingComparator:(NSComparator _Null_unspecified)cmptr;
- (NSArray<KeyType> *)keysSortedByValueWithOptions:(NSSortOptions)opts usingComparator:(NSComparator _Null_unspecified)cmptr;
- (NSSet<KeyType> * _Nonnull)keysOfEntriesPassingTest:(NS_NOESCAPE BOOL (^ _Nonnull )(KeyType _Nonnull, ObjectType _Nonnull, BOOL * _Nonnull))predicate;
- (NSSet<KeyType> * _Nonnull)keysOfEntriesWithOptions:(NSEnumerationOptions)opts passingTest:(NS_NOESCAPE BOOL (^ _Nonnull )(KeyType _Nonnull, ObjectType _Nonnull, BOOL * _Nonnull))predicate;
- (void)getObjects:(ObjectType _Nonnull * _Nullable)objects andKeys:(KeyType _Nonnull * _Nullable)keys;
+ (NSDictionary<KeyType, ObjectType> * _Nullable)dictionaryWithContentsOfFile:(NSString *)path;
+ (NSDictionary<KeyType, ObjectType> * _Nullable)dictionaryWithContentsOfURL:(NSURL *)url;
- (NSDictionary<KeyType, ObjectType> * _Nullable)initWithContentsOfFile:(NSString *)path;
- (NSDictionary<KeyType, ObjectType> * _Nullable)initWithContentsOfURL:(NSURL *)url;
- (BOOL)writeToFile:(NSString *)path atomically:(BOOL)useAuxiliaryFile;
- (BOOL)writeToURL:(NSURL *)url atomically:(BOOL)atomically;
+ (instancetype)dictionary;
+ (instancetype _Nonnull)dictionaryWithObject:(ObjectType _Nonnull)object forKey:(id<NSCopying> _Nonnull)key;
+ (instancetype _Nonnull)dictionaryWithObjects:(ObjectType _Nonnull * _Nullable)objects forKeys:(id<NSCopying> _Nonnull * _Nullable)keys count:(NSUInteger)cnt;
+ (instancetype)dictionaryWithDictionary:(NSDictionary<KeyType, ObjectType> *)dict;
+ (instancetype)dictionaryWithObjects:(NSArray<ObjectType> *)objects forKeys:(NSArray<id<NSCopying>> *)keys;
- (instancetype)initWithDictionary:(NSDictionary<KeyType, ObjectType> *)otherDictionary;
- (instancetype)initWithDictionary:(NSDictionary<KeyType, ObjectType> *)otherDictionary copyItems:(BOOL)flag;
- (instancetype)initWithObjects:(NSArray<ObjectType> *)objects forKeys:(NSArray<id<NSCopying>> *)keys;
+ (id)sharedKeySetForKeys:(NSArray<id<NSCopying>> *)keys;
@property (nonatomic, readonly) unsigned long long fileSize;
@property (nonatomic, readonly) NSDate * _Nullable fileModificationDate;
@property (nonatomic, readonly) NSString * _Nullable fileType;
@property (nonatomic, readonly) NSUInteger filePosixPermissions;
@property (nonatomic, readonly) NSString * _Nullable fileOwnerAccountName;
@property (nonatomic, readonly) NSString * _Nullable fileGroupOwnerAccountName;
@property (nonatomic, readonly) NSInteger fileSystemNumber;
@property (nonatomic, readonly) NSUInteger fileSystemFileNumber;
@property (nonatomic, readonly) BOOL fileExtensionHidden;
@property (nonatomic, readonly) BOOL fileIsImmutable;
@property (nonatomic, readonly) BOOL fileIsAppendOnly;
@property (nonatomic, readonly) NSDate * _Nullable fileCreationDate;
@property (nonatomic, readonly) NSNumber * _Nullable fileOwnerAccountID;
@property (nonatomic, readonly) NSNumber * _Nullable fileGroupOwnerAccountID;
- (ObjectType _Nullable)valueForKey:(NSString * _Nonnull)key;
@end

@interface NSMutableDictionary<KeyType, ObjectType> : NSDictionary<KeyType, ObjectType>
- (void)removeObjectForKey:(KeyType)aKey;
- (void)setObject:(ObjectType _Nonnull)anObject forKey:(id<NSCopying> _Nonnull)aKey;
- (instancetype)init;
- (instancetype)initWithCapacity:(NSUInteger)numItems;
- (instancetype _Nullable)initWithCoder:(NSCoder *)coder;
- (void)addEntriesFromDictionary:(NSDictionary<KeyType, ObjectType> *)otherDictionary;
- (void)removeAllObjects;
- (void)removeObjectsForKeys:(NSArray<KeyType> *)keyArray;
- (void)setDictionary:(NSDictionary<KeyType, ObjectType> *)otherDictionary;
- (void)setObject:(ObjectType _Nullable)obj forKeyedSubscript:(id<NSCopying> _Nonnull)key;
+ (instancetype)dictionaryWithCapacity:(NSUInteger)numItems;
+ (NSMutableDictionary<KeyType, ObjectType> * _Nullable)dictionaryWithContentsOfFile:(NSString *)path;
+ (NSMutableDictionary<KeyType, ObjectType> * _Nullable)dictionaryWithContentsOfURL:(NSURL *)url;
- (NSMutableDictionary<KeyType, ObjectType> * _Nullable)initWithContentsOfFile:(NSString *)path;
- (NSMutableDictionary<KeyType, ObjectType> * _Nullable)initWithContentsOfURL:(NSURL *)url;
+ (NSMutableDictionary<KeyType, ObjectType> *)dictionaryWithSharedKeySet:(id)keyset;
- (void)setValue:(ObjectType _Nullable)value forKey:(NSString * _Nonnull)key;
@end

@interface NSDistributedLock : NSObject
+ (NSDistributedLock * _Nullable)lockWithPath:(NSString *)path;
- (instancetype)init;
- (instancetype _Nullable)initWithPath:(NSString *)path;
- (BOOL)tryLock;
- (void)unlock;
- (void)breakLock;
@property (nonatomic, readonly) NSDate * lockDate;
@end

SWIFT_NAME(NotificationCenter) @interface NSNotificationCenter : NSObject
@property (nonatomic, class, readonly) NSNotificationCenter * defaultCenter SWIFT_NAME(default);
- (void)addObserver:(id)observer selector:(SEL)aSelector name:(NSNotificationName _Nullable)aName object:(id _Nullable)anObject;
- (void)postNotification:(NSNotification *)notification;
- (void)postNotificationName:(NSNotificationName)aName object:(id _Nullable)anObject SWIFT_NAME(post(name:object:));
- (void)postNotificationName:(NSNotificationName)aName object:(id _Nullable)anObject userInfo:(NSDictionary * _Nullable)aUserInfo SWIFT_NAME(post(name:object:userInfo:));
- (void)removeObserver:(id)observer;
- (void)removeObserver:(id)observer name:(NSNotificationName _Nullable)aName object:(id _Nullable)anObject;
- (id<NSObject> _Nonnull)addObserverForName:(NSNotificationName _Nullable)name object:(id _Nullable)obj queue:(NSOperationQueue * _Nullable)queue usingBlock:(void (^ _Nonnull )(NSNotification * _Nonnull))block;
@end

@interface NSDistributedNotificationCenter : NSNotificationCenter
+ (NSDistributedNotificationCenter * _Nonnull)notificationCenterForType:(NSDistributedNotificationCenterType _Nonnull)notificationCenterType;
@property (nonatomic, class, readonly) NSDistributedNotificationCenter * defaultCenter;
- (void)addObserver:(id)observer selector:(SEL)selector name:(NSNotificationName _Nullable)name object:(NSString * _Nullable)object suspensionBehavior:(NSNotificationSuspensionBehavior)suspensionBehavior;
- (void)postNotificationName:(NSNotificationName)name object:(NSString * _Nullable)object userInfo:(NSDictionary * _Nullable)userInfo deliverImmediately:(BOOL)deliverImmediately;
- (void)postNotificationName:(NSNotificationName)name object:(NSString * _Nullable)object userInfo:(NSDictionary * _Nullable)userInfo options:(NSDistributedNotificationOptions)options;
@property (nonatomic) BOOL suspended;
- (void)addObserver:(id)observer selector:(SEL)aSelector name:(NSNotificationName _Nullable)aName object:(NSString * _Nullable)anObject;
- (void)postNotificationName:(NSNotificationName)aName object:(NSString * _Nullable)anObject;
- (void)postNotificationName:(NSNotificationName)aName object:(NSString * _Nullable)anObject userInfo:(NSDictionary * _Nullable)aUserInfo;
- (void)removeObserver:(id)observer name:(NSNotificationName _Nullable)aName object:(NSString * _Nullable)anObject;
@end

SWIFT_NAME(EnergyFormatter) @interface NSEnergyFormatter : NSFormatter
@property (nonatomic) NSNumberFormatter * numberFormatter;
@property (nonatomic) NSFormattingUnitStyle unitStyle;
@property (nonatomic, getter=isForFoodEnergyUse) BOOL forFoodEnergyUse;
- (NSString *)stringFromValue:(double)value unit:(NSEnergyFormatterUnit)unit;
- (NSString *)stringFromJoules:(double)numberInJoules;
- (NSString *)unitStringFromValue:(double)value unit:(NSEnergyFormatterUnit)unit;
- (NSString *)unitStringFromJoules:(double)numberInJoules usedUnit:(NSEnergyFormatterUnit * _Nullable)unitp;
- (BOOL)getObjectValue:(id _Nullable * _Nullable)obj forString:(NSString * _Nonnull)string errorDescription:(NSString * _Nullable * _Nullable)error;
@end

@interface NSEnumerator<ObjectType> : NSObject <NSFastEnumeration>
- (ObjectType _Nullable)nextObject;
@property (nonatomic, readonly) NSArray<ObjectType> * allObjects;
@end

@interface NSError : NSObject <NSCoding, NSCopying, NSSecureCoding>
- (instancetype)initWithDomain:(NSErrorDomain)domain code:(NSInteger)code userInfo:(NSDictionary<NSErrorUserInfoKey, id> * _Nullable)dict;
+ (instancetype)errorWithDomain:(NSErrorDomain)domain code:(NSInteger)code userInfo:(NSDictionary<NSErrorUserInfoKey, id> * _Nullable)dict;
@property (nonatomic, readonly) NSErrorDomain domain;
@property (nonatomic, readonly) NSInteger code;
@property (nonatomic, readonly) NSDictionary<NSErrorUserInfoKey, id> * userInfo;
@property (nonatomic, readonly) NSString * localizedDescription;
@property (nonatomic, readonly) NSString * _Nullable localizedFailureReason;
@property (nonatomic, readonly) NSString * _Nullable localizedRecoverySuggestion;
@property (nonatomic, readonly) NSArray<NSString *> * _Nullable localizedRecoveryOptions;
@property (nonatomic, readonly) id _Nullable recoveryAttempter;
@property (nonatomic, readonly) NSString * _Nullable helpAnchor;
@property (nonatomic, readonly) NSArray<NSError *> * underlyingErrors;
+ (void)setUserInfoValueProviderForDomain:(NSErrorDomain _Nonnull)errorDomain provider:(id _Nullable (^ _Nullable )(NSError * _Nonnull, NSErrorUserInfoKey _Nonnull))provider;
+ (id _Nullable (^ _Nullable )(NSError * _Nonnull, NSErrorUserInfoKey _Nonnull))userInfoValueProviderForDomain:(NSErrorDomain _Nonnull)errorDomain;
@end

@interface NSException : NSObject <NSCoding, NSCopying, NSSecureCoding>
+ (NSException *)exceptionWithName:(NSExceptionName)name reason:(NSString * _Nullable)reason userInfo:(NSDictionary * _Nullable)userInfo;
- (instancetype)initWithName:(NSExceptionName)aName reason:(NSString * _Nullable)aReason userInfo:(NSDictionary * _Nullable)aUserInfo;
@property (nonatomic, readonly) NSExceptionName name;
@property (nonatomic, readonly) NSString * _Nullable reason;
@property (nonatomic, readonly) NSDictionary * _Nullable userInfo;
@property (nonatomic, readonly) NSArray<NSNumber *> * callStackReturnAddresses;
@property (nonatomic, readonly) NSArray<NSString *> * callStackSymbols;
@end

@interface NSAssertionHandler : NSObject
@property (nonatomic, class, readonly) NSAssertionHandler * currentHandler;
@end

@interface NSExpression : NSObject <NSCoding, NSCopying, NSSecureCoding>
+ (NSExpression *)expressionWithFormat:(NSString *)expressionFormat argumentArray:(NSArray *)arguments;
+ (NSExpression *)expressionForConstantValue:(id _Nullable)obj;
@property (nonatomic, class, readonly) NSExpression * expressionForEvaluatedObject;
+ (NSExpression *)expressionForVariable:(NSString *)string;
+ (NSExpression *)expressionForKeyPath:(NSString *)keyPath;
+ (NSExpression *)expressionForFunction:(NSString *)name arguments:(NSArray *)parameters;
+ (NSExpression *)expressionForAggregate:(NSArray<NSExpression *> *)subexpressions;
+ (NSExpression *)expressionForUnionSet:(NSExpression *)left with:(NSExpression *)right;
+ (NSExpression *)expressionForIntersectSet:(NSExpression *)left with:(NSExpression *)right;
+ (NSExpression *)expressionForMinusSet:(NSExpression *)left with:(NSExpression *)right;
+ (NSExpression *)expressionForSubquery:(NSExpression *)expression usingIteratorVariable:(NSString *)variable predicate:(NSPredicate *)predicate;
+ (NSExpression *)expressionForFunction:(NSExpression *)target selectorName:(NSString *)name arguments:(NSArray * _Nullable)parameters;
@property (nonatomic, class, readonly) NSExpression * expressionForAnyKey;
+ (NSExpression * _Nonnull)expressionForBlock:(id _Nonnull (^ _Nonnull )(id _Nullable, NSArray<NSExpression *> * _Nonnull, NSMutableDictionary * _Nullable))block arguments:(NSArray<NSExpression *> * _Nullable)arguments;
+ (NSExpression *)expressionForConditional:(NSPredicate *)predicate trueExpression:(NSExpression *)trueExpression falseExpression:(NSExpression *)falseExpression;
- (instancetype)initWithExpressionType:(NSExpressionType)type;
- (instancetype _Nullable)initWithCoder:(NSCoder *)coder;
@property (nonatomic, readonly) NSExpressionType expressionType;
@property (nonatomic, readonly) id _Nullable constantValue;
@property (nonatomic, readonly) NSString * keyPath;
@property (nonatomic, readonly) NSString * function;
@property (nonatomic, readonly) NSString * variable;
@property (nonatomic, readonly) NSExpression * operand;
@property (nonatomic, readonly) NSArray<NSExpression *> * _Nullable arguments;
@property (nonatomic, readonly) id collection;
@property (nonatomic, readonly) NSPredicate * predicate;
@property (nonatomic, readonly) NSExpression * leftExpression;
@property (nonatomic, readonly) NSExpression * rightExpression;
@property (nonatomic, readonly) NSExpression * trueExpression;
@property (nonatomic, readonly) NSExpression * falseExpression;
@property (nonatomic, readonly) id _Nonnull (^ _Nonnull expressionBlock)(id _Nullable, NSArray<NSExpression *> * _Nonnull, NSMutableDictionary * _Nullable);
- (id _Nullable)expressionValueWithObject:(id _Nullable)object context:(NSMutableDictionary * _Nullable)context;
- (void)allowEvaluation;
@end

@interface NSExtensionContext : NSObject
@property (nonatomic, readonly) NSArray * inputItems;
- (void)completeRequestReturningItems:(NSArray * _Nullable)items completionHandler:(void (^ _Nullable )(BOOL))completionHandler;
- (void)cancelRequestWithError:(NSError *)error;
- (void)openURL:(NSURL * _Nonnull)url completionHandler:(void (^ _Nullable )(BOOL))completionHandler;
@end

@interface NSExtensionItem : NSObject <NSCoding, NSCopying, NSSecureCoding>
@property (nonatomic) NSAttributedString * _Nullable attributedTitle;
@property (nonatomic) NSAttributedString * _Nullable attributedContentText;
@property (nonatomic) NSArray<NSItemProvider *> * _Nullable attachments;
@property (nonatomic) NSDictionary * _Nullable userInfo;
@end

@interface NSFileAccessIntent : NSObject
+ (instancetype)readingIntentWithURL:(NSURL *)url options:(NSFileCoordinatorReadingOptions)options;
+ (instancetype)writingIntentWithURL:(NSURL *)url options:(NSFileCoordinatorWritingOptions)options;
@property (nonatomic, readonly) NSURL * URL;
@end

@interface NSFileCoordinator : NSObject
+ (void)addFilePresenter:(id<NSFilePresenter>)filePresenter;
+ (void)removeFilePresenter:(id<NSFilePresenter>)filePresenter;
@property (nonatomic, class, readonly) NSArray<id<NSFilePresenter>> * filePresenters;
- (instancetype)initWithFilePresenter:(id<NSFilePresenter> _Nullable)filePresenterOrNil;
@property (nonatomic) NSString * purposeIdentifier;
- (void)coordinateAccessWithIntents:(NSArray<NSFileAccessIntent *> * _Nonnull)intents queue:(NSOperationQueue * _Nonnull)queue byAccessor:(void (^ _Nonnull )(NSError * _Nullable))accessor;
- (void)coordinateReadingItemAtURL:(NSURL * _Nonnull)url options:(NSFileCoordinatorReadingOptions)options error:(NSError * _Nullable * _Nullable)outError byAccessor:(NS_NOESCAPE void (^ _Nonnull )(NSURL * _Nonnull))reader;
- (void)coordinateWritingItemAtURL:(NSURL * _Nonnull)url options:(NSFileCoordinatorWritingOptions)options error:(NSError * _Nullable * _Nullable)outError byAccessor:(NS_NOESCAPE void (^ _Nonnull )(NSURL * _Nonnull))writer;
- (void)coordinateReadingItemAtURL:(NSURL * _Nonnull)readingUrl options:(NSFileCoordinatorReadingOptions)readingOptions writingItemAtURL:(NSURL * _Nonnull)writingUrl options:(NSFileCoordinatorWritingOptions)writingOptions error:(NSError * _Nullable * _Nullable)outError byAccessor:(NS_NOESCAPE void (^ _Nonnull )(NSURL * _Nonnull, NSURL * _Nonnull))readerWriter;
- (void)coordinateWritingItemAtURL:(NSURL * _Nonnull)url1 options:(NSFileCoordinatorWritingOptions)options1 writingItemAtURL:(NSURL * _Nonnull)url2 options:(NSFileCoordinatorWritingOptions)options2 error:(NSError * _Nullable * _Nullable)outError byAccessor:(NS_NOESCAPE void (^ _Nonnull )(NSURL * _Nonnull, NSURL * _Nonnull))writer;
- (void)prepareForReadingItemsAtURLs:(NSArray<NSURL *> * _Nonnull)readingUrLs options:(NSFileCoordinatorReadingOptions)readingOptions writingItemsAtURLs:(NSArray<NSURL *> * _Nonnull)writingUrLs options:(NSFileCoordinatorWritingOptions)writingOptions error:(NSError * _Nullable * _Nullable)outError byAccessor:(NS_NOESCAPE void (^ _Nonnull )(void (^ _Nonnull )(void)))batchAccessor;
- (void)itemAtURL:(NSURL *)oldUrl willMoveToURL:(NSURL *)newUrl;
- (void)itemAtURL:(NSURL *)oldUrl didMoveToURL:(NSURL *)newUrl;
- (void)itemAtURL:(NSURL *)url didChangeUbiquityAttributes:(NSSet<NSURLResourceKey> *)attributes;
- (void)cancel;
@end

SWIFT_NAME(FileHandle) @interface NSFileHandle : NSObject <NSCoding, NSSecureCoding>
@property (nonatomic, readonly) NSData * availableData;
- (instancetype)initWithFileDescriptor:(int)fd closeOnDealloc:(BOOL)closeopt;
- (instancetype _Nullable)initWithCoder:(NSCoder *)coder;
- (NSData * _Nullable)readDataToEndOfFileAndReturnError:(NSError * _Nullable * _Nullable)error;
- (NSData * _Nullable)readDataUpToLength:(NSUInteger)length error:(NSError * _Nullable * _Nullable)error;
- (BOOL)writeData:(NSData * _Nonnull)data error:(NSError * _Nullable * _Nullable)error;
- (BOOL)getOffset:(unsigned long long * _Nonnull)offsetInFile error:(NSError * _Nullable * _Nullable)error;
- (BOOL)seekToEndReturningOffset:(unsigned long long * _Nullable)offsetInFile error:(NSError * _Nullable * _Nullable)error;
- (BOOL)seekToOffset:(unsigned long long)offset error:(NSError * _Nullable * _Nullable)error;
- (BOOL)truncateAtOffset:(unsigned long long)offset error:(NSError * _Nullable * _Nullable)error;
- (BOOL)synchronizeAndReturnError:(NSError * _Nullable * _Nullable)error;
- (BOOL)closeAndReturnError:(NSError * _Nullable * _Nullable)error;
@property (nonatomic, class, readonly) NSFileHandle * fileHandleWithStandardInput;
@property (nonatomic, class, readonly) NSFileHandle * fileHandleWithStandardOutput;
@property (nonatomic, class, readonly) NSFileHandle * fileHandleWithStandardError;
@property (nonatomic, class, readonly) NSFileHandle * fileHandleWithNullDevice;
+ (instancetype _Nullable)fileHandleForReadingAtPath:(NSString *)path;
+ (instancetype _Nullable)fileHandleForWritingAtPath:(NSString *)path;
+ (instancetype _Nullable)fileHandleForUpdatingAtPath:(NSString *)path;
+ (instancetype _Nullable)fileHandleForReadingFromURL:(NSURL * _Nonnull)url error:(NSError * _Nullable * _Nullable)error;
+ (instancetype _Nullable)fileHandleForWritingToURL:(NSURL * _Nonnull)url error:(NSError * _Nullable * _Nullable)error;
+ (instancetype _Nullable)fileHandleForUpdatingURL:(NSURL * _Nonnull)url error:(NSError * _Nullable * _Nullable)error;
- (void)readInBackgroundAndNotifyForModes:(NSArray<NSRunLoopMode> * _Nullable)modes;
- (void)readInBackgroundAndNotify;
- (void)readToEndOfFileInBackgroundAndNotifyForModes:(NSArray<NSRunLoopMode> * _Nullable)modes;
- (void)readToEndOfFileInBackgroundAndNotify;
- (void)acceptConnectionInBackgroundAndNotifyForModes:(NSArray<NSRunLoopMode> * _Nullable)modes;
- (void)acceptConnectionInBackgroundAndNotify;
- (void)waitForDataInBackgroundAndNotifyForModes:(NSArray<NSRunLoopMode> * _Nullable)modes;
- (void)waitForDataInBackgroundAndNotify;
@property (nonatomic) void (^ _Nullable readabilityHandler)(NSFileHandle * _Nonnull);
@property (nonatomic) void (^ _Nullable writeabilityHandler)(NSFileHandle * _Nonnull);
- (instancetype)initWithFileDescriptor:(int)fd;
@property (nonatomic, readonly) int fileDescriptor;
- (NSData *)readDataToEndOfFile;
- (NSData *)readDataOfLength:(NSUInteger)length;
- (void)writeData:(NSData *)data;
@property (nonatomic, readonly) unsigned long long offsetInFile;
- (unsigned long long)seekToEndOfFile;
- (void)seekToFileOffset:(unsigned long long)offset;
- (void)truncateFileAtOffset:(unsigned long long)offset;
- (void)synchronizeFile;
- (void)closeFile;
@end

SWIFT_NAME(Pipe) @interface NSPipe : NSObject
@property (nonatomic, readonly) NSFileHandle * fileHandleForReading;
@property (nonatomic, readonly) NSFileHandle * fileHandleForWriting;
@property (nonatomic, class, readonly) NSPipe * pipe;
@end

SWIFT_NAME(FileManager) @interface NSFileManager : NSObject
@property (nonatomic, class, readonly) NSFileManager * defaultManager SWIFT_NAME(default);
- (NSArray<NSURL *> * _Nullable)mountedVolumeURLsIncludingResourceValuesForKeys:(NSArray<NSURLResourceKey> * _Nullable)propertyKeys options:(NSVolumeEnumerationOptions)options;
- (void)unmountVolumeAtURL:(NSURL * _Nonnull)url options:(NSFileManagerUnmountOptions)mask completionHandler:(void (^ _Nonnull )(NSError * _Nullable))completionHandler;
- (NSArray<NSURL *> * _Nullable)contentsOfDirectoryAtURL:(NSURL * _Nonnull)url includingPropertiesForKeys:(NSArray<NSURLResourceKey> * _Nullable)keys options:(NSDirectoryEnumerationOptions)mask error:(NSError * _Nullable * _Nullable)error;
- (NSArray<NSURL *> *)URLsForDirectory:(NSSearchPathDirectory)directory inDomains:(NSSearchPathDomainMask)domainMask SWIFT_NAME(urls(for:in:));
- (NSURL * _Nullable)URLForDirectory:(NSSearchPathDirectory)directory inDomain:(NSSearchPathDomainMask)domain appropriateForURL:(NSURL * _Nullable)url create:(BOOL)shouldCreate error:(NSError * _Nullable * _Nullable)error;
- (BOOL)getRelationship:(NSURLRelationship * _Nonnull)outRelationship ofDirectoryAtURL:(NSURL * _Nonnull)directoryUrl toItemAtURL:(NSURL * _Nonnull)otherUrl error:(NSError * _Nullable * _Nullable)error;
- (BOOL)getRelationship:(NSURLRelationship * _Nonnull)outRelationship ofDirectory:(NSSearchPathDirectory)directory inDomain:(NSSearchPathDomainMask)domainMask toItemAtURL:(NSURL * _Nonnull)url error:(NSError * _Nullable * _Nullable)error;
- (BOOL)createDirectoryAtURL:(NSURL * _Nonnull)url withIntermediateDirectories:(BOOL)createIntermediates attributes:(NSDictionary<NSFileAttributeKey, id> * _Nullable)attributes error:(NSError * _Nullable * _Nullable)error;
- (BOOL)createSymbolicLinkAtURL:(NSURL * _Nonnull)url withDestinationURL:(NSURL * _Nonnull)destUrl error:(NSError * _Nullable * _Nullable)error;
@property (nonatomic) id<NSFileManagerDelegate> _Nullable delegate;
- (BOOL)setAttributes:(NSDictionary<NSFileAttributeKey, id> * _Nonnull)attributes ofItemAtPath:(NSString * _Nonnull)path error:(NSError * _Nullable * _Nullable)error;
- (BOOL)createDirectoryAtPath:(NSString * _Nonnull)path withIntermediateDirectories:(BOOL)createIntermediates attributes:(NSDictionary<NSFileAttributeKey, id> * _Nullable)attributes error:(NSError * _Nullable * _Nullable)error;
- (NSArray<NSString *> * _Nullable)contentsOfDirectoryAtPath:(NSString * _Nonnull)path error:(NSError * _Nullable * _Nullable)error;
- (NSArray<NSString *> * _Nullable)subpathsOfDirectoryAtPath:(NSString * _Nonnull)path error:(NSError * _Nullable * _Nullable)error;
- (NSDictionary<NSFileAttributeKey, id> * _Nullable)attributesOfItemAtPath:(NSString * _Nonnull)path error:(NSError * _Nullable * _Nullable)error;
- (NSDictionary<NSFileAttributeKey, id> * _Nullable)attributesOfFileSystemForPath:(NSString * _Nonnull)path error:(NSError * _Nullable * _Nullable)error;
- (BOOL)createSymbolicLinkAtPath:(NSString * _Nonnull)path withDestinationPath:(NSString * _Nonnull)destPath error:(NSError * _Nullable * _Nullable)error;
- (NSString * _Nullable)destinationOfSymbolicLinkAtPath:(NSString * _Nonnull)path error:(NSError * _Nullable * _Nullable)error;
- (BOOL)copyItemAtPath:(NSString * _Nonnull)srcPath toPath:(NSString * _Nonnull)dstPath error:(NSError * _Nullable * _Nullable)error;
- (BOOL)moveItemAtPath:(NSString * _Nonnull)srcPath toPath:(NSString * _Nonnull)dstPath error:(NSError * _Nullable * _Nullable)error;
- (BOOL)linkItemAtPath:(NSString * _Nonnull)srcPath toPath:(NSString * _Nonnull)dstPath error:(NSError * _Nullable * _Nullable)error;
- (BOOL)removeItemAtPath:(NSString * _Nonnull)path error:(NSError * _Nullable * _Nullable)error;
- (BOOL)copyItemAtURL:(NSURL * _Nonnull)srcUrl toURL:(NSURL * _Nonnull)dstUrl error:(NSError * _Nullable * _Nullable)error;
- (BOOL)moveItemAtURL:(NSURL * _Nonnull)srcUrl toURL:(NSURL * _Nonnull)dstUrl error:(NSError * _Nullable * _Nullable)error;
- (BOOL)linkItemAtURL:(NSURL * _Nonnull)srcUrl toURL:(NSURL * _Nonnull)dstUrl error:(NSError * _Nullable * _Nullable)error;
- (BOOL)removeItemAtURL:(NSURL * _Nonnull)url error:(NSError * _Nullable * _Nullable)error;
- (BOOL)trashItemAtURL:(NSURL * _Nonnull)url resultingItemURL:(NSURL * _Nullable * _Nullable)outResultingUrl error:(NSError * _Nullable * _Nullable)error;
- (NSDictionary * _Nullable)fileAttributesAtPath:(NSString *)path traverseLink:(BOOL)yorn;
- (BOOL)changeFileAttributes:(NSDictionary *)attributes atPath:(NSString *)path;
- (NSArray * _Nullable)directoryContentsAtPath:(NSString *)path;
- (NSDictionary * _Nullable)fileSystemAttributesAtPath:(NSString *)path;
- (NSString * _Nullable)pathContentOfSymbolicLinkAtPath:(NSString *)path;
- (BOOL)createSymbolicLinkAtPath:(NSString *)path pathContent:(NSString *)otherpath;
- (BOOL)createDirectoryAtPath:(NSString *)path attributes:(NSDictionary *)attributes;
- (BOOL)linkPath:(NSString *)src toPath:(NSString *)dest handler:(id _Nullable)handler;
- (BOOL)copyPath:(NSString *)src toPath:(NSString *)dest handler:(id _Nullable)handler;
- (BOOL)movePath:(NSString *)src toPath:(NSString *)dest handler:(id _Nullable)handler;
- (BOOL)removeFileAtPath:(NSString *)path handler:(id _Nullable)handler;
@property (nonatomic, readonly) NSString * currentDirectoryPath;
- (BOOL)changeCurrentDirectoryPath:(NSString *)path;
- (BOOL)fileExistsAtPath:(NSString *)path;
- (BOOL)fileExistsAtPath:(NSString *)path isDirectory:(BOOL * _Nullable)isDirectory;
- (BOOL)isReadableFileAtPath:(NSString *)path;
- (BOOL)isWritableFileAtPath:(NSString *)path;
- (BOOL)isExecutableFileAtPath:(NSString *)path;
- (BOOL)isDeletableFileAtPath:(NSString *)path;
- (BOOL)contentsEqualAtPath:(NSString *)path1 andPath:(NSString *)path2;
- (NSString *)displayNameAtPath:(NSString *)path;
- (NSArray<NSString *> * _Nullable)componentsToDisplayForPath:(NSString *)path;
- (NSDirectoryEnumerator<NSString *> * _Nullable)enumeratorAtPath:(NSString *)path;
- (NSDirectoryEnumerator<NSURL *> * _Nullable)enumeratorAtURL:(NSURL * _Nonnull)url includingPropertiesForKeys:(NSArray<NSURLResourceKey> * _Nullable)keys options:(NSDirectoryEnumerationOptions)mask errorHandler:(BOOL (^ _Nullable )(NSURL * _Nonnull, NSError * _Nonnull))handler SWIFT_NAME(__enumerator(at:keys:options:errorHandler:));
- (NSArray<NSString *> * _Nullable)subpathsAtPath:(NSString *)path;
- (NSData * _Nullable)contentsAtPath:(NSString *)path;
- (BOOL)createFileAtPath:(NSString *)path contents:(NSData * _Nullable)data attributes:(NSDictionary<NSFileAttributeKey, id> * _Nullable)attr;
- (char const *)fileSystemRepresentationWithPath:(NSString *)path;
- (NSString *)stringWithFileSystemRepresentation:(char const *)str length:(NSUInteger)len;
- (BOOL)replaceItemAtURL:(NSURL * _Nonnull)originalItemUrl withItemAtURL:(NSURL * _Nonnull)newItemUrl backupItemName:(NSString * _Nullable)backupItemName options:(NSFileManagerItemReplacementOptions)options resultingItemURL:(NSURL * _Nullable * _Nullable)resultingUrl error:(NSError * _Nullable * _Nullable)error;
- (BOOL)setUbiquitous:(BOOL)flag itemAtURL:(NSURL * _Nonnull)url destinationURL:(NSURL * _Nonnull)destinationUrl error:(NSError * _Nullable * _Nullable)error;
- (BOOL)isUbiquitousItemAtURL:(NSURL *)url;
- (BOOL)startDownloadingUbiquitousItemAtURL:(NSURL * _Nonnull)url error:(NSError * _Nullable * _Nullable)error;
- (BOOL)evictUbiquitousItemAtURL:(NSURL * _Nonnull)url error:(NSError * _Nullable * _Nullable)error;
- (NSURL * _Nullable)URLForUbiquityContainerIdentifier:(NSString * _Nullable)containerIdentifier;
- (NSURL * _Nullable)URLForPublishingUbiquitousItemAtURL:(NSURL * _Nonnull)url expirationDate:(NSDate * _Nullable * _Nullable)outDate error:(NSError * _Nullable * _Nullable)error;
- (void)pauseSyncForUbiquitousItemAtURL:(NSURL * _Nonnull)url completionHandler:(void (^ _Nonnull )(NSError * _Nullable))completionHandler;
- (void)resumeSyncForUbiquitousItemAtURL:(NSURL * _Nonnull)url withBehavior:(NSFileManagerResumeSyncBehavior)behavior completionHandler:(void (^ _Nonnull )(NSError * _Nullable))completionHandler;
- (void)fetchLatestRemoteVersionOfItemAtURL:(NSURL * _Nonnull)url completionHandler:(void (^ _Nonnull )(NSFileVersion * _Nullable, NSError * _Nullable))completionHandler;
- (void)uploadLocalVersionOfUbiquitousItemAtURL:(NSURL * _Nonnull)url withConflictResolutionPolicy:(NSFileManagerUploadLocalVersionConflictPolicy)conflictResolutionPolicy completionHandler:(void (^ _Nonnull )(NSFileVersion * _Nullable, NSError * _Nullable))completionHandler;
- (void)getFileProviderServicesForItemAtURL:(NSURL * _Nonnull)url completionHandler:(void (^ _Nonnull )(NSDictionary<NSFileProviderServiceName, NSFileProviderService *> * _Nullable, NSError * _Nullable))completionHandler;
- (NSURL * _Nullable)containerURLForSecurityApplicationGroupIdentifier:(NSString *)groupIdentifier;
@property (nonatomic, readonly) NSURL * homeDirectoryForCurrentUser;
@property (nonatomic, readonly) NSURL * temporaryDirectory;
- (NSURL * _Nullable)homeDirectoryForUser:(NSString *)userName;
@end

@interface NSDirectoryEnumerator<ObjectType> : NSEnumerator<ObjectType>
@property (nonatomic, readonly) NSDictionary<NSFileAttributeKey, id> * _Nullable fileAttributes;
@property (nonatomic, readonly) NSDictionary<NSFileAttributeKey, id> * _Nullable directoryAttributes;
@property (nonatomic, readonly) BOOL isEnumeratingDirectoryPostOrder;
- (void)skipDescendents;
@property (nonatomic, readonly) NSUInteger level;
- (void)skipDescendants;
@end

@interface NSFileProviderService : NSObject
- (void)getFileProviderConnectionWithCompletionHandler:(void (^ _Nonnull )(NSXPCConnection * _Nullable, NSError * _Nullable))completionHandler;
@property (nonatomic, readonly) NSFileProviderServiceName name;
@end

@interface NSFileVersion : NSObject
+ (NSFileVersion * _Nullable)currentVersionOfItemAtURL:(NSURL *)url;
+ (NSArray<NSFileVersion *> * _Nullable)otherVersionsOfItemAtURL:(NSURL *)url;
+ (NSArray<NSFileVersion *> * _Nullable)unresolvedConflictVersionsOfItemAtURL:(NSURL *)url;
+ (void)getNonlocalVersionsOfItemAtURL:(NSURL * _Nonnull)url completionHandler:(void (^ _Nonnull )(NSArray<NSFileVersion *> * _Nullable, NSError * _Nullable))completionHandler;
+ (NSFileVersion * _Nullable)versionOfItemAtURL:(NSURL *)url forPersistentIdentifier:(id)persistentIdentifier;
+ (NSFileVersion * _Nullable)addVersionOfItemAtURL:(NSURL * _Nonnull)url withContentsOfURL:(NSURL * _Nonnull)contentsUrl options:(NSFileVersionAddingOptions)options error:(NSError * _Nullable * _Nullable)error;
+ (NSURL *)temporaryDirectoryURLForNewVersionOfItemAtURL:(NSURL *)url;
@property (nonatomic, readonly) NSURL * URL;
@property (nonatomic, readonly) NSString * _Nullable localizedName;
@property (nonatomic, readonly) NSString * _Nullable localizedNameOfSavingComputer;
@property (nonatomic, readonly) NSPersonNameComponents * _Nullable originatorNameComponents;
@property (nonatomic, readonly) NSDate * _Nullable modificationDate;
@property (nonatomic, readonly) id<NSCoding> persistentIdentifier;
@property (nonatomic, readonly) BOOL isConflict;
@property (nonatomic, getter=isResolved) BOOL resolved;
@property (nonatomic, getter=isDiscardable) BOOL discardable;
@property (nonatomic, readonly) BOOL hasLocalContents;
@property (nonatomic, readonly) BOOL hasThumbnail;
- (NSURL * _Nullable)replaceItemAtURL:(NSURL * _Nonnull)url options:(NSFileVersionReplacingOptions)options error:(NSError * _Nullable * _Nullable)error;
- (BOOL)removeAndReturnError:(NSError * _Nullable * _Nullable)error;
+ (BOOL)removeOtherVersionsOfItemAtURL:(NSURL * _Nonnull)url error:(NSError * _Nullable * _Nullable)error;
@end

SWIFT_NAME(FileWrapper) @interface NSFileWrapper : NSObject <NSCoding, NSSecureCoding>
- (instancetype _Nullable)initWithURL:(NSURL * _Nonnull)url options:(NSFileWrapperReadingOptions)options error:(NSError * _Nullable * _Nullable)error;
- (instancetype)initDirectoryWithFileWrappers:(NSDictionary<NSString *, NSFileWrapper *> *)childrenByPreferredName;
- (instancetype)initRegularFileWithContents:(NSData *)contents;
- (instancetype)initSymbolicLinkWithDestinationURL:(NSURL *)url;
- (instancetype _Nullable)initWithSerializedRepresentation:(NSData *)serializeRepresentation;
- (instancetype _Nullable)initWithCoder:(NSCoder *)inCoder;
@property (nonatomic, readonly) BOOL isDirectory;
@property (nonatomic, readonly) BOOL isRegularFile;
@property (nonatomic, readonly) BOOL isSymbolicLink;
@property (nonatomic) NSString * _Nullable preferredFilename;
@property (nonatomic) NSString * _Nullable filename;
@property (nonatomic) NSDictionary<NSString *, id> * fileAttributes;
- (BOOL)matchesContentsOfURL:(NSURL *)url;
- (BOOL)readFromURL:(NSURL * _Nonnull)url options:(NSFileWrapperReadingOptions)options error:(NSError * _Nullable * _Nullable)error;
- (BOOL)writeToURL:(NSURL * _Nonnull)url options:(NSFileWrapperWritingOptions)options originalContentsURL:(NSURL * _Nullable)originalContentsUrl error:(NSError * _Nullable * _Nullable)error;
@property (nonatomic, readonly) NSData * _Nullable serializedRepresentation;
- (NSString *)addFileWrapper:(NSFileWrapper *)child;
- (NSString *)addRegularFileWithContents:(NSData *)data preferredFilename:(NSString *)fileName;
- (void)removeFileWrapper:(NSFileWrapper *)child;
@property (nonatomic, readonly) NSDictionary<NSString *, NSFileWrapper *> * _Nullable fileWrappers;
- (NSString * _Nullable)keyForFileWrapper:(NSFileWrapper *)child;
@property (nonatomic, readonly) NSData * _Nullable regularFileContents;
@property (nonatomic, readonly) NSURL * _Nullable symbolicLinkDestinationURL;
- (instancetype _Nullable)initWithPath:(NSString *)path;
- (instancetype)initSymbolicLinkWithDestination:(NSString *)path;
- (BOOL)needsToBeUpdatedFromPath:(NSString *)path;
- (BOOL)updateFromPath:(NSString *)path;
- (BOOL)writeToFile:(NSString *)path atomically:(BOOL)atomicFlag updateFilenames:(BOOL)updateFilenamesFlag;
- (NSString *)addFileWithPath:(NSString *)path;
- (NSString *)addSymbolicLinkWithDestination:(NSString *)path preferredFilename:(NSString *)filename;
@property (nonatomic, readonly) NSString * symbolicLinkDestination;
@end

@interface NSGarbageCollector : NSObject
@property (nonatomic, class, readonly) id defaultCollector;
@property (nonatomic, readonly) BOOL isCollecting;
- (void)disable;
- (void)enable;
@property (nonatomic, readonly) BOOL isEnabled;
- (void)collectIfNeeded;
- (void)collectExhaustively;
- (void)disableCollectorForPointer:(void *)ptr;
- (void)enableCollectorForPointer:(void *)ptr;
@property (nonatomic, readonly) NSZone * zone;
@end

SWIFT_NAME(HTTPCookie) @interface NSHTTPCookie : NSObject
- (instancetype _Nullable)initWithProperties:(NSDictionary<NSHTTPCookiePropertyKey, id> *)properties;
+ (NSHTTPCookie * _Nullable)cookieWithProperties:(NSDictionary<NSHTTPCookiePropertyKey, id> *)properties;
+ (NSDictionary<NSString *, NSString *> *)requestHeaderFieldsWithCookies:(NSArray<NSHTTPCookie *> *)cookies;
+ (NSArray<NSHTTPCookie *> *)cookiesWithResponseHeaderFields:(NSDictionary<NSString *, NSString *> *)headerFields forURL:(NSURL *)url;
@property (nonatomic, readonly) NSDictionary<NSHTTPCookiePropertyKey, id> * _Nullable properties;
@property (nonatomic, readonly) NSUInteger version;
@property (nonatomic, readonly) NSString * name;
@property (nonatomic, readonly) NSString * value;
@property (nonatomic, readonly) NSDate * _Nullable expiresDate;
@property (nonatomic, readonly) BOOL isSessionOnly;
@property (nonatomic, readonly) NSString * domain;
@property (nonatomic, readonly) NSString * path;
@property (nonatomic, readonly) BOOL isSecure;
@property (nonatomic, readonly) BOOL isHTTPOnly;
@property (nonatomic, readonly) NSString * _Nullable comment;
@property (nonatomic, readonly) NSURL * _Nullable commentURL;
@property (nonatomic, readonly) NSArray<NSNumber *> * _Nullable portList;
@property (nonatomic, readonly) NSHTTPCookieStringPolicy _Nullable sameSitePolicy;
@end

SWIFT_NAME(HTTPCookieStorage) @interface NSHTTPCookieStorage : NSObject
@property (nonatomic, class, readonly) NSHTTPCookieStorage * sharedHTTPCookieStorage;
+ (NSHTTPCookieStorage *)sharedCookieStorageForGroupContainerIdentifier:(NSString *)identifier;
@property (nonatomic, readonly) NSArray<NSHTTPCookie *> * _Nullable cookies;
- (void)setCookie:(NSHTTPCookie *)cookie;
- (void)deleteCookie:(NSHTTPCookie *)cookie;
- (void)removeCookiesSinceDate:(NSDate *)date;
- (NSArray<NSHTTPCookie *> * _Nullable)cookiesForURL:(NSURL *)url;
- (void)setCookies:(NSArray<NSHTTPCookie *> *)cookies forURL:(NSURL * _Nullable)url mainDocumentURL:(NSURL * _Nullable)mainDocumentUrl;
@property (nonatomic) NSHTTPCookieAcceptPolicy cookieAcceptPolicy;
- (NSArray<NSHTTPCookie *> *)sortedCookiesUsingDescriptors:(NSArray<NSSortDescriptor *> *)sortOrder;
- (void)storeCookies:(NSArray<NSHTTPCookie *> *)cookies forTask:(NSURLSessionTask *)task;
- (void)getCookiesForTask:(NSURLSessionTask * _Nonnull)task completionHandler:(void (^ _Nonnull )(NSArray<NSHTTPCookie *> * _Nullable))completionHandler;
@end

@interface NSHashTable<ObjectType> : NSObject <NSCoding, NSCopying, NSFastEnumeration, NSSecureCoding>
- (instancetype)initWithOptions:(NSPointerFunctionsOptions)options capacity:(NSUInteger)initialCapacity;
- (instancetype)initWithPointerFunctions:(NSPointerFunctions *)functions capacity:(NSUInteger)initialCapacity;
+ (NSHashTable<ObjectType> *)hashTableWithOptions:(NSPointerFunctionsOptions)options;
@property (nonatomic, class, readonly) id hashTableWithWeakObjects;
@property (nonatomic, class, readonly) NSHashTable<ObjectType> * weakObjectsHashTable;
@property (nonatomic, readonly) NSPointerFunctions * pointerFunctions;
@property (nonatomic, readonly) NSUInteger count;
- (ObjectType _Nullable)member:(ObjectType _Nullable)object;
- (NSEnumerator<ObjectType> *)objectEnumerator;
- (void)addObject:(ObjectType _Nullable)object;
- (void)removeObject:(ObjectType _Nullable)object;
- (void)removeAllObjects;
@property (nonatomic, readonly) NSArray<ObjectType> * allObjects;
@property (nonatomic, readonly) ObjectType _Nullable anyObject;
- (BOOL)containsObject:(ObjectType _Nullable)anObject;
- (BOOL)intersectsHashTable:(NSHashTable<ObjectType> *)other;
- (BOOL)isEqualToHashTable:(NSHashTable<ObjectType> *)other;
- (BOOL)isSubsetOfHashTable:(NSHashTable<ObjectType> *)other;
- (void)intersectHashTable:(NSHashTable<ObjectType> *)other;
- (void)unionHashTable:(NSHashTable<ObjectType> *)other;
- (void)minusHashTable:(NSHashTable<ObjectType> *)other;
@property (nonatomic, readonly) NSSet<ObjectType> * setRepresentation;
@end

@interface NSHost : NSObject
+ (instancetype)currentHost;
+ (instancetype)hostWithName:(NSString * _Nullable)name;
+ (instancetype)hostWithAddress:(NSString *)address;
- (BOOL)isEqualToHost:(NSHost *)aHost;
@property (nonatomic, readonly) NSString * _Nullable name;
@property (nonatomic, readonly) NSArray<NSString *> * names;
@property (nonatomic, readonly) NSString * _Nullable address;
@property (nonatomic, readonly) NSArray<NSString *> * addresses;
@property (nonatomic, readonly) NSString * _Nullable localizedName;
@property (nonatomic, class, getter=isHostCacheEnabled) BOOL hostCacheEnabled;
+ (void)flushHostCache;
@end

SWIFT_NAME(ISO8601DateFormatter) @interface NSISO8601DateFormatter : NSFormatter <NSSecureCoding>
@property (nonatomic) NSTimeZone * _Null_unspecified timeZone;
@property (nonatomic) NSISO8601DateFormatOptions formatOptions;
- (instancetype)init;
- (NSString *)stringFromDate:(NSDate *)date;
- (NSDate * _Nullable)dateFromString:(NSString *)string;
+ (NSString *)stringFromDate:(NSDate *)date timeZone:(NSTimeZone *)timeZone formatOptions:(NSISO8601DateFormatOptions)formatOptions;
@end

@interface NSIndexPath : NSObject <NSCoding, NSCopying, NSSecureCoding>
+ (instancetype)indexPathWithIndex:(NSUInteger)index;
+ (instancetype)indexPathWithIndexes:(NSUInteger * _Nullable)indexes length:(NSUInteger)length;
- (instancetype)initWithIndexes:(NSUInteger * _Nullable)indexes length:(NSUInteger)length;
- (instancetype)initWithIndex:(NSUInteger)index;
- (NSIndexPath *)indexPathByAddingIndex:(NSUInteger)index;
@property (nonatomic, readonly) NSIndexPath * indexPathByRemovingLastIndex;
- (NSUInteger)indexAtPosition:(NSUInteger)position;
@property (nonatomic, readonly) NSUInteger length;
- (void)getIndexes:(NSUInteger *)indexes range:(NSRange)positionRange;
- (NSComparisonResult)compare:(NSIndexPath *)otherObject;
- (void)getIndexes:(NSUInteger *)indexes;
@end

@interface NSIndexSet : NSObject <NSCoding, NSCopying, NSMutableCopying, NSSecureCoding>
+ (instancetype)indexSet;
+ (instancetype)indexSetWithIndex:(NSUInteger)value;
+ (instancetype)indexSetWithIndexesInRange:(NSRange)range;
- (instancetype)initWithIndexesInRange:(NSRange)range;
- (instancetype)initWithIndexSet:(NSIndexSet *)indexSet;
- (instancetype)initWithIndex:(NSUInteger)value;
- (BOOL)isEqualToIndexSet:(NSIndexSet *)indexSet;
@property (nonatomic, readonly) NSUInteger count;
@property (nonatomic, readonly) NSUInteger firstIndex;
@property (nonatomic, readonly) NSUInteger lastIndex;
- (NSUInteger)indexGreaterThanIndex:(NSUInteger)value;
- (NSUInteger)indexLessThanIndex:(NSUInteger)value;
- (NSUInteger)indexGreaterThanOrEqualToIndex:(NSUInteger)value;
- (NSUInteger)indexLessThanOrEqualToIndex:(NSUInteger)value;
- (NSUInteger)getIndexes:(NSUInteger *)indexBuffer maxCount:(NSUInteger)bufferSize inIndexRange:(NSRangePointer)range;
- (NSUInteger)countOfIndexesInRange:(NSRange)range;
- (BOOL)containsIndex:(NSUInteger)value;
- (BOOL)containsIndexesInRange:(NSRange)range;
- (BOOL)containsIndexes:(NSIndexSet *)indexSet;
- (BOOL)intersectsIndexesInRange:(NSRange)range;
- (void)enumerateIndexesUsingBlock:(NS_NOESCAPE void (^ _Nonnull )(NSUInteger, BOOL * _Nonnull))block;
- (void)enumerateIndexesWithOptions:(NSEnumerationOptions)opts usingBlock:(NS_NOESCAPE void (^ _Nonnull )(NSUInteger, BOOL * _Nonnull))block;
- (void)enumerateIndexesInRange:(NSRange)range options:(NSEnumerationOptions)opts usingBlock:(NS_NOESCAPE void (^ _Nonnull )(NSUInteger, BOOL * _Nonnull))block;
- (NSUInteger)indexPassingTest:(NS_NOESCAPE BOOL (^ _Nonnull )(NSUInteger, BOOL * _Nonnull))predicate;
- (NSUInteger)indexWithOptions:(NSEnumerationOptions)opts passingTest:(NS_NOESCAPE BOOL (^ _Nonnull )(NSUInteger, BOOL * _Nonnull))predicate;
- (NSUInteger)indexInRange:(NSRange)range options:(NSEnumerationOptions)opts passingTest:(NS_NOESCAPE BOOL (^ _Nonnull )(NSUInteger, BOOL * _Nonnull))predicate;
- (NSIndexSet * _Nonnull)indexesPassingTest:(NS_NOESCAPE BOOL (^ _Nonnull )(NSUInteger, BOOL * _Nonnull))predicate;
- (NSIndexSet * _Nonnull)indexesWithOptions:(NSEnumerationOptions)opts passingTest:(NS_NOESCAPE BOOL (^ _Nonnull )(NSUInteger, BOOL * _Nonnull))predicate;
- (NSIndexSet * _Nonnull)indexesInRange:(NSRange)range options:(NSEnumerationOptions)opts passingTest:(NS_NOESCAPE BOOL (^ _Nonnull )(NSUInteger, BOOL * _Nonnull))predicate;
- (void)enumerateRangesUsingBlock:(NS_NOESCAPE void (^ _Nonnull )(NSRange, BOOL * _Nonnull))block;
- (void)enumerateRangesWithOptions:(NSEnumerationOptions)opts usingBlock:(NS_NOESCAPE void (^ _Nonnull )(NSRange, BOOL * _Nonnull))block;
- (void)enumerateRangesInRange:(NSRange)range options:(NSEnumerationOptions)opts usingBlock:(NS_NOESCAPE void (^ _Nonnull )(NSRange, BOOL * _Nonnull))block;
@end

@interface NSMutableIndexSet : NSIndexSet
- (void)addIndexes:(NSIndexSet *)indexSet;
- (void)removeIndexes:(NSIndexSet *)indexSet;
- (void)removeAllIndexes;
- (void)addIndex:(NSUInteger)value;
- (void)removeIndex:(NSUInteger)value;
- (void)addIndexesInRange:(NSRange)range;
- (void)removeIndexesInRange:(NSRange)range;
- (void)shiftIndexesStartingAtIndex:(NSUInteger)index by:(NSInteger)delta;
@end

@interface NSInflectionRule : NSObject <NSCoding, NSCopying, NSSecureCoding>
- (instancetype)init;
@property (nonatomic, class, readonly) NSInflectionRule * automaticRule;
+ (BOOL)canInflectLanguage:(NSString *)language;
@property (nonatomic, class, readonly) BOOL canInflectPreferredLocalization;
@end

@interface NSInflectionRuleExplicit : NSInflectionRule
- (instancetype)initWithMorphology:(NSMorphology *)morphology;
@property (nonatomic, readonly) NSMorphology * morphology;
@end

@interface NSInvocation : NSObject
+ (NSInvocation *)invocationWithMethodSignature:(NSMethodSignature *)sig;
@property (nonatomic, readonly) NSMethodSignature * methodSignature;
- (void)retainArguments;
@property (nonatomic, readonly) BOOL argumentsRetained;
@property (nonatomic) id _Nullable target;
@property (nonatomic) SEL selector;
- (void)getReturnValue:(void *)retLoc;
- (void)setReturnValue:(void *)retLoc;
- (void)getArgument:(void *)argumentLocation atIndex:(NSInteger)idx;
- (void)setArgument:(void *)argumentLocation atIndex:(NSInteger)idx;
- (void)invoke;
- (void)invokeWithTarget:(id)target;
@end

@interface NSItemProvider : NSObject <NSCopying>
- (instancetype)init;
- (void)registerDataRepresentationForTypeIdentifier:(NSString * _Nonnull)typeIdentifier visibility:(NSItemProviderRepresentationVisibility)visibility loadHandler:(NSProgress * _Nullable (^ _Nonnull )(void (^ _Nonnull )(NSData * _Nullable, NSError * _Nullable)))loadHandler;
- (void)registerFileRepresentationForTypeIdentifier:(NSString * _Nonnull)typeIdentifier fileOptions:(NSItemProviderFileOptions)fileOptions visibility:(NSItemProviderRepresentationVisibility)visibility loadHandler:(NSProgress * _Nullable (^ _Nonnull )(void (^ _Nonnull )(NSURL * _Nullable, BOOL, NSError * _Nullable)))loadHandler;
@property (nonatomic, readonly) NSArray<NSString *> * registeredTypeIdentifiers;
- (NSArray<NSString *> *)registeredTypeIdentifiersWithFileOptions:(NSItemProviderFileOptions)fileOptions;
- (BOOL)hasItemConformingToTypeIdentifier:(NSString *)typeIdentifier;
- (BOOL)hasRepresentationConformingToTypeIdentifier:(NSString *)typeIdentifier fileOptions:(NSItemProviderFileOptions)fileOptions;
- (NSProgress * _Nonnull)loadDataRepresentationForTypeIdentifier:(NSString * _Nonnull)typeIdentifier completionHandler:(void (^ _Nonnull )(NSData * _Nullable, NSError * _Nullable))completionHandler;
- (NSProgress * _Nonnull)loadFileRepresentationForTypeIdentifier:(NSString * _Nonnull)typeIdentifier completionHandler:(void (^ _Nonnull )(NSURL * _Nullable, NSError * _Nullable))completionHandler;
- (NSProgress * _Nonnull)loadInPlaceFileRepresentationForTypeIdentifier:(NSString * _Nonnull)typeIdentifier completionHandler:(void (^ _Nonnull )(NSURL * _Nullable, BOOL, NSError * _Nullable))completionHandler;
@property (nonatomic) NSString * _Nullable suggestedName;
- (instancetype)initWithObject:(id<NSItemProviderWriting>)object;
- (void)registerObject:(id<NSItemProviderWriting>)object visibility:(NSItemProviderRepresentationVisibility)visibility;
- (instancetype)initWithItem:(id<NSSecureCoding> _Nullable)item typeIdentifier:(NSString * _Nullable)typeIdentifier;
- (instancetype _Nullable)initWithContentsOfURL:(NSURL * _Nullable)fileUrl;
- (void)registerItemForTypeIdentifier:(NSString *)typeIdentifier loadHandler:(NSItemProviderLoadHandler _Null_unspecified)loadHandler;
- (void)loadItemForTypeIdentifier:(NSString *)typeIdentifier options:(NSDictionary * _Nullable)options completionHandler:(NSItemProviderCompletionHandler _Null_unspecified)completionHandler;
@property (nonatomic) NSItemProviderLoadHandler _Null_unspecified previewImageHandler;
- (void)loadPreviewImageWithOptions:(NSDictionary * _Nullable)options completionHandler:(NSItemProviderCompletionHandler _Null_unspecified)completionHandler;
@end

SWIFT_NAME(JSONSerialization) @interface NSJSONSerialization : NSObject
+ (BOOL)isValidJSONObject:(id)obj;
+ (NSData * _Nullable)dataWithJSONObject:(id _Nonnull)obj options:(NSJSONWritingOptions)opt error:(NSError * _Nullable * _Nullable)error;
+ (id _Nullable)JSONObjectWithData:(NSData * _Nonnull)data options:(NSJSONReadingOptions)opt error:(NSError * _Nullable * _Nullable)error;
+ (id _Nullable)JSONObjectWithStream:(NSInputStream * _Nonnull)stream options:(NSJSONReadingOptions)opt error:(NSError * _Nullable * _Nullable)error;
@end

@interface NSKeyValueSharedObserversSnapshot : NSObject
- (instancetype)init;
@end

@interface NSKeyValueSharedObservers : NSObject
- (instancetype)initWithObservableClass:(Class)observableClass;
- (instancetype)init;
- (void)addSharedObserver:(NSObject *)observer forKey:(NSString *)key options:(NSKeyValueObservingOptions)options context:(void * _Nullable)context;
- (void)addObserver:(NSObject *)observer forKeyPath:(NSString *)keyPath options:(NSKeyValueObservingOptions)options context:(void * _Nullable)context;
@property (nonatomic, readonly) NSKeyValueSharedObserversSnapshot * snapshot;
@end

@interface NSKeyedArchiver : NSCoder
- (instancetype)initRequiringSecureCoding:(BOOL)requiresSecureCoding;
+ (NSData * _Nullable)archivedDataWithRootObject:(id _Nonnull)object requiringSecureCoding:(BOOL)requiresSecureCoding error:(NSError * _Nullable * _Nullable)error;
- (instancetype)init;
- (instancetype)initForWritingWithMutableData:(NSMutableData *)data;
+ (NSData *)archivedDataWithRootObject:(id)rootObject;
+ (BOOL)archiveRootObject:(id)rootObject toFile:(NSString *)path;
@property (nonatomic) id<NSKeyedArchiverDelegate> _Nullable delegate;
@property (nonatomic) NSPropertyListFormat outputFormat;
- (NSData *)encodedData;
- (void)finishEncoding;
+ (void)setClassName:(NSString * _Nullable)codedName forClass:(Class)cls;
- (void)setClassName:(NSString * _Nullable)codedName forClass:(Class)cls;
+ (NSString * _Nullable)classNameForClass:(Class)cls;
- (NSString * _Nullable)classNameForClass:(Class)cls;
- (void)encodeObject:(id _Nullable)object forKey:(NSString *)key;
- (void)encodeConditionalObject:(id _Nullable)object forKey:(NSString *)key;
- (void)encodeBool:(BOOL)value forKey:(NSString *)key;
- (void)encodeInt:(int)value forKey:(NSString *)key;
- (void)encodeInt32:(int32_t)value forKey:(NSString *)key;
- (void)encodeInt64:(int64_t)value forKey:(NSString *)key;
- (void)encodeFloat:(float)value forKey:(NSString *)key;
- (void)encodeDouble:(double)value forKey:(NSString *)key;
- (void)encodeBytes:(uint8_t const * _Nullable)bytes length:(NSUInteger)length forKey:(NSString *)key;
@property (nonatomic) BOOL requiresSecureCoding;
@end

@interface NSKeyedUnarchiver : NSCoder
- (instancetype _Nullable)initForReadingFromData:(NSData * _Nonnull)data error:(NSError * _Nullable * _Nullable)error;
+ (id _Nullable)unarchivedObjectOfClass:(Class _Nonnull)cls fromData:(NSData * _Nonnull)data error:(NSError * _Nullable * _Nullable)error;
+ (NSArray * _Nullable)unarchivedArrayOfObjectsOfClass:(Class _Nonnull)cls fromData:(NSData * _Nonnull)data error:(NSError * _Nullable * _Nullable)error;
+ (NSDictionary * _Nullable)unarchivedDictionaryWithKeysOfClass:(Class _Nonnull)keyCls objectsOfClass:(Class _Nonnull)valueCls fromData:(NSData * _Nonnull)data error:(NSError * _Nullable * _Nullable)error;
+ (id _Nullable)unarchivedObjectOfClasses:(NSSet<Class> * _Nonnull)classes fromData:(NSData * _Nonnull)data error:(NSError * _Nullable * _Nullable)error;
+ (NSArray * _Nullable)unarchivedArrayOfObjectsOfClasses:(NSSet<Class> * _Nonnull)classes fromData:(NSData * _Nonnull)data error:(NSError * _Nullable * _Nullable)error;
+ (NSDictionary * _Nullable)unarchivedDictionaryWithKeysOfClasses:(NSSet<Class> * _Nonnull)keyClasses objectsOfClasses:(NSSet<Class> * _Nonnull)valueClasses fromData:(NSData * _Nonnull)data error:(NSError * _Nullable * _Nullable)error;
- (instancetype)init;
- (instancetype)initForReadingWithData:(NSData *)data;
+ (id _Nullable)unarchiveObjectWithData:(NSData *)data;
+ (id _Nullable)unarchiveTopLevelObjectWithData:(NSData * _Nonnull)data error:(NSError * _Nullable * _Nullable)error;
+ (id _Nullable)unarchiveObjectWithFile:(NSString *)path;
@property (nonatomic) id<NSKeyedUnarchiverDelegate> _Nullable delegate;
- (void)finishDecoding;
+ (void)setClass:(Class _Nullable)cls forClassName:(NSString *)codedName;
- (void)setClass:(Class _Nullable)cls forClassName:(NSString *)codedName;
+ (Class _Nullable)classForClassName:(NSString *)codedName;
- (Class _Nullable)classForClassName:(NSString *)codedName;
- (BOOL)containsValueForKey:(NSString *)key;
- (id _Nullable)decodeObjectForKey:(NSString *)key;
- (BOOL)decodeBoolForKey:(NSString *)key;
- (int)decodeIntForKey:(NSString *)key;
- (int32_t)decodeInt32ForKey:(NSString *)key;
- (int64_t)decodeInt64ForKey:(NSString *)key;
- (float)decodeFloatForKey:(NSString *)key;
- (double)decodeDoubleForKey:(NSString *)key;
- (uint8_t const * _Nullable)decodeBytesForKey:(NSString *)key returnedLength:(NSUInteger * _Nullable)lengthp;
@property (nonatomic) BOOL requiresSecureCoding;
@property (nonatomic) NSDecodingFailurePolicy decodingFailurePolicy;
@end

SWIFT_NAME(LengthFormatter) @interface NSLengthFormatter : NSFormatter
@property (nonatomic) NSNumberFormatter * numberFormatter;
@property (nonatomic) NSFormattingUnitStyle unitStyle;
@property (nonatomic, getter=isForPersonHeightUse) BOOL forPersonHeightUse;
- (NSString *)stringFromValue:(double)value unit:(NSLengthFormatterUnit)unit;
- (NSString *)stringFromMeters:(double)numberInMeters;
- (NSString *)unitStringFromValue:(double)value unit:(NSLengthFormatterUnit)unit;
- (NSString *)unitStringFromMeters:(double)numberInMeters usedUnit:(NSLengthFormatterUnit * _Nullable)unitp;
- (BOOL)getObjectValue:(id _Nullable * _Nullable)obj forString:(NSString * _Nonnull)string errorDescription:(NSString * _Nullable * _Nullable)error;
@end

@interface NSLinguisticTagger : NSObject
- (instancetype)initWithTagSchemes:(NSArray<NSLinguisticTagScheme> *)tagSchemes options:(NSUInteger)opts;
@property (nonatomic, readonly) NSArray<NSLinguisticTagScheme> * tagSchemes;
@property (nonatomic) NSString * _Nullable string;
+ (NSArray<NSLinguisticTagScheme> *)availableTagSchemesForUnit:(NSLinguisticTaggerUnit)unit language:(NSString *)language;
+ (NSArray<NSLinguisticTagScheme> *)availableTagSchemesForLanguage:(NSString *)language;
- (void)setOrthography:(NSOrthography * _Nullable)orthography range:(NSRange)range;
- (NSOrthography * _Nullable)orthographyAtIndex:(NSUInteger)charIndex effectiveRange:(NSRangePointer)effectiveRange;
- (void)stringEditedInRange:(NSRange)newRange changeInLength:(NSInteger)delta;
- (NSRange)tokenRangeAtIndex:(NSUInteger)charIndex unit:(NSLinguisticTaggerUnit)unit;
- (NSRange)sentenceRangeForRange:(NSRange)range;
- (void)enumerateTagsInRange:(NSRange)range unit:(NSLinguisticTaggerUnit)unit scheme:(NSLinguisticTagScheme _Nonnull)scheme options:(NSLinguisticTaggerOptions)options usingBlock:(NS_NOESCAPE void (^ _Nonnull )(NSLinguisticTag _Nullable, NSRange, BOOL * _Nonnull))block;
- (NSLinguisticTag _Nullable)tagAtIndex:(NSUInteger)charIndex unit:(NSLinguisticTaggerUnit)unit scheme:(NSLinguisticTagScheme)scheme tokenRange:(NSRangePointer)tokenRange;
- (NSArray<NSLinguisticTag> * _Nonnull)tagsInRange:(NSRange)range unit:(NSLinguisticTaggerUnit)unit scheme:(NSLinguisticTagScheme _Nonnull)scheme options:(NSLinguisticTaggerOptions)options tokenRanges:(NSArray<NSValue *> * _Nullable * _Nullable)tokenRanges;
- (void)enumerateTagsInRange:(NSRange)range scheme:(NSLinguisticTagScheme _Nonnull)tagScheme options:(NSLinguisticTaggerOptions)opts usingBlock:(NS_NOESCAPE void (^ _Nonnull )(NSLinguisticTag _Nullable, NSRange, NSRange, BOOL * _Nonnull))block;
- (NSLinguisticTag _Nullable)tagAtIndex:(NSUInteger)charIndex scheme:(NSLinguisticTagScheme)scheme tokenRange:(NSRangePointer)tokenRange sentenceRange:(NSRangePointer)sentenceRange;
- (NSArray<NSString *> * _Nonnull)tagsInRange:(NSRange)range scheme:(NSString * _Nonnull)tagScheme options:(NSLinguisticTaggerOptions)opts tokenRanges:(NSArray<NSValue *> * _Nullable * _Nullable)tokenRanges;
@property (nonatomic, readonly) NSString * _Nullable dominantLanguage;
+ (NSString * _Nullable)dominantLanguageForString:(NSString *)string;
+ (NSLinguisticTag _Nullable)tagForString:(NSString *)string atIndex:(NSUInteger)charIndex unit:(NSLinguisticTaggerUnit)unit scheme:(NSLinguisticTagScheme)scheme orthography:(NSOrthography * _Nullable)orthography tokenRange:(NSRangePointer)tokenRange;
+ (NSArray<NSLinguisticTag> * _Nonnull)tagsForString:(NSString * _Nonnull)string range:(NSRange)range unit:(NSLinguisticTaggerUnit)unit scheme:(NSLinguisticTagScheme _Nonnull)scheme options:(NSLinguisticTaggerOptions)options orthography:(NSOrthography * _Nullable)orthography tokenRanges:(NSArray<NSValue *> * _Nullable * _Nullable)tokenRanges;
+ (void)enumerateTagsForString:(NSString * _Nonnull)string range:(NSRange)range unit:(NSLinguisticTaggerUnit)unit scheme:(NSLinguisticTagScheme _Nonnull)scheme options:(NSLinguisticTaggerOptions)options orthography:(NSOrthography * _Nullable)orthography usingBlock:(NS_NOESCAPE void (^ _Nonnull )(NSLinguisticTag _Nullable, NSRange, BOOL * _Nonnull))block;
- (NSArray<NSString *> * _Nullable)possibleTagsAtIndex:(NSUInteger)charIndex scheme:(NSString * _Nonnull)tagScheme tokenRange:(NSRangePointer)tokenRange sentenceRange:(NSRangePointer)sentenceRange scores:(NSArray<NSValue *> * _Nullable * _Nullable)scores;
@end

SWIFT_NAME(ListFormatter) @interface NSListFormatter : NSFormatter
@property (nonatomic) NSLocale * _Null_unspecified locale;
@property (nonatomic) NSFormatter * _Nullable itemFormatter;
+ (NSString *)localizedStringByJoiningStrings:(NSArray<NSString *> *)strings;
- (NSString * _Nullable)stringFromItems:(NSArray *)items;
- (NSString * _Nullable)stringForObjectValue:(id _Nullable)obj;
@end

@interface NSLocale : NSObject <NSCoding, NSCopying, NSSecureCoding>
- (id _Nullable)objectForKey:(NSLocaleKey)key;
- (NSString * _Nullable)displayNameForKey:(NSLocaleKey)key value:(id)value;
- (instancetype)initWithLocaleIdentifier:(NSString *)string;
- (instancetype _Nullable)initWithCoder:(NSCoder *)coder;
@property (nonatomic, readonly) NSString * localeIdentifier;
- (NSString *)localizedStringForLocaleIdentifier:(NSString *)localeIdentifier;
@property (nonatomic, readonly) NSString * languageCode;
- (NSString * _Nullable)localizedStringForLanguageCode:(NSString *)languageCode;
@property (nonatomic, readonly) NSString * languageIdentifier;
@property (nonatomic, readonly) NSString * _Nullable countryCode;
- (NSString * _Nullable)localizedStringForCountryCode:(NSString *)countryCode;
@property (nonatomic, readonly) NSString * _Nullable regionCode;
@property (nonatomic, readonly) NSString * _Nullable scriptCode;
- (NSString * _Nullable)localizedStringForScriptCode:(NSString *)scriptCode;
@property (nonatomic, readonly) NSString * _Nullable variantCode;
- (NSString * _Nullable)localizedStringForVariantCode:(NSString *)variantCode;
@property (nonatomic, readonly) NSCharacterSet * exemplarCharacterSet;
@property (nonatomic, readonly) NSString * calendarIdentifier;
- (NSString * _Nullable)localizedStringForCalendarIdentifier:(NSString *)calendarIdentifier;
@property (nonatomic, readonly) NSString * _Nullable collationIdentifier;
- (NSString * _Nullable)localizedStringForCollationIdentifier:(NSString *)collationIdentifier;
@property (nonatomic, readonly) BOOL usesMetricSystem;
@property (nonatomic, readonly) NSString * decimalSeparator;
@property (nonatomic, readonly) NSString * groupingSeparator;
@property (nonatomic, readonly) NSString * currencySymbol;
@property (nonatomic, readonly) NSString * _Nullable currencyCode;
- (NSString * _Nullable)localizedStringForCurrencyCode:(NSString *)currencyCode;
@property (nonatomic, readonly) NSString * collatorIdentifier;
- (NSString * _Nullable)localizedStringForCollatorIdentifier:(NSString *)collatorIdentifier;
@property (nonatomic, readonly) NSString * quotationBeginDelimiter;
@property (nonatomic, readonly) NSString * quotationEndDelimiter;
@property (nonatomic, readonly) NSString * alternateQuotationBeginDelimiter;
@property (nonatomic, readonly) NSString * alternateQuotationEndDelimiter;
@property (nonatomic, class, readonly) NSLocale * autoupdatingCurrentLocale;
@property (nonatomic, class, readonly) NSLocale * currentLocale SWIFT_NAME(current);
@property (nonatomic, class, readonly) NSLocale * systemLocale;
+ (instancetype)localeWithLocaleIdentifier:(NSString *)ident;
@property (nonatomic, class, readonly) NSArray<NSString *> * availableLocaleIdentifiers;
@property (nonatomic, class, readonly) NSArray<NSString *> * ISOLanguageCodes;
@property (nonatomic, class, readonly) NSArray<NSString *> * ISOCountryCodes;
@property (nonatomic, class, readonly) NSArray<NSString *> * ISOCurrencyCodes;
@property (nonatomic, class, readonly) NSArray<NSString *> * commonISOCurrencyCodes;
@property (nonatomic, class, readonly) NSArray<NSString *> * preferredLanguages;
+ (NSDictionary<NSString *, NSString *> *)componentsFromLocaleIdentifier:(NSString *)string;
+ (NSString *)localeIdentifierFromComponents:(NSDictionary<NSString *, NSString *> *)dict;
+ (NSString *)canonicalLocaleIdentifierFromString:(NSString *)string;
+ (NSString *)canonicalLanguageIdentifierFromString:(NSString *)string;
+ (NSString * _Nullable)localeIdentifierFromWindowsLocaleCode:(uint32_t)lcid;
+ (uint32_t)windowsLocaleCodeFromLocaleIdentifier:(NSString *)localeIdentifier;
+ (NSLocaleLanguageDirection)characterDirectionForLanguage:(NSString *)isoLangCode;
+ (NSLocaleLanguageDirection)lineDirectionForLanguage:(NSString *)isoLangCode;
@end

@interface NSLocalizedNumberFormatRule : NSObject <NSCoding, NSCopying, NSSecureCoding>
- (instancetype)init;
@property (nonatomic, class, readonly) NSLocalizedNumberFormatRule * automatic;
@end

@interface NSLock : NSObject <NSLocking>
- (BOOL)tryLock;
- (BOOL)lockBeforeDate:(NSDate *)limit;
@property (nonatomic) NSString * _Nullable name;
@end

@interface NSConditionLock : NSObject <NSLocking>
- (instancetype)initWithCondition:(NSInteger)condition;
@property (nonatomic, readonly) NSInteger condition;
- (void)lockWhenCondition:(NSInteger)condition;
- (BOOL)tryLock;
- (BOOL)tryLockWhenCondition:(NSInteger)condition;
- (void)unlockWithCondition:(NSInteger)condition;
- (BOOL)lockBeforeDate:(NSDate *)limit;
- (BOOL)lockWhenCondition:(NSInteger)condition beforeDate:(NSDate *)limit;
@property (nonatomic) NSString * _Nullable name;
@end

@interface NSRecursiveLock : NSObject <NSLocking>
- (BOOL)tryLock;
- (BOOL)lockBeforeDate:(NSDate *)limit;
@property (nonatomic) NSString * _Nullable name;
@end

@interface NSCondition : NSObject <NSLocking>
- (void)wait;
- (BOOL)waitUntilDate:(NSDate *)limit;
- (void)signal;
- (void)broadcast;
@property (nonatomic) NSString * _Nullable name;
@end

@interface NSMapTable<KeyType, ObjectType> : NSObject <NSCoding, NSCopying, NSFastEnumeration, NSSecureCoding>
- (instancetype)initWithKeyOptions:(NSPointerFunctionsOptions)keyOptions valueOptions:(NSPointerFunctionsOptions)valueOptions capacity:(NSUInteger)initialCapacity;
- (instancetype)initWithKeyPointerFunctions:(NSPointerFunctions *)keyFunctions valuePointerFunctions:(NSPointerFunctions *)valueFunctions capacity:(NSUInteger)initialCapacity;
+ (NSMapTable<KeyType, ObjectType> *)mapTableWithKeyOptions:(NSPointerFunctionsOptions)keyOptions valueOptions:(NSPointerFunctionsOptions)valueOptions;
@property (nonatomic, class, readonly) id mapTableWithStrongToStrongObjects;
@property (nonatomic, class, readonly) id mapTableWithWeakToStrongObjects;
@property (nonatomic, class, readonly) id mapTableWithStrongToWeakObjects;
@property (nonatomic, class, readonly) id mapTableWithWeakToWeakObjects;
@property (nonatomic, class, readonly) NSMapTable<KeyType, ObjectType> * strongToStrongObjectsMapTable;
@property (nonatomic, class, readonly) NSMapTable<KeyType, ObjectType> * weakToStrongObjectsMapTable;
@property (nonatomic, class, readonly) NSMapTable<KeyType, ObjectType> * strongToWeakObjectsMapTable;
@property (nonatomic, class, readonly) NSMapTable<KeyType, ObjectType> * weakToWeakObjectsMapTable;
@property (nonatomic, readonly) NSPointerFunctions * keyPointerFunctions;
@property (nonatomic, readonly) NSPointerFunctions * valuePointerFunctions;
- (ObjectType _Nullable)objectForKey:(KeyType _Nullable)aKey;
- (void)removeObjectForKey:(KeyType _Nullable)aKey;
- (void)setObject:(ObjectType _Nullable)anObject forKey:(KeyType _Nullable)aKey;
@property (nonatomic, readonly) NSUInteger count;
- (NSEnumerator<KeyType> *)keyEnumerator;
- (NSEnumerator<ObjectType> * _Nullable)objectEnumerator;
- (void)removeAllObjects;
@property (nonatomic, readonly) NSDictionary<KeyType, ObjectType> * dictionaryRepresentation;
@end

SWIFT_NAME(MassFormatter) @interface NSMassFormatter : NSFormatter
@property (nonatomic) NSNumberFormatter * numberFormatter;
@property (nonatomic) NSFormattingUnitStyle unitStyle;
@property (nonatomic, getter=isForPersonMassUse) BOOL forPersonMassUse;
- (NSString *)stringFromValue:(double)value unit:(NSMassFormatterUnit)unit;
- (NSString *)stringFromKilograms:(double)numberInKilograms;
- (NSString *)unitStringFromValue:(double)value unit:(NSMassFormatterUnit)unit;
- (NSString *)unitStringFromKilograms:(double)numberInKilograms usedUnit:(NSMassFormatterUnit * _Nullable)unitp;
- (BOOL)getObjectValue:(id _Nullable * _Nullable)obj forString:(NSString * _Nonnull)string errorDescription:(NSString * _Nullable * _Nullable)error;
@end

@interface NSMeasurement<UnitType> : NSObject <NSCoding, NSCopying, NSSecureCoding>
@property (nonatomic, readonly) UnitType _Nonnull unit;
@property (nonatomic, readonly) double doubleValue;
- (instancetype)init;
- (instancetype _Nonnull)initWithDoubleValue:(double)doubleValue unit:(UnitType _Nonnull)unit;
- (BOOL)canBeConvertedToUnit:(NSUnit *)unit;
- (NSMeasurement *)measurementByConvertingToUnit:(NSUnit *)unit;
- (NSMeasurement<UnitType> *)measurementByAddingMeasurement:(NSMeasurement<UnitType> *)measurement;
- (NSMeasurement<UnitType> *)measurementBySubtractingMeasurement:(NSMeasurement<UnitType> *)measurement;
@end

SWIFT_NAME(MeasurementFormatter) @interface NSMeasurementFormatter : NSFormatter <NSSecureCoding>
@property (nonatomic) NSMeasurementFormatterUnitOptions unitOptions;
@property (nonatomic) NSFormattingUnitStyle unitStyle;
@property (nonatomic) NSLocale * _Null_unspecified locale;
@property (nonatomic) NSNumberFormatter * numberFormatter;
- (NSString *)stringFromMeasurement:(NSMeasurement *)measurement;
- (NSString *)stringFromUnit:(NSUnit *)unit;
@end

@interface NSMetadataQuery : NSObject
@property (nonatomic) id<NSMetadataQueryDelegate> _Nullable delegate;
@property (nonatomic) NSPredicate * _Nullable predicate;
@property (nonatomic) NSArray<NSSortDescriptor *> * sortDescriptors;
@property (nonatomic) NSArray<NSString *> * valueListAttributes;
@property (nonatomic) NSArray<NSString *> * _Nullable groupingAttributes;
@property (nonatomic) NSTimeInterval notificationBatchingInterval;
@property (nonatomic) NSArray * searchScopes;
@property (nonatomic) NSArray * _Nullable searchItems;
@property (nonatomic) NSOperationQueue * _Nullable operationQueue;
- (BOOL)startQuery;
- (void)stopQuery;
@property (nonatomic, readonly) BOOL isStarted;
@property (nonatomic, readonly) BOOL isGathering;
@property (nonatomic, readonly) BOOL isStopped;
- (void)disableUpdates;
- (void)enableUpdates;
@property (nonatomic, readonly) NSUInteger resultCount;
- (id)resultAtIndex:(NSUInteger)idx;
- (void)enumerateResultsUsingBlock:(NS_NOESCAPE void (^ _Nonnull )(id _Nonnull, NSUInteger, BOOL * _Nonnull))block;
- (void)enumerateResultsWithOptions:(NSEnumerationOptions)opts usingBlock:(NS_NOESCAPE void (^ _Nonnull )(id _Nonnull, NSUInteger, BOOL * _Nonnull))block;
@property (nonatomic, readonly) NSArray * results;
- (NSUInteger)indexOfResult:(id)result;
@property (nonatomic, readonly) NSDictionary<NSString *, NSArray<NSMetadataQueryAttributeValueTuple *> *> * valueLists;
@property (nonatomic, readonly) NSArray<NSMetadataQueryResultGroup *> * groupedResults;
- (id _Nullable)valueOfAttribute:(NSString *)attrName forResultAtIndex:(NSUInteger)idx;
@end

@interface NSMetadataItem : NSObject
- (instancetype _Nullable)initWithURL:(NSURL *)url;
- (id _Nullable)valueForAttribute:(NSString *)key;
- (NSDictionary<NSString *, id> * _Nullable)valuesForAttributes:(NSArray<NSString *> *)keys;
@property (nonatomic, readonly) NSArray<NSString *> * attributes;
@end

@interface NSMetadataQueryAttributeValueTuple : NSObject
@property (nonatomic, readonly) NSString * attribute;
@property (nonatomic, readonly) id _Nullable value;
@property (nonatomic, readonly) NSUInteger count;
@end

@interface NSMetadataQueryResultGroup : NSObject
@property (nonatomic, readonly) NSString * attribute;
@property (nonatomic, readonly) id value;
@property (nonatomic, readonly) NSArray<NSMetadataQueryResultGroup *> * _Nullable subgroups;
@property (nonatomic, readonly) NSUInteger resultCount;
- (id)resultAtIndex:(NSUInteger)idx;
@property (nonatomic, readonly) NSArray * results;
@end

@interface NSMethodSignature : NSObject
+ (NSMethodSignature * _Nullable)signatureWithObjCTypes:(char const *)types;
@property (nonatomic, readonly) NSUInteger numberOfArguments;
- (char const *)getArgumentTypeAtIndex:(NSUInteger)idx;
@property (nonatomic, readonly) NSUInteger frameLength;
@property (nonatomic, readonly) BOOL isOneway;
@property (nonatomic, readonly) char const * methodReturnType;
@property (nonatomic, readonly) NSUInteger methodReturnLength;
@end

@interface NSMorphology : NSObject <NSCoding, NSCopying, NSSecureCoding>
@property (nonatomic) NSGrammaticalGender grammaticalGender;
@property (nonatomic) NSGrammaticalPartOfSpeech partOfSpeech;
@property (nonatomic) NSGrammaticalNumber number;
@property (nonatomic) NSGrammaticalCase grammaticalCase;
@property (nonatomic) NSGrammaticalDetermination determination;
@property (nonatomic) NSGrammaticalPerson grammaticalPerson;
@property (nonatomic) NSGrammaticalPronounType pronounType;
@property (nonatomic) NSGrammaticalDefiniteness definiteness;
- (NSMorphologyCustomPronoun * _Nullable)customPronounForLanguage:(NSString *)language;
- (BOOL)setCustomPronoun:(NSMorphologyCustomPronoun * _Nullable)features forLanguage:(NSString * _Nonnull)language error:(NSError * _Nullable * _Nullable)error;
@property (nonatomic, readonly) BOOL isUnspecified;
@property (nonatomic, class, readonly) NSMorphology * userMorphology;
@end

@interface NSMorphologyPronoun : NSObject <NSCoding, NSCopying, NSSecureCoding>
- (instancetype)init;
- (instancetype)initWithPronoun:(NSString *)pronoun morphology:(NSMorphology *)morphology dependentMorphology:(NSMorphology * _Nullable)dependentMorphology;
@property (nonatomic, readonly) NSString * pronoun;
@property (nonatomic, readonly) NSMorphology * morphology;
@property (nonatomic, readonly) NSMorphology * _Nullable dependentMorphology;
@end

@interface NSMorphologyCustomPronoun : NSObject <NSCoding, NSCopying, NSSecureCoding>
+ (BOOL)isSupportedForLanguage:(NSString *)language;
+ (NSArray<NSString *> *)requiredKeysForLanguage:(NSString *)language;
@property (nonatomic) NSString * _Nullable subjectForm;
@property (nonatomic) NSString * _Nullable objectForm;
@property (nonatomic) NSString * _Nullable possessiveForm;
@property (nonatomic) NSString * _Nullable possessiveAdjectiveForm;
@property (nonatomic) NSString * _Nullable reflexiveForm;
@end

@interface NSNetService : NSObject
- (instancetype)initWithDomain:(NSString *)domain type:(NSString *)type name:(NSString *)name port:(int)port;
- (instancetype)initWithDomain:(NSString *)domain type:(NSString *)type name:(NSString *)name;
- (void)scheduleInRunLoop:(NSRunLoop *)aRunLoop forMode:(NSRunLoopMode)mode;
- (void)removeFromRunLoop:(NSRunLoop *)aRunLoop forMode:(NSRunLoopMode)mode;
@property (nonatomic) id<NSNetServiceDelegate> _Nullable delegate;
@property (nonatomic) BOOL includesPeerToPeer;
@property (nonatomic, readonly) NSString * name;
@property (nonatomic, readonly) NSString * type;
@property (nonatomic, readonly) NSString * domain;
@property (nonatomic, readonly) NSString * _Nullable hostName;
@property (nonatomic, readonly) NSArray<NSData *> * _Nullable addresses;
@property (nonatomic, readonly) NSInteger port;
- (void)publish;
- (void)publishWithOptions:(NSNetServiceOptions)options;
- (void)resolve;
- (void)stop;
+ (NSDictionary<NSString *, NSData *> *)dictionaryFromTXTRecordData:(NSData *)txtData;
+ (NSData *)dataFromTXTRecordDictionary:(NSDictionary<NSString *, NSData *> *)txtDictionary;
- (void)resolveWithTimeout:(NSTimeInterval)timeout;
- (BOOL)getInputStream:(NSInputStream * _Nullable * _Nullable)inputStream outputStream:(NSOutputStream * _Nullable * _Nullable)outputStream;
- (BOOL)setTXTRecordData:(NSData * _Nullable)recordData;
@property (nonatomic, readonly) NSData * _Nullable TXTRecordData;
- (void)startMonitoring;
- (void)stopMonitoring;
@end

@interface NSNetServiceBrowser : NSObject
- (instancetype)init;
@property (nonatomic) id<NSNetServiceBrowserDelegate> _Nullable delegate;
@property (nonatomic) BOOL includesPeerToPeer;
- (void)scheduleInRunLoop:(NSRunLoop *)aRunLoop forMode:(NSRunLoopMode)mode;
- (void)removeFromRunLoop:(NSRunLoop *)aRunLoop forMode:(NSRunLoopMode)mode;
- (void)searchForBrowsableDomains;
- (void)searchForRegistrationDomains;
- (void)searchForServicesOfType:(NSString *)type inDomain:(NSString *)domainString;
- (void)stop;
@end

@interface NSNotification : NSObject <NSCoding, NSCopying>
@property (nonatomic, readonly) NSNotificationName name;
@property (nonatomic, readonly) id _Nullable object;
@property (nonatomic, readonly) NSDictionary * _Nullable userInfo;
- (instancetype)initWithName:(NSNotificationName)name object:(id _Nullable)object userInfo:(NSDictionary * _Nullable)userInfo;
- (instancetype _Nullable)initWithCoder:(NSCoder *)coder;
+ (instancetype)notificationWithName:(NSNotificationName)aName object:(id _Nullable)anObject;
+ (instancetype)notificationWithName:(NSNotificationName)aName object:(id _Nullable)anObject userInfo:(NSDictionary * _Nullable)aUserInfo;
@end

SWIFT_NAME(NotificationQueue) @interface NSNotificationQueue : NSObject
@property (nonatomic, class, readonly) NSNotificationQueue * defaultQueue;
- (instancetype)initWithNotificationCenter:(NSNotificationCenter *)notificationCenter;
- (void)enqueueNotification:(NSNotification *)notification postingStyle:(NSPostingStyle)postingStyle;
- (void)enqueueNotification:(NSNotification *)notification postingStyle:(NSPostingStyle)postingStyle coalesceMask:(NSNotificationCoalescing)coalesceMask forModes:(NSArray<NSRunLoopMode> * _Nullable)modes;
- (void)dequeueNotificationsMatching:(NSNotification *)notification coalesceMask:(NSUInteger)coalesceMask;
@end

@interface NSNull : NSObject <NSCoding, NSCopying, NSSecureCoding>
@property (nonatomic, class, readonly) NSNull * null;
@end

SWIFT_NAME(NumberFormatter) @interface NSNumberFormatter : NSFormatter
@property (nonatomic) NSFormattingContext formattingContext;
- (BOOL)getObjectValue:(id _Nullable * _Nullable)obj forString:(NSString * _Nonnull)string range:(NSRange * _Nullable)rangep error:(NSError * _Nullable * _Nullable)error;
- (NSString * _Nullable)stringFromNumber:(NSNumber *)number;
- (NSNumber * _Nullable)numberFromString:(NSString *)string;
+ (NSString *)localizedStringFromNumber:(NSNumber *)num numberStyle:(NSNumberFormatterStyle)nstyle;
@property (nonatomic, class) NSNumberFormatterBehavior defaultFormatterBehavior;
@property (nonatomic) NSInteger minimumGroupingDigits;
@property (nonatomic) NSNumberFormatterStyle numberStyle;
@property (nonatomic) NSLocale * _Null_unspecified locale;
@property (nonatomic) BOOL generatesDecimalNumbers;
@property (nonatomic) NSNumberFormatterBehavior formatterBehavior;
@property (nonatomic) NSString * negativeFormat;
@property (nonatomic) NSDictionary<NSString *, id> * _Nullable textAttributesForNegativeValues;
@property (nonatomic) NSString * positiveFormat;
@property (nonatomic) NSDictionary<NSString *, id> * _Nullable textAttributesForPositiveValues;
@property (nonatomic) BOOL allowsFloats;
@property (nonatomic) NSString * _Null_unspecified decimalSeparator;
@property (nonatomic) BOOL alwaysShowsDecimalSeparator;
@property (nonatomic) NSString * _Null_unspecified currencyDecimalSeparator;
@property (nonatomic) BOOL usesGroupingSeparator;
@property (nonatomic) NSString * _Null_unspecified groupingSeparator;
@property (nonatomic) NSString * _Null_unspecified zeroSymbol;
@property (nonatomic) NSDictionary<NSString *, id> * _Nullable textAttributesForZero;
@property (nonatomic) NSString * _Null_unspecified nilSymbol;
@property (nonatomic) NSDictionary<NSString *, id> * _Nullable textAttributesForNil;
@property (nonatomic) NSString * _Null_unspecified notANumberSymbol;
@property (nonatomic) NSDictionary<NSString *, id> * _Nullable textAttributesForNotANumber;
@property (nonatomic) NSString * _Null_unspecified positiveInfinitySymbol;
@property (nonatomic) NSDictionary<NSString *, id> * _Nullable textAttributesForPositiveInfinity;
@property (nonatomic) NSString * _Null_unspecified negativeInfinitySymbol;
@property (nonatomic) NSDictionary<NSString *, id> * _Nullable textAttributesForNegativeInfinity;
@property (nonatomic) NSString * positivePrefix;
@property (nonatomic) NSString * positiveSuffix;
@property (nonatomic) NSString * negativePrefix;
@property (nonatomic) NSString * negativeSuffix;
@property (nonatomic) NSString * _Null_unspecified currencyCode;
@property (nonatomic) NSString * _Null_unspecified currencySymbol;
@property (nonatomic) NSString * _Null_unspecified internationalCurrencySymbol;
@property (nonatomic) NSString * _Null_unspecified percentSymbol;
@property (nonatomic) NSString * _Null_unspecified perMillSymbol;
@property (nonatomic) NSString * minusSign;
@property (nonatomic) NSString * plusSign;
@property (nonatomic) NSString * _Null_unspecified exponentSymbol;
@property (nonatomic) NSUInteger groupingSize;
@property (nonatomic) NSUInteger secondaryGroupingSize;
@property (nonatomic) NSNumber * _Nullable multiplier;
@property (nonatomic) NSUInteger formatWidth;
@property (nonatomic) NSString * paddingCharacter;
@property (nonatomic) NSNumberFormatterPadPosition paddingPosition;
@property (nonatomic) NSNumberFormatterRoundingMode roundingMode;
@property (nonatomic) NSNumber * roundingIncrement;
@property (nonatomic) NSUInteger minimumIntegerDigits;
@property (nonatomic) NSUInteger maximumIntegerDigits;
@property (nonatomic) NSUInteger minimumFractionDigits;
@property (nonatomic) NSUInteger maximumFractionDigits;
@property (nonatomic) NSNumber * _Nullable minimum;
@property (nonatomic) NSNumber * _Nullable maximum;
@property (nonatomic) NSString * _Null_unspecified currencyGroupingSeparator;
@property (nonatomic, getter=isLenient) BOOL lenient;
@property (nonatomic) BOOL usesSignificantDigits;
@property (nonatomic) NSUInteger minimumSignificantDigits;
@property (nonatomic) NSUInteger maximumSignificantDigits;
@property (nonatomic, getter=isPartialStringValidationEnabled) BOOL partialStringValidationEnabled;
@property (nonatomic) BOOL hasThousandSeparators;
@property (nonatomic) NSString * _Null_unspecified thousandSeparator;
@property (nonatomic) BOOL localizesFormat;
@property (nonatomic) NSString * format;
@property (nonatomic) NSAttributedString * attributedStringForZero;
@property (nonatomic) NSAttributedString * attributedStringForNil;
@property (nonatomic) NSAttributedString * attributedStringForNotANumber;
@property (nonatomic) NSDecimalNumberHandler * roundingBehavior;
@end

SWIFT_NAME(Operation) @interface NSOperation : NSObject
- (void)start;
- (void)main;
@property (nonatomic, readonly) BOOL isCancelled;
- (void)cancel;
@property (nonatomic, readonly) BOOL isExecuting;
@property (nonatomic, readonly) BOOL isFinished;
@property (nonatomic, readonly) BOOL isConcurrent;
@property (nonatomic, readonly) BOOL isAsynchronous;
@property (nonatomic, readonly) BOOL isReady;
- (void)addDependency:(NSOperation *)op;
- (void)removeDependency:(NSOperation *)op;
@property (nonatomic, readonly) NSArray<NSOperation *> * dependencies;
@property (nonatomic) NSOperationQueuePriority queuePriority;
@property (nonatomic) void (^ _Nullable completionBlock)(void);
- (void)waitUntilFinished;
@property (nonatomic) double threadPriority;
@property (nonatomic) NSQualityOfService qualityOfService;
@property (nonatomic) NSString * _Nullable name;
@end

SWIFT_NAME(BlockOperation) @interface NSBlockOperation : NSOperation
+ (instancetype _Nonnull)blockOperationWithBlock:(void (^ _Nonnull )(void))block;
- (void)addExecutionBlock:(void (^ _Nonnull )(void))block;
@end

@interface NSInvocationOperation : NSOperation
- (instancetype _Nullable)initWithTarget:(id)target selector:(SEL)sel object:(id _Nullable)arg;
- (instancetype)initWithInvocation:(NSInvocation *)inv;
@property (nonatomic, readonly) NSInvocation * invocation;
@property (nonatomic, readonly) id _Nullable result;
@end

SWIFT_NAME(OperationQueue) @interface NSOperationQueue : NSObject <NSProgressReporting>
@property (nonatomic, readonly) NSProgress * progress;
- (void)addOperation:(NSOperation *)op;
- (void)addOperations:(NSArray<NSOperation *> *)ops waitUntilFinished:(BOOL)wait;
- (void)addOperationWithBlock:(void (^ _Nonnull )(void))block;
- (void)addBarrierBlock:(void (^ _Nonnull )(void))barrier;
@property (nonatomic) NSInteger maxConcurrentOperationCount;
@property (nonatomic, getter=isSuspended) BOOL suspended;
@property (nonatomic) NSString * _Nullable name;
@property (nonatomic) NSQualityOfService qualityOfService;
- (void)cancelAllOperations;
- (void)waitUntilAllOperationsAreFinished;
@property (nonatomic, class, readonly) NSOperationQueue * _Nullable currentQueue SWIFT_NAME(current);
@property (nonatomic, class, readonly) NSOperationQueue * mainQueue SWIFT_NAME(main);
@property (nonatomic, readonly) NSArray<NSOperation *> * operations;
@property (nonatomic, readonly) NSUInteger operationCount;
@end

@interface NSOrderedCollectionChange<ObjectType> : NSObject
+ (NSOrderedCollectionChange<ObjectType> * _Nonnull)changeWithObject:(ObjectType _Nullable)anObject type:(NSCollectionChangeType)type index:(NSUInteger)index;
+ (NSOrderedCollectionChange<ObjectType> * _Nonnull)changeWithObject:(ObjectType _Nullable)anObject type:(NSCollectionChangeType)type index:(NSUInteger)index associatedIndex:(NSUInteger)associatedIndex;
@property (nonatomic, readonly) ObjectType _Nullable object;
@property (nonatomic, readonly) NSCollectionChangeType changeType;
@property (nonatomic, readonly) NSUInteger index;
@property (nonatomic, readonly) NSUInteger associatedIndex;
- (instancetype)init;
- (instancetype _Nonnull)initWithObject:(ObjectType _Nullable)anObject type:(NSCollectionChangeType)type index:(NSUInteger)index;
- (instancetype _Nonnull)initWithObject:(ObjectType _Nullable)anObject type:(NSCollectionChangeType)type index:(NSUInteger)index associatedIndex:(NSUInteger)associatedIndex;
@end

@interface NSOrderedCollectionDifference<ObjectType> : NSObject <NSFastEnumeration>
- (instancetype)initWithChanges:(NSArray<NSOrderedCollectionChange<ObjectType> *> *)changes;
- (instancetype)initWithInsertIndexes:(NSIndexSet *)inserts insertedObjects:(NSArray<ObjectType> * _Nullable)insertedObjects removeIndexes:(NSIndexSet *)removes removedObjects:(NSArray<ObjectType> * _Nullable)removedObjects additionalChanges:(NSArray<NSOrderedCollectionChange<ObjectType> *> *)changes;
- (instancetype)initWithInsertIndexes:(NSIndexSet *)inserts insertedObjects:(NSArray<ObjectType> * _Nullable)insertedObjects removeIndexes:(NSIndexSet *)removes removedObjects:(NSArray<ObjectType> * _Nullable)removedObjects;
@property (nonatomic, readonly) NSArray<NSOrderedCollectionChange<ObjectType> *> * insertions;
@property (nonatomic, readonly) NSArray<NSOrderedCollectionChange<ObjectType> *> * removals;
@property (nonatomic, readonly) BOOL hasChanges;
- (NSOrderedCollectionDifference<id> * _Nonnull)differenceByTransformingChangesWithBlock:(NS_NOESCAPE NSOrderedCollectionChange<id> * _Nonnull (^ _Nonnull )(NSOrderedCollectionChange<ObjectType> * _Nonnull))block;
- (instancetype)inverseDifference;
@end

@interface NSOrderedSet<ObjectType> : NSObject <NSCoding, NSCopying, NSFastEnumeration, NSMutableCopying, NSSecureCoding>
- (id)valueForKey:(NSString *)key;
- (void)setValue:(id _Nullable)value forKey:(NSString *)key;
- (void)addObserver:(NSObject *)observer forKeyPath:(NSString *)keyPath options:(NSKeyValueObservingOptions)options context:(void * _Nullable)context;
- (void)removeObserver:(NSObject *)observer forKeyPath:(NSString *)keyPath context:(void * _Nullable)context;
- (void)removeObserver:(NSObject *)observer forKeyPath:(NSString *)keyPath;
@property (nonatomic, readonly) NSUInteger count;
- (ObjectType _Nonnull)objectAtIndex:(NSUInteger)idx;
- (NSUInteger)indexOfObject:(ObjectType _Nonnull)object;
- (instancetype)init;
- (instancetype _Nonnull)initWithObjects:(ObjectType _Nonnull * _Nullable)objects count:(NSUInteger)cnt;
- (instancetype _Nullable)initWithCoder:(NSCoder *)coder;
- (void)getObjects:(ObjectType _Nonnull * _Nullable)objects range:(NSRange)range;
- (NSArray<ObjectType> *)objectsAtIndexes:(NSIndexSet *)indexes;
@property (nonatomic, readonly) ObjectType _Nullable firstObject;
@property (nonatomic, readonly) ObjectType _Nullable lastObject;
- (BOOL)isEqualToOrderedSet:(NSOrderedSet<ObjectType> *)other;
- (BOOL)containsObject:(ObjectType _Nonnull)object;
- (BOOL)intersectsOrderedSet:(NSOrderedSet<ObjectType> *)other;
- (BOOL)intersectsSet:(NSSet<ObjectType> *)set;
- (BOOL)isSubsetOfOrderedSet:(NSOrderedSet<ObjectType> *)other;
- (BOOL)isSubsetOfSet:(NSSet<ObjectType> *)set;
- (ObjectType _Nonnull)objectAtIndexedSubscript:(NSUInteger)idx;
- (NSEnumerator<ObjectType> *)objectEnumerator;
- (NSEnumerator<ObjectType> *)reverseObjectEnumerator;
@property (nonatomic, readonly) NSOrderedSet<ObjectType> * reversedOrderedSet;
@property (nonatomic, readonly) NSArray<ObjectType> * array;
@property (nonatomic, readonly) NSSet<ObjectType> * set;
- (void)enumerateObjectsUsingBlock:(NS_NOESCAPE void (^ _Nonnull )(ObjectType _Nonnull, NSUInteger, BOOL * _Nonnull))block;
- (void)enumerateObjectsWithOptions:(NSEnumerationOptions)opts usingBlock:(NS_NOESCAPE void (^ _Nonnull )(ObjectType _Nonnull, NSUInteger, BOOL * _Nonnull))block;
- (void)enumerateObjectsAtIndexes:(NSIndexSet * _Nonnull)s options:(NSEnumerationOptions)opts usingBlock:(NS_NOESCAPE void (^ _Nonnull )(ObjectType _Nonnull, NSUInteger, BOOL * _Nonnull))block;
- (NSUInteger)indexOfObjectPassingTest:(NS_NOESCAPE BOOL (^ _Nonnull )(ObjectType _Nonnull, NSUInteger, BOOL * _Nonnull))predicate;
- (NSUInteger)indexOfObjectWithOptions:(NSEnumerationOptions)opts passingTest:(NS_NOESCAPE BOOL (^ _Nonnull )(ObjectType _Nonnull, NSUInteger, BOOL * _Nonnull))predicate;
- (NSUInteger)indexOfObjectAtIndexes:(NSIndexSet * _Nonnull)s options:(NSEnumerationOptions)opts passingTest:(NS_NOESCAPE BOOL (^ _Nonnull )(ObjectType _Nonnull, NSUInteger, BOOL * _Nonnull))predicate;
- (NSIndexSet * _Nonnull)indexesOfObjectsPassingTest:(NS_NOESCAPE BOOL (^ _Nonnull )(ObjectType _Nonnull, NSUInteger, BOOL * _Nonnull))predicate;
- (NSIndexSet * _Nonnull)indexesOfObjectsWithOptions:(NSEnumerationOptions)opts passingTest:(NS_NOESCAPE BOOL (^ _Nonnull )(ObjectType _Nonnull, NSUInteger, BOOL * _Nonnull))predicate;
- (NSIndexSet * _Nonnull)indexesOfObjectsAtIndexes:(NSIndexSet * _Nonnull)s options:(NSEnumerationOptions)opts passingTest:(NS_NOESCAPE BOOL (^ _Nonnull )(ObjectType _Nonnull, NSUInteger, BOOL * _Nonnull))predicate;
- (NSUInteger)indexOfObject:(ObjectType _Nonnull)object inSortedRange:(NSRange)range options:(NSBinarySearchingOptions)opts usingComparator:(NSComparator _Null_unspecified)cmp;
- (NSArray<ObjectType> *)sortedArrayUsingComparator:(NSComparator _Null_unspecified)cmptr;
- (NSArray<ObjectType> *)sortedArrayWithOptions:(NSSortOptions)opts usingComparator:(NSComparator _Null_unspecified)cmptr;
@property (nonatomic, readonly) NSString * description;
- (NSString *)descriptionWithLocale:(id _Nullable)locale;
- (NSString *)descriptionWithLocale:(id _Nullable)locale indent:(NSUInteger)level;
+ (instancetype)orderedSet;
+ (instancetype _Nonnull)orderedSetWithObject:(ObjectType _Nonnull)object;
+ (instancetype _Nonnull)orderedSetWithObjects:(ObjectType _Nonnull * _Nonnull)objects count:(NSUInteger)cnt;
+ (instancetype)orderedSetWithOrderedSet:(NSOrderedSet<ObjectType> *)set;
+ (instancetype)orderedSetWithOrderedSet:(NSOrderedSet<ObjectType> *)set range:(NSRange)range copyItems:(BOOL)flag;
+ (instancetype)orderedSetWithArray:(NSArray<ObjectType> *)array;
+ (instancetype)orderedSetWithArray:(NSArray<ObjectType> *)array range:(NSRange)range copyItems:(BOOL)flag;
+ (instancetype)orderedSetWithSet:(NSSet<ObjectType> *)set;
+ (instancetype)orderedSetWithSet:(NSSet<ObjectType> *)set copyItems:(BOOL)flag;
- (instancetype _Nonnull)initWithObject:(ObjectType _Nonnull)object;
- (instancetype)initWithOrderedSet:(NSOrderedSet<ObjectType> *)set;
- (instancetype)initWithOrderedSet:(NSOrderedSet<ObjectType> *)set copyItems:(BOOL)flag;
- (instancetype)initWithOrderedSet:(NSOrderedSet<ObjectType> *)set range:(NSRange)range copyItems:(BOOL)flag;
- (instancetype)initWithArray:(NSArray<ObjectType> *)array;
- (instancetype)initWithArray:(NSArray<ObjectType> *)set copyItems:(BOOL)flag;
- (instancetype)initWithArray:(NSArray<ObjectType> *)set range:(NSRange)range copyItems:(BOOL)flag;
- (instancetype)initWithSet:(NSSet<ObjectType> *)set;
- (instancetype)initWithSet:(NSSet<ObjectType> *)set copyItems:(BOOL)flag;
- (NSOrderedCollectionDifference<ObjectType> * _Nonnull)differenceFromOrderedSet:(NSOrderedSet<ObjectType> * _Nonnull)other withOptions:(NSOrderedCollectionDifferenceCalculationOptions)options usingEquivalenceTest:(NS_NOESCAPE BOOL (^ _Nonnull )(ObjectType _Nonnull, ObjectType _Nonnull))block;
- (NSOrderedCollectionDifference<ObjectType> *)differenceFromOrderedSet:(NSOrderedSet<ObjectType> *)other withOptions:(NSOrderedCollectionDifferenceCalculationOptions)options;
- (NSOrderedCollectionDifference<ObjectType> *)differenceFromOrderedSet:(NSOrderedSet<ObjectType> *)other;
- (NSOrderedSet<ObjectType> * _Nullable)orderedSetByApplyingDifference:(NSOrderedCollectionDifference<ObjectType> *)difference;
- (NSOrderedSet<ObjectType> *)filteredOrderedSetUsingPredicate:(NSPredicate *)p;
- (NSArray<ObjectType> *)sortedArrayUsingDescriptors:(NSArray<NSSortDescriptor *> *)sortDescriptors;
@end

@interface NSMutableOrderedSet<ObjectType> : NSOrderedSet<ObjectType>
- (void)insertObject:(ObjectType _Nonnull)object atIndex:(NSUInteger)idx;
- (void)removeObjectAtIndex:(NSUInteger)idx;
- (void)replaceObjectAtIndex:(NSUInteger)idx withObject:(ObjectType _Nonnull)object;
- (instancetype _Nullable)initWithCoder:(NSCoder *)coder;
- (instancetype)init;
- (instancetype)initWithCapacity:(NSUInteger)numItems;
- (void)addObject:(ObjectType _Nonnull)object;
- (void)addObjects:(ObjectType _Nonnull * _Nullable)objects count:(NSUInteger)count;
- (void)addObjectsFromArray:(NSArray<ObjectType> *)array;
- (void)exchangeObjectAtIndex:(NSUInteger)idx1 withObjectAtIndex:(NSUInteger)idx2;
- (void)moveObjectsAtIndexes:(NSIndexSet *)indexes toIndex:(NSUInteger)idx;
- (void)insertObjects:(NSArray<ObjectType> *)objects atIndexes:(NSIndexSet *)indexes;
- (void)setObject:(ObjectType _Nonnull)obj atIndex:(NSUInteger)idx;
- (void)setObject:(ObjectType _Nonnull)obj atIndexedSubscript:(NSUInteger)idx;
- (void)replaceObjectsInRange:(NSRange)range withObjects:(ObjectType _Nonnull * _Nullable)objects count:(NSUInteger)count;
- (void)replaceObjectsAtIndexes:(NSIndexSet *)indexes withObjects:(NSArray<ObjectType> *)objects;
- (void)removeObjectsInRange:(NSRange)range;
- (void)removeObjectsAtIndexes:(NSIndexSet *)indexes;
- (void)removeAllObjects;
- (void)removeObject:(ObjectType _Nonnull)object;
- (void)removeObjectsInArray:(NSArray<ObjectType> *)array;
- (void)intersectOrderedSet:(NSOrderedSet<ObjectType> *)other;
- (void)minusOrderedSet:(NSOrderedSet<ObjectType> *)other;
- (void)unionOrderedSet:(NSOrderedSet<ObjectType> *)other;
- (void)intersectSet:(NSSet<ObjectType> *)other;
- (void)minusSet:(NSSet<ObjectType> *)other;
- (void)unionSet:(NSSet<ObjectType> *)other;
- (void)sortUsingComparator:(NSComparator _Null_unspecified)cmptr;
- (void)sortWithOptions:(NSSortOptions)opts usingComparator:(NSComparator _Null_unspecified)cmptr;
- (void)sortRange:(NSRange)range options:(NSSortOptions)opts usingComparator:(NSComparator _Null_unspecified)cmptr;
+ (instancetype)orderedSetWithCapacity:(NSUInteger)numItems;
- (void)applyDifference:(NSOrderedCollectionDifference<ObjectType> *)difference;
- (void)filterUsingPredicate:(NSPredicate *)p;
- (void)sortUsingDescriptors:(NSArray<NSSortDescriptor *> *)sortDescriptors;
@end

@interface NSOrthography : NSObject <NSCoding, NSCopying, NSSecureCoding>
@property (nonatomic, readonly) NSString * dominantScript;
@property (nonatomic, readonly) NSDictionary<NSString *, NSArray<NSString *> *> * languageMap;
- (instancetype)initWithDominantScript:(NSString *)script languageMap:(NSDictionary<NSString *, NSArray<NSString *> *> *)map;
- (instancetype _Nullable)initWithCoder:(NSCoder *)coder;
- (NSArray<NSString *> * _Nullable)languagesForScript:(NSString *)script;
- (NSString * _Nullable)dominantLanguageForScript:(NSString *)script;
@property (nonatomic, readonly) NSString * dominantLanguage;
@property (nonatomic, readonly) NSArray<NSString *> * allScripts;
@property (nonatomic, readonly) NSArray<NSString *> * allLanguages;
+ (instancetype)defaultOrthographyForLanguage:(NSString *)language;
+ (instancetype)orthographyWithDominantScript:(NSString *)script languageMap:(NSDictionary<NSString *, NSArray<NSString *> *> *)map;
@end

@interface NSPersonNameComponents : NSObject <NSCoding, NSCopying, NSSecureCoding>
@property (nonatomic) NSString * _Nullable namePrefix;
@property (nonatomic) NSString * _Nullable givenName;
@property (nonatomic) NSString * _Nullable middleName;
@property (nonatomic) NSString * _Nullable familyName;
@property (nonatomic) NSString * _Nullable nameSuffix;
@property (nonatomic) NSString * _Nullable nickname;
@property (nonatomic) NSPersonNameComponents * _Nullable phoneticRepresentation;
@end

SWIFT_NAME(PersonNameComponentsFormatter) @interface NSPersonNameComponentsFormatter : NSFormatter
@property (nonatomic) NSPersonNameComponentsFormatterStyle style;
@property (nonatomic, getter=isPhonetic) BOOL phonetic;
@property (nonatomic) NSLocale * _Null_unspecified locale;
+ (NSString *)localizedStringFromPersonNameComponents:(NSPersonNameComponents *)components style:(NSPersonNameComponentsFormatterStyle)nameFormatStyle options:(NSPersonNameComponentsFormatterOptions)nameOptions;
- (NSString *)stringFromPersonNameComponents:(NSPersonNameComponents *)components;
- (NSAttributedString *)annotatedStringFromPersonNameComponents:(NSPersonNameComponents *)components;
- (NSPersonNameComponents * _Nullable)personNameComponentsFromString:(NSString *)string;
- (BOOL)getObjectValue:(id _Nullable * _Nullable)obj forString:(NSString * _Nonnull)string errorDescription:(NSString * _Nullable * _Nullable)error;
@end

@interface NSPointerArray : NSObject <NSCoding, NSCopying, NSFastEnumeration, NSSecureCoding>
- (instancetype)initWithOptions:(NSPointerFunctionsOptions)options;
- (instancetype)initWithPointerFunctions:(NSPointerFunctions *)functions;
+ (NSPointerArray *)pointerArrayWithOptions:(NSPointerFunctionsOptions)options;
+ (NSPointerArray *)pointerArrayWithPointerFunctions:(NSPointerFunctions *)functions;
@property (nonatomic, readonly) NSPointerFunctions * pointerFunctions;
- (void * _Nullable)pointerAtIndex:(NSUInteger)index;
- (void)addPointer:(void * _Nullable)pointer;
- (void)removePointerAtIndex:(NSUInteger)index;
- (void)insertPointer:(void * _Nullable)item atIndex:(NSUInteger)index;
- (void)replacePointerAtIndex:(NSUInteger)index withPointer:(void * _Nullable)item;
- (void)compact;
@property (nonatomic) NSUInteger count;
@property (nonatomic, class, readonly) id pointerArrayWithStrongObjects;
@property (nonatomic, class, readonly) id pointerArrayWithWeakObjects;
@property (nonatomic, class, readonly) NSPointerArray * strongObjectsPointerArray;
@property (nonatomic, class, readonly) NSPointerArray * weakObjectsPointerArray;
@property (nonatomic, readonly) NSArray * allObjects;
@end

@interface NSPointerFunctions : NSObject <NSCopying>
- (instancetype)initWithOptions:(NSPointerFunctionsOptions)options;
+ (NSPointerFunctions *)pointerFunctionsWithOptions:(NSPointerFunctionsOptions)options;
@property (nonatomic) NSUInteger (* _Nullable hashFunction)(void * _Nonnull, NSUInteger (* _Nullable )(void * _Nonnull));
@property (nonatomic) BOOL (* _Nullable isEqualFunction)(void * _Nonnull, void * _Nonnull, NSUInteger (* _Nullable )(void * _Nonnull));
@property (nonatomic) NSUInteger (* _Nullable sizeFunction)(void * _Nonnull);
@property (nonatomic) NSString * _Nullable (* _Nullable descriptionFunction)(void * _Nonnull);
@property (nonatomic) void (* _Nullable relinquishFunction)(void * _Nonnull, NSUInteger (* _Nullable )(void * _Nonnull));
@property (nonatomic) void * _Nonnull (* _Nullable acquireFunction)(void * _Nonnull, NSUInteger (* _Nullable )(void * _Nonnull), BOOL);
@property (nonatomic) BOOL usesStrongWriteBarrier;
@property (nonatomic) BOOL usesWeakReadAndWriteBarriers;
@end

SWIFT_NAME(Port) @interface NSPort : NSObject <NSCoding, NSCopying>
@property (nonatomic, class, readonly) NSPort * port;
- (void)invalidate;
@property (nonatomic, readonly) BOOL isValid;
@property (nonatomic) id<NSPortDelegate> _Nullable delegate;
- (void)scheduleInRunLoop:(NSRunLoop *)runLoop forMode:(NSRunLoopMode)mode;
- (void)removeFromRunLoop:(NSRunLoop *)runLoop forMode:(NSRunLoopMode)mode;
@property (nonatomic, readonly) NSUInteger reservedSpaceLength;
- (BOOL)sendBeforeDate:(NSDate *)limitDate components:(NSMutableArray * _Nullable)components from:(NSPort * _Nullable)receivePort reserved:(NSUInteger)headerSpaceReserved;
- (BOOL)sendBeforeDate:(NSDate *)limitDate msgid:(NSUInteger)msgId components:(NSMutableArray * _Nullable)components from:(NSPort * _Nullable)receivePort reserved:(NSUInteger)headerSpaceReserved;
- (void)addConnection:(NSConnection *)conn toRunLoop:(NSRunLoop *)runLoop forMode:(NSRunLoopMode)mode;
- (void)removeConnection:(NSConnection *)conn fromRunLoop:(NSRunLoop *)runLoop forMode:(NSRunLoopMode)mode;
@end

@interface NSMachPort : NSPort
+ (NSPort *)portWithMachPort:(uint32_t)machPort;
- (instancetype)initWithMachPort:(uint32_t)machPort;
@property (nonatomic) id<NSMachPortDelegate> _Nullable delegate;
+ (NSPort *)portWithMachPort:(uint32_t)machPort options:(NSMachPortOptions)f;
- (instancetype)initWithMachPort:(uint32_t)machPort options:(NSMachPortOptions)f;
@property (nonatomic, readonly) uint32_t machPort;
- (void)scheduleInRunLoop:(NSRunLoop *)runLoop forMode:(NSRunLoopMode)mode;
- (void)removeFromRunLoop:(NSRunLoop *)runLoop forMode:(NSRunLoopMode)mode;
@end

@interface NSMessagePort : NSPort
@end

@interface NSSocketPort : NSPort
- (instancetype)init;
- (instancetype _Nullable)initWithTCPPort:(unsigned short)port;
- (instancetype _Nullable)initWithProtocolFamily:(int)family socketType:(int)type protocol:(int)protocol address:(NSData *)address;
- (instancetype _Nullable)initWithProtocolFamily:(int)family socketType:(int)type protocol:(int)protocol socket:(NSSocketNativeHandle)sock;
- (instancetype _Nullable)initRemoteWithTCPPort:(unsigned short)port host:(NSString * _Nullable)hostName;
- (instancetype)initRemoteWithProtocolFamily:(int)family socketType:(int)type protocol:(int)protocol address:(NSData *)address;
@property (nonatomic, readonly) int protocolFamily;
@property (nonatomic, readonly) int socketType;
@property (nonatomic, readonly) int protocol;
@property (nonatomic, readonly) NSData * address;
@property (nonatomic, readonly) NSSocketNativeHandle socket;
@end

@interface NSPortCoder : NSCoder
@property (nonatomic, readonly) BOOL isBycopy;
@property (nonatomic, readonly) BOOL isByref;
- (void)encodePortObject:(NSPort *)aport;
@property (nonatomic, readonly) NSPort * _Nullable decodePortObject;
@property (nonatomic, readonly) NSConnection * _Nullable connection;
+ (id)portCoderWithReceivePort:(NSPort * _Nullable)rcvPort sendPort:(NSPort * _Nullable)sndPort components:(NSArray * _Nullable)comps;
- (instancetype)initWithReceivePort:(NSPort * _Nullable)rcvPort sendPort:(NSPort * _Nullable)sndPort components:(NSArray * _Nullable)comps;
- (void)dispatch;
@end

@interface NSPortMessage : NSObject
- (instancetype)initWithSendPort:(NSPort * _Nullable)sendPort receivePort:(NSPort * _Nullable)replyPort components:(NSArray * _Nullable)components;
@property (nonatomic, readonly) NSArray * _Nullable components;
@property (nonatomic, readonly) NSPort * _Nullable receivePort;
@property (nonatomic, readonly) NSPort * _Nullable sendPort;
- (BOOL)sendBeforeDate:(NSDate *)date;
@property (nonatomic) uint32_t msgid;
@end

@interface NSPortNameServer : NSObject
@property (nonatomic, class, readonly) NSPortNameServer * systemDefaultPortNameServer;
- (NSPort * _Nullable)portForName:(NSString *)name;
- (NSPort * _Nullable)portForName:(NSString *)name host:(NSString * _Nullable)host;
- (BOOL)registerPort:(NSPort *)port name:(NSString *)name;
- (BOOL)removePortForName:(NSString *)name;
@end

@interface NSMachBootstrapServer : NSPortNameServer
@property (nonatomic, class, readonly) id sharedInstance;
- (NSPort * _Nullable)portForName:(NSString *)name;
- (NSPort * _Nullable)portForName:(NSString *)name host:(NSString * _Nullable)host;
- (BOOL)registerPort:(NSPort *)port name:(NSString *)name;
- (NSPort * _Nullable)servicePortWithName:(NSString *)name;
@end

@interface NSMessagePortNameServer : NSPortNameServer
@property (nonatomic, class, readonly) id sharedInstance;
- (NSPort * _Nullable)portForName:(NSString *)name;
- (NSPort * _Nullable)portForName:(NSString *)name host:(NSString * _Nullable)host;
@end

@interface NSSocketPortNameServer : NSPortNameServer
@property (nonatomic, class, readonly) id sharedInstance;
- (NSPort * _Nullable)portForName:(NSString *)name;
- (NSPort * _Nullable)portForName:(NSString *)name host:(NSString * _Nullable)host;
- (BOOL)registerPort:(NSPort *)port name:(NSString *)name;
- (BOOL)removePortForName:(NSString *)name;
- (NSPort * _Nullable)portForName:(NSString *)name host:(NSString * _Nullable)host nameServerPortNumber:(uint16_t)portNumber;
- (BOOL)registerPort:(NSPort *)port name:(NSString *)name nameServerPortNumber:(uint16_t)portNumber;
@property (nonatomic) uint16_t defaultNameServerPortNumber;
@end

SWIFT_NAME(ProcessInfo) @interface NSProcessInfo : NSObject
@property (nonatomic, class, readonly) NSProcessInfo * processInfo SWIFT_NAME(processInfo);
@property (nonatomic, readonly) NSDictionary<NSString *, NSString *> * environment;
@property (nonatomic, readonly) NSArray<NSString *> * arguments;
@property (nonatomic, readonly) NSString * hostName;
@property (nonatomic) NSString * processName;
@property (nonatomic, readonly) int processIdentifier;
@property (nonatomic, readonly) NSString * globallyUniqueString;
@property (nonatomic, readonly) NSUInteger operatingSystem;
@property (nonatomic, readonly) NSString * operatingSystemName;
@property (nonatomic, readonly) NSString * operatingSystemVersionString;
@property (nonatomic, readonly) NSOperatingSystemVersion operatingSystemVersion;
@property (nonatomic, readonly) NSUInteger processorCount;
@property (nonatomic, readonly) NSUInteger activeProcessorCount;
@property (nonatomic, readonly) unsigned long long physicalMemory;
- (BOOL)isOperatingSystemAtLeastVersion:(NSOperatingSystemVersion)version;
@property (nonatomic, readonly) NSTimeInterval systemUptime;
- (void)disableSuddenTermination;
- (void)enableSuddenTermination;
- (void)disableAutomaticTermination:(NSString *)reason;
- (void)enableAutomaticTermination:(NSString *)reason;
@property (nonatomic) BOOL automaticTerminationSupportEnabled;
- (id<NSObject>)beginActivityWithOptions:(NSActivityOptions)options reason:(NSString *)reason;
- (void)endActivity:(id<NSObject>)activity;
- (void)performActivityWithOptions:(NSActivityOptions)options reason:(NSString * _Nonnull)reason usingBlock:(void (^ _Nonnull )(void))block;
- (void)performExpiringActivityWithReason:(NSString * _Nonnull)reason usingBlock:(void (^ _Nonnull )(BOOL))block;
@property (nonatomic, readonly) NSString * userName;
@property (nonatomic, readonly) NSString * fullUserName;
@property (nonatomic, readonly) NSProcessInfoThermalState thermalState;
@property (nonatomic, readonly) BOOL isLowPowerModeEnabled;
@property (nonatomic, readonly) BOOL isMacCatalystApp;
@property (nonatomic, readonly) BOOL isiOSAppOnMac;
@end

SWIFT_NAME(Progress) @interface NSProgress : NSObject
@property (nonatomic, class, readonly) NSProgress * _Nullable currentProgress;
+ (NSProgress *)progressWithTotalUnitCount:(int64_t)unitCount;
+ (NSProgress *)discreteProgressWithTotalUnitCount:(int64_t)unitCount;
+ (NSProgress *)progressWithTotalUnitCount:(int64_t)unitCount parent:(NSProgress *)parent pendingUnitCount:(int64_t)portionOfParentTotalUnitCount;
- (instancetype)initWithParent:(NSProgress * _Nullable)parentProgressOrNil userInfo:(NSDictionary<NSProgressUserInfoKey, id> * _Nullable)userInfoOrNil;
- (void)becomeCurrentWithPendingUnitCount:(int64_t)unitCount;
- (void)performAsCurrentWithPendingUnitCount:(int64_t)unitCount usingBlock:(NS_NOESCAPE void (^ _Nonnull )(void))work;
- (void)resignCurrent;
- (void)addChild:(NSProgress *)child withPendingUnitCount:(int64_t)inUnitCount;
@property (nonatomic) int64_t totalUnitCount;
@property (nonatomic) int64_t completedUnitCount;
@property (nonatomic) NSString * localizedDescription;
@property (nonatomic) NSString * localizedAdditionalDescription;
@property (nonatomic, getter=isCancellable) BOOL cancellable;
@property (nonatomic, getter=isPausable) BOOL pausable;
@property (nonatomic, readonly) BOOL isCancelled;
@property (nonatomic, readonly) BOOL isPaused;
@property (nonatomic) void (^ _Nullable cancellationHandler)(void);
@property (nonatomic) void (^ _Nullable pausingHandler)(void);
@property (nonatomic) void (^ _Nullable resumingHandler)(void);
- (void)setUserInfoObject:(id _Nullable)objectOrNil forKey:(NSProgressUserInfoKey)key;
@property (nonatomic, readonly) BOOL isIndeterminate;
@property (nonatomic, readonly) double fractionCompleted;
@property (nonatomic, readonly) BOOL isFinished;
- (void)cancel;
- (void)pause;
- (void)resume;
@property (nonatomic, readonly) NSDictionary<NSProgressUserInfoKey, id> * userInfo;
@property (nonatomic) NSProgressKind _Nullable kind;
@property (nonatomic) NSNumber * _Nullable estimatedTimeRemaining;
@property (nonatomic) NSNumber * _Nullable throughput;
@property (nonatomic) NSProgressFileOperationKind _Nullable fileOperationKind;
@property (nonatomic) NSURL * _Nullable fileURL;
@property (nonatomic) NSNumber * _Nullable fileTotalCount;
@property (nonatomic) NSNumber * _Nullable fileCompletedCount;
- (void)publish;
- (void)unpublish;
+ (id)addSubscriberForFileURL:(NSURL *)url withPublishingHandler:(NSProgressPublishingHandler _Null_unspecified)publishingHandler;
+ (void)removeSubscriber:(id)subscriber;
@property (nonatomic, readonly) BOOL isOld;
@end

SWIFT_NAME(PropertyListSerialization) @interface NSPropertyListSerialization : NSObject
+ (BOOL)propertyList:(id)plist isValidForFormat:(NSPropertyListFormat)format;
+ (NSData * _Nullable)dataWithPropertyList:(id _Nonnull)plist format:(NSPropertyListFormat)format options:(NSPropertyListWriteOptions)opt error:(NSError * _Nullable * _Nullable)error SWIFT_NAME(data(fromPropertyList:format:options:));
+ (id _Nullable)propertyListWithData:(NSData * _Nonnull)data options:(NSPropertyListReadOptions)opt format:(NSPropertyListFormat * _Nullable)format error:(NSError * _Nullable * _Nullable)error SWIFT_NAME(propertyList(from:options:format:));
+ (id _Nullable)propertyListWithStream:(NSInputStream * _Nonnull)stream options:(NSPropertyListReadOptions)opt format:(NSPropertyListFormat * _Nullable)format error:(NSError * _Nullable * _Nullable)error;
+ (NSData * _Nullable)dataFromPropertyList:(id _Nonnull)plist format:(NSPropertyListFormat)format errorDescription:(NSString * _Nullable * _Nullable)errorString;
+ (id _Nullable)propertyListFromData:(NSData * _Nonnull)data mutabilityOption:(NSPropertyListMutabilityOptions)opt format:(NSPropertyListFormat * _Nullable)format errorDescription:(NSString * _Nullable * _Nullable)errorString;
@end

@interface NSRegularExpression : NSObject <NSCoding, NSCopying, NSSecureCoding>
+ (NSRegularExpression * _Nullable)regularExpressionWithPattern:(NSString * _Nonnull)pattern options:(NSRegularExpressionOptions)options error:(NSError * _Nullable * _Nullable)error;
- (instancetype _Nullable)initWithPattern:(NSString * _Nonnull)pattern options:(NSRegularExpressionOptions)options error:(NSError * _Nullable * _Nullable)error;
@property (nonatomic, readonly) NSString * pattern;
@property (nonatomic, readonly) NSRegularExpressionOptions options;
@property (nonatomic, readonly) NSUInteger numberOfCaptureGroups;
+ (NSString *)escapedPatternForString:(NSString *)string;
- (void)enumerateMatchesInString:(NSString * _Nonnull)string options:(NSMatchingOptions)options range:(NSRange)range usingBlock:(NS_NOESCAPE void (^ _Nonnull )(NSTextCheckingResult * _Nullable, NSMatchingFlags, BOOL * _Nonnull))block;
- (NSArray<NSTextCheckingResult *> *)matchesInString:(NSString *)string options:(NSMatchingOptions)options range:(NSRange)range;
- (NSUInteger)numberOfMatchesInString:(NSString *)string options:(NSMatchingOptions)options range:(NSRange)range;
- (NSTextCheckingResult * _Nullable)firstMatchInString:(NSString *)string options:(NSMatchingOptions)options range:(NSRange)range;
- (NSRange)rangeOfFirstMatchInString:(NSString *)string options:(NSMatchingOptions)options range:(NSRange)range;
- (NSString *)stringByReplacingMatchesInString:(NSString *)string options:(NSMatchingOptions)options range:(NSRange)range withTemplate:(NSString *)templ;
- (NSUInteger)replaceMatchesInString:(NSMutableString *)string options:(NSMatchingOptions)options range:(NSRange)range withTemplate:(NSString *)templ;
- (NSString *)replacementStringForResult:(NSTextCheckingResult *)result inString:(NSString *)string offset:(NSInteger)offset template:(NSString *)templ;
+ (NSString *)escapedTemplateForString:(NSString *)string;
@end

@interface NSDataDetector : NSRegularExpression
+ (NSDataDetector * _Nullable)dataDetectorWithTypes:(NSTextCheckingTypes)checkingTypes error:(NSError * _Nullable * _Nullable)error;
- (instancetype _Nullable)initWithTypes:(NSTextCheckingTypes)checkingTypes error:(NSError * _Nullable * _Nullable)error;
@property (nonatomic, readonly) NSTextCheckingTypes checkingTypes;
@end

SWIFT_NAME(RelativeDateTimeFormatter) @interface NSRelativeDateTimeFormatter : NSFormatter
@property (nonatomic) NSRelativeDateTimeFormatterStyle dateTimeStyle;
@property (nonatomic) NSRelativeDateTimeFormatterUnitsStyle unitsStyle;
@property (nonatomic) NSFormattingContext formattingContext;
@property (nonatomic) NSCalendar * _Null_unspecified calendar;
@property (nonatomic) NSLocale * _Null_unspecified locale;
- (NSString *)localizedStringFromDateComponents:(NSDateComponents *)dateComponents;
- (NSString *)localizedStringFromTimeInterval:(NSTimeInterval)timeInterval;
- (NSString *)localizedStringForDate:(NSDate *)date relativeToDate:(NSDate *)referenceDate;
- (NSString * _Nullable)stringForObjectValue:(id _Nullable)obj;
@end

SWIFT_NAME(RunLoop) @interface NSRunLoop : NSObject
@property (nonatomic, class, readonly) NSRunLoop * currentRunLoop;
@property (nonatomic, class, readonly) NSRunLoop * mainRunLoop;
@property (nonatomic, readonly) NSRunLoopMode _Nullable currentMode;
@property (nonatomic, readonly) CFRunLoopRef getCFRunLoop;
- (void)addTimer:(NSTimer *)timer forMode:(NSRunLoopMode)mode;
- (void)addPort:(NSPort *)aPort forMode:(NSRunLoopMode)mode;
- (void)removePort:(NSPort *)aPort forMode:(NSRunLoopMode)mode;
- (NSDate * _Nullable)limitDateForMode:(NSRunLoopMode)mode;
- (void)acceptInputForMode:(NSRunLoopMode)mode beforeDate:(NSDate *)limitDate;
- (void)run;
- (void)runUntilDate:(NSDate *)limitDate;
- (BOOL)runMode:(NSRunLoopMode)mode beforeDate:(NSDate *)limitDate;
- (void)configureAsServer;
- (void)performInModes:(NSArray<NSRunLoopMode> * _Nonnull)modes block:(void (^ _Nonnull )(void))block;
- (void)performBlock:(void (^ _Nonnull )(void))block;
- (void)performSelector:(SEL)aSelector target:(id)target argument:(id _Nullable)arg order:(NSUInteger)order modes:(NSArray<NSRunLoopMode> *)modes;
- (void)cancelPerformSelector:(SEL)aSelector target:(id)target argument:(id _Nullable)arg;
- (void)cancelPerformSelectorsWithTarget:(id)target;
@end

SWIFT_NAME(Scanner) @interface NSScanner : NSObject <NSCopying>
- (BOOL)scanDecimal:(NSDecimal * _Nullable)dcm;
@property (nonatomic, readonly) NSString * string;
@property (nonatomic) NSUInteger scanLocation;
@property (nonatomic) NSCharacterSet * _Nullable charactersToBeSkipped;
@property (nonatomic) BOOL caseSensitive;
@property (nonatomic) id _Nullable locale;
- (instancetype)initWithString:(NSString *)string;
- (BOOL)scanInt:(int * _Nullable)result;
- (BOOL)scanInteger:(NSInteger * _Nullable)result;
- (BOOL)scanLongLong:(long long * _Nullable)result;
- (BOOL)scanUnsignedLongLong:(unsigned long long * _Nullable)result;
- (BOOL)scanFloat:(float * _Nullable)result;
- (BOOL)scanDouble:(double * _Nullable)result;
- (BOOL)scanHexInt:(unsigned int * _Nullable)result;
- (BOOL)scanHexLongLong:(unsigned long long * _Nullable)result;
- (BOOL)scanHexFloat:(float * _Nullable)result;
- (BOOL)scanHexDouble:(double * _Nullable)result;
- (BOOL)scanString:(NSString * _Nonnull)string intoString:(NSString * _Nullable * _Nullable)result;
- (BOOL)scanCharactersFromSet:(NSCharacterSet * _Nonnull)set intoString:(NSString * _Nullable * _Nullable)result;
- (BOOL)scanUpToString:(NSString * _Nonnull)string intoString:(NSString * _Nullable * _Nullable)result;
- (BOOL)scanUpToCharactersFromSet:(NSCharacterSet * _Nonnull)set intoString:(NSString * _Nullable * _Nullable)result;
@property (nonatomic, readonly) BOOL isAtEnd;
+ (instancetype)scannerWithString:(NSString *)string;
+ (id)localizedScannerWithString:(NSString *)string;
@end

@interface NSScriptClassDescription : NSClassDescription
+ (NSScriptClassDescription * _Nullable)classDescriptionForClass:(Class)aClass;
- (instancetype _Nullable)initWithSuiteName:(NSString *)suiteName className:(NSString *)className dictionary:(NSDictionary * _Nullable)classDeclaration;
@property (nonatomic, readonly) NSString * _Nullable suiteName;
@property (nonatomic, readonly) NSString * _Nullable className;
@property (nonatomic, readonly) NSString * _Nullable implementationClassName;
@property (nonatomic, readonly) NSScriptClassDescription * _Nullable superclassDescription;
- (BOOL)supportsCommand:(NSScriptCommandDescription *)commandDescription;
- (SEL _Nullable)selectorForCommand:(NSScriptCommandDescription *)commandDescription;
- (NSString * _Nullable)typeForKey:(NSString *)key;
- (NSScriptClassDescription * _Nullable)classDescriptionForKey:(NSString *)key;
@property (nonatomic, readonly) NSString * _Nullable defaultSubcontainerAttributeKey;
- (BOOL)isLocationRequiredToCreateForKey:(NSString *)toManyRelationshipKey;
- (BOOL)hasPropertyForKey:(NSString *)key;
- (BOOL)hasOrderedToManyRelationshipForKey:(NSString *)key;
- (BOOL)hasReadablePropertyForKey:(NSString *)key;
- (BOOL)hasWritablePropertyForKey:(NSString *)key;
- (BOOL)isReadOnlyKey:(NSString *)key;
@end

@interface NSScriptCoercionHandler : NSObject
@property (nonatomic, class, readonly) NSScriptCoercionHandler * sharedCoercionHandler;
- (id _Nullable)coerceValue:(id)value toClass:(Class)toClass;
- (void)registerCoercer:(id)coercer selector:(SEL)selector toConvertFromClass:(Class)fromClass toClass:(Class)toClass;
@end

@interface NSScriptCommand : NSObject <NSCoding>
- (instancetype)initWithCommandDescription:(NSScriptCommandDescription *)commandDef;
- (instancetype _Nullable)initWithCoder:(NSCoder *)inCoder;
@property (nonatomic, readonly) NSScriptCommandDescription * commandDescription;
@property (nonatomic) id _Nullable directParameter;
@property (nonatomic) NSScriptObjectSpecifier * _Nullable receiversSpecifier;
@property (nonatomic, readonly) id _Nullable evaluatedReceivers;
@property (nonatomic) NSDictionary<NSString *, id> * _Nullable arguments;
@property (nonatomic, readonly) NSDictionary<NSString *, id> * _Nullable evaluatedArguments;
@property (nonatomic, readonly) BOOL isWellFormed;
- (id _Nullable)performDefaultImplementation;
@property (nonatomic, readonly) id _Nullable executeCommand;
@property (nonatomic) NSInteger scriptErrorNumber;
@property (nonatomic) NSAppleEventDescriptor * _Nullable scriptErrorOffendingObjectDescriptor;
@property (nonatomic) NSAppleEventDescriptor * _Nullable scriptErrorExpectedTypeDescriptor;
@property (nonatomic) NSString * _Nullable scriptErrorString;
@property (nonatomic, class, readonly) NSScriptCommand * _Nullable currentCommand;
@property (nonatomic, readonly) NSAppleEventDescriptor * _Nullable appleEvent;
- (void)suspendExecution;
- (void)resumeExecutionWithResult:(id _Nullable)result;
@end

@interface NSScriptCommandDescription : NSObject <NSCoding>
- (instancetype)init;
- (instancetype _Nullable)initWithSuiteName:(NSString *)suiteName commandName:(NSString *)commandName dictionary:(NSDictionary * _Nullable)commandDeclaration;
- (instancetype _Nullable)initWithCoder:(NSCoder *)inCoder;
@property (nonatomic, readonly) NSString * suiteName;
@property (nonatomic, readonly) NSString * commandName;
@property (nonatomic, readonly) NSString * commandClassName;
@property (nonatomic, readonly) NSString * _Nullable returnType;
@property (nonatomic, readonly) NSArray<NSString *> * argumentNames;
- (NSString * _Nullable)typeForArgumentWithName:(NSString *)argumentName;
- (BOOL)isOptionalArgumentWithName:(NSString *)argumentName;
- (NSScriptCommand *)createCommandInstance;
- (NSScriptCommand *)createCommandInstanceWithZone:(NSZone * _Nullable)zone;
@end

@interface NSScriptExecutionContext : NSObject
@property (nonatomic, class, readonly) NSScriptExecutionContext * sharedScriptExecutionContext;
@property (nonatomic) id _Nullable topLevelObject;
@property (nonatomic) id _Nullable objectBeingTested;
@property (nonatomic) id _Nullable rangeContainerObject;
@end

@interface NSScriptObjectSpecifier : NSObject <NSCoding>
+ (NSScriptObjectSpecifier * _Nullable)objectSpecifierWithDescriptor:(NSAppleEventDescriptor *)descriptor;
- (instancetype)initWithContainerSpecifier:(NSScriptObjectSpecifier *)container key:(NSString *)property;
- (instancetype)initWithContainerClassDescription:(NSScriptClassDescription *)classDesc containerSpecifier:(NSScriptObjectSpecifier * _Nullable)container key:(NSString *)property;
- (instancetype _Nullable)initWithCoder:(NSCoder *)inCoder;
@property (nonatomic) NSScriptObjectSpecifier * _Nullable childSpecifier;
@property (nonatomic) NSScriptObjectSpecifier * _Nullable containerSpecifier;
@property (nonatomic) BOOL containerIsObjectBeingTested;
@property (nonatomic) BOOL containerIsRangeContainerObject;
@property (nonatomic) NSString * key;
@property (nonatomic) NSScriptClassDescription * _Nullable containerClassDescription;
@property (nonatomic, readonly) NSScriptClassDescription * _Nullable keyClassDescription;
- (NSInteger * _Nullable)indicesOfObjectsByEvaluatingWithContainer:(id)container count:(NSInteger *)count;
- (id _Nullable)objectsByEvaluatingWithContainers:(id)containers;
@property (nonatomic, readonly) id _Nullable objectsByEvaluatingSpecifier;
@property (nonatomic) NSInteger evaluationErrorNumber;
@property (nonatomic, readonly) NSScriptObjectSpecifier * _Nullable evaluationErrorSpecifier;
@property (nonatomic, readonly) NSAppleEventDescriptor * _Nullable descriptor;
@end

@interface NSIndexSpecifier : NSScriptObjectSpecifier
- (instancetype)initWithContainerClassDescription:(NSScriptClassDescription *)classDesc containerSpecifier:(NSScriptObjectSpecifier * _Nullable)container key:(NSString *)property index:(NSInteger)index;
@property (nonatomic) NSInteger index;
@end

@interface NSMiddleSpecifier : NSScriptObjectSpecifier
@end

@interface NSNameSpecifier : NSScriptObjectSpecifier
- (instancetype _Nullable)initWithCoder:(NSCoder *)inCoder;
- (instancetype)initWithContainerClassDescription:(NSScriptClassDescription *)classDesc containerSpecifier:(NSScriptObjectSpecifier * _Nullable)container key:(NSString *)property name:(NSString *)name;
@property (nonatomic) NSString * name;
@end

@interface NSPositionalSpecifier : NSObject
- (instancetype)initWithPosition:(NSInsertionPosition)position objectSpecifier:(NSScriptObjectSpecifier *)specifier;
@property (nonatomic, readonly) NSInsertionPosition position;
@property (nonatomic, readonly) NSScriptObjectSpecifier * objectSpecifier;
- (void)setInsertionClassDescription:(NSScriptClassDescription *)classDescription;
- (void)evaluate;
@property (nonatomic, readonly) id _Nullable insertionContainer;
@property (nonatomic, readonly) NSString * _Nullable insertionKey;
@property (nonatomic, readonly) NSInteger insertionIndex;
@property (nonatomic, readonly) BOOL insertionReplaces;
@end

@interface NSPropertySpecifier : NSScriptObjectSpecifier
@end

@interface NSRandomSpecifier : NSScriptObjectSpecifier
@end

@interface NSRangeSpecifier : NSScriptObjectSpecifier
- (instancetype _Nullable)initWithCoder:(NSCoder *)inCoder;
- (instancetype)initWithContainerClassDescription:(NSScriptClassDescription *)classDesc containerSpecifier:(NSScriptObjectSpecifier * _Nullable)container key:(NSString *)property startSpecifier:(NSScriptObjectSpecifier * _Nullable)startSpec endSpecifier:(NSScriptObjectSpecifier * _Nullable)endSpec;
@property (nonatomic) NSScriptObjectSpecifier * _Nullable startSpecifier;
@property (nonatomic) NSScriptObjectSpecifier * _Nullable endSpecifier;
@end

@interface NSRelativeSpecifier : NSScriptObjectSpecifier
- (instancetype _Nullable)initWithCoder:(NSCoder *)inCoder;
- (instancetype)initWithContainerClassDescription:(NSScriptClassDescription *)classDesc containerSpecifier:(NSScriptObjectSpecifier * _Nullable)container key:(NSString *)property relativePosition:(NSRelativePosition)relPos baseSpecifier:(NSScriptObjectSpecifier * _Nullable)baseSpecifier;
@property (nonatomic) NSRelativePosition relativePosition;
@property (nonatomic) NSScriptObjectSpecifier * _Nullable baseSpecifier;
@end

@interface NSUniqueIDSpecifier : NSScriptObjectSpecifier
- (instancetype _Nullable)initWithCoder:(NSCoder *)inCoder;
- (instancetype)initWithContainerClassDescription:(NSScriptClassDescription *)classDesc containerSpecifier:(NSScriptObjectSpecifier * _Nullable)container key:(NSString *)property uniqueID:(id)uniqueId;
@property (nonatomic) id uniqueID;
@end

@interface NSWhoseSpecifier : NSScriptObjectSpecifier
- (instancetype _Nullable)initWithCoder:(NSCoder *)inCoder;
- (instancetype)initWithContainerClassDescription:(NSScriptClassDescription *)classDesc containerSpecifier:(NSScriptObjectSpecifier * _Nullable)container key:(NSString *)property test:(NSScriptWhoseTest *)test;
@property (nonatomic) NSScriptWhoseTest * test;
@property (nonatomic) NSWhoseSubelementIdentifier startSubelementIdentifier;
@property (nonatomic) NSInteger startSubelementIndex;
@property (nonatomic) NSWhoseSubelementIdentifier endSubelementIdentifier;
@property (nonatomic) NSInteger endSubelementIndex;
@end

@interface NSCloneCommand : NSScriptCommand
- (void)setReceiversSpecifier:(NSScriptObjectSpecifier * _Nullable)receiversRef;
@property (nonatomic, readonly) NSScriptObjectSpecifier * keySpecifier;
@end

@interface NSCloseCommand : NSScriptCommand
@property (nonatomic, readonly) NSSaveOptions saveOptions;
@end

@interface NSCountCommand : NSScriptCommand
@end

@interface NSCreateCommand : NSScriptCommand
- (NSScriptClassDescription *)createClassDescription;
- (NSDictionary<NSString *, id> *)resolvedKeyDictionary;
@end

@interface NSDeleteCommand : NSScriptCommand
- (void)setReceiversSpecifier:(NSScriptObjectSpecifier * _Nullable)receiversRef;
@property (nonatomic, readonly) NSScriptObjectSpecifier * keySpecifier;
@end

@interface NSExistsCommand : NSScriptCommand
@end

@interface NSGetCommand : NSScriptCommand
@end

@interface NSMoveCommand : NSScriptCommand
- (void)setReceiversSpecifier:(NSScriptObjectSpecifier * _Nullable)receiversRef;
@property (nonatomic, readonly) NSScriptObjectSpecifier * keySpecifier;
@end

@interface NSQuitCommand : NSScriptCommand
@property (nonatomic, readonly) NSSaveOptions saveOptions;
@end

@interface NSSetCommand : NSScriptCommand
- (void)setReceiversSpecifier:(NSScriptObjectSpecifier * _Nullable)receiversRef;
@property (nonatomic, readonly) NSScriptObjectSpecifier * keySpecifier;
@end

@interface NSScriptSuiteRegistry : NSObject
@property (nonatomic, class) NSScriptSuiteRegistry * sharedScriptSuiteRegistry;
- (void)loadSuitesFromBundle:(NSBundle *)bundle;
- (void)loadSuiteWithDictionary:(NSDictionary *)suiteDeclaration fromBundle:(NSBundle *)bundle;
- (void)registerClassDescription:(NSScriptClassDescription *)classDescription;
- (void)registerCommandDescription:(NSScriptCommandDescription *)commandDescription;
@property (nonatomic, readonly) NSArray<NSString *> * suiteNames;
- (NSBundle * _Nullable)bundleForSuite:(NSString *)suiteName;
- (NSDictionary<NSString *, NSScriptClassDescription *> * _Nullable)classDescriptionsInSuite:(NSString *)suiteName;
- (NSDictionary<NSString *, NSScriptCommandDescription *> * _Nullable)commandDescriptionsInSuite:(NSString *)suiteName;
- (NSData * _Nullable)aeteResource:(NSString *)languageName;
@end

@interface NSScriptWhoseTest : NSObject <NSCoding>
@property (nonatomic, readonly) BOOL isTrue;
- (instancetype)init;
- (instancetype _Nullable)initWithCoder:(NSCoder *)inCoder;
@end

@interface NSLogicalTest : NSScriptWhoseTest
- (instancetype)initAndTestWithTests:(NSArray<NSSpecifierTest *> *)subTests;
- (instancetype)initOrTestWithTests:(NSArray<NSSpecifierTest *> *)subTests;
- (instancetype)initNotTestWithTest:(NSScriptWhoseTest *)subTest;
@end

@interface NSSpecifierTest : NSScriptWhoseTest
- (instancetype)init;
- (instancetype _Nullable)initWithCoder:(NSCoder *)inCoder;
- (instancetype)initWithObjectSpecifier:(NSScriptObjectSpecifier * _Nullable)obj1 comparisonOperator:(NSTestComparisonOperation)compOp testObject:(id _Nullable)obj2;
@end

@interface NSSet<ObjectType> : NSObject <NSCoding, NSCopying, NSFastEnumeration, NSMutableCopying, NSSecureCoding>
- (id)valueForKey:(NSString *)key;
- (void)setValue:(id _Nullable)value forKey:(NSString *)key;
- (void)addObserver:(NSObject *)observer forKeyPath:(NSString *)keyPath options:(NSKeyValueObservingOptions)options context:(void * _Nullable)context;
- (void)removeObserver:(NSObject *)observer forKeyPath:(NSString *)keyPath context:(void * _Nullable)context;
- (void)removeObserver:(NSObject *)observer forKeyPath:(NSString *)keyPath;
- (NSSet<ObjectType> *)filteredSetUsingPredicate:(NSPredicate *)predicate;
@property (nonatomic, readonly) NSUInteger count;
- (ObjectType _Nullable)member:(ObjectType _Nonnull)object;
- (NSEnumerator<ObjectType> *)objectEnumerator;
- (instancetype)init;
- (instancetype _Nonnull)initWithObjects:(ObjectType _Nonnull * _Nullable)objects count:(NSUInteger)cnt;
- (instancetype _Nullable)initWithCoder:(NSCoder *)coder;
@property (nonatomic, readonly) NSArray<ObjectType> * allObjects;
@property (nonatomic, readonly) ObjectType _Nullable anyObject;
- (BOOL)containsObject:(ObjectType _Nonnull)anObject;
@property (nonatomic, readonly) NSString * description;
- (NSString *)descriptionWithLocale:(id _Nullable)locale;
- (BOOL)intersectsSet:(NSSet<ObjectType> *)otherSet;
- (BOOL)isEqualToSet:(NSSet<ObjectType> *)otherSet;
- (BOOL)isSubsetOfSet:(NSSet<ObjectType> *)otherSet;
- (void)makeObjectsPerformSelector:(SEL)aSelector;
- (void)makeObjectsPerformSelector:(SEL)aSelector withObject:(id _Nullable)argument;
- (NSSet<ObjectType> * _Nonnull)setByAddingObject:(ObjectType _Nonnull)anObject;
- (NSSet<ObjectType> *)setByAddingObjectsFromSet:(NSSet<ObjectType> *)other;
- (NSSet<ObjectType> *)setByAddingObjectsFromArray:(NSArray<ObjectType> *)other;
- (void)enumerateObjectsUsingBlock:(NS_NOESCAPE void (^ _Nonnull )(ObjectType _Nonnull, BOOL * _Nonnull))block;
- (void)enumerateObjectsWithOptions:(NSEnumerationOptions)opts usingBlock:(NS_NOESCAPE void (^ _Nonnull )(ObjectType _Nonnull, BOOL * _Nonnull))block;
- (NSSet<ObjectType> * _Nonnull)objectsPassingTest:(NS_NOESCAPE BOOL (^ _Nonnull )(ObjectType _Nonnull, BOOL * _Nonnull))predicate;
- (NSSet<ObjectType> * _Nonnull)objectsWithOptions:(NSEnumerationOptions)opts passingTest:(NS_NOESCAPE BOOL (^ _Nonnull )(ObjectType _Nonnull, BOOL * _Nonnull))predicate;
+ (instancetype)set;
+ (instancetype _Nonnull)setWithObject:(ObjectType _Nonnull)object;
+ (instancetype _Nonnull)setWithObjects:(ObjectType _Nonnull * _Nonnull)objects count:(NSUInteger)cnt;
+ (instancetype)setWithSet:(NSSet<ObjectType> *)set;
+ (instancetype)setWithArray:(NSArray<ObjectType> *)array;
- (instancetype)initWithSet:(NSSet<ObjectType> *)set;
- (instancetype)initWithSet:(NSSet<ObjectType> *)set copyItems:(BOOL)flag;
- (instancetype)initWithArray:(NSArray<ObjectType> *)array;
- (NSArray<ObjectType> *)sortedArrayUsingDescriptors:(NSArray<NSSortDescriptor *> *)sortDescriptors;
@end

@interface NSMutableSet<ObjectType> : NSSet<ObjectType>
- (void)filterUsingPredicate:(NSPredicate *)predicate;
- (void)addObject:(ObjectType _Nonnull)object;
- (void)removeObject:(ObjectType _Nonnull)object;
- (instancetype _Nullable)initWithCoder:(NSCoder *)coder;
- (instancetype)init;
- (instancetype)initWithCapacity:(NSUInteger)numItems;
- (void)addObjectsFromArray:(NSArray<ObjectType> *)array;
- (void)intersectSet:(NSSet<ObjectType> *)otherSet;
- (void)minusSet:(NSSet<ObjectType> *)otherSet;
- (void)removeAllObjects;
- (void)unionSet:(NSSet<ObjectType> *)otherSet;
- (void)setSet:(NSSet<ObjectType> *)otherSet;
+ (instancetype)setWithCapacity:(NSUInteger)numItems;
@end

@interface NSCountedSet<ObjectType> : NSMutableSet<ObjectType>
- (instancetype)initWithCapacity:(NSUInteger)numItems;
- (instancetype)initWithArray:(NSArray<ObjectType> *)array;
- (instancetype)initWithSet:(NSSet<ObjectType> *)set;
- (NSUInteger)countForObject:(ObjectType _Nonnull)object;
- (NSEnumerator<ObjectType> *)objectEnumerator;
- (void)addObject:(ObjectType _Nonnull)object;
- (void)removeObject:(ObjectType _Nonnull)object;
@end

@interface NSSortDescriptor : NSObject <NSCoding, NSCopying, NSSecureCoding>
+ (instancetype)sortDescriptorWithKey:(NSString * _Nullable)key ascending:(BOOL)ascending;
+ (instancetype)sortDescriptorWithKey:(NSString * _Nullable)key ascending:(BOOL)ascending selector:(SEL _Nullable)selector;
- (instancetype)initWithKey:(NSString * _Nullable)key ascending:(BOOL)ascending;
- (instancetype)initWithKey:(NSString * _Nullable)key ascending:(BOOL)ascending selector:(SEL _Nullable)selector;
- (instancetype _Nullable)initWithCoder:(NSCoder *)coder;
@property (nonatomic, readonly) NSString * _Nullable key;
@property (nonatomic, readonly) BOOL ascending;
@property (nonatomic, readonly) SEL _Nullable selector;
- (void)allowEvaluation;
+ (instancetype)sortDescriptorWithKey:(NSString * _Nullable)key ascending:(BOOL)ascending comparator:(NSComparator _Null_unspecified)cmptr;
- (instancetype)initWithKey:(NSString * _Nullable)key ascending:(BOOL)ascending comparator:(NSComparator _Null_unspecified)cmptr;
@property (nonatomic, readonly) NSComparator _Null_unspecified comparator;
- (NSComparisonResult)compareObject:(id)object1 toObject:(id)object2;
@property (nonatomic, readonly) id reversedSortDescriptor;
@end

@interface NSSpellServer : NSObject
@property (nonatomic) id<NSSpellServerDelegate> _Nullable delegate;
- (BOOL)registerLanguage:(NSString * _Nullable)language byVendor:(NSString * _Nullable)vendor;
- (BOOL)isWordInUserDictionaries:(NSString *)word caseSensitive:(BOOL)flag;
- (void)run;
@end

SWIFT_NAME(Stream) @interface NSStream : NSObject
- (void)open;
- (void)close;
@property (nonatomic) id<NSStreamDelegate> _Nullable delegate;
- (id _Nullable)propertyForKey:(NSStreamPropertyKey)key;
- (BOOL)setProperty:(id _Nullable)property forKey:(NSStreamPropertyKey)key;
- (void)scheduleInRunLoop:(NSRunLoop *)aRunLoop forMode:(NSRunLoopMode)mode;
- (void)removeFromRunLoop:(NSRunLoop *)aRunLoop forMode:(NSRunLoopMode)mode;
@property (nonatomic, readonly) NSStreamStatus streamStatus;
@property (nonatomic, readonly) NSError * _Nullable streamError;
+ (void)getStreamsToHostWithName:(NSString * _Nonnull)hostname port:(NSInteger)port inputStream:(NSInputStream * _Nullable * _Nullable)inputStream outputStream:(NSOutputStream * _Nullable * _Nullable)outputStream;
+ (void)getStreamsToHost:(NSHost * _Nonnull)host port:(NSInteger)port inputStream:(NSInputStream * _Nullable * _Nullable)inputStream outputStream:(NSOutputStream * _Nullable * _Nullable)outputStream;
+ (void)getBoundStreamsWithBufferSize:(NSUInteger)bufferSize inputStream:(NSInputStream * _Nullable * _Nullable)inputStream outputStream:(NSOutputStream * _Nullable * _Nullable)outputStream;
@end

SWIFT_NAME(InputStream) @interface NSInputStream : NSStream
- (NSInteger)read:(uint8_t *)buffer maxLength:(NSUInteger)len;
- (BOOL)getBuffer:(uint8_t * _Nullable * _Nonnull)buffer length:(NSUInteger * _Nonnull)len;
@property (nonatomic, readonly) BOOL hasBytesAvailable;
- (instancetype)initWithData:(NSData *)data;
- (instancetype _Nullable)initWithURL:(NSURL *)url;
- (instancetype _Nullable)initWithFileAtPath:(NSString *)path;
+ (instancetype _Nullable)inputStreamWithData:(NSData *)data;
+ (instancetype _Nullable)inputStreamWithFileAtPath:(NSString *)path;
+ (instancetype _Nullable)inputStreamWithURL:(NSURL *)url;
@end

SWIFT_NAME(OutputStream) @interface NSOutputStream : NSStream
- (NSInteger)write:(uint8_t *)buffer maxLength:(NSUInteger)len;
@property (nonatomic, readonly) BOOL hasSpaceAvailable;
- (instancetype)initToMemory;
- (instancetype)initToBuffer:(uint8_t *)buffer capacity:(NSUInteger)capacity;
- (instancetype _Nullable)initWithURL:(NSURL *)url append:(BOOL)shouldAppend;
- (instancetype _Nullable)initToFileAtPath:(NSString *)path append:(BOOL)shouldAppend;
+ (instancetype)outputStreamToMemory;
+ (instancetype)outputStreamToBuffer:(uint8_t *)buffer capacity:(NSUInteger)capacity;
+ (instancetype)outputStreamToFileAtPath:(NSString *)path append:(BOOL)shouldAppend;
+ (instancetype _Nullable)outputStreamWithURL:(NSURL *)url append:(BOOL)shouldAppend;
@end

@interface NSString : NSObject <NSCoding, NSCopying, NSMutableCopying, NSSecureCoding, NSItemProviderReading, NSItemProviderWriting>
- (NSString *)variantFittingPresentationWidth:(NSInteger)width;
- (NSArray<NSLinguisticTag> * _Nonnull)linguisticTagsInRange:(NSRange)range scheme:(NSLinguisticTagScheme _Nonnull)scheme options:(NSLinguisticTaggerOptions)options orthography:(NSOrthography * _Nullable)orthography tokenRanges:(NSArray<NSValue *> * _Nullable * _Nullable)tokenRanges;
- (void)enumerateLinguisticTagsInRange:(NSRange)range scheme:(NSLinguisticTagScheme _Nonnull)scheme options:(NSLinguisticTaggerOptions)options orthography:(NSOrthography * _Nullable)orthography usingBlock:(NS_NOESCAPE void (^ _Nonnull )(NSLinguisticTag _Nullable, NSRange, NSRange, BOOL * _Nonnull))block;
+ (NSString *)pathWithComponents:(NSArray<NSString *> *)components;
@property (nonatomic, readonly) NSArray<NSString *> * pathComponents;
@property (nonatomic, readonly) BOOL isAbsolutePath;
@property (nonatomic, readonly) NSString * lastPathComponent;
@property (nonatomic, readonly) NSString * stringByDeletingLastPathComponent;
- (NSString *)stringByAppendingPathComponent:(NSString *)str;
@property (nonatomic, readonly) NSString * pathExtension;
@property (nonatomic, readonly) NSString * stringByDeletingPathExtension;
- (NSString * _Nullable)stringByAppendingPathExtension:(NSString *)str;
@property (nonatomic, readonly) NSString * stringByAbbreviatingWithTildeInPath;
@property (nonatomic, readonly) NSString * stringByExpandingTildeInPath;
@property (nonatomic, readonly) NSString * stringByStandardizingPath;
@property (nonatomic, readonly) NSString * stringByResolvingSymlinksInPath;
- (NSArray<NSString *> *)stringsByAppendingPaths:(NSArray<NSString *> *)paths;
- (NSUInteger)completePathIntoString:(NSString * _Nullable * _Nullable)outputName caseSensitive:(BOOL)flag matchesIntoArray:(NSArray<NSString *> * _Nullable * _Nullable)outputArray filterTypes:(NSArray<NSString *> * _Nullable)filterTypes;
@property (nonatomic, readonly) char const * fileSystemRepresentation;
- (BOOL)getFileSystemRepresentation:(char const *)cname maxLength:(NSUInteger)max;
@property (nonatomic, readonly) NSUInteger length;
- (unichar)characterAtIndex:(NSUInteger)index;
- (instancetype)init;
- (instancetype _Nullable)initWithCoder:(NSCoder *)coder;
- (NSString *)substringFromIndex:(NSUInteger)from;
- (NSString *)substringToIndex:(NSUInteger)to;
- (NSString *)substringWithRange:(NSRange)range;
- (void)getCharacters:(unichar *)buffer range:(NSRange)range;
- (NSComparisonResult)compare:(NSString *)string;
- (NSComparisonResult)compare:(NSString *)string options:(NSStringCompareOptions)mask;
- (NSComparisonResult)compare:(NSString *)string options:(NSStringCompareOptions)mask range:(NSRange)rangeOfReceiverToCompare;
- (NSComparisonResult)compare:(NSString *)string options:(NSStringCompareOptions)mask range:(NSRange)rangeOfReceiverToCompare locale:(id _Nullable)locale;
- (NSComparisonResult)caseInsensitiveCompare:(NSString *)string;
- (NSComparisonResult)localizedCompare:(NSString *)string;
- (NSComparisonResult)localizedCaseInsensitiveCompare:(NSString *)string;
- (NSComparisonResult)localizedStandardCompare:(NSString *)string;
- (BOOL)isEqualToString:(NSString *)aString;
- (BOOL)hasPrefix:(NSString *)str;
- (BOOL)hasSuffix:(NSString *)str;
- (NSString *)commonPrefixWithString:(NSString *)str options:(NSStringCompareOptions)mask;
- (BOOL)containsString:(NSString *)str;
- (BOOL)localizedCaseInsensitiveContainsString:(NSString *)str;
- (BOOL)localizedStandardContainsString:(NSString *)str;
- (NSRange)localizedStandardRangeOfString:(NSString *)str;
- (NSRange)rangeOfString:(NSString *)searchString;
- (NSRange)rangeOfString:(NSString *)searchString options:(NSStringCompareOptions)mask;
- (NSRange)rangeOfString:(NSString *)searchString options:(NSStringCompareOptions)mask range:(NSRange)rangeOfReceiverToSearch;
- (NSRange)rangeOfString:(NSString *)searchString options:(NSStringCompareOptions)mask range:(NSRange)rangeOfReceiverToSearch locale:(NSLocale * _Nullable)locale;
- (NSRange)rangeOfCharacterFromSet:(NSCharacterSet *)searchSet;
- (NSRange)rangeOfCharacterFromSet:(NSCharacterSet *)searchSet options:(NSStringCompareOptions)mask;
- (NSRange)rangeOfCharacterFromSet:(NSCharacterSet *)searchSet options:(NSStringCompareOptions)mask range:(NSRange)rangeOfReceiverToSearch;
- (NSRange)rangeOfComposedCharacterSequenceAtIndex:(NSUInteger)index;
- (NSRange)rangeOfComposedCharacterSequencesForRange:(NSRange)range;
- (NSString *)stringByAppendingString:(NSString *)aString;
@property (nonatomic, readonly) double doubleValue;
@property (nonatomic, readonly) float floatValue;
@property (nonatomic, readonly) int intValue;
@property (nonatomic, readonly) NSInteger integerValue;
@property (nonatomic, readonly) long long longLongValue;
@property (nonatomic, readonly) BOOL boolValue;
@property (nonatomic, readonly) NSString * uppercaseString;
@property (nonatomic, readonly) NSString * lowercaseString;
@property (nonatomic, readonly) NSString * capitalizedString;
@property (nonatomic, readonly) NSString * localizedUppercaseString;
@property (nonatomic, readonly) NSString * localizedLowercaseString;
@property (nonatomic, readonly) NSString * localizedCapitalizedString;
- (NSString *)uppercaseStringWithLocale:(NSLocale * _Nullable)locale SWIFT_NAME(uppercased(with:));
- (NSString *)lowercaseStringWithLocale:(NSLocale * _Nullable)locale SWIFT_NAME(lowercased(with:));
- (NSString *)capitalizedStringWithLocale:(NSLocale * _Nullable)locale SWIFT_NAME(capitalized(with:));
- (void)getLineStart:(NSUInteger * _Nullable)startPtr end:(NSUInteger * _Nullable)lineEndPtr contentsEnd:(NSUInteger * _Nullable)contentsEndPtr forRange:(NSRange)range;
- (NSRange)lineRangeForRange:(NSRange)range;
- (void)getParagraphStart:(NSUInteger * _Nullable)startPtr end:(NSUInteger * _Nullable)parEndPtr contentsEnd:(NSUInteger * _Nullable)contentsEndPtr forRange:(NSRange)range;
- (NSRange)paragraphRangeForRange:(NSRange)range;
- (void)enumerateSubstringsInRange:(NSRange)range options:(NSStringEnumerationOptions)opts usingBlock:(void (^ _Nonnull )(NSString * _Nullable, NSRange, NSRange, BOOL * _Nonnull))block;
- (void)enumerateLinesUsingBlock:(void (^ _Nonnull )(NSString * _Nonnull, BOOL * _Nonnull))block;
@property (nonatomic, readonly) char const * _Nullable UTF8String;
@property (nonatomic, readonly) NSStringEncoding fastestEncoding;
@property (nonatomic, readonly) NSStringEncoding smallestEncoding;
- (NSData * _Nullable)dataUsingEncoding:(NSStringEncoding)encoding allowLossyConversion:(BOOL)lossy SWIFT_NAME(data(using:allowLossyConversion:));
- (NSData * _Nullable)dataUsingEncoding:(NSStringEncoding)encoding;
- (BOOL)canBeConvertedToEncoding:(NSStringEncoding)encoding;
- (char const * _Nullable)cStringUsingEncoding:(NSStringEncoding)encoding;
- (BOOL)getCString:(char const *)buffer maxLength:(NSUInteger)maxBufferCount encoding:(NSStringEncoding)encoding;
- (BOOL)getBytes:(void * _Nullable)buffer maxLength:(NSUInteger)maxBufferCount usedLength:(NSUInteger * _Nullable)usedBufferCount encoding:(NSStringEncoding)encoding options:(NSStringEncodingConversionOptions)options range:(NSRange)range remainingRange:(NSRangePointer)leftover;
- (NSUInteger)maximumLengthOfBytesUsingEncoding:(NSStringEncoding)enc SWIFT_NAME(maximumLengthOfBytes(using:));
- (NSUInteger)lengthOfBytesUsingEncoding:(NSStringEncoding)enc SWIFT_NAME(lengthOfBytes(using:));
@property (nonatomic, class, readonly) NSStringEncoding * availableStringEncodings;
+ (NSString *)localizedNameOfStringEncoding:(NSStringEncoding)encoding;
@property (nonatomic, class, readonly) NSStringEncoding defaultCStringEncoding;
@property (nonatomic, readonly) NSString * decomposedStringWithCanonicalMapping;
@property (nonatomic, readonly) NSString * precomposedStringWithCanonicalMapping;
@property (nonatomic, readonly) NSString * decomposedStringWithCompatibilityMapping;
@property (nonatomic, readonly) NSString * precomposedStringWithCompatibilityMapping;
- (NSArray<NSString *> *)componentsSeparatedByString:(NSString *)separator;
- (NSArray<NSString *> *)componentsSeparatedByCharactersInSet:(NSCharacterSet *)separator SWIFT_NAME(components(separatedBy:));
- (NSString *)stringByTrimmingCharactersInSet:(NSCharacterSet *)set;
- (NSString *)stringByPaddingToLength:(NSUInteger)newLength withString:(NSString *)padString startingAtIndex:(NSUInteger)padIndex SWIFT_NAME(padding(toLength:withPad:startingAt:));
- (NSString *)stringByFoldingWithOptions:(NSStringCompareOptions)options locale:(NSLocale * _Nullable)locale;
- (NSString *)stringByReplacingOccurrencesOfString:(NSString *)target withString:(NSString *)replacement options:(NSStringCompareOptions)options range:(NSRange)searchRange;
- (NSString *)stringByReplacingOccurrencesOfString:(NSString *)target withString:(NSString *)replacement;
- (NSString *)stringByReplacingCharactersInRange:(NSRange)range withString:(NSString *)replacement;
- (NSString * _Nullable)stringByApplyingTransform:(NSStringTransform)transform reverse:(BOOL)reverse;
- (BOOL)writeToURL:(NSURL * _Nonnull)url atomically:(BOOL)useAuxiliaryFile encoding:(NSStringEncoding)enc error:(NSError * _Nullable * _Nullable)error;
- (BOOL)writeToFile:(NSString * _Nonnull)path atomically:(BOOL)useAuxiliaryFile encoding:(NSStringEncoding)enc error:(NSError * _Nullable * _Nullable)error;
@property (nonatomic, readonly) NSString * description;
@property (nonatomic, readonly) NSUInteger hash;
- (instancetype)initWithCharactersNoCopy:(unichar *)characters length:(NSUInteger)length freeWhenDone:(BOOL)freeBuffer;
- (instancetype _Nonnull)initWithCharactersNoCopy:(unichar * _Nonnull)chars length:(NSUInteger)len deallocator:(void (^ _Nullable )(unichar * _Nonnull, NSUInteger))deallocator;
- (instancetype)initWithCharacters:(unichar const *)characters length:(NSUInteger)length;
- (instancetype _Nullable)initWithUTF8String:(char const *)nullTerminatedCString;
- (instancetype)initWithString:(NSString *)aString;
- (instancetype _Nullable)initWithData:(NSData *)data encoding:(NSStringEncoding)encoding;
- (instancetype _Nullable)initWithBytes:(void const *)bytes length:(NSUInteger)len encoding:(NSStringEncoding)encoding;
- (instancetype _Nullable)initWithBytesNoCopy:(void *)bytes length:(NSUInteger)len encoding:(NSStringEncoding)encoding freeWhenDone:(BOOL)freeBuffer;
- (instancetype _Nullable)initWithBytesNoCopy:(void * _Nonnull)bytes length:(NSUInteger)len encoding:(NSStringEncoding)encoding deallocator:(void (^ _Nullable )(void * _Nonnull, NSUInteger))deallocator;
+ (instancetype)string;
+ (instancetype)stringWithString:(NSString *)string;
+ (instancetype)stringWithCharacters:(unichar *)characters length:(NSUInteger)length;
+ (instancetype _Nullable)stringWithUTF8String:(char const *)nullTerminatedCString;
- (instancetype _Nullable)initWithCString:(char const *)nullTerminatedCString encoding:(NSStringEncoding)encoding;
+ (instancetype _Nullable)stringWithCString:(char const *)cString encoding:(NSStringEncoding)enc;
- (instancetype _Nullable)initWithContentsOfURL:(NSURL * _Nonnull)url encoding:(NSStringEncoding)enc error:(NSError * _Nullable * _Nullable)error;
- (instancetype _Nullable)initWithContentsOfFile:(NSString * _Nonnull)path encoding:(NSStringEncoding)enc error:(NSError * _Nullable * _Nullable)error;
+ (instancetype _Nullable)stringWithContentsOfURL:(NSURL * _Nonnull)url encoding:(NSStringEncoding)enc error:(NSError * _Nullable * _Nullable)error;
+ (instancetype _Nullable)stringWithContentsOfFile:(NSString * _Nonnull)path encoding:(NSStringEncoding)enc error:(NSError * _Nullable * _Nullable)error;
- (instancetype _Nullable)initWithContentsOfURL:(NSURL * _Nonnull)url usedEncoding:(NSStringEncoding * _Nullable)enc error:(NSError * _Nullable * _Nullable)error;
- (instancetype _Nullable)initWithContentsOfFile:(NSString * _Nonnull)path usedEncoding:(NSStringEncoding * _Nullable)enc error:(NSError * _Nullable * _Nullable)error;
+ (instancetype _Nullable)stringWithContentsOfURL:(NSURL * _Nonnull)url usedEncoding:(NSStringEncoding * _Nullable)enc error:(NSError * _Nullable * _Nullable)error;
+ (instancetype _Nullable)stringWithContentsOfFile:(NSString * _Nonnull)path usedEncoding:(NSStringEncoding * _Nullable)enc error:(NSError * _Nullable * _Nullable)error;
+ (NSStringEncoding)stringEncodingForData:(NSData * _Nonnull)data encodingOptions:(NSDictionary<NSStringEncodingDetectionOptionsKey, id> * _Nullable)opts convertedString:(NSString * _Nullable * _Nullable)string usedLossyConversion:(BOOL * _Nullable)usedLossyConversion;
@property (nonatomic, readonly) id propertyList;
@property (nonatomic, readonly) NSDictionary * _Nullable propertyListFromStringsFileFormat;
@property (nonatomic, readonly) char const * _Nullable cString;
@property (nonatomic, readonly) char const * _Nullable lossyCString;
@property (nonatomic, readonly) NSUInteger cStringLength;
- (void)getCString:(char const *)bytes;
- (void)getCString:(char const *)bytes maxLength:(NSUInteger)maxLength;
- (void)getCString:(char const *)bytes maxLength:(NSUInteger)maxLength range:(NSRange)aRange remainingRange:(NSRangePointer)leftoverRange;
- (BOOL)writeToFile:(NSString *)path atomically:(BOOL)useAuxiliaryFile;
- (BOOL)writeToURL:(NSURL *)url atomically:(BOOL)atomically;
- (instancetype _Nullable)initWithContentsOfFile:(NSString *)path;
- (instancetype _Nullable)initWithContentsOfURL:(NSURL *)url;
+ (id _Nullable)stringWithContentsOfFile:(NSString *)path;
+ (id _Nullable)stringWithContentsOfURL:(NSURL *)url;
- (instancetype _Nullable)initWithCStringNoCopy:(char const *)bytes length:(NSUInteger)length freeWhenDone:(BOOL)freeBuffer;
- (instancetype _Nullable)initWithCString:(char const *)bytes length:(NSUInteger)length;
- (instancetype _Nullable)initWithCString:(char const *)bytes;
+ (id _Nullable)stringWithCString:(char const *)bytes length:(NSUInteger)length;
+ (id _Nullable)stringWithCString:(char const *)bytes;
- (void)getCharacters:(unichar *)buffer;
- (NSString * _Nullable)stringByAddingPercentEncodingWithAllowedCharacters:(NSCharacterSet *)allowedCharacters;
@property (nonatomic, readonly) NSString * _Nullable stringByRemovingPercentEncoding;
- (NSString * _Nullable)stringByAddingPercentEscapesUsingEncoding:(NSStringEncoding)enc;
- (NSString * _Nullable)stringByReplacingPercentEscapesUsingEncoding:(NSStringEncoding)enc;
@end

@interface NSMutableString : NSString
- (void)replaceCharactersInRange:(NSRange)range withString:(NSString *)aString;
- (void)insertString:(NSString *)aString atIndex:(NSUInteger)loc;
- (void)deleteCharactersInRange:(NSRange)range;
- (void)appendString:(NSString *)aString;
- (void)setString:(NSString *)aString;
- (NSUInteger)replaceOccurrencesOfString:(NSString *)target withString:(NSString *)replacement options:(NSStringCompareOptions)options range:(NSRange)searchRange;
- (BOOL)applyTransform:(NSStringTransform)transform reverse:(BOOL)reverse range:(NSRange)range updatedRange:(NSRangePointer)resultingRange;
- (NSMutableString *)initWithCapacity:(NSUInteger)capacity;
+ (NSMutableString *)stringWithCapacity:(NSUInteger)capacity;
@end

@interface NSSimpleCString : NSString
@end

@interface NSConstantString : NSSimpleCString
@end

@interface NSTask : NSObject
- (instancetype)init;
@property (nonatomic) NSURL * _Nullable executableURL;
@property (nonatomic) NSArray<NSString *> * _Nullable arguments;
@property (nonatomic) NSDictionary<NSString *, NSString *> * _Nullable environment;
@property (nonatomic) NSURL * _Nullable currentDirectoryURL;
@property (nonatomic) NSData * _Nullable launchRequirementData;
@property (nonatomic) id _Nullable standardInput;
@property (nonatomic) id _Nullable standardOutput;
@property (nonatomic) id _Nullable standardError;
- (BOOL)launchAndReturnError:(NSError * _Nullable * _Nullable)error;
- (void)interrupt;
- (void)terminate;
@property (nonatomic, readonly) BOOL suspend;
@property (nonatomic, readonly) BOOL resume;
@property (nonatomic, readonly) int processIdentifier;
@property (nonatomic, readonly) BOOL isRunning;
@property (nonatomic, readonly) int terminationStatus;
@property (nonatomic, readonly) NSTaskTerminationReason terminationReason;
@property (nonatomic) void (^ _Nullable terminationHandler)(NSTask * _Nonnull);
@property (nonatomic) NSQualityOfService qualityOfService;
+ (NSTask * _Nullable)launchedTaskWithExecutableURL:(NSURL * _Nonnull)url arguments:(NSArray<NSString *> * _Nonnull)arguments error:(NSError * _Nullable * _Nullable)error terminationHandler:(void (^ _Nullable )(NSTask * _Nonnull))terminationHandler;
- (void)waitUntilExit;
@property (nonatomic) NSString * _Nullable launchPath;
@property (nonatomic) NSString * currentDirectoryPath;
- (void)launch;
+ (NSTask *)launchedTaskWithLaunchPath:(NSString *)path arguments:(NSArray<NSString *> *)arguments;
@end

@interface NSTermOfAddress : NSObject <NSCoding, NSCopying, NSSecureCoding>
+ (instancetype)neutral;
+ (instancetype)feminine;
+ (instancetype)masculine;
+ (instancetype)currentUser;
+ (instancetype)localizedForLanguageIdentifier:(NSString *)language withPronouns:(NSArray<NSMorphologyPronoun *> *)pronouns;
- (instancetype)init;
@property (nonatomic, readonly) NSString * _Nullable languageIdentifier;
@property (nonatomic, readonly) NSArray<NSMorphologyPronoun *> * _Nullable pronouns;
@end

@interface NSTextCheckingResult : NSObject <NSCoding, NSCopying, NSSecureCoding>
@property (nonatomic, readonly) NSTextCheckingType resultType;
@property (nonatomic, readonly) NSRange range;
@property (nonatomic, readonly) NSOrthography * _Nullable orthography;
@property (nonatomic, readonly) NSArray<NSDictionary<NSString *, id> *> * _Nullable grammarDetails;
@property (nonatomic, readonly) NSDate * _Nullable date;
@property (nonatomic, readonly) NSTimeZone * _Nullable timeZone;
@property (nonatomic, readonly) NSTimeInterval duration;
@property (nonatomic, readonly) NSDictionary<NSTextCheckingKey, NSString *> * _Nullable components;
@property (nonatomic, readonly) NSURL * _Nullable URL;
@property (nonatomic, readonly) NSString * _Nullable replacementString;
@property (nonatomic, readonly) NSArray<NSString *> * _Nullable alternativeStrings;
@property (nonatomic, readonly) NSRegularExpression * _Nullable regularExpression;
@property (nonatomic, readonly) NSString * _Nullable phoneNumber;
@property (nonatomic, readonly) NSUInteger numberOfRanges;
- (NSRange)rangeAtIndex:(NSUInteger)idx;
- (NSRange)rangeWithName:(NSString *)name;
- (NSTextCheckingResult *)resultByAdjustingRangesWithOffset:(NSInteger)offset;
@property (nonatomic, readonly) NSDictionary<NSTextCheckingKey, NSString *> * _Nullable addressComponents;
+ (NSTextCheckingResult *)orthographyCheckingResultWithRange:(NSRange)range orthography:(NSOrthography *)orthography;
+ (NSTextCheckingResult *)spellCheckingResultWithRange:(NSRange)range;
+ (NSTextCheckingResult *)grammarCheckingResultWithRange:(NSRange)range details:(NSArray<NSDictionary<NSString *, id> *> *)details;
+ (NSTextCheckingResult *)dateCheckingResultWithRange:(NSRange)range date:(NSDate *)date;
+ (NSTextCheckingResult *)dateCheckingResultWithRange:(NSRange)range date:(NSDate *)date timeZone:(NSTimeZone *)timeZone duration:(NSTimeInterval)duration;
+ (NSTextCheckingResult *)addressCheckingResultWithRange:(NSRange)range components:(NSDictionary<NSTextCheckingKey, NSString *> *)components;
+ (NSTextCheckingResult *)linkCheckingResultWithRange:(NSRange)range URL:(NSURL *)url;
+ (NSTextCheckingResult *)quoteCheckingResultWithRange:(NSRange)range replacementString:(NSString *)replacementString;
+ (NSTextCheckingResult *)dashCheckingResultWithRange:(NSRange)range replacementString:(NSString *)replacementString;
+ (NSTextCheckingResult *)replacementCheckingResultWithRange:(NSRange)range replacementString:(NSString *)replacementString;
+ (NSTextCheckingResult *)correctionCheckingResultWithRange:(NSRange)range replacementString:(NSString *)replacementString;
+ (NSTextCheckingResult *)correctionCheckingResultWithRange:(NSRange)range replacementString:(NSString *)replacementString alternativeStrings:(NSArray<NSString *> *)alternativeStrings;
+ (NSTextCheckingResult *)regularExpressionCheckingResultWithRanges:(NSRangePointer)ranges count:(NSUInteger)count regularExpression:(NSRegularExpression *)regularExpression;
+ (NSTextCheckingResult *)phoneNumberCheckingResultWithRange:(NSRange)range phoneNumber:(NSString *)phoneNumber;
+ (NSTextCheckingResult *)transitInformationCheckingResultWithRange:(NSRange)range components:(NSDictionary<NSTextCheckingKey, NSString *> *)components;
@end

SWIFT_NAME(Thread) @interface NSThread : NSObject
@property (nonatomic, class, readonly) NSThread * currentThread;
+ (void)detachNewThreadWithBlock:(void (^ _Nonnull )(void))block;
+ (void)detachNewThreadSelector:(SEL)selector toTarget:(id)target withObject:(id _Nullable)argument;
@property (nonatomic, class, readonly) BOOL isMultiThreaded;
@property (nonatomic, readonly) NSMutableDictionary * threadDictionary;
+ (void)sleepUntilDate:(NSDate *)date;
+ (void)sleepForTimeInterval:(NSTimeInterval)ti;
+ (void)exit;
@property (nonatomic, class, readonly) double threadPriority;
+ (BOOL)setThreadPriority:(double)p;
@property (nonatomic) double threadPriority;
@property (nonatomic) NSQualityOfService qualityOfService;
@property (nonatomic, class, readonly) NSArray<NSNumber *> * callStackReturnAddresses;
@property (nonatomic, class, readonly) NSArray<NSString *> * callStackSymbols;
@property (nonatomic) NSString * _Nullable name;
@property (nonatomic) NSUInteger stackSize;
@property (nonatomic, readonly) BOOL isMainThread;
@property (nonatomic, class, readonly) BOOL isMainThread;
@property (nonatomic, class, readonly) NSThread * mainThread;
- (instancetype)init;
- (instancetype)initWithTarget:(id)target selector:(SEL)selector object:(id _Nullable)argument;
- (instancetype _Nonnull)initWithBlock:(void (^ _Nonnull )(void))block;
@property (nonatomic, readonly) BOOL isExecuting;
@property (nonatomic, readonly) BOOL isFinished;
@property (nonatomic, readonly) BOOL isCancelled;
- (void)cancel;
- (void)start;
- (void)main;
@end

@interface NSTimeZone : NSObject <NSCoding, NSCopying, NSSecureCoding>
@property (nonatomic, readonly) NSString * name;
@property (nonatomic, readonly) NSData * data;
- (NSInteger)secondsFromGMTForDate:(NSDate *)aDate;
- (NSString * _Nullable)abbreviationForDate:(NSDate *)aDate;
- (BOOL)isDaylightSavingTimeForDate:(NSDate *)aDate;
- (NSTimeInterval)daylightSavingTimeOffsetForDate:(NSDate *)aDate;
- (NSDate * _Nullable)nextDaylightSavingTimeTransitionAfterDate:(NSDate *)aDate;
@property (nonatomic, class, readonly) NSTimeZone * systemTimeZone SWIFT_NAME(system);
+ (void)resetSystemTimeZone;
@property (nonatomic, class) NSTimeZone * defaultTimeZone SWIFT_NAME(default);
@property (nonatomic, class, readonly) NSTimeZone * localTimeZone SWIFT_NAME(local);
@property (nonatomic, class, readonly) NSArray<NSString *> * knownTimeZoneNames;
@property (nonatomic, class) NSDictionary<NSString *, NSString *> * abbreviationDictionary;
@property (nonatomic, class, readonly) NSString * timeZoneDataVersion;
@property (nonatomic, readonly) NSInteger secondsFromGMT;
@property (nonatomic, readonly) NSString * _Nullable abbreviation;
@property (nonatomic, readonly) BOOL isDaylightSavingTime;
@property (nonatomic, readonly) NSTimeInterval daylightSavingTimeOffset;
@property (nonatomic, readonly) NSDate * _Nullable nextDaylightSavingTimeTransition;
@property (nonatomic, readonly) NSString * description;
- (BOOL)isEqualToTimeZone:(NSTimeZone *)aTimeZone;
- (NSString * _Nullable)localizedName:(NSTimeZoneNameStyle)style locale:(NSLocale * _Nullable)locale;
+ (instancetype _Nullable)timeZoneWithName:(NSString *)tzName;
+ (instancetype _Nullable)timeZoneWithName:(NSString *)tzName data:(NSData * _Nullable)aData;
- (instancetype _Nullable)initWithName:(NSString *)tzName;
- (instancetype _Nullable)initWithName:(NSString *)tzName data:(NSData * _Nullable)aData;
+ (instancetype)timeZoneForSecondsFromGMT:(NSInteger)seconds;
+ (instancetype _Nullable)timeZoneWithAbbreviation:(NSString *)abbreviation;
@end

SWIFT_NAME(Timer) @interface NSTimer : NSObject
+ (NSTimer *)timerWithTimeInterval:(NSTimeInterval)ti invocation:(NSInvocation *)invocation repeats:(BOOL)yesOrNo;
+ (NSTimer *)scheduledTimerWithTimeInterval:(NSTimeInterval)ti invocation:(NSInvocation *)invocation repeats:(BOOL)yesOrNo;
+ (NSTimer *)timerWithTimeInterval:(NSTimeInterval)ti target:(id)aTarget selector:(SEL)aSelector userInfo:(id _Nullable)userInfo repeats:(BOOL)yesOrNo;
+ (NSTimer *)scheduledTimerWithTimeInterval:(NSTimeInterval)ti target:(id)aTarget selector:(SEL)aSelector userInfo:(id _Nullable)userInfo repeats:(BOOL)yesOrNo;
+ (NSTimer * _Nonnull)timerWithTimeInterval:(NSTimeInterval)interval repeats:(BOOL)repeats block:(void (^ _Nonnull )(NSTimer * _Nonnull))block;
+ (NSTimer * _Nonnull)scheduledTimerWithTimeInterval:(NSTimeInterval)interval repeats:(BOOL)repeats block:(void (^ _Nonnull )(NSTimer * _Nonnull))block SWIFT_NAME(scheduledTimer(withTimeInterval:repeats:block:));
- (instancetype _Nonnull)initWithFireDate:(NSDate * _Nonnull)date interval:(NSTimeInterval)interval repeats:(BOOL)repeats block:(void (^ _Nonnull )(NSTimer * _Nonnull))block SWIFT_NAME(init(fire:interval:repeats:block:));
- (instancetype)initWithFireDate:(NSDate *)date interval:(NSTimeInterval)ti target:(id)t selector:(SEL)s userInfo:(id _Nullable)ui repeats:(BOOL)rep;
- (void)fire;
@property (nonatomic) NSDate * fireDate;
@property (nonatomic, readonly) NSTimeInterval timeInterval;
@property (nonatomic) NSTimeInterval tolerance;
- (void)invalidate;
@property (nonatomic, readonly) BOOL isValid;
@property (nonatomic, readonly) id _Nullable userInfo;
@end

@interface NSURL : NSObject <NSCoding, NSCopying, NSSecureCoding, NSItemProviderReading, NSItemProviderWriting>
- (instancetype _Nullable)initWithScheme:(NSString *)scheme host:(NSString * _Nullable)host path:(NSString *)path;
- (instancetype)initFileURLWithPath:(NSString *)path isDirectory:(BOOL)isDir relativeToURL:(NSURL * _Nullable)baseUrl;
- (instancetype)initFileURLWithPath:(NSString *)path relativeToURL:(NSURL * _Nullable)baseUrl;
- (instancetype)initFileURLWithPath:(NSString *)path isDirectory:(BOOL)isDir;
- (instancetype)initFileURLWithPath:(NSString *)path;
+ (NSURL *)fileURLWithPath:(NSString *)path isDirectory:(BOOL)isDir relativeToURL:(NSURL * _Nullable)baseUrl;
+ (NSURL *)fileURLWithPath:(NSString *)path relativeToURL:(NSURL * _Nullable)baseUrl;
+ (NSURL *)fileURLWithPath:(NSString *)path isDirectory:(BOOL)isDir;
+ (NSURL *)fileURLWithPath:(NSString *)path;
- (instancetype)initFileURLWithFileSystemRepresentation:(char const *)path isDirectory:(BOOL)isDir relativeToURL:(NSURL * _Nullable)baseUrl;
+ (NSURL *)fileURLWithFileSystemRepresentation:(char const *)path isDirectory:(BOOL)isDir relativeToURL:(NSURL * _Nullable)baseUrl;
- (instancetype _Nullable)initWithString:(NSString *)urlString;
- (instancetype _Nullable)initWithString:(NSString *)urlString relativeToURL:(NSURL * _Nullable)baseUrl;
+ (instancetype _Nullable)URLWithString:(NSString *)urlString;
+ (instancetype _Nullable)URLWithString:(NSString *)urlString relativeToURL:(NSURL * _Nullable)baseUrl;
- (instancetype _Nullable)initWithString:(NSString *)urlString encodingInvalidCharacters:(BOOL)encodingInvalidCharacters;
+ (instancetype _Nullable)URLWithString:(NSString *)urlString encodingInvalidCharacters:(BOOL)encodingInvalidCharacters;
- (instancetype)initWithDataRepresentation:(NSData *)data relativeToURL:(NSURL * _Nullable)baseUrl;
+ (NSURL *)URLWithDataRepresentation:(NSData *)data relativeToURL:(NSURL * _Nullable)baseUrl;
- (instancetype)initAbsoluteURLWithDataRepresentation:(NSData *)data relativeToURL:(NSURL * _Nullable)baseUrl;
+ (NSURL *)absoluteURLWithDataRepresentation:(NSData *)data relativeToURL:(NSURL * _Nullable)baseUrl;
@property (nonatomic, readonly) NSData * dataRepresentation;
@property (nonatomic, readonly) NSString * _Nullable absoluteString;
@property (nonatomic, readonly) NSString * relativeString;
@property (nonatomic, readonly) NSURL * _Nullable baseURL;
@property (nonatomic, readonly) NSURL * _Nullable absoluteURL;
@property (nonatomic, readonly) NSString * _Nullable scheme;
@property (nonatomic, readonly) NSString * _Nullable resourceSpecifier;
@property (nonatomic, readonly) NSString * _Nullable host;
@property (nonatomic, readonly) NSNumber * _Nullable port;
@property (nonatomic, readonly) NSString * _Nullable user;
@property (nonatomic, readonly) NSString * _Nullable password;
@property (nonatomic, readonly) NSString * _Nullable path;
@property (nonatomic, readonly) NSString * _Nullable fragment;
@property (nonatomic, readonly) NSString * _Nullable parameterString;
@property (nonatomic, readonly) NSString * _Nullable query;
@property (nonatomic, readonly) NSString * _Nullable relativePath;
@property (nonatomic, readonly) BOOL hasDirectoryPath;
- (BOOL)getFileSystemRepresentation:(char const *)buffer maxLength:(NSUInteger)maxBufferLength;
@property (nonatomic, readonly) char const * fileSystemRepresentation;
@property (nonatomic, readonly) BOOL isFileURL;
@property (nonatomic, readonly) NSURL * _Nullable standardizedURL;
@property (nonatomic, readonly) BOOL isFileReferenceURL;
@property (nonatomic, readonly) NSURL * _Nullable fileReferenceURL;
@property (nonatomic, readonly) NSURL * _Nullable filePathURL;
- (BOOL)getResourceValue:(id _Nullable * _Nonnull)value forKey:(NSURLResourceKey _Nonnull)key error:(NSError * _Nullable * _Nullable)error;
- (NSDictionary<NSURLResourceKey, id> * _Nullable)resourceValuesForKeys:(NSArray<NSURLResourceKey> * _Nonnull)keys error:(NSError * _Nullable * _Nullable)error;
- (BOOL)setResourceValue:(id _Nullable)value forKey:(NSURLResourceKey _Nonnull)key error:(NSError * _Nullable * _Nullable)error;
- (BOOL)setResourceValues:(NSDictionary<NSURLResourceKey, id> * _Nonnull)keyedValues error:(NSError * _Nullable * _Nullable)error;
- (void)removeCachedResourceValueForKey:(NSURLResourceKey)key;
- (void)removeAllCachedResourceValues;
- (void)setTemporaryResourceValue:(id _Nullable)value forKey:(NSURLResourceKey)key;
- (NSData * _Nullable)bookmarkDataWithOptions:(NSURLBookmarkCreationOptions)options includingResourceValuesForKeys:(NSArray<NSURLResourceKey> * _Nullable)keys relativeToURL:(NSURL * _Nullable)relativeUrl error:(NSError * _Nullable * _Nullable)error;
- (instancetype _Nullable)initByResolvingBookmarkData:(NSData * _Nonnull)bookmarkData options:(NSURLBookmarkResolutionOptions)options relativeToURL:(NSURL * _Nullable)relativeUrl bookmarkDataIsStale:(BOOL * _Nullable)isStale error:(NSError * _Nullable * _Nullable)error;
+ (instancetype _Nullable)URLByResolvingBookmarkData:(NSData * _Nonnull)bookmarkData options:(NSURLBookmarkResolutionOptions)options relativeToURL:(NSURL * _Nullable)relativeUrl bookmarkDataIsStale:(BOOL * _Nullable)isStale error:(NSError * _Nullable * _Nullable)error;
+ (NSDictionary<NSURLResourceKey, id> * _Nullable)resourceValuesForKeys:(NSArray<NSURLResourceKey> *)keys fromBookmarkData:(NSData *)bookmarkData;
+ (BOOL)writeBookmarkData:(NSData * _Nonnull)bookmarkData toURL:(NSURL * _Nonnull)bookmarkFileUrl options:(NSURLBookmarkFileCreationOptions)options error:(NSError * _Nullable * _Nullable)error;
+ (NSData * _Nullable)bookmarkDataWithContentsOfURL:(NSURL * _Nonnull)bookmarkFileUrl error:(NSError * _Nullable * _Nullable)error;
+ (instancetype _Nullable)URLByResolvingAliasFileAtURL:(NSURL * _Nonnull)url options:(NSURLBookmarkResolutionOptions)options error:(NSError * _Nullable * _Nullable)error;
- (BOOL)startAccessingSecurityScopedResource;
- (void)stopAccessingSecurityScopedResource;
- (BOOL)getPromisedItemResourceValue:(id _Nullable * _Nonnull)value forKey:(NSURLResourceKey _Nonnull)key error:(NSError * _Nullable * _Nullable)error;
- (NSDictionary<NSURLResourceKey, id> * _Nullable)promisedItemResourceValuesForKeys:(NSArray<NSURLResourceKey> * _Nonnull)keys error:(NSError * _Nullable * _Nullable)error;
- (BOOL)checkPromisedItemIsReachableAndReturnError:(NSError * _Nullable * _Nullable)error;
+ (NSURL * _Nullable)fileURLWithPathComponents:(NSArray<NSString *> *)components;
@property (nonatomic, readonly) NSArray<NSString *> * _Nullable pathComponents;
@property (nonatomic, readonly) NSString * _Nullable lastPathComponent;
@property (nonatomic, readonly) NSString * _Nullable pathExtension;
- (NSURL * _Nullable)URLByAppendingPathComponent:(NSString *)pathComponent;
- (NSURL * _Nullable)URLByAppendingPathComponent:(NSString *)pathComponent isDirectory:(BOOL)isDirectory;
@property (nonatomic, readonly) NSURL * _Nullable URLByDeletingLastPathComponent;
- (NSURL * _Nullable)URLByAppendingPathExtension:(NSString *)pathExtension;
@property (nonatomic, readonly) NSURL * _Nullable URLByDeletingPathExtension;
- (BOOL)checkResourceIsReachableAndReturnError:(NSError * _Nullable * _Nullable)error;
@property (nonatomic, readonly) NSURL * _Nullable URLByStandardizingPath;
@property (nonatomic, readonly) NSURL * _Nullable URLByResolvingSymlinksInPath;
- (NSData * _Nullable)resourceDataUsingCache:(BOOL)shouldUseCache;
- (void)loadResourceDataNotifyingClient:(id)client usingCache:(BOOL)shouldUseCache;
- (id _Nullable)propertyForKey:(NSString *)propertyKey;
- (BOOL)setResourceData:(NSData *)data;
- (BOOL)setProperty:(id)property forKey:(NSString *)propertyKey;
- (NSURLHandle * _Nullable)URLHandleUsingCache:(BOOL)shouldUseCache;
@end

@interface NSURLQueryItem : NSObject <NSCoding, NSCopying, NSSecureCoding>
- (instancetype)initWithName:(NSString *)name value:(NSString * _Nullable)value;
+ (instancetype)queryItemWithName:(NSString *)name value:(NSString * _Nullable)value;
@property (nonatomic, readonly) NSString * name;
@property (nonatomic, readonly) NSString * _Nullable value;
@end

@interface NSURLComponents : NSObject <NSCopying>
- (instancetype)init;
- (instancetype _Nullable)initWithURL:(NSURL *)url resolvingAgainstBaseURL:(BOOL)resolve;
+ (instancetype _Nullable)componentsWithURL:(NSURL *)url resolvingAgainstBaseURL:(BOOL)resolve;
- (instancetype _Nullable)initWithString:(NSString *)urlString;
+ (instancetype _Nullable)componentsWithString:(NSString *)urlString;
- (instancetype _Nullable)initWithString:(NSString *)urlString encodingInvalidCharacters:(BOOL)encodingInvalidCharacters;
+ (instancetype _Nullable)componentsWithString:(NSString *)urlString encodingInvalidCharacters:(BOOL)encodingInvalidCharacters;
@property (nonatomic, readonly) NSURL * _Nullable URL;
- (NSURL * _Nullable)URLRelativeToURL:(NSURL * _Nullable)baseUrl;
@property (nonatomic, readonly) NSString * _Nullable string;
@property (nonatomic) NSString * _Nullable scheme;
@property (nonatomic) NSString * _Nullable user;
@property (nonatomic) NSString * _Nullable password;
@property (nonatomic) NSString * _Nullable host;
@property (nonatomic) NSNumber * _Nullable port;
@property (nonatomic) NSString * _Nullable path;
@property (nonatomic) NSString * _Nullable query;
@property (nonatomic) NSString * _Nullable fragment;
@property (nonatomic) NSString * _Nullable percentEncodedUser;
@property (nonatomic) NSString * _Nullable percentEncodedPassword;
@property (nonatomic) NSString * _Nullable percentEncodedHost;
@property (nonatomic) NSString * _Nullable percentEncodedPath;
@property (nonatomic) NSString * _Nullable percentEncodedQuery;
@property (nonatomic) NSString * _Nullable percentEncodedFragment;
@property (nonatomic) NSString * _Nullable encodedHost;
@property (nonatomic, readonly) NSRange rangeOfScheme;
@property (nonatomic, readonly) NSRange rangeOfUser;
@property (nonatomic, readonly) NSRange rangeOfPassword;
@property (nonatomic, readonly) NSRange rangeOfHost;
@property (nonatomic, readonly) NSRange rangeOfPort;
@property (nonatomic, readonly) NSRange rangeOfPath;
@property (nonatomic, readonly) NSRange rangeOfQuery;
@property (nonatomic, readonly) NSRange rangeOfFragment;
@property (nonatomic) NSArray<NSURLQueryItem *> * _Nullable queryItems;
@property (nonatomic) NSArray<NSURLQueryItem *> * _Nullable percentEncodedQueryItems;
@end

@interface NSFileSecurity : NSObject <NSCoding, NSCopying, NSSecureCoding>
- (instancetype _Nullable)initWithCoder:(NSCoder *)coder;
@end

SWIFT_NAME(URLAuthenticationChallenge) @interface NSURLAuthenticationChallenge : NSObject <NSCoding, NSSecureCoding>
- (instancetype)initWithProtectionSpace:(NSURLProtectionSpace *)space proposedCredential:(NSURLCredential * _Nullable)credential previousFailureCount:(NSInteger)previousFailureCount failureResponse:(NSURLResponse * _Nullable)response error:(NSError * _Nullable)error sender:(id<NSURLAuthenticationChallengeSender>)sender;
- (instancetype)initWithAuthenticationChallenge:(NSURLAuthenticationChallenge *)challenge sender:(id<NSURLAuthenticationChallengeSender>)sender;
@property (nonatomic, readonly) NSURLProtectionSpace * protectionSpace;
@property (nonatomic, readonly) NSURLCredential * _Nullable proposedCredential;
@property (nonatomic, readonly) NSInteger previousFailureCount;
@property (nonatomic, readonly) NSURLResponse * _Nullable failureResponse;
@property (nonatomic, readonly) NSError * _Nullable error;
@property (nonatomic, readonly) id<NSURLAuthenticationChallengeSender> _Nullable sender;
@end

SWIFT_NAME(CachedURLResponse) @interface NSCachedURLResponse : NSObject <NSCoding, NSCopying, NSSecureCoding>
- (instancetype)initWithResponse:(NSURLResponse *)response data:(NSData *)data;
- (instancetype)initWithResponse:(NSURLResponse *)response data:(NSData *)data userInfo:(NSDictionary * _Nullable)userInfo storagePolicy:(NSURLCacheStoragePolicy)storagePolicy;
@property (nonatomic, readonly) NSURLResponse * response;
@property (nonatomic, readonly) NSData * data;
@property (nonatomic, readonly) NSDictionary * _Nullable userInfo;
@property (nonatomic, readonly) NSURLCacheStoragePolicy storagePolicy;
@end

SWIFT_NAME(URLCache) @interface NSURLCache : NSObject
@property (nonatomic, class) NSURLCache * sharedURLCache;
- (instancetype)initWithMemoryCapacity:(NSUInteger)memoryCapacity diskCapacity:(NSUInteger)diskCapacity diskPath:(NSString * _Nullable)path;
- (instancetype)initWithMemoryCapacity:(NSUInteger)memoryCapacity diskCapacity:(NSUInteger)diskCapacity directoryURL:(NSURL * _Nullable)directoryUrl;
- (NSCachedURLResponse * _Nullable)cachedResponseForRequest:(NSURLRequest *)request;
- (void)storeCachedResponse:(NSCachedURLResponse *)cachedResponse forRequest:(NSURLRequest *)request;
- (void)removeCachedResponseForRequest:(NSURLRequest *)request;
- (void)removeAllCachedResponses;
- (void)removeCachedResponsesSinceDate:(NSDate *)date;
@property (nonatomic) NSUInteger memoryCapacity;
@property (nonatomic) NSUInteger diskCapacity;
@property (nonatomic, readonly) NSUInteger currentMemoryUsage;
@property (nonatomic, readonly) NSUInteger currentDiskUsage;
- (void)storeCachedResponse:(NSCachedURLResponse *)cachedResponse forDataTask:(NSURLSessionDataTask *)dataTask;
- (void)getCachedResponseForDataTask:(NSURLSessionDataTask * _Nonnull)dataTask completionHandler:(void (^ _Nonnull )(NSCachedURLResponse * _Nullable))completionHandler;
- (void)removeCachedResponseForDataTask:(NSURLSessionDataTask *)dataTask;
@end

@interface NSURLConnection : NSObject
- (instancetype _Nullable)initWithRequest:(NSURLRequest *)request delegate:(id _Nullable)delegate startImmediately:(BOOL)startImmediately;
- (instancetype _Nullable)initWithRequest:(NSURLRequest *)request delegate:(id _Nullable)delegate;
+ (NSURLConnection * _Nullable)connectionWithRequest:(NSURLRequest *)request delegate:(id _Nullable)delegate;
@property (nonatomic, readonly) NSURLRequest * originalRequest;
@property (nonatomic, readonly) NSURLRequest * currentRequest;
- (void)start;
- (void)cancel;
- (void)scheduleInRunLoop:(NSRunLoop *)aRunLoop forMode:(NSRunLoopMode)mode;
- (void)unscheduleFromRunLoop:(NSRunLoop *)aRunLoop forMode:(NSRunLoopMode)mode;
- (void)setDelegateQueue:(NSOperationQueue * _Nullable)queue;
+ (BOOL)canHandleRequest:(NSURLRequest *)request;
+ (NSData * _Nullable)sendSynchronousRequest:(NSURLRequest * _Nonnull)request returningResponse:(NSURLResponse * _Nullable * _Nullable)response error:(NSError * _Nullable * _Nullable)error;
+ (void)sendAsynchronousRequest:(NSURLRequest * _Nonnull)request queue:(NSOperationQueue * _Nonnull)queue completionHandler:(void (^ _Nonnull )(NSURLResponse * _Nullable, NSData * _Nullable, NSError * _Nullable))handler;
@end

SWIFT_NAME(URLCredential) @interface NSURLCredential : NSObject <NSCoding, NSCopying, NSSecureCoding>
@property (nonatomic, readonly) NSURLCredentialPersistence persistence;
- (instancetype)initWithUser:(NSString *)user password:(NSString *)password persistence:(NSURLCredentialPersistence)persistence;
+ (NSURLCredential *)credentialWithUser:(NSString *)user password:(NSString *)password persistence:(NSURLCredentialPersistence)persistence;
@property (nonatomic, readonly) NSString * _Nullable user;
@property (nonatomic, readonly) NSString * _Nullable password;
@property (nonatomic, readonly) BOOL hasPassword;
@property (nonatomic, readonly) NSArray * certificates;
@end

SWIFT_NAME(URLCredentialStorage) @interface NSURLCredentialStorage : NSObject
@property (nonatomic, class, readonly) NSURLCredentialStorage * sharedCredentialStorage;
- (NSDictionary<NSString *, NSURLCredential *> * _Nullable)credentialsForProtectionSpace:(NSURLProtectionSpace *)space;
@property (nonatomic, readonly) NSDictionary<NSURLProtectionSpace *, NSDictionary<NSString *, NSURLCredential *> *> * allCredentials;
- (void)setCredential:(NSURLCredential *)credential forProtectionSpace:(NSURLProtectionSpace *)space;
- (void)removeCredential:(NSURLCredential *)credential forProtectionSpace:(NSURLProtectionSpace *)space;
- (void)removeCredential:(NSURLCredential *)credential forProtectionSpace:(NSURLProtectionSpace *)space options:(NSDictionary<NSString *, id> * _Nullable)options;
- (NSURLCredential * _Nullable)defaultCredentialForProtectionSpace:(NSURLProtectionSpace *)space;
- (void)setDefaultCredential:(NSURLCredential *)credential forProtectionSpace:(NSURLProtectionSpace *)space;
- (void)getCredentialsForProtectionSpace:(NSURLProtectionSpace * _Nonnull)protectionSpace task:(NSURLSessionTask * _Nonnull)task completionHandler:(void (^ _Nonnull )(NSDictionary<NSString *, NSURLCredential *> * _Nullable))completionHandler;
- (void)setCredential:(NSURLCredential *)credential forProtectionSpace:(NSURLProtectionSpace *)protectionSpace task:(NSURLSessionTask *)task;
- (void)removeCredential:(NSURLCredential *)credential forProtectionSpace:(NSURLProtectionSpace *)protectionSpace options:(NSDictionary<NSString *, id> * _Nullable)options task:(NSURLSessionTask *)task;
- (void)getDefaultCredentialForProtectionSpace:(NSURLProtectionSpace * _Nonnull)space task:(NSURLSessionTask * _Nonnull)task completionHandler:(void (^ _Nonnull )(NSURLCredential * _Nullable))completionHandler;
- (void)setDefaultCredential:(NSURLCredential *)credential forProtectionSpace:(NSURLProtectionSpace *)protectionSpace task:(NSURLSessionTask *)task;
@end

@interface NSURLDownload : NSObject
+ (BOOL)canResumeDownloadDecodedWithEncodingMIMEType:(NSString *)mimeType;
- (instancetype)initWithRequest:(NSURLRequest *)request delegate:(id<NSURLDownloadDelegate> _Nullable)delegate;
- (instancetype)initWithResumeData:(NSData *)resumeData delegate:(id<NSURLDownloadDelegate> _Nullable)delegate path:(NSString *)path;
- (void)cancel;
- (void)setDestination:(NSString *)path allowOverwrite:(BOOL)allowOverwrite;
@property (nonatomic, readonly) NSURLRequest * request;
@property (nonatomic, readonly) NSData * _Nullable resumeData;
@property (nonatomic) BOOL deletesFileUponFailure;
@end

@interface NSURLHandle : NSObject
+ (void)registerURLHandleClass:(Class _Nullable)anUrlHandleSubclass;
+ (Class _Nullable)URLHandleClassForURL:(NSURL * _Nullable)anUrl;
@property (nonatomic, readonly) NSURLHandleStatus status;
@property (nonatomic, readonly) NSString * _Nullable failureReason;
- (void)addClient:(id<NSURLHandleClient> _Nullable)client;
- (void)removeClient:(id<NSURLHandleClient> _Nullable)client;
- (void)loadInBackground;
- (void)cancelLoadInBackground;
@property (nonatomic, readonly) NSData * _Nullable resourceData;
@property (nonatomic, readonly) NSData * _Nullable availableResourceData;
@property (nonatomic, readonly) long long expectedResourceDataSize;
- (void)flushCachedData;
- (void)backgroundLoadDidFailWithReason:(NSString * _Nullable)reason;
- (void)didLoadBytes:(NSData * _Nullable)newBytes loadComplete:(BOOL)yorn;
+ (BOOL)canInitWithURL:(NSURL * _Nullable)anUrl;
+ (NSURLHandle * _Nullable)cachedHandleForURL:(NSURL * _Nullable)anUrl;
- (instancetype _Nullable)initWithURL:(NSURL * _Nullable)anUrl cached:(BOOL)willCache;
- (id _Nullable)propertyForKey:(NSString * _Nullable)propertyKey;
- (id _Nullable)propertyForKeyIfAvailable:(NSString * _Nullable)propertyKey;
- (BOOL)writeProperty:(id _Nullable)propertyValue forKey:(NSString * _Nullable)propertyKey;
- (BOOL)writeData:(NSData * _Nullable)data;
@property (nonatomic, readonly) NSData * _Nullable loadInForeground;
- (void)beginLoadInBackground;
- (void)endLoadInBackground;
@end

SWIFT_NAME(URLProtectionSpace) @interface NSURLProtectionSpace : NSObject <NSCoding, NSCopying, NSSecureCoding>
- (instancetype)initWithHost:(NSString *)host port:(NSInteger)port protocol:(NSString * _Nullable)protocol realm:(NSString * _Nullable)realm authenticationMethod:(NSString * _Nullable)authenticationMethod;
- (instancetype)initWithProxyHost:(NSString *)host port:(NSInteger)port type:(NSString * _Nullable)type realm:(NSString * _Nullable)realm authenticationMethod:(NSString * _Nullable)authenticationMethod;
@property (nonatomic, readonly) NSString * _Nullable realm;
@property (nonatomic, readonly) BOOL receivesCredentialSecurely;
@property (nonatomic, readonly) BOOL isProxy;
@property (nonatomic, readonly) NSString * host;
@property (nonatomic, readonly) NSInteger port;
@property (nonatomic, readonly) NSString * _Nullable proxyType;
@property (nonatomic, readonly) NSString * _Nullable protocol;
@property (nonatomic, readonly) NSString * authenticationMethod;
@property (nonatomic, readonly) NSArray<NSData *> * _Nullable distinguishedNames;
@end

SWIFT_NAME(URLProtocol) @interface NSURLProtocol : NSObject
- (instancetype)initWithRequest:(NSURLRequest *)request cachedResponse:(NSCachedURLResponse * _Nullable)cachedResponse client:(id<NSURLProtocolClient> _Nullable)client;
@property (nonatomic, readonly) id<NSURLProtocolClient> _Nullable client;
@property (nonatomic, readonly) NSURLRequest * request;
@property (nonatomic, readonly) NSCachedURLResponse * _Nullable cachedResponse;
+ (BOOL)canInitWithRequest:(NSURLRequest *)request;
+ (NSURLRequest *)canonicalRequestForRequest:(NSURLRequest *)request;
+ (BOOL)requestIsCacheEquivalent:(NSURLRequest *)a toRequest:(NSURLRequest *)b;
- (void)startLoading;
- (void)stopLoading;
+ (id _Nullable)propertyForKey:(NSString *)key inRequest:(NSURLRequest *)request;
+ (void)setProperty:(id)value forKey:(NSString *)key inRequest:(NSMutableURLRequest *)request;
+ (void)removePropertyForKey:(NSString *)key inRequest:(NSMutableURLRequest *)request;
+ (BOOL)registerClass:(Class)protocolClass;
+ (void)unregisterClass:(Class)protocolClass;
+ (BOOL)canInitWithTask:(NSURLSessionTask *)task;
- (instancetype)initWithTask:(NSURLSessionTask *)task cachedResponse:(NSCachedURLResponse * _Nullable)cachedResponse client:(id<NSURLProtocolClient> _Nullable)client;
@property (nonatomic, readonly) NSURLSessionTask * _Nullable task;
@end

@interface NSURLRequest : NSObject <NSCoding, NSCopying, NSMutableCopying, NSSecureCoding>
+ (instancetype)requestWithURL:(NSURL *)url;
@property (nonatomic, class, readonly) BOOL supportsSecureCoding;
+ (instancetype)requestWithURL:(NSURL *)url cachePolicy:(NSURLRequestCachePolicy)cachePolicy timeoutInterval:(NSTimeInterval)timeoutInterval;
- (instancetype)initWithURL:(NSURL *)url;
- (instancetype)initWithURL:(NSURL *)url cachePolicy:(NSURLRequestCachePolicy)cachePolicy timeoutInterval:(NSTimeInterval)timeoutInterval;
@property (nonatomic, readonly) NSURL * _Nullable URL;
@property (nonatomic, readonly) NSURLRequestCachePolicy cachePolicy;
@property (nonatomic, readonly) NSTimeInterval timeoutInterval;
@property (nonatomic, readonly) NSURL * _Nullable mainDocumentURL;
@property (nonatomic, readonly) NSURLRequestNetworkServiceType networkServiceType;
@property (nonatomic, readonly) BOOL allowsCellularAccess;
@property (nonatomic, readonly) BOOL allowsExpensiveNetworkAccess;
@property (nonatomic, readonly) BOOL allowsConstrainedNetworkAccess;
@property (nonatomic, readonly) BOOL assumesHTTP3Capable;
@property (nonatomic, readonly) NSURLRequestAttribution attribution;
@property (nonatomic, readonly) BOOL requiresDNSSECValidation;
@property (nonatomic, readonly) BOOL allowsPersistentDNS;
@property (nonatomic, readonly) NSString * _Nullable cookiePartitionIdentifier;
@property (nonatomic, readonly) NSString * _Nullable HTTPMethod;
@property (nonatomic, readonly) NSDictionary<NSString *, NSString *> * _Nullable allHTTPHeaderFields;
- (NSString * _Nullable)valueForHTTPHeaderField:(NSString *)field;
@property (nonatomic, readonly) NSData * _Nullable HTTPBody;
@property (nonatomic, readonly) NSInputStream * _Nullable HTTPBodyStream;
@property (nonatomic, readonly) BOOL HTTPShouldHandleCookies;
@property (nonatomic, readonly) BOOL HTTPShouldUsePipelining;
@end

@interface NSMutableURLRequest : NSURLRequest
@property (nonatomic) NSURL * _Nullable URL;
@property (nonatomic) NSURLRequestCachePolicy cachePolicy;
@property (nonatomic) NSTimeInterval timeoutInterval;
@property (nonatomic) NSURL * _Nullable mainDocumentURL;
@property (nonatomic) NSURLRequestNetworkServiceType networkServiceType;
@property (nonatomic) BOOL allowsCellularAccess;
@property (nonatomic) BOOL allowsExpensiveNetworkAccess;
@property (nonatomic) BOOL allowsConstrainedNetworkAccess;
@property (nonatomic) BOOL assumesHTTP3Capable;
@property (nonatomic) NSURLRequestAttribution attribution;
@property (nonatomic) BOOL requiresDNSSECValidation;
@property (nonatomic) BOOL allowsPersistentDNS;
@property (nonatomic) NSString * _Nullable cookiePartitionIdentifier;
@property (nonatomic) NSString * HTTPMethod;
@property (nonatomic) NSDictionary<NSString *, NSString *> * _Nullable allHTTPHeaderFields;
- (void)setValue:(NSString * _Nullable)value forHTTPHeaderField:(NSString *)field;
- (void)addValue:(NSString *)value forHTTPHeaderField:(NSString *)field;
@property (nonatomic) NSData * _Nullable HTTPBody;
@property (nonatomic) NSInputStream * _Nullable HTTPBodyStream;
@property (nonatomic) BOOL HTTPShouldHandleCookies;
@property (nonatomic) BOOL HTTPShouldUsePipelining;
@end

SWIFT_NAME(URLResponse) @interface NSURLResponse : NSObject <NSCoding, NSCopying, NSSecureCoding>
- (instancetype)initWithURL:(NSURL *)url MIMEType:(NSString * _Nullable)mimeType expectedContentLength:(NSInteger)length textEncodingName:(NSString * _Nullable)name;
@property (nonatomic, readonly) NSURL * _Nullable URL;
@property (nonatomic, readonly) NSString * _Nullable MIMEType;
@property (nonatomic, readonly) long long expectedContentLength;
@property (nonatomic, readonly) NSString * _Nullable textEncodingName;
@property (nonatomic, readonly) NSString * _Nullable suggestedFilename;
@end

SWIFT_NAME(HTTPURLResponse) @interface NSHTTPURLResponse : NSURLResponse
- (instancetype _Nullable)initWithURL:(NSURL *)url statusCode:(NSInteger)statusCode HTTPVersion:(NSString * _Nullable)httpVersion headerFields:(NSDictionary<NSString *, NSString *> * _Nullable)headerFields;
@property (nonatomic, readonly) NSInteger statusCode;
@property (nonatomic, readonly) NSDictionary * allHeaderFields;
- (NSString * _Nullable)valueForHTTPHeaderField:(NSString *)field;
+ (NSString *)localizedStringForStatusCode:(NSInteger)statusCode;
@end

SWIFT_NAME(URLSession) @interface NSURLSession : NSObject
@property (nonatomic, class, readonly) NSURLSession * sharedSession SWIFT_NAME(shared);
+ (NSURLSession *)sessionWithConfiguration:(NSURLSessionConfiguration *)configuration;
+ (NSURLSession *)sessionWithConfiguration:(NSURLSessionConfiguration *)configuration delegate:(id<NSURLSessionDelegate> _Nullable)delegate delegateQueue:(NSOperationQueue * _Nullable)queue;
@property (nonatomic, readonly) NSOperationQueue * delegateQueue;
@property (nonatomic, readonly) id<NSURLSessionDelegate> _Nullable delegate;
@property (nonatomic, readonly) NSURLSessionConfiguration * configuration;
@property (nonatomic) NSString * _Nullable sessionDescription;
- (void)finishTasksAndInvalidate;
- (void)invalidateAndCancel;
- (void)resetWithCompletionHandler:(void (^ _Nonnull )(void))completionHandler;
- (void)flushWithCompletionHandler:(void (^ _Nonnull )(void))completionHandler;
- (void)getTasksWithCompletionHandler:(void (^ _Nonnull )(NSArray<NSURLSessionDataTask *> * _Nonnull, NSArray<NSURLSessionUploadTask *> * _Nonnull, NSArray<NSURLSessionDownloadTask *> * _Nonnull))completionHandler;
- (void)getAllTasksWithCompletionHandler:(void (^ _Nonnull )(NSArray<NSURLSessionTask *> * _Nonnull))completionHandler;
- (NSURLSessionDataTask *)dataTaskWithRequest:(NSURLRequest *)request;
- (NSURLSessionDataTask *)dataTaskWithURL:(NSURL *)url;
- (NSURLSessionUploadTask *)uploadTaskWithRequest:(NSURLRequest *)request fromFile:(NSURL *)fileUrl;
- (NSURLSessionUploadTask *)uploadTaskWithRequest:(NSURLRequest *)request fromData:(NSData *)bodyData;
- (NSURLSessionUploadTask *)uploadTaskWithResumeData:(NSData *)resumeData;
- (NSURLSessionUploadTask *)uploadTaskWithStreamedRequest:(NSURLRequest *)request;
- (NSURLSessionDownloadTask *)downloadTaskWithRequest:(NSURLRequest *)request;
- (NSURLSessionDownloadTask *)downloadTaskWithURL:(NSURL *)url;
- (NSURLSessionDownloadTask *)downloadTaskWithResumeData:(NSData *)resumeData;
- (NSURLSessionStreamTask *)streamTaskWithHostName:(NSString *)hostname port:(NSInteger)port;
- (NSURLSessionStreamTask *)streamTaskWithNetService:(NSNetService *)service;
- (NSURLSessionWebSocketTask *)webSocketTaskWithURL:(NSURL *)url;
- (NSURLSessionWebSocketTask *)webSocketTaskWithURL:(NSURL *)url protocols:(NSArray<NSString *> *)protocols;
- (NSURLSessionWebSocketTask *)webSocketTaskWithRequest:(NSURLRequest *)request;
- (instancetype)init;
- (NSURLSessionDataTask * _Nonnull)dataTaskWithRequest:(NSURLRequest * _Nonnull)request completionHandler:(void (^ _Nonnull )(NSData * _Nullable, NSURLResponse * _Nullable, NSError * _Nullable))completionHandler;
- (NSURLSessionDataTask * _Nonnull)dataTaskWithURL:(NSURL * _Nonnull)url completionHandler:(void (^ _Nonnull )(NSData * _Nullable, NSURLResponse * _Nullable, NSError * _Nullable))completionHandler;
- (NSURLSessionUploadTask * _Nonnull)uploadTaskWithRequest:(NSURLRequest * _Nonnull)request fromFile:(NSURL * _Nonnull)fileUrl completionHandler:(void (^ _Nonnull )(NSData * _Nullable, NSURLResponse * _Nullable, NSError * _Nullable))completionHandler;
- (NSURLSessionUploadTask * _Nonnull)uploadTaskWithRequest:(NSURLRequest * _Nonnull)request fromData:(NSData * _Nullable)bodyData completionHandler:(void (^ _Nonnull )(NSData * _Nullable, NSURLResponse * _Nullable, NSError * _Nullable))completionHandler;
- (NSURLSessionUploadTask * _Nonnull)uploadTaskWithResumeData:(NSData * _Nonnull)resumeData completionHandler:(void (^ _Nonnull )(NSData * _Nullable, NSURLResponse * _Nullable, NSError * _Nullable))completionHandler;
- (NSURLSessionDownloadTask * _Nonnull)downloadTaskWithRequest:(NSURLRequest * _Nonnull)request completionHandler:(void (^ _Nonnull )(NSURL * _Nullable, NSURLResponse * _Nullable, NSError * _Nullable))completionHandler;
- (NSURLSessionDownloadTask * _Nonnull)downloadTaskWithURL:(NSURL * _Nonnull)url completionHandler:(void (^ _Nonnull )(NSURL * _Nullable, NSURLResponse * _Nullable, NSError * _Nullable))completionHandler;
- (NSURLSessionDownloadTask * _Nonnull)downloadTaskWithResumeData:(NSData * _Nonnull)resumeData completionHandler:(void (^ _Nonnull )(NSURL * _Nullable, NSURLResponse * _Nullable, NSError * _Nullable))completionHandler;
@end

SWIFT_NAME(URLSessionTask) @interface NSURLSessionTask : NSObject <NSCopying, NSProgressReporting>
@property (nonatomic, readonly) NSUInteger taskIdentifier;
@property (nonatomic, readonly) NSURLRequest * _Nullable originalRequest;
@property (nonatomic, readonly) NSURLRequest * _Nullable currentRequest;
@property (nonatomic, readonly) NSURLResponse * _Nullable response;
@property (nonatomic) id<NSURLSessionTaskDelegate> _Nullable delegate;
@property (nonatomic, readonly) NSProgress * progress;
@property (nonatomic) NSDate * _Nullable earliestBeginDate;
@property (nonatomic) int64_t countOfBytesClientExpectsToSend;
@property (nonatomic) int64_t countOfBytesClientExpectsToReceive;
@property (nonatomic, readonly) int64_t countOfBytesSent;
@property (nonatomic, readonly) int64_t countOfBytesReceived;
@property (nonatomic, readonly) int64_t countOfBytesExpectedToSend;
@property (nonatomic, readonly) int64_t countOfBytesExpectedToReceive;
@property (nonatomic) NSString * _Nullable taskDescription;
- (void)cancel;
@property (nonatomic, readonly) NSURLSessionTaskState state;
@property (nonatomic, readonly) NSError * _Nullable error;
- (void)suspend;
- (void)resume;
@property (nonatomic) float priority;
@property (nonatomic) BOOL prefersIncrementalDelivery;
- (instancetype)init;
@end

SWIFT_NAME(URLSessionDataTask) @interface NSURLSessionDataTask : NSURLSessionTask
- (instancetype)init;
@end

SWIFT_NAME(URLSessionUploadTask) @interface NSURLSessionUploadTask : NSURLSessionDataTask
- (instancetype)init;
- (void)cancelByProducingResumeData:(void (^ _Nonnull )(NSData * _Nullable))completionHandler;
@end

SWIFT_NAME(URLSessionDownloadTask) @interface NSURLSessionDownloadTask : NSURLSessionTask
- (void)cancelByProducingResumeData:(void (^ _Nonnull )(NSData * _Nullable))completionHandler;
- (instancetype)init;
@end

SWIFT_NAME(URLSessionStreamTask) @interface NSURLSessionStreamTask : NSURLSessionTask
- (void)readDataOfMinLength:(NSUInteger)minBytes maxLength:(NSUInteger)maxBytes timeout:(NSTimeInterval)timeout completionHandler:(void (^ _Nonnull )(NSData * _Nullable, BOOL, NSError * _Nullable))completionHandler;
- (void)writeData:(NSData * _Nonnull)data timeout:(NSTimeInterval)timeout completionHandler:(void (^ _Nonnull )(NSError * _Nullable))completionHandler;
- (void)captureStreams;
- (void)closeWrite;
- (void)closeRead;
- (void)startSecureConnection;
- (void)stopSecureConnection;
- (instancetype)init;
@end

@interface NSURLSessionWebSocketMessage : NSObject
- (instancetype)initWithData:(NSData *)data;
- (instancetype)initWithString:(NSString *)string;
@property (nonatomic, readonly) NSURLSessionWebSocketMessageType type;
@property (nonatomic, readonly) NSData * _Nullable data;
@property (nonatomic, readonly) NSString * _Nullable string;
- (instancetype)init;
@end

SWIFT_NAME(URLSessionWebSocketTask) @interface NSURLSessionWebSocketTask : NSURLSessionTask
- (void)sendMessage:(NSURLSessionWebSocketMessage * _Nonnull)message completionHandler:(void (^ _Nonnull )(NSError * _Nullable))completionHandler SWIFT_NAME(__send(_:completionHandler:));
- (void)receiveMessageWithCompletionHandler:(void (^ _Nonnull )(NSURLSessionWebSocketMessage * _Nullable, NSError * _Nullable))completionHandler SWIFT_NAME(__receive(completionHandler:));
- (void)sendPingWithPongReceiveHandler:(void (^ _Nonnull )(NSError * _Nullable))pongReceiveHandler;
- (void)cancelWithCloseCode:(NSURLSessionWebSocketCloseCode)closeCode reason:(NSData * _Nullable)reason;
@property (nonatomic) NSInteger maximumMessageSize;
@property (nonatomic, readonly) NSURLSessionWebSocketCloseCode closeCode;
@property (nonatomic, readonly) NSData * _Nullable closeReason;
- (instancetype)init;
@end

SWIFT_NAME(URLSessionConfiguration) @interface NSURLSessionConfiguration : NSObject <NSCopying>
@property (nonatomic, class, readonly) NSURLSessionConfiguration * defaultSessionConfiguration;
@property (nonatomic, class, readonly) NSURLSessionConfiguration * ephemeralSessionConfiguration;
+ (NSURLSessionConfiguration *)backgroundSessionConfigurationWithIdentifier:(NSString *)identifier;
@property (nonatomic, readonly) NSString * _Nullable identifier;
@property (nonatomic) NSURLRequestCachePolicy requestCachePolicy;
@property (nonatomic) NSTimeInterval timeoutIntervalForRequest;
@property (nonatomic) NSTimeInterval timeoutIntervalForResource;
@property (nonatomic) NSURLRequestNetworkServiceType networkServiceType;
@property (nonatomic) BOOL allowsCellularAccess;
@property (nonatomic) BOOL allowsExpensiveNetworkAccess;
@property (nonatomic) BOOL allowsConstrainedNetworkAccess;
@property (nonatomic) BOOL requiresDNSSECValidation;
@property (nonatomic) BOOL waitsForConnectivity;
@property (nonatomic, getter=isDiscretionary) BOOL discretionary;
@property (nonatomic) NSString * _Nullable sharedContainerIdentifier;
@property (nonatomic) BOOL sessionSendsLaunchEvents;
@property (nonatomic) NSDictionary * _Nullable connectionProxyDictionary;
@property (nonatomic) BOOL HTTPShouldUsePipelining;
@property (nonatomic) BOOL HTTPShouldSetCookies;
@property (nonatomic) NSHTTPCookieAcceptPolicy HTTPCookieAcceptPolicy;
@property (nonatomic) NSDictionary * _Nullable HTTPAdditionalHeaders;
@property (nonatomic) NSInteger HTTPMaximumConnectionsPerHost;
@property (nonatomic) NSHTTPCookieStorage * _Nullable HTTPCookieStorage;
@property (nonatomic) NSURLCredentialStorage * _Nullable URLCredentialStorage;
@property (nonatomic) NSURLCache * _Nullable URLCache;
@property (nonatomic) BOOL shouldUseExtendedBackgroundIdleMode;
@property (nonatomic) NSArray<Class> * _Nullable protocolClasses;
@property (nonatomic) NSURLSessionMultipathServiceType multipathServiceType;
@property (nonatomic) BOOL usesClassicLoadingMode;
@property (nonatomic) BOOL enablesEarlyData;
- (instancetype)init;
+ (NSURLSessionConfiguration *)backgroundSessionConfiguration:(NSString *)identifier;
@end

@interface NSURLSessionTaskTransactionMetrics : NSObject
@property (nonatomic, readonly) NSURLRequest * request;
@property (nonatomic, readonly) NSURLResponse * _Nullable response;
@property (nonatomic, readonly) NSDate * _Nullable fetchStartDate;
@property (nonatomic, readonly) NSDate * _Nullable domainLookupStartDate;
@property (nonatomic, readonly) NSDate * _Nullable domainLookupEndDate;
@property (nonatomic, readonly) NSDate * _Nullable connectStartDate;
@property (nonatomic, readonly) NSDate * _Nullable secureConnectionStartDate;
@property (nonatomic, readonly) NSDate * _Nullable secureConnectionEndDate;
@property (nonatomic, readonly) NSDate * _Nullable connectEndDate;
@property (nonatomic, readonly) NSDate * _Nullable requestStartDate;
@property (nonatomic, readonly) NSDate * _Nullable requestEndDate;
@property (nonatomic, readonly) NSDate * _Nullable responseStartDate;
@property (nonatomic, readonly) NSDate * _Nullable responseEndDate;
@property (nonatomic, readonly) NSString * _Nullable networkProtocolName;
@property (nonatomic, readonly) BOOL isProxyConnection;
@property (nonatomic, readonly) BOOL isReusedConnection;
@property (nonatomic, readonly) NSURLSessionTaskMetricsResourceFetchType resourceFetchType;
@property (nonatomic, readonly) int64_t countOfRequestHeaderBytesSent;
@property (nonatomic, readonly) int64_t countOfRequestBodyBytesSent;
@property (nonatomic, readonly) int64_t countOfRequestBodyBytesBeforeEncoding;
@property (nonatomic, readonly) int64_t countOfResponseHeaderBytesReceived;
@property (nonatomic, readonly) int64_t countOfResponseBodyBytesReceived;
@property (nonatomic, readonly) int64_t countOfResponseBodyBytesAfterDecoding;
@property (nonatomic, readonly) NSString * _Nullable localAddress;
@property (nonatomic, readonly) NSNumber * _Nullable localPort;
@property (nonatomic, readonly) NSString * _Nullable remoteAddress;
@property (nonatomic, readonly) NSNumber * _Nullable remotePort;
@property (nonatomic, readonly) NSNumber * _Nullable negotiatedTLSProtocolVersion;
@property (nonatomic, readonly) NSNumber * _Nullable negotiatedTLSCipherSuite;
@property (nonatomic, readonly) BOOL isCellular;
@property (nonatomic, readonly) BOOL isExpensive;
@property (nonatomic, readonly) BOOL isConstrained;
@property (nonatomic, readonly) BOOL isMultipath;
@property (nonatomic, readonly) NSURLSessionTaskMetricsDomainResolutionProtocol domainResolutionProtocol;
- (instancetype)init;
@end

SWIFT_NAME(URLSessionTaskMetrics) @interface NSURLSessionTaskMetrics : NSObject
@property (nonatomic, readonly) NSArray<NSURLSessionTaskTransactionMetrics *> * transactionMetrics;
@property (nonatomic, readonly) NSDateInterval * taskInterval;
@property (nonatomic, readonly) NSUInteger redirectCount;
- (instancetype)init;
@end

@interface NSUUID : NSObject <NSCoding, NSCopying, NSSecureCoding>
+ (instancetype)UUID;
- (instancetype)init;
- (instancetype _Nullable)initWithUUIDString:(NSString *)string;
- (NSComparisonResult)compare:(NSUUID *)otherUuid;
@property (nonatomic, readonly) NSString * UUIDString;
@end

@interface NSUbiquitousKeyValueStore : NSObject
@property (nonatomic, class, readonly) NSUbiquitousKeyValueStore * defaultStore;
- (id _Nullable)objectForKey:(NSString *)aKey;
- (void)setObject:(id _Nullable)anObject forKey:(NSString *)aKey;
- (void)removeObjectForKey:(NSString *)aKey;
- (NSString * _Nullable)stringForKey:(NSString *)aKey;
- (NSArray * _Nullable)arrayForKey:(NSString *)aKey;
- (NSDictionary<NSString *, id> * _Nullable)dictionaryForKey:(NSString *)aKey;
- (NSData * _Nullable)dataForKey:(NSString *)aKey;
- (long long)longLongForKey:(NSString *)aKey;
- (double)doubleForKey:(NSString *)aKey;
- (BOOL)boolForKey:(NSString *)aKey;
- (void)setString:(NSString * _Nullable)aString forKey:(NSString *)aKey;
- (void)setData:(NSData * _Nullable)aData forKey:(NSString *)aKey;
- (void)setArray:(NSArray * _Nullable)anArray forKey:(NSString *)aKey;
- (void)setDictionary:(NSDictionary<NSString *, id> * _Nullable)aDictionary forKey:(NSString *)aKey;
- (void)setLongLong:(long long)value forKey:(NSString *)aKey;
- (void)setDouble:(double)value forKey:(NSString *)aKey;
- (void)setBool:(BOOL)value forKey:(NSString *)aKey;
@property (nonatomic, readonly) NSDictionary<NSString *, id> * dictionaryRepresentation;
- (BOOL)synchronize;
@end

SWIFT_NAME(UndoManager) @interface NSUndoManager : NSObject
- (void)beginUndoGrouping;
- (void)endUndoGrouping;
@property (nonatomic, readonly) NSInteger groupingLevel;
- (void)disableUndoRegistration;
- (void)enableUndoRegistration;
@property (nonatomic, readonly) BOOL isUndoRegistrationEnabled;
@property (nonatomic) BOOL groupsByEvent;
@property (nonatomic) NSUInteger levelsOfUndo;
@property (nonatomic) NSArray<NSRunLoopMode> * runLoopModes;
- (void)undo;
- (void)redo;
- (void)undoNestedGroup;
@property (nonatomic, readonly) BOOL canUndo;
@property (nonatomic, readonly) BOOL canRedo;
@property (nonatomic, readonly) NSUInteger undoCount;
@property (nonatomic, readonly) NSUInteger redoCount;
@property (nonatomic, readonly) BOOL isUndoing;
@property (nonatomic, readonly) BOOL isRedoing;
- (void)removeAllActions;
- (void)removeAllActionsWithTarget:(id)target;
- (void)registerUndoWithTarget:(id)target selector:(SEL)selector object:(id _Nullable)object;
- (id)prepareWithInvocationTarget:(id)target;
- (void)registerUndoWithTarget:(id _Nonnull)target handler:(void (^ _Nonnull )(id _Nonnull))undoHandler SWIFT_NAME(__registerUndo(target:handler:));
- (void)setActionIsDiscardable:(BOOL)discardable;
@property (nonatomic, readonly) BOOL undoActionIsDiscardable;
@property (nonatomic, readonly) BOOL redoActionIsDiscardable;
@property (nonatomic, readonly) NSString * undoActionName;
@property (nonatomic, readonly) NSString * redoActionName;
- (void)setActionName:(NSString *)actionName;
- (id _Nullable)undoActionUserInfoValueForKey:(NSUndoManagerUserInfoKey)key;
- (id _Nullable)redoActionUserInfoValueForKey:(NSUndoManagerUserInfoKey)key;
- (void)setActionUserInfoValue:(id _Nullable)info forKey:(NSUndoManagerUserInfoKey)key;
@property (nonatomic, readonly) NSString * undoMenuItemTitle;
@property (nonatomic, readonly) NSString * redoMenuItemTitle;
- (NSString *)undoMenuTitleForUndoActionName:(NSString *)actionName;
- (NSString *)redoMenuTitleForUndoActionName:(NSString *)actionName;
@end

SWIFT_NAME(UnitConverter) @interface NSUnitConverter : NSObject
- (double)baseUnitValueFromValue:(double)value;
- (double)valueFromBaseUnitValue:(double)baseUnitValue;
@end

SWIFT_NAME(UnitConverterLinear) @interface NSUnitConverterLinear : NSUnitConverter <NSCoding, NSSecureCoding>
@property (nonatomic, readonly) double coefficient;
@property (nonatomic, readonly) double constant;
- (instancetype)initWithCoefficient:(double)coefficient;
- (instancetype)initWithCoefficient:(double)coefficient constant:(double)constant;
@end

SWIFT_NAME(Unit) @interface NSUnit : NSObject <NSCoding, NSCopying, NSSecureCoding>
@property (nonatomic, readonly) NSString * symbol;
- (instancetype)init;
- (instancetype)initWithSymbol:(NSString *)symbol;
@end

SWIFT_NAME(Dimension) @interface NSDimension : NSUnit
@property (nonatomic, readonly) NSUnitConverter * converter;
- (instancetype)initWithSymbol:(NSString *)symbol converter:(NSUnitConverter *)converter;
+ (instancetype)baseUnit;
@end

SWIFT_NAME(UnitAcceleration) @interface NSUnitAcceleration : NSDimension
@property (nonatomic, class, readonly) NSUnitAcceleration * metersPerSecondSquared;
@property (nonatomic, class, readonly) NSUnitAcceleration * gravity;
@end

SWIFT_NAME(UnitAngle) @interface NSUnitAngle : NSDimension
@property (nonatomic, class, readonly) NSUnitAngle * degrees;
@property (nonatomic, class, readonly) NSUnitAngle * arcMinutes;
@property (nonatomic, class, readonly) NSUnitAngle * arcSeconds;
@property (nonatomic, class, readonly) NSUnitAngle * radians;
@property (nonatomic, class, readonly) NSUnitAngle * gradians;
@property (nonatomic, class, readonly) NSUnitAngle * revolutions;
@end

SWIFT_NAME(UnitArea) @interface NSUnitArea : NSDimension
@property (nonatomic, class, readonly) NSUnitArea * squareMegameters;
@property (nonatomic, class, readonly) NSUnitArea * squareKilometers;
@property (nonatomic, class, readonly) NSUnitArea * squareMeters;
@property (nonatomic, class, readonly) NSUnitArea * squareCentimeters;
@property (nonatomic, class, readonly) NSUnitArea * squareMillimeters;
@property (nonatomic, class, readonly) NSUnitArea * squareMicrometers;
@property (nonatomic, class, readonly) NSUnitArea * squareNanometers;
@property (nonatomic, class, readonly) NSUnitArea * squareInches;
@property (nonatomic, class, readonly) NSUnitArea * squareFeet;
@property (nonatomic, class, readonly) NSUnitArea * squareYards;
@property (nonatomic, class, readonly) NSUnitArea * squareMiles;
@property (nonatomic, class, readonly) NSUnitArea * acres;
@property (nonatomic, class, readonly) NSUnitArea * ares;
@property (nonatomic, class, readonly) NSUnitArea * hectares;
@end

@interface NSUnitConcentrationMass : NSDimension
@property (nonatomic, class, readonly) NSUnitConcentrationMass * gramsPerLiter;
@property (nonatomic, class, readonly) NSUnitConcentrationMass * milligramsPerDeciliter;
+ (NSUnitConcentrationMass *)millimolesPerLiterWithGramsPerMole:(double)gramsPerMole;
@end

@interface NSUnitDispersion : NSDimension
@property (nonatomic, class, readonly) NSUnitDispersion * partsPerMillion;
@end

SWIFT_NAME(UnitDuration) @interface NSUnitDuration : NSDimension
@property (nonatomic, class, readonly) NSUnitDuration * hours;
@property (nonatomic, class, readonly) NSUnitDuration * minutes;
@property (nonatomic, class, readonly) NSUnitDuration * seconds;
@property (nonatomic, class, readonly) NSUnitDuration * milliseconds;
@property (nonatomic, class, readonly) NSUnitDuration * microseconds;
@property (nonatomic, class, readonly) NSUnitDuration * nanoseconds;
@property (nonatomic, class, readonly) NSUnitDuration * picoseconds;
@end

@interface NSUnitElectricCharge : NSDimension
@property (nonatomic, class, readonly) NSUnitElectricCharge * coulombs;
@property (nonatomic, class, readonly) NSUnitElectricCharge * megaampereHours;
@property (nonatomic, class, readonly) NSUnitElectricCharge * kiloampereHours;
@property (nonatomic, class, readonly) NSUnitElectricCharge * ampereHours;
@property (nonatomic, class, readonly) NSUnitElectricCharge * milliampereHours;
@property (nonatomic, class, readonly) NSUnitElectricCharge * microampereHours;
@end

@interface NSUnitElectricCurrent : NSDimension
@property (nonatomic, class, readonly) NSUnitElectricCurrent * megaamperes;
@property (nonatomic, class, readonly) NSUnitElectricCurrent * kiloamperes;
@property (nonatomic, class, readonly) NSUnitElectricCurrent * amperes;
@property (nonatomic, class, readonly) NSUnitElectricCurrent * milliamperes;
@property (nonatomic, class, readonly) NSUnitElectricCurrent * microamperes;
@end

@interface NSUnitElectricPotentialDifference : NSDimension
@property (nonatomic, class, readonly) NSUnitElectricPotentialDifference * megavolts;
@property (nonatomic, class, readonly) NSUnitElectricPotentialDifference * kilovolts;
@property (nonatomic, class, readonly) NSUnitElectricPotentialDifference * volts;
@property (nonatomic, class, readonly) NSUnitElectricPotentialDifference * millivolts;
@property (nonatomic, class, readonly) NSUnitElectricPotentialDifference * microvolts;
@end

@interface NSUnitElectricResistance : NSDimension
@property (nonatomic, class, readonly) NSUnitElectricResistance * megaohms;
@property (nonatomic, class, readonly) NSUnitElectricResistance * kiloohms;
@property (nonatomic, class, readonly) NSUnitElectricResistance * ohms;
@property (nonatomic, class, readonly) NSUnitElectricResistance * milliohms;
@property (nonatomic, class, readonly) NSUnitElectricResistance * microohms;
@end

SWIFT_NAME(UnitEnergy) @interface NSUnitEnergy : NSDimension
@property (nonatomic, class, readonly) NSUnitEnergy * kilojoules;
@property (nonatomic, class, readonly) NSUnitEnergy * joules;
@property (nonatomic, class, readonly) NSUnitEnergy * kilocalories;
@property (nonatomic, class, readonly) NSUnitEnergy * calories;
@property (nonatomic, class, readonly) NSUnitEnergy * kilowattHours;
@end

SWIFT_NAME(UnitFrequency) @interface NSUnitFrequency : NSDimension
@property (nonatomic, class, readonly) NSUnitFrequency * terahertz;
@property (nonatomic, class, readonly) NSUnitFrequency * gigahertz;
@property (nonatomic, class, readonly) NSUnitFrequency * megahertz;
@property (nonatomic, class, readonly) NSUnitFrequency * kilohertz;
@property (nonatomic, class, readonly) NSUnitFrequency * hertz;
@property (nonatomic, class, readonly) NSUnitFrequency * millihertz;
@property (nonatomic, class, readonly) NSUnitFrequency * microhertz;
@property (nonatomic, class, readonly) NSUnitFrequency * nanohertz;
@property (nonatomic, class, readonly) NSUnitFrequency * framesPerSecond;
@end

@interface NSUnitFuelEfficiency : NSDimension
@property (nonatomic, class, readonly) NSUnitFuelEfficiency * litersPer100Kilometers;
@property (nonatomic, class, readonly) NSUnitFuelEfficiency * milesPerImperialGallon;
@property (nonatomic, class, readonly) NSUnitFuelEfficiency * milesPerGallon;
@end

SWIFT_NAME(UnitInformationStorage) @interface NSUnitInformationStorage : NSDimension
@property (nonatomic, class, readonly) NSUnitInformationStorage * bytes;
@property (nonatomic, class, readonly) NSUnitInformationStorage * bits;
@property (nonatomic, class, readonly) NSUnitInformationStorage * nibbles;
@property (nonatomic, class, readonly) NSUnitInformationStorage * yottabytes;
@property (nonatomic, class, readonly) NSUnitInformationStorage * zettabytes;
@property (nonatomic, class, readonly) NSUnitInformationStorage * exabytes;
@property (nonatomic, class, readonly) NSUnitInformationStorage * petabytes;
@property (nonatomic, class, readonly) NSUnitInformationStorage * terabytes;
@property (nonatomic, class, readonly) NSUnitInformationStorage * gigabytes;
@property (nonatomic, class, readonly) NSUnitInformationStorage * megabytes;
@property (nonatomic, class, readonly) NSUnitInformationStorage * kilobytes;
@property (nonatomic, class, readonly) NSUnitInformationStorage * yottabits;
@property (nonatomic, class, readonly) NSUnitInformationStorage * zettabits;
@property (nonatomic, class, readonly) NSUnitInformationStorage * exabits;
@property (nonatomic, class, readonly) NSUnitInformationStorage * petabits;
@property (nonatomic, class, readonly) NSUnitInformationStorage * terabits;
@property (nonatomic, class, readonly) NSUnitInformationStorage * gigabits;
@property (nonatomic, class, readonly) NSUnitInformationStorage * megabits;
@property (nonatomic, class, readonly) NSUnitInformationStorage * kilobits;
@property (nonatomic, class, readonly) NSUnitInformationStorage * yobibytes;
@property (nonatomic, class, readonly) NSUnitInformationStorage * zebibytes;
@property (nonatomic, class, readonly) NSUnitInformationStorage * exbibytes;
@property (nonatomic, class, readonly) NSUnitInformationStorage * pebibytes;
@property (nonatomic, class, readonly) NSUnitInformationStorage * tebibytes;
@property (nonatomic, class, readonly) NSUnitInformationStorage * gibibytes;
@property (nonatomic, class, readonly) NSUnitInformationStorage * mebibytes;
@property (nonatomic, class, readonly) NSUnitInformationStorage * kibibytes;
@property (nonatomic, class, readonly) NSUnitInformationStorage * yobibits;
@property (nonatomic, class, readonly) NSUnitInformationStorage * zebibits;
@property (nonatomic, class, readonly) NSUnitInformationStorage * exbibits;
@property (nonatomic, class, readonly) NSUnitInformationStorage * pebibits;
@property (nonatomic, class, readonly) NSUnitInformationStorage * tebibits;
@property (nonatomic, class, readonly) NSUnitInformationStorage * gibibits;
@property (nonatomic, class, readonly) NSUnitInformationStorage * mebibits;
@property (nonatomic, class, readonly) NSUnitInformationStorage * kibibits;
@end

SWIFT_NAME(UnitLength) @interface NSUnitLength : NSDimension
@property (nonatomic, class, readonly) NSUnitLength * megameters;
@property (nonatomic, class, readonly) NSUnitLength * kilometers;
@property (nonatomic, class, readonly) NSUnitLength * hectometers;
@property (nonatomic, class, readonly) NSUnitLength * decameters;
@property (nonatomic, class, readonly) NSUnitLength * meters;
@property (nonatomic, class, readonly) NSUnitLength * decimeters;
@property (nonatomic, class, readonly) NSUnitLength * centimeters;
@property (nonatomic, class, readonly) NSUnitLength * millimeters;
@property (nonatomic, class, readonly) NSUnitLength * micrometers;
@property (nonatomic, class, readonly) NSUnitLength * nanometers;
@property (nonatomic, class, readonly) NSUnitLength * picometers;
@property (nonatomic, class, readonly) NSUnitLength * inches;
@property (nonatomic, class, readonly) NSUnitLength * feet;
@property (nonatomic, class, readonly) NSUnitLength * yards;
@property (nonatomic, class, readonly) NSUnitLength * miles;
@property (nonatomic, class, readonly) NSUnitLength * scandinavianMiles;
@property (nonatomic, class, readonly) NSUnitLength * lightyears;
@property (nonatomic, class, readonly) NSUnitLength * nauticalMiles;
@property (nonatomic, class, readonly) NSUnitLength * fathoms;
@property (nonatomic, class, readonly) NSUnitLength * furlongs;
@property (nonatomic, class, readonly) NSUnitLength * astronomicalUnits;
@property (nonatomic, class, readonly) NSUnitLength * parsecs;
@end

@interface NSUnitIlluminance : NSDimension
@property (nonatomic, class, readonly) NSUnitIlluminance * lux;
@end

SWIFT_NAME(UnitMass) @interface NSUnitMass : NSDimension
@property (nonatomic, class, readonly) NSUnitMass * kilograms;
@property (nonatomic, class, readonly) NSUnitMass * grams;
@property (nonatomic, class, readonly) NSUnitMass * decigrams;
@property (nonatomic, class, readonly) NSUnitMass * centigrams;
@property (nonatomic, class, readonly) NSUnitMass * milligrams;
@property (nonatomic, class, readonly) NSUnitMass * micrograms;
@property (nonatomic, class, readonly) NSUnitMass * nanograms;
@property (nonatomic, class, readonly) NSUnitMass * picograms;
@property (nonatomic, class, readonly) NSUnitMass * ounces;
@property (nonatomic, class, readonly) NSUnitMass * poundsMass;
@property (nonatomic, class, readonly) NSUnitMass * stones;
@property (nonatomic, class, readonly) NSUnitMass * metricTons;
@property (nonatomic, class, readonly) NSUnitMass * shortTons;
@property (nonatomic, class, readonly) NSUnitMass * carats;
@property (nonatomic, class, readonly) NSUnitMass * ouncesTroy;
@property (nonatomic, class, readonly) NSUnitMass * slugs;
@end

SWIFT_NAME(UnitPower) @interface NSUnitPower : NSDimension
@property (nonatomic, class, readonly) NSUnitPower * terawatts;
@property (nonatomic, class, readonly) NSUnitPower * gigawatts;
@property (nonatomic, class, readonly) NSUnitPower * megawatts;
@property (nonatomic, class, readonly) NSUnitPower * kilowatts;
@property (nonatomic, class, readonly) NSUnitPower * watts;
@property (nonatomic, class, readonly) NSUnitPower * milliwatts;
@property (nonatomic, class, readonly) NSUnitPower * microwatts;
@property (nonatomic, class, readonly) NSUnitPower * nanowatts;
@property (nonatomic, class, readonly) NSUnitPower * picowatts;
@property (nonatomic, class, readonly) NSUnitPower * femtowatts;
@property (nonatomic, class, readonly) NSUnitPower * horsepower;
@end

SWIFT_NAME(UnitPressure) @interface NSUnitPressure : NSDimension
@property (nonatomic, class, readonly) NSUnitPressure * newtonsPerMetersSquared;
@property (nonatomic, class, readonly) NSUnitPressure * gigapascals;
@property (nonatomic, class, readonly) NSUnitPressure * megapascals;
@property (nonatomic, class, readonly) NSUnitPressure * kilopascals;
@property (nonatomic, class, readonly) NSUnitPressure * hectopascals;
@property (nonatomic, class, readonly) NSUnitPressure * inchesOfMercury;
@property (nonatomic, class, readonly) NSUnitPressure * bars;
@property (nonatomic, class, readonly) NSUnitPressure * millibars;
@property (nonatomic, class, readonly) NSUnitPressure * millimetersOfMercury;
@property (nonatomic, class, readonly) NSUnitPressure * poundsForcePerSquareInch;
@end

SWIFT_NAME(UnitSpeed) @interface NSUnitSpeed : NSDimension
@property (nonatomic, class, readonly) NSUnitSpeed * metersPerSecond;
@property (nonatomic, class, readonly) NSUnitSpeed * kilometersPerHour;
@property (nonatomic, class, readonly) NSUnitSpeed * milesPerHour;
@property (nonatomic, class, readonly) NSUnitSpeed * knots;
@end

SWIFT_NAME(UnitTemperature) @interface NSUnitTemperature : NSDimension
@property (nonatomic, class, readonly) NSUnitTemperature * kelvin;
@property (nonatomic, class, readonly) NSUnitTemperature * celsius;
@property (nonatomic, class, readonly) NSUnitTemperature * fahrenheit;
@end

SWIFT_NAME(UnitVolume) @interface NSUnitVolume : NSDimension
@property (nonatomic, class, readonly) NSUnitVolume * megaliters;
@property (nonatomic, class, readonly) NSUnitVolume * kiloliters;
@property (nonatomic, class, readonly) NSUnitVolume * liters;
@property (nonatomic, class, readonly) NSUnitVolume * deciliters;
@property (nonatomic, class, readonly) NSUnitVolume * centiliters;
@property (nonatomic, class, readonly) NSUnitVolume * milliliters;
@property (nonatomic, class, readonly) NSUnitVolume * cubicKilometers;
@property (nonatomic, class, readonly) NSUnitVolume * cubicMeters;
@property (nonatomic, class, readonly) NSUnitVolume * cubicDecimeters;
@property (nonatomic, class, readonly) NSUnitVolume * cubicCentimeters;
@property (nonatomic, class, readonly) NSUnitVolume * cubicMillimeters;
@property (nonatomic, class, readonly) NSUnitVolume * cubicInches;
@property (nonatomic, class, readonly) NSUnitVolume * cubicFeet;
@property (nonatomic, class, readonly) NSUnitVolume * cubicYards;
@property (nonatomic, class, readonly) NSUnitVolume * cubicMiles;
@property (nonatomic, class, readonly) NSUnitVolume * acreFeet;
@property (nonatomic, class, readonly) NSUnitVolume * bushels;
@property (nonatomic, class, readonly) NSUnitVolume * teaspoons;
@property (nonatomic, class, readonly) NSUnitVolume * tablespoons;
@property (nonatomic, class, readonly) NSUnitVolume * fluidOunces;
@property (nonatomic, class, readonly) NSUnitVolume * cups;
@property (nonatomic, class, readonly) NSUnitVolume * pints;
@property (nonatomic, class, readonly) NSUnitVolume * quarts;
@property (nonatomic, class, readonly) NSUnitVolume * gallons;
@property (nonatomic, class, readonly) NSUnitVolume * imperialTeaspoons;
@property (nonatomic, class, readonly) NSUnitVolume * imperialTablespoons;
@property (nonatomic, class, readonly) NSUnitVolume * imperialFluidOunces;
@property (nonatomic, class, readonly) NSUnitVolume * imperialPints;
@property (nonatomic, class, readonly) NSUnitVolume * imperialQuarts;
@property (nonatomic, class, readonly) NSUnitVolume * imperialGallons;
@property (nonatomic, class, readonly) NSUnitVolume * metricCups;
@end

@interface NSUserActivity : NSObject
- (instancetype)initWithActivityType:(NSString *)activityType;
- (instancetype)init;
@property (nonatomic, readonly) NSString * activityType;
@property (nonatomic) NSString * _Nullable title;
@property (nonatomic) NSDictionary * _Nullable userInfo;
- (void)addUserInfoEntriesFromDictionary:(NSDictionary *)otherDictionary;
@property (nonatomic) NSSet<NSString *> * _Nullable requiredUserInfoKeys;
@property (nonatomic) BOOL needsSave;
@property (nonatomic) NSURL * _Nullable webpageURL;
@property (nonatomic) NSURL * _Nullable referrerURL;
@property (nonatomic) NSDate * _Nullable expirationDate;
@property (nonatomic) NSSet<NSString *> * keywords;
@property (nonatomic) BOOL supportsContinuationStreams;
@property (nonatomic) id<NSUserActivityDelegate> _Nullable delegate;
@property (nonatomic) NSString * _Nullable targetContentIdentifier;
- (void)becomeCurrent;
- (void)resignCurrent;
- (void)invalidate;
- (void)getContinuationStreamsWithCompletionHandler:(void (^ _Nonnull )(NSInputStream * _Nullable, NSOutputStream * _Nullable, NSError * _Nullable))completionHandler;
@property (nonatomic, getter=isEligibleForHandoff) BOOL eligibleForHandoff;
@property (nonatomic, getter=isEligibleForSearch) BOOL eligibleForSearch;
@property (nonatomic, getter=isEligibleForPublicIndexing) BOOL eligibleForPublicIndexing;
@property (nonatomic, getter=isEligibleForPrediction) BOOL eligibleForPrediction;
@property (nonatomic) NSUserActivityPersistentIdentifier _Nullable persistentIdentifier;
+ (void)deleteSavedUserActivitiesWithPersistentIdentifiers:(NSArray<NSUserActivityPersistentIdentifier> * _Nonnull)persistentIdentifiers completionHandler:(void (^ _Nonnull )(void))handler;
+ (void)deleteAllSavedUserActivitiesWithCompletionHandler:(void (^ _Nonnull )(void))handler;
@end

SWIFT_NAME(UserDefaults) @interface NSUserDefaults : NSObject
@property (nonatomic, class, readonly) NSUserDefaults * standardUserDefaults SWIFT_NAME(standard);
+ (void)resetStandardUserDefaults;
- (instancetype)init;
- (instancetype _Nullable)initWithSuiteName:(NSString * _Nullable)suitename;
- (instancetype _Nullable)initWithUser:(NSString *)username;
- (id _Nullable)objectForKey:(NSString *)defaultName;
- (void)setObject:(id _Nullable)value forKey:(NSString *)defaultName SWIFT_NAME(set(_:forKey:));
- (void)removeObjectForKey:(NSString *)defaultName;
- (NSString * _Nullable)stringForKey:(NSString *)defaultName;
- (NSArray * _Nullable)arrayForKey:(NSString *)defaultName;
- (NSDictionary<NSString *, id> * _Nullable)dictionaryForKey:(NSString *)defaultName;
- (NSData * _Nullable)dataForKey:(NSString *)defaultName;
- (NSArray<NSString *> * _Nullable)stringArrayForKey:(NSString *)defaultName;
- (NSInteger)integerForKey:(NSString *)defaultName;
- (float)floatForKey:(NSString *)defaultName;
- (double)doubleForKey:(NSString *)defaultName;
- (BOOL)boolForKey:(NSString *)defaultName;
- (NSURL * _Nullable)URLForKey:(NSString *)defaultName;
- (void)setInteger:(NSInteger)value forKey:(NSString *)defaultName SWIFT_NAME(set(_:forKey:));
- (void)setFloat:(float)value forKey:(NSString *)defaultName SWIFT_NAME(set(_:forKey:));
- (void)setDouble:(double)value forKey:(NSString *)defaultName SWIFT_NAME(set(_:forKey:));
- (void)setBool:(BOOL)value forKey:(NSString *)defaultName SWIFT_NAME(set(_:forKey:));
- (void)setURL:(NSURL * _Nullable)url forKey:(NSString *)defaultName SWIFT_NAME(set(_:forKey:));
- (void)registerDefaults:(NSDictionary<NSString *, id> *)registrationDictionary;
- (void)addSuiteNamed:(NSString *)suiteName;
- (void)removeSuiteNamed:(NSString *)suiteName;
@property (nonatomic, readonly) NSDictionary<NSString *, id> * dictionaryRepresentation;
@property (nonatomic, readonly) NSArray<NSString *> * volatileDomainNames;
- (NSDictionary<NSString *, id> *)volatileDomainForName:(NSString *)domainName;
- (void)setVolatileDomain:(NSDictionary<NSString *, id> *)domain forName:(NSString *)domainName;
- (void)removeVolatileDomainForName:(NSString *)domainName;
@property (nonatomic, readonly) NSArray * persistentDomainNames;
- (NSDictionary<NSString *, id> * _Nullable)persistentDomainForName:(NSString *)domainName;
- (void)setPersistentDomain:(NSDictionary<NSString *, id> *)domain forName:(NSString *)domainName;
- (void)removePersistentDomainForName:(NSString *)domainName;
- (BOOL)synchronize;
- (BOOL)objectIsForcedForKey:(NSString *)key;
- (BOOL)objectIsForcedForKey:(NSString *)key inDomain:(NSString *)domain;
@end

@interface NSUserNotification : NSObject <NSCopying>
- (instancetype)init;
@property (nonatomic) NSString * _Nullable title;
@property (nonatomic) NSString * _Nullable subtitle;
@property (nonatomic) NSString * _Nullable informativeText;
@property (nonatomic) NSString * actionButtonTitle;
@property (nonatomic) NSDictionary<NSString *, id> * _Nullable userInfo;
@property (nonatomic) NSDate * _Nullable deliveryDate;
@property (nonatomic) NSTimeZone * _Nullable deliveryTimeZone;
@property (nonatomic) NSDateComponents * _Nullable deliveryRepeatInterval;
@property (nonatomic, readonly) NSDate * _Nullable actualDeliveryDate;
@property (nonatomic, readonly) BOOL isPresented;
@property (nonatomic, readonly) BOOL isRemote;
@property (nonatomic) NSString * _Nullable soundName;
@property (nonatomic) BOOL hasActionButton;
@property (nonatomic, readonly) NSUserNotificationActivationType activationType;
@property (nonatomic) NSString * otherButtonTitle;
@property (nonatomic) NSString * _Nullable identifier;
@property (nonatomic) BOOL hasReplyButton;
@property (nonatomic) NSString * _Nullable responsePlaceholder;
@property (nonatomic, readonly) NSAttributedString * _Nullable response;
@property (nonatomic) NSArray<NSUserNotificationAction *> * _Nullable additionalActions;
@property (nonatomic, readonly) NSUserNotificationAction * _Nullable additionalActivationAction;
@end

@interface NSUserNotificationAction : NSObject <NSCopying>
+ (instancetype)actionWithIdentifier:(NSString * _Nullable)identifier title:(NSString * _Nullable)title;
@property (nonatomic, readonly) NSString * _Nullable identifier;
@property (nonatomic, readonly) NSString * _Nullable title;
@end

@interface NSUserNotificationCenter : NSObject
@property (nonatomic, class, readonly) NSUserNotificationCenter * defaultUserNotificationCenter;
@property (nonatomic) id<NSUserNotificationCenterDelegate> _Nullable delegate;
@property (nonatomic) NSArray<NSUserNotification *> * scheduledNotifications;
- (void)scheduleNotification:(NSUserNotification *)notification;
- (void)removeScheduledNotification:(NSUserNotification *)notification;
@property (nonatomic, readonly) NSArray<NSUserNotification *> * deliveredNotifications;
- (void)deliverNotification:(NSUserNotification *)notification;
- (void)removeDeliveredNotification:(NSUserNotification *)notification;
- (void)removeAllDeliveredNotifications;
@end

@interface NSUserScriptTask : NSObject
- (instancetype _Nullable)initWithURL:(NSURL * _Nonnull)url error:(NSError * _Nullable * _Nullable)error;
@property (nonatomic, readonly) NSURL * scriptURL;
- (void)executeWithCompletionHandler:(NSUserScriptTaskCompletionHandler _Null_unspecified)handler;
@end

@interface NSUserUnixTask : NSUserScriptTask
@property (nonatomic) NSFileHandle * _Nullable standardInput;
@property (nonatomic) NSFileHandle * _Nullable standardOutput;
@property (nonatomic) NSFileHandle * _Nullable standardError;
- (void)executeWithArguments:(NSArray<NSString *> * _Nullable)arguments completionHandler:(NSUserUnixTaskCompletionHandler _Null_unspecified)handler;
@end

@interface NSUserAppleScriptTask : NSUserScriptTask
- (void)executeWithAppleEvent:(NSAppleEventDescriptor * _Nullable)event completionHandler:(NSUserAppleScriptTaskCompletionHandler _Null_unspecified)handler;
@end

@interface NSUserAutomatorTask : NSUserScriptTask
@property (nonatomic) NSDictionary<NSString *, id> * _Nullable variables;
- (void)executeWithInput:(id<NSSecureCoding> _Nullable)input completionHandler:(NSUserAutomatorTaskCompletionHandler _Null_unspecified)handler;
@end

SWIFT_NAME(ValueTransformer) @interface NSValueTransformer : NSObject
+ (void)setValueTransformer:(NSValueTransformer * _Nullable)transformer forName:(NSValueTransformerName)name;
+ (NSValueTransformer * _Nullable)valueTransformerForName:(NSValueTransformerName)name;
@property (nonatomic, class, readonly) NSArray<NSValueTransformerName> * valueTransformerNames;
@property (nonatomic, class, readonly) Class transformedValueClass;
@property (nonatomic, class, readonly) BOOL allowsReverseTransformation;
- (id _Nullable)transformedValue:(id _Nullable)value;
- (id _Nullable)reverseTransformedValue:(id _Nullable)value;
@end

@interface NSSecureUnarchiveFromDataTransformer : NSValueTransformer
@property (nonatomic, class, readonly) NSArray<Class> * allowedTopLevelClasses;
@end

@interface NSXMLNode : NSObject <NSCopying>
- (instancetype)init;
- (instancetype)initWithKind:(NSXMLNodeKind)kind;
- (instancetype)initWithKind:(NSXMLNodeKind)kind options:(NSXMLNodeOptions)options;
@property (nonatomic, class, readonly) id document;
+ (id)documentWithRootElement:(NSXMLElement *)element;
+ (id)elementWithName:(NSString *)name;
+ (id)elementWithName:(NSString *)name URI:(NSString *)uri;
+ (id)elementWithName:(NSString *)name stringValue:(NSString *)string;
+ (id)elementWithName:(NSString *)name children:(NSArray<NSXMLNode *> * _Nullable)children attributes:(NSArray<NSXMLNode *> * _Nullable)attributes;
+ (id)attributeWithName:(NSString *)name stringValue:(NSString *)stringValue;
+ (id)attributeWithName:(NSString *)name URI:(NSString *)uri stringValue:(NSString *)stringValue;
+ (id)namespaceWithName:(NSString *)name stringValue:(NSString *)stringValue;
+ (id)processingInstructionWithName:(NSString *)name stringValue:(NSString *)stringValue;
+ (id)commentWithStringValue:(NSString *)stringValue;
+ (id)textWithStringValue:(NSString *)stringValue;
+ (id _Nullable)DTDNodeWithXMLString:(NSString *)string;
@property (nonatomic, readonly) NSXMLNodeKind kind;
@property (nonatomic) NSString * _Nullable name;
@property (nonatomic) id _Nullable objectValue;
@property (nonatomic) NSString * _Nullable stringValue;
- (void)setStringValue:(NSString *)string resolvingEntities:(BOOL)resolve;
@property (nonatomic, readonly) NSUInteger index;
@property (nonatomic, readonly) NSUInteger level;
@property (nonatomic, readonly) NSXMLDocument * _Nullable rootDocument;
@property (nonatomic, readonly) NSXMLNode * _Nullable parent;
@property (nonatomic, readonly) NSUInteger childCount;
@property (nonatomic, readonly) NSArray<NSXMLNode *> * _Nullable children;
- (NSXMLNode * _Nullable)childAtIndex:(NSUInteger)index;
@property (nonatomic, readonly) NSXMLNode * _Nullable previousSibling;
@property (nonatomic, readonly) NSXMLNode * _Nullable nextSibling;
@property (nonatomic, readonly) NSXMLNode * _Nullable previousNode;
@property (nonatomic, readonly) NSXMLNode * _Nullable nextNode;
- (void)detach;
@property (nonatomic, readonly) NSString * _Nullable XPath;
@property (nonatomic, readonly) NSString * _Nullable localName;
@property (nonatomic, readonly) NSString * _Nullable prefix;
@property (nonatomic) NSString * _Nullable URI;
+ (NSString *)localNameForName:(NSString *)name;
+ (NSString * _Nullable)prefixForName:(NSString *)name;
+ (NSXMLNode * _Nullable)predefinedNamespaceForPrefix:(NSString *)name;
@property (nonatomic, readonly) NSString * description;
@property (nonatomic, readonly) NSString * XMLString;
- (NSString *)XMLStringWithOptions:(NSXMLNodeOptions)options;
- (NSString *)canonicalXMLStringPreservingComments:(BOOL)comments;
- (NSArray<NSXMLNode *> * _Nullable)nodesForXPath:(NSString * _Nonnull)xpath error:(NSError * _Nullable * _Nullable)error;
- (NSArray * _Nullable)objectsForXQuery:(NSString * _Nonnull)xquery constants:(NSDictionary<NSString *, id> * _Nullable)constants error:(NSError * _Nullable * _Nullable)error;
- (NSArray * _Nullable)objectsForXQuery:(NSString * _Nonnull)xquery error:(NSError * _Nullable * _Nullable)error;
@end

@interface NSXMLDTD : NSXMLNode
- (instancetype)init;
- (instancetype)initWithKind:(NSXMLNodeKind)kind options:(NSXMLNodeOptions)options;
- (instancetype _Nullable)initWithContentsOfURL:(NSURL * _Nonnull)url options:(NSXMLNodeOptions)mask error:(NSError * _Nullable * _Nullable)error;
- (instancetype _Nullable)initWithData:(NSData * _Nonnull)data options:(NSXMLNodeOptions)mask error:(NSError * _Nullable * _Nullable)error;
@property (nonatomic) NSString * _Nullable publicID;
@property (nonatomic) NSString * _Nullable systemID;
- (void)insertChild:(NSXMLNode *)child atIndex:(NSUInteger)index;
- (void)insertChildren:(NSArray<NSXMLNode *> *)children atIndex:(NSUInteger)index;
- (void)removeChildAtIndex:(NSUInteger)index;
- (void)setChildren:(NSArray<NSXMLNode *> * _Nullable)children;
- (void)addChild:(NSXMLNode *)child;
- (void)replaceChildAtIndex:(NSUInteger)index withNode:(NSXMLNode *)node;
- (NSXMLDTDNode * _Nullable)entityDeclarationForName:(NSString *)name;
- (NSXMLDTDNode * _Nullable)notationDeclarationForName:(NSString *)name;
- (NSXMLDTDNode * _Nullable)elementDeclarationForName:(NSString *)name;
- (NSXMLDTDNode * _Nullable)attributeDeclarationForName:(NSString *)name elementName:(NSString *)elementName;
+ (NSXMLDTDNode * _Nullable)predefinedEntityDeclarationForName:(NSString *)name;
@end

@interface NSXMLDTDNode : NSXMLNode
- (instancetype _Nullable)initWithXMLString:(NSString *)string;
- (instancetype)initWithKind:(NSXMLNodeKind)kind options:(NSXMLNodeOptions)options;
- (instancetype)init;
@property (nonatomic) NSXMLDTDNodeKind DTDKind;
@property (nonatomic, readonly) BOOL isExternal;
@property (nonatomic) NSString * _Nullable publicID;
@property (nonatomic) NSString * _Nullable systemID;
@property (nonatomic) NSString * _Nullable notationName;
@end

@interface NSXMLDocument : NSXMLNode
- (instancetype)init;
- (instancetype _Nullable)initWithXMLString:(NSString * _Nonnull)string options:(NSXMLNodeOptions)mask error:(NSError * _Nullable * _Nullable)error;
- (instancetype _Nullable)initWithContentsOfURL:(NSURL * _Nonnull)url options:(NSXMLNodeOptions)mask error:(NSError * _Nullable * _Nullable)error;
- (instancetype _Nullable)initWithData:(NSData * _Nonnull)data options:(NSXMLNodeOptions)mask error:(NSError * _Nullable * _Nullable)error;
- (instancetype)initWithRootElement:(NSXMLElement * _Nullable)element;
+ (Class)replacementClassForClass:(Class)cls;
@property (nonatomic) NSString * _Nullable characterEncoding;
@property (nonatomic) NSString * _Nullable version;
@property (nonatomic, getter=isStandalone) BOOL standalone;
@property (nonatomic) NSXMLDocumentContentKind documentContentKind;
@property (nonatomic) NSString * _Nullable MIMEType;
@property (nonatomic) NSXMLDTD * _Nullable DTD;
@property (nonatomic) NSXMLElement * _Nullable rootElement;
- (void)insertChild:(NSXMLNode *)child atIndex:(NSUInteger)index;
- (void)insertChildren:(NSArray<NSXMLNode *> *)children atIndex:(NSUInteger)index;
- (void)removeChildAtIndex:(NSUInteger)index;
- (void)setChildren:(NSArray<NSXMLNode *> * _Nullable)children;
- (void)addChild:(NSXMLNode *)child;
- (void)replaceChildAtIndex:(NSUInteger)index withNode:(NSXMLNode *)node;
@property (nonatomic, readonly) NSData * XMLData;
- (NSData *)XMLDataWithOptions:(NSXMLNodeOptions)options;
- (id _Nullable)objectByApplyingXSLT:(NSData * _Nonnull)xslt arguments:(NSDictionary<NSString *, NSString *> * _Nullable)arguments error:(NSError * _Nullable * _Nullable)error;
- (id _Nullable)objectByApplyingXSLTString:(NSString * _Nonnull)xslt arguments:(NSDictionary<NSString *, NSString *> * _Nullable)arguments error:(NSError * _Nullable * _Nullable)error;
- (id _Nullable)objectByApplyingXSLTAtURL:(NSURL * _Nonnull)xsltUrl arguments:(NSDictionary<NSString *, NSString *> * _Nullable)argument error:(NSError * _Nullable * _Nullable)error;
- (BOOL)validateAndReturnError:(NSError * _Nullable * _Nullable)error;
@end

@interface NSXMLElement : NSXMLNode
- (instancetype)initWithName:(NSString *)name;
- (instancetype)initWithName:(NSString *)name URI:(NSString * _Nullable)uri;
- (instancetype)initWithName:(NSString *)name stringValue:(NSString * _Nullable)string;
- (instancetype _Nullable)initWithXMLString:(NSString * _Nonnull)string error:(NSError * _Nullable * _Nullable)error;
- (instancetype)initWithKind:(NSXMLNodeKind)kind options:(NSXMLNodeOptions)options;
- (NSArray<NSXMLElement *> *)elementsForName:(NSString *)name;
- (NSArray<NSXMLElement *> *)elementsForLocalName:(NSString *)localName URI:(NSString * _Nullable)uri;
- (void)addAttribute:(NSXMLNode *)attribute;
- (void)removeAttributeForName:(NSString *)name;
@property (nonatomic) NSArray<NSXMLNode *> * _Nullable attributes;
- (void)setAttributesWithDictionary:(NSDictionary<NSString *, NSString *> *)attributes;
- (NSXMLNode * _Nullable)attributeForName:(NSString *)name;
- (NSXMLNode * _Nullable)attributeForLocalName:(NSString *)localName URI:(NSString * _Nullable)uri;
- (void)addNamespace:(NSXMLNode *)aNamespace;
- (void)removeNamespaceForPrefix:(NSString *)name;
@property (nonatomic) NSArray<NSXMLNode *> * _Nullable namespaces;
- (NSXMLNode * _Nullable)namespaceForPrefix:(NSString *)name;
- (NSXMLNode * _Nullable)resolveNamespaceForName:(NSString *)name;
- (NSString * _Nullable)resolvePrefixForNamespaceURI:(NSString *)namespaceUri;
- (void)insertChild:(NSXMLNode *)child atIndex:(NSUInteger)index;
- (void)insertChildren:(NSArray<NSXMLNode *> *)children atIndex:(NSUInteger)index;
- (void)removeChildAtIndex:(NSUInteger)index;
- (void)setChildren:(NSArray<NSXMLNode *> * _Nullable)children;
- (void)addChild:(NSXMLNode *)child;
- (void)replaceChildAtIndex:(NSUInteger)index withNode:(NSXMLNode *)node;
- (void)normalizeAdjacentTextNodesPreservingCDATA:(BOOL)preserve;
- (void)setAttributesAsDictionary:(NSDictionary *)attributes;
@end

SWIFT_NAME(XMLParser) @interface NSXMLParser : NSObject
- (instancetype _Nullable)initWithContentsOfURL:(NSURL *)url;
- (instancetype)initWithData:(NSData *)data;
- (instancetype)initWithStream:(NSInputStream *)stream;
@property (nonatomic) id<NSXMLParserDelegate> _Nullable delegate;
@property (nonatomic) BOOL shouldProcessNamespaces;
@property (nonatomic) BOOL shouldReportNamespacePrefixes;
@property (nonatomic) NSXMLParserExternalEntityResolvingPolicy externalEntityResolvingPolicy;
@property (nonatomic) NSSet<NSURL *> * _Nullable allowedExternalEntityURLs;
@property (nonatomic, readonly) BOOL parse;
- (void)abortParsing;
@property (nonatomic, readonly) NSError * _Nullable parserError;
@property (nonatomic) BOOL shouldResolveExternalEntities;
@property (nonatomic, readonly) NSString * _Nullable publicID;
@property (nonatomic, readonly) NSString * _Nullable systemID;
@property (nonatomic, readonly) NSInteger lineNumber;
@property (nonatomic, readonly) NSInteger columnNumber;
@end

@interface NSXPCConnection : NSObject <NSXPCProxyCreating>
- (instancetype)initWithServiceName:(NSString *)serviceName;
@property (nonatomic, readonly) NSString * _Nullable serviceName;
- (instancetype)initWithMachServiceName:(NSString *)name options:(NSXPCConnectionOptions)options;
- (instancetype)initWithListenerEndpoint:(NSXPCListenerEndpoint *)endpoint;
@property (nonatomic, readonly) NSXPCListenerEndpoint * endpoint;
@property (nonatomic) NSXPCInterface * _Nullable exportedInterface;
@property (nonatomic) id _Nullable exportedObject;
@property (nonatomic) NSXPCInterface * _Nullable remoteObjectInterface;
@property (nonatomic, readonly) id remoteObjectProxy;
- (id _Nonnull)remoteObjectProxyWithErrorHandler:(void (^ _Nonnull )(NSError * _Nonnull))handler;
- (id _Nonnull)synchronousRemoteObjectProxyWithErrorHandler:(void (^ _Nonnull )(NSError * _Nonnull))handler;
@property (nonatomic) void (^ _Nullable interruptionHandler)(void);
@property (nonatomic) void (^ _Nullable invalidationHandler)(void);
- (void)resume;
- (void)suspend;
- (void)activate;
- (void)invalidate;
@property (nonatomic, class, readonly) NSXPCConnection * _Nullable currentConnection;
- (void)scheduleSendBarrierBlock:(void (^ _Nonnull )(void))block;
- (void)setCodeSigningRequirement:(NSString *)requirement;
@end

@interface NSXPCListener : NSObject
@property (nonatomic, class, readonly) NSXPCListener * serviceListener;
@property (nonatomic, class, readonly) NSXPCListener * anonymousListener;
- (instancetype)initWithMachServiceName:(NSString *)name;
@property (nonatomic) id<NSXPCListenerDelegate> _Nullable delegate;
@property (nonatomic, readonly) NSXPCListenerEndpoint * endpoint;
- (void)resume;
- (void)suspend;
- (void)activate;
- (void)invalidate;
- (void)setConnectionCodeSigningRequirement:(NSString *)requirement;
@end

@interface NSXPCInterface : NSObject
+ (NSXPCInterface *)interfaceWithProtocol:(Protocol *)protocol;
@property (nonatomic) Protocol * protocol;
- (void)setClasses:(NSSet<Class> *)classes forSelector:(SEL)sel argumentIndex:(NSUInteger)arg ofReply:(BOOL)ofReply;
- (NSSet<Class> *)classesForSelector:(SEL)sel argumentIndex:(NSUInteger)arg ofReply:(BOOL)ofReply;
- (void)setInterface:(NSXPCInterface *)ifc forSelector:(SEL)sel argumentIndex:(NSUInteger)arg ofReply:(BOOL)ofReply;
- (NSXPCInterface * _Nullable)interfaceForSelector:(SEL)sel argumentIndex:(NSUInteger)arg ofReply:(BOOL)ofReply;
@end

@interface NSXPCListenerEndpoint : NSObject <NSCoding, NSSecureCoding>
@end

@interface NSXPCCoder : NSCoder
@property (nonatomic) id<NSObject> _Nullable userInfo;
@property (nonatomic, readonly) NSXPCConnection * _Nullable connection;
@end

@interface NSObject (Foundation)
@property (nonatomic, readonly) Class _Nullable classForArchiver;
- (id _Nullable)replacementObjectForArchiver:(NSArchiver *)archiver;
@property (nonatomic, readonly) NSClassDescription * classDescription;
@property (nonatomic, readonly) NSArray<NSString *> * attributeKeys;
@property (nonatomic, readonly) NSArray<NSString *> * toOneRelationshipKeys;
@property (nonatomic, readonly) NSArray<NSString *> * toManyRelationshipKeys;
- (NSString * _Nullable)inverseForRelationshipKey:(NSString *)relationshipKey;
- (void)attemptRecoveryFromError:(NSError *)error optionIndex:(NSUInteger)recoveryOptionIndex delegate:(id _Nullable)delegate didRecoverSelector:(SEL _Nullable)didRecoverSelector contextInfo:(void * _Nullable)contextInfo;
- (BOOL)attemptRecoveryFromError:(NSError *)error optionIndex:(NSUInteger)recoveryOptionIndex;
@property (nonatomic, class, readonly) BOOL accessInstanceVariablesDirectly;
- (id _Nullable)valueForKey:(NSString *)key;
- (void)setValue:(id _Nullable)value forKey:(NSString *)key;
- (BOOL)validateValue:(id _Nullable * _Nonnull)ioValue forKey:(NSString * _Nonnull)inKey error:(NSError * _Nullable * _Nullable)error;
- (NSMutableArray *)mutableArrayValueForKey:(NSString *)key;
- (NSMutableOrderedSet *)mutableOrderedSetValueForKey:(NSString *)key;
- (NSMutableSet *)mutableSetValueForKey:(NSString *)key;
- (id _Nullable)valueForKeyPath:(NSString *)keyPath;
- (void)setValue:(id _Nullable)value forKeyPath:(NSString *)keyPath;
- (BOOL)validateValue:(id _Nullable * _Nonnull)ioValue forKeyPath:(NSString * _Nonnull)inKeyPath error:(NSError * _Nullable * _Nullable)error;
- (NSMutableArray *)mutableArrayValueForKeyPath:(NSString *)keyPath;
- (NSMutableOrderedSet *)mutableOrderedSetValueForKeyPath:(NSString *)keyPath;
- (NSMutableSet *)mutableSetValueForKeyPath:(NSString *)keyPath;
- (id _Nullable)valueForUndefinedKey:(NSString *)key;
- (void)setValue:(id _Nullable)value forUndefinedKey:(NSString *)key;
- (void)setNilValueForKey:(NSString *)key;
- (NSDictionary<NSString *, id> *)dictionaryWithValuesForKeys:(NSArray<NSString *> *)keys;
- (void)setValuesForKeysWithDictionary:(NSDictionary<NSString *, id> *)keyedValues;
- (void)observeValueForKeyPath:(NSString * _Nullable)keyPath ofObject:(id _Nullable)object change:(NSDictionary<NSKeyValueChangeKey, id> * _Nullable)change context:(void * _Nullable)context;
- (void)addObserver:(NSObject *)observer forKeyPath:(NSString *)keyPath options:(NSKeyValueObservingOptions)options context:(void * _Nullable)context;
- (void)removeObserver:(NSObject *)observer forKeyPath:(NSString *)keyPath context:(void * _Nullable)context;
- (void)removeObserver:(NSObject *)observer forKeyPath:(NSString *)keyPath;
- (void)willChangeValueForKey:(NSString *)key;
- (void)didChangeValueForKey:(NSString *)key;
- (void)willChange:(NSKeyValueChange)changeKind valuesAtIndexes:(NSIndexSet *)indexes forKey:(NSString *)key;
- (void)didChange:(NSKeyValueChange)changeKind valuesAtIndexes:(NSIndexSet *)indexes forKey:(NSString *)key;
- (void)willChangeValueForKey:(NSString *)key withSetMutation:(NSKeyValueSetMutationKind)mutationKind usingObjects:(NSSet *)objects;
- (void)didChangeValueForKey:(NSString *)key withSetMutation:(NSKeyValueSetMutationKind)mutationKind usingObjects:(NSSet *)objects;
+ (NSSet<NSString *> *)keyPathsForValuesAffectingValueForKey:(NSString *)key;
+ (BOOL)automaticallyNotifiesObserversForKey:(NSString *)key;
@property (nonatomic) void * _Nullable observationInfo;
- (void)setSharedObservers:(NSKeyValueSharedObserversSnapshot * _Nullable)sharedObservers;
@property (nonatomic, readonly) Class _Nullable classForKeyedArchiver;
- (id _Nullable)replacementObjectForKeyedArchiver:(NSKeyedArchiver *)archiver;
@property (nonatomic, class, readonly) NSArray<NSString *> * classFallbacksForKeyedArchiver;
@property (nonatomic, class, readonly) Class classForKeyedUnarchiver;
@property (nonatomic, class) NSInteger version;
@property (nonatomic, readonly) Class classForCoder;
- (id _Nullable)replacementObjectForCoder:(NSCoder *)coder;
@property (nonatomic, readonly) id autoContentAccessingProxy;
- (id _Nullable)scriptingValueForSpecifier:(NSScriptObjectSpecifier *)objectSpecifier;
@property (nonatomic) NSDictionary<NSString *, id> * _Nullable scriptingProperties;
- (id _Nullable)copyScriptingValue:(id)value forKey:(NSString *)key withProperties:(NSDictionary<NSString *, id> *)properties;
- (id _Nullable)newScriptingObjectOfClass:(Class)objectClass forValueForKey:(NSString *)key withContentsValue:(id _Nullable)contentsValue properties:(NSDictionary<NSString *, id> *)properties;
- (void)performSelector:(SEL)aSelector withObject:(id _Nullable)anArgument afterDelay:(NSTimeInterval)delay inModes:(NSArray<NSRunLoopMode> *)modes;
- (void)performSelector:(SEL)aSelector withObject:(id _Nullable)anArgument afterDelay:(NSTimeInterval)delay;
+ (void)cancelPreviousPerformRequestsWithTarget:(id)aTarget selector:(SEL)aSelector object:(id _Nullable)anArgument;
+ (void)cancelPreviousPerformRequestsWithTarget:(id)aTarget;
@property (nonatomic, readonly) NSString * className;
- (id _Nullable)valueAtIndex:(NSUInteger)index inPropertyWithKey:(NSString *)key;
- (id _Nullable)valueWithName:(NSString *)name inPropertyWithKey:(NSString *)key;
- (id _Nullable)valueWithUniqueID:(id)uniqueId inPropertyWithKey:(NSString *)key;
- (void)insertValue:(id)value atIndex:(NSUInteger)index inPropertyWithKey:(NSString *)key;
- (void)removeValueAtIndex:(NSUInteger)index fromPropertyWithKey:(NSString *)key;
- (void)replaceValueAtIndex:(NSUInteger)index inPropertyWithKey:(NSString *)key withValue:(id)value;
- (void)insertValue:(id)value inPropertyWithKey:(NSString *)key;
- (id _Nullable)coerceValue:(id _Nullable)value forKey:(NSString *)key;
@property (nonatomic, readonly) NSScriptObjectSpecifier * _Nullable objectSpecifier;
- (NSArray<NSNumber *> * _Nullable)indicesOfObjectsByEvaluatingObjectSpecifier:(NSScriptObjectSpecifier *)specifier;
- (BOOL)isEqualTo:(id _Nullable)object;
- (BOOL)isLessThanOrEqualTo:(id _Nullable)object;
- (BOOL)isLessThan:(id _Nullable)object;
- (BOOL)isGreaterThanOrEqualTo:(id _Nullable)object;
- (BOOL)isGreaterThan:(id _Nullable)object;
- (BOOL)isNotEqualTo:(id _Nullable)object;
- (BOOL)doesContain:(id)object;
- (BOOL)isLike:(NSString *)object;
- (BOOL)isCaseInsensitiveLike:(NSString *)object;
- (BOOL)scriptingIsEqualTo:(id)object;
- (BOOL)scriptingIsLessThanOrEqualTo:(id)object;
- (BOOL)scriptingIsLessThan:(id)object;
- (BOOL)scriptingIsGreaterThanOrEqualTo:(id)object;
- (BOOL)scriptingIsGreaterThan:(id)object;
- (BOOL)scriptingBeginsWith:(id)object;
- (BOOL)scriptingEndsWith:(id)object;
- (BOOL)scriptingContains:(id)object;
- (void)performSelectorOnMainThread:(SEL)aSelector withObject:(id _Nullable)arg waitUntilDone:(BOOL)wait modes:(NSArray<NSString *> * _Nullable)array;
- (void)performSelectorOnMainThread:(SEL)aSelector withObject:(id _Nullable)arg waitUntilDone:(BOOL)wait;
- (void)performSelector:(SEL)aSelector onThread:(NSThread *)thr withObject:(id _Nullable)arg waitUntilDone:(BOOL)wait modes:(NSArray<NSString *> * _Nullable)array;
- (void)performSelector:(SEL)aSelector onThread:(NSThread *)thr withObject:(id _Nullable)arg waitUntilDone:(BOOL)wait;
- (void)performSelectorInBackground:(SEL)aSelector withObject:(id _Nullable)arg;
@end

static NSInteger const NSFileNoSuchFileError = 4;
static NSInteger const NSFileLockingError = 255;
static NSInteger const NSFileReadUnknownError = 256;
static NSInteger const NSFileReadNoPermissionError = 257;
static NSInteger const NSFileReadInvalidFileNameError = 258;
static NSInteger const NSFileReadCorruptFileError = 259;
static NSInteger const NSFileReadNoSuchFileError = 260;
static NSInteger const NSFileReadInapplicableStringEncodingError = 261;
static NSInteger const NSFileReadUnsupportedSchemeError = 262;
static NSInteger const NSFileReadTooLargeError = 263;
static NSInteger const NSFileReadUnknownStringEncodingError = 264;
static NSInteger const NSFileWriteUnknownError = 512;
static NSInteger const NSFileWriteNoPermissionError = 513;
static NSInteger const NSFileWriteInvalidFileNameError = 514;
static NSInteger const NSFileWriteFileExistsError = 516;
static NSInteger const NSFileWriteInapplicableStringEncodingError = 517;
static NSInteger const NSFileWriteUnsupportedSchemeError = 518;
static NSInteger const NSFileWriteOutOfSpaceError = 640;
static NSInteger const NSFileWriteVolumeReadOnlyError = 642;
static NSInteger const NSFileManagerUnmountUnknownError = 768;
static NSInteger const NSFileManagerUnmountBusyError = 769;
static NSInteger const NSKeyValueValidationError = 1024;
static NSInteger const NSFormattingError = 2048;
static NSInteger const NSUserCancelledError = 3072;
static NSInteger const NSFeatureUnsupportedError = 3328;
static NSInteger const NSExecutableNotLoadableError = 3584;
static NSInteger const NSExecutableArchitectureMismatchError = 3585;
static NSInteger const NSExecutableRuntimeMismatchError = 3586;
static NSInteger const NSExecutableLoadError = 3587;
static NSInteger const NSExecutableLinkError = 3588;
static NSInteger const NSFileErrorMinimum = 0;
static NSInteger const NSFileErrorMaximum = 1023;
static NSInteger const NSValidationErrorMinimum = 1024;
static NSInteger const NSValidationErrorMaximum = 2047;
static NSInteger const NSExecutableErrorMinimum = 3584;
static NSInteger const NSExecutableErrorMaximum = 3839;
static NSInteger const NSFormattingErrorMinimum = 2048;
static NSInteger const NSFormattingErrorMaximum = 2559;
static NSInteger const NSPropertyListReadCorruptError = 3840;
static NSInteger const NSPropertyListReadUnknownVersionError = 3841;
static NSInteger const NSPropertyListReadStreamError = 3842;
static NSInteger const NSPropertyListWriteStreamError = 3851;
static NSInteger const NSPropertyListWriteInvalidError = 3852;
static NSInteger const NSPropertyListErrorMinimum = 3840;
static NSInteger const NSPropertyListErrorMaximum = 4095;
static NSInteger const NSXPCConnectionInterrupted = 4097;
static NSInteger const NSXPCConnectionInvalid = 4099;
static NSInteger const NSXPCConnectionReplyInvalid = 4101;
static NSInteger const NSXPCConnectionCodeSigningRequirementFailure = 4102;
static NSInteger const NSXPCConnectionErrorMinimum = 4096;
static NSInteger const NSXPCConnectionErrorMaximum = 4224;
static NSInteger const NSUbiquitousFileUnavailableError = 4353;
static NSInteger const NSUbiquitousFileNotUploadedDueToQuotaError = 4354;
static NSInteger const NSUbiquitousFileUbiquityServerNotAvailable = 4355;
static NSInteger const NSUbiquitousFileErrorMinimum = 4352;
static NSInteger const NSUbiquitousFileErrorMaximum = 4607;
static NSInteger const NSUserActivityHandoffFailedError = 4608;
static NSInteger const NSUserActivityConnectionUnavailableError = 4609;
static NSInteger const NSUserActivityRemoteApplicationTimedOutError = 4610;
static NSInteger const NSUserActivityHandoffUserInfoTooLargeError = 4611;
static NSInteger const NSUserActivityErrorMinimum = 4608;
static NSInteger const NSUserActivityErrorMaximum = 4863;
static NSInteger const NSCoderReadCorruptError = 4864;
static NSInteger const NSCoderValueNotFoundError = 4865;
static NSInteger const NSCoderInvalidValueError = 4866;
static NSInteger const NSCoderErrorMinimum = 4864;
static NSInteger const NSCoderErrorMaximum = 4991;
static NSInteger const NSBundleErrorMinimum = 4992;
static NSInteger const NSBundleErrorMaximum = 5119;
static NSInteger const NSBundleOnDemandResourceOutOfSpaceError = 4992;
static NSInteger const NSBundleOnDemandResourceExceededMaximumSizeError = 4993;
static NSInteger const NSBundleOnDemandResourceInvalidTagError = 4994;
static NSInteger const NSCloudSharingNetworkFailureError = 5120;
static NSInteger const NSCloudSharingQuotaExceededError = 5121;
static NSInteger const NSCloudSharingTooManyParticipantsError = 5122;
static NSInteger const NSCloudSharingConflictError = 5123;
static NSInteger const NSCloudSharingNoPermissionError = 5124;
static NSInteger const NSCloudSharingOtherError = 5375;
static NSInteger const NSCloudSharingErrorMinimum = 5120;
static NSInteger const NSCloudSharingErrorMaximum = 5375;
static NSInteger const NSCompressionFailedError = 5376;
static NSInteger const NSDecompressionFailedError = 5377;
static NSInteger const NSCompressionErrorMinimum = 5376;
static NSInteger const NSCompressionErrorMaximum = 5503;
extern double const NSAppleEventTimeOutDefault;
extern double const NSAppleEventTimeOutNone;
extern NSNotificationName const NSAppleEventManagerWillProcessFirstEventNotification;
extern NSString * const NSAppleScriptErrorMessage;
extern NSString * const NSAppleScriptErrorNumber;
extern NSString * const NSAppleScriptErrorAppName;
extern NSString * const NSAppleScriptErrorBriefMessage;
extern NSString * const NSAppleScriptErrorRange;
extern NSAttributedStringFormattingContextKey const NSInflectionConceptsKey;
extern NSAttributedStringKey const NSInlinePresentationIntentAttributeName SWIFT_NAME(inlinePresentationIntent);
extern NSAttributedStringKey const NSAlternateDescriptionAttributeName SWIFT_NAME(alternateDescription);
extern NSAttributedStringKey const NSImageURLAttributeName SWIFT_NAME(imageURL);
extern NSAttributedStringKey const NSLanguageIdentifierAttributeName SWIFT_NAME(languageIdentifier);
extern NSAttributedStringKey const NSMarkdownSourcePositionAttributeName SWIFT_NAME(markdownSourcePosition);
extern NSAttributedStringKey const NSReplacementIndexAttributeName SWIFT_NAME(replacementIndex);
extern NSAttributedStringKey const NSMorphologyAttributeName SWIFT_NAME(morphology);
extern NSAttributedStringKey const NSInflectionRuleAttributeName SWIFT_NAME(inflectionRule);
extern NSAttributedStringKey const NSInflectionAgreementArgumentAttributeName SWIFT_NAME(inflectionAgreementArgument);
extern NSAttributedStringKey const NSInflectionAgreementConceptAttributeName SWIFT_NAME(inflectionAgreementConcept);
extern NSAttributedStringKey const NSInflectionReferentConceptAttributeName SWIFT_NAME(inflectionReferentConcept);
extern NSAttributedStringKey const NSInflectionAlternativeAttributeName SWIFT_NAME(inflectionAlternative);
extern NSAttributedStringKey const NSLocalizedNumberFormatAttributeName SWIFT_NAME(localizedNumberFormat);
extern NSAttributedStringKey const NSListItemDelimiterAttributeName SWIFT_NAME(listItemDelimiter);
extern NSAttributedStringKey const NSPresentationIntentAttributeName SWIFT_NAME(presentationIntent);
static unsigned int const NSBundleExecutableArchitectureI386 = 7;
static unsigned int const NSBundleExecutableArchitecturePPC = 18;
static unsigned int const NSBundleExecutableArchitectureX86_64 = 16777223;
static unsigned int const NSBundleExecutableArchitecturePPC64 = 16777234;
static unsigned int const NSBundleExecutableArchitectureARM64 = 16777228;
extern NSNotificationName const NSBundleDidLoadNotification;
extern NSString * const NSLoadedClasses;
extern NSNotificationName const NSBundleResourceRequestLowDiskSpaceNotification;
extern double const NSBundleResourceRequestLoadingPriorityUrgent;
extern NSCalendarIdentifier const NSCalendarIdentifierGregorian;
extern NSCalendarIdentifier const NSCalendarIdentifierBuddhist;
extern NSCalendarIdentifier const NSCalendarIdentifierChinese;
extern NSCalendarIdentifier const NSCalendarIdentifierCoptic;
extern NSCalendarIdentifier const NSCalendarIdentifierEthiopicAmeteMihret;
extern NSCalendarIdentifier const NSCalendarIdentifierEthiopicAmeteAlem;
extern NSCalendarIdentifier const NSCalendarIdentifierHebrew;
extern NSCalendarIdentifier const NSCalendarIdentifierISO8601;
extern NSCalendarIdentifier const NSCalendarIdentifierIndian;
extern NSCalendarIdentifier const NSCalendarIdentifierIslamic;
extern NSCalendarIdentifier const NSCalendarIdentifierIslamicCivil;
extern NSCalendarIdentifier const NSCalendarIdentifierJapanese;
extern NSCalendarIdentifier const NSCalendarIdentifierPersian;
extern NSCalendarIdentifier const NSCalendarIdentifierRepublicOfChina;
extern NSCalendarIdentifier const NSCalendarIdentifierIslamicTabular;
extern NSCalendarIdentifier const NSCalendarIdentifierIslamicUmmAlQura;
extern NSCalendarIdentifier const NSCalendarIdentifierBangla;
extern NSCalendarIdentifier const NSCalendarIdentifierGujarati;
extern NSCalendarIdentifier const NSCalendarIdentifierKannada;
extern NSCalendarIdentifier const NSCalendarIdentifierMalayalam;
extern NSCalendarIdentifier const NSCalendarIdentifierMarathi;
extern NSCalendarIdentifier const NSCalendarIdentifierOdia;
extern NSCalendarIdentifier const NSCalendarIdentifierTamil;
extern NSCalendarIdentifier const NSCalendarIdentifierTelugu;
extern NSCalendarIdentifier const NSCalendarIdentifierVikram;
extern NSCalendarIdentifier const NSCalendarIdentifierDangi;
extern NSCalendarIdentifier const NSCalendarIdentifierVietnamese;
static NSUInteger const NSWrapCalendarComponents = 1;
extern NSNotificationName const NSCalendarDayChangedNotification;
static NSInteger const NSDateComponentUndefined = 9223372036854775807;
static NSInteger const NSUndefinedDateComponent = 9223372036854775807;
static unsigned int const NSOpenStepUnicodeReservedBase = 62464;
extern NSNotificationName const NSClassDescriptionNeededForClassNotification;
extern NSString * const NSConnectionReplyMode;
extern NSString * const NSConnectionDidDieNotification;
extern NSString * const NSFailedAuthenticationException;
extern NSString * const NSConnectionDidInitializeNotification;
extern NSNotificationName const NSSystemClockDidChangeNotification;
extern BOOL const NSDebugEnabled;
extern BOOL const NSZombieEnabled;
extern BOOL const NSDeallocateZombies;
extern BOOL const NSKeepAllocationStatistics;
extern NSExceptionName const NSDecimalNumberExactnessException;
extern NSExceptionName const NSDecimalNumberOverflowException;
extern NSExceptionName const NSDecimalNumberUnderflowException;
extern NSExceptionName const NSDecimalNumberDivideByZeroException;
extern NSDistributedNotificationCenterType _Nonnull const NSLocalNotificationCenterType;
static NSDistributedNotificationOptions const NSNotificationDeliverImmediately = 1;
static NSDistributedNotificationOptions const NSNotificationPostToAllSessions = 2;
extern NSErrorDomain const NSCocoaErrorDomain;
extern NSErrorDomain const NSPOSIXErrorDomain;
extern NSErrorDomain const NSOSStatusErrorDomain;
extern NSErrorDomain const NSMachErrorDomain;
extern NSErrorUserInfoKey const NSUnderlyingErrorKey;
extern NSErrorUserInfoKey const NSMultipleUnderlyingErrorsKey;
extern NSErrorUserInfoKey const NSLocalizedDescriptionKey;
extern NSErrorUserInfoKey const NSLocalizedFailureReasonErrorKey;
extern NSErrorUserInfoKey const NSLocalizedRecoverySuggestionErrorKey;
extern NSErrorUserInfoKey const NSLocalizedRecoveryOptionsErrorKey;
extern NSErrorUserInfoKey const NSRecoveryAttempterErrorKey;
extern NSErrorUserInfoKey const NSHelpAnchorErrorKey;
extern NSErrorUserInfoKey const NSDebugDescriptionErrorKey;
extern NSErrorUserInfoKey const NSLocalizedFailureErrorKey;
extern NSErrorUserInfoKey const NSStringEncodingErrorKey;
extern NSErrorUserInfoKey const NSURLErrorKey;
extern NSErrorUserInfoKey const NSFilePathErrorKey;
extern NSExceptionName const NSGenericException;
extern NSExceptionName const NSRangeException;
extern NSExceptionName const NSInvalidArgumentException;
extern NSExceptionName const NSInternalInconsistencyException;
extern NSExceptionName const NSMallocException;
extern NSExceptionName const NSObjectInaccessibleException;
extern NSExceptionName const NSObjectNotAvailableException;
extern NSExceptionName const NSDestinationInvalidException;
extern NSExceptionName const NSPortTimeoutException;
extern NSExceptionName const NSInvalidSendPortException;
extern NSExceptionName const NSInvalidReceivePortException;
extern NSExceptionName const NSPortSendException;
extern NSExceptionName const NSPortReceiveException;
extern NSExceptionName const NSOldStyleException;
extern NSExceptionName const NSInconsistentArchiveException;
extern NSString * const NSAssertionHandlerKey;
extern NSString * _Nullable const NSExtensionItemsAndErrorsKey;
extern NSString * _Nullable const NSExtensionHostWillEnterForegroundNotification;
extern NSString * _Nullable const NSExtensionHostDidEnterBackgroundNotification;
extern NSString * _Nullable const NSExtensionHostWillResignActiveNotification;
extern NSString * _Nullable const NSExtensionHostDidBecomeActiveNotification;
extern NSString * _Nullable const NSExtensionItemAttributedTitleKey;
extern NSString * _Nullable const NSExtensionItemAttributedContentTextKey;
extern NSString * _Nullable const NSExtensionItemAttachmentsKey;
extern NSExceptionName const NSFileHandleOperationException;
extern NSNotificationName const NSFileHandleReadCompletionNotification;
extern NSNotificationName const NSFileHandleReadToEndOfFileCompletionNotification;
extern NSNotificationName const NSFileHandleConnectionAcceptedNotification;
extern NSNotificationName const NSFileHandleDataAvailableNotification;
extern NSString * const NSFileHandleNotificationDataItem;
extern NSString * const NSFileHandleNotificationFileHandleItem;
extern NSString * const NSFileHandleNotificationMonitorModes;
static unsigned int const NSFoundationVersionWithFileManagerResourceForkSupport = 412;
extern NSString * const NSFileManagerUnmountDissentingProcessIdentifierErrorKey;
extern NSNotificationName const NSUbiquityIdentityDidChangeNotification;
extern NSFileAttributeKey const NSFileType;
extern NSFileAttributeType _Nonnull const NSFileTypeDirectory;
extern NSFileAttributeType _Nonnull const NSFileTypeRegular;
extern NSFileAttributeType _Nonnull const NSFileTypeSymbolicLink;
extern NSFileAttributeType _Nonnull const NSFileTypeSocket;
extern NSFileAttributeType _Nonnull const NSFileTypeCharacterSpecial;
extern NSFileAttributeType _Nonnull const NSFileTypeBlockSpecial;
extern NSFileAttributeType _Nonnull const NSFileTypeUnknown;
extern NSFileAttributeKey const NSFileSize;
extern NSFileAttributeKey const NSFileModificationDate;
extern NSFileAttributeKey const NSFileReferenceCount;
extern NSFileAttributeKey const NSFileDeviceIdentifier;
extern NSFileAttributeKey const NSFileOwnerAccountName;
extern NSFileAttributeKey const NSFileGroupOwnerAccountName;
extern NSFileAttributeKey const NSFilePosixPermissions;
extern NSFileAttributeKey const NSFileSystemNumber;
extern NSFileAttributeKey const NSFileSystemFileNumber;
extern NSFileAttributeKey const NSFileExtensionHidden;
extern NSFileAttributeKey const NSFileHFSCreatorCode;
extern NSFileAttributeKey const NSFileHFSTypeCode;
extern NSFileAttributeKey const NSFileImmutable;
extern NSFileAttributeKey const NSFileAppendOnly;
extern NSFileAttributeKey const NSFileCreationDate;
extern NSFileAttributeKey const NSFileOwnerAccountID;
extern NSFileAttributeKey const NSFileGroupOwnerAccountID;
extern NSFileAttributeKey const NSFileBusy;
extern NSFileAttributeKey const NSFileProtectionKey;
extern NSFileProtectionType _Nonnull const NSFileProtectionNone;
extern NSFileProtectionType _Nonnull const NSFileProtectionComplete;
extern NSFileProtectionType _Nonnull const NSFileProtectionCompleteUnlessOpen;
extern NSFileProtectionType _Nonnull const NSFileProtectionCompleteUntilFirstUserAuthentication;
extern NSFileProtectionType _Nonnull const NSFileProtectionCompleteWhenUserInactive;
extern NSFileAttributeKey const NSFileSystemSize;
extern NSFileAttributeKey const NSFileSystemFreeSize;
extern NSFileAttributeKey const NSFileSystemNodes;
extern NSFileAttributeKey const NSFileSystemFreeNodes;
extern NSEdgeInsets const NSEdgeInsetsZero;
extern NSHTTPCookiePropertyKey const NSHTTPCookieName;
extern NSHTTPCookiePropertyKey const NSHTTPCookieValue;
extern NSHTTPCookiePropertyKey const NSHTTPCookieOriginURL;
extern NSHTTPCookiePropertyKey const NSHTTPCookieVersion;
extern NSHTTPCookiePropertyKey const NSHTTPCookieDomain;
extern NSHTTPCookiePropertyKey const NSHTTPCookiePath;
extern NSHTTPCookiePropertyKey const NSHTTPCookieSecure;
extern NSHTTPCookiePropertyKey const NSHTTPCookieExpires;
extern NSHTTPCookiePropertyKey const NSHTTPCookieComment;
extern NSHTTPCookiePropertyKey const NSHTTPCookieCommentURL;
extern NSHTTPCookiePropertyKey const NSHTTPCookieDiscard;
extern NSHTTPCookiePropertyKey const NSHTTPCookieMaximumAge;
extern NSHTTPCookiePropertyKey const NSHTTPCookiePort;
extern NSHTTPCookiePropertyKey const NSHTTPCookieSetByJavaScript;
extern NSHTTPCookiePropertyKey const NSHTTPCookieSameSitePolicy;
extern NSHTTPCookieStringPolicy const NSHTTPCookieSameSiteLax;
extern NSHTTPCookieStringPolicy const NSHTTPCookieSameSiteStrict;
extern NSNotificationName const NSHTTPCookieManagerAcceptPolicyChangedNotification;
extern NSNotificationName const NSHTTPCookieManagerCookiesChangedNotification;
static NSPointerFunctionsOptions const NSHashTableStrongMemory = 0;
static NSPointerFunctionsOptions const NSHashTableZeroingWeakMemory = 1;
static NSPointerFunctionsOptions const NSHashTableCopyIn = 65536;
static NSPointerFunctionsOptions const NSHashTableObjectPointerPersonality = 512;
static NSPointerFunctionsOptions const NSHashTableWeakMemory = 5;
extern NSHashTableCallBacks const NSIntegerHashCallBacks;
extern NSHashTableCallBacks const NSNonOwnedPointerHashCallBacks;
extern NSHashTableCallBacks const NSNonRetainedObjectHashCallBacks;
extern NSHashTableCallBacks const NSObjectHashCallBacks;
extern NSHashTableCallBacks const NSOwnedObjectIdentityHashCallBacks;
extern NSHashTableCallBacks const NSOwnedPointerHashCallBacks;
extern NSHashTableCallBacks const NSPointerToStructHashCallBacks;
extern NSHashTableCallBacks const NSIntHashCallBacks;
extern NSString * const NSItemProviderPreferredImageSizeKey;
extern NSString * _Nullable const NSExtensionJavaScriptPreprocessingResultsKey;
extern NSString * _Nullable const NSExtensionJavaScriptFinalizeArgumentKey;
extern NSString * const NSItemProviderErrorDomain;
extern NSExceptionName const NSUndefinedKeyException;
extern NSKeyValueOperator const NSAverageKeyValueOperator;
extern NSKeyValueOperator const NSCountKeyValueOperator;
extern NSKeyValueOperator const NSDistinctUnionOfArraysKeyValueOperator;
extern NSKeyValueOperator const NSDistinctUnionOfObjectsKeyValueOperator;
extern NSKeyValueOperator const NSDistinctUnionOfSetsKeyValueOperator;
extern NSKeyValueOperator const NSMaximumKeyValueOperator;
extern NSKeyValueOperator const NSMinimumKeyValueOperator;
extern NSKeyValueOperator const NSSumKeyValueOperator;
extern NSKeyValueOperator const NSUnionOfArraysKeyValueOperator;
extern NSKeyValueOperator const NSUnionOfObjectsKeyValueOperator;
extern NSKeyValueOperator const NSUnionOfSetsKeyValueOperator;
extern NSKeyValueChangeKey const NSKeyValueChangeKindKey;
extern NSKeyValueChangeKey const NSKeyValueChangeNewKey;
extern NSKeyValueChangeKey const NSKeyValueChangeOldKey;
extern NSKeyValueChangeKey const NSKeyValueChangeIndexesKey;
extern NSKeyValueChangeKey const NSKeyValueChangeNotificationIsPriorKey;
extern NSExceptionName const NSInvalidArchiveOperationException;
extern NSExceptionName const NSInvalidUnarchiveOperationException;
extern NSString * const NSKeyedArchiveRootObjectKey;
extern NSLinguisticTagScheme const NSLinguisticTagSchemeTokenType;
extern NSLinguisticTagScheme const NSLinguisticTagSchemeLexicalClass;
extern NSLinguisticTagScheme const NSLinguisticTagSchemeNameType;
extern NSLinguisticTagScheme const NSLinguisticTagSchemeNameTypeOrLexicalClass;
extern NSLinguisticTagScheme const NSLinguisticTagSchemeLemma;
extern NSLinguisticTagScheme const NSLinguisticTagSchemeLanguage;
extern NSLinguisticTagScheme const NSLinguisticTagSchemeScript;
extern NSLinguisticTag const NSLinguisticTagWord;
extern NSLinguisticTag const NSLinguisticTagPunctuation;
extern NSLinguisticTag const NSLinguisticTagWhitespace;
extern NSLinguisticTag const NSLinguisticTagOther;
extern NSLinguisticTag const NSLinguisticTagNoun;
extern NSLinguisticTag const NSLinguisticTagVerb;
extern NSLinguisticTag const NSLinguisticTagAdjective;
extern NSLinguisticTag const NSLinguisticTagAdverb;
extern NSLinguisticTag const NSLinguisticTagPronoun;
extern NSLinguisticTag const NSLinguisticTagDeterminer;
extern NSLinguisticTag const NSLinguisticTagParticle;
extern NSLinguisticTag const NSLinguisticTagPreposition;
extern NSLinguisticTag const NSLinguisticTagNumber;
extern NSLinguisticTag const NSLinguisticTagConjunction;
extern NSLinguisticTag const NSLinguisticTagInterjection;
extern NSLinguisticTag const NSLinguisticTagClassifier;
extern NSLinguisticTag const NSLinguisticTagIdiom;
extern NSLinguisticTag const NSLinguisticTagOtherWord;
extern NSLinguisticTag const NSLinguisticTagSentenceTerminator;
extern NSLinguisticTag const NSLinguisticTagOpenQuote;
extern NSLinguisticTag const NSLinguisticTagCloseQuote;
extern NSLinguisticTag const NSLinguisticTagOpenParenthesis;
extern NSLinguisticTag const NSLinguisticTagCloseParenthesis;
extern NSLinguisticTag const NSLinguisticTagWordJoiner;
extern NSLinguisticTag const NSLinguisticTagDash;
extern NSLinguisticTag const NSLinguisticTagOtherPunctuation;
extern NSLinguisticTag const NSLinguisticTagParagraphBreak;
extern NSLinguisticTag const NSLinguisticTagOtherWhitespace;
extern NSLinguisticTag const NSLinguisticTagPersonalName;
extern NSLinguisticTag const NSLinguisticTagPlaceName;
extern NSLinguisticTag const NSLinguisticTagOrganizationName;
extern NSNotificationName const NSCurrentLocaleDidChangeNotification;
extern NSLocaleKey const NSLocaleIdentifier;
extern NSLocaleKey const NSLocaleLanguageCode;
extern NSLocaleKey const NSLocaleCountryCode;
extern NSLocaleKey const NSLocaleScriptCode;
extern NSLocaleKey const NSLocaleVariantCode;
extern NSLocaleKey const NSLocaleExemplarCharacterSet;
extern NSLocaleKey const NSLocaleCalendar;
extern NSLocaleKey const NSLocaleCollationIdentifier;
extern NSLocaleKey const NSLocaleUsesMetricSystem;
extern NSLocaleKey const NSLocaleMeasurementSystem;
extern NSLocaleKey const NSLocaleDecimalSeparator;
extern NSLocaleKey const NSLocaleGroupingSeparator;
extern NSLocaleKey const NSLocaleCurrencySymbol;
extern NSLocaleKey const NSLocaleCurrencyCode;
extern NSLocaleKey const NSLocaleCollatorIdentifier;
extern NSLocaleKey const NSLocaleQuotationBeginDelimiterKey;
extern NSLocaleKey const NSLocaleQuotationEndDelimiterKey;
extern NSLocaleKey const NSLocaleAlternateQuotationBeginDelimiterKey;
extern NSLocaleKey const NSLocaleAlternateQuotationEndDelimiterKey;
extern NSString * const NSGregorianCalendar;
extern NSString * const NSBuddhistCalendar;
extern NSString * const NSChineseCalendar;
extern NSString * const NSHebrewCalendar;
extern NSString * const NSIslamicCalendar;
extern NSString * const NSIslamicCivilCalendar;
extern NSString * const NSJapaneseCalendar;
extern NSString * const NSRepublicOfChinaCalendar;
extern NSString * const NSPersianCalendar;
extern NSString * const NSIndianCalendar;
extern NSString * const NSISO8601Calendar;
static NSPointerFunctionsOptions const NSMapTableStrongMemory = 0;
static NSPointerFunctionsOptions const NSMapTableZeroingWeakMemory = 1;
static NSPointerFunctionsOptions const NSMapTableCopyIn = 65536;
static NSPointerFunctionsOptions const NSMapTableObjectPointerPersonality = 512;
static NSPointerFunctionsOptions const NSMapTableWeakMemory = 5;
extern NSMapTableKeyCallBacks const NSIntegerMapKeyCallBacks;
extern NSMapTableKeyCallBacks const NSNonOwnedPointerMapKeyCallBacks;
extern NSMapTableKeyCallBacks const NSNonOwnedPointerOrNullMapKeyCallBacks;
extern NSMapTableKeyCallBacks const NSNonRetainedObjectMapKeyCallBacks;
extern NSMapTableKeyCallBacks const NSObjectMapKeyCallBacks;
extern NSMapTableKeyCallBacks const NSOwnedPointerMapKeyCallBacks;
extern NSMapTableKeyCallBacks const NSIntMapKeyCallBacks;
extern NSMapTableValueCallBacks const NSIntegerMapValueCallBacks;
extern NSMapTableValueCallBacks const NSNonOwnedPointerMapValueCallBacks;
extern NSMapTableValueCallBacks const NSObjectMapValueCallBacks;
extern NSMapTableValueCallBacks const NSNonRetainedObjectMapValueCallBacks;
extern NSMapTableValueCallBacks const NSOwnedPointerMapValueCallBacks;
extern NSMapTableValueCallBacks const NSIntMapValueCallBacks;
extern NSNotificationName const NSMetadataQueryDidStartGatheringNotification;
extern NSNotificationName const NSMetadataQueryGatheringProgressNotification;
extern NSNotificationName const NSMetadataQueryDidFinishGatheringNotification;
extern NSNotificationName const NSMetadataQueryDidUpdateNotification;
extern NSString * const NSMetadataQueryUpdateAddedItemsKey;
extern NSString * const NSMetadataQueryUpdateChangedItemsKey;
extern NSString * const NSMetadataQueryUpdateRemovedItemsKey;
extern NSString * const NSMetadataQueryResultContentRelevanceAttribute;
extern NSString * const NSMetadataQueryUserHomeScope;
extern NSString * const NSMetadataQueryLocalComputerScope;
extern NSString * const NSMetadataQueryNetworkScope;
extern NSString * const NSMetadataQueryIndexedLocalComputerScope;
extern NSString * const NSMetadataQueryIndexedNetworkScope;
extern NSString * const NSMetadataQueryUbiquitousDocumentsScope;
extern NSString * const NSMetadataQueryUbiquitousDataScope;
extern NSString * const NSMetadataQueryAccessibleUbiquitousExternalDocumentsScope;
extern NSString * const NSMetadataItemFSNameKey;
extern NSString * const NSMetadataItemDisplayNameKey;
extern NSString * const NSMetadataItemURLKey;
extern NSString * const NSMetadataItemPathKey;
extern NSString * const NSMetadataItemFSSizeKey;
extern NSString * const NSMetadataItemFSCreationDateKey;
extern NSString * const NSMetadataItemFSContentChangeDateKey;
extern NSString * const NSMetadataItemContentTypeKey;
extern NSString * const NSMetadataItemContentTypeTreeKey;
extern NSString * const NSMetadataItemIsUbiquitousKey;
extern NSString * const NSMetadataUbiquitousItemHasUnresolvedConflictsKey;
extern NSString * const NSMetadataUbiquitousItemIsDownloadedKey;
extern NSString * const NSMetadataUbiquitousItemDownloadingStatusKey;
extern NSString * const NSMetadataUbiquitousItemDownloadingStatusNotDownloaded;
extern NSString * const NSMetadataUbiquitousItemDownloadingStatusDownloaded;
extern NSString * const NSMetadataUbiquitousItemDownloadingStatusCurrent;
extern NSString * const NSMetadataUbiquitousItemIsDownloadingKey;
extern NSString * const NSMetadataUbiquitousItemIsUploadedKey;
extern NSString * const NSMetadataUbiquitousItemIsUploadingKey;
extern NSString * const NSMetadataUbiquitousItemPercentDownloadedKey;
extern NSString * const NSMetadataUbiquitousItemPercentUploadedKey;
extern NSString * const NSMetadataUbiquitousItemDownloadingErrorKey;
extern NSString * const NSMetadataUbiquitousItemUploadingErrorKey;
extern NSString * const NSMetadataUbiquitousItemDownloadRequestedKey;
extern NSString * const NSMetadataUbiquitousItemIsExternalDocumentKey;
extern NSString * const NSMetadataUbiquitousItemContainerDisplayNameKey;
extern NSString * const NSMetadataUbiquitousItemURLInLocalContainerKey;
extern NSString * const NSMetadataUbiquitousItemIsSharedKey;
extern NSString * const NSMetadataUbiquitousSharedItemCurrentUserRoleKey;
extern NSString * const NSMetadataUbiquitousSharedItemCurrentUserPermissionsKey;
extern NSString * const NSMetadataUbiquitousSharedItemOwnerNameComponentsKey;
extern NSString * const NSMetadataUbiquitousSharedItemMostRecentEditorNameComponentsKey;
extern NSString * const NSMetadataUbiquitousSharedItemRoleOwner;
extern NSString * const NSMetadataUbiquitousSharedItemRoleParticipant;
extern NSString * const NSMetadataUbiquitousSharedItemPermissionsReadOnly;
extern NSString * const NSMetadataUbiquitousSharedItemPermissionsReadWrite;
extern NSString * const NSMetadataItemAttributeChangeDateKey;
extern NSString * const NSMetadataItemKeywordsKey;
extern NSString * const NSMetadataItemTitleKey;
extern NSString * const NSMetadataItemAuthorsKey;
extern NSString * const NSMetadataItemEditorsKey;
extern NSString * const NSMetadataItemParticipantsKey;
extern NSString * const NSMetadataItemProjectsKey;
extern NSString * const NSMetadataItemDownloadedDateKey;
extern NSString * const NSMetadataItemWhereFromsKey;
extern NSString * const NSMetadataItemCommentKey;
extern NSString * const NSMetadataItemCopyrightKey;
extern NSString * const NSMetadataItemLastUsedDateKey;
extern NSString * const NSMetadataItemContentCreationDateKey;
extern NSString * const NSMetadataItemContentModificationDateKey;
extern NSString * const NSMetadataItemDateAddedKey;
extern NSString * const NSMetadataItemDurationSecondsKey;
extern NSString * const NSMetadataItemContactKeywordsKey;
extern NSString * const NSMetadataItemVersionKey;
extern NSString * const NSMetadataItemPixelHeightKey;
extern NSString * const NSMetadataItemPixelWidthKey;
extern NSString * const NSMetadataItemPixelCountKey;
extern NSString * const NSMetadataItemColorSpaceKey;
extern NSString * const NSMetadataItemBitsPerSampleKey;
extern NSString * const NSMetadataItemFlashOnOffKey;
extern NSString * const NSMetadataItemFocalLengthKey;
extern NSString * const NSMetadataItemAcquisitionMakeKey;
extern NSString * const NSMetadataItemAcquisitionModelKey;
extern NSString * const NSMetadataItemISOSpeedKey;
extern NSString * const NSMetadataItemOrientationKey;
extern NSString * const NSMetadataItemLayerNamesKey;
extern NSString * const NSMetadataItemWhiteBalanceKey;
extern NSString * const NSMetadataItemApertureKey;
extern NSString * const NSMetadataItemProfileNameKey;
extern NSString * const NSMetadataItemResolutionWidthDPIKey;
extern NSString * const NSMetadataItemResolutionHeightDPIKey;
extern NSString * const NSMetadataItemExposureModeKey;
extern NSString * const NSMetadataItemExposureTimeSecondsKey;
extern NSString * const NSMetadataItemEXIFVersionKey;
extern NSString * const NSMetadataItemCameraOwnerKey;
extern NSString * const NSMetadataItemFocalLength35mmKey;
extern NSString * const NSMetadataItemLensModelKey;
extern NSString * const NSMetadataItemEXIFGPSVersionKey;
extern NSString * const NSMetadataItemAltitudeKey;
extern NSString * const NSMetadataItemLatitudeKey;
extern NSString * const NSMetadataItemLongitudeKey;
extern NSString * const NSMetadataItemSpeedKey;
extern NSString * const NSMetadataItemTimestampKey;
extern NSString * const NSMetadataItemGPSTrackKey;
extern NSString * const NSMetadataItemImageDirectionKey;
extern NSString * const NSMetadataItemNamedLocationKey;
extern NSString * const NSMetadataItemGPSStatusKey;
extern NSString * const NSMetadataItemGPSMeasureModeKey;
extern NSString * const NSMetadataItemGPSDOPKey;
extern NSString * const NSMetadataItemGPSMapDatumKey;
extern NSString * const NSMetadataItemGPSDestLatitudeKey;
extern NSString * const NSMetadataItemGPSDestLongitudeKey;
extern NSString * const NSMetadataItemGPSDestBearingKey;
extern NSString * const NSMetadataItemGPSDestDistanceKey;
extern NSString * const NSMetadataItemGPSProcessingMethodKey;
extern NSString * const NSMetadataItemGPSAreaInformationKey;
extern NSString * const NSMetadataItemGPSDateStampKey;
extern NSString * const NSMetadataItemGPSDifferentalKey;
extern NSString * const NSMetadataItemCodecsKey;
extern NSString * const NSMetadataItemMediaTypesKey;
extern NSString * const NSMetadataItemStreamableKey;
extern NSString * const NSMetadataItemTotalBitRateKey;
extern NSString * const NSMetadataItemVideoBitRateKey;
extern NSString * const NSMetadataItemAudioBitRateKey;
extern NSString * const NSMetadataItemDeliveryTypeKey;
extern NSString * const NSMetadataItemAlbumKey;
extern NSString * const NSMetadataItemHasAlphaChannelKey;
extern NSString * const NSMetadataItemRedEyeOnOffKey;
extern NSString * const NSMetadataItemMeteringModeKey;
extern NSString * const NSMetadataItemMaxApertureKey;
extern NSString * const NSMetadataItemFNumberKey;
extern NSString * const NSMetadataItemExposureProgramKey;
extern NSString * const NSMetadataItemExposureTimeStringKey;
extern NSString * const NSMetadataItemHeadlineKey;
extern NSString * const NSMetadataItemInstructionsKey;
extern NSString * const NSMetadataItemCityKey;
extern NSString * const NSMetadataItemStateOrProvinceKey;
extern NSString * const NSMetadataItemCountryKey;
extern NSString * const NSMetadataItemTextContentKey;
extern NSString * const NSMetadataItemAudioSampleRateKey;
extern NSString * const NSMetadataItemAudioChannelCountKey;
extern NSString * const NSMetadataItemTempoKey;
extern NSString * const NSMetadataItemKeySignatureKey;
extern NSString * const NSMetadataItemTimeSignatureKey;
extern NSString * const NSMetadataItemAudioEncodingApplicationKey;
extern NSString * const NSMetadataItemComposerKey;
extern NSString * const NSMetadataItemLyricistKey;
extern NSString * const NSMetadataItemAudioTrackNumberKey;
extern NSString * const NSMetadataItemRecordingDateKey;
extern NSString * const NSMetadataItemMusicalGenreKey;
extern NSString * const NSMetadataItemIsGeneralMIDISequenceKey;
extern NSString * const NSMetadataItemRecordingYearKey;
extern NSString * const NSMetadataItemOrganizationsKey;
extern NSString * const NSMetadataItemLanguagesKey;
extern NSString * const NSMetadataItemRightsKey;
extern NSString * const NSMetadataItemPublishersKey;
extern NSString * const NSMetadataItemContributorsKey;
extern NSString * const NSMetadataItemCoverageKey;
extern NSString * const NSMetadataItemSubjectKey;
extern NSString * const NSMetadataItemThemeKey;
extern NSString * const NSMetadataItemDescriptionKey;
extern NSString * const NSMetadataItemIdentifierKey;
extern NSString * const NSMetadataItemAudiencesKey;
extern NSString * const NSMetadataItemNumberOfPagesKey;
extern NSString * const NSMetadataItemPageWidthKey;
extern NSString * const NSMetadataItemPageHeightKey;
extern NSString * const NSMetadataItemSecurityMethodKey;
extern NSString * const NSMetadataItemCreatorKey;
extern NSString * const NSMetadataItemEncodingApplicationsKey;
extern NSString * const NSMetadataItemDueDateKey;
extern NSString * const NSMetadataItemStarRatingKey;
extern NSString * const NSMetadataItemPhoneNumbersKey;
extern NSString * const NSMetadataItemEmailAddressesKey;
extern NSString * const NSMetadataItemInstantMessageAddressesKey;
extern NSString * const NSMetadataItemKindKey;
extern NSString * const NSMetadataItemRecipientsKey;
extern NSString * const NSMetadataItemFinderCommentKey;
extern NSString * const NSMetadataItemFontsKey;
extern NSString * const NSMetadataItemAppleLoopsRootKeyKey;
extern NSString * const NSMetadataItemAppleLoopsKeyFilterTypeKey;
extern NSString * const NSMetadataItemAppleLoopsLoopModeKey;
extern NSString * const NSMetadataItemAppleLoopDescriptorsKey;
extern NSString * const NSMetadataItemMusicalInstrumentCategoryKey;
extern NSString * const NSMetadataItemMusicalInstrumentNameKey;
extern NSString * const NSMetadataItemCFBundleIdentifierKey;
extern NSString * const NSMetadataItemInformationKey;
extern NSString * const NSMetadataItemDirectorKey;
extern NSString * const NSMetadataItemProducerKey;
extern NSString * const NSMetadataItemGenreKey;
extern NSString * const NSMetadataItemPerformersKey;
extern NSString * const NSMetadataItemOriginalFormatKey;
extern NSString * const NSMetadataItemOriginalSourceKey;
extern NSString * const NSMetadataItemAuthorEmailAddressesKey;
extern NSString * const NSMetadataItemRecipientEmailAddressesKey;
extern NSString * const NSMetadataItemAuthorAddressesKey;
extern NSString * const NSMetadataItemRecipientAddressesKey;
extern NSString * const NSMetadataItemIsLikelyJunkKey;
extern NSString * const NSMetadataItemExecutableArchitecturesKey;
extern NSString * const NSMetadataItemExecutablePlatformKey;
extern NSString * const NSMetadataItemApplicationCategoriesKey;
extern NSString * const NSMetadataItemIsApplicationManagedKey;
extern NSString * const NSNetServicesErrorCode;
extern NSErrorDomain const NSNetServicesErrorDomain;
extern double const NSFoundationVersionNumber;
extern NSExceptionName const NSInvocationOperationVoidResultException;
extern NSExceptionName const NSInvocationOperationCancelledException;
static NSInteger const NSOperationQueueDefaultMaxConcurrentOperationCount = -1;
extern NSString * const NSPersonNameComponentKey;
extern NSString * const NSPersonNameComponentGivenName;
extern NSString * const NSPersonNameComponentFamilyName;
extern NSString * const NSPersonNameComponentMiddleName;
extern NSString * const NSPersonNameComponentPrefix;
extern NSString * const NSPersonNameComponentSuffix;
extern NSString * const NSPersonNameComponentNickname;
extern NSString * const NSPersonNameComponentDelimiter;
extern NSNotificationName const NSPortDidBecomeInvalidNotification;
static unsigned int const NSWindowsNTOperatingSystem = 1;
static unsigned int const NSWindows95OperatingSystem = 2;
static unsigned int const NSSolarisOperatingSystem = 3;
static unsigned int const NSHPUXOperatingSystem = 4;
static unsigned int const NSMACHOperatingSystem = 5;
static unsigned int const NSSunOSOperatingSystem = 6;
static unsigned int const NSOSF1OperatingSystem = 7;
extern NSNotificationName const NSProcessInfoThermalStateDidChangeNotification;
extern NSNotificationName const NSProcessInfoPowerStateDidChangeNotification;
extern NSProgressUserInfoKey const NSProgressEstimatedTimeRemainingKey;
extern NSProgressUserInfoKey const NSProgressThroughputKey;
extern NSProgressKind const NSProgressKindFile;
extern NSProgressUserInfoKey const NSProgressFileOperationKindKey;
extern NSProgressFileOperationKind const NSProgressFileOperationKindDownloading;
extern NSProgressFileOperationKind const NSProgressFileOperationKindDecompressingAfterDownloading;
extern NSProgressFileOperationKind const NSProgressFileOperationKindReceiving;
extern NSProgressFileOperationKind const NSProgressFileOperationKindCopying;
extern NSProgressFileOperationKind const NSProgressFileOperationKindUploading;
extern NSProgressFileOperationKind const NSProgressFileOperationKindDuplicating;
extern NSProgressUserInfoKey const NSProgressFileURLKey;
extern NSProgressUserInfoKey const NSProgressFileTotalCountKey;
extern NSProgressUserInfoKey const NSProgressFileCompletedCountKey;
extern NSProgressUserInfoKey const NSProgressFileAnimationImageKey;
extern NSProgressUserInfoKey const NSProgressFileAnimationImageOriginalRectKey;
extern NSProgressUserInfoKey const NSProgressFileIconKey;
extern NSRunLoopMode const NSDefaultRunLoopMode SWIFT_NAME(NSRunLoopMode.default);
extern NSRunLoopMode const NSRunLoopCommonModes SWIFT_NAME(NSRunLoopMode.common);
static NSInteger const NSNoScriptError = 0;
static NSInteger const NSReceiverEvaluationScriptError = 1;
static NSInteger const NSKeySpecifierEvaluationScriptError = 2;
static NSInteger const NSArgumentEvaluationScriptError = 3;
static NSInteger const NSReceiversCantHandleCommandScriptError = 4;
static NSInteger const NSRequiredArgumentsMissingScriptError = 5;
static NSInteger const NSArgumentsWrongScriptError = 6;
static NSInteger const NSUnknownKeyScriptError = 7;
static NSInteger const NSInternalScriptError = 8;
static NSInteger const NSOperationNotSupportedForKeyScriptError = 9;
static NSInteger const NSCannotCreateScriptCommandError = 10;
extern NSString * const NSOperationNotSupportedForKeyException;
static NSInteger const NSNoSpecifierError = 0;
static NSInteger const NSNoTopLevelContainersSpecifierError = 1;
static NSInteger const NSContainerSpecifierError = 2;
static NSInteger const NSUnknownKeySpecifierError = 3;
static NSInteger const NSInvalidIndexSpecifierError = 4;
static NSInteger const NSInternalSpecifierError = 5;
static NSInteger const NSOperationNotSupportedForKeySpecifierError = 6;
extern NSString * const NSGrammarRange;
extern NSString * const NSGrammarUserDescription;
extern NSString * const NSGrammarCorrections;
extern NSStreamPropertyKey const NSStreamSocketSecurityLevelKey;
extern NSStreamSocketSecurityLevel const NSStreamSocketSecurityLevelNone;
extern NSStreamSocketSecurityLevel const NSStreamSocketSecurityLevelSSLv2;
extern NSStreamSocketSecurityLevel const NSStreamSocketSecurityLevelSSLv3;
extern NSStreamSocketSecurityLevel const NSStreamSocketSecurityLevelTLSv1;
extern NSStreamSocketSecurityLevel const NSStreamSocketSecurityLevelNegotiatedSSL;
extern NSStreamPropertyKey const NSStreamSOCKSProxyConfigurationKey;
extern NSStreamSOCKSProxyConfiguration const NSStreamSOCKSProxyHostKey;
extern NSStreamSOCKSProxyConfiguration const NSStreamSOCKSProxyPortKey;
extern NSStreamSOCKSProxyConfiguration const NSStreamSOCKSProxyVersionKey;
extern NSStreamSOCKSProxyConfiguration const NSStreamSOCKSProxyUserKey;
extern NSStreamSOCKSProxyConfiguration const NSStreamSOCKSProxyPasswordKey;
extern NSStreamSOCKSProxyVersion const NSStreamSOCKSProxyVersion4;
extern NSStreamSOCKSProxyVersion const NSStreamSOCKSProxyVersion5;
extern NSStreamPropertyKey const NSStreamDataWrittenToMemoryStreamKey;
extern NSStreamPropertyKey const NSStreamFileCurrentOffsetKey;
extern NSErrorDomain const NSStreamSocketSSLErrorDomain;
extern NSErrorDomain const NSStreamSOCKSErrorDomain;
extern NSStreamPropertyKey const NSStreamNetworkServiceType;
extern NSStreamNetworkServiceTypeValue const NSStreamNetworkServiceTypeVoIP;
extern NSStreamNetworkServiceTypeValue const NSStreamNetworkServiceTypeVideo;
extern NSStreamNetworkServiceTypeValue const NSStreamNetworkServiceTypeBackground;
extern NSStreamNetworkServiceTypeValue const NSStreamNetworkServiceTypeVoice;
extern NSStreamNetworkServiceTypeValue const NSStreamNetworkServiceTypeCallSignaling;
static NSStringEncoding const NSASCIIStringEncoding = 1;
static NSStringEncoding const NSNEXTSTEPStringEncoding = 2;
static NSStringEncoding const NSJapaneseEUCStringEncoding = 3;
static NSStringEncoding const NSUTF8StringEncoding = 4;
static NSStringEncoding const NSISOLatin1StringEncoding = 5;
static NSStringEncoding const NSSymbolStringEncoding = 6;
static NSStringEncoding const NSNonLossyASCIIStringEncoding = 7;
static NSStringEncoding const NSShiftJISStringEncoding = 8;
static NSStringEncoding const NSISOLatin2StringEncoding = 9;
static NSStringEncoding const NSUnicodeStringEncoding = 10;
static NSStringEncoding const NSWindowsCP1251StringEncoding = 11;
static NSStringEncoding const NSWindowsCP1252StringEncoding = 12;
static NSStringEncoding const NSWindowsCP1253StringEncoding = 13;
static NSStringEncoding const NSWindowsCP1254StringEncoding = 14;
static NSStringEncoding const NSWindowsCP1250StringEncoding = 15;
static NSStringEncoding const NSISO2022JPStringEncoding = 21;
static NSStringEncoding const NSMacOSRomanStringEncoding = 30;
static NSStringEncoding const NSUTF16StringEncoding = 10;
static NSStringEncoding const NSUTF16BigEndianStringEncoding = 2415919360;
static NSStringEncoding const NSUTF16LittleEndianStringEncoding = 2483028224;
static NSStringEncoding const NSUTF32StringEncoding = 2348810496;
static NSStringEncoding const NSUTF32BigEndianStringEncoding = 2550137088;
static NSStringEncoding const NSUTF32LittleEndianStringEncoding = 2617245952;
extern NSStringTransform const NSStringTransformLatinToKatakana;
extern NSStringTransform const NSStringTransformLatinToHiragana;
extern NSStringTransform const NSStringTransformLatinToHangul;
extern NSStringTransform const NSStringTransformLatinToArabic;
extern NSStringTransform const NSStringTransformLatinToHebrew;
extern NSStringTransform const NSStringTransformLatinToThai;
extern NSStringTransform const NSStringTransformLatinToCyrillic;
extern NSStringTransform const NSStringTransformLatinToGreek;
extern NSStringTransform const NSStringTransformToLatin;
extern NSStringTransform const NSStringTransformMandarinToLatin;
extern NSStringTransform const NSStringTransformHiraganaToKatakana;
extern NSStringTransform const NSStringTransformFullwidthToHalfwidth;
extern NSStringTransform const NSStringTransformToXMLHex;
extern NSStringTransform const NSStringTransformToUnicodeName;
extern NSStringTransform const NSStringTransformStripCombiningMarks;
extern NSStringTransform const NSStringTransformStripDiacritics;
extern NSStringEncodingDetectionOptionsKey const NSStringEncodingDetectionSuggestedEncodingsKey;
extern NSStringEncodingDetectionOptionsKey const NSStringEncodingDetectionDisallowedEncodingsKey;
extern NSStringEncodingDetectionOptionsKey const NSStringEncodingDetectionUseOnlySuggestedEncodingsKey;
extern NSStringEncodingDetectionOptionsKey const NSStringEncodingDetectionAllowLossyKey;
extern NSStringEncodingDetectionOptionsKey const NSStringEncodingDetectionFromWindowsKey;
extern NSStringEncodingDetectionOptionsKey const NSStringEncodingDetectionLossySubstitutionKey;
extern NSStringEncodingDetectionOptionsKey const NSStringEncodingDetectionLikelyLanguageKey;
extern NSExceptionName const NSCharacterConversionException;
extern NSExceptionName const NSParseErrorException;
extern NSNotificationName const NSTaskDidTerminateNotification;
static NSTextCheckingTypes const NSTextCheckingAllSystemTypes = 4294967295;
static NSTextCheckingTypes const NSTextCheckingAllCustomTypes = 18446744069414584320U;
static NSTextCheckingTypes const NSTextCheckingAllTypes = 18446744073709551615U;
extern NSTextCheckingKey const NSTextCheckingNameKey;
extern NSTextCheckingKey const NSTextCheckingJobTitleKey;
extern NSTextCheckingKey const NSTextCheckingOrganizationKey;
extern NSTextCheckingKey const NSTextCheckingStreetKey;
extern NSTextCheckingKey const NSTextCheckingCityKey;
extern NSTextCheckingKey const NSTextCheckingStateKey;
extern NSTextCheckingKey const NSTextCheckingZIPKey;
extern NSTextCheckingKey const NSTextCheckingCountryKey;
extern NSTextCheckingKey const NSTextCheckingPhoneKey;
extern NSTextCheckingKey const NSTextCheckingAirlineKey;
extern NSTextCheckingKey const NSTextCheckingFlightKey;
extern NSNotificationName const NSWillBecomeMultiThreadedNotification;
extern NSNotificationName const NSDidBecomeSingleThreadedNotification;
extern NSNotificationName const NSThreadWillExitNotification;
extern NSNotificationName const NSSystemTimeZoneDidChangeNotification;
extern NSString * const NSURLFileScheme;
extern NSURLResourceKey const NSURLKeysOfUnsetValuesKey;
extern NSURLResourceKey const NSURLNameKey;
extern NSURLResourceKey const NSURLLocalizedNameKey;
extern NSURLResourceKey const NSURLIsRegularFileKey;
extern NSURLResourceKey const NSURLIsDirectoryKey;
extern NSURLResourceKey const NSURLIsSymbolicLinkKey;
extern NSURLResourceKey const NSURLIsVolumeKey;
extern NSURLResourceKey const NSURLIsPackageKey;
extern NSURLResourceKey const NSURLIsApplicationKey;
extern NSURLResourceKey const NSURLApplicationIsScriptableKey;
extern NSURLResourceKey const NSURLIsSystemImmutableKey;
extern NSURLResourceKey const NSURLIsUserImmutableKey;
extern NSURLResourceKey const NSURLIsHiddenKey;
extern NSURLResourceKey const NSURLHasHiddenExtensionKey;
extern NSURLResourceKey const NSURLCreationDateKey;
extern NSURLResourceKey const NSURLContentAccessDateKey;
extern NSURLResourceKey const NSURLContentModificationDateKey;
extern NSURLResourceKey const NSURLAttributeModificationDateKey;
extern NSURLResourceKey const NSURLLinkCountKey;
extern NSURLResourceKey const NSURLParentDirectoryURLKey;
extern NSURLResourceKey const NSURLVolumeURLKey;
extern NSURLResourceKey const NSURLTypeIdentifierKey;
extern NSURLResourceKey const NSURLContentTypeKey;
extern NSURLResourceKey const NSURLLocalizedTypeDescriptionKey;
extern NSURLResourceKey const NSURLLabelNumberKey;
extern NSURLResourceKey const NSURLLabelColorKey;
extern NSURLResourceKey const NSURLLocalizedLabelKey;
extern NSURLResourceKey const NSURLEffectiveIconKey;
extern NSURLResourceKey const NSURLCustomIconKey;
extern NSURLResourceKey const NSURLFileResourceIdentifierKey;
extern NSURLResourceKey const NSURLVolumeIdentifierKey;
extern NSURLResourceKey const NSURLPreferredIOBlockSizeKey;
extern NSURLResourceKey const NSURLIsReadableKey;
extern NSURLResourceKey const NSURLIsWritableKey;
extern NSURLResourceKey const NSURLIsExecutableKey;
extern NSURLResourceKey const NSURLFileSecurityKey;
extern NSURLResourceKey const NSURLIsExcludedFromBackupKey;
extern NSURLResourceKey const NSURLTagNamesKey;
extern NSURLResourceKey const NSURLPathKey;
extern NSURLResourceKey const NSURLCanonicalPathKey;
extern NSURLResourceKey const NSURLIsMountTriggerKey;
extern NSURLResourceKey const NSURLGenerationIdentifierKey;
extern NSURLResourceKey const NSURLDocumentIdentifierKey;
extern NSURLResourceKey const NSURLAddedToDirectoryDateKey;
extern NSURLResourceKey const NSURLQuarantinePropertiesKey;
extern NSURLResourceKey const NSURLFileResourceTypeKey;
extern NSURLResourceKey const NSURLFileIdentifierKey;
extern NSURLResourceKey const NSURLFileContentIdentifierKey;
extern NSURLResourceKey const NSURLMayShareFileContentKey;
extern NSURLResourceKey const NSURLMayHaveExtendedAttributesKey;
extern NSURLResourceKey const NSURLIsPurgeableKey;
extern NSURLResourceKey const NSURLIsSparseKey;
extern NSURLFileResourceType _Nonnull const NSURLFileResourceTypeNamedPipe;
extern NSURLFileResourceType _Nonnull const NSURLFileResourceTypeCharacterSpecial;
extern NSURLFileResourceType _Nonnull const NSURLFileResourceTypeDirectory;
extern NSURLFileResourceType _Nonnull const NSURLFileResourceTypeBlockSpecial;
extern NSURLFileResourceType _Nonnull const NSURLFileResourceTypeRegular;
extern NSURLFileResourceType _Nonnull const NSURLFileResourceTypeSymbolicLink;
extern NSURLFileResourceType _Nonnull const NSURLFileResourceTypeSocket;
extern NSURLFileResourceType _Nonnull const NSURLFileResourceTypeUnknown;
extern NSURLResourceKey const NSURLThumbnailDictionaryKey;
extern NSURLResourceKey const NSURLThumbnailKey;
extern NSURLThumbnailDictionaryItem const NSThumbnail1024x1024SizeKey;
extern NSURLResourceKey const NSURLFileSizeKey;
extern NSURLResourceKey const NSURLFileAllocatedSizeKey;
extern NSURLResourceKey const NSURLTotalFileSizeKey;
extern NSURLResourceKey const NSURLTotalFileAllocatedSizeKey;
extern NSURLResourceKey const NSURLIsAliasFileKey;
extern NSURLResourceKey const NSURLFileProtectionKey;
extern NSURLFileProtectionType _Nonnull const NSURLFileProtectionNone;
extern NSURLFileProtectionType _Nonnull const NSURLFileProtectionComplete;
extern NSURLFileProtectionType _Nonnull const NSURLFileProtectionCompleteUnlessOpen;
extern NSURLFileProtectionType _Nonnull const NSURLFileProtectionCompleteUntilFirstUserAuthentication;
extern NSURLFileProtectionType _Nonnull const NSURLFileProtectionCompleteWhenUserInactive;
extern NSURLResourceKey const NSURLDirectoryEntryCountKey;
extern NSURLResourceKey const NSURLVolumeLocalizedFormatDescriptionKey;
extern NSURLResourceKey const NSURLVolumeTotalCapacityKey;
extern NSURLResourceKey const NSURLVolumeAvailableCapacityKey;
extern NSURLResourceKey const NSURLVolumeResourceCountKey;
extern NSURLResourceKey const NSURLVolumeSupportsPersistentIDsKey;
extern NSURLResourceKey const NSURLVolumeSupportsSymbolicLinksKey;
extern NSURLResourceKey const NSURLVolumeSupportsHardLinksKey;
extern NSURLResourceKey const NSURLVolumeSupportsJournalingKey;
extern NSURLResourceKey const NSURLVolumeIsJournalingKey;
extern NSURLResourceKey const NSURLVolumeSupportsSparseFilesKey;
extern NSURLResourceKey const NSURLVolumeSupportsZeroRunsKey;
extern NSURLResourceKey const NSURLVolumeSupportsCaseSensitiveNamesKey;
extern NSURLResourceKey const NSURLVolumeSupportsCasePreservedNamesKey;
extern NSURLResourceKey const NSURLVolumeSupportsRootDirectoryDatesKey;
extern NSURLResourceKey const NSURLVolumeSupportsVolumeSizesKey;
extern NSURLResourceKey const NSURLVolumeSupportsRenamingKey;
extern NSURLResourceKey const NSURLVolumeSupportsAdvisoryFileLockingKey;
extern NSURLResourceKey const NSURLVolumeSupportsExtendedSecurityKey;
extern NSURLResourceKey const NSURLVolumeIsBrowsableKey;
extern NSURLResourceKey const NSURLVolumeMaximumFileSizeKey;
extern NSURLResourceKey const NSURLVolumeIsEjectableKey;
extern NSURLResourceKey const NSURLVolumeIsRemovableKey;
extern NSURLResourceKey const NSURLVolumeIsInternalKey;
extern NSURLResourceKey const NSURLVolumeIsAutomountedKey;
extern NSURLResourceKey const NSURLVolumeIsLocalKey;
extern NSURLResourceKey const NSURLVolumeIsReadOnlyKey;
extern NSURLResourceKey const NSURLVolumeCreationDateKey;
extern NSURLResourceKey const NSURLVolumeURLForRemountingKey;
extern NSURLResourceKey const NSURLVolumeUUIDStringKey;
extern NSURLResourceKey const NSURLVolumeNameKey;
extern NSURLResourceKey const NSURLVolumeLocalizedNameKey;
extern NSURLResourceKey const NSURLVolumeIsEncryptedKey;
extern NSURLResourceKey const NSURLVolumeIsRootFileSystemKey;
extern NSURLResourceKey const NSURLVolumeSupportsCompressionKey;
extern NSURLResourceKey const NSURLVolumeSupportsFileCloningKey;
extern NSURLResourceKey const NSURLVolumeSupportsSwapRenamingKey;
extern NSURLResourceKey const NSURLVolumeSupportsExclusiveRenamingKey;
extern NSURLResourceKey const NSURLVolumeSupportsImmutableFilesKey;
extern NSURLResourceKey const NSURLVolumeSupportsAccessPermissionsKey;
extern NSURLResourceKey const NSURLVolumeSupportsFileProtectionKey;
extern NSURLResourceKey const NSURLVolumeAvailableCapacityForImportantUsageKey;
extern NSURLResourceKey const NSURLVolumeAvailableCapacityForOpportunisticUsageKey;
extern NSURLResourceKey const NSURLVolumeTypeNameKey;
extern NSURLResourceKey const NSURLVolumeSubtypeKey;
extern NSURLResourceKey const NSURLVolumeMountFromLocationKey;
extern NSURLResourceKey const NSURLIsUbiquitousItemKey;
extern NSURLResourceKey const NSURLUbiquitousItemHasUnresolvedConflictsKey;
extern NSURLResourceKey const NSURLUbiquitousItemIsDownloadedKey;
extern NSURLResourceKey const NSURLUbiquitousItemIsDownloadingKey;
extern NSURLResourceKey const NSURLUbiquitousItemIsUploadedKey;
extern NSURLResourceKey const NSURLUbiquitousItemIsUploadingKey;
extern NSURLResourceKey const NSURLUbiquitousItemPercentDownloadedKey;
extern NSURLResourceKey const NSURLUbiquitousItemPercentUploadedKey;
extern NSURLResourceKey const NSURLUbiquitousItemDownloadingStatusKey;
extern NSURLResourceKey const NSURLUbiquitousItemDownloadingErrorKey;
extern NSURLResourceKey const NSURLUbiquitousItemUploadingErrorKey;
extern NSURLResourceKey const NSURLUbiquitousItemDownloadRequestedKey;
extern NSURLResourceKey const NSURLUbiquitousItemContainerDisplayNameKey;
extern NSURLResourceKey const NSURLUbiquitousItemIsExcludedFromSyncKey;
extern NSURLResourceKey const NSURLUbiquitousItemIsSharedKey;
extern NSURLResourceKey const NSURLUbiquitousSharedItemCurrentUserRoleKey;
extern NSURLResourceKey const NSURLUbiquitousSharedItemCurrentUserPermissionsKey;
extern NSURLResourceKey const NSURLUbiquitousSharedItemOwnerNameComponentsKey;
extern NSURLResourceKey const NSURLUbiquitousSharedItemMostRecentEditorNameComponentsKey;
extern NSURLUbiquitousItemDownloadingStatus const NSURLUbiquitousItemDownloadingStatusNotDownloaded;
extern NSURLUbiquitousItemDownloadingStatus const NSURLUbiquitousItemDownloadingStatusDownloaded;
extern NSURLUbiquitousItemDownloadingStatus const NSURLUbiquitousItemDownloadingStatusCurrent;
extern NSURLUbiquitousSharedItemRole const NSURLUbiquitousSharedItemRoleOwner;
extern NSURLUbiquitousSharedItemRole const NSURLUbiquitousSharedItemRoleParticipant;
extern NSURLUbiquitousSharedItemPermissions const NSURLUbiquitousSharedItemPermissionsReadOnly;
extern NSURLUbiquitousSharedItemPermissions const NSURLUbiquitousSharedItemPermissionsReadWrite;
extern NSURLResourceKey const NSURLUbiquitousItemSupportedSyncControlsKey;
extern NSURLResourceKey const NSURLUbiquitousItemIsSyncPausedKey;
extern NSNotificationName const NSURLCredentialStorageChangedNotification;
extern NSString * const NSURLCredentialStorageRemoveSynchronizableCredentials;
extern NSErrorDomain const NSURLErrorDomain;
extern NSString * const NSURLErrorFailingURLErrorKey;
extern NSString * const NSURLErrorFailingURLStringErrorKey;
extern NSString * const NSErrorFailingURLStringKey;
extern NSString * const NSURLErrorFailingURLPeerTrustErrorKey;
extern NSString * const NSURLErrorBackgroundTaskCancelledReasonKey;
static NSInteger const NSURLErrorCancelledReasonUserForceQuitApplication = 0;
static NSInteger const NSURLErrorCancelledReasonBackgroundUpdatesDisabled = 1;
static NSInteger const NSURLErrorCancelledReasonInsufficientSystemResources = 2;
extern NSErrorUserInfoKey const NSURLErrorNetworkUnavailableReasonKey;
static NSInteger const NSURLErrorUnknown = -1;
static NSInteger const NSURLErrorCancelled = -999;
static NSInteger const NSURLErrorBadURL = -1000;
static NSInteger const NSURLErrorTimedOut = -1001;
static NSInteger const NSURLErrorUnsupportedURL = -1002;
static NSInteger const NSURLErrorCannotFindHost = -1003;
static NSInteger const NSURLErrorCannotConnectToHost = -1004;
static NSInteger const NSURLErrorNetworkConnectionLost = -1005;
static NSInteger const NSURLErrorDNSLookupFailed = -1006;
static NSInteger const NSURLErrorHTTPTooManyRedirects = -1007;
static NSInteger const NSURLErrorResourceUnavailable = -1008;
static NSInteger const NSURLErrorNotConnectedToInternet = -1009;
static NSInteger const NSURLErrorRedirectToNonExistentLocation = -1010;
static NSInteger const NSURLErrorBadServerResponse = -1011;
static NSInteger const NSURLErrorUserCancelledAuthentication = -1012;
static NSInteger const NSURLErrorUserAuthenticationRequired = -1013;
static NSInteger const NSURLErrorZeroByteResource = -1014;
static NSInteger const NSURLErrorCannotDecodeRawData = -1015;
static NSInteger const NSURLErrorCannotDecodeContentData = -1016;
static NSInteger const NSURLErrorCannotParseResponse = -1017;
static NSInteger const NSURLErrorAppTransportSecurityRequiresSecureConnection = -1022;
static NSInteger const NSURLErrorFileDoesNotExist = -1100;
static NSInteger const NSURLErrorFileIsDirectory = -1101;
static NSInteger const NSURLErrorNoPermissionsToReadFile = -1102;
static NSInteger const NSURLErrorDataLengthExceedsMaximum = -1103;
static NSInteger const NSURLErrorFileOutsideSafeArea = -1104;
static NSInteger const NSURLErrorSecureConnectionFailed = -1200;
static NSInteger const NSURLErrorServerCertificateHasBadDate = -1201;
static NSInteger const NSURLErrorServerCertificateUntrusted = -1202;
static NSInteger const NSURLErrorServerCertificateHasUnknownRoot = -1203;
static NSInteger const NSURLErrorServerCertificateNotYetValid = -1204;
static NSInteger const NSURLErrorClientCertificateRejected = -1205;
static NSInteger const NSURLErrorClientCertificateRequired = -1206;
static NSInteger const NSURLErrorCannotLoadFromNetwork = -2000;
static NSInteger const NSURLErrorCannotCreateFile = -3000;
static NSInteger const NSURLErrorCannotOpenFile = -3001;
static NSInteger const NSURLErrorCannotCloseFile = -3002;
static NSInteger const NSURLErrorCannotWriteToFile = -3003;
static NSInteger const NSURLErrorCannotRemoveFile = -3004;
static NSInteger const NSURLErrorCannotMoveFile = -3005;
static NSInteger const NSURLErrorDownloadDecodingFailedMidStream = -3006;
static NSInteger const NSURLErrorDownloadDecodingFailedToComplete = -3007;
static NSInteger const NSURLErrorInternationalRoamingOff = -1018;
static NSInteger const NSURLErrorCallIsActive = -1019;
static NSInteger const NSURLErrorDataNotAllowed = -1020;
static NSInteger const NSURLErrorRequestBodyStreamExhausted = -1021;
static NSInteger const NSURLErrorBackgroundSessionRequiresSharedContainer = -995;
static NSInteger const NSURLErrorBackgroundSessionInUseByAnotherProcess = -996;
static NSInteger const NSURLErrorBackgroundSessionWasDisconnected = -997;
extern NSString * _Nullable const NSHTTPPropertyStatusCodeKey;
extern NSString * _Nullable const NSHTTPPropertyStatusReasonKey;
extern NSString * _Nullable const NSHTTPPropertyServerHTTPVersionKey;
extern NSString * _Nullable const NSHTTPPropertyRedirectionHeadersKey;
extern NSString * _Nullable const NSHTTPPropertyErrorPageDataKey;
extern NSString * _Nullable const NSHTTPPropertyHTTPProxy;
extern NSString * _Nullable const NSFTPPropertyUserLoginKey;
extern NSString * _Nullable const NSFTPPropertyUserPasswordKey;
extern NSString * _Nullable const NSFTPPropertyActiveTransferModeKey;
extern NSString * _Nullable const NSFTPPropertyFileOffsetKey;
extern NSString * _Nullable const NSFTPPropertyFTPProxy;
extern NSString * const NSURLProtectionSpaceHTTP;
extern NSString * const NSURLProtectionSpaceHTTPS;
extern NSString * const NSURLProtectionSpaceFTP;
extern NSString * const NSURLProtectionSpaceHTTPProxy;
extern NSString * const NSURLProtectionSpaceHTTPSProxy;
extern NSString * const NSURLProtectionSpaceFTPProxy;
extern NSString * const NSURLProtectionSpaceSOCKSProxy;
extern NSString * const NSURLAuthenticationMethodDefault;
extern NSString * const NSURLAuthenticationMethodHTTPBasic;
extern NSString * const NSURLAuthenticationMethodHTTPDigest;
extern NSString * const NSURLAuthenticationMethodHTMLForm;
extern NSString * const NSURLAuthenticationMethodNTLM;
extern NSString * const NSURLAuthenticationMethodNegotiate;
extern NSString * const NSURLAuthenticationMethodClientCertificate;
extern NSString * const NSURLAuthenticationMethodServerTrust;
extern int64_t const NSURLSessionTransferSizeUnknown;
extern float const NSURLSessionTaskPriorityDefault;
extern float const NSURLSessionTaskPriorityLow;
extern float const NSURLSessionTaskPriorityHigh;
extern NSString * const NSURLSessionDownloadTaskResumeData;
extern NSString * const NSURLSessionUploadTaskResumeData;
extern NSNotificationName const NSUbiquitousKeyValueStoreDidChangeExternallyNotification;
extern NSString * const NSUbiquitousKeyValueStoreChangeReasonKey;
extern NSString * const NSUbiquitousKeyValueStoreChangedKeysKey;
static NSInteger const NSUbiquitousKeyValueStoreServerChange = 0;
static NSInteger const NSUbiquitousKeyValueStoreInitialSyncChange = 1;
static NSInteger const NSUbiquitousKeyValueStoreQuotaViolationChange = 2;
static NSInteger const NSUbiquitousKeyValueStoreAccountChange = 3;
static NSUInteger const NSUndoCloseGroupingRunLoopOrdering = 350000;
extern NSString * const NSUndoManagerGroupIsDiscardableKey;
extern NSNotificationName const NSUndoManagerCheckpointNotification;
extern NSNotificationName const NSUndoManagerWillUndoChangeNotification;
extern NSNotificationName const NSUndoManagerWillRedoChangeNotification;
extern NSNotificationName const NSUndoManagerDidUndoChangeNotification;
extern NSNotificationName const NSUndoManagerDidRedoChangeNotification;
extern NSNotificationName const NSUndoManagerDidOpenUndoGroupNotification;
extern NSNotificationName const NSUndoManagerWillCloseUndoGroupNotification;
extern NSNotificationName const NSUndoManagerDidCloseUndoGroupNotification;
extern NSString * const NSUserActivityTypeBrowsingWeb;
extern NSString * const NSGlobalDomain;
extern NSString * const NSArgumentDomain;
extern NSString * const NSRegistrationDomain;
extern NSNotificationName const NSUserDefaultsSizeLimitExceededNotification;
extern NSNotificationName const NSUbiquitousUserDefaultsNoCloudAccountNotification;
extern NSNotificationName const NSUbiquitousUserDefaultsDidChangeAccountsNotification;
extern NSNotificationName const NSUbiquitousUserDefaultsCompletedInitialSyncNotification;
extern NSNotificationName const NSUserDefaultsDidChangeNotification;
extern NSString * const NSWeekDayNameArray;
extern NSString * const NSShortWeekDayNameArray;
extern NSString * const NSMonthNameArray;
extern NSString * const NSShortMonthNameArray;
extern NSString * const NSTimeFormatString;
extern NSString * const NSDateFormatString;
extern NSString * const NSTimeDateFormatString;
extern NSString * const NSShortTimeDateFormatString;
extern NSString * const NSCurrencySymbol;
extern NSString * const NSDecimalSeparator;
extern NSString * const NSThousandsSeparator;
extern NSString * const NSDecimalDigits;
extern NSString * const NSAMPMDesignation;
extern NSString * const NSHourNameDesignations;
extern NSString * const NSYearMonthWeekDesignations;
extern NSString * const NSEarlierTimeDesignations;
extern NSString * const NSLaterTimeDesignations;
extern NSString * const NSThisDayDesignations;
extern NSString * const NSNextDayDesignations;
extern NSString * const NSNextNextDayDesignations;
extern NSString * const NSPriorDayDesignations;
extern NSString * const NSDateTimeOrdering;
extern NSString * const NSInternationalCurrencyString;
extern NSString * const NSShortDateFormatString;
extern NSString * const NSPositiveCurrencyFormatString;
extern NSString * const NSNegativeCurrencyFormatString;
extern NSString * const NSUserNotificationDefaultSoundName;
extern NSValueTransformerName const NSNegateBooleanTransformerName;
extern NSValueTransformerName const NSIsNilTransformerName;
extern NSValueTransformerName const NSIsNotNilTransformerName;
extern NSValueTransformerName const NSUnarchiveFromDataTransformerName;
extern NSValueTransformerName const NSKeyedUnarchiveFromDataTransformerName;
extern NSValueTransformerName const NSSecureUnarchiveFromDataTransformerName;
extern NSErrorDomain const NSXMLParserErrorDomain;
static NSUInteger const NSScannedOption = 1;
static NSUInteger const NSCollectorDisabledOption = 2;
#pragma clang arc_cf_code_audited begin
NSObject * _Nullable NXReadNSObjectFromCoder(NSCoder * decoder);
BOOL NSIsFreedObject(id _Nullable anObject);
void * _Nullable NSFrameAddress(NSUInteger frame);
void * _Nullable NSReturnAddress(NSUInteger frame);
NSUInteger NSCountFrames(void);
void NSRecordAllocationEvent(int eventType, id _Nullable object);
void NSDecimalCopy(NSDecimal * destination, NSDecimal * source);
void NSDecimalCompact(NSDecimal * number);
NSComparisonResult NSDecimalCompare(NSDecimal * leftOperand, NSDecimal * rightOperand);
void NSDecimalRound(NSDecimal * result, NSDecimal * number, NSInteger scale, NSRoundingMode roundingMode);
NSCalculationError NSDecimalNormalize(NSDecimal * number1, NSDecimal * number2, NSRoundingMode roundingMode);
NSCalculationError NSDecimalAdd(NSDecimal * result, NSDecimal * leftOperand, NSDecimal * rightOperand, NSRoundingMode roundingMode);
NSCalculationError NSDecimalSubtract(NSDecimal * result, NSDecimal * leftOperand, NSDecimal * rightOperand, NSRoundingMode roundingMode);
NSCalculationError NSDecimalMultiply(NSDecimal * result, NSDecimal * leftOperand, NSDecimal * rightOperand, NSRoundingMode roundingMode);
NSCalculationError NSDecimalDivide(NSDecimal * result, NSDecimal * leftOperand, NSDecimal * rightOperand, NSRoundingMode roundingMode);
NSCalculationError NSDecimalPower(NSDecimal * result, NSDecimal * number, NSUInteger power, NSRoundingMode roundingMode);
NSCalculationError NSDecimalMultiplyByPowerOf10(NSDecimal * result, NSDecimal * number, short power, NSRoundingMode roundingMode);
NSString * _Nullable NSDecimalString(NSDecimal * dcm, id _Nullable locale);
NSUncaughtExceptionHandler * _Nullable NSGetUncaughtExceptionHandler(void);
void NSSetUncaughtExceptionHandler(NSUncaughtExceptionHandler * _Nullable param1);
BOOL NSEdgeInsetsEqual(NSEdgeInsets aInsets, NSEdgeInsets bInsets);
NSString * _Nullable NSHFSTypeOfFile(NSString * _Nullable fullFilePath);
void NSFreeHashTable(NSHashTable * table);
void NSResetHashTable(NSHashTable * table);
BOOL NSCompareHashTables(NSHashTable * table1, NSHashTable * table2);
NSHashTable * _Nullable NSCopyHashTableWithZone(NSHashTable * table, NSZone * _Nullable zone);
void * _Nullable NSHashGet(NSHashTable * table, void const * _Nullable pointer);
void NSHashInsert(NSHashTable * table, void const * _Nullable pointer);
void NSHashInsertKnownAbsent(NSHashTable * table, void const * _Nullable pointer);
void * _Nullable NSHashInsertIfAbsent(NSHashTable * table, void const * _Nullable pointer);
void NSHashRemove(NSHashTable * table, void const * _Nullable pointer);
NSUInteger NSCountHashTable(NSHashTable * table);
NSString * _Nullable NSStringFromHashTable(NSHashTable * table);
NSArray * _Nullable NSAllHashTableObjects(NSHashTable * table);
NSHashTable * _Nullable NSCreateHashTableWithZone(NSHashTableCallBacks callBacks, NSUInteger capacity, NSZone * _Nullable zone);
NSHashTable * _Nullable NSCreateHashTable(NSHashTableCallBacks callBacks, NSUInteger capacity);
void NSResetMapTable(NSMapTable * table);
BOOL NSCompareMapTables(NSMapTable * table1, NSMapTable * table2);
NSMapTable * _Nullable NSCopyMapTableWithZone(NSMapTable * table, NSZone * _Nullable zone);
BOOL NSMapMember(NSMapTable * _Nonnull table, void * _Nonnull key, void * _Nullable * _Nullable originalKey, void * _Nullable * _Nullable value);
void * _Nullable NSMapGet(NSMapTable * table, void const * _Nullable key);
void NSMapInsert(NSMapTable * table, void const * _Nullable key, void const * _Nullable value);
void NSMapInsertKnownAbsent(NSMapTable * table, void const * _Nullable key, void const * _Nullable value);
void * _Nullable NSMapInsertIfAbsent(NSMapTable * table, void const * _Nullable key, void const * _Nullable value);
void NSMapRemove(NSMapTable * table, void const * _Nullable key);
NSUInteger NSCountMapTable(NSMapTable * table);
NSString * _Nullable NSStringFromMapTable(NSMapTable * table);
NSArray * _Nullable NSAllMapTableKeys(NSMapTable * table);
NSArray * _Nullable NSAllMapTableValues(NSMapTable * table);
NSMapTable * _Nullable NSCreateMapTableWithZone(NSMapTableKeyCallBacks keyCallBacks, NSMapTableValueCallBacks valueCallBacks, NSUInteger capacity, NSZone * _Nullable zone);
NSMapTable * _Nullable NSCreateMapTable(NSMapTableKeyCallBacks keyCallBacks, NSMapTableValueCallBacks valueCallBacks, NSUInteger capacity);
NSString * _Nullable NSStringFromSelector(SEL aSelector);
SEL NSSelectorFromString(NSString * aSelectorName);
NSString * _Nullable NSStringFromClass(Class aClass);
Class _Nullable NSClassFromString(NSString * aClassName);
NSString * _Nullable NSStringFromProtocol(Protocol * proto);
Protocol * _Nullable NSProtocolFromString(NSString * namestr);
char const * _Nullable NSGetSizeAndAlignment(char const * typePtr, NSUInteger * _Nullable sizep, NSUInteger * _Nullable alignp);
id _Nullable NSAllocateObject(Class aClass, NSUInteger extraBytes, NSZone * _Nullable zone);
void NSDeallocateObject(id object);
id _Nullable NSCopyObject(id object, NSUInteger extraBytes, NSZone * _Nullable zone);
BOOL NSShouldRetainWithZone(id anObject, NSZone * _Nullable requestedZone);
void NSIncrementExtraRefCount(id object);
BOOL NSDecrementExtraRefCountWasZero(id object);
NSUInteger NSExtraRefCount(id object);
NSString * _Nullable NSUserName(void);
NSString * _Nullable NSFullUserName(void);
NSString * _Nullable NSHomeDirectory(void);
NSString * _Nullable NSHomeDirectoryForUser(NSString * _Nullable userName);
NSString * _Nullable NSTemporaryDirectory(void);
NSString * _Nullable NSOpenStepRootDirectory(void);
NSArray<NSString *> * _Nullable NSSearchPathForDirectoriesInDomains(NSSearchPathDirectory directory, NSSearchPathDomainMask domainMask, BOOL expandTilde);
NSRange NSUnionRange(NSRange range1, NSRange range2);
NSRange NSIntersectionRange(NSRange range1, NSRange range2);
NSString * _Nullable NSStringFromRange(NSRange range);
NSRange NSRangeFromString(NSString * aString);
NSZone * _Nullable NSDefaultMallocZone(void);
NSZone * _Nullable NSCreateZone(NSUInteger startSize, NSUInteger granularity, BOOL canFree);
void NSRecycleZone(NSZone * zone);
void NSSetZoneName(NSZone * _Nullable zone, NSString * name);
NSString * _Nullable NSZoneName(NSZone * _Nullable zone);
NSZone * _Nullable NSZoneFromPointer(void * ptr);
void * _Nullable NSZoneMalloc(NSZone * _Nullable zone, NSUInteger size);
void * _Nullable NSZoneCalloc(NSZone * _Nullable zone, NSUInteger numElems, NSUInteger byteSize);
void * _Nullable NSZoneRealloc(NSZone * _Nullable zone, void * _Nullable ptr, NSUInteger size);
void NSZoneFree(NSZone * _Nullable zone, void * ptr);
void * _Nullable NSAllocateCollectable(NSUInteger size, NSUInteger options);
void * _Nullable NSReallocateCollectable(void * _Nullable ptr, NSUInteger size, NSUInteger options);
NSUInteger NSPageSize(void);
NSUInteger NSLogPageSize(void);
NSUInteger NSRoundUpToMultipleOfPageSize(NSUInteger bytes);
NSUInteger NSRoundDownToMultipleOfPageSize(NSUInteger bytes);
void * _Nullable NSAllocateMemoryPages(NSUInteger bytes);
void NSDeallocateMemoryPages(void * ptr, NSUInteger bytes);
void NSCopyMemoryPages(void * source, void * dest, NSUInteger bytes);
NSUInteger NSRealMemoryAvailable(void);
#pragma clang arc_cf_code_audited end
#pragma clang assume_nonnull end
#import <Foundation/Additions.h>
