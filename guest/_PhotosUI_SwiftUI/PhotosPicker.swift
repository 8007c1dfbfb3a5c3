// The device has no photo library to pick from. The button is there, and tapping it is a gap.

import PhotosUI
import SwiftUI

public struct PhotosPickerItem: Hashable, Sendable {
  public struct EncodingDisambiguationPolicy: Hashable, Sendable {
    public static let automatic = Self()
    public static let current = Self()
    public static let compatible = Self()
  }

  public let itemIdentifier: String?

  public init(itemIdentifier: String) { self.itemIdentifier = itemIdentifier }
}

public struct PhotosPickerSelectionBehavior: Hashable, Sendable {
  public static let `default` = Self()
  public static let ordered = Self()
  public static let continuous = Self()
  public static let continuousAndOrdered = Self()
}

public struct PhotosPicker<Label: View>: _ErasedView {
  public var _content: AnyView?

  public init(
    selection: Binding<PhotosPickerItem?>, matching filter: PHPickerFilter?,
    preferredItemEncoding: PhotosPickerItem.EncodingDisambiguationPolicy, @ViewBuilder label: () -> Label
  ) {
    _content = _unmodelledButton("PhotosUI PhotosPicker", label: label())
  }

  public init(
    selection: Binding<PhotosPickerItem?>, matching filter: PHPickerFilter?,
    preferredItemEncoding: PhotosPickerItem.EncodingDisambiguationPolicy, photoLibrary: PHPhotoLibrary,
    @ViewBuilder label: () -> Label
  ) {
    _content = _unmodelledButton("PhotosUI PhotosPicker", label: label())
  }

  public init(
    selection: Binding<[PhotosPickerItem]>, maxSelectionCount: Int?, selectionBehavior: PhotosPickerSelectionBehavior,
    matching filter: PHPickerFilter?, preferredItemEncoding: PhotosPickerItem.EncodingDisambiguationPolicy,
    @ViewBuilder label: () -> Label
  ) {
    _content = _unmodelledButton("PhotosUI PhotosPicker", label: label())
  }

  public init(
    selection: Binding<[PhotosPickerItem]>, maxSelectionCount: Int?, selectionBehavior: PhotosPickerSelectionBehavior,
    matching filter: PHPickerFilter?, preferredItemEncoding: PhotosPickerItem.EncodingDisambiguationPolicy,
    photoLibrary: PHPhotoLibrary, @ViewBuilder label: () -> Label
  ) {
    _content = _unmodelledButton("PhotosUI PhotosPicker", label: label())
  }
}

extension View {
  public func photosPicker(
    isPresented: Binding<Bool>, selection: Binding<PhotosPickerItem?>, matching filter: PHPickerFilter?,
    preferredItemEncoding: PhotosPickerItem.EncodingDisambiguationPolicy
  ) -> some View {
    _unmodelledPresentation("PhotosUI PhotosPicker", isPresented: isPresented)
  }

  public func photosPicker(
    isPresented: Binding<Bool>, selection: Binding<PhotosPickerItem?>, matching filter: PHPickerFilter?,
    preferredItemEncoding: PhotosPickerItem.EncodingDisambiguationPolicy, photoLibrary: PHPhotoLibrary
  ) -> some View {
    _unmodelledPresentation("PhotosUI PhotosPicker", isPresented: isPresented)
  }

  public func photosPicker(
    isPresented: Binding<Bool>, selection: Binding<[PhotosPickerItem]>, maxSelectionCount: Int?,
    selectionBehavior: PhotosPickerSelectionBehavior, matching filter: PHPickerFilter?,
    preferredItemEncoding: PhotosPickerItem.EncodingDisambiguationPolicy
  ) -> some View {
    _unmodelledPresentation("PhotosUI PhotosPicker", isPresented: isPresented)
  }

  public func photosPicker(
    isPresented: Binding<Bool>, selection: Binding<[PhotosPickerItem]>, maxSelectionCount: Int?,
    selectionBehavior: PhotosPickerSelectionBehavior, matching filter: PHPickerFilter?,
    preferredItemEncoding: PhotosPickerItem.EncodingDisambiguationPolicy, photoLibrary: PHPhotoLibrary
  ) -> some View {
    _unmodelledPresentation("PhotosUI PhotosPicker", isPresented: isPresented)
  }
}
