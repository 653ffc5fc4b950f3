//! Moves as text, with figurines.

use kibitz_words::coach::speech::role_key;
use leptos::prelude::*;
use shakmaty::{Chess, Position, Role, san::SanPlus, uci::UciMove};

use crate::words::words;

/// A move given in English SAN. Each figurine covers the language's letter, for copying and for screen readers.
#[component]
pub fn San(#[prop(into)] san: String) -> impl IntoView {
    let piece = san
        .char_indices()
        .find_map(|(at, letter)| Some((at, Role::from_char(letter).filter(|_| letter.is_uppercase())?)));
    let Some((at, role)) = piece else { return view! { <span class="san">{san}</span> }.into_any() };
    let (before, after) = (san[..at].to_owned(), san[at + 1..].to_owned());
    view! {
        <span class="san">
            {(!before.is_empty()).then_some(before)}
            <span class=format!("figurine piece black {}", role_key(role))>{move || words().piece_letters().letter(role)}</span>
            {after}
        </span>
    }
    .into_any()
}

/// A sentence from the catalogue, with its moves drawn as [`San`].
#[component]
pub fn Prose(text: String) -> impl IntoView {
    let words = untrack(words);
    text.split_inclusive([' ', ',', '.', ':', ';', '(', ')', '…'])
        .map(|chunk| {
            let word = chunk.trim_end_matches([' ', ',', '.', ':', ';', '(', ')', '…']);
            match words.english_san(word) {
                Some(san) => view! { <San san />{chunk[word.len()..].to_owned()} }.into_any(),
                None => chunk.to_owned().into_any(),
            }
        })
        .collect_view()
}

/// Each move of an engine's line, with its number where print would show one.
pub fn line_of_moves(position: &Chess, moves: &[UciMove]) -> Vec<AnyView> {
    let mut position = position.clone();
    let numbered = moves.iter().enumerate().map_while(|(index, uci)| {
        let played = uci.to_move(&position).ok()?;
        let number = (index == 0 || position.turn().is_white())
            .then(|| format!("{}{}\u{202f}", position.fullmoves(), position.turn().fold_wb(".", "…")));
        let san = SanPlus::from_move_and_play_unchecked(&mut position, played).to_string();
        Some(view! { <span class="number">{number}</span><San san /> }.into_any())
    });
    numbered.collect()
}

/// Few fonts have the signs for a slight edge.
pub fn legible(glyphs: &str) -> String {
    glyphs.replace('⩲', "+=").replace('⩱', "=+")
}
