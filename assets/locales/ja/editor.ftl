## The bar

editor-new = 新規
editor-open = 開く
editor-own-levels = ステージ
editor-save = 保存
editor-play = テスト
editor-no-file = 未保存
editor-file-changed = 未保存の変更あり：{ $file }

## Tools

editor-brush =
    { $pointing ->
        [finger] ブラシ
       *[mouse] ブラシ（B）
    }
editor-brush-tip =
    { $pointing ->
        [finger] タップかなぞって置きます。2 本指で移動と拡大縮小。
       *[mouse] クリックかドラッグでタイルを置きます。右ボタンで消せます。
    }
editor-eraser =
    { $pointing ->
        [finger] 消しゴム
       *[mouse] 消しゴム（E）
    }
editor-eraser-tip =
    { $pointing ->
        [finger] この層のタイルをタップするか、なぞって消します。
       *[mouse] この層のタイルをクリックかドラッグで消します。
    }
editor-rectangle =
    { $pointing ->
        [finger] 長方形
       *[mouse] 長方形（R）
    }
editor-rectangle-tip = 角から角へドラッグして、長方形に敷きつめます。
editor-select =
    { $pointing ->
        [finger] 選択と移動
       *[mouse] 選択と移動（S）
    }
editor-select-tip = 囲んで選び、一枚をドラッグして動かします。
editor-pin =
    { $pointing ->
        [finger] 絵柄を固定
       *[mouse] 絵柄を固定（K）
    }
editor-pin-tip =
    { $pointing ->
        [finger] 下で絵柄を選び、タイルをタップ。もう一度で解除します。
       *[mouse] 下で絵柄を選び、タイルをクリック。もう一度で解除します。
    }
editor-flip =
    { $pointing ->
        [finger] 裏向き
       *[mouse] 裏向き（F）
    }
editor-flip-tip =
    { $pointing ->
        [finger] タップしたタイルは、上のタイルがなくなるまで裏向きになります。
       *[mouse] クリックしたタイルは、上のタイルがなくなるまで裏向きになります。
    }
editor-hand =
    { $pointing ->
        [finger] 表示を動かす
       *[mouse] 表示を動かす（V）
    }
editor-hand-tip =
    { $pointing ->
        [finger] ドラッグで表示を動かし、ピンチで拡大縮小します。
       *[mouse] ドラッグで表示を動かし、ホイールで拡大縮小します。
    }
editor-mirror-x =
    { $pointing ->
        [finger] 左右対称
       *[mouse] 左右対称（X）
    }
editor-mirror-y =
    { $pointing ->
        [finger] 上下対称
       *[mouse] 上下対称（Y）
    }
editor-guides = グリッド・対称・拡大縮小
editor-mirror = 対称
editor-zoom = 拡大縮小
editor-grid = グリッド
editor-whole = 1枚
editor-half = 1/2
editor-eighth = 1/8
editor-delete = 選んだタイルを消す
editor-zoom-in = 拡大
editor-zoom-out = 縮小
editor-zoom-fit = 全体を表示

## Layers

editor-layers = 層
editor-layer = { $number } 層目（{ $count } 枚）
editor-layer-add = 追加
editor-layer-new = 層を追加
editor-layer-duplicate = この層を複製
editor-layer-raise = この層を上げる
editor-layer-lower = この層を下げる
editor-layer-remove = この層を削除
editor-layer-hide = 編集中は隠す
editor-layer-show = 表示する
editor-shift = ずらす
editor-shift-left = 左へずらす
editor-shift-right = 右へずらす
editor-shift-up = 上へずらす
editor-shift-down = 下へずらす

## Settings

editor-settings = 設定
editor-name = ステージの名前
editor-author = 作者
editor-description = ひとこと説明
bench-title = { $game } · レベル
bench-other-games = ほかのゲーム
bench-other-games-text = 詰め闘地主を並べるか、絵のパズルを作ります。描きかけのレベルはそのまま残ります。
bench-pack = 入れるパック
bench-any-pack = 指定なし
bench-place = 遊ぶ順番
bench-copy = 複製
bench-delete = 削除
bench-done = 完了
bench-saved = 「{ $name }」を保存しました。
bench-deleted = 「{ $name }」を削除しました。
bench-not-saved = レベルが未完成か、書き込めませんでした。
changes-undo = 直前の変更を戻す
changes-undone = 変更を戻しました。
changes-too-late = その後ファイルが変わったため、そのままにします。
changes-failed = 書き込めませんでした：{ $cause }
doudizhu-bench-how = プレイヤーを選び、山のカードを押して配ります。手札を押すと山に戻ります。
doudizhu-bench-seat =
    { $seat ->
        [0] 地主
       *[other] 農民 { $seat }
    }
doudizhu-bench-clear = すべて戻す
doudizhu-bench-unfinished = 地主と、少なくとも 1 人の農民にカードが必要です。
doudizhu-bench-solving = 解いています…
doudizhu-bench-won = 農民がどう出しても、地主は勝てます。
doudizhu-bench-unknown = カードが多すぎて解けません。遊ぶことはできます。
fifteen-bench-crop = 位置と大きさ
fifteen-bench-walk = { $steps } 手
fifteen-bench-fully = 完全に
fifteen-bench-as-written = 元のまま
editor-kinds = 絵柄の数
editor-tray = トレイの枠
editor-set-aside = 取り出す回数
editor-undo = 戻す回数
editor-shuffle = 混ぜる回数

## The verdict

editor-count = { $count } 枚
editor-empty =
    { $pointing ->
        [finger] 盤面をタップして置きましょう。
       *[mouse] 盤面をクリックして置きましょう。
    }
editor-triples = 3 の倍数です
editor-not-triples = あと { $add } 枚足すか { $remove } 枚消すと 3 の倍数です
editor-show-problem = そのタイルへ移動
editor-rate = 推定勝率：{ $percent }%
editor-rate-pending = 勝率を計算中…
editor-rate-none = 勝率はまだ出せません
editor-verdict = 問題と勝率
editor-short-add = { $tiles }・あと { $add } 枚
editor-short-rate = { $tiles }・勝率 { $percent }%

## Opening and saving

editor-copy-name = { $name }（コピー）
editor-unnamed = 無題
editor-recovered = 未保存の作業を復元しました。
editor-unsaved-title = 未保存の変更
editor-unsaved-text = 「{ $name }」に未保存の変更があります。どうしますか？
editor-discard = 破棄する
editor-keep-editing = 編集を続ける
editor-keep-draft = 下書きに残す
editor-drafts = 下書き
editor-draft-note = 下書き · { $count } 枚
editor-saved = { $file } に保存しました。
editor-saved-unfinished = { $file } に保存しました。問題を直すと遊べます。
editor-not-saved = { $file } を保存できません：{ $cause }
editor-save-copy = コピーとして保存
editor-replace-title = ファイルを置き換えますか？
editor-replace-other = 同じ名前のファイルがあります。置き換えると、元の内容は失われます。
editor-replace-changed = このファイルは、開いた後に外部で変更されています。置き換えると、その変更とコメントは失われます。
editor-replace-comments = このファイルにはコメントがあり、エディターでは残せません。置き換えると失われます。
editor-replace-renamed = このファイルには、名前を変える前のステージが入っています。置き換えると、そのステージとコメントは失われます。
editor-replace-text =
    { $loss }
    { $file }
editor-replace = 置き換える

## Help

editor-help-draw = 描き方
editor-help-draw-text =
    タイルを置き、層を追加して、その上にまた置きます。道具は明るい層に働きます。下の層は暗く、上の層は枠だけで表示されます。枚数は 3 の倍数にします。{ $pointing ->
        [finger] 1 本指で道具を使い、2 本指で表示の移動と拡大縮小をします。
       *[mouse] 右ボタンで消し、中ボタンで表示を動かし、ホイールで拡大縮小します。
    }
editor-help-rate = 勝率
editor-help-rate-text = 人と同じものしか見えず、アイテムも使わない仮想のプレイヤーが何局も試します。絵柄や層が多いほど、トレイが小さいほど、難易度が高いほど、勝率は下がります。
editor-help-save = 保存
editor-help-save-text = 新しいステージは自分のステージとして保存され、一覧に出ます。内蔵ステージや他のソフトのファイルは、コピーとして保存されます。未保存の作業は、異常終了しても残ります。
editor-help-settings = ステージの名前と設定
editor-key-play = テストプレイを始める、終える
editor-key-tools = ブラシ、消しゴム、長方形、選択
editor-key-more-tools = 絵柄を固定（もう一度で次の絵柄）、裏向き、表示を動かす
editor-key-cursor = カーソルを動かす
editor-key-use = 道具を使う。長方形、選択、移動の開始と終了
editor-key-shift = 選んだタイル、または層全体をずらす
editor-key-grid = グリッドの切り替え、左右対称、上下対称
editor-key-add = 層を追加、層を複製
editor-key-layer = 下の層へ、上の層へ
editor-key-zoom = 拡大、縮小、全体を表示
editor-key-files = 新規、開く、保存
