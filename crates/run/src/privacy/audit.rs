//! What trials of one test show: which data went where, and where the trail was lost.

use std::collections::{BTreeMap, BTreeSet};

use cydios_core::network::fits_glob;
use cydios_core::sdk::GapScope;
use cydios_core::traffic::{Message, Probe};
use cydios_device::{Access, Gap, Launch};

use super::lacking::lacking_data;
use super::tape::Tape;
use super::trial::{Conditions, Moment, Stage, Trial, is_failure};
use crate::driver::Script;

#[derive(Debug, Default)]
pub struct Audit {
    /// All that left the app, private or not.
    pub flows: Vec<Flow>,
    /// Each with whether it took a network that answers.
    pub accesses: Vec<(Moment, bool, Access)>,
    /// Why data could have left unseen, a sentence each.
    pub losses: BTreeSet<String>,
    /// For each category, a catalogued API whose calls could not be seen.
    pub unwatched: BTreeMap<String, String>,
    pub gaps: Vec<Gap>,
    /// How many launches were followed after the test, if the app's saved data was still changing.
    pub launches_followed: Option<u32>,
}

#[derive(Debug)]
pub struct Flow {
    pub moment: Moment,
    /// Whether it was sent only when every request was answered.
    pub needs_network: bool,
    /// Its `found` has the derived values too.
    pub message: Message,
}

/// The encoding of a value that cannot be read in a message, but that the message changes with.
const DERIVED: &str = "derived";
/// In one sentence.
const MOST_NAMED: usize = 5;

/// What a message is known by from one trial to another.
type Slot<'a> = (Moment, &'a str);

/// How a trial's messages differ from the baseline's.
#[derive(Default)]
struct Difference {
    /// The places of those that have a counterpart, with other bytes.
    changed: Vec<usize>,
    /// The recipients that got more messages, or fewer.
    unpaired: BTreeSet<String>,
}

impl Audit {
    /// `is_restricted` says which categories matter. The app's data is left as it was.
    pub fn of(tape: &Tape, stage: &mut Stage, is_restricted: &dyn Fn(&str) -> bool) -> Self {
        let Some(launch) = tape.first_launch() else { return Self::default() };
        let mut baseline = stage.play(tape, &Conditions::default());
        // An app that is told that it is offline may never try.
        let is_cut_off = launch.is_offline
            || !baseline.unanswered.is_empty()
            || launch.stubs.iter().any(is_failure);
        let online = Conditions { is_online: true, ..Conditions::default() };
        let mut online = if is_cut_off { stage.play(tape, &online) } else { Trial::default() };

        let mut audit = Self::default();
        let restricted = |categories: &mut dyn Iterator<Item = &String>| -> BTreeSet<String> {
            categories.filter(|category| is_restricted(category)).cloned().collect()
        };
        let marked = restricted(&mut baseline.holdings.marked.iter());
        audit.find_derived(tape, stage, (&mut baseline, false), marked);
        if !online.messages.is_empty() && !Difference::between(&baseline, &online).is_empty() {
            let marked = restricted(&mut online.holdings.marked.iter());
            audit.find_derived(tape, stage, (&mut online, true), marked);
        }
        stage.device.probe(&Probe::EndTrials);

        let read = restricted(&mut baseline.holdings.read().chain(online.holdings.read()));
        audit.note_cut_short(tape, &baseline, &read);
        audit.note_unanswered(launch, (&baseline, &online), &read);
        for (_, message) in baseline.messages.iter().chain(&online.messages) {
            for category in restricted(&mut message.unmarked.iter()) {
                audit.losses.insert(format!(
                    "{category} was accessed, and has no mark to be known by in what was then sent \
                     to {}; list it under `send` if it may go there",
                    message.to
                ));
            }
        }
        for category in restricted(&mut baseline.holdings.withheld.iter()) {
            audit.losses.insert(format!(
                "{category} was not given to the app, as the user had not allowed it yet"
            ));
        }
        let unsettled = [&baseline, &online].into_iter().filter(|trial| trial.is_unsettled);
        audit.launches_followed = unsettled.map(|trial| trial.later_launches).min();
        let lacking = lacking_data(&baseline, is_restricted);
        audit.keep(baseline, online);
        audit.gaps.extend(lacking);
        audit
    }

    /// Adds to each of a trial's messages the categories that it changes with.
    fn find_derived(
        &mut self,
        tape: &Tape,
        stage: &mut Stage,
        (baseline, is_online): (&mut Trial, bool),
        marked: BTreeSet<String>,
    ) {
        if marked.is_empty() {
            return;
        }
        let later_launches = Some(baseline.later_launches);
        let mut vary = |varied| stage.play(tape, &Conditions { varied, is_online, later_launches });
        let all_varied = vary(marked.clone());
        if Difference::between(baseline, &all_varied).is_empty() {
            return;
        }
        let drift = Difference::between(baseline, &vary(BTreeSet::new()));
        if !drift.is_empty() {
            self.losses.insert(format!(
                "{} was read, and what is sent to {} differs from run to run by itself",
                named(&marked),
                named(&drift.recipients(baseline))
            ));
            return;
        }
        let mut is_explained = false;
        let mut only_trial = (marked.len() == 1).then_some(all_varied);
        for category in &marked {
            let twin =
                only_trial.take().unwrap_or_else(|| vary(BTreeSet::from([category.clone()])));
            is_explained |= self.compare(category, baseline, &twin);
        }
        if !is_explained {
            self.losses.insert(format!("what is sent changes with {} together", named(&marked)));
        }
    }

    /// Returns whether the twin sent anything else.
    fn compare(&mut self, category: &str, baseline: &mut Trial, twin: &Trial) -> bool {
        let difference = Difference::between(baseline, twin);
        // On another course, such as after a wrong password, a request may differ and carry nothing.
        let stop = |trial: &Trial| trial.stop.as_ref().map(|(moment, _)| *moment);
        let is_same_course = twin.shapes == baseline.shapes && stop(twin) == stop(baseline);
        let mut unclear = difference.unpaired.clone();
        for &place in &difference.changed {
            let message = &mut baseline.messages[place].1;
            if message.found.iter().any(|(found, _)| found == category) {
                continue;
            } else if is_same_course {
                message.found.push((category.to_owned(), DERIVED.to_owned()));
            } else {
                unclear.insert(message.to.clone());
            }
        }
        if !unclear.is_empty() {
            self.losses.insert(format!(
                "the trail of {category} is lost: with another value the app takes another course, \
                 and sends something else to {}; list it under `send` if that may depend on it",
                named(&unclear)
            ));
        }
        !difference.is_empty()
    }

    fn note_cut_short(&mut self, tape: &Tape, baseline: &Trial, read: &BTreeSet<String>) {
        if let Some((moment, error)) = &baseline.stop {
            let when = match moment {
                Moment::Action(_) => "when the test was run again".to_owned(),
                Moment::Later => "as its pending timers were run".to_owned(),
                Moment::LaterLaunch(count) => format!("on {}", Moment::name_of_launch(*count)),
            };
            self.losses
                .insert(format!("the app stopped {when}, so it may have done more: {error}"));
        } else if !tape.shapes().eq(baseline.shapes.iter().copied()) {
            // What the test read is not known here, and a trial that went astray may have missed it.
            let subject = if read.is_empty() { "private data".to_owned() } else { named(read) };
            self.losses.insert(format!(
                "the trail of {subject} is lost: the test takes another course from a fresh install \
                 with its timers run out"
            ));
        }
    }

    /// What an app does with a reply that it never got is not known.
    fn note_unanswered(
        &mut self,
        launch: &Launch,
        (baseline, online): (&Trial, &Trial),
        read: &BTreeSet<String>,
    ) {
        let has_no_stub =
            |url: &&str| !launch.stubs.iter().any(|stub| fits_glob(&stub.wants.url, url));
        let urls = |trial: &Trial| -> BTreeSet<String> {
            let all = trial.messages.iter().filter_map(|(_, sent)| sent.url.as_deref());
            all.filter(has_no_stub).map(pattern).collect()
        };
        let mut wanted = &urls(online) - &urls(baseline);
        wanted.extend(
            baseline
                .unanswered
                .iter()
                .map(|request| pattern(request.split_once(' ').map_or(request, |(_, url)| url))),
        );
        if !read.is_empty() && !wanted.is_empty() {
            self.losses.insert(format!(
                "{} was read, and the network did not answer, so the app may send it once it does; \
                 stub {}",
                named(read),
                named(&wanted)
            ));
            return;
        }
        // The real reply might have led the app to read what the made-up one did not.
        let made_up = online.replies_read.iter().map(String::as_str).filter(has_no_stub);
        let mut made_up: BTreeSet<String> = made_up.map(pattern).collect();
        // A stub for another method, or one that is used up, fits the URL and gives no answer.
        made_up.extend(
            online.replies_read.iter().map(|url| pattern(url)).filter(|url| wanted.contains(url)),
        );
        if !made_up.is_empty() {
            self.losses.insert(format!(
                "the app reads a reply that no stub gives, so what it does with the real one was not \
                 seen; stub {}",
                named(&made_up)
            ));
        }
    }

    fn keep(&mut self, baseline: Trial, online: Trial) {
        let offline: BTreeSet<(&str, &[u8])> =
            baseline.messages.iter().map(|(_, sent)| (&*sent.to, &*sent.bytes)).collect();
        let mut only_online = online.messages;
        only_online.retain(|(_, sent)| !offline.contains(&(&*sent.to, &*sent.bytes)));
        for (needs_network, messages, accesses) in
            [(false, baseline.messages, baseline.accesses), (true, only_online, online.accesses)]
        {
            let flow = |(moment, message)| Flow { moment, needs_network, message };
            self.flows.extend(messages.into_iter().map(flow));
            let access = |(moment, access)| (moment, needs_network, access);
            self.accesses.extend(accesses.into_iter().map(access));
        }
        self.gaps = baseline.gaps;
        self.unwatched = baseline.holdings.unwatched;
    }
}

impl Difference {
    fn between(baseline: &Trial, other: &Trial) -> Self {
        let mut slots: BTreeMap<Slot, (Vec<usize>, Vec<&[u8]>)> = BTreeMap::new();
        for (place, (moment, sent)) in baseline.messages.iter().enumerate() {
            slots.entry((*moment, &sent.to)).or_default().0.push(place);
        }
        for (moment, sent) in &other.messages {
            slots.entry((*moment, &sent.to)).or_default().1.push(&sent.bytes);
        }
        let mut difference = Self::default();
        for ((_, to), (places, others)) in slots {
            if places.len() != others.len() {
                difference.unpaired.insert(to.to_owned());
                continue;
            }
            // In order, since the same few messages can spell out a value one after another.
            let pairs = places.into_iter().zip(others);
            let changed =
                pairs.filter(|(place, other)| baseline.messages[*place].1.bytes != *other);
            difference.changed.extend(changed.map(|(place, _)| place));
        }
        difference
    }

    fn is_empty(&self) -> bool {
        self.changed.is_empty() && self.unpaired.is_empty()
    }

    fn recipients(&self, baseline: &Trial) -> BTreeSet<String> {
        let changed = self.changed.iter().map(|place| baseline.messages[*place].1.to.clone());
        changed.chain(self.unpaired.iter().cloned()).collect()
    }
}

/// A stand-in does nothing, and the library that it stands for may have sent anything.
pub fn may_hide_a_leak(gap: &Gap, script: &Script) -> bool {
    (!gap.inert || gap.scope == GapScope::StandIn) && !script.is_harmless(&gap.api)
}

/// A stub's URL that fits `url`, without the query, which may hold what was typed.
fn pattern(url: &str) -> String {
    url.split_once(['?', '#']).map_or(url.to_owned(), |(path, _)| format!("{path}*"))
}

fn named(names: &BTreeSet<String>) -> String {
    let first: Vec<&str> = names.iter().take(MOST_NAMED).map(String::as_str).collect();
    match names.len() - first.len() {
        0 => first.join(", "),
        more => format!("{} and {more} more", first.join(", ")),
    }
}
