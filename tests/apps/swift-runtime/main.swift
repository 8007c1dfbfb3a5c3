// Swift's runtime against the host's. Every check runs, unless FAULT names a way to go wrong.

import Foundation

@_silgen_name("say") private func say(_ line: UnsafePointer<CChar>)

func report(_ line: String) { line.withCString { say($0) } }

func expect<T>(_ value: T, _ expected: String, file: String = #fileID, line: Int = #line) {
  report("\(value)" == expected ? "ok" : "\(file):\(line): \(value), not \(expected)")
}

/// Hides a value from the optimiser.
@inline(never) @_optimize(none) func opaque<T>(_ value: T) -> T { value }

if let fault = ProcessInfo.processInfo.environment["FAULT"] {
  commit(fault)
} else {
  checkLanguage()
  checkClasses()
  checkCounting()
  checkLogging()
  checkTypeLookup()
  Task {
    await checkConcurrency()
    await checkObservations()
    report("done")
  }
}
