// Apple's SDK inlines `buildEither`, so an optimised build makes both arms of an `if` in one buffer, and
// joins them before its one call to SwiftUI. The body here spells that out.

import SwiftUI

// -> Joined root Greeting: auto -
// -> Joined root Shelves: auto -
struct Joined: View {
  @AppStorage("greeted") private var isPast = false

  var body: some View {
    let storage: _ConditionalContent<Shelves, Greeting>.Storage =
      isPast ? .trueContent(Shelves()) : .falseContent(Greeting())
    return _ConditionalContent(storage: storage)
  }
}

// -> Greeting root Shelves: tap Begin
struct Greeting: View {
  @AppStorage("greeted") private var isDone = false

  var body: some View {
    Button("Begin") { isDone = true }
  }
}

struct Shelves: View {
  @AppStorage("compact") private var isCompact = false

  var body: some View {
    Button("Squeeze") { isCompact = true }
  }
}
