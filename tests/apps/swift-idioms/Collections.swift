import UIKit

final class Arrays: UIViewController {}
final class Dictionaries: UIViewController {}
final class Loops: UIViewController {}

extension Root {
  @objc func arrays() {
    let rows: [(title: String, screen: UIViewController.Type)] = [("Wrong", Wrong.self), ("Right", Arrays.self)]
    push(rows[IndexPath(row: 1, section: 0).row].screen.init())
  }

  @objc func dictionaries() {
    let routes: [String: UIViewController.Type] = ["wrong": Wrong.self, "right": Dictionaries.self]
    if let screen = routes["right"] { push(screen.init()) }
  }

  @objc func loops() {
    var screens: [UIViewController] = []
    screens.append(Loops())
    for screen in screens { push(screen) }
  }
}
