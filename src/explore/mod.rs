//! Searches a running app.
