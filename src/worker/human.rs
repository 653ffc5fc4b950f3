//! The human-move model: fetching it on first use, and lending it the engines.

use std::cell::OnceCell;

use futures::lock::Mutex;
use js_sys::{Reflect, Uint8Array};
use kibitz_human::{Forecast, Model, Outcome, Scene, Search, Survey};
use kibitz_web::{
    calls::{Prospects, SurveyPosition},
    events::{Event, ModelState},
};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{ReadableStreamDefaultReader, Response};

use crate::{device, engines::Engines, outbox::Outbox};

const WEIGHTS: &str = "optional/human.bin";
/// Only the length is compiled in. A host's own header would give that of the compressed file.
const WEIGHTS_BYTES: usize = include_bytes!("../../crates/human/weights.bin").len();

pub struct Human {
    engines: &'static Engines,
    outbox: Outbox,
    model: OnceCell<Model>,
    /// So that two calls do not both download it.
    loading: Mutex<()>,
}

impl Human {
    pub fn new(engines: &'static Engines, outbox: Outbox) -> Human {
        Human { engines, outbox, model: OnceCell::new(), loading: Mutex::default() }
    }

    /// After a failure, the next call tries again.
    pub async fn model(&self) -> Option<&Model> {
        let _turn = self.loading.lock().await;
        if self.model.get().is_none() {
            let loaded =
                self.download().await.and_then(|bytes| self.model.set(Model::load(&bytes).ok()?).ok());
            self.outbox.tell(Event::Model(loaded.map_or(ModelState::Failed, |()| ModelState::Ready)));
        }
        self.model.get()
    }

    async fn download(&self) -> Option<Vec<u8>> {
        self.outbox.tell(Event::Model(ModelState::Loading(0.0)));
        let response: Response =
            JsFuture::from(device::scope().fetch_with_str(WEIGHTS)).await.ok()?.unchecked_into();
        let reader: ReadableStreamDefaultReader = response.body()?.get_reader().unchecked_into();
        let mut bytes = Vec::with_capacity(WEIGHTS_BYTES);
        while let Ok(piece) = Reflect::get(&JsFuture::from(reader.read()).await.ok()?, &"value".into())
            .ok()?
            .dyn_into::<Uint8Array>()
        {
            bytes.extend(piece.to_vec());
            self.outbox.tell(Event::Model(ModelState::Loading(bytes.len() as f64 / WEIGHTS_BYTES as f64)));
        }
        Some(bytes)
    }

    pub fn search(&self) -> impl Search + use<> {
        let engines = self.engines;
        move |job| engines.search(job)
    }

    pub async fn forecast(&self, scene: &Scene) -> Option<Forecast> {
        self.model().await?.forecast(scene, &mut self.search()).await.ok()
    }

    pub async fn prospects(&self, Prospects { scene, score }: Prospects) -> Option<Outcome> {
        self.model().await?.prospects(&scene, score).ok()
    }

    pub async fn survey(&self, SurveyPosition { scene, review }: SurveyPosition) -> Option<Survey> {
        self.model().await?.survey(&scene, review.as_deref(), &mut self.search()).await.ok()
    }
}
