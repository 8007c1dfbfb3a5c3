@_exported import CoreTransferable

public struct DefaultShareLinkLabel: _ErasedView {
  public var _content: AnyView?

  fileprivate init(_ title: Text = Text(verbatim: "Share…")) {
    _content = AnyView(Label(title: { title }, icon: { Image(systemName: "square.and.arrow.up") }))
  }
}

public struct SharePreview<Image: Transferable, Icon: Transferable> {
  public init(_ key: LocalizedStringKey, image: Image, icon: Icon) {}
  @_disfavoredOverload public init<S: StringProtocol>(_ title: S, image: Image, icon: Icon) {}
  public init(_ title: Text, image: Image, icon: Icon) {}
}

extension SharePreview where Icon == Never {
  public init(_ key: LocalizedStringKey, image: Image) {

  }

  @_disfavoredOverload public init<S: StringProtocol>(_ title: S, image: Image) {

  }

  public init(_ title: Text, image: Image) {

  }
}

extension SharePreview where Image == Never {
  public init(_ key: LocalizedStringKey, icon: Icon) {

  }

  @_disfavoredOverload public init<S: StringProtocol>(_ title: S, icon: Icon) {

  }

  public init(_ title: Text, icon: Icon) {

  }
}

extension SharePreview where Image == Never, Icon == Never {
  public init(_ key: LocalizedStringKey) {

  }

  @_disfavoredOverload public init<S: StringProtocol>(_ title: S) {

  }

  public init(_ title: Text) {

  }
}

extension Image: Transferable {
  public static var transferRepresentation: some TransferRepresentation {
    DataRepresentation<Self>(importedContentType: .image) { data in
      guard let image = UIImage(data: data) else { throw CocoaError(.fileReadCorruptFile) }
      return Image(uiImage: image)
    }
  }
}

extension Color: Transferable {
  public static var transferRepresentation: some TransferRepresentation { TupleTransferRepresentation<Self, Int>(0) }
}

public struct ShareLink<
  Data: RandomAccessCollection, PreviewImage: Transferable, PreviewIcon: Transferable, Label: View
>: _ErasedView
where Data.Element: Transferable {
  public var _content: AnyView?

  fileprivate init(sharing items: [Any], _ label: Label) {
    let label = AnyView(label)
    _content = AnyView { node in
      let environment = node.environment
      let share = {
        presentOnTop(UIActivityViewController(activityItems: items, applicationActivities: nil), in: environment)
      }
      ButtonContent(label: label, action: share).update(node)
    }
  }
}

extension ShareLink where PreviewImage == Never, PreviewIcon == Never {
  public init(item: URL, subject: Text? = nil, message: Text? = nil, @ViewBuilder label: () -> Label)
  where Data == CollectionOfOne<URL> {
    self.init(sharing: [item], label())
  }

  public init(item: String, subject: Text? = nil, message: Text? = nil, @ViewBuilder label: () -> Label)
  where Data == CollectionOfOne<String> {
    self.init(sharing: [item], label())
  }
}

extension ShareLink where PreviewImage == Never, PreviewIcon == Never, Label == DefaultShareLinkLabel {
  public init(item: URL, subject: Text? = nil, message: Text? = nil) where Data == CollectionOfOne<URL> {
    self.init(sharing: [item], DefaultShareLinkLabel())
  }

  public init(_ key: LocalizedStringKey, item: URL, subject: Text? = nil, message: Text? = nil)
  where Data == CollectionOfOne<URL> {
    self.init(sharing: [item], DefaultShareLinkLabel(Text(key)))
  }

  @_disfavoredOverload public init<S: StringProtocol>(_ title: S, item: URL, subject: Text? = nil, message: Text? = nil)
  where Data == CollectionOfOne<URL> {
    self.init(sharing: [item], DefaultShareLinkLabel(Text(title)))
  }

  public init(_ title: Text, item: URL, subject: Text? = nil, message: Text? = nil) where Data == CollectionOfOne<URL> {
    self.init(sharing: [item], DefaultShareLinkLabel(title))
  }

  public init(item: String, subject: Text? = nil, message: Text? = nil) where Data == CollectionOfOne<String> {
    self.init(sharing: [item], DefaultShareLinkLabel())
  }

  public init(_ key: LocalizedStringKey, item: String, subject: Text? = nil, message: Text? = nil)
  where Data == CollectionOfOne<String> {
    self.init(sharing: [item], DefaultShareLinkLabel(Text(key)))
  }

  @_disfavoredOverload public init<S: StringProtocol>(
    _ title: S, item: String, subject: Text? = nil, message: Text? = nil
  ) where Data == CollectionOfOne<String> {
    self.init(sharing: [item], DefaultShareLinkLabel(Text(title)))
  }

  public init(_ title: Text, item: String, subject: Text? = nil, message: Text? = nil)
  where Data == CollectionOfOne<String> {
    self.init(sharing: [item], DefaultShareLinkLabel(title))
  }
}

extension ShareLink {
  public init<I: Transferable>(
    item: I, subject: Text? = nil, message: Text? = nil, preview: SharePreview<PreviewImage, PreviewIcon>,
    @ViewBuilder label: () -> Label
  ) where Data == CollectionOfOne<I> {
    self.init(sharing: [item], label())
  }
}

extension ShareLink where Label == DefaultShareLinkLabel {
  public init<I: Transferable>(
    item: I, subject: Text? = nil, message: Text? = nil, preview: SharePreview<PreviewImage, PreviewIcon>
  ) where Data == CollectionOfOne<I> {
    self.init(sharing: [item], DefaultShareLinkLabel())
  }

  public init<I: Transferable>(
    _ key: LocalizedStringKey, item: I, subject: Text? = nil, message: Text? = nil,
    preview: SharePreview<PreviewImage, PreviewIcon>
  ) where Data == CollectionOfOne<I> {
    self.init(sharing: [item], DefaultShareLinkLabel(Text(key)))
  }

  @_disfavoredOverload public init<S: StringProtocol, I: Transferable>(
    _ title: S, item: I, subject: Text? = nil, message: Text? = nil, preview: SharePreview<PreviewImage, PreviewIcon>
  ) where Data == CollectionOfOne<I> {
    self.init(sharing: [item], DefaultShareLinkLabel(Text(title)))
  }
}

extension ShareLink where PreviewImage == Never, PreviewIcon == Never, Data.Element == URL {
  public init(items: Data, subject: Text? = nil, message: Text? = nil, @ViewBuilder label: () -> Label) {
    self.init(sharing: Array(items), label())
  }
}

extension ShareLink
where PreviewImage == Never, PreviewIcon == Never, Label == DefaultShareLinkLabel, Data.Element == URL {
  public init(items: Data, subject: Text? = nil, message: Text? = nil) {
    self.init(sharing: Array(items), DefaultShareLinkLabel())
  }

  public init(_ key: LocalizedStringKey, items: Data, subject: Text? = nil, message: Text? = nil) {
    self.init(sharing: Array(items), DefaultShareLinkLabel(Text(key)))
  }
}

extension ShareLink where PreviewImage == Never, PreviewIcon == Never, Data.Element == String {
  public init(items: Data, subject: Text? = nil, message: Text? = nil, @ViewBuilder label: () -> Label) {
    self.init(sharing: Array(items), label())
  }
}

extension ShareLink
where PreviewImage == Never, PreviewIcon == Never, Label == DefaultShareLinkLabel, Data.Element == String {
  public init(items: Data, subject: Text? = nil, message: Text? = nil) {
    self.init(sharing: Array(items), DefaultShareLinkLabel())
  }

  public init(_ key: LocalizedStringKey, items: Data, subject: Text? = nil, message: Text? = nil) {
    self.init(sharing: Array(items), DefaultShareLinkLabel(Text(key)))
  }
}

extension ShareLink {
  public init(
    items: Data, subject: Text? = nil, message: Text? = nil,
    preview: @escaping (Data.Element) -> SharePreview<PreviewImage, PreviewIcon>, @ViewBuilder label: () -> Label
  ) {
    self.init(sharing: Array(items), label())
  }
}

extension ShareLink where Label == DefaultShareLinkLabel {
  public init(
    items: Data, subject: Text? = nil, message: Text? = nil,
    preview: @escaping (Data.Element) -> SharePreview<PreviewImage, PreviewIcon>
  ) {
    self.init(sharing: Array(items), DefaultShareLinkLabel())
  }
}

extension ShareLink
where PreviewImage == Never, PreviewIcon == Never, Label == DefaultShareLinkLabel, Data.Element == URL {
  public init(_ title: Text, items: Data, subject: Text? = nil, message: Text? = nil) {
    self.init(sharing: Array(items), DefaultShareLinkLabel(title))
  }

  @_disfavoredOverload public init<S: StringProtocol>(
    _ title: S, items: Data, subject: Text? = nil, message: Text? = nil
  ) {
    self.init(sharing: Array(items), DefaultShareLinkLabel(Text(title)))
  }
}

extension ShareLink
where PreviewImage == Never, PreviewIcon == Never, Label == DefaultShareLinkLabel, Data.Element == String {
  public init(_ title: Text, items: Data, subject: Text? = nil, message: Text? = nil) {
    self.init(sharing: Array(items), DefaultShareLinkLabel(title))
  }

  @_disfavoredOverload public init<S: StringProtocol>(
    _ title: S, items: Data, subject: Text? = nil, message: Text? = nil
  ) {
    self.init(sharing: Array(items), DefaultShareLinkLabel(Text(title)))
  }
}

extension ShareLink where Label == DefaultShareLinkLabel {
  public init(
    _ title: Text, items: Data, subject: Text? = nil, message: Text? = nil,
    preview: @escaping (Data.Element) -> SharePreview<PreviewImage, PreviewIcon>
  ) {
    self.init(sharing: Array(items), DefaultShareLinkLabel(title))
  }

  @_disfavoredOverload public init<S: StringProtocol>(
    _ title: S, items: Data, subject: Text? = nil, message: Text? = nil,
    preview: @escaping (Data.Element) -> SharePreview<PreviewImage, PreviewIcon>
  ) {
    self.init(sharing: Array(items), DefaultShareLinkLabel(Text(title)))
  }

  public init(
    _ key: LocalizedStringKey, items: Data, subject: Text? = nil, message: Text? = nil,
    preview: @escaping (Data.Element) -> SharePreview<PreviewImage, PreviewIcon>
  ) {
    self.init(sharing: Array(items), DefaultShareLinkLabel(Text(key)))
  }

  public init<I: Transferable>(
    _ title: Text, item: I, subject: Text? = nil, message: Text? = nil, preview: SharePreview<PreviewImage, PreviewIcon>
  ) where Data == CollectionOfOne<I> {
    self.init(sharing: [item], DefaultShareLinkLabel(title))
  }
}
