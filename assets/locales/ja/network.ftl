network-other-protocol = サーバーとこのゲームのバージョンが違います。古いほうを更新してください。
network-no-such-table = このコードの卓はありません。確かめるか、新しいリンクをもらってください。
network-table-full = 三つの席はすべて埋まっています。対局の合間に空けてもらってください。
network-no-such-seat = その席はもうありません。使われていない卓は片付けられます。
network-too-many-tables = サーバーには今、新しい卓を開く余裕がありません。
network-too-many-guesses = このアドレスから間違ったコードが続きました。少し待ってからやり直してください。
network-too-fast = 操作が速すぎます。少し待ってください。
network-not-seated = まず席に着いてください。
network-already-seated = この接続にはすでに席があります。
network-opener-only = それができるのは卓を開いた人だけです。
network-game-under-way = この対局が終わるまで待ってください。
network-match-under-way = 始まった試合の局数は変えられません。
network-too-many-removed = この卓は、外された人の最後の対局をこれ以上保存できません。新しい卓を開いてください。
network-not-away = その人は席にいるので、本人が決めます。
network-old-turn = これを送った後に、対局が先へ進みました。
network-not-stored = サーバーのディスクが使えないため、何も変更されていません。空きができたらやり直してください。
network-replaced = あなたの席は別のタブかウィンドウで使われています。
network-removed = あなたの席は空けられました。
network-left = 卓を離れました。
network-idle = 卓では何時間も動きがありません。席はそのままです。
network-unreadable = プロトコルのメッセージではありません：{ $cause }
network-not-text = メッセージはテキストフレームの JSON です。バイナリは使えません。
network-name-length = 名前は 1〜{ $most } 文字です。
network-chat-length = 発言は 1〜{ $most } 文字です。
network-not-hex = `{ $key }` は { $digits } 桁の16進数でなければなりません。
network-range = `{ $key }` は { $least }〜{ $most } でなければなりません。

server-listening = 茶館のアドレスは { $url } です
server-no-site = このサーバーにはブラウザー版がないため、卓に入れるのはデスクトップ版だけです。追加するには scripts/serve を使うか、`scripts/web フォルダー` で作って `--web フォルダー` を指定してください。
server-not-a-site = { $folder } に index.html がなく、ブラウザー版ではありません。`scripts/web フォルダー` で作れます。
server-cannot-listen = { $address } で待ち受けできません：{ $cause }。`--listen` で別のアドレスやポートを指定できます。
server-store-in-use = 別の茶館が { $file } の卓を使っています。
server-store-newer = { $file } は新しい版の茶館のものなので、そのままにします。
server-store-unusable = 卓を { $file } に保存できません：{ $cause }
server-table-damaged = { $file } の卓の一つが読めないので、そのままにします：{ $cause }
server-cannot-store = { $file } に書き込めないため、直るまで手を受け付けません：{ $cause }

proof-breach-secret = サーバーが明かした秘密は、事前に封をしたものと違います。
proof-breach-salt = シャッフルにこの人のソルトが使われていません。
proof-breach-computers-salt = サーバーがコンピューターの名で自分のソルトを加えました。
proof-breach-cards = 配られた札がシャッフルの結果と違います。
proof-breach-redeals = 全員が降りていないのに配り直されました。
proof-breach-course = 手順か得点が、実際の対局と違います。
proof-broken = この配札は証明と一致しません！{ $why }
proof-without-a-hand =
    { $deal }
    手札が含まれていないので、実際の札と見比べてください。
proof-missing = 証明がありません。
proof-unreadable = ゲームでコピーした証明ではありません：{ $cause }
proof-verified =
    証明は正しいです。配札：
    席0：{ $first }
    席1：{ $second }
    席2：{ $third }
    底札：{ $hole }
