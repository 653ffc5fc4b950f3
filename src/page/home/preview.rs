//! What a review looks like, for someone who has seen none.

use kibitz_app::{import::sample, library::glimpse::Glimpse};
use leptos::prelude::*;
use shakmaty::Color;

use crate::{
    import::Importer,
    msg,
    widgets::{
        figures::{Chances, MomentTitle, Sparkline},
        thumbnail::Thumbnail,
    },
    words::t,
};

#[component]
pub fn Preview() -> impl IntoView {
    let (importer, Glimpse { ply, diagram, error, course }) = (Importer::get(), sample::preview());
    let moment = error?;
    Some(view! {
        <section class="card showcase preview" aria-label=t(msg::START_SAMPLE)>
            <Thumbnail diagram=Some(diagram) orientation=Color::White class=Some(moment.class) />
            <div class="showcase-words">
                <p class="eyebrow">"Byrne – Fischer, 1956"</p>
                <h2><MomentTitle moment=moment.clone() /></h2>
                <Chances chances=moment.chances />
                <Sparkline course mark=Some(ply) />
            </div>
            <p class="showcase-text">{t(msg::START_SAMPLE_COMMENT)}</p>
            <button class="button stretched" on:click=move |_| importer.open_sample()>{t(msg::START_SAMPLE)}</button>
        </section>
    })
}
