use kibitz_chess::score::Score;
use leptos::prelude::*;
use shakmaty::Color;

use crate::{
    memo::Memo,
    msg,
    words::{t, words},
};

#[component]
pub fn EvaluationBar(
    /// `None` when the position has no score yet.
    #[prop(into)]
    score: Signal<Option<Score>>,
    /// Whether a score is on its way.
    #[prop(into)]
    searching: Signal<bool>,
    #[prop(into)] orientation: Signal<Color>,
) -> impl IntoView {
    let waiting = move || score.get().is_none() && searching.get();
    // While it waits the bar keeps its height, so that it moves once rather than twice.
    let share = Memo::new(move |last: Option<&f64>| match score.get() {
        Some(score) => score.win_chance(Color::White).percent(),
        None => last.copied().filter(|_| searching.get()).unwrap_or(50.0),
    });
    let text = move || match score.get() {
        Some(score) => score.to_string(),
        None => words().get(if searching.get() { msg::BAR_WAITING } else { msg::BAR_NONE }),
    };
    view! {
        <div
            class="bar"
            class:flipped=move || orientation.get().is_black()
            class:waiting=waiting
            class:unscored=move || score.get().is_none()
            class:black-leads=move || share.get() < 50.0
            role="meter"
            aria-label=t(msg::BAR_LABEL)
            aria-valuemin="0"
            aria-valuemax="100"
            aria-valuenow=move || format!("{:.1}", share.get())
            aria-valuetext=text
        >
            <div class="bar-white" style:height=move || format!("{:.2}%", share.get())></div>
            <span class="bar-text">{text}</span>
        </div>
    }
}
