import Combine
import UIKit

final class Closures: UIViewController {}
final class PublishedRoutes: UIViewController {}
final class Subjects: UIViewController {}
final class Tasks: UIViewController {}

final class Model {
  let finished = PassthroughSubject<UIViewController, Never>()
  @Published var route: UIViewController?
}

extension Root {
  @objc func closures() {
    let screen = Closures()
    DispatchQueue.main.async { self.push(screen) }
  }

  @objc func tasks() {
    Task { await MainActor.run { self.push(Tasks()) } }
  }

  @objc func subjects() {
    let model = Model()
    withExtendedLifetime(model.finished.sink { self.push($0) }) { model.finished.send(Subjects()) }
  }

  @objc func publishedRoutes() {
    let model = Model()
    let subscription = model.$route.dropFirst().sink { route in
      if let route { self.push(route) }
    }
    withExtendedLifetime(subscription) { model.route = PublishedRoutes() }
  }
}
