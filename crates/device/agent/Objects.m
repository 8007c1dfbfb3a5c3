// Naming objects, and making values fit for JSON.

#import "Observer.h"

NSNumber *CYDInstance(id object) {
    static NSUInteger last;
    if (!object) return nil;
    NSNumber *instance = objc_getAssociatedObject(object, &last);
    if (!instance) {
        instance = @(++last);
        objc_setAssociatedObject(object, &last, instance, OBJC_ASSOCIATION_RETAIN_NONATOMIC);
    }
    return instance;
}

NSString *CYDClassName(id object) {
    return [NSString stringWithUTF8String:class_getName([object class])];
}

BOOL CYDIsKind(id object, const char *className) {
    Class class = objc_lookUpClass(className);
    return class && [object isKindOfClass:class];
}

NSString *CYDLookUp(id object, NSDictionary<NSString *, NSString *> *table) {
    for (Class class = [object class]; class; class = class_getSuperclass(class)) {
        NSString *value = table[[NSString stringWithUTF8String:class_getName(class)]];
        if (value) return value;
    }
    return nil;
}

id CYDPeek(id object, const char *getter) {
    SEL selector = sel_registerName(getter);
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Warc-performSelector-leaks"  // A getter returns no ownership.
    return [object respondsToSelector:selector] ? [object performSelector:selector] : nil;
#pragma clang diagnostic pop
}

NSString *CYDText(id text) {
    if (![text isKindOfClass:NSString.class]) return nil;
    // Half of a surrogate pair, as left by cutting an emoji, would fail the whole reply.
    return [text UTF8String] ? text : @"\uFFFD";
}

NSNumber *CYDNumber(double number) {
    return @(__builtin_isfinite(number) ? number : 0.0);
}

NSDictionary *CYDPoint(double x, double y) {
    return @{@"x" : CYDNumber(x), @"y" : CYDNumber(y)};
}

NSDictionary *CYDRect(CGRect rect) {
    return @{
        @"x" : CYDNumber(rect.origin.x),
        @"y" : CYDNumber(rect.origin.y),
        @"width" : CYDNumber(rect.size.width),
        @"height" : CYDNumber(rect.size.height),
    };
}
