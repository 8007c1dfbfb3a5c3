# What iOS's standard library has and the version that we build does not yet, under the same symbols.
SwiftAdditions_FLAGS := -module-abi-name Swift
