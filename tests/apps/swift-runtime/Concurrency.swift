import Foundation

private actor Counter {
  var count = 0

  func add() async -> Int {
    await Task.yield()
    count += 1
    return count
  }
}

private enum Request {
  @TaskLocal static var name = "none"
}

private func isOnMainThread() -> Bool { Thread.isMainThread }

/// Once optimised, the block is made in the task's frame, which is on the heap.
private func answersFromBlocks() async -> [Int] {
  var answers: [Int] = []
  for number in 0..<3 {
    let answer = await withCheckedContinuation { continuation in
      OperationQueue.main.addOperation { continuation.resume(returning: number) }
    }
    answers.append(answer)
  }
  return answers
}

@MainActor func checkConcurrency() async {
  expect(isOnMainThread(), "true")
  expect(await Task.detached { isOnMainThread() }.value, "false")
  expect(isOnMainThread(), "true")

  let counter = Counter()
  await withTaskGroup(of: Int.self) { group in
    for _ in 0..<10 { group.addTask { await counter.add() } }
    var total = 0
    for await count in group { total += count }
    expect(total, "55")
  }

  let start = Date()
  async let slow: Void = Task.sleep(for: .seconds(2))
  async let quick: Void = Task.sleep(nanoseconds: 500_000_000)
  _ = try! await (slow, quick)
  expect(Date().timeIntervalSince(start).rounded(), "2.0")

  let endless = Task { try await Task.sleep(nanoseconds: .max) }
  await Task.yield()
  endless.cancel()
  expect(await endless.result, "failure(Swift.CancellationError())")

  let answer = await withCheckedContinuation { continuation in
    DispatchQueue.global().asyncAfter(deadline: .now() + 1) { continuation.resume(returning: 42) }
  }
  expect(answer, "42")

  expect(await Task.detached { await answersFromBlocks() }.value, "[0, 1, 2]")

  let stream = AsyncStream<Int> { continuation in
    for number in 1...3 { continuation.yield(number) }
    continuation.finish()
  }
  expect(await stream.map { $0 * 2 }.reduce(0, +), "12")

  // A task that blocks its thread is still the current one when it goes on.
  let signal = DispatchSemaphore(value: 0)
  let block: @Sendable () -> Void = { signal.wait() }
  let waiter = Task.detached {
    Request.$name.withValue("waiter") {
      block()
      return Request.name
    }
  }
  Task.detached { Request.$name.withValue("other") { _ = signal.signal() } }
  expect(await waiter.value, "waiter")
}
