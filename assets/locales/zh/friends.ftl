friends-title = 和亲友玩
friends-category = 亲友局
friends-table = 桌号 { $code }
friends-and = { $first } · { $second }
friends-both = { $first }、{ $second }
friends-your-name = 你的名字
friends-needs-a-name = 请先填上名字，好让大家认出你。
friends-invited = 有人邀请你玩斗地主。填上名字，选个头像。
friends-sit-down = 入座
friends-open = 开一桌
friends-about-desktop = 在这台电脑上开一桌斗地主，同一网络里的手机扫码就能加入。也可以加入别人的桌：
friends-about-browser = 开一桌斗地主，把链接发给大家。也可以加入别人的桌：
friends-invitation = 链接或桌号
friends-link = 对方的链接
friends-join = 加入
friends-not-an-invitation = 这不是邀请。牌桌链接的末尾是 #table= 加九位字母和数字的桌号。
friends-needs-the-link = 请粘贴完整的链接。只有桌号的话，不知道牌桌在哪台电脑上。
friends-other-site = 那张牌桌在别的网址上。请在浏览器地址栏里打开它的链接。
friends-no-server = 这个网址上没有牌桌服务器应答。请一个人在电脑上打开茶馆，选“和亲友玩”，让大家扫码。
friends-unreachable = { $site } 上没有牌桌服务器应答。它开着吗？你们在同一个网络里吗？{ $cause }
friends-go-back = 回到座位
friends-seat-waits = 座位为你留着。
friends-forget = 删除
friends-forget-text = 这台设备会忘掉回去的方法，座位仍然占着，要由别人空出来。想自己空出座位，请先回去，再退出牌桌。
friends-stop = 停止开桌
friends-stop-text = 这台电脑上的牌桌会全部断开。牌局都已保存，你下次开桌或回到座位时就能继续。

friends-connecting = 正在连接…
friends-reconnecting = 连接断了，正在重连。座位为你留着。
friends-not-connected = 现在没有连上，请稍后再试。
friends-sent-later = 连上之后会马上发出。
friends-play-here = 在这里玩

friends-scan = 让大家扫码，或把链接发给他们。
friends-scan-at-home = 用连着同一个 Wi-Fi 的手机扫码。
friends-only-here = 这个地址只在这台电脑上有效。
friends-no-site = 桌面版玩家可以用这个链接加入。手机要加入的话，请用 scripts/web 生成网页版，再加上 --web 和那个文件夹启动茶馆。
friends-copy-link = 复制链接
friends-other-address = 换一个地址
friends-seats = 座位
friends-free-seat = 空位
friends-waiting-for-a-friend = 空位：等人加入
friends-or-a-computer = 空位。等人加入，或加个电脑：
friends-computer = 电脑
friends-stand-in = 托管中
friends-away = 离线
friends-is-ready = 已准备
friends-not-ready = 未准备
friends-remove = 空出座位
friends-remove-text = { $name } 会失去这个座位，分数留给下一个坐这里的人。
friends-ready = 准备
friends-unready = 取消准备
friends-next-game = 下一局
friends-play-again = 再来一场
friends-waiting-for-players = 等人入座
friends-waiting-for = 等待 { $names }
friends-name-away = { $name }（离线）
friends-others-are-ready = 其他人都准备好了
friends-match-is-over = 本场已结束

friends-rules = 玩法
friends-rules-are = 玩法：{ $rules }
friends-match = 局数
friends-no-end = 不限
friends-games = { $count } 局
friends-clock = 出牌时限（秒）
friends-turn-of = 每手 { $seconds } 秒
friends-advice = 高手提示
friends-no-advice = 这一桌不能用高手提示。
friends-absence = 有人离线时
friends-wait = 等待
friends-let-computer = 电脑代打
friends-rules-are-set-by = 玩法由 { $name } 在两局之间设定。
friends-done = 完成
friends-new-match = 每场比赛从零分开始，开始后不能改局数。

friends-game = 第 { $number } 局 · { $status }
friends-game-of = 第 { $number }/{ $of } 局 · { $status }
friends-countdown = { $seconds } 秒 · { $status }
friends-your-turn = 轮到你了
friends-is-thinking = { $name } 正在想
friends-is-away = { $name } 离线了
friends-computer-plays-for = 电脑在替 { $name } 打
friends-computer-plays-for-you = 电脑正在替你打
friends-take-over = 我自己来
friends-key-stand-in = 托管，或取消托管
friends-result = 结算
friends-leave = 退出牌桌
friends-leave-text = 座位会空出来给别人，分数留在座位上。
friends-seat-is-kept = 牌局不会暂停。回到主菜单后座位仍会保留，可以从“和亲友玩”回来。中途离开的一局先记为输，回来看到结果后再改正。
friends-help = 三个人都准备好就开局。手机锁屏或断网时座位会留着，恢复后自动回来。超时或离线半分钟后，电脑可以替你打，直到你回来。打完的每一局都会记入你的统计。

friends-sheet = 计分表
friends-final-scores = 总成绩
friends-no-games-yet = 这一场还没有打完的牌局。
friends-total = 合计
friends-match-won = 本场赢家：{ $names }！
friends-match-drawn = 本场打平。

friends-chat = 聊天
friends-chat-here = 说点什么
friends-send = 发送
friends-said = { $name }：{ $text }
friends-phrase-hello = 大家好！
friends-phrase-hurry = 快点吧！
friends-phrase-wait = 稍等一下
friends-phrase-well-played = 打得真好！
friends-phrase-thanks = 谢谢啦！
friends-phrase-sorry = 哎呀，出错了
friends-phrase-bad-cards = 这牌太差了
friends-phrase-again = 再来一局！

proof-title = 公平发牌
proof-more = 详情
proof-holds = 发牌已验证：公平
proof-fails = 发牌没有通过验证！
proof-holds-text = 这台设备已验证你的上一局：发的牌和凭证完全一致。
proof-how = 牌是怎么洗的
proof-how-text =
    在大家准备之前，服务器先选好一句密语，只公开它的指纹，就像把封好的信封放在桌上。你点准备时，你的设备再加上自己的随机数。密语和这些随机数一起决定牌的顺序。
    打完后拆开信封。你的设备会核对：密语和指纹对不对得上，有没有用上你的随机数，发的牌是不是由此得出的。服务器选密语时不知道随机数，你选随机数时不知道密语，所以谁也挑不了牌。
proof-limits = 它不能证明什么
proof-limits-text = 开服务器的人有办法看到所有人的牌；因为知道密语，也能在自己的座位上挑随机数。在浏览器里，做验证的游戏本身也来自那台服务器。另外，两个人互相看牌是防不住的。请和在这些方面信得过的人玩。
proof-yourself = 自己验证
proof-yourself-text = 打完一局后在这里复制凭证，在任何电脑上交给“teahouse doudizhu verify”即可。
proof-commitment =
    { $next ->
        [1] 下一局的指纹
       *[0] 这一局的指纹
    }
proof-copy = 复制凭证
