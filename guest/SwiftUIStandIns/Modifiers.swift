// A modifier that we have not written gives back what it was called on. `PassThrough.c` copies the
// value. The functions here are for the descriptors of their opaque results, which tell the app that
// the type is `Self`: one for each number of generic parameters.

import SwiftUI

extension View {
  public func _passThrough1() -> some View { self }

  public func _passThrough2<A>(_: A) -> some View { self }

  public func _passThrough3<A, B>(_: A, _: B) -> some View { self }

  public func _passThrough4<A, B, C>(_: A, _: B, _: C) -> some View { self }

  public func _passThrough5<A, B, C, D>(_: A, _: B, _: C, _: D) -> some View { self }
}

extension Scene {
  public func _passThrough1() -> some Scene { self }

  public func _passThrough2<A>(_: A) -> some Scene { self }

  public func _passThrough3<A, B>(_: A, _: B) -> some Scene { self }
}
