/// What a field shows and where its text goes.
final class FieldSource {
  private(set) var placeholder: Text?
  let get: () -> String
  let set: (String) -> Void
  /// What names a field whose placeholder is its prompt.
  private(set) var title: Text?
  var isSecure = false
  private(set) var takesNewlines = false
  /// Whether the text is made from a value, and so must be left as it is typed until editing ends.
  var isFormatted = false
  var onEditingChanged: ((Bool) -> Void)?
  var onCommit: (() -> Void)?

  init(_ placeholder: Text?, get: @escaping () -> String, set: @escaping (String) -> Void) {
    self.placeholder = placeholder
    self.get = get
    self.set = set
  }

  convenience init(_ placeholder: Text?, _ text: Binding<String>, isSecure: Bool = false) {
    self.init(placeholder, get: { text.wrappedValue }, set: { text.wrappedValue = $0 })
    self.isSecure = isSecure
  }

  /// Text that cannot be parsed leaves the value as it was.
  convenience init<Value>(
    _ placeholder: Text?, _ value: Binding<Value>, format: @escaping (Value) -> String?,
    parse: @escaping (String) -> Value?
  ) {
    self.init(
      placeholder, get: { format(value.wrappedValue) ?? "" },
      set: { if let parsed = parse($0) { value.wrappedValue = parsed } })
    isFormatted = true
  }

  convenience init<Value>(_ placeholder: Text?, _ value: Binding<Value>, formatter: Formatter) {
    self.init(placeholder, value, format: { formatter.string(for: $0) }) { text in
      let parsed: Any? =
        (formatter as? NumberFormatter)?.number(from: text) ?? (formatter as? DateFormatter)?.date(from: text)
      return parsed.flatMap { $0 as? Value }
    }
  }

  convenience init<F: ParseableFormatStyle>(_ placeholder: Text?, _ value: Binding<F.FormatInput>, style: F)
  where F.FormatOutput == String {
    self.init(placeholder, value, format: style.format) { try? style.parseStrategy.parse($0) }
  }

  convenience init<F: ParseableFormatStyle>(_ placeholder: Text?, optional value: Binding<F.FormatInput?>, style: F)
  where F.FormatOutput == String {
    self.init(placeholder, value, format: { $0.map(style.format) }) { .some(try? style.parseStrategy.parse($0)) }
  }

  /// Shows `prompt`, if there is one, in place of the title.
  func prompting(_ prompt: Text?) -> FieldSource {
    guard let prompt else { return self }
    title = placeholder
    placeholder = prompt
    return self
  }

  func growing(along axis: Axis) -> FieldSource {
    takesNewlines = axis == .vertical
    return self
  }

  func calling(_ onEditingChanged: ((Bool) -> Void)?, _ onCommit: @escaping () -> Void) -> FieldSource {
    self.onEditingChanged = onEditingChanged
    self.onCommit = onCommit
    return self
  }

  func view(label: AnyView? = nil) -> AnyView {
    AnyView { [self] node in
      guard let make: (FieldSource) -> AnyView = node.environment[.textFieldStyle] else {
        return node.child(0, AnyView(tracking: { self.update($0, label: label) }))
      }
      node.child(
        0, make(self), in: node.environment(given: 0) { $0.set(.textFieldStyle, ((FieldSource) -> AnyView)?.none) })
    }
  }

  private func update(_ node: Node, label: AnyView?) {
    let editor = node.state { Editor(UITextField()) }
    let environment = node.environment
    let name = title?.resolved(in: environment) ?? label.flatMap { Summary(node.aside(0, $0).boxes).text }
    let prompt = placeholder?.resolved(in: environment)
    editor.title = prompt == nil || name == prompt || name == "" ? nil : name
    editor.update(self, placeholder: prompt ?? name, in: environment)
    let height = ((environment.font?.size ?? 17) * 1.3).rounded()
    let box = LeafBox(size: { CGSize(width: $0.width ?? 150, height: height) }, place: editor.place)
    box.describe = { [self] in $0.fields.append(self) }
    node.box { _ in box }
  }
}

/// Keeps a text field or a text view and its source in step.
private final class Editor: NSObject, UITextFieldDelegate, UITextViewDelegate {
  var title: String?
  private let element: Element
  private var source: FieldSource?
  private var focus: Focus?
  private var submit: SubmitAction?
  private var isEditing = false
  private var wantsFocus: Bool?

  init(_ view: UIView) {
    element = Element(view)
    super.init()
    field?.delegate = self
    field?.addTarget(self, action: #selector(textChanged), for: .editingChanged)
    textView?.delegate = self
  }

  private var field: UITextField? { element.view as? UITextField }
  private var textView: UITextView? { element.view as? UITextView }
  private var shown: String { field?.text ?? textView?.text ?? "" }

  func update(_ source: FieldSource, placeholder: String?, in environment: EnvironmentValues) {
    (self.source, focus, submit) = (source, environment[.focus], environment[.submit])
    let text = source.get()
    if !(isEditing && source.isFormatted) { show(text) }
    let keyboard: UIKeyboardType = environment[.keyboardType] ?? .default
    let contentType = environment.textContentType.map(UITextContentType.init(rawValue:))
    if let field {
      field.placeholder = placeholder
      field.isSecureTextEntry = source.isSecure
      field.isEnabled = environment.isEnabled
      field.keyboardType = keyboard
      if let contentType { field.textContentType = contentType }
    }
    textView?.isEditable = environment.isEnabled
    if let contentType { textView?.textContentType = contentType }
    wantsFocus = focus?.isWanted()
  }

  private func show(_ text: String) {
    guard text != shown else { return }
    field?.text = text
    textView?.text = text
  }

  func place(_ rect: CGRect, _ context: Placement) {
    var description = context.describe(Element.Description())
    description.label = description.text ?? title
    element.describe(description)
    context.show(element, rect, takesTouches: true, keepsSize: true)
    guard let wantsFocus, wantsFocus != isEditing else { return }
    Scheduler.after { [self] in
      guard let wanted = focus?.isWanted(), wanted != isEditing else { return }
      _ = wanted ? element.view.becomeFirstResponder() : element.view.resignFirstResponder()
    }
  }

  @objc(_hostTextChanged) private func textChanged() { source?.set(shown) }

  private func setEditing(_ editing: Bool) {
    isEditing = editing
    if !editing, let source, source.isFormatted { show(source.get()) }
    focus?.report(editing)
    source?.onEditingChanged?(editing)
  }

  func textFieldDidBeginEditing(_ textField: UITextField) { setEditing(true) }
  func textFieldDidEndEditing(_ textField: UITextField) { setEditing(false) }
  func textViewDidBeginEditing(_ textView: UITextView) { setEditing(true) }
  func textViewDidEndEditing(_ textView: UITextView) { setEditing(false) }
  func textViewDidChange(_ textView: UITextView) { textChanged() }

  func textFieldShouldReturn(_ textField: UITextField) -> Bool {
    if source?.takesNewlines == true {
      show(shown + "\n")
      textChanged()
      return false
    }
    source?.onCommit?()
    submit?.run(.text)
    textField.resignFirstResponder()
    return true
  }
}

public struct TextEditor: _ErasedView {
  public var _content: AnyView?

  public init(text: Binding<String>, selection: Binding<TextSelection?>) { self.init(text: text.moving(selection)) }

  /// What is typed takes the attributes of the start of the text.
  public init(text: Binding<AttributedString>, selection: Binding<AttributedTextSelection>? = nil) {
    let characters = Binding(
      get: { String(text.wrappedValue.characters) },
      set: { new in
        let runs = text.wrappedValue.runs
        if runs.count > 1 { Gap.note("SwiftUI TextEditor, editing a text that has several styles") }
        text.wrappedValue = AttributedString(new, attributes: runs.first?.attributes ?? AttributeContainer())
      })
    self.init(text: characters)
  }

  public init(text: Binding<String>) {
    _content = AnyView(tracking: { node in
      let editor = node.state { Editor(UITextView()) }
      editor.update(FieldSource(nil, text), placeholder: nil, in: node.environment)
      node.box { _ in
        LeafBox(size: { $0.replacingUnspecifiedDimensions(by: CGSize(width: 150, height: 38)) }, place: editor.place)
      }
    })
  }
}

public struct TextField<Label: View>: _ErasedView {
  public var _content: AnyView?

  init(source: FieldSource, label: AnyView? = nil) { _content = source.view(label: label) }
}

public struct SecureField<Label: View>: _ErasedView {
  public var _content: AnyView?

  init(source: FieldSource, label: AnyView? = nil) { _content = source.view(label: label) }
}

/// The `onSubmit` actions around a field, innermost first.
final class SubmitAction {
  var triggers = SubmitTriggers.text
  var action: (() -> Void)?
  var outer: SubmitAction?

  func run(_ trigger: SubmitTriggers) {
    if triggers.contains(trigger) { action?() }
    outer?.run(trigger)
  }
}

public struct SubmitTriggers: OptionSet, Sendable {
  public let rawValue: Int
  public init(rawValue: Int) { self.rawValue = rawValue }
  public static let text = Self(rawValue: 1)
  public static let search = Self(rawValue: 2)
}

public protocol TextFieldStyle {
  associatedtype _Body: View
  typealias _Label = _TextFieldStyleLabel
  @ViewBuilder func _body(configuration: TextField<_Label>) -> _Body
}

public struct _TextFieldStyleLabel: _ErasedView {
  public var _content: AnyView?
}

public struct DefaultTextFieldStyle: TextFieldStyle {
  public init() {}
  public func _body(configuration: TextField<_Label>) -> AnyView { AnyView(configuration) }
}

public struct PlainTextFieldStyle: TextFieldStyle {
  public init() {}
  public func _body(configuration: TextField<_Label>) -> AnyView { AnyView(configuration) }
}

public struct RoundedBorderTextFieldStyle: TextFieldStyle {
  public init() {}
  public func _body(configuration: TextField<_Label>) -> AnyView { configuration.wrapped { $0.padded(7, 6) } }
}

extension View {
  public func textFieldStyle<S: TextFieldStyle>(_ style: S) -> some View {
    let make = { (source: FieldSource) in AnyView(style: style) { $0._body(configuration: TextField(source: source)) } }
    return styled(.textFieldStyle, style, make)
  }

  public func keyboardType(_ type: UIKeyboardType) -> some View { setting(.keyboardType, type) }

  public func onSubmit(of triggers: SubmitTriggers = .text, _ action: @escaping () -> Void) -> some View {
    modified { node, content in
      let submit = node.state { SubmitAction() }
      (submit.triggers, submit.action, submit.outer) = (triggers, action, node.environment[.submit])
      node.child(0, content, in: node.environment(setting: .submit, to: submit))
    }
  }

  public func submitScope(_ isBlocking: Bool = true) -> some View {
    modified { node, content in
      node.child(
        0, content, in: node.environment(given: isBlocking) { if isBlocking { $0.set(.submit, SubmitAction?.none) } })
    }
  }
}
