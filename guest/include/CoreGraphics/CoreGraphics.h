// Written by scripts/tabulate_headers.py. Do not edit.
#import <CoreFoundation/CoreFoundation.h>
#pragma clang assume_nonnull begin
typedef struct CF_BRIDGED(id) CGColor *CGColorRef;
typedef struct CF_BRIDGED(id) CGColorConversionInfo *CGColorConversionInfoRef;
typedef struct CF_BRIDGED(id) CGColorSpace *CGColorSpaceRef;
typedef struct CF_BRIDGED(id) CGContext *CGContextRef;
typedef struct CF_BRIDGED(id) CGDataConsumer *CGDataConsumerRef;
typedef struct CF_BRIDGED(id) CGDataProvider *CGDataProviderRef;
typedef struct CF_BRIDGED(id) CGDisplayMode *CGDisplayModeRef;
typedef struct CF_BRIDGED(id) CGDisplayStream *CGDisplayStreamRef;
typedef struct CF_BRIDGED(id) CGDisplayStreamUpdate *CGDisplayStreamUpdateRef;
typedef struct CF_BRIDGED(id) CGEvent *CGEventRef;
typedef struct CF_BRIDGED(id) CGEventSource *CGEventSourceRef;
typedef struct CF_BRIDGED(id) CGFont *CGFontRef;
typedef struct CF_BRIDGED(id) CGFunction *CGFunctionRef;
typedef struct CF_BRIDGED(id) CGGradient *CGGradientRef;
typedef struct CF_BRIDGED(id) CGImage *CGImageRef;
typedef struct CF_BRIDGED(id) CGLayer *CGLayerRef;
typedef struct CF_BRIDGED(id) CGPDFDocument *CGPDFDocumentRef;
typedef struct CF_BRIDGED(id) CGPDFPage *CGPDFPageRef;
typedef struct CF_BRIDGED(id) CGPSConverter *CGPSConverterRef;
typedef struct CF_BRIDGED(id) CGPath *CGMutablePathRef;
typedef const struct CF_BRIDGED(id) CGPath *CGPathRef;
typedef struct CF_BRIDGED(id) CGPattern *CGPatternRef;
typedef struct CF_BRIDGED(id) CGRenderingBufferProvider *CGRenderingBufferProviderRef;
typedef struct CF_BRIDGED(id) CGShading *CGShadingRef;
typedef NS_OPTIONS(uint32_t, CGColorModel) {
  kCGColorModelNoColorant SWIFT_NAME(noColorant) = (uint32_t)0,
  kCGColorModelGray SWIFT_NAME(gray) = (uint32_t)1,
  kCGColorModelRGB SWIFT_NAME(rgb) = (uint32_t)2,
  kCGColorModelCMYK SWIFT_NAME(cmyk) = (uint32_t)4,
  kCGColorModelLab SWIFT_NAME(lab) = (uint32_t)8,
  kCGColorModelDeviceN SWIFT_NAME(deviceN) = (uint32_t)16,
};
typedef NS_ENUM(uint32_t, CGComponent) {
  kCGComponentUnknown SWIFT_NAME(unknown) = (uint32_t)0,
  kCGComponentInteger8Bit SWIFT_NAME(integer8Bit) = (uint32_t)1,
  kCGComponentInteger10Bit SWIFT_NAME(integer10Bit) = (uint32_t)6,
  kCGComponentInteger16Bit SWIFT_NAME(integer16Bit) = (uint32_t)2,
  kCGComponentInteger32Bit SWIFT_NAME(integer32Bit) = (uint32_t)3,
  kCGComponentFloat16Bit SWIFT_NAME(float16Bit) = (uint32_t)5,
  kCGComponentFloat32Bit SWIFT_NAME(float32Bit) = (uint32_t)4,
};
typedef NS_ENUM(uint32_t, CGBitmapLayout) {
  kCGBitmapLayoutAlphaOnly SWIFT_NAME(alphaOnly) = (uint32_t)0,
  kCGBitmapLayoutGray SWIFT_NAME(gray) = (uint32_t)1,
  kCGBitmapLayoutGrayAlpha SWIFT_NAME(grayAlpha) = (uint32_t)2,
  kCGBitmapLayoutRGBA SWIFT_NAME(rgba) = (uint32_t)3,
  kCGBitmapLayoutARGB SWIFT_NAME(argb) = (uint32_t)4,
  kCGBitmapLayoutRGBX SWIFT_NAME(rgbx) = (uint32_t)5,
  kCGBitmapLayoutXRGB SWIFT_NAME(xrgb) = (uint32_t)6,
  kCGBitmapLayoutBGRA SWIFT_NAME(bgra) = (uint32_t)7,
  kCGBitmapLayoutBGRX SWIFT_NAME(bgrx) = (uint32_t)8,
  kCGBitmapLayoutABGR SWIFT_NAME(abgr) = (uint32_t)9,
  kCGBitmapLayoutXBGR SWIFT_NAME(xbgr) = (uint32_t)10,
  kCGBitmapLayoutCMYK SWIFT_NAME(cmyk) = (uint32_t)11,
};
typedef NS_ENUM(uint32_t, CGColorConversionInfoTransformType) {
  kCGColorConversionTransformFromSpace SWIFT_NAME(transformFromSpace) = (uint32_t)0,
  kCGColorConversionTransformToSpace SWIFT_NAME(transformToSpace) = (uint32_t)1,
  kCGColorConversionTransformApplySpace SWIFT_NAME(transformApplySpace) = (uint32_t)2,
};
typedef NS_ENUM(int32_t, CGColorRenderingIntent) {
  kCGRenderingIntentDefault SWIFT_NAME(renderingIntentDefault) = (int32_t)0,
  kCGRenderingIntentAbsoluteColorimetric SWIFT_NAME(renderingIntentAbsoluteColorimetric) = (int32_t)1,
  kCGRenderingIntentRelativeColorimetric SWIFT_NAME(renderingIntentRelativeColorimetric) = (int32_t)2,
  kCGRenderingIntentPerceptual SWIFT_NAME(renderingIntentPerceptual) = (int32_t)3,
  kCGRenderingIntentSaturation SWIFT_NAME(renderingIntentSaturation) = (int32_t)4,
};
typedef NS_ENUM(int32_t, CGColorSpaceModel) {
  kCGColorSpaceModelUnknown SWIFT_NAME(unknown) = (int32_t)-1,
  kCGColorSpaceModelMonochrome SWIFT_NAME(monochrome) = (int32_t)0,
  kCGColorSpaceModelRGB SWIFT_NAME(rgb) = (int32_t)1,
  kCGColorSpaceModelCMYK SWIFT_NAME(cmyk) = (int32_t)2,
  kCGColorSpaceModelLab SWIFT_NAME(lab) = (int32_t)3,
  kCGColorSpaceModelDeviceN SWIFT_NAME(deviceN) = (int32_t)4,
  kCGColorSpaceModelIndexed SWIFT_NAME(indexed) = (int32_t)5,
  kCGColorSpaceModelPattern SWIFT_NAME(pattern) = (int32_t)6,
  kCGColorSpaceModelXYZ SWIFT_NAME(xyz) = (int32_t)7,
};
typedef NS_ENUM(int32_t, CGPathDrawingMode) {
  kCGPathFill SWIFT_NAME(fill) = (int32_t)0,
  kCGPathEOFill SWIFT_NAME(eoFill) = (int32_t)1,
  kCGPathStroke SWIFT_NAME(stroke) = (int32_t)2,
  kCGPathFillStroke SWIFT_NAME(fillStroke) = (int32_t)3,
  kCGPathEOFillStroke SWIFT_NAME(eoFillStroke) = (int32_t)4,
};
typedef NS_ENUM(int32_t, CGTextDrawingMode) {
  kCGTextFill SWIFT_NAME(fill) = (int32_t)0,
  kCGTextStroke SWIFT_NAME(stroke) = (int32_t)1,
  kCGTextFillStroke SWIFT_NAME(fillStroke) = (int32_t)2,
  kCGTextInvisible SWIFT_NAME(invisible) = (int32_t)3,
  kCGTextFillClip SWIFT_NAME(fillClip) = (int32_t)4,
  kCGTextStrokeClip SWIFT_NAME(strokeClip) = (int32_t)5,
  kCGTextFillStrokeClip SWIFT_NAME(fillStrokeClip) = (int32_t)6,
  kCGTextClip SWIFT_NAME(clip) = (int32_t)7,
};
typedef NS_ENUM(int32_t, CGTextEncoding) {
  kCGEncodingFontSpecific SWIFT_NAME(encodingFontSpecific) = (int32_t)0,
  kCGEncodingMacRoman SWIFT_NAME(encodingMacRoman) = (int32_t)1,
};
typedef NS_ENUM(int32_t, CGInterpolationQuality) {
  kCGInterpolationDefault SWIFT_NAME(default) = (int32_t)0,
  kCGInterpolationNone SWIFT_NAME(none) = (int32_t)1,
  kCGInterpolationLow SWIFT_NAME(low) = (int32_t)2,
  kCGInterpolationMedium SWIFT_NAME(medium) = (int32_t)4,
  kCGInterpolationHigh SWIFT_NAME(high) = (int32_t)3,
};
typedef NS_ENUM(int32_t, CGBlendMode) {
  kCGBlendModeNormal SWIFT_NAME(normal) = (int32_t)0,
  kCGBlendModeMultiply SWIFT_NAME(multiply) = (int32_t)1,
  kCGBlendModeScreen SWIFT_NAME(screen) = (int32_t)2,
  kCGBlendModeOverlay SWIFT_NAME(overlay) = (int32_t)3,
  kCGBlendModeDarken SWIFT_NAME(darken) = (int32_t)4,
  kCGBlendModeLighten SWIFT_NAME(lighten) = (int32_t)5,
  kCGBlendModeColorDodge SWIFT_NAME(colorDodge) = (int32_t)6,
  kCGBlendModeColorBurn SWIFT_NAME(colorBurn) = (int32_t)7,
  kCGBlendModeSoftLight SWIFT_NAME(softLight) = (int32_t)8,
  kCGBlendModeHardLight SWIFT_NAME(hardLight) = (int32_t)9,
  kCGBlendModeDifference SWIFT_NAME(difference) = (int32_t)10,
  kCGBlendModeExclusion SWIFT_NAME(exclusion) = (int32_t)11,
  kCGBlendModeHue SWIFT_NAME(hue) = (int32_t)12,
  kCGBlendModeSaturation SWIFT_NAME(saturation) = (int32_t)13,
  kCGBlendModeColor SWIFT_NAME(color) = (int32_t)14,
  kCGBlendModeLuminosity SWIFT_NAME(luminosity) = (int32_t)15,
  kCGBlendModeClear SWIFT_NAME(clear) = (int32_t)16,
  kCGBlendModeCopy SWIFT_NAME(copy) = (int32_t)17,
  kCGBlendModeSourceIn SWIFT_NAME(sourceIn) = (int32_t)18,
  kCGBlendModeSourceOut SWIFT_NAME(sourceOut) = (int32_t)19,
  kCGBlendModeSourceAtop SWIFT_NAME(sourceAtop) = (int32_t)20,
  kCGBlendModeDestinationOver SWIFT_NAME(destinationOver) = (int32_t)21,
  kCGBlendModeDestinationIn SWIFT_NAME(destinationIn) = (int32_t)22,
  kCGBlendModeDestinationOut SWIFT_NAME(destinationOut) = (int32_t)23,
  kCGBlendModeDestinationAtop SWIFT_NAME(destinationAtop) = (int32_t)24,
  kCGBlendModeXOR SWIFT_NAME(xor) = (int32_t)25,
  kCGBlendModePlusDarker SWIFT_NAME(plusDarker) = (int32_t)26,
  kCGBlendModePlusLighter SWIFT_NAME(plusLighter) = (int32_t)27,
};
typedef NS_OPTIONS(uint32_t, CGCaptureOptions) {
  kCGCaptureNoOptions SWIFT_NAME(noOptions) = (uint32_t)0,
  kCGCaptureNoFill SWIFT_NAME(noFill) = (uint32_t)1,
};
typedef NS_OPTIONS(uint32_t, CGConfigureOption) {
  kCGConfigureForAppOnly SWIFT_NAME(forAppOnly) = (uint32_t)0,
  kCGConfigureForSession SWIFT_NAME(forSession) = (uint32_t)1,
  kCGConfigurePermanently SWIFT_NAME(permanently) = (uint32_t)2,
};
typedef NS_OPTIONS(uint32_t, CGDisplayChangeSummaryFlags) {
  kCGDisplayBeginConfigurationFlag SWIFT_NAME(beginConfigurationFlag) = (uint32_t)1,
  kCGDisplayMovedFlag SWIFT_NAME(movedFlag) = (uint32_t)2,
  kCGDisplaySetMainFlag SWIFT_NAME(setMainFlag) = (uint32_t)4,
  kCGDisplaySetModeFlag SWIFT_NAME(setModeFlag) = (uint32_t)8,
  kCGDisplayAddFlag SWIFT_NAME(addFlag) = (uint32_t)16,
  kCGDisplayRemoveFlag SWIFT_NAME(removeFlag) = (uint32_t)32,
  kCGDisplayEnabledFlag SWIFT_NAME(enabledFlag) = (uint32_t)256,
  kCGDisplayDisabledFlag SWIFT_NAME(disabledFlag) = (uint32_t)512,
  kCGDisplayMirrorFlag SWIFT_NAME(mirrorFlag) = (uint32_t)1024,
  kCGDisplayUnMirrorFlag SWIFT_NAME(unMirrorFlag) = (uint32_t)2048,
  kCGDisplayDesktopShapeChangedFlag SWIFT_NAME(desktopShapeChangedFlag) = (uint32_t)4096,
};
typedef NS_ENUM(int32_t, CGDisplayStreamUpdateRectType) {
  kCGDisplayStreamUpdateRefreshedRects SWIFT_NAME(refreshedRects) = (int32_t)0,
  kCGDisplayStreamUpdateMovedRects SWIFT_NAME(movedRects) = (int32_t)1,
  kCGDisplayStreamUpdateDirtyRects SWIFT_NAME(dirtyRects) = (int32_t)2,
  kCGDisplayStreamUpdateReducedDirtyRects SWIFT_NAME(reducedDirtyRects) = (int32_t)3,
};
typedef NS_ENUM(int32_t, CGDisplayStreamFrameStatus) {
  kCGDisplayStreamFrameStatusFrameComplete SWIFT_NAME(frameComplete) = (int32_t)0,
  kCGDisplayStreamFrameStatusFrameIdle SWIFT_NAME(frameIdle) = (int32_t)1,
  kCGDisplayStreamFrameStatusFrameBlank SWIFT_NAME(frameBlank) = (int32_t)2,
  kCGDisplayStreamFrameStatusStopped SWIFT_NAME(stopped) = (int32_t)3,
};
typedef NS_ENUM(int32_t, CGError) {
  kCGErrorSuccess SWIFT_NAME(success) = (int32_t)0,
  kCGErrorFailure SWIFT_NAME(failure) = (int32_t)1000,
  kCGErrorIllegalArgument SWIFT_NAME(illegalArgument) = (int32_t)1001,
  kCGErrorInvalidConnection SWIFT_NAME(invalidConnection) = (int32_t)1002,
  kCGErrorInvalidContext SWIFT_NAME(invalidContext) = (int32_t)1003,
  kCGErrorCannotComplete SWIFT_NAME(cannotComplete) = (int32_t)1004,
  kCGErrorNotImplemented SWIFT_NAME(notImplemented) = (int32_t)1006,
  kCGErrorRangeCheck SWIFT_NAME(rangeCheck) = (int32_t)1007,
  kCGErrorTypeCheck SWIFT_NAME(typeCheck) = (int32_t)1008,
  kCGErrorInvalidOperation SWIFT_NAME(invalidOperation) = (int32_t)1010,
  kCGErrorNoneAvailable SWIFT_NAME(noneAvailable) = (int32_t)1011,
};
typedef NS_ENUM(uint32_t, CGMouseButton) {
  kCGMouseButtonLeft SWIFT_NAME(left) = (uint32_t)0,
  kCGMouseButtonRight SWIFT_NAME(right) = (uint32_t)1,
  kCGMouseButtonCenter SWIFT_NAME(center) = (uint32_t)2,
};
typedef NS_ENUM(uint32_t, CGScrollEventUnit) {
  kCGScrollEventUnitPixel SWIFT_NAME(pixel) = (uint32_t)0,
  kCGScrollEventUnitLine SWIFT_NAME(line) = (uint32_t)1,
};
typedef NS_ENUM(uint32_t, CGMomentumScrollPhase) {
  kCGMomentumScrollPhaseNone SWIFT_NAME(none) = (uint32_t)0,
  kCGMomentumScrollPhaseBegin SWIFT_NAME(begin) = (uint32_t)1,
  kCGMomentumScrollPhaseContinue SWIFT_NAME(continue) = (uint32_t)2,
  kCGMomentumScrollPhaseEnd SWIFT_NAME(end) = (uint32_t)3,
};
typedef NS_ENUM(uint32_t, CGScrollPhase) {
  kCGScrollPhaseBegan SWIFT_NAME(began) = (uint32_t)1,
  kCGScrollPhaseChanged SWIFT_NAME(changed) = (uint32_t)2,
  kCGScrollPhaseEnded SWIFT_NAME(ended) = (uint32_t)4,
  kCGScrollPhaseCancelled SWIFT_NAME(cancelled) = (uint32_t)8,
  kCGScrollPhaseMayBegin SWIFT_NAME(mayBegin) = (uint32_t)128,
};
typedef NS_ENUM(uint32_t, CGGesturePhase) {
  kCGGesturePhaseNone SWIFT_NAME(none) = (uint32_t)0,
  kCGGesturePhaseBegan SWIFT_NAME(began) = (uint32_t)1,
  kCGGesturePhaseChanged SWIFT_NAME(changed) = (uint32_t)2,
  kCGGesturePhaseEnded SWIFT_NAME(ended) = (uint32_t)4,
  kCGGesturePhaseCancelled SWIFT_NAME(cancelled) = (uint32_t)8,
  kCGGesturePhaseMayBegin SWIFT_NAME(mayBegin) = (uint32_t)128,
};
typedef NS_OPTIONS(uint64_t, CGEventFlags) {
  kCGEventFlagMaskAlphaShift SWIFT_NAME(maskAlphaShift) = (uint64_t)65536,
  kCGEventFlagMaskShift SWIFT_NAME(maskShift) = (uint64_t)131072,
  kCGEventFlagMaskControl SWIFT_NAME(maskControl) = (uint64_t)262144,
  kCGEventFlagMaskAlternate SWIFT_NAME(maskAlternate) = (uint64_t)524288,
  kCGEventFlagMaskCommand SWIFT_NAME(maskCommand) = (uint64_t)1048576,
  kCGEventFlagMaskHelp SWIFT_NAME(maskHelp) = (uint64_t)4194304,
  kCGEventFlagMaskSecondaryFn SWIFT_NAME(maskSecondaryFn) = (uint64_t)8388608,
  kCGEventFlagMaskNumericPad SWIFT_NAME(maskNumericPad) = (uint64_t)2097152,
  kCGEventFlagMaskNonCoalesced SWIFT_NAME(maskNonCoalesced) = (uint64_t)256,
};
typedef NS_ENUM(uint32_t, CGEventType) {
  kCGEventNull SWIFT_NAME(null) = (uint32_t)0,
  kCGEventLeftMouseDown SWIFT_NAME(leftMouseDown) = (uint32_t)1,
  kCGEventLeftMouseUp SWIFT_NAME(leftMouseUp) = (uint32_t)2,
  kCGEventRightMouseDown SWIFT_NAME(rightMouseDown) = (uint32_t)3,
  kCGEventRightMouseUp SWIFT_NAME(rightMouseUp) = (uint32_t)4,
  kCGEventMouseMoved SWIFT_NAME(mouseMoved) = (uint32_t)5,
  kCGEventLeftMouseDragged SWIFT_NAME(leftMouseDragged) = (uint32_t)6,
  kCGEventRightMouseDragged SWIFT_NAME(rightMouseDragged) = (uint32_t)7,
  kCGEventKeyDown SWIFT_NAME(keyDown) = (uint32_t)10,
  kCGEventKeyUp SWIFT_NAME(keyUp) = (uint32_t)11,
  kCGEventFlagsChanged SWIFT_NAME(flagsChanged) = (uint32_t)12,
  kCGEventScrollWheel SWIFT_NAME(scrollWheel) = (uint32_t)22,
  kCGEventTabletPointer SWIFT_NAME(tabletPointer) = (uint32_t)23,
  kCGEventTabletProximity SWIFT_NAME(tabletProximity) = (uint32_t)24,
  kCGEventOtherMouseDown SWIFT_NAME(otherMouseDown) = (uint32_t)25,
  kCGEventOtherMouseUp SWIFT_NAME(otherMouseUp) = (uint32_t)26,
  kCGEventOtherMouseDragged SWIFT_NAME(otherMouseDragged) = (uint32_t)27,
  kCGEventTapDisabledByTimeout SWIFT_NAME(tapDisabledByTimeout) = (uint32_t)4294967294,
  kCGEventTapDisabledByUserInput SWIFT_NAME(tapDisabledByUserInput) = (uint32_t)4294967295,
};
typedef NS_ENUM(uint32_t, CGEventField) {
  kCGMouseEventNumber SWIFT_NAME(mouseEventNumber) = (uint32_t)0,
  kCGMouseEventClickState SWIFT_NAME(mouseEventClickState) = (uint32_t)1,
  kCGMouseEventPressure SWIFT_NAME(mouseEventPressure) = (uint32_t)2,
  kCGMouseEventButtonNumber SWIFT_NAME(mouseEventButtonNumber) = (uint32_t)3,
  kCGMouseEventDeltaX SWIFT_NAME(mouseEventDeltaX) = (uint32_t)4,
  kCGMouseEventDeltaY SWIFT_NAME(mouseEventDeltaY) = (uint32_t)5,
  kCGMouseEventInstantMouser SWIFT_NAME(mouseEventInstantMouser) = (uint32_t)6,
  kCGMouseEventSubtype SWIFT_NAME(mouseEventSubtype) = (uint32_t)7,
  kCGKeyboardEventAutorepeat SWIFT_NAME(keyboardEventAutorepeat) = (uint32_t)8,
  kCGKeyboardEventKeycode SWIFT_NAME(keyboardEventKeycode) = (uint32_t)9,
  kCGKeyboardEventKeyboardType SWIFT_NAME(keyboardEventKeyboardType) = (uint32_t)10,
  kCGScrollWheelEventDeltaAxis1 SWIFT_NAME(scrollWheelEventDeltaAxis1) = (uint32_t)11,
  kCGScrollWheelEventDeltaAxis2 SWIFT_NAME(scrollWheelEventDeltaAxis2) = (uint32_t)12,
  kCGScrollWheelEventDeltaAxis3 SWIFT_NAME(scrollWheelEventDeltaAxis3) = (uint32_t)13,
  kCGScrollWheelEventFixedPtDeltaAxis1 SWIFT_NAME(scrollWheelEventFixedPtDeltaAxis1) = (uint32_t)93,
  kCGScrollWheelEventFixedPtDeltaAxis2 SWIFT_NAME(scrollWheelEventFixedPtDeltaAxis2) = (uint32_t)94,
  kCGScrollWheelEventFixedPtDeltaAxis3 SWIFT_NAME(scrollWheelEventFixedPtDeltaAxis3) = (uint32_t)95,
  kCGScrollWheelEventPointDeltaAxis1 SWIFT_NAME(scrollWheelEventPointDeltaAxis1) = (uint32_t)96,
  kCGScrollWheelEventPointDeltaAxis2 SWIFT_NAME(scrollWheelEventPointDeltaAxis2) = (uint32_t)97,
  kCGScrollWheelEventPointDeltaAxis3 SWIFT_NAME(scrollWheelEventPointDeltaAxis3) = (uint32_t)98,
  kCGScrollWheelEventScrollPhase SWIFT_NAME(scrollWheelEventScrollPhase) = (uint32_t)99,
  kCGScrollWheelEventScrollCount SWIFT_NAME(scrollWheelEventScrollCount) = (uint32_t)100,
  kCGScrollWheelEventMomentumPhase SWIFT_NAME(scrollWheelEventMomentumPhase) = (uint32_t)123,
  kCGScrollWheelEventInstantMouser SWIFT_NAME(scrollWheelEventInstantMouser) = (uint32_t)14,
  kCGTabletEventPointX SWIFT_NAME(tabletEventPointX) = (uint32_t)15,
  kCGTabletEventPointY SWIFT_NAME(tabletEventPointY) = (uint32_t)16,
  kCGTabletEventPointZ SWIFT_NAME(tabletEventPointZ) = (uint32_t)17,
  kCGTabletEventPointButtons SWIFT_NAME(tabletEventPointButtons) = (uint32_t)18,
  kCGTabletEventPointPressure SWIFT_NAME(tabletEventPointPressure) = (uint32_t)19,
  kCGTabletEventTiltX SWIFT_NAME(tabletEventTiltX) = (uint32_t)20,
  kCGTabletEventTiltY SWIFT_NAME(tabletEventTiltY) = (uint32_t)21,
  kCGTabletEventRotation SWIFT_NAME(tabletEventRotation) = (uint32_t)22,
  kCGTabletEventTangentialPressure SWIFT_NAME(tabletEventTangentialPressure) = (uint32_t)23,
  kCGTabletEventDeviceID SWIFT_NAME(tabletEventDeviceID) = (uint32_t)24,
  kCGTabletEventVendor1 SWIFT_NAME(tabletEventVendor1) = (uint32_t)25,
  kCGTabletEventVendor2 SWIFT_NAME(tabletEventVendor2) = (uint32_t)26,
  kCGTabletEventVendor3 SWIFT_NAME(tabletEventVendor3) = (uint32_t)27,
  kCGTabletProximityEventVendorID SWIFT_NAME(tabletProximityEventVendorID) = (uint32_t)28,
  kCGTabletProximityEventTabletID SWIFT_NAME(tabletProximityEventTabletID) = (uint32_t)29,
  kCGTabletProximityEventPointerID SWIFT_NAME(tabletProximityEventPointerID) = (uint32_t)30,
  kCGTabletProximityEventDeviceID SWIFT_NAME(tabletProximityEventDeviceID) = (uint32_t)31,
  kCGTabletProximityEventSystemTabletID SWIFT_NAME(tabletProximityEventSystemTabletID) = (uint32_t)32,
  kCGTabletProximityEventVendorPointerType SWIFT_NAME(tabletProximityEventVendorPointerType) = (uint32_t)33,
  kCGTabletProximityEventVendorPointerSerialNumber SWIFT_NAME(tabletProximityEventVendorPointerSerialNumber) = (uint32_t)34,
  kCGTabletProximityEventVendorUniqueID SWIFT_NAME(tabletProximityEventVendorUniqueID) = (uint32_t)35,
  kCGTabletProximityEventCapabilityMask SWIFT_NAME(tabletProximityEventCapabilityMask) = (uint32_t)36,
  kCGTabletProximityEventPointerType SWIFT_NAME(tabletProximityEventPointerType) = (uint32_t)37,
  kCGTabletProximityEventEnterProximity SWIFT_NAME(tabletProximityEventEnterProximity) = (uint32_t)38,
  kCGEventTargetProcessSerialNumber SWIFT_NAME(eventTargetProcessSerialNumber) = (uint32_t)39,
  kCGEventTargetUnixProcessID SWIFT_NAME(eventTargetUnixProcessID) = (uint32_t)40,
  kCGEventSourceUnixProcessID SWIFT_NAME(eventSourceUnixProcessID) = (uint32_t)41,
  kCGEventSourceUserData SWIFT_NAME(eventSourceUserData) = (uint32_t)42,
  kCGEventSourceUserID SWIFT_NAME(eventSourceUserID) = (uint32_t)43,
  kCGEventSourceGroupID SWIFT_NAME(eventSourceGroupID) = (uint32_t)44,
  kCGEventSourceStateID SWIFT_NAME(eventSourceStateID) = (uint32_t)45,
  kCGScrollWheelEventIsContinuous SWIFT_NAME(scrollWheelEventIsContinuous) = (uint32_t)88,
  kCGMouseEventWindowUnderMousePointer SWIFT_NAME(mouseEventWindowUnderMousePointer) = (uint32_t)91,
  kCGMouseEventWindowUnderMousePointerThatCanHandleThisEvent SWIFT_NAME(mouseEventWindowUnderMousePointerThatCanHandleThisEvent) = (uint32_t)92,
  kCGEventUnacceleratedPointerMovementX SWIFT_NAME(eventUnacceleratedPointerMovementX) = (uint32_t)170,
  kCGEventUnacceleratedPointerMovementY SWIFT_NAME(eventUnacceleratedPointerMovementY) = (uint32_t)171,
  kCGScrollWheelEventMomentumOptionPhase SWIFT_NAME(scrollWheelEventMomentumOptionPhase) = (uint32_t)173,
  kCGScrollWheelEventAcceleratedDeltaAxis1 SWIFT_NAME(scrollWheelEventAcceleratedDeltaAxis1) = (uint32_t)176,
  kCGScrollWheelEventAcceleratedDeltaAxis2 SWIFT_NAME(scrollWheelEventAcceleratedDeltaAxis2) = (uint32_t)175,
  kCGScrollWheelEventRawDeltaAxis1 SWIFT_NAME(scrollWheelEventRawDeltaAxis1) = (uint32_t)178,
  kCGScrollWheelEventRawDeltaAxis2 SWIFT_NAME(scrollWheelEventRawDeltaAxis2) = (uint32_t)177,
};
typedef NS_ENUM(uint32_t, CGEventMouseSubtype) {
  kCGEventMouseSubtypeDefault SWIFT_NAME(default) = (uint32_t)0,
  kCGEventMouseSubtypeTabletPoint SWIFT_NAME(tabletPoint) = (uint32_t)1,
  kCGEventMouseSubtypeTabletProximity SWIFT_NAME(tabletProximity) = (uint32_t)2,
};
typedef NS_ENUM(uint32_t, CGEventTapLocation) {
  kCGHIDEventTap SWIFT_NAME(hidEventTap) = (uint32_t)0,
  kCGSessionEventTap SWIFT_NAME(sessionEventTap) = (uint32_t)1,
  kCGAnnotatedSessionEventTap SWIFT_NAME(annotatedSessionEventTap) = (uint32_t)2,
};
typedef NS_ENUM(uint32_t, CGEventTapPlacement) {
  kCGHeadInsertEventTap SWIFT_NAME(headInsertEventTap) = (uint32_t)0,
  kCGTailAppendEventTap SWIFT_NAME(tailAppendEventTap) = (uint32_t)1,
};
typedef NS_ENUM(uint32_t, CGEventTapOptions) {
  kCGEventTapOptionDefault SWIFT_NAME(default) = (uint32_t)0,
  kCGEventTapOptionListenOnly SWIFT_NAME(listenOnly) = (uint32_t)1,
};
typedef NS_ENUM(int32_t, CGEventSourceStateID) {
  kCGEventSourceStatePrivate SWIFT_NAME(private) = (int32_t)-1,
  kCGEventSourceStateCombinedSessionState SWIFT_NAME(combinedSessionState) = (int32_t)0,
  kCGEventSourceStateHIDSystemState SWIFT_NAME(hidSystemState) = (int32_t)1,
};
typedef NS_ENUM(int32_t, CGFontPostScriptFormat) {
  kCGFontPostScriptFormatType1 SWIFT_NAME(type1) = (int32_t)1,
  kCGFontPostScriptFormatType3 SWIFT_NAME(type3) = (int32_t)3,
  kCGFontPostScriptFormatType42 SWIFT_NAME(type42) = (int32_t)42,
};
typedef NS_ENUM(int32_t, CGGlyphDeprecatedEnum) {
  CGGlyphMin SWIFT_NAME(min) = (int32_t)0,
  CGGlyphMax SWIFT_NAME(max) = (int32_t)1,
};
typedef NS_OPTIONS(uint32_t, CGGradientDrawingOptions) {
  kCGGradientDrawsBeforeStartLocation SWIFT_NAME(drawsBeforeStartLocation) = (uint32_t)1,
  kCGGradientDrawsAfterEndLocation SWIFT_NAME(drawsAfterEndLocation) = (uint32_t)2,
};
typedef NS_ENUM(uint32_t, CGImageAlphaInfo) {
  kCGImageAlphaNone SWIFT_NAME(none) = (uint32_t)0,
  kCGImageAlphaPremultipliedLast SWIFT_NAME(premultipliedLast) = (uint32_t)1,
  kCGImageAlphaPremultipliedFirst SWIFT_NAME(premultipliedFirst) = (uint32_t)2,
  kCGImageAlphaLast SWIFT_NAME(last) = (uint32_t)3,
  kCGImageAlphaFirst SWIFT_NAME(first) = (uint32_t)4,
  kCGImageAlphaNoneSkipLast SWIFT_NAME(noneSkipLast) = (uint32_t)5,
  kCGImageAlphaNoneSkipFirst SWIFT_NAME(noneSkipFirst) = (uint32_t)6,
  kCGImageAlphaOnly SWIFT_NAME(only) = (uint32_t)7,
};
typedef NS_ENUM(uint32_t, CGImageComponentInfo) {
  kCGImageComponentInteger SWIFT_NAME(integer) = (uint32_t)0,
  kCGImageComponentFloat SWIFT_NAME(float) = (uint32_t)256,
};
typedef NS_ENUM(uint32_t, CGImageByteOrderInfo) {
  kCGImageByteOrderMask SWIFT_NAME(orderMask) = (uint32_t)28672,
  kCGImageByteOrderDefault SWIFT_NAME(orderDefault) = (uint32_t)0,
  kCGImageByteOrder16Little SWIFT_NAME(order16Little) = (uint32_t)4096,
  kCGImageByteOrder32Little SWIFT_NAME(order32Little) = (uint32_t)8192,
  kCGImageByteOrder16Big SWIFT_NAME(order16Big) = (uint32_t)12288,
  kCGImageByteOrder32Big SWIFT_NAME(order32Big) = (uint32_t)16384,
};
typedef NS_ENUM(uint32_t, CGImagePixelFormatInfo) {
  kCGImagePixelFormatMask SWIFT_NAME(mask) = (uint32_t)983040,
  kCGImagePixelFormatPacked SWIFT_NAME(packed) = (uint32_t)0,
  kCGImagePixelFormatRGB555 SWIFT_NAME(rgb555) = (uint32_t)65536,
  kCGImagePixelFormatRGB565 SWIFT_NAME(rgb565) = (uint32_t)131072,
  kCGImagePixelFormatRGB101010 SWIFT_NAME(rgb101010) = (uint32_t)196608,
  kCGImagePixelFormatRGBCIF10 SWIFT_NAME(rgbcif10) = (uint32_t)262144,
};
typedef NS_OPTIONS(uint32_t, CGBitmapInfo) {
  kCGBitmapAlphaInfoMask SWIFT_NAME(alphaInfoMask) = (uint32_t)31,
  kCGBitmapComponentInfoMask SWIFT_NAME(componentInfoMask) = (uint32_t)3840,
  kCGBitmapByteOrderInfoMask SWIFT_NAME(byteOrderInfoMask) = (uint32_t)28672,
  kCGBitmapPixelFormatInfoMask SWIFT_NAME(pixelFormatInfoMask) = (uint32_t)983040,
  kCGBitmapFloatInfoMask SWIFT_NAME(floatInfoMask) = (uint32_t)3840,
  kCGBitmapByteOrderMask SWIFT_NAME(byteOrderMask) = (uint32_t)28672,
  kCGBitmapFloatComponents SWIFT_NAME(floatComponents) = (uint32_t)256,
  kCGBitmapByteOrderDefault SWIFT_NAME(byteOrderDefault) = (uint32_t)0,
  kCGBitmapByteOrder16Little SWIFT_NAME(byteOrder16Little) = (uint32_t)4096,
  kCGBitmapByteOrder32Little SWIFT_NAME(byteOrder32Little) = (uint32_t)8192,
  kCGBitmapByteOrder16Big SWIFT_NAME(byteOrder16Big) = (uint32_t)12288,
  kCGBitmapByteOrder32Big SWIFT_NAME(byteOrder32Big) = (uint32_t)16384,
};
typedef NS_ENUM(int32_t, CGPDFTagType) {
  CGPDFTagTypeDocument SWIFT_NAME(document) = (int32_t)100,
  CGPDFTagTypePart SWIFT_NAME(part) = (int32_t)101,
  CGPDFTagTypeArt SWIFT_NAME(art) = (int32_t)102,
  CGPDFTagTypeSection SWIFT_NAME(section) = (int32_t)103,
  CGPDFTagTypeDiv SWIFT_NAME(div) = (int32_t)104,
  CGPDFTagTypeBlockQuote SWIFT_NAME(blockQuote) = (int32_t)105,
  CGPDFTagTypeCaption SWIFT_NAME(caption) = (int32_t)106,
  CGPDFTagTypeTOC SWIFT_NAME(toc) = (int32_t)107,
  CGPDFTagTypeTOCI SWIFT_NAME(toci) = (int32_t)108,
  CGPDFTagTypeIndex SWIFT_NAME(index) = (int32_t)109,
  CGPDFTagTypeNonStructure SWIFT_NAME(nonStructure) = (int32_t)110,
  CGPDFTagTypePrivate SWIFT_NAME(private) = (int32_t)111,
  CGPDFTagTypeParagraph SWIFT_NAME(paragraph) = (int32_t)200,
  CGPDFTagTypeHeader SWIFT_NAME(header) = (int32_t)201,
  CGPDFTagTypeHeader1 SWIFT_NAME(header1) = (int32_t)202,
  CGPDFTagTypeHeader2 SWIFT_NAME(header2) = (int32_t)203,
  CGPDFTagTypeHeader3 SWIFT_NAME(header3) = (int32_t)204,
  CGPDFTagTypeHeader4 SWIFT_NAME(header4) = (int32_t)205,
  CGPDFTagTypeHeader5 SWIFT_NAME(header5) = (int32_t)206,
  CGPDFTagTypeHeader6 SWIFT_NAME(header6) = (int32_t)207,
  CGPDFTagTypeList SWIFT_NAME(list) = (int32_t)300,
  CGPDFTagTypeListItem SWIFT_NAME(listItem) = (int32_t)301,
  CGPDFTagTypeLabel SWIFT_NAME(label) = (int32_t)302,
  CGPDFTagTypeListBody SWIFT_NAME(listBody) = (int32_t)303,
  CGPDFTagTypeTable SWIFT_NAME(table) = (int32_t)400,
  CGPDFTagTypeTableRow SWIFT_NAME(tableRow) = (int32_t)401,
  CGPDFTagTypeTableHeaderCell SWIFT_NAME(tableHeaderCell) = (int32_t)402,
  CGPDFTagTypeTableDataCell SWIFT_NAME(tableDataCell) = (int32_t)403,
  CGPDFTagTypeTableHeader SWIFT_NAME(tableHeader) = (int32_t)404,
  CGPDFTagTypeTableBody SWIFT_NAME(tableBody) = (int32_t)405,
  CGPDFTagTypeTableFooter SWIFT_NAME(tableFooter) = (int32_t)406,
  CGPDFTagTypeSpan SWIFT_NAME(span) = (int32_t)500,
  CGPDFTagTypeQuote SWIFT_NAME(quote) = (int32_t)501,
  CGPDFTagTypeNote SWIFT_NAME(note) = (int32_t)502,
  CGPDFTagTypeReference SWIFT_NAME(reference) = (int32_t)503,
  CGPDFTagTypeBibliography SWIFT_NAME(bibliography) = (int32_t)504,
  CGPDFTagTypeCode SWIFT_NAME(code) = (int32_t)505,
  CGPDFTagTypeLink SWIFT_NAME(link) = (int32_t)506,
  CGPDFTagTypeAnnotation SWIFT_NAME(annotation) = (int32_t)507,
  CGPDFTagTypeRuby SWIFT_NAME(ruby) = (int32_t)600,
  CGPDFTagTypeRubyBaseText SWIFT_NAME(rubyBaseText) = (int32_t)601,
  CGPDFTagTypeRubyAnnotationText SWIFT_NAME(rubyAnnotationText) = (int32_t)602,
  CGPDFTagTypeRubyPunctuation SWIFT_NAME(rubyPunctuation) = (int32_t)603,
  CGPDFTagTypeWarichu SWIFT_NAME(warichu) = (int32_t)604,
  CGPDFTagTypeWarichuText SWIFT_NAME(warichuText) = (int32_t)605,
  CGPDFTagTypeWarichuPunctiation SWIFT_NAME(warichuPunctiation) = (int32_t)606,
  CGPDFTagTypeFigure SWIFT_NAME(figure) = (int32_t)700,
  CGPDFTagTypeFormula SWIFT_NAME(formula) = (int32_t)701,
  CGPDFTagTypeForm SWIFT_NAME(form) = (int32_t)702,
  CGPDFTagTypeObject SWIFT_NAME(object) = (int32_t)800,
};
typedef NS_OPTIONS(uint32_t, CGPDFAccessPermissions) {
  kCGPDFAllowsLowQualityPrinting SWIFT_NAME(allowsLowQualityPrinting) = (uint32_t)1,
  kCGPDFAllowsHighQualityPrinting SWIFT_NAME(allowsHighQualityPrinting) = (uint32_t)2,
  kCGPDFAllowsDocumentChanges SWIFT_NAME(allowsDocumentChanges) = (uint32_t)4,
  kCGPDFAllowsDocumentAssembly SWIFT_NAME(allowsDocumentAssembly) = (uint32_t)8,
  kCGPDFAllowsContentCopying SWIFT_NAME(allowsContentCopying) = (uint32_t)16,
  kCGPDFAllowsContentAccessibility SWIFT_NAME(allowsContentAccessibility) = (uint32_t)32,
  kCGPDFAllowsCommenting SWIFT_NAME(allowsCommenting) = (uint32_t)64,
  kCGPDFAllowsFormFieldEntry SWIFT_NAME(allowsFormFieldEntry) = (uint32_t)128,
};
typedef NS_ENUM(int32_t, CGPDFObjectType) {
  kCGPDFObjectTypeNull SWIFT_NAME(null) = (int32_t)1,
  kCGPDFObjectTypeBoolean SWIFT_NAME(boolean) = (int32_t)2,
  kCGPDFObjectTypeInteger SWIFT_NAME(integer) = (int32_t)3,
  kCGPDFObjectTypeReal SWIFT_NAME(real) = (int32_t)4,
  kCGPDFObjectTypeName SWIFT_NAME(name) = (int32_t)5,
  kCGPDFObjectTypeString SWIFT_NAME(string) = (int32_t)6,
  kCGPDFObjectTypeArray SWIFT_NAME(array) = (int32_t)7,
  kCGPDFObjectTypeDictionary SWIFT_NAME(dictionary) = (int32_t)8,
  kCGPDFObjectTypeStream SWIFT_NAME(stream) = (int32_t)9,
};
typedef NS_ENUM(int32_t, CGPDFBox) {
  kCGPDFMediaBox SWIFT_NAME(mediaBox) = (int32_t)0,
  kCGPDFCropBox SWIFT_NAME(cropBox) = (int32_t)1,
  kCGPDFBleedBox SWIFT_NAME(bleedBox) = (int32_t)2,
  kCGPDFTrimBox SWIFT_NAME(trimBox) = (int32_t)3,
  kCGPDFArtBox SWIFT_NAME(artBox) = (int32_t)4,
};
typedef NS_ENUM(int32_t, CGPDFDataFormat) {
  CGPDFDataFormatRaw SWIFT_NAME(raw) = (int32_t)0,
  CGPDFDataFormatJPEGEncoded SWIFT_NAME(jpegEncoded) = (int32_t)1,
  CGPDFDataFormatJPEG2000 SWIFT_NAME(jpeg2000) = (int32_t)2,
};
typedef NS_ENUM(int32_t, CGLineJoin) {
  kCGLineJoinMiter SWIFT_NAME(miter) = (int32_t)0,
  kCGLineJoinRound SWIFT_NAME(round) = (int32_t)1,
  kCGLineJoinBevel SWIFT_NAME(bevel) = (int32_t)2,
};
typedef NS_ENUM(int32_t, CGLineCap) {
  kCGLineCapButt SWIFT_NAME(butt) = (int32_t)0,
  kCGLineCapRound SWIFT_NAME(round) = (int32_t)1,
  kCGLineCapSquare SWIFT_NAME(square) = (int32_t)2,
};
typedef NS_ENUM(int32_t, CGPathElementType) {
  kCGPathElementMoveToPoint SWIFT_NAME(moveToPoint) = (int32_t)0,
  kCGPathElementAddLineToPoint SWIFT_NAME(addLineToPoint) = (int32_t)1,
  kCGPathElementAddQuadCurveToPoint SWIFT_NAME(addQuadCurveToPoint) = (int32_t)2,
  kCGPathElementAddCurveToPoint SWIFT_NAME(addCurveToPoint) = (int32_t)3,
  kCGPathElementCloseSubpath SWIFT_NAME(closeSubpath) = (int32_t)4,
};
typedef NS_ENUM(int32_t, CGPatternTiling) {
  kCGPatternTilingNoDistortion SWIFT_NAME(noDistortion) = (int32_t)0,
  kCGPatternTilingConstantSpacingMinimalDistortion SWIFT_NAME(constantSpacingMinimalDistortion) = (int32_t)1,
  kCGPatternTilingConstantSpacing SWIFT_NAME(constantSpacing) = (int32_t)2,
};
typedef NS_OPTIONS(uint32_t, CGScreenUpdateOperation) {
  kCGScreenUpdateOperationRefresh SWIFT_NAME(refresh) = (uint32_t)0,
  kCGScreenUpdateOperationMove SWIFT_NAME(move) = (uint32_t)1,
  kCGScreenUpdateOperationReducedDirtyRectangleCount SWIFT_NAME(reducedDirtyRectangleCount) = (uint32_t)2147483648,
};
typedef NS_OPTIONS(uint32_t, CGEventFilterMask) {
  kCGEventFilterMaskPermitLocalMouseEvents SWIFT_NAME(permitLocalMouseEvents) = (uint32_t)1,
  kCGEventFilterMaskPermitLocalKeyboardEvents SWIFT_NAME(permitLocalKeyboardEvents) = (uint32_t)2,
  kCGEventFilterMaskPermitSystemDefinedEvents SWIFT_NAME(permitSystemDefinedEvents) = (uint32_t)4,
};
typedef NS_ENUM(uint32_t, CGEventSuppressionState) {
  kCGEventSuppressionStateSuppressionInterval SWIFT_NAME(eventSuppressionStateSuppressionInterval) = (uint32_t)0,
  kCGEventSuppressionStateRemoteMouseDrag SWIFT_NAME(eventSuppressionStateRemoteMouseDrag) = (uint32_t)1,
  kCGNumberOfEventSuppressionStates SWIFT_NAME(numberOfEventSuppressionStates) = (uint32_t)2,
};
typedef NS_ENUM(uint32_t, CGToneMapping) {
  kCGToneMappingDefault SWIFT_NAME(default) = (uint32_t)0,
  kCGToneMappingImageSpecificLumaScaling SWIFT_NAME(imageSpecificLumaScaling) = (uint32_t)1,
  kCGToneMappingReferenceWhiteBased SWIFT_NAME(referenceWhiteBased) = (uint32_t)2,
  kCGToneMappingITURecommended SWIFT_NAME(ituRecommended) = (uint32_t)3,
  kCGToneMappingEXRGamma SWIFT_NAME(exrGamma) = (uint32_t)4,
  kCGToneMappingNone SWIFT_NAME(none) = (uint32_t)5,
};
typedef NS_ENUM(uint32_t, CGWindowSharingType) {
  kCGWindowSharingNone SWIFT_NAME(none) = (uint32_t)0,
  kCGWindowSharingReadOnly SWIFT_NAME(readOnly) = (uint32_t)1,
  kCGWindowSharingReadWrite SWIFT_NAME(readWrite) = (uint32_t)2,
};
typedef NS_ENUM(uint32_t, CGWindowBackingType) {
  kCGBackingStoreRetained SWIFT_NAME(backingStoreRetained) = (uint32_t)0,
  kCGBackingStoreNonretained SWIFT_NAME(backingStoreNonretained) = (uint32_t)1,
  kCGBackingStoreBuffered SWIFT_NAME(backingStoreBuffered) = (uint32_t)2,
};
typedef NS_OPTIONS(uint32_t, CGWindowListOption) {
  kCGWindowListOptionAll SWIFT_NAME(optionAll) = (uint32_t)0,
  kCGWindowListOptionOnScreenOnly SWIFT_NAME(optionOnScreenOnly) = (uint32_t)1,
  kCGWindowListOptionOnScreenAboveWindow SWIFT_NAME(optionOnScreenAboveWindow) = (uint32_t)2,
  kCGWindowListOptionOnScreenBelowWindow SWIFT_NAME(optionOnScreenBelowWindow) = (uint32_t)4,
  kCGWindowListOptionIncludingWindow SWIFT_NAME(optionIncludingWindow) = (uint32_t)8,
  kCGWindowListExcludeDesktopElements SWIFT_NAME(excludeDesktopElements) = (uint32_t)16,
};
typedef NS_OPTIONS(uint32_t, CGWindowImageOption) {
  kCGWindowImageDefault SWIFT_NAME(default) = (uint32_t)0,
  kCGWindowImageBoundsIgnoreFraming SWIFT_NAME(boundsIgnoreFraming) = (uint32_t)1,
  kCGWindowImageShouldBeOpaque SWIFT_NAME(shouldBeOpaque) = (uint32_t)2,
  kCGWindowImageOnlyShadows SWIFT_NAME(onlyShadows) = (uint32_t)4,
  kCGWindowImageBestResolution SWIFT_NAME(bestResolution) = (uint32_t)8,
  kCGWindowImageNominalResolution SWIFT_NAME(nominalResolution) = (uint32_t)16,
};
typedef NS_ENUM(int32_t, CGWindowLevelKey) {
  kCGBaseWindowLevelKey SWIFT_NAME(baseWindowLevelKey) = (int32_t)0,
  kCGMinimumWindowLevelKey SWIFT_NAME(minimumWindowLevelKey) = (int32_t)1,
  kCGDesktopWindowLevelKey SWIFT_NAME(desktopWindowLevelKey) = (int32_t)2,
  kCGBackstopMenuLevelKey SWIFT_NAME(backstopMenuLevelKey) = (int32_t)3,
  kCGNormalWindowLevelKey SWIFT_NAME(normalWindowLevelKey) = (int32_t)4,
  kCGFloatingWindowLevelKey SWIFT_NAME(floatingWindowLevelKey) = (int32_t)5,
  kCGTornOffMenuWindowLevelKey SWIFT_NAME(tornOffMenuWindowLevelKey) = (int32_t)6,
  kCGDockWindowLevelKey SWIFT_NAME(dockWindowLevelKey) = (int32_t)7,
  kCGMainMenuWindowLevelKey SWIFT_NAME(mainMenuWindowLevelKey) = (int32_t)8,
  kCGStatusWindowLevelKey SWIFT_NAME(statusWindowLevelKey) = (int32_t)9,
  kCGModalPanelWindowLevelKey SWIFT_NAME(modalPanelWindowLevelKey) = (int32_t)10,
  kCGPopUpMenuWindowLevelKey SWIFT_NAME(popUpMenuWindowLevelKey) = (int32_t)11,
  kCGDraggingWindowLevelKey SWIFT_NAME(draggingWindowLevelKey) = (int32_t)12,
  kCGScreenSaverWindowLevelKey SWIFT_NAME(screenSaverWindowLevelKey) = (int32_t)13,
  kCGMaximumWindowLevelKey SWIFT_NAME(maximumWindowLevelKey) = (int32_t)14,
  kCGOverlayWindowLevelKey SWIFT_NAME(overlayWindowLevelKey) = (int32_t)15,
  kCGHelpWindowLevelKey SWIFT_NAME(helpWindowLevelKey) = (int32_t)16,
  kCGUtilityWindowLevelKey SWIFT_NAME(utilityWindowLevelKey) = (int32_t)17,
  kCGDesktopIconWindowLevelKey SWIFT_NAME(desktopIconWindowLevelKey) = (int32_t)18,
  kCGCursorWindowLevelKey SWIFT_NAME(cursorWindowLevelKey) = (int32_t)19,
  kCGAssistiveTechHighWindowLevelKey SWIFT_NAME(assistiveTechHighWindowLevelKey) = (int32_t)20,
  kCGNumberOfWindowLevelKeys SWIFT_NAME(numberOfWindowLevelKeys) = (int32_t)21,
};
typedef void (* CGBitmapContextReleaseDataCallback)(void * _Nullable, void * _Nullable);
typedef size_t (* CGDataConsumerPutBytesCallback)(void * _Nullable, void * _Nonnull, size_t);
typedef void (* CGDataConsumerReleaseInfoCallback)(void * _Nullable);
typedef size_t (* CGDataProviderGetBytesCallback)(void * _Nullable, void * _Nonnull, size_t);
typedef void (* CGDataProviderRewindCallback)(void * _Nullable);
typedef void (* CGDataProviderReleaseInfoCallback)(void * _Nullable);
typedef void const * _Nullable (* CGDataProviderGetBytePointerCallback)(void * _Nullable);
typedef void (* CGDataProviderReleaseBytePointerCallback)(void * _Nullable, void * _Nonnull);
typedef void (* CGDataProviderReleaseDataCallback)(void * _Nullable, void * _Nonnull, size_t);
typedef uint32_t CGDirectDisplayID;
typedef uint32_t CGOpenGLDisplayMask;
typedef double CGRefreshRate;
typedef float CGGammaValue;
typedef uint32_t CGDisplayCount;
typedef CGError CGDisplayErr;
typedef void (* CGDisplayReconfigurationCallBack)(CGDirectDisplayID, CGDisplayChangeSummaryFlags, void * _Nullable);
typedef uint32_t CGDisplayFadeReservationToken;
typedef float CGDisplayBlendFraction;
typedef float CGDisplayFadeInterval;
typedef float CGDisplayReservationInterval;
typedef void (* CGErrorCallback)(void);
typedef uint64_t CGEventTimestamp;
typedef uint64_t CGEventMask;
typedef uint32_t CGEventSourceKeyboardType;
typedef unsigned short CGFontIndex;
typedef CGFontIndex CGGlyph;
typedef void (* CGFunctionEvaluateCallback)(void * _Nullable, CGFloat * _Nonnull, CGFloat * _Nonnull);
typedef void (* CGFunctionReleaseInfoCallback)(void * _Nullable);
typedef CFStringRef CGPDFTagProperty NS_TYPED_ENUM;
typedef unsigned char CGPDFBoolean;
typedef long CGPDFInteger;
typedef CGFloat CGPDFReal;
typedef void (* CGPSConverterBeginDocumentCallback)(void * _Nullable);
typedef void (* CGPSConverterEndDocumentCallback)(void * _Nullable, BOOL);
typedef void (* CGPSConverterBeginPageCallback)(void * _Nullable, size_t, CFDictionaryRef _Nonnull);
typedef void (* CGPSConverterEndPageCallback)(void * _Nullable, size_t, CFDictionaryRef _Nonnull);
typedef void (* CGPSConverterProgressCallback)(void * _Nullable);
typedef void (* CGPSConverterMessageCallback)(void * _Nullable, CFStringRef _Nonnull);
typedef void (* CGPSConverterReleaseInfoCallback)(void * _Nullable);
typedef void (* CGPatternDrawPatternCallback)(void * _Nullable, CGContextRef _Nullable);
typedef void (* CGPatternReleaseInfoCallback)(void * _Nullable);
typedef CGError CGEventErr;
typedef uint32_t CGButtonCount;
typedef uint32_t CGWheelCount;
typedef uint16_t CGCharCode;
typedef uint16_t CGKeyCode;
typedef void (* CGScreenRefreshCallback)(uint32_t, CGRect * _Nonnull, void * _Nullable);
typedef uint32_t CGRectCount;
typedef uint32_t CGWindowID;
typedef int32_t CGWindowLevel;
typedef struct { CGComponent deepestImageComponent; CGColorModel contentColorModels; BOOL hasWideGamut; BOOL hasTransparency; float largestContentHeadroom; } CGContentInfo;
typedef struct { size_t width; size_t height; size_t bytesPerPixel; size_t alignedBytesPerRow; CGComponent component; CGBitmapLayout layout; CGImagePixelFormatInfo format; CGColorSpaceRef _Nonnull colorSpace; BOOL hasPremultipliedAlpha; CFByteOrder byteOrder; float edrTargetHeadroom; } CGBitmapParameters;
typedef struct { uint32_t version; CGBitmapInfo bitmapInfo; size_t bitsPerComponent; size_t bitsPerPixel; size_t bytesPerRow; } CGColorBufferFormat;
typedef struct { uint32_t version; CFTypeRef _Nullable colorspace_info; CGBitmapInfo bitmap_info; size_t bits_per_component; size_t bytes_per_row; CGColorRenderingIntent intent; CGFloat * _Nullable decode; } CGColorDataFormat;
typedef struct CGDataConsumerCallbacks { CGDataConsumerPutBytesCallback _Null_unspecified putBytes; CGDataConsumerReleaseInfoCallback _Null_unspecified releaseConsumer; } CGDataConsumerCallbacks;
typedef struct CGDeviceColor { float red; float green; float blue; } CGDeviceColor;
typedef struct CGFunctionCallbacks { unsigned int version; CGFunctionEvaluateCallback _Null_unspecified evaluate; CGFunctionReleaseInfoCallback _Null_unspecified releaseInfo; } CGFunctionCallbacks;
typedef struct CGPSConverterCallbacks { unsigned int version; CGPSConverterBeginDocumentCallback _Null_unspecified beginDocument; CGPSConverterEndDocumentCallback _Null_unspecified endDocument; CGPSConverterBeginPageCallback _Null_unspecified beginPage; CGPSConverterEndPageCallback _Null_unspecified endPage; CGPSConverterProgressCallback _Null_unspecified noteProgress; CGPSConverterMessageCallback _Null_unspecified noteMessage; CGPSConverterReleaseInfoCallback _Null_unspecified releaseInfo; } CGPSConverterCallbacks;
typedef struct CGPathElement { CGPathElementType type; CGPoint * _Nonnull points; } CGPathElement;
typedef struct CGPatternCallbacks { unsigned int version; CGPatternDrawPatternCallback _Null_unspecified drawPattern; CGPatternReleaseInfoCallback _Null_unspecified releaseInfo; } CGPatternCallbacks;
typedef struct CGScreenUpdateMoveDelta { int32_t dX; int32_t dY; } CGScreenUpdateMoveDelta;
typedef struct { CGToneMapping method; CFDictionaryRef _Nullable options; } CGContentToneMappingInfo;
typedef void (* CGPathApplierFunction)(void * _Nullable, CGPathElement * _Nonnull);
typedef void (^ CGPathApplyBlock)(CGPathElement * _Nonnull);
typedef void (* CGScreenUpdateMoveCallback)(CGScreenUpdateMoveDelta, size_t, CGRect * _Nonnull, void * _Nullable);
extern CGAffineTransform const CGAffineTransformIdentity;
extern CFStringRef const kCGAdaptiveMaximumBitDepth;
extern CFStringRef const kCGColorWhite;
extern CFStringRef const kCGColorBlack;
extern CFStringRef const kCGColorClear;
extern CFStringRef const kCGColorConversionBlackPointCompensation;
extern CFStringRef const kCGColorConversionTRCSize;
extern CFStringRef const kCGColorSpaceGenericGray;
extern CFStringRef const kCGColorSpaceGenericRGB;
extern CFStringRef const kCGColorSpaceGenericCMYK;
extern CFStringRef const kCGColorSpaceDisplayP3;
extern CFStringRef const kCGColorSpaceGenericRGBLinear;
extern CFStringRef const kCGColorSpaceAdobeRGB1998;
extern CFStringRef const kCGColorSpaceSRGB;
extern CFStringRef const kCGColorSpaceGenericGrayGamma2_2;
extern CFStringRef const kCGColorSpaceGenericXYZ;
extern CFStringRef const kCGColorSpaceGenericLab;
extern CFStringRef const kCGColorSpaceACESCGLinear;
extern CFStringRef const kCGColorSpaceITUR_709;
extern CFStringRef const kCGColorSpaceITUR_709_PQ;
extern CFStringRef const kCGColorSpaceITUR_709_HLG;
extern CFStringRef const kCGColorSpaceITUR_2020;
extern CFStringRef const kCGColorSpaceITUR_2020_sRGBGamma;
extern CFStringRef const kCGColorSpaceROMMRGB;
extern CFStringRef const kCGColorSpaceDCIP3;
extern CFStringRef const kCGColorSpaceLinearITUR_2020;
extern CFStringRef const kCGColorSpaceExtendedITUR_2020;
extern CFStringRef const kCGColorSpaceExtendedLinearITUR_2020;
extern CFStringRef const kCGColorSpaceLinearDisplayP3;
extern CFStringRef const kCGColorSpaceExtendedDisplayP3;
extern CFStringRef const kCGColorSpaceExtendedLinearDisplayP3;
extern CFStringRef const kCGColorSpaceITUR_2100_PQ;
extern CFStringRef const kCGColorSpaceITUR_2100_HLG;
extern CFStringRef const kCGColorSpaceDisplayP3_PQ;
extern CFStringRef const kCGColorSpaceDisplayP3_HLG;
extern CFStringRef const kCGColorSpaceITUR_2020_PQ;
extern CFStringRef const kCGColorSpaceITUR_2020_HLG;
extern CFStringRef const kCGColorSpaceDisplayP3_PQ_EOTF;
extern CFStringRef const kCGColorSpaceITUR_2020_PQ_EOTF;
extern CFStringRef const kCGColorSpaceExtendedSRGB;
extern CFStringRef const kCGColorSpaceLinearSRGB;
extern CFStringRef const kCGColorSpaceExtendedLinearSRGB;
extern CFStringRef const kCGColorSpaceExtendedGray;
extern CFStringRef const kCGColorSpaceLinearGray;
extern CFStringRef const kCGColorSpaceExtendedLinearGray;
extern CFStringRef const kCGColorSpaceCoreMedia709;
extern CFStringRef const kCGColorSpaceExtendedRange;
static CGDirectDisplayID const kCGNullDirectDisplay = 0;
extern CFStringRef const kCGDisplayShowDuplicateLowResolutionModes;
static unsigned int const kCGDisplayFadeReservationInvalidToken = 0;
static float const kCGDisplayBlendNormal = 0.0;
static float const kCGDisplayBlendSolidColor = 1.0;
static CGDisplayReservationInterval const kCGMaxDisplayReservationInterval = 15.0;
extern CFStringRef const kCGDisplayStreamSourceRect;
extern CFStringRef const kCGDisplayStreamDestinationRect;
extern CFStringRef const kCGDisplayStreamPreserveAspectRatio;
extern CFStringRef const kCGDisplayStreamColorSpace;
extern CFStringRef const kCGDisplayStreamMinimumFrameTime;
extern CFStringRef const kCGDisplayStreamShowCursor;
extern CFStringRef const kCGDisplayStreamQueueDepth;
extern CFStringRef const kCGDisplayStreamYCbCrMatrix;
extern CFStringRef const kCGDisplayStreamYCbCrMatrix_ITU_R_709_2;
extern CFStringRef const kCGDisplayStreamYCbCrMatrix_ITU_R_601_4;
extern CFStringRef const kCGDisplayStreamYCbCrMatrix_SMPTE_240M_1995;
extern CFStringRef const kCGEXRToneMappingGammaDefog;
extern CFStringRef const kCGEXRToneMappingGammaExposure;
extern CFStringRef const kCGEXRToneMappingGammaKneeLow;
extern CFStringRef const kCGEXRToneMappingGammaKneeHigh;
static unsigned int const kCGEventMaskForAllEvents = -1;
static CGFontIndex const kCGFontIndexMax = 65534;
static CGFontIndex const kCGFontIndexInvalid = 65535;
static CGFontIndex const kCGGlyphMax = 65534;
extern CFStringRef const kCGFontVariationAxisName;
extern CFStringRef const kCGFontVariationAxisMinValue;
extern CFStringRef const kCGFontVariationAxisMaxValue;
extern CFStringRef const kCGFontVariationAxisDefaultValue;
extern CGPoint const CGPointZero;
extern CGSize const CGSizeZero;
extern CGRect const CGRectZero;
extern CGRect const CGRectNull;
extern CGRect const CGRectInfinite;
extern CFStringRef const kCGUse100nitsHLGOOTF;
extern CFStringRef const kCGUseBT1886ForCoreVideoGamma;
extern CFStringRef const kCGSkipBoostToHDR;
extern CFStringRef const kCGUseLegacyHDREcosystem;
extern float const kCGDefaultHDRImageContentHeadroom;
extern CFStringRef const kCGPDFContextMediaBox;
extern CFStringRef const kCGPDFContextCropBox;
extern CFStringRef const kCGPDFContextBleedBox;
extern CFStringRef const kCGPDFContextTrimBox;
extern CFStringRef const kCGPDFContextArtBox;
extern CFStringRef const kCGPDFContextTitle;
extern CFStringRef const kCGPDFContextAuthor;
extern CFStringRef const kCGPDFContextSubject;
extern CFStringRef const kCGPDFContextKeywords;
extern CFStringRef const kCGPDFContextCreator;
extern CFStringRef const kCGPDFContextOwnerPassword;
extern CFStringRef const kCGPDFContextUserPassword;
extern CFStringRef const kCGPDFContextEncryptionKeyLength;
extern CFStringRef const kCGPDFContextAllowsPrinting;
extern CFStringRef const kCGPDFContextAllowsCopying;
extern CFStringRef const kCGPDFContextOutputIntent;
extern CFStringRef const kCGPDFXOutputIntentSubtype;
extern CFStringRef const kCGPDFXOutputConditionIdentifier;
extern CFStringRef const kCGPDFXOutputCondition;
extern CFStringRef const kCGPDFXRegistryName;
extern CFStringRef const kCGPDFXInfo;
extern CFStringRef const kCGPDFXDestinationOutputProfile;
extern CFStringRef const kCGPDFContextOutputIntents;
extern CFStringRef const kCGPDFContextAccessPermissions;
extern CFStringRef const kCGPDFContextCreateLinearizedPDF;
extern CFStringRef const kCGPDFContextCreatePDFA;
extern CGPDFTagProperty const kCGPDFTagPropertyActualText;
extern CGPDFTagProperty const kCGPDFTagPropertyAlternativeText;
extern CGPDFTagProperty const kCGPDFTagPropertyTitleText;
extern CGPDFTagProperty const kCGPDFTagPropertyLanguageText;
extern CFStringRef const kCGPDFOutlineTitle;
extern CFStringRef const kCGPDFOutlineChildren;
extern CFStringRef const kCGPDFOutlineDestination;
extern CFStringRef const kCGPDFOutlineDestinationRect;
static float const kCGMouseDownEventMaskingDeadSwitchTimeout = 60.0;
static unsigned int const kCGEventFilterMaskPermitAllEvents = 7;
static unsigned int const kCGEventSupressionStateSupressionInterval = 0;
static unsigned int const kCGEventSupressionStateRemoteMouseDrag = 1;
static unsigned int const kCGNumberOfEventSupressionStates = 2;
extern CFStringRef const kCGPreferredDynamicRange;
extern CFStringRef const kCGDynamicRangeHigh;
extern CFStringRef const kCGDynamicRangeConstrained;
extern CFStringRef const kCGDynamicRangeStandard;
extern CFStringRef const kCGContentAverageLightLevel;
extern CFStringRef const kCGContentAverageLightLevelNits;
static CGWindowID const kCGNullWindowID = 0;
extern CFStringRef const kCGWindowNumber;
extern CFStringRef const kCGWindowStoreType;
extern CFStringRef const kCGWindowLayer;
extern CFStringRef const kCGWindowBounds;
extern CFStringRef const kCGWindowSharingState;
extern CFStringRef const kCGWindowAlpha;
extern CFStringRef const kCGWindowOwnerPID;
extern CFStringRef const kCGWindowMemoryUsage;
extern CFStringRef const kCGWindowWorkspace;
extern CFStringRef const kCGWindowOwnerName;
extern CFStringRef const kCGWindowName;
extern CFStringRef const kCGWindowIsOnscreen;
extern CFStringRef const kCGWindowBackingLocationVideoMemory;
static CGWindowLevel const kCGBackstopMenuLevel = -20;
static CGWindowLevel const kCGNormalWindowLevel = 0;
static CGWindowLevel const kCGFloatingWindowLevel = 3;
static CGWindowLevel const kCGTornOffMenuWindowLevel = 3;
static CGWindowLevel const kCGModalPanelWindowLevel = 8;
static CGWindowLevel const kCGUtilityWindowLevel = 19;
static CGWindowLevel const kCGDockWindowLevel = 20;
static CGWindowLevel const kCGMainMenuWindowLevel = 24;
static CGWindowLevel const kCGStatusWindowLevel = 25;
static CGWindowLevel const kCGPopUpMenuWindowLevel = 101;
static CGWindowLevel const kCGOverlayWindowLevel = 102;
static CGWindowLevel const kCGHelpWindowLevel = 200;
static CGWindowLevel const kCGDraggingWindowLevel = 500;
static CGWindowLevel const kCGScreenSaverWindowLevel = 1000;
static CGWindowLevel const kCGAssistiveTechHighWindowLevel = 1500;
#pragma clang arc_cf_code_audited begin
CGAffineTransform CGAffineTransformMake(CGFloat a, CGFloat b, CGFloat c, CGFloat d, CGFloat tx, CGFloat ty);
CGAffineTransform CGAffineTransformMakeTranslation(CGFloat tx, CGFloat ty);
CGAffineTransform CGAffineTransformMakeScale(CGFloat sx, CGFloat sy);
CGAffineTransform CGAffineTransformMakeRotation(CGFloat angle);
BOOL CGAffineTransformIsIdentity(CGAffineTransform t);
CGAffineTransform CGAffineTransformTranslate(CGAffineTransform t, CGFloat tx, CGFloat ty);
CGAffineTransform CGAffineTransformScale(CGAffineTransform t, CGFloat sx, CGFloat sy);
CGAffineTransform CGAffineTransformRotate(CGAffineTransform t, CGFloat angle);
CGAffineTransform CGAffineTransformInvert(CGAffineTransform t);
CGAffineTransform CGAffineTransformConcat(CGAffineTransform t1, CGAffineTransform t2);
BOOL CGAffineTransformEqualToTransform(CGAffineTransform t1, CGAffineTransform t2);
CGPoint CGPointApplyAffineTransform(CGPoint point, CGAffineTransform t);
CGSize CGSizeApplyAffineTransform(CGSize size, CGAffineTransform t);
CGRect CGRectApplyAffineTransform(CGRect rect, CGAffineTransform t);
CGAffineTransformComponents CGAffineTransformDecompose(CGAffineTransform transform);
CGAffineTransform CGAffineTransformMakeWithComponents(CGAffineTransformComponents components);
CGContextRef _Nullable CGBitmapContextCreateAdaptive(size_t width, size_t height, CFDictionaryRef _Nullable auxiliaryInfo, BOOL (^ _Nullable onResolve)(CGContentInfo * _Nonnull, CGBitmapParameters * _Nonnull), CGRenderingBufferProviderRef _Nullable (^ _Nullable onAllocate)(CGContentInfo * _Nonnull, CGBitmapParameters * _Nonnull), void (^ _Nullable onFree)(CGRenderingBufferProviderRef _Nonnull, CGContentInfo * _Nonnull, CGBitmapParameters * _Nonnull), void (^ _Nullable onError)(CFErrorRef _Nonnull, CGContentInfo * _Nonnull, CGBitmapParameters * _Nonnull));
void * _Nullable CGBitmapContextGetData(CGContextRef _Nullable context);
size_t CGBitmapContextGetWidth(CGContextRef _Nullable context);
size_t CGBitmapContextGetHeight(CGContextRef _Nullable context);
size_t CGBitmapContextGetBitsPerComponent(CGContextRef _Nullable context);
size_t CGBitmapContextGetBitsPerPixel(CGContextRef _Nullable context);
size_t CGBitmapContextGetBytesPerRow(CGContextRef _Nullable context);
CGColorSpaceRef _Nullable CGBitmapContextGetColorSpace(CGContextRef _Nullable context);
CGImageAlphaInfo CGBitmapContextGetAlphaInfo(CGContextRef _Nullable context);
CGBitmapInfo CGBitmapContextGetBitmapInfo(CGContextRef _Nullable context);
CGImageRef _Nullable CGBitmapContextCreateImage(CGContextRef _Nullable context);
CGColorRef _Nullable CGColorCreate(CGColorSpaceRef _Nullable space, CGFloat const * _Nullable components);
CGColorRef _Nullable CGColorCreateGenericGray(CGFloat gray, CGFloat alpha);
CGColorRef _Nullable CGColorCreateGenericRGB(CGFloat red, CGFloat green, CGFloat blue, CGFloat alpha);
CGColorRef _Nullable CGColorCreateGenericCMYK(CGFloat cyan, CGFloat magenta, CGFloat yellow, CGFloat black, CGFloat alpha);
CGColorRef _Nullable CGColorCreateGenericGrayGamma2_2(CGFloat gray, CGFloat alpha);
CGColorRef _Nullable CGColorCreateSRGB(CGFloat red, CGFloat green, CGFloat blue, CGFloat alpha);
CGColorRef _Nullable CGColorCreateWithContentHeadroom(float headroom, CGColorSpaceRef _Nullable space, CGFloat red, CGFloat green, CGFloat blue, CGFloat alpha);
float CGColorGetContentHeadroom(CGColorRef _Nullable color);
CGColorRef _Nullable CGColorGetConstantColor(CFStringRef _Nullable colorName);
CGColorRef _Nullable CGColorCreateWithPattern(CGColorSpaceRef _Nullable space, CGPatternRef _Nullable pattern, CGFloat const * _Nullable components);
CGColorRef _Nullable CGColorCreateCopy(CGColorRef _Nullable color);
CGColorRef _Nullable CGColorCreateCopyWithAlpha(CGColorRef _Nullable color, CGFloat alpha);
CGColorRef _Nullable CGColorCreateCopyByMatchingToColorSpace(CGColorSpaceRef _Nullable param1, CGColorRenderingIntent intent, CGColorRef _Nullable color, CFDictionaryRef _Nullable options);
BOOL CGColorEqualToColor(CGColorRef _Nullable color1, CGColorRef _Nullable color2);
size_t CGColorGetNumberOfComponents(CGColorRef _Nullable color);
CGFloat const * _Nullable CGColorGetComponents(CGColorRef _Nullable color);
CGFloat CGColorGetAlpha(CGColorRef _Nullable color);
CGColorSpaceRef _Nullable CGColorGetColorSpace(CGColorRef _Nullable color);
CGPatternRef _Nullable CGColorGetPattern(CGColorRef _Nullable color);
CFTypeID CGColorGetTypeID(void);
CFTypeID CGColorConversionInfoGetTypeID(void);
CGColorConversionInfoRef _Nullable CGColorConversionInfoCreate(CGColorSpaceRef _Nullable src, CGColorSpaceRef _Nullable dst);
CGColorConversionInfoRef _Nullable CGColorConversionInfoCreateWithOptions(CGColorSpaceRef src, CGColorSpaceRef dst, CFDictionaryRef _Nullable options);
CGColorConversionInfoRef _Nullable CGColorConversionInfoCreateForToneMapping(CGColorSpaceRef _Nonnull from, float sourceHeadroom, CGColorSpaceRef _Nonnull to, float targetHeadroom, CGToneMapping method, CFDictionaryRef _Nullable options, CFErrorRef _Nullable * _Nullable error);
BOOL CGColorConversionInfoConvertData(CGColorConversionInfoRef info, size_t width, size_t height, void * dstData, CGColorBufferFormat dstFormat, void * srcData, CGColorBufferFormat srcFormat, CFDictionaryRef _Nullable options);
CGColorSpaceRef _Nullable CGColorSpaceCreateDeviceGray(void);
CGColorSpaceRef _Nullable CGColorSpaceCreateDeviceRGB(void);
CGColorSpaceRef _Nullable CGColorSpaceCreateDeviceCMYK(void);
CGColorSpaceRef _Nullable CGColorSpaceCreateWithICCData(CFTypeRef _Nullable data);
CGColorSpaceRef _Nullable CGColorSpaceCreateICCBased(size_t nComponents, CGFloat const * _Nullable range, CGDataProviderRef _Nullable profile, CGColorSpaceRef _Nullable alternate);
CGColorSpaceRef _Nullable CGColorSpaceCreateIndexed(CGColorSpaceRef _Nullable baseSpace, size_t lastIndex, unsigned char const * _Nullable colorTable);
CGColorSpaceRef _Nullable CGColorSpaceCreatePattern(CGColorSpaceRef _Nullable baseSpace);
CGColorSpaceRef _Nullable CGColorSpaceCreateWithName(CFStringRef _Nullable name);
CFStringRef _Nullable CGColorSpaceGetName(CGColorSpaceRef _Nullable space);
CFStringRef _Nullable CGColorSpaceCopyName(CGColorSpaceRef _Nullable space);
CFTypeID CGColorSpaceGetTypeID(void);
size_t CGColorSpaceGetNumberOfComponents(CGColorSpaceRef _Nullable space);
CGColorSpaceModel CGColorSpaceGetModel(CGColorSpaceRef _Nullable space);
CGColorSpaceRef _Nullable CGColorSpaceGetBaseColorSpace(CGColorSpaceRef _Nullable space);
CGColorSpaceRef _Nullable CGColorSpaceCopyBaseColorSpace(CGColorSpaceRef space);
size_t CGColorSpaceGetColorTableCount(CGColorSpaceRef _Nullable space);
void CGColorSpaceGetColorTable(CGColorSpaceRef _Nullable space, uint8_t * _Nullable table);
CFDataRef _Nullable CGColorSpaceCopyICCData(CGColorSpaceRef _Nullable space);
BOOL CGColorSpaceIsWideGamutRGB(CGColorSpaceRef param1);
BOOL CGColorSpaceIsHDR(CGColorSpaceRef param1);
BOOL CGColorSpaceUsesITUR_2100TF(CGColorSpaceRef param1);
BOOL CGColorSpaceIsPQBased(CGColorSpaceRef s);
BOOL CGColorSpaceIsHLGBased(CGColorSpaceRef s);
BOOL CGColorSpaceSupportsOutput(CGColorSpaceRef space);
CFPropertyList _Nullable CGColorSpaceCopyPropertyList(CGColorSpaceRef space);
CGColorSpaceRef _Nullable CGColorSpaceCreateWithPropertyList(CFPropertyList plist);
BOOL CGColorSpaceUsesExtendedRange(CGColorSpaceRef space);
CGColorSpaceRef _Nullable CGColorSpaceCreateLinearized(CGColorSpaceRef space);
CGColorSpaceRef _Nullable CGColorSpaceCreateExtended(CGColorSpaceRef space);
CGColorSpaceRef _Nullable CGColorSpaceCreateExtendedLinearized(CGColorSpaceRef space);
CGColorSpaceRef _Nullable CGColorSpaceCreateCopyWithStandardRange(CGColorSpaceRef s);
CGColorSpaceRef _Nullable CGColorSpaceCreateWithICCProfile(CFDataRef _Nullable data);
CFDataRef _Nullable CGColorSpaceCopyICCProfile(CGColorSpaceRef _Nullable space);
CGColorSpaceRef _Nullable CGColorSpaceCreateWithPlatformColorSpace(void const * _Nullable ref);
CFTypeID CGContextGetTypeID(void);
void CGContextSaveGState(CGContextRef _Nullable c);
void CGContextRestoreGState(CGContextRef _Nullable c);
void CGContextScaleCTM(CGContextRef _Nullable c, CGFloat sx, CGFloat sy);
void CGContextTranslateCTM(CGContextRef _Nullable c, CGFloat tx, CGFloat ty);
void CGContextRotateCTM(CGContextRef _Nullable c, CGFloat angle);
void CGContextConcatCTM(CGContextRef _Nullable c, CGAffineTransform transform);
CGAffineTransform CGContextGetCTM(CGContextRef _Nullable c);
void CGContextSetLineWidth(CGContextRef _Nullable c, CGFloat width);
void CGContextSetLineCap(CGContextRef _Nullable c, CGLineCap cap);
void CGContextSetLineJoin(CGContextRef _Nullable c, CGLineJoin join);
void CGContextSetMiterLimit(CGContextRef _Nullable c, CGFloat limit);
void CGContextSetLineDash(CGContextRef _Nullable c, CGFloat phase, CGFloat const * _Nullable lengths, size_t count);
void CGContextSetFlatness(CGContextRef _Nullable c, CGFloat flatness);
void CGContextSetAlpha(CGContextRef _Nullable c, CGFloat alpha);
void CGContextSetBlendMode(CGContextRef _Nullable c, CGBlendMode mode);
void CGContextBeginPath(CGContextRef _Nullable c);
void CGContextMoveToPoint(CGContextRef _Nullable c, CGFloat x, CGFloat y);
void CGContextAddLineToPoint(CGContextRef _Nullable c, CGFloat x, CGFloat y);
void CGContextAddCurveToPoint(CGContextRef _Nullable c, CGFloat cp1x, CGFloat cp1y, CGFloat cp2x, CGFloat cp2y, CGFloat x, CGFloat y);
void CGContextAddQuadCurveToPoint(CGContextRef _Nullable c, CGFloat cpx, CGFloat cpy, CGFloat x, CGFloat y);
void CGContextClosePath(CGContextRef _Nullable c);
void CGContextAddRect(CGContextRef _Nullable c, CGRect rect);
void CGContextAddRects(CGContextRef _Nullable c, CGRect const * _Nullable rects, size_t count);
void CGContextAddLines(CGContextRef _Nullable c, CGPoint const * _Nullable points, size_t count);
void CGContextAddEllipseInRect(CGContextRef _Nullable c, CGRect rect);
void CGContextAddArc(CGContextRef _Nullable c, CGFloat x, CGFloat y, CGFloat radius, CGFloat startAngle, CGFloat endAngle, int clockwise);
void CGContextAddArcToPoint(CGContextRef _Nullable c, CGFloat x1, CGFloat y1, CGFloat x2, CGFloat y2, CGFloat radius);
void CGContextAddPath(CGContextRef _Nullable c, CGPathRef _Nullable path);
void CGContextReplacePathWithStrokedPath(CGContextRef _Nullable c);
BOOL CGContextIsPathEmpty(CGContextRef _Nullable c);
CGPoint CGContextGetPathCurrentPoint(CGContextRef _Nullable c);
CGRect CGContextGetPathBoundingBox(CGContextRef _Nullable c);
CGPathRef _Nullable CGContextCopyPath(CGContextRef _Nullable c);
BOOL CGContextPathContainsPoint(CGContextRef _Nullable c, CGPoint point, CGPathDrawingMode mode);
void CGContextDrawPath(CGContextRef _Nullable c, CGPathDrawingMode mode);
void CGContextFillPath(CGContextRef _Nullable c);
void CGContextEOFillPath(CGContextRef _Nullable c);
void CGContextStrokePath(CGContextRef _Nullable c);
void CGContextFillRect(CGContextRef _Nullable c, CGRect rect);
void CGContextFillRects(CGContextRef _Nullable c, CGRect const * _Nullable rects, size_t count);
void CGContextStrokeRect(CGContextRef _Nullable c, CGRect rect);
void CGContextStrokeRectWithWidth(CGContextRef _Nullable c, CGRect rect, CGFloat width);
void CGContextClearRect(CGContextRef _Nullable c, CGRect rect);
void CGContextFillEllipseInRect(CGContextRef _Nullable c, CGRect rect);
void CGContextStrokeEllipseInRect(CGContextRef _Nullable c, CGRect rect);
void CGContextStrokeLineSegments(CGContextRef _Nullable c, CGPoint const * _Nullable points, size_t count);
void CGContextClip(CGContextRef _Nullable c);
void CGContextEOClip(CGContextRef _Nullable c);
void CGContextResetClip(CGContextRef c);
void CGContextClipToMask(CGContextRef _Nullable c, CGRect rect, CGImageRef _Nullable mask);
CGRect CGContextGetClipBoundingBox(CGContextRef _Nullable c);
void CGContextClipToRect(CGContextRef _Nullable c, CGRect rect);
void CGContextClipToRects(CGContextRef _Nullable c, CGRect * rects, size_t count);
void CGContextSetFillColorWithColor(CGContextRef _Nullable c, CGColorRef _Nullable color);
void CGContextSetStrokeColorWithColor(CGContextRef _Nullable c, CGColorRef _Nullable color);
void CGContextSetFillColorSpace(CGContextRef _Nullable c, CGColorSpaceRef _Nullable space);
void CGContextSetStrokeColorSpace(CGContextRef _Nullable c, CGColorSpaceRef _Nullable space);
void CGContextSetFillColor(CGContextRef _Nullable c, CGFloat const * _Nullable components);
void CGContextSetStrokeColor(CGContextRef _Nullable c, CGFloat const * _Nullable components);
void CGContextSetFillPattern(CGContextRef _Nullable c, CGPatternRef _Nullable pattern, CGFloat const * _Nullable components);
void CGContextSetStrokePattern(CGContextRef _Nullable c, CGPatternRef _Nullable pattern, CGFloat const * _Nullable components);
void CGContextSetPatternPhase(CGContextRef _Nullable c, CGSize phase);
void CGContextSetGrayFillColor(CGContextRef _Nullable c, CGFloat gray, CGFloat alpha);
void CGContextSetGrayStrokeColor(CGContextRef _Nullable c, CGFloat gray, CGFloat alpha);
void CGContextSetRGBFillColor(CGContextRef _Nullable c, CGFloat red, CGFloat green, CGFloat blue, CGFloat alpha);
void CGContextSetRGBStrokeColor(CGContextRef _Nullable c, CGFloat red, CGFloat green, CGFloat blue, CGFloat alpha);
void CGContextSetCMYKFillColor(CGContextRef _Nullable c, CGFloat cyan, CGFloat magenta, CGFloat yellow, CGFloat black, CGFloat alpha);
void CGContextSetCMYKStrokeColor(CGContextRef _Nullable c, CGFloat cyan, CGFloat magenta, CGFloat yellow, CGFloat black, CGFloat alpha);
void CGContextSetRenderingIntent(CGContextRef _Nullable c, CGColorRenderingIntent intent);
BOOL CGContextSetEDRTargetHeadroom(CGContextRef c, float headroom);
float CGContextGetEDRTargetHeadroom(CGContextRef c);
void CGContextDrawImage(CGContextRef _Nullable c, CGRect rect, CGImageRef _Nullable image);
void CGContextDrawTiledImage(CGContextRef _Nullable c, CGRect rect, CGImageRef _Nullable image);
BOOL CGContextDrawImageApplyingToneMapping(CGContextRef c, CGRect r, CGImageRef image, CGToneMapping method, CFDictionaryRef _Nullable options);
CGContentToneMappingInfo CGContextGetContentToneMappingInfo(CGContextRef c);
void CGContextSetContentToneMappingInfo(CGContextRef c, CGContentToneMappingInfo info);
CGInterpolationQuality CGContextGetInterpolationQuality(CGContextRef _Nullable c);
void CGContextSetInterpolationQuality(CGContextRef _Nullable c, CGInterpolationQuality quality);
void CGContextSetShadowWithColor(CGContextRef _Nullable c, CGSize offset, CGFloat blur, CGColorRef _Nullable color);
void CGContextSetShadow(CGContextRef _Nullable c, CGSize offset, CGFloat blur);
void CGContextDrawLinearGradient(CGContextRef _Nullable c, CGGradientRef _Nullable gradient, CGPoint startPoint, CGPoint endPoint, CGGradientDrawingOptions options);
void CGContextDrawRadialGradient(CGContextRef _Nullable c, CGGradientRef _Nullable gradient, CGPoint startCenter, CGFloat startRadius, CGPoint endCenter, CGFloat endRadius, CGGradientDrawingOptions options);
void CGContextDrawConicGradient(CGContextRef c, CGGradientRef _Nullable gradient, CGPoint center, CGFloat angle);
void CGContextDrawShading(CGContextRef _Nullable c, CGShadingRef _Nullable shading);
void CGContextSetCharacterSpacing(CGContextRef _Nullable c, CGFloat spacing);
void CGContextSetTextPosition(CGContextRef _Nullable c, CGFloat x, CGFloat y);
CGPoint CGContextGetTextPosition(CGContextRef _Nullable c);
void CGContextSetTextMatrix(CGContextRef _Nullable c, CGAffineTransform t);
CGAffineTransform CGContextGetTextMatrix(CGContextRef _Nullable c);
void CGContextSetTextDrawingMode(CGContextRef _Nullable c, CGTextDrawingMode mode);
void CGContextSetFont(CGContextRef _Nullable c, CGFontRef _Nullable font);
void CGContextSetFontSize(CGContextRef _Nullable c, CGFloat size);
void CGContextShowGlyphsAtPositions(CGContextRef _Nullable c, CGGlyph const * _Nullable glyphs, CGPoint const * _Nullable lpositions, size_t count);
void CGContextDrawPDFPage(CGContextRef _Nullable c, CGPDFPageRef _Nullable page);
void CGContextBeginPage(CGContextRef _Nullable c, CGRect const * _Nullable mediaBox);
void CGContextEndPage(CGContextRef _Nullable c);
void CGContextFlush(CGContextRef _Nullable c);
void CGContextSynchronize(CGContextRef _Nullable c);
void CGContextSynchronizeAttributes(CGContextRef c);
void CGContextSetShouldAntialias(CGContextRef _Nullable c, BOOL shouldAntialias);
void CGContextSetAllowsAntialiasing(CGContextRef _Nullable c, BOOL allowsAntialiasing);
void CGContextSetShouldSmoothFonts(CGContextRef _Nullable c, BOOL shouldSmoothFonts);
void CGContextSetAllowsFontSmoothing(CGContextRef _Nullable c, BOOL allowsFontSmoothing);
void CGContextSetShouldSubpixelPositionFonts(CGContextRef _Nullable c, BOOL shouldSubpixelPositionFonts);
void CGContextSetAllowsFontSubpixelPositioning(CGContextRef _Nullable c, BOOL allowsFontSubpixelPositioning);
void CGContextSetShouldSubpixelQuantizeFonts(CGContextRef _Nullable c, BOOL shouldSubpixelQuantizeFonts);
void CGContextSetAllowsFontSubpixelQuantization(CGContextRef _Nullable c, BOOL allowsFontSubpixelQuantization);
void CGContextBeginTransparencyLayer(CGContextRef _Nullable c, CFDictionaryRef _Nullable auxiliaryInfo);
void CGContextBeginTransparencyLayerWithRect(CGContextRef _Nullable c, CGRect rect, CFDictionaryRef _Nullable auxInfo);
void CGContextEndTransparencyLayer(CGContextRef _Nullable c);
CGAffineTransform CGContextGetUserSpaceToDeviceSpaceTransform(CGContextRef _Nullable c);
CGPoint CGContextConvertPointToDeviceSpace(CGContextRef _Nullable c, CGPoint point);
CGPoint CGContextConvertPointToUserSpace(CGContextRef _Nullable c, CGPoint point);
CGSize CGContextConvertSizeToDeviceSpace(CGContextRef _Nullable c, CGSize size);
CGSize CGContextConvertSizeToUserSpace(CGContextRef _Nullable c, CGSize size);
CGRect CGContextConvertRectToDeviceSpace(CGContextRef _Nullable c, CGRect rect);
CGRect CGContextConvertRectToUserSpace(CGContextRef _Nullable c, CGRect rect);
void CGContextSelectFont(CGContextRef _Nullable c, char const * _Nullable name, CGFloat size, CGTextEncoding textEncoding);
void CGContextShowText(CGContextRef _Nullable c, char const * _Nullable string, size_t length);
void CGContextShowTextAtPoint(CGContextRef _Nullable c, CGFloat x, CGFloat y, char const * _Nullable string, size_t length);
void CGContextShowGlyphs(CGContextRef _Nullable c, CGGlyph const * _Nullable g, size_t count);
void CGContextShowGlyphsAtPoint(CGContextRef _Nullable c, CGFloat x, CGFloat y, CGGlyph const * _Nullable glyphs, size_t count);
void CGContextShowGlyphsWithAdvances(CGContextRef _Nullable c, CGGlyph const * _Nullable glyphs, CGSize const * _Nullable advances, size_t count);
void CGContextDrawPDFDocument(CGContextRef _Nullable c, CGRect rect, CGPDFDocumentRef _Nullable document, int page);
BOOL CGConvertColorDataWithFormat(size_t width, size_t height, void * _Nullable dstData, CGColorDataFormat dstFormat, void * _Nullable srcData, CGColorDataFormat srcFormat, CFDictionaryRef _Nullable options);
CFTypeID CGDataConsumerGetTypeID(void);
CGDataConsumerRef _Nullable CGDataConsumerCreate(void * _Nullable info, CGDataConsumerCallbacks const * _Nullable cbks);
CGDataConsumerRef _Nullable CGDataConsumerCreateWithURL(CFURLRef _Nullable url);
CGDataConsumerRef _Nullable CGDataConsumerCreateWithCFData(CFMutableDataRef _Nullable data);
CFTypeID CGDataProviderGetTypeID(void);
CGDataProviderRef _Nullable CGDataProviderCreateWithData(void * _Nullable info, void const * _Nullable data, size_t size, CGDataProviderReleaseDataCallback _Null_unspecified releaseData);
CGDataProviderRef _Nullable CGDataProviderCreateWithCFData(CFDataRef _Nullable data);
CGDataProviderRef _Nullable CGDataProviderCreateWithURL(CFURLRef _Nullable url);
CGDataProviderRef _Nullable CGDataProviderCreateWithFilename(char const * _Nullable filename);
CFDataRef _Nullable CGDataProviderCopyData(CGDataProviderRef _Nullable provider);
void * _Nullable CGDataProviderGetInfo(CGDataProviderRef _Nullable provider);
CGDirectDisplayID CGMainDisplayID(void);
CGError CGGetDisplaysWithPoint(CGPoint point, uint32_t maxDisplays, CGDirectDisplayID * _Nullable displays, uint32_t * _Nullable matchingDisplayCount);
CGError CGGetDisplaysWithRect(CGRect rect, uint32_t maxDisplays, CGDirectDisplayID * _Nullable displays, uint32_t * _Nullable matchingDisplayCount);
CGError CGGetDisplaysWithOpenGLDisplayMask(CGOpenGLDisplayMask mask, uint32_t maxDisplays, CGDirectDisplayID * _Nullable displays, uint32_t * _Nullable matchingDisplayCount);
CGError CGGetActiveDisplayList(uint32_t maxDisplays, CGDirectDisplayID * _Nullable activeDisplays, uint32_t * _Nullable displayCount);
CGError CGGetOnlineDisplayList(uint32_t maxDisplays, CGDirectDisplayID * _Nullable onlineDisplays, uint32_t * _Nullable displayCount);
CGOpenGLDisplayMask CGDisplayIDToOpenGLDisplayMask(CGDirectDisplayID display);
CGDirectDisplayID CGOpenGLDisplayMaskToDisplayID(CGOpenGLDisplayMask mask);
CGRect CGDisplayBounds(CGDirectDisplayID display);
size_t CGDisplayPixelsWide(CGDirectDisplayID display);
size_t CGDisplayPixelsHigh(CGDirectDisplayID display);
CFArrayRef _Nullable CGDisplayCopyAllDisplayModes(CGDirectDisplayID display, CFDictionaryRef _Nullable options);
CGDisplayModeRef _Nullable CGDisplayCopyDisplayMode(CGDirectDisplayID display);
CGError CGDisplaySetDisplayMode(CGDirectDisplayID display, CGDisplayModeRef _Nullable mode, CFDictionaryRef _Nullable options);
size_t CGDisplayModeGetWidth(CGDisplayModeRef _Nullable mode);
size_t CGDisplayModeGetHeight(CGDisplayModeRef _Nullable mode);
CFStringRef _Nullable CGDisplayModeCopyPixelEncoding(CGDisplayModeRef _Nullable mode);
double CGDisplayModeGetRefreshRate(CGDisplayModeRef _Nullable mode);
uint32_t CGDisplayModeGetIOFlags(CGDisplayModeRef _Nullable mode);
int32_t CGDisplayModeGetIODisplayModeID(CGDisplayModeRef _Nullable mode);
BOOL CGDisplayModeIsUsableForDesktopGUI(CGDisplayModeRef _Nullable mode);
CFTypeID CGDisplayModeGetTypeID(void);
size_t CGDisplayModeGetPixelWidth(CGDisplayModeRef _Nullable mode);
size_t CGDisplayModeGetPixelHeight(CGDisplayModeRef _Nullable mode);
CGError CGSetDisplayTransferByFormula(CGDirectDisplayID display, CGGammaValue redMin, CGGammaValue redMax, CGGammaValue redGamma, CGGammaValue greenMin, CGGammaValue greenMax, CGGammaValue greenGamma, CGGammaValue blueMin, CGGammaValue blueMax, CGGammaValue blueGamma);
CGError CGGetDisplayTransferByFormula(CGDirectDisplayID display, CGGammaValue * _Nullable redMin, CGGammaValue * _Nullable redMax, CGGammaValue * _Nullable redGamma, CGGammaValue * _Nullable greenMin, CGGammaValue * _Nullable greenMax, CGGammaValue * _Nullable greenGamma, CGGammaValue * _Nullable blueMin, CGGammaValue * _Nullable blueMax, CGGammaValue * _Nullable blueGamma);
uint32_t CGDisplayGammaTableCapacity(CGDirectDisplayID display);
CGError CGSetDisplayTransferByTable(CGDirectDisplayID display, uint32_t tableSize, CGGammaValue const * _Nullable redTable, CGGammaValue const * _Nullable greenTable, CGGammaValue const * _Nullable blueTable);
CGError CGGetDisplayTransferByTable(CGDirectDisplayID display, uint32_t capacity, CGGammaValue * _Nullable redTable, CGGammaValue * _Nullable greenTable, CGGammaValue * _Nullable blueTable, uint32_t * _Nullable sampleCount);
CGError CGSetDisplayTransferByByteTable(CGDirectDisplayID display, uint32_t tableSize, uint8_t * redTable, uint8_t * greenTable, uint8_t * blueTable);
void CGDisplayRestoreColorSyncSettings(void);
CGError CGDisplayCapture(CGDirectDisplayID display);
CGError CGDisplayCaptureWithOptions(CGDirectDisplayID display, CGCaptureOptions options);
CGError CGDisplayRelease(CGDirectDisplayID display);
CGError CGCaptureAllDisplays(void);
CGError CGCaptureAllDisplaysWithOptions(CGCaptureOptions options);
CGError CGReleaseAllDisplays(void);
CGWindowID CGShieldingWindowID(CGDirectDisplayID display);
CGWindowLevel CGShieldingWindowLevel(void);
CGImageRef _Nullable CGDisplayCreateImage(CGDirectDisplayID displayId);
CGImageRef _Nullable CGDisplayCreateImageForRect(CGDirectDisplayID display, CGRect rect);
CGError CGDisplayHideCursor(CGDirectDisplayID display);
CGError CGDisplayShowCursor(CGDirectDisplayID display);
CGError CGDisplayMoveCursorToPoint(CGDirectDisplayID display, CGPoint point);
void CGGetLastMouseDelta(int32_t * _Nullable deltaX, int32_t * _Nullable deltaY);
CGContextRef _Nullable CGDisplayGetDrawingContext(CGDirectDisplayID display);
CFArrayRef _Nullable CGDisplayAvailableModes(CGDirectDisplayID dsp);
CFDictionaryRef _Nullable CGDisplayCurrentMode(CGDirectDisplayID display);
CGError CGDisplaySwitchToMode(CGDirectDisplayID display, CFDictionaryRef _Nullable mode);
id _Nullable CGDirectDisplayCopyCurrentMetalDevice(CGDirectDisplayID display);
void CGRestorePermanentDisplayConfiguration(void);
CGError CGDisplayRegisterReconfigurationCallback(CGDisplayReconfigurationCallBack _Null_unspecified callback, void * _Nullable userInfo);
CGError CGDisplayRemoveReconfigurationCallback(CGDisplayReconfigurationCallBack _Null_unspecified callback, void * _Nullable userInfo);
CGDirectDisplayID CGDisplayMirrorsDisplay(CGDirectDisplayID display);
CGDirectDisplayID CGDisplayPrimaryDisplay(CGDirectDisplayID display);
uint32_t CGDisplayUnitNumber(CGDirectDisplayID display);
uint32_t CGDisplayVendorNumber(CGDirectDisplayID display);
uint32_t CGDisplayModelNumber(CGDirectDisplayID display);
uint32_t CGDisplaySerialNumber(CGDirectDisplayID display);
CGSize CGDisplayScreenSize(CGDirectDisplayID display);
double CGDisplayRotation(CGDirectDisplayID display);
CGColorSpaceRef _Nullable CGDisplayCopyColorSpace(CGDirectDisplayID display);
CGError CGAcquireDisplayFadeReservation(CGDisplayReservationInterval seconds, CGDisplayFadeReservationToken * _Nullable token);
CGError CGReleaseDisplayFadeReservation(CGDisplayFadeReservationToken token);
CFTypeID CGDisplayStreamUpdateGetTypeID(void);
CGRect const * _Nullable CGDisplayStreamUpdateGetRects(CGDisplayStreamUpdateRef _Nullable updateRef, CGDisplayStreamUpdateRectType rectType, size_t * rectCount);
CGDisplayStreamUpdateRef _Nullable CGDisplayStreamUpdateCreateMergedUpdate(CGDisplayStreamUpdateRef _Nullable firstUpdate, CGDisplayStreamUpdateRef _Nullable secondUpdate);
void CGDisplayStreamUpdateGetMovedRectsDelta(CGDisplayStreamUpdateRef _Nullable updateRef, CGFloat * dx, CGFloat * dy);
size_t CGDisplayStreamUpdateGetDropCount(CGDisplayStreamUpdateRef _Nullable updateRef);
CFTypeID CGDisplayStreamGetTypeID(void);
CGError CGDisplayStreamStart(CGDisplayStreamRef _Nullable displayStream);
CGError CGDisplayStreamStop(CGDisplayStreamRef _Nullable displayStream);
CFRunLoopSourceRef _Nullable CGDisplayStreamGetRunLoopSource(CGDisplayStreamRef _Nullable displayStream);
CFDictionaryRef _Nullable CGEXRToneMappingGammaGetDefaultOptions(void);
void CGErrorSetCallback(CGErrorCallback _Null_unspecified callback);
CFTypeID CGEventGetTypeID(void);
CGEventRef _Nullable CGEventCreate(CGEventSourceRef _Nullable source);
CFDataRef _Nullable CGEventCreateData(CFAllocatorRef _Nullable allocator, CGEventRef _Nullable event);
CGEventRef _Nullable CGEventCreateFromData(CFAllocatorRef _Nullable allocator, CFDataRef _Nullable data);
CGEventRef _Nullable CGEventCreateMouseEvent(CGEventSourceRef _Nullable source, CGEventType mouseType, CGPoint mouseCursorPosition, CGMouseButton mouseButton);
CGEventRef _Nullable CGEventCreateKeyboardEvent(CGEventSourceRef _Nullable source, CGKeyCode virtualKey, BOOL keyDown);
CGEventRef _Nullable CGEventCreateScrollWheelEvent2(CGEventSourceRef _Nullable source, CGScrollEventUnit units, uint32_t wheelCount, int32_t wheel1, int32_t wheel2, int32_t wheel3);
CGEventRef _Nullable CGEventCreateCopy(CGEventRef _Nullable event);
CGEventSourceRef _Nullable CGEventCreateSourceFromEvent(CGEventRef _Nullable event);
void CGEventSetSource(CGEventRef _Nullable event, CGEventSourceRef _Nullable source);
CGEventType CGEventGetType(CGEventRef _Nullable event);
void CGEventSetType(CGEventRef _Nullable event, CGEventType type);
CGEventTimestamp CGEventGetTimestamp(CGEventRef _Nullable event);
void CGEventSetTimestamp(CGEventRef _Nullable event, CGEventTimestamp timestamp);
CGPoint CGEventGetLocation(CGEventRef _Nullable event);
CGPoint CGEventGetUnflippedLocation(CGEventRef _Nullable event);
void CGEventSetLocation(CGEventRef _Nullable event, CGPoint location);
CGEventFlags CGEventGetFlags(CGEventRef _Nullable event);
void CGEventSetFlags(CGEventRef _Nullable event, CGEventFlags flags);
int64_t CGEventGetIntegerValueField(CGEventRef _Nullable event, CGEventField field);
void CGEventSetIntegerValueField(CGEventRef _Nullable event, CGEventField field, int64_t value);
double CGEventGetDoubleValueField(CGEventRef _Nullable event, CGEventField field);
void CGEventSetDoubleValueField(CGEventRef _Nullable event, CGEventField field, double value);
void CGEventTapEnable(CFMachPortRef tap, BOOL enable);
BOOL CGEventTapIsEnabled(CFMachPortRef tap);
void CGEventPost(CGEventTapLocation tap, CGEventRef _Nullable event);
void CGEventPostToPSN(void * _Nullable processSerialNumber, CGEventRef _Nullable event);
BOOL CGPreflightListenEventAccess(void);
BOOL CGRequestListenEventAccess(void);
BOOL CGPreflightPostEventAccess(void);
BOOL CGRequestPostEventAccess(void);
CFTypeID CGEventSourceGetTypeID(void);
CGEventSourceRef _Nullable CGEventSourceCreate(CGEventSourceStateID stateId);
CGEventSourceKeyboardType CGEventSourceGetKeyboardType(CGEventSourceRef _Nullable source);
void CGEventSourceSetKeyboardType(CGEventSourceRef _Nullable source, CGEventSourceKeyboardType keyboardType);
double CGEventSourceGetPixelsPerLine(CGEventSourceRef _Nullable source);
void CGEventSourceSetPixelsPerLine(CGEventSourceRef _Nullable source, double pixelsPerLine);
CGEventSourceStateID CGEventSourceGetSourceStateID(CGEventSourceRef _Nullable source);
BOOL CGEventSourceButtonState(CGEventSourceStateID stateId, CGMouseButton button);
BOOL CGEventSourceKeyState(CGEventSourceStateID stateId, CGKeyCode key);
CGEventFlags CGEventSourceFlagsState(CGEventSourceStateID stateId);
CFTimeInterval CGEventSourceSecondsSinceLastEventType(CGEventSourceStateID stateId, CGEventType eventType);
uint32_t CGEventSourceCounterForEventType(CGEventSourceStateID stateId, CGEventType eventType);
void CGEventSourceSetUserData(CGEventSourceRef _Nullable source, int64_t userData);
int64_t CGEventSourceGetUserData(CGEventSourceRef _Nullable source);
void CGEventSourceSetLocalEventsFilterDuringSuppressionState(CGEventSourceRef _Nullable source, CGEventFilterMask filter, CGEventSuppressionState state);
CGEventFilterMask CGEventSourceGetLocalEventsFilterDuringSuppressionState(CGEventSourceRef _Nullable source, CGEventSuppressionState state);
void CGEventSourceSetLocalEventsSuppressionInterval(CGEventSourceRef _Nullable source, CFTimeInterval seconds);
CFTimeInterval CGEventSourceGetLocalEventsSuppressionInterval(CGEventSourceRef _Nullable source);
CFTypeID CGFontGetTypeID(void);
CGFontRef _Nullable CGFontCreateWithPlatformFont(void * _Nullable platformFontReference);
CGFontRef _Nullable CGFontCreateWithDataProvider(CGDataProviderRef provider);
CGFontRef _Nullable CGFontCreateWithFontName(CFStringRef _Nullable name);
CGFontRef _Nullable CGFontCreateCopyWithVariations(CGFontRef _Nullable font, CFDictionaryRef _Nullable variations);
size_t CGFontGetNumberOfGlyphs(CGFontRef _Nullable font);
int CGFontGetUnitsPerEm(CGFontRef _Nullable font);
CFStringRef _Nullable CGFontCopyPostScriptName(CGFontRef _Nullable font);
CFStringRef _Nullable CGFontCopyFullName(CGFontRef _Nullable font);
int CGFontGetAscent(CGFontRef _Nullable font);
int CGFontGetDescent(CGFontRef _Nullable font);
int CGFontGetLeading(CGFontRef _Nullable font);
int CGFontGetCapHeight(CGFontRef _Nullable font);
int CGFontGetXHeight(CGFontRef _Nullable font);
CGRect CGFontGetFontBBox(CGFontRef _Nullable font);
CGFloat CGFontGetItalicAngle(CGFontRef _Nullable font);
CGFloat CGFontGetStemV(CGFontRef _Nullable font);
CFArrayRef _Nullable CGFontCopyVariationAxes(CGFontRef _Nullable font);
CFDictionaryRef _Nullable CGFontCopyVariations(CGFontRef _Nullable font);
BOOL CGFontGetGlyphAdvances(CGFontRef _Nullable font, CGGlyph * glyphs, size_t count, int * advances);
BOOL CGFontGetGlyphBBoxes(CGFontRef _Nullable font, CGGlyph * glyphs, size_t count, CGRect * bboxes);
CGGlyph CGFontGetGlyphWithGlyphName(CGFontRef _Nullable font, CFStringRef _Nullable name);
CFStringRef _Nullable CGFontCopyGlyphNameForGlyph(CGFontRef _Nullable font, CGGlyph glyph);
BOOL CGFontCanCreatePostScriptSubset(CGFontRef _Nullable font, CGFontPostScriptFormat format);
CFArrayRef _Nullable CGFontCopyTableTags(CGFontRef _Nullable font);
CFDataRef _Nullable CGFontCopyTableForTag(CGFontRef _Nullable font, uint32_t tag);
CFTypeID CGFunctionGetTypeID(void);
CGFunctionRef _Nullable CGFunctionCreate(void * _Nullable info, size_t domainDimension, CGFloat const * _Nullable domain, size_t rangeDimension, CGFloat const * _Nullable range, CGFunctionCallbacks const * _Nullable callbacks);
CGFloat CGRectGetMinX(CGRect rect);
CGFloat CGRectGetMidX(CGRect rect);
CGFloat CGRectGetMaxX(CGRect rect);
CGFloat CGRectGetMinY(CGRect rect);
CGFloat CGRectGetMidY(CGRect rect);
CGFloat CGRectGetMaxY(CGRect rect);
CGFloat CGRectGetWidth(CGRect rect);
CGFloat CGRectGetHeight(CGRect rect);
BOOL CGPointEqualToPoint(CGPoint point1, CGPoint point2);
BOOL CGSizeEqualToSize(CGSize size1, CGSize size2);
BOOL CGRectEqualToRect(CGRect rect1, CGRect rect2);
CGRect CGRectStandardize(CGRect rect);
BOOL CGRectIsEmpty(CGRect rect);
BOOL CGRectIsNull(CGRect rect);
BOOL CGRectIsInfinite(CGRect rect);
CGRect CGRectInset(CGRect rect, CGFloat dx, CGFloat dy);
CGRect CGRectIntegral(CGRect rect);
CGRect CGRectUnion(CGRect r1, CGRect r2);
CGRect CGRectIntersection(CGRect r1, CGRect r2);
CGRect CGRectOffset(CGRect rect, CGFloat dx, CGFloat dy);
void CGRectDivide(CGRect rect, CGRect * slice, CGRect * remainder, CGFloat amount, CGRectEdge edge);
BOOL CGRectContainsPoint(CGRect rect, CGPoint point);
BOOL CGRectContainsRect(CGRect rect1, CGRect rect2);
BOOL CGRectIntersectsRect(CGRect rect1, CGRect rect2);
CFDictionaryRef _Nullable CGPointCreateDictionaryRepresentation(CGPoint point);
BOOL CGPointMakeWithDictionaryRepresentation(CFDictionaryRef _Nullable dict, CGPoint * _Nullable point);
CFDictionaryRef _Nullable CGSizeCreateDictionaryRepresentation(CGSize size);
BOOL CGSizeMakeWithDictionaryRepresentation(CFDictionaryRef _Nullable dict, CGSize * _Nullable size);
CFDictionaryRef _Nullable CGRectCreateDictionaryRepresentation(CGRect param1);
BOOL CGRectMakeWithDictionaryRepresentation(CFDictionaryRef _Nullable dict, CGRect * _Nullable rect);
CFTypeID CGGradientGetTypeID(void);
CGGradientRef _Nullable CGGradientCreateWithColorComponents(CGColorSpaceRef _Nullable space, CGFloat const * _Nullable components, CGFloat const * _Nullable locations, size_t count);
CGGradientRef _Nullable CGGradientCreateWithContentHeadroom(float headroom, CGColorSpaceRef _Nullable space, CGFloat const * _Nullable components, CGFloat const * _Nullable locations, size_t count);
CGGradientRef _Nullable CGGradientCreateWithColors(CGColorSpaceRef _Nullable space, CFArrayRef _Nullable colors, CGFloat const * _Nullable locations);
float CGGradientGetContentHeadroom(CGGradientRef _Nullable gradient);
CFTypeID CGImageGetTypeID(void);
CGImageRef _Nullable CGImageCreate(size_t width, size_t height, size_t bitsPerComponent, size_t bitsPerPixel, size_t bytesPerRow, CGColorSpaceRef _Nullable space, CGBitmapInfo bitmapInfo, CGDataProviderRef _Nullable provider, CGFloat const * _Nullable decode, BOOL shouldInterpolate, CGColorRenderingIntent intent);
CGImageRef _Nullable CGImageMaskCreate(size_t width, size_t height, size_t bitsPerComponent, size_t bitsPerPixel, size_t bytesPerRow, CGDataProviderRef _Nullable provider, CGFloat const * _Nullable decode, BOOL shouldInterpolate);
CGImageRef _Nullable CGImageCreateCopy(CGImageRef _Nullable image);
CGImageRef _Nullable CGImageCreateWithJPEGDataProvider(CGDataProviderRef _Nullable source, CGFloat const * _Nullable decode, BOOL shouldInterpolate, CGColorRenderingIntent intent);
CGImageRef _Nullable CGImageCreateWithPNGDataProvider(CGDataProviderRef _Nullable source, CGFloat const * _Nullable decode, BOOL shouldInterpolate, CGColorRenderingIntent intent);
CGImageRef _Nullable CGImageCreateWithImageInRect(CGImageRef _Nullable image, CGRect rect);
CGImageRef _Nullable CGImageCreateWithMask(CGImageRef _Nullable image, CGImageRef _Nullable mask);
CGImageRef _Nullable CGImageCreateWithMaskingColors(CGImageRef _Nullable image, CGFloat const * _Nullable components);
CGImageRef _Nullable CGImageCreateCopyWithColorSpace(CGImageRef _Nullable image, CGColorSpaceRef _Nullable space);
CGImageRef _Nullable CGImageCreateWithContentHeadroom(float headroom, size_t width, size_t height, size_t bitsPerComponent, size_t bitsPerPixel, size_t bytesPerRow, CGColorSpaceRef _Nullable space, CGBitmapInfo bitmapInfo, CGDataProviderRef _Nullable provider, CGFloat const * _Nullable decode, BOOL shouldInterpolate, CGColorRenderingIntent intent);
CGImageRef _Nullable CGImageCreateCopyWithContentHeadroom(float headroom, CGImageRef _Nullable image);
float CGImageGetContentHeadroom(CGImageRef _Nullable image);
float CGImageCalculateContentHeadroom(CGImageRef _Nullable image);
float CGImageGetContentAverageLightLevel(CGImageRef _Nullable image);
float CGImageCalculateContentAverageLightLevel(CGImageRef _Nullable image);
CGImageRef _Nullable CGImageCreateCopyWithContentAverageLightLevel(CGImageRef _Nullable image, float avll);
CGImageRef _Nullable CGImageCreateCopyWithCalculatedHDRStats(CGImageRef _Nullable image);
BOOL CGImageIsMask(CGImageRef _Nullable image);
size_t CGImageGetWidth(CGImageRef _Nullable image);
size_t CGImageGetHeight(CGImageRef _Nullable image);
size_t CGImageGetBitsPerComponent(CGImageRef _Nullable image);
size_t CGImageGetBitsPerPixel(CGImageRef _Nullable image);
size_t CGImageGetBytesPerRow(CGImageRef _Nullable image);
CGColorSpaceRef _Nullable CGImageGetColorSpace(CGImageRef _Nullable image);
CGImageAlphaInfo CGImageGetAlphaInfo(CGImageRef _Nullable image);
CGDataProviderRef _Nullable CGImageGetDataProvider(CGImageRef _Nullable image);
CGFloat const * _Nullable CGImageGetDecode(CGImageRef _Nullable image);
BOOL CGImageGetShouldInterpolate(CGImageRef _Nullable image);
CGColorRenderingIntent CGImageGetRenderingIntent(CGImageRef _Nullable image);
CGBitmapInfo CGImageGetBitmapInfo(CGImageRef _Nullable image);
CGImageByteOrderInfo CGImageGetByteOrderInfo(CGImageRef _Nullable image);
CGImagePixelFormatInfo CGImageGetPixelFormatInfo(CGImageRef _Nullable image);
BOOL CGImageShouldToneMap(CGImageRef _Nullable image);
BOOL CGImageContainsImageSpecificToneMappingMetadata(CGImageRef _Nullable image);
CFStringRef _Nullable CGImageGetUTType(CGImageRef _Nullable image);
CGLayerRef _Nullable CGLayerCreateWithContext(CGContextRef _Nullable context, CGSize size, CFDictionaryRef _Nullable auxiliaryInfo);
CGSize CGLayerGetSize(CGLayerRef _Nullable layer);
CGContextRef _Nullable CGLayerGetContext(CGLayerRef _Nullable layer);
void CGContextDrawLayerInRect(CGContextRef _Nullable context, CGRect rect, CGLayerRef _Nullable layer);
void CGContextDrawLayerAtPoint(CGContextRef _Nullable context, CGPoint point, CGLayerRef _Nullable layer);
CFTypeID CGLayerGetTypeID(void);
CGContextRef _Nullable CGPDFContextCreate(CGDataConsumerRef _Nullable consumer, CGRect const * _Nullable mediaBox, CFDictionaryRef _Nullable auxiliaryInfo);
CGContextRef _Nullable CGPDFContextCreateWithURL(CFURLRef _Nullable url, CGRect const * _Nullable mediaBox, CFDictionaryRef _Nullable auxiliaryInfo);
void CGPDFContextClose(CGContextRef _Nullable context);
void CGPDFContextBeginPage(CGContextRef _Nullable context, CFDictionaryRef _Nullable pageInfo);
void CGPDFContextEndPage(CGContextRef _Nullable context);
void CGPDFContextAddDocumentMetadata(CGContextRef _Nullable context, CFDataRef _Nullable metadata);
void CGPDFContextSetPageTagStructureTree(CGContextRef _Nullable context, CFDictionaryRef pageTagStructureTreeDictionary);
void CGPDFContextSetURLForRect(CGContextRef _Nullable context, CFURLRef url, CGRect rect);
void CGPDFContextAddDestinationAtPoint(CGContextRef _Nullable context, CFStringRef name, CGPoint point);
void CGPDFContextSetDestinationForRect(CGContextRef _Nullable context, CFStringRef name, CGRect rect);
void CGPDFContextSetOutline(CGContextRef context, CFDictionaryRef _Nullable outline);
char const * _Nullable CGPDFTagTypeGetName(CGPDFTagType tagType);
void CGPDFContextBeginTag(CGContextRef context, CGPDFTagType tagType, CFDictionaryRef _Nullable tagProperties);
void CGPDFContextEndTag(CGContextRef context);
CGPDFDocumentRef _Nullable CGPDFDocumentCreateWithProvider(CGDataProviderRef _Nullable provider);
CGPDFDocumentRef _Nullable CGPDFDocumentCreateWithURL(CFURLRef _Nullable url);
void CGPDFDocumentGetVersion(CGPDFDocumentRef _Nullable document, int * majorVersion, int * minorVersion);
BOOL CGPDFDocumentIsEncrypted(CGPDFDocumentRef _Nullable document);
BOOL CGPDFDocumentUnlockWithPassword(CGPDFDocumentRef _Nullable document, char const * password);
BOOL CGPDFDocumentIsUnlocked(CGPDFDocumentRef _Nullable document);
BOOL CGPDFDocumentAllowsPrinting(CGPDFDocumentRef _Nullable document);
BOOL CGPDFDocumentAllowsCopying(CGPDFDocumentRef _Nullable document);
size_t CGPDFDocumentGetNumberOfPages(CGPDFDocumentRef _Nullable document);
CGPDFPageRef _Nullable CGPDFDocumentGetPage(CGPDFDocumentRef _Nullable document, size_t pageNumber);
CFTypeID CGPDFDocumentGetTypeID(void);
CFDictionaryRef _Nullable CGPDFDocumentGetOutline(CGPDFDocumentRef document);
CGPDFAccessPermissions CGPDFDocumentGetAccessPermissions(CGPDFDocumentRef document);
CGRect CGPDFDocumentGetMediaBox(CGPDFDocumentRef _Nullable document, int page);
CGRect CGPDFDocumentGetCropBox(CGPDFDocumentRef _Nullable document, int page);
CGRect CGPDFDocumentGetBleedBox(CGPDFDocumentRef _Nullable document, int page);
CGRect CGPDFDocumentGetTrimBox(CGPDFDocumentRef _Nullable document, int page);
CGRect CGPDFDocumentGetArtBox(CGPDFDocumentRef _Nullable document, int page);
int CGPDFDocumentGetRotationAngle(CGPDFDocumentRef _Nullable document, int page);
CGPDFDocumentRef _Nullable CGPDFPageGetDocument(CGPDFPageRef _Nullable page);
size_t CGPDFPageGetPageNumber(CGPDFPageRef _Nullable page);
CGRect CGPDFPageGetBoxRect(CGPDFPageRef _Nullable page, CGPDFBox box);
int CGPDFPageGetRotationAngle(CGPDFPageRef _Nullable page);
CGAffineTransform CGPDFPageGetDrawingTransform(CGPDFPageRef _Nullable page, CGPDFBox box, CGRect rect, int rotate, BOOL preserveAspectRatio);
CFTypeID CGPDFPageGetTypeID(void);
CGPSConverterRef _Nullable CGPSConverterCreate(void * _Nullable info, CGPSConverterCallbacks * callbacks, CFDictionaryRef _Nullable options);
BOOL CGPSConverterConvert(CGPSConverterRef converter, CGDataProviderRef provider, CGDataConsumerRef consumer, CFDictionaryRef _Nullable options);
BOOL CGPSConverterAbort(CGPSConverterRef converter);
BOOL CGPSConverterIsConverting(CGPSConverterRef converter);
CFTypeID CGPSConverterGetTypeID(void);
CFTypeID CGPathGetTypeID(void);
CGMutablePathRef _Nullable CGPathCreateMutable(void);
CGPathRef _Nullable CGPathCreateCopy(CGPathRef _Nullable path);
CGPathRef _Nullable CGPathCreateCopyByTransformingPath(CGPathRef _Nullable path, CGAffineTransform const * _Nullable transform);
CGMutablePathRef _Nullable CGPathCreateMutableCopy(CGPathRef _Nullable path);
CGMutablePathRef _Nullable CGPathCreateMutableCopyByTransformingPath(CGPathRef _Nullable path, CGAffineTransform const * _Nullable transform);
CGPathRef _Nullable CGPathCreateWithRect(CGRect rect, CGAffineTransform const * _Nullable transform);
CGPathRef _Nullable CGPathCreateWithEllipseInRect(CGRect rect, CGAffineTransform const * _Nullable transform);
CGPathRef _Nullable CGPathCreateWithRoundedRect(CGRect rect, CGFloat cornerWidth, CGFloat cornerHeight, CGAffineTransform const * _Nullable transform);
void CGPathAddRoundedRect(CGMutablePathRef _Nullable path, CGAffineTransform const * _Nullable transform, CGRect rect, CGFloat cornerWidth, CGFloat cornerHeight);
CGPathRef _Nullable CGPathCreateCopyByDashingPath(CGPathRef _Nullable path, CGAffineTransform const * _Nullable transform, CGFloat phase, CGFloat const * _Nullable lengths, size_t count);
CGPathRef _Nullable CGPathCreateCopyByStrokingPath(CGPathRef _Nullable path, CGAffineTransform const * _Nullable transform, CGFloat lineWidth, CGLineCap lineCap, CGLineJoin lineJoin, CGFloat miterLimit);
BOOL CGPathEqualToPath(CGPathRef _Nullable path1, CGPathRef _Nullable path2);
void CGPathMoveToPoint(CGMutablePathRef _Nullable path, CGAffineTransform const * _Nullable m, CGFloat x, CGFloat y);
void CGPathAddLineToPoint(CGMutablePathRef _Nullable path, CGAffineTransform const * _Nullable m, CGFloat x, CGFloat y);
void CGPathAddQuadCurveToPoint(CGMutablePathRef _Nullable path, CGAffineTransform const * _Nullable m, CGFloat cpx, CGFloat cpy, CGFloat x, CGFloat y);
void CGPathAddCurveToPoint(CGMutablePathRef _Nullable path, CGAffineTransform const * _Nullable m, CGFloat cp1x, CGFloat cp1y, CGFloat cp2x, CGFloat cp2y, CGFloat x, CGFloat y);
void CGPathCloseSubpath(CGMutablePathRef _Nullable path);
void CGPathAddRect(CGMutablePathRef _Nullable path, CGAffineTransform const * _Nullable m, CGRect rect);
void CGPathAddRects(CGMutablePathRef _Nullable path, CGAffineTransform const * _Nullable m, CGRect const * _Nullable rects, size_t count);
void CGPathAddLines(CGMutablePathRef _Nullable path, CGAffineTransform const * _Nullable m, CGPoint const * _Nullable points, size_t count);
void CGPathAddEllipseInRect(CGMutablePathRef _Nullable path, CGAffineTransform const * _Nullable m, CGRect rect);
void CGPathAddRelativeArc(CGMutablePathRef _Nullable path, CGAffineTransform const * _Nullable matrix, CGFloat x, CGFloat y, CGFloat radius, CGFloat startAngle, CGFloat delta);
void CGPathAddArc(CGMutablePathRef _Nullable path, CGAffineTransform const * _Nullable m, CGFloat x, CGFloat y, CGFloat radius, CGFloat startAngle, CGFloat endAngle, BOOL clockwise);
void CGPathAddArcToPoint(CGMutablePathRef _Nullable path, CGAffineTransform const * _Nullable m, CGFloat x1, CGFloat y1, CGFloat x2, CGFloat y2, CGFloat radius);
void CGPathAddPath(CGMutablePathRef _Nullable path1, CGAffineTransform const * _Nullable m, CGPathRef _Nullable path2);
BOOL CGPathIsEmpty(CGPathRef _Nullable path);
BOOL CGPathIsRect(CGPathRef _Nullable path, CGRect * _Nullable rect);
CGPoint CGPathGetCurrentPoint(CGPathRef _Nullable path);
CGRect CGPathGetBoundingBox(CGPathRef _Nullable path);
CGRect CGPathGetPathBoundingBox(CGPathRef _Nullable path);
BOOL CGPathContainsPoint(CGPathRef _Nullable path, CGAffineTransform const * _Nullable m, CGPoint point, BOOL eoFill);
void CGPathApply(CGPathRef _Nullable path, void * _Nullable info, CGPathApplierFunction _Null_unspecified function);
void CGPathApplyWithBlock(CGPathRef path, CGPathApplyBlock _Null_unspecified block);
CGPathRef _Nullable CGPathCreateCopyByNormalizing(CGPathRef _Nullable path, BOOL evenOddFillRule);
CGPathRef _Nullable CGPathCreateCopyByUnioningPath(CGPathRef _Nullable path, CGPathRef _Nullable maskPath, BOOL evenOddFillRule);
CGPathRef _Nullable CGPathCreateCopyByIntersectingPath(CGPathRef _Nullable path, CGPathRef _Nullable maskPath, BOOL evenOddFillRule);
CGPathRef _Nullable CGPathCreateCopyBySubtractingPath(CGPathRef _Nullable path, CGPathRef _Nullable maskPath, BOOL evenOddFillRule);
CGPathRef _Nullable CGPathCreateCopyBySymmetricDifferenceOfPath(CGPathRef _Nullable path, CGPathRef _Nullable maskPath, BOOL evenOddFillRule);
CGPathRef _Nullable CGPathCreateCopyOfLineBySubtractingPath(CGPathRef _Nullable path, CGPathRef _Nullable maskPath, BOOL evenOddFillRule);
CGPathRef _Nullable CGPathCreateCopyOfLineByIntersectingPath(CGPathRef _Nullable path, CGPathRef _Nullable maskPath, BOOL evenOddFillRule);
CFArrayRef _Nullable CGPathCreateSeparateComponents(CGPathRef _Nullable path, BOOL evenOddFillRule);
CGPathRef _Nullable CGPathCreateCopyByFlattening(CGPathRef _Nullable path, CGFloat flatteningThreshold);
BOOL CGPathIntersectsPath(CGPathRef _Nullable path1, CGPathRef _Nullable path2, BOOL evenOddFillRule);
CFTypeID CGPatternGetTypeID(void);
CGPatternRef _Nullable CGPatternCreate(void * _Nullable info, CGRect bounds, CGAffineTransform matrix, CGFloat xStep, CGFloat yStep, CGPatternTiling tiling, BOOL isColored, CGPatternCallbacks const * _Nullable callbacks);
CGError CGRegisterScreenRefreshCallback(CGScreenRefreshCallback _Null_unspecified callback, void * _Nullable userInfo);
void CGUnregisterScreenRefreshCallback(CGScreenRefreshCallback _Null_unspecified callback, void * _Nullable userInfo);
CGError CGWaitForScreenRefreshRects(CGRect * _Nullable * _Nullable rects, uint32_t * _Nullable count);
CGError CGScreenRegisterMoveCallback(CGScreenUpdateMoveCallback _Null_unspecified callback, void * _Nullable userInfo);
void CGScreenUnregisterMoveCallback(CGScreenUpdateMoveCallback _Null_unspecified callback, void * _Nullable userInfo);
CGError CGWaitForScreenUpdateRects(CGScreenUpdateOperation requestedOperations, CGScreenUpdateOperation * _Nullable currentOperation, CGRect * _Nullable * _Nullable rects, size_t * _Nullable rectCount, CGScreenUpdateMoveDelta * _Nullable delta);
void CGReleaseScreenRefreshRects(CGRect * _Nullable rects);
CGError CGWarpMouseCursorPosition(CGPoint newCursorPosition);
CFMachPortRef _Nullable CGWindowServerCreateServerPort(void);
CGError CGSetLocalEventsFilterDuringSuppressionState(CGEventFilterMask filter, CGEventSuppressionState state);
CGError CGSetLocalEventsSuppressionInterval(CFTimeInterval seconds);
CFMachPortRef _Nullable CGWindowServerCFMachPort(void);
CGRenderingBufferProviderRef _Nullable CGRenderingBufferProviderCreate(void * _Nullable info, size_t size, void * _Nullable (^ _Nonnull lockPointer)(void * _Nullable), void (^ _Nullable unlockPointer)(void * _Nullable, void * _Nonnull), void (^ _Nullable releaseInfo)(void * _Nullable));
CGRenderingBufferProviderRef _Nullable CGRenderingBufferProviderCreateWithCFData(CFMutableDataRef data);
size_t CGRenderingBufferProviderGetSize(CGRenderingBufferProviderRef provider);
void * _Nullable CGRenderingBufferLockBytePtr(CGRenderingBufferProviderRef provider);
void CGRenderingBufferUnlockBytePtr(CGRenderingBufferProviderRef provider);
CFTypeID CGRenderingBufferProviderGetTypeID(void);
CFDictionaryRef _Nullable CGSessionCopyCurrentDictionary(void);
CFTypeID CGShadingGetTypeID(void);
CGShadingRef _Nullable CGShadingCreateAxial(CGColorSpaceRef _Nullable space, CGPoint start, CGPoint end, CGFunctionRef _Nullable function, BOOL extendStart, BOOL extendEnd);
CGShadingRef _Nullable CGShadingCreateAxialWithContentHeadroom(float headroom, CGColorSpaceRef _Nullable space, CGPoint start, CGPoint end, CGFunctionRef _Nullable function, BOOL extendStart, BOOL extendEnd);
CGShadingRef _Nullable CGShadingCreateRadial(CGColorSpaceRef _Nullable space, CGPoint start, CGFloat startRadius, CGPoint end, CGFloat endRadius, CGFunctionRef _Nullable function, BOOL extendStart, BOOL extendEnd);
CGShadingRef _Nullable CGShadingCreateRadialWithContentHeadroom(float headroom, CGColorSpaceRef _Nullable space, CGPoint start, CGFloat startRadius, CGPoint end, CGFloat endRadius, CGFunctionRef _Nullable function, BOOL extendStart, BOOL extendEnd);
float CGShadingGetContentHeadroom(CGShadingRef _Nullable shading);
CFArrayRef _Nullable CGWindowListCopyWindowInfo(CGWindowListOption option, CGWindowID relativeToWindow);
CFArrayRef _Nullable CGWindowListCreate(CGWindowListOption option, CGWindowID relativeToWindow);
CFArrayRef _Nullable CGWindowListCreateDescriptionFromArray(CFArrayRef _Nullable windowArray);
CGImageRef _Nullable CGWindowListCreateImage(CGRect screenBounds, CGWindowListOption listOption, CGWindowID windowId, CGWindowImageOption imageOption);
CGImageRef _Nullable CGWindowListCreateImageFromArray(CGRect screenBounds, CFArrayRef windowArray, CGWindowImageOption imageOption);
BOOL CGPreflightScreenCaptureAccess(void);
BOOL CGRequestScreenCaptureAccess(void);
CGWindowLevel CGWindowLevelForKey(CGWindowLevelKey key);
#pragma clang arc_cf_code_audited end
#pragma clang assume_nonnull end
