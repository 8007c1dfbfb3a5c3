public struct ProgressView<Label: View, CurrentValueLabel: View>: _ErasedView {
  public var _content: AnyView?

  fileprivate init(fraction: Double?, label: Label?, valueLabel: CurrentValueLabel? = nil) {
    _content =
      ProgressViewStyleConfiguration(
        fractionCompleted: fraction, label: label.map { .init(_content: AnyView($0)) },
        currentValueLabel: valueLabel.map { .init(_content: AnyView($0)) }
      ).view
  }
}

private func share<V: BinaryFloatingPoint>(_ value: V?, of total: V) -> Double? {
  value.map { total > 0 ? max(0, min(Double($0 / total), 1)) : 0 }
}

extension ProgressView where CurrentValueLabel == EmptyView {
  public init() where Label == EmptyView {
    self.init(fraction: nil, label: nil)
  }

  public init(@ViewBuilder label: () -> Label) {
    self.init(fraction: nil, label: label())
  }

  public init(_ key: LocalizedStringKey) where Label == Text {
    self.init(fraction: nil, label: Text(key))
  }

  @_disfavoredOverload public init<S: StringProtocol>(_ title: S) where Label == Text {
    self.init(fraction: nil, label: Text(title))
  }
}

extension ProgressView {
  public init<V: BinaryFloatingPoint>(value: V?, total: V = 1)
  where Label == EmptyView, CurrentValueLabel == EmptyView {
    self.init(fraction: share(value, of: total), label: nil)
  }

  public init<V: BinaryFloatingPoint>(value: V?, total: V = 1, @ViewBuilder label: () -> Label)
  where CurrentValueLabel == EmptyView {
    self.init(fraction: share(value, of: total), label: label())
  }

  public init<V: BinaryFloatingPoint>(
    value: V?, total: V = 1, @ViewBuilder label: () -> Label, @ViewBuilder currentValueLabel: () -> CurrentValueLabel
  ) {
    self.init(fraction: share(value, of: total), label: label(), valueLabel: currentValueLabel())
  }

  public init<V: BinaryFloatingPoint>(_ key: LocalizedStringKey, value: V?, total: V = 1)
  where Label == Text, CurrentValueLabel == EmptyView {
    self.init(fraction: share(value, of: total), label: Text(key))
  }

  @_disfavoredOverload public init<S: StringProtocol, V: BinaryFloatingPoint>(_ title: S, value: V?, total: V = 1)
  where Label == Text, CurrentValueLabel == EmptyView {
    self.init(fraction: share(value, of: total), label: Text(title))
  }

  public init(_ configuration: ProgressViewStyleConfiguration)
  where
    Label == ProgressViewStyleConfiguration.Label, CurrentValueLabel == ProgressViewStyleConfiguration.CurrentValueLabel
  {
    _content = configuration.view
  }
}

public struct ProgressViewStyleConfiguration {
  public struct Label: _ErasedView {
    public var _content: AnyView?
  }

  public struct CurrentValueLabel: _ErasedView {
    public var _content: AnyView?
  }

  public let fractionCompleted: Double?
  public var label: Label?
  public var currentValueLabel: CurrentValueLabel?

  fileprivate var view: AnyView {
    AnyView { node in
      let make: ((Self) -> AnyView)? = node.environment[.progressViewStyle]
      let inner = node.environment(given: make == nil) {
        if make != nil { $0.set(.progressViewStyle, ((Self) -> AnyView)?.none) }
      }
      node.child(0, make?(self) ?? (fractionCompleted == nil ? spinner : bar), in: inner)
    }
  }

  fileprivate var spinner: AnyView {
    AnyView(type: UIActivityIndicatorView.self) { node in
      let element = node.state { Element(UIActivityIndicatorView()) }
      unsafeDowncast(element.view, to: UIActivityIndicatorView.self).startAnimating()
      node.child(0, label, in: node.environment.contained)
      node.box { Box.column([indicator(element) { _ in CGSize(width: 20, height: 20) }] + $0) }
    }
  }

  fileprivate var bar: AnyView {
    AnyView(type: UIProgressView.self) { node in
      let element = node.state { Element(UIProgressView()) }
      unsafeDowncast(element.view, to: UIProgressView.self).progress = Float(fractionCompleted ?? 0)
      let (above, below) = (node.aside(0, label), node.aside(1, currentValueLabel))
      let bar = indicator(element) { CGSize(width: $0.width ?? 100, height: 4) }
      node.box { _ in Box.column(above.boxes + [bar] + below.boxes, .leading, spacing: 4) }
    }
  }

  private func indicator(_ element: Element, size: @escaping (ProposedViewSize) -> CGSize) -> Box {
    LeafBox(size: size) { rect, context in
      element.describe(context.describe(Element.Description()))
      context.show(element, rect, keepsSize: true)
    }
  }
}

public protocol ProgressViewStyle {
  associatedtype Body: View
  typealias Configuration = ProgressViewStyleConfiguration
  @ViewBuilder func makeBody(configuration: Configuration) -> Body
}

public struct DefaultProgressViewStyle: ProgressViewStyle {
  public init() {}
  public func makeBody(configuration: Configuration) -> AnyView { configuration.view }
}

public struct CircularProgressViewStyle: ProgressViewStyle {
  public init() {}
  public init(tint: Color) {}
  public func makeBody(configuration: Configuration) -> AnyView { configuration.spinner }
}

public struct LinearProgressViewStyle: ProgressViewStyle {
  public init() {}
  public init(tint: Color) {}
  public func makeBody(configuration: Configuration) -> AnyView { configuration.bar }
}

extension View {
  public func progressViewStyle<S: ProgressViewStyle>(_ style: S) -> some View {
    let make = { (configuration: ProgressViewStyleConfiguration) in
      AnyView(style: style) { $0.makeBody(configuration: configuration) }
    }
    return styled(.progressViewStyle, style, make)
  }
}

/// Every style of gauge is a bar.
public struct Gauge<Label: View, CurrentValueLabel: View, BoundsLabel: View, MarkedValueLabels: View>: _ErasedView {
  public var _content: AnyView?

  public init<V: BinaryFloatingPoint>(value: V, in bounds: ClosedRange<V> = 0...1, @ViewBuilder label: () -> Label)
  where CurrentValueLabel == EmptyView, BoundsLabel == EmptyView, MarkedValueLabels == EmptyView {
    let fraction = share(value - bounds.lowerBound, of: bounds.upperBound - bounds.lowerBound)
    _content = ProgressView<Label, CurrentValueLabel>(fraction: fraction, label: label())._content
  }

  public init<V: BinaryFloatingPoint>(
    value: V, in bounds: ClosedRange<V> = 0...1, @ViewBuilder label: () -> Label,
    @ViewBuilder currentValueLabel: () -> CurrentValueLabel
  ) where BoundsLabel == EmptyView, MarkedValueLabels == EmptyView {
    let fraction = share(value - bounds.lowerBound, of: bounds.upperBound - bounds.lowerBound)
    _content =
      ProgressView<Label, CurrentValueLabel>(fraction: fraction, label: label(), valueLabel: currentValueLabel())
      ._content
  }

  public init<V: BinaryFloatingPoint>(
    value: V, in bounds: ClosedRange<V> = 0...1, @ViewBuilder label: () -> Label,
    @ViewBuilder currentValueLabel: () -> CurrentValueLabel, @ViewBuilder minimumValueLabel: () -> BoundsLabel,
    @ViewBuilder maximumValueLabel: () -> BoundsLabel
  ) where MarkedValueLabels == EmptyView {
    let fraction = share(value - bounds.lowerBound, of: bounds.upperBound - bounds.lowerBound)
    _content =
      ProgressView<Label, CurrentValueLabel>(fraction: fraction, label: label(), valueLabel: currentValueLabel())
      ._content
  }
}
