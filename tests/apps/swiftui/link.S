// NavigationLink(destination: Detail()) { Text("Open") }.accessibilityIdentifier("open")
//     .navigationTitle("Start")
#include "swiftui.h"

app "3App4HomeV"
view Home, home_type, home_body
view Detail

    .const
home_type: .asciz "7SwiftUI14NavigationLinkVy7SwiftUI4TextV3App6DetailVG"

function label
    string x0, x1, "Open"
    bl _$s7SwiftUI18LocalizedStringKeyV13stringLiteralACSS_tcfC
    bl _$s7SwiftUI4TextV_9tableName6bundle7commentAcA18LocalizedStringKeyV_SSSgSo8NSBundleCSgs06StaticI0VSgtcfC
    return

function home_body
    type "3App6DetailV"
    mov x19, x0
    type "7SwiftUI4TextV"
    mov x3, x0
    mov x4, x19
    mov x0, sp
    address x1, label
    mov x2, #0
    bl _$s7SwiftUI14NavigationLinkV11destination5labelACyxq_Gq__xyXEtcfC

    type "7SwiftUI14NavigationLinkVy7SwiftUI4TextV3App6DetailVG"
    mov x2, x0
    string x0, x1, "open"
    bl _$s7SwiftUI4ViewPAAE23accessibilityIdentifieryAA15ModifiedContentVyxAA31AccessibilityAttachmentModifierVGSSF

    string x0, x1, "Start"
    bl _$s7SwiftUI18LocalizedStringKeyV13stringLiteralACSS_tcfC
    bl _$s7SwiftUI4ViewPAAE15navigationTitleyQrAA18LocalizedStringKeyVF
    return
