//! A position on its own, with no game behind it.

pub mod editor;
mod palette;

use kibitz_app::{
    library::{
        calls::ViewLines,
        revisions::{Lines, Subject},
    },
    screens::place::{Place, Tab},
};
use kibitz_chess::game::{Game, start::Start};
use leptos::{prelude::*, task::spawn_local};
use shakmaty::{CastlingMode, Position};

use crate::{
    backend,
    human::{Eyes, people::People},
    memo::Memo,
    msg,
    route::{self, Route},
    study::{
        Study,
        actions::PositionActions,
        ask::Ask,
        book::BookPanel,
        controls::Controls,
        engine::EnginePanel,
        lookup::LookUps,
        move_list::MoveList,
        notes::Notes,
        panel::{TabPanel, Tabs},
        stage::Stage,
        verdict::VerdictCard,
    },
    words::{set_title, t},
};

#[component]
pub fn AnalysisPage(fen: Option<String>, place: Place) -> impl IntoView {
    set_title(t(msg::NAV_ANALYSIS));
    let kept = RwSignal::new(None::<Lines>);
    match fen.as_ref().map_or(Ok(Start::default()), |fen| Start::from_fen(fen, CastlingMode::Standard)) {
        Ok(start) => spawn_local(async move {
            _ = kept.try_set(backend::ask(ViewLines { subject: Subject::Board(start) }).await)
        }),
        // The editor says what is wrong, and can mend it.
        Err(_) => Route::Editor(fen.clone()).replace(),
    }
    move || kept.get().map(|Lines(game)| view! { <Screen game=*game fen=fen.clone() place=place.clone() /> })
}

#[component]
fn Screen(game: Game, fen: Option<String>, place: Place) -> impl IntoView {
    let start = game.start();
    let study = Study::new(
        Subject::Board(start.clone()),
        &game,
        Memo::new(|_| Default::default()),
        start.position().turn(),
        Place { tab: place.tab.or(Some(Tab::Moves)), ..place },
    );
    route::keep_noting(move || {
        let place = study.place();
        Route::Analysis(fen.clone(), Place { tab: place.tab.filter(|tab| *tab != Tab::Moves), ..place })
    });
    let eyes = Eyes::new(study);
    view! {
        <div class="study own-board" data-drawer=move || study.drawer()>
            <h1 class="sr-only">{t(msg::NAV_ANALYSIS)}</h1>
            <Stage study reviewing=false />
            <section class="panel">
                <VerdictCard study reviewing=false remark=None />
                <Tabs study tabs=&[Tab::Moves, Tab::Ask, Tab::Notes, Tab::Book, Tab::People, Tab::Position] />
                <div class="drawer">
                    <EnginePanel study />
                    <TabPanel study tab=Tab::Moves><MoveList study /></TabPanel>
                    <TabPanel study tab=Tab::Ask><Ask study scene=move || eyes.scene(study.at()) /></TabPanel>
                    <TabPanel study tab=Tab::Notes><Notes study /></TabPanel>
                    <TabPanel study tab=Tab::Book><Show when=move || study.shown_tab.get() == Tab::Book><BookPanel study /></Show></TabPanel>
                    <TabPanel study tab=Tab::People><People eyes shown=move || study.shown_tab.get() == Tab::People /></TabPanel>
                    <TabPanel study tab=Tab::Position><PositionActions study /><LookUps study /></TabPanel>
                </div>
                <Controls study />
            </section>
        </div>
    }
}
