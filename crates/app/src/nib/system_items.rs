//! The English names that UIKit gives its own bar and tab items, which VoiceOver also reads.

/// By `UIBarButtonSystemItem`. The two spaces have none.
pub fn bar_item_title(item: i64) -> Option<&'static str> {
    const TITLES: &str = "Done|Cancel|Edit|Save|Add|||Compose|Reply|Share|Organize|Bookmarks|\
        Search|Refresh|Stop|Camera|Delete|Play|Pause|Rewind|Fast Forward|Undo|Redo|Page Curl|Close";
    nth(TITLES, item)
}

/// By `UITabBarSystemItem`.
pub fn tab_item_title(item: i64) -> Option<&'static str> {
    const TITLES: &str = "More|Favorites|Featured|Top Rated|Recents|Contacts|History|Bookmarks|\
        Search|Downloads|Most Recent|Most Viewed";
    nth(TITLES, item)
}

fn nth(titles: &'static str, item: i64) -> Option<&'static str> {
    titles.split('|').nth(item.try_into().ok()?).filter(|title| !title.is_empty())
}
