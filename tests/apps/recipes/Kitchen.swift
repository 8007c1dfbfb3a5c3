import Combine
import Foundation

struct Recipe: Decodable, Hashable {
  let name: String
  let minutes: Int
  let ingredients: [String]
}

final class Kitchen {
  let recipes: [Recipe]
  @Published private(set) var shopping: Set<String> = []

  init() {
    let file = Bundle.main.url(forResource: "recipes", withExtension: "json")!
    recipes = try! JSONDecoder().decode([Recipe].self, from: Data(contentsOf: file))
  }

  func buyIngredients(of recipe: Recipe) {
    #if !FAULT_LOST_UPDATE
      shopping.formUnion(recipe.ingredients)
    #endif
  }

  func tips() async throws -> [String] {
    let (data, _) = try await URLSession.shared.data(from: URL(string: "https://api.example.com/tips")!)
    return try JSONDecoder().decode([String].self, from: data)
  }
}
