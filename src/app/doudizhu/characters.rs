//! The six people of the tea room: their faces and names, and who sits down with the player.

use rules::doudizhu::bot::Skill;

use crate::app::ui::prelude::*;

/// One of them, by the number that stands on the wire and in the settings.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Character(pub u8);

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Mood {
    #[default]
    Calm,
    Glad,
    Upset,
}

const FACES: [[Figure; 3]; Character::COUNT as usize] = [
    [Figure::Guest0, Figure::Guest0Glad, Figure::Guest0Upset],
    [Figure::Guest1, Figure::Guest1Glad, Figure::Guest1Upset],
    [Figure::Guest2, Figure::Guest2Glad, Figure::Guest2Upset],
    [Figure::Guest3, Figure::Guest3Glad, Figure::Guest3Upset],
    [Figure::Guest4, Figure::Guest4Glad, Figure::Guest4Upset],
    [Figure::Guest5, Figure::Guest5Glad, Figure::Guest5Upset],
];

impl Character {
    pub const COUNT: u8 = 6;

    pub fn face(self, mood: Mood) -> Look {
        Look::Figure(FACES[usize::from(self.0 % Self::COUNT)][mood as usize])
    }

    /// For when a computer plays them.
    pub fn name(self) -> Message {
        match self.0 % Self::COUNT {
            0 => msg!("doudizhu-character-scholar"),
            1 => msg!("doudizhu-character-girl"),
            2 => msg!("doudizhu-character-elder"),
            3 => msg!("doudizhu-character-empress"),
            4 => msg!("doudizhu-character-emperor"),
            _ => msg!("doudizhu-character-guard"),
        }
    }

    /// Each level has its two regulars, and a third for a player who has taken the face of one.
    pub fn opponents(self, skill: Skill) -> [Self; 2] {
        let [first, second, spare] = match skill {
            Skill::Easy => [1, 5, 0],
            Skill::Normal => [2, 1, 0],
            Skill::Expert => [3, 4, 2],
        }
        .map(Self);
        [first, second].map(|regular| if regular == self { spare } else { regular })
    }
}
