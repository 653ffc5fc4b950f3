use kibitz_app::{
    reviews::calls::{ReviewGame, StopReviews},
    runtime::events::Event,
    screens::place::Place,
};
use kibitz_review::{
    analysis::progress::Progress,
    evaluations::Pass,
    id::{AnalysisKey, GameId},
    standard,
};
use leptos::prelude::*;

use crate::{
    backend, browser,
    memo::Memo,
    msg,
    route::Route,
    study::Study,
    words::{t, time_left, words},
};

/// Too little work says nothing about the device's speed.
const LEAST_MILLIS_TO_ESTIMATE: f64 = 1200.0;

#[derive(Clone, Copy, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum ReviewStatus {
    Running,
    Stopped,
    Failed,
    Done,
}

impl ReviewStatus {
    pub fn key(self) -> &'static str {
        self.into()
    }
}

/// How far the review has got, and how fast it goes.
#[derive(Clone, Copy)]
pub struct ReviewProgress {
    study: Study,
    id: StoredValue<GameId>,
    state: Memo<ReviewStatus>,
    is_outdated: Memo<bool>,
    progress: RwSignal<Option<Progress>>,
    seconds_left: RwSignal<Option<f64>>,
}

impl ReviewProgress {
    pub fn new(
        study: Study,
        id: GameId,
        key: Memo<Option<AnalysisKey>>,
        state: Memo<ReviewStatus>,
        is_outdated: Memo<bool>,
    ) -> ReviewProgress {
        let (progress, seconds_left) = (RwSignal::new(None), RwSignal::new(None));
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
        ReviewProgress { study, id: StoredValue::new(id), state, is_outdated, progress, seconds_left }
    }
}

/// One line that keeps its height from the first search to the last.
#[component]
pub fn ProgressLine(progress: ReviewProgress) -> impl IntoView {
    let ReviewProgress { study, id, state, is_outdated, progress, seconds_left } = progress;
    let percent = move || progress.get().map_or(0.0, |progress| (100.0 * progress.fraction()).floor());
    let activity = move || {
        let stage = words().get(match progress.get().and_then(|progress| progress.pass) {
            None => msg::PROGRESS_STARTING,
            Some(Pass::Preview) => msg::PROGRESS_PREVIEW,
            Some(Pass::First) => msg::PROGRESS_FIRST,
            Some(Pass::Second | Pass::Offer | Pass::Playout) => msg::PROGRESS_SECOND,
            Some(Pass::Contrast | Pass::Objection) => msg::PROGRESS_CAUSES,
        });
        let left = seconds_left.get().map(|seconds| format!(" · {}", time_left(seconds)));
        format!("{stage} · {}%{}", percent(), left.unwrap_or_default())
    };

    let line = move || {
        match state.get() {
        ReviewStatus::Running => view! {
            <progress max="100" value=percent aria-label=t(msg::PROGRESS_LABEL)></progress>
            <span>{activity}</span>
            <button class="link" on:click=move |_| { backend::tell(StopReviews { id: Some(id.get_value()) }); }>{t(msg::CANCEL)}</button>
        }
        .into_any(),
        ReviewStatus::Stopped => view! {
            <span>{t(msg::PROGRESS_STOPPED)}</span>
            <button class="link" on:click=move |_| { backend::tell(ReviewGame { id: id.get_value(), afresh: false }); }>{t(msg::PROGRESS_RESUME)}</button>
        }
        .into_any(),
        ReviewStatus::Failed => view! { <span>{t(msg::PROGRESS_FAILED)}</span> }.into_any(),
        ReviewStatus::Done if study.is_received() => view! {
            <span title=t(msg::RECEIVED_NOTE)>{t(msg::RECEIVED_LINE)}</span>
            <a class="link" href=move || Route::Game(id.get_value(), Place { review: None, ..study.place() }).href()>{t(msg::RECEIVED_REDO)}</a>
        }
        .into_any(),
        ReviewStatus::Done if is_outdated.get() => view! {
            <span>{t(msg::PROGRESS_OUTDATED)}</span>
            <button class="link" on:click=move |_| { backend::tell(ReviewGame { id: id.get_value(), afresh: true }); }>{t(msg::PROGRESS_REDO)}</button>
        }
        .into_any(),
        ReviewStatus::Done => view! {
            <span>{move || words().with(msg::PROGRESS_DONE, &[("depth", standard::DEPTH.into())])}</span>
            <a class="link" href=Route::Method.href()>{t(msg::PROGRESS_HOW)}</a>
        }
        .into_any(),
    }
    };
    view! { <div class="progress-line">{line}</div> }
}
