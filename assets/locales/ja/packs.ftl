packs-image-format = PNG、JPEG、WebP、GIF、BMP、SVG のいずれの画像でもありません。どれかの形式で保存し直してください。
packs-image-unsupported = { $format } の画像は読み込めません。JPEG か PNG で保存し直してください。写真アプリの「書き出す」や「共有」で変換できます。
packs-image-intricate = この SVG は図形、効果、埋め込み写真が上限を超えています。PNG で保存し直してください。
packs-image-too-large = 画像は { $width }x{ $height } ピクセルですが、一辺の上限は { $limit } です。縮小してください。
packs-image-damaged = 画像が壊れているか、途中で切れています。

packs-in-file = `{ $file }`：{ $cause }
packs-missing = パックにこのファイルはありません。パスは pack.ron のあるフォルダーから書きます。
packs-old-encoding = UTF-8 でこの名前のファイルはありません。Windows で作った zip のように、ファイル名が古い文字コードになっている可能性があります。作成したパソコンで展開してフォルダーを使うか、ファイル名を半角英数字にしてください。
packs-outside = このパスはパックの外を指しています。ファイルをパックにコピーし、相対パスで指定してください。
packs-link-outside = リンクがパックの外を指しています。ファイルそのものをパックに入れてください。
packs-too-large = 展開したパックが上限の { $limit } MiB を超えています。
packs-too-many-pixels = パックの画像の合計が上限の { $limit } メガピクセルを超えています。縮小する（一辺 2048 ピクセルで十分です）か、枚数を減らしてください。
packs-too-many = `{ $name }` に並べられるファイルは { $limit } 個までです。
packs-not-a-pack = これはパックではありません。パックは、pack.ron または画像の入ったフォルダーか zip ファイルです。
packs-nothing-inside = ここには pack.ron もステージも、PNG、JPEG、WebP、GIF、BMP、SVG の画像もありません。
packs-unknown = この名前やパスのパックはありません。{ $advice }
packs-unknown-card = `{ $found }` はカードではありません。`3d` のように、ランク（3456789TJQKA2）とスート（d、c、h、s）を書きます。ジョーカーは `B` と `R` です。
packs-bad-color = `{ $found }` は色ではありません。`#0b5d3b` のように、`#` と 16 進数 6 桁で書きます。
packs-stopped = パックの準備が終わる前に中止しました。

packs-look-alike = この絵柄は `{ $other }` によく似ています。両方とも使われますが、見分けにくいかもしれません。
packs-duplicate = この絵柄は `{ $other }` と同じ画像なので、使われません。
packs-missing-cards = 次のカードがないため、標準のカードで補います（B と R はジョーカー）：{ $cards }。
packs-low-contrast = `{ $surface }` の上の `{ $ink }` の文字は読みにくくなります。コントラストは { $ratio } で、3 以上が必要です。`{ $ink }` を消すと自動で選ばれます。
packs-unused-copy = このサブフォルダーは `{ $file }` と同じ絵の別サイズなので、使われません。こちらを使うには、このサブフォルダーだけを追加するか、ウィンドウで選んでください。
packs-unused-of-a-deck = カードではないか、すでにあるカードなので、使われません。
packs-unused-no-level = ステージでも、ステージが使う画像でもないため、使われません。
packs-unused-spare = パックの絵柄は { $limit } 種類までなので、この画像は使われません。
packs-unused-pixels = 前の画像までで上限の { $limit } メガピクセルに達するため、この画像は使われません。
packs-unused-format = { $format } は読み込めないため、この画像は使われません。JPEG か PNG で保存し直してください。写真アプリの「書き出す」や「共有」で変換できます。
packs-unused-other = 名前が .png や .jpg などの画像の拡張子で終わっておらず、指定する pack.ron もないため、使われません。
packs-unused-unnamed = pack.ron に書かれていないため、これは使われません。
packs-unused-beside = パックのフォルダー `{ $folder }` の外にあるため、これは使われません。
packs-likewise = { $files } も同様です。
packs-likewise-more = { $files } とほか { $count } 個も同様です。

packs-sound-format = Ogg Vorbis、WAV、MP3 のいずれの音声でもないか、壊れています。
packs-sound-other-format = この音声は { $format } 形式のため再生できません。Ogg Vorbis、WAV、MP3 のどれかで保存し直してください。
packs-sound-codec = この WAV の圧縮方式（形式 { $code }）は再生できません。16 ビット PCM で保存し直してください。
packs-sound-damaged = 音声が空か、壊れているか、途中で切れています。
packs-sound-too-long = 音声が上限の { $limit } 秒を超えています。
packs-font-damaged = TrueType でも OpenType でもないか、壊れたフォントです。
packs-font-no-outlines = このフォントには描画できるアウトラインがありません。

packs-zip-damaged = zip ファイルが壊れているか、途中で切れています。
packs-zip-other-format = zip ファイルではないか、壊れています。RAR や 7z なら、展開してフォルダーを使ってください。
packs-zip-method = この zip の圧縮方式 { $method } には対応していません。標準の Deflate で圧縮し直してください。
packs-zip-password = この zip にはパスワードがあります。パスワードなしで圧縮し直してください。
packs-zip-link = zip 内のこの項目はリンクです。ファイルそのものを入れてください。
packs-zip-escape = 項目 `{ $entry }` がパックの外を指しています。
packs-zip-too-many = zip の項目が上限の { $limit } 個を超えています。

packs-cannot-write = パックを書き込めません：{ $cause }
packs-not-empty = フォルダーが空ではありません。上書きを避けるため、新しいフォルダーを指定してください。
packs-created = 新しいパックを { $folder } に作りました。まず pack.ron を開いてください。
packs-exported = パックを { $file } に書き出しました。
packs-export-in-the-way = 同じ名前の別のファイルがあります。上書きしないよう、別の名前を指定してください。
packs-installed-beside = 同じ名前のパック { $id } はそのまま残ります。--update を付けると、進み具合を保ったまま置き換えます。
packs-nothing-to-update = 「{ $title }」という名前のパックがないため、何も置き換えずに新しく追加しました。
packs-removed = 「{ $title }」をごみ箱に移しました。
packs-not-installed = 削除できるのは自分で追加したパックだけです。
packs-cannot-change = この場所では変更できません。zip を展開して、フォルダーを追加してください。
packs-named-missing = このステージはこのパックを指定していますが、まだ追加されていません。
packs-listed = { $id }：{ $title }（{ $path }）
packs-listed-built-in = { $id }：{ $title }（内蔵）
packs-listed-broken = { $id }：{ $title }（使用できません）{ $problem }

packs-new-heading =
    Teahouse のパックです。変えたいファイルを差し替え、ほかの行は消してかまいません。
    省いたものは標準のパックから補われます。画像は PNG、JPEG、WebP、GIF、BMP、SVG で、大きさは自由です。
    `teahouse check フォルダー` で検査し、`teahouse --pack フォルダー` で試せます。
packs-new-license = 標準パックのライセンスです。そのファイルを残す限り適用されます。
packs-new-animals = ひつじの絵柄：200 種類まで。1 回のゲームで 16 種類を使います。写真は牌いっぱいに広がります。絵は正方形（192x192）が最適です。
packs-new-only-own = true にすると標準の絵柄は使わず、足りない分は色の枠を付けて繰り返します。
packs-new-cards = 闘地主のカード（320x448）：ランクとスート d、c、h、s。B は小ジョーカー、R は大ジョーカーです。
packs-new-tiles = ひつじの無地の牌の表と裏（256x288、下の 32 行は牌の側面）。
packs-new-pictures = 15 パズルに使う絵。
packs-new-background = ウィンドウ全体の背景。この行を消すと、代わりに `table` の色になります。
packs-new-sounds = Ogg Vorbis、WAV、MP3 の音声。
packs-new-voices = 闘地主のボイス。例："pass": "pass.ogg"、"bomb"、"pair_K"。音楽は次のように書きます：music: "song.ogg",
packs-new-font = TrueType または OpenType。足りない文字のある文は標準のフォントで表示されます。
packs-new-colors =
    `paper` はパネル、`wood` はバー、`accent` は主なボタン、`tile` は数字のタイル、
    `highlight` はヒントと選択の色です。文字の色は自動で選ばれます。自分で決めるには
    `table_ink`、`ink`、`wood_ink`、`accent_ink`、`tile_ink` を書きます。
