import UIKit

final class RecipesViewController: UICollectionViewController {
  private let kitchen: Kitchen
  private var source: UICollectionViewDiffableDataSource<Int, Recipe>?

  init(kitchen: Kitchen) {
    self.kitchen = kitchen
    super.init(collectionViewLayout: UICollectionViewCompositionalLayout.list(using: .init(appearance: .plain)))
  }

  required init?(coder _: NSCoder) { nil }

  override func viewDidLoad() {
    super.viewDidLoad()
    navigationItem.title = "Recipes"
    navigationItem.rightBarButtonItem = UIBarButtonItem(
      title: "Tips", style: .plain, target: self, action: #selector(showTips))

    let row = UICollectionView.CellRegistration<UICollectionViewListCell, Recipe> { cell, _, recipe in
      var content = cell.defaultContentConfiguration()
      content.text = recipe.name
      cell.contentConfiguration = content
    }
    source = UICollectionViewDiffableDataSource(collectionView: collectionView) { view, path, recipe in
      view.dequeueConfiguredReusableCell(using: row, for: path, item: recipe)
    }
    var snapshot = NSDiffableDataSourceSnapshot<Int, Recipe>()
    snapshot.appendSections([0])
    snapshot.appendItems(kitchen.recipes)
    source?.apply(snapshot)
  }

  override func collectionView(_: UICollectionView, didSelectItemAt path: IndexPath) {
    let recipe = RecipeViewController(model: (kitchen, kitchen.recipes[path.item]))
    navigationController?.pushViewController(recipe, animated: true)
  }

  @objc private func showTips() {
    present(UINavigationController(rootViewController: TipsViewController(model: kitchen)), animated: true)
  }
}
