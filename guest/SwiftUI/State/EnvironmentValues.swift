// The values that SwiftUI keeps in the environment, with what an upright iPhone in its default settings gives.

extension EnvironmentValues {
  public var font: Font? {
    get { self[.font] }
    set { self.set(.font, newValue) }
  }

  public var foregroundColor: Color? {
    get { self[.foregroundColor] }
    set { self.set(.foregroundColor, newValue) }
  }

  public var accentColor: Color? {
    get { self[.accentColor] }
    set { self.set(.accentColor, newValue) }
  }

  public var tint: AnyShapeStyle? {
    get { self[.tint] }
    set { self.set(.tint, newValue) }
  }

  public var tintColor: Color? {
    get { self[.tintColor] }
    set { self.set(.tintColor, newValue) }
  }

  public var backgroundStyle: AnyShapeStyle? {
    get { self[.backgroundStyle] }
    set { self.set(.backgroundStyle, newValue) }
  }

  public var backgroundMaterial: Material? {
    get { self[.backgroundMaterial] }
    set { self.set(.backgroundMaterial, newValue) }
  }

  public var colorScheme: ColorScheme {
    get { self[.colorScheme] as ColorScheme? ?? .light }
    set { self.set(.colorScheme, newValue) }
  }

  public var lineLimit: Int? {
    get { self[.lineLimit] }
    set { self.set(.lineLimit, newValue) }
  }

  public var lineSpacing: CGFloat {
    get { self[.lineSpacing] as CGFloat? ?? 0 }
    set { self.set(.lineSpacing, newValue) }
  }

  public var minimumScaleFactor: CGFloat {
    get { self[.minimumScaleFactor] as CGFloat? ?? 1 }
    set { self.set(.minimumScaleFactor, newValue) }
  }

  public var allowsTightening: Bool {
    get { self[.allowsTightening] as Bool? ?? false }
    set { self.set(.allowsTightening, newValue) }
  }

  public var multilineTextAlignment: TextAlignment {
    get { self[.multilineTextAlignment] as TextAlignment? ?? .leading }
    set { self.set(.multilineTextAlignment, newValue) }
  }

  public var truncationMode: Text.TruncationMode {
    get { self[.truncationMode] as Text.TruncationMode? ?? .tail }
    set { self.set(.truncationMode, newValue) }
  }

  public var textCase: Text.Case? {
    get { self[.textCase] }
    set {
      self.set(.textCase, newValue)
      self.set(.isTextCaseChosen, true)
    }
  }

  public var imageScale: Image.Scale {
    get { self[.imageScale] as Image.Scale? ?? .medium }
    set { self.set(.imageScale, newValue) }
  }

  public var symbolRenderingMode: SymbolRenderingMode? {
    get { self[.symbolRenderingMode] }
    set { self.set(.symbolRenderingMode, newValue) }
  }

  public var symbolVariants: SymbolVariants {
    get { self[.symbolVariants] as SymbolVariants? ?? SymbolVariants.none }
    set { self.set(.symbolVariants, newValue) }
  }

  public var controlSize: ControlSize {
    get { self[.controlSize] as ControlSize? ?? .regular }
    set { self.set(.controlSize, newValue) }
  }

  public var _buttonBorderShape: ButtonBorderShape {
    get { self[.buttonBorderShape] as ButtonBorderShape? ?? .automatic }
    set { self.set(.buttonBorderShape, newValue) }
  }

  public var contentTransition: ContentTransition {
    get { self[.contentTransition] as ContentTransition? ?? .identity }
    set { self.set(.contentTransition, newValue) }
  }

  public var locale: Locale {
    get { self[.locale] as Locale? ?? .current }
    set { self.set(.locale, newValue) }
  }

  public var calendar: Calendar {
    get { self[.calendar] as Calendar? ?? .current }
    set { self.set(.calendar, newValue) }
  }

  public var timeZone: TimeZone {
    get { self[.timeZone] as TimeZone? ?? .current }
    set { self.set(.timeZone, newValue) }
  }

  public var layoutDirection: LayoutDirection {
    get { self[.layoutDirection] as LayoutDirection? ?? .leftToRight }
    set { self.set(.layoutDirection, newValue) }
  }

  public var dynamicTypeSize: DynamicTypeSize {
    get { self[.dynamicTypeSize] as DynamicTypeSize? ?? .large }
    set { self.set(.dynamicTypeSize, newValue) }
  }

  public var sizeCategory: ContentSizeCategory {
    get { self[.sizeCategory] as ContentSizeCategory? ?? .large }
    set { self.set(.sizeCategory, newValue) }
  }

  public var legibilityWeight: LegibilityWeight? {
    get { self[.legibilityWeight] }
    set { self.set(.legibilityWeight, newValue) }
  }

  public var displayScale: CGFloat {
    get { self[.displayScale] as CGFloat? ?? UIScreen.main.scale }
    set { self.set(.displayScale, newValue) }
  }

  public var horizontalSizeClass: UserInterfaceSizeClass? {
    get { self[.horizontalSizeClass] as UserInterfaceSizeClass? ?? .compact }
    set { self.set(.horizontalSizeClass, newValue) }
  }

  public var verticalSizeClass: UserInterfaceSizeClass? {
    get { self[.verticalSizeClass] as UserInterfaceSizeClass? ?? .regular }
    set { self.set(.verticalSizeClass, newValue) }
  }

  public var scenePhase: ScenePhase {
    get { self[.scenePhase] as ScenePhase? ?? .active }
    set { self.set(.scenePhase, newValue) }
  }

  public var redactionReasons: RedactionReasons {
    get { self[.redactionReasons] as RedactionReasons? ?? [] }
    set { self.set(.redactionReasons, newValue) }
  }

  public var headerProminence: Prominence {
    get { self[.headerProminence] as Prominence? ?? .standard }
    set { self.set(.headerProminence, newValue) }
  }

  public var badgeProminence: BadgeProminence {
    get { self[.badgeProminence] as BadgeProminence? ?? .standard }
    set { self.set(.badgeProminence, newValue) }
  }

  public var listRowSpacing: CGFloat? {
    get { self[.listRowSpacing] }
    set { self.set(.listRowSpacing, newValue) }
  }

  public var listSectionSpacing: ListSectionSpacing? {
    get { self[.listSectionSpacing] }
    set { self.set(.listSectionSpacing, newValue) }
  }

  public var defaultMinListRowHeight: CGFloat {
    get { self[.minListRowHeight] as CGFloat? ?? 44 }
    set { self.set(.minListRowHeight, newValue) }
  }

  public var defaultMinListHeaderHeight: CGFloat? {
    get { self[.minListHeaderHeight] }
    set { self.set(.minListHeaderHeight, newValue) }
  }

  public var menuIndicatorVisibility: Visibility {
    get { self[.menuIndicator] as Visibility? ?? .automatic }
    set { self.set(.menuIndicator, newValue) }
  }

  public var menuOrder: MenuOrder {
    get { self[.menuOrder] as MenuOrder? ?? .automatic }
    set { self.set(.menuOrder, newValue) }
  }

  public var navigationIndicatorVisibility: Visibility {
    get { self[.navigationIndicator] as Visibility? ?? .automatic }
    set { self.set(.navigationIndicator, newValue) }
  }

  public var textContentType: String? {
    get { self[.textContentType] }
    set { self.set(.textContentType, newValue) }
  }

  public var disableAutocorrection: Bool? {
    get { self[.disableAutocorrection] }
    set { self.set(.disableAutocorrection, newValue) }
  }

  public var isScrollEnabled: Bool {
    get { self[.isScrollEnabled] as Bool? ?? true }
    set { self.set(.isScrollEnabled, newValue) }
  }

  public var editMode: Binding<EditMode>? {
    get { self[.editMode] }
    set { self.set(.editMode, newValue) }
  }

  public var openURL: OpenURLAction {
    get { self[.openURL] as OpenURLAction? ?? .system }
    set { self.set(.openURL, newValue) }
  }

  public var symbolVariableValueMode: SymbolVariableValueMode? {
    get { self[.symbolVariableValueMode] }
    set { self.set(.symbolVariableValueMode, newValue) }
  }

  public var symbolColorRenderingMode: SymbolColorRenderingMode? {
    get { self[.symbolColorRenderingMode] }
    set { self.set(.symbolColorRenderingMode, newValue) }
  }

  public var allowedDynamicRange: Image.DynamicRange? {
    get { self[.allowedDynamicRange] }
    set { self.set(.allowedDynamicRange, newValue) }
  }

  public var backgroundProminence: BackgroundProminence {
    get { self[.backgroundProminence] as BackgroundProminence? ?? .standard }
    set { self.set(.backgroundProminence, newValue) }
  }

  public var sidebarRowSize: SidebarRowSize {
    get { self[.sidebarRowSize] as SidebarRowSize? ?? .medium }
    set { self.set(.sidebarRowSize, newValue) }
  }

  public var scrollDismissesKeyboardMode: ScrollDismissesKeyboardMode {
    get { self[.scrollDismissesKeyboardMode] as ScrollDismissesKeyboardMode? ?? .automatic }
    set { self.set(.scrollDismissesKeyboardMode, newValue) }
  }

  public var verticalScrollIndicatorVisibility: ScrollIndicatorVisibility {
    get { self[.verticalScrollIndicatorVisibility] as ScrollIndicatorVisibility? ?? .automatic }
    set { self.set(.verticalScrollIndicatorVisibility, newValue) }
  }

  public var horizontalScrollIndicatorVisibility: ScrollIndicatorVisibility {
    get { self[.horizontalScrollIndicatorVisibility] as ScrollIndicatorVisibility? ?? .automatic }
    set { self.set(.horizontalScrollIndicatorVisibility, newValue) }
  }

  public var verticalScrollBounceBehavior: ScrollBounceBehavior {
    get { self[.verticalScrollBounceBehavior] as ScrollBounceBehavior? ?? .automatic }
    set { self.set(.verticalScrollBounceBehavior, newValue) }
  }

  public var horizontalScrollBounceBehavior: ScrollBounceBehavior {
    get { self[.horizontalScrollBounceBehavior] as ScrollBounceBehavior? ?? .automatic }
    set { self.set(.horizontalScrollBounceBehavior, newValue) }
  }

  public var appearsActive: Bool {
    get { self[.appearsActive] as Bool? ?? true }
    set { self.set(.appearsActive, newValue) }
  }

  public var isFocusEffectEnabled: Bool {
    get { self[.isFocusEffectEnabled] as Bool? ?? true }
    set { self.set(.isFocusEffectEnabled, newValue) }
  }

  public var contentTransitionAddsDrawingGroup: Bool {
    get { self[.contentTransitionAddsDrawingGroup] as Bool? ?? false }
    set { self.set(.contentTransitionAddsDrawingGroup, newValue) }
  }

  public var _navigationIndicatorVisibilityABI: Visibility {
    get { navigationIndicatorVisibility }
    set { navigationIndicatorVisibility = newValue }
  }

  public var labelsVisibility: Visibility {
    get { (self[.hidesLabels] as Bool?).map { $0 ? .hidden : .visible } ?? .automatic }
    set { self.set(.hidesLabels, newValue == .hidden) }
  }

  public var openWindow: OpenWindowAction { OpenWindowAction() }
  public var dismissWindow: DismissWindowAction { DismissWindowAction() }
  public var tabViewBottomAccessoryPlacement: TabViewBottomAccessoryPlacement? { .expanded }
  public var keyboardShortcut: KeyboardShortcut? { nil }
  public var buttonRepeatBehavior: ButtonRepeatBehavior { .automatic }
  public var buttonSizing: ButtonSizing { .automatic }
  public var springLoadingBehavior: SpringLoadingBehavior { .automatic }
  public var isTabBarShowingSections: Bool { false }
  public var accessibilityQuickActionsEnabled: Bool { false }
  public var accessibilityAssistiveAccessEnabled: Bool { false }
  public var accessibilityShowBorders: Bool { false }
  public var pixelLength: CGFloat { 1 / displayScale }
  public var colorSchemeContrast: ColorSchemeContrast { .standard }
  public var undoManager: UndoManager? { nil }
  public var accessibilityDifferentiateWithoutColor: Bool { false }
  public var accessibilityReduceTransparency: Bool { false }
  public var accessibilityReduceMotion: Bool { false }
  public var accessibilityInvertColors: Bool { false }
  public var accessibilityShowButtonShapes: Bool { false }
  public var accessibilityDimFlashingLights: Bool { false }
  public var accessibilityVoiceOverEnabled: Bool { false }
  public var accessibilitySwitchControlEnabled: Bool { false }
  public var accessibilityLargeContentViewerEnabled: Bool { false }
  public var supportsMultipleWindows: Bool { false }
  public var isFocused: Bool { false }
  public var accessibilityPlayAnimatedImages: Bool { true }

  public var accessibilityEnabled: Bool {
    get { false }
    set {}
  }

  public var isLuminanceReduced: Bool {
    get { false }
    set {}
  }

  public var isSceneCaptured: Bool {
    get { false }
    set {}
  }
}

// An unoptimised app calls these, but knows what type each returns, so each must return the type that Apple's does.
extension View {
  public func font(_ value: Font?) -> some View { environment(\.font, value) }
  public func foregroundColor(_ value: Color?) -> some View { environment(\.foregroundColor, value) }
  public func accentColor(_ value: Color?) -> some View { environment(\.accentColor, value) }
  public func tint(_ value: Color?) -> some View { environment(\.tintColor, value) }
  public func colorScheme(_ value: ColorScheme) -> some View { environment(\.colorScheme, value) }
  public func lineLimit(_ value: Int?) -> some View { environment(\.lineLimit, value) }
  public func lineSpacing(_ value: CGFloat) -> some View { environment(\.lineSpacing, value) }
  public func minimumScaleFactor(_ value: CGFloat) -> some View { environment(\.minimumScaleFactor, value) }
  public func allowsTightening(_ value: Bool) -> some View { environment(\.allowsTightening, value) }
  public func multilineTextAlignment(_ value: TextAlignment) -> some View {
    environment(\.multilineTextAlignment, value)
  }
  public func truncationMode(_ value: Text.TruncationMode) -> some View { environment(\.truncationMode, value) }
  public func headerProminence(_ prominence: Prominence) -> some View { environment(\.headerProminence, prominence) }
  public func textCase(_ value: Text.Case?) -> some View { environment(\.textCase, value) }
  public func imageScale(_ value: Image.Scale) -> some View { environment(\.imageScale, value) }
  public func symbolRenderingMode(_ value: SymbolRenderingMode?) -> some View {
    environment(\.symbolRenderingMode, value)
  }
  public func controlSize(_ value: ControlSize) -> some View { environment(\.controlSize, value) }
  public func buttonBorderShape(_ value: ButtonBorderShape) -> some View { environment(\._buttonBorderShape, value) }
  public func badgeProminence(_ value: BadgeProminence) -> some View { environment(\.badgeProminence, value) }
  public func listRowSpacing(_ value: CGFloat?) -> some View { environment(\.listRowSpacing, value) }
  public func menuIndicator(_ value: Visibility) -> some View { environment(\.menuIndicatorVisibility, value) }
  public func tint<S: ShapeStyle>(_ tint: S?) -> some View { environment(\.tint, tint.map(AnyShapeStyle.init)) }

  public func textContentType(_ type: UITextContentType?) -> some View {
    environment(\.textContentType, type?.rawValue)
  }
}
