// The frameworks that answer as on the device of a user who has granted and bought nothing.

import CloudKit
import DeviceActivity
import FoundationModels
import HealthKit
import ManagedSettings
import MusicKit
import NaturalLanguage
import StoreKit
import UniformTypeIdentifiers

private actor Counter {
  private let queue = DispatchSerialQueue(label: "counter", attributes: DispatchSerialQueue.Attributes())
  nonisolated var unownedExecutor: UnownedSerialExecutor { queue.asUnownedSerialExecutor() }

  func isOnOwnQueue() -> Bool {
    let key = DispatchSpecificKey<Bool>()
    queue.setSpecific(key: key, value: true)
    return DispatchQueue.getSpecific(key: key) ?? false
  }
}

private func failure(of work: () async throws -> Any) async -> Error? {
  do { _ = try await work() } catch { return error }
  return nil
}

@MainActor func checkServices() async throws {
  let (receipt, storefront) = await (failure { try await AppTransaction.shared }, Storefront.current)
  expect(receipt is StoreKitError && storefront == nil, "true")
  expect(SystemLanguageModel.default.availability == .unavailable(.deviceNotEligible), "true")

  let record = CKRecord(recordType: "Note", recordID: CKRecordID(recordName: "first"))
  let values = unsafeBitCast(record, to: CKRecordKeyValueSetting.self)
  values["title"] = "Milk"
  values["count"] = 2
  expect(
    [record.recordType, values["title"] as String?, (values["count"] as Int?)?.description],
    #"[Optional("Note"), Optional("Milk"), Optional("2")]"#)

  let steps = HKSamplePredicate.quantitySample(
    type: HKQuantityType(HKQuantityTypeIdentifier(rawValue: "HKQuantityTypeIdentifierStepCount")))
  let unasked = await failure {
    try await HKSampleQueryDescriptor(predicates: [steps], sortDescriptors: []).result(for: HKHealthStore())
  }
  expect((unasked as NSError?)?.domain, "com.apple.healthkit")

  expect(UTType(tag: "py", tagClass: .filenameExtension, conformingTo: nil)?.conforms(to: .sourceCode), "true")
  expect(UTType.usdz.tags[.mimeType], #"["model/vnd.usdz+zip"]"#)
  let isOnOwnQueue = await Counter().isOnOwnQueue()
  expect(isOnOwnQueue, "true")

  checkScreenTime()
  await checkLanguage()
  try await checkTransfers()
  expect(MusicAuthorization.currentStatus.rawValue, "notDetermined")
  let subscription = CKQuerySubscription(
    recordType: "Note", predicate: NSPredicate(value: true), subscriptionID: "notes", options: [])
  expect(subscription.subscriptionID, "notes")
  expect(CKDatabaseSubscription(subscriptionID: "all").subscriptionID, "all")
  expect(CKModifyRecordsOperation(recordsToSave: [record], recordIDsToDelete: nil).recordsToSave?.count, "1")
  let asleep = HKCategoryValueSleepAnalysis.predicateForSamples(equalTo: HKCategoryValueSleepAnalysis.allAsleepValues)
  expect([2, 3].map { asleep.evaluate(with: ["value": $0]) }, "[false, true]")
}

private func checkScreenTime() {
  let store = ManagedSettingsStore(named: ManagedSettingsStore.Name("focus"))
  store.shield.applicationCategories = .specific([])
  expect(store.shield.applicationCategories == .specific([]), "true")
  store.clearAllSettings()
  expect(store.shield.applicationCategories, "nil")

  let day = DeviceActivitySchedule(
    intervalStart: DateComponents(hour: 0), intervalEnd: DateComponents(hour: 23), repeats: true)
  expect(thrown { try DeviceActivityCenter().startMonitoring(DeviceActivityName("day"), during: day) }, "unauthorized")
}

private func checkLanguage() async {
  let session = LanguageModelSession(instructions: "Be brief")
  let reply = await failure { try await session._respond(nil, to: "Hello", options: GenerationOptions()) }
  let stream = await failure {
    for try await _ in session.streamResponse(to: "Hello", options: GenerationOptions()) {}
    return ()
  }
  expect([reply, stream].map { $0 is LanguageModelSession.GenerationError }, "[true, true]")

  let text = "Two figs. One plum."
  let tokenizer = NLTokenizer(unit: .word)
  tokenizer.string = text
  expect(tokenizer.tokens(for: text.startIndex..<text.endIndex).map { text[$0] }, #"["Two", "figs", "One", "plum"]"#)
}
