//! The link to the position on the board. It takes the user's notes along only if they say so, each time.

use kibitz_app::{
    import::payload,
    screens::place::Place,
    sharing::{
        calls::ShareGame,
        exchange,
        link::{Contents, Link},
    },
};
use leptos::prelude::*;

use super::copyable::Copyable;
use crate::{
    backend,
    memo::Memo,
    msg,
    reactive::answer_to,
    route::Route,
    study::Study,
    widgets::choice::Switch,
    words::{link_trouble, t, words},
};

impl Study {
    fn link(self, contents: Contents) -> Link {
        let shown = self.shown_line();
        // Every finished review of a game is the same, so the receiver's has this line too.
        let is_reviewed = self.game_ply().is_some() && self.commentary.read().review.report.is_some();
        let is_current = self
            .line
            .read()
            .as_ref()
            .is_some_and(|line| Some(&line.basis) == self.judging.explained.read().as_ref());
        let overlay = self.overlay().filter(|_| is_reviewed && is_current);
        let link = Link::new(
            &self.whole_tree(),
            self.at(),
            shown.as_deref().filter(|_| overlay.is_none()),
            contents,
        );
        let place = Place {
            orientation: Some(self.orientation.get()),
            overlay,
            step: overlay.and(shown).map(|shown| shown.len()),
            hides_verdicts: self.is_hidden.get(),
            ..link.place
        };
        Link { place, ..link }
    }
}

#[component]
pub fn ShareLink(study: Study) -> impl IntoView {
    let contents = RwSignal::new(Contents::default());
    let link = Memo::new(move |_| study.link(contents.get()));
    let has_moves = link.read_untracked().game.plies() > 0;
    let refusal = Memo::new(move |_| payload::check(&link.read().game).err());
    let question = Memo::new(move |_| {
        let is_reviewed = study.commentary.read().review.report.is_some();
        (has_moves && refusal.read().is_none())
            .then(|| (link.read().game.clone(), study.game_id(), is_reviewed))
    });
    let made =
        answer_to(question, async |(game, id, _)| backend::ask(ShareGame { game: Box::new(game), id }).await);
    let route = Memo::new(move |_| match made.get() {
        Some(exchange::ShareLink { payload, review }) => {
            let review = review.or(study.viewpoint.read_untracked().received().cloned());
            Some(Route::Shared(payload, Place { review, ..link.read().place.clone() }))
        }
        None => (!has_moves).then(|| Route::Analysis(Some(study.fen()), link.read().place.clone())),
    });
    let hint = move || match *route.read() {
        Some(Route::Shared(_, Place { review: Some(_), .. })) => words().get(msg::EXPORT_LINK_REVIEWED),
        _ => words().get(msg::EXPORT_LINK_HINT),
    };
    let refused = move || {
        let text = format!("{} {}", words().get(msg::SHARE_NOT_MADE), link_trouble(refusal.read().as_ref()?));
        Some(view! { <p class="notice bad" role="alert">{text}</p> })
    };
    let choose = move |on| contents.set(if on { Contents::WithNotes } else { Contents::MovesOnly });
    view! {
        <div class="link-maker">
            <Show when=move || refusal.read().is_none()>
                <Copyable label=msg::EXPORT_LINK action=msg::EXPORT_COPY_LINK text=move || route.get().map(|route| route.url()) />
            </Show>
            {refused}
            {has_moves.then(|| view! { <Switch label=msg::SHARE_WITH_NOTES on=move || contents.get() == Contents::WithNotes on_toggle=choose /> })}
            <p class="notice" hidden=move || !link.read().stops_short>{t(msg::SHARE_STOPS_SHORT)}</p>
            <p class="hint" hidden=move || refusal.read().is_some()>
                {hint}" "{move || study.is_hidden.get().then(|| t(msg::SHARE_HIDDEN))}
            </p>
        </div>
    }
}
