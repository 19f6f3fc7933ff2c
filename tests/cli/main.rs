//! The commands, run as a user runs them.

mod check;
mod console;
mod doudizhu;
mod fifteen;
mod moving;
mod pack;
mod program;
mod saves;
mod serve;
mod sheep;
mod window;
