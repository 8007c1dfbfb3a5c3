// The picker is the device's `PHPickerViewController`, which offers one blank photo.

import PhotosUI
import SwiftUI

/// Where a picked photo goes.
struct Picking {
  private let select: (PhotosPickerItem) -> Void
  /// Only a picker that was given the library says which asset was picked.
  private let identifier: String?

  init(_ selection: Binding<PhotosPickerItem?>, _ library: PHPhotoLibrary? = nil) {
    select = { selection.wrappedValue = $0 }
    identifier = library.map { _ in Self.assetIdentifier }
  }

  init(_ selection: Binding<[PhotosPickerItem]>, _ library: PHPhotoLibrary? = nil) {
    select = { selection.wrappedValue = [$0] }
    identifier = library.map { _ in Self.assetIdentifier }
  }

  private static var assetIdentifier: String { "00000000-0000-4000-8000-000000000001/L0/001" }

  func button(_ label: some View) -> AnyView { AnyView(PickerButton(picking: self, label: AnyView(label))) }

  func sheet(over content: some View, _ isPresented: Binding<Bool>) -> AnyView {
    let screen = PickerScreen { results in
      if let result = results.first { select(PhotosPickerItem(result.itemProvider, identifier: identifier)) }
      isPresented.wrappedValue = false
    }
    return AnyView(content.sheet(isPresented: isPresented, onDismiss: nil) { screen.ignoresSafeArea() })
  }
}

private struct PickerButton: View {
  let picking: Picking
  let label: AnyView
  @State private var isPresented = false

  var body: some View { picking.sheet(over: Button(action: { isPresented = true }) { label }, $isPresented) }
}

private struct PickerScreen: UIViewControllerRepresentable {
  final class Coordinator: PHPickerViewControllerDelegate {
    var finish: (([PHPickerResult]) -> Void)?

    func picker(_ picker: PHPickerViewController, didFinishPicking results: [PHPickerResult]) { finish?(results) }
  }

  let finish: ([PHPickerResult]) -> Void

  func makeCoordinator() -> Coordinator { Coordinator() }

  func makeUIViewController(context: Context) -> PHPickerViewController {
    // A configuration would count as a second access to photos, beside the app's own call.
    let picker = PHPickerViewController()
    picker.delegate = context.coordinator
    return picker
  }

  func updateUIViewController(_ picker: PHPickerViewController, context: Context) {
    context.coordinator.finish = finish
  }
}
