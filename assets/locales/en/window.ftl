window-title = Teahouse
window-not-built = This build has the commands only. Build Teahouse with its default features to get the window.
window-no-display = There is no display to open a window on. Start Teahouse from a desktop session; if you did, install libxkbcommon-x11, libXcursor and libXi.
window-no-driver = No usable graphics driver was found. Install or update the driver for your graphics card: Vulkan, DirectX 12 or OpenGL will do. On Debian and Ubuntu, the packages libvulkan1 and mesa-vulkan-drivers work even without a card.
window-cannot-open = The window could not be opened. Check that a desktop session and a graphics driver are running. The system said: { $cause }
window-crashed = The window closed unexpectedly. Your games are saved up to their last move.

back = Back
close = Close
copied = Copied.
cancel = Cancel
undo = Undo
redo = Redo
on = On
off = Off
less = Less
more = More
per-cent = { $value }%
sound-on = Sound on
sound-off = Sound off

menu-title = Teahouse
menu-motto = Fair deals. Winnable puzzles. Nothing lost.
menu-play = Play
menu-continue = Continue
menu-progress =
    { $name } { $won }/{ $total }{ $stars ->
        [0] {""}
       *[other] {" "}· ★ { $stars }
    }{ $streak ->
        [0] {""}
       *[other] {" "}· Streak { $streak }
    }
menu-editor = Level editor
menu-quit = Quit
quit-title = Your latest moves are not saved
quit-text = Nothing can be written in { $folder }. Make room on the disk and try again, or quit and lose what is not saved.
quit-anyway = Quit anyway
quit-try-again = Try again

table-menu = Menu
table-undo = Undo
table-redo = Redo
table-hint = Hint
table-autoplay = Autoplay
table-new-game = New game
table-thinking = Thinking…
table-nothing-to-undo = There is nothing to undo.
table-nothing-to-redo = There is nothing to redo.
table-already-won = This game is won.
table-undo-sets-no-record = With this help, the game will set no record.
table-retry-sets-no-record = You have seen this deal before, so it sets no record. If you move, an unfinished try at it loses its record too.
table-game-replaced = Your unfinished game is kept.
table-game-left-lost = Your unfinished game is kept, and counts as lost until you finish it.
table-take-back = Go back to it
table-copied = Copied. Whoever pastes it gets the same game.
table-no-clipboard = The clipboard cannot be reached.
table-nothing-to-copy = This game has no code to copy.
table-nothing-to-paste = There is no text on the clipboard.
table-paste-too-long = The clipboard holds more than { $limit } KiB, which is longer than any game’s code.
table-caught-up = This game went on in another window, and is shown as it stands now.
table-unwinnable = Cannot be won · { $status }
table-unwinnable-news = This level is proved to have no win as it is dealt.
table-sets-no-record = { $help }: the game then sets no record
table-hint-costs = { $status } · H asks the expert; then no record
table-game-of = Game { $game } of { $of }
table-leg = { $title } · { $number }/{ $of }
table-practice = This is practice, and changes no score.
table-tip-help = The hint and autoplay are in the bar. With their help, a game sets no record.
table-no-solution = Those moves do not solve this board
table-no-solution-deal = Deal their own board
table-help-title = Give up the record?
table-help-reveals = This shows the cards that you cannot see. The game then counts as played with help, and sets no record.
table-help-advises = The expert shows you its move. The game then counts as played with help, and sets no record. The button above your cards is free.
table-help-solves = Those moves solve this game. If you watch them, it counts as played with help, and sets no record.
table-help-rehearses = A saved level lets you study the position while the clock stands. The game then counts as played with help, and sets no record.
table-help-accept = Go ahead

replay-watch = Replay
replay-status = Replay · move { $at } of { $total }
replay-first = To the start
replay-back = One move back
replay-play = Play
replay-forward = One move on
replay-last = To the end

result-best-time = A new best time!
result-assisted = Played with help or on a second try, so it sets no record.
result-next-level = Next level
result-back-to-editor = Back to the editor

pause-title = Paused
pause-resume = Resume
pause-restart = Start over
pause-save-level = Save as level
pause-level-saved = Saved as { $path }
pause-level-not-saved = The level could not be saved: { $cause }
pause-main-menu = Main menu
pause-share = This game, to play with a friend
pause-code-hidden = Hidden until the game is over
pause-copy = Copy
pause-paste = Paste a friend's game

levels-page-own = Your levels
levels-page-progress = { $name } · { $won } of { $total } won
levels-page-how = Level files in { $folder } appear here.
levels-page-browse = Open…
levels-page-paste = Paste a code
levels-page-daily = Daily
levels-page-daily-of = Daily · { $date }
levels-page-edit = Edit
levels-page-details = Name, order, copy, delete
levels-page-make = Make a level
levels-page-part = { $pack } / { $part }
levels-page-edit-copy = Edit a copy of a level
levels-page-choose-to-edit = Choose the level to open in the editor.
levels-page-stars = Three stars: one for a win, one without props, one without help.
daily-title = { $game } · Daily
daily-play = Play today’s
daily-again = Today’s, once more
daily-retry = Try again
daily-streak = Days in a row
daily-best-streak = Most in a row
daily-won = Days won
daily-earlier = The month before
daily-later = The month after
daily-month =
    { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[other] December
    } { $year }
daily-weekday =
    { $day ->
        [0] Mo
        [1] Tu
        [2] We
        [3] Th
        [4] Fr
        [5] Sa
       *[other] Su
    }
daily-how = Everybody gets the same game. A day that you missed can still be won, but only the day itself counts for the streak.
levels-page-unknown = This game has no such level.
levels-page-unwinnable = Cannot be won
unfinished-title = Unfinished
unfinished-none = Nothing is waiting here.
unfinished-how = Every game that you moved in and every draft is kept until you finish or discard it. A Dou Dizhu deal or a Fifteen solve counts as lost until it is finished.
unfinished-game = { $category } · moves: { $moves }
unfinished-note =
    { $details }
    { $when }
unfinished-undated = From an earlier version
unfinished-newer = Newer
unfinished-older = Older
unfinished-discard = Discard
unfinished-discard-title = Discard it?
unfinished-is-gone = It cannot be brought back.
unfinished-stays-lost = The game can then never be finished, and stays in your statistics as lost.

packs-page-title = Packs
packs-page-how =
    { $pointing ->
        [finger] Any folder or zip of pictures makes a pack.
       *[mouse] Any folder or zip of pictures makes a pack. P changes the pack at any time.
    }
packs-page-add-folder = Add a folder…
packs-page-add-zip = Add a zip…
packs-page-add-files = Add a zip or pictures…
packs-page-inside = What is in the pack
packs-page-name = The pack's name
packs-page-levels = Levels · { $count }
packs-page-levels-how = A level that you make while this pack is in use belongs to it, and is exported with it.
packs-page-count = { $role } · { $count }
packs-page-animals = Animals
packs-page-cards = Cards
packs-page-pictures = Puzzles
packs-page-spare = Not used
packs-page-use-as =
    { $count ->
        [0] Use all, or those you press, as
       *[other] Use the { $count } chosen as
    }
packs-page-recast = Moved to “{ $role }”.
packs-page-no-room = Moved to “{ $role }”. There was no room for { $count }, now under “{ $spare }”.
packs-page-ranks-swapped = The two ranks have swapped pictures.
packs-page-more = { $count } more
packs-page-only-own = Only my pictures
packs-page-rank = Its rank
packs-page-frame = Put them on our cards
packs-page-as-needed = As needed
packs-page-export = Export
packs-page-not-exported = Nothing was exported. { $file }: { $reason }
packs-page-remove = Remove
packs-page-update-text = You have another edition of this pack. Updating puts that one in the trash, and keeps your progress in its levels.
packs-page-update = Update
packs-page-keep-both = Keep both
packs-page-worn = Pack: { $name }
packs-page-warnings = Notes on the pack's files
packs-page-refused = A pack was not used. { $file }: { $reason }
packs-page-details = Details
packs-page-fell-back = Your pack cannot be used, so this is the default one. { $reason }

opening-pictures = Pictures
opening-mend = Trim and play
opening-several = The file's layouts are now among your levels.
opening-no-dialog = This desktop offers no file dialog. Install xdg-desktop-portal or zenity.
problems-title = This file has a problem
problems-more = …and { $count } more.

settings-title = Settings
settings-language = Language · 语言
settings-own-name = English
settings-sound = Sound
settings-volume = Volume
settings-music = Music
settings-voices = Voices
settings-scale = Interface size
settings-animation = Animation
settings-fast = Fast
settings-normal = Normal
settings-slow = Slow
settings-full-screen = Full screen
settings-tips = Tips for beginners
settings-tips-again = Show them again

statistics-title = Statistics
statistics-of = { $game } · Statistics
statistics-none = No game has been finished yet. Your results and replays will be here.
statistics-all = All
statistics-played = Played
statistics-won = Won ({ $share }%)
statistics-streak = Streak
statistics-best-streak = Best streak
statistics-best-time = Best
statistics-levels-won = Levels won
statistics-time = Time
statistics-moves = Moves
statistics-no-figure = –
statistics-recent = Recent games
statistics-chart-time = Time taken, the latest on the right
statistics-chart-points = Points won or lost, the latest on the right
statistics-game =
    { $left ->
        [1] { $title } · { $category } · left unfinished
       *[other] { $title } · { $category }
    }
statistics-details =
    { $assisted ->
        [1] { $when } · moves: { $moves } · { $time } · with help
       *[other] { $when } · moves: { $moves } · { $time }
    }
statistics-replay-gone = This game has no replay: it is too old, or was left before its end.

help-title = Help
help-done = Got it
help-aim = The aim
help-mouse =
    { $pointing ->
        [finger] By touch
       *[mouse] With the mouse
    }
help-keys = Keys
help-buttons = Buttons
help-button-menu = A new game, levels, settings and everything else
help-hold = Hold a button to see its name. Slide off it to leave it unpressed.
help-games = Three games
help-games-text = Dou Dizhu is a card game for three: the landlord against two farmers. In Sheep you clear a pile of tiles in threes, and in Fifteen you slide tiles into order. At each table, Help has its rules.
help-daily-text = Each game has a new puzzle every day, the same for everybody. Win it on the day to keep your streak.
help-friends-text = Open a table of Dou Dizhu, and send its link or show its QR code. The others join from their phones.
help-promise = The promise
help-promise-text = Every deal is fair, and the computer never looks at your cards. Every puzzle that Teahouse deals has a proved solution, unless you ask for Sheep’s original odds; a level known to have none is marked. Every move is saved as you make it, and every unfinished game is kept.
help-own-files = Your own levels and pictures
help-own-files-text = Open levels, photos and packs from the menus. Your saves, levels and packs are kept in { $folder }.
help-credits = Credits
help-credits-text = Teahouse { $version }. Its pictures and letters draw on Fluent Emoji (MIT), Noto Emoji (Apache-2.0) and Noto Sans (OFL-1.1).
help-key-hint = Hint; again for the next one (sets no record)
help-key-adviser = Ask the expert; the game then sets no record
help-key-confirm = Make the selected move
help-key-autoplay = { $name } on or off (sets no record)
help-key-undo = Undo, redo
help-key-new = New game
help-key-share = Copy this game, paste a friend's
help-key-open = Open a level
help-key-focus = Go to the next button
help-key-back = Menu, or back
help-key-pack = Next pack
help-key-mute = Sound on or off
