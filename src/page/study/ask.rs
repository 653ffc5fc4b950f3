//! Questions to the coach about the position on the board.

use kibitz_app::analysis::calls::{AskCoach, OfferQuestions};
use kibitz_coach::question::Question;
use kibitz_human::scene::Scene;
use kibitz_words::coach::phrase::Phrase;
use leptos::prelude::*;
use shakmaty::{Position, uci::UciMove};

use super::Study;
use crate::{
    backend, keys,
    memo::Memo,
    msg,
    reactive::answer_to,
    voice,
    widgets::{notation::Prose, sentence::Sentence},
    words::{t, words},
};

impl Study {
    /// The coach is silent while the verdicts are hidden.
    pub(super) fn is_asking(self) -> bool {
        self.viewpoint.read().is_asking() && !self.is_hidden.get()
    }

    pub(super) fn ask(self, question: Question) {
        self.move_on(|viewpoint, _| viewpoint.ask(question));
    }
}

/// `scene` is the position as the human-move model takes it.
#[component]
pub fn Ask(study: Study, #[prop(into)] scene: Signal<Option<Scene>>) -> impl IntoView {
    let position = Memo::new(move |_| study.with_node(|node| node.position.clone()));
    let history = Memo::new(move |_| study.is_asking().then(|| study.tree.read().history(study.at())));
    let is_over = Memo::new(move |_| {
        let timeline = study.tree.read().timeline(study.at());
        timeline.ending(timeline.end()).is_some()
    });
    let offered = answer_to(
        Memo::new(move |_| Some((history.get()?, scene.get()))),
        async |((start, moves), scene)| backend::ask(OfferQuestions { start, moves, scene }).await,
    );
    let question = Memo::new(move |_| study.viewpoint.read().question());
    let answer = answer_to(
        Memo::new(move |_| history.get().zip(question.get())),
        async |((start, moves), question)| backend::ask(AskCoach { start, moves, question }).await,
    );

    voice::read(move || {
        Some(
            words().spoken(
                &words().answer(&position.read(), &answer.get()??).join(&Phrase::plain(" ".to_owned())),
            ),
        )
    });
    // The answer is above the questions, where Tab would not come to it.
    let ask = move |own: Question| {
        study.ask(own);
        keys::focus(".ask-answer");
    };

    let chip = move |own: Question| {
        let text = words().question(&position.read_untracked(), own)?;
        Some(
            view! { <button class="button chip" aria-pressed=move || (question.get() == Some(own)).to_string() on:click=move |_| ask(own)><Prose text side=position.read_untracked().turn() /></button> },
        )
    };
    let chips = move || offered.get().unwrap_or_default().into_iter().map(chip).collect_view();
    // Every question, for a keyboard and for whoever does not think of the board.
    let all = Memo::new(move |_| {
        history.read().as_ref()?;
        let position = position.read();
        let moves =
            position.legal_moves().into_iter().map(|own| Question::WhyNot(UciMove::from_chess960(own)));
        Some(Vec::from_iter(
            [Question::Threat, Question::Plans]
                .into_iter()
                .chain(moves)
                .chain(position.board().occupied().into_iter().map(Question::Piece)),
        ))
    });
    let options = move || {
        let option = |(index, own): (usize, Question)| view! { <option value=index>{words().question(&position.read_untracked(), own)}</option> };
        all.get().unwrap_or_default().into_iter().enumerate().map(option).collect_view()
    };
    let choose = move |event: leptos::ev::Targeted<leptos::ev::Event, web_sys::HtmlSelectElement>| {
        let chosen = event
            .target()
            .value()
            .parse()
            .ok()
            .and_then(|index: usize| all.get_untracked()?.get(index).copied());
        event.target().set_value("");
        chosen.into_iter().for_each(|own| study.ask(own));
    };
    let reply = move || {
        let hint = |id: &'static str| view! { <p class="hint">{t(id)}</p> }.into_any();
        let title = match question.get() {
            _ if study.is_hidden.get() => return hint(msg::ASK_HIDDEN),
            _ if is_over.get() => return hint(msg::ASK_OVER),
            None => return hint(msg::ASK_HINT),
            Some(own) => words().question(&position.read(), own).unwrap_or_default(),
        };
        let body = match answer.get() {
            None => hint(msg::ASK_THINKING),
            Some(None) => hint(msg::ASK_NO_ANSWER),
            Some(Some(answer)) => {
                let paragraph = |phrases| view! { <p><Sentence phrases spotlight=study.spotlight /></p> };
                words().answer(&position.read(), &answer).into_iter().map(paragraph).collect_view().into_any()
            }
        };
        view! { <h3><Prose text=title side=position.read().turn() /></h3>{body} }.into_any()
    };
    view! {
        <div class="pane ask">
            <div class="ask-answer" tabindex="0" aria-live="polite">{reply}</div>
            <div class="ask-questions" hidden=move || study.is_hidden.get() || is_over.get()>
                {chips}
                <select class="field" aria-label=t(msg::ASK_MORE) on:change:target=choose>
                    <option value="" selected>{t(msg::ASK_MORE)}</option>
                    {options}
                </select>
            </div>
        </div>
    }
}
