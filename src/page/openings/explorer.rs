//! What people play in a position, beside what the user's own games have.

use kibitz_app::{
    library::filter::Filter,
    openings::{
        calls::{EstimateMoves, Explore},
        explorer::{Crowd, Estimate, Exploration, Row},
    },
};
use kibitz_chess::{
    book::{LEVEL_EDGES, Level},
    game::start::Start,
    timeline::Timeline,
};
use leptos::prelude::*;
use shakmaty::{Chess, Move, Position, san::SanPlus, uci::UciMove};

use crate::{
    backend,
    follow::follow,
    insights::samples::sample_link,
    memo::Memo,
    msg, profiles,
    reactive::answer_to,
    settings,
    widgets::notation::San,
    words::{counted, t, words},
};

/// A start, and the moves from it.
pub type History = (Start, Vec<UciMove>);

#[derive(Clone, Copy)]
pub struct Exploring {
    history: Memo<Option<History>>,
    crowd: RwSignal<Crowd>,
    /// Never that of the position before.
    pub found: Memo<Option<Exploration>>,
}

impl Exploring {
    /// The `filter` chooses among the user's games. Nothing is asked while there is no `history`.
    pub fn new(history: Memo<Option<History>>, filter: impl Fn() -> Filter + 'static) -> Exploring {
        let crowd = RwSignal::new(Crowd::default());
        let position = Memo::new(move |_| {
            let (start, moves) = history.get()?;
            Timeline::play(&start, moves).positions().last().cloned().map(Start::from)
        });
        let stored = follow(move || {
            let rating = settings::with(|settings| settings.rating);
            Some(Explore {
                position: position.get()?,
                profile: profiles::id(),
                rating,
                filter: filter(),
                crowd: crowd.get(),
            })
        });
        let found = Memo::new(move |_| {
            stored
                .value
                .get()
                .filter(|found| position.read().as_ref().is_some_and(|own| own.fen() == found.position.fen()))
        });
        Exploring { history, crowd, found }
    }
}

pub fn level_name(level: Level) -> String {
    let edge = |index: Option<usize>| index.and_then(|index| LEVEL_EDGES.get(index));
    match (edge((level as usize).checked_sub(1)), edge(Some(level as usize))) {
        (Some(from), Some(to)) => format!("{from}–{}", to - 1),
        (Some(from), None) => format!("{from}+"),
        (None, to) => {
            words().with(msg::BOOK_UNDER, &[("rating", to.map(u16::to_string).unwrap_or_default().into())])
        }
    }
}

pub fn whole_percent(value: Option<f64>) -> String {
    match value {
        None => "–".to_owned(),
        Some(value) if value > 0.0 && value < 0.5 => "<1%".to_owned(),
        Some(value) => format!("{value:.0}%"),
    }
}

/// A button that plays the move. Its children follow the move's name.
#[component]
pub fn MoveCell(
    position: Chess,
    played: UciMove,
    on_play: Callback<Move>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let played = played.to_move(&position).ok()?;
    let (side, san) = (position.turn(), SanPlus::from_move(position, played).to_string());
    Some(
        view! { <th scope="row"><button class="move" on:click=move |_| on_play.run(played)><San san side />{children.map(|own| own())}</button></th> },
    )
}

/// Says that a move is dubious, or in the repertoire.
pub fn marks(is_dubious: bool, is_in_repertoire: impl Fn() -> bool + Send + 'static) -> impl IntoView {
    view! {
        {is_dubious.then(|| view! { <abbr class="dubious" title=t(msg::BOOK_DUBIOUS)>"?"</abbr> })}
        {move || is_in_repertoire().then(|| view! { <span class="icon icon-star in-repertoire" role="img" aria-label=t(msg::REPERTOIRE_HAS) title=t(msg::REPERTOIRE_HAS)></span> })}
    }
}

pub fn share_cell(share: Option<f64>) -> impl IntoView {
    view! { <td class="share" style:--share=format!("{:.0}%", share.unwrap_or(0.0))>{whole_percent(share)}</td> }
}

pub fn head(ids: &'static [&'static str]) -> impl IntoView {
    view! { <thead><tr>{ids.iter().map(|id| view! { <th scope="col">{t(id)}</th> }).collect_view()}</tr></thead> }
}

fn row(
    Row { played, book, own }: Row,
    position: Chess,
    marked: Signal<Vec<UciMove>>,
    on_play: Callback<Move>,
) -> impl IntoView {
    let (is_open, is_dubious) = (
        RwSignal::new(false),
        book.as_ref().map_or(own.as_ref().is_some_and(|own| own.is_error), |own| own.is_dubious),
    );
    let games = own.as_ref().map(|own| {
        let text = format!("{} · {}", own.games, whole_percent(own.score));
        view! { <button class="link" title=counted(msg::COUNT_GAMES, own.games) aria-expanded=move || is_open.get().to_string() on:click=move |_| is_open.set(!is_open.get_untracked())>{text}</button> }
    });
    let samples = move || {
        let own = own.clone().filter(|_| is_open.get())?;
        let items =
            own.samples.into_iter().map(|sample| view! { <li>{sample_link(sample)}</li> }).collect_view();
        let accuracy =
            words().with(msg::BOOK_OWN_ACCURACY, &[("accuracy", whole_percent(own.accuracy).into())]);
        Some(
            view! { <tr><td colspan="5"><p class="hint">{accuracy}</p><ul class="samples">{items}</ul></td></tr> },
        )
    };
    view! {
        <tr>
            <MoveCell position played on_play>{marks(is_dubious, move || marked.read().contains(&played))}</MoveCell>
            {share_cell(book.as_ref().map(|own| own.share))}
            <td>{whole_percent(book.as_ref().and_then(|own| own.score))}</td>
            <td>{book.map_or("–".to_owned(), |own| own.evaluation.to_string())}</td>
            <td>{games}</td>
        </tr>
        {samples}
    }
}

#[component]
fn Estimates(exploring: Exploring, on_play: Callback<Move>) -> impl IntoView {
    let question = Memo::new(move |_| {
        let found = exploring.found.get().filter(|found| found.sample.is_none())?;
        Some((
            exploring.history.get()?,
            if let Crowd::Of(level) = exploring.crowd.get() { level } else { found.own_level },
        ))
    });
    let answer = answer_to(question, async |((start, moves), level)| {
        backend::ask(EstimateMoves { start, moves, level }).await
    });
    move || {
        let ((_, level), position) = (question.get()?, exploring.found.get()?.position.position().clone());
        let row = |Estimate { played, share }| view! { <tr><MoveCell position=position.clone() played on_play />{share_cell(Some(share))}</tr> };
        Some(match answer.get() {
            None => view! { <p class="hint">{t(msg::BOOK_ESTIMATING)}</p> }.into_any(),
            Some(None) => view! { <p class="notice bad">{t(msg::MODEL_FAILED)}</p> }.into_any(),
            Some(Some(moves)) if moves.is_empty() => view! { <p class="hint">{t(msg::BOOK_NOTHING)}</p> }.into_any(),
            Some(Some(moves)) => view! {
                <table class="numbers explorer estimate">{head(&[msg::OPENINGS_MOVE, msg::BOOK_ESTIMATE])}<tbody>{moves.into_iter().map(row).collect_view()}</tbody></table>
                <p class="hint">{words().with(msg::BOOK_ESTIMATED, &[("level", level_name(level).into())])}</p>
            }
            .into_any(),
        })
    }
}

/// The `marked` moves are the repertoire's.
#[component]
pub fn Explorer(
    exploring: Exploring,
    #[prop(into, optional)] marked: Signal<Vec<UciMove>>,
    #[prop(into)] on_play: Callback<Move>,
) -> impl IntoView {
    let crowds = || [Crowd::Peers].into_iter().chain(Level::ALL.map(Crowd::Of)).chain([Crowd::All]);
    let option = |(index, crowd): (usize, Crowd)| {
        let name = move || match crowd {
            Crowd::Peers => words().get(msg::BOOK_PEERS),
            Crowd::Of(level) => level_name(level),
            Crowd::All => words().get(msg::BOOK_ALL),
        };
        view! { <option value=index>{name}</option> }
    };
    let choose = move |event| {
        exploring.crowd.set(
            event_target_value(&event).parse().ok().and_then(|index| crowds().nth(index)).unwrap_or_default(),
        );
    };
    let table = move || {
        let Exploration { position, sample, rows, .. } =
            exploring.found.get().filter(|found| !found.rows.is_empty())?;
        let rows =
            rows.into_iter().map(|own| row(own, position.position().clone(), marked, on_play)).collect_view();
        let about = sample.map(|(level, count)| {
            let args = [("count", count.into()), ("level", level.map(level_name).unwrap_or_default().into())];
            words().with(if level.is_some() { msg::BOOK_SAMPLE } else { msg::BOOK_SAMPLE_ALL }, &args) + " "
        });
        Some(view! {
            <table class="numbers explorer">{head(&[msg::OPENINGS_MOVE, msg::BOOK_PLAYED, msg::OPENINGS_SCORE, msg::BOOK_EVALUATION, msg::BOOK_OWN])}<tbody>{rows}</tbody></table>
            <p class="hint">{about}{t(msg::OPENINGS_UNITS)}</p>
        })
    };
    view! {
        <div class="exploration" aria-busy=move || exploring.found.read().is_none().to_string()>
            {table}
            <Estimates exploring on_play />
            <label class="labelled crowd"><span>{t(msg::BOOK_CROWD)}</span><select class="field" on:change=choose>{crowds().enumerate().map(option).collect_view()}</select></label>
        </div>
    }
}
