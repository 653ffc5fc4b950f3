//! Lichess and Chess.com: their addresses, replies, speeds and ratings.

pub mod chess_com;
pub mod error;
pub mod http;
pub mod kibitz;
pub mod kind;
pub mod lichess;
pub mod link;
pub mod lookup;
pub mod rating;
pub mod reply;
pub mod site;
pub mod user_name;
