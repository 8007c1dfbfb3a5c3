@_exported import Foundation
@_exported import HealthKit

extension HKHealthStore {
  public func requestAuthorization(toShare shared: Set<HKSampleType>, read: Set<HKObjectType>) async throws {
    try await withUnsafeThrowingContinuation { continuation in
      requestAuthorization(toShare: shared, read: read) { _, error in
        continuation.resume(with: error.map(Result<Void, Error>.failure) ?? .success(()))
      }
    }
  }
}

extension HKQuantityType {
  public convenience init(_ identifier: HKQuantityTypeIdentifier) { self.init(__identifier: identifier) }
}

extension HKCategoryType {
  public convenience init(_ identifier: HKCategoryTypeIdentifier) { self.init(__identifier: identifier) }
}

extension HKCorrelationType {
  public convenience init(_ identifier: HKCorrelationTypeIdentifier) { self.init(__identifier: identifier) }
}

extension HKCharacteristicType {
  public convenience init(_ identifier: HKCharacteristicTypeIdentifier) { self.init(__identifier: identifier) }
}
