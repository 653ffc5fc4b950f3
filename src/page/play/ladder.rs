//! The score against each level, and the level to play next.

use kibitz_app::play::ladder::Ladder;
use leptos::prelude::*;

use crate::{
    msg,
    ratings::{self, Pool},
    words::{t, words},
};

#[component]
pub fn NextLevel(
    ladder: RwSignal<Option<Ladder>>,
    #[prop(into)] rating: Signal<u16>,
    #[prop(into)] on_choose: Callback<u16>,
) -> impl IntoView {
    move || {
        let (pool, (last, next)) =
            (Pool::own(), ladder.read().as_ref()?.advice.filter(|(last, next)| last != next)?);
        // A step on the user's own scale.
        let step = if next > last { u16::saturating_add } else { u16::saturating_sub };
        let last = pool.rating(last);
        let next = Some(step(ratings::rounded(last, ratings::STEP), ratings::STEP))
            .filter(|next| pool.range().contains(next))?;
        let args = [("last", last.to_string().into()), ("next", next.to_string().into())];
        (rating.get() != next).then(|| view! {
            <div class="notice row">
                <p>{words().with(if next > last { msg::PLAY_LEVEL_UP } else { msg::PLAY_LEVEL_DOWN }, &args)}</p>
                <button type="button" class="button" on:click=move |_| on_choose.run(next)>{words().with(msg::PLAY_LEVEL_TRY, &args)}</button>
            </div>
        })
    }
}

#[component]
pub fn Scores(ladder: RwSignal<Option<Ladder>>) -> impl IntoView {
    move || {
        let scores = Some(ladder.get()?.scores).filter(|scores| !scores.is_empty())?;
        let row = |(level, counts): (u16, [usize; 3])| view! { <tr><th scope="row">{Pool::own().rating(level)}</th>{counts.map(|count| view! { <td>{count}</td> })}</tr> };
        let heads = [msg::PLAY_RATING, msg::PLAY_WINS, msg::PLAY_DRAWS, msg::PLAY_LOSSES];
        Some(view! {
            <section class="card">
                <h2>{t(msg::PLAY_SCORES)}</h2>
                <table class="numbers">
                    <thead><tr>{heads.map(|id| view! { <th scope="col">{t(id)}</th> })}</tr></thead>
                    <tbody>{scores.into_iter().map(row).collect_view()}</tbody>
                </table>
                <p class="hint">{t(msg::PLAY_SCORES_HINT)}</p>
            </section>
        })
    }
}
