use kibitz_app::{replies::Row, screens::Place};
use kibitz_core::summary::Summary;
use leptos::prelude::*;
use shakmaty::Color;

use crate::{
    msg,
    route::Route,
    status::Status,
    widgets::GameCaption,
    words::{percent, t, words},
};

#[component]
pub fn GameLink(row: Row) -> impl IntoView {
    let Row { summary: Summary { id, heading, opening, accuracy, .. }, marks, side, speed, ply } = row;
    let (status, href) = (Status::get(), Route::Game(id.clone(), Place::at(ply)).href());
    let is_coached = heading.event.as_deref() == Some(kibitz_core::play::COACHED_EVENT);
    let own = side.and_then(|side| side.color());
    let outcome = move || match accuracy {
        Some(both) => {
            let figure = |color: Color, value| view! { <span class:theirs=own == Some(!color)>{percent(value)}" "</span> };
            [figure(Color::White, both.white), figure(Color::Black, both.black)].into_any()
        }
        None => {
            let state = if status.is_queued(&id) { msg::LIBRARY_QUEUED } else { msg::LIBRARY_UNFINISHED };
            view! { <span class="muted">{t(state)}</span> }.into_any()
        }
    };
    let detail = move || opening.as_ref().map(|opening| words().opening(opening)).unwrap_or_default();
    let tags = move || {
        let speed = speed.map(|speed| words().get(&format!("speed-{}", speed.key())));
        speed
            .into_iter()
            .chain(is_coached.then(|| words().get(msg::PLAY_COACHED_MARK)))
            .chain(marks.collection.clone())
            .map(|tag| format!(" · {tag}"))
            .collect::<String>()
    };
    view! {
        <a class="game" href=href>
            <GameCaption heading detail tags />
            <span class="game-accuracy" title=t(msg::REPORT_ACCURACY)>{outcome}</span>
        </a>
    }
}
