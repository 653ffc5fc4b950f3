//! The latest game, at its turning point.

use kibitz_app::{
    library::{glimpse::Moment, listing::Row, search::Order, summary::Summary},
    screens::place::Place,
    sites::kibitz::OPPONENT,
};
use leptos::prelude::*;
use shakmaty::Color;

use super::recent;
use crate::{
    glimpse::{self, GlimpseBoard},
    msg,
    route::Route,
    status::Status,
    widgets::figures::{Chances, MomentTitle, ResultMark, Sparkline},
    words::{pairing, player_name, t, words},
};

#[component]
pub fn Latest() -> impl IntoView {
    let rows = recent::rows(Order::Added, 1);
    let content = move || {
        Some(match rows.get()?.pop() {
            Some(row) => untrack(|| game(row)).into_any(),
            None => view! { <p class="empty"><span class="piece white knight emblem"></span>{t(msg::HOME_NO_OWN_GAMES)}</p> }.into_any(),
        })
    };
    view! { <section class="card showcase latest" aria-label=t(msg::HOME_LATEST)>{content}</section> }
}

fn turn(moment: &Moment, own: Option<Color>) -> &'static str {
    match own.map(|own| own.is_white() == moment.is_whites) {
        Some(true) => msg::HOME_TURNED_ON_OWN,
        Some(false) => msg::HOME_TURNED_ON_THEIRS,
        None => msg::HOME_TURNED,
    }
}

fn own_chances(moment: &Moment, own: Option<Color>) -> [u8; 2] {
    let is_theirs = own.is_some_and(|own| own.is_white() != moment.is_whites);
    moment.chances.map(|chance| if is_theirs { 100_u8.saturating_sub(chance) } else { chance })
}

fn game(Row { summary: Summary { id, heading, accuracy, .. }, side, .. }: Row) -> impl IntoView {
    // Whoever played the app's opponent is the user, even one with no name yet.
    let against_app = || heading.side_of(&[OPPONENT.to_owned()]).map(|side| !side);
    let (own, result, status) =
        (side.map_or_else(against_app, |side| side.color()), heading.result, Status::get());
    let (glimpse, id) = (glimpse::of_game(id.clone(), None), StoredValue::new(id));
    let title = move || match own {
        Some(own) => words().with(msg::HOME_AGAINST, &[("name", player_name(&heading, !own).into())]),
        None => pairing(&heading),
    };
    let error = move || glimpse.get()?.error;
    let moment = move || {
        glimpse.read().as_ref()?;
        Some(match error() {
            Some(moment) => view! { <p>{t(turn(&moment, own))}</p><MomentTitle moment=moment.clone() /><Chances chances=own_chances(&moment, own) label=own.map(|_| msg::HOME_OWN_CHANCES) /> }.into_any(),
            None if accuracy.is_some() => view! { <p>{t(msg::HOME_NO_ERRORS)}</p> }.into_any(),
            None => view! { <p>{t(if status.is_queued(&id.read_value()) { msg::HOME_REVIEWING } else { msg::HOME_UNREVIEWED })}</p> }.into_any(),
        })
    };
    let turning = move || error().and(glimpse.get().map(|own| own.ply));
    let href = move || Route::Game(id.get_value(), turning().map(Place::at).unwrap_or_default()).href();
    view! {
        <GlimpseBoard glimpse orientation=own.unwrap_or(Color::White) />
        <div class="showcase-words">
            <p class="eyebrow">{t(msg::HOME_LATEST)}" "<ResultMark result own /></p>
            <h2 class="clamped">{title}</h2>
            <Sparkline own course=move || glimpse.get().map(|own| own.course).unwrap_or_default() mark=turning />
        </div>
        <div class="showcase-text">{moment}</div>
        <a class="button stretched" href=href>{move || words().get(if turning().is_some() { msg::HOME_SEE_WHY } else { msg::DRILL_OPEN_REVIEW })}</a>
    }
}
