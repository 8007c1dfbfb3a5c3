// The headless device's home screen has no widgets, so there is nothing to reload.

public enum WidgetFamily: Int, Sendable {
  case systemSmall, systemMedium, systemLarge, systemExtraLarge, accessoryCorner, accessoryCircular,
    accessoryRectangular, accessoryInline
}

public struct WidgetInfo: Hashable, Sendable {
  public let family: WidgetFamily
  public let kind: String
}

public class WidgetCenter {
  public static let shared = WidgetCenter()

  public func reloadAllTimelines() {}
  public func reloadTimelines(ofKind kind: String) {}
  public func invalidateConfigurationRecommendations() {}
  public func getCurrentConfigurations(_ completion: @escaping (Result<[WidgetInfo], Error>) -> Void) {
    completion(.success([]))
  }
  public func currentConfigurations() async throws -> [WidgetInfo] { [] }
}

public class ControlCenter {
  public static let shared = ControlCenter()

  public func reloadAllControls() {}
  public func reloadControls(ofKind kind: String) {}
}
