import Foundation

private var gone: [String] = []
private var key = 0

/// Swift counts this one, and the host counts `Bridged`.
private final class Native {
  let name: String
  init(_ name: String) { self.name = name }
  @objc func hear() { gone.append("\(name) heard") }

  deinit {
    NotificationCenter.default.removeObserver(self)
    gone.append(name)
  }
}

private final class Bridged: NSObject {
  let part = Native("part")
}

private struct Wrapped { let part = Native("boxed") }

private func whatGoes(during work: () -> Void) -> [String] {
  gone = []
  autoreleasepool(invoking: work)
  return gone
}

func checkCounting() {
  let list = NSMutableArray()
  expect(whatGoes { list.add(Native("listed")) }, "[]")
  expect(whatGoes { list.removeAllObjects() }, #"["listed"]"#)
  expect(whatGoes { list.add(Wrapped()) }, "[]")
  expect(whatGoes { list.removeAllObjects() }, #"["boxed"]"#)
  expect(whatGoes { _ = opaque(Bridged()) }, #"["part"]"#)
  expect(
    whatGoes { objc_setAssociatedObject(opaque(Native("owner")), &key, Native("owned"), .OBJC_ASSOCIATION_RETAIN) },
    #"["owner", "owned"]"#)

  // New objects of the same size must not come back as one that has gone.
  let table = NSMapTable<NSString, Native>(keyOptions: [], valueOptions: .weakMemory)
  weak var swiftsOwn: Native?
  var kept: Native? = Native("weak")
  autoreleasepool {
    table.setObject(kept, forKey: "key")
    swiftsOwn = kept
    expect(table.object(forKey: "key")?.name ?? "nil", "weak")
  }
  kept = nil
  let others = (0..<20).map { Native("\($0)") }
  expect(table.object(forKey: "key")?.name ?? "nil", "nil")
  expect(swiftsOwn == nil, "true")
  expect(others.allSatisfy { objc_getAssociatedObject($0, &key) == nil }, "true")

  let name = Notification.Name("ping")
  let heard = whatGoes {
    let listener = Native("listener")
    NotificationCenter.default.addObserver(listener, selector: #selector(Native.hear), name: name, object: nil)
    withExtendedLifetime(listener) { NotificationCenter.default.post(name: name, object: nil) }
  }
  expect(heard, #"["listener heard", "listener"]"#)

  // Swift traps if a non-escaping block is still held when the call returns.
  var total = 0
  NSArray(array: [1, 2, 3]).enumerateObjects { value, _, _ in total += value as! Int }
  expect(total, "6")

  let bytes = malloc(24)!
  bytes.initializeMemory(as: UInt8.self, repeating: 7, count: 24)
  let grown = realloc(bytes, 5000)!
  expect(grown.load(fromByteOffset: 23, as: UInt8.self), "7")
  grown.deallocate()
  free(strdup("from the host"))
}
