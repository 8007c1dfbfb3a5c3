// UIKit's configurations are structs in Swift and classes in Objective-C. The headless device models the classes.
// So each struct holds one, with what a test can see: text, images and spacing. What only changes a view's looks
// stays in the struct, which a view keeps so as to give it back.

/// An object with the semantics of a value: each change is made to a copy.
struct Twin<Object: NSObject>: Hashable {
  private(set) var object: Object

  init(_ object: Object) { self.object = object }
  init(factory: String) {
    object = expected((Object.self as AnyObject).perform(Selector(factory)).takeUnretainedValue())
  }

  mutating func edited() -> Object {
    object = expected(object.copy() as AnyObject)
    return object
  }
}

private final class Kept {
  var values: [String: Any] = [:]
}

private var keptKey = 0

extension NSObject {
  /// Swift values that this object keeps for the overlay.
  subscript<Value>(kept name: String) -> Value? {
    get { (objc_getAssociatedObject(self, &keptKey) as? Kept)?.values[name] as? Value }
    set {
      let kept = objc_getAssociatedObject(self, &keptKey) as? Kept ?? Kept()
      kept.values[name] = newValue
      objc_setAssociatedObject(self, &keptKey, kept, .OBJC_ASSOCIATION_RETAIN_NONATOMIC)
    }
  }
}

// An enum of a configuration has its cases in the order of its Objective-C twin's values.

extension CaseIterable where AllCases == [Self] {
  init(matching other: some RawRepresentable<Int>) {
    self = Self.allCases[Self.allCases.indices.contains(other.rawValue) ? other.rawValue : 0]
  }
}

extension RawRepresentable<Int> {
  init<Other: CaseIterable & Equatable>(matching other: Other) where Other.AllCases == [Other] {
    self = unsafeBitCast(Other.allCases.firstIndex(of: other) ?? 0, to: Self.self)
  }
}

public struct UIConfigurationColorTransformer {
  public let transform: (UIColor) -> UIColor

  public init(_ transform: @escaping (UIColor) -> UIColor) { self.transform = transform }
  public func callAsFunction(_ input: UIColor) -> UIColor { transform(input) }
  public static var grayscale: Self { Self { _ in .gray } }
  public static var preferredTint: Self { Self { $0 } }
  public static var monochromeTint: Self { grayscale }
}

public struct UIConfigurationTextAttributesTransformer {
  public let transform: (AttributeContainer) -> AttributeContainer

  public init(_ transform: @escaping (AttributeContainer) -> AttributeContainer) { self.transform = transform }
  public func callAsFunction(_ input: AttributeContainer) -> AttributeContainer { transform(input) }
}
