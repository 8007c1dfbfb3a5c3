@usableFromInline final class AnyTextStorage {
  /// Takes the environment's locale, if the app has set one.
  let resolve: (Locale?) -> String

  /// Whether it tells the time, and so changes each second.
  let isLive: Bool
  var links: ((Locale?) -> [TextLinks.Link])?

  init(isLive: Bool = false, _ resolve: @escaping (Locale?) -> String) {
    self.isLive = isLive
    self.resolve = resolve
  }
}

@usableFromInline final class AnyTextModifier {
  let accessibilityLabel: Text

  init(accessibilityLabel: Text) {
    self.accessibilityLabel = accessibilityLabel
  }
}

@frozen public struct Text: Equatable, _PrimitiveView, @unchecked Sendable {
  @frozen @usableFromInline enum Storage {
    case verbatim(String)
    case anyTextStorage(AnyTextStorage)
  }

  /// Apple's cases, for their size and tags.
  @frozen @usableFromInline enum Modifier {
    case color(Color?)
    case font(Font?)
    case italic
    case weight(Font.Weight?)
    case kerning(CGFloat)
    case tracking(CGFloat)
    case baseline(CGFloat)
    case rounded
    case anyTextModifier(AnyTextModifier)
  }

  public enum Case: Sendable { case uppercase, lowercase }
  public enum TruncationMode: Sendable { case head, tail, middle }

  public struct Scale: Hashable, Sendable {
    public static let `default` = Self()
    public static let secondary = Self()
  }

  public struct LineStyle: Hashable, Sendable {
    public struct Pattern: Sendable {
      public static let solid = Self()
      public static let dot = Self()
      public static let dash = Self()
      public static let dashDot = Self()
      public static let dashDotDot = Self()
    }

    public init(pattern: Pattern = .solid, color: Color? = nil) {}
    public static let single = Self()
  }

  var storage: Storage
  var modifiers: [Modifier] = []

  public init(verbatim content: String) { storage = .verbatim(content) }
  @_disfavoredOverload public init<S: StringProtocol>(_ content: S) { storage = .verbatim(String(content)) }

  public init(_ key: LocalizedStringKey, tableName: String? = nil, bundle: Bundle? = nil, comment: StaticString? = nil)
  {
    let text = AnyTextStorage(isLive: key.isLive) { key.resolved(table: tableName, bundle: bundle, locale: $0) }
    if key.mayHaveLinks { text.links = { key.links(table: tableName, bundle: bundle, locale: $0) } }
    storage = .anyTextStorage(text)
  }

  @_disfavoredOverload public init(_ resource: LocalizedStringResource) {
    self.init(verbatim: String(localized: resource))
  }
  @_disfavoredOverload public init(_ attributed: AttributedString) {
    let string = String(attributed.characters)
    let links = attributed.runs.compactMap { run in
      run.link.map { TextLinks.Link(title: String(attributed.characters[run.range]), url: $0) }
    }
    self.init(verbatim: string)
    if links.isEmpty { return }
    let text = AnyTextStorage { _ in string }
    text.links = { _ in links }
    storage = .anyTextStorage(text)
  }
  public init(_ image: Image) { self.init(verbatim: "\u{fffc}") }

  public init<Subject: ReferenceConvertible>(_ subject: Subject, formatter: Formatter) {
    self.init(verbatim: formatter.text(for: subject) ?? "")
  }

  public init<Subject: NSObject>(_ subject: Subject, formatter: Formatter) {
    self.init(verbatim: formatter.string(for: subject) ?? "")
  }

  public init<F: FormatStyle>(_ input: F.FormatInput, format: F)
  where F.FormatInput: Equatable, F.FormatOutput == String {
    let usual = format.format(input)
    self.init(inLocale: { locale in locale.map { format.locale($0).format(input) } ?? usual })
  }

  public init<F: FormatStyle>(_ input: F.FormatInput, format: F)
  where F.FormatInput: Equatable, F.FormatOutput == AttributedString {
    self.init(format.format(input))
  }

  public func _resolveText(in environment: EnvironmentValues) -> String { resolved(in: environment) }

  func resolved(_ locale: Locale? = nil) -> String {
    switch storage {
    case .verbatim(let string): string
    case .anyTextStorage(let storage): storage.resolve(locale)
    }
  }

  init(inLocale describe: @escaping (Locale?) -> String) { storage = .anyTextStorage(AnyTextStorage(describe)) }

  init(live describe: @escaping () -> String) {
    storage = .anyTextStorage(AnyTextStorage(isLive: true) { _ in describe() })
  }

  var isLive: Bool { if case .anyTextStorage(let storage) = storage { storage.isLive } else { false } }

  private var links: ((Locale?) -> [TextLinks.Link])? {
    if case .anyTextStorage(let storage) = storage { storage.links } else { nil }
  }

  func resolved(in environment: EnvironmentValues) -> String { resolved(environment[.locale]) }

  public static func == (lhs: Text, rhs: Text) -> Bool { lhs.resolved() == rhs.resolved() }

  public static func + (lhs: Text, rhs: Text) -> Text {
    var joined = lhs
    let text = AnyTextStorage(isLive: lhs.isLive || rhs.isLive) { lhs.resolved($0) + rhs.resolved($0) }
    if lhs.links != nil || rhs.links != nil { text.links = { (lhs.links?($0) ?? []) + (rhs.links?($0) ?? []) } }
    joined.storage = .anyTextStorage(text)
    return joined
  }

  private func adding(_ modifier: Modifier) -> Text {
    var text = self
    text.modifiers.append(modifier)
    return text
  }

  public func font(_ font: Font?) -> Text { adding(.font(font)) }
  public func accessibilityLabel(_ label: Text) -> Text {
    adding(.anyTextModifier(AnyTextModifier(accessibilityLabel: label)))
  }
  public func accessibilityLabel(_ key: LocalizedStringKey) -> Text { accessibilityLabel(Text(key)) }
  @_disfavoredOverload public func accessibilityLabel<S: StringProtocol>(_ label: S) -> Text {
    accessibilityLabel(Text(label))
  }

  public func foregroundColor(_ color: Color?) -> Text { self }
  public func foregroundStyle<S: ShapeStyle>(_ style: S) -> Text { self }
  public func fontWeight(_ weight: Font.Weight?) -> Text { self }
  public func fontWidth(_ width: Font.Width?) -> Text { self }
  public func fontDesign(_ design: Font.Design?) -> Text { self }
  public func bold() -> Text { self }
  public func bold(_ isActive: Bool) -> Text { self }
  public func italic() -> Text { self }
  public func italic(_ isActive: Bool) -> Text { self }
  public func monospaced(_ isActive: Bool = true) -> Text { self }
  public func monospacedDigit() -> Text { self }
  public func strikethrough(_ isActive: Bool = true, color: Color? = nil) -> Text { self }
  public func strikethrough(_ isActive: Bool = true, pattern: LineStyle.Pattern, color: Color? = nil) -> Text { self }
  public func underline(_ isActive: Bool = true, color: Color? = nil) -> Text { self }
  public func underline(_ isActive: Bool = true, pattern: LineStyle.Pattern, color: Color? = nil) -> Text { self }
  public func kerning(_ kerning: CGFloat) -> Text { self }
  public func tracking(_ tracking: CGFloat) -> Text { self }
  public func baselineOffset(_ offset: CGFloat) -> Text { self }
  public func textScale(_ scale: Scale, isEnabled: Bool = true) -> Text { self }
  public func customAttribute<T: TextAttribute>(_: T) -> Text { self }
  public func typesettingLanguage(_: Locale.Language, isEnabled: Bool) -> Text { self }
  public func typesettingLanguage(_: TypesettingLanguage, isEnabled: Bool) -> Text { self }
  public func accessibilityTextContentType(_: AccessibilityTextContentType) -> Text { self }
  public func speechAlwaysIncludesPunctuation(_: Bool) -> Text { self }
  public func speechSpellsOutCharacters(_: Bool) -> Text { self }
  public func speechAdjustedPitch(_: Double) -> Text { self }
  public func speechAnnouncementsQueued(_: Bool) -> Text { self }
  public func accessibilityHeading(_ level: AccessibilityHeadingLevel) -> Text { self }

  public func _update(_ node: _Node) {
    let state = node.state { TextState() }
    guard isLive || state.tick != nil else { return show(node, state) }
    node.track { [unowned(unsafe) node] in
      show(node, state)
      guard isLive else { return }
      state.tick = state.tick ?? Tick()
      state.tick?.wake(node, in: 1)
    }
  }

  func style(in environment: EnvironmentValues) -> TextBox.Style {
    var (font, label): (Font?, Text?) = (nil, nil)
    for modifier in modifiers {
      if case .font(let own) = modifier { font = font ?? own }
      if case .anyTextModifier(let own) = modifier { label = own.accessibilityLabel }
    }
    return TextBox.Style(
      fontSize: (font ?? environment.font)?.size ?? 17, lineLimit: environment.lineLimit ?? 0,
      alignment: environment.multilineTextAlignment,
      label: label?.resolved(in: environment), hasCapitals: environment.isInCapitalizedHeader)
  }

  private func show(_ node: Node, _ state: TextState) {
    let environment = node.environment
    var string = resolved(in: environment)
    if let textCase = environment.textCase {
      string = textCase == .uppercase ? string.uppercased() : string.lowercased()
    }
    let style = style(in: environment)
    if let last = state.box, last.string == string, last.style == style, links == nil, state.links == nil { return }
    let box = TextBox(string, style, state.box?.element)
    state.box = box
    guard let found = links?(environment[.locale]) else { return node.box { _ in box } }
    state.links = state.links ?? TextLinks()
    let linked = state.links?.box(box, found, opener: environment.openURL)
    node.box { _ in linked ?? box }
  }
}

private final class TextState {
  var box: TextBox?
  var tick: Tick?
  var links: TextLinks?
}

@objc private protocol MeasuredString {
  @objc(_hostSizeWithFontSize:width:lines:) func size(fontSize: CGFloat, width: CGFloat, lines: Int) -> CGSize
}

final class TextBox: Box {
  struct Style: Equatable {
    var fontSize: CGFloat = 17
    /// 0 for none.
    var lineLimit = 0
    var alignment = TextAlignment.leading
    var label: String?
    var hasCapitals = false
  }

  let string: String
  let style: Style
  fileprivate private(set) var element: Element?
  private lazy var bridged = string as NSString
  private lazy var ideal =
    string.isEmpty ? CGSize(width: 0, height: lineHeight) : wrapped(to: 0, lines: style.lineLimit)

  init(_ string: String, _ style: Style = Style(), _ element: Element? = nil) {
    self.string = string
    self.style = style
    self.element = element
    super.init()
    kind = .text
  }

  /// As the device's `UIFont` has it.
  var lineHeight: CGFloat { style.fontSize * 1.19 }

  private func wrapped(to width: CGFloat, lines: Int) -> CGSize {
    unsafeBitCast(bridged, to: (any MeasuredString).self).size(fontSize: style.fontSize, width: width, lines: lines)
  }

  override func measure(_ proposal: ProposedViewSize) -> CGSize {
    let (width, height) = (proposal.width ?? .infinity, proposal.height ?? .infinity)
    if width >= ideal.width && height >= ideal.height { return ideal }
    let oneLine = CGSize(width: min(width, ideal.width), height: lineHeight.rounded(.up))
    var lines = style.lineLimit
    if height < 10_000 { lines = min(lines == 0 ? .max : lines, max(1, Int((height + 1) / max(lineHeight, 1)))) }
    if lines == 1 || width < 1 { return oneLine }
    let size = wrapped(to: min(width, ideal.width), lines: lines)
    return CGSize(width: min(width, size.width), height: size.height)
  }

  override func explicitGuide(_ key: AlignmentKey, _ size: CGSize, _ proposal: ProposedViewSize) -> CGFloat? {
    let ascender = style.fontSize * 0.95
    return key == .firstBaseline ? ascender : key == .lastBaseline ? size.height - lineHeight + ascender : nil
  }

  private var spoken: String { style.label ?? (string == "\u{fffc}" ? "" : string) }

  override func place(_ rect: CGRect, _ proposal: ProposedViewSize, _ context: Placement) {
    if string.isEmpty { return }
    let element = element ?? Element()
    self.element = element
    let flags: Element.Flags = style.alignment == .center ? .centered : style.alignment == .trailing ? .trailing : []
    var description = Element.Description(role: .label, text: spoken, flags: flags, textSize: style.fontSize)
    if style.hasCapitals, case let capitals = spoken.uppercased(), capitals != spoken { description.label = capitals }
    element.describe(context.describe(description))
    context.show(element, rect)
  }

  override func summarize(_ summary: inout Summary) {
    if !spoken.isEmpty { summary.texts.append(spoken) }
  }
}

@frozen public enum TextAlignment: Hashable, CaseIterable { case leading, center, trailing }

extension View {
  public func lineLimit(_ limit: PartialRangeFrom<Int>) -> some View { lineLimit(nil) }
  public func lineLimit(_ limit: PartialRangeThrough<Int>) -> some View { lineLimit(limit.upperBound) }
  public func lineLimit(_ limit: ClosedRange<Int>) -> some View { lineLimit(limit.upperBound) }
  public func lineLimit(_ limit: Int, reservesSpace: Bool) -> some View { lineLimit(limit) }
}

extension Formatter {
  /// The compiler cannot bridge a generic `ReferenceConvertible` itself.
  func text(for value: Any) -> String? { string(for: value) }
}
