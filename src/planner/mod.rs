//! Turns a model into tests.
