version: 1
tests:
  - name: A number of people enables the payment
    steps:
      - reach: HomeViewController
      - tap: { image: btn_sadaqatulfitr.png }
        reach: SadaqatulFitrViewController
      - see: { action: "confirmPressed:" }
        enabled: false
      - type: "3"
        into: { role: field }
      - tap: Sadaqatul Fitr
      - see: $30.00
      - tap: { action: "confirmPressed:" }
        reach: CheckoutViewController
  - name: An amount of zakat enables the payment
    steps:
      - reach: HomeViewController
      - tap: { image: btn_zakat.png }
        reach: ZakatViewController
      - tap: { outlet: enterAmountButton }
      - type: "25"
        into: { outlet: amountField }
      - tap: Zakat
      - tap: { action: "continuePressed:" }
        reach: CheckoutViewController
  - name: Choosing a committee enables the next form
    steps:
      - reach: HomeViewController
      - tap: { image: btn_joincommittee.png }
        reach: JoinCommitteeViewController
      - tap: { role: button, index: 2 }
      - tap: { image: btn_continue.png }
        reach: SubmitInfoViewController
