public struct DatePickerComponents: OptionSet, Sendable {
  public let rawValue: UInt
  public init(rawValue: UInt) { self.rawValue = rawValue }
  public static let date = Self(rawValue: 28)
  public static let hourAndMinute = Self(rawValue: 96)
}

public struct DatePicker<Label: View>: _ErasedView {
  public typealias Components = DatePickerComponents
  public var _content: AnyView?

  fileprivate init(_ selection: Binding<Date>, from: Date?, to: Date?, _ components: Components, _ label: Label) {
    _content = datePicker(selection, from: from, to: to, components, AnyView(label))
  }
}

private func datePicker(
  _ selection: Binding<Date>, from: Date?, to: Date?, _ components: DatePickerComponents, _ label: AnyView
) -> AnyView {
  AnyView(tracking: { node in
    let control = node.state { Control(UIDatePicker()) }
    let view = control.view(UIDatePicker.self, in: node.environment)
    view.datePickerMode = components == .date ? .date : components == .hourAndMinute ? .time : .dateAndTime
    view.minimumDate = from
    view.maximumDate = to
    view.date = selection.wrappedValue
    control.target.action = { [unowned view] in selection.wrappedValue = view.date }
    if let height: CGFloat = node.environment[.datePickerStyle] {
      let title = node.aside(0, label)
      return node.box { _ in control.box(width: nil, height: height, label: Summary(title.boxes).text) }
    }
    let width: CGFloat = (components.contains(.date) ? 120 : 0) + (components.contains(.hourAndMinute) ? 90 : 0)
    node.labeled(label) { control.box(width: width, height: 34, label: $0.text) }
  })
}

extension DatePicker {
  public init(
    selection: Binding<Date>, displayedComponents: Components = [.hourAndMinute, .date], @ViewBuilder label: () -> Label
  ) {
    self.init(selection, from: nil, to: nil, displayedComponents, label())
  }

  public init(
    selection: Binding<Date>, in range: ClosedRange<Date>, displayedComponents: Components = [.hourAndMinute, .date],
    @ViewBuilder label: () -> Label
  ) {
    self.init(selection, from: range.lowerBound, to: range.upperBound, displayedComponents, label())
  }

  public init(
    selection: Binding<Date>, in range: PartialRangeFrom<Date>,
    displayedComponents: Components = [.hourAndMinute, .date], @ViewBuilder label: () -> Label
  ) {
    self.init(selection, from: range.lowerBound, to: nil, displayedComponents, label())
  }

  public init(
    selection: Binding<Date>, in range: PartialRangeThrough<Date>,
    displayedComponents: Components = [.hourAndMinute, .date], @ViewBuilder label: () -> Label
  ) {
    self.init(selection, from: nil, to: range.upperBound, displayedComponents, label())
  }
}

extension DatePicker where Label == Text {
  public init(
    _ key: LocalizedStringKey, selection: Binding<Date>, displayedComponents: Components = [.hourAndMinute, .date]
  ) {
    self.init(selection, from: nil, to: nil, displayedComponents, Text(key))
  }

  @_disfavoredOverload public init<S: StringProtocol>(
    _ title: S, selection: Binding<Date>, displayedComponents: Components = [.hourAndMinute, .date]
  ) {
    self.init(selection, from: nil, to: nil, displayedComponents, Text(title))
  }

  public init(
    _ key: LocalizedStringKey, selection: Binding<Date>, in range: ClosedRange<Date>,
    displayedComponents: Components = [.hourAndMinute, .date]
  ) {
    self.init(selection, from: range.lowerBound, to: range.upperBound, displayedComponents, Text(key))
  }

  @_disfavoredOverload public init<S: StringProtocol>(
    _ title: S, selection: Binding<Date>, in range: ClosedRange<Date>,
    displayedComponents: Components = [.hourAndMinute, .date]
  ) {
    self.init(selection, from: range.lowerBound, to: range.upperBound, displayedComponents, Text(title))
  }

  public init(
    _ key: LocalizedStringKey, selection: Binding<Date>, in range: PartialRangeFrom<Date>,
    displayedComponents: Components = [.hourAndMinute, .date]
  ) {
    self.init(selection, from: range.lowerBound, to: nil, displayedComponents, Text(key))
  }

  @_disfavoredOverload public init<S: StringProtocol>(
    _ title: S, selection: Binding<Date>, in range: PartialRangeFrom<Date>,
    displayedComponents: Components = [.hourAndMinute, .date]
  ) {
    self.init(selection, from: range.lowerBound, to: nil, displayedComponents, Text(title))
  }

  public init(
    _ key: LocalizedStringKey, selection: Binding<Date>, in range: PartialRangeThrough<Date>,
    displayedComponents: Components = [.hourAndMinute, .date]
  ) {
    self.init(selection, from: nil, to: range.upperBound, displayedComponents, Text(key))
  }

  @_disfavoredOverload public init<S: StringProtocol>(
    _ title: S, selection: Binding<Date>, in range: PartialRangeThrough<Date>,
    displayedComponents: Components = [.hourAndMinute, .date]
  ) {
    self.init(selection, from: nil, to: range.upperBound, displayedComponents, Text(title))
  }
}

public protocol DatePickerStyle {}

public struct DefaultDatePickerStyle: DatePickerStyle { public init() {} }
public struct CompactDatePickerStyle: DatePickerStyle { public init() {} }
public struct WheelDatePickerStyle: DatePickerStyle { public init() {} }
public struct GraphicalDatePickerStyle: DatePickerStyle { public init() {} }

extension View {
  public func datePickerStyle<S: DatePickerStyle>(_ style: S) -> some View {
    let height: CGFloat? = style is WheelDatePickerStyle ? 216 : style is GraphicalDatePickerStyle ? 330 : nil
    return modified { node, content in
      node.child(0, content, in: node.environment(given: height) { $0.set(.datePickerStyle, height) })
    }
  }
}

public struct ColorPicker<Label: View>: _ErasedView {
  public var _content: AnyView?

  public init(selection: Binding<Color>, supportsOpacity: Bool = true, @ViewBuilder label: () -> Label) {
    _content = _unmodelledButton("SwiftUI ColorPicker", label: label())
  }
}

extension ColorPicker where Label == Text {
  public init(_ key: LocalizedStringKey, selection: Binding<Color>, supportsOpacity: Bool = true) {
    self.init(selection: selection) { Text(key) }
  }

  @_disfavoredOverload public init<S: StringProtocol>(
    _ title: S, selection: Binding<Color>, supportsOpacity: Bool = true
  ) {
    self.init(selection: selection) { Text(title) }
  }
}
