// Each button runs one of Swift's idioms, and leads to the screen of the same name. None leads to
// `Wrong`, which is what mistaking an idiom would give.

import UIKit

@main
final class AppDelegate: UIResponder, UIApplicationDelegate {
  var window: UIWindow?

  func application(_: UIApplication, didFinishLaunchingWithOptions _: [UIApplication.LaunchOptionsKey: Any]?) -> Bool {
    window = UIWindow(frame: UIScreen.main.bounds)
    window?.rootViewController = UINavigationController(rootViewController: Root())
    window?.makeKeyAndVisible()
    return true
  }
}

final class Wrong: UIViewController {}

final class Root: UIViewController {
  override func viewDidLoad() {
    view.backgroundColor = .white
    add("Arrays", #selector(arrays))
    add("Casts", #selector(casts))
    add("Closures", #selector(closures))
    add("Conformers", #selector(conformers))
    add("Dictionaries", #selector(dictionaries))
    add("Generics", #selector(generics))
    add("Interpolation", #selector(interpolation))
    add("LargeStrings", #selector(largeStrings))
    add("LazyProperties", #selector(lazyProperties))
    add("Loops", #selector(loops))
    add("PublishedRoutes", #selector(publishedRoutes))
    add("ResilientFields", #selector(resilientFields))
    add("SmallStrings", #selector(smallStrings))
    add("Subjects", #selector(subjects))
    add("Tasks", #selector(tasks))
    add("TypeNames", #selector(typeNames))
    add("Vtables", #selector(vtables))
    add("Witnesses", #selector(witnesses))
    let action = UIAction { [unowned self] _ in push(Actions()) }
    navigationItem.rightBarButtonItem = UIBarButtonItem(title: "Actions", primaryAction: action)
  }

  func push(_ controller: UIViewController) {
    navigationController?.pushViewController(controller, animated: true)
  }

  func push(named name: String) {
    push((NSClassFromString(name) as! UIViewController.Type).init())
  }

  private func add(_ title: String, _ action: Selector) {
    let button = UIButton(frame: CGRect(x: 20, y: 100 + 36 * view.subviews.count, width: 200, height: 32))
    button.setTitle(title, for: .normal)
    button.addTarget(self, action: action, for: .touchUpInside)
    view.addSubview(button)
  }
}

final class Actions: UIViewController {}
