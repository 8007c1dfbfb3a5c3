/// `_update` is ours. An app's conformances do not mention it, so the Swift runtime fills in the default.
public protocol View {
  associatedtype Body: View
  @ViewBuilder var body: Body { get }
  func _update(_ node: _Node)
}

extension View {
  public func _update(_ node: _Node) {
    if Body.self == Never.self { return updateRepresentable(node) }
    if node.children.isEmpty, case let type = TypeInfo.of(Self.self), type.appName != nil {
      node.wrap { NamedBox($0, type) }
    }
    node.evaluate(self) { $0.body }
  }

  private func updateRepresentable(_ node: Node) {
    if let view = self as? any UIViewRepresentable {
      view.updateView(node)
    } else if let controller = self as? any UIViewControllerRepresentable {
      controller.updateController(node)
    } else {
      Gap.note("SwiftUI view \(_typeName(Self.self, qualified: false))")
    }
  }

  static func update(at pointer: UnsafeRawPointer, asChild index: Int, of node: Node) {
    node.child(index, pointer.assumingMemoryBound(to: Self.self).pointee)
  }

  /// The result of a modifier whose type the app does not know. Being an `AnyView` saves making a generic type.
  func modified(_ update: @escaping (Node, Self) -> Void) -> AnyView {
    AnyView(type: Self.self) { update($0, self) }
  }

  func wrapped(_ build: @escaping (Box) -> Box) -> AnyView {
    modified { node, content in
      node.child(0, content)
      node.wrap(build)
    }
  }

  func setting<Value>(_ key: EnvironmentSlot, _ value: Value) -> AnyView {
    modified { node, content in node.child(0, content, in: node.environment(setting: key, to: value)) }
  }

  /// For a modifier that acts beside its content, as a sheet does. `update` is run again when what it read changes.
  func beside(_ update: @escaping (Node) -> Void) -> AnyView {
    modified { node, content in
      node.child(0, content)
      node.aside(1, AnyView(tracking: update))
    }
  }
}

/// A view with no body.
public protocol _PrimitiveView: View where Body == Never {}

extension _PrimitiveView {
  public var body: Never { fatalError("\(Self.self) has no body") }
}

/// A view whose layout apps do not know. It is one optional pointer, so that the loader can make an empty one for an
/// initialiser that is missing here.
public protocol _ErasedView: _PrimitiveView {
  var _content: AnyView? { get }
}

extension _ErasedView {
  public func _update(_ node: _Node) {
    if let _content { _content._update(node) } else { node.removeChild(0) }
  }
}

extension Never: View {
  public typealias Body = Never
  public var body: Never { fatalError("Never has no body") }
  public func _update(_ node: _Node) {}
}

@resultBuilder public struct ViewBuilder {
  public static func buildExpression<Content: View>(_ content: Content) -> Content { content }
  public static func buildBlock() -> EmptyView { EmptyView() }
  public static func buildBlock<Content: View>(_ content: Content) -> Content { content }

  @_alwaysEmitIntoClient
  public static func buildBlock<each Content: View>(_ content: repeat each Content) -> TupleView<(repeat each Content)>
  {
    TupleView((repeat each content))
  }

  public static func buildIf<Content: View>(_ content: Content?) -> Content? { content }

  public static func buildEither<First: View, Second: View>(first: First) -> _ConditionalContent<First, Second> {
    _ConditionalContent(storage: .trueContent(first))
  }

  public static func buildEither<First: View, Second: View>(second: Second) -> _ConditionalContent<First, Second> {
    _ConditionalContent(storage: .falseContent(second))
  }
}
