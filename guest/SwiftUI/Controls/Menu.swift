func showMenu(_ commands: [Command], in environment: EnvironmentValues) {
  presentOnTop(menuSheet(commands), in: environment)
}

/// A menu as the device shows UIKit's: as an action sheet.
func menuSheet(_ commands: [Command]) -> UIAlertController {
  let sheet = UIAlertController(title: nil, message: nil, preferredStyle: .actionSheet)
  for command in commands {
    sheet.add(command, style: command.role == .destructive ? .destructive : .default, command.action)
  }
  sheet.addAction(UIAlertAction(title: "Dismiss context menu", style: .cancel, handler: nil))
  return sheet
}

func presentOnTop(_ controller: UIViewController, in environment: EnvironmentValues) {
  let host: Host? = environment[.presenter]
  host?.controller?.present(controller, animated: true, completion: nil)
}

extension UIAlertController {
  func add(_ command: Command, style: UIAlertAction.Style, _ handler: @escaping () -> Void) {
    let title = command.title.isEmpty ? command.image ?? "" : command.title
    let action = UIAlertAction(title: title, style: style) { _ in handler() }
    action.isEnabled = command.isEnabled
    action.accessibilityIdentifier = command.identifier
    action.accessibilityLabel = command.accessibilityLabel
    addAction(action)
  }
}

extension Node {
  /// Gives what opens a menu of `content`. Its views are made only then.
  func menu(_ content: AnyView, at index: Int) -> () -> Void {
    if index < children.count, children[index] != nil { aside(index, content, in: environment.within(.menu)) }
    return { [self] in
      guard !isRemoved else { return }
      showMenu(Summary(aside(index, content, in: environment.within(.menu)).boxes).commands, in: environment)
    }
  }
}

public struct Menu<Label: View, Content: View>: _ErasedView {
  public var _content: AnyView?

  public init(@ViewBuilder content: () -> Content, @ViewBuilder label: () -> Label) {
    self.init(AnyView(content()), AnyView(label()), nil)
  }

  public init(@ViewBuilder content: () -> Content, @ViewBuilder label: () -> Label, primaryAction: @escaping () -> Void)
  {
    self.init(AnyView(content()), AnyView(label()), primaryAction)
  }

  private init(_ content: AnyView, _ label: AnyView, _ primaryAction: (() -> Void)?) {
    _content = MenuStyleConfiguration(label: label, content: content, primaryAction: primaryAction).view
  }
}

extension Menu {
  public init(_ key: LocalizedStringKey, @ViewBuilder content: () -> Content) where Label == Text {
    self.init(content: content) { Text(key) }
  }

  @_disfavoredOverload public init<S: StringProtocol>(_ title: S, @ViewBuilder content: () -> Content)
  where Label == Text {
    self.init(content: content) { Text(title) }
  }

  public init(_ key: LocalizedStringKey, @ViewBuilder content: () -> Content, primaryAction: @escaping () -> Void)
  where Label == Text {
    self.init(content: content, label: { Text(key) }, primaryAction: primaryAction)
  }

  @_disfavoredOverload public init<S: StringProtocol>(
    _ title: S, @ViewBuilder content: () -> Content, primaryAction: @escaping () -> Void
  ) where Label == Text {
    self.init(content: content, label: { Text(title) }, primaryAction: primaryAction)
  }
}

extension Menu where Label == SwiftUI.Label<Text, Image> {
  public init(_ key: LocalizedStringKey, image: ImageResource, @ViewBuilder content: () -> Content) {
    self.init(content: content) { Label(key, image: image) }
  }

  @_disfavoredOverload public init<S: StringProtocol>(
    _ title: S, image: ImageResource, @ViewBuilder content: () -> Content
  ) { self.init(content: content) { Label(title, image: image) } }
}

extension Menu where Label == MenuStyleConfiguration.Label, Content == MenuStyleConfiguration.Content {
  public init(_ configuration: MenuStyleConfiguration) { _content = configuration.view }
}

public struct MenuStyleConfiguration {
  public struct Label: _ErasedView { public var _content: AnyView? }
  public struct Content: _ErasedView { public var _content: AnyView? }

  fileprivate let label: AnyView
  fileprivate let content: AnyView
  fileprivate let primaryAction: (() -> Void)?

  var view: AnyView { styledView(.menuStyle, self) { $0.standard } }

  fileprivate var standard: AnyView {
    AnyView { node in
      let open = node.menu(content, at: 1)
      node.child(0, ButtonContent(label: label, action: primaryAction ?? open).view)
      if primaryAction != nil { node.onLongPress(open) }
    }
  }
}

public protocol MenuStyle {
  associatedtype Body: View
  typealias Configuration = MenuStyleConfiguration

  @ViewBuilder func makeBody(configuration: Configuration) -> Body
}

public protocol _StandardMenuStyle: MenuStyle {}

extension _StandardMenuStyle {
  public func makeBody(configuration: Configuration) -> AnyView { configuration.standard }
}

public struct DefaultMenuStyle: _StandardMenuStyle { public init() {} }
public struct ButtonMenuStyle: _StandardMenuStyle { public init() {} }
public struct BorderlessButtonMenuStyle: _StandardMenuStyle { public init() {} }

extension View {
  public func menuStyle<S: MenuStyle>(_ style: S) -> some View {
    styled(.menuStyle, style, body: { $0.makeBody(configuration: $1) })
  }
}

extension Node {
  fileprivate func onLongPress(_ action: @escaping () -> Void) {
    recognize([.openingMenu(action)], .low)
  }
}

extension _Recognition {
  static func openingMenu(_ open: @escaping () -> Void) -> Self {
    Self(kind: .longPress(seconds: 0.5), sink: _GestureSink(ended: { _ in open() }))
  }
}

extension View {
  /// A long press opens the menu, on the view or anywhere on the button or the list's row that it is in.
  fileprivate func offeringMenu(_ open: @escaping () -> Void) -> AnyView {
    let offering = wrapped { box in
      let holder = HolderBox(box) { rect, proposal, context in
        if let row = context.row { row.openMenu = row.openMenu ?? open }
        box.place(rect, proposal, context)
      }
      holder.describe = { summary in
        box.summarize(&summary)
        summary.openMenu = summary.openMenu ?? open
      }
      return holder
    }
    return offering.modified { node, content in
      node.child(0, content)
      node.onLongPress(open)
    }
  }
}

public struct ContextMenu<MenuItems: View> {
  fileprivate let items: MenuItems

  public init(@ViewBuilder menuItems: () -> MenuItems) { items = menuItems() }
}

extension View {
  public func contextMenu<MenuItems: View>(@ViewBuilder menuItems: () -> MenuItems) -> some View {
    let items = AnyView(menuItems())
    return modified { node, content in
      node.child(0, content.offeringMenu(node.menu(items, at: 1)))
    }
  }

  public func contextMenu<M: View, P: View>(@ViewBuilder menuItems: () -> M, @ViewBuilder preview: () -> P) -> some View
  {
    contextMenu(menuItems: menuItems)
  }

  public func contextMenu<MenuItems: View>(_ menu: ContextMenu<MenuItems>?) -> some View { contextMenu { menu?.items } }
}
