/// Something that can be chosen in a menu, an alert or a row's swipe actions.
struct Command {
  var title: String
  var image: String?
  var identifier: String?
  var role: ButtonRole?
  var isEnabled = true
  var action: () -> Void
  var accessibilityLabel: String?
}

/// What a view says and offers, for where it is not laid out, or is one accessibility element.
struct Summary {
  var texts: [String] = []
  var image: String?
  var isSymbol = false
  var identifier: String?
  var commands: [Command] = []
  var fields: [FieldSource] = []
  /// Opens the first context menu in it.
  var openMenu: (() -> Void)?

  init() {}

  init(_ boxes: [Box]) {
    for box in boxes { box.summarize(&self) }
  }

  /// As VoiceOver joins them.
  var text: String? { texts.isEmpty ? nil : texts.count == 1 ? texts[0] : texts.joined(separator: ", ") }

  var uiImage: UIImage? { image.flatMap { isSymbol ? UIImage(systemName: $0) : UIImage(named: $0) } }
}

/// What accessibility modifiers say of the elements under them.
final class AccessibilityProperties {
  struct Values {
    var identifier: String?
    var label: Text?
    var value: Text?
    var isHidden = false
    var traits = AccessibilityTraits()
  }

  let values: Values

  init(_ values: Values) {
    self.values = values
  }

  /// The outer modifier wins.
  func merged(under outer: AccessibilityProperties?) -> AccessibilityProperties {
    guard let outer = outer?.values else { return self }
    return AccessibilityProperties(
      Values(
        identifier: outer.identifier ?? values.identifier, label: outer.label ?? values.label,
        value: outer.value ?? values.value, isHidden: outer.isHidden || values.isHidden,
        traits: outer.traits.union(values.traits)))
  }

  func applied(to base: Element.Description) -> Element.Description {
    if values.isHidden { return Element.Description(role: .view) }
    var description = base
    description.identifier = values.identifier ?? base.identifier
    description.text = values.label?.resolved() ?? base.text
    description.value = values.value?.resolved() ?? base.value
    if values.traits.contains(.isSelected) { description.flags.insert(.selected) }
    return description
  }

  static let hidden = AccessibilityProperties(Values(isHidden: true))
}

extension Placement {
  func describe(_ base: Element.Description) -> Element.Description { accessibility?.applied(to: base) ?? base }

  /// For the inside of an element, which has taken the properties for itself.
  mutating func consumeAccessibility() {
    if accessibility?.values.isHidden == false { accessibility = nil }
  }
}

final class AccessibilityBox: WrapperBox {
  private let properties: AccessibilityProperties

  init(_ content: Box, _ properties: AccessibilityProperties) {
    self.properties = properties
    super.init(content)
  }

  override func place(_ rect: CGRect, _ proposal: ProposedViewSize, _ context: Placement) {
    var context = context
    context.accessibility = properties.merged(under: context.accessibility)
    content.place(rect, proposal, context)
  }

  override func summarize(_ summary: inout Summary) {
    let values = properties.values
    if values.isHidden { return }
    let (texts, commands) = (summary.texts.count, summary.commands.count)
    content.summarize(&summary)
    if let label = values.label?.resolved() {
      summary.texts.replaceSubrange(texts..., with: [label])
      for index in commands..<summary.commands.count { summary.commands[index].accessibilityLabel = label }
    }
    guard let identifier = values.identifier else { return }
    summary.identifier = identifier
    for index in commands..<summary.commands.count { summary.commands[index].identifier = identifier }
  }
}

public struct AccessibilityChildBehavior: Hashable {
  private let number: UInt8

  public static let ignore = Self(number: 0)
  public static let contain = Self(number: 1)
  public static let combine = Self(number: 2)
}

extension View {
  public func accessibilityElement(children: AccessibilityChildBehavior = .ignore) -> some View {
    modified { node, content in
      node.child(0, content)
      node.wrapEach(in: { Element(GroupView()) }) { box, element in
        HolderBox(box) { rect, proposal, context in
          let summary = children == .contain ? Summary() : box.summary
          let isButton = !summary.commands.isEmpty || context.accessibility?.values.traits.contains(.isButton) == true
          let role: Element.Role = children == .contain ? .view : isButton ? .button : .label
          element.describe(
            context.describe(Element.Description(role: role, text: children == .combine ? summary.text : nil)))
          let group = unsafeDowncast(element.view, to: GroupView.self)
          group.element = element
          group.isInControl = context.isInControl
          context.show(element, rect, takesTouches: true) { inner in
            inner.consumeAccessibility()
            if children == .ignore { inner.accessibility = .hidden }
            box.place(rect, proposal, inner)
          }
        }
      }
    }
  }
}

/// A view around others that is touched only where one of them is, as a SwiftUI stack is.
class ContentView: UIView {
  weak var element: Element?

  override func point(inside point: CGPoint, with event: UIEvent?) -> Bool {
    element?.children.contains { !$0.isMarker && $0.alpha > 0 && $0.frame.contains(point) } ?? false
  }
}

/// Holds the views that make one accessibility element.
private final class GroupView: ContentView {
  var isInControl = false

  /// A control follows only the touches that hit it, so one on its label must not stop here.
  override func hitTest(_ point: CGPoint, with event: UIEvent?) -> UIView? {
    let hit = super.hitTest(point, with: event)
    return isInControl && hit === self ? nil : hit
  }
}
