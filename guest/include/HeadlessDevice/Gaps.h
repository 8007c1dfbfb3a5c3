// How guest code tells the headless device that it did less than iOS would. `api` names the gap in reports.

// The app was given a made-up value, or lost a change or a callback.
void cydios_gap(const char *_Nonnull api);
// Only what the current screen shows differs.
void cydios_screen_gap(const char *_Nonnull api);
// No test can see the difference.
void cydios_inert_gap(const char *_Nonnull api);
// Ends the app as a crash of its own, for what iOS would refuse too.
__attribute__((noreturn)) void cydios_crash(const char *_Nonnull message);
// Ends the test with no verdict.
__attribute__((noreturn)) void cydios_unsupported(const char *_Nonnull api);
