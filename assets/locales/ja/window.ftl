window-title = 茶館 Teahouse
window-not-built = このビルドはコマンド専用です。ウィンドウを使うには、既定の機能で Teahouse をビルドしてください。
window-no-display = ウィンドウを開くディスプレイがありません。デスクトップ環境から起動してください。すでにそうしている場合は libxkbcommon-x11、libXcursor、libXi を入れてください。
window-no-driver = 使えるグラフィックスドライバーがありません。Vulkan、DirectX 12、OpenGL のいずれかのドライバーを導入または更新してください。Debian と Ubuntu では libvulkan1 と mesa-vulkan-drivers があれば GPU なしでも動きます。
window-cannot-open = ウィンドウを開けませんでした。デスクトップ環境とグラフィックスドライバーを確認してください。システムの報告：{ $cause }
window-crashed = ウィンドウが予期せず閉じました。ゲームは最後の一手まで保存されています。

back = 戻る
close = 閉じる
copied = コピーしました。
cancel = キャンセル
undo = 元に戻す
redo = やり直す
on = オン
off = オフ
less = 減らす
more = 増やす
per-cent = { $value }%
sound-on = 音をオンにしました
sound-off = 音をオフにしました

menu-title = 茶館
menu-motto = 配札は公平、パズルは必ず解けて、続きは消えない。
menu-play = 遊ぶ
menu-continue = 続きから
menu-progress =
    { $name } { $won }/{ $total }{ $stars ->
        [0] {""}
       *[other] {" "}· ★ { $stars }
    }{ $streak ->
        [0] {""}
       *[other] {" "}· { $streak } 日連続
    }
menu-editor = エディター
menu-quit = 終了
quit-title = 最新の手が保存されていません
quit-text = { $folder } に書き込めません。ディスクの空きを作ってもう一度試してください。このまま終了すると、未保存の分は失われます。
quit-anyway = 保存せず終了
quit-try-again = もう一度試す

table-menu = メニュー
table-undo = 一手戻す
table-redo = 一手進める
table-hint = ヒント
table-autoplay = 自動プレイ
table-new-game = 新しいゲーム
table-thinking = 考え中…
table-nothing-to-undo = 戻せる手はありません。
table-nothing-to-redo = 進められる手はありません。
table-already-won = このゲームはもう勝っています。
table-undo-sets-no-record = この助けを使ったので、このゲームは記録になりません。
table-retry-sets-no-record = 一度見た配置なので、記録にはなりません。動かすと、途中の前回分も記録外になります。
table-game-replaced = 途中のゲームは残してあります。
table-game-left-lost = 途中のゲームは残してあります。終えるまでは負けとして数えます。
table-take-back = そちらに戻る
table-copied = コピーしました。貼り付ければ同じゲームを遊べます。
table-no-clipboard = クリップボードを使えません。
table-nothing-to-copy = このゲームにはコピーできるコードがありません。
table-nothing-to-paste = クリップボードに文字がありません。
table-paste-too-long = クリップボードの内容が { $limit } KiB を超えています。ゲームのコードではありません。
table-caught-up = このゲームは別のウィンドウで進められたため、最新の状態を表示しています。
table-unwinnable = クリア不可 · { $status }
table-unwinnable-news = このレベルは、このままではクリアできないことが証明されています。
table-sets-no-record = { $help }：使うとこのゲームは記録になりません
table-hint-costs = { $status } · H で達人に聞くと記録対象外
table-game-of = 第 { $game } 局／全 { $of } 局
table-leg = { $title } · { $number }/{ $of }
table-practice = 練習です。得点には入りません。
table-tip-help = ヒントと自動プレイは上のバーにあります。使うと記録にはなりません。
table-no-solution = この手順ではこの盤は解けません
table-no-solution-deal = 手順から別の盤を作る
table-help-title = 記録をあきらめますか？
table-help-reveals = 見えていないカードが分かってしまいます。このゲームは補助ありとなり、記録になりません。
table-help-advises = 達人が手を教えます。この対局は補助ありとなり、記録に残りません。手札の上の「候補」は自由に使えます。
table-help-solves = その手順はこのゲームの解です。見ると補助ありとなり、記録にはなりません。
table-help-rehearses = レベルとして保存すると、時計を止めたまま今の局面を研究できてしまいます。このゲームは補助ありとなり、記録になりません。
table-help-accept = 記録をあきらめる

replay-watch = リプレイ
replay-status = リプレイ · { $at } / { $total } 手目
replay-first = 最初へ
replay-back = 一手戻る
replay-play = 再生
replay-forward = 一手進む
replay-last = 最後へ

result-best-time = 自己ベスト更新！
result-assisted = 補助ありか再挑戦のため、記録にはなりません。
result-next-level = 次のレベル
result-back-to-editor = エディターに戻る

pause-title = 一時停止
pause-resume = 再開
pause-restart = 最初から
pause-save-level = レベルに保存
pause-level-saved = { $path } に保存しました
pause-level-not-saved = レベルを保存できません：{ $cause }
pause-main-menu = メインメニュー
pause-share = 友達と同じゲームを遊ぶコード
pause-code-hidden = ゲームが終わると表示されます
pause-copy = コピー
pause-paste = 友達のゲームを貼り付け

levels-page-own = 自分のレベル
levels-page-progress = { $name } · クリア { $won } / { $total }
levels-page-how = { $folder } に置いたレベルはここに並びます。
levels-page-browse = 開く…
levels-page-paste = コードを貼る
levels-page-daily = デイリー
levels-page-daily-of = デイリー · { $date }
levels-page-edit = 編集
levels-page-details = 名前、順番、複製、削除
levels-page-make = レベルを作る
levels-page-part = { $pack } / { $part }
levels-page-edit-copy = レベルのコピーを編集
levels-page-choose-to-edit = エディターで開くレベルを選んでください。
levels-page-stars = クリアで星一つ。アイテムなし、補助なしなら、さらに一つずつ。
daily-title = { $game } · デイリー
daily-play = 今日の分を遊ぶ
daily-again = もう一度遊ぶ
daily-retry = もう一度
daily-streak = 連続日数
daily-best-streak = 最長連続日数
daily-won = クリア日数
daily-earlier = 前の月
daily-later = 次の月
daily-month = { $year } 年 { $month } 月
daily-weekday =
    { $day ->
        [0] 月
        [1] 火
        [2] 水
        [3] 木
        [4] 金
        [5] 土
       *[other] 日
    }
daily-how = 同じ日は、みんな同じ問題です。過去の日も遊べますが、連続日数には入りません。
levels-page-unknown = このゲームにそのレベルはありません。
levels-page-unwinnable = クリア不可
unfinished-title = 途中のゲーム
unfinished-none = 途中のものはありません。
unfinished-how = 一手でも進めたゲームと下書きは、終えるか破棄するまで残ります。闘地主の対局と15パズルは、終えるまで負けとして数えます。
unfinished-game = { $category } · { $moves } 手
unfinished-note =
    { $details }
    { $when }
unfinished-undated = 以前のバージョン
unfinished-newer = 新しいもの
unfinished-older = 古いもの
unfinished-discard = 破棄
unfinished-discard-title = 破棄しますか？
unfinished-is-gone = 破棄すると元に戻せません。
unfinished-stays-lost = 破棄すると続きは遊べず、統計には負けとして残ります。

packs-page-title = パック
packs-page-how =
    { $pointing ->
        [finger] 画像の入ったフォルダーや zip は、そのままパックになります。
       *[mouse] 画像の入ったフォルダーや zip は、そのままパックになります。P でいつでも切り替えられます。
    }
packs-page-add-folder = フォルダーを追加…
packs-page-add-zip = zip を追加…
packs-page-add-files = zip や画像を追加…
packs-page-inside = パックの中身
packs-page-name = パックの名前
packs-page-levels = レベル · { $count }
packs-page-levels-how = このパックを使っている間に作ったレベルは、このパックと一緒に書き出されます。
packs-page-count = { $role } · { $count }
packs-page-animals = 絵柄
packs-page-cards = カード
packs-page-pictures = パズル
packs-page-spare = 使わない
packs-page-use-as =
    { $count ->
        [0] すべて（または押した画像）の用途
       *[other] 選んだ { $count } 枚の用途
    }
packs-page-recast = 「{ $role }」に移しました。
packs-page-no-room = 「{ $role }」へ移しました。入りきらない { $count } 枚は「{ $spare }」にあります。
packs-page-ranks-swapped = 二つのランクの絵を入れ替えました。
packs-page-more = ほか { $count } 枚
packs-page-only-own = 自分の画像だけ使う
packs-page-rank = ランク
packs-page-frame = 標準のカードに載せる
packs-page-as-needed = 自動
packs-page-export = 書き出す
packs-page-not-exported = 書き出せませんでした。{ $file }：{ $reason }
packs-page-remove = 削除
packs-page-update-text = このパックの別の版がすでにあります。更新すると古い版はごみ箱に移り、レベルの進み具合は残ります。
packs-page-update = 更新する
packs-page-keep-both = 両方残す
packs-page-worn = パック：{ $name }
packs-page-warnings = パックのファイルについての注意
packs-page-refused = パックを使えませんでした。{ $file }：{ $reason }
packs-page-details = 詳細
packs-page-fell-back = パックを使えないため、既定のパックにしました。{ $reason }

opening-pictures = 画像
opening-mend = 取り除いて遊ぶ
opening-several = ファイルのレイアウトを自分のレベルに追加しました。
opening-no-dialog = この環境にはファイル選択画面がありません。xdg-desktop-portal か zenity を入れてください。
problems-title = ファイルに問題があります
problems-more = …ほかに { $count } 件。

settings-title = 設定
settings-language = 言語 · Language
settings-own-name = 日本語
settings-sound = サウンド
settings-volume = 音量
settings-music = 音楽
settings-voices = ボイス
settings-scale = 表示の大きさ
settings-animation = 動き
settings-fast = 速い
settings-normal = ふつう
settings-slow = 遅い
settings-full-screen = 全画面
settings-tips = 遊び方のヒント
settings-tips-again = もう一度表示

statistics-title = 成績
statistics-of = { $game } · 成績
statistics-none = まだ終えたゲームがありません。成績とリプレイはここに並びます。
statistics-all = すべて
statistics-played = プレイ数
statistics-won = 勝ち（{ $share }%）
statistics-streak = 連勝中
statistics-best-streak = 最多連勝
statistics-best-time = ベスト
statistics-levels-won = クリア数
statistics-time = タイム
statistics-moves = 手数
statistics-no-figure = –
statistics-recent = 最近のゲーム
statistics-chart-time = タイム（右が最新）
statistics-chart-points = 得失点（右が最新）
statistics-game =
    { $left ->
        [1] { $title } · { $category } · 途中で中断
       *[other] { $title } · { $category }
    }
statistics-details =
    { $assisted ->
        [1] { $when } · { $moves } 手 · { $time } · 補助あり
       *[other] { $when } · { $moves } 手 · { $time }
    }
statistics-replay-gone = このゲームは再生できません。古すぎるか、まだ終わっていません。

help-title = ヘルプ
help-done = わかった
help-aim = 目的
help-mouse =
    { $pointing ->
        [finger] タッチ操作
       *[mouse] マウス操作
    }
help-keys = キー操作
help-buttons = ボタン
help-button-menu = 新しいゲーム、レベル、設定など
help-hold = ボタンを長押しすると名前が出ます。指をずらして離せば、押したことになりません。
help-games = 三つのゲーム
help-games-text = 闘地主は、地主と二人の農民が戦うカードゲームです。ひつじは牌を三つずつ消し、15パズルはタイルを順に並べます。ルールは各ゲームのヘルプにあります。
help-daily-text = どのゲームにも、毎日みんな同じ問題が出ます。その日のうちに解くと連続日数が続きます。
help-friends-text = 闘地主の卓を開き、リンクか QR コードを送ると、相手はスマホから参加できます。
help-promise = 約束
help-promise-text = 配札はいつも公平で、コンピューターはあなたの手札を見ません。茶館が配るパズルには必ず解があります（ひつじで原作の確率を選んだときを除く）。解がないと分かっているレベルには印が付きます。一手ごとに保存され、途中のゲームはすべて残ります。
help-own-files = 自分のレベルと画像
help-own-files-text = レベル、写真、パックはメニューから開けます。セーブ、レベル、パックの保存先は { $folder } です。
help-credits = クレジット
help-credits-text = Teahouse { $version }。絵と文字に Fluent Emoji（MIT）、Noto Emoji（Apache-2.0）、Noto Sans（OFL-1.1）を使っています。
help-key-hint = ヒント。もう一度で次の候補（記録になりません）
help-key-adviser = 達人に聞く（その対局は記録対象外）
help-key-confirm = 選んだ手を実行
help-key-autoplay = { $name }のオン・オフ（記録になりません）
help-key-undo = 一手戻す、一手進める
help-key-new = 新しいゲーム
help-key-share = このゲームをコピー、友達のゲームを貼り付け
help-key-open = レベルを開く
help-key-focus = 次のボタンへ
help-key-back = メニュー、戻る
help-key-pack = 次のパック
help-key-mute = 音の切り替え
