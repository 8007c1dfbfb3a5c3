/// What an alert or a confirmation dialog shows.
private struct Dialog {
  var style = UIAlertController.Style.alert
  var title: Text?
  var actions: AnyView
  var message: AnyView?
  var close: () -> Void

  init<A: View>(
    _ style: UIAlertController.Style, _ title: Text?, _ isPresented: Binding<Bool>, _ actions: A,
    _ message: AnyView? = nil
  ) {
    self.style = style
    self.title = title
    self.actions = AnyView(actions)
    self.message = message
    close = { isPresented.wrappedValue = false }
  }

  func update(_ node: Node) {
    let environment = node.environment.within(.menu)
    let (actions, message) = (node.aside(0, actions, in: environment), node.aside(1, message, in: environment))
    let modal = node.state { Modal(from: node.environment[.presenter]) }
    modal.close = close
    let alert = modal.controller as? UIAlertController ?? makeController(actions, modal, environment)
    alert.title = title?.resolved(in: environment)
    alert.message = Summary(message.boxes).texts.first
    modal.request(alert)
  }

  private func makeController(_ actions: Node, _ modal: Modal, _ environment: EnvironmentValues) -> UIAlertController {
    let alert = UIAlertController(title: nil, message: nil, preferredStyle: style)
    let summary = Summary(actions.boxes)
    var commands = summary.commands
    if commands.isEmpty, style == .alert { commands = [Command(title: "OK") {}] }
    let needsCancel = style == .actionSheet || commands.contains { $0.role == .destructive }
    if needsCancel, !commands.contains(where: { $0.role == .cancel }) {
      commands.append(Command(title: "Cancel", role: .cancel) {})
    }
    let cancel = commands.firstIndex { $0.role == .cancel }
    for (index, command) in commands.enumerated() {
      // An action is looked up when it is chosen, since the fields may have changed what it captures.
      alert.add(command, style: index == cancel ? .cancel : command.role == .destructive ? .destructive : .default) {
        [weak modal] in
        Scheduler.updateGraph()
        let (latest, close) = (Summary(actions.boxes).commands, modal?.close)
        (index < latest.count ? latest[index] : command).action()
        close?()
      }
    }
    for source in summary.fields where style == .alert {
      let target = Target()
      modal.targets.append(target)
      alert.addTextField { field in
        field.placeholder = source.placeholder?.resolved(in: environment)
        if let title = source.title { field.accessibilityLabel = title.resolved(in: environment) }
        field.text = source.get()
        field.isSecureTextEntry = source.isSecure
        field.addTarget(target, action: #selector(Target.activate), for: .editingChanged)
        target.action = { [unowned field] in source.set(field.text ?? "") }
      }
    }
    // A button that waits for a field is enabled as the field is filled.
    actions.onInvalidate = { [weak alert] in
      Scheduler.after {
        for (action, command) in zip(alert?.actions ?? [], Summary(actions.boxes).commands) {
          action.isEnabled = command.isEnabled
        }
      }
    }
    return alert
  }
}

extension View {
  private func dialog(while isPresented: Binding<Bool>, _ make: @escaping () -> Dialog?) -> AnyView {
    beside { node in
      guard isPresented.wrappedValue, let dialog = make() else { return node.removeChild(0) }
      node.aside(0, AnyView(update: dialog.update))
    }
  }

  private func dialog<A: View>(
    _ style: UIAlertController.Style, _ title: Text?, _ isPresented: Binding<Bool>, _ actions: A,
    _ message: AnyView? = nil
  ) -> AnyView {
    let dialog = Dialog(style, title, isPresented, actions, message)
    return self.dialog(while: isPresented) { dialog }
  }

  public func alert<A: View>(_ key: LocalizedStringKey, isPresented: Binding<Bool>, @ViewBuilder actions: () -> A)
    -> some View
  {
    dialog(.alert, Text(key), isPresented, actions())
  }

  @_disfavoredOverload public func alert<S: StringProtocol, A: View>(
    _ title: S, isPresented: Binding<Bool>, @ViewBuilder actions: () -> A
  ) -> some View {
    dialog(.alert, Text(title), isPresented, actions())
  }

  public func alert<A: View>(_ title: Text, isPresented: Binding<Bool>, @ViewBuilder actions: () -> A) -> some View {
    dialog(.alert, title, isPresented, actions())
  }

  public func alert<A: View, M: View>(
    _ key: LocalizedStringKey, isPresented: Binding<Bool>, @ViewBuilder actions: () -> A, @ViewBuilder message: () -> M
  ) -> some View {
    dialog(.alert, Text(key), isPresented, actions(), AnyView(message()))
  }

  @_disfavoredOverload public func alert<S: StringProtocol, A: View, M: View>(
    _ title: S, isPresented: Binding<Bool>, @ViewBuilder actions: () -> A, @ViewBuilder message: () -> M
  ) -> some View {
    dialog(.alert, Text(title), isPresented, actions(), AnyView(message()))
  }

  public func alert<A: View, M: View>(
    _ title: Text, isPresented: Binding<Bool>, @ViewBuilder actions: () -> A, @ViewBuilder message: () -> M
  ) -> some View {
    dialog(.alert, title, isPresented, actions(), AnyView(message()))
  }

  public func alert<A: View, T>(
    _ key: LocalizedStringKey, isPresented: Binding<Bool>, presenting data: T?, @ViewBuilder actions: (T) -> A
  ) -> some View {
    dialog(.alert, Text(key), isPresented, data.map(actions))
  }

  @_disfavoredOverload public func alert<S: StringProtocol, A: View, T>(
    _ title: S, isPresented: Binding<Bool>, presenting data: T?, @ViewBuilder actions: (T) -> A
  ) -> some View {
    dialog(.alert, Text(title), isPresented, data.map(actions))
  }

  public func alert<A: View, T>(
    _ title: Text, isPresented: Binding<Bool>, presenting data: T?, @ViewBuilder actions: (T) -> A
  ) -> some View {
    dialog(.alert, title, isPresented, data.map(actions))
  }

  public func alert<A: View, M: View, T>(
    _ key: LocalizedStringKey, isPresented: Binding<Bool>, presenting data: T?, @ViewBuilder actions: (T) -> A,
    @ViewBuilder message: (T) -> M
  ) -> some View {
    dialog(.alert, Text(key), isPresented, data.map(actions), AnyView(data.map(message)))
  }

  @_disfavoredOverload public func alert<S: StringProtocol, A: View, M: View, T>(
    _ title: S, isPresented: Binding<Bool>, presenting data: T?, @ViewBuilder actions: (T) -> A,
    @ViewBuilder message: (T) -> M
  ) -> some View {
    dialog(.alert, Text(title), isPresented, data.map(actions), AnyView(data.map(message)))
  }

  public func alert<A: View, M: View, T>(
    _ title: Text, isPresented: Binding<Bool>, presenting data: T?, @ViewBuilder actions: (T) -> A,
    @ViewBuilder message: (T) -> M
  ) -> some View {
    dialog(.alert, title, isPresented, data.map(actions), AnyView(data.map(message)))
  }

  public func confirmationDialog<A: View>(
    _ key: LocalizedStringKey, isPresented: Binding<Bool>, titleVisibility: Visibility = .automatic,
    @ViewBuilder actions: () -> A
  ) -> some View {
    dialog(.actionSheet, titleVisibility == .visible ? Text(key) : nil, isPresented, actions())
  }

  @_disfavoredOverload public func confirmationDialog<S: StringProtocol, A: View>(
    _ title: S, isPresented: Binding<Bool>, titleVisibility: Visibility = .automatic, @ViewBuilder actions: () -> A
  ) -> some View {
    dialog(.actionSheet, titleVisibility == .visible ? Text(title) : nil, isPresented, actions())
  }

  public func confirmationDialog<A: View>(
    _ title: Text, isPresented: Binding<Bool>, titleVisibility: Visibility = .automatic, @ViewBuilder actions: () -> A
  ) -> some View {
    dialog(.actionSheet, titleVisibility == .visible ? title : nil, isPresented, actions())
  }

  public func confirmationDialog<A: View, M: View>(
    _ key: LocalizedStringKey, isPresented: Binding<Bool>, titleVisibility: Visibility = .automatic,
    @ViewBuilder actions: () -> A, @ViewBuilder message: () -> M
  ) -> some View {
    dialog(.actionSheet, titleVisibility == .visible ? Text(key) : nil, isPresented, actions(), AnyView(message()))
  }

  @_disfavoredOverload public func confirmationDialog<S: StringProtocol, A: View, M: View>(
    _ title: S, isPresented: Binding<Bool>, titleVisibility: Visibility = .automatic, @ViewBuilder actions: () -> A,
    @ViewBuilder message: () -> M
  ) -> some View {
    dialog(.actionSheet, titleVisibility == .visible ? Text(title) : nil, isPresented, actions(), AnyView(message()))
  }

  public func confirmationDialog<A: View, M: View>(
    _ title: Text, isPresented: Binding<Bool>, titleVisibility: Visibility = .automatic, @ViewBuilder actions: () -> A,
    @ViewBuilder message: () -> M
  ) -> some View {
    dialog(.actionSheet, titleVisibility == .visible ? title : nil, isPresented, actions(), AnyView(message()))
  }

  public func confirmationDialog<A: View, T>(
    _ key: LocalizedStringKey, isPresented: Binding<Bool>, titleVisibility: Visibility = .automatic,
    presenting data: T?, @ViewBuilder actions: (T) -> A
  ) -> some View {
    dialog(.actionSheet, titleVisibility == .visible ? Text(key) : nil, isPresented, data.map(actions))
  }

  @_disfavoredOverload public func confirmationDialog<S: StringProtocol, A: View, T>(
    _ title: S, isPresented: Binding<Bool>, titleVisibility: Visibility = .automatic, presenting data: T?,
    @ViewBuilder actions: (T) -> A
  ) -> some View {
    dialog(.actionSheet, titleVisibility == .visible ? Text(title) : nil, isPresented, data.map(actions))
  }

  public func confirmationDialog<A: View, T>(
    _ title: Text, isPresented: Binding<Bool>, titleVisibility: Visibility = .automatic, presenting data: T?,
    @ViewBuilder actions: (T) -> A
  ) -> some View {
    dialog(.actionSheet, titleVisibility == .visible ? title : nil, isPresented, data.map(actions))
  }

  public func confirmationDialog<A: View, M: View, T>(
    _ key: LocalizedStringKey, isPresented: Binding<Bool>, titleVisibility: Visibility = .automatic,
    presenting data: T?, @ViewBuilder actions: (T) -> A, @ViewBuilder message: (T) -> M
  ) -> some View {
    dialog(
      .actionSheet, titleVisibility == .visible ? Text(key) : nil, isPresented, data.map(actions),
      AnyView(data.map(message)))
  }

  @_disfavoredOverload public func confirmationDialog<S: StringProtocol, A: View, M: View, T>(
    _ title: S, isPresented: Binding<Bool>, titleVisibility: Visibility = .automatic, presenting data: T?,
    @ViewBuilder actions: (T) -> A, @ViewBuilder message: (T) -> M
  ) -> some View {
    dialog(
      .actionSheet, titleVisibility == .visible ? Text(title) : nil, isPresented, data.map(actions),
      AnyView(data.map(message)))
  }

  public func confirmationDialog<A: View, M: View, T>(
    _ title: Text, isPresented: Binding<Bool>, titleVisibility: Visibility = .automatic, presenting data: T?,
    @ViewBuilder actions: (T) -> A, @ViewBuilder message: (T) -> M
  ) -> some View {
    dialog(
      .actionSheet, titleVisibility == .visible ? title : nil, isPresented, data.map(actions),
      AnyView(data.map(message)))
  }

  public func alert<E: LocalizedError, A: View>(isPresented: Binding<Bool>, error: E?, @ViewBuilder actions: () -> A)
    -> some View
  {
    dialog(.alert, error?.errorDescription.map { Text($0) }, isPresented, actions())
  }

  public func alert<E: LocalizedError, A: View, M: View>(
    isPresented: Binding<Bool>, error: E?, @ViewBuilder actions: (E) -> A, @ViewBuilder message: (E) -> M
  ) -> some View {
    dialog(
      .alert, error?.errorDescription.map { Text($0) }, isPresented, error.map(actions), AnyView(error.map(message)))
  }

  // These take closures that cannot be kept, so the running body reads the binding.

  public func alert(isPresented: Binding<Bool>, content: () -> Alert) -> some View {
    dialog(.alert, isPresented, isPresented.wrappedValue ? content() : nil)
  }

  public func alert<Item: Identifiable>(item: Binding<Item?>, content: (Item) -> Alert) -> some View {
    dialog(.alert, item.isPresent(), item.wrappedValue.map(content))
  }

  public func actionSheet(isPresented: Binding<Bool>, content: () -> ActionSheet) -> some View {
    dialog(.actionSheet, isPresented, isPresented.wrappedValue ? content().alert : nil)
  }

  public func actionSheet<T: Identifiable>(item: Binding<T?>, content: (T) -> ActionSheet) -> some View {
    dialog(.actionSheet, item.isPresent(), item.wrappedValue.map(content)?.alert)
  }

  private func dialog(_ style: UIAlertController.Style, _ isPresented: Binding<Bool>, _ alert: Alert?) -> AnyView {
    dialog(while: isPresented) { alert.map { Dialog(style, $0.title, isPresented, $0.actions, AnyView($0.message)) } }
  }
}

public struct Alert {
  public struct Button {
    fileprivate let label: Text
    fileprivate let role: ButtonRole?
    fileprivate let action: (() -> Void)?

    public static func `default`(_ label: Text, action: (() -> Void)? = {}) -> Button {
      Button(label: label, role: nil, action: action)
    }
    public static func cancel(_ label: Text, action: (() -> Void)? = {}) -> Button {
      Button(label: label, role: .cancel, action: action)
    }
    public static func cancel(_ action: (() -> Void)? = {}) -> Button {
      cancel(Text(verbatim: "Cancel"), action: action)
    }
    public static func destructive(_ label: Text, action: (() -> Void)? = {}) -> Button {
      Button(label: label, role: .destructive, action: action)
    }
  }

  fileprivate let title: Text
  fileprivate let message: Text?
  fileprivate var buttons: [Button]

  public init(title: Text, message: Text? = nil, dismissButton: Button? = nil) {
    self.title = title
    self.message = message
    buttons = dismissButton.map { [$0] } ?? []
  }

  public init(title: Text, message: Text? = nil, primaryButton: Button, secondaryButton: Button) {
    self.init(title: title, message: message)
    buttons = [primaryButton, secondaryButton]
  }

  fileprivate var actions: AnyView {
    AnyView { node in
      for (index, button) in buttons.enumerated() {
        node.child(
          index, ButtonContent(label: AnyView(button.label), role: button.role, action: button.action ?? {}).view)
      }
    }
  }
}

public struct ActionSheet {
  public typealias Button = Alert.Button

  fileprivate var alert: Alert

  public init(title: Text, message: Text? = nil, buttons: [Button] = [.cancel()]) {
    alert = Alert(title: title, message: message)
    alert.buttons = buttons
  }
}
