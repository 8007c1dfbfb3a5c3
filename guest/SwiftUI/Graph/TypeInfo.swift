/// What the graph needs to know of a type, read once from the Swift runtime's field records, which survive stripping.
final class TypeInfo {
  private static var known: [UInt: TypeInfo] = [:]

  /// The first word of a type's metadata.
  private static let structKind = 0x200
  private static let tupleKind = 0x301

  static func of(_ type: Any.Type) -> TypeInfo {
    if let info = known[address(of: type)] { return info }
    let info = TypeInfo(type)
    known[address(of: type)] = info
    return info
  }

  private let type: Any.Type
  private var kind: Int { unsafeBitCast(type, to: UnsafePointer<Int>.self).pointee }

  private init(_ type: Any.Type) {
    self.type = type
  }

  /// A struct's `@State` and its kin.
  lazy var dynamicProperties: [(offset: Int, type: any DynamicProperty.Type)] = {
    guard kind == Self.structKind else { return [] }
    return fields.compactMap { field in (field.type as? any DynamicProperty.Type).map { (field.offset, $0) } }
  }()

  /// A tuple's elements, or else the value itself.
  lazy var elements: [Element] = {
    (kind == Self.tupleKind ? fields : [(0, type)]).map { Element(offset: $0.offset, type: $0.type) }
  }()

  /// The path of one of the app's own types, without its module, generic arguments or private contexts.
  lazy var appName: String? = {
    guard kind == Self.structKind else { return nil }
    var names: [String] = []
    var context: UnsafeRawPointer? = unsafeBitCast(type, to: UnsafePointer<UnsafeRawPointer>.self)[1]
    // A context descriptor is its flags, its parent and, for a module or a type, its name.
    while let descriptor = context {
      let contextKind = descriptor.load(as: UInt32.self) & 0x1f
      if contextKind == 0 || contextKind >= 16 {
        let name = descriptor + 8 + Int(descriptor.load(fromByteOffset: 8, as: Int32.self))
        names.append(String(cString: name.assumingMemoryBound(to: CChar.self)))
      }
      context = Self.follow(descriptor + 4)
    }
    guard let module = names.popLast(), !module.hasSuffix("SwiftUI"), module != "Charts" else { return nil }
    return names.reversed().joined(separator: ".")
  }()

  /// A relative pointer, whose low bit says that it leads to a pointer.
  private static func follow(_ field: UnsafeRawPointer) -> UnsafeRawPointer? {
    let offset = Int(field.load(as: Int32.self))
    if offset == 0 { return nil }
    let target = field + (offset & ~1)
    return offset & 1 == 0 ? target : target.load(as: UnsafeRawPointer?.self)
  }

  private var fields: [(offset: Int, type: Any.Type)] {
    (0..<fieldCount(type)).map { index in
      var metadata = FieldMetadata()
      return (fieldOffset(type, index: index), fieldType(type, index: index, fieldMetadata: &metadata))
    }
  }

  final class Element {
    let offset: Int
    let type: Any.Type
    lazy var view = type as? any View.Type

    init(offset: Int, type: Any.Type) {
      self.offset = offset
      self.type = type
    }
  }
}

private struct FieldMetadata {
  var name: UnsafePointer<CChar>?
  var freeName: UnsafeRawPointer?
  var isStrong = false
  var isVariable = false
}

@_silgen_name("swift_reflectionMirror_recursiveCount")
private func fieldCount(_: Any.Type) -> Int

@_silgen_name("swift_reflectionMirror_recursiveChildMetadata")
private func fieldType(_: Any.Type, index: Int, fieldMetadata: UnsafeMutablePointer<FieldMetadata>) -> Any.Type

@_silgen_name("swift_reflectionMirror_recursiveChildOffset")
private func fieldOffset(_: Any.Type, index: Int) -> Int
