import HeadlessDevice

/// Applying a snapshot reloads every cell, where UIKit would leave alone those whose items did not change.
open class UICollectionViewDiffableDataSource<SectionIdentifierType: Hashable, ItemIdentifierType: Hashable>: NSObject,
  UICollectionViewDataSource
{
  public typealias Snapshot = NSDiffableDataSourceSnapshot<SectionIdentifierType, ItemIdentifierType>
  public typealias CellProvider = (UICollectionView, IndexPath, ItemIdentifierType) -> UICollectionViewCell?

  private weak var view: UICollectionView?
  private let cellProvider: CellProvider
  private var current = Snapshot()

  public init(collectionView: UICollectionView, cellProvider: @escaping CellProvider) {
    view = collectionView
    self.cellProvider = cellProvider
    super.init()
    collectionView.dataSource = self
  }

  private func show(_ snapshot: Snapshot, then completion: (() -> Void)?) {
    let selection = (view?.indexPathsForSelectedItems ?? []).compactMap(current.item(at:))
    current = snapshot.applied
    view?.reloadData()
    for path in selection.compactMap(current.indexPath(of:)) {
      view?.selectItem(at: path, animated: false, scrollPosition: [])
    }
    if let completion { DispatchQueue.main.async(execute: completion) }
  }

  open func apply(_ snapshot: Snapshot, animatingDifferences: Bool = true, completion: (() -> Void)? = nil) {
    show(snapshot, then: completion)
  }
  open func applySnapshotUsingReloadData(_ snapshot: Snapshot, completion: (() -> Void)? = nil) {
    show(snapshot, then: completion)
  }
  @MainActor open func apply(_ snapshot: Snapshot, animatingDifferences: Bool = true) async {
    show(snapshot, then: nil)
  }
  @MainActor open func applySnapshotUsingReloadData(_ snapshot: Snapshot) async { show(snapshot, then: nil) }
  open func snapshot() -> Snapshot { current }
  open func sectionIdentifier(for index: Int) -> SectionIdentifierType? { current.section(at: index) }
  open func index(for identifier: SectionIdentifierType) -> Int? { current.indexOfSection(identifier) }
  open func itemIdentifier(for indexPath: IndexPath) -> ItemIdentifierType? { current.item(at: indexPath) }
  open func indexPath(for identifier: ItemIdentifierType) -> IndexPath? { current.indexPath(of: identifier) }

  @objc(numberOfSectionsInCollectionView:) open func numberOfSections(in collectionView: UICollectionView) -> Int {
    current.numberOfSections
  }
  @objc(collectionView:numberOfItemsInSection:) open func collectionView(
    _ collectionView: UICollectionView, numberOfItemsInSection section: Int
  ) -> Int { current.sections[section].items.count }

  @objc(collectionView:cellForItemAtIndexPath:) open func collectionView(
    _ collectionView: UICollectionView, cellForItemAt indexPath: IndexPath
  ) -> UICollectionViewCell {
    guard let item = current.item(at: indexPath), let cell = cellProvider(collectionView, indexPath, item) else {
      inconsistency("UICollectionViewDiffableDataSource cell provider returned nil for index path \(indexPath)")
    }
    return cell
  }

  @objc(collectionView:canMoveItemAtIndexPath:) open func collectionView(
    _ collectionView: UICollectionView, canMoveItemAt indexPath: IndexPath
  ) -> Bool { itemIdentifier(for: indexPath).flatMap { reorderingHandlers.canReorderItem?($0) } ?? false }

  @objc(collectionView:moveItemAtIndexPath:toIndexPath:) open func collectionView(
    _ collectionView: UICollectionView, moveItemAt source: IndexPath, to destination: IndexPath
  ) {
    let initial = current
    let item = current.sections[source.section].items.remove(at: source.row)
    current.sections[destination.section].items.insert(item, at: destination.row)
    let transaction = NSDiffableDataSourceTransaction(initialSnapshot: initial, finalSnapshot: current)
    reorderingHandlers.willReorder?(transaction)
    reorderingHandlers.didReorder?(transaction)
  }

  public typealias SupplementaryViewProvider = (UICollectionView, String, IndexPath) -> UICollectionReusableView?

  open var supplementaryViewProvider: SupplementaryViewProvider?
  public final var reorderingHandlers = ReorderingHandlers()
  public final var sectionSnapshotHandlers = SectionSnapshotHandlers<ItemIdentifierType>()
  private var outlines: [SectionIdentifierType: NSDiffableDataSourceSectionSnapshot<ItemIdentifierType>] = [:]

  @objc(collectionView:viewForSupplementaryElementOfKind:atIndexPath:)
  open func collectionView(
    _ collectionView: UICollectionView, viewForSupplementaryElementOfKind kind: String, at indexPath: IndexPath
  ) -> UICollectionReusableView {
    guard let view = supplementaryViewProvider?(collectionView, kind, indexPath) else {
      inconsistency(
        "CollectionView requested a supplementary view of kind \(kind), and the diffable data source provided none")
    }
    return view
  }

  @objc(indexTitlesForCollectionView:) open func indexTitles(for collectionView: UICollectionView) -> [String]? { nil }
}

extension UICollectionViewDiffableDataSource {
  public struct ReorderingHandlers {
    public var canReorderItem: ((ItemIdentifierType) -> Bool)?
    public var willReorder: ((NSDiffableDataSourceTransaction<SectionIdentifierType, ItemIdentifierType>) -> Void)?
    public var didReorder: ((NSDiffableDataSourceTransaction<SectionIdentifierType, ItemIdentifierType>) -> Void)?

    public init() {}
  }

  public struct SectionSnapshotHandlers<Item: Hashable> {
    public var shouldExpandItem: ((Item) -> Bool)?
    public var willExpandItem: ((Item) -> Void)?
    public var shouldCollapseItem: ((Item) -> Bool)?
    public var willCollapseItem: ((Item) -> Void)?

    public init() {}
  }

  public func apply(
    _ outline: NSDiffableDataSourceSectionSnapshot<ItemIdentifierType>, to section: SectionIdentifierType,
    animatingDifferences: Bool = true, completion: (() -> Void)? = nil
  ) {
    if outline.items.count > outline.rootItems.count { cydios_gap("expanding and collapsing an outline's items") }
    outlines[section] = outline
    var snapshot = current
    if snapshot.indexOfSection(section) == nil { snapshot.appendSections([section]) }
    snapshot.deleteItems(snapshot.itemIdentifiers(inSection: section))
    snapshot.appendItems(outline.visibleItems, toSection: section)
    show(snapshot, then: completion)
  }

  public func snapshot(for section: SectionIdentifierType) -> NSDiffableDataSourceSectionSnapshot<ItemIdentifierType> {
    let items = current.indexOfSection(section).map { current.sections[$0].items } ?? []
    if let outline = outlines[section], outline.visibleItems == items { return outline }
    var flat = NSDiffableDataSourceSectionSnapshot<ItemIdentifierType>()
    flat.append(items)
    return flat
  }
}

public struct NSDiffableDataSourceTransaction<SectionIdentifierType: Hashable, ItemIdentifierType: Hashable> {
  public let initialSnapshot: NSDiffableDataSourceSnapshot<SectionIdentifierType, ItemIdentifierType>
  public let finalSnapshot: NSDiffableDataSourceSnapshot<SectionIdentifierType, ItemIdentifierType>
  public var difference: CollectionDifference<ItemIdentifierType> {
    finalSnapshot.itemIdentifiers.difference(from: initialSnapshot.itemIdentifiers)
  }
}
