# The Swift sample app's plan. The last three tests are written by hand.
#
#   cydios compile tests/apps/Recipes.ipa -o plans/recipes.yaml
#   cydios replay plans/recipes.yaml --app tests/apps/Recipes.ipa

version: 1
app: com.example.recipes
compile:
  controls: true
  simulated: true
screens:
  RecipeViewController:
    signature: { title: Recipe, generated: 687d0ddd }
  RecipesViewController:
    signature: { title: Recipes, generated: 0e12626f }
  ShoppingViewController:
    signature: { tab: Shopping, generated: d9b63f58 }
  TimerViewController:
    signature: { title: Timer, generated: ff99d237 }
  TipsViewController:
    signature: { texts: [Done], generated: 6ff1e48b }
  UITabBarController:
    signature: { texts: [Browse, Shopping], generated: af7d9f4a }
tests:
  - name: UI Tab Bar
    target: UITabBarController
    generated: e9969f34
    proven: true
    steps:
      - reach: UITabBarController
    then:
      - snapshot: ui-tab-bar
  - name: Recipes
    target: RecipesViewController
    generated: ef18b39e
    proven: true
    steps:
      - reach: RecipesViewController
    then:
      - snapshot: recipes
  - name: Shopping
    target: ShoppingViewController
    generated: c24d9357
    proven: true
    steps:
      - tap: Shopping
        reach: ShoppingViewController
    then:
      - snapshot: shopping
  - name: Tips
    target: TipsViewController
    generated: e5367ccc
    proven: true
    steps:
      - tap: Tips
        reach: TipsViewController
    then:
      - snapshot: tips
    controls:
      - tap: Done
        reach: RecipesViewController
  - name: Recipe
    target: RecipeViewController
    generated: 5a4c3cb2
    proven: true
    steps:
      - tap: { row: 0 }
        reach: RecipeViewController
    then:
      - snapshot: recipe
    controls:
      - tap: Add to shopping
  - name: Timer
    target: TimerViewController
    generated: 2183ca13
    proven: true
    steps:
      - tap: { row: 0 }
        reach: RecipeViewController
      - tap: Start cooking
        reach: TimerViewController
    then:
      - snapshot: timer
    controls:
      - tap: Start
        reach: TimerViewController
  - name: Ingredients go on the shopping list
    proven: true
    steps:
      - tap: Flatbread
      - tap: Add to shopping
      - tap: Shopping
      - see: Flour, Yoghurt
  - name: The timer rings after 25 minutes
    proven: true
    steps:
      - tap: Flatbread
      - tap: Start cooking
      - tap: Start
      - wait: 24m
      - see: Cooking
      - wait: 1m
      - see: Flatbread is ready
  - name: Tips come from the server
    stubs:
      - url: https://api.example.com/tips
        body: '["Salt the water"]'
    proven: true
    steps:
      - tap: Tips
      - see: Salt the water
