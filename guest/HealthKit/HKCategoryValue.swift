import Foundation
@_exported import Sleep

public protocol HKCategoryValuePredicateProviding: Hashable, RawRepresentable {}

extension HKCategoryValuePredicateProviding where RawValue == Int {
  public static func predicateForSamples(equalTo values: Set<Self>) -> NSPredicate {
    NSPredicate(format: "value IN %@", argumentArray: [values.map(\.rawValue).sorted()])
  }
}

extension HKCategoryValueSleepAnalysis: HKCategoryValuePredicateProviding {
  public static var allAsleepValues: Set<Self> { [.asleepUnspecified, .asleepCore, .asleepDeep, .asleepREM] }
}
