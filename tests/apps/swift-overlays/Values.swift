import CryptoKit
import Foundation
import UniformTypeIdentifiers

private struct Order: Codable, Equatable {
  var orderNumber = 7
  var placedAt = Date(timeIntervalSince1970: 86_400)
  var total = Decimal(string: "19.99")
  var notes: [String]? = ["é"]
}

func checkCoding() throws {
  let encoder = JSONEncoder()
  (encoder.outputFormatting, encoder.dateEncodingStrategy, encoder.keyEncodingStrategy) = (
    .sortedKeys, .iso8601, .convertToSnakeCase
  )
  let json = try encoder.encode(Order())
  expect(
    String(data: json, encoding: .utf8),
    #"{"notes":["é"],"order_number":7,"placed_at":"1970-01-02T00:00:00Z","total":19.99}"#)

  let decoder = JSONDecoder()
  (decoder.dateDecodingStrategy, decoder.keyDecodingStrategy) = (.iso8601, .convertFromSnakeCase)
  expect(try decoder.decode(Order.self, from: json) == Order(), "true")
  expect(try decoder.decode([Double].self, from: Data("[1.5, -2e3]".utf8)), "[1.5, -2000.0]")
  expect(try (JSONSerialization.jsonObject(with: json) as? [String: Any])?["order_number"] as? Int, "7")

  let formatter = DateFormatter()
  formatter.dateFormat = "dd/MM/yyyy"
  decoder.dateDecodingStrategy = .formatted(formatter)
  expect(try decoder.decode([Date].self, from: Data(#"["02/01/1970"]"#.utf8)), "[1970-01-02 00:00:00 +0000]")

  for format in [PropertyListSerialization.PropertyListFormat.binary, .xml] {
    let encoder = PropertyListEncoder()
    encoder.outputFormat = format
    expect(try PropertyListDecoder().decode(Order.self, from: encoder.encode(Order())) == Order(), "true")
  }
  expect(Data("hi!?".utf8).base64EncodedString(), "aGkhPw==")
  expect(Data(base64Encoded: "aGkhPw==")?.range(of: Data("!".utf8)), "2..<3")
}

func checkFiles() throws {
  let file = URL.documentsDirectory.appendingPathComponent("a b").appendingPathExtension("txt")
  expect(try? file.checkResourceIsReachable(), "nil")
  try "old".write(to: file, atomically: true, encoding: .utf8)
  expect(try String(contentsOfFile: file.path), "old")
  expect(try file.resourceValues(forKeys: [.fileSizeKey]).fileSize, "3")

  let new = URL.temporaryDirectory.appending(path: "new")
  try Data("new".utf8).write(to: new)
  _ = try FileManager.default.replaceItemAt(file, withItemAt: new)
  expect(try Data(contentsOf: file) == Data("new".utf8), "true")
  let found = FileManager.default.enumerator(at: .documentsDirectory, includingPropertiesForKeys: nil)
  expect(found?.compactMap { ($0 as? URL)?.lastPathComponent }, #"["a b.txt"]"#)

  expect(UTType(filenameExtension: "JPG") == .jpeg && UTType.jpeg.conforms(to: .data), "true")
  expect(UTType(filenameExtension: "xyz")?.isDynamic, "true")
  expect(UTType.json.preferredMIMEType, "application/json")
}

/// Wednesday 15 January 2025, at 09:41 GMT, which is when the headless device starts.
let launch = Date(timeIntervalSince1970: 1_736_934_060)

func checkDates() {
  var calendar = Calendar.current
  expect(calendar.isDateInToday(launch), "true")
  expect(calendar.component(.weekday, from: launch), "4")
  expect(calendar.startOfDay(for: launch), "2025-01-15 00:00:00 +0000")
  expect(calendar.date(byAdding: .month, value: 13, to: launch), "2026-02-15 09:41:00 +0000")
  expect(calendar.range(of: .day, in: .month, for: launch), "1..<32")
  expect(calendar.dateInterval(of: .weekOfYear, for: launch)?.start, "2025-01-12 00:00:00 +0000")
  expect(Calendar(identifier: .iso8601).dateInterval(of: .weekOfYear, for: launch)?.start, "2025-01-13 00:00:00 +0000")
  expect(calendar.shortWeekdaySymbols.first, "Sun")

  calendar.timeZone = TimeZone(identifier: "America/New_York") ?? .gmt
  expect(calendar.component(.hour, from: launch), "4")
  expect(calendar.date(from: DateComponents(year: 2025, month: 7, day: 1)), "2025-07-01 04:00:00 +0000")
  // The clocks skip this hour, and repeat the next one.
  expect(
    calendar.date(from: DateComponents(year: 2025, month: 3, day: 9, hour: 2, minute: 30)), "2025-03-09 07:30:00 +0000")
  expect(
    calendar.date(from: DateComponents(year: 2025, month: 11, day: 2, hour: 1, minute: 30)), "2025-11-02 05:30:00 +0000"
  )
  expect(TimeZone(identifier: "Nowhere/Town"), "nil")
  expect(TimeZone(secondsFromGMT: 3600)?.secondsFromGMT(), "3600")

  expect(Locale.current.identifier, "en_US")
  expect(Locale(identifier: "zh-Hant_TW").language.script?.identifier, "Hant")
  expect(Locale(identifier: "de_DE").region?.identifier, "DE")
  expect(Locale(identifier: "de_DE").decimalSeparator, ",")
}

func checkFormats() {
  expect(launch.formatted().split(whereSeparator: \.isWhitespace), #"["1/15/2025,", "9:41", "AM"]"#)
  expect(launch.formatted(date: .abbreviated, time: .omitted), "Jan 15, 2025")
  expect(launch.formatted(date: .complete, time: .omitted), "Wednesday, January 15, 2025")
  expect(launch.formatted(.dateTime.month(.wide).day()), "January 15")
  expect(launch.formatted(.dateTime.weekday(.narrow)), "W")
  expect(launch.ISO8601Format(), "2025-01-15T09:41:00Z")
  expect((Date.now - 7_300).formatted(.relative(presentation: .named)), "2 hours ago")
  expect(1_234_567.formatted(), "1,234,567")
  expect(1234.5678.formatted(.number.precision(.fractionLength(2))), "1,234.57")
  expect(5.formatted(.number.sign(strategy: .always())), "+5")
  expect(1_250_000.formatted(.number.notation(.compactName)), "1.2M")
  expect([0.256.formatted(.percent), 25.formatted(.percent)], #"["25.6%", "25%"]"#)
  expect(1234.5.formatted(.currency(code: "EUR")), "€1,234.50")
  expect(Decimal(string: "-3.5")?.formatted(.currency(code: "USD")), "-$3.50")
  expect(try Int("1,234", format: .number), "1234")
  expect(Duration.seconds(3_725).formatted(), "1:02:05")
  expect(
    Duration.seconds(65.25).formatted(.time(pattern: .minuteSecond(padMinuteToLength: 2, fractionalSecondsLength: 2))),
    "01:05.25")
  expect(Int64(2_500_000).formatted(.byteCount(style: .file)), "2.5 MB")
  expect(Duration.seconds(3_725).formatted(.units(width: .wide)), "1 hour, 2 minutes, 5 seconds")
  expect(Duration.seconds(3_760).formatted(.units(width: .narrow, maximumUnitCount: 2)), "1h 3m")
  let run = Measurement(value: 1.5, unit: UnitLength.kilometers)
  expect(run.converted(to: .meters).formatted(.measurement(width: .abbreviated, usage: .asProvided)), "1,500 m")
  expect(try JSONDecoder().decode(Measurement<UnitLength>.self, from: JSONEncoder().encode(run)) == run, "true")
  expect(Measurement(value: 100, unit: UnitTemperature.celsius).converted(to: .fahrenheit).value.rounded(), "212.0")
  let formatter = MeasurementFormatter()
  formatter.unitOptions = .providedUnit
  expect(formatter.string(from: run), "1.5 km")
  expect(["a", "b", "c"].formatted(), "a, b, and c")
}

private struct Person {
  let name: String
  let age: Int
}

func checkValues() throws {
  var components = URLComponents(string: "https://example.com/a")
  components?.queryItems = [URLQueryItem(name: "q", value: "a b")]
  expect(components?.url, "https://example.com/a?q=a%20b")
  expect([URL(string: ""), URL(string: "https://exa mple.com")].compactMap { $0 }, "[]")
  expect(URL(string: "shop:///cart")?.host, "nil")
  expect(URL(fileURLWithPath: "").isFileURL, "true")
  expect((NSURL(string: "") as URL?) != nil && URLComponents().url != nil, "true")
  let readOnly = FileHandle(forReadingAtPath: Bundle.main.bundlePath + "/Info.plist")
  expect(thrown { try readOnly?.write(contentsOf: Data([1])) as Any } != nil, "true")

  var request = URLRequest(url: components?.url ?? .temporaryDirectory)
  let original = request
  request.httpMethod = "POST"
  request.setValue("1", forHTTPHeaderField: "X-Count")
  expect(
    [original.httpMethod, request.httpMethod, request.value(forHTTPHeaderField: "x-count")].compactMap { $0 },
    #"["GET", "POST", "1"]"#)

  var rows = IndexSet(integersIn: 1...3)
  rows.insert(7)
  rows.remove(2)
  expect(Array(rows.rangeView), "[Range(1..<2), Range(3..<4), Range(7..<8)]")
  expect(UUID(uuidString: "e621e1f8-c36c-495a-93fc-0c247a3e6e5f"), "E621E1F8-C36C-495A-93FC-0C247A3E6E5F")
  expect(UUID() == UUID(), "false")
  expect(Decimal(1) / 8 + pow(Decimal(2), 3), "8.125")

  let people = [Person(name: "b10", age: 30), Person(name: "b9", age: 30), Person(name: "a", age: 9)]
  let order = [
    SortDescriptor(\Person.age, order: .reverse), SortDescriptor(\Person.name, comparator: .localizedStandard),
  ]
  expect(people.sorted(using: order).map(\.name), #"["b9", "b10", "a"]"#)
  let isThirty = Predicate<Person> {
    PredicateExpressions.build_Equal(
      lhs: PredicateExpressions.build_KeyPath(root: $0, keyPath: \.age), rhs: PredicateExpressions.build_Arg(30))
  }
  expect(try people.filter(isThirty).count, "2")

  let box = CGRect(x: 0, y: 0, width: 10, height: -10)
  expect(box.insetBy(dx: 2, dy: 2), "(2.0, -8.0, 6.0, 6.0)")
  expect(box.intersection(box.offsetBy(dx: 20, dy: 0)).isNull, "true")
  expect(CGPoint(x: 1, y: 1).applying(CGAffineTransform(translationX: 5, y: 0).scaledBy(x: 2, y: 3)), "(7.0, 3.0)")
}

private func hexadecimal(_ bytes: some Sequence<UInt8>) -> String { bytes.map { String(format: "%02x", $0) }.joined() }

/// The vectors are from FIPS 180, RFC 4231 (case 2) and the GCM specification (case 2).
func checkCrypto() throws {
  expect(
    hexadecimal(SHA256.hash(data: Data("abc".utf8))), "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad"
  )
  expect(hexadecimal(Insecure.SHA1.hash(data: Data("abc".utf8))), "a9993e364706816aba3e25717850c26c9cd0d89d")
  let code = HMAC<SHA256>.authenticationCode(
    for: Data("what do ya want for nothing?".utf8), using: SymmetricKey(data: Data("Jefe".utf8)))
  expect(hexadecimal(code), "5bdcc146bf60754e6a042426089575c75a003f089d2739839dec58b964ec3843")

  let key = SymmetricKey(data: Data(count: 16))
  let box = try AES.GCM.seal(Data(count: 16), using: key, nonce: AES.GCM.Nonce(data: Data(count: 12)))
  expect(hexadecimal(box.ciphertext + box.tag), "0388dace60b6a392f328c2b971b2fe78ab6e47d42cec13bdf53a67b21257bddf")
  expect(try AES.GCM.open(box, using: key) == Data(count: 16), "true")
  expect(thrown { try AES.GCM.open(box, using: SymmetricKey(size: .bits128)) }, "authenticationFailure")
}
