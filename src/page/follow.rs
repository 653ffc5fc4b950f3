//! Views that follow the store: a query is asked again whenever a change, from any tab, touches it.

use std::cell::Cell;

use gloo_timers::callback::Timeout;
use kibitz_app::{feature::Query, router::Ask, runtime::events::Event};
use leptos::{prelude::*, task::spawn_local};

use crate::{backend, browser, reactive::effect};

/// A timer does not count the time that a device sleeps, so a long wait is made of short ones.
const LONGEST_WAIT_MILLIS: f64 = 30_000.0;

thread_local! {
    /// The number of the [`foreseen`] command that is on its way.
    static FORESEEN: Cell<Option<u32>> = const { Cell::new(None) };
}

/// The latest answer to a query, for as long as the component that asked lives.
pub struct Followed<T: Send + Sync + 'static> {
    /// `None` until the first answer.
    pub value: RwSignal<Option<T>>,
    asking: Asking,
}

impl<T: Send + Sync> Clone for Followed<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T: Send + Sync> Copy for Followed<T> {}

#[derive(Clone, Copy)]
struct Asking {
    state: StoredValue<QueryState>,
    again: Trigger,
}

#[derive(Default)]
struct QueryState {
    is_waiting: bool,
    is_due: bool,
    /// The page's own changes that the store has yet to take.
    edits: usize,
    /// It moves on whenever an answer that is on its way would be out of date.
    round: u32,
    /// Where the notices of [`foreseen`] commands are passed over, the number after which the next one comes.
    foresees_after: Option<u32>,
}

impl Asking {
    fn ask_again(self, outdates: bool) {
        let mark = |state: &mut QueryState| {
            state.is_due = true;
            state.round += u32::from(outdates);
        };
        if self.state.try_update_value(mark).is_some() {
            self.again.notify();
        }
    }

    /// A command makes one notice. If this one is another tab's, the command's own follows, and is heeded.
    fn is_foreseen(self) -> bool {
        let mut state = self.state.write_value();
        let number = FORESEEN.get().filter(|number| state.foresees_after.is_some_and(|last| last < *number));
        number.inspect(|number| state.foresees_after = Some(*number)).is_some()
    }

    /// One question is on its way at a time, so that quick changes build no queue.
    fn begin(self) -> Option<u32> {
        let mut state = self.state.write_value();
        (state.is_due && !state.is_waiting && state.edits == 0).then(|| {
            (state.is_due, state.is_waiting) = (false, true);
            state.round
        })
    }

    /// Whether the answer of this round is still wanted.
    fn end(self, round: u32) -> bool {
        let is_wanted = self.state.try_update_value(|state| {
            state.is_waiting = false;
            state.round == round
        });
        is_wanted.inspect(|_| self.again.notify()).unwrap_or(false)
    }
}

/// While `query` gives `None`, nothing is asked.
pub fn follow<Q>(query: impl Fn() -> Option<Q> + 'static) -> Followed<Q::Reply>
where
    Q: Query + Ask + Send + Sync + 'static,
    Q::Reply: Send + Sync,
{
    let asking = Asking { state: StoredValue::default(), again: Trigger::new() };
    let (value, current) = (RwSignal::new(None), StoredValue::new(None::<Q>));
    effect(move || {
        current.set_value(query());
        asking.ask_again(true);
        Some(())
    });
    backend::on_event(move |event| {
        if let Event::Changed(changes) = event
            && current
                .try_with_value(|query| query.as_ref().is_some_and(|query| query.is_touched_by(changes)))
                == Some(true)
            && !asking.is_foreseen()
        {
            asking.ask_again(false);
        }
    });
    effect(move || {
        asking.again.track();
        let (query, round) = (current.get_value()?, asking.begin()?);
        spawn_local(async move {
            let answer = backend::ask(query).await;
            if asking.end(round) {
                value.set(Some(answer));
            }
        });
        Some(())
    });
    Followed { value, asking }
}

/// Sends a command whose whole effect the page already shows, so that a large answer need not be read again.
pub async fn foreseen<C: Ask>(command: C) -> C::Reply {
    let number = backend::fresh_number();
    FORESEEN.set(Some(number));
    let reply = backend::ask(command).await;
    FORESEEN.set(FORESEEN.get().filter(|latest| *latest != number));
    reply
}

impl<T: Send + Sync> Followed<T> {
    /// It is not asked again for what a [`foreseen`] command changes.
    pub fn foreseeing(self) -> Self {
        self.asking.state.write_value().foresees_after = Some(backend::fresh_number());
        self
    }

    /// The page is ahead of the store from now until [`Followed::release`], and takes no answer.
    pub fn hold(self) {
        self.asking.state.try_update_value(|state| {
            state.edits += 1;
            state.round += 1;
            state.is_due |= state.is_waiting;
        });
    }

    pub fn release(self) {
        if self.asking.state.try_update_value(|state| state.edits -= 1).is_some() {
            self.asking.again.notify();
        }
    }

    pub fn refresh(self) {
        self.asking.ask_again(true);
    }

    /// Sends a command whose effect the page already shows. No answer from before it is taken.
    pub fn edit<C: Ask + 'static>(self, command: C, then: impl FnOnce(C::Reply) + 'static) {
        self.hold();
        spawn_local(async move {
            let reply = backend::ask(command).await;
            self.release();
            self.refresh();
            then(reply);
        });
    }

    /// Asks again at the time, in milliseconds since 1970, at which an answer says that it runs out.
    pub fn expires(self, at: impl Fn(&T) -> Option<u64> + 'static) -> Self {
        let (timer, wake) = (StoredValue::new_local(None::<Timeout>), Trigger::new());
        effect(move || {
            wake.track();
            let left = at(self.value.read().as_ref()?)? as f64 - browser::now();
            let ring = move || if left <= LONGEST_WAIT_MILLIS { self.refresh() } else { wake.notify() };
            timer.set_value(Some(Timeout::new(left.clamp(100.0, LONGEST_WAIT_MILLIS) as u32, ring)));
            Some(())
        });
        self
    }
}
