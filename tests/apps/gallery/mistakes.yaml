# No test passes. Each one's name is a part of what is said against it.
tests:
  - name: invalid number of rows
    environment: { SCREEN: Fruit }
    steps: [tap: Insert no row, see: Apple]
  - name: Invalid update
    environment: { SCREEN: Fruit }
    steps: [tap: Delete no row, see: Apple]
  - name: too few rows
    environment: { SCREEN: Fruit }
    steps: [tap: Reload no row, see: Apple]
  - name: UIAlertActionStyleCancel
    environment: { SCREEN: Sheets }
    steps: [tap: Two cancels, see: Half]
  - name: UIAlertControllerStyleAlert
    environment: { SCREEN: Sheets }
    steps: [tap: Field in a sheet, see: Half]
  - name: sourceView
    device: iPad
    environment: { SCREEN: Sheets }
    steps: [tap: Options, see: Sure?]
  - name: NaN
    environment: { SCREEN: Mistakes }
    steps: [tap: No number, see: No number]
  - name: background thread
    environment: { SCREEN: Mistakes }
    steps: [tap: Off the main thread, see: No number]
  - name: Nothing to send
    environment: { SCREEN: Toast }
    steps: [tap: Send, { not see: Nothing to send, timeout: 1s }]
  - name: 12,50
    environment: { SCREEN: Texts }
    steps: [{ not see: { matches: '\d+,\d\d €' }, timeout: 1s }]
