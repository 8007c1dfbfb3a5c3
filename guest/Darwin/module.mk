# The C library's overlay is part of Swift's own standard library.

Darwin_UPSTREAM := $(addprefix swift/stdlib/public/Platform/, \
  Darwin.swift.gyb tgmath.swift.gyb Platform.swift POSIXError.swift MachError.swift)
Darwin_IMPORTS := SwiftOnoneSupport
Darwin_FLAGS := $(STANDARD_FLAGS)
