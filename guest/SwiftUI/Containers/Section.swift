/// Says which section a box is in, and as what.
struct SectionMark {
  enum Part { case header, row, footer }

  let identity: AnyObject
  let part: Part

  var isRow: Bool { part == .row }
}

public struct Section<Parent, Content, Footer> {
  public var _content: AnyView?
}

extension Section: View, _PrimitiveView, _ErasedView where Parent: View, Content: View, Footer: View {
  public typealias Body = Never

  public init(header: Parent, footer: Footer, @ViewBuilder content: () -> Content) {
    _content = section(AnyView(header), AnyView(content()), AnyView(footer), isExpanded: nil)
  }
}

/// iOS 26 leaves the headers of a grouped list as they are written.
private let capitalizesHeaders = ProcessInfo.processInfo.operatingSystemVersion.majorVersion < 26

extension EnvironmentValues {
  /// Whether iOS shows a text here in capitals. It keeps its own case, and is known by both.
  var isInCapitalizedHeader: Bool {
    self[.isGroupedHeader] == true && self[.isTextCaseChosen] != true && headerProminence == .standard
  }
}

private func section(_ header: AnyView, _ content: AnyView, _ footer: AnyView, isExpanded: Binding<Bool>?) -> AnyView {
  AnyView(tracking: { node in
    let identity = node.state { Memory() }
    let isInList = node.environment.setting == .list
    let small = node.environment(from: isInList ? node.environment.within(.plain) : nil, given: isInList) {
      if isInList { $0.font = .footnote }
    }
    let hasCapitals = isInList && capitalizesHeaders && node.environment[.isGroupedList] != false
    let header = node.aside(1, header.setting(.isGroupedHeader, hasCapitals), in: small)
    let footer = node.aside(2, footer, in: small)
    node.child(0, isExpanded?.wrappedValue == false ? nil : content)
    node.boxes { rows in
      let marked = { (boxes: [Box], part: SectionMark.Part) in
        boxes.map { TraitBox($0) { $0.section = SectionMark(identity: identity, part: part) } }
      }
      return marked(header.boxes, .header) + marked(rows, .row) + marked(footer.boxes, .footer)
    }
  })
}

extension Section where Parent == EmptyView, Content: View, Footer == EmptyView {
  public init(@ViewBuilder content: () -> Content) {
    self.init(header: EmptyView(), footer: EmptyView(), content: content)
  }
}

extension Section where Parent == EmptyView, Content: View, Footer: View {
  public init(footer: Footer, @ViewBuilder content: () -> Content) {
    self.init(header: EmptyView(), footer: footer, content: content)
  }
}

extension Section where Parent: View, Content: View, Footer == EmptyView {
  public init(header: Parent, @ViewBuilder content: () -> Content) {
    self.init(header: header, footer: EmptyView(), content: content)
  }

  public init(isExpanded: Binding<Bool>, @ViewBuilder content: () -> Content, @ViewBuilder header: () -> Parent) {
    _content = section(AnyView(header()), AnyView(content()), AnyView(EmptyView()), isExpanded: isExpanded)
  }
}

extension Section where Parent == Text, Content: View, Footer == EmptyView {
  public init(_ key: LocalizedStringKey, @ViewBuilder content: () -> Content) {
    self.init(header: Text(key), content: content)
  }

  @_disfavoredOverload public init<S: StringProtocol>(_ title: S, @ViewBuilder content: () -> Content) {
    self.init(header: Text(title), content: content)
  }

  public init(_ key: LocalizedStringKey, isExpanded: Binding<Bool>, @ViewBuilder content: () -> Content) {
    self.init(isExpanded: isExpanded, content: content) { Text(key) }
  }

  @_disfavoredOverload public init<S: StringProtocol>(
    _ title: S, isExpanded: Binding<Bool>, @ViewBuilder content: () -> Content
  ) {
    self.init(isExpanded: isExpanded, content: content) { Text(title) }
  }
}
