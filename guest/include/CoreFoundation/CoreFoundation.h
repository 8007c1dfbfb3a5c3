// Written by scripts/tabulate_headers.py. Do not edit.
#import <CoreFoundation/Base.h>
#pragma clang assume_nonnull begin
typedef const struct CF_BRIDGED(NSArray) __CFArray *CFArrayRef;
typedef struct CF_BRIDGED(NSArray) __CFArray *CFMutableArrayRef;
typedef const struct CF_BRIDGED(id) __CFAttributedString *CFAttributedStringRef;
typedef struct CF_BRIDGED(id) __CFAttributedString *CFMutableAttributedStringRef;
typedef const struct CF_BRIDGED(id) __CFBag *CFBagRef;
typedef struct CF_BRIDGED(id) __CFBag *CFMutableBagRef;
typedef struct CF_BRIDGED(id) __CFBinaryHeap *CFBinaryHeapRef;
typedef const struct CF_BRIDGED(id) __CFBitVector *CFBitVectorRef;
typedef struct CF_BRIDGED(id) __CFBitVector *CFMutableBitVectorRef;
typedef struct CF_BRIDGED(id) __CFBundle *CFBundleRef;
typedef struct CF_BRIDGED(id) __CFPlugIn *CFPlugInRef;
typedef struct CF_BRIDGED(id) __CFCalendar *CFCalendarRef;
typedef const struct CF_BRIDGED(id) __CFCharacterSet *CFCharacterSetRef;
typedef struct CF_BRIDGED(id) __CFCharacterSet *CFMutableCharacterSetRef;
typedef const struct CF_BRIDGED(NSData) __CFData *CFDataRef;
typedef struct CF_BRIDGED(NSData) __CFData *CFMutableDataRef;
typedef struct CF_BRIDGED(NSDate) __CFDate *CFDateRef;
typedef struct CF_BRIDGED(id) __CFTimeZone *CFTimeZoneRef;
typedef struct CF_BRIDGED(id) __CFDateFormatter *CFDateFormatterRef;
typedef const struct CF_BRIDGED(NSDictionary) __CFDictionary *CFDictionaryRef;
typedef struct CF_BRIDGED(NSDictionary) __CFDictionary *CFMutableDictionaryRef;
typedef struct CF_BRIDGED(NSError) __CFError *CFErrorRef;
typedef struct CF_BRIDGED(id) __CFFileDescriptor *CFFileDescriptorRef;
typedef struct CF_BRIDGED(id) __CFFileSecurity *CFFileSecurityRef;
typedef struct CF_BRIDGED(NSLocale) __CFLocale *CFLocaleRef;
typedef struct CF_BRIDGED(id) __CFMachPort *CFMachPortRef;
typedef struct CF_BRIDGED(id) __CFMessagePort *CFMessagePortRef;
typedef struct CF_BRIDGED(id) __CFNotificationCenter *CFNotificationCenterRef;
typedef struct CF_BRIDGED(id) __CFBoolean *CFBooleanRef;
typedef struct CF_BRIDGED(NSNumber) __CFNumber *CFNumberRef;
typedef struct CF_BRIDGED(id) __CFNumberFormatter *CFNumberFormatterRef;
typedef struct CF_BRIDGED(id) __CFPlugInInstance *CFPlugInInstanceRef;
typedef struct CF_BRIDGED(id) __CFRunLoop *CFRunLoopRef;
typedef struct CF_BRIDGED(id) __CFRunLoopSource *CFRunLoopSourceRef;
typedef struct CF_BRIDGED(id) __CFRunLoopObserver *CFRunLoopObserverRef;
typedef struct CF_BRIDGED(id) __CFRunLoopTimer *CFRunLoopTimerRef;
typedef const struct CF_BRIDGED(NSSet) __CFSet *CFSetRef;
typedef struct CF_BRIDGED(NSSet) __CFSet *CFMutableSetRef;
typedef struct CF_BRIDGED(id) __CFSocket *CFSocketRef;
typedef struct CF_BRIDGED(id) __CFReadStream *CFReadStreamRef;
typedef struct CF_BRIDGED(id) __CFWriteStream *CFWriteStreamRef;
typedef struct CF_BRIDGED(id) __CFStringTokenizer *CFStringTokenizerRef;
typedef struct CF_BRIDGED(id) __CFTree *CFTreeRef;
typedef struct CF_BRIDGED(NSURL) __CFURL *CFURLRef;
typedef struct CF_BRIDGED(id) __CFURLEnumerator *CFURLEnumeratorRef;
typedef struct CF_BRIDGED(id) __CFUUID *CFUUIDRef;
typedef struct CF_BRIDGED(id) __CFUserNotification *CFUserNotificationRef;
typedef struct CF_BRIDGED(id) __CFXMLNode *CFXMLNodeRef;
typedef struct CF_BRIDGED(id) __CFXMLParser *CFXMLParserRef;
typedef const struct CF_BRIDGED(NSString) __CFString *CFStringRef;
typedef struct CF_BRIDGED(NSString) __CFString *CFMutableStringRef;
typedef struct CF_BRIDGED(id) __CFNull *CFNullRef;
typedef struct CF_BRIDGED(id) __CFAllocator *CFAllocatorRef;
typedef NS_OPTIONS(CFOptionFlags, CFCalendarUnit) {
  kCFCalendarUnitEra SWIFT_NAME(era) = (CFOptionFlags)2,
  kCFCalendarUnitYear SWIFT_NAME(year) = (CFOptionFlags)4,
  kCFCalendarUnitMonth SWIFT_NAME(month) = (CFOptionFlags)8,
  kCFCalendarUnitDay SWIFT_NAME(day) = (CFOptionFlags)16,
  kCFCalendarUnitHour SWIFT_NAME(hour) = (CFOptionFlags)32,
  kCFCalendarUnitMinute SWIFT_NAME(minute) = (CFOptionFlags)64,
  kCFCalendarUnitSecond SWIFT_NAME(second) = (CFOptionFlags)128,
  kCFCalendarUnitWeek SWIFT_NAME(week) = (CFOptionFlags)256,
  kCFCalendarUnitWeekday SWIFT_NAME(weekday) = (CFOptionFlags)512,
  kCFCalendarUnitWeekdayOrdinal SWIFT_NAME(weekdayOrdinal) = (CFOptionFlags)1024,
  kCFCalendarUnitQuarter SWIFT_NAME(quarter) = (CFOptionFlags)2048,
  kCFCalendarUnitWeekOfMonth SWIFT_NAME(weekOfMonth) = (CFOptionFlags)4096,
  kCFCalendarUnitWeekOfYear SWIFT_NAME(weekOfYear) = (CFOptionFlags)8192,
  kCFCalendarUnitYearForWeekOfYear SWIFT_NAME(yearForWeekOfYear) = (CFOptionFlags)16384,
  kCFCalendarUnitDayOfYear SWIFT_NAME(dayOfYear) = (CFOptionFlags)65536,
};
typedef NS_ENUM(CFIndex, CFCharacterSetPredefinedSet) {
  kCFCharacterSetControl SWIFT_NAME(control) = (CFIndex)1,
  kCFCharacterSetWhitespace SWIFT_NAME(whitespace) = (CFIndex)2,
  kCFCharacterSetWhitespaceAndNewline SWIFT_NAME(whitespaceAndNewline) = (CFIndex)3,
  kCFCharacterSetDecimalDigit SWIFT_NAME(decimalDigit) = (CFIndex)4,
  kCFCharacterSetLetter SWIFT_NAME(letter) = (CFIndex)5,
  kCFCharacterSetLowercaseLetter SWIFT_NAME(lowercaseLetter) = (CFIndex)6,
  kCFCharacterSetUppercaseLetter SWIFT_NAME(uppercaseLetter) = (CFIndex)7,
  kCFCharacterSetNonBase SWIFT_NAME(nonBase) = (CFIndex)8,
  kCFCharacterSetDecomposable SWIFT_NAME(decomposable) = (CFIndex)9,
  kCFCharacterSetAlphaNumeric SWIFT_NAME(alphaNumeric) = (CFIndex)10,
  kCFCharacterSetPunctuation SWIFT_NAME(punctuation) = (CFIndex)11,
  kCFCharacterSetCapitalizedLetter SWIFT_NAME(capitalizedLetter) = (CFIndex)13,
  kCFCharacterSetSymbol SWIFT_NAME(symbol) = (CFIndex)14,
  kCFCharacterSetNewline SWIFT_NAME(newline) = (CFIndex)15,
  kCFCharacterSetIllegal SWIFT_NAME(illegal) = (CFIndex)12,
};
typedef NS_OPTIONS(CFOptionFlags, CFDataSearchFlags) {
  kCFDataSearchBackwards SWIFT_NAME(backwards) = (CFOptionFlags)1,
  kCFDataSearchAnchored SWIFT_NAME(anchored) = (CFOptionFlags)2,
};
typedef NS_OPTIONS(CFOptionFlags, CFGregorianUnitFlags) {
  kCFGregorianUnitsYears SWIFT_NAME(unitsYears) = (CFOptionFlags)1,
  kCFGregorianUnitsMonths SWIFT_NAME(unitsMonths) = (CFOptionFlags)2,
  kCFGregorianUnitsDays SWIFT_NAME(unitsDays) = (CFOptionFlags)4,
  kCFGregorianUnitsHours SWIFT_NAME(unitsHours) = (CFOptionFlags)8,
  kCFGregorianUnitsMinutes SWIFT_NAME(unitsMinutes) = (CFOptionFlags)16,
  kCFGregorianUnitsSeconds SWIFT_NAME(unitsSeconds) = (CFOptionFlags)32,
  kCFGregorianAllUnits SWIFT_NAME(allUnits) = (CFOptionFlags)16777215,
};
typedef NS_ENUM(CFIndex, CFDateFormatterStyle) {
  kCFDateFormatterNoStyle SWIFT_NAME(noStyle) = (CFIndex)0,
  kCFDateFormatterShortStyle SWIFT_NAME(shortStyle) = (CFIndex)1,
  kCFDateFormatterMediumStyle SWIFT_NAME(mediumStyle) = (CFIndex)2,
  kCFDateFormatterLongStyle SWIFT_NAME(longStyle) = (CFIndex)3,
  kCFDateFormatterFullStyle SWIFT_NAME(fullStyle) = (CFIndex)4,
};
typedef NS_OPTIONS(CFOptionFlags, CFISO8601DateFormatOptions) {
  kCFISO8601DateFormatWithYear SWIFT_NAME(withYear) = (CFOptionFlags)1,
  kCFISO8601DateFormatWithMonth SWIFT_NAME(withMonth) = (CFOptionFlags)2,
  kCFISO8601DateFormatWithWeekOfYear SWIFT_NAME(withWeekOfYear) = (CFOptionFlags)4,
  kCFISO8601DateFormatWithDay SWIFT_NAME(withDay) = (CFOptionFlags)16,
  kCFISO8601DateFormatWithTime SWIFT_NAME(withTime) = (CFOptionFlags)32,
  kCFISO8601DateFormatWithTimeZone SWIFT_NAME(withTimeZone) = (CFOptionFlags)64,
  kCFISO8601DateFormatWithSpaceBetweenDateAndTime SWIFT_NAME(withSpaceBetweenDateAndTime) = (CFOptionFlags)128,
  kCFISO8601DateFormatWithDashSeparatorInDate SWIFT_NAME(withDashSeparatorInDate) = (CFOptionFlags)256,
  kCFISO8601DateFormatWithColonSeparatorInTime SWIFT_NAME(withColonSeparatorInTime) = (CFOptionFlags)512,
  kCFISO8601DateFormatWithColonSeparatorInTimeZone SWIFT_NAME(withColonSeparatorInTimeZone) = (CFOptionFlags)1024,
  kCFISO8601DateFormatWithFractionalSeconds SWIFT_NAME(withFractionalSeconds) = (CFOptionFlags)2048,
  kCFISO8601DateFormatWithFullDate SWIFT_NAME(withFullDate) = (CFOptionFlags)275,
  kCFISO8601DateFormatWithFullTime SWIFT_NAME(withFullTime) = (CFOptionFlags)1632,
  kCFISO8601DateFormatWithInternetDateTime SWIFT_NAME(withInternetDateTime) = (CFOptionFlags)1907,
};
typedef NS_OPTIONS(CFOptionFlags, CFFileSecurityClearOptions) {
  kCFFileSecurityClearOwner SWIFT_NAME(owner) = (CFOptionFlags)1,
  kCFFileSecurityClearGroup SWIFT_NAME(group) = (CFOptionFlags)2,
  kCFFileSecurityClearMode SWIFT_NAME(mode) = (CFOptionFlags)4,
  kCFFileSecurityClearOwnerUUID SWIFT_NAME(ownerUUID) = (CFOptionFlags)8,
  kCFFileSecurityClearGroupUUID SWIFT_NAME(groupUUID) = (CFOptionFlags)16,
  kCFFileSecurityClearAccessControlList SWIFT_NAME(accessControlList) = (CFOptionFlags)32,
};
typedef NS_ENUM(CFIndex, CFLocaleLanguageDirection) {
  kCFLocaleLanguageDirectionUnknown SWIFT_NAME(unknown) = (CFIndex)0,
  kCFLocaleLanguageDirectionLeftToRight SWIFT_NAME(leftToRight) = (CFIndex)1,
  kCFLocaleLanguageDirectionRightToLeft SWIFT_NAME(rightToLeft) = (CFIndex)2,
  kCFLocaleLanguageDirectionTopToBottom SWIFT_NAME(topToBottom) = (CFIndex)3,
  kCFLocaleLanguageDirectionBottomToTop SWIFT_NAME(bottomToTop) = (CFIndex)4,
};
typedef NS_ENUM(CFIndex, CFNotificationSuspensionBehavior) {
  CFNotificationSuspensionBehaviorDrop SWIFT_NAME(drop) = (CFIndex)1,
  CFNotificationSuspensionBehaviorCoalesce SWIFT_NAME(coalesce) = (CFIndex)2,
  CFNotificationSuspensionBehaviorHold SWIFT_NAME(hold) = (CFIndex)3,
  CFNotificationSuspensionBehaviorDeliverImmediately SWIFT_NAME(deliverImmediately) = (CFIndex)4,
};
typedef NS_ENUM(CFIndex, CFNumberType) {
  kCFNumberSInt8Type SWIFT_NAME(sInt8Type) = (CFIndex)1,
  kCFNumberSInt16Type SWIFT_NAME(sInt16Type) = (CFIndex)2,
  kCFNumberSInt32Type SWIFT_NAME(sInt32Type) = (CFIndex)3,
  kCFNumberSInt64Type SWIFT_NAME(sInt64Type) = (CFIndex)4,
  kCFNumberFloat32Type SWIFT_NAME(float32Type) = (CFIndex)5,
  kCFNumberFloat64Type SWIFT_NAME(float64Type) = (CFIndex)6,
  kCFNumberCharType SWIFT_NAME(charType) = (CFIndex)7,
  kCFNumberShortType SWIFT_NAME(shortType) = (CFIndex)8,
  kCFNumberIntType SWIFT_NAME(intType) = (CFIndex)9,
  kCFNumberLongType SWIFT_NAME(longType) = (CFIndex)10,
  kCFNumberLongLongType SWIFT_NAME(longLongType) = (CFIndex)11,
  kCFNumberFloatType SWIFT_NAME(floatType) = (CFIndex)12,
  kCFNumberDoubleType SWIFT_NAME(doubleType) = (CFIndex)13,
  kCFNumberCFIndexType SWIFT_NAME(cfIndexType) = (CFIndex)14,
  kCFNumberNSIntegerType SWIFT_NAME(nsIntegerType) = (CFIndex)15,
  kCFNumberCGFloatType SWIFT_NAME(cgFloatType) = (CFIndex)16,
  kCFNumberMaxType SWIFT_NAME(maxType) = (CFIndex)16,
};
typedef NS_ENUM(CFIndex, CFNumberFormatterStyle) {
  kCFNumberFormatterNoStyle SWIFT_NAME(noStyle) = (CFIndex)0,
  kCFNumberFormatterDecimalStyle SWIFT_NAME(decimalStyle) = (CFIndex)1,
  kCFNumberFormatterCurrencyStyle SWIFT_NAME(currencyStyle) = (CFIndex)2,
  kCFNumberFormatterPercentStyle SWIFT_NAME(percentStyle) = (CFIndex)3,
  kCFNumberFormatterScientificStyle SWIFT_NAME(scientificStyle) = (CFIndex)4,
  kCFNumberFormatterSpellOutStyle SWIFT_NAME(spellOutStyle) = (CFIndex)5,
  kCFNumberFormatterOrdinalStyle SWIFT_NAME(ordinalStyle) = (CFIndex)6,
  kCFNumberFormatterCurrencyISOCodeStyle SWIFT_NAME(currencyISOCodeStyle) = (CFIndex)8,
  kCFNumberFormatterCurrencyPluralStyle SWIFT_NAME(currencyPluralStyle) = (CFIndex)9,
  kCFNumberFormatterCurrencyAccountingStyle SWIFT_NAME(currencyAccountingStyle) = (CFIndex)10,
};
typedef NS_OPTIONS(CFOptionFlags, CFNumberFormatterOptionFlags) {
  kCFNumberFormatterParseIntegersOnly SWIFT_NAME(parseIntegersOnly) = (CFOptionFlags)1,
};
typedef NS_ENUM(CFIndex, CFNumberFormatterRoundingMode) {
  kCFNumberFormatterRoundCeiling SWIFT_NAME(roundCeiling) = (CFIndex)0,
  kCFNumberFormatterRoundFloor SWIFT_NAME(roundFloor) = (CFIndex)1,
  kCFNumberFormatterRoundDown SWIFT_NAME(roundDown) = (CFIndex)2,
  kCFNumberFormatterRoundUp SWIFT_NAME(roundUp) = (CFIndex)3,
  kCFNumberFormatterRoundHalfEven SWIFT_NAME(roundHalfEven) = (CFIndex)4,
  kCFNumberFormatterRoundHalfDown SWIFT_NAME(roundHalfDown) = (CFIndex)5,
  kCFNumberFormatterRoundHalfUp SWIFT_NAME(roundHalfUp) = (CFIndex)6,
};
typedef NS_ENUM(CFIndex, CFNumberFormatterPadPosition) {
  kCFNumberFormatterPadBeforePrefix SWIFT_NAME(beforePrefix) = (CFIndex)0,
  kCFNumberFormatterPadAfterPrefix SWIFT_NAME(afterPrefix) = (CFIndex)1,
  kCFNumberFormatterPadBeforeSuffix SWIFT_NAME(beforeSuffix) = (CFIndex)2,
  kCFNumberFormatterPadAfterSuffix SWIFT_NAME(afterSuffix) = (CFIndex)3,
};
typedef NS_OPTIONS(CFOptionFlags, CFPropertyListMutabilityOptions) {
  kCFPropertyListImmutable SWIFT_NAME(immutable) = (CFOptionFlags)0,
  kCFPropertyListMutableContainers SWIFT_NAME(mutableContainers) = (CFOptionFlags)1,
  kCFPropertyListMutableContainersAndLeaves SWIFT_NAME(mutableContainersAndLeaves) = (CFOptionFlags)2,
};
typedef NS_ENUM(CFIndex, CFPropertyListFormat) {
  kCFPropertyListOpenStepFormat SWIFT_NAME(openStepFormat) = (CFIndex)1,
  kCFPropertyListXMLFormat_v1_0 SWIFT_NAME(xmlFormat_v1_0) = (CFIndex)100,
  kCFPropertyListBinaryFormat_v1_0 SWIFT_NAME(binaryFormat_v1_0) = (CFIndex)200,
};
typedef NS_ENUM(int32_t, CFRunLoopRunResult) {
  kCFRunLoopRunFinished SWIFT_NAME(finished) = (int32_t)1,
  kCFRunLoopRunStopped SWIFT_NAME(stopped) = (int32_t)2,
  kCFRunLoopRunTimedOut SWIFT_NAME(timedOut) = (int32_t)3,
  kCFRunLoopRunHandledSource SWIFT_NAME(handledSource) = (int32_t)4,
};
typedef NS_OPTIONS(CFOptionFlags, CFRunLoopActivity) {
  kCFRunLoopEntry SWIFT_NAME(entry) = (CFOptionFlags)1,
  kCFRunLoopBeforeTimers SWIFT_NAME(beforeTimers) = (CFOptionFlags)2,
  kCFRunLoopBeforeSources SWIFT_NAME(beforeSources) = (CFOptionFlags)4,
  kCFRunLoopBeforeWaiting SWIFT_NAME(beforeWaiting) = (CFOptionFlags)32,
  kCFRunLoopAfterWaiting SWIFT_NAME(afterWaiting) = (CFOptionFlags)64,
  kCFRunLoopExit SWIFT_NAME(exit) = (CFOptionFlags)128,
  kCFRunLoopAllActivities SWIFT_NAME(allActivities) = (CFOptionFlags)268435455,
};
typedef NS_ENUM(CFIndex, CFSocketError) {
  kCFSocketSuccess SWIFT_NAME(success) = (CFIndex)0,
  kCFSocketError SWIFT_NAME(error) = (CFIndex)-1,
  kCFSocketTimeout SWIFT_NAME(timeout) = (CFIndex)-2,
};
typedef NS_OPTIONS(CFOptionFlags, CFSocketCallBackType) {
  kCFSocketNoCallBack SWIFT_NAME(noCallBack) = (CFOptionFlags)0,
  kCFSocketReadCallBack SWIFT_NAME(readCallBack) = (CFOptionFlags)1,
  kCFSocketAcceptCallBack SWIFT_NAME(acceptCallBack) = (CFOptionFlags)2,
  kCFSocketDataCallBack SWIFT_NAME(dataCallBack) = (CFOptionFlags)3,
  kCFSocketConnectCallBack SWIFT_NAME(connectCallBack) = (CFOptionFlags)4,
  kCFSocketWriteCallBack SWIFT_NAME(writeCallBack) = (CFOptionFlags)8,
};
typedef NS_ENUM(CFIndex, CFStreamStatus) {
  kCFStreamStatusNotOpen SWIFT_NAME(notOpen) = (CFIndex)0,
  kCFStreamStatusOpening SWIFT_NAME(opening) = (CFIndex)1,
  kCFStreamStatusOpen SWIFT_NAME(open) = (CFIndex)2,
  kCFStreamStatusReading SWIFT_NAME(reading) = (CFIndex)3,
  kCFStreamStatusWriting SWIFT_NAME(writing) = (CFIndex)4,
  kCFStreamStatusAtEnd SWIFT_NAME(atEnd) = (CFIndex)5,
  kCFStreamStatusClosed SWIFT_NAME(closed) = (CFIndex)6,
  kCFStreamStatusError SWIFT_NAME(error) = (CFIndex)7,
};
typedef NS_OPTIONS(CFOptionFlags, CFStreamEventType) {
  kCFStreamEventNone = (CFOptionFlags)0,
  kCFStreamEventOpenCompleted SWIFT_NAME(openCompleted) = (CFOptionFlags)1,
  kCFStreamEventHasBytesAvailable SWIFT_NAME(hasBytesAvailable) = (CFOptionFlags)2,
  kCFStreamEventCanAcceptBytes SWIFT_NAME(canAcceptBytes) = (CFOptionFlags)4,
  kCFStreamEventErrorOccurred SWIFT_NAME(errorOccurred) = (CFOptionFlags)8,
  kCFStreamEventEndEncountered SWIFT_NAME(endEncountered) = (CFOptionFlags)16,
};
typedef NS_ENUM(CFIndex, CFStreamErrorDomain) {
  kCFStreamErrorDomainCustom SWIFT_NAME(custom) = (CFIndex)-1,
  kCFStreamErrorDomainPOSIX SWIFT_NAME(posix) = (CFIndex)1,
  kCFStreamErrorDomainMacOSStatus SWIFT_NAME(macOSStatus) = (CFIndex)2,
};
typedef NS_OPTIONS(CFOptionFlags, CFStringCompareFlags) {
  kCFCompareCaseInsensitive SWIFT_NAME(compareCaseInsensitive) = (CFOptionFlags)1,
  kCFCompareBackwards SWIFT_NAME(compareBackwards) = (CFOptionFlags)4,
  kCFCompareAnchored SWIFT_NAME(compareAnchored) = (CFOptionFlags)8,
  kCFCompareNonliteral SWIFT_NAME(compareNonliteral) = (CFOptionFlags)16,
  kCFCompareLocalized SWIFT_NAME(compareLocalized) = (CFOptionFlags)32,
  kCFCompareNumerically SWIFT_NAME(compareNumerically) = (CFOptionFlags)64,
  kCFCompareDiacriticInsensitive SWIFT_NAME(compareDiacriticInsensitive) = (CFOptionFlags)128,
  kCFCompareWidthInsensitive SWIFT_NAME(compareWidthInsensitive) = (CFOptionFlags)256,
  kCFCompareForcedOrdering SWIFT_NAME(compareForcedOrdering) = (CFOptionFlags)512,
};
typedef NS_ENUM(CFIndex, CFStringNormalizationForm) {
  kCFStringNormalizationFormD SWIFT_NAME(d) = (CFIndex)0,
  kCFStringNormalizationFormKD SWIFT_NAME(kd) = (CFIndex)1,
  kCFStringNormalizationFormC SWIFT_NAME(c) = (CFIndex)2,
  kCFStringNormalizationFormKC SWIFT_NAME(kc) = (CFIndex)3,
};
typedef NS_ENUM(CFIndex, CFStringEncodings) {
  kCFStringEncodingMacJapanese SWIFT_NAME(macJapanese) = (CFIndex)1,
  kCFStringEncodingMacChineseTrad SWIFT_NAME(macChineseTrad) = (CFIndex)2,
  kCFStringEncodingMacKorean SWIFT_NAME(macKorean) = (CFIndex)3,
  kCFStringEncodingMacArabic SWIFT_NAME(macArabic) = (CFIndex)4,
  kCFStringEncodingMacHebrew SWIFT_NAME(macHebrew) = (CFIndex)5,
  kCFStringEncodingMacGreek SWIFT_NAME(macGreek) = (CFIndex)6,
  kCFStringEncodingMacCyrillic SWIFT_NAME(macCyrillic) = (CFIndex)7,
  kCFStringEncodingMacDevanagari SWIFT_NAME(macDevanagari) = (CFIndex)9,
  kCFStringEncodingMacGurmukhi SWIFT_NAME(macGurmukhi) = (CFIndex)10,
  kCFStringEncodingMacGujarati SWIFT_NAME(macGujarati) = (CFIndex)11,
  kCFStringEncodingMacOriya SWIFT_NAME(macOriya) = (CFIndex)12,
  kCFStringEncodingMacBengali SWIFT_NAME(macBengali) = (CFIndex)13,
  kCFStringEncodingMacTamil SWIFT_NAME(macTamil) = (CFIndex)14,
  kCFStringEncodingMacTelugu SWIFT_NAME(macTelugu) = (CFIndex)15,
  kCFStringEncodingMacKannada SWIFT_NAME(macKannada) = (CFIndex)16,
  kCFStringEncodingMacMalayalam SWIFT_NAME(macMalayalam) = (CFIndex)17,
  kCFStringEncodingMacSinhalese SWIFT_NAME(macSinhalese) = (CFIndex)18,
  kCFStringEncodingMacBurmese SWIFT_NAME(macBurmese) = (CFIndex)19,
  kCFStringEncodingMacKhmer SWIFT_NAME(macKhmer) = (CFIndex)20,
  kCFStringEncodingMacThai SWIFT_NAME(macThai) = (CFIndex)21,
  kCFStringEncodingMacLaotian SWIFT_NAME(macLaotian) = (CFIndex)22,
  kCFStringEncodingMacGeorgian SWIFT_NAME(macGeorgian) = (CFIndex)23,
  kCFStringEncodingMacArmenian SWIFT_NAME(macArmenian) = (CFIndex)24,
  kCFStringEncodingMacChineseSimp SWIFT_NAME(macChineseSimp) = (CFIndex)25,
  kCFStringEncodingMacTibetan SWIFT_NAME(macTibetan) = (CFIndex)26,
  kCFStringEncodingMacMongolian SWIFT_NAME(macMongolian) = (CFIndex)27,
  kCFStringEncodingMacEthiopic SWIFT_NAME(macEthiopic) = (CFIndex)28,
  kCFStringEncodingMacCentralEurRoman SWIFT_NAME(macCentralEurRoman) = (CFIndex)29,
  kCFStringEncodingMacVietnamese SWIFT_NAME(macVietnamese) = (CFIndex)30,
  kCFStringEncodingMacExtArabic SWIFT_NAME(macExtArabic) = (CFIndex)31,
  kCFStringEncodingMacSymbol SWIFT_NAME(macSymbol) = (CFIndex)33,
  kCFStringEncodingMacDingbats SWIFT_NAME(macDingbats) = (CFIndex)34,
  kCFStringEncodingMacTurkish SWIFT_NAME(macTurkish) = (CFIndex)35,
  kCFStringEncodingMacCroatian SWIFT_NAME(macCroatian) = (CFIndex)36,
  kCFStringEncodingMacIcelandic SWIFT_NAME(macIcelandic) = (CFIndex)37,
  kCFStringEncodingMacRomanian SWIFT_NAME(macRomanian) = (CFIndex)38,
  kCFStringEncodingMacCeltic SWIFT_NAME(macCeltic) = (CFIndex)39,
  kCFStringEncodingMacGaelic SWIFT_NAME(macGaelic) = (CFIndex)40,
  kCFStringEncodingMacFarsi SWIFT_NAME(macFarsi) = (CFIndex)140,
  kCFStringEncodingMacUkrainian SWIFT_NAME(macUkrainian) = (CFIndex)152,
  kCFStringEncodingMacInuit SWIFT_NAME(macInuit) = (CFIndex)236,
  kCFStringEncodingMacVT100 SWIFT_NAME(macVT100) = (CFIndex)252,
  kCFStringEncodingMacHFS SWIFT_NAME(macHFS) = (CFIndex)255,
  kCFStringEncodingISOLatin2 SWIFT_NAME(isoLatin2) = (CFIndex)514,
  kCFStringEncodingISOLatin3 SWIFT_NAME(isoLatin3) = (CFIndex)515,
  kCFStringEncodingISOLatin4 SWIFT_NAME(isoLatin4) = (CFIndex)516,
  kCFStringEncodingISOLatinCyrillic SWIFT_NAME(isoLatinCyrillic) = (CFIndex)517,
  kCFStringEncodingISOLatinArabic SWIFT_NAME(isoLatinArabic) = (CFIndex)518,
  kCFStringEncodingISOLatinGreek SWIFT_NAME(isoLatinGreek) = (CFIndex)519,
  kCFStringEncodingISOLatinHebrew SWIFT_NAME(isoLatinHebrew) = (CFIndex)520,
  kCFStringEncodingISOLatin5 SWIFT_NAME(isoLatin5) = (CFIndex)521,
  kCFStringEncodingISOLatin6 SWIFT_NAME(isoLatin6) = (CFIndex)522,
  kCFStringEncodingISOLatinThai SWIFT_NAME(isoLatinThai) = (CFIndex)523,
  kCFStringEncodingISOLatin7 SWIFT_NAME(isoLatin7) = (CFIndex)525,
  kCFStringEncodingISOLatin8 SWIFT_NAME(isoLatin8) = (CFIndex)526,
  kCFStringEncodingISOLatin9 SWIFT_NAME(isoLatin9) = (CFIndex)527,
  kCFStringEncodingISOLatin10 SWIFT_NAME(isoLatin10) = (CFIndex)528,
  kCFStringEncodingDOSLatinUS SWIFT_NAME(dosLatinUS) = (CFIndex)1024,
  kCFStringEncodingDOSGreek SWIFT_NAME(dosGreek) = (CFIndex)1029,
  kCFStringEncodingDOSBalticRim SWIFT_NAME(dosBalticRim) = (CFIndex)1030,
  kCFStringEncodingDOSLatin1 SWIFT_NAME(dosLatin1) = (CFIndex)1040,
  kCFStringEncodingDOSGreek1 SWIFT_NAME(dosGreek1) = (CFIndex)1041,
  kCFStringEncodingDOSLatin2 SWIFT_NAME(dosLatin2) = (CFIndex)1042,
  kCFStringEncodingDOSCyrillic SWIFT_NAME(dosCyrillic) = (CFIndex)1043,
  kCFStringEncodingDOSTurkish SWIFT_NAME(dosTurkish) = (CFIndex)1044,
  kCFStringEncodingDOSPortuguese SWIFT_NAME(dosPortuguese) = (CFIndex)1045,
  kCFStringEncodingDOSIcelandic SWIFT_NAME(dosIcelandic) = (CFIndex)1046,
  kCFStringEncodingDOSHebrew SWIFT_NAME(dosHebrew) = (CFIndex)1047,
  kCFStringEncodingDOSCanadianFrench SWIFT_NAME(dosCanadianFrench) = (CFIndex)1048,
  kCFStringEncodingDOSArabic SWIFT_NAME(dosArabic) = (CFIndex)1049,
  kCFStringEncodingDOSNordic SWIFT_NAME(dosNordic) = (CFIndex)1050,
  kCFStringEncodingDOSRussian SWIFT_NAME(dosRussian) = (CFIndex)1051,
  kCFStringEncodingDOSGreek2 SWIFT_NAME(dosGreek2) = (CFIndex)1052,
  kCFStringEncodingDOSThai SWIFT_NAME(dosThai) = (CFIndex)1053,
  kCFStringEncodingDOSJapanese SWIFT_NAME(dosJapanese) = (CFIndex)1056,
  kCFStringEncodingDOSChineseSimplif SWIFT_NAME(dosChineseSimplif) = (CFIndex)1057,
  kCFStringEncodingDOSKorean SWIFT_NAME(dosKorean) = (CFIndex)1058,
  kCFStringEncodingDOSChineseTrad SWIFT_NAME(dosChineseTrad) = (CFIndex)1059,
  kCFStringEncodingWindowsLatin2 SWIFT_NAME(windowsLatin2) = (CFIndex)1281,
  kCFStringEncodingWindowsCyrillic SWIFT_NAME(windowsCyrillic) = (CFIndex)1282,
  kCFStringEncodingWindowsGreek SWIFT_NAME(windowsGreek) = (CFIndex)1283,
  kCFStringEncodingWindowsLatin5 SWIFT_NAME(windowsLatin5) = (CFIndex)1284,
  kCFStringEncodingWindowsHebrew SWIFT_NAME(windowsHebrew) = (CFIndex)1285,
  kCFStringEncodingWindowsArabic SWIFT_NAME(windowsArabic) = (CFIndex)1286,
  kCFStringEncodingWindowsBalticRim SWIFT_NAME(windowsBalticRim) = (CFIndex)1287,
  kCFStringEncodingWindowsVietnamese SWIFT_NAME(windowsVietnamese) = (CFIndex)1288,
  kCFStringEncodingWindowsKoreanJohab SWIFT_NAME(windowsKoreanJohab) = (CFIndex)1296,
  kCFStringEncodingANSEL SWIFT_NAME(ansel) = (CFIndex)1537,
  kCFStringEncodingJIS_X0201_76 SWIFT_NAME(jis_X0201_76) = (CFIndex)1568,
  kCFStringEncodingJIS_X0208_83 SWIFT_NAME(jis_X0208_83) = (CFIndex)1569,
  kCFStringEncodingJIS_X0208_90 SWIFT_NAME(jis_X0208_90) = (CFIndex)1570,
  kCFStringEncodingJIS_X0212_90 SWIFT_NAME(jis_X0212_90) = (CFIndex)1571,
  kCFStringEncodingJIS_C6226_78 SWIFT_NAME(jis_C6226_78) = (CFIndex)1572,
  kCFStringEncodingShiftJIS_X0213 SWIFT_NAME(shiftJIS_X0213) = (CFIndex)1576,
  kCFStringEncodingShiftJIS_X0213_MenKuTen SWIFT_NAME(shiftJIS_X0213_MenKuTen) = (CFIndex)1577,
  kCFStringEncodingGB_2312_80 SWIFT_NAME(gb_2312_80) = (CFIndex)1584,
  kCFStringEncodingGBK_95 SWIFT_NAME(gbk_95) = (CFIndex)1585,
  kCFStringEncodingGB_18030_2000 SWIFT_NAME(gb_18030_2000) = (CFIndex)1586,
  kCFStringEncodingKSC_5601_87 SWIFT_NAME(ksc_5601_87) = (CFIndex)1600,
  kCFStringEncodingKSC_5601_92_Johab SWIFT_NAME(ksc_5601_92_Johab) = (CFIndex)1601,
  kCFStringEncodingCNS_11643_92_P1 SWIFT_NAME(cns_11643_92_P1) = (CFIndex)1617,
  kCFStringEncodingCNS_11643_92_P2 SWIFT_NAME(cns_11643_92_P2) = (CFIndex)1618,
  kCFStringEncodingCNS_11643_92_P3 SWIFT_NAME(cns_11643_92_P3) = (CFIndex)1619,
  kCFStringEncodingISO_2022_JP SWIFT_NAME(iso_2022_JP) = (CFIndex)2080,
  kCFStringEncodingISO_2022_JP_2 SWIFT_NAME(iso_2022_JP_2) = (CFIndex)2081,
  kCFStringEncodingISO_2022_JP_1 SWIFT_NAME(iso_2022_JP_1) = (CFIndex)2082,
  kCFStringEncodingISO_2022_JP_3 SWIFT_NAME(iso_2022_JP_3) = (CFIndex)2083,
  kCFStringEncodingISO_2022_CN SWIFT_NAME(iso_2022_CN) = (CFIndex)2096,
  kCFStringEncodingISO_2022_CN_EXT SWIFT_NAME(iso_2022_CN_EXT) = (CFIndex)2097,
  kCFStringEncodingISO_2022_KR SWIFT_NAME(iso_2022_KR) = (CFIndex)2112,
  kCFStringEncodingEUC_JP SWIFT_NAME(euc_JP) = (CFIndex)2336,
  kCFStringEncodingEUC_CN SWIFT_NAME(euc_CN) = (CFIndex)2352,
  kCFStringEncodingEUC_TW SWIFT_NAME(euc_TW) = (CFIndex)2353,
  kCFStringEncodingEUC_KR SWIFT_NAME(euc_KR) = (CFIndex)2368,
  kCFStringEncodingShiftJIS SWIFT_NAME(shiftJIS) = (CFIndex)2561,
  kCFStringEncodingKOI8_R SWIFT_NAME(koi8_R) = (CFIndex)2562,
  kCFStringEncodingBig5 SWIFT_NAME(big5) = (CFIndex)2563,
  kCFStringEncodingMacRomanLatin1 SWIFT_NAME(macRomanLatin1) = (CFIndex)2564,
  kCFStringEncodingHZ_GB_2312 SWIFT_NAME(hz_GB_2312) = (CFIndex)2565,
  kCFStringEncodingBig5_HKSCS_1999 SWIFT_NAME(big5_HKSCS_1999) = (CFIndex)2566,
  kCFStringEncodingVISCII SWIFT_NAME(viscii) = (CFIndex)2567,
  kCFStringEncodingKOI8_U SWIFT_NAME(koi8_U) = (CFIndex)2568,
  kCFStringEncodingBig5_E SWIFT_NAME(big5_E) = (CFIndex)2569,
  kCFStringEncodingNextStepJapanese SWIFT_NAME(nextStepJapanese) = (CFIndex)2818,
  kCFStringEncodingEBCDIC_US SWIFT_NAME(ebcdic_US) = (CFIndex)3073,
  kCFStringEncodingEBCDIC_CP037 SWIFT_NAME(ebcdic_CP037) = (CFIndex)3074,
  kCFStringEncodingUTF7 SWIFT_NAME(utf7) = (CFIndex)67109120,
  kCFStringEncodingUTF7_IMAP SWIFT_NAME(utf7_IMAP) = (CFIndex)2576,
  kCFStringEncodingShiftJIS_X0213_00 SWIFT_NAME(shiftJIS_X0213_00) = (CFIndex)1576,
};
typedef NS_OPTIONS(CFOptionFlags, CFStringTokenizerTokenType) {
  kCFStringTokenizerTokenNone = (CFOptionFlags)0,
  kCFStringTokenizerTokenNormal SWIFT_NAME(normal) = (CFOptionFlags)1,
  kCFStringTokenizerTokenHasSubTokensMask SWIFT_NAME(hasSubTokensMask) = (CFOptionFlags)2,
  kCFStringTokenizerTokenHasDerivedSubTokensMask SWIFT_NAME(hasDerivedSubTokensMask) = (CFOptionFlags)4,
  kCFStringTokenizerTokenHasHasNumbersMask SWIFT_NAME(hasHasNumbersMask) = (CFOptionFlags)8,
  kCFStringTokenizerTokenHasNonLettersMask SWIFT_NAME(hasNonLettersMask) = (CFOptionFlags)16,
  kCFStringTokenizerTokenIsCJWordMask SWIFT_NAME(isCJWordMask) = (CFOptionFlags)32,
};
typedef NS_ENUM(CFIndex, CFTimeZoneNameStyle) {
  kCFTimeZoneNameStyleStandard SWIFT_NAME(standard) = (CFIndex)0,
  kCFTimeZoneNameStyleShortStandard SWIFT_NAME(shortStandard) = (CFIndex)1,
  kCFTimeZoneNameStyleDaylightSaving SWIFT_NAME(daylightSaving) = (CFIndex)2,
  kCFTimeZoneNameStyleShortDaylightSaving SWIFT_NAME(shortDaylightSaving) = (CFIndex)3,
  kCFTimeZoneNameStyleGeneric SWIFT_NAME(generic) = (CFIndex)4,
  kCFTimeZoneNameStyleShortGeneric SWIFT_NAME(shortGeneric) = (CFIndex)5,
};
typedef NS_ENUM(CFIndex, CFURLPathStyle) {
  kCFURLPOSIXPathStyle SWIFT_NAME(cfurlposixPathStyle) = (CFIndex)0,
  kCFURLHFSPathStyle SWIFT_NAME(cfurlhfsPathStyle) = (CFIndex)1,
  kCFURLWindowsPathStyle SWIFT_NAME(cfurlWindowsPathStyle) = (CFIndex)2,
};
typedef NS_ENUM(CFIndex, CFURLComponentType) {
  kCFURLComponentScheme SWIFT_NAME(scheme) = (CFIndex)1,
  kCFURLComponentNetLocation SWIFT_NAME(netLocation) = (CFIndex)2,
  kCFURLComponentPath SWIFT_NAME(path) = (CFIndex)3,
  kCFURLComponentResourceSpecifier SWIFT_NAME(resourceSpecifier) = (CFIndex)4,
  kCFURLComponentUser SWIFT_NAME(user) = (CFIndex)5,
  kCFURLComponentPassword SWIFT_NAME(password) = (CFIndex)6,
  kCFURLComponentUserInfo SWIFT_NAME(userInfo) = (CFIndex)7,
  kCFURLComponentHost SWIFT_NAME(host) = (CFIndex)8,
  kCFURLComponentPort SWIFT_NAME(port) = (CFIndex)9,
  kCFURLComponentParameterString SWIFT_NAME(parameterString) = (CFIndex)10,
  kCFURLComponentQuery SWIFT_NAME(query) = (CFIndex)11,
  kCFURLComponentFragment SWIFT_NAME(fragment) = (CFIndex)12,
};
typedef NS_OPTIONS(CFOptionFlags, CFURLBookmarkCreationOptions) {
  kCFURLBookmarkCreationMinimalBookmarkMask SWIFT_NAME(minimalBookmarkMask) = (CFOptionFlags)512,
  kCFURLBookmarkCreationSuitableForBookmarkFile SWIFT_NAME(suitableForBookmarkFile) = (CFOptionFlags)1024,
  kCFURLBookmarkCreationWithSecurityScope SWIFT_NAME(withSecurityScope) = (CFOptionFlags)2048,
  kCFURLBookmarkCreationSecurityScopeAllowOnlyReadAccess SWIFT_NAME(securityScopeAllowOnlyReadAccess) = (CFOptionFlags)4096,
  kCFURLBookmarkCreationWithoutImplicitSecurityScope SWIFT_NAME(withoutImplicitSecurityScope) = (CFOptionFlags)536870912,
  kCFURLBookmarkCreationPreferFileIDResolutionMask SWIFT_NAME(preferFileIDResolutionMask) = (CFOptionFlags)256,
};
typedef NS_OPTIONS(CFOptionFlags, CFURLBookmarkResolutionOptions) {
  kCFURLBookmarkResolutionWithoutUIMask SWIFT_NAME(cfurlBookmarkResolutionWithoutUIMask) = (CFOptionFlags)256,
  kCFURLBookmarkResolutionWithoutMountingMask SWIFT_NAME(cfurlBookmarkResolutionWithoutMountingMask) = (CFOptionFlags)512,
  kCFURLBookmarkResolutionWithSecurityScope SWIFT_NAME(cfurlBookmarkResolutionWithSecurityScope) = (CFOptionFlags)1024,
  kCFURLBookmarkResolutionWithoutImplicitStartAccessing SWIFT_NAME(cfurlBookmarkResolutionWithoutImplicitStartAccessing) = (CFOptionFlags)32768,
  kCFBookmarkResolutionWithoutUIMask SWIFT_NAME(cfBookmarkResolutionWithoutUIMask) = (CFOptionFlags)256,
  kCFBookmarkResolutionWithoutMountingMask SWIFT_NAME(cfBookmarkResolutionWithoutMountingMask) = (CFOptionFlags)512,
};
typedef NS_ENUM(CFIndex, CFURLError) {
  kCFURLUnknownError SWIFT_NAME(unknownError) = (CFIndex)-10,
  kCFURLUnknownSchemeError SWIFT_NAME(unknownSchemeError) = (CFIndex)-11,
  kCFURLResourceNotFoundError SWIFT_NAME(resourceNotFoundError) = (CFIndex)-12,
  kCFURLResourceAccessViolationError SWIFT_NAME(resourceAccessViolationError) = (CFIndex)-13,
  kCFURLRemoteHostUnavailableError SWIFT_NAME(remoteHostUnavailableError) = (CFIndex)-14,
  kCFURLImproperArgumentsError SWIFT_NAME(improperArgumentsError) = (CFIndex)-15,
  kCFURLUnknownPropertyKeyError SWIFT_NAME(unknownPropertyKeyError) = (CFIndex)-16,
  kCFURLPropertyKeyUnavailableError SWIFT_NAME(propertyKeyUnavailableError) = (CFIndex)-17,
  kCFURLTimeoutError SWIFT_NAME(timeoutError) = (CFIndex)-18,
};
typedef NS_OPTIONS(CFOptionFlags, CFURLEnumeratorOptions) {
  kCFURLEnumeratorDefaultBehavior SWIFT_NAME(defaultBehavior) = (CFOptionFlags)0,
  kCFURLEnumeratorDescendRecursively SWIFT_NAME(descendRecursively) = (CFOptionFlags)1,
  kCFURLEnumeratorSkipInvisibles SWIFT_NAME(skipInvisibles) = (CFOptionFlags)2,
  kCFURLEnumeratorGenerateFileReferenceURLs SWIFT_NAME(generateFileReferenceURLs) = (CFOptionFlags)4,
  kCFURLEnumeratorSkipPackageContents SWIFT_NAME(skipPackageContents) = (CFOptionFlags)8,
  kCFURLEnumeratorIncludeDirectoriesPreOrder SWIFT_NAME(includeDirectoriesPreOrder) = (CFOptionFlags)16,
  kCFURLEnumeratorIncludeDirectoriesPostOrder SWIFT_NAME(includeDirectoriesPostOrder) = (CFOptionFlags)32,
  kCFURLEnumeratorGenerateRelativePathURLs SWIFT_NAME(generateRelativePathURLs) = (CFOptionFlags)64,
};
typedef NS_ENUM(CFIndex, CFURLEnumeratorResult) {
  kCFURLEnumeratorSuccess SWIFT_NAME(success) = (CFIndex)1,
  kCFURLEnumeratorEnd SWIFT_NAME(end) = (CFIndex)2,
  kCFURLEnumeratorError SWIFT_NAME(error) = (CFIndex)3,
  kCFURLEnumeratorDirectoryPostOrderSuccess SWIFT_NAME(directoryPostOrderSuccess) = (CFIndex)4,
};
typedef NS_ENUM(CFIndex, CFXMLNodeTypeCode) {
  kCFXMLNodeTypeDocument SWIFT_NAME(document) = (CFIndex)1,
  kCFXMLNodeTypeElement SWIFT_NAME(element) = (CFIndex)2,
  kCFXMLNodeTypeAttribute SWIFT_NAME(attribute) = (CFIndex)3,
  kCFXMLNodeTypeProcessingInstruction SWIFT_NAME(processingInstruction) = (CFIndex)4,
  kCFXMLNodeTypeComment SWIFT_NAME(comment) = (CFIndex)5,
  kCFXMLNodeTypeText SWIFT_NAME(text) = (CFIndex)6,
  kCFXMLNodeTypeCDATASection SWIFT_NAME(cdataSection) = (CFIndex)7,
  kCFXMLNodeTypeDocumentFragment SWIFT_NAME(documentFragment) = (CFIndex)8,
  kCFXMLNodeTypeEntity SWIFT_NAME(entity) = (CFIndex)9,
  kCFXMLNodeTypeEntityReference SWIFT_NAME(entityReference) = (CFIndex)10,
  kCFXMLNodeTypeDocumentType SWIFT_NAME(documentType) = (CFIndex)11,
  kCFXMLNodeTypeWhitespace SWIFT_NAME(whitespace) = (CFIndex)12,
  kCFXMLNodeTypeNotation SWIFT_NAME(notation) = (CFIndex)13,
  kCFXMLNodeTypeElementTypeDeclaration SWIFT_NAME(elementTypeDeclaration) = (CFIndex)14,
  kCFXMLNodeTypeAttributeListDeclaration SWIFT_NAME(attributeListDeclaration) = (CFIndex)15,
};
typedef NS_ENUM(CFIndex, CFXMLEntityTypeCode) {
  kCFXMLEntityTypeParameter SWIFT_NAME(parameter) = (CFIndex)0,
  kCFXMLEntityTypeParsedInternal SWIFT_NAME(parsedInternal) = (CFIndex)1,
  kCFXMLEntityTypeParsedExternal SWIFT_NAME(parsedExternal) = (CFIndex)2,
  kCFXMLEntityTypeUnparsed SWIFT_NAME(unparsed) = (CFIndex)3,
  kCFXMLEntityTypeCharacter SWIFT_NAME(character) = (CFIndex)4,
};
typedef NS_OPTIONS(CFOptionFlags, CFXMLParserOptions) {
  kCFXMLParserValidateDocument SWIFT_NAME(validateDocument) = (CFOptionFlags)1,
  kCFXMLParserSkipMetaData SWIFT_NAME(skipMetaData) = (CFOptionFlags)2,
  kCFXMLParserReplacePhysicalEntities SWIFT_NAME(replacePhysicalEntities) = (CFOptionFlags)4,
  kCFXMLParserSkipWhitespace SWIFT_NAME(skipWhitespace) = (CFOptionFlags)8,
  kCFXMLParserResolveExternalEntities SWIFT_NAME(resolveExternalEntities) = (CFOptionFlags)16,
  kCFXMLParserAddImpliedAttributes SWIFT_NAME(addImpliedAttributes) = (CFOptionFlags)32,
  kCFXMLParserAllOptions SWIFT_NAME(allOptions) = (CFOptionFlags)16777215,
  kCFXMLParserNoOptions SWIFT_NAME(noOptions) = (CFOptionFlags)0,
};
typedef NS_OPTIONS(CFIndex, CFXMLParserStatusCode) {
  kCFXMLStatusParseNotBegun SWIFT_NAME(statusParseNotBegun) = (CFIndex)-2,
  kCFXMLStatusParseInProgress SWIFT_NAME(statusParseInProgress) = (CFIndex)-1,
  kCFXMLStatusParseSuccessful SWIFT_NAME(statusParseSuccessful) = (CFIndex)0,
  kCFXMLErrorUnexpectedEOF SWIFT_NAME(errorUnexpectedEOF) = (CFIndex)1,
  kCFXMLErrorUnknownEncoding SWIFT_NAME(errorUnknownEncoding) = (CFIndex)2,
  kCFXMLErrorEncodingConversionFailure SWIFT_NAME(errorEncodingConversionFailure) = (CFIndex)3,
  kCFXMLErrorMalformedProcessingInstruction SWIFT_NAME(errorMalformedProcessingInstruction) = (CFIndex)4,
  kCFXMLErrorMalformedDTD SWIFT_NAME(errorMalformedDTD) = (CFIndex)5,
  kCFXMLErrorMalformedName SWIFT_NAME(errorMalformedName) = (CFIndex)6,
  kCFXMLErrorMalformedCDSect SWIFT_NAME(errorMalformedCDSect) = (CFIndex)7,
  kCFXMLErrorMalformedCloseTag SWIFT_NAME(errorMalformedCloseTag) = (CFIndex)8,
  kCFXMLErrorMalformedStartTag SWIFT_NAME(errorMalformedStartTag) = (CFIndex)9,
  kCFXMLErrorMalformedDocument SWIFT_NAME(errorMalformedDocument) = (CFIndex)10,
  kCFXMLErrorElementlessDocument SWIFT_NAME(errorElementlessDocument) = (CFIndex)11,
  kCFXMLErrorMalformedComment SWIFT_NAME(errorMalformedComment) = (CFIndex)12,
  kCFXMLErrorMalformedCharacterReference SWIFT_NAME(errorMalformedCharacterReference) = (CFIndex)13,
  kCFXMLErrorMalformedParsedCharacterData SWIFT_NAME(errorMalformedParsedCharacterData) = (CFIndex)14,
  kCFXMLErrorNoData SWIFT_NAME(errorNoData) = (CFIndex)15,
};
typedef void const * _Nullable (* CFArrayRetainCallBack)(CFAllocatorRef _Nullable, void const * _Nullable);
typedef void (* CFArrayReleaseCallBack)(CFAllocatorRef _Nullable, void const * _Nullable);
typedef CFStringRef _Nullable (* CFArrayCopyDescriptionCallBack)(void const * _Nullable);
typedef Boolean (* CFArrayEqualCallBack)(void const * _Nullable, void const * _Nullable);
typedef void (* CFArrayApplierFunction)(void const * _Nullable, void * _Nullable);
typedef void const * _Nullable (* CFBagRetainCallBack)(CFAllocatorRef _Nullable, void const * _Nullable);
typedef void (* CFBagReleaseCallBack)(CFAllocatorRef _Nullable, void const * _Nullable);
typedef CFStringRef _Nullable (* CFBagCopyDescriptionCallBack)(void const * _Nullable);
typedef Boolean (* CFBagEqualCallBack)(void const * _Nullable, void const * _Nullable);
typedef CFHashCode (* CFBagHashCallBack)(void const * _Nullable);
typedef void (* CFBagApplierFunction)(void const * _Nullable, void * _Nullable);
typedef void (* CFBinaryHeapApplierFunction)(void const * _Nullable, void * _Nullable);
typedef uint32_t CFBit;
typedef CFIndex CFByteOrder;
typedef double CFTimeInterval;
typedef CFTimeInterval CFAbsoluteTime;
typedef CFStringRef CFDateFormatterKey NS_TYPED_ENUM;
typedef void const * _Nullable (* CFDictionaryRetainCallBack)(CFAllocatorRef _Nullable, void const * _Nullable);
typedef void (* CFDictionaryReleaseCallBack)(CFAllocatorRef _Nullable, void const * _Nullable);
typedef CFStringRef _Nullable (* CFDictionaryCopyDescriptionCallBack)(void const * _Nullable);
typedef Boolean (* CFDictionaryEqualCallBack)(void const * _Nullable, void const * _Nullable);
typedef CFHashCode (* CFDictionaryHashCallBack)(void const * _Nullable);
typedef void (* CFDictionaryApplierFunction)(void const * _Nullable, void const * _Nullable, void * _Nullable);
typedef CFStringRef CFErrorDomain NS_TYPED_EXTENSIBLE_ENUM;
typedef int CFFileDescriptorNativeDescriptor;
typedef void (* CFFileDescriptorCallBack)(CFFileDescriptorRef _Nullable, CFOptionFlags, void * _Nullable);
typedef CFStringRef CFLocaleIdentifier NS_TYPED_EXTENSIBLE_ENUM;
typedef CFStringRef CFLocaleKey NS_TYPED_ENUM;
typedef CFStringRef CFCalendarIdentifier NS_TYPED_ENUM;
typedef void (* CFMachPortCallBack)(CFMachPortRef _Nullable, void * _Nullable, CFIndex, void * _Nullable);
typedef void (* CFMachPortInvalidationCallBack)(CFMachPortRef _Nullable, void * _Nullable);
typedef CFDataRef _Nullable (* CFMessagePortCallBack)(CFMessagePortRef _Nullable, int32_t, CFDataRef _Nullable, void * _Nullable);
typedef void (* CFMessagePortInvalidationCallBack)(CFMessagePortRef _Nullable, void * _Nullable);
typedef CFStringRef CFNotificationName NS_TYPED_EXTENSIBLE_ENUM;
typedef void (* CFNotificationCallback)(CFNotificationCenterRef _Nullable, void * _Nullable, CFNotificationName _Nullable, void const * _Nullable, CFDictionaryRef _Nullable);
typedef CFStringRef CFNumberFormatterKey NS_TYPED_ENUM;
typedef void (* CFPlugInDynamicRegisterFunction)(CFPlugInRef _Nullable);
typedef void (* CFPlugInUnloadFunction)(CFPlugInRef _Nullable);
typedef void * _Nullable (* CFPlugInFactoryFunction)(CFAllocatorRef _Nullable, CFUUIDRef _Nullable);
typedef Boolean (* CFPlugInInstanceGetInterfaceFunction)(CFPlugInInstanceRef _Nullable, CFStringRef _Nullable, void * _Nullable * _Nullable);
typedef void (* CFPlugInInstanceDeallocateInstanceDataFunction)(void * _Nullable);
typedef int32_t HRESULT;
typedef uint32_t ULONG;
typedef void * _Nullable LPVOID;
typedef CFStringRef CFRunLoopMode NS_TYPED_EXTENSIBLE_ENUM;
typedef void (* CFRunLoopObserverCallBack)(CFRunLoopObserverRef _Nullable, CFRunLoopActivity, void * _Nullable);
typedef void (* CFRunLoopTimerCallBack)(CFRunLoopTimerRef _Nullable, void * _Nullable);
typedef void const * _Nullable (* CFSetRetainCallBack)(CFAllocatorRef _Nullable, void const * _Nullable);
typedef void (* CFSetReleaseCallBack)(CFAllocatorRef _Nullable, void const * _Nullable);
typedef CFStringRef _Nullable (* CFSetCopyDescriptionCallBack)(void const * _Nullable);
typedef Boolean (* CFSetEqualCallBack)(void const * _Nullable, void const * _Nullable);
typedef CFHashCode (* CFSetHashCallBack)(void const * _Nullable);
typedef void (* CFSetApplierFunction)(void const * _Nullable, void * _Nullable);
typedef void (* CFSocketCallBack)(CFSocketRef _Nullable, CFSocketCallBackType, CFDataRef _Nullable, void const * _Nullable, void * _Nullable);
typedef int CFSocketNativeHandle;
typedef CFStringRef CFStreamPropertyKey NS_TYPED_EXTENSIBLE_ENUM;
typedef void (* CFReadStreamClientCallBack)(CFReadStreamRef _Nullable, CFStreamEventType, void * _Nullable);
typedef void (* CFWriteStreamClientCallBack)(CFWriteStreamRef _Nullable, CFStreamEventType, void * _Nullable);
typedef uint32_t CFStringEncoding;
typedef void const * _Nullable (* CFTreeRetainCallBack)(void const * _Nullable);
typedef void (* CFTreeReleaseCallBack)(void const * _Nullable);
typedef CFStringRef _Nullable (* CFTreeCopyDescriptionCallBack)(void const * _Nullable);
typedef void (* CFTreeApplierFunction)(void const * _Nullable, void * _Nullable);
typedef CFOptionFlags CFURLBookmarkFileCreationOptions;
typedef void (* CFUserNotificationCallBack)(CFUserNotificationRef _Nullable, CFOptionFlags);
typedef CFTreeRef CFXMLTree;
typedef void * _Nullable (* CFXMLParserCreateXMLStructureCallBack)(CFXMLParserRef _Nullable, CFXMLNodeRef _Nullable, void * _Nullable);
typedef void (* CFXMLParserAddChildCallBack)(CFXMLParserRef _Nullable, void * _Nullable, void * _Nullable, void * _Nullable);
typedef void (* CFXMLParserEndXMLStructureCallBack)(CFXMLParserRef _Nullable, void * _Nullable, void * _Nullable);
typedef Boolean (* CFXMLParserHandleErrorCallBack)(CFXMLParserRef _Nullable, CFXMLParserStatusCode, void * _Nullable);
typedef void const * _Nullable (* CFXMLParserRetainCallBack)(void const * _Nullable);
typedef void (* CFXMLParserReleaseCallBack)(void const * _Nullable);
typedef CFStringRef _Nullable (* CFXMLParserCopyDescriptionCallBack)(void const * _Nullable);
typedef unsigned long long CFAllocatorTypeID;
typedef CFTypeRef CFPropertyList;
typedef CFComparisonResult (* CFComparatorFunction)(void const * _Nullable, void const * _Nullable, void * _Nullable);
typedef void const * _Nullable (* CFAllocatorRetainCallBack)(void const * _Nullable);
typedef void (* CFAllocatorReleaseCallBack)(void const * _Nullable);
typedef CFStringRef _Nullable (* CFAllocatorCopyDescriptionCallBack)(void const * _Nullable);
typedef void * _Nullable (* CFAllocatorAllocateCallBack)(CFIndex, CFOptionFlags, void * _Nullable);
typedef void * _Nullable (* CFAllocatorReallocateCallBack)(void * _Nullable, CFIndex, CFOptionFlags, void * _Nullable);
typedef void (* CFAllocatorDeallocateCallBack)(void * _Nullable, void * _Nullable);
typedef CFIndex (* CFAllocatorPreferredSizeCallBack)(CFIndex, CFOptionFlags, void * _Nullable);
typedef struct { CFIndex version; CFArrayRetainCallBack _Null_unspecified retain; CFArrayReleaseCallBack _Null_unspecified release; CFArrayCopyDescriptionCallBack _Null_unspecified copyDescription; CFArrayEqualCallBack _Null_unspecified equal; } CFArrayCallBacks;
typedef struct { CFIndex version; CFBagRetainCallBack _Null_unspecified retain; CFBagReleaseCallBack _Null_unspecified release; CFBagCopyDescriptionCallBack _Null_unspecified copyDescription; CFBagEqualCallBack _Null_unspecified equal; CFBagHashCallBack _Null_unspecified hash; } CFBagCallBacks;
typedef struct { CFIndex version; void * _Nullable info; void const * _Nullable (* _Nullable retain)(void const * _Nullable); void (* _Nullable release)(void const * _Nullable); CFStringRef _Nullable (* _Nullable copyDescription)(void const * _Nullable); } CFBinaryHeapCompareContext;
typedef struct { CFIndex version; void const * _Nullable (* _Nullable retain)(CFAllocatorRef _Nullable, void const * _Nullable); void (* _Nullable release)(CFAllocatorRef _Nullable, void const * _Nullable); CFStringRef _Nullable (* _Nullable copyDescription)(void const * _Nullable); CFComparisonResult (* _Nullable compare)(void const * _Nullable, void const * _Nullable, void * _Nullable); } CFBinaryHeapCallBacks;
typedef struct { uint32_t v; } CFSwappedFloat32;
typedef struct { uint64_t v; } CFSwappedFloat64;
typedef struct CGVector { CGFloat dx; CGFloat dy; } CGVector;
typedef struct CGAffineTransform { CGFloat a; CGFloat b; CGFloat c; CGFloat d; CGFloat tx; CGFloat ty; } CGAffineTransform;
typedef struct CGAffineTransformComponents { CGSize scale; CGFloat horizontalShear; CGFloat rotation; CGVector translation; } CGAffineTransformComponents;
typedef struct { int32_t year; int8_t month; int8_t day; int8_t hour; int8_t minute; double second; } CFGregorianDate;
typedef struct { int32_t years; int32_t months; int32_t days; int32_t hours; int32_t minutes; double seconds; } CFGregorianUnits;
typedef struct { CFIndex version; CFDictionaryRetainCallBack _Null_unspecified retain; CFDictionaryReleaseCallBack _Null_unspecified release; CFDictionaryCopyDescriptionCallBack _Null_unspecified copyDescription; CFDictionaryEqualCallBack _Null_unspecified equal; CFDictionaryHashCallBack _Null_unspecified hash; } CFDictionaryKeyCallBacks;
typedef struct { CFIndex version; CFDictionaryRetainCallBack _Null_unspecified retain; CFDictionaryReleaseCallBack _Null_unspecified release; CFDictionaryCopyDescriptionCallBack _Null_unspecified copyDescription; CFDictionaryEqualCallBack _Null_unspecified equal; } CFDictionaryValueCallBacks;
typedef struct { CFIndex version; void * _Nullable info; void * _Nullable (* _Nullable retain)(void * _Nullable); void (* _Nullable release)(void * _Nullable); CFStringRef _Nullable (* _Nullable copyDescription)(void * _Nullable); } CFFileDescriptorContext;
typedef struct { CFIndex version; void * _Nullable info; void const * _Nullable (* _Nullable retain)(void const * _Nullable); void (* _Nullable release)(void const * _Nullable); CFStringRef _Nullable (* _Nullable copyDescription)(void const * _Nullable); } CFMachPortContext;
typedef struct { CFIndex version; void * _Nullable info; void const * _Nullable (* _Nullable retain)(void const * _Nullable); void (* _Nullable release)(void const * _Nullable); CFStringRef _Nullable (* _Nullable copyDescription)(void const * _Nullable); } CFMessagePortContext;
typedef struct { CFIndex version; void * _Nullable info; void const * _Nullable (* _Nullable retain)(void const * _Nullable); void (* _Nullable release)(void const * _Nullable); CFStringRef _Nullable (* _Nullable copyDescription)(void const * _Nullable); Boolean (* _Nullable equal)(void const * _Nullable, void const * _Nullable); CFHashCode (* _Nullable hash)(void const * _Nullable); void (* _Nullable schedule)(void * _Nullable, CFRunLoopRef _Nullable, CFRunLoopMode _Nullable); void (* _Nullable cancel)(void * _Nullable, CFRunLoopRef _Nullable, CFRunLoopMode _Nullable); void (* _Nullable perform)(void * _Nullable); } CFRunLoopSourceContext;
typedef struct { CFIndex version; void * _Nullable info; void const * _Nullable (* _Nullable retain)(void const * _Nullable); void (* _Nullable release)(void const * _Nullable); CFStringRef _Nullable (* _Nullable copyDescription)(void const * _Nullable); } CFRunLoopObserverContext;
typedef struct { CFIndex version; void * _Nullable info; void const * _Nullable (* _Nullable retain)(void const * _Nullable); void (* _Nullable release)(void const * _Nullable); CFStringRef _Nullable (* _Nullable copyDescription)(void const * _Nullable); } CFRunLoopTimerContext;
typedef struct { CFIndex version; CFSetRetainCallBack _Null_unspecified retain; CFSetReleaseCallBack _Null_unspecified release; CFSetCopyDescriptionCallBack _Null_unspecified copyDescription; CFSetEqualCallBack _Null_unspecified equal; CFSetHashCallBack _Null_unspecified hash; } CFSetCallBacks;
typedef struct { int32_t protocolFamily; int32_t socketType; int32_t protocol; CFDataRef _Nullable address; } CFSocketSignature;
typedef struct { CFIndex version; void * _Nullable info; void const * _Nullable (* _Nullable retain)(void const * _Nullable); void (* _Nullable release)(void const * _Nullable); CFStringRef _Nullable (* _Nullable copyDescription)(void const * _Nullable); } CFSocketContext;
typedef struct { CFIndex domain; int32_t error; } CFStreamError;
typedef struct { CFIndex version; void * _Nullable info; void * _Nullable (* _Nullable retain)(void * _Nullable); void (* _Nullable release)(void * _Nullable); CFStringRef _Nullable (* _Nullable copyDescription)(void * _Nullable); } CFStreamClientContext;
typedef struct { CFIndex version; void * _Nullable info; CFTreeRetainCallBack _Null_unspecified retain; CFTreeReleaseCallBack _Null_unspecified release; CFTreeCopyDescriptionCallBack _Null_unspecified copyDescription; } CFTreeContext;
typedef struct { uint8_t byte0; uint8_t byte1; uint8_t byte2; uint8_t byte3; uint8_t byte4; uint8_t byte5; uint8_t byte6; uint8_t byte7; uint8_t byte8; uint8_t byte9; uint8_t byte10; uint8_t byte11; uint8_t byte12; uint8_t byte13; uint8_t byte14; uint8_t byte15; } CFUUIDBytes;
typedef struct { CFStringRef _Nullable dataString; } CFXMLProcessingInstructionInfo;
typedef struct { CFURLRef _Nullable sourceURL; CFStringEncoding encoding; } CFXMLDocumentInfo;
typedef struct { CFURLRef _Nullable systemID; CFStringRef _Nullable publicID; } CFXMLExternalID;
typedef struct { CFXMLExternalID externalID; } CFXMLDocumentTypeInfo;
typedef struct { CFXMLExternalID externalID; } CFXMLNotationInfo;
typedef struct { CFStringRef _Nullable contentDescription; } CFXMLElementTypeDeclarationInfo;
typedef struct { CFStringRef _Nullable attributeName; CFStringRef _Nullable typeString; CFStringRef _Nullable defaultString; } CFXMLAttributeDeclarationInfo;
typedef struct { CFIndex numberOfAttributes; CFXMLAttributeDeclarationInfo * _Nullable attributes; } CFXMLAttributeListDeclarationInfo;
typedef struct { CFXMLEntityTypeCode entityType; CFStringRef _Nullable replacementText; CFXMLExternalID entityID; CFStringRef _Nullable notationName; } CFXMLEntityInfo;
typedef struct { CFXMLEntityTypeCode entityType; } CFXMLEntityReferenceInfo;
typedef struct { CFIndex version; void * _Nullable info; CFXMLParserRetainCallBack _Null_unspecified retain; CFXMLParserReleaseCallBack _Null_unspecified release; CFXMLParserCopyDescriptionCallBack _Null_unspecified copyDescription; } CFXMLParserContext;
typedef struct { CFIndex version; void * _Nullable info; CFAllocatorRetainCallBack _Null_unspecified retain; CFAllocatorReleaseCallBack _Null_unspecified release; CFAllocatorCopyDescriptionCallBack _Null_unspecified copyDescription; CFAllocatorAllocateCallBack _Null_unspecified allocate; CFAllocatorReallocateCallBack _Null_unspecified reallocate; CFAllocatorDeallocateCallBack _Null_unspecified deallocate; CFAllocatorPreferredSizeCallBack _Null_unspecified preferredSize; } CFAllocatorContext;
typedef NS_ENUM(CFStringEncoding, CFStringBuiltInEncodings) {
  kCFStringEncodingMacRoman SWIFT_NAME(encodingMacRoman) = (CFStringEncoding)0,
  kCFStringEncodingWindowsLatin1 SWIFT_NAME(encodingWindowsLatin1) = (CFStringEncoding)1280,
  kCFStringEncodingISOLatin1 SWIFT_NAME(encodingISOLatin1) = (CFStringEncoding)513,
  kCFStringEncodingNextStepLatin SWIFT_NAME(encodingNextStepLatin) = (CFStringEncoding)2817,
  kCFStringEncodingASCII SWIFT_NAME(encodingASCII) = (CFStringEncoding)1536,
  kCFStringEncodingUnicode SWIFT_NAME(encodingUnicode) = (CFStringEncoding)256,
  kCFStringEncodingUTF8 SWIFT_NAME(encodingUTF8) = (CFStringEncoding)134217984,
  kCFStringEncodingNonLossyASCII SWIFT_NAME(encodingNonLossyASCII) = (CFStringEncoding)3071,
  kCFStringEncodingUTF16 SWIFT_NAME(encodingUTF16) = (CFStringEncoding)256,
  kCFStringEncodingUTF16BE SWIFT_NAME(encodingUTF16BE) = (CFStringEncoding)268435712,
  kCFStringEncodingUTF16LE SWIFT_NAME(encodingUTF16LE) = (CFStringEncoding)335544576,
  kCFStringEncodingUTF32 SWIFT_NAME(encodingUTF32) = (CFStringEncoding)201326848,
  kCFStringEncodingUTF32BE SWIFT_NAME(encodingUTF32BE) = (CFStringEncoding)402653440,
  kCFStringEncodingUTF32LE SWIFT_NAME(encodingUTF32LE) = (CFStringEncoding)469762304,
};
typedef CFUUIDBytes REFIID;
typedef CFDataRef _Nullable (* CFXMLParserResolveExternalEntityCallBack)(CFXMLParserRef _Nullable, CFXMLExternalID * _Nullable, void * _Nullable);
typedef struct { CFIndex version; CFXMLParserCreateXMLStructureCallBack _Null_unspecified createXMLStructure; CFXMLParserAddChildCallBack _Null_unspecified addChild; CFXMLParserEndXMLStructureCallBack _Null_unspecified endXMLStructure; CFXMLParserResolveExternalEntityCallBack _Null_unspecified resolveExternalEntity; CFXMLParserHandleErrorCallBack _Null_unspecified handleError; } CFXMLParserCallBacks;
extern CFArrayCallBacks const kCFTypeArrayCallBacks;
extern CFBagCallBacks const kCFTypeBagCallBacks;
extern CFBagCallBacks const kCFCopyStringBagCallBacks;
extern CFBinaryHeapCallBacks const kCFStringBinaryHeapCallBacks;
extern CFStringRef _Nullable const kCFBundleInfoDictionaryVersionKey;
extern CFStringRef _Nullable const kCFBundleExecutableKey;
extern CFStringRef _Nullable const kCFBundleIdentifierKey;
extern CFStringRef _Nullable const kCFBundleVersionKey;
extern CFStringRef _Nullable const kCFBundleDevelopmentRegionKey;
extern CFStringRef _Nullable const kCFBundleNameKey;
extern CFStringRef _Nullable const kCFBundleLocalizationsKey;
static unsigned int const kCFBundleExecutableArchitectureI386 = 7;
static unsigned int const kCFBundleExecutableArchitecturePPC = 18;
static unsigned int const kCFBundleExecutableArchitectureX86_64 = 16777223;
static unsigned int const kCFBundleExecutableArchitecturePPC64 = 16777234;
static unsigned int const kCFBundleExecutableArchitectureARM64 = 16777228;
static CFOptionFlags const kCFCalendarComponentsWrap = 1;
extern CFTimeInterval const kCFAbsoluteTimeIntervalSince1970;
extern CFTimeInterval const kCFAbsoluteTimeIntervalSince1904;
extern CFDateFormatterKey _Nullable const kCFDateFormatterIsLenient;
extern CFDateFormatterKey _Nullable const kCFDateFormatterTimeZone;
extern CFDateFormatterKey _Nullable const kCFDateFormatterCalendarName;
extern CFDateFormatterKey _Nullable const kCFDateFormatterDefaultFormat;
extern CFDateFormatterKey _Nullable const kCFDateFormatterTwoDigitStartDate;
extern CFDateFormatterKey _Nullable const kCFDateFormatterDefaultDate;
extern CFDateFormatterKey _Nullable const kCFDateFormatterCalendar;
extern CFDateFormatterKey _Nullable const kCFDateFormatterEraSymbols;
extern CFDateFormatterKey _Nullable const kCFDateFormatterMonthSymbols;
extern CFDateFormatterKey _Nullable const kCFDateFormatterShortMonthSymbols;
extern CFDateFormatterKey _Nullable const kCFDateFormatterWeekdaySymbols;
extern CFDateFormatterKey _Nullable const kCFDateFormatterShortWeekdaySymbols;
extern CFDateFormatterKey _Nullable const kCFDateFormatterAMSymbol;
extern CFDateFormatterKey _Nullable const kCFDateFormatterPMSymbol;
extern CFDateFormatterKey _Nullable const kCFDateFormatterLongEraSymbols;
extern CFDateFormatterKey _Nullable const kCFDateFormatterVeryShortMonthSymbols;
extern CFDateFormatterKey _Nullable const kCFDateFormatterStandaloneMonthSymbols;
extern CFDateFormatterKey _Nullable const kCFDateFormatterShortStandaloneMonthSymbols;
extern CFDateFormatterKey _Nullable const kCFDateFormatterVeryShortStandaloneMonthSymbols;
extern CFDateFormatterKey _Nullable const kCFDateFormatterVeryShortWeekdaySymbols;
extern CFDateFormatterKey _Nullable const kCFDateFormatterStandaloneWeekdaySymbols;
extern CFDateFormatterKey _Nullable const kCFDateFormatterShortStandaloneWeekdaySymbols;
extern CFDateFormatterKey _Nullable const kCFDateFormatterVeryShortStandaloneWeekdaySymbols;
extern CFDateFormatterKey _Nullable const kCFDateFormatterQuarterSymbols;
extern CFDateFormatterKey _Nullable const kCFDateFormatterShortQuarterSymbols;
extern CFDateFormatterKey _Nullable const kCFDateFormatterStandaloneQuarterSymbols;
extern CFDateFormatterKey _Nullable const kCFDateFormatterShortStandaloneQuarterSymbols;
extern CFDateFormatterKey _Nullable const kCFDateFormatterGregorianStartDate;
extern CFDateFormatterKey _Nullable const kCFDateFormatterDoesRelativeDateFormattingKey;
extern CFDictionaryKeyCallBacks const kCFTypeDictionaryKeyCallBacks;
extern CFDictionaryKeyCallBacks const kCFCopyStringDictionaryKeyCallBacks;
extern CFDictionaryValueCallBacks const kCFTypeDictionaryValueCallBacks;
extern CFErrorDomain _Nullable const kCFErrorDomainPOSIX;
extern CFErrorDomain _Nullable const kCFErrorDomainOSStatus;
extern CFErrorDomain _Nullable const kCFErrorDomainMach;
extern CFErrorDomain _Nullable const kCFErrorDomainCocoa;
extern CFStringRef _Nullable const kCFErrorLocalizedDescriptionKey;
extern CFStringRef _Nullable const kCFErrorLocalizedFailureKey;
extern CFStringRef _Nullable const kCFErrorLocalizedFailureReasonKey;
extern CFStringRef _Nullable const kCFErrorLocalizedRecoverySuggestionKey;
extern CFStringRef _Nullable const kCFErrorDescriptionKey;
extern CFStringRef _Nullable const kCFErrorUnderlyingErrorKey;
extern CFStringRef _Nullable const kCFErrorURLKey;
extern CFStringRef _Nullable const kCFErrorFilePathKey;
static CFOptionFlags const kCFFileDescriptorReadCallBack = 1;
static CFOptionFlags const kCFFileDescriptorWriteCallBack = 2;
extern CFNotificationName _Nullable const kCFLocaleCurrentLocaleDidChangeNotification;
extern CFLocaleKey _Nullable const kCFLocaleIdentifier;
extern CFLocaleKey _Nullable const kCFLocaleLanguageCode;
extern CFLocaleKey _Nullable const kCFLocaleCountryCode;
extern CFLocaleKey _Nullable const kCFLocaleScriptCode;
extern CFLocaleKey _Nullable const kCFLocaleVariantCode;
extern CFLocaleKey _Nullable const kCFLocaleExemplarCharacterSet;
extern CFLocaleKey _Nullable const kCFLocaleCalendarIdentifier;
extern CFLocaleKey _Nullable const kCFLocaleCalendar;
extern CFLocaleKey _Nullable const kCFLocaleCollationIdentifier;
extern CFLocaleKey _Nullable const kCFLocaleUsesMetricSystem;
extern CFLocaleKey _Nullable const kCFLocaleMeasurementSystem;
extern CFLocaleKey _Nullable const kCFLocaleDecimalSeparator;
extern CFLocaleKey _Nullable const kCFLocaleGroupingSeparator;
extern CFLocaleKey _Nullable const kCFLocaleCurrencySymbol;
extern CFLocaleKey _Nullable const kCFLocaleCurrencyCode;
extern CFLocaleKey _Nullable const kCFLocaleCollatorIdentifier;
extern CFLocaleKey _Nullable const kCFLocaleQuotationBeginDelimiterKey;
extern CFLocaleKey _Nullable const kCFLocaleQuotationEndDelimiterKey;
extern CFLocaleKey _Nullable const kCFLocaleAlternateQuotationBeginDelimiterKey;
extern CFLocaleKey _Nullable const kCFLocaleAlternateQuotationEndDelimiterKey;
extern CFCalendarIdentifier _Nullable const kCFGregorianCalendar;
extern CFCalendarIdentifier _Nullable const kCFBuddhistCalendar;
extern CFCalendarIdentifier _Nullable const kCFChineseCalendar;
extern CFCalendarIdentifier _Nullable const kCFHebrewCalendar;
extern CFCalendarIdentifier _Nullable const kCFIslamicCalendar;
extern CFCalendarIdentifier _Nullable const kCFIslamicCivilCalendar;
extern CFCalendarIdentifier _Nullable const kCFJapaneseCalendar;
extern CFCalendarIdentifier _Nullable const kCFRepublicOfChinaCalendar;
extern CFCalendarIdentifier _Nullable const kCFPersianCalendar;
extern CFCalendarIdentifier _Nullable const kCFIndianCalendar;
extern CFCalendarIdentifier _Nullable const kCFISO8601Calendar;
extern CFCalendarIdentifier _Nullable const kCFIslamicTabularCalendar;
extern CFCalendarIdentifier _Nullable const kCFIslamicUmmAlQuraCalendar;
extern CFCalendarIdentifier _Nullable const kCFBanglaCalendar;
extern CFCalendarIdentifier _Nullable const kCFGujaratiCalendar;
extern CFCalendarIdentifier _Nullable const kCFKannadaCalendar;
extern CFCalendarIdentifier _Nullable const kCFMalayalamCalendar;
extern CFCalendarIdentifier _Nullable const kCFMarathiCalendar;
extern CFCalendarIdentifier _Nullable const kCFOdiaCalendar;
extern CFCalendarIdentifier _Nullable const kCFTamilCalendar;
extern CFCalendarIdentifier _Nullable const kCFTeluguCalendar;
extern CFCalendarIdentifier _Nullable const kCFVikramCalendar;
extern CFCalendarIdentifier _Nullable const kCFDangiCalendar;
extern CFCalendarIdentifier _Nullable const kCFVietnameseCalendar;
static int32_t const kCFMessagePortSuccess = 0;
static int32_t const kCFMessagePortSendTimeout = -1;
static int32_t const kCFMessagePortReceiveTimeout = -2;
static int32_t const kCFMessagePortIsInvalid = -3;
static int32_t const kCFMessagePortTransportError = -4;
static int32_t const kCFMessagePortBecameInvalidError = -5;
static CFOptionFlags const kCFNotificationDeliverImmediately = 1;
static CFOptionFlags const kCFNotificationPostToAllSessions = 2;
extern CFBooleanRef _Nullable const kCFBooleanTrue;
extern CFBooleanRef _Nullable const kCFBooleanFalse;
extern CFNumberRef _Nullable const kCFNumberPositiveInfinity;
extern CFNumberRef _Nullable const kCFNumberNegativeInfinity;
extern CFNumberRef _Nullable const kCFNumberNaN;
extern CFNumberFormatterKey _Nullable const kCFNumberFormatterCurrencyCode;
extern CFNumberFormatterKey _Nullable const kCFNumberFormatterDecimalSeparator;
extern CFNumberFormatterKey _Nullable const kCFNumberFormatterCurrencyDecimalSeparator;
extern CFNumberFormatterKey _Nullable const kCFNumberFormatterAlwaysShowDecimalSeparator;
extern CFNumberFormatterKey _Nullable const kCFNumberFormatterGroupingSeparator;
extern CFNumberFormatterKey _Nullable const kCFNumberFormatterUseGroupingSeparator;
extern CFNumberFormatterKey _Nullable const kCFNumberFormatterPercentSymbol;
extern CFNumberFormatterKey _Nullable const kCFNumberFormatterZeroSymbol;
extern CFNumberFormatterKey _Nullable const kCFNumberFormatterNaNSymbol;
extern CFNumberFormatterKey _Nullable const kCFNumberFormatterInfinitySymbol;
extern CFNumberFormatterKey _Nullable const kCFNumberFormatterMinusSign;
extern CFNumberFormatterKey _Nullable const kCFNumberFormatterPlusSign;
extern CFNumberFormatterKey _Nullable const kCFNumberFormatterCurrencySymbol;
extern CFNumberFormatterKey _Nullable const kCFNumberFormatterExponentSymbol;
extern CFNumberFormatterKey _Nullable const kCFNumberFormatterMinIntegerDigits;
extern CFNumberFormatterKey _Nullable const kCFNumberFormatterMaxIntegerDigits;
extern CFNumberFormatterKey _Nullable const kCFNumberFormatterMinFractionDigits;
extern CFNumberFormatterKey _Nullable const kCFNumberFormatterMaxFractionDigits;
extern CFNumberFormatterKey _Nullable const kCFNumberFormatterGroupingSize;
extern CFNumberFormatterKey _Nullable const kCFNumberFormatterSecondaryGroupingSize;
extern CFNumberFormatterKey _Nullable const kCFNumberFormatterRoundingMode;
extern CFNumberFormatterKey _Nullable const kCFNumberFormatterRoundingIncrement;
extern CFNumberFormatterKey _Nullable const kCFNumberFormatterFormatWidth;
extern CFNumberFormatterKey _Nullable const kCFNumberFormatterPaddingPosition;
extern CFNumberFormatterKey _Nullable const kCFNumberFormatterPaddingCharacter;
extern CFNumberFormatterKey _Nullable const kCFNumberFormatterDefaultFormat;
extern CFNumberFormatterKey _Nullable const kCFNumberFormatterMultiplier;
extern CFNumberFormatterKey _Nullable const kCFNumberFormatterPositivePrefix;
extern CFNumberFormatterKey _Nullable const kCFNumberFormatterPositiveSuffix;
extern CFNumberFormatterKey _Nullable const kCFNumberFormatterNegativePrefix;
extern CFNumberFormatterKey _Nullable const kCFNumberFormatterNegativeSuffix;
extern CFNumberFormatterKey _Nullable const kCFNumberFormatterPerMillSymbol;
extern CFNumberFormatterKey _Nullable const kCFNumberFormatterInternationalCurrencySymbol;
extern CFNumberFormatterKey _Nullable const kCFNumberFormatterCurrencyGroupingSeparator;
extern CFNumberFormatterKey _Nullable const kCFNumberFormatterIsLenient;
extern CFNumberFormatterKey _Nullable const kCFNumberFormatterUseSignificantDigits;
extern CFNumberFormatterKey _Nullable const kCFNumberFormatterMinSignificantDigits;
extern CFNumberFormatterKey _Nullable const kCFNumberFormatterMaxSignificantDigits;
extern CFNumberFormatterKey _Nullable const kCFNumberFormatterMinGroupingDigits;
extern CFStringRef _Nullable const kCFPlugInDynamicRegistrationKey;
extern CFStringRef _Nullable const kCFPlugInDynamicRegisterFunctionKey;
extern CFStringRef _Nullable const kCFPlugInUnloadFunctionKey;
extern CFStringRef _Nullable const kCFPlugInFactoriesKey;
extern CFStringRef _Nullable const kCFPlugInTypesKey;
extern CFStringRef const kCFPreferencesAnyApplication;
extern CFStringRef const kCFPreferencesCurrentApplication;
extern CFStringRef const kCFPreferencesAnyHost;
extern CFStringRef const kCFPreferencesCurrentHost;
extern CFStringRef const kCFPreferencesAnyUser;
extern CFStringRef const kCFPreferencesCurrentUser;
static CFIndex const kCFPropertyListReadCorruptError = 3840;
static CFIndex const kCFPropertyListReadUnknownVersionError = 3841;
static CFIndex const kCFPropertyListReadStreamError = 3842;
static CFIndex const kCFPropertyListWriteStreamError = 3851;
extern CFRunLoopMode _Nullable const kCFRunLoopDefaultMode;
extern CFRunLoopMode _Nullable const kCFRunLoopCommonModes;
extern CFSetCallBacks const kCFTypeSetCallBacks;
extern CFSetCallBacks const kCFCopyStringSetCallBacks;
static CFOptionFlags const kCFSocketAutomaticallyReenableReadCallBack = 1;
static CFOptionFlags const kCFSocketAutomaticallyReenableAcceptCallBack = 2;
static CFOptionFlags const kCFSocketAutomaticallyReenableDataCallBack = 3;
static CFOptionFlags const kCFSocketAutomaticallyReenableWriteCallBack = 8;
static CFOptionFlags const kCFSocketLeaveErrors = 64;
static CFOptionFlags const kCFSocketCloseOnInvalidate = 128;
extern CFStringRef _Nullable const kCFSocketCommandKey;
extern CFStringRef _Nullable const kCFSocketNameKey;
extern CFStringRef _Nullable const kCFSocketValueKey;
extern CFStringRef _Nullable const kCFSocketResultKey;
extern CFStringRef _Nullable const kCFSocketErrorKey;
extern CFStringRef _Nullable const kCFSocketRegisterCommand;
extern CFStringRef _Nullable const kCFSocketRetrieveCommand;
extern CFStreamPropertyKey _Nullable const kCFStreamPropertyDataWritten;
extern CFStreamPropertyKey _Nullable const kCFStreamPropertyAppendToFile;
extern CFStreamPropertyKey _Nullable const kCFStreamPropertyFileCurrentOffset;
extern CFStreamPropertyKey _Nullable const kCFStreamPropertySocketNativeHandle;
extern CFStreamPropertyKey _Nullable const kCFStreamPropertySocketRemoteHostName;
extern CFStreamPropertyKey _Nullable const kCFStreamPropertySocketRemotePortNumber;
extern int const kCFStreamErrorDomainSOCKS;
extern CFStringRef const kCFStreamPropertySOCKSProxy;
extern CFStringRef const kCFStreamPropertySOCKSProxyHost;
extern CFStringRef const kCFStreamPropertySOCKSProxyPort;
extern CFStringRef const kCFStreamPropertySOCKSVersion;
extern CFStringRef const kCFStreamSocketSOCKSVersion4;
extern CFStringRef const kCFStreamSocketSOCKSVersion5;
extern CFStringRef const kCFStreamPropertySOCKSUser;
extern CFStringRef const kCFStreamPropertySOCKSPassword;
extern int const kCFStreamErrorDomainSSL;
extern CFStringRef const kCFStreamPropertySocketSecurityLevel;
extern CFStringRef const kCFStreamSocketSecurityLevelNone;
extern CFStringRef const kCFStreamSocketSecurityLevelSSLv2;
extern CFStringRef const kCFStreamSocketSecurityLevelSSLv3;
extern CFStringRef const kCFStreamSocketSecurityLevelTLSv1;
extern CFStringRef const kCFStreamSocketSecurityLevelNegotiatedSSL;
extern CFStringRef const kCFStreamPropertyShouldCloseNativeSocket;
static unsigned int const kCFStringEncodingInvalidId = 4294967295;
extern CFStringRef _Nullable const kCFStringTransformStripCombiningMarks;
extern CFStringRef _Nullable const kCFStringTransformToLatin;
extern CFStringRef _Nullable const kCFStringTransformFullwidthHalfwidth;
extern CFStringRef _Nullable const kCFStringTransformLatinKatakana;
extern CFStringRef _Nullable const kCFStringTransformLatinHiragana;
extern CFStringRef _Nullable const kCFStringTransformHiraganaKatakana;
extern CFStringRef _Nullable const kCFStringTransformMandarinLatin;
extern CFStringRef _Nullable const kCFStringTransformLatinHangul;
extern CFStringRef _Nullable const kCFStringTransformLatinArabic;
extern CFStringRef _Nullable const kCFStringTransformLatinHebrew;
extern CFStringRef _Nullable const kCFStringTransformLatinThai;
extern CFStringRef _Nullable const kCFStringTransformLatinCyrillic;
extern CFStringRef _Nullable const kCFStringTransformLatinGreek;
extern CFStringRef _Nullable const kCFStringTransformToXMLHex;
extern CFStringRef _Nullable const kCFStringTransformToUnicodeName;
extern CFStringRef _Nullable const kCFStringTransformStripDiacritics;
static CFOptionFlags const kCFStringTokenizerUnitWord = 0;
static CFOptionFlags const kCFStringTokenizerUnitSentence = 1;
static CFOptionFlags const kCFStringTokenizerUnitParagraph = 2;
static CFOptionFlags const kCFStringTokenizerUnitLineBreak = 3;
static CFOptionFlags const kCFStringTokenizerUnitWordBoundary = 4;
static CFOptionFlags const kCFStringTokenizerAttributeLatinTranscription = 65536;
static CFOptionFlags const kCFStringTokenizerAttributeLanguage = 131072;
extern CFNotificationName _Nullable const kCFTimeZoneSystemTimeZoneDidChangeNotification;
extern CFStringRef _Nullable const kCFURLKeysOfUnsetValuesKey;
extern CFStringRef _Nullable const kCFURLNameKey;
extern CFStringRef _Nullable const kCFURLLocalizedNameKey;
extern CFStringRef _Nullable const kCFURLIsRegularFileKey;
extern CFStringRef _Nullable const kCFURLIsDirectoryKey;
extern CFStringRef _Nullable const kCFURLIsSymbolicLinkKey;
extern CFStringRef _Nullable const kCFURLIsVolumeKey;
extern CFStringRef _Nullable const kCFURLIsPackageKey;
extern CFStringRef _Nullable const kCFURLIsApplicationKey;
extern CFStringRef _Nullable const kCFURLApplicationIsScriptableKey;
extern CFStringRef _Nullable const kCFURLIsSystemImmutableKey;
extern CFStringRef _Nullable const kCFURLIsUserImmutableKey;
extern CFStringRef _Nullable const kCFURLIsHiddenKey;
extern CFStringRef _Nullable const kCFURLHasHiddenExtensionKey;
extern CFStringRef _Nullable const kCFURLCreationDateKey;
extern CFStringRef _Nullable const kCFURLContentAccessDateKey;
extern CFStringRef _Nullable const kCFURLContentModificationDateKey;
extern CFStringRef _Nullable const kCFURLAttributeModificationDateKey;
extern CFStringRef _Nullable const kCFURLFileIdentifierKey;
extern CFStringRef _Nullable const kCFURLFileContentIdentifierKey;
extern CFStringRef _Nullable const kCFURLMayShareFileContentKey;
extern CFStringRef _Nullable const kCFURLMayHaveExtendedAttributesKey;
extern CFStringRef _Nullable const kCFURLIsPurgeableKey;
extern CFStringRef _Nullable const kCFURLIsSparseKey;
extern CFStringRef _Nullable const kCFURLLinkCountKey;
extern CFStringRef _Nullable const kCFURLParentDirectoryURLKey;
extern CFStringRef _Nullable const kCFURLVolumeURLKey;
extern CFStringRef _Nullable const kCFURLTypeIdentifierKey;
extern CFStringRef _Nullable const kCFURLLocalizedTypeDescriptionKey;
extern CFStringRef _Nullable const kCFURLLabelNumberKey;
extern CFStringRef _Nullable const kCFURLLabelColorKey;
extern CFStringRef _Nullable const kCFURLLocalizedLabelKey;
extern CFStringRef _Nullable const kCFURLEffectiveIconKey;
extern CFStringRef _Nullable const kCFURLCustomIconKey;
extern CFStringRef _Nullable const kCFURLFileResourceIdentifierKey;
extern CFStringRef _Nullable const kCFURLVolumeIdentifierKey;
extern CFStringRef _Nullable const kCFURLPreferredIOBlockSizeKey;
extern CFStringRef _Nullable const kCFURLIsReadableKey;
extern CFStringRef _Nullable const kCFURLIsWritableKey;
extern CFStringRef _Nullable const kCFURLIsExecutableKey;
extern CFStringRef _Nullable const kCFURLFileSecurityKey;
extern CFStringRef _Nullable const kCFURLIsExcludedFromBackupKey;
extern CFStringRef _Nullable const kCFURLTagNamesKey;
extern CFStringRef _Nullable const kCFURLPathKey;
extern CFStringRef _Nullable const kCFURLCanonicalPathKey;
extern CFStringRef _Nullable const kCFURLIsMountTriggerKey;
extern CFStringRef _Nullable const kCFURLGenerationIdentifierKey;
extern CFStringRef _Nullable const kCFURLDocumentIdentifierKey;
extern CFStringRef _Nullable const kCFURLAddedToDirectoryDateKey;
extern CFStringRef _Nullable const kCFURLQuarantinePropertiesKey;
extern CFStringRef _Nullable const kCFURLFileResourceTypeKey;
extern CFStringRef _Nullable const kCFURLFileResourceTypeNamedPipe;
extern CFStringRef _Nullable const kCFURLFileResourceTypeCharacterSpecial;
extern CFStringRef _Nullable const kCFURLFileResourceTypeDirectory;
extern CFStringRef _Nullable const kCFURLFileResourceTypeBlockSpecial;
extern CFStringRef _Nullable const kCFURLFileResourceTypeRegular;
extern CFStringRef _Nullable const kCFURLFileResourceTypeSymbolicLink;
extern CFStringRef _Nullable const kCFURLFileResourceTypeSocket;
extern CFStringRef _Nullable const kCFURLFileResourceTypeUnknown;
extern CFStringRef _Nullable const kCFURLFileSizeKey;
extern CFStringRef _Nullable const kCFURLFileAllocatedSizeKey;
extern CFStringRef _Nullable const kCFURLTotalFileSizeKey;
extern CFStringRef _Nullable const kCFURLTotalFileAllocatedSizeKey;
extern CFStringRef _Nullable const kCFURLIsAliasFileKey;
extern CFStringRef _Nullable const kCFURLFileProtectionKey;
extern CFStringRef _Nullable const kCFURLFileProtectionNone;
extern CFStringRef _Nullable const kCFURLFileProtectionComplete;
extern CFStringRef _Nullable const kCFURLFileProtectionCompleteUnlessOpen;
extern CFStringRef _Nullable const kCFURLFileProtectionCompleteUntilFirstUserAuthentication;
extern CFStringRef _Nullable const kCFURLFileProtectionCompleteWhenUserInactive;
extern CFStringRef _Nullable const kCFURLDirectoryEntryCountKey;
extern CFStringRef _Nullable const kCFURLVolumeLocalizedFormatDescriptionKey;
extern CFStringRef _Nullable const kCFURLVolumeTotalCapacityKey;
extern CFStringRef _Nullable const kCFURLVolumeAvailableCapacityKey;
extern CFStringRef _Nullable const kCFURLVolumeAvailableCapacityForImportantUsageKey;
extern CFStringRef _Nullable const kCFURLVolumeAvailableCapacityForOpportunisticUsageKey;
extern CFStringRef _Nullable const kCFURLVolumeResourceCountKey;
extern CFStringRef _Nullable const kCFURLVolumeSupportsPersistentIDsKey;
extern CFStringRef _Nullable const kCFURLVolumeSupportsSymbolicLinksKey;
extern CFStringRef _Nullable const kCFURLVolumeSupportsHardLinksKey;
extern CFStringRef _Nullable const kCFURLVolumeSupportsJournalingKey;
extern CFStringRef _Nullable const kCFURLVolumeIsJournalingKey;
extern CFStringRef _Nullable const kCFURLVolumeSupportsSparseFilesKey;
extern CFStringRef _Nullable const kCFURLVolumeSupportsZeroRunsKey;
extern CFStringRef _Nullable const kCFURLVolumeSupportsCaseSensitiveNamesKey;
extern CFStringRef _Nullable const kCFURLVolumeSupportsCasePreservedNamesKey;
extern CFStringRef _Nullable const kCFURLVolumeSupportsRootDirectoryDatesKey;
extern CFStringRef _Nullable const kCFURLVolumeSupportsVolumeSizesKey;
extern CFStringRef _Nullable const kCFURLVolumeSupportsRenamingKey;
extern CFStringRef _Nullable const kCFURLVolumeSupportsAdvisoryFileLockingKey;
extern CFStringRef _Nullable const kCFURLVolumeSupportsExtendedSecurityKey;
extern CFStringRef _Nullable const kCFURLVolumeIsBrowsableKey;
extern CFStringRef _Nullable const kCFURLVolumeMaximumFileSizeKey;
extern CFStringRef _Nullable const kCFURLVolumeIsEjectableKey;
extern CFStringRef _Nullable const kCFURLVolumeIsRemovableKey;
extern CFStringRef _Nullable const kCFURLVolumeIsInternalKey;
extern CFStringRef _Nullable const kCFURLVolumeIsAutomountedKey;
extern CFStringRef _Nullable const kCFURLVolumeIsLocalKey;
extern CFStringRef _Nullable const kCFURLVolumeIsReadOnlyKey;
extern CFStringRef _Nullable const kCFURLVolumeCreationDateKey;
extern CFStringRef _Nullable const kCFURLVolumeURLForRemountingKey;
extern CFStringRef _Nullable const kCFURLVolumeUUIDStringKey;
extern CFStringRef _Nullable const kCFURLVolumeNameKey;
extern CFStringRef _Nullable const kCFURLVolumeLocalizedNameKey;
extern CFStringRef _Nullable const kCFURLVolumeIsEncryptedKey;
extern CFStringRef _Nullable const kCFURLVolumeIsRootFileSystemKey;
extern CFStringRef _Nullable const kCFURLVolumeSupportsCompressionKey;
extern CFStringRef _Nullable const kCFURLVolumeSupportsFileCloningKey;
extern CFStringRef _Nullable const kCFURLVolumeSupportsSwapRenamingKey;
extern CFStringRef _Nullable const kCFURLVolumeSupportsExclusiveRenamingKey;
extern CFStringRef _Nullable const kCFURLVolumeSupportsImmutableFilesKey;
extern CFStringRef _Nullable const kCFURLVolumeSupportsAccessPermissionsKey;
extern CFStringRef _Nullable const kCFURLVolumeSupportsFileProtectionKey;
extern CFStringRef _Nullable const kCFURLVolumeTypeNameKey;
extern CFStringRef _Nullable const kCFURLVolumeSubtypeKey;
extern CFStringRef _Nullable const kCFURLVolumeMountFromLocationKey;
extern CFStringRef _Nullable const kCFURLIsUbiquitousItemKey;
extern CFStringRef _Nullable const kCFURLUbiquitousItemHasUnresolvedConflictsKey;
extern CFStringRef _Nullable const kCFURLUbiquitousItemIsDownloadedKey;
extern CFStringRef _Nullable const kCFURLUbiquitousItemIsDownloadingKey;
extern CFStringRef _Nullable const kCFURLUbiquitousItemIsUploadedKey;
extern CFStringRef _Nullable const kCFURLUbiquitousItemIsUploadingKey;
extern CFStringRef _Nullable const kCFURLUbiquitousItemPercentDownloadedKey;
extern CFStringRef _Nullable const kCFURLUbiquitousItemPercentUploadedKey;
extern CFStringRef _Nullable const kCFURLUbiquitousItemDownloadingStatusKey;
extern CFStringRef _Nullable const kCFURLUbiquitousItemDownloadingErrorKey;
extern CFStringRef _Nullable const kCFURLUbiquitousItemUploadingErrorKey;
extern CFStringRef _Nullable const kCFURLUbiquitousItemIsExcludedFromSyncKey;
extern CFStringRef _Nullable const kCFURLUbiquitousItemDownloadingStatusNotDownloaded;
extern CFStringRef _Nullable const kCFURLUbiquitousItemDownloadingStatusDownloaded;
extern CFStringRef _Nullable const kCFURLUbiquitousItemDownloadingStatusCurrent;
extern CFStringRef _Nullable const kCFURLUbiquitousItemSupportedSyncControlsKey;
extern CFStringRef _Nullable const kCFURLUbiquitousItemIsSyncPausedKey;
extern CFStringRef _Nullable const kCFURLFileExists;
extern CFStringRef _Nullable const kCFURLFileDirectoryContents;
extern CFStringRef _Nullable const kCFURLFileLength;
extern CFStringRef _Nullable const kCFURLFileLastModificationTime;
extern CFStringRef _Nullable const kCFURLFilePOSIXMode;
extern CFStringRef _Nullable const kCFURLFileOwnerID;
extern CFStringRef _Nullable const kCFURLHTTPStatusCode;
extern CFStringRef _Nullable const kCFURLHTTPStatusLine;
static CFOptionFlags const kCFUserNotificationStopAlertLevel = 0;
static CFOptionFlags const kCFUserNotificationNoteAlertLevel = 1;
static CFOptionFlags const kCFUserNotificationCautionAlertLevel = 2;
static CFOptionFlags const kCFUserNotificationPlainAlertLevel = 3;
static CFOptionFlags const kCFUserNotificationDefaultResponse = 0;
static CFOptionFlags const kCFUserNotificationAlternateResponse = 1;
static CFOptionFlags const kCFUserNotificationOtherResponse = 2;
static CFOptionFlags const kCFUserNotificationCancelResponse = 3;
static CFOptionFlags const kCFUserNotificationNoDefaultButtonFlag = 32;
static CFOptionFlags const kCFUserNotificationUseRadioButtonsFlag = 64;
extern CFStringRef _Nullable const kCFUserNotificationIconURLKey;
extern CFStringRef _Nullable const kCFUserNotificationSoundURLKey;
extern CFStringRef _Nullable const kCFUserNotificationLocalizationURLKey;
extern CFStringRef _Nullable const kCFUserNotificationAlertHeaderKey;
extern CFStringRef _Nullable const kCFUserNotificationAlertMessageKey;
extern CFStringRef _Nullable const kCFUserNotificationDefaultButtonTitleKey;
extern CFStringRef _Nullable const kCFUserNotificationAlternateButtonTitleKey;
extern CFStringRef _Nullable const kCFUserNotificationOtherButtonTitleKey;
extern CFStringRef _Nullable const kCFUserNotificationProgressIndicatorValueKey;
extern CFStringRef _Nullable const kCFUserNotificationPopUpTitlesKey;
extern CFStringRef _Nullable const kCFUserNotificationTextFieldTitlesKey;
extern CFStringRef _Nullable const kCFUserNotificationCheckBoxTitlesKey;
extern CFStringRef _Nullable const kCFUserNotificationTextFieldValuesKey;
extern CFStringRef _Nullable const kCFUserNotificationPopUpSelectionKey;
extern CFStringRef _Nullable const kCFUserNotificationAlertTopMostKey;
extern CFStringRef _Nullable const kCFUserNotificationKeyboardTypesKey;
static CFIndex const kCFXMLNodeCurrentVersion = 1;
extern CFStringRef _Nullable const kCFXMLTreeErrorDescription;
extern CFStringRef _Nullable const kCFXMLTreeErrorLineNumber;
extern CFStringRef _Nullable const kCFXMLTreeErrorLocation;
extern CFStringRef _Nullable const kCFXMLTreeErrorStatusCode;
extern double const kCFCoreFoundationVersionNumber;
static CFIndex const kCFNotFound = -1;
extern CFNullRef _Nullable const kCFNull;
extern CFAllocatorRef _Nullable const kCFAllocatorDefault;
extern CFAllocatorRef _Nullable const kCFAllocatorSystemDefault;
extern CFAllocatorRef _Nullable const kCFAllocatorMalloc;
extern CFAllocatorRef _Nullable const kCFAllocatorMallocZone;
extern CFAllocatorRef _Nullable const kCFAllocatorNull;
extern CFAllocatorRef _Nullable const kCFAllocatorUseContext;
#pragma clang arc_cf_code_audited begin
CFTypeID CFArrayGetTypeID(void);
CFArrayRef _Nullable CFArrayCreate(CFAllocatorRef _Nullable allocator, void const * _Nullable * _Nullable values, CFIndex numValues, CFArrayCallBacks const * _Nullable callBacks);
CFArrayRef _Nullable CFArrayCreateCopy(CFAllocatorRef _Nullable allocator, CFArrayRef _Nullable theArray);
CFMutableArrayRef _Nullable CFArrayCreateMutable(CFAllocatorRef _Nullable allocator, CFIndex capacity, CFArrayCallBacks const * _Nullable callBacks);
CFMutableArrayRef _Nullable CFArrayCreateMutableCopy(CFAllocatorRef _Nullable allocator, CFIndex capacity, CFArrayRef _Nullable theArray);
CFIndex CFArrayGetCount(CFArrayRef theArray);
CFIndex CFArrayGetCountOfValue(CFArrayRef theArray, CFRange range, void const * _Nullable value);
Boolean CFArrayContainsValue(CFArrayRef theArray, CFRange range, void const * _Nullable value);
void const * _Nullable CFArrayGetValueAtIndex(CFArrayRef theArray, CFIndex idx);
void CFArrayGetValues(CFArrayRef _Nonnull theArray, CFRange range, void const * _Nullable * _Nullable values);
void CFArrayApplyFunction(CFArrayRef theArray, CFRange range, CFArrayApplierFunction _Null_unspecified applier, void * _Nullable context);
CFIndex CFArrayGetFirstIndexOfValue(CFArrayRef theArray, CFRange range, void const * _Nullable value);
CFIndex CFArrayGetLastIndexOfValue(CFArrayRef theArray, CFRange range, void const * _Nullable value);
CFIndex CFArrayBSearchValues(CFArrayRef theArray, CFRange range, void const * _Nullable value, CFComparatorFunction _Null_unspecified comparator, void * _Nullable context);
void CFArrayAppendValue(CFMutableArrayRef _Nullable theArray, void const * _Nullable value);
void CFArrayInsertValueAtIndex(CFMutableArrayRef _Nullable theArray, CFIndex idx, void const * _Nullable value);
void CFArraySetValueAtIndex(CFMutableArrayRef _Nullable theArray, CFIndex idx, void const * _Nullable value);
void CFArrayRemoveValueAtIndex(CFMutableArrayRef _Nullable theArray, CFIndex idx);
void CFArrayRemoveAllValues(CFMutableArrayRef _Nullable theArray);
void CFArrayReplaceValues(CFMutableArrayRef _Nullable theArray, CFRange range, void const * _Nullable * _Nullable newValues, CFIndex newCount);
void CFArrayExchangeValuesAtIndices(CFMutableArrayRef _Nullable theArray, CFIndex idx1, CFIndex idx2);
void CFArraySortValues(CFMutableArrayRef _Nullable theArray, CFRange range, CFComparatorFunction _Null_unspecified comparator, void * _Nullable context);
void CFArrayAppendArray(CFMutableArrayRef _Nullable theArray, CFArrayRef _Nullable otherArray, CFRange otherRange);
CFTypeID CFAttributedStringGetTypeID(void);
CFAttributedStringRef _Nullable CFAttributedStringCreate(CFAllocatorRef _Nullable alloc, CFStringRef _Nullable str, CFDictionaryRef _Nullable attributes);
CFAttributedStringRef _Nullable CFAttributedStringCreateWithSubstring(CFAllocatorRef _Nullable alloc, CFAttributedStringRef _Nullable aStr, CFRange range);
CFAttributedStringRef _Nullable CFAttributedStringCreateCopy(CFAllocatorRef _Nullable alloc, CFAttributedStringRef _Nullable aStr);
CFStringRef _Nullable CFAttributedStringGetString(CFAttributedStringRef aStr);
CFIndex CFAttributedStringGetLength(CFAttributedStringRef aStr);
CFDictionaryRef _Nullable CFAttributedStringGetAttributes(CFAttributedStringRef aStr, CFIndex loc, CFRange * _Nullable effectiveRange);
CFTypeRef _Nullable CFAttributedStringGetAttribute(CFAttributedStringRef aStr, CFIndex loc, CFStringRef _Nullable attrName, CFRange * _Nullable effectiveRange);
CFDictionaryRef _Nullable CFAttributedStringGetAttributesAndLongestEffectiveRange(CFAttributedStringRef aStr, CFIndex loc, CFRange inRange, CFRange * _Nullable longestEffectiveRange);
CFTypeRef _Nullable CFAttributedStringGetAttributeAndLongestEffectiveRange(CFAttributedStringRef aStr, CFIndex loc, CFStringRef _Nullable attrName, CFRange inRange, CFRange * _Nullable longestEffectiveRange);
CFMutableAttributedStringRef _Nullable CFAttributedStringCreateMutableCopy(CFAllocatorRef _Nullable alloc, CFIndex maxLength, CFAttributedStringRef _Nullable aStr);
CFMutableAttributedStringRef _Nullable CFAttributedStringCreateMutable(CFAllocatorRef _Nullable alloc, CFIndex maxLength);
void CFAttributedStringReplaceString(CFMutableAttributedStringRef _Nullable aStr, CFRange range, CFStringRef _Nullable replacement);
CFMutableStringRef _Nullable CFAttributedStringGetMutableString(CFMutableAttributedStringRef _Nullable aStr);
void CFAttributedStringSetAttributes(CFMutableAttributedStringRef _Nullable aStr, CFRange range, CFDictionaryRef _Nullable replacement, Boolean clearOtherAttributes);
void CFAttributedStringSetAttribute(CFMutableAttributedStringRef _Nullable aStr, CFRange range, CFStringRef _Nullable attrName, CFTypeRef _Nullable value);
void CFAttributedStringRemoveAttribute(CFMutableAttributedStringRef _Nullable aStr, CFRange range, CFStringRef _Nullable attrName);
void CFAttributedStringReplaceAttributedString(CFMutableAttributedStringRef _Nullable aStr, CFRange range, CFAttributedStringRef _Nullable replacement);
void CFAttributedStringBeginEditing(CFMutableAttributedStringRef _Nullable aStr);
void CFAttributedStringEndEditing(CFMutableAttributedStringRef _Nullable aStr);
BOOL CFAttributedStringGetBidiLevelsAndResolvedDirections(CFAttributedStringRef attributedString, CFRange range, int8_t baseDirection, uint8_t * _Nullable bidiLevels, uint8_t * _Nullable baseDirections);
BOOL CFAttributedStringGetStatisticalWritingDirections(CFAttributedStringRef attributedString, CFRange range, int8_t baseDirection, uint8_t * _Nullable bidiLevels, uint8_t * _Nullable baseDirections);
CFTypeID CFBagGetTypeID(void);
CFBagRef _Nullable CFBagCreate(CFAllocatorRef _Nullable allocator, void const * _Nullable * _Nullable values, CFIndex numValues, CFBagCallBacks const * _Nullable callBacks);
CFBagRef _Nullable CFBagCreateCopy(CFAllocatorRef _Nullable allocator, CFBagRef _Nullable theBag);
CFMutableBagRef _Nullable CFBagCreateMutable(CFAllocatorRef _Nullable allocator, CFIndex capacity, CFBagCallBacks const * _Nullable callBacks);
CFMutableBagRef _Nullable CFBagCreateMutableCopy(CFAllocatorRef _Nullable allocator, CFIndex capacity, CFBagRef _Nullable theBag);
CFIndex CFBagGetCount(CFBagRef theBag);
CFIndex CFBagGetCountOfValue(CFBagRef theBag, void const * _Nullable value);
Boolean CFBagContainsValue(CFBagRef theBag, void const * _Nullable value);
void const * _Nullable CFBagGetValue(CFBagRef theBag, void const * _Nullable value);
Boolean CFBagGetValueIfPresent(CFBagRef _Nonnull theBag, void const * _Nullable candidate, void const * _Nullable * _Nullable value);
void CFBagGetValues(CFBagRef _Nonnull theBag, void const * _Nullable * _Nullable values);
void CFBagApplyFunction(CFBagRef theBag, CFBagApplierFunction _Null_unspecified applier, void * _Nullable context);
void CFBagAddValue(CFMutableBagRef _Nullable theBag, void const * _Nullable value);
void CFBagReplaceValue(CFMutableBagRef _Nullable theBag, void const * _Nullable value);
void CFBagSetValue(CFMutableBagRef _Nullable theBag, void const * _Nullable value);
void CFBagRemoveValue(CFMutableBagRef _Nullable theBag, void const * _Nullable value);
void CFBagRemoveAllValues(CFMutableBagRef _Nullable theBag);
CFTypeID CFBinaryHeapGetTypeID(void);
CFBinaryHeapRef _Nullable CFBinaryHeapCreate(CFAllocatorRef _Nullable allocator, CFIndex capacity, CFBinaryHeapCallBacks const * _Nullable callBacks, CFBinaryHeapCompareContext const * _Nullable compareContext);
CFBinaryHeapRef _Nullable CFBinaryHeapCreateCopy(CFAllocatorRef _Nullable allocator, CFIndex capacity, CFBinaryHeapRef _Nullable heap);
CFIndex CFBinaryHeapGetCount(CFBinaryHeapRef heap);
CFIndex CFBinaryHeapGetCountOfValue(CFBinaryHeapRef heap, void const * _Nullable value);
Boolean CFBinaryHeapContainsValue(CFBinaryHeapRef heap, void const * _Nullable value);
void const * _Nullable CFBinaryHeapGetMinimum(CFBinaryHeapRef heap);
Boolean CFBinaryHeapGetMinimumIfPresent(CFBinaryHeapRef _Nonnull heap, void const * _Nullable * _Nullable value);
void CFBinaryHeapGetValues(CFBinaryHeapRef _Nonnull heap, void const * _Nullable * _Nullable values);
void CFBinaryHeapApplyFunction(CFBinaryHeapRef heap, CFBinaryHeapApplierFunction _Null_unspecified applier, void * _Nullable context);
void CFBinaryHeapAddValue(CFBinaryHeapRef heap, void const * _Nullable value);
void CFBinaryHeapRemoveMinimumValue(CFBinaryHeapRef heap);
void CFBinaryHeapRemoveAllValues(CFBinaryHeapRef heap);
CFTypeID CFBitVectorGetTypeID(void);
CFBitVectorRef _Nullable CFBitVectorCreate(CFAllocatorRef _Nullable allocator, uint8_t const * _Nullable bytes, CFIndex numBits);
CFBitVectorRef _Nullable CFBitVectorCreateCopy(CFAllocatorRef _Nullable allocator, CFBitVectorRef _Nullable bv);
CFMutableBitVectorRef _Nullable CFBitVectorCreateMutable(CFAllocatorRef _Nullable allocator, CFIndex capacity);
CFMutableBitVectorRef _Nullable CFBitVectorCreateMutableCopy(CFAllocatorRef _Nullable allocator, CFIndex capacity, CFBitVectorRef _Nullable bv);
CFIndex CFBitVectorGetCount(CFBitVectorRef bv);
CFIndex CFBitVectorGetCountOfBit(CFBitVectorRef bv, CFRange range, CFBit value);
Boolean CFBitVectorContainsBit(CFBitVectorRef bv, CFRange range, CFBit value);
CFBit CFBitVectorGetBitAtIndex(CFBitVectorRef bv, CFIndex idx);
void CFBitVectorGetBits(CFBitVectorRef bv, CFRange range, uint8_t * _Nullable bytes);
CFIndex CFBitVectorGetFirstIndexOfBit(CFBitVectorRef bv, CFRange range, CFBit value);
CFIndex CFBitVectorGetLastIndexOfBit(CFBitVectorRef bv, CFRange range, CFBit value);
void CFBitVectorSetCount(CFMutableBitVectorRef _Nullable bv, CFIndex count);
void CFBitVectorFlipBitAtIndex(CFMutableBitVectorRef _Nullable bv, CFIndex idx);
void CFBitVectorFlipBits(CFMutableBitVectorRef _Nullable bv, CFRange range);
void CFBitVectorSetBitAtIndex(CFMutableBitVectorRef _Nullable bv, CFIndex idx, CFBit value);
void CFBitVectorSetBits(CFMutableBitVectorRef _Nullable bv, CFRange range, CFBit value);
void CFBitVectorSetAllBits(CFMutableBitVectorRef _Nullable bv, CFBit value);
CFBundleRef _Nullable CFBundleGetMainBundle(void);
CFBundleRef _Nullable CFBundleGetBundleWithIdentifier(CFStringRef _Nullable bundleId);
CFArrayRef _Nullable CFBundleGetAllBundles(void);
CFTypeID CFBundleGetTypeID(void);
CFBundleRef _Nullable CFBundleCreate(CFAllocatorRef _Nullable allocator, CFURLRef _Nullable bundleUrl);
CFArrayRef _Nullable CFBundleCreateBundlesFromDirectory(CFAllocatorRef _Nullable allocator, CFURLRef _Nullable directoryUrl, CFStringRef _Nullable bundleType);
CFURLRef _Nullable CFBundleCopyBundleURL(CFBundleRef bundle);
CFTypeRef _Nullable CFBundleGetValueForInfoDictionaryKey(CFBundleRef bundle, CFStringRef _Nullable key);
CFDictionaryRef _Nullable CFBundleGetInfoDictionary(CFBundleRef bundle);
CFDictionaryRef _Nullable CFBundleGetLocalInfoDictionary(CFBundleRef bundle);
void CFBundleGetPackageInfo(CFBundleRef bundle, uint32_t * _Nullable packageType, uint32_t * _Nullable packageCreator);
CFStringRef _Nullable CFBundleGetIdentifier(CFBundleRef bundle);
uint32_t CFBundleGetVersionNumber(CFBundleRef bundle);
CFStringRef _Nullable CFBundleGetDevelopmentRegion(CFBundleRef bundle);
CFURLRef _Nullable CFBundleCopySupportFilesDirectoryURL(CFBundleRef bundle);
CFURLRef _Nullable CFBundleCopyResourcesDirectoryURL(CFBundleRef bundle);
CFURLRef _Nullable CFBundleCopyPrivateFrameworksURL(CFBundleRef bundle);
CFURLRef _Nullable CFBundleCopySharedFrameworksURL(CFBundleRef bundle);
CFURLRef _Nullable CFBundleCopySharedSupportURL(CFBundleRef bundle);
CFURLRef _Nullable CFBundleCopyBuiltInPlugInsURL(CFBundleRef bundle);
CFDictionaryRef _Nullable CFBundleCopyInfoDictionaryInDirectory(CFURLRef _Nullable bundleUrl);
Boolean CFBundleGetPackageInfoInDirectory(CFURLRef _Nullable url, uint32_t * _Nullable packageType, uint32_t * _Nullable packageCreator);
CFURLRef _Nullable CFBundleCopyResourceURL(CFBundleRef bundle, CFStringRef _Nullable resourceName, CFStringRef _Nullable resourceType, CFStringRef _Nullable subDirName);
CFArrayRef _Nullable CFBundleCopyResourceURLsOfType(CFBundleRef bundle, CFStringRef _Nullable resourceType, CFStringRef _Nullable subDirName);
CFStringRef _Nullable CFBundleCopyLocalizedString(CFBundleRef bundle, CFStringRef _Nullable key, CFStringRef _Nullable value, CFStringRef _Nullable tableName);
CFStringRef _Nullable CFBundleCopyLocalizedStringForLocalizations(CFBundleRef bundle, CFStringRef _Nullable key, CFStringRef _Nullable value, CFStringRef _Nullable tableName, CFArrayRef _Nullable localizations);
CFURLRef _Nullable CFBundleCopyResourceURLInDirectory(CFURLRef _Nullable bundleUrl, CFStringRef _Nullable resourceName, CFStringRef _Nullable resourceType, CFStringRef _Nullable subDirName);
CFArrayRef _Nullable CFBundleCopyResourceURLsOfTypeInDirectory(CFURLRef _Nullable bundleUrl, CFStringRef _Nullable resourceType, CFStringRef _Nullable subDirName);
CFArrayRef _Nullable CFBundleCopyBundleLocalizations(CFBundleRef bundle);
CFArrayRef _Nullable CFBundleCopyPreferredLocalizationsFromArray(CFArrayRef _Nullable locArray);
CFArrayRef _Nullable CFBundleCopyLocalizationsForPreferences(CFArrayRef _Nullable locArray, CFArrayRef _Nullable prefArray);
CFURLRef _Nullable CFBundleCopyResourceURLForLocalization(CFBundleRef bundle, CFStringRef _Nullable resourceName, CFStringRef _Nullable resourceType, CFStringRef _Nullable subDirName, CFStringRef _Nullable localizationName);
CFArrayRef _Nullable CFBundleCopyResourceURLsOfTypeForLocalization(CFBundleRef bundle, CFStringRef _Nullable resourceType, CFStringRef _Nullable subDirName, CFStringRef _Nullable localizationName);
CFDictionaryRef _Nullable CFBundleCopyInfoDictionaryForURL(CFURLRef _Nullable url);
CFArrayRef _Nullable CFBundleCopyLocalizationsForURL(CFURLRef _Nullable url);
CFArrayRef _Nullable CFBundleCopyExecutableArchitecturesForURL(CFURLRef _Nullable url);
CFURLRef _Nullable CFBundleCopyExecutableURL(CFBundleRef bundle);
CFArrayRef _Nullable CFBundleCopyExecutableArchitectures(CFBundleRef bundle);
Boolean CFBundlePreflightExecutable(CFBundleRef _Nonnull bundle, CFErrorRef _Nullable * _Nullable error);
Boolean CFBundleLoadExecutableAndReturnError(CFBundleRef _Nonnull bundle, CFErrorRef _Nullable * _Nullable error);
Boolean CFBundleLoadExecutable(CFBundleRef bundle);
Boolean CFBundleIsExecutableLoaded(CFBundleRef bundle);
void CFBundleUnloadExecutable(CFBundleRef bundle);
void * _Nullable CFBundleGetFunctionPointerForName(CFBundleRef bundle, CFStringRef _Nullable functionName);
void CFBundleGetFunctionPointersForNames(CFBundleRef _Nonnull bundle, CFArrayRef _Nullable functionNames, void * _Nullable * _Nullable ftbl);
void * _Nullable CFBundleGetDataPointerForName(CFBundleRef bundle, CFStringRef _Nullable symbolName);
void CFBundleGetDataPointersForNames(CFBundleRef _Nonnull bundle, CFArrayRef _Nullable symbolNames, void * _Nullable * _Nullable stbl);
CFURLRef _Nullable CFBundleCopyAuxiliaryExecutableURL(CFBundleRef bundle, CFStringRef _Nullable executableName);
Boolean CFBundleIsExecutableLoadable(CFBundleRef bundle);
Boolean CFBundleIsExecutableLoadableForURL(CFURLRef _Nullable url);
CFPlugInRef _Nullable CFBundleGetPlugIn(CFBundleRef bundle);
CFTypeID CFCalendarGetTypeID(void);
CFCalendarRef _Nullable CFCalendarCopyCurrent(void);
CFCalendarRef _Nullable CFCalendarCreateWithIdentifier(CFAllocatorRef _Nullable allocator, CFCalendarIdentifier _Nullable identifier);
CFCalendarIdentifier _Nullable CFCalendarGetIdentifier(CFCalendarRef calendar);
CFLocaleRef _Nullable CFCalendarCopyLocale(CFCalendarRef calendar);
void CFCalendarSetLocale(CFCalendarRef calendar, CFLocaleRef _Nullable locale);
CFTimeZoneRef _Nullable CFCalendarCopyTimeZone(CFCalendarRef calendar);
void CFCalendarSetTimeZone(CFCalendarRef calendar, CFTimeZoneRef _Nullable tz);
CFIndex CFCalendarGetFirstWeekday(CFCalendarRef calendar);
void CFCalendarSetFirstWeekday(CFCalendarRef calendar, CFIndex wkdy);
CFIndex CFCalendarGetMinimumDaysInFirstWeek(CFCalendarRef calendar);
void CFCalendarSetMinimumDaysInFirstWeek(CFCalendarRef calendar, CFIndex mwd);
CFRange CFCalendarGetMinimumRangeOfUnit(CFCalendarRef calendar, CFCalendarUnit unit);
CFRange CFCalendarGetMaximumRangeOfUnit(CFCalendarRef calendar, CFCalendarUnit unit);
CFRange CFCalendarGetRangeOfUnit(CFCalendarRef calendar, CFCalendarUnit smallerUnit, CFCalendarUnit biggerUnit, CFAbsoluteTime at);
CFIndex CFCalendarGetOrdinalityOfUnit(CFCalendarRef calendar, CFCalendarUnit smallerUnit, CFCalendarUnit biggerUnit, CFAbsoluteTime at);
Boolean CFCalendarGetTimeRangeOfUnit(CFCalendarRef calendar, CFCalendarUnit unit, CFAbsoluteTime at, CFAbsoluteTime * _Nullable startp, CFTimeInterval * _Nullable tip);
CFTypeID CFCharacterSetGetTypeID(void);
CFCharacterSetRef _Nullable CFCharacterSetGetPredefined(CFCharacterSetPredefinedSet theSetIdentifier);
CFCharacterSetRef _Nullable CFCharacterSetCreateWithCharactersInRange(CFAllocatorRef _Nullable alloc, CFRange theRange);
CFCharacterSetRef _Nullable CFCharacterSetCreateWithCharactersInString(CFAllocatorRef _Nullable alloc, CFStringRef _Nullable theString);
CFCharacterSetRef _Nullable CFCharacterSetCreateWithBitmapRepresentation(CFAllocatorRef _Nullable alloc, CFDataRef _Nullable theData);
CFCharacterSetRef _Nullable CFCharacterSetCreateInvertedSet(CFAllocatorRef _Nullable alloc, CFCharacterSetRef _Nullable theSet);
Boolean CFCharacterSetIsSupersetOfSet(CFCharacterSetRef theSet, CFCharacterSetRef _Nullable theOtherset);
Boolean CFCharacterSetHasMemberInPlane(CFCharacterSetRef theSet, CFIndex thePlane);
CFMutableCharacterSetRef _Nullable CFCharacterSetCreateMutable(CFAllocatorRef _Nullable alloc);
CFCharacterSetRef _Nullable CFCharacterSetCreateCopy(CFAllocatorRef _Nullable alloc, CFCharacterSetRef _Nullable theSet);
CFMutableCharacterSetRef _Nullable CFCharacterSetCreateMutableCopy(CFAllocatorRef _Nullable alloc, CFCharacterSetRef _Nullable theSet);
Boolean CFCharacterSetIsCharacterMember(CFCharacterSetRef theSet, uint16_t theChar);
Boolean CFCharacterSetIsLongCharacterMember(CFCharacterSetRef theSet, uint32_t theChar);
CFDataRef _Nullable CFCharacterSetCreateBitmapRepresentation(CFAllocatorRef _Nullable alloc, CFCharacterSetRef _Nullable theSet);
void CFCharacterSetAddCharactersInRange(CFMutableCharacterSetRef _Nullable theSet, CFRange theRange);
void CFCharacterSetRemoveCharactersInRange(CFMutableCharacterSetRef _Nullable theSet, CFRange theRange);
void CFCharacterSetAddCharactersInString(CFMutableCharacterSetRef _Nullable theSet, CFStringRef _Nullable theString);
void CFCharacterSetRemoveCharactersInString(CFMutableCharacterSetRef _Nullable theSet, CFStringRef _Nullable theString);
void CFCharacterSetUnion(CFMutableCharacterSetRef _Nullable theSet, CFCharacterSetRef _Nullable theOtherSet);
void CFCharacterSetIntersect(CFMutableCharacterSetRef _Nullable theSet, CFCharacterSetRef _Nullable theOtherSet);
void CFCharacterSetInvert(CFMutableCharacterSetRef _Nullable theSet);
CFTypeID CFDataGetTypeID(void);
CFDataRef _Nullable CFDataCreate(CFAllocatorRef _Nullable allocator, uint8_t const * _Nullable bytes, CFIndex length);
CFDataRef _Nullable CFDataCreateWithBytesNoCopy(CFAllocatorRef _Nullable allocator, uint8_t const * _Nullable bytes, CFIndex length, CFAllocatorRef _Nullable bytesDeallocator);
CFDataRef _Nullable CFDataCreateCopy(CFAllocatorRef _Nullable allocator, CFDataRef _Nullable theData);
CFMutableDataRef _Nullable CFDataCreateMutable(CFAllocatorRef _Nullable allocator, CFIndex capacity);
CFMutableDataRef _Nullable CFDataCreateMutableCopy(CFAllocatorRef _Nullable allocator, CFIndex capacity, CFDataRef _Nullable theData);
CFIndex CFDataGetLength(CFDataRef theData);
uint8_t const * _Nullable CFDataGetBytePtr(CFDataRef theData);
uint8_t * _Nullable CFDataGetMutableBytePtr(CFMutableDataRef _Nullable theData);
void CFDataGetBytes(CFDataRef theData, CFRange range, uint8_t * _Nullable buffer);
void CFDataSetLength(CFMutableDataRef _Nullable theData, CFIndex length);
void CFDataIncreaseLength(CFMutableDataRef _Nullable theData, CFIndex extraLength);
void CFDataAppendBytes(CFMutableDataRef _Nullable theData, uint8_t const * _Nullable bytes, CFIndex length);
void CFDataReplaceBytes(CFMutableDataRef _Nullable theData, CFRange range, uint8_t const * _Nullable newBytes, CFIndex newLength);
void CFDataDeleteBytes(CFMutableDataRef _Nullable theData, CFRange range);
CFRange CFDataFind(CFDataRef theData, CFDataRef _Nullable dataToFind, CFRange searchRange, CFDataSearchFlags compareOptions);
CFAbsoluteTime CFAbsoluteTimeGetCurrent(void);
CFTypeID CFDateGetTypeID(void);
CFDateRef _Nullable CFDateCreate(CFAllocatorRef _Nullable allocator, CFAbsoluteTime at);
CFAbsoluteTime CFDateGetAbsoluteTime(CFDateRef theDate);
CFTimeInterval CFDateGetTimeIntervalSinceDate(CFDateRef theDate, CFDateRef _Nullable otherDate);
CFComparisonResult CFDateCompare(CFDateRef theDate, CFDateRef _Nullable otherDate, void * _Nullable context);
Boolean CFGregorianDateIsValid(CFGregorianDate gdate, CFOptionFlags unitFlags);
CFAbsoluteTime CFGregorianDateGetAbsoluteTime(CFGregorianDate gdate, CFTimeZoneRef _Nullable tz);
CFGregorianDate CFAbsoluteTimeGetGregorianDate(CFAbsoluteTime at, CFTimeZoneRef _Nullable tz);
CFAbsoluteTime CFAbsoluteTimeAddGregorianUnits(CFAbsoluteTime at, CFTimeZoneRef _Nullable tz, CFGregorianUnits units);
CFGregorianUnits CFAbsoluteTimeGetDifferenceAsGregorianUnits(CFAbsoluteTime at1, CFAbsoluteTime at2, CFTimeZoneRef _Nullable tz, CFOptionFlags unitFlags);
int32_t CFAbsoluteTimeGetDayOfWeek(CFAbsoluteTime at, CFTimeZoneRef _Nullable tz);
int32_t CFAbsoluteTimeGetDayOfYear(CFAbsoluteTime at, CFTimeZoneRef _Nullable tz);
int32_t CFAbsoluteTimeGetWeekOfYear(CFAbsoluteTime at, CFTimeZoneRef _Nullable tz);
CFStringRef _Nullable CFDateFormatterCreateDateFormatFromTemplate(CFAllocatorRef _Nullable allocator, CFStringRef _Nullable tmplate, CFOptionFlags options, CFLocaleRef _Nullable locale);
CFTypeID CFDateFormatterGetTypeID(void);
CFDateFormatterRef _Nullable CFDateFormatterCreateISO8601Formatter(CFAllocatorRef _Nullable allocator, CFISO8601DateFormatOptions formatOptions);
CFDateFormatterRef _Nullable CFDateFormatterCreate(CFAllocatorRef _Nullable allocator, CFLocaleRef _Nullable locale, CFDateFormatterStyle dateStyle, CFDateFormatterStyle timeStyle);
CFLocaleRef _Nullable CFDateFormatterGetLocale(CFDateFormatterRef formatter);
CFDateFormatterStyle CFDateFormatterGetDateStyle(CFDateFormatterRef formatter);
CFDateFormatterStyle CFDateFormatterGetTimeStyle(CFDateFormatterRef formatter);
CFStringRef _Nullable CFDateFormatterGetFormat(CFDateFormatterRef formatter);
void CFDateFormatterSetFormat(CFDateFormatterRef formatter, CFStringRef _Nullable formatString);
CFStringRef _Nullable CFDateFormatterCreateStringWithDate(CFAllocatorRef _Nullable allocator, CFDateFormatterRef _Nullable formatter, CFDateRef _Nullable date);
CFStringRef _Nullable CFDateFormatterCreateStringWithAbsoluteTime(CFAllocatorRef _Nullable allocator, CFDateFormatterRef _Nullable formatter, CFAbsoluteTime at);
CFDateRef _Nullable CFDateFormatterCreateDateFromString(CFAllocatorRef _Nullable allocator, CFDateFormatterRef _Nullable formatter, CFStringRef _Nullable string, CFRange * _Nullable rangep);
Boolean CFDateFormatterGetAbsoluteTimeFromString(CFDateFormatterRef formatter, CFStringRef _Nullable string, CFRange * _Nullable rangep, CFAbsoluteTime * _Nullable atp);
void CFDateFormatterSetProperty(CFDateFormatterRef formatter, CFStringRef _Nullable key, CFTypeRef _Nullable value);
CFTypeRef _Nullable CFDateFormatterCopyProperty(CFDateFormatterRef formatter, CFDateFormatterKey _Nullable key);
CFTypeID CFDictionaryGetTypeID(void);
CFDictionaryRef _Nullable CFDictionaryCreate(CFAllocatorRef _Nullable allocator, void const * _Nullable * _Nullable keys, void const * _Nullable * _Nullable values, CFIndex numValues, CFDictionaryKeyCallBacks const * _Nullable keyCallBacks, CFDictionaryValueCallBacks const * _Nullable valueCallBacks);
CFDictionaryRef _Nullable CFDictionaryCreateCopy(CFAllocatorRef _Nullable allocator, CFDictionaryRef _Nullable theDict);
CFMutableDictionaryRef _Nullable CFDictionaryCreateMutable(CFAllocatorRef _Nullable allocator, CFIndex capacity, CFDictionaryKeyCallBacks const * _Nullable keyCallBacks, CFDictionaryValueCallBacks const * _Nullable valueCallBacks);
CFMutableDictionaryRef _Nullable CFDictionaryCreateMutableCopy(CFAllocatorRef _Nullable allocator, CFIndex capacity, CFDictionaryRef _Nullable theDict);
CFIndex CFDictionaryGetCount(CFDictionaryRef theDict);
CFIndex CFDictionaryGetCountOfKey(CFDictionaryRef theDict, void const * _Nullable key);
CFIndex CFDictionaryGetCountOfValue(CFDictionaryRef theDict, void const * _Nullable value);
Boolean CFDictionaryContainsKey(CFDictionaryRef theDict, void const * _Nullable key);
Boolean CFDictionaryContainsValue(CFDictionaryRef theDict, void const * _Nullable value);
void const * _Nullable CFDictionaryGetValue(CFDictionaryRef theDict, void const * _Nullable key);
Boolean CFDictionaryGetValueIfPresent(CFDictionaryRef _Nonnull theDict, void const * _Nullable key, void const * _Nullable * _Nullable value);
void CFDictionaryGetKeysAndValues(CFDictionaryRef _Nonnull theDict, void const * _Nullable * _Nullable keys, void const * _Nullable * _Nullable values);
void CFDictionaryApplyFunction(CFDictionaryRef theDict, CFDictionaryApplierFunction _Null_unspecified applier, void * _Nullable context);
void CFDictionaryAddValue(CFMutableDictionaryRef _Nullable theDict, void const * _Nullable key, void const * _Nullable value);
void CFDictionarySetValue(CFMutableDictionaryRef _Nullable theDict, void const * _Nullable key, void const * _Nullable value);
void CFDictionaryReplaceValue(CFMutableDictionaryRef _Nullable theDict, void const * _Nullable key, void const * _Nullable value);
void CFDictionaryRemoveValue(CFMutableDictionaryRef _Nullable theDict, void const * _Nullable key);
void CFDictionaryRemoveAllValues(CFMutableDictionaryRef _Nullable theDict);
CFTypeID CFErrorGetTypeID(void);
CFErrorRef _Nullable CFErrorCreate(CFAllocatorRef _Nullable allocator, CFErrorDomain _Nullable domain, CFIndex code, CFDictionaryRef _Nullable userInfo);
CFErrorRef _Nullable CFErrorCreateWithUserInfoKeysAndValues(CFAllocatorRef _Nullable allocator, CFErrorDomain _Nullable domain, CFIndex code, void const * _Nullable const * _Nullable userInfoKeys, void const * _Nullable const * _Nullable userInfoValues, CFIndex numUserInfoValues);
CFErrorDomain _Nullable CFErrorGetDomain(CFErrorRef err);
CFIndex CFErrorGetCode(CFErrorRef err);
CFDictionaryRef _Nullable CFErrorCopyUserInfo(CFErrorRef err);
CFStringRef _Nullable CFErrorCopyDescription(CFErrorRef err);
CFStringRef _Nullable CFErrorCopyFailureReason(CFErrorRef err);
CFStringRef _Nullable CFErrorCopyRecoverySuggestion(CFErrorRef err);
CFTypeID CFFileDescriptorGetTypeID(void);
CFFileDescriptorRef _Nullable CFFileDescriptorCreate(CFAllocatorRef _Nullable allocator, CFFileDescriptorNativeDescriptor fd, Boolean closeOnInvalidate, CFFileDescriptorCallBack _Null_unspecified callout, CFFileDescriptorContext const * _Nullable context);
CFFileDescriptorNativeDescriptor CFFileDescriptorGetNativeDescriptor(CFFileDescriptorRef f);
void CFFileDescriptorGetContext(CFFileDescriptorRef f, CFFileDescriptorContext * _Nullable context);
void CFFileDescriptorEnableCallBacks(CFFileDescriptorRef f, CFOptionFlags callBackTypes);
void CFFileDescriptorDisableCallBacks(CFFileDescriptorRef f, CFOptionFlags callBackTypes);
void CFFileDescriptorInvalidate(CFFileDescriptorRef f);
Boolean CFFileDescriptorIsValid(CFFileDescriptorRef f);
CFRunLoopSourceRef _Nullable CFFileDescriptorCreateRunLoopSource(CFAllocatorRef _Nullable allocator, CFFileDescriptorRef _Nullable f, CFIndex order);
CFTypeID CFFileSecurityGetTypeID(void);
CFFileSecurityRef _Nullable CFFileSecurityCreate(CFAllocatorRef _Nullable allocator);
CFFileSecurityRef _Nullable CFFileSecurityCreateCopy(CFAllocatorRef _Nullable allocator, CFFileSecurityRef _Nullable fileSec);
Boolean CFFileSecurityCopyOwnerUUID(CFFileSecurityRef _Nonnull fileSec, CFUUIDRef _Nullable * _Nullable ownerUuid);
Boolean CFFileSecuritySetOwnerUUID(CFFileSecurityRef fileSec, CFUUIDRef _Nullable ownerUuid);
Boolean CFFileSecurityCopyGroupUUID(CFFileSecurityRef _Nonnull fileSec, CFUUIDRef _Nullable * _Nullable groupUuid);
Boolean CFFileSecuritySetGroupUUID(CFFileSecurityRef fileSec, CFUUIDRef _Nullable groupUuid);
Boolean CFFileSecurityClearProperties(CFFileSecurityRef fileSec, CFFileSecurityClearOptions clearPropertyMask);
CFTypeID CFLocaleGetTypeID(void);
CFLocaleRef _Nullable CFLocaleGetSystem(void);
CFLocaleRef _Nullable CFLocaleCopyCurrent(void);
CFArrayRef _Nullable CFLocaleCopyAvailableLocaleIdentifiers(void);
CFArrayRef _Nullable CFLocaleCopyISOLanguageCodes(void);
CFArrayRef _Nullable CFLocaleCopyISOCountryCodes(void);
CFArrayRef _Nullable CFLocaleCopyISOCurrencyCodes(void);
CFArrayRef _Nullable CFLocaleCopyCommonISOCurrencyCodes(void);
CFArrayRef _Nullable CFLocaleCopyPreferredLanguages(void);
CFLocaleIdentifier _Nullable CFLocaleCreateCanonicalLanguageIdentifierFromString(CFAllocatorRef _Nullable allocator, CFStringRef _Nullable localeIdentifier);
CFLocaleIdentifier _Nullable CFLocaleCreateCanonicalLocaleIdentifierFromString(CFAllocatorRef _Nullable allocator, CFStringRef _Nullable localeIdentifier);
CFLocaleIdentifier _Nullable CFLocaleCreateLocaleIdentifierFromWindowsLocaleCode(CFAllocatorRef _Nullable allocator, uint32_t lcid);
uint32_t CFLocaleGetWindowsLocaleCodeFromLocaleIdentifier(CFLocaleIdentifier _Nullable localeIdentifier);
CFLocaleLanguageDirection CFLocaleGetLanguageCharacterDirection(CFStringRef _Nullable isoLangCode);
CFLocaleLanguageDirection CFLocaleGetLanguageLineDirection(CFStringRef _Nullable isoLangCode);
CFDictionaryRef _Nullable CFLocaleCreateComponentsFromLocaleIdentifier(CFAllocatorRef _Nullable allocator, CFLocaleIdentifier _Nullable localeId);
CFLocaleIdentifier _Nullable CFLocaleCreateLocaleIdentifierFromComponents(CFAllocatorRef _Nullable allocator, CFDictionaryRef _Nullable dictionary);
CFLocaleRef _Nullable CFLocaleCreate(CFAllocatorRef _Nullable allocator, CFLocaleIdentifier _Nullable localeIdentifier);
CFLocaleRef _Nullable CFLocaleCreateCopy(CFAllocatorRef _Nullable allocator, CFLocaleRef _Nullable locale);
CFLocaleIdentifier _Nullable CFLocaleGetIdentifier(CFLocaleRef locale);
CFTypeRef _Nullable CFLocaleGetValue(CFLocaleRef locale, CFLocaleKey _Nullable key);
CFStringRef _Nullable CFLocaleCopyDisplayNameForPropertyValue(CFLocaleRef displayLocale, CFLocaleKey _Nullable key, CFStringRef _Nullable value);
CFTypeID CFMachPortGetTypeID(void);
CFMachPortRef _Nullable CFMachPortCreate(CFAllocatorRef _Nullable allocator, CFMachPortCallBack _Null_unspecified callout, CFMachPortContext * _Nullable context, Boolean * _Nullable shouldFreeInfo);
void CFMachPortGetContext(CFMachPortRef port, CFMachPortContext * _Nullable context);
void CFMachPortInvalidate(CFMachPortRef port);
Boolean CFMachPortIsValid(CFMachPortRef port);
CFMachPortInvalidationCallBack _Null_unspecified CFMachPortGetInvalidationCallBack(CFMachPortRef port);
void CFMachPortSetInvalidationCallBack(CFMachPortRef port, CFMachPortInvalidationCallBack _Null_unspecified callout);
CFRunLoopSourceRef _Nullable CFMachPortCreateRunLoopSource(CFAllocatorRef _Nullable allocator, CFMachPortRef _Nullable port, CFIndex order);
CFTypeID CFMessagePortGetTypeID(void);
CFMessagePortRef _Nullable CFMessagePortCreateLocal(CFAllocatorRef _Nullable allocator, CFStringRef _Nullable name, CFMessagePortCallBack _Null_unspecified callout, CFMessagePortContext * _Nullable context, Boolean * _Nullable shouldFreeInfo);
CFMessagePortRef _Nullable CFMessagePortCreateRemote(CFAllocatorRef _Nullable allocator, CFStringRef _Nullable name);
Boolean CFMessagePortIsRemote(CFMessagePortRef ms);
CFStringRef _Nullable CFMessagePortGetName(CFMessagePortRef ms);
Boolean CFMessagePortSetName(CFMessagePortRef ms, CFStringRef _Nullable newName);
void CFMessagePortGetContext(CFMessagePortRef ms, CFMessagePortContext * _Nullable context);
void CFMessagePortInvalidate(CFMessagePortRef ms);
Boolean CFMessagePortIsValid(CFMessagePortRef ms);
CFMessagePortInvalidationCallBack _Null_unspecified CFMessagePortGetInvalidationCallBack(CFMessagePortRef ms);
void CFMessagePortSetInvalidationCallBack(CFMessagePortRef ms, CFMessagePortInvalidationCallBack _Null_unspecified callout);
int32_t CFMessagePortSendRequest(CFMessagePortRef _Nonnull remote, int32_t msgid, CFDataRef _Nullable data, CFTimeInterval sendTimeout, CFTimeInterval rcvTimeout, CFStringRef _Nullable replyMode, CFDataRef _Nullable * _Nullable returnData);
CFRunLoopSourceRef _Nullable CFMessagePortCreateRunLoopSource(CFAllocatorRef _Nullable allocator, CFMessagePortRef _Nullable local, CFIndex order);
void CFMessagePortSetDispatchQueue(CFMessagePortRef ms, dispatch_queue_t _Nullable queue);
CFTypeID CFNotificationCenterGetTypeID(void);
CFNotificationCenterRef _Nullable CFNotificationCenterGetLocalCenter(void);
CFNotificationCenterRef _Nullable CFNotificationCenterGetDistributedCenter(void);
CFNotificationCenterRef _Nullable CFNotificationCenterGetDarwinNotifyCenter(void);
void CFNotificationCenterAddObserver(CFNotificationCenterRef center, void const * _Nullable observer, CFNotificationCallback _Null_unspecified callBack, CFStringRef _Nullable name, void const * _Nullable object, CFNotificationSuspensionBehavior suspensionBehavior);
void CFNotificationCenterRemoveObserver(CFNotificationCenterRef center, void const * _Nullable observer, CFNotificationName _Nullable name, void const * _Nullable object);
void CFNotificationCenterRemoveEveryObserver(CFNotificationCenterRef center, void const * _Nullable observer);
void CFNotificationCenterPostNotification(CFNotificationCenterRef center, CFNotificationName _Nullable name, void const * _Nullable object, CFDictionaryRef _Nullable userInfo, Boolean deliverImmediately);
void CFNotificationCenterPostNotificationWithOptions(CFNotificationCenterRef center, CFNotificationName _Nullable name, void const * _Nullable object, CFDictionaryRef _Nullable userInfo, CFOptionFlags options);
CFTypeID CFBooleanGetTypeID(void);
Boolean CFBooleanGetValue(CFBooleanRef boolean);
CFTypeID CFNumberGetTypeID(void);
CFNumberRef _Nullable CFNumberCreate(CFAllocatorRef _Nullable allocator, CFNumberType theType, void const * _Nullable valuePtr);
CFNumberType CFNumberGetType(CFNumberRef number);
CFIndex CFNumberGetByteSize(CFNumberRef number);
Boolean CFNumberIsFloatType(CFNumberRef number);
Boolean CFNumberGetValue(CFNumberRef number, CFNumberType theType, void * _Nullable valuePtr);
CFComparisonResult CFNumberCompare(CFNumberRef number, CFNumberRef _Nullable otherNumber, void * _Nullable context);
CFTypeID CFNumberFormatterGetTypeID(void);
CFNumberFormatterRef _Nullable CFNumberFormatterCreate(CFAllocatorRef _Nullable allocator, CFLocaleRef _Nullable locale, CFNumberFormatterStyle style);
CFLocaleRef _Nullable CFNumberFormatterGetLocale(CFNumberFormatterRef formatter);
CFNumberFormatterStyle CFNumberFormatterGetStyle(CFNumberFormatterRef formatter);
CFStringRef _Nullable CFNumberFormatterGetFormat(CFNumberFormatterRef formatter);
void CFNumberFormatterSetFormat(CFNumberFormatterRef formatter, CFStringRef _Nullable formatString);
CFStringRef _Nullable CFNumberFormatterCreateStringWithNumber(CFAllocatorRef _Nullable allocator, CFNumberFormatterRef _Nullable formatter, CFNumberRef _Nullable number);
CFStringRef _Nullable CFNumberFormatterCreateStringWithValue(CFAllocatorRef _Nullable allocator, CFNumberFormatterRef _Nullable formatter, CFNumberType numberType, void const * _Nullable valuePtr);
CFNumberRef _Nullable CFNumberFormatterCreateNumberFromString(CFAllocatorRef _Nullable allocator, CFNumberFormatterRef _Nullable formatter, CFStringRef _Nullable string, CFRange * _Nullable rangep, CFOptionFlags options);
Boolean CFNumberFormatterGetValueFromString(CFNumberFormatterRef formatter, CFStringRef _Nullable string, CFRange * _Nullable rangep, CFNumberType numberType, void * _Nullable valuePtr);
void CFNumberFormatterSetProperty(CFNumberFormatterRef formatter, CFNumberFormatterKey _Nullable key, CFTypeRef _Nullable value);
CFTypeRef _Nullable CFNumberFormatterCopyProperty(CFNumberFormatterRef formatter, CFNumberFormatterKey _Nullable key);
Boolean CFNumberFormatterGetDecimalInfoForCurrencyCode(CFStringRef _Nullable currencyCode, int32_t * _Nullable defaultFractionDigits, double * _Nullable roundingIncrement);
CFTypeID CFPlugInGetTypeID(void);
CFPlugInRef _Nullable CFPlugInCreate(CFAllocatorRef _Nullable allocator, CFURLRef _Nullable plugInUrl);
CFBundleRef _Nullable CFPlugInGetBundle(CFPlugInRef plugIn);
void CFPlugInSetLoadOnDemand(CFPlugInRef plugIn, Boolean flag);
Boolean CFPlugInIsLoadOnDemand(CFPlugInRef plugIn);
CFArrayRef _Nullable CFPlugInFindFactoriesForPlugInType(CFUUIDRef _Nullable typeUuid);
CFArrayRef _Nullable CFPlugInFindFactoriesForPlugInTypeInPlugIn(CFUUIDRef _Nullable typeUuid, CFPlugInRef _Nullable plugIn);
void * _Nullable CFPlugInInstanceCreate(CFAllocatorRef _Nullable allocator, CFUUIDRef _Nullable factoryUuid, CFUUIDRef _Nullable typeUuid);
Boolean CFPlugInRegisterFactoryFunction(CFUUIDRef _Nullable factoryUuid, CFPlugInFactoryFunction _Null_unspecified func);
Boolean CFPlugInRegisterFactoryFunctionByName(CFUUIDRef _Nullable factoryUuid, CFPlugInRef _Nullable plugIn, CFStringRef _Nullable functionName);
Boolean CFPlugInUnregisterFactory(CFUUIDRef _Nullable factoryUuid);
Boolean CFPlugInRegisterPlugInType(CFUUIDRef _Nullable factoryUuid, CFUUIDRef _Nullable typeUuid);
Boolean CFPlugInUnregisterPlugInType(CFUUIDRef _Nullable factoryUuid, CFUUIDRef _Nullable typeUuid);
void CFPlugInAddInstanceForFactory(CFUUIDRef _Nullable factoryId);
void CFPlugInRemoveInstanceForFactory(CFUUIDRef _Nullable factoryId);
Boolean CFPlugInInstanceGetInterfaceFunctionTable(CFPlugInInstanceRef _Nonnull instance, CFStringRef _Nullable interfaceName, void * _Nullable * _Nullable ftbl);
CFStringRef _Nullable CFPlugInInstanceGetFactoryName(CFPlugInInstanceRef instance);
void * _Nullable CFPlugInInstanceGetInstanceData(CFPlugInInstanceRef instance);
CFTypeID CFPlugInInstanceGetTypeID(void);
CFPlugInInstanceRef _Nullable CFPlugInInstanceCreateWithInstanceDataSize(CFAllocatorRef _Nullable allocator, CFIndex instanceDataSize, CFPlugInInstanceDeallocateInstanceDataFunction _Null_unspecified deallocateInstanceFunction, CFStringRef _Nullable factoryName, CFPlugInInstanceGetInterfaceFunction _Null_unspecified getInterfaceFunction);
CFPropertyList _Nullable CFPreferencesCopyAppValue(CFStringRef key, CFStringRef applicationId);
Boolean CFPreferencesGetAppBooleanValue(CFStringRef key, CFStringRef applicationId, Boolean * _Nullable keyExistsAndHasValidFormat);
CFIndex CFPreferencesGetAppIntegerValue(CFStringRef key, CFStringRef applicationId, Boolean * _Nullable keyExistsAndHasValidFormat);
void CFPreferencesSetAppValue(CFStringRef key, CFPropertyList _Nullable value, CFStringRef applicationId);
void CFPreferencesAddSuitePreferencesToApp(CFStringRef applicationId, CFStringRef suiteId);
void CFPreferencesRemoveSuitePreferencesFromApp(CFStringRef applicationId, CFStringRef suiteId);
Boolean CFPreferencesAppSynchronize(CFStringRef applicationId);
CFPropertyList _Nullable CFPreferencesCopyValue(CFStringRef key, CFStringRef applicationId, CFStringRef userName, CFStringRef hostName);
CFDictionaryRef _Nullable CFPreferencesCopyMultiple(CFArrayRef _Nullable keysToFetch, CFStringRef applicationId, CFStringRef userName, CFStringRef hostName);
void CFPreferencesSetValue(CFStringRef key, CFPropertyList _Nullable value, CFStringRef applicationId, CFStringRef userName, CFStringRef hostName);
void CFPreferencesSetMultiple(CFDictionaryRef _Nullable keysToSet, CFArrayRef _Nullable keysToRemove, CFStringRef applicationId, CFStringRef userName, CFStringRef hostName);
Boolean CFPreferencesSynchronize(CFStringRef applicationId, CFStringRef userName, CFStringRef hostName);
CFArrayRef _Nullable CFPreferencesCopyApplicationList(CFStringRef userName, CFStringRef hostName);
CFArrayRef _Nullable CFPreferencesCopyKeyList(CFStringRef applicationId, CFStringRef userName, CFStringRef hostName);
Boolean CFPreferencesAppValueIsForced(CFStringRef key, CFStringRef applicationId);
CFPropertyList _Nullable CFPropertyListCreateFromXMLData(CFAllocatorRef _Nullable allocator, CFDataRef _Nullable xmlData, CFOptionFlags mutabilityOption, CFStringRef _Nullable * _Nullable errorString);
CFDataRef _Nullable CFPropertyListCreateXMLData(CFAllocatorRef _Nullable allocator, CFPropertyList _Nullable propertyList);
CFPropertyList _Nullable CFPropertyListCreateDeepCopy(CFAllocatorRef _Nullable allocator, CFPropertyList _Nullable propertyList, CFOptionFlags mutabilityOption);
Boolean CFPropertyListIsValid(CFPropertyList plist, CFPropertyListFormat format);
CFIndex CFPropertyListWriteToStream(CFPropertyList _Nonnull propertyList, CFWriteStreamRef _Nullable stream, CFPropertyListFormat format, CFStringRef _Nullable * _Nullable errorString);
CFPropertyList _Nullable CFPropertyListCreateFromStream(CFAllocatorRef _Nullable allocator, CFReadStreamRef _Nullable stream, CFIndex streamLength, CFOptionFlags mutabilityOption, CFPropertyListFormat * _Nullable format, CFStringRef _Nullable * _Nullable errorString);
CFPropertyList _Nullable CFPropertyListCreateWithData(CFAllocatorRef _Nullable allocator, CFDataRef _Nullable data, CFOptionFlags options, CFPropertyListFormat * _Nullable format, CFErrorRef _Nullable * _Nullable error);
CFPropertyList _Nullable CFPropertyListCreateWithStream(CFAllocatorRef _Nullable allocator, CFReadStreamRef _Nullable stream, CFIndex streamLength, CFOptionFlags options, CFPropertyListFormat * _Nullable format, CFErrorRef _Nullable * _Nullable error);
CFIndex CFPropertyListWrite(CFPropertyList _Nonnull propertyList, CFWriteStreamRef _Nullable stream, CFPropertyListFormat format, CFOptionFlags options, CFErrorRef _Nullable * _Nullable error);
CFDataRef _Nullable CFPropertyListCreateData(CFAllocatorRef _Nullable allocator, CFPropertyList _Nullable propertyList, CFPropertyListFormat format, CFOptionFlags options, CFErrorRef _Nullable * _Nullable error);
CFTypeID CFRunLoopGetTypeID(void);
CFRunLoopRef _Nullable CFRunLoopGetCurrent(void);
CFRunLoopRef _Nullable CFRunLoopGetMain(void);
CFRunLoopMode _Nullable CFRunLoopCopyCurrentMode(CFRunLoopRef rl);
CFArrayRef _Nullable CFRunLoopCopyAllModes(CFRunLoopRef rl);
void CFRunLoopAddCommonMode(CFRunLoopRef rl, CFRunLoopMode _Nullable mode);
CFAbsoluteTime CFRunLoopGetNextTimerFireDate(CFRunLoopRef rl, CFRunLoopMode _Nullable mode);
void CFRunLoopRun(void);
CFRunLoopRunResult CFRunLoopRunInMode(CFRunLoopMode _Nullable mode, CFTimeInterval seconds, Boolean returnAfterSourceHandled);
Boolean CFRunLoopIsWaiting(CFRunLoopRef rl);
void CFRunLoopWakeUp(CFRunLoopRef rl);
void CFRunLoopStop(CFRunLoopRef rl);
void CFRunLoopPerformBlock(CFRunLoopRef _Nonnull rl, CFTypeRef _Nullable mode, void (^ _Nullable block)(void));
Boolean CFRunLoopContainsSource(CFRunLoopRef rl, CFRunLoopSourceRef _Nullable source, CFRunLoopMode _Nullable mode);
void CFRunLoopAddSource(CFRunLoopRef rl, CFRunLoopSourceRef _Nullable source, CFRunLoopMode _Nullable mode);
void CFRunLoopRemoveSource(CFRunLoopRef rl, CFRunLoopSourceRef _Nullable source, CFRunLoopMode _Nullable mode);
Boolean CFRunLoopContainsObserver(CFRunLoopRef rl, CFRunLoopObserverRef _Nullable observer, CFRunLoopMode _Nullable mode);
void CFRunLoopAddObserver(CFRunLoopRef rl, CFRunLoopObserverRef _Nullable observer, CFRunLoopMode _Nullable mode);
void CFRunLoopRemoveObserver(CFRunLoopRef rl, CFRunLoopObserverRef _Nullable observer, CFRunLoopMode _Nullable mode);
Boolean CFRunLoopContainsTimer(CFRunLoopRef rl, CFRunLoopTimerRef _Nullable timer, CFRunLoopMode _Nullable mode);
void CFRunLoopAddTimer(CFRunLoopRef rl, CFRunLoopTimerRef _Nullable timer, CFRunLoopMode _Nullable mode);
void CFRunLoopRemoveTimer(CFRunLoopRef rl, CFRunLoopTimerRef _Nullable timer, CFRunLoopMode _Nullable mode);
CFTypeID CFRunLoopSourceGetTypeID(void);
CFRunLoopSourceRef _Nullable CFRunLoopSourceCreate(CFAllocatorRef _Nullable allocator, CFIndex order, CFRunLoopSourceContext * _Nullable context);
CFIndex CFRunLoopSourceGetOrder(CFRunLoopSourceRef source);
void CFRunLoopSourceInvalidate(CFRunLoopSourceRef source);
Boolean CFRunLoopSourceIsValid(CFRunLoopSourceRef source);
void CFRunLoopSourceGetContext(CFRunLoopSourceRef source, CFRunLoopSourceContext * _Nullable context);
void CFRunLoopSourceSignal(CFRunLoopSourceRef source);
CFTypeID CFRunLoopObserverGetTypeID(void);
CFRunLoopObserverRef _Nullable CFRunLoopObserverCreate(CFAllocatorRef _Nullable allocator, CFOptionFlags activities, Boolean repeats, CFIndex order, CFRunLoopObserverCallBack _Null_unspecified callout, CFRunLoopObserverContext * _Nullable context);
CFRunLoopObserverRef _Nullable CFRunLoopObserverCreateWithHandler(CFAllocatorRef _Nullable allocator, CFOptionFlags activities, Boolean repeats, CFIndex order, void (^ _Nullable block)(CFRunLoopObserverRef _Nullable, CFRunLoopActivity));
CFOptionFlags CFRunLoopObserverGetActivities(CFRunLoopObserverRef observer);
Boolean CFRunLoopObserverDoesRepeat(CFRunLoopObserverRef observer);
CFIndex CFRunLoopObserverGetOrder(CFRunLoopObserverRef observer);
void CFRunLoopObserverInvalidate(CFRunLoopObserverRef observer);
Boolean CFRunLoopObserverIsValid(CFRunLoopObserverRef observer);
void CFRunLoopObserverGetContext(CFRunLoopObserverRef observer, CFRunLoopObserverContext * _Nullable context);
CFTypeID CFRunLoopTimerGetTypeID(void);
CFRunLoopTimerRef _Nullable CFRunLoopTimerCreate(CFAllocatorRef _Nullable allocator, CFAbsoluteTime fireDate, CFTimeInterval interval, CFOptionFlags flags, CFIndex order, CFRunLoopTimerCallBack _Null_unspecified callout, CFRunLoopTimerContext * _Nullable context);
CFRunLoopTimerRef _Nullable CFRunLoopTimerCreateWithHandler(CFAllocatorRef _Nullable allocator, CFAbsoluteTime fireDate, CFTimeInterval interval, CFOptionFlags flags, CFIndex order, void (^ _Nullable block)(CFRunLoopTimerRef _Nullable));
CFAbsoluteTime CFRunLoopTimerGetNextFireDate(CFRunLoopTimerRef timer);
void CFRunLoopTimerSetNextFireDate(CFRunLoopTimerRef timer, CFAbsoluteTime fireDate);
CFTimeInterval CFRunLoopTimerGetInterval(CFRunLoopTimerRef timer);
Boolean CFRunLoopTimerDoesRepeat(CFRunLoopTimerRef timer);
CFIndex CFRunLoopTimerGetOrder(CFRunLoopTimerRef timer);
void CFRunLoopTimerInvalidate(CFRunLoopTimerRef timer);
Boolean CFRunLoopTimerIsValid(CFRunLoopTimerRef timer);
void CFRunLoopTimerGetContext(CFRunLoopTimerRef timer, CFRunLoopTimerContext * _Nullable context);
CFTimeInterval CFRunLoopTimerGetTolerance(CFRunLoopTimerRef timer);
void CFRunLoopTimerSetTolerance(CFRunLoopTimerRef timer, CFTimeInterval tolerance);
CFTypeID CFSetGetTypeID(void);
CFSetRef _Nullable CFSetCreate(CFAllocatorRef _Nullable allocator, void const * _Nullable * _Nullable values, CFIndex numValues, CFSetCallBacks const * _Nullable callBacks);
CFSetRef _Nullable CFSetCreateCopy(CFAllocatorRef _Nullable allocator, CFSetRef _Nullable theSet);
CFMutableSetRef _Nullable CFSetCreateMutable(CFAllocatorRef _Nullable allocator, CFIndex capacity, CFSetCallBacks const * _Nullable callBacks);
CFMutableSetRef _Nullable CFSetCreateMutableCopy(CFAllocatorRef _Nullable allocator, CFIndex capacity, CFSetRef _Nullable theSet);
CFIndex CFSetGetCount(CFSetRef theSet);
CFIndex CFSetGetCountOfValue(CFSetRef theSet, void const * _Nullable value);
Boolean CFSetContainsValue(CFSetRef theSet, void const * _Nullable value);
void const * _Nullable CFSetGetValue(CFSetRef theSet, void const * _Nullable value);
Boolean CFSetGetValueIfPresent(CFSetRef _Nonnull theSet, void const * _Nullable candidate, void const * _Nullable * _Nullable value);
void CFSetGetValues(CFSetRef _Nonnull theSet, void const * _Nullable * _Nullable values);
void CFSetApplyFunction(CFSetRef theSet, CFSetApplierFunction _Null_unspecified applier, void * _Nullable context);
void CFSetAddValue(CFMutableSetRef _Nullable theSet, void const * _Nullable value);
void CFSetReplaceValue(CFMutableSetRef _Nullable theSet, void const * _Nullable value);
void CFSetSetValue(CFMutableSetRef _Nullable theSet, void const * _Nullable value);
void CFSetRemoveValue(CFMutableSetRef _Nullable theSet, void const * _Nullable value);
void CFSetRemoveAllValues(CFMutableSetRef _Nullable theSet);
CFTypeID CFSocketGetTypeID(void);
CFSocketRef _Nullable CFSocketCreate(CFAllocatorRef _Nullable allocator, int32_t protocolFamily, int32_t socketType, int32_t protocol, CFOptionFlags callBackTypes, CFSocketCallBack _Null_unspecified callout, CFSocketContext const * _Nullable context);
CFSocketRef _Nullable CFSocketCreateWithNative(CFAllocatorRef _Nullable allocator, CFSocketNativeHandle sock, CFOptionFlags callBackTypes, CFSocketCallBack _Null_unspecified callout, CFSocketContext const * _Nullable context);
CFSocketRef _Nullable CFSocketCreateWithSocketSignature(CFAllocatorRef _Nullable allocator, CFSocketSignature const * _Nullable signature, CFOptionFlags callBackTypes, CFSocketCallBack _Null_unspecified callout, CFSocketContext const * _Nullable context);
CFSocketRef _Nullable CFSocketCreateConnectedToSocketSignature(CFAllocatorRef _Nullable allocator, CFSocketSignature const * _Nullable signature, CFOptionFlags callBackTypes, CFSocketCallBack _Null_unspecified callout, CFSocketContext const * _Nullable context, CFTimeInterval timeout);
CFSocketError CFSocketSetAddress(CFSocketRef s, CFDataRef _Nullable address);
CFSocketError CFSocketConnectToAddress(CFSocketRef s, CFDataRef _Nullable address, CFTimeInterval timeout);
void CFSocketInvalidate(CFSocketRef s);
Boolean CFSocketIsValid(CFSocketRef s);
CFDataRef _Nullable CFSocketCopyAddress(CFSocketRef s);
CFDataRef _Nullable CFSocketCopyPeerAddress(CFSocketRef s);
void CFSocketGetContext(CFSocketRef s, CFSocketContext * _Nullable context);
CFSocketNativeHandle CFSocketGetNative(CFSocketRef s);
CFRunLoopSourceRef _Nullable CFSocketCreateRunLoopSource(CFAllocatorRef _Nullable allocator, CFSocketRef _Nullable s, CFIndex order);
CFOptionFlags CFSocketGetSocketFlags(CFSocketRef s);
void CFSocketSetSocketFlags(CFSocketRef s, CFOptionFlags flags);
void CFSocketDisableCallBacks(CFSocketRef s, CFOptionFlags callBackTypes);
void CFSocketEnableCallBacks(CFSocketRef s, CFOptionFlags callBackTypes);
CFSocketError CFSocketSendData(CFSocketRef s, CFDataRef _Nullable address, CFDataRef _Nullable data, CFTimeInterval timeout);
CFSocketError CFSocketRegisterValue(CFSocketSignature const * _Nullable nameServerSignature, CFTimeInterval timeout, CFStringRef _Nullable name, CFPropertyList _Nullable value);
CFSocketError CFSocketCopyRegisteredValue(CFSocketSignature const * _Nullable nameServerSignature, CFTimeInterval timeout, CFStringRef _Nullable name, CFPropertyList _Nullable * _Nullable value, CFDataRef _Nullable * _Nullable nameServerAddress);
CFSocketError CFSocketRegisterSocketSignature(CFSocketSignature const * _Nullable nameServerSignature, CFTimeInterval timeout, CFStringRef _Nullable name, CFSocketSignature const * _Nullable signature);
CFSocketError CFSocketCopyRegisteredSocketSignature(CFSocketSignature const * _Nullable nameServerSignature, CFTimeInterval timeout, CFStringRef _Nullable name, CFSocketSignature * _Nullable signature, CFDataRef _Nullable * _Nullable nameServerAddress);
CFSocketError CFSocketUnregister(CFSocketSignature const * _Nullable nameServerSignature, CFTimeInterval timeout, CFStringRef _Nullable name);
void CFSocketSetDefaultNameRegistryPortNumber(uint16_t port);
uint16_t CFSocketGetDefaultNameRegistryPortNumber(void);
CFTypeID CFReadStreamGetTypeID(void);
CFTypeID CFWriteStreamGetTypeID(void);
CFReadStreamRef _Nullable CFReadStreamCreateWithBytesNoCopy(CFAllocatorRef _Nullable alloc, uint8_t const * _Nullable bytes, CFIndex length, CFAllocatorRef _Nullable bytesDeallocator);
CFWriteStreamRef _Nullable CFWriteStreamCreateWithBuffer(CFAllocatorRef _Nullable alloc, uint8_t * _Nullable buffer, CFIndex bufferCapacity);
CFWriteStreamRef _Nullable CFWriteStreamCreateWithAllocatedBuffers(CFAllocatorRef _Nullable alloc, CFAllocatorRef _Nullable bufferAllocator);
CFReadStreamRef _Nullable CFReadStreamCreateWithFile(CFAllocatorRef _Nullable alloc, CFURLRef _Nullable fileUrl);
CFWriteStreamRef _Nullable CFWriteStreamCreateWithFile(CFAllocatorRef _Nullable alloc, CFURLRef _Nullable fileUrl);
void CFStreamCreateBoundPair(CFAllocatorRef _Nullable alloc, CFReadStreamRef _Nullable * _Nullable readStream, CFWriteStreamRef _Nullable * _Nullable writeStream, CFIndex transferBufferSize);
void CFStreamCreatePairWithSocket(CFAllocatorRef _Nullable alloc, CFSocketNativeHandle sock, CFReadStreamRef _Nullable * _Nullable readStream, CFWriteStreamRef _Nullable * _Nullable writeStream);
void CFStreamCreatePairWithSocketToHost(CFAllocatorRef _Nullable alloc, CFStringRef _Nullable host, uint32_t port, CFReadStreamRef _Nullable * _Nullable readStream, CFWriteStreamRef _Nullable * _Nullable writeStream);
void CFStreamCreatePairWithPeerSocketSignature(CFAllocatorRef _Nullable alloc, CFSocketSignature const * _Nullable signature, CFReadStreamRef _Nullable * _Nullable readStream, CFWriteStreamRef _Nullable * _Nullable writeStream);
CFStreamStatus CFReadStreamGetStatus(CFReadStreamRef stream);
CFStreamStatus CFWriteStreamGetStatus(CFWriteStreamRef stream);
CFErrorRef _Nullable CFReadStreamCopyError(CFReadStreamRef stream);
CFErrorRef _Nullable CFWriteStreamCopyError(CFWriteStreamRef stream);
Boolean CFReadStreamOpen(CFReadStreamRef stream);
Boolean CFWriteStreamOpen(CFWriteStreamRef stream);
void CFReadStreamClose(CFReadStreamRef stream);
void CFWriteStreamClose(CFWriteStreamRef stream);
Boolean CFReadStreamHasBytesAvailable(CFReadStreamRef stream);
CFIndex CFReadStreamRead(CFReadStreamRef stream, uint8_t * _Nullable buffer, CFIndex bufferLength);
uint8_t const * _Nullable CFReadStreamGetBuffer(CFReadStreamRef stream, CFIndex maxBytesToRead, CFIndex * _Nullable numBytesRead);
Boolean CFWriteStreamCanAcceptBytes(CFWriteStreamRef stream);
CFIndex CFWriteStreamWrite(CFWriteStreamRef stream, uint8_t const * _Nullable buffer, CFIndex bufferLength);
CFTypeRef _Nullable CFReadStreamCopyProperty(CFReadStreamRef stream, CFStreamPropertyKey _Nullable propertyName);
CFTypeRef _Nullable CFWriteStreamCopyProperty(CFWriteStreamRef stream, CFStreamPropertyKey _Nullable propertyName);
Boolean CFReadStreamSetProperty(CFReadStreamRef stream, CFStreamPropertyKey _Nullable propertyName, CFTypeRef _Nullable propertyValue);
Boolean CFWriteStreamSetProperty(CFWriteStreamRef stream, CFStreamPropertyKey _Nullable propertyName, CFTypeRef _Nullable propertyValue);
Boolean CFReadStreamSetClient(CFReadStreamRef stream, CFOptionFlags streamEvents, CFReadStreamClientCallBack _Null_unspecified clientCb, CFStreamClientContext * _Nullable clientContext);
Boolean CFWriteStreamSetClient(CFWriteStreamRef stream, CFOptionFlags streamEvents, CFWriteStreamClientCallBack _Null_unspecified clientCb, CFStreamClientContext * _Nullable clientContext);
void CFReadStreamScheduleWithRunLoop(CFReadStreamRef stream, CFRunLoopRef _Nullable runLoop, CFRunLoopMode _Nullable runLoopMode);
void CFWriteStreamScheduleWithRunLoop(CFWriteStreamRef stream, CFRunLoopRef _Nullable runLoop, CFRunLoopMode _Nullable runLoopMode);
void CFReadStreamUnscheduleFromRunLoop(CFReadStreamRef stream, CFRunLoopRef _Nullable runLoop, CFRunLoopMode _Nullable runLoopMode);
void CFWriteStreamUnscheduleFromRunLoop(CFWriteStreamRef stream, CFRunLoopRef _Nullable runLoop, CFRunLoopMode _Nullable runLoopMode);
void CFReadStreamSetDispatchQueue(CFReadStreamRef stream, dispatch_queue_t _Nullable q);
void CFWriteStreamSetDispatchQueue(CFWriteStreamRef stream, dispatch_queue_t _Nullable q);
dispatch_queue_t _Nullable CFReadStreamCopyDispatchQueue(CFReadStreamRef stream);
dispatch_queue_t _Nullable CFWriteStreamCopyDispatchQueue(CFWriteStreamRef stream);
CFStreamError CFReadStreamGetError(CFReadStreamRef stream);
CFStreamError CFWriteStreamGetError(CFWriteStreamRef stream);
CFTypeID CFStringGetTypeID(void);
CFStringRef _Nullable CFStringCreateWithCString(CFAllocatorRef _Nullable alloc, char const * _Nullable cStr, CFStringEncoding encoding);
CFStringRef _Nullable CFStringCreateWithBytes(CFAllocatorRef _Nullable alloc, uint8_t const * _Nullable bytes, CFIndex numBytes, CFStringEncoding encoding, Boolean isExternalRepresentation);
CFStringRef _Nullable CFStringCreateWithCharacters(CFAllocatorRef _Nullable alloc, uint16_t const * _Nullable chars, CFIndex numChars);
CFStringRef _Nullable CFStringCreateWithCStringNoCopy(CFAllocatorRef _Nullable alloc, char const * _Nullable cStr, CFStringEncoding encoding, CFAllocatorRef _Nullable contentsDeallocator);
CFStringRef _Nullable CFStringCreateWithBytesNoCopy(CFAllocatorRef _Nullable alloc, uint8_t const * _Nullable bytes, CFIndex numBytes, CFStringEncoding encoding, Boolean isExternalRepresentation, CFAllocatorRef _Nullable contentsDeallocator);
CFStringRef _Nullable CFStringCreateWithCharactersNoCopy(CFAllocatorRef _Nullable alloc, uint16_t const * _Nullable chars, CFIndex numChars, CFAllocatorRef _Nullable contentsDeallocator);
CFStringRef _Nullable CFStringCreateWithSubstring(CFAllocatorRef _Nullable alloc, CFStringRef _Nullable str, CFRange range);
CFStringRef _Nullable CFStringCreateCopy(CFAllocatorRef _Nullable alloc, CFStringRef _Nullable theString);
CFMutableStringRef _Nullable CFStringCreateMutable(CFAllocatorRef _Nullable alloc, CFIndex maxLength);
CFMutableStringRef _Nullable CFStringCreateMutableCopy(CFAllocatorRef _Nullable alloc, CFIndex maxLength, CFStringRef _Nullable theString);
CFMutableStringRef _Nullable CFStringCreateMutableWithExternalCharactersNoCopy(CFAllocatorRef _Nullable alloc, uint16_t * _Nullable chars, CFIndex numChars, CFIndex capacity, CFAllocatorRef _Nullable externalCharactersAllocator);
CFIndex CFStringGetLength(CFStringRef theString);
uint16_t CFStringGetCharacterAtIndex(CFStringRef theString, CFIndex idx);
void CFStringGetCharacters(CFStringRef theString, CFRange range, uint16_t * _Nullable buffer);
Boolean CFStringGetCString(CFStringRef theString, char * _Nullable buffer, CFIndex bufferSize, CFStringEncoding encoding);
char const * _Nullable CFStringGetCStringPtr(CFStringRef theString, CFStringEncoding encoding);
uint16_t const * _Nullable CFStringGetCharactersPtr(CFStringRef theString);
CFIndex CFStringGetBytes(CFStringRef theString, CFRange range, CFStringEncoding encoding, uint8_t lossByte, Boolean isExternalRepresentation, uint8_t * _Nullable buffer, CFIndex maxBufLen, CFIndex * _Nullable usedBufLen);
CFStringRef _Nullable CFStringCreateFromExternalRepresentation(CFAllocatorRef _Nullable alloc, CFDataRef _Nullable data, CFStringEncoding encoding);
CFDataRef _Nullable CFStringCreateExternalRepresentation(CFAllocatorRef _Nullable alloc, CFStringRef _Nullable theString, CFStringEncoding encoding, uint8_t lossByte);
CFStringEncoding CFStringGetSmallestEncoding(CFStringRef theString);
CFStringEncoding CFStringGetFastestEncoding(CFStringRef theString);
CFStringEncoding CFStringGetSystemEncoding(void);
CFIndex CFStringGetMaximumSizeForEncoding(CFIndex length, CFStringEncoding encoding);
Boolean CFStringGetFileSystemRepresentation(CFStringRef string, char * _Nullable buffer, CFIndex maxBufLen);
CFIndex CFStringGetMaximumSizeOfFileSystemRepresentation(CFStringRef string);
CFStringRef _Nullable CFStringCreateWithFileSystemRepresentation(CFAllocatorRef _Nullable alloc, char const * _Nullable buffer);
CFComparisonResult CFStringCompareWithOptionsAndLocale(CFStringRef theString1, CFStringRef _Nullable theString2, CFRange rangeToCompare, CFStringCompareFlags compareOptions, CFLocaleRef _Nullable locale);
CFComparisonResult CFStringCompareWithOptions(CFStringRef theString1, CFStringRef _Nullable theString2, CFRange rangeToCompare, CFStringCompareFlags compareOptions);
CFComparisonResult CFStringCompare(CFStringRef theString1, CFStringRef _Nullable theString2, CFStringCompareFlags compareOptions);
Boolean CFStringFindWithOptionsAndLocale(CFStringRef theString, CFStringRef _Nullable stringToFind, CFRange rangeToSearch, CFStringCompareFlags searchOptions, CFLocaleRef _Nullable locale, CFRange * _Nullable result);
Boolean CFStringFindWithOptions(CFStringRef theString, CFStringRef _Nullable stringToFind, CFRange rangeToSearch, CFStringCompareFlags searchOptions, CFRange * _Nullable result);
CFArrayRef _Nullable CFStringCreateArrayWithFindResults(CFAllocatorRef _Nullable alloc, CFStringRef _Nullable theString, CFStringRef _Nullable stringToFind, CFRange rangeToSearch, CFStringCompareFlags compareOptions);
CFRange CFStringFind(CFStringRef theString, CFStringRef _Nullable stringToFind, CFStringCompareFlags compareOptions);
Boolean CFStringHasPrefix(CFStringRef theString, CFStringRef _Nullable prefix);
Boolean CFStringHasSuffix(CFStringRef theString, CFStringRef _Nullable suffix);
CFRange CFStringGetRangeOfComposedCharactersAtIndex(CFStringRef theString, CFIndex theIndex);
Boolean CFStringFindCharacterFromSet(CFStringRef theString, CFCharacterSetRef _Nullable theSet, CFRange rangeToSearch, CFStringCompareFlags searchOptions, CFRange * _Nullable result);
void CFStringGetLineBounds(CFStringRef theString, CFRange range, CFIndex * _Nullable lineBeginIndex, CFIndex * _Nullable lineEndIndex, CFIndex * _Nullable contentsEndIndex);
void CFStringGetParagraphBounds(CFStringRef string, CFRange range, CFIndex * _Nullable parBeginIndex, CFIndex * _Nullable parEndIndex, CFIndex * _Nullable contentsEndIndex);
CFIndex CFStringGetHyphenationLocationBeforeIndex(CFStringRef string, CFIndex location, CFRange limitRange, CFOptionFlags options, CFLocaleRef _Nullable locale, uint32_t * _Nullable character);
Boolean CFStringIsHyphenationAvailableForLocale(CFLocaleRef _Nullable locale);
CFStringRef _Nullable CFStringCreateByCombiningStrings(CFAllocatorRef _Nullable alloc, CFArrayRef _Nullable theArray, CFStringRef _Nullable separatorString);
CFArrayRef _Nullable CFStringCreateArrayBySeparatingStrings(CFAllocatorRef _Nullable alloc, CFStringRef _Nullable theString, CFStringRef _Nullable separatorString);
int32_t CFStringGetIntValue(CFStringRef str);
double CFStringGetDoubleValue(CFStringRef str);
void CFStringAppend(CFMutableStringRef _Nullable theString, CFStringRef _Nullable appendedString);
void CFStringAppendCharacters(CFMutableStringRef _Nullable theString, uint16_t const * _Nullable chars, CFIndex numChars);
void CFStringAppendCString(CFMutableStringRef _Nullable theString, char const * _Nullable cStr, CFStringEncoding encoding);
void CFStringInsert(CFMutableStringRef _Nullable str, CFIndex idx, CFStringRef _Nullable insertedStr);
void CFStringDelete(CFMutableStringRef _Nullable theString, CFRange range);
void CFStringReplace(CFMutableStringRef _Nullable theString, CFRange range, CFStringRef _Nullable replacement);
void CFStringReplaceAll(CFMutableStringRef _Nullable theString, CFStringRef _Nullable replacement);
CFIndex CFStringFindAndReplace(CFMutableStringRef _Nullable theString, CFStringRef _Nullable stringToFind, CFStringRef _Nullable replacementString, CFRange rangeToSearch, CFStringCompareFlags compareOptions);
void CFStringSetExternalCharactersNoCopy(CFMutableStringRef _Nullable theString, uint16_t * _Nullable chars, CFIndex length, CFIndex capacity);
void CFStringPad(CFMutableStringRef _Nullable theString, CFStringRef _Nullable padString, CFIndex length, CFIndex indexIntoPad);
void CFStringTrim(CFMutableStringRef _Nullable theString, CFStringRef _Nullable trimString);
void CFStringTrimWhitespace(CFMutableStringRef _Nullable theString);
void CFStringLowercase(CFMutableStringRef _Nullable theString, CFLocaleRef _Nullable locale);
void CFStringUppercase(CFMutableStringRef _Nullable theString, CFLocaleRef _Nullable locale);
void CFStringCapitalize(CFMutableStringRef _Nullable theString, CFLocaleRef _Nullable locale);
void CFStringNormalize(CFMutableStringRef _Nullable theString, CFStringNormalizationForm theForm);
void CFStringFold(CFMutableStringRef _Nullable theString, CFStringCompareFlags theFlags, CFLocaleRef _Nullable theLocale);
Boolean CFStringTransform(CFMutableStringRef _Nullable string, CFRange * _Nullable range, CFStringRef _Nullable transform, Boolean reverse);
Boolean CFStringIsEncodingAvailable(CFStringEncoding encoding);
CFStringEncoding const * _Nullable CFStringGetListOfAvailableEncodings(void);
CFStringRef _Nullable CFStringGetNameOfEncoding(CFStringEncoding encoding);
unsigned long CFStringConvertEncodingToNSStringEncoding(CFStringEncoding encoding);
CFStringEncoding CFStringConvertNSStringEncodingToEncoding(unsigned long encoding);
uint32_t CFStringConvertEncodingToWindowsCodepage(CFStringEncoding encoding);
CFStringEncoding CFStringConvertWindowsCodepageToEncoding(uint32_t codepage);
CFStringEncoding CFStringConvertIANACharSetNameToEncoding(CFStringRef theString);
CFStringRef _Nullable CFStringConvertEncodingToIANACharSetName(CFStringEncoding encoding);
CFStringEncoding CFStringGetMostCompatibleMacStringEncoding(CFStringEncoding encoding);
void CFShow(CFTypeRef _Nullable obj);
void CFShowStr(CFStringRef _Nullable str);
CFStringRef _Nullable CFStringTokenizerCopyBestStringLanguage(CFStringRef string, CFRange range);
CFTypeID CFStringTokenizerGetTypeID(void);
CFStringTokenizerRef _Nullable CFStringTokenizerCreate(CFAllocatorRef _Nullable alloc, CFStringRef _Nullable string, CFRange range, CFOptionFlags options, CFLocaleRef _Nullable locale);
void CFStringTokenizerSetString(CFStringTokenizerRef tokenizer, CFStringRef _Nullable string, CFRange range);
CFStringTokenizerTokenType CFStringTokenizerGoToTokenAtIndex(CFStringTokenizerRef tokenizer, CFIndex index);
CFStringTokenizerTokenType CFStringTokenizerAdvanceToNextToken(CFStringTokenizerRef tokenizer);
CFRange CFStringTokenizerGetCurrentTokenRange(CFStringTokenizerRef tokenizer);
CFTypeRef _Nullable CFStringTokenizerCopyCurrentTokenAttribute(CFStringTokenizerRef tokenizer, CFOptionFlags attribute);
CFIndex CFStringTokenizerGetCurrentSubTokens(CFStringTokenizerRef tokenizer, CFRange * _Nullable ranges, CFIndex maxRangeLength, CFMutableArrayRef _Nullable derivedSubTokens);
CFTypeID CFTimeZoneGetTypeID(void);
CFTimeZoneRef _Nullable CFTimeZoneCopySystem(void);
void CFTimeZoneResetSystem(void);
CFTimeZoneRef _Nullable CFTimeZoneCopyDefault(void);
void CFTimeZoneSetDefault(CFTimeZoneRef tz);
CFArrayRef _Nullable CFTimeZoneCopyKnownNames(void);
CFDictionaryRef _Nullable CFTimeZoneCopyAbbreviationDictionary(void);
void CFTimeZoneSetAbbreviationDictionary(CFDictionaryRef _Nullable dict);
CFTimeZoneRef _Nullable CFTimeZoneCreate(CFAllocatorRef _Nullable allocator, CFStringRef _Nullable name, CFDataRef _Nullable data);
CFTimeZoneRef _Nullable CFTimeZoneCreateWithTimeIntervalFromGMT(CFAllocatorRef _Nullable allocator, CFTimeInterval ti);
CFTimeZoneRef _Nullable CFTimeZoneCreateWithName(CFAllocatorRef _Nullable allocator, CFStringRef _Nullable name, Boolean tryAbbrev);
CFStringRef _Nullable CFTimeZoneGetName(CFTimeZoneRef tz);
CFDataRef _Nullable CFTimeZoneGetData(CFTimeZoneRef tz);
CFTimeInterval CFTimeZoneGetSecondsFromGMT(CFTimeZoneRef tz, CFAbsoluteTime at);
CFStringRef _Nullable CFTimeZoneCopyAbbreviation(CFTimeZoneRef tz, CFAbsoluteTime at);
Boolean CFTimeZoneIsDaylightSavingTime(CFTimeZoneRef tz, CFAbsoluteTime at);
CFTimeInterval CFTimeZoneGetDaylightSavingTimeOffset(CFTimeZoneRef tz, CFAbsoluteTime at);
CFAbsoluteTime CFTimeZoneGetNextDaylightSavingTimeTransition(CFTimeZoneRef tz, CFAbsoluteTime at);
CFStringRef _Nullable CFTimeZoneCopyLocalizedName(CFTimeZoneRef tz, CFTimeZoneNameStyle style, CFLocaleRef _Nullable locale);
CFTypeID CFTreeGetTypeID(void);
CFTreeRef _Nullable CFTreeCreate(CFAllocatorRef _Nullable allocator, CFTreeContext const * _Nullable context);
CFTreeRef _Nullable CFTreeGetParent(CFTreeRef tree);
CFTreeRef _Nullable CFTreeGetNextSibling(CFTreeRef tree);
CFTreeRef _Nullable CFTreeGetFirstChild(CFTreeRef tree);
void CFTreeGetContext(CFTreeRef tree, CFTreeContext * _Nullable context);
CFIndex CFTreeGetChildCount(CFTreeRef tree);
CFTreeRef _Nullable CFTreeGetChildAtIndex(CFTreeRef tree, CFIndex idx);
void CFTreeGetChildren(CFTreeRef _Nonnull tree, CFTreeRef _Nullable * _Nullable children);
void CFTreeApplyFunctionToChildren(CFTreeRef tree, CFTreeApplierFunction _Null_unspecified applier, void * _Nullable context);
CFTreeRef _Nullable CFTreeFindRoot(CFTreeRef tree);
void CFTreeSetContext(CFTreeRef tree, CFTreeContext const * _Nullable context);
void CFTreePrependChild(CFTreeRef tree, CFTreeRef _Nullable newChild);
void CFTreeAppendChild(CFTreeRef tree, CFTreeRef _Nullable newChild);
void CFTreeInsertSibling(CFTreeRef tree, CFTreeRef _Nullable newSibling);
void CFTreeRemove(CFTreeRef tree);
void CFTreeRemoveAllChildren(CFTreeRef tree);
void CFTreeSortChildren(CFTreeRef tree, CFComparatorFunction _Null_unspecified comparator, void * _Nullable context);
CFTypeID CFURLGetTypeID(void);
CFURLRef _Nullable CFURLCreateWithBytes(CFAllocatorRef _Nullable allocator, uint8_t const * _Nullable urlBytes, CFIndex length, CFStringEncoding encoding, CFURLRef _Nullable baseUrl);
CFDataRef _Nullable CFURLCreateData(CFAllocatorRef _Nullable allocator, CFURLRef _Nullable url, CFStringEncoding encoding, Boolean escapeWhitespace);
CFURLRef _Nullable CFURLCreateWithString(CFAllocatorRef _Nullable allocator, CFStringRef _Nullable urlString, CFURLRef _Nullable baseUrl);
CFURLRef _Nullable CFURLCreateAbsoluteURLWithBytes(CFAllocatorRef _Nullable alloc, uint8_t const * _Nullable relativeUrlBytes, CFIndex length, CFStringEncoding encoding, CFURLRef _Nullable baseUrl, Boolean useCompatibilityMode);
CFURLRef _Nullable CFURLCreateWithFileSystemPath(CFAllocatorRef _Nullable allocator, CFStringRef _Nullable filePath, CFURLPathStyle pathStyle, Boolean isDirectory);
CFURLRef _Nullable CFURLCreateFromFileSystemRepresentation(CFAllocatorRef _Nullable allocator, uint8_t const * _Nullable buffer, CFIndex bufLen, Boolean isDirectory);
CFURLRef _Nullable CFURLCreateWithFileSystemPathRelativeToBase(CFAllocatorRef _Nullable allocator, CFStringRef _Nullable filePath, CFURLPathStyle pathStyle, Boolean isDirectory, CFURLRef _Nullable baseUrl);
CFURLRef _Nullable CFURLCreateFromFileSystemRepresentationRelativeToBase(CFAllocatorRef _Nullable allocator, uint8_t const * _Nullable buffer, CFIndex bufLen, Boolean isDirectory, CFURLRef _Nullable baseUrl);
Boolean CFURLGetFileSystemRepresentation(CFURLRef url, Boolean resolveAgainstBase, uint8_t * _Nullable buffer, CFIndex maxBufLen);
CFURLRef _Nullable CFURLCopyAbsoluteURL(CFURLRef relativeUrl);
CFStringRef _Nullable CFURLGetString(CFURLRef anUrl);
CFURLRef _Nullable CFURLGetBaseURL(CFURLRef anUrl);
Boolean CFURLCanBeDecomposed(CFURLRef anUrl);
CFStringRef _Nullable CFURLCopyScheme(CFURLRef anUrl);
CFStringRef _Nullable CFURLCopyNetLocation(CFURLRef anUrl);
CFStringRef _Nullable CFURLCopyPath(CFURLRef anUrl);
CFStringRef _Nullable CFURLCopyStrictPath(CFURLRef anUrl, Boolean * _Nullable isAbsolute);
CFStringRef _Nullable CFURLCopyFileSystemPath(CFURLRef anUrl, CFURLPathStyle pathStyle);
Boolean CFURLHasDirectoryPath(CFURLRef anUrl);
CFStringRef _Nullable CFURLCopyResourceSpecifier(CFURLRef anUrl);
CFStringRef _Nullable CFURLCopyHostName(CFURLRef anUrl);
int32_t CFURLGetPortNumber(CFURLRef anUrl);
CFStringRef _Nullable CFURLCopyUserName(CFURLRef anUrl);
CFStringRef _Nullable CFURLCopyPassword(CFURLRef anUrl);
CFStringRef _Nullable CFURLCopyParameterString(CFURLRef anUrl, CFStringRef _Nullable charactersToLeaveEscaped);
CFStringRef _Nullable CFURLCopyQueryString(CFURLRef anUrl, CFStringRef _Nullable charactersToLeaveEscaped);
CFStringRef _Nullable CFURLCopyFragment(CFURLRef anUrl, CFStringRef _Nullable charactersToLeaveEscaped);
CFStringRef _Nullable CFURLCopyLastPathComponent(CFURLRef url);
CFStringRef _Nullable CFURLCopyPathExtension(CFURLRef url);
CFURLRef _Nullable CFURLCreateCopyAppendingPathComponent(CFAllocatorRef _Nullable allocator, CFURLRef _Nullable url, CFStringRef _Nullable pathComponent, Boolean isDirectory);
CFURLRef _Nullable CFURLCreateCopyDeletingLastPathComponent(CFAllocatorRef _Nullable allocator, CFURLRef _Nullable url);
CFURLRef _Nullable CFURLCreateCopyAppendingPathExtension(CFAllocatorRef _Nullable allocator, CFURLRef _Nullable url, CFStringRef _Nullable extension);
CFURLRef _Nullable CFURLCreateCopyDeletingPathExtension(CFAllocatorRef _Nullable allocator, CFURLRef _Nullable url);
CFIndex CFURLGetBytes(CFURLRef url, uint8_t * _Nullable buffer, CFIndex bufferLength);
CFRange CFURLGetByteRangeForComponent(CFURLRef url, CFURLComponentType component, CFRange * _Nullable rangeIncludingSeparators);
CFStringRef _Nullable CFURLCreateStringByReplacingPercentEscapes(CFAllocatorRef _Nullable allocator, CFStringRef _Nullable originalString, CFStringRef _Nullable charactersToLeaveEscaped);
CFStringRef _Nullable CFURLCreateStringByReplacingPercentEscapesUsingEncoding(CFAllocatorRef _Nullable allocator, CFStringRef _Nullable origString, CFStringRef _Nullable charsToLeaveEscaped, CFStringEncoding encoding);
CFStringRef _Nullable CFURLCreateStringByAddingPercentEscapes(CFAllocatorRef _Nullable allocator, CFStringRef _Nullable originalString, CFStringRef _Nullable charactersToLeaveUnescaped, CFStringRef _Nullable legalUrlCharactersToBeEscaped, CFStringEncoding encoding);
Boolean CFURLIsFileReferenceURL(CFURLRef url);
CFURLRef _Nullable CFURLCreateFileReferenceURL(CFAllocatorRef _Nullable allocator, CFURLRef _Nullable url, CFErrorRef _Nullable * _Nullable error);
CFURLRef _Nullable CFURLCreateFilePathURL(CFAllocatorRef _Nullable allocator, CFURLRef _Nullable url, CFErrorRef _Nullable * _Nullable error);
Boolean CFURLCopyResourcePropertyForKey(CFURLRef _Nonnull url, CFStringRef _Nullable key, void * _Nullable propertyValueTypeRefPtr, CFErrorRef _Nullable * _Nullable error);
CFDictionaryRef _Nullable CFURLCopyResourcePropertiesForKeys(CFURLRef _Nonnull url, CFArrayRef _Nullable keys, CFErrorRef _Nullable * _Nullable error);
Boolean CFURLSetResourcePropertyForKey(CFURLRef _Nonnull url, CFStringRef _Nullable key, CFTypeRef _Nullable propertyValue, CFErrorRef _Nullable * _Nullable error);
Boolean CFURLSetResourcePropertiesForKeys(CFURLRef _Nonnull url, CFDictionaryRef _Nullable keyedPropertyValues, CFErrorRef _Nullable * _Nullable error);
void CFURLClearResourcePropertyCacheForKey(CFURLRef url, CFStringRef _Nullable key);
void CFURLClearResourcePropertyCache(CFURLRef url);
void CFURLSetTemporaryResourcePropertyForKey(CFURLRef url, CFStringRef _Nullable key, CFTypeRef _Nullable propertyValue);
Boolean CFURLResourceIsReachable(CFURLRef _Nonnull url, CFErrorRef _Nullable * _Nullable error);
CFDataRef _Nullable CFURLCreateBookmarkData(CFAllocatorRef _Nullable allocator, CFURLRef _Nullable url, CFURLBookmarkCreationOptions options, CFArrayRef _Nullable resourcePropertiesToInclude, CFURLRef _Nullable relativeToUrl, CFErrorRef _Nullable * _Nullable error);
CFURLRef _Nullable CFURLCreateByResolvingBookmarkData(CFAllocatorRef _Nullable allocator, CFDataRef _Nullable bookmark, CFURLBookmarkResolutionOptions options, CFURLRef _Nullable relativeToUrl, CFArrayRef _Nullable resourcePropertiesToInclude, Boolean * _Nullable isStale, CFErrorRef _Nullable * _Nullable error);
CFDictionaryRef _Nullable CFURLCreateResourcePropertiesForKeysFromBookmarkData(CFAllocatorRef _Nullable allocator, CFArrayRef _Nullable resourcePropertiesToReturn, CFDataRef _Nullable bookmark);
CFTypeRef _Nullable CFURLCreateResourcePropertyForKeyFromBookmarkData(CFAllocatorRef _Nullable allocator, CFStringRef _Nullable resourcePropertyKey, CFDataRef _Nullable bookmark);
CFDataRef _Nullable CFURLCreateBookmarkDataFromFile(CFAllocatorRef _Nullable allocator, CFURLRef _Nullable fileUrl, CFErrorRef _Nullable * _Nullable errorRef);
Boolean CFURLWriteBookmarkDataToFile(CFDataRef _Nullable bookmarkRef, CFURLRef _Nullable fileUrl, CFURLBookmarkFileCreationOptions options, CFErrorRef _Nullable * _Nullable errorRef);
CFDataRef _Nullable CFURLCreateBookmarkDataFromAliasRecord(CFAllocatorRef _Nullable allocatorRef, CFDataRef _Nullable aliasRecordDataRef);
Boolean CFURLStartAccessingSecurityScopedResource(CFURLRef url);
void CFURLStopAccessingSecurityScopedResource(CFURLRef url);
Boolean CFURLCreateDataAndPropertiesFromResource(CFAllocatorRef _Nullable alloc, CFURLRef _Nullable url, CFDataRef _Nullable * _Nullable resourceData, CFDictionaryRef _Nullable * _Nullable properties, CFArrayRef _Nullable desiredProperties, int32_t * _Nullable errorCode);
Boolean CFURLWriteDataAndPropertiesToResource(CFURLRef url, CFDataRef _Nullable dataToWrite, CFDictionaryRef _Nullable propertiesToWrite, int32_t * _Nullable errorCode);
Boolean CFURLDestroyResource(CFURLRef url, int32_t * _Nullable errorCode);
CFTypeRef _Nullable CFURLCreatePropertyFromResource(CFAllocatorRef _Nullable alloc, CFURLRef _Nullable url, CFStringRef _Nullable property, int32_t * _Nullable errorCode);
CFTypeID CFURLEnumeratorGetTypeID(void);
CFURLEnumeratorRef _Nullable CFURLEnumeratorCreateForDirectoryURL(CFAllocatorRef _Nullable alloc, CFURLRef _Nullable directoryUrl, CFURLEnumeratorOptions option, CFArrayRef _Nullable propertyKeys);
CFURLEnumeratorRef _Nullable CFURLEnumeratorCreateForMountedVolumes(CFAllocatorRef _Nullable alloc, CFURLEnumeratorOptions option, CFArrayRef _Nullable propertyKeys);
CFURLEnumeratorResult CFURLEnumeratorGetNextURL(CFURLEnumeratorRef _Nonnull enumerator, CFURLRef _Nullable * _Nullable url, CFErrorRef _Nullable * _Nullable error);
void CFURLEnumeratorSkipDescendents(CFURLEnumeratorRef enumerator);
CFIndex CFURLEnumeratorGetDescendentLevel(CFURLEnumeratorRef enumerator);
Boolean CFURLEnumeratorGetSourceDidChange(CFURLEnumeratorRef enumerator);
CFTypeID CFUUIDGetTypeID(void);
CFUUIDRef _Nullable CFUUIDCreate(CFAllocatorRef _Nullable alloc);
CFUUIDRef _Nullable CFUUIDCreateWithBytes(CFAllocatorRef _Nullable alloc, uint8_t byte0, uint8_t byte1, uint8_t byte2, uint8_t byte3, uint8_t byte4, uint8_t byte5, uint8_t byte6, uint8_t byte7, uint8_t byte8, uint8_t byte9, uint8_t byte10, uint8_t byte11, uint8_t byte12, uint8_t byte13, uint8_t byte14, uint8_t byte15);
CFUUIDRef _Nullable CFUUIDCreateFromString(CFAllocatorRef _Nullable alloc, CFStringRef _Nullable uuidStr);
CFStringRef _Nullable CFUUIDCreateString(CFAllocatorRef _Nullable alloc, CFUUIDRef _Nullable uuid);
CFUUIDRef _Nullable CFUUIDGetConstantUUIDWithBytes(CFAllocatorRef _Nullable alloc, uint8_t byte0, uint8_t byte1, uint8_t byte2, uint8_t byte3, uint8_t byte4, uint8_t byte5, uint8_t byte6, uint8_t byte7, uint8_t byte8, uint8_t byte9, uint8_t byte10, uint8_t byte11, uint8_t byte12, uint8_t byte13, uint8_t byte14, uint8_t byte15);
CFUUIDBytes CFUUIDGetUUIDBytes(CFUUIDRef uuid);
CFUUIDRef _Nullable CFUUIDCreateFromUUIDBytes(CFAllocatorRef _Nullable alloc, CFUUIDBytes bytes);
CFTypeID CFUserNotificationGetTypeID(void);
CFUserNotificationRef _Nullable CFUserNotificationCreate(CFAllocatorRef _Nullable allocator, CFTimeInterval timeout, CFOptionFlags flags, int32_t * _Nullable error, CFDictionaryRef _Nullable dictionary);
int32_t CFUserNotificationReceiveResponse(CFUserNotificationRef userNotification, CFTimeInterval timeout, CFOptionFlags * _Nullable responseFlags);
CFStringRef _Nullable CFUserNotificationGetResponseValue(CFUserNotificationRef userNotification, CFStringRef _Nullable key, CFIndex idx);
CFDictionaryRef _Nullable CFUserNotificationGetResponseDictionary(CFUserNotificationRef userNotification);
int32_t CFUserNotificationUpdate(CFUserNotificationRef userNotification, CFTimeInterval timeout, CFOptionFlags flags, CFDictionaryRef _Nullable dictionary);
int32_t CFUserNotificationCancel(CFUserNotificationRef userNotification);
CFRunLoopSourceRef _Nullable CFUserNotificationCreateRunLoopSource(CFAllocatorRef _Nullable allocator, CFUserNotificationRef _Nullable userNotification, CFUserNotificationCallBack _Null_unspecified callout, CFIndex order);
int32_t CFUserNotificationDisplayNotice(CFTimeInterval timeout, CFOptionFlags flags, CFURLRef _Nullable iconUrl, CFURLRef _Nullable soundUrl, CFURLRef _Nullable localizationUrl, CFStringRef _Nullable alertHeader, CFStringRef _Nullable alertMessage, CFStringRef _Nullable defaultButtonTitle);
int32_t CFUserNotificationDisplayAlert(CFTimeInterval timeout, CFOptionFlags flags, CFURLRef _Nullable iconUrl, CFURLRef _Nullable soundUrl, CFURLRef _Nullable localizationUrl, CFStringRef _Nullable alertHeader, CFStringRef _Nullable alertMessage, CFStringRef _Nullable defaultButtonTitle, CFStringRef _Nullable alternateButtonTitle, CFStringRef _Nullable otherButtonTitle, CFOptionFlags * _Nullable responseFlags);
CFURLRef _Nullable CFCopyHomeDirectoryURL(void);
CFTypeID CFXMLNodeGetTypeID(void);
CFXMLNodeRef _Nullable CFXMLNodeCreate(CFAllocatorRef _Nullable alloc, CFXMLNodeTypeCode xmlType, CFStringRef _Nullable dataString, void const * _Nullable additionalInfoPtr, CFIndex version);
CFXMLNodeRef _Nullable CFXMLNodeCreateCopy(CFAllocatorRef _Nullable alloc, CFXMLNodeRef _Nullable origNode);
CFXMLNodeTypeCode CFXMLNodeGetTypeCode(CFXMLNodeRef node);
CFStringRef _Nullable CFXMLNodeGetString(CFXMLNodeRef node);
void const * _Nullable CFXMLNodeGetInfoPtr(CFXMLNodeRef node);
CFIndex CFXMLNodeGetVersion(CFXMLNodeRef node);
CFXMLTree _Nullable CFXMLTreeCreateWithNode(CFAllocatorRef _Nullable allocator, CFXMLNodeRef _Nullable node);
CFXMLNodeRef _Nullable CFXMLTreeGetNode(CFXMLTree xmlTree);
CFTypeID CFXMLParserGetTypeID(void);
CFXMLParserRef _Nullable CFXMLParserCreate(CFAllocatorRef _Nullable allocator, CFDataRef _Nullable xmlData, CFURLRef _Nullable dataSource, CFOptionFlags parseOptions, CFIndex versionOfNodes, CFXMLParserCallBacks * _Nullable callBacks, CFXMLParserContext * _Nullable context);
CFXMLParserRef _Nullable CFXMLParserCreateWithDataFromURL(CFAllocatorRef _Nullable allocator, CFURLRef _Nullable dataSource, CFOptionFlags parseOptions, CFIndex versionOfNodes, CFXMLParserCallBacks * _Nullable callBacks, CFXMLParserContext * _Nullable context);
void CFXMLParserGetContext(CFXMLParserRef parser, CFXMLParserContext * _Nullable context);
void CFXMLParserGetCallBacks(CFXMLParserRef parser, CFXMLParserCallBacks * _Nullable callBacks);
CFURLRef _Nullable CFXMLParserGetSourceURL(CFXMLParserRef parser);
CFIndex CFXMLParserGetLocation(CFXMLParserRef parser);
CFIndex CFXMLParserGetLineNumber(CFXMLParserRef parser);
void * _Nullable CFXMLParserGetDocument(CFXMLParserRef parser);
CFXMLParserStatusCode CFXMLParserGetStatusCode(CFXMLParserRef parser);
CFStringRef _Nullable CFXMLParserCopyErrorDescription(CFXMLParserRef parser);
void CFXMLParserAbort(CFXMLParserRef parser, CFXMLParserStatusCode errorCode, CFStringRef _Nullable errorDescription);
Boolean CFXMLParserParse(CFXMLParserRef parser);
CFXMLTree _Nullable CFXMLTreeCreateFromData(CFAllocatorRef _Nullable allocator, CFDataRef _Nullable xmlData, CFURLRef _Nullable dataSource, CFOptionFlags parseOptions, CFIndex versionOfNodes);
CFXMLTree _Nullable CFXMLTreeCreateFromDataWithError(CFAllocatorRef _Nullable allocator, CFDataRef _Nullable xmlData, CFURLRef _Nullable dataSource, CFOptionFlags parseOptions, CFIndex versionOfNodes, CFDictionaryRef _Nullable * _Nullable errorDict);
CFXMLTree _Nullable CFXMLTreeCreateWithDataFromURL(CFAllocatorRef _Nullable allocator, CFURLRef _Nullable dataSource, CFOptionFlags parseOptions, CFIndex versionOfNodes);
CFDataRef _Nullable CFXMLTreeCreateXMLData(CFAllocatorRef _Nullable allocator, CFXMLTree _Nullable xmlTree);
CFStringRef _Nullable CFXMLCreateStringByEscapingEntities(CFAllocatorRef _Nullable allocator, CFStringRef _Nullable string, CFDictionaryRef _Nullable entitiesDictionary);
CFStringRef _Nullable CFXMLCreateStringByUnescapingEntities(CFAllocatorRef _Nullable allocator, CFStringRef _Nullable string, CFDictionaryRef _Nullable entitiesDictionary);
CFTypeID CFNullGetTypeID(void);
CFTypeID CFAllocatorGetTypeID(void);
void CFAllocatorSetDefault(CFAllocatorRef _Nullable allocator);
CFAllocatorRef _Nullable CFAllocatorGetDefault(void);
CFAllocatorRef _Nullable CFAllocatorCreate(CFAllocatorRef _Nullable allocator, CFAllocatorContext * _Nullable context);
void * _Nullable CFAllocatorAllocateTyped(CFAllocatorRef _Nullable allocator, CFIndex size, CFAllocatorTypeID descriptor, CFOptionFlags hint);
void * _Nullable CFAllocatorReallocateTyped(CFAllocatorRef _Nullable allocator, void * _Nullable ptr, CFIndex newsize, CFAllocatorTypeID descriptor, CFOptionFlags hint);
void * _Nullable CFAllocatorAllocateBytes(CFAllocatorRef _Nullable allocator, CFIndex size, CFOptionFlags hint);
void * _Nullable CFAllocatorReallocateBytes(CFAllocatorRef _Nullable allocator, void * _Nullable ptr, CFIndex newsize, CFOptionFlags hint);
void * _Nullable CFAllocatorAllocate(CFAllocatorRef _Nullable allocator, CFIndex size, CFOptionFlags hint);
void * _Nullable CFAllocatorReallocate(CFAllocatorRef _Nullable allocator, void * _Nullable ptr, CFIndex newsize, CFOptionFlags hint);
void CFAllocatorDeallocate(CFAllocatorRef _Nullable allocator, void * _Nullable ptr);
CFIndex CFAllocatorGetPreferredSizeForSize(CFAllocatorRef _Nullable allocator, CFIndex size, CFOptionFlags hint);
void CFAllocatorGetContext(CFAllocatorRef _Nullable allocator, CFAllocatorContext * _Nullable context);
CFTypeID CFGetTypeID(CFTypeRef _Nullable cf);
CFStringRef _Nullable CFCopyTypeIDDescription(CFTypeID typeId);
CFIndex CFGetRetainCount(CFTypeRef _Nullable cf);
Boolean CFEqual(CFTypeRef _Nullable cf1, CFTypeRef _Nullable cf2);
CFHashCode CFHash(CFTypeRef _Nullable cf);
CFStringRef _Nullable CFCopyDescription(CFTypeRef _Nullable cf);
CFAllocatorRef _Nullable CFGetAllocator(CFTypeRef _Nullable cf);
#pragma clang arc_cf_code_audited end
#pragma clang assume_nonnull end
