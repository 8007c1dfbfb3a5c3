/// Apps have its methods compiled in, and need only the type.
@frozen public struct OSAllocatedUnfairLock<State>: @unchecked Sendable {
  @usableFromInline let __lock: ManagedBuffer<State, os_unfair_lock>
}
