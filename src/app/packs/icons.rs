//! The names of the pictures under `assets/interface`, which are the same in every pack.

macro_rules! named_pictures {
    ($(#[$doc:meta])* $name:ident { $($variant:ident = $stem:literal,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $name {
            $($variant,)*
        }

        impl $name {
            /// The name of its file.
            pub fn stem(self) -> &'static str {
                match self {
                    $(Self::$variant => $stem,)*
                }
            }
        }
    };
}

named_pictures! {
    /// A white symbol, to be tinted.
    Icon {
        Add = "add",
        Autoplay = "autoplay",
        Back = "back",
        Brush = "brush",
        Calendar = "calendar",
        Cards = "cards",
        Chat = "chat",
        Check = "check",
        Clock = "clock",
        Close = "close",
        Copy = "copy",
        Down = "down",
        Duplicate = "duplicate",
        Editor = "editor",
        Eraser = "eraser",
        Eye = "eye",
        EyeOff = "eye-off",
        FaceDown = "face-down",
        First = "first",
        Fit = "fit",
        Flag = "flag",
        Forward = "forward",
        Friends = "friends",
        Hand = "hand",
        Help = "help",
        Hint = "hint",
        History = "history",
        Lamp = "lamp",
        Last = "last",
        Layers = "layers",
        Left = "left",
        Lesson = "lesson",
        Levels = "levels",
        List = "list",
        Lower = "lower",
        Menu = "menu",
        Mirror = "mirror",
        New = "new",
        Open = "open",
        Packs = "packs",
        Paste = "paste",
        Picture = "picture",
        Pin = "pin",
        Play = "play",
        Quit = "quit",
        Raise = "raise",
        Rectangle = "rectangle",
        Redo = "redo",
        Remove = "remove",
        Restart = "restart",
        Revive = "revive",
        Right = "right",
        Save = "save",
        Seal = "seal",
        Select = "select",
        SetAside = "set-aside",
        Settings = "settings",
        Share = "share",
        Shuffle = "shuffle",
        Sort = "sort",
        Star = "star",
        Statistics = "statistics",
        Sums = "sums",
        Trash = "trash",
        Undo = "undo",
        Up = "up",
        Warning = "warning",
        ZoomIn = "zoom-in",
        ZoomOut = "zoom-out",
    }
}

named_pictures! {
    /// A picture in full colour.
    Figure {
        Bomb = "bomb",
        Burst = "burst",
        Daisy = "daisy",
        FarmersHat = "farmers-hat",
        Guest0 = "guest-0",
        Guest0Glad = "guest-0-glad",
        Guest0Upset = "guest-0-upset",
        Guest1 = "guest-1",
        Guest1Glad = "guest-1-glad",
        Guest1Upset = "guest-1-upset",
        Guest2 = "guest-2",
        Guest2Glad = "guest-2-glad",
        Guest2Upset = "guest-2-upset",
        Guest3 = "guest-3",
        Guest3Glad = "guest-3-glad",
        Guest3Upset = "guest-3-upset",
        Guest4 = "guest-4",
        Guest4Glad = "guest-4-glad",
        Guest4Upset = "guest-4-upset",
        Guest5 = "guest-5",
        Guest5Glad = "guest-5-glad",
        Guest5Upset = "guest-5-upset",
        LandlordsHat = "landlords-hat",
        Plane = "plane",
        Puff = "puff",
        Rays = "rays",
        Rocket = "rocket",
        Sheep = "sheep",
        SheepDark = "sheep-dark",
        SheepFlower = "sheep-flower",
        SheepGolden = "sheep-golden",
        Spring = "spring",
        TeaSet = "tea-set",
        Teapot = "teapot",
        Trophy = "trophy",
        Tuft = "tuft",
    }
}
