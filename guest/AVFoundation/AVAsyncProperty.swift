// Loading a property asynchronously. On the headless device each is there at once.

@_exported import AVFoundation
@_exported import CoreMedia
@_exported import Foundation

public class AVAnyAsyncProperty: CustomStringConvertible {
  fileprivate let key: String

  fileprivate init(key: String) { self.key = key }
  public var description: String { key }
}

public class AVPartialAsyncProperty<Root>: AVAnyAsyncProperty {
  public final var backDeployedKey: String { key }
}

public class AVAsyncProperty<Root, Value>: AVPartialAsyncProperty<Root> {
  @frozen public enum Status: CustomStringConvertible {
    case notYetLoaded, loading
    case loaded(Value)
    case failed(NSError)

    public var description: String {
      switch self {
      case .notYetLoaded: "not yet loaded"
      case .loading: "loading"
      case .loaded(let value): "loaded(\(value))"
      case .failed(let error): "failed(\(error))"
      }
    }
  }

  fileprivate let read: (Root) -> Value

  fileprivate init(_ key: String, read: @escaping (Root) -> Value) {
    self.read = read
    super.init(key: key)
  }
}

extension AVAsynchronousKeyValueLoading {
  public func status<T>(of property: AVAsyncProperty<Self, T>) -> AVAsyncProperty<Self, T>.Status {
    .loaded(property.read(self))
  }
  public func value<T>(of property: AVAsyncProperty<Self, T>) throws -> T { property.read(self) }
  public func load<T>(_ property: AVAsyncProperty<Self, T>) async throws -> T { property.read(self) }
  @_disfavoredOverload public func load<T>(_ property: AVAsyncProperty<Self, T>, isolation: isolated Actor?)
    async throws -> T
  { property.read(self) }
}

extension AVPartialAsyncProperty where Root: AVAsset {
  public static var duration: AVAsyncProperty<Root, CMTime> { .init("duration") { $0.duration } }
  public static var isPlayable: AVAsyncProperty<Root, Bool> { .init("playable") { $0.isPlayable } }
  public static var tracks: AVAsyncProperty<Root, [AVAssetTrack]> { .init("tracks") { $0.tracks } }
  public static var metadata: AVAsyncProperty<Root, [AVMetadataItem]> { .init("metadata") { $0.metadata } }
  public static var commonMetadata: AVAsyncProperty<Root, [AVMetadataItem]> {
    .init("commonMetadata") { $0.commonMetadata }
  }
}

extension AVPartialAsyncProperty where Root: AVAssetTrack {
  public static var naturalSize: AVAsyncProperty<Root, CGSize> { .init("naturalSize") { $0.naturalSize } }
  public static var preferredTransform: AVAsyncProperty<Root, CGAffineTransform> {
    .init("preferredTransform") { $0.preferredTransform }
  }
  public static var nominalFrameRate: AVAsyncProperty<Root, Float> { .init("nominalFrameRate") { $0.nominalFrameRate } }
}
