/// A value of any type on the heap.
///
/// The graph holds its values in these, and not in generic classes or `Any`, because each new generic type costs
/// thousands of emulated instructions of metadata, and each cast hundreds.
final class Stored {
  let type: Any.Type
  private let bytes: UnsafeMutableRawPointer

  init<Value>(_ value: __owned Value) {
    let pointer = UnsafeMutablePointer<Value>.allocate(capacity: 1)
    pointer.initialize(to: value)
    type = Value.self
    bytes = UnsafeMutableRawPointer(pointer)
  }

  deinit {
    func destroy<Value>(_: Value.Type) { bytes.assumingMemoryBound(to: Value.self).deinitialize(count: 1) }
    _openExistential(type, do: destroy)
    bytes.deallocate()
  }

  /// The caller must name the type that was stored.
  @inline(__always) subscript<Value>(_: Value.Type) -> Value {
    unsafeAddress { UnsafePointer(bytes.assumingMemoryBound(to: Value.self)) }
    unsafeMutableAddress { bytes.assumingMemoryBound(to: Value.self) }
  }

  /// Whether `value` has the same bytes. Equal values can differ in theirs, which only costs an update.
  func matches<Value>(_ value: Value) -> Bool {
    withUnsafePointer(to: value) { haveSameBytes(UnsafeRawPointer($0), bytes, MemoryLayout<Value>.size) }
  }
}

private func haveSameBytes(_ one: UnsafeRawPointer, _ other: UnsafeRawPointer, _ count: Int) -> Bool {
  var offset = 0
  while offset + 8 <= count {
    let word = one.loadUnaligned(fromByteOffset: offset, as: UInt64.self)
    if word != other.loadUnaligned(fromByteOffset: offset, as: UInt64.self) { return false }
    offset += 8
  }
  while offset < count {
    if one.load(fromByteOffset: offset, as: UInt8.self) != other.load(fromByteOffset: offset, as: UInt8.self) {
      return false
    }
    offset += 1
  }
  return true
}

func address(of type: Any.Type) -> UInt { unsafeBitCast(type, to: UInt.self) }
