//! A position on its own, with no game behind it.

use kibitz_core::{
    game::{Game, Start, Tags},
    tree::Tree,
};
use leptos::prelude::*;
use shakmaty::{CastlingMode, Position};

use crate::{
    study::{Controls, ExportButton, Stage, Study},
    widgets::Empty,
    words::words,
};

#[component]
pub fn AnalysisPage(fen: Option<String>) -> impl IntoView {
    match fen.map_or(Ok(Start::default()), |fen| Start::from_fen(&fen, CastlingMode::Standard)) {
        Ok(start) => {
            let turn = start.position().turn();
            let study =
                Study::new(Tree::of_game(&Game::new(Tags::default(), start)), RwSignal::default(), turn);
            view! {
                <div class="study">
                    <Stage study score=None searching=false shapes=Vec::new() badge=None />
                    <section class="panel"><Controls study on_step=|()| {}><ExportButton study /></Controls></section>
                </div>
            }
            .into_any()
        }
        Err(error) => view! { <Empty text=move || words().fen_error(error) /> }.into_any(),
    }
}
