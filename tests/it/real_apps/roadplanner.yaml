version: 1
tests:
  - name: A trip is kept
    steps:
      - see: No trips yet
      - tap: { role: button }
        reach: AddTripSheet
      - type: Coast road
        into: Trip Name
      - type: Lisbon
        into: Destination
      - tap: Save
      - relaunch
      - see: Coast road
      - see: Lisbon
