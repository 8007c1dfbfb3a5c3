import UIKit

private let american = Locale(identifier: "en_US")
private let german = Locale(identifier: "de_DE")

func checkAttributes() throws {
  var text = AttributedString("one two three")
  let two = text.range(of: "two") ?? text.startIndex..<text.startIndex
  text[two].uiKit.kern = 2
  text.foundation.languageIdentifier = "en"
  expect(text.runs.count, "3")
  expect(text.runs[\.languageIdentifier].map(\.0), #"[Optional("en")]"#)
  expect(text.runs[\.kern].map { String(text[$1].characters) }, #"["one ", "two", " three"]"#)
  expect(text.index(afterRun: text.startIndex) == two.lowerBound, "true")
  expect(NSRange(two, in: text), "{4, 3}")
  let tracked = text.transformingAttributes(\.kern) {
    if let kern = $0.value { $0.replace(with: \.tracking, value: kern) }
  }
  expect([tracked[two].kern, tracked[two].tracking], "[nil, Optional(2.0)]")
  expect(text.replacingAttributes(AttributeContainer.kern(2), with: AttributeContainer()).runs.count, "1")
  expect(AttributedString("e\u{301}x").unicodeScalars.reversed().map(\.value), "[120, 769, 101]")
  expect(
    try JSONDecoder().decode([AttributedString].self, from: JSONEncoder().encode([AttributedString("a")])).map(
      \.characters.count), "[1]")

  let page = try AttributedString(markdown: "# Title\n\nSoft\nbreak\n\n1. a\n2. *b*\n\n```swift\nlet x\n```")
  expect(String(page.characters), "TitleSoft breakablet x\n")
  let kinds: [[PresentationIntent.Kind]] = [
    [.header(level: 1)], [.paragraph], [.paragraph, .listItem(ordinal: 1), .orderedList],
    [.paragraph, .listItem(ordinal: 2), .orderedList], [.codeBlock(languageHint: "swift")],
  ]
  expect(page.runs.map { $0.presentationIntent?.components.map(\.kind) } == kinds, "true")

  for (count, noun, phrase) in [
    (1, "item", "1 item"), (2, "entry", "2 entries"), (0, "person", "0 people"), (3, "box", "3 boxes"),
  ] {
    expect(String(AttributedString(localized: "^[\(count) \(noun)](inflect: true)").characters), phrase)
  }
  var options = String.LocalizationOptions()
  options.replacements = [7]
  expect(String(localized: "\("Ann") has \(placeholder: .int)", options: options), "Ann has 7")
}

func checkStyles() throws {
  expect((Date.now - 6_400).formatted(.relative(presentation: .numeric)), "2 hours ago")
  expect((Date.now - 86_400).formatted(.relative(presentation: .named)), "yesterday")
  expect(["a", "b", "c"].formatted(.list(type: .and).locale(american)), "a, b, and c")
  expect(["a", "b", "c"].formatted(.list(type: .and).locale(Locale(identifier: "en_GB"))), "a, b and c")
  expect(["a", "b", "c"].formatted(.list(type: .or).locale(german)), "a, b oder c")

  let span = Date(timeIntervalSince1970: 0)..<Date(timeIntervalSince1970: 3_725)
  expect(span.formatted(.timeDuration), "1:02:05")
  expect(12.5.formatted(.currency(code: "cad").presentation(.narrow).locale(american)), "$12.50")
  expect(span.formatted(.components(style: .wide, fields: [.hour, .minute])), "1 hour, 2 minutes")
  let fraction = Duration.UnitsFormatStyle.FractionalPartDisplayStrategy(lengthLimits: 0...2)
  expect(Duration.seconds(90).formatted(.units(allowed: [.minutes], fractionalPart: fraction)), "1.5 min")

  let drive = Measurement(value: 200, unit: UnitLength.kilometers)
  expect(drive.formatted(), "124 mi")
  expect(drive.formatted(.measurement(width: .wide, usage: .road)), "124 miles")
  expect(drive.converted(to: .meters).formatted(.measurement(width: .abbreviated).locale(german)), "200 km")
  expect(Measurement(value: 36.8, unit: UnitTemperature.celsius).formatted(), "98°F")
  expect(UnitMass(forLocale: american, usage: .personWeight).symbol, "lb")

  let url = try URL("https://ann@www.example.com:8080/a/b?q=1#top", strategy: .url)
  expect(url.formatted(), "https://www.example.com/a/b")
  expect(
    url.formatted(.url.scheme(.never).host(.omitSpecificSubdomains(["www"])).query(.always)), "example.com/a/b?q=1")
  expect(thrown { try URL("/no/host", strategy: .url) } != nil, "true")
  expect(try PersonNameComponents("Ann Lee").formatted(.name(style: .abbreviated)), "AL")

  let rows = IndexSet([1, 2, 3, 7])
  expect(Array(rows.rangeView(of: 2...)), "[Range(2..<4), Range(7..<8)]")
  expect(Array(rows[rows.indexRange(in: 2..<7)]), "[2, 3]")
  let weekly = Calendar.RecurrenceRule.weekly(calendar: .current, end: .afterOccurrences(2))
  expect(weekly.recurrences(of: span.lowerBound).map(\.timeIntervalSince1970), "[0.0, 604800.0]")
}
