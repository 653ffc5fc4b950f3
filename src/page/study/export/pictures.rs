//! The position as a picture, and the game as an animation. `public/app/pictures.js` paints what is described here.

use kibitz_chess::{heading::Heading, ply::Ply};
use kibitz_pgn::tree::{NodeId, Tree};
use kibitz_review::grading::Review;
use leptos::{prelude::*, task::spawn_local};
use serde_json::{Value, json};
use shakmaty::{Color, Move, Position};
use wasm_bindgen::prelude::*;

use crate::{
    browser, msg,
    study::Study,
    widgets::chessground::squares,
    words::{player_name, t, words},
};

#[wasm_bindgen(raw_module = "./platform.js")]
extern "C" {
    /// Gives a data URL.
    #[wasm_bindgen(js_name = paintPicture, catch)]
    async fn paint_picture(film: &str) -> Result<JsValue, JsValue>;

    /// Gives an object URL, unless `progress` returns false.
    #[wasm_bindgen(js_name = paintAnimation, catch)]
    async fn paint_animation(film: &str, progress: &Closure<dyn Fn(f64) -> bool>)
    -> Result<JsValue, JsValue>;
}

fn ends(played: Move) -> [String; 2] {
    <[_; 2]>::from(squares(played)).map(|square| square.to_string())
}

fn frame(tree: &Tree, review: &Review, id: NodeId) -> Value {
    let (node, ply) = (tree.node(id), tree.game_ply(id));
    let verdict = ply.and_then(|ply| review.verdict(ply.checked_sub(1)?));
    let better = verdict
        .filter(|verdict| verdict.class.is_error())
        .and_then(|verdict| verdict.best.first_move(&tree.node(tree.parent(id)?).position));
    let played = node.san.parse().ok().map(|san| format!("{} {}", node.number_label(), words().san(san)));
    let caption = [played, verdict.map(|verdict| words().class(verdict.class))];
    let point = ply.and_then(|ply| review.point(ply)).filter(|point| !point.provisional);
    json!({
        "board": node.position.board().to_string(),
        "lastMove": node.played().map(ends),
        "better": better.map(ends),
        "badge": verdict.map(|verdict| verdict.class.key()),
        "lingers": verdict.is_some_and(|verdict| verdict.class.is_notable()),
        "caption": caption.into_iter().flatten().collect::<Vec<_>>().join("  "),
        "whiteShare": point.map(|point| point.score.win_chance(Color::White).percent() / 100.0),
    })
}

/// A `bare` one is the board alone.
fn film(study: Study, tree: &Tree, review: &Review, nodes: &[NodeId], bare: bool) -> String {
    let orientation = study.orientation.get();
    let heading = Heading::of(tree.tags());
    let is_partial = words().partial_note(&study.commentary.read().review).is_some();
    let film = json!({
        "flipped": orientation.is_black(),
        "players": (!bare).then(|| [!orientation, orientation].map(|color| player_name(&heading, color))),
        "note": if is_partial { words().get(msg::EXPORT_PARTIAL_MARK) } else { "Kibitz".to_owned() },
        "frames": nodes.iter().map(|&id| frame(tree, review, id)).collect::<Vec<_>>(),
    });
    film.to_string()
}

/// As a data URL.
pub(super) async fn diagram(study: Study, id: NodeId) -> Option<String> {
    study.tree.try_with_untracked(|_| ())?;
    let film = untrack(|| film(study, &study.tree.read(), &study.review.read(), &[id], true));
    paint_picture(&film).await.ok()?.as_string()
}

#[component]
pub fn Pictures(study: Study, children: Children) -> impl IntoView {
    let (progress, note) = (RwSignal::new(None::<f64>), RwSignal::new(None::<&'static str>));
    let save = move |is_animation: bool| {
        let film = untrack(|| {
            let (mut tree, at) = (study.tree.get(), study.at());
            let last = if study.has_game() { tree.game_node(Ply::MAX) } else { tree.line_end(at) };
            let nodes = match study.shown_line() {
                _ if is_animation => Vec::from_iter(tree.ancestry(last)).into_iter().rev().collect(),
                Some(moves) => vec![tree.play_line(tree.parent(at).unwrap_or_default(), &moves)],
                None => vec![at],
            };
            film(study, &tree, &study.review.read(), &nodes, false)
        });
        let name = study.file_name(if is_animation { "gif" } else { "png" });
        note.set(None);
        progress.set(Some(0.0));
        spawn_local(async move {
            // Closing the dialog ends the work.
            let tell = Closure::new(move |share| progress.try_set(Some(share)).is_none());
            let url =
                if is_animation { paint_animation(&film, &tell).await } else { paint_picture(&film).await };
            let saved = url.ok().and_then(|url| browser::download(&name, url.as_string()?));
            progress.try_set(None);
            note.try_set(Some(if saved.is_some() { msg::EXPORT_MADE } else { msg::EXPORT_NOT_MADE }));
        });
    };
    let button = move |is_animation: bool, label: &'static str| {
        let is_busy = move || progress.read().is_some();
        view! { <button class="button" aria-disabled=move || is_busy().to_string() on:click=move |click| if click.detail() <= 1 && !untrack(is_busy) { save(is_animation) }>{t(label)}</button> }
    };
    view! {
        <div class="actions even">{button(false, msg::EXPORT_PICTURE)}{button(true, msg::EXPORT_ANIMATION)}{children()}</div>
        <progress hidden=move || progress.read().is_none() aria-label=t(msg::EXPORT_MAKING) value=progress></progress>
        <p class="hint" role="status">{move || note.get().map(t)}</p>
    }
}
