// The first screen depends on an earlier run, and the side that a fresh install takes comes last.
// `Wrong` is always replaced before it shows.

import UIKit

@main
final class AppDelegate: UIResponder, UIApplicationDelegate {
  var window: UIWindow?

  func application(_: UIApplication, didFinishLaunchingWithOptions _: [UIApplication.LaunchOptionsKey: Any]?) -> Bool {
    window = UIWindow(frame: UIScreen.main.bounds)
    window?.rootViewController = Wrong()
    if UserDefaults.standard.object(forKey: "welcomed") != nil {
      window?.rootViewController = Home()
    } else {
      window?.rootViewController = Welcome()
    }
    window?.makeKeyAndVisible()
    return true
  }
}

final class Home: UIViewController {}
final class Tour: UIViewController {}
final class Wrong: UIViewController {}

final class Welcome: UIViewController {
  // With Apple's SDK, `self` compiles here as the method `self()`, which `target` stands for. It is no
  // controller, so the action goes up the chain of responders.
  private let button: UIButton = {
    let button = UIButton(frame: CGRect(x: 20, y: 100, width: 200, height: 32))
    button.setTitle("Tour", for: .normal)
    let target: (Welcome) -> () -> Welcome = { controller in { controller } }
    button.addTarget(target, action: #selector(tour), for: .touchUpInside)
    return button
  }()

  override func viewDidLoad() {
    view.addSubview(button)
  }

  @objc private func tour() {
    present(Tour(), animated: true)
  }
}
