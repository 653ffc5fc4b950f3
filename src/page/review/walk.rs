//! The card's next step: through a side's key moments, to what to practise.

use kibitz_app::{
    analysis::calls::FindOutOfReach,
    practice::{calls::NoteWalk, puzzle::Puzzle, series::Series},
    screens::{
        place::Overlay,
        walk::{Itinerary, Stop, Treatment},
    },
};
use kibitz_chess::ply::Ply;
use kibitz_pgn::tree::NodeId;
use kibitz_review::id::GameId;
use leptos::prelude::*;
use shakmaty::Color;

use crate::{
    backend,
    human::Eyes,
    keys,
    memo::Memo,
    msg,
    reactive::{answer_to, effect},
    route::Route,
    study::Study,
    widgets::notation::phrases,
    words::{counted, t, words},
};

#[derive(Clone, Copy)]
pub struct Walk {
    study: Study,
    id: StoredValue<GameId>,
    moments: Memo<Vec<Ply>>,
    /// Those at which the walk first asks for a move.
    asked: Memo<Vec<Ply>>,
    /// Those that may yet be passed over, until the human-move model has spoken.
    doubtful: Memo<Vec<Ply>>,
    /// The model needs an engine, so it is not asked before the walk begins.
    has_begun: RwSignal<bool>,
    /// Where the user pressed for a stop that was still in doubt.
    pressed_at: RwSignal<Option<NodeId>>,
    itinerary: RwSignal<Itinerary>,
    /// The side's errors that can be mended: the ply of each, and what it lost.
    errors: Memo<Vec<(Ply, f64)>>,
}

impl Walk {
    pub fn new(study: Study, eyes: Eyes, id: GameId) -> Walk {
        let id = StoredValue::new(id);
        let key_moments = Memo::new(move |_| {
            study.commentary.read().review.key_moments(&study.timeline(), study.side.get())
        });
        // The human-move model waits until the engines are free.
        let to_find = Memo::new(move |_| {
            let (commentary, tree) = (study.commentary.read(), study.tree.read_untracked());
            commentary.review.report.as_ref()?;
            let moment = |ply: &Ply| {
                let explained = commentary.explained(*ply).filter(Treatment::is_about_finding)?;
                Some((*ply, eyes.scene(tree.game_node(*ply))?, explained.verdict))
            };
            Some(Vec::from_iter(key_moments.read().iter().filter_map(moment)))
                .filter(|moves| !moves.is_empty())
        });
        let has_begun = RwSignal::new(false);
        let question = Memo::new(move |_| to_find.get().filter(|_| has_begun.get()));
        let out_of_reach = answer_to(question, async |moves| backend::ask(FindOutOfReach { moves }).await);
        let doubtful = Memo::new(move |_| {
            let moves = to_find.get().filter(|_| out_of_reach.read().is_none());
            Vec::from_iter(moves.into_iter().flatten().map(|(ply, ..)| ply))
        });
        let treated = move |is_wanted: fn(Treatment) -> bool| {
            Memo::new(move |_| {
                let (commentary, hard) = (study.commentary.read(), out_of_reach.get().unwrap_or_default());
                let treatment = |ply: Ply| {
                    let puzzle =
                        Puzzle::at(&id.read_value(), &study.game.read_value(), &commentary.review, ply)?;
                    Some(Treatment::of(&puzzle.verdict, puzzle.has_remedy(), hard.contains(&ply)))
                };
                Vec::from_iter(
                    key_moments
                        .get()
                        .into_iter()
                        .filter(|ply| is_wanted(treatment(*ply).unwrap_or(Treatment::Explain))),
                )
            })
        };
        let (moments, asked) =
            (treated(|own| own != Treatment::PassOver), treated(|own| own == Treatment::Ask));
        let errors = Memo::new(move |_| {
            let puzzles = Puzzle::of_side(
                &id.read_value(),
                &study.game.read_value(),
                &study.commentary.read().review,
                study.side.get(),
            );
            puzzles.iter().map(|puzzle| (puzzle.ply(), puzzle.verdict.loss.points())).collect()
        });
        let walk = Walk {
            study,
            id,
            moments,
            asked,
            doubtful,
            has_begun,
            pressed_at: RwSignal::new(None),
            itinerary: RwSignal::default(),
            errors,
        };
        effect(move || {
            let pressed_at = walk.pressed_at.get().filter(|_| doubtful.read().is_empty())?;
            walk.pressed_at.set(None);
            (untrack(|| study.at()) == pressed_at).then(|| walk.go_on())
        });
        walk
    }

    fn is_ready(self) -> bool {
        self.study.review.read().report.is_some()
    }

    fn shown(self) -> Ply {
        self.study.tree.read().branch_ply(self.study.whence.get())
    }

    /// Until the review is done there is no lesson to end on.
    fn next(self) -> Option<Stop> {
        let stop = self.itinerary.read().next(&self.moments.read(), self.shown(), self.is_ready());
        Some(stop).filter(|stop| !self.study.is_hidden.get() && (*stop != Stop::Lesson || self.is_ready()))
    }

    pub fn can_go_on(self) -> bool {
        self.next().is_some()
    }

    pub fn go_on(self) {
        let (next, shown, is_ready) = untrack(|| (self.next(), self.shown(), self.is_ready()));
        if !self.has_begun.get_untracked() {
            self.has_begun.set(true);
            backend::tell(NoteWalk { id: self.id.get_value() });
        }
        if matches!(next, Some(Stop::Moment { ply, .. }) if self.doubtful.read_untracked().contains(&ply)) {
            return self.pressed_at.set(Some(untrack(|| self.study.at())));
        }
        next.into_iter().for_each(|stop| self.itinerary.write().go(shown, stop, is_ready));
        match next {
            _ if untrack(|| self.study.overlay()) == Some(Overlay::Lesson) => self.study.show_summary(),
            Some(Stop::Moment { ply, .. }) => {
                self.study.go_to_ply(ply + 1);
                self.study.look(self.asked.read_untracked().contains(&ply).then_some(Overlay::Retry));
            }
            Some(Stop::Lesson) => self.study.look(Some(Overlay::Lesson)),
            None => self.study.look(None),
        }
    }

    fn retry_worst(self) {
        let worst = self.errors.get_untracked().into_iter().max_by(|one, other| one.1.total_cmp(&other.1));
        if let Some((ply, _)) = worst {
            self.study.go_to_ply(ply + 1);
            self.study.look(Some(Overlay::Retry));
        }
    }
}

#[component]
pub fn NextStep(walk: Walk) -> impl IntoView {
    let study = walk.study;
    keys::on_key(move |key| key.eq_ignore_ascii_case("n").then(|| walk.go_on()).is_some());
    let is_lesson = Memo::new(move |_| study.overlay() == Some(Overlay::Lesson));
    let is_start = Memo::new(move |_| study.is_at_start() && !is_lesson.get());
    // In full, and for a narrow card.
    let label = Memo::new(move |_| {
        let same = |id: &str| (words().get(id), words().get(id));
        Some(match walk.next()? {
            _ if is_lesson.get() => (words().get(msg::WALK_END), words().get(msg::SUMMARY_TITLE)),
            _ if is_start.get() => same(msg::WALK_START),
            Stop::Moment { .. }
                if !walk.is_ready()
                    || walk.itinerary.read().began_early()
                    || !walk.doubtful.read().is_empty() =>
            {
                (words().get(msg::WALK_NEXT_SO_FAR), words().get(msg::WALK_NEXT_SO_FAR_SHORT))
            }
            Stop::Moment { number, .. } => {
                let place = [("number", number.into()), ("total", walk.moments.read().len().into())];
                (words().with(msg::WALK_NEXT, &place), words().with(msg::WALK_NEXT_SHORT, &place))
            }
            Stop::Lesson => (words().get(msg::WALK_LESSON), words().get(msg::WALK_LESSON_SHORT)),
        })
    });
    let is_waiting = move || {
        !walk.is_ready() && walk.itinerary.read().began_early() && !walk.can_go_on() && !study.is_hidden.get()
    };
    let has_errors = move || walk.is_ready() && !walk.errors.read().is_empty();
    let has_series = move || is_lesson.get() && has_errors() && !study.is_received();
    let series = move || Route::Retry(walk.id.get_value(), study.side.get(), Series::default()).href();
    let may_guess =
        move || study.game_ply().is_some_and(|ply| study.commentary.read().review.verdict(ply).is_some());
    let may_reveal = move || {
        let graded = study
            .game_ply()
            .and_then(|ply| study.commentary.read().review.verdict(ply.checked_sub(1)?).map(drop));
        graded.is_some() && study.judging.verdict.read().is_none()
    };
    view! {
        <Show when=move || study.is_hidden.get()>
            <button class="button" hidden=move || !may_reveal() on:click=move |_| study.change(|viewpoint, _| viewpoint.reveal())>{t(msg::HIDDEN_REVEAL)}</button>
            <button class="button primary" hidden=move || !may_guess() on:click=move |_| study.look(Some(Overlay::Guess))>{t(msg::HIDDEN_GUESS)}</button>
        </Show>
        <Show when=move || has_errors() && (is_start.get() || is_lesson.get() && study.is_received())>
            <button class="button" on:click=move |_| walk.retry_worst()>{t(msg::WALK_RETRY_WORST)}</button>
        </Show>
        <button
            class="button walk"
            class:primary=move || !has_series()
            hidden=move || label.read().is_none()
            aria-busy=move || walk.pressed_at.read().is_some().to_string()
            title=move || label.get().map(|(full, _)| full)
            on:click=move |_| walk.go_on()
        >
            <span class="in-full">{move || label.get().map(|(full, _)| full)}</span>
            <span class="in-short">{move || label.get().map(|(_, short)| short)}</span>
        </button>
        <Show when=is_waiting><span class="hint" role="status">{t(msg::WALK_WAITING)}</span></Show>
        <Show when=has_series>
            <a class="button primary" href=series>{move || counted(msg::WALK_RETRY_ALL, walk.errors.read().len())}</a>
        </Show>
    }
}

#[component]
pub fn Lesson(walk: Walk, reader: Memo<Option<Color>>, children: Children) -> impl IntoView {
    let lesson = move || Some(phrases(walk.study.summary(reader.get())?.pop()?.phrases));
    let advice = move || {
        words().get(if walk.errors.read().is_empty() { msg::WALK_NOTHING_TO_RETRY } else { msg::WALK_ADVICE })
    };
    view! {
        <h2>{t(msg::WALK_LESSON)}</h2>
        <p class="verdict-text" tabindex="0">{lesson}" "<span class="muted">{advice}</span>" "{children()}</p>
    }
}
