//! Plans: the syntax tree, its two notations, and rewriting.
