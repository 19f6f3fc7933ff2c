//! What the name of a folder says of the images in it.

use super::names::fold;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum MeantFor {
    Animals,
    Cards,
    Pictures,
}

impl MeantFor {
    /// Of the folders along a path, the innermost that tells anything decides.
    pub fn of(path: &str) -> Option<Self> {
        path.rsplit('/').find_map(|name| match fold(name).as_str() {
            "animals" | "tiles" | "sheep" | "动物" | "動物" => Some(Self::Animals),
            "cards" | "card" | "deck" | "doudizhu" | "扑克" | "扑克牌" | "トランプ" => {
                Some(Self::Cards)
            }
            "pictures" | "picture" | "puzzles" | "puzzle" | "fifteen" | "拼图" | "图片"
            | "パズル" => Some(Self::Pictures),
            _ => None,
        })
    }
}
