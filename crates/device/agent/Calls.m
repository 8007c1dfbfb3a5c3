// Which of the app's methods run, and which sensitive APIs it calls.
//
// CYDIOS_OBSERVER_HOOKS lists those APIs, one to a line: `- Class selector KINDS`, the same with
// `+`, or `c function`. KINDS has a letter for each argument to describe: `o` for an object and `n`
// for a number. A call is reported by its line's number.

#import "Observer.h"
#import "Stubs.h"

/// Between two traces. Past it, only each API's first call is kept.
static const NSUInteger AccessLimit = 2000;
static const NSUInteger DescriptionLimit = 2000;
/// The stubs that the app's own methods leave free, for APIs in frameworks that load later.
static const size_t ReservedStubs = 4096;

typedef struct {
    IMP original;
    /// For one of the app's methods, a class or metaclass. For an API, Nil.
    __unsafe_unretained Class class;
    SEL selector;
    NSUInteger line;
    BOOL hasRun, isReported;
} Hook;

extern const char CYDStubs[];
IMP CYDNoteCall(const char *stub, const uintptr_t *registers, uintptr_t caller);

BOOL CYDIsDescribing;

static Hook hooks[CYD_STUB_COUNT];
static size_t hookCount;
static NSMutableArray<NSArray<NSString *> *> *lines;
static NSMutableDictionary<NSNumber *, NSNumber *> *hookedLines;
static NSMutableArray<NSDictionary *> *accesses;

static IMP NewStub(Hook hook) {
    if (hookCount == CYD_STUB_COUNT) return hook.original;
    hooks[hookCount] = hook;
    return (IMP)(CYDStubs + CYD_STUB_SIZE * hookCount++);
}

static NSArray<NSString *> *DescribeArguments(NSArray<NSString *> *line, const uintptr_t *registers) {
    NSMutableArray<NSString *> *arguments = [NSMutableArray new];
    const char *kinds = line.count > 3 ? line[3].UTF8String : "";
    // The receiver and the selector take the first two of eight registers.
    for (size_t index = 0; kinds[index] && index < 6; index++) {
        uintptr_t value = registers[index + 2];
        NSString *text = kinds[index] == 'o' ? [(__bridge id)(void *)value description] : [NSString stringWithFormat:@"%ld", (long)value];
        if (text.length > DescriptionLimit) text = [text substringToIndex:DescriptionLimit];
        [arguments addObject:CYDText(text) ?: @"nil"];
    }
    return arguments;
}

static void NoteAccess(Hook *hook, const uintptr_t *registers, uintptr_t caller) {
    // Describing an argument may call a hooked API in its turn.
    static BOOL isNoting;
    @synchronized(lines) {
        if (isNoting || (hook->hasRun && accesses.count >= AccessLimit)) return;
        isNoting = YES;
        NSString *image = CYDImageName(caller);
        if (image) {
            hook->hasRun = YES;
            NSArray *arguments = DescribeArguments(lines[hook->line], registers);
            [accesses addObject:@{@"hook" : @(hook->line), @"image" : image, @"arguments" : arguments}];
        }
        isNoting = NO;
    }
}

IMP CYDNoteCall(const char *stub, const uintptr_t *registers, uintptr_t caller) {
    Hook *hook = &hooks[(stub - CYDStubs) / CYD_STUB_SIZE];
    if (CYDIsDescribing && pthread_main_np()) return hook->original;
    if (hook->class) {
        hook->hasRun = YES;
    } else {
        @autoreleasepool {
            NoteAccess(hook, registers, caller);
        }
    }
    return hook->original;
}

static void HookMethods(Class class) {
    unsigned count = 0;
    Method *methods = class_copyMethodList(class, &count);
    for (unsigned index = 0; index < count && hookCount < CYD_STUB_COUNT - ReservedStubs; index++) {
        SEL selector = method_getName(methods[index]);
        IMP original = method_getImplementation(methods[index]);
        // The compiler's own methods start with a dot.
        if (sel_getName(selector)[0] == '.') continue;
        method_setImplementation(methods[index], NewStub((Hook){.original = original, .class = class, .selector = selector}));
    }
    free(methods);
}

static void HookImage(CYDImage image) {
    for (NSUInteger line = 0; line < lines.count; line++) {
        void *function = [lines[line][0] isEqual:@"c"] ? dlsym(RTLD_DEFAULT, lines[line][1].UTF8String) : NULL;
        if (function) CYDRebind(image, function, NewStub((Hook){.original = function, .line = line}));
    }
    const char *wanted = getenv("CYDIOS_OBSERVER_METHODS");
    if (wanted && strcmp(wanted, "0") == 0) return;
    unsigned count = 0;
    const char **names = objc_copyClassNamesForImage(image.path, &count);
    for (unsigned index = 0; index < count; index++) {
        Class class = objc_lookUpClass(names[index]);
        if (!class) continue;
        HookMethods(class);
        HookMethods(object_getClass(class));
    }
    free(names);
}

static void HookAPI(NSUInteger line) {
    NSArray<NSString *> *words = lines[line];
    Class class = words.count > 2 && !hookedLines[@(line)] ? objc_lookUpClass(words[1].UTF8String) : (Class)nil;
    if (!class) return;
    hookedLines[@(line)] = @YES;
    if ([words[0] isEqual:@"+"]) class = object_getClass(class);
    SEL selector = sel_registerName(words[2].UTF8String);
    Method method = class_getInstanceMethod(class, selector);
    if (!method) return;
    // On this class alone, even if the method is inherited.
    IMP stub = NewStub((Hook){.original = method_getImplementation(method), .line = line});
    class_replaceMethod(class, selector, stub, method_getTypeEncoding(method));
}

void CYDInstallHooks(void) {
    if (!lines) {
        lines = [NSMutableArray new];
        hookedLines = [NSMutableDictionary new];
        accesses = [NSMutableArray new];
        NSString *list = [NSString stringWithUTF8String:getenv("CYDIOS_OBSERVER_HOOKS") ?: ""];
        for (NSString *line in [list componentsSeparatedByString:@"\n"]) {
            NSArray<NSString *> *words = [line componentsSeparatedByString:@" "];
            if (words.count > 1) [lines addObject:words];
        }
    }
    CYDVisitNewImages(HookImage);
    for (NSUInteger line = 0; line < lines.count; line++) HookAPI(line);
}

NSDictionary *CYDTakeTrace(void) {
    NSMutableArray<NSArray<NSString *> *> *methods = [NSMutableArray new];
    for (Hook *hook = hooks; hook < hooks + hookCount; hook++) {
        if (!hook->class || !hook->hasRun || hook->isReported) continue;
        hook->isReported = YES;
        const char *class = class_getName(hook->class);
        [methods addObject:@[
            objc_lookUpClass(class) == hook->class ? @"-" : @"+",
            [NSString stringWithUTF8String:class],
            [NSString stringWithUTF8String:sel_getName(hook->selector)],
        ]];
    }
    NSArray *taken;
    @synchronized(lines) {
        taken = accesses;
        accesses = [NSMutableArray new];
    }
    return @{@"methods" : methods, @"accesses" : taken};
}
