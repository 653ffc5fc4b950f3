use std::fmt::Write;

use kibitz_chess::ply::{ByPly, Ply};
use kibitz_review::grading::{Point, Review};
use leptos::{ev::PointerEvent, html::Div, prelude::*};
use shakmaty::Color;

use super::small::Badge;
use crate::{
    memo::Memo,
    msg,
    words::{t, words},
};

fn depth(point: Point) -> f64 {
    point.score.win_chance(Color::Black).percent()
}

/// White's area under each stretch of points that `include` accepts.
fn area(points: &[Option<Point>], include: impl Fn(Point) -> bool) -> String {
    let placed: Vec<_> = points
        .iter()
        .by_ply()
        .map(|(ply, point)| Some((ply, depth(point.filter(|point| include(*point))?))))
        .collect();
    let mut path = String::new();
    for stretch in placed.split(Option::is_none) {
        if let [Some((first, _)), .., Some((last, _))] = stretch {
            let _ = write!(path, "M{last} 100H{first}");
            for (ply, y) in stretch.iter().flatten() {
                let _ = write!(path, "L{ply} {y:.1}");
            }
        }
    }
    path
}

/// White's win chance through the game. Clicking or dragging chooses a position.
#[component]
pub fn Graph(
    review: Memo<Review>,
    #[prop(into)] ply: Signal<Ply>,
    /// White's expected score between these players, from 0 to 1, as far as it is known.
    #[prop(into)]
    chances: Signal<Vec<f32>>,
    #[prop(into)] on_choose: Callback<Ply>,
) -> impl IntoView {
    let element = NodeRef::<Div>::new();
    let plies = review.with_untracked(|review| review.verdicts.len()).max(1);
    let across = move |ply: Ply| format!("{:.2}%", 100.0 * ply.index() as f64 / plies as f64);
    let scrub = move |event: PointerEvent| {
        if let Some(element) = element.get_untracked().filter(|_| event.buttons() == 1) {
            let _ = element.set_pointer_capture(event.pointer_id());
            let bounds = element.get_bounding_client_rect();
            let share = ((f64::from(event.client_x()) - bounds.left()) / bounds.width()).clamp(0.0, 1.0);
            on_choose.run(Ply((share * plies as f64).round() as usize));
        }
    };

    let marks = Memo::new(move |_| {
        let review = review.read();
        let mark = |ply: Ply| {
            let class = review.verdict(ply)?.class;
            class.is_notable().then_some((ply + 1, class, depth(review.point(ply + 1)?)))
        };
        Ply::START.until(Ply(plies)).filter_map(mark).collect::<Vec<_>>()
    });
    let drawn_marks = move || {
        let draw = |(ply, class, y): (Ply, _, f64)| {
            view! { <span class="graph-mark" style:left=across(ply) style:top=format!("{:.1}%", y.clamp(8.0, 92.0))><Badge class /></span> }
        };
        marks.get().into_iter().map(draw).collect_view()
    };
    let phases = review.with_untracked(|review| [review.phases.middlegame, review.phases.endgame]);
    let dividers = phases
        .into_iter()
        .flatten()
        .map(|ply| view! { <span class="graph-phase" style:left=across(ply)></span> });
    let is_provisional =
        Memo::new(move |_| review.read().points.iter().flatten().any(|point| point.provisional));
    let practical = Memo::new(move |_| {
        chances
            .read()
            .iter()
            .by_ply()
            .map(|(ply, points)| format!("{ply},{:.1} ", 100.0 - 100.0 * points))
            .collect::<String>()
    });
    let spoken = move || {
        let chance = review
            .read()
            .point(ply.get())
            .map(|point| point.score.win_chance(Color::White).percent().round());
        chance.map(|chance| words().with(msg::GRAPH_VALUE, &[("chance", chance.into())]))
    };

    view! {
        <div
            class="graph"
            node_ref=element
            role="slider"
            tabindex="0"
            aria-label=t(msg::GRAPH_LABEL)
            aria-valuemin="0"
            aria-valuemax=plies
            aria-valuenow=move || ply.get().index()
            aria-valuetext=spoken
            data-drawn=move || review.read().points.iter().all(Option::is_some)
            on:pointerdown=scrub
            on:pointermove=scrub
        >
            <svg viewBox=format!("0 0 {plies} 100") preserveAspectRatio="none" aria-hidden="true">
                <path class="provisional" d=move || area(&review.read().points, |_| true) />
                <path d=move || area(&review.read().points, |point| !point.provisional) />
                <polyline class="chances-halo" points=move || practical.get() />
                <polyline class="chances" points=move || practical.get() />
            </svg>
            <div aria-hidden="true">
                {dividers.collect_view()}
                <span class="graph-cursor" style:left=move || across(ply.get())></span>
                {drawn_marks}
            </div>
            <Show when=move || is_provisional.get()>
                <span class="graph-note">{t(msg::GRAPH_PROVISIONAL)}</span>
            </Show>
            <Show when=move || !chances.read().is_empty()>
                <span class="graph-note of-chances">{t(msg::PEOPLE_CHANCES_NOTE)}</span>
            </Show>
        </div>
    }
}
