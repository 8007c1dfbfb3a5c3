public struct Label<Title: View, Icon: View>: _ErasedView {
  public var _content: AnyView?

  public init(@ViewBuilder title: () -> Title, @ViewBuilder icon: () -> Icon) {
    _content =
      LabelStyleConfiguration(title: .init(_content: AnyView(title())), icon: .init(_content: AnyView(icon()))).view
  }
}

extension Label where Title == Text, Icon == Image {
  public init(_ key: LocalizedStringKey, systemImage name: String) {
    self.init(title: { Text(key) }, icon: { Image(systemName: name) })
  }
  public init(_ key: LocalizedStringKey, image name: String) { self.init(title: { Text(key) }, icon: { Image(name) }) }
  public init(_ key: LocalizedStringKey, image resource: ImageResource) {
    self.init(title: { Text(key) }, icon: { Image(resource) })
  }

  @_disfavoredOverload public init<S: StringProtocol>(_ title: S, systemImage name: String) {
    self.init(title: { Text(title) }, icon: { Image(systemName: name) })
  }

  @_disfavoredOverload public init<S: StringProtocol>(_ title: S, image name: String) {
    self.init(title: { Text(title) }, icon: { Image(name) })
  }

  @_disfavoredOverload public init<S: StringProtocol>(_ title: S, image resource: ImageResource) {
    self.init(title: { Text(title) }, icon: { Image(resource) })
  }
}

extension Label where Title == LabelStyleConfiguration.Title, Icon == LabelStyleConfiguration.Icon {
  public init(_ configuration: LabelStyleConfiguration) { _content = configuration.view }
}

private enum LabelLook {
  case automatic, both, titleOnly, iconOnly
  case custom((LabelStyleConfiguration) -> AnyView)
}

public struct LabelStyleConfiguration {
  public struct Title: _ErasedView {
    public var _content: AnyView?
  }

  public struct Icon: _ErasedView {
    public var _content: AnyView?
  }

  public let title: Title
  public let icon: Icon

  fileprivate var view: AnyView {
    AnyView { node in
      var look: LabelLook = node.environment[.labelStyle] ?? .automatic
      if case .custom(let make) = look {
        node.child(0, make(self), in: node.environment(setting: .labelStyle, to: LabelLook.automatic))
        return node.box { Box.row($0) }
      }
      if case .automatic = look, node.environment.setting == .bar { look = .iconOnly }
      node.removeChild(0)
      let (icon, title) = (node.aside(1, icon), node.aside(2, title))
      node.box { _ in
        let text = Box.column(title.boxes, .leading, spacing: 2)
        switch look {
        case .titleOnly: return text
        case .iconOnly where !icon.boxes.isEmpty:
          let image = Box.row(icon.boxes)
          let box = HolderBox(image, place: image.place)
          box.describe = { summary in for part in [image, text] { part.summarize(&summary) } }
          return box
        default: return Box.row(icon.boxes + [text])
        }
      }
    }
  }
}

public protocol LabelStyle {
  associatedtype Body: View
  typealias Configuration = LabelStyleConfiguration
  @ViewBuilder func makeBody(configuration: Configuration) -> Body
}

public protocol _BuiltInLabelStyle: LabelStyle {}

extension _BuiltInLabelStyle {
  public func makeBody(configuration: Configuration) -> AnyView { AnyView(configuration.view.labelStyle(self)) }
}

public struct DefaultLabelStyle: _BuiltInLabelStyle { public init() {} }
public struct IconOnlyLabelStyle: _BuiltInLabelStyle { public init() {} }
public struct TitleOnlyLabelStyle: _BuiltInLabelStyle { public init() {} }
public struct TitleAndIconLabelStyle: _BuiltInLabelStyle { public init() {} }

extension View {
  public func labelStyle<S: LabelStyle>(_ style: S) -> some View {
    let look: LabelLook =
      switch style {
      case is DefaultLabelStyle: .automatic
      case is IconOnlyLabelStyle: .iconOnly
      case is TitleOnlyLabelStyle: .titleOnly
      case is TitleAndIconLabelStyle: .both
      default: .custom { configuration in AnyView(style: style) { $0.makeBody(configuration: configuration) } }
      }
    return styled(.labelStyle, style, look)
  }

  public func labelsHidden() -> some View { setting(.hidesLabels, true) }
  public func labelsVisibility(_ visibility: Visibility) -> some View { setting(.hidesLabels, visibility == .hidden) }
}

extension Node {
  /// Lays out a control after its label, at the two ends of a line. `control` is given what the label says.
  func labeled(_ label: AnyView, control: @escaping (_ label: Summary) -> Box) {
    let isHidden = environment[.hidesLabels] == true
    let label = aside(0, label, in: environment.stacked(.horizontal))
    box { _ in
      let control = control(Summary(label.boxes))
      if isHidden || label.boxes.isEmpty { return control }
      // Of several texts, the first is a title and the rest are under it.
      let text = label.boxes.allSatisfy { $0.kind == .text } ? Box.column(label.boxes, .leading) : Box.row(label.boxes)
      return Box.row([text.widened(), control])
    }
  }
}

public struct LabeledContent<Label, Content> {
  public var _content: AnyView?
}

extension LabeledContent: View, _PrimitiveView, _ErasedView where Label: View, Content: View {
  public typealias Body = Never

  public init(@ViewBuilder content: () -> Content, @ViewBuilder label: () -> Label) {
    let (content, label) = (AnyView(content()), AnyView(label()))
    _content = AnyView { node in
      let value = node.aside(1, content)
      node.labeled(label) { _ in Box.row(value.boxes) }
    }
  }
}

extension LabeledContent where Label == Text, Content: View {
  public init(_ key: LocalizedStringKey, @ViewBuilder content: () -> Content) {
    self.init(content: content) { Text(key) }
  }

  @_disfavoredOverload public init<S: StringProtocol>(_ title: S, @ViewBuilder content: () -> Content) {
    self.init(content: content) { Text(title) }
  }
}

extension LabeledContent where Label == Text, Content == Text {
  public init<S: StringProtocol>(_ key: LocalizedStringKey, value: S) { self.init(key) { Text(value) } }
  @_disfavoredOverload public init<S1: StringProtocol, S2: StringProtocol>(_ title: S1, value: S2) {
    self.init(title) { Text(value) }
  }

  public init<F: FormatStyle>(_ key: LocalizedStringKey, value: F.FormatInput, format: F)
  where F.FormatInput: Equatable, F.FormatOutput == String {
    self.init(key, value: format.format(value))
  }

  @_disfavoredOverload public init<S: StringProtocol, F: FormatStyle>(_ title: S, value: F.FormatInput, format: F)
  where F.FormatInput: Equatable, F.FormatOutput == String {
    self.init(title, value: format.format(value))
  }
}

public struct ContentUnavailableView<Label: View, Description: View, Actions: View>: _ErasedView {
  public var _content: AnyView?

  public init(
    @ViewBuilder label: () -> Label, @ViewBuilder description: () -> Description = { EmptyView() },
    @ViewBuilder actions: () -> Actions = { EmptyView() }
  ) {
    self.init(parts: [AnyView(label()), AnyView(description()), AnyView(actions())])
  }

  fileprivate init(parts: [AnyView]) {
    _content = AnyView { node in
      for (index, part) in parts.enumerated() { node.child(index, part, in: node.environment.within(.plain)) }
      let frame = _FlexFrameLayout(maxWidth: .infinity, maxHeight: .infinity, alignment: .center)
      node.box { FlexFrameBox(Box.column($0, spacing: 12).padded(32, 16), frame) }
    }
  }
}

extension ContentUnavailableView where Label == SwiftUI.Label<Text, Image>, Description == Text?, Actions == EmptyView {
  public init(_ key: LocalizedStringKey, systemImage name: String, description: Text? = nil) {
    self.init(parts: [AnyView(Image(systemName: name)), AnyView(Text(key)), AnyView(description)])
  }

  public init(_ key: LocalizedStringKey, image name: String, description: Text? = nil) {
    self.init(parts: [AnyView(Image(name)), AnyView(Text(key)), AnyView(description)])
  }

  @_disfavoredOverload public init<S: StringProtocol>(_ title: S, systemImage name: String, description: Text? = nil) {
    self.init(parts: [AnyView(Image(systemName: name)), AnyView(Text(title)), AnyView(description)])
  }

  @_disfavoredOverload public init<S: StringProtocol>(_ title: S, image name: String, description: Text? = nil) {
    self.init(parts: [AnyView(Image(name)), AnyView(Text(title)), AnyView(description)])
  }
}

public struct SearchUnavailableContent {
  public struct Label: _ErasedView { public var _content: AnyView? }
  public struct Description: _ErasedView { public var _content: AnyView? }
  public struct Actions: _ErasedView { public var _content: AnyView? }
}

extension ContentUnavailableView
where
  Label == SearchUnavailableContent.Label, Description == SearchUnavailableContent.Description,
  Actions == SearchUnavailableContent.Actions
{
  public static var search: Self { search(text: "") }

  public static func search(text: String) -> Self {
    let lines = [text.isEmpty ? "No Results" : "No Results for “\(text)”", "Check the spelling or try a new search."]
    return Self(parts: lines.map { AnyView(Text(verbatim: $0)) })
  }
}
