//! The files on opponents, and the way to a new one.

use kibitz_app::{
    opponents::{calls::ViewOpponents, views::OpponentRow},
    screens::course_place::CoursePlace,
    sites::site::Site,
};
use leptos::{ev, prelude::*};
use shakmaty::Color;

use super::adding::Adding;
use crate::{
    follow::follow,
    import::dropping::take_drops,
    msg,
    openings::line::thumbnail,
    route::Route,
    train::Subpage,
    widgets::{choice::Choice, small::FileButton},
    words::{counted, t},
};

pub fn about(row: &OpponentRow) -> String {
    let games = counted(msg::COUNT_GAMES, row.as_white.games + row.as_black.games);
    Vec::from_iter(row.site.map(|site| site.name().to_owned()).into_iter().chain([games])).join(" · ")
}

fn item(row: OpponentRow) -> impl IntoView {
    let to = Route::course(&CoursePlace::Opponent(row.key.clone(), Color::White, Vec::new()));
    view! { <li>{thumbnail(&row.favourite, None, Color::White)}<a href=to.href()>{row.name.clone()}<br /><span class="hint">{about(&row)}</span></a></li> }
}

#[component]
pub fn OpponentsPage() -> impl IntoView {
    let (adding, name, site) = (Adding::new(), RwSignal::new(String::new()), RwSignal::new(Site::Lichess));
    let rows = follow(|| Some(ViewOpponents { key: None })).value;
    take_drops(move |files| adding.read(name.get_untracked(), files));
    let fetch = move |event: ev::SubmitEvent| {
        event.prevent_default();
        adding.fetch(site.get_untracked(), name.get_untracked());
    };
    let is_busy = move || adding.is_busy();
    view! {
        <Subpage title=msg::OPPONENTS_HEADING>
            <section class="card">
                <p>{t(msg::OPPONENTS_LEAD)}</p>
                <Choice label=msg::OPPONENTS_SITE options=Site::ALL name=|site: Site| site.name().to_owned() value=site on_choose=move |own| site.set(own) />
                <form class="toolbar ask-for" on:submit=fetch>
                    <label class="labelled"><span>{t(msg::OPPONENTS_NAME)}</span><input class="field" autocapitalize="off" autocomplete="off" spellcheck="false" required bind:value=name /></label>
                    <button class="button primary" disabled=is_busy>{t(msg::OPPONENTS_FETCH)}</button>
                </form>
                <div class="actions">
                    <FileButton label=msg::OPPONENTS_OPEN disabled=is_busy on_pick=move |file| adding.read(name.get_untracked(), vec![file]) />
                    <span class="hint">{t(msg::OPPONENTS_DROP)}</span>
                </div>
                {adding.notices()}
            </section>
            <ul class="gallery shelf">{move || rows.get().into_iter().flatten().map(item).collect_view()}</ul>
        </Subpage>
    }
}
