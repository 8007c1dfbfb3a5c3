// The modifiers that only style, or that serve what the device lacks: a pointer, a hardware keyboard, haptics, drag and
// drop. Any modifier that is missing from this module is bound by the loader as a gap, so these are listed to be inert.

extension View {
  public func bold(_: Bool = true) -> some View { self }
  public func italic(_: Bool = true) -> some View { self }
  public func monospaced(_: Bool = true) -> some View { self }
  public func monospacedDigit() -> some View { self }
  public func fontWeight(_: Font.Weight?) -> some View { self }
  public func fontWidth(_: Font.Width?) -> some View { self }
  public func fontDesign(_: Font.Design?) -> some View { self }
  public func kerning(_: CGFloat) -> some View { self }
  public func tracking(_: CGFloat) -> some View { self }
  public func baselineOffset(_: CGFloat) -> some View { self }
  public func underline(_: Bool = true, pattern: Text.LineStyle.Pattern = .solid, color: Color? = nil) -> some View {
    self
  }
  public func strikethrough(_: Bool = true, pattern: Text.LineStyle.Pattern = .solid, color: Color? = nil) -> some View
  { self }
  public func textScale(_: Text.Scale, isEnabled: Bool) -> some View { self }
  public func textSelection<S: TextSelectability>(_: S) -> some View { self }
  public func dynamicTypeSize(_: DynamicTypeSize) -> some View { self }
  public func dynamicTypeSize<T: RangeExpression>(_: T) -> some View where T.Bound == DynamicTypeSize { self }
  public func symbolVariant(_: SymbolVariants) -> some View { self }
  public func privacySensitive(_: Bool) -> some View { self }
  public func invalidatableContent(_: Bool) -> some View { self }
  public func drawingGroup(opaque: Bool = false, colorMode: ColorRenderingMode = .nonLinear) -> some View { self }
  public func glassEffect<S: Shape>(_: Glass, in: S) -> some View { self }
  public func submitLabel(_: SubmitLabel) -> some View { self }
  public func autocapitalization(_: UITextAutocapitalizationType) -> some View { self }
  public func textInputAutocapitalization(_: TextInputAutocapitalization?) -> some View { self }
  public func disableAutocorrection(_: Bool?) -> some View { self }
  public func textEditorStyle(_: some TextEditorStyle) -> some View { self }
  public func menuStyle<S: MenuStyle>(_: S) -> some View { self }
  public func menuOrder(_: MenuOrder) -> some View { self }
  public func menuActionDismissBehavior(_: MenuActionDismissBehavior) -> some View { self }
  public func formStyle<S: FormStyle>(_: S) -> some View { self }
  public func gaugeStyle<S: GaugeStyle>(_: S) -> some View { self }
  public func controlGroupStyle<S: ControlGroupStyle>(_: S) -> some View { self }
  public func indexViewStyle<S: IndexViewStyle>(_: S) -> some View { self }
  public func buttonSizing(_: ButtonSizing) -> some View { self }
  public func buttonRepeatBehavior(_: ButtonRepeatBehavior) -> some View { self }
  public func headerProminence(_: Prominence) -> some View { self }
  public func listRowSeparator(_: Visibility, edges: VerticalEdge.Set = .all) -> some View { self }
  public func listRowSeparatorTint(_: Color?, edges: VerticalEdge.Set = .all) -> some View { self }
  public func listSectionSeparator(_: Visibility, edges: VerticalEdge.Set = .all) -> some View { self }
  public func listSectionSeparatorTint(_: Color?, edges: VerticalEdge.Set = .all) -> some View { self }
  public func scrollContentBackground(_: Visibility) -> some View { self }
  public func scrollIndicators(_: ScrollIndicatorVisibility, axes: Axis.Set) -> some View { self }
  public func scrollIndicatorsFlash(trigger: some Equatable) -> some View { self }
  public func scrollIndicatorsFlash(onAppear: Bool) -> some View { self }
  public func scrollClipDisabled(_: Bool) -> some View { self }
  public func scrollDismissesKeyboard(_: ScrollDismissesKeyboardMode) -> some View { self }
  public func scrollBounceBehavior(_: ScrollBounceBehavior, axes: Axis.Set) -> some View { self }
  public func scrollTargetBehavior(_: some ScrollTargetBehavior) -> some View { self }
  public func scrollTargetLayout(isEnabled: Bool) -> some View { self }
  public func contentMargins(_: Edge.Set, _: EdgeInsets, for: ContentMarginPlacement) -> some View { self }
  public func contentMargins(_: Edge.Set, _: CGFloat?, for: ContentMarginPlacement) -> some View { self }
  public func contentMargins(_: CGFloat, for: ContentMarginPlacement) -> some View { self }
  public func containerBackground<S: ShapeStyle>(_: S, for: ContainerBackgroundPlacement) -> some View { self }
  public func navigationBarTitleDisplayMode(_: NavigationBarItem.TitleDisplayMode) -> some View { self }
  public func navigationSubtitle(_: Text) -> some View { self }
  public func navigationSplitViewStyle<S: NavigationSplitViewStyle>(_: S) -> some View { self }
  public func navigationSplitViewColumnWidth(_: CGFloat) -> some View { self }
  public func navigationSplitViewColumnWidth(min: CGFloat?, ideal: CGFloat, max: CGFloat?) -> some View { self }
  public func toolbarBackground<S: ShapeStyle>(_: S, for: ToolbarPlacement...) -> some View { self }
  public func toolbarBackground(_: Visibility, for: ToolbarPlacement...) -> some View { self }
  public func toolbarBackgroundVisibility(_: Visibility, for: ToolbarPlacement...) -> some View { self }
  public func toolbarColorScheme(_: ColorScheme?, for: ToolbarPlacement...) -> some View { self }
  public func toolbarTitleDisplayMode(_: ToolbarTitleDisplayMode) -> some View { self }
  public func toolbarRole(_: ToolbarRole) -> some View { self }
  public func toolbar(removing: ToolbarDefaultItemKind?) -> some View { self }
  public func searchPresentationToolbarBehavior(_: SearchPresentationToolbarBehavior) -> some View { self }
  public func searchCompletion(_: String) -> some View { self }
  public func presentationDragIndicator(_: Visibility) -> some View { self }
  public func presentationCornerRadius(_: CGFloat?) -> some View { self }
  public func presentationBackground<S: ShapeStyle>(_: S) -> some View { self }
  public func presentationBackground<V: View>(alignment: Alignment, content: () -> V) -> some View { self }
  public func presentationBackgroundInteraction(_: PresentationBackgroundInteraction) -> some View { self }
  public func presentationContentInteraction(_: PresentationContentInteraction) -> some View { self }
  public func presentationCompactAdaptation(_: PresentationAdaptation) -> some View { self }
  public func presentationCompactAdaptation(horizontal: PresentationAdaptation, vertical: PresentationAdaptation)
    -> some View
  { self }
  public func dialogIcon(_: Image?) -> some View { self }
  public func statusBar(hidden: Bool) -> some View { self }
  public func persistentSystemOverlays(_: Visibility) -> some View { self }
  public func defersSystemGestures(on: Edge.Set) -> some View { self }
  public func hoverEffect(_: HoverEffect) -> some View { self }
  public func hoverEffect(_: HoverEffect, isEnabled: Bool) -> some View { self }
  public func hoverEffectDisabled(_: Bool) -> some View { self }
  public func help(_: LocalizedStringKey) -> some View { self }
  public func help(_: Text) -> some View { self }
  public func help<S: StringProtocol>(_: S) -> some View { self }
  public func sensoryFeedback<T: Equatable>(_: SensoryFeedback, trigger: T) -> some View { self }
  public func sensoryFeedback<T: Equatable>(_: SensoryFeedback, trigger: T, condition: @escaping (T, T) -> Bool)
    -> some View
  { self }
  public func sensoryFeedback<T: Equatable>(trigger: T, _: @escaping (T, T) -> SensoryFeedback?) -> some View { self }
  public func keyboardShortcut(_: KeyboardShortcut) -> some View { self }
  public func keyboardShortcut(_: KeyboardShortcut?) -> some View { self }
  public func keyboardShortcut(_: KeyEquivalent, modifiers: EventModifiers) -> some View { self }
  public func accessibilityShowsLargeContentViewer() -> some View { self }
  public func accessibilityActions<Content: View>(_: () -> Content) -> some View { self }
  public func accessibilityAction<Label: View>(action: @escaping () -> Void, label: () -> Label) -> some View { self }
  public func onDrag(_: @escaping () -> NSItemProvider) -> some View { self }
  public func onDrag<V: View>(_: @escaping () -> NSItemProvider, preview: () -> V) -> some View { self }
  public func draggable<T: Transferable>(_: @autoclosure @escaping () -> T) -> some View { self }
  public func dropDestination<T: Transferable>(
    for: T.Type, action: @escaping ([T], CGPoint) -> Bool, isTargeted: @escaping (Bool) -> Void
  ) -> some View { self }
}

public struct KeyboardShortcut: Sendable {
  public static let defaultAction = Self()
  public static let cancelAction = Self()
}

public struct KeyEquivalent: Sendable {
  public init(_ character: Character) {}
  public init(extendedGraphemeClusterLiteral character: Character) {}
  public static let upArrow = Self(" ")
  public static let downArrow = Self(" ")
  public static let leftArrow = Self(" ")
  public static let rightArrow = Self(" ")
  public static let delete = Self(" ")
  public static let escape = Self(" ")
  public static let `return` = Self(" ")
  public static let space = Self(" ")
  public static let tab = Self(" ")
}

@frozen public struct EventModifiers: OptionSet {
  public let rawValue: Int
  public init(rawValue: Int) { self.rawValue = rawValue }
  public static let capsLock = Self(rawValue: 1)
  public static let shift = Self(rawValue: 2)
  public static let control = Self(rawValue: 4)
  public static let option = Self(rawValue: 8)
  public static let command = Self(rawValue: 16)
}
