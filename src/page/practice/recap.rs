//! The end of a session or a series: what was solved, what was missed, and what comes next.

use kibitz_app::practice::card::Recall;
use leptos::prelude::*;

use crate::{
    msg,
    widgets::figures::Figure,
    words::{counted, t},
};

/// A position that was asked.
pub struct Answered {
    /// `None` for what is only done, and has no verdict.
    pub recall: Option<Recall>,
    pub board: AnyView,
    /// To the position in its game.
    pub link: AnyView,
    pub theme: Option<String>,
}

pub fn item(Answered { recall, board, link, theme }: Answered) -> impl IntoView {
    let (kind, word) = match recall {
        Some(Recall::Solved) => ("win", msg::RECAP_SOLVED),
        Some(Recall::Hinted) => ("draw", msg::RECAP_HINTED),
        Some(Recall::Failed) => ("loss", msg::RECAP_MISSED),
        None => ("draw", msg::LESSONS_DONE),
    };
    view! { <li>{board}<p><span class=format!("result-mark {kind}")>{t(word)}</span>" "<span class="hint">{theme}</span></p>{link}</li> }
}

/// Its children are the ways on.
#[component]
pub fn Recap(
    title: String,
    detail: String,
    mut answered: Vec<Answered>,
    /// One more figure.
    #[prop(optional_no_strip)]
    figure: Option<AnyView>,
    children: Children,
) -> impl IntoView {
    answered.retain(|own| own.recall.is_some());
    answered.sort_by_key(|own| own.recall);
    let solved = answered.iter().filter(|own| own.recall == Some(Recall::Solved)).count();
    let figures = match answered.len() {
        0 => view! { <span class="piece white knight emblem"></span> }.into_any(),
        all => view! {
            <div class="recap-figures" class:has-solved={solved > 0}>
                <Figure value=solved.to_string() label=counted(msg::RECAP_COUNT_SOLVED, solved) />
                <Figure value=(all - solved).to_string() label=t(msg::RECAP_COUNT_MISSED) />
                {figure}
            </div>
        }
        .into_any(),
    };
    view! {
        <div class="page recap">
            <section class="card recap-head">
                {figures}
                <div role="status"><h1>{title}</h1><p class="muted">{detail}</p></div>
                <div class="actions">{children()}</div>
            </section>
            <ul class="gallery">{answered.into_iter().map(item).collect_view()}</ul>
        </div>
    }
}
