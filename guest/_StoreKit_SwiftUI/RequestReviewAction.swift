import SwiftUI

/// iOS may always decline to ask for a review, and the device does.
public struct RequestReviewAction {
  public func callAsFunction() {}
}

extension EnvironmentValues {
  public var requestReview: RequestReviewAction { RequestReviewAction() }
}
