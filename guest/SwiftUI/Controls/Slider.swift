public struct Slider<Label: View, ValueLabel: View>: _ErasedView {
  public var _content: AnyView?

  fileprivate init<V: BinaryFloatingPoint>(
    _ value: Binding<V>, _ bounds: ClosedRange<V>, _ step: V.Stride?, _ onEditingChanged: @escaping (Bool) -> Void,
    label: Label? = nil, ends: [ValueLabel] = []
  ) where V.Stride: BinaryFloatingPoint {
    let number = Binding(get: { Double(value.wrappedValue) }, set: { value.wrappedValue = V($0) })
    let range = Double(bounds.lowerBound)...Double(bounds.upperBound)
    _content = slider(
      number, range, step.map { Double($0) }, onEditingChanged, AnyView(label), ends: ends.map { AnyView($0) })
  }
}

private func slider(
  _ value: Binding<Double>, _ bounds: ClosedRange<Double>, _ step: Double?,
  _ onEditingChanged: @escaping (Bool) -> Void, _ label: AnyView, ends: [AnyView]
) -> AnyView {
  AnyView(tracking: { node in
    let control = node.state { Control(UISlider()) }
    let view = control.view(UISlider.self, in: node.environment)
    let (least, span) = (bounds.lowerBound, bounds.upperBound - bounds.lowerBound)
    view.value = span > 0 ? Float((value.wrappedValue - least) / span) : 0
    control.target.action = { [unowned view] in
      var offset = Double(view.value) * span
      if let step, step > 0 { offset = (offset / step).rounded() * step }
      onEditingChanged(true)
      value.wrappedValue = least + min(offset, span)
      onEditingChanged(false)
      node.markDirty()
    }
    let labels = ends.enumerated().map { node.aside($0, $1) }
    // iOS does not show the label, but names the slider by it.
    let name = node.aside(2, label)
    node.box { _ in
      let track = control.box(width: nil, height: 31, label: Summary(name.boxes).text)
      return Box.row((labels.first?.boxes ?? []) + [track] + (labels.last?.boxes ?? []))
    }
  })
}

extension Slider where Label == EmptyView, ValueLabel == EmptyView {
  public init<V: BinaryFloatingPoint>(
    value: Binding<V>, in bounds: ClosedRange<V> = 0...1, onEditingChanged: @escaping (Bool) -> Void = { _ in }
  ) where V.Stride: BinaryFloatingPoint {
    self.init(value, bounds, nil, onEditingChanged)
  }

  public init<V: BinaryFloatingPoint>(
    value: Binding<V>, in bounds: ClosedRange<V>, step: V.Stride = 1,
    onEditingChanged: @escaping (Bool) -> Void = { _ in }
  ) where V.Stride: BinaryFloatingPoint {
    self.init(value, bounds, step, onEditingChanged)
  }
}

extension Slider where ValueLabel == EmptyView {
  public init<V: BinaryFloatingPoint>(
    value: Binding<V>, in bounds: ClosedRange<V> = 0...1, onEditingChanged: @escaping (Bool) -> Void = { _ in },
    @ViewBuilder label: () -> Label
  ) where V.Stride: BinaryFloatingPoint {
    self.init(value, bounds, nil, onEditingChanged, label: label())
  }

  public init<V: BinaryFloatingPoint>(
    value: Binding<V>, in bounds: ClosedRange<V>, step: V.Stride = 1,
    onEditingChanged: @escaping (Bool) -> Void = { _ in }, @ViewBuilder label: () -> Label
  ) where V.Stride: BinaryFloatingPoint {
    self.init(value, bounds, step, onEditingChanged, label: label())
  }
}

extension Slider {
  public init<V: BinaryFloatingPoint>(
    value: Binding<V>, in bounds: ClosedRange<V> = 0...1, onEditingChanged: @escaping (Bool) -> Void = { _ in },
    minimumValueLabel: ValueLabel, maximumValueLabel: ValueLabel, @ViewBuilder label: () -> Label
  ) where V.Stride: BinaryFloatingPoint {
    self.init(value, bounds, nil, onEditingChanged, label: label(), ends: [minimumValueLabel, maximumValueLabel])
  }

  public init<V: BinaryFloatingPoint>(
    value: Binding<V>, in bounds: ClosedRange<V>, step: V.Stride = 1,
    onEditingChanged: @escaping (Bool) -> Void = { _ in }, minimumValueLabel: ValueLabel, maximumValueLabel: ValueLabel,
    @ViewBuilder label: () -> Label
  ) where V.Stride: BinaryFloatingPoint {
    self.init(value, bounds, step, onEditingChanged, label: label(), ends: [minimumValueLabel, maximumValueLabel])
  }
}

public struct SliderTick<V: BinaryFloatingPoint> {}

// iOS 26's forms.
extension Slider {
  public init<V: BinaryFloatingPoint>(
    value: Binding<V>, in bounds: ClosedRange<V>, neutralValue: V?, enabledBounds: ClosedRange<V>?,
    @ViewBuilder label: () -> Label, @ViewBuilder currentValueLabel: () -> some View,
    @ViewBuilder minimumValueLabel: () -> ValueLabel, @ViewBuilder maximumValueLabel: () -> ValueLabel,
    onEditingChanged: @escaping (Bool) -> Void
  ) where V.Stride: BinaryFloatingPoint {
    self.init(
      value.limited(to: enabledBounds ?? bounds), bounds, nil, onEditingChanged, label: label(),
      ends: [minimumValueLabel(), maximumValueLabel()])
  }

  public init<V: BinaryFloatingPoint>(
    value: Binding<V>, in bounds: ClosedRange<V>, step: V.Stride, neutralValue: V?, enabledBounds: ClosedRange<V>?,
    @ViewBuilder label: () -> Label, @ViewBuilder currentValueLabel: () -> some View,
    @ViewBuilder minimumValueLabel: () -> ValueLabel, @ViewBuilder maximumValueLabel: () -> ValueLabel,
    tick: (V) -> SliderTick<V>?, onEditingChanged: @escaping (Bool) -> Void
  ) where V.Stride: BinaryFloatingPoint {
    self.init(
      value.limited(to: enabledBounds ?? bounds), bounds, step, onEditingChanged, label: label(),
      ends: [minimumValueLabel(), maximumValueLabel()])
  }

}

extension Binding where Value: Comparable {
  fileprivate func limited(to range: ClosedRange<Value>) -> Binding {
    Binding(get: { wrappedValue }, set: { wrappedValue = Swift.min(Swift.max($0, range.lowerBound), range.upperBound) })
  }
}
