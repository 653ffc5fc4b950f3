//! A number, a result or a game's shape, at a glance.

use std::fmt::Write;

use kibitz_app::library::glimpse::Moment;
use kibitz_chess::{game::tags::GameResult, ply::Ply};
use leptos::prelude::*;
use shakmaty::Color;

use super::{notation::San, small::Badge};
use crate::{
    msg,
    words::{t, words},
};

/// The area is the `own` side's chance of winning, so that up is good. With no such side it is White's, in white.
#[component]
pub fn Sparkline(
    #[prop(into)] course: Signal<Vec<u8>>,
    #[prop(into, optional)] own: Signal<Option<Color>>,
    #[prop(into, optional)] mark: Signal<Option<Ply>>,
) -> impl IntoView {
    let last = move || course.read().len().saturating_sub(1).max(1);
    let area = move || {
        let (mut path, is_black) = ("M0 100".to_owned(), own.get() == Some(Color::Black));
        for (ply, chance) in course.read().iter().enumerate() {
            let _ =
                write!(path, "L{ply} {}", if is_black { *chance } else { 100_u8.saturating_sub(*chance) });
        }
        path + "V100z"
    };
    view! {
        <svg class="sparkline" class:own=move || own.get().is_some() class:unknown=move || course.read().is_empty() viewBox=move || format!("0 0 {} 100", last()) preserveAspectRatio="none" aria-hidden="true">
            <path d=area />
            <path class="level" d=move || format!("M0 50H{}", last()) />
            <path class="mark" d=move || mark.get().map(|ply| format!("M{ply} 0V100")) />
        </svg>
    }
}

/// Won, drawn or lost for the `own` side, and otherwise the score.
#[component]
pub fn ResultMark(result: GameResult, own: Option<Color>) -> impl IntoView {
    let score = (result != GameResult::Unknown).then(|| result.to_string().replace("1/2", "½"))?;
    let (kind, word) = match (own, result.winner()) {
        (None, _) => return Some(view! { <span class="result-mark">{score}</span> }.into_any()),
        (_, None) => ("draw", msg::OUTCOME_DRAW),
        (own, winner) if own == winner => ("win", msg::OUTCOME_WIN),
        _ => ("loss", msg::OUTCOME_LOSS),
    };
    Some(view! { <span class=format!("result-mark {kind}") title=score>{t(word)}</span> }.into_any())
}

/// A large number over what it counts.
#[component]
pub fn Figure(#[prop(into)] value: TextProp, #[prop(into)] label: TextProp) -> impl IntoView {
    view! { <span class="big-figure"><b>{move || value.get()}</b>" "<small>{move || label.get()}</small></span> }
}

/// The mover's chance of winning, before a move and after it. `label` is the id of a message to take the usual one's place.
#[component]
pub fn Chances(chances: [u8; 2], #[prop(optional_no_strip)] label: Option<&'static str>) -> impl IntoView {
    let text = move || {
        let [before, after] = chances.map(|chance| usize::from(chance).into());
        words().with(
            if chances[1] != chances[0] { msg::CHANCES_CHANGE } else { msg::CHANCES_STAY },
            &[("before", before), ("after", after)],
        )
    };
    view! { <span class="chances" title=t(msg::CHANCES_HINT)><small>{t(label.unwrap_or(msg::CHANCES_LABEL))}</small>" "<b>{text}</b></span> }
}

/// An error's name and class.
#[component]
pub fn MomentTitle(moment: Moment) -> impl IntoView {
    let Moment { label, class, is_whites, .. } = moment;
    view! {
        <span class="moment-title">
            <Badge class attr:aria-hidden="true" />
            <San san=label side=Color::from_white(is_whites) />" "
            <span class=format!("class-name class-{}", class.key())>{move || words().class(class)}</span>
        </span>
    }
}
