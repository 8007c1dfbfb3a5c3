/// How a gesture stands to those of the views inside it.
enum Precedence { case low, high, simultaneous }

/// What `UIGestureRecognizerSubclass.h` adds.
@objc private protocol RecognizerSubclass {
  var state: Int { get set }
}

extension UIGestureRecognizer {
  fileprivate var phase: UIGestureRecognizer.State {
    get { UIGestureRecognizer.State(rawValue: unsafeBitCast(self, to: (any RecognizerSubclass).self).state) ?? .failed }
    set { unsafeBitCast(self, to: (any RecognizerSubclass).self).state = newValue.rawValue }
  }
}

/// Recognises one of SwiftUI's gestures. UIKit's contest decides between it and the others under the finger.
final class Recognizer: UIGestureRecognizer, UIGestureRecognizerDelegate {
  var recognition: _Recognition?
  var precedence = Precedence.low {
    didSet { cancelsTouchesInView = precedence != .simultaneous }
  }
  /// Whether a drag that starts this way is wanted.
  var accepts: ((CGSize) -> Bool)?

  private var start = CGPoint.zero
  /// From the window's coordinates to the gesture's, fixed when the finger comes down, since the view may follow it.
  private var offset = CGPoint.zero
  private var last = CGPoint.zero
  private var velocity = CGSize.zero
  private var touchNumber = 0
  private var isRecognized = false
  /// The long press that was recognised. Its sequel belongs to it, whatever the view has been given since.
  private var held: _Recognition?

  /// The double taps that the finger is on, which a single tap may have to wait for.
  private static var multipleTaps: [Recognizer] = []
  /// How many double taps have been recognised, by which a single tap that waits knows that it has lost.
  private static var multipleTapCount = 0
  /// Whether a long press has taken the finger that is down, so that lifting it is no tap.
  private static var isFingerHeld = false
  /// A press that is recognised sooner only tells the app that the finger is down, and leaves a tap or a button alone.
  private static var briefestPress: Double { 0.2 }
  /// How long iOS waits for a second tap.
  private static var tapInterval: Double { 0.3 }
  /// A finger that moves further is not tapping or pressing.
  private static var slack: CGFloat { 10 }
  /// The device moves its finger about once a frame.
  private static var movesPerSecond: CGFloat { 60 }

  func attach(to view: UIView, isTap: Bool) {
    delegate = self
    // A dump leaves out actions that begin with `_host`, so only a tap makes its view one that takes taps.
    addTarget(self, action: isTap ? #selector(activate) : #selector(follow))
    view.addGestureRecognizer(self)
  }

  /// Whether a button that the finger is on keeps the touch.
  var yieldsToButtons: Bool {
    if case .drag(let distance, _) = recognition?.kind, distance > 0 { return false }
    if case .longPress(let seconds) = recognition?.kind, seconds >= Self.briefestPress { return false }
    return precedence == .low
  }

  /// A field or a switch keeps a tap from the views around it.
  func gestureRecognizer(_ recognizer: UIGestureRecognizer, shouldReceive touch: UITouch) -> Bool {
    guard precedence == .low, case .tap = recognition?.kind else { return true }
    var touched = touch.view
    while let inner = touched, inner !== view {
      if inner is UITextView || (inner is UIControl && !(inner is ActionControl)) { return false }
      touched = inner.superview
    }
    return true
  }

  func gestureRecognizer(
    _ recognizer: UIGestureRecognizer, shouldRecognizeSimultaneouslyWith other: UIGestureRecognizer
  ) -> Bool {
    precedence == .simultaneous || recognition?.sharesTouch == true && other.view === view
  }

  func gestureRecognizer(_ recognizer: UIGestureRecognizer, shouldBeRequiredToFailBy other: UIGestureRecognizer) -> Bool
  {
    precedence == .high && (other as? Recognizer)?.precedence == .low
  }

  override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent) {
    guard let recognition else { return }
    start = location(in: nil)
    let local = location(in: view)
    offset = CGPoint(x: local.x - start.x, y: local.y - start.y)
    (last, velocity, isRecognized) = (start, .zero, false)
    touchNumber += 1
    Self.isFingerHeld = false
    switch recognition.kind {
    case .pinch: break
    case .tap(let count):
      if count > 1 { Self.multipleTaps.append(self) }
    case .drag(let distance, _): if distance <= 0 { phase = .began }
    case .longPress(let seconds):
      recognition.sink.changed(true)
      DispatchQueue.main.asyncAfter(deadline: .now() + seconds) { [self, touchNumber] in
        guard self.touchNumber == touchNumber, phase == .possible else { return }
        if seconds >= Self.briefestPress, precedence != .simultaneous {
          // The innermost press has its timer first.
          if Self.isFingerHeld { return fail() }
          Self.isFingerHeld = true
        }
        isRecognized = true
        held = self.recognition
        held?.sink.ended(true)
        if held?.sequel == nil { held?.sink.reset() }
      }
    }
  }

  override func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent) {
    guard let recognition else { return }
    let now = location(in: nil)
    velocity = CGSize(width: (now.x - last.x) * Self.movesPerSecond, height: (now.y - last.y) * Self.movesPerSecond)
    last = now
    let travel = CGSize(width: now.x - start.x, height: now.y - start.y)
    let distance = (travel.width * travel.width + travel.height * travel.height).squareRoot()
    if isRecognized, let sequel = held?.sequel {
      // Beginning takes the touch from a scroll view.
      phase = phase == .possible ? .began : .changed
      return sequel.sink.changed(dragValue(isLocal: sequel.isLocal))
    }
    guard case .drag(let least, _) = recognition.kind else {
      if distance > Self.slack { fail() }
      return
    }
    if phase != .possible {
      phase = .changed
    } else if distance >= least {
      phase = accepts?(travel) == false ? .failed : .began
    }
  }

  override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent) {
    if isRecognized, let held, let sequel = held.sequel {
      if phase == .possible { sequel.lift() } else { sequel.sink.ended(dragValue(isLocal: sequel.isLocal)) }
      held.sink.reset()
    }
    switch recognition?.kind {
    case .tap where Self.isFingerHeld && precedence != .simultaneous: phase = .failed
    case .tap(let count): phase = count == 1 || count == touches.first?.tapCount ? .ended : .failed
    case .drag: phase = phase == .possible ? .failed : .ended
    // Ending takes the touch from a button, which would otherwise be tapped too.
    case .longPress where isRecognized: phase = .ended
    default: fail()
    }
    touchNumber += 1
    if !Self.multipleTaps.isEmpty { Scheduler.after { Self.multipleTaps = [] } }
  }

  override func touchesCancelled(_ touches: Set<UITouch>, with event: UIEvent) { fail() }

  private func fail() {
    if case .longPress = recognition?.kind, !isRecognized, phase == .possible { recognition?.sink.reset() }
    touchNumber += 1
    phase = .failed
  }

  @objc private func activate() {
    let (sink, point) = (recognition?.sink, CGPoint(x: last.x + offset.x, y: last.y + offset.y))
    let finish = {
      sink?.ended(point)
      sink?.reset()
    }
    guard recognition?.kind == .tap(count: 1) else {
      Self.multipleTapCount += 1
      return finish()
    }
    guard Self.multipleTaps.contains(where: waits) else { return finish() }
    DispatchQueue.main.asyncAfter(deadline: .now() + Self.tapInterval) { [count = Self.multipleTapCount] in
      if count == Self.multipleTapCount { finish() }
    }
  }

  /// A single tap waits for a double tap that has the first word: one inside it, before it, or of a high priority.
  /// Otherwise it is recognised at once, and the double tap never is.
  private func waits(for other: Recognizer) -> Bool {
    guard let view, precedence != .simultaneous, other.precedence != .simultaneous else { return false }
    guard other.view === view else { return other.precedence == .high || other.view?.isDescendant(of: view) == true }
    return recognition?.sharesTouch == false && view.gestureRecognizers?.first { $0 === self || $0 === other } === other
  }

  private func dragValue(isLocal: Bool) -> DragGesture.Value {
    let converted = { [offset] (point: CGPoint) in
      isLocal ? CGPoint(x: point.x + offset.x, y: point.y + offset.y) : point
    }
    return DragGesture.Value(
      time: Date(), location: converted(last), startLocation: converted(start), velocity: velocity)
  }

  @objc(_hostFollow) private func follow() {
    if case .tap = recognition?.kind { return activate() }
    guard let recognition, case .drag(_, let isLocal) = recognition.kind else { return }
    let value = dragValue(isLocal: isLocal)
    guard phase == .ended else { return recognition.sink.changed(value) }
    recognition.sink.ended(value)
    recognition.sink.reset()
  }
}

private final class PinchRecognizer: UIPinchGestureRecognizer {
  var sinks: [_GestureSink] = []

  @objc(_hostPinched) func pinched() {
    for sink in sinks {
      guard phase == .ended else {
        sink.changed(scale)
        continue
      }
      sink.ended(scale)
      sink.reset()
    }
  }
}

/// Holds the recognisers of one gesture modifier.
final class GestureView: ContentView {
  private var recognizers: [Recognizer] = []
  private var pinch: PinchRecognizer?
  /// Whether it is touched anywhere in its frame, as a list's row is.
  var fillsFrame = false

  override func point(inside point: CGPoint, with event: UIEvent?) -> Bool {
    fillsFrame ? bounds.contains(point) : super.point(inside: point, with: event)
  }

  @discardableResult func set(_ recognitions: [_Recognition], _ precedence: Precedence) -> [Recognizer] {
    let pinches = recognitions.filter { $0.kind == .pinch }
    if pinch == nil, !pinches.isEmpty {
      let recognizer = PinchRecognizer(target: nil, action: nil)
      recognizer.addTarget(recognizer, action: #selector(PinchRecognizer.pinched))
      addGestureRecognizer(recognizer)
      pinch = recognizer
    }
    pinch?.sinks = pinches.map(\.sink)
    let recognitions = recognitions.filter { $0.kind != .pinch }
    if !recognizers.elementsEqual(recognitions, by: { $0.recognition?.kind == $1.kind }) {
      for recognizer in recognizers { removeGestureRecognizer(recognizer) }
      recognizers = recognitions.map { recognition in
        let recognizer = Recognizer(target: nil, action: nil)
        recognizer.precedence = precedence
        recognizer.attach(to: self, isTap: recognition.kind == .tap(count: 1))
        return recognizer
      }
    }
    for (recognizer, recognition) in zip(recognizers, recognitions) { recognizer.recognition = recognition }
    return recognizers
  }
}

extension Element {
  static func forGestures() -> Element {
    let view = GestureView()
    let element = Element(view)
    view.element = element
    return element
  }

  var gestureView: GestureView { unsafeDowncast(view, to: GestureView.self) }
}

extension Node {
  func recognize(_ recognitions: [_Recognition], _ precedence: Precedence, accepts: ((CGSize) -> Bool)? = nil) {
    let recognitions = environment.isEnabled ? recognitions : []
    wrapEach(in: Element.forGestures) { box, element in
      for recognizer in element.gestureView.set(recognitions, precedence) { recognizer.accepts = accepts }
      return HolderBox(box) { rect, proposal, context in
        // Inside a button, a gesture that only looks on would keep the touch from it.
        if context.isInControl
          && !recognitions.contains(where: { $0.kind == .tap(count: 1) && precedence != .simultaneous })
        {
          return box.place(rect, proposal, context)
        }
        context.show(element, rect, takesTouches: true, keepsSize: true) { inner in
          inner.isInControl = false
          box.place(rect, proposal, inner)
        }
      }
    }
  }
}
