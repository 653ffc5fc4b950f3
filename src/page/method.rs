//! "How we analyse".

use kibitz_app::import::sample;
use kibitz_review::grading::class::Class;
use leptos::prelude::*;

use crate::{
    msg,
    widgets::{figures::Sparkline, small::Badge},
    words::{set_title, t, words},
};

/// A heading, and the message of the same name with a paragraph on each line.
fn section(name: &'static str) -> impl IntoView {
    let paragraphs = move || {
        let text = words().get(&format!("method-{name}"));
        text.lines().map(|line| view! { <p>{line.to_owned()}</p> }).collect_view()
    };
    view! { <h2>{move || words().get(&format!("method-{name}-title"))}</h2>{paragraphs} }
}

#[component]
pub fn MethodPage() -> impl IntoView {
    set_title(t(msg::NAV_METHOD));
    let classes = Class::ALL.map(|class| {
        view! {
            <dt><Badge class attr:aria-hidden="true" />{move || words().class(class)}</dt>
            <dd>{move || words().get(&format!("method-class-{}", class.key()))}</dd>
        }
    });
    view! {
        <article class="page prose">
            <h1>{t(msg::NAV_METHOD)}</h1>
            <p class="lead">{t(msg::METHOD_LEAD)}</p>
            <figure class="card">
                <Sparkline course=sample::preview().course mark=Some(sample::preview().ply) />
                <figcaption class="hint">{t(msg::METHOD_GRAPH)}</figcaption>
            </figure>
            {["loss", "classes"].map(section)}
            <dl class="class-rules card">{classes}</dl>
            {["searches", "endings", "accuracy", "human", "ratings", "limits", "privacy", "credits"].map(section)}
            <p><a href="LICENSE.txt">{t(msg::METHOD_LICENCE)}</a></p>
            <p><a href="ENGINE.txt">{t(msg::METHOD_ENGINE_LICENCE)}</a></p>
        </article>
    }
}
