public struct UICollectionLayoutListConfiguration {
  public enum Appearance: CaseIterable, Hashable {
    case plain, grouped, insetGrouped, sidebar, sidebarPlain
  }

  public enum HeaderMode: CaseIterable, Hashable {
    case none, supplementary, firstItemInSection
  }

  public enum FooterMode: CaseIterable, Hashable {
    case none, supplementary
  }

  public typealias SwipeActionsConfigurationProvider = (IndexPath) -> UISwipeActionsConfiguration?
  public typealias ItemSeparatorHandler = (IndexPath, UIListSeparatorConfiguration) -> UIListSeparatorConfiguration

  public var appearance: Appearance
  public var headerMode = HeaderMode.none
  public var footerMode = FooterMode.none
  public var headerTopPadding: CGFloat?
  public var showsSeparators = true
  public var separatorConfiguration: UIListSeparatorConfiguration
  public var itemSeparatorHandler: ItemSeparatorHandler?
  public var backgroundColor: UIColor?
  public var leadingSwipeActionsConfigurationProvider: SwipeActionsConfigurationProvider?
  public var trailingSwipeActionsConfigurationProvider: SwipeActionsConfigurationProvider?

  public init(appearance: Appearance) {
    self.appearance = appearance
    separatorConfiguration = UIListSeparatorConfiguration(listAppearance: appearance)
  }

  fileprivate var object: __UICollectionLayoutListConfiguration {
    let object = __UICollectionLayoutListConfiguration(appearance: .init(matching: appearance))
    object.headerMode = .init(matching: headerMode)
    object.footerMode = .init(matching: footerMode)
    object.leadingSwipeActionsConfigurationProvider = leadingSwipeActionsConfigurationProvider
    object.trailingSwipeActionsConfigurationProvider = trailingSwipeActionsConfigurationProvider
    return object
  }
}

public struct UIListSeparatorConfiguration {
  public enum Visibility: CaseIterable, Hashable {
    case automatic, visible, hidden
  }

  public static var automaticInsets: NSDirectionalEdgeInsets { NSDirectionalEdgeInsets() }

  public var topSeparatorVisibility = Visibility.automatic
  public var bottomSeparatorVisibility = Visibility.automatic
  public var topSeparatorInsets = automaticInsets
  public var bottomSeparatorInsets = automaticInsets
  public var color = UIColor.separator
  public var multipleSelectionColor = UIColor.separator
  public var visualEffect: UIVisualEffect?

  public init(listAppearance: UICollectionLayoutListConfiguration.Appearance) {}
}

extension UICollectionViewCompositionalLayout {
  public static func list(using configuration: UICollectionLayoutListConfiguration)
    -> UICollectionViewCompositionalLayout
  {
    UICollectionViewCompositionalLayout(__list: configuration.object)
  }
}

extension NSCollectionLayoutSection {
  public static func list(
    using configuration: UICollectionLayoutListConfiguration, layoutEnvironment: NSCollectionLayoutEnvironment
  ) -> NSCollectionLayoutSection {
    NSCollectionLayoutSection(__list: configuration.object, layoutEnvironment: layoutEnvironment)
  }
}
