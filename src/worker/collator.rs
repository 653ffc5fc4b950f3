use js_sys::{Array, Intl, Object};
use kibitz_app::platform::Collator;
use wasm_bindgen::JsValue;

/// The browser's own alphabets.
pub struct IntlCollator;

impl Collator for IntlCollator {
    fn sorted(&self, language: &str, texts: Vec<String>) -> Vec<String> {
        let compare = Intl::Collator::new(&Array::of1(&language.into()), &Object::new()).compare();
        let mut texts = Vec::from_iter(texts.into_iter().map(|text| (JsValue::from(&text), text)));
        texts.sort_by(|one, other| {
            let order = compare.call2(&JsValue::NULL, &one.0, &other.0).ok().and_then(|order| order.as_f64());
            (order.unwrap_or(0.0) as i32).cmp(&0)
        });
        texts.into_iter().map(|(_, text)| text).collect()
    }
}
