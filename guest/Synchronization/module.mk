# Mutex and Atomic.

Synchronization_UPSTREAM := $(addprefix swift/stdlib/public/Synchronization/,Atomics Cell.swift Mutex/Mutex.swift \
  Mutex/DarwinImpl.swift)
Synchronization_IMPORTS := Darwin
Synchronization_FLAGS := $(STANDARD_FLAGS) -enable-builtin-module \
  $(addprefix -enable-experimental-feature ,RawLayout StaticExclusiveOnly)
