import Foundation

func checkBridging() {
  for text in ["", "plain", "naïve 👩‍👩‍👧", "a\0b", String(repeating: "long ", count: 9)] {
    expect((text as NSString).copy() as? String, text)
  }
  expect(("👍" as NSString).length, "2")
  expect(NSNumber(value: 1.5) as? Int, "nil")
  expect(NSNumber(value: 2.0) as? Int, "2")
  expect(NSNumber(value: 300) as? UInt8, "nil")
  expect(NSNumber(value: UInt64.max) as? UInt64, "18446744073709551615")
  expect([NSNumber(value: 1) as? Bool, NSNumber(value: 2) as? Bool], "[Optional(true), nil]")
  expect(Int(truncating: 2.9), "2")
  expect((CGFloat(1.5) as NSNumber).doubleValue, "1.5")
  expect((CGRect(x: 1, y: 2, width: 3, height: 4) as NSValue) as? CGRect, "(1.0, 2.0, 3.0, 4.0)")
  expect((CGPoint.zero as NSValue) as? CGSize, "nil")

  let mixed = ["n": 1, "list": ["a", "b"], "flag": true] as NSDictionary
  expect((mixed as? [String: Any])?["list"] as? [String], #"["a", "b"]"#)
  expect(mixed as? [String: Int], "nil")
  expect((mixed as? [AnyHashable: Any])?["n"] as? Int, "1")
  expect(mixed["flag"] as? Bool, "true")
  expect(mixed.compactMap { $0.key as? String }.sorted(), #"["flag", "list", "n"]"#)
  expect(([3, 1] as NSArray).map { $0 as? Int ?? 0 }, "[3, 1]")
  expect((Set([1, 2]) as NSSet).contains(2), "true")
  expect(([CGVector(dx: 1, dy: 2).dx...3] as NSArray).firstObject as? ClosedRange<CGFloat>, "1.0...3.0")
  expect(AnyHashable("a" as NSString) == AnyHashable("a"), "true")

  func roundTrip<T: Equatable>(_ value: T) -> Bool { (value as AnyObject).copy() as? T == value }
  expect(roundTrip(Data([0, 1, 255])) && roundTrip(Data()), "true")
  expect(roundTrip(Date(timeIntervalSince1970: 1e9)), "true")
  expect(roundTrip(UUID()), "true")
  expect(roundTrip(URL(string: "https://example.com/a%20b?q=1#f")), "true")
  expect(roundTrip(URL(fileURLWithPath: "/tmp/a b")), "true")
  expect(roundTrip(IndexPath(indexes: [1, 2])), "true")
  expect(roundTrip(IndexSet([5, 1, 2])), "true")
  expect(roundTrip(DateComponents(year: 2025, hour: 3)), "true")
  expect(roundTrip(Locale(identifier: "de_DE")) && roundTrip(TimeZone(identifier: "Asia/Tokyo")), "true")
  expect(NSDecimalNumber(string: "1.25") as Decimal + 1, "2.25")

  UserDefaults.standard.set(["a": [1, 2]], forKey: "key")
  expect(UserDefaults.standard.dictionary(forKey: "key") as? [String: [Int]], #"["a": [1, 2]]"#)
  expect(NSPredicate(format: "self > %d AND self < %@", 1, 3 as NSNumber).evaluate(with: 2), "true")
}

enum Plain: Error {
  case first, second
}

private struct Worded: LocalizedError {
  var errorDescription: String? { "Out of stock" }
}

func checkErrors() {
  expect(Plain.second.localizedDescription, "The operation couldn’t be completed. (App.Plain error 1.)")
  expect(Worded().localizedDescription, "Out of stock")
  expect((Worded() as NSError).localizedDescription, "Out of stock")
  expect((Plain.second as NSError).code, "1")
  expect((Plain.second as NSError) as? Plain, "second")

  let offline: Error = NSError(
    domain: "NSURLErrorDomain", code: -1009, userInfo: [NSLocalizedDescriptionKey: "Offline"])
  expect((offline as? URLError)?.code == .notConnectedToInternet, "true")
  expect(URLError.Code.timedOut ~= offline, "false")
  expect(offline is CocoaError, "false")
  expect(offline.localizedDescription, "Offline")
  expect((offline as NSError).domain, "NSURLErrorDomain")
  expect((offline as AnyObject).isKind(of: NSError.self), "true")
  expect((URLError(.badURL) as NSError).code, "-1000")
  expect(
    (thrown { try Data(contentsOf: URL(fileURLWithPath: "/none")) } as? CocoaError)?.code == .fileReadNoSuchFile, "true"
  )
  expect(
    thrown { try JSONDecoder().decode([Int].self, from: Data("[x".utf8)) }?.localizedDescription,
    "The data couldn’t be read because it isn’t in the correct format.")
}
