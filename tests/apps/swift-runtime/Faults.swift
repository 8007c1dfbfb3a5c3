import Foundation

/// `Swift.notWritten()`, which the pack will never have.
@_silgen_name("$ss10notWrittenSiyF") private func notWritten() -> Int

struct Basket {
  var items: [String] = []

  @inline(never) func first() -> String { opaque(items)[0] }

  @inline(never) func pay() {
    opaque({ () -> Void in fatalError("no card") })()
    report("paid")
  }
}

@MainActor private func onlyOnMain() {}

func commit(_ fault: String) {
  switch fault {
  case "fatal error": Basket().pay()
  case "index": report(Basket().first())
  case "nil": report(opaque(String?.none)!)
  case "cast": report("\(opaque(1 as Any) as! String)")
  case "try": try! opaque({ throw CancellationError() })()
  case "isolation": DispatchQueue.global().async { MainActor.assumeIsolated { onlyOnMain() } }
  case "missing": report("\(notWritten())")
  case "stand-ins": Task { await useStandIns() }
  case "misled": trapOnStandIn()
  case "exception": Task { report(("a" as NSString).substring(from: 2)) }
  default: report("nothing went wrong")
  }
}
