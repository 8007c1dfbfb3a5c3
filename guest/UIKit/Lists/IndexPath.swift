import HeadlessDevice

extension IndexPath {
  public init(row: Int, section: Int) { self.init(indexes: [section, row]) }
  public init(item: Int, section: Int) { self.init(indexes: [section, item]) }

  private subscript(listPosition position: Int) -> Int {
    get {
      guard count == 2 else {
        cydios_crash(
          "Invalid index path for use with UITableView. It must contain exactly two indices specifying the section and row."
        )
      }
      return self[position]
    }
    set { self[position] = newValue }
  }

  public var section: Int {
    get { self[listPosition: 0] }
    set { self[listPosition: 0] = newValue }
  }
  public var row: Int {
    get { self[listPosition: 1] }
    set { self[listPosition: 1] = newValue }
  }
  public var item: Int {
    get { row }
    set { row = newValue }
  }
}
