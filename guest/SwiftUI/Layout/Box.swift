typealias Box = _Box

/// A thing to lay out. A parent proposes a size, the box chooses its own, and the parent then places it.
///
/// Boxes do not change. A node makes new ones when it is updated, so the others keep the sizes that they worked out.
public class _Box {
  enum Kind { case other, text, spacer }

  /// A child's place, in its parent's coordinates.
  struct Slot {
    let box: Box
    var rect: CGRect
    let proposal: ProposedViewSize
  }

  final var traits = Traits.none
  /// Decides the default spacing around it.
  final var kind = Kind.other
  /// Whether it or a descendant sets an alignment guide.
  final var hasGuides = false
  final let children: [Box]
  private var sizes: [(proposal: ProposedViewSize, size: CGSize)] = []

  /// Each stack around a box asks for its least, its greatest and its real size, so a few dozen answers cover it.
  private static var mostSizes: Int { 32 }

  init(children: [Box] = []) {
    self.children = children
    for child in children where child.hasGuides { hasGuides = true }
  }

  final func size(_ proposal: ProposedViewSize) -> CGSize {
    for known in sizes where known.proposal == proposal { return known.size }
    var size = measure(proposal)
    size.width = size.width >= 0 ? size.width : 0
    size.height = size.height >= 0 ? size.height : 0
    if sizes.count == Self.mostSizes { sizes.removeAll(keepingCapacity: true) }
    sizes.append((proposal, size))
    return size
  }

  func measure(_ proposal: ProposedViewSize) -> CGSize { .zero }

  /// Back to front.
  func arrange(_ size: CGSize, _ proposal: ProposedViewSize) -> [Slot] { [] }

  func place(_ rect: CGRect, _ proposal: ProposedViewSize, _ context: Placement) {
    var slots = arrange(rect.size, proposal)
    if slots.contains(where: { $0.box.traits.values.zIndex != 0 }) {
      slots.sort { $0.box.traits.values.zIndex < $1.box.traits.values.zIndex }
    }
    for slot in slots { slot.box.place(slot.rect.moved(by: rect.origin), slot.proposal, context) }
  }

  /// Places it at the size that it chooses, within `rect`.
  final func place(in rect: CGRect, _ alignment: Alignment = .center, _ context: Placement) {
    let proposal = ProposedViewSize(rect.size)
    place(aligned(in: rect.size, proposal, alignment).moved(by: rect.origin), proposal, context)
  }

  final func aligned(in space: CGSize, _ proposal: ProposedViewSize, _ alignment: Alignment) -> CGRect {
    let size = size(proposal)
    let x = alignment.horizontal.key.defaultValue(in: space) - guide(alignment.horizontal.key, size, proposal)
    let y = alignment.vertical.key.defaultValue(in: space) - guide(alignment.vertical.key, size, proposal)
    return CGRect(origin: CGPoint(x: x.isFinite ? x : 0, y: y.isFinite ? y : 0), size: size)
  }

  final func guide(_ key: AlignmentKey, _ size: CGSize, _ proposal: ProposedViewSize) -> CGFloat {
    (hasGuides || key.isBaseline ? explicitGuide(key, size, proposal) : nil) ?? key.defaultValue(in: size)
  }

  func explicitGuide(_ key: AlignmentKey, _ size: CGSize, _ proposal: ProposedViewSize) -> CGFloat? {
    // A stack's own edges and centre do not follow those of its children.
    guard !key.isStandard || children.count == 1 && self is WrapperBox else { return nil }
    var found: [CGFloat] = []
    for slot in arrange(size, proposal) {
      guard let value = slot.box.explicitGuide(key, slot.rect.size, slot.proposal) else { continue }
      found.append(value + slot.rect.origin[key.axis])
    }
    return key == .lastBaseline ? found.last : found.first
  }

  func summarize(_ summary: inout Summary) {
    for child in children { child.summarize(&summary) }
  }

  final var summary: Summary {
    var summary = Summary()
    summarize(&summary)
    return summary
  }

  static func column(_ boxes: [Box], _ alignment: HorizontalAlignment = .center, spacing: CGFloat? = nil) -> Box {
    boxes.count == 1 ? boxes[0] : StackBox(boxes, .vertical, alignment.key, spacing: spacing)
  }

  static func row(_ boxes: [Box], spacing: CGFloat? = nil) -> Box {
    boxes.count == 1 ? boxes[0] : StackBox(boxes, .horizontal, .verticalCenter, spacing: spacing)
  }

  final func padded(_ horizontal: CGFloat, _ vertical: CGFloat) -> Box {
    PaddingBox(self, EdgeInsets(top: vertical, leading: horizontal, bottom: vertical, trailing: horizontal))
  }

  /// As wide as is offered.
  final func widened(_ alignment: Alignment = .leading, minHeight: CGFloat? = nil) -> Box {
    FlexFrameBox(self, _FlexFrameLayout(maxWidth: .infinity, minHeight: minHeight, alignment: alignment))
  }
}

/// A box around one other, which has its size and traits unless it says otherwise.
class WrapperBox: Box {
  final let content: Box

  init(_ content: Box) {
    self.content = content
    super.init(children: [content])
    traits = content.traits
    kind = content.kind
  }

  override func measure(_ proposal: ProposedViewSize) -> CGSize { content.size(proposal) }

  func slot(_ size: CGSize, _ proposal: ProposedViewSize) -> Slot {
    Slot(box: content, rect: CGRect(origin: .zero, size: size), proposal: proposal)
  }

  override func arrange(_ size: CGSize, _ proposal: ProposedViewSize) -> [Slot] { [slot(size, proposal)] }

  override func place(_ rect: CGRect, _ proposal: ProposedViewSize, _ context: Placement) {
    let slot = slot(rect.size, proposal)
    content.place(slot.rect.moved(by: rect.origin), slot.proposal, context)
  }
}

/// Changes how its content is shown, but not where it is laid out.
final class EffectBox: WrapperBox {
  private let change: (CGRect, inout Placement) -> Void

  init(_ content: Box, _ change: @escaping (CGRect, inout Placement) -> Void) {
    self.change = change
    super.init(content)
  }

  override func place(_ rect: CGRect, _ proposal: ProposedViewSize, _ context: Placement) {
    var context = context
    change(rect, &context)
    content.place(rect, proposal, context)
  }
}

/// A box with no children, given as two closures.
final class LeafBox: Box {
  private let sizing: (ProposedViewSize) -> CGSize
  private let placing: (CGRect, Placement) -> Void
  var describe: ((inout Summary) -> Void)?

  init(size: @escaping (ProposedViewSize) -> CGSize, place: @escaping (CGRect, Placement) -> Void = { _, _ in }) {
    sizing = size
    placing = place
    super.init()
  }

  /// One that takes all that it is offered.
  convenience init(filling place: @escaping (CGRect, Placement) -> Void) {
    self.init(size: { $0.replacingUnspecifiedDimensions() }, place: place)
  }

  override func measure(_ proposal: ProposedViewSize) -> CGSize { sizing(proposal) }
  override func place(_ rect: CGRect, _ proposal: ProposedViewSize, _ context: Placement) { placing(rect, context) }
  override func summarize(_ summary: inout Summary) { describe?(&summary) }
}

// CoreGraphics' own `maxX` and the like are calls out of the emulator, which layout makes too often to afford.
extension CGRect {
  var right: CGFloat { origin.x + size.width }
  var bottom: CGFloat { origin.y + size.height }
  var hasArea: Bool { size.width > 0 && size.height > 0 }

  init(left: CGFloat, top: CGFloat, right: CGFloat, bottom: CGFloat) {
    self.init(origin: CGPoint(x: left, y: top), size: CGSize(width: max(0, right - left), height: max(0, bottom - top)))
  }

  func moved(by offset: CGPoint) -> CGRect {
    CGRect(origin: CGPoint(x: origin.x + offset.x, y: origin.y + offset.y), size: size)
  }

  func moved(against offset: CGPoint) -> CGRect { moved(by: CGPoint(x: -offset.x, y: -offset.y)) }

  func overlap(_ other: CGRect) -> CGRect {
    CGRect(
      left: max(origin.x, other.origin.x), top: max(origin.y, other.origin.y), right: min(right, other.right),
      bottom: min(bottom, other.bottom))
  }

  func isSame(as other: CGRect) -> Bool {
    origin.x == other.origin.x && origin.y == other.origin.y && size.width == other.size.width
      && size.height == other.size.height
  }

  func point(at anchor: UnitPoint) -> CGPoint {
    CGPoint(x: origin.x + anchor.x * size.width, y: origin.y + anchor.y * size.height)
  }
}

extension CGPoint {
  subscript(axis: Axis) -> CGFloat {
    get { axis == .horizontal ? x : y }
    set { if axis == .horizontal { x = newValue } else { y = newValue } }
  }
}

extension CGSize {
  subscript(axis: Axis) -> CGFloat {
    get { axis == .horizontal ? width : height }
    set { if axis == .horizontal { width = newValue } else { height = newValue } }
  }
}
