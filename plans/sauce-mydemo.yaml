# Sauce Labs' My Demo App (sauce-mydemo in corpus/apps.tsv), through its login and checkout.
# Only `screens` has been edited, with one flow for it. The test stays compiled, and follows the app.
#
#   cydios check plans/sauce-mydemo.yaml --app MyDemoApp.ipa
#
# The app is written in Swift, so replaying needs a Simulator. That has not been run.

version: 1
app: com.saucelabs.mydemoapp.ios
compile:
  targets: [CheckoutCompleteViewController]
  simulated: true
flows:
  fill-cart:
    - tap: { row: 0 }
      reach: ProductPageDetailViewController
    - tap: Add To Cart
    # The bar's buttons have no titles. Each lies over a label, so a tap on the label presses it.
    - tap: Catalog
screens:
  CheckoutCompleteViewController:
    signature: { texts: [Checkout Complete, Thank you for your order], generated: 610fd88f }
  LoginViewController:
    signature: { texts: [Select a username from the list below, User Name], generated: 00d93d99 }
    # "Proceed To Checkout" shows this screen first. The inputs end by logging in, so the step that
    # expects the shipping address still arrives.
    inputs:
      - type: bob@example.com
        into: User Name
      # The demo account's password, which the screen itself shows. Use `{ secret: NAME }` for yours.
      - type: "10203040"
        into: Password
      # The heading says Login too, but a tap prefers controls. Of the two buttons, take the first.
      - tap: { name: Login, index: 0 }
  MenuViewController:
    signature: { texts: [Reset App State, FaceID], generated: "9002e919" }
  MyCartViewController:
    # It looks different when it is empty, so the compiler finds nothing that always shows.
    signature: { texts: [Proceed To Checkout] }
  PaymentMethodViewController:
    signature: { texts: [Shipping Address, Enter a payment method], generated: 13933cab }
    inputs:
      # The billing address has a "Full Name*" too, so this field goes by its placeholder.
      - type: Bob Smith
        into: Maxim Winter
      - type: "4111111111111111"
        into: Card Number*
      - type: "0330"
        into: Expiration Date*
      - type: "123"
        into: Security Code*
  ProductPageDetailViewController:
    signature: { texts: [Product Highlights, Add To Cart], generated: 6363dd0b }
  ReviewYourOrderViewController:
    signature: { texts: [Payment Method, Review your order], generated: 38581cd6 }
  ShippingAddressViewController:
    signature: { texts: [To Payment, Enter a shipping address], generated: 389589a2 }
    requires: fill-cart
    inputs:
      - type: Bob Smith
        into: Full Name*
      - type: 1 High Street
        into: Address Line 1*
      - type: Truro
        into: City*
      - type: "89750"
        into: Zip Code*
      - type: United Kingdom
        into: Country*
tests:
  - name: Checkout Complete
    target: CheckoutCompleteViewController
    generated: 148a07d8
    paths:
      - steps:
          - tap: Cart
            reach: MyCartViewController
          - tap: Proceed To Checkout
            reach: ShippingAddressViewController
          - tap: To Payment
            reach: PaymentMethodViewController
          - tap: Review Order
            reach: ReviewYourOrderViewController
          - tap: Place Order
            reach: CheckoutCompleteViewController
      - steps:
          - tap: More
            reach: MenuViewController
          - tap: Login
            reach: LoginViewController
          - tap: { name: Login, index: 0 }
            reach: ShippingAddressViewController
          - tap: To Payment
            reach: PaymentMethodViewController
          - tap: Review Order
            reach: ReviewYourOrderViewController
          - tap: Place Order
            reach: CheckoutCompleteViewController
      - steps:
          - tap: Cart
            reach: MyCartViewController
          - tap: Proceed To Checkout
            reach: LoginViewController
          - tap: { name: Login, index: 0 }
            reach: ShippingAddressViewController
          - tap: To Payment
            reach: PaymentMethodViewController
          - tap: Review Order
            reach: ReviewYourOrderViewController
          - tap: Place Order
            reach: CheckoutCompleteViewController
    then:
      - snapshot: checkout-complete
