import SwiftUI

struct NotesView: View {
  @EnvironmentObject private var notebook: Notebook
  @State private var isAdding = false

  var body: some View {
    NavigationStack {
      List {
        ForEach(notebook.notes) { note in
          NavigationLink(note.title, destination: NoteView(note: note))
        }
        .onDelete { notebook.delete(at: $0) }
      }
      .navigationTitle("Notes")
      .toolbar {
        ToolbarItem(placement: .primaryAction) {
          Button("New note") {
            #if !FAULT_UNWIRED_BUTTON
              isAdding = true
            #endif
          }
        }
      }
      .sheet(isPresented: $isAdding) { NewNoteView() }
    }
  }
}

struct NoteView: View {
  let note: Note

  var body: some View {
    VStack {
      Text(note.title).font(.title)
      #if FAULT_CRASH
        Text(note.title.components(separatedBy: "\n")[1])
      #endif
      Text(note.isPinned ? "Pinned" : "Not pinned")
    }
    .navigationTitle("Note")
  }
}

struct NewNoteView: View {
  @EnvironmentObject private var notebook: Notebook
  @Environment(\.dismiss) private var dismiss
  @State private var title = ""
  @State private var isPinned = false

  var body: some View {
    Form {
      TextField("Title", text: $title)
      Toggle("Pin to the top", isOn: $isPinned)
      Button("Save") {
        notebook.add(title, isPinned: isPinned)
        dismiss()
      }
      .disabled(title.isEmpty)
    }
  }
}
