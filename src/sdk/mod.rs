//! Tables of facts about Apple's SDK.

pub mod privacy;
