// A chart is an empty box that keeps its accessibility properties. Its content's closures are never called, so the
// marks need only exist as types, for the app to name.

@_exported import SwiftUI

public struct Chart<Content: ChartContent>: _ErasedView {
  public var _content: AnyView? = _placeholderView(idealHeight: 100)

  public init(content: () -> Content) {}

  public init<Data: RandomAccessCollection, C: ChartContent>(_ data: Data, content: @escaping (Data.Element) -> C)
  where Content == ForEach<Data, Data.Element.ID, C>, Data.Element: Identifiable {}

  public init<Data: RandomAccessCollection, ID: Hashable, C: ChartContent>(
    _ data: Data, id: KeyPath<Data.Element, ID>, content: @escaping (Data.Element) -> C
  )
  where Content == ForEach<Data, ID, C> {}
}

public protocol ChartContent {}
public protocol AxisContent {}
public protocol AxisMark {}
public protocol Plottable {}
public protocol ChartSymbolShape: Shape {}
public protocol ScaleDomain {}

public struct AreaMark: ChartContent {}
public struct BarMark: ChartContent {}
public struct LineMark: ChartContent {}
public struct PointMark: ChartContent {}
public struct RectangleMark: ChartContent {}
public struct RuleMark: ChartContent {}
public struct SectorMark: ChartContent {}
public struct Plot<Content: ChartContent>: ChartContent {}
public struct AxisMarks<Content: AxisMark>: AxisContent {}
public struct AxisValueLabel<Content: View>: AxisMark {}
public struct AxisGridLine: AxisMark {}
public struct AxisTick: AxisMark {}
public struct PlottableValue<Value: Plottable> {}
public struct AnnotationContext {}
public struct ChartProxy {}
public struct ChartPlotContent: _ErasedView { public var _content: AnyView? }
@frozen public struct MarkDimension {}
@frozen public struct InterpolationMethod {}

public struct AnnotationPosition {
  public static let automatic = Self()
  public static let overlay = Self()
  public static let top = Self()
  public static let bottom = Self()
  public static let leading = Self()
  public static let trailing = Self()
  public static let topLeading = Self()
  public static let topTrailing = Self()
  public static let bottomLeading = Self()
  public static let bottomTrailing = Self()
}

public struct ScaleType {
  public static var linear: Self { Self() }
  public static var log: Self { Self() }
  public static var date: Self { Self() }
  public static var category: Self { Self() }
}

public struct AutomaticScaleDomain: ScaleDomain {}

extension ScaleDomain where Self == AutomaticScaleDomain {
  public static var automatic: AutomaticScaleDomain { Self() }
  public static func automatic(includesZero: Bool?, reversed: Bool?) -> AutomaticScaleDomain { Self() }
}

extension ClosedRange: ScaleDomain where Bound: Plottable {}
extension Array: ScaleDomain where Element: Plottable {}
extension Circle: ChartSymbolShape {}
extension Never: ChartContent, AxisContent, AxisMark {}
extension ForEach: ChartContent where Content: ChartContent {}
extension Never: Plottable {}
extension Double: Plottable {}
extension Float: Plottable {}
extension String: Plottable {}
extension Date: Plottable {}
extension Decimal: Plottable {}
extension Int: Plottable {}
extension Int16: Plottable {}
extension Int32: Plottable {}
extension Int64: Plottable {}
extension UInt: Plottable {}

@frozen public struct BuilderEmpty: ChartContent, AxisContent, AxisMark {}
@frozen public struct BuilderConditional<TrueContent, FalseContent> {}
@frozen public struct BuilderPair<T0, T1> {}
@frozen public struct BuilderTuple<each T> {}

extension Optional: ChartContent where Wrapped: ChartContent {}
extension BuilderConditional: ChartContent where TrueContent: ChartContent, FalseContent: ChartContent {}
extension BuilderPair: ChartContent where T0: ChartContent, T1: ChartContent {}
extension BuilderTuple: ChartContent where repeat each T: ChartContent {}
extension Optional: AxisContent where Wrapped: AxisContent {}
extension BuilderConditional: AxisContent where TrueContent: AxisContent, FalseContent: AxisContent {}
extension BuilderPair: AxisContent where T0: AxisContent, T1: AxisContent {}
extension BuilderTuple: AxisContent where repeat each T: AxisContent {}
extension Optional: AxisMark where Wrapped: AxisMark {}
extension BuilderConditional: AxisMark where TrueContent: AxisMark, FalseContent: AxisMark {}
extension BuilderPair: AxisMark where T0: AxisMark, T1: AxisMark {}
extension BuilderTuple: AxisMark where repeat each T: AxisMark {}

extension ChartContent {
  public func annotation<C: View>(
    position: AnnotationPosition, alignment: Alignment, spacing: CGFloat?, content: () -> C
  ) -> some ChartContent { self }
  public func annotation<C: View>(
    position: AnnotationPosition, alignment: Alignment, spacing: CGFloat?, content: @escaping (AnnotationContext) -> C
  ) -> some ChartContent { self }
  public func accessibilityLabel(_: Text) -> some ChartContent { self }
  public func accessibilityLabel(_: LocalizedStringKey) -> some ChartContent { self }
  public func accessibilityLabel<S: StringProtocol>(_: S) -> some ChartContent { self }
  public func accessibilityValue(_: Text) -> some ChartContent { self }
  public func accessibilityValue(_: LocalizedStringKey) -> some ChartContent { self }
  public func accessibilityValue<S: StringProtocol>(_: S) -> some ChartContent { self }
  public func accessibilityHidden(_: Bool) -> some ChartContent { self }
  public func foregroundStyle<S: ShapeStyle>(_: S) -> some ChartContent { self }
  public func foregroundStyle<D: Plottable>(by: PlottableValue<D>) -> some ChartContent { self }
  public func position<P: Plottable>(by: PlottableValue<P>, axis: Axis?, span: MarkDimension) -> some ChartContent {
    self
  }
  public func opacity(_: Double) -> some ChartContent { self }
  public func clipShape(_: some Shape, style: FillStyle) -> some ChartContent { self }
  public func lineStyle(_: StrokeStyle) -> some ChartContent { self }
  public func lineStyle<D: Plottable>(by: PlottableValue<D>) -> some ChartContent { self }
  public func symbol<S: ChartSymbolShape>(_: S) -> some ChartContent { self }
  public func symbol<D: Plottable>(by: PlottableValue<D>) -> some ChartContent { self }
  public func symbol<V: View>(symbol: () -> V) -> some ChartContent { self }
  public func symbolSize(_: CGFloat) -> some ChartContent { self }
  public func symbolSize(_: CGSize) -> some ChartContent { self }
  public func offset(x: CGFloat, y: CGFloat) -> some ChartContent { self }
  public func cornerRadius(_: CGFloat, style: RoundedCornerStyle) -> some ChartContent { self }
  public func interpolationMethod(_: InterpolationMethod) -> some ChartContent { self }
  public func shadow(color: Color, radius: CGFloat, x: CGFloat, y: CGFloat) -> some ChartContent { self }
  public func zIndex(_: Double) -> some ChartContent { self }
}

extension AxisMark {
  public func foregroundStyle<S: ShapeStyle>(_: S) -> some AxisMark { self }
  public func font(_: Font?) -> some AxisMark { self }
  public func offset(x: CGFloat, y: CGFloat) -> some AxisMark { self }
}

extension View {
  public func chartXAxis(_: Visibility) -> some View { self }
  public func chartXAxis<Content: AxisContent>(content: () -> Content) -> some View { self }
  public func chartXScale<Domain: ScaleDomain>(domain: Domain, type: ScaleType?) -> some View { self }
  public func chartXAxisLabel(
    _: LocalizedStringKey, position: AnnotationPosition, alignment: Alignment?, spacing: CGFloat?
  ) -> some View { self }
  public func chartXAxisLabel<S: StringProtocol>(
    _: S, position: AnnotationPosition, alignment: Alignment?, spacing: CGFloat?
  ) -> some View { self }
  public func chartXSelection<P: Plottable>(value: Binding<P?>) -> some View { self }
  public func chartYAxis(_: Visibility) -> some View { self }
  public func chartYAxis<Content: AxisContent>(content: () -> Content) -> some View { self }
  public func chartYScale<Domain: ScaleDomain>(domain: Domain, type: ScaleType?) -> some View { self }
  public func chartYAxisLabel(
    _: LocalizedStringKey, position: AnnotationPosition, alignment: Alignment?, spacing: CGFloat?
  ) -> some View { self }
  public func chartYAxisLabel<S: StringProtocol>(
    _: S, position: AnnotationPosition, alignment: Alignment?, spacing: CGFloat?
  ) -> some View { self }
  public func chartYSelection<P: Plottable>(value: Binding<P?>) -> some View { self }
  public func chartLegend(_: Visibility) -> some View { self }
  public func chartLegend(position: AnnotationPosition, alignment: Alignment?, spacing: CGFloat?) -> some View { self }
  public func chartLegend<Content: View>(
    position: AnnotationPosition, alignment: Alignment?, spacing: CGFloat?, content: () -> Content
  ) -> some View { self }
  public func chartForegroundStyleScale<DataValue: Plottable, S: ShapeStyle>(_: KeyValuePairs<DataValue, S>)
    -> some View
  { self }
  public func chartPlotStyle<Content: View>(content: @escaping (ChartPlotContent) -> Content) -> some View { self }
  public func chartScrollableAxes(_: Axis.Set) -> some View { self }
}

public struct BasicChartSymbolShape: ChartSymbolShape {
  public func path(in rect: CGRect) -> Path { Path(rect) }
}
