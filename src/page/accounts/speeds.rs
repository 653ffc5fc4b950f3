use kibitz_app::sites::site::{Site, Speed};
use leptos::prelude::*;

use crate::{
    msg,
    words::{speed_name, t},
};

/// The site's own. The last one that is on stays on.
#[component]
pub fn Speeds(
    site: Site,
    #[prop(into)] speeds: Signal<Vec<Speed>>,
    #[prop(into)] on_change: Callback<Vec<Speed>>,
) -> impl IntoView {
    let chip = move |&own: &Speed| {
        let toggle = move |_| {
            let is_on = |speed: &Speed| speeds.read_untracked().contains(speed) != (*speed == own);
            let changed = Vec::from_iter(site.speeds().iter().copied().filter(is_on));
            if !changed.is_empty() {
                on_change.run(changed);
            }
        };
        view! { <button type="button" class="button chip" aria-pressed=move || speeds.read().contains(&own).to_string() on:click=toggle>{move || speed_name(Some(site), own)}</button> }
    };
    view! { <div class="actions" role="group" aria-label=t(msg::FILTER_SPEED)>{site.speeds().iter().map(chip).collect_view()}</div> }
}
