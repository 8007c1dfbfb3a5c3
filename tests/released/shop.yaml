# The sample app's plan. Only `variables`, `flows` and two entries under `screens` are written by
# hand; with them, every compiled test gets past the login and the empty cart.
#
#   cydios compile tests/apps/Shop.ipa -o plans/shop.yaml
#   cydios replay plans/shop.yaml --app tests/apps/Shop.ipa

version: 1
app: com.example.shop
compile:
  simulated: true
variables:
  SHOP_USER: ada@example.com
  SHOP_PASSWORD: opensesame # a real one would come from the environment alone
flows:
  fill-cart:
    - tap: { row: 0 }
    - tap: Add to cart
    - back
screens:
  AboutViewController:
    signature: { title: About us, generated: 370944b0 }
  AccountViewController:
    signature: { title: Your account, generated: 0bf51c6e }
  CartViewController:
    signature: { title: Your cart, generated: 9f155eeb }
  CatalogViewController:
    signature: { title: Catalog, generated: "0e55e231" }
  CheckoutViewController:
    signature: { title: Checkout, generated: dfaba0dc }
    requires: fill-cart
  ConfirmationViewController:
    signature: { title: Order placed, generated: 3bffec59 }
  FilterViewController:
    signature: { ids: [in-stock, colour], generated: ea3cbd29 }
  HelpViewController:
    signature: { title: Questions, generated: 3334d982 }
  InviteViewController:
    signature: { title: Invite, generated: 2d2420f1 }
  LoginViewController:
    signature: { title: Welcome back, generated: e2c025c3 }
    inputs:
      - type: ${SHOP_USER}
        into: Email
      - type: { secret: SHOP_PASSWORD }
        into: Password
  OffersViewController:
    signature: { title: Your offers, generated: 5188951f }
  OrdersViewController:
    signature: { title: Your orders, generated: e9e3c019 }
  ProductViewController:
    signature: { title: Product, generated: 962218bc }
  ReviewsViewController:
    signature: { title: Reviews, generated: 71e1ae85 }
  SettingsViewController:
    signature: { title: Your settings, generated: 54ca4602 }
  ShopTabBarController:
    signature: { texts: [Shop, Cart], generated: e88f8f00 }
  StoresViewController:
    signature: { title: Our stores, generated: 569b1371 }
  TermsViewController:
    signature: { title: Terms, generated: f9729e6b }
tests:
  - name: Shop Tab Bar
    target: ShopTabBarController
    generated: 3b8a3302
    proven: true
    steps:
      - reach: ShopTabBarController
    then:
      - snapshot: shop-tab-bar
  - name: Catalog
    target: CatalogViewController
    generated: e2ace064
    proven: true
    steps:
      - reach: CatalogViewController
    then:
      - snapshot: catalog
  - name: Account
    target: AccountViewController
    generated: 97f760fe
    proven: true
    steps:
      - tap: Account
        reach: AccountViewController
    then:
      - snapshot: account
  - name: Cart
    target: CartViewController
    generated: f48e494b
    proven: true
    steps:
      - tap: Cart
        reach: CartViewController
    then:
      - snapshot: cart
  - name: Filter
    target: FilterViewController
    generated: cb1bf934
    proven: true
    steps:
      - tap: Filter
        reach: FilterViewController
    then:
      - snapshot: filter
  - name: Help
    target: HelpViewController
    generated: 8e1f358d
    paths:
      - proven: true
        steps:
          - tap: Help
            reach: HelpViewController
      - steps:
          - tap: Account
            reach: AccountViewController
          - tap: Get help
            reach: HelpViewController
    then:
      - snapshot: help
  - name: Product
    target: ProductViewController
    generated: 2fa22681
    proven: true
    steps:
      - tap: Blue mug
        reach: ProductViewController
    then:
      - snapshot: product
  - name: Invite
    target: InviteViewController
    generated: c60feb36
    proven: true
    steps:
      - tap: Account
        reach: AccountViewController
      - tap: Invite friends
        reach: InviteViewController
    then:
      - snapshot: invite
  - name: Login
    target: LoginViewController
    generated: ac3890b4
    proven: true
    steps:
      - tap: Account
        reach: AccountViewController
      - tap: Orders
        reach: LoginViewController
    then:
      - snapshot: login
  - name: Offers
    target: OffersViewController
    generated: f390dc55
    proven: true
    steps:
      - tap: Account
        reach: AccountViewController
      - tap: Offers
        reach: OffersViewController
    then:
      - snapshot: offers
  - name: Settings
    target: SettingsViewController
    generated: 7b0f5627
    proven: true
    steps:
      - tap: Account
        reach: AccountViewController
      - tap: Settings
        reach: SettingsViewController
    then:
      - snapshot: settings
  - name: Stores
    target: StoresViewController
    generated: 58f40e44
    proven: true
    steps:
      - tap: Account
        reach: AccountViewController
      - tap: Stores
        reach: StoresViewController
    then:
      - snapshot: stores
  - name: Reviews
    target: ReviewsViewController
    generated: bb00ceff
    proven: true
    steps:
      - tap: Blue mug
        reach: ProductViewController
      - tap: Read reviews
        reach: ReviewsViewController
    then:
      - snapshot: reviews
  - name: Terms
    target: TermsViewController
    generated: 94e9e2d2
    paths:
      - proven: true
        steps:
          - tap: Help
            reach: HelpViewController
          - tap: Terms of sale
            reach: TermsViewController
      - steps:
          - tap: Account
            reach: AccountViewController
          - tap: Get help
            reach: HelpViewController
          - tap: Terms of sale
            reach: TermsViewController
    then:
      - snapshot: terms
  - name: Checkout
    target: CheckoutViewController
    generated: cccf6632
    proven: true
    steps:
      - tap: Cart
        reach: CartViewController
      - tap: Check out
        reach: CheckoutViewController
    then:
      - snapshot: checkout
  - name: About
    target: AboutViewController
    generated: 643a3126
    proven: true
    steps:
      - tap: Account
        reach: AccountViewController
      - tap: Settings
        reach: SettingsViewController
      - tap: About
        reach: AboutViewController
    then:
      - snapshot: about
  - name: Orders
    target: OrdersViewController
    generated: 662837cf
    proven: true
    steps:
      - tap: Account
        reach: AccountViewController
      - tap: Orders
        reach: LoginViewController
      - tap: Log in
        reach: OrdersViewController
    then:
      - snapshot: orders
  - name: Confirmation
    target: ConfirmationViewController
    generated: 1cba4bb6
    proven: true
    steps:
      - tap: Cart
        reach: CartViewController
      - tap: Check out
        reach: CheckoutViewController
      - tap: Place order
      - answer: Confirm
        reach: ConfirmationViewController
    then:
      - snapshot: confirmation
