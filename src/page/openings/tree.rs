//! The moves that the user's games went on with, beside a board.

use kibitz_app::{
    library::filter::Filter,
    openings::{calls::ViewBranches, repertoire::Branch},
};
use kibitz_chess::{game::start::Start, openings, timeline::Timeline};
use leptos::prelude::*;
use shakmaty::{Color, Move, Position, san::SanPlus, uci::UciMove};

use crate::{
    follow::follow,
    insights::samples::sample_link,
    keys,
    memo::Memo,
    msg, profiles,
    route::Route,
    widgets::{
        board::Board,
        chessground::{Brush, Shape},
        notation::{San, line_of_moves},
        small::IconButton,
    },
    words::{counted, percent, t, words},
};

const ARROWS: usize = 3;

pub fn go(filter: RwSignal<Filter>, moves: &[UciMove]) {
    let line = moves.iter().map(UciMove::to_string).collect::<Vec<_>>().join(",");
    filter.write().line = Some(line).filter(|line| !line.is_empty());
}

#[component]
pub fn Tree(filter: RwSignal<Filter>, side: Memo<Color>) -> impl IntoView {
    let timeline = move || {
        let line = filter.read().get("line");
        Timeline::play(&Start::default(), line.split(',').map_while(|uci| uci.parse::<UciMove>().ok()))
    };
    let moves =
        Memo::new(move |_| Vec::from_iter(timeline().moves().iter().copied().map(UciMove::from_chess960)));
    let scene = Memo::new(move |_| {
        let timeline = timeline();
        (timeline.position(timeline.end()).clone(), timeline.moves().last().copied())
    });
    let start = move || Start::from(scene.get().0);
    let stored = follow(move || {
        Some(ViewBranches { profile: profiles::id(), filter: filter.get(), position: start() })
    });
    // Never those of the position before.
    let branches = Memo::new(move |_| {
        let branches = stored.value.get().filter(|found| found.fen == start().fen().to_string())?.moves;
        let with_move = |branch: Branch| Some((branch.played.to_move(&scene.read().0).ok()?, branch));
        Some(Vec::from_iter(branches.into_iter().filter_map(with_move)))
    });
    let play = move |played: Move| {
        go(filter, &[moves.get_untracked(), vec![UciMove::from_chess960(played)]].concat())
    };
    let keep = move |plies: usize| go(filter, moves.get_untracked().get(..plies).unwrap_or_default());
    let back = move || keep(moves.read_untracked().len().saturating_sub(1));
    keys::on_key(move |key| match key {
        "ArrowLeft" => {
            back();
            true
        }
        "ArrowRight" => branches.get_untracked().and_then(|all| Some(all.first()?.0)).map(play).is_some(),
        _ => false,
    });
    let shapes = move || {
        let arrow = |(played, branch): (Move, Branch)| {
            Shape::arrow(played, if branch.is_error { Brush::Target } else { Brush::First })
        };
        Vec::from_iter(branches.get().into_iter().flatten().take(ARROWS).map(arrow))
    };
    let path = move || {
        let step = move |(ply, own)| view! { <button class="move" on:click=move |_| keep(ply + 1)>{own}</button>" " };
        line_of_moves(Start::default().position(), &moves.read())
            .into_iter()
            .enumerate()
            .map(step)
            .collect_view()
    };
    let row = move |(played, branch): (Move, Branch)| {
        let (san, is_open) =
            (SanPlus::from_move(scene.get_untracked().0, played).to_string(), RwSignal::new(false));
        let games = move || {
            let items = || {
                branch
                    .samples
                    .iter()
                    .cloned()
                    .map(|sample| view! { <li>{sample_link(sample)}</li> })
                    .collect_view()
            };
            is_open.get().then(|| view! { <tr><td colspan="4"><ul class="samples">{items()}</ul></td></tr> })
        };
        view! {
            <tr>
                <th scope="row"><button class="move" on:click=move |_| play(played)><San san side=scene.read_untracked().0.turn() />{branch.is_error.then(|| view! { " "<span class="verdict-chip">{t(msg::OPENINGS_ERROR)}</span> })}</button></th>
                <td><button class="link" aria-expanded=move || is_open.get().to_string() on:click=move |_| is_open.set(!is_open.get_untracked())>{counted(msg::COUNT_GAMES, branch.games)}</button></td>
                <td>{percent(branch.score)}</td>
                <td>{percent(branch.accuracy)}</td>
            </tr>
            {games}
        }
    };
    let heads = [msg::OPENINGS_MOVE, msg::NAV_LIBRARY, msg::OPENINGS_SCORE, msg::REPORT_ACCURACY]
        .map(|id| view! { <th scope="col">{t(id)}</th> });
    let name = move || {
        openings::name(timeline().positions())
            .map_or_else(|| words().get(msg::OPENINGS_START), |own| words().opening(&own))
    };
    let fen = move || start().fen().to_string();
    view! {
        <section class="card repertoire" id="tree">
            <Board scene orientation=side shapes badge=None movable=true on_move=play />
            <div>
                <div class="section-head">
                    <h2>{name}</h2>
                    <IconButton icon="first" label=msg::CONTROLS_FIRST on:click=move |_| keep(0) />
                    <IconButton icon="previous" label=msg::CONTROLS_PREVIOUS on:click=move |_| back() />
                </div>
                <p class="path">{path}</p>
                <table class="numbers"><thead><tr>{heads}</tr></thead><tbody>{move || branches.get().into_iter().flatten().map(row).collect_view()}</tbody></table>
                <p class="hint">{move || words().get(if branches.get().is_some_and(|all| all.is_empty()) { msg::OPENINGS_END } else { msg::OPENINGS_UNITS })}</p>
                <div class="actions">
                    <a class="button" href=move || Route::Library(Filter { q: Some(fen()), line: None, ..filter.get() }.with("colour", &side.get().to_string()).query()).href()>{t(msg::OPENINGS_GAMES)}</a>
                    <a class="button" href=move || Route::analysis(Some(fen())).href()>{t(msg::NAV_ANALYSE)}</a>
                </div>
            </div>
        </section>
    }
}
