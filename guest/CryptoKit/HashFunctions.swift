// Each function keeps its input, and has CommonCrypto digest it at the end.

import CommonCrypto
@_exported import Foundation

public protocol Digest: ContiguousBytes, CustomStringConvertible, Hashable, Sequence where Element == UInt8 {
  static var byteCount: Int { get }
}

extension Digest {
  public func makeIterator() -> Array<UInt8>.Iterator { copiedBytes.makeIterator() }
  public static func == (lhs: Self, rhs: Self) -> Bool { lhs.copiedBytes == rhs.copiedBytes }
  public static func == <D: DataProtocol>(lhs: Self, rhs: D) -> Bool { lhs.copiedBytes == Array(rhs) }
}

public protocol HashFunction {
  associatedtype Digest: CryptoKit.Digest

  static var blockByteCount: Int { get }
  init()
  mutating func update(bufferPointer: UnsafeRawBufferPointer)
  func finalize() -> Digest
}

extension HashFunction {
  public mutating func update<D: DataProtocol>(data: D) { Array(data).withUnsafeBytes { update(bufferPointer: $0) } }
  public static func hash<D: DataProtocol>(data: D) -> Digest {
    var function = Self()
    function.update(data: data)
    return function.finalize()
  }
}

extension ContiguousBytes {
  var copiedBytes: [UInt8] { withUnsafeBytes { Array($0) } }
}

func hexadecimal(_ bytes: [UInt8]) -> String { bytes.map { ($0 < 16 ? "0" : "") + String($0, radix: 16) }.joined() }

private func digest(
  _ input: [UInt8], count: Int,
  _ function: (UnsafeRawPointer?, UInt32, UnsafeMutablePointer<UInt8>?) -> UnsafeMutablePointer<UInt8>?
) -> [UInt8] {
  var output = [UInt8](repeating: 0, count: count)
  _ = function(input, UInt32(input.count), &output)
  return output
}

public struct SHA256: HashFunction {
  public typealias Digest = SHA256Digest

  public static var blockByteCount: Int { 64 }
  public static var byteCount: Int { 32 }
  private var input: [UInt8] = []

  public init() {}
  public mutating func update(bufferPointer: UnsafeRawBufferPointer) { input += bufferPointer }
  public func finalize() -> SHA256Digest { SHA256Digest(bytes: digest(input, count: 32, CC_SHA256)) }
}

public struct SHA256Digest: Digest {
  public static var byteCount: Int { 32 }
  let bytes: [UInt8]

  public var description: String { "SHA256 digest: " + hexadecimal(bytes) }
  public func hash(into hasher: inout Hasher) { hasher.combine(bytes) }
  public func withUnsafeBytes<R>(_ body: (UnsafeRawBufferPointer) throws -> R) rethrows -> R {
    try bytes.withUnsafeBytes(body)
  }
}

public struct SHA384: HashFunction {
  public typealias Digest = SHA384Digest

  public static var blockByteCount: Int { 128 }
  public static var byteCount: Int { 48 }
  private var input: [UInt8] = []

  public init() {}
  public mutating func update(bufferPointer: UnsafeRawBufferPointer) { input += bufferPointer }
  public func finalize() -> SHA384Digest { SHA384Digest(bytes: digest(input, count: 48, CC_SHA384)) }
}

public struct SHA384Digest: Digest {
  public static var byteCount: Int { 48 }
  let bytes: [UInt8]

  public var description: String { "SHA384 digest: " + hexadecimal(bytes) }
  public func hash(into hasher: inout Hasher) { hasher.combine(bytes) }
  public func withUnsafeBytes<R>(_ body: (UnsafeRawBufferPointer) throws -> R) rethrows -> R {
    try bytes.withUnsafeBytes(body)
  }
}

public struct SHA512: HashFunction {
  public typealias Digest = SHA512Digest

  public static var blockByteCount: Int { 128 }
  public static var byteCount: Int { 64 }
  private var input: [UInt8] = []

  public init() {}
  public mutating func update(bufferPointer: UnsafeRawBufferPointer) { input += bufferPointer }
  public func finalize() -> SHA512Digest { SHA512Digest(bytes: digest(input, count: 64, CC_SHA512)) }
}

public struct SHA512Digest: Digest {
  public static var byteCount: Int { 64 }
  let bytes: [UInt8]

  public var description: String { "SHA512 digest: " + hexadecimal(bytes) }
  public func hash(into hasher: inout Hasher) { hasher.combine(bytes) }
  public func withUnsafeBytes<R>(_ body: (UnsafeRawBufferPointer) throws -> R) rethrows -> R {
    try bytes.withUnsafeBytes(body)
  }
}

public enum Insecure {
  public struct SHA1: HashFunction {
    public typealias Digest = SHA1Digest

    public static var blockByteCount: Int { 64 }
    public static var byteCount: Int { 20 }
    private var input: [UInt8] = []

    public init() {}
    public mutating func update(bufferPointer: UnsafeRawBufferPointer) { input += bufferPointer }
    public func finalize() -> SHA1Digest { SHA1Digest(bytes: digest(input, count: 20, CC_SHA1)) }
  }

  public struct SHA1Digest: Digest {
    public static var byteCount: Int { 20 }
    let bytes: [UInt8]

    public var description: String { "SHA1 digest: " + hexadecimal(bytes) }
    public func hash(into hasher: inout Hasher) { hasher.combine(bytes) }
    public func withUnsafeBytes<R>(_ body: (UnsafeRawBufferPointer) throws -> R) rethrows -> R {
      try bytes.withUnsafeBytes(body)
    }
  }

  public struct MD5: HashFunction {
    public typealias Digest = MD5Digest

    public static var blockByteCount: Int { 64 }
    public static var byteCount: Int { 16 }
    private var input: [UInt8] = []

    public init() {}
    public mutating func update(bufferPointer: UnsafeRawBufferPointer) { input += bufferPointer }
    public func finalize() -> MD5Digest { MD5Digest(bytes: digest(input, count: 16, CC_MD5)) }
  }

  public struct MD5Digest: Digest {
    public static var byteCount: Int { 16 }
    let bytes: [UInt8]

    public var description: String { "MD5 digest: " + hexadecimal(bytes) }
    public func hash(into hasher: inout Hasher) { hasher.combine(bytes) }
    public func withUnsafeBytes<R>(_ body: (UnsafeRawBufferPointer) throws -> R) rethrows -> R {
      try bytes.withUnsafeBytes(body)
    }
  }
}
