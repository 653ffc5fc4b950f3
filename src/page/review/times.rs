use kibitz_chess::{
    game::time_control::Timekeeping,
    ply::{ByPly, Ply},
    timing::MoveTime,
};
use leptos::prelude::*;
use shakmaty::Position;

use crate::{
    msg,
    study::Study,
    words::{t, words},
};

/// The time that each move took, in step with the graph above it: White's upwards, Black's downwards.
#[component]
pub fn TimeChart(study: Study) -> impl IntoView {
    let lacks_control = study.tree.with_untracked(|tree| {
        let has_readings =
            (1..=tree.game_plies()).any(|ply| tree.node(tree.game_node(Ply(ply))).clock.is_some());
        has_readings && Timekeeping::of(tree.tags()).is_unknown()
    });
    match chart(study) {
        Some(chart) => Some(chart.into_any()),
        None => lacks_control.then(|| {
            view! { <p class="times hint" title=t(msg::TIMES_NO_CONTROL)>{t(msg::TIMES_NO_CONTROL)}</p> }
                .into_any()
        }),
    }
}

fn chart(study: Study) -> Option<impl IntoView> {
    let times: Vec<Option<MoveTime>> = study.times.get_value();
    let longest = times.iter().flatten().map(|time| time.spent.seconds()).reduce(f64::max)?.max(1.0);
    let tree = study.tree.read_untracked();
    let bar = |(ply, time): (Ply, &Option<MoveTime>)| {
        // By the square root, or one long think would flatten the rest.
        let height = (time.as_ref()?.spent.seconds() / longest).sqrt().max(0.04);
        let upwards = tree.node(tree.game_node(ply)).position.turn().fold_wb(-1.0, 1.0);
        Some(format!("M{}.2 0v{:.2}h.8V0", ply, height * upwards))
    };
    let path: String = times.iter().by_ply().filter_map(bar).collect();
    let spent = move || {
        Some(words().with(
            msg::TIMES_SPENT,
            &[("seconds", words().decimal(study.move_time()?.spent.seconds()).into())],
        ))
    };
    Some(view! {
        <div class="times" title=t(msg::TIMES_LABEL)>
            <svg viewBox=format!("0 -1 {} 2", times.len()) preserveAspectRatio="none" role="img" aria-label=t(msg::TIMES_LABEL)><path d=path /></svg>
            <span>{spent}</span>
        </div>
    })
}
