//! A position on its own, with no game behind it.

mod editor;

pub use editor::EditorPage;
use kibitz_app::{calls::ViewLines, replies::Subject};
use kibitz_core::game::{Game, Start};
use leptos::{prelude::*, task::spawn_local};
use shakmaty::{CastlingMode, Position};

use crate::{
    backend,
    human::{Eyes, People},
    route::Route,
    study::{Controls, EnginePanel, LookUps, MoveList, Stage, Study, VerdictCard},
    widgets::{TabPanel, Tabs},
    words::{set_title, t},
};

#[component]
pub fn AnalysisPage(fen: Option<String>) -> impl IntoView {
    set_title(t("nav-analysis"));
    let kept = RwSignal::new(None::<Box<Game>>);
    match fen.as_ref().map_or(Ok(Start::default()), |fen| Start::from_fen(fen, CastlingMode::Standard)) {
        Ok(start) => spawn_local(async move {
            _ = kept.try_set(backend::ask(ViewLines { subject: Subject::Board(start) }).await)
        }),
        // The editor says what is wrong, and can mend it.
        Err(_) => Route::Editor(fen).replace(),
    }
    move || kept.get().map(|game| view! { <Screen game=*game /> })
}

#[component]
fn Screen(game: Game) -> impl IntoView {
    let start = game.start();
    let study = Study::new(
        Subject::Board(start.clone()),
        &game,
        Memo::new(|_| Default::default()),
        Memo::new(|_| Default::default()),
        start.position().turn(),
    );
    let (tab, eyes) = (RwSignal::new("tab-moves"), Eyes::new(study));
    view! {
        <div class="study">
            <h1 class="sr-only">{t("nav-analysis")}</h1>
            <Stage study reviewing=false />
            <section class="panel">
                <EnginePanel study />
                <VerdictCard study reviewing=false remark=None />
                <Tabs current=tab tabs=&["tab-moves", "tab-people", "tab-position"] />
                <TabPanel current=tab tab="tab-moves"><MoveList study /></TabPanel>
                <TabPanel current=tab tab="tab-people"><People eyes shown=move || tab.get() == "tab-people" /></TabPanel>
                <TabPanel current=tab tab="tab-position"><LookUps study /></TabPanel>
                <Controls study />
            </section>
        </div>
    }
}
