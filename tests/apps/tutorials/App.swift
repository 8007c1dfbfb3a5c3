// SwiftUI as tutorials and templates write it, a file to each family. A comment with an arrow is a
// transition that analysis must find, and it must find no other.

import SwiftUI

// -> - launch Index: auto -
@main
struct TutorialsApp: App {
  var body: some Scene {
    WindowGroup { Index() }
  }
}

// -> Index push Sidebars: tap Sidebars
// -> Index push Generics: tap Generics
// -> Index push Environments: tap Environments
// -> Index push Roots: tap Roots
// -> Index push Tags: tap Tags
// -> Index push Stores: tap Stores
// -> Index push Tables: tap Tables
// -> Index push Titles: tap Titles
// -> Index push Wrappers: tap Wrappers
// -> Index push Joined: tap Joined
// -> Index push Assigned: tap Assigned
struct Index: View {
  var body: some View {
    NavigationView {
      List {
        NavigationLink("Sidebars", destination: Sidebars())
        NavigationLink("Generics", destination: Generics())
        NavigationLink("Environments", destination: Environments())
        NavigationLink("Roots", destination: Roots())
        NavigationLink("Tags", destination: Tags())
        NavigationLink("Stores", destination: Stores())
        NavigationLink("Tables", destination: Tables())
        NavigationLink("Titles", destination: Titles())
        NavigationLink("Wrappers", destination: Wrappers())
        NavigationLink("Joined", destination: Joined())
        NavigationLink("Assigned", destination: Assigned())
      }
    }
  }
}
