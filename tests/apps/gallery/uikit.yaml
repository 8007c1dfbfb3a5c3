# What UIKit does, as a plan sees it. Every test passes.
tests:
  - name: A button's menu has submenus, disabled actions and late ones
    environment: { SCREEN: Menus }
    steps:
      - tap: More
      - see: Recent
      - { see: Locked, enabled: false }
      - not see: Date
      - tap: Sort by
      - tap: Date
      - see: Chose Date
      - not see: Share
  - name: A menu closes with no action
    environment: { SCREEN: Menus }
    steps: [tap: More, tap: Dismiss context menu, not see: Share, not see: { matches: Chose }]
  - name: A long press opens a view's context menu
    environment: { SCREEN: Menus }
    steps: [long press: Photo, tap: Crop, see: Chose Crop]
  - name: A long press opens a row's context menu
    environment: { SCREEN: Fruit }
    steps: [long press: Banana, tap: Peel Banana, see: Chose Peel Banana]
  - name: A configuration gives a button its title
    environment: { SCREEN: Menus }
    steps: [tap: Buy, see: Bought]
  - name: A batch of updates moves rows, and completes
    environment: { SCREEN: Fruit }
    steps: [tap: Replace, see: Replaced, not see: Apple, see: { name: Cherry, row: 1 }]
  - name: A grouped table's header is in capitals
    environment: { SCREEN: Fruit }
    steps: [see: IN SEASON]
  - name: A row has leading swipe actions
    environment: { SCREEN: Fruit }
    steps: [{ swipe: right, on: Banana }, tap: Pin, see: Pinned 1]
  - name: A swipe coasts
    environment: { SCREEN: LongList }
    steps: [swipe: up, see: Coasted, not see: Post 10]
  - name: A compositional layout places its items, and one section scrolls sideways
    environment: { SCREEN: Shelves }
    steps:
      - tap: Book 3
      - see: 1.3 at 195,200 is 195 wide
      - not see: Film 2
      - { swipe: left, on: Film 1 }
      - not see: Film 0
      - see: Book 0
  - name: A list's items are swiped away until it says that it is empty
    environment: { SCREEN: Inbox }
    steps:
      - see: From Ada
      - { swipe: left, on: { row: 0 } }
      - tap: Archive
      - not see: Ada
      - not see: No mail
      - { swipe: left, on: { row: 0 } }
      - tap: Archive
      - see: No mail
  - name: A sheet moves between its detents, and then away
    environment: { SCREEN: Sheets }
    steps:
      - { tap: Half, reach: Sheet }
      - { swipe: up, on: Details }
      - see: com.apple.UIKit.large
      - { swipe: down, on: Details }
      - see: com.apple.UIKit.medium
      - { swipe: down, on: Details, reach: Sheets }
      - see: Dismissed
  - name: A sheet that is modal in presentation stays
    environment: { SCREEN: Sheets }
    steps: [tap: Unsaved, { swipe: down, on: Details }, see: Kept, reach: Sheet]
  - name: A toast shows until it has faded
    environment: { SCREEN: Toast }
    steps: [tap: Send, see: Nothing to send, wait: 1s, see: Nothing to send, wait: 3s, not see: Nothing to send]
  - name: A field has a button that clears it
    environment: { SCREEN: Fields }
    steps: [not see: Clear text, { type: tea, into: Search }, tap: Clear text, { see: Search, value: "" }]
  - name: A web page's links are followed, or caught by its delegate
    environment: { SCREEN: Web }
    stubs: { url: "https://example.com/terms", body: <p>No refunds</p> }
    steps:
      - see: Fish & chips
      - not see: Secret
      - tap: Close
      - see: Caught app://close
      - tap: Terms
      - see: No refunds
      - tap: Previous
      - see: Fish & chips
  - name: A web page's form is sent
    environment: { SCREEN: Web }
    stubs: { url: "https://example.com/find?q=cod", body: <p>One fish</p> }
    steps: [{ type: cod, into: Query }, tap: Find, see: One fish]
  - name: A web page that no stub answers fails to load
    environment: { SCREEN: Web }
    steps: [tap: Terms, see: Failed]
  - name: A universal link continues an activity
    steps: [open: "https://example.com/tea", see: "Opened https://example.com/tea"]
  - name: A small phone
    device: iPhone SE
    environment: { SCREEN: Sheets }
    steps: [see: "375 wide, in class 1", tap: Options, answer: "No"]
  - name: An iPad
    device: iPad
    environment: { SCREEN: Sheets }
    steps: [see: { matches: in class 2 }]
