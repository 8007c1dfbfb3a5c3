public struct UIListContentConfiguration: UIContentConfiguration, Hashable {
  public struct TextProperties {
    public enum TextAlignment: CaseIterable, Hashable {
      case natural, center, justified
    }

    public enum TextTransform: CaseIterable, Hashable {
      case none, uppercase, lowercase, capitalized
    }

    /// Nil where the app has left the style's own.
    fileprivate var chosen: (font: UIFont?, numberOfLines: Int?, transform: TextTransform?)
    public var color = UIColor.label
    public var colorTransformer: UIConfigurationColorTransformer?
    public var alignment = TextAlignment.natural
    public var lineBreakMode = NSLineBreakMode.byTruncatingTail
    public var adjustsFontSizeToFitWidth = false
    public var minimumScaleFactor: CGFloat = 0
    public var allowsDefaultTighteningForTruncation = false
    public var adjustsFontForContentSizeCategory = true
    public var showsExpansionTextWhenTruncated = false
    public var font: UIFont {
      get { chosen.font ?? .systemFont(ofSize: 17) }
      set { chosen.font = newValue }
    }
    public var numberOfLines: Int {
      get { chosen.numberOfLines ?? 0 }
      set { chosen.numberOfLines = newValue }
    }
    public var transform: TextTransform {
      get { chosen.transform ?? .none }
      set { chosen.transform = newValue }
    }

    public func resolvedColor() -> UIColor { colorTransformer?(color) ?? color }

    fileprivate func apply(to object: __UIListContentTextProperties) {
      if let font = chosen.font { object.font = font }
      if let count = chosen.numberOfLines { object.numberOfLines = count }
      if let transform = chosen.transform { object.transform = .init(matching: transform) }
    }
  }

  public struct ImageProperties {
    public static var standardDimension: CGFloat { -.greatestFiniteMagnitude }

    public var preferredSymbolConfiguration: UIImage.SymbolConfiguration?
    public var tintColor: UIColor?
    public var tintColorTransformer: UIConfigurationColorTransformer?
    public var cornerRadius: CGFloat = 0
    public var maximumSize = CGSize.zero
    public var reservedLayoutSize = CGSize.zero
    public var accessibilityIgnoresInvertColors = false
    public var strokeWidth: CGFloat = 0
    public var strokeColor: UIColor?
  }

  var twin: Twin<__UIListContentConfiguration>
  public var textProperties = TextProperties()
  public var secondaryTextProperties = TextProperties()
  public var imageProperties = ImageProperties()
  public var axesPreservingSuperviewLayoutMargins = UIAxis.both
  public var alpha: CGFloat = 1

  public static func cell() -> UIListContentConfiguration { Self(twin: Twin(factory: "cellConfiguration")) }
  public static func subtitleCell() -> UIListContentConfiguration {
    Self(twin: Twin(factory: "subtitleCellConfiguration"))
  }
  public static func valueCell() -> UIListContentConfiguration { Self(twin: Twin(factory: "valueCellConfiguration")) }
  public static func header() -> UIListContentConfiguration { Self(twin: Twin(factory: "headerConfiguration")) }
  public static func footer() -> UIListContentConfiguration { Self(twin: Twin(factory: "footerConfiguration")) }
  public static func plainHeader() -> UIListContentConfiguration {
    Self(twin: Twin(factory: "plainHeaderConfiguration"))
  }
  public static func plainFooter() -> UIListContentConfiguration {
    Self(twin: Twin(factory: "plainFooterConfiguration"))
  }
  public static func groupedHeader() -> UIListContentConfiguration {
    Self(twin: Twin(factory: "groupedHeaderConfiguration"))
  }
  public static func groupedFooter() -> UIListContentConfiguration {
    Self(twin: Twin(factory: "groupedFooterConfiguration"))
  }
  public static func prominentInsetGroupedHeader() -> UIListContentConfiguration {
    Self(twin: Twin(factory: "prominentInsetGroupedHeaderConfiguration"))
  }
  public static func extraProminentInsetGroupedHeader() -> UIListContentConfiguration {
    Self(twin: Twin(factory: "extraProminentInsetGroupedHeaderConfiguration"))
  }
  public static func sidebarCell() -> UIListContentConfiguration {
    Self(twin: Twin(factory: "sidebarCellConfiguration"))
  }
  public static func sidebarSubtitleCell() -> UIListContentConfiguration {
    Self(twin: Twin(factory: "sidebarSubtitleCellConfiguration"))
  }
  public static func sidebarHeader() -> UIListContentConfiguration {
    Self(twin: Twin(factory: "sidebarHeaderConfiguration"))
  }
  public static func accompaniedSidebarCell() -> UIListContentConfiguration {
    Self(twin: Twin(factory: "accompaniedSidebarCellConfiguration"))
  }
  public static func accompaniedSidebarSubtitleCell() -> UIListContentConfiguration {
    Self(twin: Twin(factory: "accompaniedSidebarSubtitleCellConfiguration"))
  }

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
  public var directionalLayoutMargins: NSDirectionalEdgeInsets {
    get { twin.object.directionalLayoutMargins }
    set { twin.edited().directionalLayoutMargins = newValue }
  }
  public var prefersSideBySideTextAndSecondaryText: Bool {
    get { twin.object.prefersSideBySideTextAndSecondaryText }
    set { twin.edited().prefersSideBySideTextAndSecondaryText = newValue }
  }
  public var imageToTextPadding: CGFloat {
    get { twin.object.imageToTextPadding }
    set { twin.edited().imageToTextPadding = newValue }
  }
  public var textToSecondaryTextHorizontalPadding: CGFloat {
    get { twin.object.textToSecondaryTextHorizontalPadding }
    set { twin.edited().textToSecondaryTextHorizontalPadding = newValue }
  }
  public var textToSecondaryTextVerticalPadding: CGFloat {
    get { twin.object.textToSecondaryTextVerticalPadding }
    set { twin.edited().textToSecondaryTextVerticalPadding = newValue }
  }

  var object: __UIListContentConfiguration {
    var copy = twin
    let object = copy.edited()
    textProperties.apply(to: object.textProperties)
    secondaryTextProperties.apply(to: object.secondaryTextProperties)
    if imageProperties.maximumSize != .zero { object.imageProperties.maximumSize = imageProperties.maximumSize }
    return object
  }

  public func makeContentView() -> UIView & UIContentView { UIListContentView(configuration: self) }
  public func updated(for state: UIConfigurationState) -> UIListContentConfiguration { self }
  public static func == (lhs: Self, rhs: Self) -> Bool { lhs.twin == rhs.twin }
  public func hash(into hasher: inout Hasher) {}
}

extension UIListContentView: UIContentView {
  public convenience init(configuration: UIListContentConfiguration) {
    self.init(__configuration: configuration.object)
    self[kept: "configuration"] = configuration
  }

  public var configuration: UIContentConfiguration {
    get { self[kept: "configuration"] ?? UIListContentConfiguration(twin: Twin(__configuration)) }
    set {
      self[kept: "configuration"] = newValue
      __configuration = expected(newValue.objectiveC)
    }
  }
}
