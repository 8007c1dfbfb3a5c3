extension Array: _ObjectiveCBridgeable {
  init?(casting array: NSArray) {
    self.init()
    for index in 0..<array.count {
      guard let element = array.object(at: index) as? Element else { return nil }
      append(element)
    }
  }

  public func _bridgeToObjectiveC() -> NSArray {
    let array = NSMutableArray()
    for element in self { array.add(element) }
    return array
  }
  public static func _forceBridgeFromObjectiveC(_ source: NSArray, result: inout Array?) {
    result = _unconditionallyBridgeFromObjectiveC(source)
  }
  @discardableResult public static func _conditionallyBridgeFromObjectiveC(_ source: NSArray, result: inout Array?)
    -> Bool
  {
    result = Array(casting: source)
    return result != nil
  }
  public static func _unconditionallyBridgeFromObjectiveC(_ source: NSArray?) -> Array {
    guard let source else { return Array() }
    // As on iOS, objects are taken on trust.
    if _isBridgedVerbatimToObjectiveC(Element.self) {
      return (0..<source.count).map { unsafeBitCast(source.object(at: $0) as AnyObject, to: Element.self) }
    }
    return required(Array(casting: source), from: source)
  }
}

extension NSArray: _HasCustomAnyHashableRepresentation {
  @nonobjc public func _toCustomAnyHashable() -> AnyHashable? { AnyHashable(self as! [AnyHashable]) }
}

extension Set: _ObjectiveCBridgeable {
  public func _bridgeToObjectiveC() -> NSSet {
    let set = NSMutableSet()
    for element in self { set.add(element) }
    return set
  }
  public static func _forceBridgeFromObjectiveC(_ source: NSSet, result: inout Set?) {
    result = _unconditionallyBridgeFromObjectiveC(source)
  }
  @discardableResult public static func _conditionallyBridgeFromObjectiveC(_ source: NSSet, result: inout Set?) -> Bool
  {
    result = (source.allObjects as? [Element]).map(Set.init)
    return result != nil
  }
  public static func _unconditionallyBridgeFromObjectiveC(_ source: NSSet?) -> Set {
    guard let source else { return Set() }
    return required((source.allObjects as? [Element]).map(Set.init), from: source)
  }
}

extension NSSet: _HasCustomAnyHashableRepresentation {
  @nonobjc public func _toCustomAnyHashable() -> AnyHashable? { AnyHashable(self as! Set<AnyHashable>) }
}

extension Dictionary: _ObjectiveCBridgeable {
  private init?(casting dictionary: NSDictionary) {
    self.init()
    for (object, stored) in dictionary {
      guard let key = object as? Key, let value = stored as? Value else { return nil }
      updateValue(value, forKey: key)
    }
  }

  public func _bridgeToObjectiveC() -> NSDictionary {
    let dictionary = NSMutableDictionary()
    for (key, value) in self {
      dictionary.setObject(value, forKey: unsafeBitCast(key as AnyObject, to: NSCopying.self))
    }
    return dictionary
  }
  public static func _forceBridgeFromObjectiveC(_ source: NSDictionary, result: inout Dictionary?) {
    result = _unconditionallyBridgeFromObjectiveC(source)
  }
  @discardableResult public static func _conditionallyBridgeFromObjectiveC(
    _ source: NSDictionary, result: inout Dictionary?
  ) -> Bool {
    result = Dictionary(casting: source)
    return result != nil
  }
  public static func _unconditionallyBridgeFromObjectiveC(_ source: NSDictionary?) -> Dictionary {
    guard let source else { return Dictionary() }
    return required(Dictionary(casting: source), from: source)
  }
}

extension NSDictionary: _HasCustomAnyHashableRepresentation {
  @nonobjc public func _toCustomAnyHashable() -> AnyHashable? { AnyHashable(self as! [AnyHashable: AnyHashable]) }
}

extension Array: CVarArg {
  public var _cVarArgEncoding: [Int] { _bridgeToObjectiveC()._cVarArgEncoding }
}

extension Set: CVarArg {
  public var _cVarArgEncoding: [Int] { _bridgeToObjectiveC()._cVarArgEncoding }
}

extension Dictionary: CVarArg {
  public var _cVarArgEncoding: [Int] { _bridgeToObjectiveC()._cVarArgEncoding }
}
