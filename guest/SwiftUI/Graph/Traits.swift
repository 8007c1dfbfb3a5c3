/// What a view tells the container that it stands in. A wrapper shares its content's.
final class Traits {
  struct Values {
    var priority = 0.0
    var zIndex = 0.0
    /// Explicit tags come first, then the ids of the `ForEach`es around it.
    var tags: [Any] = []
    /// Its place in the outermost `ForEach` so far.
    var offset: Int?
    var grow: ((_ wantsAll: Bool) -> Void)?
    var custom: [UInt: Any] = [:]

    var section: SectionMark?
    var rowInsets: EdgeInsets?
    var delete: (() -> Void)?
    var isDeleteDisabled = false
    /// Its place among the rows that it can be moved in, and what moves it to before another.
    var move: (offset: Int, perform: (_ destination: Int) -> Void)?
    var isMoveDisabled = false
    var isSelectionDisabled = false
    var containerValues = ContainerValues()
    var swipeActions: [(edge: HorizontalEdge, boxes: [Box])] = []
    var badge: String?

    var tabLabel: [Box]?
    var toolbarPlacement: ToolbarItemPlacement?
    var titleMenu: TitleMenu?
    var gridColumns = 1
    var gridRow: GridRowMark?
  }

  static let none = Traits { _ in }

  let values: Values

  init(from base: Traits? = nil, _ change: (inout Values) -> Void) {
    var values = base?.values ?? Values()
    change(&values)
    self.values = values
  }

  func tag<Value>(_: Value.Type) -> Value? {
    for tag in values.tags {
      if let tag = tag as? Value { return tag }
    }
    return nil
  }
}

final class TraitBox: WrapperBox {
  private let scrollID: (() -> AnyHashable)?

  init(_ content: Box, scrollID: (() -> AnyHashable)? = nil, _ change: (inout Traits.Values) -> Void) {
    self.scrollID = scrollID
    super.init(content)
    traits = Traits(from: content.traits, change)
  }

  override func place(_ rect: CGRect, _ proposal: ProposedViewSize, _ context: Placement) {
    if let scrollID, let scroller = context.scroller { scroller.targets.append((scrollID, rect)) }
    content.place(rect, proposal, context)
  }
}

public protocol _ViewTraitKey {
  associatedtype Value
  static var defaultValue: Value { get }
  static func _write(_ value: Value, to box: _Box) -> _Box
}

extension _ViewTraitKey {
  public static func _write(_ value: Value, to box: _Box) -> _Box {
    TraitBox(box) { $0.custom[address(of: Self.self)] = value }
  }
}

/// A trait that only changes how things are drawn.
public protocol _InertTraitKey: _ViewTraitKey {}

extension _InertTraitKey {
  public static func _write(_ value: Value, to box: _Box) -> _Box { box }
}

@frozen public struct _TraitWritingModifier<Trait: _ViewTraitKey>: _BoxModifier {
  public let value: Trait.Value

  public init(value: Trait.Value) {
    self.value = value
  }

  public func _wrap(_ box: _Box) -> _Box { Trait._write(value, to: box) }

  public func _update<Modified: View>(_ node: _Node, _ content: Modified) {
    node.child(0, content)
    guard Trait.self == ListRowBackgroundTraitKey.self, node.environment.setting == .list else {
      return node.wrap(_wrap)
    }
    // Most are a colour, which has none of the app's code.
    let background = unsafeBitCast(value, to: AnyView?.self)
    node.runUnseen(background?.storage.type == Color.self ? nil : background, .center)
  }
}

@frozen public struct _ConditionalTraitWritingModifier<Trait: _ViewTraitKey>: _BoxModifier {
  public var value: Trait.Value
  public var isEnabled: Bool

  public func _wrap(_ box: _Box) -> _Box { isEnabled ? Trait._write(value, to: box) : box }
}

public struct TagValueTraitKey<V: Hashable>: _ViewTraitKey {
  @frozen public enum Value {
    case untagged
    case tagged(V)
  }

  public static var defaultValue: Value { .untagged }

  public static func _write(_ value: Value, to box: _Box) -> _Box {
    guard case .tagged(let tag) = value else { return box }
    return TraitBox(box) { $0.tags.insert(tag, at: 0) }
  }
}

@frozen public struct _TagTraitWritingModifier<TagValue: Hashable>: _BoxModifier {
  public let tag: TagValue
  public let includeOptional: Bool

  public init(tag: TagValue, includeOptional: Bool) {
    self.tag = tag
    self.includeOptional = includeOptional
  }

  public func _wrap(_ box: _Box) -> _Box { TraitBox(box) { $0.tags.insert(tag, at: 0) } }
}

public struct LayoutPriorityTraitKey: _ViewTraitKey {
  public static var defaultValue: Double { 0 }
  public static func _write(_ value: Double, to box: _Box) -> _Box { TraitBox(box) { $0.priority = value } }
}

public struct ZIndexTraitKey: _ViewTraitKey {
  public static var defaultValue: Double { 0 }
  public static func _write(_ value: Double, to box: _Box) -> _Box { TraitBox(box) { $0.zIndex = value } }
}

public struct ListRowInsetsTraitKey: _ViewTraitKey {
  public static var defaultValue: EdgeInsets? { nil }
  public static func _write(_ value: EdgeInsets?, to box: _Box) -> _Box { TraitBox(box) { $0.rowInsets = value } }
}

public struct OnDeleteTraitKey: _ViewTraitKey {
  public static var defaultValue: ((IndexSet) -> Void)? { nil }

  public static func _write(_ value: ((IndexSet) -> Void)?, to box: _Box) -> _Box {
    guard let value, let offset = box.traits.values.offset else { return box }
    return TraitBox(box) { $0.delete = { value(IndexSet(integer: offset)) } }
  }
}

public struct IsDeleteDisabledTraitKey: _ViewTraitKey {
  public static var defaultValue: Bool { false }
  public static func _write(_ value: Bool, to box: _Box) -> _Box { TraitBox(box) { $0.isDeleteDisabled = value } }
}

public struct OnMoveTraitKey: _ViewTraitKey {
  public static var defaultValue: ((IndexSet, Int) -> Void)? { nil }

  public static func _write(_ value: ((IndexSet, Int) -> Void)?, to box: _Box) -> _Box {
    guard let value, let offset = box.traits.values.offset else { return box }
    return TraitBox(box) { $0.move = (offset, { value(IndexSet(integer: offset), $0) }) }
  }
}

public struct IsMoveDisabledTraitKey: _ViewTraitKey {
  public static var defaultValue: Bool { false }
  public static func _write(_ value: Bool, to box: _Box) -> _Box { TraitBox(box) { $0.isMoveDisabled = value } }
}

public struct IsSelectionEnabledTraitKey: _ViewTraitKey {
  public static var defaultValue: Bool { true }
  public static func _write(_ value: Bool, to box: _Box) -> _Box { TraitBox(box) { $0.isSelectionDisabled = !value } }
}

public enum SectionIndexLabel {
  case text(Text)
  case image(Image)
}

public struct SectionIndexLabelKey: _InertTraitKey { public static var defaultValue: SectionIndexLabel? { nil } }
public struct TypeSelectEquivalentKey: _InertTraitKey { public static var defaultValue: Text? { nil } }
public struct IsAuxiliaryContentTraitKey: _InertTraitKey { public static var defaultValue: Bool { false } }
public struct ListRowBackgroundTraitKey: _InertTraitKey { public static var defaultValue: AnyView? { nil } }
public struct ListItemTintTraitKey: _InertTraitKey { public static var defaultValue: ListItemTint? { nil } }
public struct ListSectionSpacingTraitKey: _InertTraitKey { public static var defaultValue: ListSectionSpacing? { nil } }
public struct TransitionTraitKey: _InertTraitKey { public static var defaultValue: AnyTransition { .opacity } }
public struct PreviewDisplayNameTraitKey: _InertTraitKey { public static var defaultValue: String? { nil } }

public protocol LayoutValueKey {
  associatedtype Value
  static var defaultValue: Value { get }
}

public struct _LayoutTrait<Key: LayoutValueKey>: _ViewTraitKey {
  public static var defaultValue: Key.Value { Key.defaultValue }
}

// An unoptimised app calls these, but knows what type each returns, so each must return the type that Apple's does.
extension View {
  public func _trait<Key: _ViewTraitKey>(_ key: Key.Type, _ value: Key.Value) -> some View {
    modifier(_TraitWritingModifier<Key>(value: value))
  }

  public func tag<V: Hashable>(_ tag: V) -> some View { _trait(TagValueTraitKey<V>.self, .tagged(tag)) }
  public func layoutPriority(_ value: Double) -> some View { _trait(LayoutPriorityTraitKey.self, value) }
  public func previewDisplayName(_ name: String?) -> some View { _trait(PreviewDisplayNameTraitKey.self, name) }
  public func typeSelectEquivalent(_ text: Text?) -> some View { _trait(TypeSelectEquivalentKey.self, text) }
  public func zIndex(_ value: Double) -> some View { _trait(ZIndexTraitKey.self, value) }
  public func transition(_ transition: AnyTransition) -> some View { _trait(TransitionTraitKey.self, transition) }
  public func listRowInsets(_ insets: EdgeInsets?) -> some View { _trait(ListRowInsetsTraitKey.self, insets) }
  public func listRowBackground<V: View>(_ view: V?) -> some View {
    _trait(ListRowBackgroundTraitKey.self, view.map { AnyView($0) })
  }
  public func listItemTint(_ tint: ListItemTint?) -> some View { _trait(ListItemTintTraitKey.self, tint) }
  public func listItemTint(_ tint: Color?) -> some View { _trait(ListItemTintTraitKey.self, nil) }
  public func deleteDisabled(_ isDisabled: Bool) -> some View { _trait(IsDeleteDisabledTraitKey.self, isDisabled) }
  public func moveDisabled(_ isDisabled: Bool) -> some View { _trait(IsMoveDisabledTraitKey.self, isDisabled) }

  public func listSectionSpacing(_ spacing: ListSectionSpacing) -> some View {
    _trait(ListSectionSpacingTraitKey.self, spacing).environment(\.listSectionSpacing, spacing)
  }

  public func listSectionSpacing(_ spacing: CGFloat) -> some View { listSectionSpacing(.custom(spacing)) }

  public func layoutValue<Key: LayoutValueKey>(key: Key.Type, value: Key.Value) -> some View {
    _trait(_LayoutTrait<Key>.self, value)
  }
}

extension DynamicViewContent {
  public func onDelete(perform action: ((IndexSet) -> Void)?) -> some DynamicViewContent {
    modifier(_TraitWritingModifier<OnDeleteTraitKey>(value: action))
  }

  public func onMove(perform action: ((IndexSet, Int) -> Void)?) -> some DynamicViewContent {
    modifier(_TraitWritingModifier<OnMoveTraitKey>(value: action))
  }
}
