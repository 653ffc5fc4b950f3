//! The card while a line is looked at.

use kibitz_app::screens::{place::Overlay, stepper::Stepper};
use leptos::{html::P, prelude::*};
use shakmaty::Position;

use super::Study;
use crate::{
    memo::Memo,
    msg,
    reactive::effect,
    voice,
    widgets::{
        notation::{San, line_of_moves},
        sentence::Sentence,
    },
    words::{t, words},
};

#[component]
pub fn Line(study: Study) -> impl IntoView {
    let row = NodeRef::<P>::new();
    let frame = Memo::new(move |_| study.with_line(Stepper::frame));
    effect(move || {
        let (row, _) = (row.get()?, frame.get()?);
        request_animation_frame(move || {
            let current = row.query_selector("[aria-current]").ok().flatten();
            let offset = current.map_or(f64::MIN, |current| {
                current.get_bounding_client_rect().left() - row.get_bounding_client_rect().left()
            });
            row.set_scroll_left(
                row.scroll_left().saturating_add(offset as i32).saturating_sub(row.client_width() / 3),
            );
        });
        Some(())
    });
    let variation = Memo::new(move |_| Some(study.line.read().as_ref()?.variation.clone()));
    voice::read(move || {
        let start = study.with_line(|line| line.start().clone())?;
        Some(words().spoken(&words().caption(&start, variation.read().as_ref()?, frame.get()?)))
    });
    move || {
        let variation = variation.get()?;
        let position = untrack(|| study.with_line(|line| line.start().clone()))?;
        let (number, san) = untrack(|| study.with_node(|node| (node.number_label(), node.san.clone())));
        let title = match untrack(|| study.overlay()) {
            Some(Overlay::Why) => msg::LINE_WHY,
            _ if study
                .judging
                .verdict
                .read_untracked()
                .as_ref()
                .is_some_and(|verdict| verdict.played_best) =>
            {
                msg::LINE_BEST
            }
            _ => msg::LINE_BETTER,
        };
        let side = position.turn();
        let key = variation.line.key;
        let button = |(index, played): (usize, AnyView)| {
            view! {
                <button
                    class="move"
                    class:key=index == key
                    tabindex="-1"
                    title=(index == key).then(|| words().get(msg::LINE_KEY))
                    aria-current=move || (frame.get() == Some(index + 1)).then_some("true")
                    on:click=move |_| study.change(|viewpoint, _| viewpoint.go_in_line(index + 1))
                >
                    {played}
                </button>
            }
        };
        let moves = line_of_moves(&position, &variation.line.moves).into_iter().enumerate().map(button);
        let (start, shown) = (position.clone(), variation.clone());
        let caption = move || {
            Some(
                view! { <Sentence phrases=words().caption(&start, &shown, frame.get()?) spotlight=study.spotlight /> },
            )
        };
        Some(view! {
            <h2>
                {t(title)}" "
                <span class="verdict-move muted">{number}" "<San san side /></span>" "
                <span class="score-chip verdict-loss">{variation.line.score.to_string()}</span>
            </h2>
            <p class="verdict-line" node_ref=row>{moves.collect_view()}</p>
            <p class="verdict-text" tabindex="0">{caption}</p>
        })
    }
}
