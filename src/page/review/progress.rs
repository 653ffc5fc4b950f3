use kibitz_app::{
    calls::{ReviewGame, StopReviews},
    events::Event,
};
use kibitz_core::{
    analysis::Progress,
    evaluations::Pass,
    id::{AnalysisKey, GameId},
    standard,
};
use leptos::prelude::*;

use crate::{
    backend, browser,
    route::Route,
    words::{counted, t, words},
};

/// Too little work says nothing about the device's speed.
const LEAST_MILLIS_TO_ESTIMATE: f64 = 1200.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum State {
    Running,
    Stopped,
    Failed,
    Done,
}

impl State {
    pub fn key(self) -> &'static str {
        match self {
            State::Running => "running",
            State::Stopped => "stopped",
            State::Failed => "failed",
            State::Done => "done",
        }
    }
}

/// One line that keeps its height from the first search to the last.
#[component]
pub fn ProgressLine(
    id: GameId,
    key: Memo<Option<AnalysisKey>>,
    state: Memo<State>,
    is_outdated: Memo<bool>,
) -> impl IntoView {
    let id = StoredValue::new(id);
    let progress = RwSignal::new(None::<Progress>);
    let seconds_left = RwSignal::new(None::<f64>);
    // When the timing began, and how much was done by then.
    let since = StoredValue::new(None::<(f64, u32)>);
    backend::on_event(move |event| {
        if let Event::Progressed(of, now) = event
            && key.read_untracked().as_ref() == Some(of)
        {
            let (began, done_then) = *since.write_value().get_or_insert((browser::now(), now.done));
            let (elapsed, done) = (browser::now() - began, f64::from(now.done.saturating_sub(done_then)));
            let left = f64::from(now.total - now.done) * elapsed / done / 1000.0;
            seconds_left.set((elapsed >= LEAST_MILLIS_TO_ESTIMATE && done > 0.0).then_some(left));
            progress.set(Some(*now));
        }
    });
    Effect::new(move || {
        state.track();
        since.set_value(None);
    });

    let percent = move || progress.get().map_or(0.0, |progress| (100.0 * progress.fraction()).floor());
    let activity = move || {
        let stage = words().get(match progress.get().and_then(|progress| progress.pass) {
            None => "progress-starting",
            Some(Pass::Preview) => "progress-preview",
            Some(Pass::First) => "progress-first",
            Some(Pass::Second | Pass::Offer) => "progress-second",
        });
        let left = seconds_left.get().map(|seconds| match seconds.ceil() as usize {
            seconds @ ..90 => format!(" · {}", counted("progress-seconds-left", seconds.max(1))),
            seconds => format!(" · {}", counted("progress-minutes-left", seconds.div_ceil(60))),
        });
        format!("{stage} · {}%{}", percent(), left.unwrap_or_default())
    };

    let line = move || {
        match state.get() {
        State::Running => view! {
            <progress max="100" value=percent aria-label=t("progress-label")></progress>
            <span>{activity}</span>
            <button class="link" on:click=move |_| { backend::tell(StopReviews { id: Some(id.get_value()) }); }>{t("cancel")}</button>
        }
        .into_any(),
        State::Stopped => view! {
            <span>{t("progress-stopped")}</span>
            <button class="link" on:click=move |_| { backend::tell(ReviewGame { id: id.get_value(), afresh: false }); }>{t("progress-resume")}</button>
        }
        .into_any(),
        State::Failed => view! { <span>{t("progress-failed")}</span> }.into_any(),
        State::Done if is_outdated.get() => view! {
            <span>{t("progress-outdated")}</span>
            <button class="link" on:click=move |_| { backend::tell(ReviewGame { id: id.get_value(), afresh: true }); }>{t("progress-redo")}</button>
        }
        .into_any(),
        State::Done => view! {
            <span>{move || words().with("progress-done", &[("depth", standard::DEPTH.into())])}</span>
            <a class="link" href=Route::Method.href()>{t("progress-how")}</a>
        }
        .into_any(),
    }
    };
    view! { <div class="progress-line" class:outdated=is_outdated>{line}</div> }
}
