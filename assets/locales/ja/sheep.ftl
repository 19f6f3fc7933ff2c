## What is wrong with a layout

sheep-no-tiles = ステージにタイルがありません。
sheep-too-many-tiles = タイルが { $count } 枚あり、上限の { $limit } 枚を超えています。
sheep-not-triples = タイルは { $count } 枚で、3 の倍数ではありません。{ $add } 枚足すか、{ $remove } 枚減らしてください。
sheep-kinds-out-of-range = 絵柄は 1 から { $limit } 種類までです。{ $kinds } 種類にはできません。
sheep-tray-out-of-range = トレイは { $least } から { $most } マスまでです。{ $tray } マスにはできません。
sheep-too-far-out = タイルが遠すぎます。原点からタイル { $limit } 枚分までです。
sheep-overlap = 同じ層のタイルが重なっています。
sheep-unknown-kind = { $kind } 番の絵柄はありません。{ $limit } 種類の絵柄には 0 から番号が付いています。
sheep-too-many-fixed-kinds = 固定された絵柄は { $fixed } 種類ですが、ステージの絵柄は { $kinds } 種類です。
sheep-cannot-top-up = 固定された絵柄を 3 枚組にできません。未固定のタイルが { $needed } 枚必要ですが、{ $free } 枚しかありません。
