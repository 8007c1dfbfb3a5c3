// A view model that binds its input to its state with Combine.

import Combine
import SwiftUI

final class Relay: ObservableObject {
  @Published var showsSounds = false
  let sounds = PassthroughSubject<Bool, Never>()
  private var subscriptions = Set<AnyCancellable>()

  init() {
    sounds.receive(on: DispatchQueue.main).assign(to: \.showsSounds, on: self).store(in: &subscriptions)
  }
}

// -> Assigned present Sounds: tap Sounds
struct Assigned: View {
  @StateObject private var relay = Relay()

  var body: some View {
    Button("Sounds") { relay.sounds.send(true) }
      .sheet(isPresented: $relay.showsSounds) { Sounds() }
  }
}

struct Sounds: View {
  var body: some View { Text("Sounds") }
}
