import PhotosUI
import SwiftUI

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
    _content = Picking(selection).button(label())
  }

  public init(
    selection: Binding<PhotosPickerItem?>, matching filter: PHPickerFilter?,
    preferredItemEncoding: PhotosPickerItem.EncodingDisambiguationPolicy, photoLibrary: PHPhotoLibrary,
    @ViewBuilder label: () -> Label
  ) {
    _content = Picking(selection, photoLibrary).button(label())
  }

  public init(
    selection: Binding<[PhotosPickerItem]>, maxSelectionCount: Int?, selectionBehavior: PhotosPickerSelectionBehavior,
    matching filter: PHPickerFilter?, preferredItemEncoding: PhotosPickerItem.EncodingDisambiguationPolicy,
    @ViewBuilder label: () -> Label
  ) {
    _content = Picking(selection).button(label())
  }

  public init(
    selection: Binding<[PhotosPickerItem]>, maxSelectionCount: Int?, selectionBehavior: PhotosPickerSelectionBehavior,
    matching filter: PHPickerFilter?, preferredItemEncoding: PhotosPickerItem.EncodingDisambiguationPolicy,
    photoLibrary: PHPhotoLibrary, @ViewBuilder label: () -> Label
  ) {
    _content = Picking(selection, photoLibrary).button(label())
  }
}

extension View {
  public func photosPicker(
    isPresented: Binding<Bool>, selection: Binding<PhotosPickerItem?>, matching filter: PHPickerFilter?,
    preferredItemEncoding: PhotosPickerItem.EncodingDisambiguationPolicy
  ) -> some View {
    Picking(selection).sheet(over: self, isPresented)
  }

  public func photosPicker(
    isPresented: Binding<Bool>, selection: Binding<PhotosPickerItem?>, matching filter: PHPickerFilter?,
    preferredItemEncoding: PhotosPickerItem.EncodingDisambiguationPolicy, photoLibrary: PHPhotoLibrary
  ) -> some View {
    Picking(selection, photoLibrary).sheet(over: self, isPresented)
  }

  public func photosPicker(
    isPresented: Binding<Bool>, selection: Binding<[PhotosPickerItem]>, maxSelectionCount: Int?,
    selectionBehavior: PhotosPickerSelectionBehavior, matching filter: PHPickerFilter?,
    preferredItemEncoding: PhotosPickerItem.EncodingDisambiguationPolicy
  ) -> some View {
    Picking(selection).sheet(over: self, isPresented)
  }

  public func photosPicker(
    isPresented: Binding<Bool>, selection: Binding<[PhotosPickerItem]>, maxSelectionCount: Int?,
    selectionBehavior: PhotosPickerSelectionBehavior, matching filter: PHPickerFilter?,
    preferredItemEncoding: PhotosPickerItem.EncodingDisambiguationPolicy, photoLibrary: PHPhotoLibrary
  ) -> some View {
    Picking(selection, photoLibrary).sheet(over: self, isPresented)
  }
}

extension PhotosPicker where Label == Text {
  public init(
    _ title: LocalizedStringKey, selection: Binding<PhotosPickerItem?>, matching filter: PHPickerFilter?,
    preferredItemEncoding: PhotosPickerItem.EncodingDisambiguationPolicy
  ) {
    _content = Picking(selection).button(Text(title))
  }

  @_disfavoredOverload public init<S: StringProtocol>(
    _ title: S, selection: Binding<PhotosPickerItem?>, matching filter: PHPickerFilter?,
    preferredItemEncoding: PhotosPickerItem.EncodingDisambiguationPolicy
  ) {
    _content = Picking(selection).button(Text(title))
  }

  public init(
    _ title: LocalizedStringKey, selection: Binding<PhotosPickerItem?>, matching filter: PHPickerFilter?,
    preferredItemEncoding: PhotosPickerItem.EncodingDisambiguationPolicy, photoLibrary: PHPhotoLibrary
  ) {
    _content = Picking(selection, photoLibrary).button(Text(title))
  }

  @_disfavoredOverload public init<S: StringProtocol>(
    _ title: S, selection: Binding<PhotosPickerItem?>, matching filter: PHPickerFilter?,
    preferredItemEncoding: PhotosPickerItem.EncodingDisambiguationPolicy, photoLibrary: PHPhotoLibrary
  ) {
    _content = Picking(selection, photoLibrary).button(Text(title))
  }

  public init(
    _ title: LocalizedStringKey, selection: Binding<[PhotosPickerItem]>, maxSelectionCount: Int?,
    selectionBehavior: PhotosPickerSelectionBehavior, matching filter: PHPickerFilter?,
    preferredItemEncoding: PhotosPickerItem.EncodingDisambiguationPolicy
  ) {
    _content = Picking(selection).button(Text(title))
  }

  @_disfavoredOverload public init<S: StringProtocol>(
    _ title: S, selection: Binding<[PhotosPickerItem]>, maxSelectionCount: Int?,
    selectionBehavior: PhotosPickerSelectionBehavior, matching filter: PHPickerFilter?,
    preferredItemEncoding: PhotosPickerItem.EncodingDisambiguationPolicy
  ) {
    _content = Picking(selection).button(Text(title))
  }

  public init(
    _ title: LocalizedStringKey, selection: Binding<[PhotosPickerItem]>, maxSelectionCount: Int?,
    selectionBehavior: PhotosPickerSelectionBehavior, matching filter: PHPickerFilter?,
    preferredItemEncoding: PhotosPickerItem.EncodingDisambiguationPolicy, photoLibrary: PHPhotoLibrary
  ) {
    _content = Picking(selection, photoLibrary).button(Text(title))
  }

  @_disfavoredOverload public init<S: StringProtocol>(
    _ title: S, selection: Binding<[PhotosPickerItem]>, maxSelectionCount: Int?,
    selectionBehavior: PhotosPickerSelectionBehavior, matching filter: PHPickerFilter?,
    preferredItemEncoding: PhotosPickerItem.EncodingDisambiguationPolicy, photoLibrary: PHPhotoLibrary
  ) {
    _content = Picking(selection, photoLibrary).button(Text(title))
  }

}
