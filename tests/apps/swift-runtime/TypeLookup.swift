// The runtime keeps the types that it looks up by name. Each must be kept under all of its generic arguments.

private struct Pair<First, Second> {
  var first: First
  var second: Second
}

private struct Maker<First: Equatable> {
  let first: First

  @inline(never) dynamic func paired<Second: Equatable>(with second: Second) -> some Sequence {
    [Pair(first: first, second: second)]
  }
}

@_optimize(none) private func hiddenType<First: Equatable, Second: Equatable>(_ one: First, _ other: Second) -> String {
  "\(type(of: Maker(first: one).paired(with: other)))"
}

@_optimize(none) private func keyPathType<First, Second>(_: First, _: Second) -> String {
  "\(type(of: \Pair<First, Second>.second))"
}

func checkTypeLookup() {
  for _ in 1...2 {
    expect(hiddenType(1, ""), "Array<Pair<Int, String>>")
    expect(hiddenType(1, true), "Array<Pair<Int, Bool>>")
    expect(hiddenType("", true), "Array<Pair<String, Bool>>")
    expect(keyPathType(1, ""), "WritableKeyPath<Pair<Int, String>, String>")
    expect(keyPathType(1, true), "WritableKeyPath<Pair<Int, Bool>, Bool>")
    expect(keyPathType("", true), "WritableKeyPath<Pair<String, Bool>, Bool>")
  }
}
