//! Finds an app's screens and transitions without running it.
