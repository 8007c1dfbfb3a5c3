// swift-foundation reads and writes files with system calls. Here NSData and NSURL do, on the headless device's disk.

enum PathOrURL {
  case path(String), url(URL)

  fileprivate var url: URL {
    switch self {
    case .path(let path): URL(fileURLWithPath: path)
    case .url(let url): url
    }
  }
}

func readDataFromFile(path: PathOrURL, reportProgress: Bool, options: Data.ReadingOptions) throws -> Data {
  try NSData(contentsOf: path.url, options: options) as Data
}

func writeToFile(path: PathOrURL, data: Data, options: Data.WritingOptions, reportProgress: Bool) throws {
  try (data as NSData).write(to: path.url, options: options)
}

extension Data {
  init(_contentsOfRemote url: URL, options: ReadingOptions) throws {
    self = try readDataFromFile(path: .url(url), reportProgress: false, options: options)
  }
}

extension String {
  var standardizingPath: String { object.standardizingPath }
  var resolvingSymlinksInPath: String { object.resolvingSymlinksInPath }
  var expandingTildeInPath: String { object.expandingTildeInPath }

  func withFileSystemRepresentation<R>(_ body: (UnsafePointer<CChar>?) throws -> R) rethrows -> R {
    try withCString(body)
  }
}

extension URL {
  var _url: NSURL { self as NSURL }

  public func checkResourceIsReachable() throws -> Bool {
    guard isFileURL && FileManager.default.fileExists(atPath: path) else {
      throw CocoaError.error(.fileReadNoSuchFile, url: self)
    }
    return true
  }

  /// The headless device has no sandbox to reach out of.
  public func startAccessingSecurityScopedResource() -> Bool { true }
  public func stopAccessingSecurityScopedResource() {}
  public func bookmarkData(
    options: NSURL.BookmarkCreationOptions = [], includingResourceValuesForKeys keys: Set<URLResourceKey>? = nil,
    relativeTo url: URL? = nil
  ) throws -> Data {
    Data(absoluteString.utf8)
  }
  public init(
    resolvingBookmarkData data: __shared Data, options: NSURL.BookmarkResolutionOptions = [],
    relativeTo url: __shared URL? = nil, bookmarkDataIsStale: inout Bool
  ) throws {
    guard let url = URL(string: String(decoding: data, as: UTF8.self)) else { throw CocoaError(.fileReadCorruptFile) }
    self = url
    bookmarkDataIsStale = false
  }
}
