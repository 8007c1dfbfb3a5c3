import Combine
import UIKit

final class ShoppingViewController: Page<Kitchen> {
  private var subscription: AnyCancellable?

  override func viewDidLoad() {
    super.viewDidLoad()
    navigationItem.title = "Shopping list"
    let list = addLabel("")
    subscription = model.$shopping
      .map { $0.isEmpty ? "Nothing to buy" : $0.sorted().joined(separator: ", ") }
      .receive(on: DispatchQueue.main)
      .sink { list.text = $0 }
  }
}
