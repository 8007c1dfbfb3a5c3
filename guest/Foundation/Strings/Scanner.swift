extension Scanner {
  public enum NumberRepresentation: Sendable {
    case decimal, hexadecimal
  }

  public var currentIndex: String.Index {
    get { String.Index(utf16Offset: scanLocation, in: string) }
    set { scanLocation = newValue.utf16Offset(in: string) }
  }

  private func scanned<Value>(_ initial: Value, _ scan: (UnsafeMutablePointer<Value>) -> Bool) -> Value? {
    var value = initial
    return scan(&value) ? value : nil
  }

  private func scannedText(_ scan: (AutoreleasingUnsafeMutablePointer<NSString?>) -> Bool) -> String? {
    var text: NSString?
    return scan(&text) ? text as String? : nil
  }

  public func scanInt(representation: NumberRepresentation = .decimal) -> Int? {
    scanInt64(representation: representation).map { Int($0) }
  }
  public func scanInt32(representation: NumberRepresentation = .decimal) -> Int32? {
    scanInt64(representation: representation).map(Int32.init(clamping:))
  }
  public func scanInt64(representation: NumberRepresentation = .decimal) -> Int64? {
    representation == .decimal ? scanned(0, scanLongLong) : scanned(0, scanHexLongLong).map(Int64.init(clamping:))
  }
  public func scanUInt64(representation: NumberRepresentation = .decimal) -> UInt64? {
    scanned(0) { representation == .decimal ? scanUnsignedLongLong($0) : scanHexLongLong($0) }
  }
  public func scanDouble(representation: NumberRepresentation = .decimal) -> Double? {
    scanned(0) { representation == .decimal ? scanDouble($0) : scanHexDouble($0) }
  }
  public func scanFloat(representation: NumberRepresentation = .decimal) -> Float? {
    scanDouble(representation: representation).map { Float($0) }
  }
  public func scanDecimal() -> Decimal? { scanDouble().flatMap { Decimal(string: $0.description) } }
  public func scanString(_ text: String) -> String? { scannedText { scanString(text, into: $0) } }
  public func scanUpToString(_ text: String) -> String? { scannedText { scanUp(to: text, into: $0) } }
  public func scanCharacters(from set: CharacterSet) -> String? { scannedText { scanCharacters(from: set, into: $0) } }
  public func scanUpToCharacters(from set: CharacterSet) -> String? {
    scannedText { scanUpToCharacters(from: set, into: $0) }
  }

  public func scanCharacter() -> Character? {
    let skipped = charactersToBeSkipped ?? CharacterSet()
    let rest = string[currentIndex...].drop { $0.unicodeScalars.allSatisfy(skipped.contains) }
    if !rest.isEmpty { currentIndex = rest.index(after: rest.startIndex) }
    return rest.first
  }
}
