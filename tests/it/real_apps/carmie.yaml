version: 1
tests:
  - name: Logging in opens the editor
    steps:
      - tap: { action: crxForgeAction }
        reach: CAREXQEntryController
      - type: ada@example.com
        into: Please enter your email address.
      - type: lovelace
        into: Please enter your password.
      - hide keyboard
      - tap: { action: crxAgreementButtonTapped }
      - tap: Log in
      - tap: { action: crxForgeAction }
        reach: CAREXQForgeController
