//! Moves as text, with figurines.

use kibitz_words::coach::{
    phrase::{Mention, Phrase},
    speech::role_key,
};
use leptos::prelude::*;
use shakmaty::{Chess, Color, Position, Role, san::SanPlus, uci::UciMove};

use crate::words::words;

/// A move given in English SAN. Each figurine covers the language's letter, for copying and for screen readers.
#[component]
pub fn San(#[prop(into)] san: String, side: Color) -> impl IntoView {
    let piece = san
        .char_indices()
        .find_map(|(at, letter)| Some((at, Role::from_char(letter).filter(|_| letter.is_uppercase())?)));
    let Some((at, role)) = piece else { return view! { <span class="san">{san}</span> }.into_any() };
    let (before, after) = (san[..at].to_owned(), san[at + 1..].to_owned());
    view! {
        <span class="san">
            {(!before.is_empty()).then_some(before)}
            <span class=format!("figurine piece {side} {}", role_key(role))>{move || words().piece_letters().letter(role)}</span>
            {after}
        </span>
    }
    .into_any()
}

/// A sentence from the catalogue. A move is drawn as [`San`] if its number, or else `side`, says whose it is.
#[component]
pub fn Prose(text: String, #[prop(optional)] side: Option<Color>) -> impl IntoView {
    const BREAKS: [char; 9] = [' ', ',', '.', ':', ';', '(', ')', '…', '?'];
    let (words, mut numbered) = (untrack(words), None);
    text.split_inclusive(BREAKS)
        .map(|chunk| {
            let word = chunk.trim_end_matches(BREAKS);
            let (mover, mark) = (numbered.or(side), &chunk[word.len()..]);
            if chunk != " " {
                let is_number = word.parse::<u16>().is_ok() && [".", "…"].contains(&mark);
                numbered = is_number.then(|| Color::from_white(mark == "."));
            }
            match words.english_san(word).zip(mover) {
                Some((san, side)) => view! { <San san side />{mark.to_owned()} }.into_any(),
                None => chunk.to_owned().into_any(),
            }
        })
        .collect_view()
}

/// The coach's words, where there is no board to show them on.
pub fn phrases(phrases: Vec<Phrase>) -> impl IntoView {
    phrases.into_iter().map(phrase).collect_view()
}

pub fn phrase(Phrase { text, mention }: Phrase) -> AnyView {
    match mention {
        Some(Mention::Move(position, _)) => view! { <Prose text side=position.turn() /> }.into_any(),
        _ => view! { <Prose text /> }.into_any(),
    }
}

/// Each move of an engine's line, with its number where print would show one.
pub fn line_of_moves(position: &Chess, moves: &[UciMove]) -> Vec<AnyView> {
    let mut position = position.clone();
    let numbered = moves.iter().enumerate().map_while(|(index, uci)| {
        let played = uci.to_move(&position).ok()?;
        let number = (index == 0 || position.turn().is_white())
            .then(|| format!("{}{}\u{202f}", position.fullmoves(), position.turn().fold_wb(".", "…")));
        let san = SanPlus::from_move_and_play_unchecked(&mut position, played).to_string();
        Some(view! { <span class="number">{number}</span><San san side=!position.turn() /> }.into_any())
    });
    numbered.collect()
}

/// Few fonts have the signs for a slight edge.
pub fn legible(glyphs: &str) -> String {
    glyphs.replace('⩲', "+=").replace('⩱', "=+")
}
