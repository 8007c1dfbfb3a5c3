// What Xcode's generated code names: an asset catalog's entries, and previews.

import Foundation
import HeadlessDevice

public struct ImageResource: Hashable, @unchecked Sendable {
  public let name: String
  public let bundle: Bundle

  public init(name: String, bundle: Bundle) { (self.name, self.bundle) = (name, bundle) }
}

public struct ColorResource: Hashable, @unchecked Sendable {
  public let name: String
  public let bundle: Bundle

  public init(name: String, bundle: Bundle) { (self.name, self.bundle) = (name, bundle) }
}

/// Only Xcode makes one. An app that was built for debugging still holds the conformances.
public struct Preview {
  public enum ViewTraits {}
}

public struct PreviewTrait<T> {}

public protocol PreviewRegistry {
  static var fileID: String { get }
  static var line: Int { get }
  static var column: Int { get }
  static var preview: Preview { get }
  static func makePreview() throws -> Preview
}

extension PreviewRegistry {
  public static var preview: Preview { cydios_unsupported("PreviewRegistry.preview") }
}
