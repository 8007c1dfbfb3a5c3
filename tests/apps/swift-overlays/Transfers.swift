import CoreTransferable

private struct Note: Codable, Transferable {
  let text: String

  static var transferRepresentation: some TransferRepresentation {
    TupleTransferRepresentation<Self, _>(
      (
        CodableRepresentation<Self, _, _>(contentType: .json).exportingCondition { !$0.text.isEmpty },
        ProxyRepresentation<Self, String>(exporting: { $0.text }).suggestedFileName("note.txt")
      ))
  }
}

@MainActor func checkTransfers() async throws {
  let note = Note(text: "Milk")
  expect(note.exportedContentTypes().map(\.identifier), #"["public.json", "public.utf8-plain-text"]"#)
  expect(Note(text: "").exportedContentTypes().map(\.identifier), #"["public.utf8-plain-text"]"#)
  expect(Note.importedContentTypes().map(\.identifier), #"["public.json"]"#)
  expect(note.suggestedFilename, "note.txt")

  let text = try await note.exported(as: .plainText)
  expect(String(decoding: text, as: UTF8.self), "Milk")
  let copy = try await Note(importing: note.exported(as: nil), contentType: .json)
  expect(copy.text, "Milk")
  let refused = try? await Note(importing: text, contentType: .png)
  expect(refused, "nil")
}
