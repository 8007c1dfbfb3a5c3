import Foundation

/// Its layout is known only at run time, since `Date`'s size is Foundation's to choose.
class Diary: NSObject {
  var opened = Date(timeIntervalSince1970: 60)
  var link = URL(string: "https://example.com/a")
  @objc var pages = 12

  func cover() -> String { "plain" }
}

final class LongDiary: Diary {
  var closed = Date(timeIntervalSince1970: 120)
  @objc var title = "A title that is too long to be a small string"

  override func cover() -> String { "long, and \(super.cover())" }
}

class Holder<Value>: NSObject {
  var value: Value?
  @objc func kind() -> String { "\(Value.self)" }
}

/// No image lists it, because its superclass is generic.
final class TextHolder: Holder<String> {
  @objc var extra = 5
  override var description: String { "holds \(value ?? "nothing")" }
}

@objc protocol Greeter { @objc optional func greet() -> String }

final class Polite: NSObject, Greeter {
  func greet() -> String { "hello" }
}

extension NSObject {
  @objc var isFromSwift: Bool { true }
}

/// A string whose characters only Swift's code can give.
final class Repeated: NSString {
  override var length: Int { 3 }
  override func character(at index: Int) -> UInt16 { 122 }
}

private func make(_ name: String) -> NSObject { (NSClassFromString(name) as! NSObject.Type).init() }

private func name(of type: AnyClass) -> String? { NSStringFromClass(type) }

func checkClasses() {
  // By name first, so that the host has to ask Swift.
  let diaries = [make("App.LongDiary"), make("_TtC3App9LongDiary")].map { $0 as! LongDiary }
  diaries[0].closed = .distantFuture
  expect(diaries.map { $0.value(forKey: "pages") as! Int }, "[12, 12]")
  expect(diaries[1].closed.timeIntervalSince(diaries[1].opened), "60.0")
  expect(diaries[0].title.count, "45")
  expect(name(of: LongDiary.self)!, "App.LongDiary")

  // As analytics libraries do to an app's delegate.
  let swizzled: Diary = LongDiary()
  object_setClass(swizzled, objc_allocateClassPair(LongDiary.self, "Swizzled", 0)!)
  expect(opaque(swizzled).cover(), "long, and plain")
  expect(type(of: opaque(swizzled)), "LongDiary")

  let holder = make("App.TextHolder")
  (holder as! TextHolder).value = "text"
  expect(holder.description, "holds text")
  expect(holder.value(forKey: "extra")!, "5")
  expect(Holder<[Int]>().perform(#selector(Holder<Int>.kind)).takeUnretainedValue(), "Array<Int>")
  expect(name(of: Holder<Int>.self)!, "_TtGC3App6HolderSi_")
  expect(NSClassFromString("_TtGC3App6HolderSb_")!, "Holder<Bool>")
  expect(NSClassFromString("App.Absent") == nil, "true")

  expect((opaque(Polite() as Any) as? Greeter)?.greet?() ?? "", "hello")
  expect(opaque(holder as Any) is Greeter, "false")
  expect(NSObject().value(forKey: "isFromSwift") as Any as! Bool, "true")

  let text = NSMutableString()
  text.perform(NSSelectorFromString("appendString:"), with: Repeated())
  expect(text, "zzz")
}
