// Views and closures that only say how something is drawn. Nothing is, but the app's code in them runs, as it may crash.

extension Node {
  /// Lays `view` out over the content, which is child 0, where no test can see or touch it.
  func runUnseen<Unseen: View>(_ view: Unseen, _ alignment: Alignment, wrapping wrap: @escaping (Box) -> Box = { $0 }) {
    let offstage = state { Offstage() }
    let aside = aside(1, view)
    boxes { boxes in
      var boxes = boxes.map(wrap)
      guard let first = boxes.first, !aside.boxes.isEmpty else { return boxes }
      let unseen = ZStackBox(aside.boxes, .center)
      boxes[0] = EffectBox(first) { rect, context in offstage.place(unseen, in: rect, alignment, context) }
      return boxes
    }
  }
}

/// A view that is in no window.
private final class Offstage {
  private lazy var surface = Element()

  func place(_ box: Box, in rect: CGRect, _ alignment: Alignment, _ context: Placement) {
    var context = context
    context.surface = surface
    context.takesTouches = false
    context.row = nil
    // This keeps the app's types in it from counting as screens.
    context.isInControl = true
    box.place(in: rect, alignment, context)
    surface.commit()
  }
}

extension View {
  /// Calls `draw` whenever the view is laid out on the screen.
  func whenDrawn(_ draw: @escaping (Geometry) -> Void) -> AnyView {
    wrapped { box in
      EffectBox(box) { rect, context in
        guard context.alpha > 0, context.drawn(rect).overlap(context.viewport).hasArea else { return }
        draw(Geometry(rect, context))
      }
    }
  }
}
