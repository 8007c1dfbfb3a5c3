// A registration is a reuse identifier of its own, which is registered again at each use.

import HeadlessDevice

private var registrationCount = 0

private func newReuseIdentifier() -> String {
  registrationCount += 1
  return "Registration \(registrationCount)"
}

extension UICollectionView {
  public struct CellRegistration<Cell: UICollectionViewCell, Item> {
    public typealias Handler = (Cell, IndexPath, Item) -> Void

    fileprivate let identifier = newReuseIdentifier()
    fileprivate let nib: UINib?
    fileprivate let handler: Handler

    public init(handler: @escaping Handler) { (nib, self.handler) = (nil, handler) }
    public init(cellNib: UINib, handler: @escaping Handler) { (nib, self.handler) = (cellNib, handler) }
  }

  public struct SupplementaryRegistration<Supplementary: UICollectionReusableView> {
    public typealias Handler = (Supplementary, String, IndexPath) -> Void

    fileprivate let identifier = newReuseIdentifier()
    fileprivate let nib: UINib?
    fileprivate let kind: String
    fileprivate let handler: Handler

    public init(elementKind: String, handler: @escaping Handler) {
      (nib, kind, self.handler) = (nil, elementKind, handler)
    }
    public init(supplementaryNib: UINib, elementKind: String, handler: @escaping Handler) {
      (nib, kind, self.handler) = (supplementaryNib, elementKind, handler)
    }
  }

  public func dequeueConfiguredReusableCell<Cell, Item>(
    using registration: CellRegistration<Cell, Item>, for indexPath: IndexPath, item: Item?
  ) -> Cell {
    guard let item else { cydios_crash("Must pass a non-nil item to dequeueConfiguredReusableCell") }
    if let nib = registration.nib {
      register(nib, forCellWithReuseIdentifier: registration.identifier)
    } else {
      register(Cell.self, forCellWithReuseIdentifier: registration.identifier)
    }
    let cell: Cell = expected(dequeueReusableCell(withReuseIdentifier: registration.identifier, for: indexPath))
    registration.handler(cell, indexPath, item)
    return cell
  }

  public func dequeueConfiguredReusableSupplementary<Supplementary>(
    using registration: SupplementaryRegistration<Supplementary>, for indexPath: IndexPath
  ) -> Supplementary {
    let (kind, identifier) = (registration.kind, registration.identifier)
    if let nib = registration.nib {
      register(nib, forSupplementaryViewOfKind: kind, withReuseIdentifier: identifier)
    } else {
      register(Supplementary.self, forSupplementaryViewOfKind: kind, withReuseIdentifier: identifier)
    }
    let view: Supplementary = expected(
      dequeueReusableSupplementaryView(ofKind: kind, withReuseIdentifier: identifier, for: indexPath))
    registration.handler(view, kind, indexPath)
    return view
  }
}
