version: 1
tests:
  - name: A meal is kept
    steps:
      - tap: Next
      - {type: Ada, into: Your Name}
      - tap: Next
      - tap: Next
      - tap: Next
      - tap: Get Started
      - tap: { name: Add Food, index: 0 }
      - tap: Bazlama
      - tap: Add
      - relaunch
      - reach: DashboardView
      - scroll to: Bazlama
      - see: Bazlama
