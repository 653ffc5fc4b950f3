//! A lesson: its idea on the board, three positions to play, and the way on to practice.

use kibitz_app::{
    course::calls::{FinishLesson, ViewLesson},
    insights::topic::Topic,
    practice::{card::Recall, drill::Task, exercise::Exercise, kind::Kind, series::Series},
    screens::{course_place::CoursePlace, stepper::Stepper},
};
use leptos::prelude::*;
use shakmaty::san::SanPlus;

use crate::{
    backend,
    follow::follow,
    memo::Memo,
    msg,
    playback::Playback,
    practice::{
        drill::DrillScreen,
        recap::{Answered, Recap},
    },
    profiles,
    route::{self, Route},
    train::{advice::lesson_name, logged, plan},
    widgets::{
        board::Board,
        sentence::{Sentence, Spotlight},
        small::{Empty, IconButton, once},
        task_screen::TaskScreen,
        thumbnail,
    },
    words::{set_title, t, words},
};

fn text(part: &str, topic: &Topic) -> String {
    words().get(&format!("lesson-{part}-{topic}"))
}

#[component]
fn Example(
    topic: StoredValue<Topic>,
    exercise: Exercise,
    #[prop(into)] on_next: Callback<()>,
) -> impl IntoView {
    let (position, verdict, side) =
        (exercise.puzzle.position(), &exercise.puzzle.verdict, exercise.puzzle.side());
    let mut line = exercise.comment.demonstration(verdict);
    if verdict.played_best {
        line.moves =
            verdict.best.moves.iter().copied().take(exercise.solution.len().max(line.key + 1)).collect();
    }
    let (playback, spotlight, first) = (Playback::new(), Spotlight::default(), position.clone());
    playback.show(Some(Stepper::new(position.clone(), line, 0)));
    playback.follow_keys();
    let (played, is_best) = (verdict.played.first_move(&position)?, verdict.played_best);
    let example = move || {
        let args = [
            ("side", words().side(side).into()),
            ("move", words().san(SanPlus::from_move(position.clone(), played)).into()),
        ];
        let lead =
            words().with(if is_best { msg::LESSONS_EXAMPLE } else { msg::LESSONS_EXAMPLE_ERROR }, &args);
        view! { {lead}" "<Sentence phrases=words().comment_phrases(&position, played, &exercise.comment) spotlight /> }
    };
    let scene = Memo::new(move |_| playback.scene().unwrap_or((first.clone(), None)));
    let shapes = move || spotlight.shapes().or_else(|| playback.shapes()).unwrap_or_default();
    let board = view! { <Board scene preview=move || spotlight.position() orientation=side shapes badge=None movable=false on_move=|_| () /> };
    let message = view! {
        <p>{move || text("idea", &topic.read_value())}</p>
        <p class="muted">{example}</p>
        <p><b>{t(msg::LESSONS_SPOT)}</b>" "{move || text("spot", &topic.read_value())}</p>
    };
    let step = move |by: isize| move |_| _ = playback.steer(|line| line.step(by));
    Some(view! {
        <div class="review reading">
            <TaskScreen state="thinking" board=board.into_any() title=move || lesson_name(&topic.read_value()) corner=().into_any() message=message.into_any() below=().into_any() spotlight>
                <div class="verdict-tools">
                    <IconButton icon="previous" label=msg::LESSONS_BACK on:click=step(-1) />
                    <IconButton icon="next" label=msg::LESSONS_FORWARD on:click=step(1) />
                    <button class="button main primary" on:click=once(move || on_next.run(()))>{t(msg::LESSONS_TRY)}</button>
                </div>
            </TaskScreen>
        </div>
    })
}

fn recap(topic: &Topic, positions: &[(Kind, Exercise)], series: &Series) -> AnyView {
    let answered = |(index, (_, own)): (usize, &(Kind, Exercise))| Answered {
        recall: Some(if series.was_solved(index) { Recall::Solved } else { Recall::Failed }),
        board: thumbnail::of_position(&own.puzzle.position()),
        link: logged::analysis_link(own.puzzle.position().into(), words().get(msg::LOGGED_ANALYSE)),
        theme: None,
    };
    let practise = plan::practise(topic.clone(), true);
    view! {
        <Recap title=lesson_name(topic) detail=text("spot", topic) answered=positions.iter().enumerate().map(answered).collect()>
            {practise}
            <a class="button" href=Route::course(&CoursePlace::Lessons).href()>{t(msg::LESSONS_ALL)}</a>
        </Recap>
    }
    .into_any()
}

#[component]
pub fn LessonPage(topic: Topic, series: Option<Series>) -> impl IntoView {
    let (topic, series) = (StoredValue::new(topic), RwSignal::new(series));
    set_title(move || lesson_name(&topic.read_value()));
    route::keep_noting(move || Route::course(&CoursePlace::Lesson(topic.get_value(), series.get())));
    let stored = follow(move || Some(ViewLesson { topic: topic.get_value() })).value;
    let index = Memo::new(move |_| series.read().as_ref().map(Series::index));
    let count = move |recall| series.write().get_or_insert_default().record(recall == Recall::Solved);
    move || {
        let all = stored.get()?;
        let Some(((_, example), positions)) = all.split_first() else {
            return Some(view! { <Empty text=t(msg::PAGE_UNKNOWN) /> }.into_any());
        };
        let Some(index) = index.get() else {
            return Some(view! { <Example topic exercise=example.clone() on_next=move |()| series.set(Some(Series::default())) /> }.into_any());
        };
        let Some((kind, exercise)) = positions.get(index).cloned() else {
            return Some(recap(&topic.read_value(), positions, &series.get_untracked()?));
        };
        let total = positions.len();
        let advance = move |()| {
            let mut own = series.get_untracked().unwrap_or_default();
            own.advance();
            if own.index() == total {
                backend::tell(FinishLesson { profile: untrack(profiles::id), topic: topic.get_value() });
            }
            series.set(Some(own));
        };
        let place = move || {
            words().with(msg::RETRY_PLACE, &[("number", (index + 1).into()), ("total", total.into())])
        };
        let reminder = move || text("spot", &topic.read_value());
        Some(view! { <DrillScreen exercise task=Task::Solve(kind) has_game=false place on_answer=count on_next=advance><p class="hint">{reminder}</p></DrillScreen> }.into_any())
    }
}
