import os

func checkLogging() {
  let kinds: [OSLogType] = [.debug, .info, .default, .error, .fault]
  expect(kinds.map(OSLog.default.isEnabled), "[false, true, true, true, true]")
  expect(kinds.filter(OSLog.disabled.isEnabled).count, "0")
}
