import UIKit

/// A column of labels and buttons about a model.
class Page<Model>: UIViewController {
  let model: Model
  private let column = UIStackView()

  init(model: Model) {
    self.model = model
    super.init(nibName: nil, bundle: nil)
  }

  required init?(coder _: NSCoder) { nil }

  override func viewDidLoad() {
    super.viewDidLoad()
    view.backgroundColor = .systemBackground
    column.axis = .vertical
    column.spacing = 12
    column.translatesAutoresizingMaskIntoConstraints = false
    view.addSubview(column)
    NSLayoutConstraint.activate([
      column.topAnchor.constraint(equalTo: view.safeAreaLayoutGuide.topAnchor, constant: 20),
      column.leadingAnchor.constraint(equalTo: view.leadingAnchor, constant: 20),
      column.trailingAnchor.constraint(equalTo: view.trailingAnchor, constant: -20),
    ])
  }

  @discardableResult func addLabel(_ text: String) -> UILabel {
    let label = UILabel()
    label.text = text
    column.addArrangedSubview(label)
    return label
  }

  @discardableResult func addButton(_ title: String, action: @escaping () -> Void) -> UIButton {
    let button = UIButton(configuration: .filled(), primaryAction: UIAction(title: title) { _ in action() })
    column.addArrangedSubview(button)
    return button
  }
}
