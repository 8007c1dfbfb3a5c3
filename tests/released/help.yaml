version: 1
app: com.example.shop
compile:
  targets: [HelpViewController]
  simulated: true
screens:
  AccountViewController:
    signature: { title: Your account, generated: 0bf51c6e }
  HelpViewController:
    signature: { title: Questions, generated: 3334d982 }
tests:
  - name: Help
    target: HelpViewController
    generated: 8e1f358d
    paths:
      - steps:
          - tap: Help
            reach: HelpViewController
      - steps:
          - tap: Account
            reach: AccountViewController
          - tap: Get help
            reach: HelpViewController
    then:
      - snapshot: help
