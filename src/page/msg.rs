//! The id of each message in `locales/`.

#![allow(dead_code, reason = "the page and the coach each use a part")]

include!(concat!(env!("OUT_DIR"), "/messages.rs"));
