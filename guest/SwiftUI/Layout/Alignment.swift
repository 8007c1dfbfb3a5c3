public protocol AlignmentID {
  static func defaultValue(in context: ViewDimensions) -> CGFloat
  static func _combineExplicit(childValue: CGFloat, _ n: Int, into parentValue: inout CGFloat?)
}

extension AlignmentID {
  public static func _combineExplicit(childValue: CGFloat, _ n: Int, into parentValue: inout CGFloat?) {
    parentValue = parentValue ?? childValue
  }
}

/// The low bit is the axis. The rest number the standard guides, the baselines and then the app's own.
@frozen @usableFromInline struct AlignmentKey: Hashable {
  let bits: UInt

  private static var custom: [any AlignmentID.Type] = []
  private static var firstCustom: UInt { 6 }

  static var leading: Self { Self(0, .horizontal) }
  static var horizontalCenter: Self { Self(1, .horizontal) }
  static var trailing: Self { Self(2, .horizontal) }
  static var top: Self { Self(0, .vertical) }
  static var verticalCenter: Self { Self(1, .vertical) }
  static var bottom: Self { Self(2, .vertical) }
  static var firstBaseline: Self { Self(3, .vertical) }
  static var lastBaseline: Self { Self(4, .vertical) }
  static var separator: Self { Self(5, .horizontal) }

  private init(_ number: UInt, _ axis: Axis) {
    bits = number << 1 | UInt(axis.rawValue)
  }

  init(id: any AlignmentID.Type, axis: Axis) {
    if !Self.custom.contains(where: { $0 == id }) { Self.custom.append(id) }
    self.init(Self.firstCustom + UInt(Self.custom.firstIndex { $0 == id }!), axis)
  }

  var axis: Axis { bits & 1 == 0 ? .horizontal : .vertical }
  var isStandard: Bool { bits >> 1 < 3 }
  var isBaseline: Bool { self == .firstBaseline || self == .lastBaseline }

  func defaultValue(in size: CGSize) -> CGFloat {
    switch bits >> 1 {
    case 0, 5: 0
    case 1: size[axis] / 2
    case 2, 3, 4: size[axis]
    case let number: Self.custom[Int(number - Self.firstCustom)].defaultValue(in: ViewDimensions(size: size))
    }
  }
}

@frozen public struct HorizontalAlignment: Equatable {
  let key: AlignmentKey

  init(key: AlignmentKey) { self.key = key }
  public init(_ id: any AlignmentID.Type) { key = AlignmentKey(id: id, axis: .horizontal) }

  public static var leading: Self { Self(key: .leading) }
  public static var center: Self { Self(key: .horizontalCenter) }
  public static var trailing: Self { Self(key: .trailing) }
  public static var listRowSeparatorLeading: Self { Self(key: .separator) }
  public static var listRowSeparatorTrailing: Self { Self(key: .separator) }
}

@frozen public struct VerticalAlignment: Equatable {
  let key: AlignmentKey

  init(key: AlignmentKey) { self.key = key }
  public init(_ id: any AlignmentID.Type) { key = AlignmentKey(id: id, axis: .vertical) }

  public static var top: Self { Self(key: .top) }
  public static var center: Self { Self(key: .verticalCenter) }
  public static var bottom: Self { Self(key: .bottom) }
  public static var firstTextBaseline: Self { Self(key: .firstBaseline) }
  public static var lastTextBaseline: Self { Self(key: .lastBaseline) }
}

@frozen public struct Alignment: Equatable {
  public var horizontal: HorizontalAlignment
  public var vertical: VerticalAlignment

  public init(horizontal: HorizontalAlignment, vertical: VerticalAlignment) {
    self.horizontal = horizontal
    self.vertical = vertical
  }

  public static var topLeading: Self { Self(horizontal: .leading, vertical: .top) }
  public static var top: Self { Self(horizontal: .center, vertical: .top) }
  public static var topTrailing: Self { Self(horizontal: .trailing, vertical: .top) }
  public static var leading: Self { Self(horizontal: .leading, vertical: .center) }
  public static var center: Self { Self(horizontal: .center, vertical: .center) }
  public static var trailing: Self { Self(horizontal: .trailing, vertical: .center) }
  public static var bottomLeading: Self { Self(horizontal: .leading, vertical: .bottom) }
  public static var bottom: Self { Self(horizontal: .center, vertical: .bottom) }
  public static var bottomTrailing: Self { Self(horizontal: .trailing, vertical: .bottom) }
}

public struct ViewDimensions {
  let size: CGSize
  var explicit: (AlignmentKey) -> CGFloat? = { _ in nil }

  public var width: CGFloat { size.width }
  public var height: CGFloat { size.height }
  public subscript(guide: HorizontalAlignment) -> CGFloat { explicit(guide.key) ?? guide.key.defaultValue(in: size) }
  public subscript(guide: VerticalAlignment) -> CGFloat { explicit(guide.key) ?? guide.key.defaultValue(in: size) }
  public subscript(explicit guide: HorizontalAlignment) -> CGFloat? { explicit(guide.key) }
  public subscript(explicit guide: VerticalAlignment) -> CGFloat? { explicit(guide.key) }
}

extension Box {
  func dimensions(_ size: CGSize, _ proposal: ProposedViewSize) -> ViewDimensions {
    ViewDimensions(size: size) { self.explicitGuide($0, size, proposal) }
  }
}

@frozen public struct _AlignmentWritingModifier: _BoxModifier {
  let key: AlignmentKey
  let computeValue: (ViewDimensions) -> CGFloat

  public func _wrap(_ box: _Box) -> _Box { GuideBox(box, self) }
}

private final class GuideBox: WrapperBox {
  private let modifier: _AlignmentWritingModifier

  init(_ content: Box, _ modifier: _AlignmentWritingModifier) {
    self.modifier = modifier
    super.init(content)
    hasGuides = true
  }

  override func explicitGuide(_ key: AlignmentKey, _ size: CGSize, _ proposal: ProposedViewSize) -> CGFloat? {
    guard key == modifier.key else { return content.explicitGuide(key, size, proposal) }
    return modifier.computeValue(content.dimensions(size, proposal))
  }
}

extension View {
  public func alignmentGuide(_ guide: HorizontalAlignment, computeValue: @escaping (ViewDimensions) -> CGFloat)
    -> some View
  {
    modifier(_AlignmentWritingModifier(key: guide.key, computeValue: computeValue))
  }

  public func alignmentGuide(_ guide: VerticalAlignment, computeValue: @escaping (ViewDimensions) -> CGFloat)
    -> some View
  {
    modifier(_AlignmentWritingModifier(key: guide.key, computeValue: computeValue))
  }
}
