//! Finds the mistakes in a plan.
