/// The headless device's additions to UIKit, in `crates/uikit/src/hosted.rs`.
@objc private protocol HostedView {
  @objc(_hostSetRole:text:value:image:flags:)
  func setRole(_ role: String?, text: String?, value: String?, image: String?, flags: UInt)
  @objc(_hostSetRow:section:) func setRow(_ row: Int, section: Int)
  @objc(_hostSetSwiftUIView:) func setSwiftUIView(_ name: String?)
}

/// A UIKit view that layout positions. It remembers what the view was last told, since each message leaves the emulator.
final class Element {
  /// As a plan names them.
  enum Role: String { case button, cell, link, label, image, collection, scroll, view, map }

  struct Flags: OptionSet {
    let rawValue: UInt
    static var disabled: Flags { Flags(rawValue: 1) }
    static var selected: Flags { Flags(rawValue: 2) }
    static var opaque: Flags { Flags(rawValue: 4) }
    static var centered: Flags { Flags(rawValue: 8) }
    static var trailing: Flags { Flags(rawValue: 16) }
  }

  /// What it is to accessibility. Whatever is `nil` is left to the view's class.
  struct Description: Equatable {
    var role: Role?
    var text: String?
    var value: String?
    var image: String?
    var identifier: String?
    /// A name that it has beside its text.
    var label: String?
    var flags: Flags = []
    /// Only for the pictures in a report.
    var textSize: CGFloat = 0
  }

  let view: UIView
  private(set) var frame = CGRect.null
  private(set) var alpha: CGFloat = 1
  private(set) var children: [Element] = []
  private(set) var isMarker = false
  private var takesTouches: Bool?
  private var description = Description()
  private var row = (row: -1, section: -1)
  private var pending: [Element] = []
  private var lastPass = 0
  private var parent: ObjectIdentifier?

  init(_ view: UIView = UIView()) {
    self.view = view
  }

  convenience init(marking name: String?) {
    self.init()
    isMarker = true
    hosted.setSwiftUIView(name)
  }

  private var hosted: any HostedView { unsafeBitCast(view, to: (any HostedView).self) }

  func describe(_ new: Description) {
    if new == description { return }
    if new.identifier != description.identifier { view.accessibilityIdentifier = new.identifier }
    if new.label != description.label { view.accessibilityLabel = new.label }
    description = new
    // The size goes with the flags, to save a message for each text.
    let points = new.textSize > 0 ? UInt(min(new.textSize, 255).rounded()) : 0
    let flags = new.flags.rawValue | points << 8
    hosted.setRole(new.role?.rawValue, text: new.text, value: new.value, image: new.image, flags: flags)
  }

  func setRow(_ number: Int, section: Int) {
    if row == (number, section) { return }
    row = (number, section)
    hosted.setRow(number, section: section)
  }

  func update(frame new: CGRect, alpha newAlpha: CGFloat, takesTouches newTakesTouches: Bool) {
    let isFinite = (new.origin.x + new.origin.y + new.size.width + new.size.height).isFinite
    let new = isFinite ? new : .zero
    if !new.isSame(as: frame) { view.frame = new }
    if newAlpha != alpha { view.alpha = newAlpha }
    if newTakesTouches != takesTouches { view.isUserInteractionEnabled = newTakesTouches }
    (frame, alpha, takesTouches) = (new, newAlpha, newTakesTouches)
  }

  func add(_ child: Element, in pass: Pass) {
    if child.lastPass == pass.number { return }
    child.lastPass = pass.number
    pending.append(child)
  }

  /// Makes the views that were added since the last commit its subviews, in that order.
  func commit() {
    var same = 0
    while same < min(children.count, pending.count), children[same] === pending[same],
      pending[same].parent == ObjectIdentifier(self)
    {
      same += 1
    }
    for old in children[same...] where old.parent == ObjectIdentifier(self) && !pending.contains(where: { $0 === old })
    {
      old.parent = nil
      old.view.removeFromSuperview()
    }
    for new in pending[same...] {
      if new.parent == ObjectIdentifier(self) { view.bringSubviewToFront(new.view) } else { view.addSubview(new.view) }
      new.parent = ObjectIdentifier(self)
    }
    children = pending
    pending = []
  }
}

private final class ElementPool {
  var elements: [Element] = []
}

extension Node {
  /// For a modifier that needs a view of its own around each box.
  func wrapEach(in make: @escaping () -> Element, _ build: @escaping (Box, Element) -> Box) {
    let pool = state { ElementPool() }
    boxes { boxes in
      while pool.elements.count < boxes.count { pool.elements.append(make()) }
      return zip(boxes, pool.elements).map { build($0, $1) }
    }
  }
}

/// A box that is placed by a closure, which places its content too.
final class HolderBox: WrapperBox {
  private let placing: (CGRect, ProposedViewSize, Placement) -> Void
  var describe: ((inout Summary) -> Void)?

  init(_ content: Box, place: @escaping (CGRect, ProposedViewSize, Placement) -> Void) {
    placing = place
    super.init(content)
  }

  override func place(_ rect: CGRect, _ proposal: ProposedViewSize, _ context: Placement) {
    placing(rect, proposal, context)
  }

  override func summarize(_ summary: inout Summary) {
    if let describe { describe(&summary) } else { content.summarize(&summary) }
  }
}

/// The target of a control or a recogniser.
final class Target: NSObject {
  var action: (() -> Void)?

  @objc func activate() { action?() }
}
