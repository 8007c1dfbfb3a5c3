// A field's initialisers. One that grows vertically is still one line high, and takes Return as a new line.

extension TextField where Label == Text {
  public init(
    _ key: LocalizedStringKey, text: Binding<String>, onEditingChanged: @escaping (Bool) -> Void = { _ in },
    onCommit: @escaping () -> Void = {}
  ) {
    self.init(source: FieldSource(Text(key), text).calling(onEditingChanged, onCommit))
  }

  @_disfavoredOverload public init<S: StringProtocol>(
    _ title: S, text: Binding<String>, onEditingChanged: @escaping (Bool) -> Void = { _ in },
    onCommit: @escaping () -> Void = {}
  ) {
    self.init(source: FieldSource(Text(title), text).calling(onEditingChanged, onCommit))
  }

  @_disfavoredOverload public init(_ title: LocalizedStringResource, text: Binding<String>) {
    self.init(source: FieldSource(Text(title), text))
  }

  public init(_ key: LocalizedStringKey, text: Binding<String>, prompt: Text?) {
    self.init(source: FieldSource(Text(key), text).prompting(prompt))
  }

  @_disfavoredOverload public init<S: StringProtocol>(_ title: S, text: Binding<String>, prompt: Text?) {
    self.init(source: FieldSource(Text(title), text).prompting(prompt))
  }

  public init(_ key: LocalizedStringKey, text: Binding<String>, axis: Axis) {
    self.init(source: FieldSource(Text(key), text).growing(along: axis))
  }

  @_disfavoredOverload public init<S: StringProtocol>(_ title: S, text: Binding<String>, axis: Axis) {
    self.init(source: FieldSource(Text(title), text).growing(along: axis))
  }

  public init(_ key: LocalizedStringKey, text: Binding<String>, prompt: Text?, axis: Axis) {
    self.init(source: FieldSource(Text(key), text).prompting(prompt).growing(along: axis))
  }

  @_disfavoredOverload public init<S: StringProtocol>(_ title: S, text: Binding<String>, prompt: Text?, axis: Axis) {
    self.init(source: FieldSource(Text(title), text).prompting(prompt).growing(along: axis))
  }

  public init<F: ParseableFormatStyle>(
    _ key: LocalizedStringKey, value: Binding<F.FormatInput>, format: F, prompt: Text? = nil
  ) where F.FormatOutput == String {
    self.init(source: FieldSource(Text(key), value, style: format).prompting(prompt))
  }

  @_disfavoredOverload public init<S: StringProtocol, F: ParseableFormatStyle>(
    _ title: S, value: Binding<F.FormatInput>, format: F, prompt: Text? = nil
  ) where F.FormatOutput == String {
    self.init(source: FieldSource(Text(title), value, style: format).prompting(prompt))
  }

  public init<F: ParseableFormatStyle>(
    _ key: LocalizedStringKey, value: Binding<F.FormatInput?>, format: F, prompt: Text? = nil
  ) where F.FormatOutput == String {
    self.init(source: FieldSource(Text(key), optional: value, style: format).prompting(prompt))
  }

  @_disfavoredOverload public init<S: StringProtocol, F: ParseableFormatStyle>(
    _ title: S, value: Binding<F.FormatInput?>, format: F, prompt: Text? = nil
  ) where F.FormatOutput == String {
    self.init(source: FieldSource(Text(title), optional: value, style: format).prompting(prompt))
  }

  public init<V>(_ key: LocalizedStringKey, value: Binding<V>, formatter: Formatter, prompt: Text?) {
    self.init(source: FieldSource(Text(key), value, formatter: formatter).prompting(prompt))
  }

  @_disfavoredOverload public init<S: StringProtocol, V>(
    _ title: S, value: Binding<V>, formatter: Formatter, prompt: Text?
  ) {
    self.init(source: FieldSource(Text(title), value, formatter: formatter).prompting(prompt))
  }

  public init<V>(
    _ key: LocalizedStringKey, value: Binding<V>, formatter: Formatter, onEditingChanged: @escaping (Bool) -> Void,
    onCommit: @escaping () -> Void
  ) {
    self.init(source: FieldSource(Text(key), value, formatter: formatter).calling(onEditingChanged, onCommit))
  }

  @_disfavoredOverload public init<S: StringProtocol, V>(
    _ title: S, value: Binding<V>, formatter: Formatter, onEditingChanged: @escaping (Bool) -> Void,
    onCommit: @escaping () -> Void
  ) {
    self.init(source: FieldSource(Text(title), value, formatter: formatter).calling(onEditingChanged, onCommit))
  }
}

extension TextField {
  public init(text: Binding<String>, prompt: Text? = nil, @ViewBuilder label: () -> Label) {
    self.init(source: FieldSource(prompt, text), label: AnyView(label()))
  }

  public init(text: Binding<String>, prompt: Text? = nil, axis: Axis, @ViewBuilder label: () -> Label) {
    self.init(source: FieldSource(prompt, text).growing(along: axis), label: AnyView(label()))
  }

  public init<F: ParseableFormatStyle>(
    value: Binding<F.FormatInput>, format: F, prompt: Text? = nil, @ViewBuilder label: () -> Label
  ) where F.FormatOutput == String {
    self.init(source: FieldSource(prompt, value, style: format), label: AnyView(label()))
  }

  public init<F: ParseableFormatStyle>(
    value: Binding<F.FormatInput?>, format: F, prompt: Text? = nil, @ViewBuilder label: () -> Label
  ) where F.FormatOutput == String {
    self.init(source: FieldSource(prompt, optional: value, style: format), label: AnyView(label()))
  }

  public init<V>(value: Binding<V>, formatter: Formatter, prompt: Text? = nil, @ViewBuilder label: () -> Label) {
    self.init(source: FieldSource(prompt, value, formatter: formatter), label: AnyView(label()))
  }
}

extension SecureField where Label == Text {
  public init(_ key: LocalizedStringKey, text: Binding<String>, onCommit: @escaping () -> Void = {}) {
    self.init(source: FieldSource(Text(key), text, isSecure: true).calling(nil, onCommit))
  }

  @_disfavoredOverload public init<S: StringProtocol>(
    _ title: S, text: Binding<String>, onCommit: @escaping () -> Void = {}
  ) {
    self.init(source: FieldSource(Text(title), text, isSecure: true).calling(nil, onCommit))
  }

  public init(_ key: LocalizedStringKey, text: Binding<String>, prompt: Text?) {
    self.init(source: FieldSource(Text(key), text, isSecure: true).prompting(prompt))
  }

  @_disfavoredOverload public init<S: StringProtocol>(_ title: S, text: Binding<String>, prompt: Text?) {
    self.init(source: FieldSource(Text(title), text, isSecure: true).prompting(prompt))
  }
}

extension SecureField {
  public init(text: Binding<String>, prompt: Text? = nil, @ViewBuilder label: () -> Label) {
    self.init(source: FieldSource(prompt, text, isSecure: true), label: AnyView(label()))
  }
}
