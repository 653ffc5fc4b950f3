use kibitz_app::{
    library::{listing::Row, summary::Summary},
    screens::place::Place,
    sites::kind::Kind,
};
use kibitz_chess::ply::Ply;
use leptos::prelude::*;
use shakmaty::Color;

use crate::{
    glimpse::{self, GlimpseBoard},
    msg,
    route::Route,
    status::Status,
    widgets::{figures::Sparkline, lists::GameCaption},
    words::{percent, speed_name, t, words},
};

#[component]
pub fn GameLink(row: Row) -> impl IntoView {
    let Row { summary: Summary { id, heading, opening, accuracy, .. }, marks, side, outline, ply } = row;
    let (status, href) = (Status::get(), Route::Game(id.clone(), Place::at(ply)).href());
    // A search for a position shows that position.
    let glimpse = glimpse::of_game(id.clone(), Some(ply).filter(|ply| *ply > Ply::START));
    let mark = match outline.kind {
        Kind::Coached => Some(msg::PLAY_COACHED_MARK),
        Kind::AgainstComputer => Some(msg::KIND_COMPUTER),
        Kind::Ordinary | Kind::Aborted => None,
    };
    let own = side.and_then(|side| side.color());
    let outcome = move || match accuracy {
        _ if outline.kind == Kind::Aborted && outline.site.is_some() => {
            view! { <span class="muted">{t(msg::KIND_ABORTED)}</span> }.into_any()
        }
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
        let speed = outline.speed.map(|speed| speed_name(outline.site, speed));
        speed
            .into_iter()
            .chain(mark.map(|id| words().get(id)))
            .chain(marks.collection.clone())
            .map(|tag| format!(" · {tag}"))
            .collect::<String>()
    };
    view! {
        <a class="game pictured" href=href>
            <GlimpseBoard glimpse orientation=own.unwrap_or(Color::White) />
            <GameCaption heading own detail tags />
            <Sparkline own course=move || glimpse.get().map(|own| own.course).unwrap_or_default() />
            <span class="game-accuracy" title=t(msg::REPORT_ACCURACY)>{outcome}</span>
        </a>
    }
}
