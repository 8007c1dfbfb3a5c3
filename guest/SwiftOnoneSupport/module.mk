SwiftOnoneSupport_IMPORTS := Swift
SwiftOnoneSupport_HEADERS :=
SwiftOnoneSupport_OPTIMIZATION := -O
SwiftOnoneSupport_FLAGS := $(STANDARD_FLAGS) -parse-stdlib
