// Each of these stands for any function with its kind of result. Arguments are ignored, and so those
// that the function would have consumed are leaked.

struct NotModelled: Error, CustomStringConvertible {
  var description: String { "the headless device does not model this" }
}

@_silgen_name("cydios_return_no_value") public func returnNoValue() -> _StandIn? { nil }

@_silgen_name("cydios_return_object") public func returnObject() -> _StandInClass { _StandInClass() }

@_silgen_name("cydios_return_string") public func returnString() -> String { "" }

/// Every empty array has the same storage, whatever its elements' type.
@_silgen_name("cydios_return_array") public func returnArray() -> [Int] { [] }

@_silgen_name("cydios_throw") public func fail() throws { throw NotModelled() }

@_silgen_name("cydios_return_async") public func returnLater() async {}

@_silgen_name("cydios_throw_async") public func failLater() async throws { throw NotModelled() }
