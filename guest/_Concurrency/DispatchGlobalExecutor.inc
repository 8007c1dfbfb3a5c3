// The executors, in place of the file of this name that GlobalExecutor.cpp includes. Jobs go to the
// host's dispatch queues, and so run in a fixed order and on the virtual clock.

#include <algorithm>
#include <dispatch/dispatch.h>

static void runOnGlobalExecutor(void *job) { swift_job_run(static_cast<Job *>(job), SerialExecutorRef::generic()); }

static void runOnItsQueue(void *context) {
  auto job = static_cast<Job *>(context);
  auto queue = static_cast<HeapObject *>(job->SchedulerPrivate[Job::DispatchQueueIndex]);
  swift_job_run(job, SerialExecutorRef::forOrdinary(queue, _swift_task_getDispatchQueueSerialExecutorWitnessTable()));
}

static dispatch_queue_t globalQueue() { return dispatch_get_global_queue(DISPATCH_QUEUE_PRIORITY_DEFAULT, 0); }

SWIFT_CC(swift)
static void swift_task_enqueueGlobalImpl(Job *job) { dispatch_async_f(globalQueue(), job, runOnGlobalExecutor); }

SWIFT_CC(swift)
static void swift_task_enqueueGlobalWithDelayImpl(JobDelay delay, Job *job) {
  // A task that sleeps for ever asks for more than dispatch_time can add.
  const JobDelay century = NSEC_PER_SEC * 86400 * 365 * 100;
  dispatch_after_f(dispatch_time(DISPATCH_TIME_NOW, std::min(delay, century)), globalQueue(), job, runOnGlobalExecutor);
}

SWIFT_CC(swift)
static void swift_task_enqueueGlobalWithDeadlineImpl(long long seconds, long long nanoseconds, long long, long long,
                                                     int clock, Job *job) {
  long long nowSeconds, nowNanoseconds;
  swift_get_time(&nowSeconds, &nowNanoseconds, swift_clock_id(clock));
  __int128 left = (__int128(seconds) - nowSeconds) * NSEC_PER_SEC + nanoseconds - nowNanoseconds;
  swift_task_enqueueGlobalWithDelayImpl(std::clamp<__int128>(left, 0, INT64_MAX), job);
}

void swift::swift_task_enqueueOnDispatchQueue(Job *job, HeapObject *queue) {
  job->SchedulerPrivate[Job::DispatchQueueIndex] = queue;
  dispatch_async_f(reinterpret_cast<dispatch_queue_t>(queue), job, runOnItsQueue);
}

SWIFT_CC(swift)
static void swift_task_enqueueMainExecutorImpl(Job *job) {
  swift_task_enqueueOnDispatchQueue(job, reinterpret_cast<HeapObject *>(dispatch_get_main_queue()));
}

SWIFT_CC(swift)
static void swift_task_checkIsolatedImpl(SerialExecutorRef executor) {
  if (executor.isMainExecutor()) {
    if (!pthread_main_np())
      swift_Concurrency_fatalError(0, "Code that is isolated to the main actor was called on another thread");
  } else if (executor.hasSerialExecutorWitnessTable()) {
    _task_serialExecutor_checkIsolated(executor.getIdentity(), swift_getObjectType(executor.getIdentity()),
                                       executor.getSerialExecutorWitnessTable());
  } else {
    swift_Concurrency_fatalError(0, "Incorrect actor executor assumption");
  }
}
