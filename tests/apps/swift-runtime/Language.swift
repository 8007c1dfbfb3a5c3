import Foundation

private protocol Shape { var area: Double { get } }

private struct Square: Shape, Hashable {
  var side: Double
  var area: Double { side * side }
}

private struct Pair<First, Second> {
  var first: First
  var second: Second
}

extension Pair: Equatable where First: Equatable, Second: Equatable {}

private enum Refusal: Error, Equatable {
  case closed
  case tooMany(Int)
}

private func order(_ count: Int) throws -> Int {
  if count > 3 { throw Refusal.tooMany(count) }
  return count
}

private let lazyGlobal = (1...4).reduce(1, *)

func checkLanguage() {
  let things: [Any] = opaque([Square(side: 3), "text", 7, Pair(first: 1, second: "a"), Pair(first: 1, second: ())])
  expect(things.compactMap { ($0 as? Shape)?.area }, "[9.0]")
  expect(things.map { $0 is any Equatable }, "[true, true, true, true, false]")
  expect(type(of: things[3]), "Pair<Int, String>")
  expect(Mirror(reflecting: things[3]).children.map { "\($0.label!)=\($0.value)" }, #"["first=1", "second=a"]"#)
  expect(_typeByName("SaySSG")!, "Array<String>")
  expect(_typeByName("s5SliceVySaySiGG")!, "Slice<Array<Int>>")

  var pair = Pair(first: Square(side: 1), second: 2)
  pair[keyPath: opaque(\Pair<Square, Int>.first.side)] = 4
  expect(pair.first.area, "16.0")
  expect(lazyGlobal, "24")

  expect(Result { try order(5) }.mapError { $0 as! Refusal } == .failure(.tooMany(5)), "true")
  expect((opaque(Refusal.closed) as NSError).code, "1")
  expect((opaque(Refusal.closed) as NSError).domain.hasSuffix("Refusal"), "true")
  expect((opaque(Refusal.tooMany(4) as NSError) as Error) as? Refusal == .tooMany(4), "true")

  expect(opaque("Café 👩‍👩‍👧").count, "6")
  expect(opaque("e\u{301}") == "é", "true")
  expect(opaque("Straße").uppercased(), "STRASSE")
  expect(Double(opaque("2.5e3"))! + 0.125, "2500.125")
  expect(opaque(SIMD3<Float>(1, 2, 3)).sum(), "6.0")
  expect(opaque(Int128.max) / 1_000_000_007, "170141182269480955845320612798")
  expect(Duration.seconds(opaque(3)) / 4, "0.75 seconds")
  expect(opaque("order 66, row 7").matches(of: try! Regex(#"\d+"#)).map { String($0.0) }, #"["66", "7"]"#)
  expect((opaque(0)..<5000).map { String($0) }.joined().utf8.count, "18890")

  // The order is the same in every run, which the test sees by comparing runs.
  report("order \(Set(opaque(["a", "b", "c", "d", "e", "f"])))")
}
