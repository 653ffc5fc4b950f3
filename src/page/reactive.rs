use leptos::{prelude::*, task::spawn_local};

use crate::memo::Memo;

/// An effect whose body may stop early with `?`.
pub fn effect<T>(mut run: impl FnMut() -> Option<T> + 'static) {
    boxed_effect(Box::new(move || drop(run())));
}

/// Not generic, so that the download holds Leptos's machinery once rather than once for each effect.
fn boxed_effect(run: Box<dyn FnMut()>) {
    Effect::new(run);
}

/// The answer to `question`, and never that to an earlier one. One is asked at a time, so quick steps build no queue.
pub fn answer_to<Q, A>(
    question: Memo<Option<Q>>,
    ask: impl AsyncFn(Q) -> A + Copy + 'static,
) -> Memo<Option<A>>
where
    Q: Clone + PartialEq + Send + Sync + 'static,
    A: Clone + PartialEq + Send + Sync + 'static,
{
    let (answered, busy) = (RwSignal::new(None::<(Q, A)>), StoredValue::new(false));
    effect(move || {
        let latest = answered.read();
        let asked = question
            .get()
            .filter(|asked| latest.as_ref().is_none_or(|(last, _)| last != asked) && !busy.get_value())?;
        busy.set_value(true);
        spawn_local(async move {
            let answer = ask(asked.clone()).await;
            busy.try_set_value(false);
            answered.try_set(Some((asked, answer)));
        });
        Some(())
    });
    Memo::new(move |_| {
        let current = question.read();
        answered
            .read()
            .as_ref()
            .filter(|(asked, _)| current.as_ref() == Some(asked))
            .map(|(_, answer)| answer.clone())
    })
}

/// Changes a screen's state, and tells those who draw it only if it has become another.
pub fn change<T: Clone + PartialEq + Send + Sync + 'static>(state: RwSignal<T>, change: impl FnOnce(&mut T)) {
    state.try_maybe_update(|state| {
        let before = state.clone();
        change(state);
        (*state != before, ())
    });
}
