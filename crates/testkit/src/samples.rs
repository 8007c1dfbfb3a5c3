//! Small apps that the tests of several crates read.

use std::fs;

use super::{App, repository};

const SOURCE: &str = r#"
@interface Base : UIViewController @end
@protocol Payable - (void)pay; @end
@interface Till : Base <Payable>
@property (nonatomic, weak) UIButton *button;
@end
@implementation Till
- (void)pay { NSLog(@"Paid"); NSLog(@"Pay\u00e9 \U0001F600"); }
+ (void)load {}
@end
@implementation UIView (Dimming)
- (void)dim {}
@end
void (^const block)(void) = ^{};
int main(void) { return block == 0; }
"#;
pub const KIT: &str =
    "@interface Base : UIViewController @end @implementation Base - (void)help {} @end";

pub fn till() -> App {
    App::objc(SOURCE).framework("Kit", KIT)
}

pub fn stubs_and_literals() -> App {
    let source = r#"
        .globl _main
    _main:
        ret
        .section __TEXT,__objc_stubs,regular,pure_instructions
        adrp x1, selector@PAGE
        ldr x1, [x1, selector@PAGEOFF]
        adrp x16, _objc_msgSend@GOTPAGE
        ldr x16, [x16, _objc_msgSend@GOTPAGEOFF]
        br x16
        brk #1
        adrp x1, selector@PAGE
        ldr x1, [x1, selector@PAGEOFF]
        b _objc_msgSend
        .cstring
    name: .asciz "pay:"
        .data
        .p2align 3
    selector: .quad name
    seven: .quad _OBJC_CLASS_$_NSConstantIntegerNumber, name, 7
    list: .quad seven
        .quad _OBJC_CLASS_$_NSConstantArray, 1, list
        .quad _OBJC_CLASS_$_NSConstantDictionary, 1, 1, list, list
    "#;
    App::assembly(source).flag("--strip")
}

/// The stripped app in which the button "Go" runs an idiom.
pub fn swift_idiom(idiom: &str) -> App {
    let read = |name: &str| fs::read_to_string(repository("tests/apps/swift").join(name)).unwrap();
    App::with_root("Root", &read("host.m"))
        .file("swift.h", read("swift.h"))
        .file("idiom.S", read(&format!("{idiom}.S")))
        .flag("--strip")
}

pub fn with_swiftui_idiom(app: App, idiom: &str) -> App {
    let read = |path: &str| fs::read(repository("tests/apps").join(path)).unwrap();
    app.file("swift.h", read("swift/swift.h"))
        .file("swiftui.h", read("swiftui/swiftui.h"))
        .file("idiom.S", read(&format!("swiftui/{idiom}.S")))
        .flag("--strip")
}
