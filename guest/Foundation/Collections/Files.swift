extension FileManager {
  public func enumerator(
    at url: URL, includingPropertiesForKeys keys: [URLResourceKey]?, options: DirectoryEnumerationOptions = [],
    errorHandler: ((URL, Error) -> Bool)? = nil
  ) -> NSDirectoryEnumerator? {
    __enumerator(at: url, keys: keys, options: options, errorHandler: errorHandler)
  }

  public func replaceItemAt(
    _ original: URL, withItemAt new: URL, backupItemName: String? = nil, options: ItemReplacementOptions = []
  ) throws -> URL? {
    guard fileExists(atPath: new.path) else { throw CocoaError.error(.fileNoSuchFile, url: new) }
    if let backupItemName, options.contains(.withoutDeletingBackupItem) {
      try moveItem(at: original, to: original.deletingLastPathComponent().appendingPathComponent(backupItemName))
    } else if fileExists(atPath: original.path) {
      try removeItem(at: original)
    }
    try moveItem(at: new, to: original)
    return original
  }
}

extension FileHandle {
  public func read(upToCount count: Int) throws -> Data? { nonEmpty(readData(ofLength: count)) }
  public func readToEnd() throws -> Data? { nonEmpty(readDataToEndOfFile()) }
  public func write<T: DataProtocol>(contentsOf data: T) throws { try write(Data(data), error: ()) }
  public func offset() throws -> UInt64 { offsetInFile }
  @discardableResult public func seekToEnd() throws -> UInt64 { seekToEndOfFile() }

  public struct AsyncBytes: AsyncSequence, Sendable {
    public typealias Element = UInt8

    @frozen public struct Iterator: AsyncIteratorProtocol {
      @usableFromInline var buffer: _AsyncBytesBuffer

      public mutating func next() async throws -> UInt8? { try await buffer.next() }
    }

    fileprivate let handle: FileHandle

    public func makeAsyncIterator() -> Iterator { Iterator(buffer: _AsyncBytesBuffer { handle.readDataToEndOfFile() }) }
  }

  public var bytes: AsyncBytes { AsyncBytes(handle: self) }

  private func nonEmpty(_ data: Data) -> Data? { data.isEmpty ? nil : data }
}

extension NSLocking {
  public func withLock<R>(_ body: () throws -> R) rethrows -> R {
    lock()
    defer { unlock() }
    return try body()
  }
}

extension UndoManager {
  public func registerUndo<Target: AnyObject>(withTarget target: Target, handler: @escaping (Target) -> Void) {
    __registerUndo(target: target) { handler(unsafeDowncast($0 as AnyObject, to: Target.self)) }
  }
}

extension URL {
  public struct AsyncBytes: AsyncSequence, Sendable {
    public typealias Element = UInt8

    @frozen public struct AsyncIterator: AsyncIteratorProtocol {
      @usableFromInline var buffer: _AsyncBytesBuffer

      public mutating func next() async throws -> UInt8? { try await buffer.reloadBufferAndNext() }
    }

    fileprivate let url: URL

    public __consuming func makeAsyncIterator() -> AsyncIterator {
      AsyncIterator(buffer: _AsyncBytesBuffer { try await URLSession.shared.data(from: url).0 })
    }
  }

  public var resourceBytes: AsyncBytes { AsyncBytes(url: self) }
  public var lines: AsyncLineSequence<AsyncBytes> { resourceBytes.lines }
}

public struct URLResource: Hashable, Sendable {
  public let bundle: Bundle
  public let name: String
  public let subdirectory: String?
  public var locale: Locale

  public init(name: String, subdirectory: String? = nil, locale: Locale = .current, bundle: Bundle = .main) {
    (self.name, self.subdirectory, self.locale, self.bundle) = (name, subdirectory, locale, bundle)
  }
}

extension URL {
  public init?(resource: URLResource) {
    guard
      let url = resource.bundle.url(forResource: resource.name, withExtension: nil, subdirectory: resource.subdirectory)
    else { return nil }
    self = url
  }
}

extension DispatchData: DataProtocol {
  public var regions: [Data] { [Data(Array(self))] }
}
