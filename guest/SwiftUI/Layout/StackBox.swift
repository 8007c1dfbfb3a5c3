let defaultSpacing: CGFloat = 8

/// The boxes of a lazy container, up to where a `ForEach` has stopped.
struct LazyContent {
  /// How many rows are made at a time. It is more than a screenful, so most lists are whole from the start.
  static let rowBatch: UInt8 = 24
  static let gridBatch: UInt8 = 60
  /// More are made when the end is this near to the screen.
  private static let margin: CGFloat = 300

  let boxes: [Box]
  let grow: ((_ wantsAll: Bool) -> Void)?

  init(_ all: [Box]) {
    let end = all.firstIndex { $0.traits.values.grow != nil }
    boxes = end.map { Array(all[..<$0]) } ?? all
    grow = end.flatMap { all[$0].traits.values.grow }
  }

  func growIfNear(_ rect: CGRect, _ axis: Axis, _ context: Placement) {
    guard let grow else { return }
    context.pass.watchesScrolling = true
    context.scroller?.growers.append(grow)
    let viewportEnd = context.viewport.origin[axis] + context.viewport.size[axis]
    if rect.origin[axis] + rect.size[axis] < viewportEnd + Self.margin { grow(false) }
  }
}

/// Shares its length among its children: those of the highest priority first and, of those, the least flexible first.
final class StackBox: Box {
  private let axis: Axis
  private let alignment: AlignmentKey
  private let spacing: CGFloat?
  private let lazyContent: LazyContent?

  init(_ boxes: [Box], _ axis: Axis, _ alignment: AlignmentKey, spacing: CGFloat?, isLazy: Bool = false) {
    self.axis = axis
    self.alignment = alignment
    self.spacing = spacing
    lazyContent = isLazy ? LazyContent(boxes) : nil
    super.init(children: lazyContent?.boxes ?? boxes)
  }

  override func measure(_ proposal: ProposedViewSize) -> CGSize { layOut(proposal).size }

  override func arrange(_ size: CGSize, _ proposal: ProposedViewSize) -> [Slot] { layOut(proposal).slots }

  override func place(_ rect: CGRect, _ proposal: ProposedViewSize, _ context: Placement) {
    super.place(rect, proposal, context)
    lazyContent?.growIfNear(rect, axis, context)
  }

  private func gap(before index: Int) -> CGFloat {
    if index == 0 { return 0 }
    if let spacing { return spacing }
    let (previous, next) = (children[index - 1].kind, children[index].kind)
    if previous == .spacer || next == .spacer { return 0 }
    return axis == .vertical && previous == .text && next == .text ? 0 : defaultSpacing
  }

  private func layOut(_ proposal: ProposedViewSize) -> (size: CGSize, slots: [Slot]) {
    let proposals = share(lazyContent == nil ? proposal : proposal.with(axis, nil))
    var slots: [Slot] = []
    slots.reserveCapacity(children.count)
    var length: CGFloat = 0
    // How far the children reach on each side of the guide.
    var (before, after) = (-CGFloat.infinity, -CGFloat.infinity)
    var isUnbounded = false
    for (index, child) in children.enumerated() {
      var rect = CGRect(origin: .zero, size: child.size(proposals[index]))
      length += gap(before: index)
      rect.origin[axis] = length
      length += rect.size[axis]
      if rect.size[axis.other].isFinite {
        let guide = child.guide(alignment, rect.size, proposals[index])
        rect.origin[axis.other] = -guide
        before = max(before, guide)
        after = max(after, rect.size[axis.other] - guide)
      } else {
        isUnbounded = true
      }
      slots.append(Slot(box: child, rect: rect, proposal: proposals[index]))
    }
    if !before.isFinite { (before, after) = (0, 0) }
    var size = CGSize.zero
    size[axis] = length
    size[axis.other] = isUnbounded ? .infinity : before + after
    if lazyContent != nil, let offered = proposal[axis.other] {
      size[axis.other] = offered
      before = alignment.defaultValue(in: size)
    }
    for index in slots.indices { slots[index].rect.origin[axis.other] += before }
    return (size, slots)
  }

  private func share(_ proposal: ProposedViewSize) -> [ProposedViewSize] {
    var proposals = Array(repeating: proposal, count: children.count)
    guard children.count > 1, var left = proposal[axis], left > 0, left.isFinite else { return proposals }
    var claims: [Claim] = []
    var reserved: CGFloat = 0
    for (index, child) in children.enumerated() {
      left -= gap(before: index)
      let least = child.size(proposal.with(axis, 0))[axis]
      let most = child.size(proposal.with(axis, .infinity))[axis]
      let claim = Claim(index: index, priority: child.traits.values.priority, least: least, range: most - least)
      claims.insert(claim, at: claims.firstIndex { claim.comesBefore($0) } ?? claims.count)
      reserved += least
    }
    var groupEnd = 0
    for (position, claim) in claims.enumerated() {
      while groupEnd < claims.count && claims[groupEnd].priority == claim.priority {
        reserved -= claims[groupEnd].least
        groupEnd += 1
      }
      proposals[claim.index][axis] = max(0, (left - reserved) / CGFloat(groupEnd - position))
      left -= children[claim.index].size(proposals[claim.index])[axis]
    }
    return proposals
  }

  private struct Claim {
    let index: Int
    let priority: Double
    let least: CGFloat
    let range: CGFloat

    func comesBefore(_ other: Claim) -> Bool {
      if priority != other.priority { return priority > other.priority }
      return range != other.range ? range < other.range : least > other.least
    }
  }
}

final class ZStackBox: Box {
  private let alignment: Alignment

  init(_ boxes: [Box], _ alignment: Alignment) {
    self.alignment = alignment
    super.init(children: boxes)
  }

  override func measure(_ proposal: ProposedViewSize) -> CGSize { layOut(proposal).size }

  override func arrange(_ size: CGSize, _ proposal: ProposedViewSize) -> [Slot] {
    // Children are offered the stack's own size in the end, which is how a colour comes to fill it.
    let final = ProposedViewSize(width: proposal.width ?? size.width, height: proposal.height ?? size.height)
    if hasGuides { return layOut(final).slots }
    return children.map { Slot(box: $0, rect: $0.aligned(in: size, final, alignment), proposal: final) }
  }

  private func layOut(_ proposal: ProposedViewSize) -> (size: CGSize, slots: [Slot]) {
    var size = CGSize.zero
    guard hasGuides else {
      for child in children {
        let own = child.size(proposal)
        size = CGSize(width: max(size.width, own.width), height: max(size.height, own.height))
      }
      return (size, [])
    }
    let slots = children.map { Slot(box: $0, rect: $0.aligned(in: .zero, proposal, alignment), proposal: proposal) }
    let corner = CGPoint(x: slots.map(\.rect.origin.x).min() ?? 0, y: slots.map(\.rect.origin.y).min() ?? 0)
    let moved = slots.map { Slot(box: $0.box, rect: $0.rect.moved(against: corner), proposal: proposal) }
    return (CGSize(width: moved.map(\.rect.right).max() ?? 0, height: moved.map(\.rect.bottom).max() ?? 0), moved)
  }
}

final class SpacerBox: Box {
  private let axis: Axis?
  private let least: CGFloat

  init(_ axis: Axis?, least: CGFloat = defaultSpacing) {
    self.axis = axis
    self.least = least
    super.init()
    kind = .spacer
    traits = Self.lowestPriority
  }

  private static let lowestPriority = Traits { $0.priority = -.infinity }

  override func measure(_ proposal: ProposedViewSize) -> CGSize {
    CGSize(
      width: axis == .vertical ? 0 : max(least, proposal.width ?? least),
      height: axis == .horizontal ? 0 : max(least, proposal.height ?? least))
  }
}
