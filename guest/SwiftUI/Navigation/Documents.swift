// The device has no files to pick from, and its one finger does not drag and drop.

import UniformTypeIdentifiers

public protocol FileDocument {}
public protocol DropDelegate {}

extension View {
  public func fileImporter(
    isPresented: Binding<Bool>, allowedContentTypes: [UTType], onCompletion: @escaping (Result<URL, any Error>) -> Void
  ) -> some View {
    _unmodelledPresentation("SwiftUI View.fileImporter", isPresented: isPresented)
  }

  public func fileImporter(
    isPresented: Binding<Bool>, allowedContentTypes: [UTType], allowsMultipleSelection: Bool,
    onCompletion: @escaping (Result<[URL], any Error>) -> Void
  ) -> some View {
    _unmodelledPresentation("SwiftUI View.fileImporter", isPresented: isPresented)
  }

  public func fileExporter<D: FileDocument>(
    isPresented: Binding<Bool>, document: D?, contentType: UTType, defaultFilename: String?,
    onCompletion: @escaping (Result<URL, any Error>) -> Void
  ) -> some View {
    _unmodelledPresentation("SwiftUI View.fileExporter", isPresented: isPresented)
  }

  public func onDrop(of types: [UTType], delegate: any DropDelegate) -> some View { self }
  public func onDrop(of types: [String], delegate: any DropDelegate) -> some View { self }
  public func onDrop(
    of types: [UTType], isTargeted: Binding<Bool>?, perform action: @escaping ([NSItemProvider]) -> Bool
  ) -> some View { self }
}
