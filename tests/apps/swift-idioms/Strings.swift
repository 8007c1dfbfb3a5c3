import UIKit

@objc(SmallStrings) final class SmallStrings: UIViewController {}
@objc(Interpolation) final class Interpolation: UIViewController {}
@objc(TypeNames) final class TypeNames: UIViewController {}
final class LargeStrings: UIViewController {}

extension Root {
  @objc func smallStrings() { push(named: "SmallStrings") }

  @objc func largeStrings() { open("a route too long for a small string") }

  @objc func interpolation() { push(prefix: "Inter") }

  @objc func typeNames() { push(named: String(describing: TypeNames.self)) }

  @inline(never) private func push(prefix: String) { push(named: "\(prefix)polation") }

  @inline(never) private func open(_ route: String) {
    switch route {
    case "a route too long for a small string": push(LargeStrings())
    default: push(Wrong())
    }
  }
}
