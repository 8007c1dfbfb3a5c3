import Foundation

func checkStrings() throws {
  expect(String(format: "%@ has %d at %.2f, %05ld", "Ann", 3, 1.5, 42), "Ann has 3 at 1.50, 00042")
  expect(" a b\n".trimmingCharacters(in: .whitespacesAndNewlines), "a b")
  expect("a,b,,c".components(separatedBy: ","), #"["a", "b", "", "c"]"#)
  expect("a1b".components(separatedBy: .decimalDigits), #"["a", "b"]"#)
  expect("one two".replacingOccurrences(of: "o+", with: "0", options: .regularExpression), "0ne tw0")
  expect("hello wORLD".capitalized, "Hello World")
  expect("a b/é".addingPercentEncoding(withAllowedCharacters: .urlQueryAllowed), "a%20b/%C3%A9")
  expect("a%20b".removingPercentEncoding, "a b")
  expect("Crème".folding(options: [.diacriticInsensitive, .caseInsensitive], locale: nil), "creme")
  expect("file10".localizedStandardCompare("file9") == .orderedDescending, "true")
  expect("Crème".localizedStandardContains("CREME"), "true")
  expect("7".padding(toLength: 3, withPad: ".", startingAt: 0), "7..")
  expect("é".data(using: .isoLatin1).map(Array.init), "[233]")
  expect("é".data(using: .ascii), "nil")
  expect(String(data: Data([0xff]), encoding: .utf8), "nil")

  let text = "👍 café au lait"
  let rest = text.dropFirst(2)
  expect(rest.range(of: "AU", options: .caseInsensitive).map { text[$0.lowerBound...] }, "au lait")
  expect(text.range(of: "café").map { NSRange($0, in: text) }, "{3, 4}")
  expect(Range(NSRange(location: 3, length: 4), in: text).map { text[$0] }, "café")
  expect(Range(NSRange(location: 3, length: 40), in: text), "nil")
  expect(NSRange(2...4), "{2, 3}")

  var words: [String] = []
  text.enumerateSubstrings(in: text.startIndex..., options: .byWords) { word, _, _, _ in words.append(word ?? "") }
  expect(words, #"["café", "au", "lait"]"#)
  let lines = "one\r\ntwo\nthree"
  expect(lines.range(of: "w").map { lines[lines.lineRange(for: $0)] }, "two\n")
  expect("é".decomposedStringWithCanonicalMapping.unicodeScalars.count, "2")
  expect(["b", "É", "a", "B", "f"].sorted { $0.localizedCompare($1) == .orderedAscending }.joined(), "abBÉf")
  expect("👍a👍".trimmingCharacters(in: .symbols), "a")

  var set = CharacterSet(charactersIn: "a"..."c")
  set.insert(charactersIn: "z")
  expect([set.contains("b"), set.contains("z"), set.inverted.contains("z")], "[true, true, false]")
  expect(CharacterSet.letters.isSuperset(of: set) && !CharacterSet.decimalDigits.isSuperset(of: set), "true")

  let scanner = Scanner(string: "width: 12.5 x")
  expect(scanner.scanUpToString(":"), "width")
  expect(scanner.scanCharacter(), ":")
  expect(scanner.scanDouble(), "12.5")

  expect(String(localized: "\(3) items for \("Ann"), 100%"), "3 items for Ann, 100%")
  expect(String(localized: "greeting", defaultValue: "Hello"), "Hello")

  var styled = try AttributedString(markdown: "A **bold** [link](https://example.com) in snake_case_name")
  expect(String(styled.characters), "A bold link in snake_case_name")
  expect(styled.runs.compactMap { $0.link }, "[https://example.com]")
  if let range = styled.range(of: "bold") { styled.replaceSubrange(range, with: AttributedString("plain")) }
  expect(NSAttributedString(styled).string, "A plain link in snake_case_name")
}
