#import <Foundation/Foundation.h>

typedef NS_ENUM(NSInteger, HKCategoryValueSleepAnalysis) {
  HKCategoryValueSleepAnalysisInBed,
  HKCategoryValueSleepAnalysisAsleepUnspecified,
  HKCategoryValueSleepAnalysisAwake,
  HKCategoryValueSleepAnalysisAsleepCore,
  HKCategoryValueSleepAnalysisAsleepDeep,
  HKCategoryValueSleepAnalysisAsleepREM,
};
