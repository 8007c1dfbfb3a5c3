// What the observer's files share. It only reads: input stays with WebDriver.

#pragma once

#import "Frameworks.h"

typedef NSMutableDictionary<NSString *, id> CYDRecord;

/// What controllers and bars tell about views. `outlets` is by address, and the rest by instance.
typedef struct {
    NSMutableDictionary<NSNumber *, NSString *> *outlets;
    NSMutableDictionary<NSNumber *, UIViewController *> *alerts;
    NSMutableDictionary<NSNumber *, UIBarItem *> *barItems;
    NSMutableArray<NSNumber *> *selectedTabs;
    BOOL busy;
} CYDContext;

// Objects.m

/// A number that no other object of this launch has, though an address may be used again.
NSNumber *CYDInstance(id object);
/// As the app knows it, and not the subclass that key-value observing swaps in.
NSString *CYDClassName(id object);
BOOL CYDIsKind(id object, const char *className);
/// The value of the first class in `table` that `object` descends from.
NSString *CYDLookUp(id object, NSDictionary<NSString *, NSString *> *table);
/// The result of a getter that is not in Apple's headers, or nil once it is gone.
id CYDPeek(id object, const char *getter);
/// These give what JSON can hold.
NSString *CYDText(id text);
NSNumber *CYDNumber(double number);
NSDictionary *CYDPoint(double x, double y);
NSDictionary *CYDRect(CGRect rect);

// Controllers.m, Views.m and Widgets.m, which run on the main thread

NSDictionary *CYDDump(void);
NSDictionary *CYDHitTest(CGPoint point);
void CYDListViews(UIView *view, NSUInteger depth, CYDContext *context, NSMutableArray *views);
void CYDDescribeWidget(UIView *view, CYDRecord *record, CYDContext *context);

// Images.m

typedef struct {
    const char *path;
    const struct mach_header_64 *header;
    long slide;
} CYDImage;

/// Calls `visit` once for each image in the app's bundle that has not been visited yet.
void CYDVisitNewImages(void (*visit)(CYDImage));
/// The name of the app's image that holds `code`, or nil for the system's.
NSString *CYDImageName(uintptr_t code);
void CYDRebind(CYDImage image, void *function, void *replacement);

// Calls.m

/// Hooks whatever has been loaded since it was last called.
void CYDInstallHooks(void);
/// The methods that have run and the sensitive calls made since it was last called.
NSDictionary *CYDTakeTrace(void);
/// While set, what runs on the main thread is the observer's doing and not the app's.
extern BOOL CYDIsDescribing;
