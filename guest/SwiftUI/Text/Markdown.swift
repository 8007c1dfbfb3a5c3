/// The inline Markdown that a key may hold.
enum Markdown {
  static func strip(_ text: String) -> String {
    guard text.utf8.contains(where: isSyntax) else { return text }
    var bytes = hidingEscapes(Array(text.utf8))
    for mark in ["**", "*", "__", "_", "~~", "`"] { removePairs(of: Array(mark.utf8), from: &bytes) }
    while let middle = find(Array("](".utf8), in: bytes, from: 0), let open = bytes[..<middle].lastIndex(of: 0x5b),
      let close = bytes[middle...].firstIndex(of: UInt8(ascii: ")"))
    {
      bytes.removeSubrange(middle...close)
      bytes.remove(at: open)
    }
    let shown = bytes.map { $0 >= firstHidden ? marks[Int($0 - firstHidden)] : $0 }
    return String(decoding: shown, as: UTF8.self)
  }

  private static let marks = Array(#"*_[]`~\"#.utf8)
  /// UTF-8 has no use for the bytes from here up, so they can stand for the marks that were escaped.
  private static var firstHidden: UInt8 { 0xf8 }

  private static func isSyntax(_ byte: UInt8) -> Bool { byte == 0x2a || byte == 0x7e || byte >= 0x5b && byte <= 0x60 }

  private static func hidingEscapes(_ bytes: [UInt8]) -> [UInt8] {
    var hidden: [UInt8] = []
    for byte in bytes {
      if hidden.last == UInt8(ascii: "\\"), let mark = marks.firstIndex(of: byte) {
        hidden[hidden.count - 1] = firstHidden + UInt8(mark)
      } else {
        hidden.append(byte)
      }
    }
    return hidden
  }

  private static func isInWord(_ index: Int, of bytes: [UInt8]) -> Bool {
    guard bytes.indices.contains(index) else { return false }
    return bytes[index] >= 0x80 || bytes[index] == UInt8(ascii: "_") || isalnum(Int32(bytes[index])) != 0
  }

  static func links(in text: String) -> [TextLinks.Link] {
    let bytes = Array(text.utf8)
    var (links, start): ([TextLinks.Link], Int) = ([], 0)
    while let middle = find(Array("](".utf8), in: bytes, from: start),
      let open = bytes[start..<middle].lastIndex(of: 0x5b),
      let close = bytes[middle...].firstIndex(of: UInt8(ascii: ")"))
    {
      // `^[…](…)` sets attributes.
      if open == 0 || bytes[open - 1] != UInt8(ascii: "^"),
        let url = URL(string: String(decoding: bytes[(middle + 2)..<close], as: UTF8.self))
      {
        links.append(
          TextLinks.Link(title: strip(String(decoding: bytes[(open + 1)..<middle], as: UTF8.self)), url: url))
      }
      start = close
    }
    return links
  }

  private static func removePairs(of mark: [UInt8], from bytes: inout [UInt8]) {
    var start = 0
    while let open = find(mark, in: bytes, from: start), let close = find(mark, in: bytes, from: open + mark.count + 1)
    {
      // A mark opens only before a word, and closes only after one.
      let inner = [bytes[open + mark.count], bytes[close - 1]]
      // An underscore in a word, as in `home_title_key`, is no mark.
      let isSnakeCase =
        mark[0] == UInt8(ascii: "_") && (isInWord(open - 1, of: bytes) || isInWord(close + mark.count, of: bytes))
      guard !inner.contains(UInt8(ascii: " ")), !inner.contains(mark[0]), !isSnakeCase else {
        start = open + 1
        continue
      }
      bytes.removeSubrange(close..<close + mark.count)
      bytes.removeSubrange(open..<open + mark.count)
    }
  }

  private static func find(_ mark: [UInt8], in bytes: [UInt8], from start: Int) -> Int? {
    stride(from: start, through: bytes.count - mark.count, by: 1).first { bytes[$0...].starts(with: mark) }
  }
}
