public struct PersonNameComponents: Hashable, Codable, Sendable {
  public var namePrefix: String?
  public var givenName: String?
  public var middleName: String?
  public var familyName: String?
  public var nameSuffix: String?
  public var nickname: String?

  public init() {}
  public var description: String { formatted() }
  public var debugDescription: String { description }
  public func formatted() -> String { [givenName, familyName].compactMap { $0 }.joined(separator: " ") }
}

extension PersonNameComponents: _ObjectiveCBridgeable, ReferenceConvertible {
  public typealias ReferenceType = NSPersonNameComponents

  private init(copying name: NSPersonNameComponents) {
    namePrefix = name.namePrefix
    givenName = name.givenName
    middleName = name.middleName
    familyName = name.familyName
    nameSuffix = name.nameSuffix
    nickname = name.nickname
  }

  public func _bridgeToObjectiveC() -> NSPersonNameComponents {
    let name = NSPersonNameComponents()
    name.namePrefix = namePrefix
    name.givenName = givenName
    name.middleName = middleName
    name.familyName = familyName
    name.nameSuffix = nameSuffix
    name.nickname = nickname
    return name
  }
  public static func _forceBridgeFromObjectiveC(_ source: NSPersonNameComponents, result: inout PersonNameComponents?) {
    result = _unconditionallyBridgeFromObjectiveC(source)
  }
  @discardableResult public static func _conditionallyBridgeFromObjectiveC(
    _ source: NSPersonNameComponents, result: inout PersonNameComponents?
  ) -> Bool {
    result = PersonNameComponents(copying: source)
    return true
  }
  public static func _unconditionallyBridgeFromObjectiveC(_ source: NSPersonNameComponents?) -> PersonNameComponents {
    guard let source else { return PersonNameComponents() }
    return PersonNameComponents(copying: source)
  }
}
