locale = zh-Hans
app-direction = ltr
court-letters = AJQK
language-name = 简体中文
app-name = 纸牌接龙
app-description = 免费、无广告、可离线玩的纸牌接龙。

boot-needs = 纸牌接龙需要JavaScript，以及iOS 16、Safari 16、Chrome 97、Firefox 114或更高版本。
boot-too-old = 此浏览器版本太旧。纸牌接龙需要JavaScript，以及iOS 16、Safari 16、Chrome 97、Firefox 114或更高版本。
boot-no-webassembly = 纸牌接龙需要WebAssembly，但此浏览器已将其关闭，例如开启了锁定模式。
boot-failed = 纸牌接龙无法启动：部分内容未能加载。你的游戏记录不受影响。
boot-slow = 纸牌接龙仍在加载…
boot-retry = 重试

app-missing = 纸牌接龙的部分内容未能加载，可能是因为刚刚更新过。你的游戏已保留
app-slow = 纸牌接龙的部分内容加载较慢。你的游戏已保留。
app-bug = 出了点问题（{ $cause }）。已保存的游戏不受影响。
app-reload = 重新加载
app-not-offline = 未能保存纸牌接龙供离线使用。下次访问时会再试。
app-carry-over = 之前在Safari里玩过？在那边保存备份，再到这里恢复，就能把游戏记录带过来。
app-restore = 恢复

store-refused = 此浏览器不允许保存游戏，关闭页面后记录可能丢失。请在菜单中保存备份。
store-silent = 此浏览器的存储没有响应，关闭页面后新的记录可能丢失。请在菜单中保存备份。
store-newer = 你的游戏记录由更新的版本保存。它们会原样保留，但关闭页面后新的记录可能丢失。请在菜单中保存备份。
store-damaged = 保存游戏记录的存储已损坏。原有记录会原样保留，但关闭页面后新的记录可能丢失。请在菜单中保存备份。
store-full = 此浏览器的存储空间已满，关闭页面后最近的记录可能丢失。请在菜单中保存备份。
store-failing = 此浏览器的存储出现故障，关闭页面后最近的记录可能丢失。请在菜单中保存备份。
store-unreadable = 此浏览器无法读取已保存的游戏。它们已原样保留。
store-journal-damaged = 你最后几步的记录在存储中损坏了。备份会包含残存的部分。
store-save-damaged = 有一局保存的游戏无法打开。{ $cause }。它仍被保留，备份也会包含它。
store-settings-damaged = 你的设置已损坏，现在使用默认设置。备份会包含原来的设置。
store-settings-refused = 此浏览器无法保存你的设置，关闭页面后设置就会失效。
store-conflict = 这局游戏在别处有改动，可能是在另一个标签页。两个版本都已保留。
store-last-conflict = 你的上一局在别处也有改动。两个版本都已保留。
store-moved-on = 这局游戏在另一个标签页里有了新进度
store-moved-on-by-backup = 这局游戏已更新到备份中的进度

page-title = { $title }：免费在线玩，无广告 | 纸牌接龙
page-description = { $title }。{ $line }。免费在线玩，无广告，无需注册，提示附带讲解，还能离线玩。
page-home-title = 纸牌接龙：免费在线纸牌游戏，无广告
page-home-about = 经典纸牌、空当接龙、蜘蛛纸牌、麻将接龙、红心大战等26款游戏。免费，无广告，无需注册，还能离线玩。
page-games = 全部游戏
