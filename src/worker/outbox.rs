use std::rc::Rc;

use kibitz_web::{Response, calls::Answer, events::Event};

/// The way to the page.
#[derive(Clone)]
pub struct Outbox(Rc<dyn Fn(Response)>);

impl Outbox {
    pub fn new(send: impl Fn(Response) + 'static) -> Outbox {
        Outbox(Rc::new(send))
    }

    pub fn answer(&self, number: u32, answer: Answer) {
        self.0(Response::Answer(number, Box::new(answer)));
    }

    pub fn tell(&self, event: Event) {
        self.0(Response::Event(Box::new(event)));
    }
}
