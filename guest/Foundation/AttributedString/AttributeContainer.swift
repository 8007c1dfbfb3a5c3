// Attributes are named by types. A key path into `AttributeDynamicLookup` only ever serves to name one, and is
// never followed.

import HeadlessDevice

public protocol AttributedStringKey {
  associatedtype Value: Hashable

  static var name: String { get }
}

public protocol EncodableAttributedStringKey: AttributedStringKey {}
public protocol DecodableAttributedStringKey: AttributedStringKey {}
public protocol AttributeScope {}

@frozen public enum AttributeScopes {
  public struct FoundationAttributes: AttributeScope {
    @frozen public enum LinkAttribute: AttributedStringKey {
      public typealias Value = URL
      public static var name: String { "NSLink" }
    }

    @frozen public enum InlinePresentationIntentAttribute: AttributedStringKey {
      public typealias Value = InlinePresentationIntent
      public static var name: String { "NSInlinePresentationIntent" }
    }

    @frozen public enum LanguageIdentifierAttribute: AttributedStringKey {
      public typealias Value = String
      public static var name: String { "NSLanguage" }
    }

    public let link: LinkAttribute
    public let inlinePresentationIntent: InlinePresentationIntentAttribute
    public let languageIdentifier: LanguageIdentifierAttribute
  }

  public var foundation: FoundationAttributes.Type { FoundationAttributes.self }
}

extension InlinePresentationIntent: Hashable {}

@dynamicMemberLookup @frozen public enum AttributeDynamicLookup {
  public subscript<T: AttributedStringKey>(_: T.Type) -> T {
    cydios_crash("Called outside of a dynamicMemberLookup subscript overload")
  }
  public subscript<T: AttributedStringKey>(dynamicMember keyPath: KeyPath<AttributeScopes.FoundationAttributes, T>) -> T
  { self[T.self] }
}

@dynamicMemberLookup public struct AttributeContainer: Hashable, @unchecked Sendable {
  public struct Builder<T: AttributedStringKey> {
    fileprivate var container: AttributeContainer

    public func callAsFunction(_ value: T.Value) -> AttributeContainer {
      var result = container
      result[T.self] = value
      return result
    }
  }

  var values: [String: AnyHashable] = [:]

  public init() {}
  public init(_ dictionary: [NSAttributedString.Key: Any]) {
    for (key, value) in dictionary { values[key.rawValue] = value as? AnyHashable }
  }

  public subscript<K: AttributedStringKey>(_: K.Type) -> K.Value? {
    get { values[K.name] as? K.Value }
    set { values[K.name] = newValue.map(AnyHashable.init) }
  }
  public subscript<K: AttributedStringKey>(dynamicMember keyPath: KeyPath<AttributeDynamicLookup, K>) -> K.Value? {
    get { values[K.name] as? K.Value }
    set { values[K.name] = newValue.map(AnyHashable.init) }
  }
  public subscript<K: AttributedStringKey>(dynamicMember keyPath: KeyPath<AttributeDynamicLookup, K>) -> Builder<K> {
    Builder(container: self)
  }
  public static subscript<K: AttributedStringKey>(dynamicMember keyPath: KeyPath<AttributeDynamicLookup, K>) -> Builder<
    K
  > { Builder(container: AttributeContainer()) }

  public mutating func merge(_ other: AttributeContainer, mergePolicy: AttributedString.AttributeMergePolicy = .keepNew)
  {
    values.merge(other.values) { mergePolicy == .keepNew ? $1 : $0 }
  }
  public func merging(_ other: AttributeContainer, mergePolicy: AttributedString.AttributeMergePolicy = .keepNew)
    -> AttributeContainer
  {
    var result = self
    result.merge(other, mergePolicy: mergePolicy)
    return result
  }
}

extension Dictionary where Key == NSAttributedString.Key, Value == Any {
  public init(_ container: AttributeContainer) {
    self.init(uniqueKeysWithValues: container.values.map { (Key($0.key), $0.value.base) })
  }
}
