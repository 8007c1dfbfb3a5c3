version: 1
tests:
  - name: State lives and dies with its view
    steps:
      - { tap: state, reach: StateScreen }
      - see: in task
      - tap: kept 0
      - tap: branch 0
      - tap: keyed 0
      - tap: a 0
      - tap: Flip
      - not see: branch 1
      - tap: Flip
      - tap: Rekey
      - tap: Reverse
      - see: kept 1
      - see: branch 0
      - see: keyed 0
      - see: { name: a 1, below: b 0 }
      - see: in task out in 0>1
      - back
      - tap: state
      - see: kept 0
  - name: A body runs again only for what it read
    steps:
      - tap: observing
      - tap: Right
      - see: right 1
      - see: total 1,001
      - see: left 0, run 1
      - tap: Left
      - see: left 1, run 2
  - name: A path pushes and pops
    steps:
      - scroll to: Two deep
      - { tap: Two deep, reach: StateScreen }
      - back
      - reach: LayoutScreen
      - back
      - scroll to: layouts
      - { tap: layouts, reach: FrozenScreen }
  - name: Layout
    steps:
      - tap: layout
      - see: fixed 0,0 60x40
      - see: one 70,0 110x40
      - see: two 190,0 110x40
      - see: pushed 200,40 100x40
      - see: least 0,80 30x40
      - see: first 30,80 270x40
      - see: padded 16,136 268x40
      - see: ratio 0,192 80x40
      - see: cell2 200,232 100x30
      - see: cell3 0,262 100x30
      - see: step1 50,312 50x20
      - see: corner 220,362 80x20
  - name: Frozen layouts
    steps:
      - tap: layouts
      - see: "wrong: []"
  - name: Touches
    steps:
      - tap: touches
      - not see: Faded
      - not see: Hidden
      - not see: Moved away
      - not see: Covered
      - not see: Secret
      - { see: Disabled, enabled: false }
      - tap: Outlined
      - see: "last: Outlined"
      - tap: Seen through
      - see: "last: Seen through"
      - tap: Inner
      - see: "last: Inner"
      - tap: Outer
      - see: "last: Outer"
      - tap: Hold
      - see: "last: Outer"
      - long press: Hold
      - see: "last: held"
      - tap: Twice
      - see: "last: held"
      - double tap: Twice
      - see: "last: twice"
      - { swipe: left, on: Drag me along }
      - see: "last: left"
      - tap: { role: button, text: "First, Second" }
      - see: "last: joined"
  - name: Controls
    steps:
      - tap: controls
      - { type: Ada, into: Name, submit: true }
      - { set: Gift, to: "on" }
      - tap: M
      - tap: Colour
      - tap: Green
      - tap: Increment
      - { see: Increment, enabled: false }
      - { set: share, to: "0.5" }
      - see: Ada|true|M|1|1|5|yes|false
      - tap: More
      - tap: Start typing
      - see: Ada|true|M|1|1|5|yes|true
  - name: Lists
    steps:
      - tap: lists
      - { swipe: left, on: { section: 1, row: 1 } }
      - tap: Delete
      - see: { name: Number 2, section: 1, row: 1 }
      - scroll to: Number 60
      - scroll to: To the end
      - tap: To the end
      - see: Number 99
      - { type: "42", into: Search }
      - see: Number 42
      - not see: Number 43
  - name: Modals
    steps:
      - tap: modals
      - { tap: Sheet, reach: TicketSheet }
      - tap: Close 1
      - tap: Close 2
      - tap: Ask
      - { type: Ada, into: Name }
      - answer: Greet
      - see: Hello Ada
      - tap: Confirm
      - answer: Cancel
      - tap: Confirm
      - answer: Erase
      - see: erased
  - name: Tabs and pages
    steps:
      - tap: tabs
      - see: "second made: false"
      - { tap: Go on, reach: SecondTab }
      - { swipe: left, on: Page one }
      - see: Page two
      - tap: First
      - see: Go on
      - tap: Third
      - see: Upper half
  - name: A tab under More becomes the selection
    steps:
      - tap: tabs
      - tap: { text: Seven }
      - tap: More
      - tap: Tab 6
      - see: at 6
      - tap: Tab 1
      - see: at 1
  - name: A tab bar is hidden by its appearance
    steps:
      - tap: tabs
      - tap: Seven, with no bar
      - see: at 0
      - not see: { role: tab-bar }
  - name: A swipe goes on past a small label
    steps:
      - tap: tabs
      - { swipe: left, on: x, reach: SecondTab }
  - name: UIKit and SwiftUI hold each other
    steps:
      - tap: hosting
      - tap: More
      - see: native 1
      - see: nested 1
  - name: Models are kept
    steps:
      - tap: models
      - tap: Add shelf
      - tap: Add shelf
      - tap: Add book
      - see: s1:1 s0:0
      - relaunch
      - tap: models
      - see: s1:1 s0:0
      - see: 1 books
      - tap: Delete shelf
      - see: s0:0
      - see: 0 books
  - name: A fetch request follows its context
    steps:
      - tap: fetching
      - tap: Add memo
      - tap: Add memo
      - see: "memos: m1 m0"
      - relaunch
      - tap: fetching
      - tap: Delete memo
      - see: "memos: m0"
  - name: Values
    steps:
      - tap: values
      - see: 0 is a
      - see: 2 is c
      - see: "backwards: 2c 1b 0a"
      - see: "rest: 1b 2c"
      - see: "colours: true #FF0000FF"
      - see: "traits: true false"
      - see: 1 berry, 3 red berries
      - see: "circle: true false"
      - see: "half way: 0"
      - see: a single file
      - see: 1,200 files in all
  - name: A scroll view and its bindings follow each other
    steps:
      - scroll to: scrolling
      - tap: scrolling
      - see: Message 39
      - not see: Message 0
      - { swipe: left, on: Card 0 }
      - see: page 1, offset 0, moving false
      - tap: Last page
      - see: Card 4
      - tap: To 300
      - see: page 4, offset 300, moving false
  - name: Rows are moved, deleted and unfolded
    steps:
      - scroll to: editing
      - tap: editing
      - not see: Leaf
      - tap: Root
      - see: Leaf
      - { swipe: left, on: "2" }
      - tap: Delete
      - tap: Edit
      - { drag: Reorder a, onto: c }
      - { drag: Reorder 3, onto: b }
      - see: bca31
  - name: Search has suggestions and scopes
    steps:
      - scroll to: searching
      - tap: searching
      - tap: Find
      - { type: app, into: Search }
      - not see: { matches: ^found }
      - tap: Apples
      - tap: Far
      - see: found apple Far
  - name: Gestures compete and combine
    steps:
      - scroll to: gestures
      - tap: gestures
      - double tap: Double first
      - tap: Double first
      - see: "log: double single"
      - double tap: Single first
      - { pinch: 2, on: Pinch me }
      - long press: Hold on
      - see: "log: double single one one x2 lifted"
  - name: Bars
    steps:
      - scroll to: bars
      - tap: bars
      - not see: Finish
      - not see: Gone
      - tap: Tab 1
      - see: In 1
      - { type: Hi, into: Note }
      - tap: Finish
      - see: "typing: false, text: Hi"
      - tap: { role: button, text: bars }
      - tap: Rename
      - see: "typing: false, text: renamed"
  - name: Detents, and a screen of the system
    steps:
      - scroll to: sheets
      - tap: sheets
      - tap: Pick
      - tap: Cancel
      - see: "picking: false"
      - tap: Low
      - { swipe: up, on: low false }
      - see: tall true
  - name: Styles, subviews and keyframes
    steps:
      - scroll to: styles
      - tap: styles
      - see: boxed
      - see: inside
      - see: labelled
      - see: large
      - see: 4 subviews
      - see: section of 0+1
      - see: section of 1+2
      - see: at 0,0
      - tap: Animate
      - see: at 3,4
  - name: Contexts share only what is saved
    steps:
      - scroll to: contexts
      - tap: contexts
      - see: "inserted: [a1] []"
      - see: "changed: [a2 b0] [a1]"
      - see: "rolled back: [a1] [a1]"
      - see: "deleted: [] [a1]"
      - see: "merged: [a5] [a5]"
      - see: "imported: [a5 c7] [a5 c7]"
  - name: A map shows the annotations in its region
    steps:
      - scroll to: map
      - tap: map
      - see: { name: Versailles, below: Paris }
      - not see: Rome
      - tap: Paris
      - see: Paris at 48
      - tap: South
      - see: Rome
      - not see: Versailles
      - see: Paris at 41
      - see: plot 50
  - name: A link passes on the objects around it
    steps:
      - scroll to: doubts
      - tap: doubts
      - tap: Account
      - see: Deeper than 7
  - name: A split view follows its table's selection
    steps:
      - scroll to: columns
      - tap: columns
      - tap: Split
      - wait: 4s
      - see: "0:03"
      - not see: Second column
      - tap: Inbox
      - see: detail of Inbox
      - back
      - not see: Choose sent
      - tap: More
      - tap: Choose sent
      - see: detail of Sent
      - back
      - { type: a, into: Lines, submit: true }
      - see: "chosen: none, lines: 2"
  - name: The app's drawing code runs
    steps:
      - scroll to: drawing
      - tap: drawing
      - see: canvas 120 first 5.0 7.0
      - see: stroked 30
      - see: clip 40
      - not see: hidden 50
      - tap: Next
      - see: canvas 120 second 5.0 7.0
  - name: A rotation moves what is in it
    steps:
      - scroll to: drawing
      - tap: drawing
      - see: { name: h2, below: h0 }
      - tap: h0
      - see: pressed h0
      - tap: h1
      - see: pressed h1
  - name: A chart's content is made
    steps:
      - scroll to: charts
      - tap: charts
      - { see: plum, value: 4 kg }
      - see: "made: annotated, x fig, x plum, y high 5.0, y low 0.0"
      - not see: { text: annotated }
      - see: "bins: [0, 10, 20, 30]"
  - name: Texts and timelines follow the clock
    steps:
      - scroll to: clocks
      - tap: clocks
      - see: eased 0.315
      - see: sprung 0.466
      - see: ran for 0:03
      - see: "1:26"
      - see: frame 5
  - name: A tip shows when its rule holds, until it is closed
    steps:
      - scroll to: extras
      - tap: extras
      - tap: Visit
      - not see: Welcome back
      - tap: Visit
      - see: Welcome back
      - tap: Close
      - not see: Welcome back
  - name: Dates, pasting, rich text and a paywall
    steps:
      - scroll to: extras
      - tap: extras
      - tap: Copy
      - tap: Paste
      - { see: "Tuesday, January 14", enabled: false }
      - tap: "Monday, January 20"
      - tap: Next Month
      - tap: "Monday, February 3"
      - tap: Buy
      - see: Subscription Unavailable
      - tap: Close
      - { type: abc, into: rich }
      - see: "days [3, 20], copied, 3 letters"
  - name: Stored properties can be asked for
    steps:
      - scroll to: queries
      - tap: queries
      - tap: Stored
      - tap: Mirror
      - see: fetched 1 0 1 refused
  - name: A fast timer's updates are gathered
    steps:
      - scroll to: ticking
      - tap: ticking
      - see: "skipped frames: true"
      - see: saw 100
      - { type: abcdefghijkl, into: Word }
      - see: 13 lengths
  - name: The links in a text can be tapped
    steps:
      - scroll to: extras
      - tap: extras
      - tap: { role: link, text: policy }
      - see: app://policy
      - tap: { role: link, text: terms }
      - see: app://terms
  - name: The scene's delegate is in the environment, and a web view loads
    stubs:
      - { url: "https://example.com/help", body: "<html><body><p>Help is here</p></body></html>" }
    steps:
      - scroll to: web
      - tap: web
      - see: scene connected
      - see: Help is here
  - name: A long press is no tap, and one of no length leaves a button working
    steps:
      - scroll to: presses
      - tap: presses
      - long press: Either
      - tap: Either
      - long press: Card
      - answer: Pin
      - tap: Springy
      - long press: Tile
      - answer: Hide
      - tap: Tile
      - long press: { row: 0 }
      - answer: Flag
      - tap: Plain
      - see: "log: press tap pin button hide tile flag plain"
  - name: Numbers and dates follow the environment's locale
    steps:
      - scroll to: german
      - tap: german
      - see: 1.234,5
      - see: 1.234.567 and 2,5 in November 2023
      - see: 14. November 2023
  - name: A form's titles, labels, badges and headers name its widgets, and a short list can be pulled
    steps:
      - scroll to: forms
      - tap: forms
      - { type: ann, into: Email }
      - see: { role: field, name: name@example.com }
      - { set: Volume, to: 1 }
      - see: "7"
      - see: Account
      - see: { text: ACCOUNT }
      - not see: { text: AS WRITTEN }
      - see: Slanted, bold, snake_case_key and *starred*
      - see: 3 figs
      - not see: { role: link }
      - { swipe: down, on: { role: collection } }
      - see: ann 1, pulled 1
  - name: A reader scrolls to an optional id
    steps:
      - scroll to: chat
      - tap: chat
      - tap: Latest
      - see: message 59
  - name: Masks, row backgrounds and effects run unseen, and an equal tint updates nothing
    steps:
      - scroll to: unseen
      - tap: unseen
      - tap: Tint 0
      - tap: Report
      - see: background effect70 mask, 0 rows
      - not see: inside mask
      - not see: inside background
  - name: A picked photo loads as each type that imports it
    steps:
      - scroll to: photos
      - tap: photos
      - tap: Choose
      - tap: Photo
      - see: "[true, true, true, false]"
  - name: Screen Time's picker opens and closes, with nothing chosen
    steps:
      - scroll to: limits
      - tap: limits
      - tap: 0 apps, kept
      - tap: Done
      - see: 0 apps, kept
  - name: A web page reports its loads, and asks before it follows a link
    stubs:
      - url: https://example.com/help
        body: <title>Help</title><p><a href="https://other.example/">Away</a></p><p><a href="/more">On</a></p>
      - { url: "https://example.com/more", body: "<title>More</title><p>Further</p>" }
    steps:
      - scroll to: page
      - tap: page
      - see: Help, 3 events, 0 back
      - tap: Away
      - tap: "On"
      - see: More, 3 events, 1 back
