// Entry points that compilers after Swift 6.0 call.

#include "swift/Runtime/Concurrency.h"

#include <dispatch/dispatch.h>

using namespace swift;

using Deinitializer = SWIFT_CC(swift) void(void *object);

/// An isolated deinit, which every class has where the main actor is a module's default. An actor
/// that is being freed has no other work, so only the main actor needs a hop.
SWIFT_EXPORT_FROM(swift_Concurrency) SWIFT_CC(swift)
void swift_task_deinitOnExecutor(void *object, Deinitializer *work, SerialExecutorRef executor, size_t) {
  if (executor.isMainExecutor() && !pthread_main_np())
    dispatch_async(dispatch_get_main_queue(), ^{ work(object); });
  else
    work(object);
}

SWIFT_EXPORT_FROM(swift_Concurrency) SWIFT_CC(swift)
bool swift_task_isCurrentExecutorWithFlags(SerialExecutorRef executor, uint64_t flags) {
  const uint64_t crashesIfNot = 1;
  if (executor.isMainExecutor() && !(flags & crashesIfNot))
    return pthread_main_np();
  return swift_task_isCurrentExecutor(executor);
}
