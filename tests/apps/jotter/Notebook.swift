import SwiftUI

struct Note: Codable, Hashable, Identifiable {
  var id: Int
  var title: String
  var isPinned = false
}

final class Notebook: ObservableObject {
  @Published private(set) var notes = [Note(id: 1, title: "Buy tea"), Note(id: 2, title: "Call Ada")]

  init() {
    guard let data = UserDefaults.standard.data(forKey: "notes") else { return }
    notes = (try? JSONDecoder().decode([Note].self, from: data)) ?? notes
  }

  func add(_ title: String, isPinned: Bool) {
    let note = Note(id: (notes.map(\.id).max() ?? 0) + 1, title: title, isPinned: isPinned)
    notes.insert(note, at: isPinned ? 0 : notes.count)
    #if !FAULT_NOT_SAVED
      save()
    #endif
  }

  func delete(at offsets: IndexSet) {
    notes.remove(atOffsets: offsets)
    save()
  }

  private func save() {
    UserDefaults.standard.set(try? JSONEncoder().encode(notes), forKey: "notes")
  }
}
