//! Colours that depend on traits.

use super::cases::check;

const DECLARATIONS: &str = r#"
static id dark(void) { return SEND(id, APPLE(UITraitCollection), traitCollectionWithUserInterfaceStyle:, 2L); }
#define COLOR(name) SEND(id, APPLE(UIColor), name)
static int white(id color) {
    double white, alpha;
    SEND(void, color, getWhite:alpha:, &white, &alpha);
    return white * alpha * 100;
}
static id inverse(void) {
    id (^provider)(id) = ^(id traits) { return SEND(long, traits, userInterfaceStyle) == 2 ? COLOR(whiteColor) : COLOR(blackColor); };
    return SEND(id, APPLE(UIColor), colorWithDynamicProvider:, provider);
}
"#;

#[test]
fn a_dynamic_colour_is_resolved_each_time_that_it_is_read() {
    check(
        DECLARATIONS,
        &[
            (
                r#"id color = inverse(); SAY(@"%d %d", white(color), white(SEND(id, color, resolvedColorWithTraitCollection:, dark())));"#,
                "0 100",
            ),
            (
                r#"id color = SEND(id, COLOR(labelColor), colorWithAlphaComponent:, 0.5);
                void (^read)(void) = ^{ SAY(@"%d", white(color)); }; read(); SEND(void, dark(), performAsCurrentTraitCollection:, read);"#,
                "0 50",
            ),
            (
                r#"SAY(@"%d %d", [COLOR(labelColor) isEqual:COLOR(blackColor)], [COLOR(darkTextColor) isEqual:COLOR(blackColor)]);"#,
                "0 1",
            ),
        ],
    );
}
