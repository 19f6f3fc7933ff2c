//! The window's scenes, played through the real systems with the keyboard, the mouse and fingers.

mod doudizhu;
mod doudizhu_hand;
mod doudizhu_table;
mod editor;
mod editor_by_touch;
mod fifteen;
mod fifteen_racing;
mod fingers;
mod fourth_game;
mod friends;
mod layout;
mod levels;
mod links;
mod mirror;
mod monkey;
mod packs;
mod player;
mod real_window;
mod records;
mod saves;
mod scenes;
mod sets;
mod sheep;
mod sheep_meadow;
mod touch;
