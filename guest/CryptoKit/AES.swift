// AES in Galois/Counter Mode (NIST SP 800-38D), from CommonCrypto's block cipher.

import CommonCrypto

public enum AES {
  public enum GCM {
    public struct Nonce: ContiguousBytes, Sequence, Sendable {
      let bytes: [UInt8]

      public init() { bytes = randomBytes(12) }
      public init<D: DataProtocol>(data: D) throws {
        guard data.count >= 12 else { throw CryptoKitError.incorrectParameterSize }
        bytes = Array(data)
      }
      public func makeIterator() -> Array<UInt8>.Iterator { bytes.makeIterator() }
      public func withUnsafeBytes<R>(_ body: (UnsafeRawBufferPointer) throws -> R) rethrows -> R {
        try bytes.withUnsafeBytes(body)
      }
    }

    public struct SealedBox: Sendable {
      public let nonce: Nonce
      public let ciphertext: Data
      public let tag: Data
      public var combined: Data? { nonce.bytes.count == 12 ? Data(nonce.bytes) + ciphertext + tag : nil }

      public init<C: DataProtocol, T: DataProtocol>(nonce: Nonce, ciphertext: C, tag: T) throws {
        guard tag.count == 16 else { throw CryptoKitError.incorrectParameterSize }
        (self.nonce, self.ciphertext, self.tag) = (nonce, Data(ciphertext), Data(tag))
      }
      public init(combined: Data) throws { try self.init(combined: Array(combined)) }
      public init<D: DataProtocol>(combined: D) throws {
        let bytes = Array(combined)
        try self.init(
          nonce: Nonce(data: bytes.prefix(12)), ciphertext: bytes.dropFirst(12).dropLast(16),
          tag: bytes.dropFirst(12).suffix(16))
      }
    }

    public static func seal<Plaintext: DataProtocol>(_ message: Plaintext, using key: SymmetricKey, nonce: Nonce? = nil)
      throws -> SealedBox
    {
      try seal(message, using: key, nonce: nonce, authenticating: Data())
    }

    public static func seal<Plaintext: DataProtocol, Authenticated: DataProtocol>(
      _ message: Plaintext, using key: SymmetricKey, nonce: Nonce? = nil, authenticating extra: Authenticated
    ) throws -> SealedBox {
      let nonce = nonce ?? Nonce()
      let mode = try Mode(key: key, nonce: nonce)
      let ciphertext = try mode.crypt(Array(message))
      return try SealedBox(nonce: nonce, ciphertext: ciphertext, tag: mode.tag(of: ciphertext, and: Array(extra)))
    }

    public static func open(_ box: SealedBox, using key: SymmetricKey) throws -> Data {
      try open(box, using: key, authenticating: Data())
    }

    public static func open<Authenticated: DataProtocol>(
      _ box: SealedBox, using key: SymmetricKey, authenticating extra: Authenticated
    ) throws -> Data {
      let mode = try Mode(key: key, nonce: box.nonce)
      guard try mode.tag(of: Array(box.ciphertext), and: Array(extra)) == Array(box.tag) else {
        throw CryptoKitError.authenticationFailure
      }
      return Data(try mode.crypt(Array(box.ciphertext)))
    }
  }
}

private struct Mode {
  private let key: SymmetricKey
  private var hashKey: UInt128 = 0
  private var firstCounter: UInt128 = 0

  init(key: SymmetricKey, nonce: AES.GCM.Nonce) throws {
    self.key = key
    hashKey = block(try encrypt([0])[...])
    firstCounter = nonce.bytes.count == 12 ? block(nonce.bytes[...]) | 1 : hash([], nonce.bytes)
  }

  func crypt(_ input: [UInt8]) throws -> [UInt8] {
    // Only the low 32 bits count.
    let low = UInt32(truncatingIfNeeded: firstCounter)
    let high = firstCounter - UInt128(low)
    let steps: ClosedRange<UInt32> = 1...UInt32(input.count / 16 + 1)
    return exclusiveOr(input, try encrypt(steps.map { high | UInt128(low &+ $0) }))
  }

  func tag(of ciphertext: [UInt8], and extra: [UInt8]) throws -> [UInt8] {
    exclusiveOr(bytes(hash(extra, ciphertext)), try encrypt([firstCounter]))
  }

  private func encrypt(_ blocks: [UInt128]) throws -> [UInt8] {
    let input = blocks.flatMap(bytes)
    var (output, count) = (input, 0)
    guard [128, 192, 256].contains(key.bitCount),
      CCCrypt(
        UInt32(kCCEncrypt), UInt32(kCCAlgorithmAES), UInt32(kCCOptionECBMode), key.bytes, key.bytes.count, nil, input,
        input.count, &output, input.count, &count) == 0
    else { throw CryptoKitError.incorrectKeySize }
    return output
  }

  /// GHASH, of two texts and their lengths.
  private func hash(_ first: [UInt8], _ second: [UInt8]) -> UInt128 {
    var sum = UInt128.zero
    for text in [first, second] {
      for start in stride(from: 0, to: text.count, by: 16) { sum = timesHashKey(sum ^ block(text[start...])) }
    }
    let (firstBits, secondBits) = (UInt128(first.count * 8), UInt128(second.count * 8))
    return timesHashKey(sum ^ (firstBits << 64) ^ secondBits)
  }

  private func timesHashKey(_ value: UInt128) -> UInt128 {
    let polynomial: UInt128 = 0xe1 << 120
    var (product, factor, rest) = (UInt128.zero, hashKey, value)
    while rest != 0 {
      if rest.leadingZeroBitCount == 0 { product ^= factor }
      let overflows = factor.trailingZeroBitCount == 0
      factor >>= 1
      if overflows { factor ^= polynomial }
      rest <<= 1
    }
    return product
  }
}

private func exclusiveOr(_ first: [UInt8], _ second: [UInt8]) -> [UInt8] { zip(first, second).map { $0 ^ $1 } }

/// The first 16 bytes, most significant first, and padded with zeros.
private func block(_ bytes: ArraySlice<UInt8>) -> UInt128 {
  var block = UInt128.zero
  withUnsafeMutableBytes(of: &block) { $0.copyBytes(from: bytes.prefix(16)) }
  return UInt128(bigEndian: block)
}

private func bytes(_ block: UInt128) -> [UInt8] { withUnsafeBytes(of: block.bigEndian) { Array($0) } }
