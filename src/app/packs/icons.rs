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
        Crown = "crown",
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
        Lamp = "lamp",
        Last = "last",
        Layers = "layers",
        Left = "left",
        Levels = "levels",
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
        Star = "star",
        Statistics = "statistics",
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
        Farmer = "farmer",
        Guest0 = "guest-0",
        Guest1 = "guest-1",
        Guest2 = "guest-2",
        Guest3 = "guest-3",
        Guest4 = "guest-4",
        Guest5 = "guest-5",
        Landlord = "landlord",
        Plane = "plane",
        Rocket = "rocket",
        Spring = "spring",
        Teapot = "teapot",
        Trophy = "trophy",
    }
}
