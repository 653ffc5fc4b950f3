//! The review as a page to print: its figures, its story, its moves with their notes, and a diagram of each key moment.

use kibitz_chess::{heading::Heading, ply::Ply};
use kibitz_pgn::{
    note::Note,
    tree::{
        NodeId, Tree,
        listing::{Cell, Row, Token},
    },
};
use kibitz_review::grading::{class::Class, report::SideReport};
use leptos::{prelude::*, task::spawn_local};
use shakmaty::Color;

use super::pictures::diagram;
use crate::{
    keys,
    memo::Memo,
    msg,
    study::Study,
    widgets::figures::Sparkline,
    widgets::notation::legible,
    words::{pairing, percent, player_name, t, words},
};

#[component]
pub fn Printout(study: Study) -> impl IntoView {
    keys::on_escape(move || study.look(None));
    let heading = Heading::of(study.tree.read_untracked().tags());
    let result = heading.result.to_string().replace("1/2", "½");
    let occasion = [heading.event.clone(), heading.date.clone(), Some(result)]
        .into_iter()
        .flatten()
        .collect::<Vec<_>>()
        .join(" · ");
    let heading = StoredValue::new(heading);
    let moments = Memo::new(move |_| {
        let mut plies = Color::ALL
            .map(|side| study.commentary.read().review.key_moments(&study.timeline(), side))
            .concat();
        plies.retain(|_| !study.is_hidden.get());
        plies.sort_unstable();
        plies
    });
    let caveat = move || {
        let received = study.is_received().then(|| words().get(msg::RECEIVED_NOTE));
        (study.is_hidden.get().then(|| words().get(msg::PRINT_HIDDEN)))
            .or(words().partial_note(&study.commentary.read().review))
            .or(received)
            .map(|text| view! { <p class="notice">{text}</p> })
    };
    view! {
        <article class="page printout">
            <div class="actions">
                <button class="button primary" on:click=|_| _ = window().print()>{t(msg::PRINT_NOW)}</button>
                <button class="button" on:click=move |_| study.look(None)>{t(msg::RETRY_BACK)}</button>
            </div>
            <header><h1>{move || pairing(&heading.read_value())}</h1><p class="muted">{occasion}</p></header>
            {caveat}
            {move || notes(&study.tree.read(), NodeId::ROOT).map(|notes| view! { <p>{notes}</p> })}
            <Sparkline course=move || study.review.read().course() />
            <div class="printout-lead">
                <ul>{move || story(study).into_iter().map(|sentence| view! { <li>{sentence}</li> }).collect_view()}</ul>
                {move || figures(study, &heading.read_value())}
            </div>
            <h2 hidden=move || moments.read().is_empty()>{t(msg::PRINT_MOMENTS)}</h2>
            <div class="diagrams"><For each=move || moments.get() key=|ply| *ply children=move |ply| view! { <Moment study ply /> } /></div>
            <h2>{t(msg::TAB_MOVES)}</h2>
            <p class="printout-moves">{move || moves(study)}</p>
        </article>
    }
}

fn figures(study: Study, heading: &Heading) -> Option<impl IntoView + use<>> {
    let report = study.review.read().report.clone()?;
    let sides = [Color::White, Color::Black];
    let row = |name: String, figure: &dyn Fn(&SideReport) -> String| {
        view! { <tr><th scope="row">{name}</th>{sides.map(|side| view! { <td>{figure(report.side(side))}</td> })}</tr> }
    };
    let classes = Class::ALL.into_iter().filter(|class| class.is_notable());
    Some(view! {
        <table class="printout-figures">
            <thead><tr><td></td>{sides.map(|side| view! { <th scope="col">{player_name(heading, side)}</th> })}</tr></thead>
            <tbody>
                {row(words().get(msg::REPORT_ACCURACY), &|own| percent(own.accuracy))}
                {classes.map(|class| row(words().class(class), &|own| own.count(class).to_string())).collect_view()}
            </tbody>
        </table>
    })
}

fn story(study: Study) -> Vec<String> {
    if study.is_hidden.get() {
        Vec::new()
    } else {
        words().story(&study.timeline(), &study.commentary.read())
    }
}

fn written(cell: &Cell) -> String {
    let san = cell.san.parse().map_or(cell.san.clone(), |san| words().san(san));
    format!("{san}{}", legible(&cell.glyphs))
}

fn from_sender(text: &str) -> String {
    format!("[{}: {text}]", words().get(msg::SENDER_MARK))
}

/// Of a move of the game, or of its start.
fn notes(tree: &Tree, id: NodeId) -> Option<AnyView> {
    let note = Note::read(&tree.node(id).comment);
    let glyphs = legible(&String::from_iter(note.sent.glyphs.iter().filter_map(|nag| nag.symbol())));
    let sent = format!("{glyphs} {}", note.sent.words.join(" "));
    let sent = Some(sent.trim()).filter(|sent| !sent.is_empty()).map(from_sender);
    let text = format!("{} {}", note.words(), sent.unwrap_or_default()).trim().to_owned();
    (!text.is_empty()).then(|| view! { <i class="printed-note">{text}</i>" " }.into_any())
}

fn side_line(tokens: &[Token]) -> String {
    let word = |token: &Token| match token {
        Token::Move { number, cell } => {
            format!(
                "{}{}{}",
                number.as_deref().unwrap_or_default(),
                written(cell),
                legible(&cell.sent_glyphs)
            )
        }
        Token::Comment(text) => text.clone(),
        Token::Sent(text) => from_sender(text),
        Token::Sender => format!("{}:", words().get(msg::SENDER_MARK)),
        Token::Open => "(".to_owned(),
        Token::Close => ")".to_owned(),
    };
    Vec::from_iter(tokens.iter().map(word)).join(" ")
}

/// As a book sets a game: each note after its move, and the side lines in brackets.
fn moves(study: Study) -> Vec<AnyView> {
    let (tree, review, mut parts) = (study.tree.read(), study.review.read(), Vec::new());
    let listing = tree.listing();
    for row in (0..listing.pages()).flat_map(|page| tree.rows(&listing, page)) {
        match row {
            Row::Pair { white, black, .. } => {
                let mut needs_number = true;
                for cell in white.iter().chain(&black) {
                    let node = tree.node(cell.id);
                    // The user's own judgement stands.
                    let verdict = review
                        .verdict(node.ply - 1)
                        .filter(|_| !node.nags.iter().any(|nag| nag.judges_move()));
                    let glyph = verdict.and_then(|verdict| verdict.class.nag()?.symbol()).unwrap_or_default();
                    let number = if needs_number { node.number_label() } else { String::new() };
                    let cell = Cell { glyphs: format!("{glyph}{}", cell.glyphs), ..cell.clone() };
                    let notes = notes(&tree, cell.id);
                    needs_number = notes.is_some();
                    parts.push(format!("{number}{} ", written(&cell)).into_any());
                    parts.extend(notes);
                }
            }
            Row::Note(tokens) if tokens.iter().any(|token| matches!(token, Token::Move { .. })) => {
                parts
                    .push(view! { <span class="printed-note">"["{side_line(&tokens)}"] "</span> }.into_any());
            }
            Row::Note(_) => {}
        }
    }
    parts
}

#[component]
fn Moment(study: Study, ply: Ply) -> impl IntoView {
    let (id, picture) = (study.tree.read_untracked().game_node(ply + 1), RwSignal::new(None));
    spawn_local(async move { _ = picture.try_set(diagram(study, id).await) });
    let played = Signal::derive(move || {
        let tree = study.tree.read();
        Some(format!("{} {}", tree.node(id).number_label(), words().san(tree.node(id).san.parse().ok()?)))
    });
    view! {
        <figure>
            <img src=picture alt=played width="240" height="240" />
            <figcaption><b>{played}</b>" "{move || words().graded_comment(&study.timeline(), &study.commentary.read(), ply)}" "{move || notes(&study.tree.read(), id)}</figcaption>
        </figure>
    }
}
