// Inline Markdown: emphasis, code, strikethrough and links.

import HeadlessDevice

extension AttributedString {
  public struct MarkdownParsingOptions: Sendable {
    public enum FailurePolicy: Int, Sendable {
      case throwError, returnPartiallyParsedIfPossible
    }

    public enum InterpretedSyntax: Int, Sendable {
      case full, inlineOnly, inlineOnlyPreservingWhitespace
    }

    public var allowsExtendedAttributes: Bool
    public var interpretedSyntax: InterpretedSyntax
    public var failurePolicy: FailurePolicy
    public var languageCode: String?
    public var appliesSourcePositionAttributes = false

    public init(
      allowsExtendedAttributes: Bool = false, interpretedSyntax: InterpretedSyntax = .full,
      failurePolicy: FailurePolicy = .throwError, languageCode: String? = nil
    ) {
      (self.allowsExtendedAttributes, self.interpretedSyntax) = (allowsExtendedAttributes, interpretedSyntax)
      (self.failurePolicy, self.languageCode) = (failurePolicy, languageCode)
    }
  }

  public struct FormattingOptions: OptionSet, Sendable {
    public let rawValue: UInt

    public init(rawValue: UInt) { self.rawValue = rawValue }
  }

  public init(markdown: String, options: MarkdownParsingOptions = .init(), baseURL: URL? = nil) throws {
    if options.interpretedSyntax == .full && (markdown.contains(where: \.isNewline) || markdown.hasPrefix("#")) {
      cydios_screen_gap("AttributedString(markdown:) with blocks")
    }
    self.init(inlineMarkdown: markdown[...], baseURL: baseURL)
  }

  public init(markdown: Data, options: MarkdownParsingOptions = .init(), baseURL: URL? = nil) throws {
    try self.init(markdown: String(decoding: markdown, as: UTF8.self), options: options, baseURL: baseURL)
  }

  public init(localized resource: LocalizedStringResource) {
    self.init(inlineMarkdown: String(localized: resource)[...], baseURL: nil)
  }

  public init(
    localized key: String.LocalizationValue, options: FormattingOptions = [], table: String? = nil,
    bundle: Bundle? = nil, locale: Locale? = nil, comment: StaticString? = nil
  ) {
    self.init(
      inlineMarkdown: String(localized: key, table: table, bundle: bundle, locale: locale ?? .current)[...],
      baseURL: nil)
  }

  private static let marks: [(String, InlinePresentationIntent)] = [
    ("`", .code), ("***", [.stronglyEmphasized, .emphasized]), ("**", .stronglyEmphasized), ("__", .stronglyEmphasized),
    ("~~", .strikethrough), ("*", .emphasized), ("_", .emphasized),
  ]

  private init(inlineMarkdown source: Substring, baseURL: URL?) {
    self.init()
    var rest = source
    while let first = rest.first {
      // An underscore inside a word is only that.
      let isInWord = first == "_" && storage.last?.character.isLetter == true
      if !isInWord,
        let span = Self.takeMarked(from: &rest, baseURL: baseURL) ?? Self.takeLink(from: &rest, baseURL: baseURL)
      {
        append(span)
        continue
      }
      if first == "\\", let next = rest.dropFirst().first, next.isPunctuation || next.isSymbol { rest.removeFirst() }
      storage.append(Cell(character: rest.removeFirst(), attributes: .init()))
    }
  }

  private static func takeMarked(from rest: inout Substring, baseURL: URL?) -> AttributedString? {
    guard let (mark, intent) = marks.first(where: { rest.hasPrefix($0.0) }) else { return nil }
    let after = rest.dropFirst(mark.count)
    guard let end = after.firstRange(of: mark), case let inner = after[..<end.lowerBound], !inner.isEmpty,
      intent == .code || !(inner.first?.isWhitespace == true || inner.last?.isWhitespace == true)
    else { return nil }
    var span = intent == .code ? AttributedString(inner) : AttributedString(inlineMarkdown: inner, baseURL: baseURL)
    let key = AttributeScopes.FoundationAttributes.InlinePresentationIntentAttribute.self
    for offset in span.storage.indices {
      span.storage[offset].attributes[key] = intent.union(span.storage[offset].attributes[key] ?? [])
    }
    rest = after[end.upperBound...]
    return span
  }

  private static func takeLink(from rest: inout Substring, baseURL: URL?) -> AttributedString? {
    guard rest.first == "[", let middle = rest.firstIndex(of: "]"), rest[middle...].hasPrefix("]("),
      let end = rest[middle...].firstIndex(of: ")")
    else { return nil }
    var span = AttributedString(inlineMarkdown: rest[..<middle].dropFirst(), baseURL: baseURL)
    span[AttributeScopes.FoundationAttributes.LinkAttribute.self] = URL(
      string: String(rest[middle..<end].dropFirst(2)), relativeTo: baseURL)
    rest = rest[end...].dropFirst()
    return span
  }
}
