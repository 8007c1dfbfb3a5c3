public struct UIContentUnavailableConfiguration: UIContentConfiguration {
  public struct TextProperties {
    public var font = UIFont.systemFont(ofSize: 17)
    public var color = UIColor.label
    public var numberOfLines = 0
    public var lineBreakMode = NSLineBreakMode.byWordWrapping
  }

  public struct ImageProperties {
    public var preferredSymbolConfiguration: UIImage.SymbolConfiguration?
    public var tintColor: UIColor?
    public var cornerRadius: CGFloat = 0
    public var maximumSize = CGSize.zero
  }

  public struct ButtonProperties {
    public var primaryAction: UIAction?
    public var menu: UIMenu?
    public var isEnabled = true

    fileprivate func apply(to object: UIContentUnavailableButtonProperties) {
      if let primaryAction { object.primaryAction = primaryAction }
      if let menu { object.menu = menu }
      if !isEnabled { object.isEnabled = false }
    }
  }

  fileprivate var twin: Twin<__UIContentUnavailableConfiguration>
  public var textProperties = TextProperties()
  public var secondaryTextProperties = TextProperties()
  public var imageProperties = ImageProperties()
  public var buttonProperties = ButtonProperties()
  public var secondaryButtonProperties = ButtonProperties()
  public var background = UIBackgroundConfiguration.clear()
  public var directionalLayoutMargins = NSDirectionalEdgeInsets()
  public var imageToTextPadding: CGFloat = 15
  public var textToSecondaryTextPadding: CGFloat = 3
  public var textToButtonPadding: CGFloat = 20

  public static func empty() -> UIContentUnavailableConfiguration { Self(twin: Twin(factory: "emptyConfiguration")) }
  public static func loading() -> UIContentUnavailableConfiguration {
    Self(twin: Twin(factory: "loadingConfiguration"))
  }
  public static func search() -> UIContentUnavailableConfiguration { Self(twin: Twin(factory: "searchConfiguration")) }

  public var text: String? {
    get { twin.object.text }
    set { twin.edited().text = newValue }
  }
  public var attributedText: NSAttributedString? {
    get { twin.object.attributedText }
    set { twin.edited().attributedText = newValue }
  }
  public var secondaryText: String? {
    get { twin.object.secondaryText }
    set { twin.edited().secondaryText = newValue }
  }
  public var secondaryAttributedText: NSAttributedString? {
    get { twin.object.secondaryAttributedText }
    set { twin.edited().secondaryAttributedText = newValue }
  }
  public var image: UIImage? {
    get { twin.object.image }
    set { twin.edited().image = newValue }
  }
  public var button: UIButton.Configuration {
    get { .init(object: twin.object.button) }
    set { twin.edited().button = newValue.object }
  }
  public var secondaryButton: UIButton.Configuration {
    get { .init(object: twin.object.secondaryButton) }
    set { twin.edited().secondaryButton = newValue.object }
  }

  var object: __UIContentUnavailableConfiguration {
    var copy = twin
    let object = copy.edited()
    buttonProperties.apply(to: object.buttonProperties)
    secondaryButtonProperties.apply(to: object.secondaryButtonProperties)
    return object
  }

  public func makeContentView() -> UIView & UIContentView { UIContentUnavailableView(configuration: self) }
  public func updated(for state: UIConfigurationState) -> UIContentUnavailableConfiguration { self }
}

extension UIContentUnavailableView: UIContentView {
  public convenience init(configuration: UIContentUnavailableConfiguration) {
    self.init(__configuration: configuration.object)
    self[kept: "configuration"] = configuration
  }

  public var configuration: UIContentConfiguration {
    get { self[kept: "configuration"] ?? UIContentUnavailableConfiguration(twin: Twin(__configuration)) }
    set {
      self[kept: "configuration"] = newValue
      __configuration = expected(newValue.objectiveC)
    }
  }
}

extension UIViewController {
  public var contentUnavailableConfiguration: UIContentConfiguration? {
    get { self[kept: "contentUnavailableConfiguration"] }
    set {
      self[kept: "contentUnavailableConfiguration"] = newValue
      __contentUnavailableConfiguration = newValue?.objectiveC
    }
  }
}
