/// How a gesture stands to those of the views inside it.
enum Precedence { case low, high, simultaneous }

/// What `UIGestureRecognizerSubclass.h` adds.
@objc private protocol RecognizerSubclass {
  var state: Int { get set }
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

  /// A finger that moves further is not tapping or pressing.
  private static var slack: CGFloat { 10 }
  /// The device moves its finger about once a frame.
  private static var movesPerSecond: CGFloat { 60 }

  private var phase: UIGestureRecognizer.State {
    get { UIGestureRecognizer.State(rawValue: unsafeBitCast(self, to: (any RecognizerSubclass).self).state) ?? .failed }
    set { unsafeBitCast(self, to: (any RecognizerSubclass).self).state = newValue.rawValue }
  }

  func attach(to view: UIView, isTap: Bool) {
    delegate = self
    // A dump leaves out actions that begin with `_host`, so only a tap makes its view one that takes taps.
    addTarget(self, action: isTap ? #selector(activate) : #selector(follow))
    view.addGestureRecognizer(self)
  }

  /// Whether a button that the finger is on keeps the touch.
  var yieldsToButtons: Bool {
    if case .drag(let distance, _) = recognition?.kind, distance > 0 { return false }
    if case .longPress = recognition?.kind { return false }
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
    precedence == .simultaneous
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
    switch recognition.kind {
    case .tap: break
    case .drag(let distance, _): if distance <= 0 { phase = .began }
    case .longPress(let seconds):
      recognition.sink.changed(true)
      DispatchQueue.main.asyncAfter(deadline: .now() + seconds) { [self, touchNumber] in
        guard self.touchNumber == touchNumber, phase == .possible else { return }
        isRecognized = true
        self.recognition?.sink.ended(true)
        self.recognition?.sink.reset()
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
    switch recognition?.kind {
    case .tap(let count): phase = count == 1 || count == touches.first?.tapCount ? .ended : .failed
    case .drag: phase = phase == .possible ? .failed : .ended
    // Ending takes the touch from a button, which would otherwise be tapped too.
    case .longPress where isRecognized: phase = .ended
    default: fail()
    }
    touchNumber += 1
  }

  override func touchesCancelled(_ touches: Set<UITouch>, with event: UIEvent) { fail() }

  private func fail() {
    if case .longPress = recognition?.kind, !isRecognized, phase == .possible { recognition?.sink.reset() }
    touchNumber += 1
    phase = .failed
  }

  @objc private func activate() {
    recognition?.sink.ended(CGPoint(x: last.x + offset.x, y: last.y + offset.y))
    recognition?.sink.reset()
  }

  @objc(_hostFollow) private func follow() {
    if case .tap = recognition?.kind { return activate() }
    guard let recognition, case .drag(_, let isLocal) = recognition.kind else { return }
    let converted = { [offset] (point: CGPoint) in
      isLocal ? CGPoint(x: point.x + offset.x, y: point.y + offset.y) : point
    }
    let value = DragGesture.Value(
      time: Date(), location: converted(last), startLocation: converted(start), velocity: velocity)
    guard phase == .ended else { return recognition.sink.changed(value) }
    recognition.sink.ended(value)
    recognition.sink.reset()
  }
}

/// Holds the recognisers of one gesture modifier.
final class GestureView: ContentView {
  private var recognizers: [Recognizer] = []
  /// Whether it is touched anywhere in its frame, as a list's row is.
  var fillsFrame = false

  override func point(inside point: CGPoint, with event: UIEvent?) -> Bool {
    fillsFrame ? bounds.contains(point) : super.point(inside: point, with: event)
  }

  @discardableResult func set(_ recognitions: [_Recognition], _ precedence: Precedence) -> [Recognizer] {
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
