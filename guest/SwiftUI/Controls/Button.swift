public struct ButtonRole: Equatable, Sendable {
  private let number: UInt8

  public static let destructive = Self(number: 1)
  public static let cancel = Self(number: 2)
  public static let confirm = Self(number: 3)
  public static let close = Self(number: 4)
}

public struct Button<Label: View>: _ErasedView {
  public var _content: AnyView?

  public init(action: @escaping () -> Void, @ViewBuilder label: () -> Label) {
    self.init(role: nil, action: action, label: label)
  }

  public init(role: ButtonRole?, action: @escaping () -> Void, @ViewBuilder label: () -> Label) {
    _content = ButtonContent(label: AnyView(label()), role: role, action: action).view
  }
}

extension Button where Label == Text {
  public init(_ key: LocalizedStringKey, action: @escaping () -> Void) { self.init(action: action) { Text(key) } }

  @_disfavoredOverload public init<S: StringProtocol>(_ title: S, action: @escaping () -> Void) {
    self.init(action: action) { Text(title) }
  }

  public init(_ key: LocalizedStringKey, role: ButtonRole?, action: @escaping () -> Void) {
    self.init(role: role, action: action) { Text(key) }
  }

  @_disfavoredOverload public init<S: StringProtocol>(_ title: S, role: ButtonRole?, action: @escaping () -> Void) {
    self.init(role: role, action: action) { Text(title) }
  }
}

extension Button where Label == SwiftUI.Label<Text, Image> {
  public init(_ key: LocalizedStringKey, image: ImageResource, action: @escaping () -> Void) {
    self.init(action: action) { Label(key, image: image) }
  }

  @_disfavoredOverload public init<S: StringProtocol>(_ title: S, image: ImageResource, action: @escaping () -> Void) {
    self.init(action: action) { Label(title, image: image) }
  }

  public init(_ key: LocalizedStringKey, image: ImageResource, role: ButtonRole?, action: @escaping () -> Void) {
    self.init(role: role, action: action) { Label(key, image: image) }
  }

  @_disfavoredOverload public init<S: StringProtocol>(
    _ title: S, image: ImageResource, role: ButtonRole?, action: @escaping () -> Void
  ) { self.init(role: role, action: action) { Label(title, image: image) } }

}

extension Button where Label == PrimitiveButtonStyleConfiguration.Label {
  public init(_ configuration: PrimitiveButtonStyleConfiguration) {
    self.init(role: configuration.role, action: configuration.action) { configuration.label }
  }
}

public struct DefaultButtonLabel: _ErasedView {
  public var _content: AnyView?
}

extension Button where Label == DefaultButtonLabel {
  public init(role: ButtonRole, action: @escaping () -> Void) {
    let title = role == .destructive ? "Delete" : role == .cancel ? "Cancel" : role == .confirm ? "Done" : "Close"
    self.init(role: role, action: action) { DefaultButtonLabel(_content: AnyView(Text(verbatim: title))) }
  }
}

/// What buttons, links and menus have in common.
struct ButtonContent {
  enum Kind { case button, link, navigation }

  var label: AnyView
  var role: ButtonRole?
  var kind = Kind.button
  var isEnabled = true
  var value: String?
  var action: () -> Void

  var view: AnyView { AnyView(update: update) }

  func update(_ node: Node) {
    let environment = node.environment
    let style: ButtonLook = environment.setting == .menu ? .automatic : environment[.buttonStyle] ?? .automatic
    let isEnabled = isEnabled && environment.isEnabled
    let element = node.state { Element(ActionControl()) }
    let inner = node.environment(given: style.isCustom) { if style.isCustom { $0.set(.buttonStyle, ButtonLook?.none) } }
    if case .primitive(let make) = style {
      node.child(
        0, make(PrimitiveButtonStyleConfiguration(role: role, label: .init(_content: label), action: action)), in: inner
      )
      return node.boxes { $0 }
    }
    var content = label
    if case .custom(let make) = style {
      content = make(ButtonStyleConfiguration(role: role, label: .init(_content: label)))
    }
    node.child(0, content, in: inner.stacked(.horizontal))
    let fillsRow = environment.setting == .list && (style.isAutomatic || kind == .navigation)
    let isInBar = environment.setting == .bar
    node.box { boxes in
      var face = Box.row(boxes)
      if case .bordered = style { face = face.padded(12, 7) }
      if isInBar {
        face = FlexFrameBox(face, _FlexFrameLayout(minWidth: 24, minHeight: 34, alignment: .center)).atIdealWidth
      }
      if fillsRow && kind == .navigation { face = face.widened() }
      return box(face, element, isEnabled: isEnabled, fillsRow: fillsRow)
    }
  }

  private func box(_ face: Box, _ element: Element, isEnabled: Bool, fillsRow: Bool) -> Box {
    let control = unsafeDowncast(element.view, to: ActionControl.self)
    control.set(isEnabled: isEnabled)
    let box = HolderBox(face) { rect, proposal, context in
      control.action = action
      if fillsRow, isEnabled, context.takesTouches, let row = context.row {
        if kind == .navigation { row.link = action } else { row.buttons.append(action) }
        // A row has one tap, which all of its default buttons get.
        if kind == .button { control.action = row.tapButtons }
      } else if isEnabled, context.takesTouches, let row = context.row, rect.contains(row.center) {
        row.centralButton = action
      }
      context.show(element, rect, takesTouches: true) { inner in
        inner.consumeAccessibility()
        inner.isInControl = true
        inner.row = nil
        face.place(rect, proposal, inner)
      }
      // A geometry reader has its content only once it has been placed.
      let summary = face.summary
      control.offerMenu(summary.openMenu)
      if let row = context.row { row.openMenu = row.openMenu ?? summary.openMenu }
      let base = Element.Description(
        role: kind == .link ? .link : .button, text: summary.text, value: value, image: summary.image,
        identifier: summary.identifier)
      element.describe(context.describe(base))
    }
    box.kind = .other
    box.traits = .none
    box.describe = { summary in
      let own = face.summary
      summary.texts += own.texts
      summary.image = summary.image ?? own.image
      summary.commands.append(
        Command(
          title: own.text ?? "", image: own.image, identifier: own.identifier, role: role, isEnabled: isEnabled,
          action: action))
    }
    return box
  }
}

extension Box {
  var atIdealWidth: Box { ProposalBox(self) { $0.with(.horizontal, nil) } }
}

final class ActionControl: UIControl {
  var action: (() -> Void)?
  private var wasEnabled: Bool?
  private var menuPress: Recognizer?

  /// For a context menu inside its label, where no gesture is recognised.
  func offerMenu(_ open: (() -> Void)?) {
    if open != nil, menuPress == nil {
      menuPress = Recognizer(target: nil, action: nil)
      menuPress?.attach(to: self, isTap: false)
    }
    menuPress?.recognition = open.map(_Recognition.openingMenu)
  }

  func set(isEnabled new: Bool) {
    if wasEnabled == nil { addTarget(self, action: #selector(activate), for: .touchUpInside) }
    if new != wasEnabled ?? true { isEnabled = new }
    wasEnabled = new
  }

  @objc private func activate() { action?() }

  override func gestureRecognizerShouldBegin(_ recognizer: UIGestureRecognizer) -> Bool {
    (recognizer as? Recognizer)?.yieldsToButtons != true
  }
}

enum ButtonLook {
  case automatic, plain, bordered
  case custom((ButtonStyleConfiguration) -> AnyView)
  case primitive((PrimitiveButtonStyleConfiguration) -> AnyView)

  var isAutomatic: Bool { if case .automatic = self { true } else { false } }

  var isCustom: Bool {
    switch self {
    case .custom, .primitive: true
    default: false
    }
  }
}

public protocol ButtonStyle {
  associatedtype Body: View
  typealias Configuration = ButtonStyleConfiguration
  @ViewBuilder func makeBody(configuration: Configuration) -> Body
}

public struct ButtonStyleConfiguration {
  public struct Label: _ErasedView {
    public var _content: AnyView?
  }

  public let role: ButtonRole?
  public let label: Label
  public var isPressed: Bool { false }
}

public protocol PrimitiveButtonStyle {
  associatedtype Body: View
  typealias Configuration = PrimitiveButtonStyleConfiguration
  @ViewBuilder func makeBody(configuration: Configuration) -> Body
}

public struct PrimitiveButtonStyleConfiguration {
  public struct Label: _ErasedView {
    public var _content: AnyView?
  }

  public let role: ButtonRole?
  public let label: Label
  let action: () -> Void

  public func trigger() { action() }
}

public protocol _BuiltInButtonStyle: PrimitiveButtonStyle {}

extension _BuiltInButtonStyle {
  public func makeBody(configuration: Configuration) -> AnyView { AnyView(Button(configuration).buttonStyle(self)) }
}

public struct DefaultButtonStyle: _BuiltInButtonStyle { public init() {} }
public struct PlainButtonStyle: _BuiltInButtonStyle { public init() {} }
public struct BorderlessButtonStyle: _BuiltInButtonStyle { public init() {} }
public struct BorderedButtonStyle: _BuiltInButtonStyle { public init() {} }
public struct BorderedProminentButtonStyle: _BuiltInButtonStyle { public init() {} }

public struct GlassProminentButtonStyle: _BuiltInButtonStyle { public init() {} }

public struct GlassButtonStyle: _BuiltInButtonStyle {
  public init() {}
  public init(_ glass: Glass) {}
}

extension PrimitiveButtonStyle where Self == GlassButtonStyle {
  public static func glass(_ glass: Glass) -> Self { Self() }
}

extension View {
  public func buttonStyle<S: ButtonStyle>(_ style: S) -> some View {
    styled(
      .buttonStyle, style,
      ButtonLook.custom { configuration in AnyView(style: style) { $0.makeBody(configuration: configuration) } })
  }

  public func buttonStyle<S: PrimitiveButtonStyle>(_ style: S) -> some View {
    let look: ButtonLook
    if S.self == DefaultButtonStyle.self {
      look = .automatic
    } else if S.self == PlainButtonStyle.self || S.self == BorderlessButtonStyle.self {
      look = .plain
    } else if S.self is any _BuiltInButtonStyle.Type {
      look = .bordered
    } else {
      look = .primitive { configuration in AnyView(style: style) { $0.makeBody(configuration: configuration) } }
    }
    return styled(.buttonStyle, style, look)
  }

}

public struct Link<Label: View>: _ErasedView {
  public var _content: AnyView?

  public init(destination: URL, @ViewBuilder label: () -> Label) {
    let label = AnyView(label())
    _content = AnyView { node in
      let open = node.environment.openURL
      ButtonContent(label: label, kind: .link) { open(destination) }.update(node)
    }
  }
}

extension Link where Label == Text {
  public init(_ key: LocalizedStringKey, destination: URL) { self.init(destination: destination) { Text(key) } }
  @_disfavoredOverload public init<S: StringProtocol>(_ title: S, destination: URL) {
    self.init(destination: destination) { Text(title) }
  }
}

public struct EditButton: _ErasedView {
  public var _content: AnyView?

  public init() {
    _content = AnyView(tracking: { node in
      let mode = node.environment.editMode
      let isEditing = mode?.wrappedValue.isEditing == true
      let label = AnyView(Text(verbatim: isEditing ? "Done" : "Edit"))
      ButtonContent(label: label) { mode?.wrappedValue = isEditing ? .inactive : .active }.update(node)
    })
  }
}

/// A button for what the device cannot show, such as Sign in with Apple. Tapping it is a gap.
public func _unmodelledButton<Label: View>(_ api: String, label: Label) -> AnyView {
  ButtonContent(label: AnyView(label)) { Gap.note(api) }.view
}
