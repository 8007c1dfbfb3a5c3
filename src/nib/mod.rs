//! Compiled nibs and storyboards.
