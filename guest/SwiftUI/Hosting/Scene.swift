/// An iPhone shows one window, so a scene is the view in it.
public protocol Scene {
  associatedtype Body: Scene
  @SceneBuilder var body: Body { get }
  var _view: AnyView { get }
}

extension Scene {
  public var _view: AnyView {
    AnyView(type: Self.self) { node in node.evaluate(self) { $0.body._view } }
  }
}

extension Never: Scene {
  public var _view: AnyView { AnyView(EmptyView()) }
}

public protocol _PrimitiveScene: Scene where Body == Never {}

extension _PrimitiveScene {
  public var body: Never { fatalError("\(Self.self) has no body") }
}

/// A scene with a view modifier applied to its window.
public struct _ModifiedScene: _PrimitiveScene {
  public let _view: AnyView

  public init<Content: View>(_ view: Content) {
    _view = AnyView(view)
  }
}

@frozen public struct _EmptyScene: _PrimitiveScene {
  public init() {}
  public var _view: AnyView { AnyView(EmptyView()) }
}

/// Of several scenes, the first is the one that opens.
public struct _TupleScene<T>: _PrimitiveScene {
  public var value: T

  public init(_ value: T) {
    self.value = value
  }

  public var _view: AnyView {
    (Mirror(reflecting: value).children.first?.value as? any Scene)?._view ?? AnyView(EmptyView())
  }
}

public struct WindowGroup<Content: View>: _PrimitiveScene {
  public let _view: AnyView

  public init(@ViewBuilder content: () -> Content) { _view = AnyView(content()) }
  public init(id: String, @ViewBuilder content: () -> Content) { self.init(content: content) }
  public init(_ title: Text, @ViewBuilder content: () -> Content) { self.init(content: content) }
  public init(_ title: LocalizedStringKey, @ViewBuilder content: () -> Content) { self.init(content: content) }
  public init<S: StringProtocol>(_ title: S, @ViewBuilder content: () -> Content) { self.init(content: content) }
  public init(_ title: Text, id: String, @ViewBuilder content: () -> Content) { self.init(content: content) }
  public init(_ title: LocalizedStringKey, id: String, @ViewBuilder content: () -> Content) {
    self.init(content: content)
  }
  public init<S: StringProtocol>(_ title: S, id: String, @ViewBuilder content: () -> Content) {
    self.init(content: content)
  }

  public init(id: String?, title: Text?, @ViewBuilder lazyContent: @escaping () -> Content) {
    _view = AnyView(tracking: { $0.child(0, lazyContent()) })
  }
}

@resultBuilder public struct SceneBuilder {
  public static func buildBlock<Content: Scene>(_ content: Content) -> Content { content }
}

public protocol _SceneModifier {
  func _update<Modified: View>(_ node: _Node, _ content: Modified)
}

extension ModifiedContent: Scene where Content: Scene, Modifier: _SceneModifier {
  public var body: Never { fatalError("\(Self.self) has no body") }
  public var _view: AnyView { AnyView(type: Self.self) { modifier._update($0, content._view) } }
}

extension Group: Scene where Content: Scene {
  public init(@SceneBuilder content: () -> Content) {
    self.content = content()
  }

  public var body: Never { fatalError("\(Self.self) has no body") }
  public var _view: AnyView { content._view }
}

public struct WindowResizability {
  public static var automatic: Self { Self() }
  public static var contentSize: Self { Self() }
  public static var contentMinSize: Self { Self() }
}

extension Scene {
  public func modifier<T>(_ modifier: T) -> ModifiedContent<Self, T> {
    ModifiedContent(content: self, modifier: modifier)
  }

  public func onChange<V: Equatable>(of value: V, perform action: @escaping (V) -> Void) -> some Scene {
    modifier(_ValueActionModifier(value: value, action: action))
  }

  public func onChange<V: Equatable>(of value: V, initial: Bool = false, _ action: @escaping (V, V) -> Void)
    -> some Scene
  {
    _ModifiedScene(_view.onChange(of: value, initial: initial, action))
  }

  public func onChange<V: Equatable>(of value: V, initial: Bool = false, _ action: @escaping () -> Void) -> some Scene {
    _ModifiedScene(_view.onChange(of: value, initial: initial, action))
  }

  public func environment<V>(_ keyPath: WritableKeyPath<EnvironmentValues, V>, _ value: V) -> some Scene {
    _ModifiedScene(_view.environment(keyPath, value))
  }

  public func environment<T: AnyObject & Observable>(_ object: T?) -> some Scene {
    _ModifiedScene(_view.environment(object))
  }
  public func environmentObject<T: ObservableObject>(_ object: T) -> some Scene {
    _ModifiedScene(_view.environmentObject(object))
  }
  public func defaultAppStorage(_ store: UserDefaults) -> some Scene { _ModifiedScene(_view.defaultAppStorage(store)) }

  public func transformEnvironment<V>(
    _ keyPath: WritableKeyPath<EnvironmentValues, V>, transform: @escaping (inout V) -> Void
  ) -> some Scene {
    _ModifiedScene(_view.transformEnvironment(keyPath, transform: transform))
  }

  public func windowResizability(_ resizability: WindowResizability) -> some Scene { self }
  public func defaultSize(_ size: CGSize) -> some Scene { self }
  public func defaultSize(width: CGFloat, height: CGFloat) -> some Scene { self }
  public func handlesExternalEvents(matching conditions: Set<String>) -> some Scene { self }
  public func commandsRemoved() -> some Scene { self }
  public func commands<Content: Commands>(content: () -> Content) -> some Scene { self }

  public func backgroundTask<D: Sendable, R: Sendable>(
    _ task: BackgroundTask<D, R>, action: @escaping @Sendable (D) async -> R
  ) -> some Scene {
    self
  }
}

/// Menu commands need a hardware keyboard, so they are never made.
public protocol Commands {}

public struct CommandGroup<Content: View>: Commands {}
public struct CommandMenu<Content: View>: Commands {}
public struct TupleCommandContent<T>: Commands {}

/// The device never wakes an app in the background.
public struct BackgroundTask<Request, Response> {
  public static func appRefresh(_ identifier: String) -> BackgroundTask<Void, Void> { .init() }
}
