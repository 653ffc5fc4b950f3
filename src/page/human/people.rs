use kibitz_app::analysis::calls::SurveyPosition;
use kibitz_human::{
    outcome::Outcome,
    survey::{Habit, Survey},
};
use leptos::prelude::*;
use shakmaty::{Position, san::SanPlus};

use super::{
    Eyes,
    chart::{Chart, Swatch},
    share_text,
};
use crate::{
    backend,
    memo::Memo,
    msg,
    reactive::answer_to,
    settings,
    widgets::{
        choice::{RatingSlider, Switch},
        notation::San,
        small::{Badge, ModelNotice},
    },
    words::{t, words},
};

/// What players of this level would choose in the position on the board. It asks only while `shown`.
#[component]
pub fn People(eyes: Eyes, #[prop(into)] shown: Signal<bool>) -> impl IntoView {
    let study = eyes.study;
    let review = Memo::new(move |_| study.review.read().verdict(study.game_ply()?).cloned().map(Box::new));
    let question = Memo::new(move |_| {
        Some((eyes.scene(shown.get().then(|| study.at())?)?, review.get(), eyes.tries.get()))
    });
    let survey =
        answer_to(question, async |(scene, review, _)| backend::ask(SurveyPosition { scene, review }).await);
    let survey = Memo::new(move |_| {
        survey.get().map(|found| {
            let point = study.game_ply().and_then(|ply| study.review.read().point(ply));
            found.map(|found| match point {
                _ if study.is_hidden.get() => found.without_verdicts(),
                Some(point) => found.checked_by(point.score, study.with_node(|node| node.position.turn())),
                None => found,
            })
        })
    });
    let turn = move || study.with_node(|node| node.position.turn());

    let row = move |(index, habit): (usize, &Habit)| {
        let position = study.with_node(|node| node.position.clone());
        let played = habit.played.to_move(&position).ok()?;
        let review = review.get();
        let was_played = review.as_ref().is_some_and(|verdict| verdict.played.starts_with(played));
        let on_bar =
            study.game_ply().filter(|_| was_played).and_then(|ply| study.review.read().score_of_best(ply));
        let verdict =
            habit.verdict_beside(review.as_deref()).map(|(class, score)| (class, on_bar.unwrap_or(score)));
        Some(view! {
            <li>
                <button class="move" on:click=move |_| study.play(played)>
                    <Swatch index />
                    <span><San side=position.turn() san=SanPlus::from_move(position.clone(), played).to_string() />" "<small class="muted">{was_played.then(|| t(msg::PEOPLE_PLAYED))}</small></span>
                    <span class="figure-bar"><span style:width=format!("{:.0}%", 100.0 * habit.share)></span></span>
                    <b>{share_text(habit.share)}</b>
                    {verdict.map(|(class, score)| view! { <Badge class /><span class="score-chip">{score.to_string()}</span> })}
                </button>
            </li>
        })
    };
    let findings = move || match survey.get() {
        _ if eyes.is_chess960() => view! { <p class="notice">{t(msg::PEOPLE_CHESS960)}</p> }.into_any(),
        _ if question.read().is_none() => view! { <p class="hint">{t(msg::PEOPLE_GAME_OVER)}</p> }.into_any(),
        None => view! { <p class="hint">{t(msg::PEOPLE_WAITING)}</p> }.into_any(),
        Some(None) => ().into_any(),
        Some(Some(Survey { habits, outcome })) => {
            let position = study.with_node(|node| node.position.clone());
            let name = |habit: &Habit| {
                Some((
                    words().san(SanPlus::from_move(position.clone(), habit.played.to_move(&position).ok()?)),
                    habit.by_rating.clone(),
                ))
            };
            let Outcome { win, draw, loss } = turn().fold_wb(outcome, outcome.reversed());
            let ends = [
                ("white", share_text(win).into()),
                ("draw", share_text(draw).into()),
                ("black", share_text(loss).into()),
            ];
            view! {
                <p class="habits-head eyebrow"><span>{t(turn().fold_wb(msg::PEOPLE_WHITE_PLAYS, msg::PEOPLE_BLACK_PLAYS))}</span><span>{t(msg::PEOPLE_EVALUATION)}</span></p>
                <ul class="habits">{habits.iter().enumerate().filter_map(row).collect_view()}</ul>
                <Chart lines=habits.iter().filter_map(name).collect() rating=eyes.ratings.get()[turn()] />
                // It is worked out from the engine's score.
                {(!study.is_hidden.get()).then(|| view! { <p class="people-ends">{words().with(msg::PEOPLE_OUTCOME, &ends)}</p> })}
            }
            .into_any()
        }
    };
    view! {
        <div class="pane people" tabindex="0">
            <RatingSlider label=msg::PEOPLE_RATING value=move || eyes.ratings.get()[turn()] on_choose=move |rating| eyes.choose(rating) />
            <ModelNotice on_retry=move |()| *eyes.tries.write() += 1 />
            <div class="people-findings" aria-busy=move || (question.read().is_some() && survey.read().is_none()).to_string()>{findings}</div>
            {study.has_game().then(|| view! {
                <Switch label=msg::PEOPLE_CHANCES on=|| settings::with(|settings| settings.shows_chances) on_toggle=|on| settings::change(|settings| settings.shows_chances = on) />
            })}
            <p class="hint">{t(msg::PEOPLE_HINT)}</p>
        </div>
    }
}
