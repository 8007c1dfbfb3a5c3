/// What the views in a list's row ask of a tap on it.
final class ListRow {
  var link: (() -> Void)?
  var buttons: [() -> Void] = []
  /// A styled button over the row's centre, which is where a test on iOS taps a row.
  var centralButton: (() -> Void)?
  var openMenu: (() -> Void)?
  let center: CGPoint

  init(center: CGPoint) { self.center = center }

  func tapButtons() {
    for action in buttons { action() }
  }
}

private final class ListState {
  let scroller = Scroller()
  var cells: [Element] = []
  var buttons: [Element] = []
  var handles: [Int: Element] = [:]
  var badges: [Int: Element] = [:]
  var hadSelection = false
  /// The row whose swipe actions show.
  var open: (index: Int, edge: HorizontalEdge)? { didSet { scroller.relayOut() } }
}

func list(_ content: AnyView, selection: ListSelection? = nil, hidesWhenEmpty: Bool = false) -> AnyView {
  AnyView(tracking: { node in
    let state = node.state { ListState() }
    state.scroller.update(node.environment)
    let environment = node.scrolledEnvironment(.list, selection: selection)
    node.child(0, content, in: environment.stacked(.horizontal, lazyBatch: LazyContent.rowBatch))
    let column: SplitColumn? = node.environment[.splitColumn]
    if let column, let one = selection?.one {
      column.onReturn = one.clear
      // A selection that the app makes shows the next column, as one that the user makes does.
      if one.isSet() && !state.hadSelection { Scheduler.after(column.advance) }
      state.hadSelection = one.isSet()
    }
    let style = ListBox.Style(
      isInset: node.environment[.listStyle] ?? true, minRowHeight: node.environment.defaultMinListRowHeight,
      isEditing: node.environment.editMode?.wrappedValue.isEditing == true, selection: selection,
      onSelect: column?.advance)
    node.boxes { $0.isEmpty && hidesWhenEmpty ? [] : [ListBox($0, state, style)] }
  })
}

/// A collection of cells, as accessibility sees a list. Headers and footers are not rows.
private final class ListBox: Box {
  struct Style {
    let isInset: Bool
    let minRowHeight: CGFloat
    let isEditing: Bool
    let selection: ListSelection?
    let onSelect: (() -> Void)?
  }

  private let state: ListState
  private let style: Style
  private let lazyContent: LazyContent

  private static var margin: CGFloat { 16 }
  private static var sectionGap: CGFloat { 20 }
  private static var actionWidth: CGFloat { 74 }
  private static var editControlWidth: CGFloat { 38 }

  init(_ boxes: [Box], _ state: ListState, _ style: Style) {
    self.state = state
    self.style = style
    lazyContent = LazyContent(boxes)
    super.init(children: lazyContent.boxes)
  }

  override func measure(_ proposal: ProposedViewSize) -> CGSize { proposal.replacingUnspecifiedDimensions() }
  override func summarize(_ summary: inout Summary) {}

  private struct Line {
    let box: Box
    let frame: CGRect
    let content: Slot
    let badge: Box?
    /// `nil` for a header or a footer.
    let position: (section: Int, row: Int)?
  }

  private func lines(width: CGFloat) -> [Line] {
    let side = style.isInset ? Self.margin : 0
    var lines: [Line] = []
    var (top, section, row): (CGFloat, Int, Int) = (0, -1, 0)
    for (index, box) in children.enumerated() {
      let traits = box.traits.values
      if index == 0 || traits.section?.identity !== children[index - 1].traits.values.section?.identity {
        (section, row) = (section + 1, 0)
        if style.isInset { top += Self.sectionGap }
      }
      let isRow = traits.section?.isRow ?? true
      var insets =
        traits.rowInsets
        ?? EdgeInsets(top: isRow ? 11 : 6, leading: Self.margin, bottom: isRow ? 11 : 6, trailing: Self.margin)
      if style.isEditing && traits.delete != nil { insets.leading += Self.editControlWidth }
      if style.isEditing && traits.move != nil { insets.trailing += Self.editControlWidth }
      let badge = isRow ? traits.badge.map { TextBox($0, TextBox.Style(), badgeElement(index)) } : nil
      if let badge { insets.trailing += badge.size(.unspecified).width + Self.margin / 2 }
      let proposal = ProposedViewSize(width: max(0, width - 2 * side - insets.leading - insets.trailing), height: nil)
      let size = box.size(proposal)
      let height = max(isRow ? style.minRowHeight : 0, size.height + insets.top + insets.bottom)
      let frame = CGRect(x: side, y: top, width: width - 2 * side, height: height)
      let origin = CGPoint(
        x: side + insets.leading, y: top + insets.top + (height - insets.top - insets.bottom - size.height) / 2)
      let content = Slot(box: box, rect: CGRect(origin: origin, size: size), proposal: proposal)
      lines.append(Line(box: box, frame: frame, content: content, badge: badge, position: isRow ? (section, row) : nil))
      if isRow { row += 1 }
      top += height
    }
    return lines
  }

  private func badgeElement(_ index: Int) -> Element {
    let element = state.badges[index] ?? Element()
    state.badges[index] = element
    return element
  }

  override func place(_ rect: CGRect, _ proposal: ProposedViewSize, _ context: Placement) {
    let lines = lines(width: rect.size.width)
    let size = CGSize(width: rect.size.width, height: (lines.last?.frame.bottom ?? 0) + Self.sectionGap)
    state.scroller.place(rect, context, role: .collection, contentSize: size) { context in
      var buttons = 0
      for (index, line) in lines.enumerated() {
        guard let position = line.position else {
          line.box.place(line.content.rect, line.content.proposal, context)
          continue
        }
        placeCell(line, index, position, context)
        if style.isEditing { placeHandle(of: index, among: lines, context) }
        for (command, frame) in controls(of: line, index) {
          placeButton(buttons, command, frame, context)
          buttons += 1
        }
      }
      lazyContent.growIfNear(CGRect(origin: .zero, size: size), .vertical, context)
    }
  }

  private func placeCell(_ line: Line, _ index: Int, _ position: (section: Int, row: Int), _ context: Placement) {
    while state.cells.count <= index { state.cells.append(.forGestures()) }
    let cell = state.cells[index]
    let row = ListRow(center: line.frame.point(at: .center))
    context.show(cell, line.frame, takesTouches: true) { inner in
      inner.row = row
      line.box.place(line.content.rect, line.content.proposal, inner)
      line.badge?.place(in: line.frame.moved(by: CGPoint(x: -Self.margin, y: 0)), .trailing, inner)
    }
    let selection = line.box.traits.values.isSelectionDisabled ? nil : style.selection?.row(line.box.traits)
    cell.describe(Element.Description(role: .cell, flags: selection?.isSelected == true ? .selected : []))
    cell.setRow(position.row, section: position.section)
    cell.gestureView.fillsFrame = true

    var recognitions: [_Recognition] = []
    let select = selection.map { selection in
      { [style] in
        selection.select()
        style.onSelect?()
      }
    }
    if let tap = row.link ?? (row.buttons.isEmpty ? row.centralButton ?? select : row.tapButtons) {
      let sink = _GestureSink(ended: { [state] _ in if state.open == nil { tap() } else { state.open = nil } })
      recognitions.append(_Recognition(kind: .tap(count: 1), sink: sink))
    }
    if let open = row.openMenu { recognitions.append(.openingMenu(open)) }
    let traits = line.box.traits.values
    if traits.delete != nil || !traits.swipeActions.isEmpty {
      let sink = _GestureSink(ended: { [state] value in
        let edge: HorizontalEdge = (value as! DragGesture.Value).translation.width < 0 ? .trailing : .leading
        state.open = state.open?.index == index && state.open?.edge != edge ? nil : (index, edge)
      })
      recognitions.append(_Recognition(kind: .drag(leastDistance: 10, isLocal: false), sink: sink))
    }
    for recognizer in cell.gestureView.set(recognitions, .low) {
      recognizer.accepts = { abs($0.width) > abs($0.height) }
    }
  }

  /// The handle by which a row is dragged to another place. It is named as UIKit names a table's.
  private func placeHandle(of index: Int, among lines: [Line], _ context: Placement) {
    let (line, traits) = (lines[index], lines[index].box.traits.values)
    guard let move = traits.move, !traits.isMoveDisabled else { return }
    let handle = state.handles[index] ?? .forGestures()
    state.handles[index] = handle
    let drop = _GestureSink(ended: { value in
      let middle = line.frame.point(at: .center).y + (value as! DragGesture.Value).translation.height
      // The rows of one `ForEach` are those whose offsets run on from this one's.
      let siblings = lines.indices.filter { lines[$0].box.traits.values.move?.offset == move.offset + $0 - index }
      guard let target = siblings.first(where: { middle < lines[$0].frame.bottom }) ?? siblings.last, target != index
      else { return }
      move.perform(move.offset + target - index + (target > index ? 1 : 0))
    })
    handle.gestureView.set([_Recognition(kind: .drag(leastDistance: 0, isLocal: false), sink: drop)], .high)
    handle.gestureView.fillsFrame = true
    handle.describe(Element.Description(role: .button, text: "Reorder \(line.box.summary.texts.first ?? "")"))
    var frame = line.frame
    (frame.origin.x, frame.size.width) = (frame.right - Self.editControlWidth, Self.editControlWidth)
    context.show(handle, frame, takesTouches: true)
  }

  /// The button that a row has while the list is being edited, and those that a swipe has uncovered.
  private func controls(of line: Line, _ index: Int) -> [(Command, CGRect)] {
    let traits = line.box.traits.values
    guard style.isEditing || state.open?.index == index else { return [] }
    let delete = traits.isDeleteDisabled ? nil : traits.delete
    let frame = { (x: CGFloat, width: CGFloat) in
      CGRect(x: x, y: line.frame.origin.y, width: width, height: line.frame.size.height)
    }
    var controls: [(Command, CGRect)] = []

    if style.isEditing, delete != nil {
      let remove = Command(title: "Remove") { [state] in state.open = (index, .trailing) }
      controls.append((remove, frame(line.frame.origin.x, Self.editControlWidth)))
    }
    guard let open = state.open, open.index == index else { return controls }
    var commands = Summary(traits.swipeActions.filter { $0.edge == open.edge }.flatMap(\.boxes)).commands
    if commands.isEmpty, open.edge == .trailing, let delete { commands = [Command(title: "Delete", action: delete)] }
    for (place, var command) in commands.enumerated() {
      let inward = CGFloat(place) * Self.actionWidth
      let x = open.edge == .leading ? line.frame.origin.x + inward : line.frame.right - inward - Self.actionWidth
      command.action = { [state, action = command.action] in
        state.open = nil
        action()
      }
      controls.append((command, frame(x, Self.actionWidth)))
    }
    return controls
  }

  private func placeButton(_ index: Int, _ command: Command, _ frame: CGRect, _ context: Placement) {
    if state.buttons.count == index { state.buttons.append(Element(ActionControl())) }
    let element = state.buttons[index]
    let control = unsafeDowncast(element.view, to: ActionControl.self)
    control.set(isEnabled: command.isEnabled)
    control.action = command.action
    element.describe(
      Element.Description(
        role: .button, text: command.title, image: command.image, identifier: command.identifier, flags: .opaque))
    context.show(element, frame, takesTouches: true)
  }
}

public protocol ListStyle {}

public struct DefaultListStyle: ListStyle { public init() {} }
public struct PlainListStyle: ListStyle { public init() {} }
public struct GroupedListStyle: ListStyle { public init() {} }
public struct InsetListStyle: ListStyle { public init() {} }
public struct InsetGroupedListStyle: ListStyle { public init() {} }
public struct SidebarListStyle: ListStyle { public init() {} }

extension View {
  public func listStyle<S: ListStyle>(_ style: S) -> some View {
    let isPlain = style is PlainListStyle || style is InsetListStyle
    return setting(.listStyle, !(isPlain || style is GroupedListStyle)).setting(.isGroupedList, !isPlain)
  }

  /// A full swipe only uncovers the buttons.
  public func swipeActions<T: View>(
    edge: HorizontalEdge = .trailing, allowsFullSwipe: Bool = true, @ViewBuilder content: () -> T
  ) -> some View {
    let actions = AnyView(content())
    return modified { node, content in
      node.child(0, content)
      let actions = node.aside(1, actions, in: node.environment.within(.menu))
      node.wrap { TraitBox($0) { $0.swipeActions.append((edge, actions.boxes)) } }
    }
  }
}
