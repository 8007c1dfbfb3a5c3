public struct DisclosureGroup<Label: View, Content: View>: _ErasedView {
  public var _content: AnyView?

  public init(@ViewBuilder content: @escaping () -> Content, @ViewBuilder label: () -> Label) {
    _content = disclosure(AnyView(label()), isExpanded: nil) { AnyView(content()) }
  }

  public init(isExpanded: Binding<Bool>, @ViewBuilder content: @escaping () -> Content, @ViewBuilder label: () -> Label)
  {
    _content = disclosure(AnyView(label()), isExpanded: isExpanded) { AnyView(content()) }
  }
}

extension DisclosureGroup where Label == Text {
  public init(_ key: LocalizedStringKey, @ViewBuilder content: @escaping () -> Content) {
    self.init(content: content) { Text(key) }
  }

  @_disfavoredOverload public init<S: StringProtocol>(_ title: S, @ViewBuilder content: @escaping () -> Content) {
    self.init(content: content) { Text(title) }
  }

  public init(_ key: LocalizedStringKey, isExpanded: Binding<Bool>, @ViewBuilder content: @escaping () -> Content) {
    self.init(isExpanded: isExpanded, content: content) { Text(key) }
  }

  @_disfavoredOverload public init<S: StringProtocol>(
    _ title: S, isExpanded: Binding<Bool>, @ViewBuilder content: @escaping () -> Content
  ) {
    self.init(isExpanded: isExpanded, content: content) { Text(title) }
  }
}

/// In a list, its content is more rows.
private func disclosure(_ label: AnyView, isExpanded: Binding<Bool>?, content: @escaping () -> AnyView) -> AnyView {
  AnyView(tracking: { node in
    let isExpanded = isExpanded ?? Binding(location: node.state { AnyLocation(storing: false) })
    node.child(0, ButtonContent(label: label.wrapped { $0.widened() }) { isExpanded.wrappedValue.toggle() }.view)
    node.child(1, isExpanded.wrappedValue ? content() : nil)
    let isInList = node.environment.setting == .list
    node.boxes { isInList ? $0 : [Box.column($0)] }
  })
}

public struct GroupBox<Label: View, Content: View>: _ErasedView {
  public var _content: AnyView?

  public init(label: Label, @ViewBuilder content: () -> Content) {
    let (label, content) = (AnyView(label), AnyView(content()))
    _content = AnyView { node in
      let title = node.aside(1, label)
      node.child(0, content, in: node.environment.stacked(.vertical))
      node.box { Box.column(title.boxes.map { $0.widened() } + $0).padded(16, 16) }
    }
  }
}

extension GroupBox where Label == EmptyView {
  public init(@ViewBuilder content: () -> Content) {
    self.init(label: EmptyView(), content: content)
  }
}

extension GroupBox where Label == Text {
  public init(_ key: LocalizedStringKey, @ViewBuilder content: () -> Content) {
    self.init(label: Text(key), content: content)
  }

  @_disfavoredOverload public init<S: StringProtocol>(_ title: S, @ViewBuilder content: () -> Content) {
    self.init(label: Text(title), content: content)
  }
}

public struct ControlGroup<Content: View>: _ErasedView {
  public var _content: AnyView?

  public init(@ViewBuilder content: () -> Content) { _content = AnyView(HStack(content: content)) }
}
