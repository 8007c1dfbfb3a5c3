public struct List<SelectionValue: Hashable, Content: View>: _ErasedView {
  public var _content: AnyView?

  public init(selection: Binding<SelectionValue?>?, @ViewBuilder content: () -> Content) {
    _content = list(AnyView(content()), selection: selection.map { ListSelection(one: $0) })
  }

  public init(selection: Binding<Set<SelectionValue>>?, @ViewBuilder content: () -> Content) {
    _content = list(AnyView(content()), selection: selection.map { ListSelection(many: $0) })
  }
}

// Apple's forms that take data wrap each row in an `HStack`. Apps built for iOS 14 and later inline others.

extension List where SelectionValue == Never {
  public init(@ViewBuilder content: () -> Content) {
    _content = list(AnyView(content()))
  }

  public init<Data: RandomAccessCollection, RowContent: View>(
    _ data: Data, @ViewBuilder rowContent: @escaping (Data.Element) -> RowContent
  ) where Content == ForEach<Data, Data.Element.ID, HStack<RowContent>>, Data.Element: Identifiable {
    self.init { ForEach(data) { element in HStack { rowContent(element) } } }
  }

  public init<Data: RandomAccessCollection, ID: Hashable, RowContent: View>(
    _ data: Data, id: KeyPath<Data.Element, ID>, @ViewBuilder rowContent: @escaping (Data.Element) -> RowContent
  ) where Content == ForEach<Data, ID, HStack<RowContent>> {
    self.init { ForEach(data, id: id) { element in HStack { rowContent(element) } } }
  }

  public init<RowContent: View>(_ data: Range<Int>, @ViewBuilder rowContent: @escaping (Int) -> RowContent)
  where Content == ForEach<Range<Int>, Int, HStack<RowContent>> {
    self.init { ForEach(data) { element in HStack { rowContent(element) } } }
  }
}
