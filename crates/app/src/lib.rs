//! What Kibitz does, with no browser in it.
//!
//! A page sends calls: commands, which change the store in one transaction, and queries, which it asks again
//! whenever a change touches them. Each feature has a folder with its records, its calls and their handlers.
//! All that the app needs of its surroundings is a [`platform::Platform`].

pub mod accounts;
pub mod analysis;
pub mod app;
pub mod backup;
pub mod course;
pub mod endings;
pub mod feature;
pub mod homework;
pub mod import;
pub mod insights;
pub mod library;
pub mod openings;
pub mod opponents;
pub mod platform;
pub mod play;
pub mod practice;
pub mod profiles;
pub mod puzzles;
pub mod repertoire;
pub mod reviews;
pub mod router;
pub mod runtime;
pub mod screens;
pub mod sharing;
pub mod sites;
pub mod store;
pub mod tab;
