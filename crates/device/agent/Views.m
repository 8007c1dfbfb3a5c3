// What every view has: its place, its looks and its actions.

#import "Observer.h"

/// Deeper views are left out, and cydios refuses the dump.
static const NSUInteger DepthLimit = 256;
static const uint64_t UIAccessibilityTraitButton = 1;

/// The private classes are those that UIKit builds its bars, segments and alerts from.
static NSString *Role(UIView *view) {
    static NSDictionary<NSString *, NSString *> *roles;
    roles = roles ?: @{
        @"MKMapView" : @"map",
        @"UIActivityIndicatorView" : @"progress",
        @"UIButton" : @"button",
        @"UICollectionView" : @"collection",
        @"UICollectionViewCell" : @"cell",
        @"UIControl" : @"button",
        @"UIDatePicker" : @"date-picker",
        @"UIImageView" : @"image",
        @"UILabel" : @"label",
        @"UINavigationBar" : @"navigation-bar",
        @"UIPageControl" : @"page-control",
        @"UIPickerView" : @"picker",
        @"UIProgressView" : @"progress",
        @"UIScrollView" : @"scroll",
        @"UISearchTextField" : @"search-field",
        @"UISegment" : @"button",
        @"UISegmentedControl" : @"segments",
        @"UISlider" : @"slider",
        @"UIStepper" : @"stepper",
        @"UISwitch" : @"switch",
        @"UITabBar" : @"tab-bar",
        @"UITabBarButton" : @"tab",
        @"UITableView" : @"table",
        @"UITableViewCell" : @"cell",
        @"UITextField" : @"field",
        @"UITextView" : @"text-view",
        @"UIToolbar" : @"toolbar",
        @"UIWebView" : @"web",
        @"UIWindow" : @"window",
        @"WKWebView" : @"web",
        @"_UIAlertControllerActionView" : @"button",
        @"_UITabButton" : @"tab",
    };
    return CYDLookUp(view, roles) ?: (view.accessibilityTraits & UIAccessibilityTraitButton ? @"button" : @"view");
}

static void AddAction(NSString *action, NSMutableArray<NSString *> *actions) {
    if (action.length && ![action hasPrefix:@"_"] && ![actions containsObject:action]) [actions addObject:action];
}

static NSMutableArray<NSString *> *Actions(UIView *view) {
    NSMutableArray<NSString *> *actions = [NSMutableArray new];
    if (CYDIsKind(view, "UIControl")) {
        UIControl *control = (UIControl *)view;
        for (id target in control.allTargets.allObjects) {
            // NSNull stands for the responder chain.
            id receiver = CYDIsKind(target, "NSNull") ? nil : target;
            for (NSUInteger events = control.allControlEvents; events; events &= events - 1) {
                for (NSString *action in [control actionsForTarget:receiver forControlEvent:events & -events]) {
                    AddAction(action, actions);
                }
            }
        }
    }
    for (UIGestureRecognizer *recognizer in view.gestureRecognizers) {
        // A recogniser shows its targets only in its description: `(action=tap:, target=<…>)`.
        NSArray<NSString *> *parts = [recognizer.description componentsSeparatedByString:@"(action="];
        for (NSUInteger index = 1; recognizer.isEnabled && index < parts.count; index++) {
            NSArray<NSString *> *pair = [parts[index] componentsSeparatedByString:@", target=<"];
            BOOL isUIKitsOwn = pair.count < 2 || [pair[1] hasPrefix:@"UI"] || [pair[1] hasPrefix:@"_UI"];
            if (!isUIKitsOwn) AddAction(pair[0], actions);
        }
    }
    return actions;
}

static BOOL HasSolidBackground(UIView *view) {
    double white = 0, alpha = 0;
    return [view.backgroundColor getWhite:&white alpha:&alpha] && alpha >= 0.95;
}

void CYDListViews(UIView *view, NSUInteger depth, CYDContext *context, NSMutableArray *views) {
    UIWindow *window = view.window ?: (UIWindow *)view;
    CGRect inWindow = [view convertRect:view.bounds toView:window];
    CYDRecord *record = [NSMutableDictionary new];
    record[@"instance"] = CYDInstance(view);
    record[@"class"] = CYDClassName(view);
    record[@"role"] = Role(view);
    record[@"frame"] = CYDRect([window convertRect:inWindow toWindow:(UIWindow *)nil]);
    record[@"hidden"] = @(view.isHidden);
    record[@"alpha"] = CYDNumber(view.alpha);
    record[@"interactive"] = @(view.isUserInteractionEnabled);
    record[@"focused"] = @(view.isFirstResponder);
    record[@"clips"] = @(view.clipsToBounds);
    record[@"opaque"] = @(HasSolidBackground(view));
    record[@"accessibility_label"] = CYDText(view.accessibilityLabel);
    record[@"identifier"] = CYDText(view.accessibilityIdentifier);
    record[@"actions"] = Actions(view);
    record[@"outlet"] = context->outlets[@((NSUInteger)(__bridge void *)view)];
    CYDDescribeWidget(view, record, context);
    // A list, since a real tree is deeper than JSON readers go.
    [views addObject:@[ @(depth), record ]];
    for (UIView *subview in depth < DepthLimit ? view.subviews : @[]) {
        CYDListViews(subview, depth + 1, context, views);
    }
}
