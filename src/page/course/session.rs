//! The day's cards, puzzles and ending, or a further round of them, one after another.

use kibitz_app::{
    course::{
        calls::ViewSession,
        session::{Item, Session, SessionPage},
    },
    practice::{
        calls::{AnswerCard, NoteHints},
        drill::Task,
        due::DueCard,
        kind::Kind,
        notes::Standing,
    },
    puzzles::{
        calls::{AnswerPuzzle, NotePuzzleHints},
        solving::FreshPuzzle,
    },
};
use leptos::prelude::*;

use super::{endings::Essential, session_end::End};
use crate::{
    backend, browser, filters,
    follow::{Followed, follow},
    homework::pick::AddToHomework,
    memo::Memo,
    msg,
    openings::leaks,
    practice::drill::DrillScreen,
    profiles,
    reactive::effect,
    repertoire::drill::LineScreen,
    route::Route,
    status::Status,
    train::{
        advice::{puzzle_topic_name, topic_name},
        history::set_standing,
        today,
    },
    widgets::small::{Digesting, once},
    words::{counted, set_title, t, words},
};

/// What an item's screen needs of the session.
#[derive(Clone, Copy)]
struct Table {
    page: Followed<SessionPage>,
    /// An item that has been answered stays until the user asks for the next.
    is_answered: StoredValue<bool>,
    draw: Callback<()>,
    status: Status,
}

impl Table {
    fn place(self) -> String {
        counted(msg::PRACTICE_DUE, self.page.value.read().as_ref().map_or(0, |page| page.agenda.to_go()))
    }
}

#[component]
pub fn PracticePage(query: String) -> impl IntoView {
    set_title(t(msg::NAV_PRACTICE));
    let (status, filter) = (Status::get(), filters::in_address(&query, Route::Practice));
    // A link names only what to practise, so its round begins now.
    filter.update(|own| {
        own.round =
            own.round.or((own.topic.is_some() || own.puzzles.is_some()).then(|| browser::now() as u64))
    });
    let session: Memo<Session> = Memo::new(move |_| today::session(&filter.read()));
    let (on_table, is_answered) = (RwSignal::new(None::<Item>), StoredValue::new(false));
    let key = Memo::new(move |_| on_table.read().as_ref().map(Item::key));
    let (wants_next, has_asked) = (StoredValue::new(false), Trigger::new());
    let page = follow(move || {
        has_asked.track();
        Some(ViewSession { session: session.get(), on_table: key.get().filter(|_| !wants_next.get_value()) })
    })
    .expires(|page| Some(page.day_ends));
    effect(move || {
        let (next, shown) = (page.value.read().as_ref()?.next.clone(), key.get_untracked());
        if !is_answered.get_value() && shown != next.as_ref().map(Item::key) {
            if !std::mem::take(&mut *wants_next.write_value()) && shown.is_some() {
                status.say(untrack(words).get(msg::PRACTICE_MOVED_ON));
            }
            on_table.set(next);
            has_asked.notify();
        }
        Some(())
    });
    let draw = Callback::new(move |()| {
        is_answered.set_value(false);
        wants_next.set_value(true);
        has_asked.notify();
    });
    let table = Table { page, is_answered, draw, status };
    let is_over = Memo::new(move |_| page.value.read().as_ref().is_some_and(|page| page.next.is_none()));

    move || {
        match on_table.get() {
        Some(Item::Line(line)) => untrack(|| view! { <LineScreen line place=move || table.place() on_answer=move |()| is_answered.set_value(true) on_next=draw /> }.into_any()),
        Some(Item::Card(card)) => untrack(|| self::card(*card, table)),
        Some(Item::Puzzle(puzzle)) => untrack(|| self::puzzle(*puzzle, table)),
        Some(Item::Ending(row)) => view! {
            <Essential key=row.key variant=row.plays place=move || table.place() on_answer=move |()| is_answered.set_value(true) on_next=draw may_skip=true />
        }
        .into_any(),
        None if is_over.get() => view! { <End page=page.value filter session /> }.into_any(),
        None => view! { <Digesting /> }.into_any(),
    }
    }
}

fn card(DueCard { exercise, asked, hints, has_game }: DueCard, table: Table) -> AnyView {
    let (asked, status) = (StoredValue::new(asked), table.status);
    let task = if exercise.puzzle.verdict.class.is_error() && has_game { Task::Retry } else { Task::Find };
    let answer = move |recall| {
        table.is_answered.set_value(true);
        let answer =
            AnswerCard { asked: asked.get_value(), recall, offset_minutes: browser::offset_minutes() };
        table.page.edit(answer, move |saved| saved.unwrap_or_else(|refused| status.say_refused(refused)));
    };
    let note = move |hints| _ = backend::tell(NoteHints { asked: asked.get_value(), hints });
    let put_aside = move |standing: Standing| {
        once(move || {
            set_standing(asked.get_value().card, standing, status);
            table.draw.run(());
        })
    };
    let is_anyones = || profiles::current().names.is_empty() && profiles::id().is_first();
    view! {
        <DrillScreen exercise task hints has_game place=move || table.place() on_hint=note on_answer=answer on_next=table.draw>
            <div class="actions">
                <button class="button" on:click=put_aside(Standing::Suspended)>{t(msg::CARD_SUSPEND)}</button>
                <button class="button" on:click=put_aside(Standing::Dropped)>{t(msg::CARD_DROP)}</button>
            </div>
            <p class="hint" hidden=move || !has_game || !is_anyones()>{t(msg::PRACTICE_BOTH_SIDES)}" "<a href=Route::Accounts.href()>{t(msg::INSIGHTS_NAMES)}</a></p>
        </DrillScreen>
    }
    .into_any()
}

fn puzzle(
    FreshPuzzle { exercise, kind, topic, hints, is_imported, ticket }: FreshPuzzle,
    table: Table,
) -> AnyView {
    let (rating, ticket, status) = (ticket.rated.rating, StoredValue::new(ticket), table.status);
    let (own, change) = (StoredValue::new(exercise.puzzle.clone()), RwSignal::new(None::<[u16; 2]>));
    let answer = move |recall| {
        table.is_answered.set_value(true);
        table.page.edit(AnswerPuzzle { ticket: ticket.get_value(), recall }, move |saved| match saved {
            Ok(ratings) => _ = change.try_set(Some(ratings)),
            Err(refused) => status.say_refused(refused),
        });
    };
    let note = move |hints| _ = backend::tell(NotePuzzleHints { ticket: ticket.get_value(), hints });
    let about = move || match change.get() {
        Some([before, after]) => {
            let [rating, own] = [rating, after].map(|own| own.to_string().into());
            let difference = format!("{:+}", i32::from(after) - i32::from(before)).replace('-', "−");
            words().with(
                if before == after { msg::PUZZLE_UNRATED } else { msg::PUZZLE_RATED },
                &[("rating", rating), ("own", own), ("change", difference.into())],
            )
        }
        None => {
            let source = words().get(if is_imported { msg::PUZZLE_OF_LICHESS } else { msg::PUZZLE_FRESH });
            Vec::from_iter(
                [source].into_iter().chain(
                    topic.as_ref().map(|own| puzzle_topic_name(own).unwrap_or_else(|| topic_name(own))),
                ),
            )
            .join(" · ")
        }
    };
    view! {
        <DrillScreen exercise task=Task::Solve(kind) hints has_game=false place=move || table.place() on_hint=note on_answer=answer on_next=table.draw>
            <p class="hint puzzle-rating" role="status">{about}</p>
            <div class="actions">
                <AddToHomework position=own.read_value().position() />
                <button class="button" hidden=move || change.read().is_none() || kind == Kind::Capture on:click=move |_| leaks::add_card(own.get_value(), status)>{t(msg::CARD_ADD)}</button>
            </div>
        </DrillScreen>
    }
    .into_any()
}
