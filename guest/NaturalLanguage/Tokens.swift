// Text is split as Foundation splits it. No language model is here, so no token has a tag, which is a gap.

@_exported import Foundation
import HeadlessDevice
@_exported import Tagging

private typealias Span = Range<String.Index>

extension String {
  fileprivate func tokens(_ unit: NLTokenUnit) -> [Span] {
    guard unit != .document else { return [startIndex..<endIndex] }
    let options: NSString.EnumerationOptions =
      unit == .word ? .byWords : unit == .sentence ? .bySentences : .byParagraphs
    var tokens: [Span] = []
    enumerateSubstrings(in: startIndex..<endIndex, options: options) { _, token, _, _ in tokens.append(token) }
    return tokens
  }

  fileprivate func token(at index: Index, _ unit: NLTokenUnit) -> Span {
    tokens(unit).first { $0.contains(index) } ?? index..<index
  }
}

extension NLTokenizer {
  @nonobjc public func tokenRange(at index: String.Index) -> Range<String.Index> {
    (string ?? "").token(at: index, unit)
  }

  @nonobjc public func tokens(for range: Range<String.Index>) -> [Range<String.Index>] {
    (string ?? "").tokens(unit).filter(range.overlaps)
  }

  @nonobjc public func enumerateTokens(
    in range: Range<String.Index>, using block: (Range<String.Index>, NLTokenizerAttributes) -> Bool
  ) {
    let text = string ?? ""
    for token in tokens(for: range) {
      guard block(token, text[token].allSatisfy(\.isNumber) ? .numeric : []) else { return }
    }
  }
}

extension NLTagger {
  @nonobjc public func tokenRange(at index: String.Index, unit: NLTokenUnit) -> Range<String.Index> {
    (string ?? "").token(at: index, unit)
  }

  @nonobjc public func tag(at index: String.Index, unit: NLTokenUnit, scheme: NLTagScheme) -> (
    NLTag?, Range<String.Index>
  ) {
    cydios_gap("NLTagger's tags")
    return (nil, tokenRange(at: index, unit: unit))
  }

  @nonobjc public func tagHypotheses(at index: String.Index, unit: NLTokenUnit, scheme: NLTagScheme, maximumCount: Int)
    -> ([String: Double], Range<String.Index>)
  {
    ([:], tag(at: index, unit: unit, scheme: scheme).1)
  }

  @nonobjc public func tags(
    in range: Range<String.Index>, unit: NLTokenUnit, scheme: NLTagScheme, options: NLTaggerOptions = []
  ) -> [(NLTag?, Range<String.Index>)] {
    cydios_gap("NLTagger's tags")
    return (string ?? "").tokens(unit).filter(range.overlaps).map { (nil, $0) }
  }

  @nonobjc public func enumerateTags(
    in range: Range<String.Index>, unit: NLTokenUnit, scheme: NLTagScheme, options: NLTaggerOptions = [],
    using block: (NLTag?, Range<String.Index>) -> Bool
  ) {
    for (tag, token) in tags(in: range, unit: unit, scheme: scheme) {
      guard block(tag, token) else { return }
    }
  }
}
