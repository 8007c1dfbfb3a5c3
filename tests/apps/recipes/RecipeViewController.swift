import UIKit

final class RecipeViewController: Page<(kitchen: Kitchen, recipe: Recipe)> {
  override func viewDidLoad() {
    super.viewDidLoad()
    navigationItem.title = "Recipe"
    addLabel(model.recipe.name)
    #if FAULT_CHANGED_LABEL
      addLabel("Takes \(model.recipe.minutes) hours")
    #else
      addLabel("Takes \(model.recipe.minutes) minutes")
    #endif
    addButton("Add to shopping") { [model] in model.kitchen.buyIngredients(of: model.recipe) }
    let cook = addButton("Start cooking") { [weak self] in self?.cook() }
    #if FAULT_DISABLED_BUTTON
      cook.isEnabled = false
    #else
      cook.isEnabled = true
    #endif
  }

  private func cook() {
    #if FAULT_CRASH
      guard model.recipe.minutes < 0 else { fatalError("the oven is off") }
    #endif
    navigationController?.pushViewController(TimerViewController(model: model.recipe), animated: true)
  }
}

final class TimerViewController: Page<Recipe> {
  override func viewDidLoad() {
    super.viewDidLoad()
    navigationItem.title = "Timer"
    let status = addLabel("Not started")
    addButton("Start") { [model] in
      status.text = "Cooking"
      Task {
        try await Task.sleep(for: .seconds(60 * model.minutes))
        status.text = "\(model.name) is ready"
      }
    }
  }
}
