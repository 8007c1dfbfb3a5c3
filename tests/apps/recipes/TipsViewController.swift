import UIKit

final class TipsViewController: Page<Kitchen> {
  override func viewDidLoad() {
    super.viewDidLoad()
    navigationItem.title = "Tips of the day"
    addButton("Done") { [weak self] in self?.dismiss(animated: true) }
    Task {
      do {
        for tip in try await model.tips() { addLabel(tip) }
      } catch {
        #if !FAULT_SWALLOWED_ERROR
          addLabel("Tips need a connection")
        #endif
      }
    }
  }
}
