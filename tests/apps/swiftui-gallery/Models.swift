// The two models are written out as `@Model` expands, since that macro is Apple's.

import SwiftData
import SwiftUI
import _SwiftData_SwiftUI

final class Shelf: PersistentModel {
  var persistentBackingData: any BackingData<Shelf> = Shelf.createBackingData()

  static var schemaMetadata: [Schema.PropertyMetadata] {
    [
      Schema.PropertyMetadata(name: "name", keypath: \Shelf.name),
      Schema.PropertyMetadata(
        name: "books", keypath: \Shelf.books, metadata: Schema.Relationship(deleteRule: .cascade)),
    ]
  }

  var name: String { getValue(forKey: \.name) }
  var books: [Book] { getValue(forKey: \.books) }

  init(name: String) { persistentBackingData.setValue(forKey: \.name, to: name) }
  init(backingData: any BackingData<Shelf>) { persistentBackingData = backingData }
}

final class Book: PersistentModel {
  var persistentBackingData: any BackingData<Book> = Book.createBackingData()

  static var schemaMetadata: [Schema.PropertyMetadata] {
    [Schema.PropertyMetadata(name: "shelf", keypath: \Book.shelf)]
  }

  var shelf: Shelf? {
    get { getValue(forKey: \.shelf) }
    set { setValue(forKey: \.shelf, to: newValue) }
  }

  init() {}
  init(backingData: any BackingData<Book>) { persistentBackingData = backingData }
}

struct ModelScreen: View {
  @Environment(\.modelContext) private var context
  private var shelves = Query<Shelf, [Shelf]>(sort: \.name, order: .reverse)
  private var books = Query<Book, [Book]>(FetchDescriptor())

  var body: some View {
    let all = shelves.wrappedValue
    VStack {
      Text(verbatim: all.map { "\($0.name):\($0.books.count)" }.joined(separator: " "))
      Text("\(books.wrappedValue.count) books")
      Button("Add shelf") { context.insert(Shelf(name: "s\(all.count)")) }
      Button("Add book") { Book().shelf = all[0] }
      Button("Delete shelf") { context.delete(all[0]) }
    }
  }
}
