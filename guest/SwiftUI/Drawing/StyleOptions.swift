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

extension TextInputAutocapitalization {
  public init?(_ type: UITextAutocapitalizationType) { self.init() }
}

public struct ScrollIndicatorVisibility: Hashable, Sendable {
  public static var automatic: Self { Self() }
  public static var visible: Self { Self() }
  public static var hidden: Self { Self() }
  public static var never: Self { Self() }
}

public struct ScrollDismissesKeyboardMode: Hashable, Sendable {
  private let name: String

  public static var automatic: Self { Self(name: "automatic") }
  public static var immediately: Self { Self(name: "immediately") }
  public static var interactively: Self { Self(name: "interactively") }
  public static var never: Self { Self(name: "never") }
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

public struct ToolbarTitleDisplayMode: Equatable, Sendable {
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

public struct Glass: Equatable, Sendable {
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
  public static var pathComplete: Self { Self() }
  public static var impact: Self { Self() }

  public struct Weight: Equatable, Sendable {
    public static var light: Self { Self() }
    public static var medium: Self { Self() }
    public static var heavy: Self { Self() }
  }

  public struct Flexibility: Equatable, Sendable {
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

public protocol NavigationSplitViewStyle {}
public struct AutomaticNavigationSplitViewStyle: NavigationSplitViewStyle { public init() {} }
public struct BalancedNavigationSplitViewStyle: NavigationSplitViewStyle { public init() {} }
public struct ProminentDetailNavigationSplitViewStyle: NavigationSplitViewStyle { public init() {} }

public protocol TextEditorStyle {}
public struct AutomaticTextEditorStyle: TextEditorStyle { public init() {} }
public struct PlainTextEditorStyle: TextEditorStyle { public init() {} }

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

public struct GlassEffectTransition: Hashable, Sendable {
  public static var matchedGeometry: Self { Self() }
  public static var materialize: Self { Self() }
  public static var identity: Self { Self() }
}

public struct MaterialActiveAppearance: Hashable, Sendable {
  public static var automatic: Self { Self() }
  public static var active: Self { Self() }
  public static var inactive: Self { Self() }
  public static var matchWindow: Self { Self() }
}

public struct WritingToolsBehavior: Hashable, Sendable {
  public static var automatic: Self { Self() }
  public static var complete: Self { Self() }
  public static var limited: Self { Self() }
  public static var disabled: Self { Self() }
}

public struct SpringLoadingBehavior: Hashable, Sendable {
  public static var automatic: Self { Self() }
  public static var enabled: Self { Self() }
  public static var disabled: Self { Self() }
}

public struct ScrollEdgeEffectStyle: Hashable, Sendable {
  public static var automatic: Self { Self() }
  public static var hard: Self { Self() }
  public static var soft: Self { Self() }
}

public struct TabBarMinimizeBehavior: Hashable, Sendable {
  public static var automatic: Self { Self() }
  public static var onScrollDown: Self { Self() }
  public static var onScrollUp: Self { Self() }
  public static var never: Self { Self() }
}

public struct TabSearchActivation: Hashable, Sendable {
  public static var automatic: Self { Self() }
  public static var searchTabSelection: Self { Self() }
}

public struct TabPlacement: Hashable, Sendable {
  public static var automatic: Self { Self() }
  public static var pinned: Self { Self() }
  public static var sidebarOnly: Self { Self() }
}

public struct AdaptableTabBarPlacement: Hashable, Sendable {
  public static var automatic: Self { Self() }
  public static var tabBar: Self { Self() }
  public static var sidebar: Self { Self() }
}

public struct SearchToolbarBehavior: Hashable, Sendable {
  public static var automatic: Self { Self() }
  public static var minimize: Self { Self() }
}

public struct SymbolVariableValueMode: Hashable, Sendable {
  public static var color: Self { Self() }
  public static var draw: Self { Self() }
}

public struct SymbolColorRenderingMode: Hashable, Sendable {
  public static var flat: Self { Self() }
  public static var gradient: Self { Self() }
}

public struct InterfaceOrientation: Hashable, Sendable {
  public static var portrait: Self { Self() }
  public static var portraitUpsideDown: Self { Self() }
  public static var landscapeLeft: Self { Self() }
  public static var landscapeRight: Self { Self() }
}

public struct ScenePadding: Hashable, Sendable {
  public static var minimum: Self { Self() }
}

public struct PaletteSelectionEffect: Hashable, Sendable {
  public static var automatic: Self { Self() }
  public static var custom: Self { Self() }
  public static func symbolVariant(_ variant: SymbolVariants) -> Self { Self() }
}

public struct TypesettingLanguage: Hashable, Sendable {
  public static var automatic: Self { Self() }
  public static func explicit(_ language: Locale.Language) -> Self { Self() }
}

public protocol PresentationSizing {}
public struct AutomaticPresentationSizing: PresentationSizing {}
public struct FormPresentationSizing: PresentationSizing {}
public struct PagePresentationSizing: PresentationSizing {}
public struct FittedPresentationSizing: PresentationSizing {}

extension PresentationSizing where Self == AutomaticPresentationSizing {
  public static var automatic: AutomaticPresentationSizing { Self() }
}

extension PresentationSizing where Self == FormPresentationSizing {
  public static var form: FormPresentationSizing { Self() }
}

extension PresentationSizing where Self == PagePresentationSizing {
  public static var page: PagePresentationSizing { Self() }
}

extension PresentationSizing where Self == FittedPresentationSizing {
  public static var fitted: FittedPresentationSizing { Self() }
}

extension PresentationSizing {
  public func sticky(horizontal: Bool, vertical: Bool) -> some PresentationSizing { self }
  public func fitted(horizontal: Bool, vertical: Bool) -> some PresentationSizing { self }
}

public struct TabCustomizationBehavior: Hashable, Sendable {
  public static var automatic: Self { Self() }
  public static var reorderable: Self { Self() }
  public static var disabled: Self { Self() }
}
