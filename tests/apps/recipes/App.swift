import UIKit

@main
final class AppDelegate: UIResponder, UIApplicationDelegate {}

final class SceneDelegate: UIResponder, UIWindowSceneDelegate {
  var window: UIWindow?

  func scene(_ scene: UIScene, willConnectTo _: UISceneSession, options _: UIScene.ConnectionOptions) {
    guard let scene = scene as? UIWindowScene else { return }
    let kitchen = Kitchen()
    let tabs = UITabBarController()
    tabs.viewControllers = [
      tab("Browse", RecipesViewController(kitchen: kitchen)),
      tab("Shopping", ShoppingViewController(model: kitchen)),
    ]
    window = UIWindow(windowScene: scene)
    window?.rootViewController = tabs
    window?.makeKeyAndVisible()
  }

  private func tab(_ title: String, _ root: UIViewController) -> UIViewController {
    let navigation = UINavigationController(rootViewController: root)
    navigation.tabBarItem = UITabBarItem(title: title, image: nil, tag: 0)
    return navigation
  }
}
