@_exported import Combine
@_exported import DeveloperToolsSupport
@_exported import Foundation
@_exported import Observation
@_exported import UIKit

typealias Node = _Node

/// One view's place in the graph, which gives it its identity and holds its state.
///
/// An update goes in four steps. Each view's `_update` brings its node and that node's children up to date. Nodes then
/// give `Box`es, which are measured and placed. Placing a box positions UIKit views. Last, the `Scheduler` runs the
/// app's actions. A node lives as long as a view of the same type stands at its position.
public final class _Node {
  let type: Any.Type
  let depth: Int
  private(set) var parent: Node?
  var environment: EnvironmentValues
  private(set) var children: [Node?] = []
  private(set) var isRemoved = false
  var preference: PreferenceWriter?

  /// Set where a subtree is shown apart from its parent, as a sheet is. It is called in place of telling the parent.
  var onInvalidate: (() -> Void)?

  private var slots: [AnyObject] = []
  private var nextSlot = 0
  private var build: (([Box]) -> [Box])?
  private var cachedBoxes: [Box]?

  private var work: (() -> Void)?
  private var tracker: _Tracker?
  private var isRunning = false
  private(set) var isDirty = false
  var pace = Pace()

  init(_ type: Any.Type, parent: Node?, environment: EnvironmentValues) {
    self.type = type
    self.parent = parent
    self.environment = environment
    depth = parent.map { $0.depth + 1 } ?? 0
  }

  // MARK: Children

  func child<Content: View>(_ index: Int, _ view: Content) {
    view._update(prepareChild(index, Content.self, environment))
  }

  func child<Content: View>(_ index: Int, _ view: Content, in environment: EnvironmentValues) {
    view._update(prepareChild(index, Content.self, environment))
  }

  /// The child at `index`, ready for an update. One of another type is removed, with all its state.
  func prepareChild(_ index: Int, _ type: Any.Type, _ environment: EnvironmentValues) -> Node {
    while children.count <= index { children.append(nil) }
    if let child = children[index], child.type == type {
      child.prepare(environment)
      return child
    }
    children[index]?.remove()
    let child = Node(type, parent: self, environment: environment)
    children[index] = child
    invalidate()
    return child
  }

  func prepare(_ environment: EnvironmentValues) {
    self.environment = environment
    nextSlot = 0
  }

  func removeChild(_ index: Int) {
    guard index < children.count, let child = children[index] else { return }
    children[index] = nil
    child.remove()
    invalidate()
  }

  /// For children that are known by key. The caller removes those that it drops.
  func setChildren(_ nodes: [Node?]) {
    children = nodes
    invalidate()
  }

  func remove() {
    isRemoved = true
    for child in children { child?.remove() }
    for slot in slots { (slot as? Resource)?.release() }
    if preference != nil { Preferences.changed() }
    tracker?.onChange = nil
    (children, slots, cachedBoxes, parent) = ([], [], nil, nil)
    (work, build, onInvalidate, preference) = (nil, nil, nil, nil)
  }

  // MARK: State

  /// An object that lasts as long as the node. Each update must ask for the same ones in the same order.
  @inline(__always) func state<State: AnyObject>(_ make: () -> State) -> State {
    unsafeDowncast(slot(make), to: State.self)
  }

  private func slot(_ make: () -> AnyObject) -> AnyObject {
    let index = nextSlot
    if index == slots.count { slots.append(make()) }
    nextSlot = index + 1
    return slots[index]
  }

  // MARK: Tracking

  /// Does `work` now, and again whenever something that it read has changed.
  func track(_ work: @escaping () -> Void) {
    let firstSlot = nextSlot
    self.work = { [unowned(unsafe) self] in
      nextSlot = firstSlot
      work()
    }
    rerun()
  }

  func rerun() {
    guard let work else { return }
    if tracker == nil { tracker = _Tracker { [unowned(unsafe) self] in markDirty() } }
    let outer = _Tracker.current
    _Tracker.current = tracker
    isRunning = true
    work()
    isRunning = false
    isDirty = false
    _Tracker.current = outer
  }

  /// A change that a body makes while it runs is not acted on, or it would run for ever.
  func markDirty() {
    if isDirty || isRemoved || isRunning { return }
    isDirty = true
    Scheduler.enqueue(self)
  }

  // MARK: Boxes

  /// Says how to make the node's boxes from its children's. Without this, they are its children's.
  func boxes(_ build: @escaping ([Box]) -> [Box]) {
    self.build = build
    invalidate()
  }

  /// For a view that is one box.
  func box(_ build: @escaping ([Box]) -> Box) {
    boxes { [build($0)] }
  }

  /// For a modifier, which applies to each view of a group.
  func wrap(_ build: @escaping (Box) -> Box) {
    boxes { $0.map(build) }
  }

  /// For a modifier that acts once, however many views it is applied to.
  func wrapFirst(_ build: @escaping (Box) -> Box) {
    boxes { boxes in
      var boxes = boxes
      if let first = boxes.first { boxes[0] = build(first) }
      return boxes
    }
  }

  /// A child whose boxes are the business of this node's `build`, and do not join those that it is given.
  var isAside = false

  /// Its body has yet to run. It gives one empty box, so that the modifiers around it, such as a tab's tag, still act.
  var isHeld = false { didSet { invalidate() } }

  var boxes: [Box] {
    if let cachedBoxes { return cachedBoxes }
    var boxes = isHeld ? [Box()] : []
    for child in children {
      guard let child, !child.isAside else { continue }
      if boxes.isEmpty { boxes = child.boxes } else { boxes += child.boxes }
    }
    if let build { boxes = build(boxes) }
    cachedBoxes = boxes
    return boxes
  }

  /// Updates a child that is set aside: a background, a label, a toolbar.
  @discardableResult
  func aside<Content: View>(_ index: Int, _ view: Content, in environment: EnvironmentValues? = nil) -> Node {
    let child = prepareChild(index, Content.self, environment ?? self.environment.contained)
    child.isAside = true
    view._update(child)
    return child
  }

  /// A node whose boxes nobody has asked for since it last changed has nobody to tell.
  func invalidate() {
    guard cachedBoxes != nil else { return }
    cachedBoxes = nil
    if let onInvalidate { onInvalidate() } else { parent?.invalidate() }
  }
}

/// State that has something to undo when its node is removed.
class Resource {
  func release() {}
}

/// State that is one value.
final class Memory {
  var value: Stored?
}
