//! Runs an app's arm64 code against models of Apple's runtime and frameworks.
