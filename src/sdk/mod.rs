//! Tables of facts about Apple's SDK.
