import os

// What the inert modifiers take. Nothing reads these, so they hold nothing.

public struct SubmitLabel: Sendable {
  public static var done: Self { Self() }
  public static var go: Self { Self() }
  public static var send: Self { Self() }
  public static var join: Self { Self() }
  public static var route: Self { Self() }
  public static var search: Self { Self() }
  public static var `return`: Self { Self() }
  public static var next: Self { Self() }
  public static var `continue`: Self { Self() }
}

public struct TextInputAutocapitalization: Sendable {
  public static var never: Self { Self() }
  public static var words: Self { Self() }
  public static var sentences: Self { Self() }
  public static var characters: Self { Self() }
}

public struct ScrollIndicatorVisibility: Hashable, Sendable {
  public static var automatic: Self { Self() }
  public static var visible: Self { Self() }
  public static var hidden: Self { Self() }
  public static var never: Self { Self() }
}

public struct ScrollDismissesKeyboardMode: Hashable, Sendable {
  public static var automatic: Self { Self() }
  public static var immediately: Self { Self() }
  public static var interactively: Self { Self() }
  public static var never: Self { Self() }
}

public struct ScrollBounceBehavior: Sendable {
  public static var automatic: Self { Self() }
  public static var always: Self { Self() }
  public static var basedOnSize: Self { Self() }
}

public struct ContentMarginPlacement: Sendable {
  public static var automatic: Self { Self() }
  public static var scrollContent: Self { Self() }
  public static var scrollIndicators: Self { Self() }
}

public struct ToolbarTitleDisplayMode: Sendable {
  public static var automatic: Self { Self() }
  public static var large: Self { Self() }
  public static var inlineLarge: Self { Self() }
  public static var inline: Self { Self() }
}

public struct ToolbarRole: Sendable {
  public static var automatic: Self { Self() }
  public static var navigationStack: Self { Self() }
  public static var browser: Self { Self() }
  public static var editor: Self { Self() }
}

public struct MenuOrder: Hashable, Sendable {
  public static var automatic: Self { Self() }
  public static var priority: Self { Self() }
  public static var fixed: Self { Self() }
}

public struct MenuActionDismissBehavior: Sendable {
  public static var automatic: Self { Self() }
  public static var enabled: Self { Self() }
  public static var disabled: Self { Self() }
}

public struct BadgeProminence: Hashable, Sendable {
  public static var decreased: Self { Self() }
  public static var standard: Self { Self() }
  public static var increased: Self { Self() }
}

public struct ButtonRepeatBehavior: Hashable, Sendable {
  public static var automatic: Self { Self() }
  public static var enabled: Self { Self() }
  public static var disabled: Self { Self() }
}

public struct ButtonSizing: Sendable {
  public static var automatic: Self { Self() }
  public static var flexible: Self { Self() }
  public static var fitted: Self { Self() }
}

public struct SearchPresentationToolbarBehavior: Sendable {
  public static var automatic: Self { Self() }
  public static var avoidHidingContent: Self { Self() }
}

public struct HoverEffect: Sendable {
  public static var automatic: Self { Self() }
  public static var highlight: Self { Self() }
  public static var lift: Self { Self() }
}

public struct ListSectionSpacing: Sendable {
  public static var `default`: Self { Self() }
  public static var compact: Self { Self() }
  public static func custom(_ spacing: CGFloat) -> Self { Self() }
}

public struct ListItemTint: Sendable {
  public static var monochrome: Self { Self() }
  public static func fixed(_ tint: Color) -> Self { Self() }
  public static func preferred(_ tint: Color) -> Self { Self() }
}

public struct Glass: Sendable {
  public static var regular: Self { Self() }
  public static var clear: Self { Self() }
  public static var identity: Self { Self() }
  public func tint(_ color: Color?) -> Glass { self }
  public func interactive(_ isEnabled: Bool) -> Glass { self }
}

public struct PresentationAdaptation: Sendable {
  public static var automatic: Self { Self() }
  public static var none: Self { Self() }
  public static var popover: Self { Self() }
  public static var sheet: Self { Self() }
  public static var fullScreenCover: Self { Self() }
}

public struct PresentationContentInteraction: Sendable {
  public static var automatic: Self { Self() }
  public static var resizes: Self { Self() }
  public static var scrolls: Self { Self() }
}

public struct PresentationBackgroundInteraction: Sendable {
  public static var automatic: Self { Self() }
  public static var enabled: Self { Self() }
  public static var disabled: Self { Self() }
  public static func enabled(upThrough detent: PresentationDetent) -> Self { Self() }
}

public struct ContainerBackgroundPlacement: Hashable, Sendable {
  public static var navigation: Self { Self() }
  public static var navigationSplitView: Self { Self() }
}

public struct SensoryFeedback: Equatable, Sendable {
  public static var success: Self { Self() }
  public static var warning: Self { Self() }
  public static var error: Self { Self() }
  public static var selection: Self { Self() }
  public static var increase: Self { Self() }
  public static var decrease: Self { Self() }
  public static var start: Self { Self() }
  public static var stop: Self { Self() }
  public static var alignment: Self { Self() }
  public static var levelChange: Self { Self() }
  public static var impact: Self { Self() }

  public struct Weight: Sendable {
    public static var light: Self { Self() }
    public static var medium: Self { Self() }
    public static var heavy: Self { Self() }
  }

  public struct Flexibility: Sendable {
    public static var rigid: Self { Self() }
    public static var solid: Self { Self() }
    public static var soft: Self { Self() }
  }

  public static func impact(weight: Weight, intensity: Double) -> Self { Self() }
  public static func impact(flexibility: Flexibility, intensity: Double) -> Self { Self() }
}

public protocol TextSelectability {}
public struct EnabledTextSelectability: TextSelectability { public init() {} }
public struct DisabledTextSelectability: TextSelectability { public init() {} }

public protocol ScrollTargetBehavior {}
public struct PagingScrollTargetBehavior: ScrollTargetBehavior { public init() {} }

public struct ViewAlignedScrollTargetBehavior: ScrollTargetBehavior {
  public struct LimitBehavior: Sendable {
    public static var automatic: Self { Self() }
    public static var always: Self { Self() }
    public static var never: Self { Self() }
  }

  public init(limitBehavior: LimitBehavior) {}
}

public protocol IndexViewStyle {}

public struct PageIndexViewStyle: IndexViewStyle {
  public struct BackgroundDisplayMode: Sendable {
    public static var automatic: Self { Self() }
    public static var interactive: Self { Self() }
    public static var always: Self { Self() }
    public static var never: Self { Self() }
  }

  public init(backgroundDisplayMode: BackgroundDisplayMode) {}
}

public protocol MenuStyle {}
public struct DefaultMenuStyle: MenuStyle { public init() {} }
public struct ButtonMenuStyle: MenuStyle { public init() {} }
public struct BorderlessButtonMenuStyle: MenuStyle { public init() {} }

public protocol FormStyle {}
public struct AutomaticFormStyle: FormStyle { public init() {} }
public struct GroupedFormStyle: FormStyle { public init() {} }
public struct ColumnsFormStyle: FormStyle { public init() {} }

public protocol GaugeStyle {}
public struct DefaultGaugeStyle: GaugeStyle { public init() {} }
public struct LinearCapacityGaugeStyle: GaugeStyle { public init() {} }
public struct AccessoryLinearGaugeStyle: GaugeStyle { public init() {} }
public struct AccessoryLinearCapacityGaugeStyle: GaugeStyle { public init() {} }
public struct AccessoryCircularGaugeStyle: GaugeStyle { public init() {} }
public struct AccessoryCircularCapacityGaugeStyle: GaugeStyle { public init() {} }

public protocol NavigationSplitViewStyle {}
public struct AutomaticNavigationSplitViewStyle: NavigationSplitViewStyle { public init() {} }
public struct BalancedNavigationSplitViewStyle: NavigationSplitViewStyle { public init() {} }
public struct ProminentDetailNavigationSplitViewStyle: NavigationSplitViewStyle { public init() {} }

public protocol ControlGroupStyle {}
public struct AutomaticControlGroupStyle: ControlGroupStyle { public init() {} }
public struct NavigationControlGroupStyle: ControlGroupStyle { public init() {} }
public struct MenuControlGroupStyle: ControlGroupStyle { public init() {} }
public struct CompactMenuControlGroupStyle: ControlGroupStyle { public init() {} }
public struct PaletteControlGroupStyle: ControlGroupStyle { public init() {} }

public protocol TextEditorStyle {}
public struct AutomaticTextEditorStyle: TextEditorStyle { public init() {} }
public struct PlainTextEditorStyle: TextEditorStyle { public init() {} }

extension FormStyle where Self == GroupedFormStyle {
  public static var grouped: GroupedFormStyle { GroupedFormStyle() }
}

extension FormStyle where Self == ColumnsFormStyle {
  public static var columns: ColumnsFormStyle { ColumnsFormStyle() }
}

extension NavigationSplitViewStyle where Self == BalancedNavigationSplitViewStyle {
  public static var balanced: BalancedNavigationSplitViewStyle { BalancedNavigationSplitViewStyle() }
}

extension NavigationSplitViewStyle where Self == AutomaticNavigationSplitViewStyle {
  public static var automatic: AutomaticNavigationSplitViewStyle { AutomaticNavigationSplitViewStyle() }
}

extension NavigationSplitViewStyle where Self == ProminentDetailNavigationSplitViewStyle {
  public static var prominentDetail: ProminentDetailNavigationSplitViewStyle {
    ProminentDetailNavigationSplitViewStyle()
  }
}

public enum Log {
  public static var runtimeIssuesLog: OSLog { .default }
}
