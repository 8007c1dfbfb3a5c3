# What the driver must get right on any device. Every test passes.
tests:
  - name: A code is typed into boxes that pass the focus on
    environment: { SCREEN: Code }
    steps: [{ type: "4821", into: Digit 1 }, see: Code 4821]
  - name: A field may format what is typed
    environment: { SCREEN: Fields }
    steps: [{ type: "12345", into: Card }, { see: Card, value: 1234-5 }]
  - name: Keys go to any view that takes them
    environment: { SCREEN: Fields }
    steps: [tap: Enter the PIN, type: "2468", see: Got 2468]
  - name: A date is set in any form of ISO 8601
    environment: { SCREEN: Pickers }
    steps:
      - { set: when, to: "2024-03-10T08:30:00Z" }
      - see: At 1710059400
      - { set: when, to: "2024-03-10T08:31:00.000Z" }
      - see: At 1710059460
      - { set: when, to: "2024-03-10T00:30:00-08:00" }
      - see: At 1710059400
  - name: Each wheel is set by its own part of the value
    environment: { SCREEN: Pickers }
    steps: [{ set: expiry, to: "3, 7" }, see: Wheel 1 at 6, { set: expiry, to: "5," }, see: Wheel 0 at 4]
  - name: A wheel goes by its name or its index, and its picker by the role alone
    environment: { SCREEN: Pickers }
    steps:
      - { set: Day, to: "9" }
      - { see: { role: picker, index: 1 }, value: "9" }
      - { see: { role: picker }, value: "1, 9" }
  - name: A row far down a list is found
    environment: { SCREEN: LongList }
    steps: [{ scroll to: Post 299, timeout: 2m }, see: Post 299]
  - name: A row on a page that has yet to load is found
    environment: { SCREEN: Feed }
    steps: [{ scroll to: Post 40, timeout: 30s }, see: Post 40]
  - name: An item of a carousel is found
    environment: { SCREEN: Shelves }
    steps: [{ scroll to: Film 9, timeout: 1m }, tap: Film 9, see: { matches: ^0\.9 at }]
  - name: A pattern's space is any white space
    environment: { SCREEN: Texts }
    steps: [see: { matches: '\d+:\d+ AM' }, see: { matches: '\d+,\d\d €' }, see: { matches: Start your }]
  - name: A button goes by its title and by its label
    environment: { SCREEN: Texts }
    steps: [see: Send, tap: Post the message, see: Sent]
  - name: An untitled button goes by its image
    environment: { SCREEN: Texts }
    steps: [tap: paperplane, see: Shared]
  - name: A system alert is seen before it is answered
    environment: { SCREEN: Sheets }
    steps:
      - tap: Contacts
      - see: { matches: To find your friends }
      - see: Don’t Allow
      - answer: Don’t Allow
      - see: Refused
