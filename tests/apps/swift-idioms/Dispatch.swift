import UIKit

final class Casts: UIViewController {}
final class Conformers: UIViewController {}
final class Generics: UIViewController {}
final class LazyProperties: UIViewController {}
final class ResilientFields: UIViewController {}
final class Vtables: UIViewController {}
final class Witnesses: UIViewController {}

class Coordinator {
  func first() -> UIViewController { Wrong() }
}

final class ChildCoordinator: Coordinator {
  override func first() -> UIViewController { Vtables() }
}

protocol Router: AnyObject {
  func next() -> UIViewController
}

final class WrongRouter: Router {
  func next() -> UIViewController { Wrong() }
}

final class RightRouter: Router {
  func next() -> UIViewController { Conformers() }
}

final class WeakRouter: Router {
  func next() -> UIViewController { Witnesses() }
}

final class Presenter {
  weak var router: Router?
}

class Factory<Model> {
  @inline(never) func make() -> UIViewController { screen() }

  func screen() -> UIViewController { Wrong() }
}

final class TextFactory: Factory<String> {
  override func screen() -> UIViewController { Generics() }
}

final class Screens {
  static let shared = Screens()
  lazy var cached: UIViewController = LazyProperties()
}

/// The runtime places the second field, since the size of the first is Foundation's to choose.
final class Visit {
  var date = Date()
  var screen: UIViewController = ResilientFields()
}

extension Root {
  @objc func vtables() { start(ChildCoordinator()) }

  @objc func conformers() { follow(RightRouter()) }

  @objc func witnesses() {
    let (router, presenter) = (WeakRouter() as AnyObject, Presenter())
    presenter.router = router as? Router
    withExtendedLifetime(router) { ask(presenter) }
  }

  @objc func casts() { sort(Casts()) }

  @objc func generics() { push(TextFactory().make()) }

  @objc func lazyProperties() { push(Screens.shared.cached) }

  @objc func resilientFields() { pay(Visit()) }

  @inline(never) private func start(_ coordinator: Coordinator) { push(coordinator.first()) }

  @inline(never) private func follow(_ router: Router) { push(router.next()) }

  @inline(never) private func ask(_ presenter: Presenter) {
    if let screen = presenter.router?.next() { push(screen) }
  }

  @inline(never) private func sort(_ screen: UIViewController) { push(screen as? Casts ?? Wrong()) }

  @inline(never) private func pay(_ visit: Visit) { push(visit.screen) }
}
