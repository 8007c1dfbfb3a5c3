//! What people and programs are shown.

mod pictures;
