public protocol ViewModifier {
  associatedtype Body: View
  typealias Content = _ViewModifier_Content<Self>
  @ViewBuilder func body(content: Content) -> Body
  func _update<Modified: View>(_ node: _Node, _ content: Modified)
}

extension ViewModifier {
  public func _update<Modified: View>(_ node: _Node, _ content: Modified) {
    guard Body.self != Never.self else {
      // A geometry effect of the app's own. They serve animations, and rest where the view would be without them.
      if let modifier = self as? any EnvironmentalModifier { return modifier.update(node, content) }
      return node.child(0, content)
    }
    let placeholder = Content(_content: AnyView(content))
    node.evaluate(self, isForced: true) { $0.body(content: placeholder) }
  }

  public func concat<T>(_ modifier: T) -> ModifiedContent<Self, T> {
    ModifiedContent(content: self, modifier: modifier)
  }
}

extension ViewModifier where Body == Never {
  public func body(content: Content) -> Body { fatalError("\(Self.self) has no body") }
}

public struct _ViewModifier_Content<Modifier: ViewModifier>: _ErasedView {
  public var _content: AnyView?
}

public struct PlaceholderContentView<Value>: _ErasedView {
  public var _content: AnyView?
}

public protocol EnvironmentalModifier: ViewModifier where Body == Never {
  associatedtype ResolvedModifier: ViewModifier
  func resolve(in environment: EnvironmentValues) -> ResolvedModifier
}

extension EnvironmentalModifier {
  fileprivate func update<Modified: View>(_ node: Node, _ content: Modified) {
    resolve(in: node.environment)._update(node, content)
  }
}

/// A modifier that only changes how things are drawn.
public protocol _InertModifier: ViewModifier where Body == Never {}

extension _InertModifier {
  public func _update<Modified: View>(_ node: _Node, _ content: Modified) { content._update(node) }
}

/// A modifier that puts each of its content's boxes in another.
public protocol _BoxModifier: ViewModifier where Body == Never {
  func _wrap(_ box: _Box) -> _Box
}

extension _BoxModifier {
  public func _update<Modified: View>(_ node: _Node, _ content: Modified) {
    node.child(0, content)
    node.wrap(_wrap)
  }
}

@frozen public struct EmptyModifier: _InertModifier {
  public static let identity = EmptyModifier()
  public init() {}
}

@frozen public struct ModifiedContent<Content, Modifier> {
  public var content: Content
  public var modifier: Modifier

  public init(content: Content, modifier: Modifier) {
    self.content = content
    self.modifier = modifier
  }
}

extension ModifiedContent: View, _PrimitiveView where Content: View, Modifier: ViewModifier {
  public typealias Body = Never
  public func _update(_ node: _Node) { modifier._update(node, content) }
}

extension ModifiedContent: ViewModifier where Content: ViewModifier, Modifier: ViewModifier {
  public func body(content: _ViewModifier_Content<Self>) -> Never { fatalError("\(Self.self) has no body") }

  public func _update<Modified: View>(_ node: _Node, _ view: Modified) {
    modifier._update(node, view.modifier(content))
  }
}

extension ModifiedContent: Equatable where Content: Equatable, Modifier: Equatable {}

extension View {
  public func modifier<T>(_ modifier: T) -> ModifiedContent<Self, T> {
    ModifiedContent(content: self, modifier: modifier)
  }
}
