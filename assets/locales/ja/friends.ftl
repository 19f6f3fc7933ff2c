friends-title = みんなで遊ぶ
friends-category = みんなで
friends-table = 卓 { $code }
friends-and = { $first } · { $second }
friends-both = { $first }、{ $second }
friends-your-name = あなたの名前
friends-needs-a-name = まず名前を入れてください。
friends-invited = 闘地主に招待されています。名前と顔を選んでください。
friends-sit-down = 席に着く
friends-open = 卓を開く
friends-about-desktop = このパソコンで闘地主の卓を開くと、同じネットワークのスマートフォンが QR コードで参加できます。ほかの人の卓に入るなら：
friends-about-browser = 闘地主の卓を開いて、リンクを送りましょう。ほかの人の卓に入るなら：
friends-invitation = リンクかコード
friends-link = 相手のリンク
friends-join = 参加
friends-not-an-invitation = 招待ではありません。卓のリンクは #table= と英数字9文字のコードで終わります。
friends-needs-the-link = リンク全体を貼り付けてください。コードだけでは、どのパソコンの卓か分かりません。
friends-other-site = その卓は別のアドレスにあります。ブラウザーのアドレス欄でリンクを開いてください。
friends-no-server = このアドレスでは卓のサーバーが応答しません。誰かがパソコンで茶館を起動し、「みんなで遊ぶ」で QR コードを見せてください。
friends-unreachable = { $site } で卓のサーバーが応答しません。起動していますか。同じネットワークにいますか。{ $cause }
friends-go-back = 席に戻る
friends-seat-waits = 席はそのままです。
friends-forget = 削除
friends-forget-text = この端末は戻り方を忘れます。席はほかの人が空けるまで残ります。自分で空けるには、戻ってから卓を抜けてください。
friends-stop = ホストをやめる
friends-stop-text = このパソコンの卓にいる人は切断されます。卓は保存され、次に卓を開くか席に戻ると再開します。

friends-connecting = 接続しています…
friends-reconnecting = 接続が切れました。再接続中です。席はそのままです。
friends-not-connected = 今は接続されていません。少し待ってください。
friends-sent-later = 接続が戻りしだい送ります。
friends-play-here = ここで遊ぶ

friends-scan = これを読み取ってもらうか、リンクを送ってください。
friends-scan-at-home = 同じ Wi-Fi のスマートフォンで読み取ってください。
friends-only-here = このアドレスはこのパソコンでしか使えません。
friends-no-site = デスクトップ版はこのリンクで参加できます。スマートフォンには、scripts/web でブラウザー版を作り、--web とそのフォルダーを付けて起動してください。
friends-copy-link = リンクをコピー
friends-other-address = 別のアドレス
friends-seats = 席
friends-free-seat = 空席
friends-waiting-for-a-friend = 空席：参加を待っています
friends-or-a-computer = 空席。待つか、CPU を入れる：
friends-computer = CPU
friends-stand-in = 代打ち
friends-away = 不在
friends-is-ready = 準備完了
friends-not-ready = 準備中
friends-remove = 席を空ける
friends-remove-text = { $name } は席を失います。得点は次に座る人が引き継ぎます。
friends-ready = 準備 OK
friends-unready = 準備をやめる
friends-next-game = 次の対局
friends-play-again = もう一試合
friends-waiting-for-players = 参加を待っています
friends-waiting-for = { $names } を待っています
friends-name-away = { $name }（不在）
friends-others-are-ready = ほかの人は準備完了です
friends-match-is-over = 試合終了

friends-rules = ルール
friends-rules-are = ルール：{ $rules }
friends-match = 局数
friends-no-end = 無制限
friends-games = { $count } 局
friends-clock = 持ち時間（秒）
friends-turn-of = 一手 { $seconds } 秒
friends-advice = 達人のヒント
friends-no-advice = この卓では達人のヒントは使えません。
friends-absence = 不在の人がいたら
friends-wait = 待つ
friends-let-computer = CPU が代打ち
friends-rules-are-set-by = ルールは { $name } が対局の合間に決めます。
friends-done = 完了
friends-new-match = 試合は0点から始まり、始まったら局数は変えられません。

friends-game = 第{ $number }局 · { $status }
friends-game-of = 第{ $number }/{ $of }局 · { $status }
friends-countdown = { $seconds } 秒 · { $status }
friends-your-turn = あなたの番です
friends-is-thinking = { $name } が考え中
friends-is-away = { $name } は不在です
friends-computer-plays-for = CPU が { $name } の代打ち中
friends-computer-plays-for-you = CPU が代打ちしています
friends-take-over = 自分で打つ
friends-key-stand-in = 代打ちの切り替え
friends-result = 結果
friends-leave = 卓を抜ける
friends-leave-text = 席を空けます。得点はその席に残ります。
friends-seat-is-kept = 対局は止まりません。メインメニューに戻っても席は残り、「みんなで遊ぶ」から戻れます。途中で抜けた対局は、戻って結果を見るまで負けになります。
friends-help = 三人とも準備ができると始まります。画面ロックや通信切れの間も席は残り、自動で戻ります。時間切れか30秒の不在のあとは、戻るまで CPU が代打ちできます。終わった対局は成績に入ります。

friends-sheet = 得点表
friends-final-scores = 最終成績
friends-no-games-yet = この試合で終わった対局はまだありません。
friends-total = 合計
friends-match-won = この試合の勝者は { $names }！
friends-match-drawn = この試合は引き分けです。

friends-chat = チャット
friends-chat-here = ひとこと
friends-send = 送信
friends-said = { $name }：{ $text }
friends-phrase-hello = こんにちは！
friends-phrase-hurry = 早く早く！
friends-phrase-wait = ちょっと待って
friends-phrase-well-played = お見事！
friends-phrase-thanks = ありがとう！
friends-phrase-sorry = ごめんね
friends-phrase-bad-cards = ひどい手札…
friends-phrase-again = もう一局！

proof-title = 公平な配札
proof-more = 詳しく
proof-holds = 配札を検証：公平
proof-fails = 配札が証明と違います！
proof-holds-text = この端末が前の対局を検証しました。札は証明どおりでした。
proof-how = シャッフルの仕組み
proof-how-text =
    準備の前に、サーバーは秘密を選び、その指紋だけを見せます。封をした封筒を卓に置くようなものです。準備を押すと、あなたの端末が乱数（ソルト）を加えます。秘密とソルトが札の順番を決めます。
    対局のあとで封を開けます。端末は、秘密が指紋と合うか、あなたのソルトが使われたか、札がそのとおりだったかを確かめます。サーバーはソルトを知らずに選び、あなたは秘密を知らずに選ぶので、誰も札を選べません。
proof-limits = 証明できないこと
proof-limits-text = サーバーを動かす人は全員の札を見ることができ、秘密を知っているので自分の席でソルトを選び直すこともできます。ブラウザーでは、検証するゲーム自体がそのサーバーから届きます。二人が手札を見せ合うことも防げません。その点を信頼できる人と遊んでください。
proof-yourself = 自分で確かめる
proof-yourself-text = 対局のあとでここから証明をコピーし、どのパソコンでも「teahouse doudizhu verify」に渡せます。
proof-commitment =
    { $next ->
        [1] 次の対局の指紋
       *[0] この対局の指紋
    }
proof-copy = 証明をコピー
