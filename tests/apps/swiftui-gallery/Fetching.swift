import CoreData
import SwiftUI

@objc(Memo) final class Memo: NSManagedObject {
  @NSManaged var title: String?
}

private let memos: NSPersistentContainer = {
  let title = NSAttributeDescription()
  title.name = "title"
  title.attributeType = .stringAttributeType
  let entity = NSEntityDescription()
  entity.name = "Memo"
  entity.managedObjectClassName = "Memo"
  entity.properties = [title]
  let model = NSManagedObjectModel()
  model.entities = [entity]
  let container = NSPersistentContainer(name: "Memos", managedObjectModel: model)
  container.loadPersistentStores { _, _ in }
  return container
}()

struct FetchingScreen: View {
  var body: some View { MemoList().environment(\.managedObjectContext, memos.viewContext) }
}

struct MemoList: View {
  @Environment(\.managedObjectContext) private var context
  @FetchRequest(sortDescriptors: [NSSortDescriptor(keyPath: \Memo.title, ascending: false)], animation: .default)
  private var found: FetchedResults<Memo>

  var body: some View {
    Text("memos: " + found.compactMap(\.title).joined(separator: " "))
    Button("Add memo") {
      Memo(context: context).title = "m\(found.count)"
      try? context.save()
    }
    Button("Delete memo") { context.delete(found[0]) }
  }
}
