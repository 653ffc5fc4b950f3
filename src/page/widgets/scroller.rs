//! A long list in pages, of which only those in view are in the document. Empty space stands for the others.

use std::ops::Range;

use leptos::{
    html::Div,
    prelude::*,
    task::{spawn_local, tick},
};
use wasm_bindgen::JsCast;
use web_sys::{HtmlDivElement, HtmlElement};

use crate::memo::Memo;

/// How far beyond the view pages are drawn, in pixels.
const MARGIN: f64 = 40.0;
/// A page's true height can bring others into view, whose heights are in turn a guess.
const MOST_ROUNDS: usize = 4;

#[derive(Clone, Copy)]
pub(super) struct Scroller {
    pub element: NodeRef<Div>,
    /// Each page that is drawn, with the space above it, and then the space below the last.
    pub drawn: Memo<(Vec<(usize, f64)>, f64)>,
    /// Measured once a page has been drawn, and until then a guess.
    heights: StoredValue<Vec<f64>>,
    in_view: RwSignal<Range<usize>>,
    /// Whether the next frame is to bring the current item into view. `None` while no frame is asked for.
    due: StoredValue<Option<bool>>,
}

impl Scroller {
    /// The `current` page is always drawn, so that its item is there for a screen reader wherever the list is scrolled.
    pub fn new(guesses: Memo<Vec<f64>>, current: Memo<usize>) -> Scroller {
        let (heights, in_view) = (StoredValue::new(Vec::new()), RwSignal::new(0..0));
        let guessed = Memo::uncompared(move || heights.set_value(guesses.get()));
        let drawn = Memo::new(move |_| {
            guessed.get();
            let (heights, in_view, current) = (heights.read_value(), in_view.get(), current.get());
            let (mut drawn, mut space) = (Vec::new(), 0.0);
            for (page, height) in heights.iter().enumerate() {
                match page == current || in_view.contains(&page) {
                    true => drawn.push((page, std::mem::take(&mut space))),
                    false => space += height,
                }
            }
            (drawn, space)
        });
        Scroller { element: NodeRef::new(), drawn, heights, in_view, due: StoredValue::new(None) }
    }

    /// Before the next paint, draws what is then in view. With `reveals`, that includes the current item.
    pub fn settle(self, reveals: bool) {
        let Some(due) = self.due.try_get_value() else { return };
        self.due.set_value(Some(reveals || due == Some(true)));
        if due.is_none() {
            request_animation_frame(move || spawn_local(async move { _ = self.catch_up().await }));
        }
    }

    async fn catch_up(self) -> Option<()> {
        let reveals = self.due.try_update_value(Option::take)??;
        let mut last_top = None;
        for _ in 0..MOST_ROUNDS {
            let list = self.element.try_get_untracked()?.filter(|list| list.client_height() > 0)?;
            // Some browsers make up for what has grown above the view by themselves, and some do not.
            let top = last_top.unwrap_or(list.scroll_top());
            let top = top + self.measure(&list, f64::from(top)).round() as i32;
            if top != list.scroll_top() {
                list.set_scroll_top(top);
            }
            if reveals {
                reveal_current(&list);
            }
            last_top = Some(list.scroll_top());
            let top = f64::from(list.scroll_top());
            let pages = self.pages_between(top - MARGIN, top + f64::from(list.client_height()) + MARGIN);
            (self.in_view.get_untracked() != pages).then(|| self.in_view.set(pages))?;
            tick().await;
        }
        Some(())
    }

    /// Gives how much higher than was thought the pages are that begin above `top`.
    fn measure(self, list: &HtmlDivElement, top: f64) -> f64 {
        let (mut heights, mut grown_above) = (self.heights.write_value(), 0.0);
        let drawn = std::iter::successors(list.first_element_child(), |page| page.next_element_sibling());
        for page in drawn.map(JsCast::unchecked_into::<HtmlElement>) {
            let number = page.get_attribute("data-page").and_then(|number| number.parse::<usize>().ok());
            if let Some(height) = number.and_then(|number| heights.get_mut(number)) {
                let guess = std::mem::replace(height, page.get_bounding_client_rect().height());
                if f64::from(page.offset_top()) - grown_above < top && number != Some(0) {
                    grown_above += *height - guess;
                }
            }
        }
        grown_above
    }

    fn pages_between(self, top: f64, bottom: f64) -> Range<usize> {
        let (mut pages, mut edge) = (0..0, 0.0);
        for height in self.heights.read_value().iter() {
            pages.end += usize::from(edge < bottom);
            edge += height;
            pages.start += usize::from(edge <= top);
        }
        pages
    }
}

/// Scrolls the list alone: `scrollIntoView` would move a phone's whole page.
fn reveal_current(list: &HtmlDivElement) {
    let Ok(Some(current)) = list.query_selector("[aria-current]") else { return list.set_scroll_top(0) };
    let (frame, cell) = (list.get_bounding_client_rect(), current.get_bounding_client_rect());
    let margin = cell.height().min(frame.height() / 4.0);
    let shift =
        (cell.top() - margin - frame.top()).min(0.0) + (cell.bottom() + margin - frame.bottom()).max(0.0);
    list.set_scroll_top(list.scroll_top() + shift as i32);
}
