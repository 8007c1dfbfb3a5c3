//! An app's files as one read-only tree.
