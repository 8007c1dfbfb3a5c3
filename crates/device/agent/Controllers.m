// Every window and controller, raw. Which of them is the screen is decided by cydios.

#import "Observer.h"

enum { UISceneActivationStateForegroundActive = 0, UISceneActivationStateForegroundInactive = 1 };

static NSArray<UIWindow *> *Windows(void) {
    UIApplication *application = UIApplication.sharedApplication;
    NSMutableArray<UIWindow *> *all = [NSMutableArray new], *windows = [NSMutableArray new];
    for (UIScene *scene in application.connectedScenes.allObjects) {
        NSInteger state = scene.activationState;
        BOOL isInFront = state == UISceneActivationStateForegroundActive || state == UISceneActivationStateForegroundInactive;
        if (isInFront && CYDIsKind(scene, "UIWindowScene")) [all addObjectsFromArray:((UIWindowScene *)scene).windows];
    }
    for (UIWindow *window in all.count ? all : application.windows) {
        if (!window.isHidden && !CYDIsKind(window, "UIRemoteKeyboardWindow")) [windows addObject:window];
    }
    return windows;
}

static NSString *Scene(UIViewController *controller) {
    NSString *storyboard = CYDText(CYDPeek(controller.storyboard, "name"));
    NSString *scene = CYDText(CYDPeek(controller, "storyboardIdentifier"));
    // A view's nib is named for its controller's Object ID.
    NSArray<NSString *> *parts = [CYDText(CYDPeek(controller, "nibName")) componentsSeparatedByString:@"-view-"];
    if (!scene && parts.count > 1) scene = parts[0];
    return storyboard && scene ? [NSString stringWithFormat:@"%@/%@", storyboard, scene] : nil;
}

/// A nib sets an outlet and keeps no record, so the controller's variables are read instead. They
/// are only compared as addresses: a Swift class gives no types, and most are not objects.
static void NoteVariables(UIViewController *controller, NSMutableDictionary<NSNumber *, NSString *> *outlets) {
    for (Class class = controller.class; class; class = class_getSuperclass(class)) {
        NSString *className = [NSString stringWithUTF8String:class_getName(class)];
        if ([className hasPrefix:@"UI"] || [className hasPrefix:@"_UI"]) return;
        unsigned count = 0;
        Ivar *variables = class_copyIvarList(class, &count);
        for (unsigned index = 0; index < count; index++) {
            const char *name = ivar_getName(variables[index]);
            ptrdiff_t offset = ivar_getOffset(variables[index]);
            if (!name || offset % (ptrdiff_t)sizeof(void *)) continue;
            NSUInteger address = *(NSUInteger *)((char *)(__bridge void *)controller + offset);
            outlets[@(address)] = [NSString stringWithUTF8String:name + (name[0] == '_')];
        }
        free(variables);
    }
}

/// The controller's view is the box itself, or else a backdrop that holds it.
static UIView *AlertBox(UIView *view) {
    for (UIView *subview in view.subviews) {
        if (CYDIsKind(subview, "_UIAlertControllerView")) return subview;
    }
    return view;
}

static NSDictionary *Describe(UIViewController *controller, NSMutableArray *pending, CYDContext *context) {
    NSString *container = CYDLookUp(controller, @{
        @"UINavigationController" : @"navigation",
        @"UITabBarController" : @"tabs",
        @"UIPageViewController" : @"page",
        @"UISplitViewController" : @"split",
        @"UIAlertController" : @"alert",
    });
    NSMutableArray<NSNumber *> *children = [NSMutableArray new];
    for (UIViewController *child in controller.childViewControllers) {
        [children addObject:CYDInstance(child)];
        [pending addObject:child];
    }
    // UIKit also answers with what an ancestor presented.
    UIViewController *presented = controller.presentedViewController;
    if (presented == controller.parentViewController.presentedViewController) presented = nil;
    if (presented) [pending addObject:presented];

    UIView *view = controller.viewIfLoaded;
    if (view && [container isEqual:@"alert"]) context->alerts[CYDInstance(AlertBox(view))] = controller;
    if (controller.transitionCoordinator) context->busy = YES;
    NoteVariables(controller, context->outlets);

    CYDRecord *record = [NSMutableDictionary new];
    record[@"instance"] = CYDInstance(controller);
    record[@"class"] = CYDClassName(controller);
    record[@"container"] = container ?: @"plain";
    record[@"scene"] = Scene(controller);
    record[@"view"] = CYDInstance(view);
    record[@"children"] = children;
    record[@"presented"] = CYDInstance(presented);
    record[@"leaving"] = @((BOOL)(controller.isBeingDismissed || controller.isMovingFromParentViewController));
    return record;
}

NSDictionary *CYDDump(void) {
    CYDContext context = {[NSMutableDictionary new], [NSMutableDictionary new], [NSMutableDictionary new], [NSMutableArray new], NO};
    NSMutableArray *controllers = [NSMutableArray new], *windows = [NSMutableArray new], *seen = [NSMutableArray new];
    for (UIWindow *window in Windows()) {
        // That window holds a field's own picker or toolbar, but its controllers are the keyboard's.
        UIViewController *root = CYDIsKind(window, "UITextEffectsWindow") ? nil : window.rootViewController;
        NSMutableArray<UIViewController *> *pending = [NSMutableArray new];
        if (root) [pending addObject:root];
        for (NSUInteger index = 0; index < pending.count; index++) {
            if ([seen containsObject:CYDInstance(pending[index])]) continue;
            [seen addObject:CYDInstance(pending[index])];
            [controllers addObject:Describe(pending[index], pending, &context)];
        }
        NSMutableArray *views = [NSMutableArray new];
        CYDListViews(window, 0, &context, views);
        CYDRecord *record = [NSMutableDictionary new];
        record[@"level"] = CYDNumber(window.windowLevel);
        record[@"root"] = CYDInstance(root);
        record[@"views"] = views;
        [windows addObject:record];
    }
    return @{
        @"screen" : CYDRect(UIScreen.mainScreen.bounds),
        @"windows" : windows,
        @"controllers" : controllers,
        @"busy" : @(context.busy),
    };
}

NSDictionary *CYDHitTest(CGPoint point) {
    UIView *front = nil;
    double level = 0;
    for (UIWindow *window in Windows()) {
        if (front && window.windowLevel < level) continue;
        UIView *hit = [window hitTest:[window convertPoint:point fromWindow:(UIWindow *)nil] withEvent:nil];
        if (hit) {
            front = hit;
            level = window.windowLevel;
        }
    }
    return front ? @{@"view" : CYDInstance(front)} : @{};
}
