// The modifiers that only style, or that serve what no test can sense: haptics and speech. Any modifier that is missing
// from this module is bound by the loader as a gap, so these are listed to be inert.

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
  public func menuOrder(_: MenuOrder) -> some View { self }
  public func menuActionDismissBehavior(_: MenuActionDismissBehavior) -> some View { self }
  public func indexViewStyle<S: IndexViewStyle>(_: S) -> some View { self }
  public func buttonSizing(_: ButtonSizing) -> some View { self }
  public func buttonRepeatBehavior(_: ButtonRepeatBehavior) -> some View { self }
  public func listRowSeparator(_: Visibility, edges: VerticalEdge.Set = .all) -> some View { self }
  public func listRowSeparatorTint(_: Color?, edges: VerticalEdge.Set = .all) -> some View { self }
  public func listSectionSeparator(_: Visibility, edges: VerticalEdge.Set = .all) -> some View { self }
  public func listSectionSeparatorTint(_: Color?, edges: VerticalEdge.Set = .all) -> some View { self }
  public func scrollContentBackground(_: Visibility) -> some View { self }
  public func scrollIndicators(_: ScrollIndicatorVisibility, axes: Axis.Set) -> some View { self }
  public func scrollIndicatorsFlash(trigger: some Equatable) -> some View { self }
  public func scrollIndicatorsFlash(onAppear: Bool) -> some View { self }
  public func scrollClipDisabled(_: Bool) -> some View { self }
  public func scrollBounceBehavior(_: ScrollBounceBehavior, axes: Axis.Set) -> some View { self }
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
  public func presentationDragIndicator(_: Visibility) -> some View { self }
  public func presentationCornerRadius(_: CGFloat?) -> some View { self }
  public func presentationBackground<S: ShapeStyle>(_: S) -> some View { self }
  public func presentationBackground<V: View>(alignment: Alignment, content: () -> V) -> some View { self }
  public func presentationContentInteraction(_: PresentationContentInteraction) -> some View { self }
  public func presentationCompactAdaptation(_: PresentationAdaptation) -> some View { self }
  public func presentationCompactAdaptation(horizontal: PresentationAdaptation, vertical: PresentationAdaptation)
    -> some View
  { self }
  public func dialogIcon(_: Image?) -> some View { self }
  public func statusBar(hidden: Bool) -> some View { self }
  public func persistentSystemOverlays(_: Visibility) -> some View { self }
  public func defersSystemGestures(on: Edge.Set) -> some View { self }
  public func help(_: LocalizedStringKey) -> some View { self }
  public func help(_: Text) -> some View { self }
  public func help<S: StringProtocol>(_: S) -> some View { self }
  public func sensoryFeedback<T: Equatable>(_: SensoryFeedback, trigger: T) -> some View { self }
  public func sensoryFeedback<T: Equatable>(_: SensoryFeedback, trigger: T, condition: @escaping (T, T) -> Bool)
    -> some View
  { self }
  public func sensoryFeedback<T: Equatable>(trigger: T, _: @escaping (T, T) -> SensoryFeedback?) -> some View { self }
  public func accessibilityShowsLargeContentViewer() -> some View { self }
  public func accessibilityActions<Content: View>(_: () -> Content) -> some View { self }
  public func accessibilityAction<Label: View>(action: @escaping () -> Void, label: () -> Label) -> some View { self }
}

extension View {
  // Text.
  public func typesettingLanguage(_: Locale.Language, isEnabled: Bool) -> some View { self }
  public func typesettingLanguage(_: TypesettingLanguage, isEnabled: Bool) -> some View { self }
  public func writingToolsBehavior(_: WritingToolsBehavior) -> some View { self }
  public func writingToolsAffordanceVisibility(_: Visibility) -> some View { self }
  public func findDisabled(_: Bool) -> some View { self }
  public func replaceDisabled(_: Bool) -> some View { self }
  public func speechAlwaysIncludesPunctuation(_: Bool) -> some View { self }
  public func speechSpellsOutCharacters(_: Bool) -> some View { self }
  public func speechAdjustedPitch(_: Double) -> some View { self }
  public func speechAnnouncementsQueued(_: Bool) -> some View { self }

  // Glass and materials.
  public func glassEffectTransition(_: GlassEffectTransition) -> some View { self }
  public func glassEffectID(_: (some Hashable & Sendable)?, in: Namespace.ID) -> some View { self }
  public func glassEffectUnion(id: (some Hashable)?, namespace: Namespace.ID) -> some View { self }
  public func backgroundExtensionEffect() -> some View { self }
  public func backgroundExtensionEffect(isEnabled: Bool) -> some View { self }
  public func materialActiveAppearance(_: MaterialActiveAppearance) -> some View { self }
  public func containerBackground<V: View>(for: ContainerBackgroundPlacement, alignment: Alignment, content: () -> V)
    -> some View
  { self }
  public func containerCornerOffset(_: Edge.Set, sizeToFit: Bool) -> some View { self }

  // Controls and lists.
  public func controlSize<T: RangeExpression>(_: T) -> some View where T.Bound == ControlSize { self }
  public func sliderThumbVisibility(_: Visibility) -> some View { self }
  public func paletteSelectionEffect(_: PaletteSelectionEffect) -> some View { self }
  public func springLoadingBehavior(_: SpringLoadingBehavior) -> some View { self }
  public func labelReservedIconWidth(_: CGFloat) -> some View { self }
  public func labelIconToTitleSpacing(_: CGFloat) -> some View { self }
  public func listRowInsets(_: Edge.Set, _: CGFloat?) -> some View { self }
  public func listSectionMargins(_: Edge.Set, _: CGFloat?) -> some View { self }
  public func listSectionIndexVisibility(_: Visibility) -> some View { self }
  public func tableColumnHeaders(_: Visibility) -> some View { self }
  public func scrollEdgeEffectStyle(_: ScrollEdgeEffectStyle?, for: Edge.Set) -> some View { self }
  public func scrollEdgeEffectHidden(_: Bool, for: Edge.Set) -> some View { self }

  // Navigation. An iPhone has no sidebar.
  public func navigationSubtitle(_: LocalizedStringKey) -> some View { self }
  public func navigationSubtitle<S: StringProtocol>(_: S) -> some View { self }
  public func navigationDocument(_: URL) -> some View { self }
  public func navigationTransition(_: some NavigationTransition) -> some View { self }
  public func matchedTransitionSource(id: some Hashable, in: Namespace.ID) -> some View { self }
  public func matchedTransitionSource(
    id: some Hashable, in: Namespace.ID,
    configuration: (EmptyMatchedTransitionSourceConfiguration) -> some MatchedTransitionSourceConfiguration
  ) -> some View { self }
  public func presentationSizing(_: some PresentationSizing) -> some View { self }
  public func inspectorColumnWidth(_: CGFloat) -> some View { self }
  public func inspectorColumnWidth(min: CGFloat?, ideal: CGFloat, max: CGFloat?) -> some View { self }
  public func tabBarMinimizeBehavior(_: TabBarMinimizeBehavior) -> some View { self }
  public func tabViewSearchActivation(_: TabSearchActivation) -> some View { self }
  public func tabViewSidebarHeader<Content: View>(content: () -> Content) -> some View { self }
  public func tabViewSidebarFooter<Content: View>(content: () -> Content) -> some View { self }
  public func tabViewSidebarBottomBar<Content: View>(content: () -> Content) -> some View { self }
  public func defaultAdaptableTabBarPlacement(_: AdaptableTabBarPlacement) -> some View { self }
  public func searchToolbarBehavior(_: SearchToolbarBehavior) -> some View { self }
  public func _statusBar(hidden: Bool) -> some View { self }

  // Xcode's previews and instruments.
  public func previewInterfaceOrientation(_: InterfaceOrientation) -> some View { self }
  public func interactionActivityTrackingTag(_: String) -> some View { self }

  public static func _printChanges() {}
  public static func _logChanges() {}
}

extension ViewModifier {
  public static func _printChanges() {}
  public static func _logChanges() {}
}

public struct GlassEffectContainer<Content: View>: _ErasedView {
  public var _content: AnyView?

  public init(spacing: CGFloat? = nil, @ViewBuilder content: () -> Content) { _content = AnyView(content()) }
}
